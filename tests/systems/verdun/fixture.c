/* Builds the positions that the tests of the Verdun rules play. */
#include "fixture.h"

#include <glib.h>

Trial *begin(const Setup *setup)
{
    Trial *t = trial_new(setup);

    trial_advance(t);
    return t;
}

static void add_word(GString *xml, const char *word)
{
    if (g_ascii_isdigit(word[0]))
        g_string_append_printf(xml, " count='%s'", word);
    else if (word[1] == '\0')
        g_string_append_printf(xml, " mark='%s'", word);
    else if (g_ascii_isdigit(word[1]))
        g_string_append_printf(xml, " at='%s'", word);
    else if (word[0] == 'd')
        g_string_append_printf(xml, " %s='yes'", word);
    else
        g_string_append_printf(xml, " arm='%s'", word);
}

static void add_formation(GString *xml, const char *side, const char *units)
{
    g_auto(GStrv) groups = g_strsplit(units, ", ", -1);

    g_string_append_printf(xml, "<formation name='%c' side='%s'>", side[0], side);
    for (char **group = groups; *group; group++) {
        g_auto(GStrv) words = g_strsplit(*group, " ", -1);

        g_string_append(xml, "<units");
        for (char **word = words; *word; word++)
            add_word(xml, *word);
        g_string_append(xml, "/>");
    }
    g_string_append(xml, "</formation>");
}

Trial *skirmish(int step, int side, const Skirmish *plan)
{
    g_autoptr(GString) xml = g_string_new(NULL);
    bool automatic = step < STEP_MOVE;

    g_string_printf(xml,
                    "<scenario id='skirmish' system='verdun' title='Skirmish' first-turn='%d' "
                    "last-turn='16' fort-points='5' german-win='20' draw='10'>",
                    plan->turn ? plan->turn : FEB_22);
    add_formation(xml, "german", plan->german);
    add_formation(xml, "french", plan->french);
    g_string_append_printf(xml, "%s</scenario>", plan->more ? plan->more : "");

    Trial *t = TRIAL(&VERDUN_SYSTEM, xml->str, .mode = plan->mode,
                     .options = (const char *const[]){plan->option, NULL});

    begin_phase(&t->ruling, step == STEP_COUNTER_BATTERY ? enemy_of(side) : side);
    TRIAL_RUN(t, {step, automatic ? side : verdun_reporter(&t->at, side)},
              {STEP_MOVE, verdun_reporter(&t->at, enemy_of(side))});
    return t;
}

Trial *shell_the_french(int turn, const char *french, const char *option)
{
    Trial *t = SKIRMISH(STEP_BOMBARD, GERMAN, "heavy d2, d3", french, turn, option);

    trial_play(t, "fire g-1 d4", "");
    return t;
}

const char *resolve(Trial *t, const char *procedure, const char *inputs, const char *faces)
{
    trial_faces(t, faces);

    const char *results = trial_resolve(t, procedure, inputs);

    assert_dice_used(t);
    return results;
}
