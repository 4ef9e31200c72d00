/* Orders in plain words, and that each system's phrasebook fits its verbs. */
#include "support.h"

#include "core/engine/phrasebook.h"
#include "core/grammar/grammar.h"
#include "systems/systems.h"

#include <glib.h>
#include <string.h>

static bool has_argument(const System *system, const char *verb_name, const char *name)
{
    for (const StepType *step = system->steps; step < system->steps + system->step_count; step++)
        for (const Verb *const *verb = step->verbs; verb && *verb; verb++)
            for (int arg = 0; g_str_equal((*verb)->name, verb_name) && arg < verb_arg_count(*verb);
                 arg++)
                if (g_str_equal((*verb)->args[arg].name, name))
                    return true;
    return false;
}

static void assert_fits(const System *system, const char *verb, const char *words)
{
    int depth = 0;

    for (const char *at = words; at && *at; at++) {
        g_autofree char *name = g_strndup(at + 1, strcspn(at + 1, ":|}"));

        depth += (*at == '[') - (*at == ']');
        if (depth < 0 || (*at == '{' && (!strchr(at, '}') || !has_argument(system, verb, name))))
            fail_msg("%s: \"%s\" does not fit \"%s\".", system->id, words, verb);
    }
    assert_int_equal(depth, 0);
}

static bool has_step(const System *system, const char *name)
{
    for (int type = 0; type < system->step_count; type++)
        if (g_str_equal(system->steps[type].name, name))
            return true;
    return false;
}

TEST(every_phrase_names_its_verbs_own_arguments_and_a_real_step)
{
    for (const System *const *system = SYSTEMS; *system; system++) {
        for (const OrderPhrase *each = (*system)->phrasebook->orders; each->verb; each++) {
            assert_fits(*system, each->verb, each->words);
            assert_fits(*system, each->verb, each->rest);
            if (each->step && !has_step(*system, each->step))
                fail_msg("%s has no step \"%s\".", (*system)->id, each->step);
        }
    }
}

enum { ORDERS_LIMIT = 8 };

typedef struct Listed {
    Command order[ORDERS_LIMIT];
    int count;
} Listed;

static Trial *started(const char *system)
{
    Trial *trial = TRIAL(system_find(system, NULL));

    trial_advance(trial);
    return trial;
}

/* They need not be legal, so each is read at a step that has its verb. */
static Listed read_orders(Trial *trial, const char *step, const char *lines)
{
    g_auto(GStrv) line = g_strsplit(lines, "; ", -1);
    Listed listed = {.count = (int)g_strv_length(line)};
    Step *current = &trial->state->agenda[current_step(&trial->at) - trial->state->agenda];

    current->type = domain_find(trial->world, &STEP_DOMAIN, step);
    for (int i = 0; i < listed.count; i++)
        assert_true(command_read(&trial->at, line[i], NULL, &listed.order[i], NULL));
    return listed;
}

static const char *told_in(const char *system, const char *step, const char *plan,
                           const char *usual)
{
    static Line words;
    Trial *trial = started(system);
    Listed first = read_orders(trial, step, plan), second = read_orders(trial, step, usual);
    Speaker speaker = {&trial->at, .step = current_step(&trial->at)->type};

    line_clear(&words);
    if (*usual)
        phrase_changes(&speaker, first.order, first.count, second.order, second.count, &words);
    else
        phrase_orders(&speaker, first.order, first.count, &words);
    return words.text;
}

static const char *told(const char *step, const char *plan, const char *usual)
{
    return told_in("despair", step, plan, usual);
}

TEST(a_step_is_summed_up_with_its_main_effort_first)
{
    assert_string_equal(
        told("move", "mass calais 6; mass lille 9; mass lille 40; mass arras 9; done", ""),
        "mass 40 CV on Lille; keep 15 CV in all at Calais and Arras");
    assert_string_equal(told("attacks", "attack lille artillery 1; done", ""),
                        "attack Lille with 1 gun");
    assert_string_equal(told("attacks", "done", ""), "make no attack");
}

TEST(a_second_effort_is_not_told_as_a_garrison)
{
    assert_string_equal(
        told("move", "mass nancy 11; mass reims 42; mass cambrai 60; mass thann 6; done", ""),
        "mass 60 CV on Cambrai; mass 42 CV on Reims; keep 17 CV in all at Nancy and Thann");
    assert_string_equal(told("move", "mass reims; mass ypres; done", ""),
                        "mass everything in reach on Reims; mass everything in reach on Ypres");
}

TEST(orders_are_told_as_they_stand_when_the_step_ends)
{
    assert_string_equal(
        told("attacks", "attack arras artillery 9; attack arras artillery 13; done", ""),
        "attack Arras with 13 guns");
    assert_string_equal(told("attacks", "attack cambrai 50 artillery 8; fire cambrai 18; done", ""),
                        "attack Cambrai with 50 CV and 18 guns");
    assert_string_equal(told("attacks", "attack lille; fire lille 2; withdraw lille; done", ""),
                        "make no attack");
    assert_string_equal(told("attacks", "withdraw lille; done", ""),
                        "call off what was ordered at Lille");
    assert_string_equal(told("attacks", "attack lille 9 artillery 1; fire lille 4; done",
                             "attack lille 9 artillery 4; done"),
                        "");
    assert_string_equal(told_in("dba", "fire", "fire p at a2; fire p at a3", ""),
                        "aim P (Prussians) at A3");
}

TEST(it_is_a_bunkers_garrison_that_moves)
{
    Trial *trial = started("flanders");
    Line words = {0};

    trial->state->agenda[current_step(&trial->at) - trial->state->agenda].side = 1;

    Listed plan = read_orders(trial, "plan", "march b1 to marcoing; hold b2");

    phrase_orders(&(Speaker){&trial->at, .step = NONE}, plan.order, plan.count, &words);
    assert_string_equal(words.text,
                        "march the garrison of Bunker 1 to Marcoing; have Bunker 2 stand fast");
}

TEST(a_fire_order_reads_well_for_several_units)
{
    assert_string_equal(told_in("flanders", "plan", "fire 51st never; fire 6th never", ""),
                        "set the fire of 51st Division and 6th Division to \"never\"");
    assert_string_equal(told_in("flanders", "plan", "fire 51st on 84th", ""),
                        "have 51st Division fire on 84th Regiment");
}

TEST(a_plan_is_told_by_what_it_changes)
{
    assert_string_equal(told("attacks", "attack lille 9; attack reims; done",
                             "attack lille 20; attack reims; attack nancy; done"),
                        "attack Lille with 9 CV; do not attack Nancy");
    assert_string_equal(told("attacks", "attack reims; done", "attack reims; done"), "");
}

TEST(pieces_that_a_plan_leaves_alone_are_named_together)
{
    assert_string_equal(told_in("battles", "actions", "rally 1st; done",
                                "rally 1st; move 2nd bridge; limber guns; done"),
                        "give no orders to 2nd Para and Light Regiment");
}

TEST(a_plan_of_several_moves_says_who_goes_where)
{
    const char *words = told_in("dba", "move",
                                "move a farm; move b mill; move c redoubt; move d quarry; "
                                "move h orchard; done",
                                "");

    assert_contains(words, "A (Fusiliers) toward Farm;");
    assert_contains(words, "H (British HQ) toward Orchard");
}

TEST(a_point_is_told_to_the_nearest_half_inch)
{
    assert_string_equal(told_in("battles", "actions", "move 2nd 21.76,4.36; done", ""),
                        "move 2nd Para toward 22,4.5");
}
