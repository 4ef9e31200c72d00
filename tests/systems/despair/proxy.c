/* The pool commanded from the desk, against random blocks on a `play` board (SH18).
 *
 * The desk knows the front only as it is typed, and has no grid. The person's lines about the
 * front, and his answers to each flight, attack and breakout, all count as questions. */
#include "shared/proxy.h"

#include "core/grammar/grammar.h"
#include "systems/despair/referee/referee.h"
#include "systems/systems.h"

enum { QUESTIONS_A_FLIGHT = 3 }; /* at most: the patrol, the CV seen, and whether that is all */

static void type(Proxy *proxy, const char *line)
{
    Command command;
    Line why = {0};

    if (!command_read(&proxy->desk, line, NULL, &command, &why) ||
        !command_check(&proxy->desk, &command, &why))
        proxy_fail(proxy, "The desk refuses \"%s\": %s", line, why.text);
    proxy_enter(proxy, &command);
    proxy_count_questions(proxy, 1);
}

static int on_the_board(const Proxy *proxy, int hex)
{
    return despair_place_called(&proxy->desk, despair_name(&proxy->desk, hex));
}

/* Worth and rough ground are never typed: the desk has them from the map. */
static void name_the_front(Proxy *proxy)
{
    const Position *board = &proxy->board, *desk = &proxy->desk;

    EACH_HEX (hex, desk)
        if (hex_of(desk, hex)->manned && !despair_pool_may_attack(board, on_the_board(proxy, hex)))
            type(proxy, line_of("remove %s", site_of(desk, hex)->id).text);
    EACH_HEX (hex, board) {
        const Hex *ground = hex_of(board, hex);
        int named = despair_hex_called(desk, despair_name(board, hex));
        const Hex *known = named == NONE ? &rules_of(desk)->atlas.start[hex] : hex_of(desk, named);
        bool changed = known->holder != ground->holder || known->fortress != ground->fortress;
        Line line = line_of("add \"%s\"", despair_name(board, hex));

        if (changed)
            line_add(&line, " fortress %d %s", ground->fortress,
                     ground->holder == proxy->side ? "theirs" : "ours");
        if (despair_pool_may_attack(board, hex) && (named == NONE || !known->manned || changed))
            type(proxy, line.text);
    }
}

/* What the desk's own combats, flights and fog would have left it knowing. */
static void recall_the_phase(Proxy *proxy)
{
    Despair *desk = (Despair *)proxy->desk_state;

    EACH_HEX (hex, &proxy->desk) {
        Hex *known = &desk->hex[hex];

        if (known->name == NONE)
            continue;

        const Hex *ground = hex_of(&proxy->board, on_the_board(proxy, hex));

        known->flights = ground->flights;
        known->attack = ground->attack;
        known->guns = ground->guns;
        known->sighted = ground->sighted;
        known->counted = ground->counted;
    }
}

static void brief(Proxy *proxy)
{
    recall_the_phase(proxy);
    if (current_step(&proxy->desk)->type == STEP_POOL_PRODUCTION)
        return;
    name_the_front(proxy);
    recall_the_phase(proxy); /* for the hexes just named, which may be thin */
}

/* "Name your uncontested hex next to it that is worth most, an empty one first among equals." */
static Command name_the_hex_beyond(Proxy *proxy)
{
    const Position *at = &proxy->board;
    Command command = command_make(&DESPAIR_NO_POOL_BREAKOUT, NULL, 0);
    int best = NONE;

    EACH_HEX (from, at) {
        if (best != NONE || !despair_may_break_out(at, from))
            continue;
        proxy_count_questions(proxy, 1);
        EACH_NEIGHBOUR (to, at, from) {
            int rank = 2 * hex_of(at, to)->worth + !hex_of(at, to)->manned;

            if (despair_open_to_breakout(at, to) && rank > best) {
                best = rank;
                command = COMMAND(&DESPAIR_POOL_BREAKOUT, from, to);
            }
        }
    }
    proxy_count_questions(proxy, best != NONE);
    return command;
}

static Command decide(Proxy *proxy)
{
    const Step *step = current_step(&proxy->board);
    int *told_of_thin = proxy->own; /* the phase in which he last was */

    if (step->type == STEP_POOL_PRODUCTION)
        return proxy_relay(proxy);
    if (step->type == STEP_POOL_BREAKOUT)
        return name_the_hex_beyond(proxy);

    /* Each thin hex takes a line to say so, and another to defend. */
    if (*told_of_thin != proxy->board.state->phase)
        proxy_count_questions(proxy, 2 * despair_count(&proxy->board, despair_thin));
    *told_of_thin = proxy->board.state->phase;

    Command command = proxy_consult(proxy, *step);

    if (verb_arg_count(command.verb) > 0) {
        command.arg[0] = on_the_board(proxy, command.arg[0]);
        proxy_count_questions(proxy, command.verb == &DESPAIR_RECON ? QUESTIONS_A_FLIGHT : 1);
    }
    return command;
}

/* The pool has no formations, so each hex of its front stands for one. */
static int count_formations(const Proxy *proxy)
{
    return despair_count(&proxy->board, despair_pool_may_attack);
}

static const Translator DESPAIR_PROXY = {
    .system = &DESPAIR_SYSTEM,
    .own_size = sizeof(int),
    .kept_apart = "garrison losses-on",
    .questions = (const Response[]){{0}},
    .brief = brief,
    .decide = decide,
    .formations = count_formations,
};
ENROL_TRANSLATOR(DESPAIR_PROXY)

TEST(sh18_the_pool_at_the_desk_beats_random_blocks)
{
    for (int side = 0; side < SIDES; side++) {
        Score score = proxy_play(&DESPAIR_PROXY, "final-push", side, 3);

        assert_in_range(score.won, 2, 3);
        assert_in_range(score.questions, 1, 3 * score.formations);
    }
}
