/* The parade ground's rules, and the means to put a doctrine through its paces there. */
#include "drill.h"

#include "ai/players.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { SQUADS = 3, PLACES = 6 };
enum { SQUAD, TO, MEN, QUIETLY };

static const Domain SQUAD_DOMAIN = WORDS("squad", "able", "baker", "charlie");
static const Domain PLACE_DOMAIN = WORDS("place", "a", "b", "c", "d", "e", "f");
static const int STRENGTH[SQUADS] = {3, 9, 5};

typedef struct Ground {
    State core;
    int place[SQUADS];
} Ground;

static int place_of(const Position *at, int squad)
{
    return ((const Ground *)at->state)->place[squad];
}

static bool check_march(const Position *at, const Command *command, Line *why)
{
    int along = command->arg[TO] - place_of(at, command->arg[SQUAD]);

    if (along < 1 || along > 2)
        return refuse(why, "That is not one or two along.");
    return given_or(command->arg[MEN], 0) <= STRENGTH[command->arg[SQUAD]] ||
           refuse(why, "Too many.");
}

static void march(Ruling *ruling, const Command *command)
{
    ((Ground *)ruling->state)->place[command->arg[SQUAD]] = command->arg[TO];
}

static int list_squads(const Position *at, int pieces[PIECES_LIMIT])
{
    (void)at;
    for (int squad = 0; squad < SQUADS; squad++)
        pieces[squad] = squad;
    return SQUADS;
}

static void list_marches(const Position *at, int squad, Choices *choices)
{
    for (int to = place_of(at, squad) + 1; to <= place_of(at, squad) + 2 && to < PLACES; to++)
        OFFER(choices, squad, to);
}

static void do_nothing(Ruling *ruling, const Command *command)
{
    (void)ruling;
    (void)command;
}

static void next_phase(Ruling *ruling)
{
    ruling->state->turn = 1 + ruling->state->phase / 2;
    begin_phase(ruling, 0);
    SCHEDULE(ruling, {0, 0, {PLACES - 1}});
}

static void finish(Ruling *ruling, const Command *command)
{
    (void)command;
    finish_step(ruling);
    next_phase(ruling);
}

static const Verb MARCH = {"march",
                           .args = {{"squad", NAMED(&SQUAD_DOMAIN), ARG_PIECE},
                                    {"to", NAMED(&PLACE_DOMAIN), ARG_TARGET},
                                    {"men", NUMBER(1, 9), ARG_OPTIONAL, "men"},
                                    {"quietly", FLAG}},
                           .check = check_march,
                           .apply = march,
                           .pieces = list_squads,
                           .list = list_marches};
static const Verb SIGNAL = {"signal", .args = {{"places", NAMED(&PLACE_DOMAIN), ARG_LIST}},
                            .apply = do_nothing};
static const Verb DONE = {"done", .apply = finish, .list = list_plain};

static int measure_strength(const Probe *probe)
{
    return STRENGTH[probe->member];
}

static int measure_place(const Probe *probe)
{
    return place_of(probe->at, probe->member);
}

static int measure_distance(const Probe *probe)
{
    return abs(probe->member - probe->parameter) * 2 * INCH;
}

/* Backward and twice over, as a sift may. */
static bool sift_by_distance(const Probe *probe, Range wanted, Sifted *sifted)
{
    for (int i = 2 * domain_count(probe->at->world, &PLACE_DOMAIN); i-- > 0;)
        if (abs(i / 2 - probe->parameter) * 2 * INCH <= wanted.high)
            sifted_add(sifted, i / 2);
    return true;
}

static int measure_stride(const Probe *probe)
{
    return probe->choice->arg[TO] - place_of(probe->at, probe->choice->arg[SQUAD]);
}

static int measure_date(const Probe *probe)
{
    return 19160220 + probe->at->state->turn;
}

static const Feature FEATURES[] = {
    {"strength", "", measure_strength, .of = &SQUAD_DOMAIN},
    {"place", "", measure_place, NAMED(&PLACE_DOMAIN), .of = &SQUAD_DOMAIN},
    {"distance", "", measure_distance, INCHES(0, 0), .of = &PLACE_DOMAIN,
     .parameter = &PLACE_DOMAIN, .sift = sift_by_distance},
    {"stride", "", measure_stride, .verbs = VERBS(&MARCH)},
    {"date", "", measure_date, DATE},
    {0}};

