/* Runs the tests of the instruction language and the computer players. */
#include "drill.h"

int main(void)
{
    return test_responses() + test_doctrines() + test_mistakes() + test_search() > 0;
}
