/* The order in which a hint gives its plans. */
#include "support.h"

#include "study/hint.h"

#include <glib.h>

/* The chance of the plan that comes first, when the rival is this far behind the search's. */
static int first_chance(int gap, int margin, bool lesson)
{
    g_autofree Verdict *verdict = g_new0(Verdict, 1);

    verdict->count = 2;
    verdict->candidate[0] = (Candidate){.chance = 500, .distinct = true, .played = lesson};
    verdict->candidate[1] =
        (Candidate){.chance = 500 - gap, .gap = gap, .gap_margin = margin, .distinct = true};
    hint_put_best_first(verdict);
    assert_int_equal(verdict->candidate[0].gap, 0);
    assert_int_equal(verdict->candidate[1].gap,
                     verdict->candidate[0].chance - verdict->candidate[1].chance);
    return verdict->candidate[0].chance;
}

TEST(a_rival_comes_first_only_if_it_is_clearly_ahead_and_no_lesson_is_under_way)
{
    assert_int_equal(first_chance(-40, 20, false), 540);
    assert_int_equal(first_chance(-40, 50, false), 500);
    assert_int_equal(first_chance(40, 20, false), 500);
    assert_int_equal(first_chance(-40, 20, true), 500);
}
