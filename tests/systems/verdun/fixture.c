/* Runs the tests of the Verdun rules, and builds their positions. */
#include "fixture.h"

#include <glib.h>
#include <jansson.h>

Trial *game;

void begin(const Setup *setup)
{
    g_clear_pointer(&game, trial_free);
    game = trial_new(setup);
    trial_advance(game);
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

void skirmish(int step, int side, const Skirmish *plan)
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

    g_clear_pointer(&game, trial_free);
    game = TRIAL(&VERDUN_SYSTEM, xml->str, .mode = plan->mode,
                 .options = (const char *const[]){plan->option, NULL});
    begin_phase(&game->ruling, step == STEP_COUNTER_BATTERY ? enemy_of(side) : side);
    TRIAL_RUN(game, {step, automatic ? side : reporter_for(&game->at, side)},
              {STEP_MOVE, reporter_for(&game->at, enemy_of(side))});
}

void play(const char *line, const int *faces, int count)
{
    trial_dice(game, faces, count);
    trial_do(game, "%s", line);
    if (trial_dice_left(game) != 0)
        fail_msg("\"%s\" left %d dice:\n%s", line, trial_dice_left(game),
                 trial_story(game, REFEREE));
}

void order(const char *line)
{
    play(line, (const int[]){0}, 0);
}

const char *resolve(const char *procedure, const char *inputs, const int *faces, int count)
{
    trial_dice(game, faces, count);

    const char *results = trial_resolve(game, procedure, inputs);

    assert_int_equal(trial_dice_left(game), 0);
    return results;
}

const char *view_text(void)
{
    static char *text;
    json_t *view = view_build(&game->at, PUBLIC);

    free(text);
    text = json_dumps(view, JSON_COMPACT);
    json_decref(view);
    return text;
}

int main(void)
{
    int failures = run_variants() + run_marches() + run_guns() + run_assaults() + run_campaign() +
                   run_real_table() + run_doctrines();

    g_clear_pointer(&game, trial_free);
    return failures != 0;
}
