/* Looks for steps that were played clearly worse than they could have been. */
#include "study/analysis.h"

#include "ai/players.h"
#include "ai/search.h"
#include "core/engine/phrasebook.h"
#include "core/grammar/grammar.h"
#include "game/record/json.h"
#include "study/rivals.h"

#include <string.h>

/* Among many steps some look bad by chance, so a glance only raises a suspicion, which a long look
 * with fresh dice has to confirm. */
enum {
    EXAMINED_LIMIT = 300,
    GLANCE_ROLLOUTS = 48,
    SUSPECTS_LIMIT = 8,
    LONG_ROLLOUTS = 720,
    LONG_WORK = LONG_ROLLOUTS / GLANCE_ROLLOUTS, /* for the report of progress */
};

/* A search can better most play a little. So a mistake is play that the side's doctrine would have
 * bettered too, and that cost enough to be worth a player's time. Both are in thousandths. */
enum { LEAST_LAG = 15, LEAST_GAP = 30 };

/* All the orders that were given in one step. */
typedef struct Play {
    int serial, side;
    int entry;   /* of the first */
    int thought; /* the side's last entry before that which a doctrine chose, or 0 */
    GArray *orders;
    bool chosen, by_person, finished;
    int lag; /* behind the doctrine, at a glance */
} Play;

static void clear_play(void *play)
{
    g_array_unref(((Play *)play)->orders);
}

static bool on_agenda(const State *state, int serial)
{
    for (int i = 0; state && state->outcome == NONE && i < state->depth; i++)
        if (state->agenda[i].serial == serial)
            return true;
    return false;
}

static Play *play_for(GArray *plays, const Step *step, int entry, int thought)
{
    for (guint i = plays->len; i-- > 0;) {
        Play *play = &g_array_index(plays, Play, i);

        if (!play->finished && play->serial == step->serial)
            return play;
    }
    g_array_append_vals(plays,
                        &(Play){step->serial, step->side, entry, thought,
                                g_array_new(FALSE, FALSE, sizeof(Command))},
                        1);
    return &g_array_index(plays, Play, plays->len - 1);
}

/* A new array of the finished steps in which the side chose anything. */
static GArray *find_plays(Record *record, int side)
{
    GArray *plays = g_array_new(FALSE, FALSE, sizeof(Play));
    int thought[SIDES] = {0};
    bool people = false;

    g_array_set_clear_func(plays, clear_play);
    for (int index = 1; index < record_length(record); index++) {
        json_auto_t *entry = record_entry(record, index, REFEREE);
        Position at;
        Command command;

        if (!course_order(record, index, &at, &command))
            continue;

        const Step *step = current_step(&at);
        Play *play = play_for(plays, step, index, thought[step->side]);

        g_array_append_val(play->orders, command);
        play->chosen |= !member_is(entry, "by", "forced");
        play->by_person |= member_is(entry, "by", "person");
        play->finished = !on_agenda(record_seek(record, index, NULL), play->serial);
        people |= play->by_person;
        if (json_object_get(entry, "thought"))
            thought[play->side] = index;
    }
    for (guint i = plays->len; i-- > 0;) {
        const Play *play = &g_array_index(plays, Play, i);

        if (!play->finished || !play->chosen ||
            (side == NONE ? people && !play->by_person : play->side != side))
            g_array_remove_index(plays, i);
    }
    return plays;
}

typedef struct Review {
    Record *record;
    const Search *search;
    uint64_t seed; /* the game's */
    const Player *doctrine[SIDES];
    Verdict verdict;
} Review;

/* The side's doctrine as it stood when the step began, so that it plays as `auto` would have. */
static void recall_doctrine(const Review *review, const Play *play, Mind *mind)
{
    json_auto_t *entry = record_entry(review->record, play->thought, REFEREE);
    const json_t *thought = json_object_get(entry, "thought");
    const json_t *memory = json_object_get(thought, "memory");

    mind_init(mind, review->doctrine[play->side]);
    mind->rolls = clamp_int(member_int(thought, "counter", 0), 0, INT_MAX / 2);
    if (json_is_object(memory))
        mind->player->recall(mind->player, mind->memory, memory);
}

/* The play's place in a new verdict, or NULL. `at` gets the position in which its step began. */
static const Candidate *judge(Review *review, const Play *play, bool glance, Position *at)
{
    Verdict *verdict = &review->verdict;
    Inquiry inquiry = {review->seed, glance ? GLANCE_ROLLOUTS : LONG_ROLLOUTS,
                       .played = (const Command *)(void *)play->orders->data,
                       .played_count = (int)play->orders->len, .glance = glance};

    *at = (Position){record_world(review->record),
                     record_seek(review->record, play->entry - 1, NULL)};

    Mind mind;

    recall_doctrine(review, play, &mind);

    bool ranked = search_rank(review->search, at, &mind, &inquiry, verdict, NULL);

    mind_clear(&mind);
    for (int i = 0; ranked && i < verdict->count; i++)
        if (verdict->candidate[i].played)
            return &verdict->candidate[i];
    return NULL;
}