static void load(Loader *loader, World *world, const Node *scenario)
{
    (void)world;
    (void)scenario;
    load_state_size(loader, sizeof(Ground));
}

static void set_up(Ruling *ruling)
{
    for (int squad = 0; squad < SQUADS; squad++)
        ((Ground *)ruling->state)->place[squad] = squad;
    next_phase(ruling);
}

/* It borrows the example system's name, and so its schema and scenario. */
const System DRILL_SYSTEM = {
    .id = "example",
    .sides = {"red", "blue"},
    .side_titles = {"Red", "Blue"},
    .main_scenario = "ridge",
    .options = (const Option[]){{"mud", FLAG, 1, ""}, {0}},
    .groups = (const Group[]){{"squad", &SQUAD_DOMAIN, offsetof(Ground, place), sizeof(int),
                               (const Field[]){{"place", 0, NAMED(&PLACE_DOMAIN)}, {0}}},
                              {0}},
    .steps = (const StepType[]){{"orders", "orders", .verbs = VERBS(&MARCH, &SIGNAL, &DONE),
                                 .about = {&PLACE_DOMAIN}}},
    .step_count = 1,
    .domains = (const Domain *const[]){&SQUAD_DOMAIN, &PLACE_DOMAIN, NULL},
    .features = FEATURES,
    .load = load,
    .set_up = set_up,
};

/* ---- Drilling. */

void add_document(Trial *trial, const char *format, ...)
{
    g_autofree char *text = NULL;
    Line why = {0};
    va_list args;

    va_start(args, format);
    text = g_strdup_vprintf(format, args);
    va_end(args);
    if (!library_add_text(trial->world->library, "test.xml", text, strlen(text), &why))
        fail_msg("%s", why.text);
}

static void add_doctrine(Trial *trial, const char *body)
{
    add_document(trial, "<doctrine id='test' system='example'>%s</doctrine>", body);
}

static Reply type_answer(void *context, const Request *request, Answer *answer)
{
    Drill *drill = context;

    drill->requests++;
    if (!drill->answer)
        return REPLY_SEEDED;
    assert_true(answer_read(drill->trial->world, request, drill->answer, answer, NULL));
    return REPLY_GIVEN;
}

static void overhear(void *context, const Event *event)
{
    Drill *drill = context;

    for (int viewer = 0; viewer < COUNT(drill->told); viewer++)
        if (may_see(viewer, event->audience))
            line_add(&drill->told[viewer], "%s: %s\n", event->kind, event->text);
}

Drill *drill_with(const Setup *setup, const char *body, const char *player)
{
    Drill *drill = g_new0(Drill, 1);
    const Player *loaded;
    Line why = {0};

    drill->trial = trial_new(setup);
    trial_advance(drill->trial);
    if (body)
        add_doctrine(drill->trial, body);
    loaded = player_load(drill->trial->world, player, decider(&drill->trial->at), &why);
    assert_string_equal(why.text, "");
    assert_true(world_tally_count(drill->trial->world) <= COUNT(drill->tallies));
    mind_init(&drill->mind, loaded);
    drill->counsel = (Counsel){1, {drill, type_answer, NULL, overhear}, drill->tallies};
    return drill;
}

Drill *drill_new(const char *body)
{
    return drill_with(&(Setup){&DRILL_SYSTEM}, body, "test");
}

void drill_free(Drill *drill)
{
    mind_clear(&drill->mind);
    trial_free(drill->trial);
    g_free(drill);
}

const char *drill_play(Drill *drill, int commands)
{
    static Line given;
    Trial *trial = drill->trial;

    line_clear(&given);
    for (int i = 0; i < commands; i++) {
        Line spelling = {0};
        Command command;

        memset(drill->told, 0, sizeof drill->told);
        assert_int_equal(mind_decide(&drill->mind, &trial->at, &drill->counsel, &command),
                         DECISION_MADE);
        command_write(trial->world, &command, &spelling);
        trial_do(trial, "%s", spelling.text);
        line_add(&given, "%s%s", i > 0 ? "; " : "", spelling.text);
    }
    return given.text;
}

const char *drill_complaint(const char *body)
{
    static Line why;
    Trial *trial = TRIAL(&DRILL_SYSTEM);

    line_clear(&why);
    add_doctrine(trial, body);
    if (player_load(trial->world, "test", 0, &why))
        for (int i = 0; i < world_warning_count(trial->world); i++)
            line_add(&why, "warning: %s\n", world_warning(trial->world, i)->text);
    trial_free(trial);
    return why.text;
}
