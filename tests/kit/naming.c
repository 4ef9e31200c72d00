/* Names as people type them. */
#include "kit/naming.h"
#include "kit/fixture.h"

TEST(a_member_is_called_by_whole_words_with_or_without_the)
{
    const Position *at = &TRIAL(&KIT_SYSTEM)->at;

    assert_int_equal(member_called(at, &PLACES, REFEREE, "The Mill"), MILL);
    assert_int_equal(member_called(at, &PLACES, REFEREE, "mill"), MILL);
    assert_int_equal(member_called(at, &UNITS, REFEREE, "the Guards"), GUARDS);
    assert_int_equal(member_called(at, &UNITS, REFEREE, "the gua"), NONE);
    assert_int_equal(member_called(at, &UNITS, REFEREE, ""), NONE);
}
