/* Runs a command on a guess at the position, as far as its first die, and says what changed. */
#include "core/engine/preview.h"

#include "core/engine/engine.h"
#include "core/engine/system.h"
#include "core/model/view.h"

#include <glib.h>
#include <jansson.h>
#include <string.h>

enum { GUESS_SEED = 1 };

typedef struct DryRun {
    Position at;
    const Command *command;
    Preview *preview;
    int viewer;
    json_t *events;
} DryRun;

static Reply withhold(void *context, const Request *request, Answer *answer)
{
    (void)context;
    (void)request;
    (void)answer;
    return REPLY_WAIT;
}

/* What a referee's desk prints is read aloud, so he is told only what is public. */
static void hear(void *context, const Event *event)
{
    DryRun *run = context;
    Line text = {0};

    if (g_str_equal(event->kind, EVENT_WHY) ||
        !may_see(run->viewer == REFEREE ? PUBLIC : run->viewer, event->audience) ||
        !event_text(&run->at, event, &text))
        return;

    g_autofree char *tame = text_tame(event->gist ? event->gist : text.text);

    json_array_append_new(run->events, json_string(tame));
}

void preview_apply(Ruling *ruling, const Command *command, const Preview *preview)
{
    if (preview->accepted)
        command->verb->apply(ruling, command);
}

void preview_from(Preview *preview, const char *id)
{
    for (size_t i = 0; i < json_array_size(preview->from); i++)
        if (strcmp(json_string_value(json_array_get(preview->from, i)), id) == 0)
            return;
    if (preview->from)
        json_array_append_new(preview->from, json_string(id));
}

static void rehearse(Ruling *ruling, void *data)
{
    const DryRun *run = data;

    if (run->command->verb->preview)
        run->command->verb->preview(ruling, run->command, run->preview);
    else
        preview_apply(ruling, run->command, run->preview);
}

static bool agree_on(const json_t *a, const json_t *b, const char *const *keys)
{
    for (; *keys; keys++) {
        const json_t *first = json_object_get(a, *keys), *second = json_object_get(b, *keys);

        if ((first || second) && !json_equal(first, second))
            return false;
    }
    return true;
}

static json_t *find_alike(const json_t *items, const json_t *item, const char *const *keys)
{
    for (size_t i = 0; i < json_array_size(items); i++)
        if (agree_on(json_array_get(items, i), item, keys))
            return json_array_get(items, i);
    return NULL;
}

static void add_stops(const json_t *before, const json_t *after, json_t *stops)
{
    static const char *const PLACE[] = {"id", "area", "centre", "facing", NULL};
    const json_t *pieces = json_object_get(after, "pieces");

    for (size_t i = 0; i < json_array_size(pieces); i++)
        if (!find_alike(json_object_get(before, "pieces"), json_array_get(pieces, i), PLACE))
            json_array_append(stops, json_array_get(pieces, i));
}

static void add_costs(const json_t *before, const json_t *after, json_t *costs)
{
    static const char *const TRACK[] = {"name", "side", NULL};
    const json_t *tracks = json_object_get(after, "tracks");

    for (size_t i = 0; i < json_array_size(tracks); i++) {
        const json_t *track = json_array_get(tracks, i);
        const json_t *old = find_alike(json_object_get(before, "tracks"), track, TRACK);

        if (old && !json_equal(old, track))
            json_array_append_new(costs, json_pack("{s:O, s:O, s:O}", "name",
                                                   json_object_get(track, "name"), "from",
                                                   json_object_get(old, "value"), "to",
                                                   json_object_get(track, "value")));
    }
}

static State *guess_at(const Position *at)
{
    State *guess = state_new(at->world);
    int counter = 0;

    state_invent(guess, at, decider(at), &(Dice){GUESS_SEED, STREAM_STUDY, &counter});
    return guess;
}