/* NULL if the better plan has nothing to show. */
static json_t *describe(const Position *at, const Play *play, const Candidate *played,
                        const Candidate *best)
{
    const Command *orders = (const Command *)(void *)play->orders->data;
    const StepType *type = &at->world->system->steps[current_step(at)->type];
    Speaker speaker = {at, .step = current_step(at)->type};
    Line clock = {0}, first = {0}, better = {0}, plan = {0}, reason = {0};
    Betterment told;

    if (!rival_tell_better(at, best, played, &told))
        return NULL;
    if (!told.later)
        reason = best->reason;
    if (reason.length == 0)
        rival_tell_gain(at->world, best, played, "what was played", &reason);
    position_clock(at, &clock);
    command_write(at->world, orders, &first);
    command_write(at->world, told.first, &better);
    phrase_orders(&speaker, orders, (int)play->orders->len, &plan);

    json_t *mistake =
        json_pack("{s:i, s:s, s:s, s:s, s:s, s:s, s:f, s:f}", "entry", play->entry, "clock",
                  clock.text, "side", at->world->system->sides[play->side], "step",
                  type->title ? type->title : type->name, "played", first.text, "better",
                  better.text, "gap", played->gap / 1000.0, "margin", played->gap_margin / 1000.0);

    put_tame(mistake, "plan", plan.text);
    put_tame(mistake, "better-plan", told.words.text);
    put_tame(mistake, "reason", reason.text);
    return mistake;
}

bool review_is_mistake(const System *system, const Candidate *played)
{
    return -played->lead >=
               max_int(max_int(LEAST_LAG, system->search_doubt), played->lead_margin) &&
           played->gap >= max_int(max_int(LEAST_GAP, system->search_doubt), played->gap_margin + 1);
}

/* NULL if a long look clears it. */
static json_t *examine(Review *review, const Play *play)
{
    Position at;
    const Candidate *played = judge(review, play, false, &at);

    if (!played || !review_is_mistake(at.world->system, played))
        return NULL;
    return describe(&at, play, played, review->verdict.candidate);
}

static int worst_first(const void *a, const void *b)
{
    return (*(const Play *const *)b)->lag - (*(const Play *const *)a)->lag;
}

static void add_by_cost(json_t *mistakes, json_t *mistake)
{
    size_t place = 0;

    while (place < json_array_size(mistakes) &&
           json_number_value(json_object_get(json_array_get(mistakes, place), "gap")) >=
               json_number_value(json_object_get(mistake, "gap")))
        place++;
    json_array_insert_new(mistakes, place, mistake);
}

static void show_progress(const Patience *patience, int done, int total)
{
    if (patience)
        patience->keep_going(patience->context, done, total);
}

json_t *review_decisions(Record *record, int side, const Patience *patience)
{
    Line why = {0};
    Review review = {record, search_load(record_world(record), &why)};
    json_auto_t *summary = record_summary(record);

    review.seed = (uint64_t)json_integer_value(json_object_get(summary, "seed"));
    for (int each = 0; each < SIDES && review.search; each++)
        review.doctrine[each] = player_load(record_world(record), "table", each, &why);
    if (!review.doctrine[0] || !review.doctrine[1])
        return json_pack("{s:s}", "skipped", why.text);

    g_autoptr(GArray) plays = find_plays(record, side);
    g_autoptr(GPtrArray) suspects = g_ptr_array_new();
    int count = (int)plays->len, examined = min_int(count, EXAMINED_LIMIT);
    int work = examined + LONG_WORK * min_int(examined, SUSPECTS_LIMIT);
    json_t *mistakes = json_array();

    for (int i = 0; i < examined; i++) {
        Play *play = &g_array_index(plays, Play, (long long)i * count / examined);
        Position at;

        show_progress(patience, i, work);

        const Candidate *played = judge(&review, play, true, &at);

        play->lag = played ? -played->lead : 0;
        if (play->lag >= LEAST_LAG)
            g_ptr_array_add(suspects, play);
    }
    g_ptr_array_sort(suspects, worst_first);
    for (int i = 0, left = min_int((int)suspects->len, SUSPECTS_LIMIT); left > 0; i++, left--) {
        show_progress(patience, work - LONG_WORK * left, work);

        json_t *mistake = examine(&review, suspects->pdata[i]);

        if (mistake)
            add_by_cost(mistakes, mistake);
    }
    show_progress(patience, work, max_int(work, 1));
    return json_pack("{s:i, s:i, s:o}", "decisions", count, "examined", examined, "mistakes",
                     mistakes);
}
