/* `salient resolve` and `salient odds`: one procedure, outside a game. */
#include "cli/cli.h"

#include "core/engine/engine.h"
#include "study/odds.h"

typedef struct Question {
    Position at;
    State *state;
    const Procedure *procedure;
    int inputs[PROCEDURE_INPUTS];
    bool dice; /* `odds` is to give each result by name too */
} Question;

typedef struct Resolution {
    const Position *at;
    GArray *faces; /* NULL if the seed rolls */
    int used;
    Line why;
    json_t *working, *rolls;
} Resolution;

static GArray *read_faces(const char *text)
{
    g_auto(GStrv) words = g_strsplit_set(text, ", ", -1);
    g_autoptr(GArray) faces = g_array_new(FALSE, FALSE, sizeof(int));

    for (char **word = words; *word; word++) {
        int face;

        if (!**word)
            continue;
        if (!face_read(*word, &face)) {
            cli_refuse("--roll: \"%s\" is not the face of a die.", *word);
            return NULL;
        }
        g_array_append_val(faces, face);
    }
    return g_steal_pointer(&faces);
}

static Reply give_faces(void *context, const Request *request, Answer *answer)
{
    Resolution *resolution = context;
    const GArray *faces = resolution->faces;

    if (request->want == WANT_FACT) {
        refuse(&resolution->why, "Only a game can answer this: %s", request->purpose);
        return REPLY_WAIT;
    }
    if (!faces)
        return REPLY_SEEDED;

    int left = (int)faces->len - resolution->used;
    const int *next = left > 0 ? &g_array_index(faces, int, resolution->used) : NULL;
    int used = answer_from_faces(request, next, left, answer, &resolution->why);

    if (used == NONE) {
        refuse(&resolution->why, "--roll: %s", resolution->why.text);
        return REPLY_WAIT;
    }
    resolution->used += used;
    return REPLY_GIVEN;
}

static void note_roll(void *context, const Request *request, const Answer *answer)
{
    Resolution *resolution = context;
    json_t *faces = json_array();
    Line dice = {0};

    request_dice(request, &dice);
    for (int i = 0; i < answer->face_count; i++)
        json_array_append_new(faces, json_integer(answer->faces[i]));
    json_array_append_new(resolution->rolls, json_pack("{s:s, s:s, s:o}", "for", request->purpose,
                                                       "dice", dice.text, "faces", faces));
}

static void note_event(void *context, const Event *event)
{
    Resolution *resolution = context;
    Line text = {0};

    event_text(resolution->at, event, &text);
    json_array_append_new(resolution->working, json_string(text.text));
}

static void print_ruling(const Question *question, const Resolution *resolution, const int *results)
{
    const Procedure *procedure = question->procedure;

    EACH_ITEM (item, resolution->rolls) {
        cli_print("%s for %s:", member_text(item, "dice"), member_text(item, "for"));
        EACH (face, item, "faces")
            cli_print(" %d", (int)json_integer_value(face));
        cli_print("\n");
    }
    EACH_ITEM (item, resolution->working)
        cli_print_entry("", 0, json_string_value(item));
    for (int r = 0; r < procedure_result_count(procedure); r++) {
        Line value = {0};

        value_write(question->at.world, &procedure->results[r].type, results[r], &value);
        cli_print("  %s: %s\n", procedure->results[r].name, value.text);
    }
}

