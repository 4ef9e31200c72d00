/* Runs the tests of the divisional game. */
#include "fixture.h"

int main(void)
{
    int failures = test_outcomes() + test_movement() + test_fighting() + test_special_stands() +
                   test_desk() + test_scenarios();

    return failures != 0;
}