json_t *preview_run(const Position *at, const Command *command, Preview *preview)
{
    g_autofree State *guess = guess_at(at);
    json_t *result = json_pack("{s:[], s:[], s:[], s:[]}", "events", "stops", "costs", "from");
    DryRun run = {
        {at->world, guess}, command, preview, decider(at), json_object_get(result, "events")};
    json_auto_t *before = preview->accepted ? view_build(&run.at, run.viewer) : NULL;
    Ruling ruling = ruling_on(at->world, guess, GUESS_SEED);

    ruling.witness = (Witness){&run, .answer = withhold, .hear = hear};
    preview->marks = view_sketch(at->world);
    preview->from = json_object_get(result, "from");

    bool finished = ruling_attempt(&ruling, rehearse, &run);

    json_object_set_new(result, "marks", view_sketched(g_steal_pointer(&preview->marks)));
    preview->from = NULL;
    if (before) {
        json_auto_t *after = view_build(&run.at, run.viewer);

        add_stops(before, after, json_object_get(result, "stops"));
        add_costs(before, after, json_object_get(result, "costs"));
    }
    ruling.witness.hear = NULL;
    if (preview->accepted && finished && engine_advance(&ruling) && guess->outcome != NONE)
        line_add(&preview->warning, "%sThis ends the game.", preview->warning.length ? " " : "");
    if (preview->warning.length > 0) {
        g_autofree char *tame = text_tame(preview->warning.text);

        json_object_set_new(result, "warning", json_string(tame));
    }
    return result;
}

Command preview_likely(const Position *at, const Command *command)
{
    if (!command->verb->preview)
        return *command;

    g_autofree State *scratch = state_clone(at);
    Preview preview = {.accepted = true, .marks = view_sketch(at->world), .likely = *command};
    DryRun run = {{at->world, scratch}, command, &preview};
    Ruling ruling = ruling_on(at->world, scratch, GUESS_SEED);

    ruling.witness = (Witness){.answer = withhold};
    ruling_attempt(&ruling, rehearse, &run);
    json_decref(view_sketched(preview.marks));
    return command_check(at, &preview.likely, NULL) ? preview.likely : *command;
}

static void apply_only(Ruling *ruling, void *command)
{
    ((const Command *)command)->verb->apply(ruling, command);
}

/* False if the command is refused, or comes to a die. */
static bool state_after(const Position *at, Command command, State *after)
{
    Ruling ruling = ruling_on(at->world, after, GUESS_SEED);

    state_copy(after, at);
    ruling.witness = (Witness){.answer = withhold};
    return command_check(at, &command, NULL) && ruling_attempt(&ruling, apply_only, &command);
}

int preview_usual(const Position *at, const Command *command, int arg, int least, int most)
{
    g_autofree State *guess = guess_at(at);
    g_autofree State *usual = state_new(at->world);
    g_autofree State *other = state_new(at->world);
    Position guessed = {at->world, guess};
    Command trial = *command;

    trial.arg[arg] = NONE;
    if (!state_after(&guessed, trial, usual))
        return NONE;
    for (trial.arg[arg] = least; trial.arg[arg] <= most; trial.arg[arg]++)
        if (state_after(&guessed, trial, other) && memcmp(usual, other, at->world->state_size) == 0)
            return trial.arg[arg];
    return NONE;
}

static Choices *choices_of(const Position *at, const Verb *verb)
{
    Choices *choices = g_new(Choices, 1);
    const Verb *verbs[OPEN_VERBS_LIMIT];

    choices->count = 0;
    for (int i = open_verbs(at, verbs); i-- > 0;)
        if (verbs[i] == verb)
            list_verb(at, verb, choices);
    return choices;
}

bool verb_has_choices(const Position *at, const Verb *verb)
{
    g_autofree Choices *choices = choices_of(at, verb);

    return choices->count > 0;
}

int verb_chosen_values(const Position *at, const Verb *verb, unsigned flag,
                       int values[CHOICES_LIMIT])
{
    g_autofree Choices *choices = choices_of(at, verb);
    int arg = verb_arg_with(verb, flag), count = 0;

    for (int i = 0; i < choices->count; i++) {
        int value = choices->command[i].arg[arg], place = 0;

        while (place < count && values[place] != value)
            place++;
        if (place == count)
            values[count++] = value;
    }
    return count;
}