static int resolve(const Invocation *invocation, Question *question)
{
    g_autoptr(GArray) faces = invocation->roll ? read_faces(invocation->roll) : NULL;

    if (invocation->roll && !faces)
        return EXIT_REFUSED;

    json_auto_t *working = json_array(), *rolls = json_array();
    Resolution resolution = {&question->at, faces, 0, {0}, working, rolls};
    Ruling ruling = ruling_on(question->at.world, question->state, invocation->seed);
    int results[PROCEDURE_RESULTS];

    ruling.witness = (Witness){&resolution, give_faces, note_roll, note_event};
    if (!procedure_run(&ruling, question->procedure, question->inputs, results))
        return cli_refuse("%s", resolution.why.text);
    if (invocation->json)
        cli_print_json(
            json_pack("{s:o, s:O, s:O}", "result",
                      procedure_results_json(question->at.world, question->procedure, results),
                      "why", resolution.working, "rolls", resolution.rolls));
    else
        print_ruling(question, &resolution, results);

    int spare = faces ? (int)faces->len - resolution.used : 0;

    if (spare > 0)
        cli_warn("Warning: %d spare %s not used.", spare, spare == 1 ? "face was" : "faces were");
    return 0;
}

static int give_odds(const Invocation *invocation, Question *question)
{
    Line why = {0};
    json_auto_t *odds = (question->dice ? odds_with_dice : odds_of)(
        &question->at, question->procedure, question->inputs,
        invocation->seeded ? invocation->seed : ODDS_SEED, &why);

    if (!odds)
        return cli_refuse("%s", why.text);
    if (invocation->json)
        cli_print_json(json_incref(odds));
    else
        cli_print_report(member_text(odds, "text"));
    return 0;
}

static int refuse_inputs(const World *world, const Procedure *procedure, const Line *why)
{
    g_autoptr(GString) text = g_string_new(why->text);

    for (int i = 0; i < procedure_input_count(procedure); i++) {
        const Parameter *input = &procedure->inputs[i];
        g_autofree char *values = cli_values(world, &input->type);

        g_string_append_printf(text, "\n  %s%s: %s", input->name,
                               input->optional ? " (optional)" : "", values);
        if (input->help)
            g_string_append_printf(text, "\n      %s", input->help);
    }
    return cli_refuse("%s", text->str);
}

typedef int Answerer(const Invocation *invocation, Question *question);

static int put_question(const Invocation *invocation, const World *world, Answerer *answerer)
{
    const System *system = world->system;
    Question question = {0};
    Line why = {0};

    if (invocation->word_count < 2) {
        for (int i = 0; system->procedures && system->procedures[i]; i++)
            line_add(&why, "%s%s", i ? ", " : "", system->procedures[i]->id);
        return cli_misuse("Name a procedure: %s.", why.text);
    }
    question.procedure = procedure_find(system, invocation->words[1], &why);
    if (!question.procedure)
        return cli_refuse("%s", why.text);
    question.dice = answerer == give_odds && invocation->word_count > 2 &&
                    g_str_equal(invocation->words[invocation->word_count - 1], ODDS_DICE);
    if (!procedure_read_inputs(world, question.procedure, invocation->words + 2,
                               invocation->word_count - 2 - question.dice, question.inputs, &why))
        return refuse_inputs(world, question.procedure, &why);

    g_autofree State *state = state_new(world);
    Ruling ruling = ruling_on(world, state, 0);

    engine_set_up(&ruling);
    question.state = state;
    question.at = ruling.at;
    return answerer(invocation, &question);
}

/* A bot's file may stand in for a system: its commands are its procedures. */
static int load_and_put(const Invocation *invocation, Answerer *answerer)
{
    bool bot = names_a_file(invocation->words[0]);
    Invocation game = *invocation;
    Setup setup;
    int side;

    game.words = (const char *const[]){bot ? "bots" : game.words[0], invocation->words[0], NULL};
    game.word_count = bot ? 2 : 1;
    if (!cli_setup(&game, bot ? MODE_REFEREE : MODE_PLAY, &setup, &side))
        return EXIT_REFUSED;

    g_autoptr(Library) library = cli_library(invocation);
    g_autoptr(World) world = library ? cli_world(library, &setup) : NULL;

    return world ? put_question(invocation, world, answerer) : EXIT_REFUSED;
}

int cli_resolve(const Invocation *invocation)
{
    return load_and_put(invocation, resolve);
}

int cli_odds(const Invocation *invocation)
{
    return load_and_put(invocation, give_odds);
}
