/* Weighs each listed attack, and keeps the best way for each piece to strike each target. */
#include "study/targets.h"

#include "core/engine/engine.h"
#include "core/engine/preview.h"
#include "core/grammar/grammar.h"
#include "core/model/view.h"
#include "game/record/json.h"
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
    State *state;
    Line lead; /* what must be typed to get here */
    GArray *targets;
    bool estimated;
} Search;

static Reply withhold(void *context, const Request *request, Answer *answer)
{
    (void)context;
    (void)request;
    (void)answer;
    return REPLY_WAIT;
}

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

    if (!telling_forecast(at, command, &forecast) || !forecast.is_attack ||
        !spread_find(at, telling_procedure(&forecast, &inputs), &inputs, DILIGENCE, &spread, NULL))
        return;

    json_auto_t *told = telling_of(at, &forecast, &spread);
    json_t *row = json_pack("{s:O, s:b}", "summary", json_object_get(told, "summary"), "plain",
                            is_plain(command));

    command_write(at->world, command, &line);
    put_tame(row, "line", line.text);
    put_tame(row, "title", forecast.title.text);
    put_tame(row, "target", forecast.enemy.text);
    keep(search, (Target){*command, row, json_number_value(json_object_get(told, "worth"))});
    search->estimated |= spread.samples > 0;
    g_array_unref(spread.chances);
}

static void weigh_choices(Search *search)
{
    g_autofree Choices *choices = g_new(Choices, 1);
    const Verb *verbs[OPEN_VERBS_LIMIT];

    for (int i = 0, count = open_verbs(&search->at, verbs); i < count; i++) {
        choices->count = 0;
        if (verbs[i]->forecast)
            list_verb(&search->at, verbs[i], choices);
        for (int j = 0; j < choices->count; j++) {
            Command likely = preview_likely(&search->at, &choices->command[j]);

            weigh(search, &likely);
        }
    }
}

static size_t pieces_seen(const Position *at, int side)
{
    json_auto_t *view = view_build(at, side);

    return json_array_size(json_object_get(view, "pieces"));
}

/* Ends the step, if no die and no other player comes before the decider's next, of another kind.
 * The state is a guess, so a step that brought anything to light would show what is not there. */
static bool look_ahead(Search *search)
{
    const Position *at = &search->at;
    int side = decider(at), turn = at->state->turn, phase = at->state->phase;
    int type = current_step(at)->type;
    size_t seen = pieces_seen(at, side);
    Ruling ruling = ruling_on(at->world, search->state, ODDS_SEED);
    Command done;

    ruling.witness = (Witness){.answer = withhold};
    line_add(&search->lead, "done; ");
    return command_read(at, "done", NULL, &done, NULL) && command_missing(&done) == NONE &&
           command_check(at, &done, NULL) && engine_apply(&ruling, &done) && decider(at) == side &&
           current_step(at)->type != type && at->state->turn == turn && at->state->phase == phase &&
           pieces_seen(at, side) == seen;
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
    Search search = {{at->world, guess}, guess, .targets = targets};

    weigh_choices(&search);
    if (targets->len == 0 && look_ahead(&search))
        weigh_choices(&search);
    g_array_sort(targets, best_first);

    json_t *found =
        json_pack("{s:[], s:b}", "targets", "ahead", targets->len > 0 && search.lead.length > 0);

    for (guint i = 0; i < targets->len; i++)
        json_array_append_new(member_array(found, "targets"), target_at(&search, i)->row);
    if (search.estimated)
        json_object_set_new(found, "margin", json_real(spread_margin(DILIGENCE.samples)));
    return found;
}
