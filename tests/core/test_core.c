/* Runs the core's tests. */
#include "core.h"

int main(void)
{
    int failures = run_text_tests();

    failures += run_dice_tests();
    failures += run_xml_tests();
    failures += run_state_tests();
    failures += run_grammar_tests();
    return failures != 0;
}
