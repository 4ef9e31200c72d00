/* What a briefing says of the war. */
#include "core/engine/staff.h"
#include "core/engine/clerk.h"
#include "core/grammar/rewording.h"
#include "kit/lists.h"
#include "kit/mentions.h"
#include "systems/despair/referee/referee.h"
#include "systems/despair/rules/facts.h"

static const Deed DEEDS[] = {
    {"flight", DEED_NOTABLE, "scouted", "hex", "hex", "hexes", "side"},
    {"shelling", DEED_NOTABLE, "shelled", "hex", "hex", "hexes", "side"},
    {"attack", DEED_NOTABLE, "attacked", "hex", "hex", "hexes", "side"},
    {"breakout", DEED_NOTABLE, "broke out of", "hex", "hex", "hexes", "side"},
    {"recon", DEED_DETAIL},
    {"artillery", DEED_DETAIL},
    {"infantry", DEED_DETAIL},
    {"reinforce", DEED_DETAIL},
    {"surrender", DEED_DETAIL},
    {0},
};

static int losses(const Position *at, int side)
{
    return army_of(at, side)->casualties;
}

/* Production belongs with the first round. */
static int spell(const Position *at, int side)
{
    const Despair *game = game_of(at);
    int step = current_step(at)->type;

    if (side != blocks_side(at) || (game->round > 0 && game->core.phasing != side) ||
        step == STEP_REORGANIZE)
        return NONE;
    return game->core.turn * (STOCK_LIMIT + 1) + max_int(game->round, 1);
}

static void tell_aim(const Position *at, int side, Line *out)
{
    const Despair *game = game_of(at);
    int needed = despair_worth_needed(at, side);

    line_add(out,
             "Your score is %d, and must be %d after turn %d. The ground as it lies scores %+d a "
             "turn",
             game->score, rules_of(at)->target, game->last_turn, despair_net_worth(at));
    if (needed > 0)
        line_add(out, ", so you need hexes worth %d more, taken this turn and kept.", needed);
    else
        line_add(out, ", which is enough if you keep it.");
}

static bool is_prize_in_reach(const Position *at, int hex)
{
    return town_of(at, hex)->prize == pool_side(at) && despair_on_line(at, hex);
}

static void tell_hexes(const Position *at, HexTest *test, const char *before, const char *one,
                       const char *several, Line *out)
{
    Mentions hexes = {0};

    EACH_HEX (hex, at)
        mention_if(&hexes, test(at, hex), domain_title(at, &DESPAIR_HEX, hex));
    mentions_tell(&hexes, before, one, several, out);
}

/* A victory hex comes before any other, and then the smaller garrison. */
static bool is_more_pressing(const Position *at, int hex, int other)
{
    if (is_objective(at, hex) != is_objective(at, other))
        return is_objective(at, hex);
    return cv_in(hex_of(at, hex)) < cv_in(hex_of(at, other));
}

static void tell_weakest_objective(const Position *at, Line *out)
{
    int weakest = NONE;

    EACH_HEX (hex, at) {
        const Hex *ground = hex_of(at, hex);

        if (ground->holder == blocks_side(at) && ground->worth > 0 && cv_in(ground) > 0 &&
            despair_on_line(at, hex) && (weakest == NONE || is_more_pressing(at, hex, weakest)))
            weakest = hex;
    }
    if (weakest != NONE)
        line_join(out, " ",
                  "Your weakest objective in the line is %s, worth %d and held by %d CV; the pool "
                  "has %d CV hidden.",
                  domain_title(at, &DESPAIR_HEX, weakest), hex_of(at, weakest)->worth,
                  cv_in(hex_of(at, weakest)), hidden_cv(at));
}

static void appraise(const Position *at, int side, Appraisal *appraisal)
{
    const Army *army = blocks_of(at);
    Line *danger = &appraisal->danger, *waiting = &appraisal->waiting;
    int rounds = despair_rounds_left(at) + (game_of(at)->round > 0);

    if (side != blocks_side(at))
        return;
    tell_aim(at, side, &appraisal->aim);
    tell_hexes(at, is_prize_in_reach, "The pool can reach ", ", and wins at once by taking it",
               ", and wins at once by taking one", danger);
    tell_hexes(at, despair_stranded, "", " is out of supply, and will lose half its CV",
               " are out of supply, and will lose half their CV", danger);
    tell_hexes(at, despair_gap, "", " is empty, and the pool will walk in",
               " are empty, and the pool will walk in", danger);
    tell_hexes(at, despair_thin, "The pool can see how thinly ", " is held", " are held", danger);
    tell_weakest_objective(at, danger);
    if (army->manpower > 0 && game_of(at)->round == 0)
        line_add(waiting, "You have %d CV to deploy, which includes any from events and by rail.",
                 army->manpower);
    if (army->attack_limit < STOCK_LIMIT)
        line_join(waiting, " ", "The army will attack in only %d hex%s a round.",
                  army->attack_limit, army->attack_limit == 1 ? "" : "es");
    if (rounds == 1)
        line_join(waiting, " ", "This is your last round.");
    else if (rounds > 1)
        line_join(waiting, " ", "You have %d rounds left to play.", rounds);
}

/* Only the player knows his air and his blocks, so the most that he may type is no guide. */
static bool drop_limit(const Position *at, const char *question, Line *out)
{
    (void)at;
    if (!text_has("^How many of your air points|How much CV is that\\?$", question))
        return false;
    line_add(out, "%s (0 for none)", question);
    return true;
}

static const Clerk CLERK = {.reword = drop_limit, .spent_by = despair_breakout_spent_by};

const Staff DESPAIR_STAFF = {DEEDS, NULL, losses, "CV", "CV", appraise, spell, .clerk = &CLERK};
