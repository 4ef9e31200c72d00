/* Weighs each listed attack, and keeps the best way for each piece to strike each target. */
#include "study/targets.h"

#include "core/engine/preview.h"
#include "core/grammar/grammar.h"
#include "game/record/json.h"
#include "study/ahead.h"
#include "study/odds.h"
#include "study/telling.h"

/* There are many to weigh, so each gets less than `odds` would give it. */
static const Diligence DILIGENCE = {10000, 4000, ODDS_SEED};

typedef struct Target {
    Command command;
    json_t *row;
    double worth;
} Target;

typedef struct Search {
    Position at;
    Line lead; /* what must be typed to get here */
    GArray *targets;
    bool estimated, defending;
} Search;

static Target *target_at(const Search *search, guint index)
{
    return &g_array_index(search->targets, Target, index);
}

/* Orders that differ only in their amounts are ways of making one attack. */
static bool same_attack(const Command *a, const Command *b)
{
    if (a->verb != b->verb)
        return false;
    for (int i = 0; i < verb_arg_count(a->verb); i++) {
        const Arg *arg = &a->verb->args[i];

        if ((arg->flags & (ARG_PIECE | ARG_TARGET) || arg->type.kind == KIND_FLAG) &&
            a->arg[i] != b->arg[i])
            return false;
    }
    return true;
}

static bool is_plain(const Command *command)
{
    for (int i = 0; i < verb_arg_count(command->verb); i++)
        if (command->verb->args[i].type.kind == KIND_FLAG && is_given(command->arg[i]))
            return false;
    return true;
}

static void keep(Search *search, Target target)
{
    for (guint i = 0; i < search->targets->len; i++) {
        Target *rival = target_at(search, i);

        if (!same_attack(&rival->command, &target.command))
            continue;

        bool better = target.worth > rival->worth + 1e-9;

        json_decref(better ? rival->row : target.row);
        if (better)
            *rival = target;
        return;
    }
    g_array_append_val(search->targets, target);
}

static void weigh(Search *search, const Command *command)
{
    const Position *at = &search->at;
    Line line = search->lead;
    Forecast forecast;
    Bound inputs;
    Spread spread;

    if (!telling_forecast(at, command, &forecast) || !(forecast.is_attack || forecast.is_defence) ||
        !spread_find(at, telling_procedure(&forecast, &inputs), &inputs, DILIGENCE, &spread, NULL))
        return;

    json_auto_t *told = telling_of(at, &forecast, &spread);
    json_t *row = json_pack("{s:O, s:b, s:O}", "summary", json_object_get(told, "summary"), "plain",
                            is_plain(command), "futile", json_object_get(told, "futile"));

    command_write(at->world, command, &line);
    put_tame(row, "line", line.text);
    put_tame(row, "title", forecast.title.text);
    put_tame(row, "target", forecast.enemy.text);
    if (forecast.proviso.length > 0)
        put_tame(row, "proviso", forecast.proviso.text);
    keep(search, (Target){*command, row, json_number_value(json_object_get(told, "worth"))});
    search->estimated |= spread.samples > 0;
    search->defending |= forecast.is_defence;
    g_array_unref(spread.chances);
}

static void list_every_piece(const Position *at, const Verb *verb, Choices *choices)
{
    const Arg *arg = &verb->args[verb_arg_with(verb, ARG_PIECE)];

    for (int piece = 0; piece < domain_count(at->world, arg->type.domain); piece++)
        if (arg->fits(at, piece))
            list_piece(at, verb, piece, choices);
}

static void weigh_each(Search *search, const Choices *choices)
{
    for (int i = 0; i < choices->count; i++) {
        Command likely = preview_likely(&search->at, &choices->command[i]);

        if (command_check(&search->at, &likely, NULL))
            weigh(search, &likely);
    }
}

static void weigh_choices(Search *search)
{
    g_autofree Choices *choices = g_new(Choices, 1);
    const Verb *verbs[OPEN_VERBS_LIMIT];

    for (int i = 0, count = open_verbs(&search->at, verbs); i < count; i++) {
        choices->count = 0;
        if (verbs[i]->flags & VERB_ANY_PIECE)
            list_every_piece(&search->at, verbs[i], choices);
        else if (verbs[i]->forecast)
            list_verb(&search->at, verbs[i], choices);
        weigh_each(search, choices);
        if (!verbs[i]->list_more)
            continue;
        choices->count = 0;
        choices->verb = verbs[i];
        verbs[i]->list_more(&search->at, choices);
        weigh_each(search, choices);
    }
}

static int best_first(gconstpointer a, gconstpointer b)
{
    double gap = ((const Target *)b)->worth - ((const Target *)a)->worth;

    return (gap > 1e-9) - (gap < -1e-9);
}

json_t *targets_ask(const Position *at)
{
    g_autofree State *guess = odds_guess(at);
    g_autoptr(GArray) targets = g_array_new(FALSE, FALSE, sizeof(Target));
    Search search = {{at->world, guess}, .targets = targets};

    weigh_choices(&search);
    if (targets->len == 0 && ahead_end_step(at->world, guess)) {
        line_add(&search.lead, "done; ");
        weigh_choices(&search);
    }
    g_array_sort(targets, best_first);

    json_t *found =
        json_pack("{s:[], s:b}", "targets", "ahead", targets->len > 0 && search.lead.length > 0);

    for (guint i = 0; i < targets->len; i++)
        json_array_append_new(member_array(found, "targets"), target_at(&search, i)->row);
    if (search.defending)
        json_object_set_new(found, "defending", json_true());
    if (search.estimated)
        json_object_set_new(found, "margin", json_real(spread_margin(DILIGENCE.samples)));
    return found;
}
