/* The shape of the war, `table` against `table`. Given SCENARIO SIDE GAMES, where SIDE has the
 * blocks, it plays that many seeded games and prints their totals as JSON. */
#include "ai/players.h"
#include "core/engine/playout.h"
#include "fixture.h"
#include "systems/despair/rules/rules.h"

#include <stdio.h>
#include <string.h>

typedef struct Rhythm {
    int ground[LAST_TURN +
               1];        /* the worth that the Allies gained in each turn, less what they lost */
    int central[HEX_MAX]; /* games that ended with the Central Powers scoring for the hex */
    int pockets;          /* games that ended with either side's ground in pieces */
    int won;              /* by the blocks */
    int turn, score, net; /* of the game in hand, as its turn began */
} Rhythm;

static void close_turn(Rhythm *rhythm, const Position *at, int net)
{
    rhythm->ground[rhythm->turn] += (net - rhythm->net) * (blocks_side(at) == ALLIES ? 1 : -1);
    rhythm->turn = at->state->turn;
    rhythm->score = game_of(at)->score;
    rhythm->net = net;
}

/* The next turn's events may already have moved the line, so the ground is read from the score. */
static bool watch(void *context, const Position *at, const Command *command)
{
    Rhythm *rhythm = context;

    (void)command;
    if (at->state->turn != rhythm->turn)
        close_turn(rhythm, at, game_of(at)->score - rhythm->score);
    return true;
}

static void mark_region(const Position *at, int hex, bool marked[HEX_MAX])
{
    marked[hex] = true;
    EACH_NEIGHBOUR (next, at, hex)
        if (!marked[next] && hex_of(at, next)->holder == hex_of(at, hex)->holder)
            mark_region(at, next, marked);
}

static int count_regions(const Position *at)
{
    bool marked[HEX_MAX] = {false};
    int regions = 0;

    EACH_HEX (hex, at) {
        if (marked[hex])
            continue;
        mark_region(at, hex, marked);
        regions++;
    }
    return regions;
}

static bool play(const World *world, Mind minds[SIDES], uint64_t seed, Rhythm *rhythm)
{
    State *state = state_new(world);
    Ruling ruling = ruling_on(world, state, seed);
    const Position *at = &ruling.at;
    Playout playout = {&ruling, {&minds[0], &minds[1], &minds[0]}, {seed}, watch, rhythm};

    mind_reset(&minds[0]);
    mind_reset(&minds[1]);
    engine_set_up(&ruling);
    rhythm->turn = state->turn;
    rhythm->score = rhythm->net = 0;
    engine_advance(&ruling);

    bool over = playout_run(&playout) == PLAYOUT_OVER;

    close_turn(rhythm, at, despair_net_worth(at));
    EACH_HEX (hex, at)
        rhythm->central[hex] += hex_of(at, hex)->holder == CENTRAL;
    rhythm->pockets += count_regions(at) > SIDES;
    rhythm->won += state->outcome == blocks_side(at);
    state_free(state);
    return over;
}

static void print(const Position *at, const Rhythm *rhythm)
{
    printf("{\"won\": %d, \"pockets\": %d, \"ground\": {", rhythm->won, rhythm->pockets);
    for (int turn = 1; turn <= LAST_TURN; turn++)
        printf("%s\"%d\": %d", turn > 1 ? ", " : "", turn, rhythm->ground[turn]);
    printf("}, \"central\": {");
    EACH_HEX (hex, at)
        printf("%s\"%s\": %d", hex > 0 ? ", " : "", site_of(at, hex)->id, rhythm->central[hex]);
    printf("}}\n");
}

int main(int argc, char **argv)
{
    int games, side = ALLIES, unfinished = 0;
    Rhythm rhythm = {0};
    Mind minds[SIDES];

    while (argc == 4 && side < SIDES && strcmp(argv[2], DESPAIR_SYSTEM.sides[side]) != 0)
        side++;
    if (argc != 4 || side == SIDES || !number_read(argv[3], &games)) {
        fprintf(stderr, "Usage: rhythm SCENARIO allies|central GAMES\n");
        return 2;
    }

    Trial *trial = TRIAL(&DESPAIR_SYSTEM, argv[1], .side = side, .level = LEVEL_NORMAL);

    for (int seat = 0; seat < SIDES; seat++) {
        const Player *player = player_load(trial->world, "table", seat, NULL);

        assert_non_null(player);
        mind_init(&minds[seat], player);
    }
    for (int game = 0; game < games; game++)
        unfinished += !play(trial->world, minds, dice_derive_seed(1, (uint64_t)game), &rhythm);
    if (unfinished > 0)
        fprintf(stderr, "%d games did not finish.\n", unfinished);
    else
        print(&trial->at, &rhythm);
    mind_clear(&minds[0]);
    mind_clear(&minds[1]);
    trial_free(trial);
    return unfinished > 0;
}
