/* Compares two plans by their orders, and by how they fared. */
#include "study/rivals.h"

#include "core/engine/engine.h"
#include "core/engine/phrasebook.h"
#include "core/engine/preview.h"
#include "core/engine/system.h"
#include "kit/lists.h"

#include <glib.h>
#include <jansson.h>

static State *guess_at(const Position *at)
{
    State *guess = state_new(at->world);
    int rolls = 0;

    state_invent(guess, at, decider(at), &(Dice){0, STREAM_STUDY, &rolls});
    return guess;
}

static unsigned flags_of(const Position *at, const Command *order)
{
    return phrase_flags(&(Speaker){at, .step = current_step(at)->type}, order);
}

static bool changes_nothing(const Position *at, const Command *order)
{
    const Phrasebook *book = at->world->system->phrasebook;

    if (flags_of(at, order) & ORDER_IDLE)
        return true;
    if (!book || !book->restates || !command_check(at, order, NULL))
        return false;

    g_autofree State *guess = guess_at(at);
    Ruling ruling = ruling_on(at->world, guess, 0);

    return book->restates(&ruling, order);
}

static bool has_order(const Candidate *plan, const Command *order)
{
    for (int i = 0; i < plan->order_count; i++)
        if (command_equal(&plan->order[i], order))
            return true;
    return false;
}

typedef struct Extras {
    int major, minor;
} Extras;

/* The plan's orders that the other lacks, and that change something. */
static Extras count_extras(const Position *at, const Candidate *plan, const Candidate *other)
{
    Extras extras = {0};

    for (const Command *order = plan->order; order < plan->order + plan->order_count; order++) {
        if (has_order(other, order) || changes_nothing(at, order))
            continue;
        if (flags_of(at, order) & ORDER_MINOR)
            extras.minor++;
        else
            extras.major++;
    }
    return extras;
}

static bool is_warned_of(const Position *at, const Command *order)
{
    Preview preview = {.accepted = true, .likely = *order};

    json_decref(preview_run(at, order, &preview));
    return preview.warning.length > 0;
}

/* Whether `preview` would warn of any order that is the rival's alone. */
static bool draws_warning(const Position *at, const Candidate *rival, const Candidate *first)
{
    g_autofree State *guess = guess_at(at);
    Ruling ruling = ruling_on(at->world, guess, 0);

    for (const Command *order = rival->order; order < rival->order + rival->order_count; order++) {
        const Step *step = current_step(&ruling.at);

        if (!step || step->serial != current_step(at)->serial ||
            !command_check(&ruling.at, order, NULL))
            break;
        if (!has_order(first, order) && !(flags_of(at, order) & ORDER_IDLE) &&
            is_warned_of(&ruling.at, order))
            return true;
        engine_apply(&ruling, order);
    }
    return false;
}

bool rival_is_real(const Position *at, const Candidate *rival, const Candidate *first)
{
    Extras added = count_extras(at, rival, first);

    if (added.major == 0 && (added.minor > 0 || count_extras(at, first, rival).major == 0))
        return false;
    if (rival->own)
        return true;

    /* An order that no doctrine has a word for must have earned its place. */
    if (added.major > 0 && rival->reason.length == 0 && rival->gap >= 0)
        return false;
    return !draws_warning(at, rival, first);
}

/* ---- In words */

void rival_add_strength(const World *world, int strength, Line *out)
{
    int unit = 1;

    while (strength / unit >= 100)
        unit *= 10;
    phrase_strength(world, (strength + unit / 2) / unit * unit, out);
}

void rival_tell_gain(const World *world, const Candidate *plan, const Candidate *other,
                     const char *name, Line *out)
{
    int saved = plan->gained[0] - other->gained[0], dealt = other->gained[1] - plan->gained[1];

    if (saved <= 0 && dealt <= 0) {
        if (plan->chance > other->chance)
            line_join(
                out, " ",
                "Compared with %s, it does no better in losses, but leaves you better placed.",
                name);
        return;
    }
    line_join(out, " ", "Compared with %s, it should ", name);
    if (saved > 0) {
        line_add(out, "save about ");
        rival_add_strength(world, saved, out);
    }
    if (dealt > 0) {
        line_add(out, "%scost the enemy about ", saved > 0 ? " and " : "");
        rival_add_strength(world, dealt, out);
        line_add(out, " more");
    }
    line_add(out, ".");
}

static bool differ(const Position *at, const Candidate *a, const Candidate *b)
{
    Extras first = count_extras(at, a, b), second = count_extras(at, b, a);

    return first.major + first.minor + second.major + second.minor > 0;
}

/* Later orders hang on the dice of one trial, so they tell two plans apart only if one of the two
 * leaves its side no later decision. */
bool rival_tell_better(const Position *at, const Candidate *better, const Candidate *played,
                       Betterment *told)
{
    Command missed[SEARCH_SEQUELS];
    int count = 0;

    *told = (Betterment){.first = better->order, .later = !differ(at, better, played)};
    for (int i = 0; played->later_count == 0 && i < better->later_count; i++) {
        if (changes_nothing(at, &better->later[i]))
            continue;
        if (count == 0 && told->later)
            told->first = &better->later[i];
        missed[count++] = better->later[i];
    }
    if (!told->later)
        phrase_orders(&(Speaker){at, .step = current_step(at)->type}, better->order,
                      better->order_count, &told->words);
    if (count > 0) {
        line_join(&told->words, "; ", "later in the turn, ");
        phrase_orders(&(Speaker){at, .step = NONE}, missed, count, &told->words);
    }
    return told->words.length > 0;
}
