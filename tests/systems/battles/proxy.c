/* The person at a real table, for the doctrine `paper`. */
#include "shared/proxy.h"

#include "kit/lists.h"
#include "systems/battles/orders/orders.h"
#include "systems/systems.h"

#include <string.h>

enum { ALLIES, AXIS };
enum { FAR = 99 * INCH, MARKER_RANGE = 3 * INCH, WATCH_RANGE = 6 * INCH, FOLLOWING = 3 * INCH };

typedef struct RealTable {
    int heading; /* the place that the last order in words named, or NONE */
    bool marked[UNITS_LIMIT];
    Line reply;
} RealTable;

static RealTable *table_of(const Proxy *proxy)
{
    return proxy->own;
}

static int unit_in(const Proxy *proxy, const Saying *saying, int blank)
{
    return proxy_member(proxy, saying, blank, &BATTLES_UNIT);
}

static int landmark_in(const Proxy *proxy, const Saying *saying, int blank)
{
    return proxy_member(proxy, saying, blank, &BATTLES_LANDMARK);
}

static const char *id_of(const Position *at, int unit)
{
    return rules_of(at)->entries[unit].id;
}

static Point point_of(const Proxy *proxy, int landmark)
{
    return rules_of(&proxy->board)->terrain.places[landmark].at;
}

static const char *measured(Proxy *proxy, int distance)
{
    table_of(proxy)->reply = line_of("%g", inches(min_int(distance, FAR)));
    return table_of(proxy)->reply.text;
}

/* ---- Answers. */

static int nearest_enemy(const Proxy *proxy, int unit, bool moved, int *gap)
{
    const Position *at = &proxy->board;
    int nearest = NONE;

    *gap = FAR;
    EACH_KNOWN_BODY (enemy, at, enemy_of(proxy->side)) {
        int distance =
            max_int(bases_gap(outline_of(at, unit), outline_of(at, enemy)) - ROUNDING_SLACK, 0);

        if (battles_fights(at, enemy) && (!moved || body_at(at, enemy)->moved) && distance < *gap) {
            *gap = distance;
            nearest = enemy;
        }
    }
    return nearest;
}

static bool is_watching(const Proxy *proxy)
{
    return current_step(&proxy->board)->type == STEP_OPPORTUNITY;
}

static const char *gap_to_enemy(Proxy *proxy, const Saying *saying)
{
    int gap;

    nearest_enemy(proxy, unit_in(proxy, saying, 0), is_watching(proxy), &gap);
    return measured(proxy, gap);
}

static const char *which_enemy(Proxy *proxy, const Saying *saying)
{
    int gap;

    return id_of(&proxy->board,
                 nearest_enemy(proxy, unit_in(proxy, saying, 0), is_watching(proxy), &gap));
}

static const char *way_to_goal(Proxy *proxy, const Saying *saying)
{
    return measured(proxy, base_distance(outline_of(&proxy->board, unit_in(proxy, saying, 0)),
                                         point_of(proxy, landmark_in(proxy, saying, 1))));
}

static const char *cover_of(Proxy *proxy, const Saying *saying)
{
    return BATTLES_COVER.words[body_at(&proxy->board, unit_in(proxy, saying, 0))->cover];
}

static const char *stands_seeing(Proxy *proxy, const Saying *saying)
{
    Order order = battles_order(ACT_FIRE, unit_in(proxy, saying, 0), unit_in(proxy, saying, 1));
    Volley volley;

    return proxy_number(proxy,
                        battles_aim(&proxy->board, &order, &volley, NULL) ? volley.count : 0);
}

static const char *in_same_cover(Proxy *proxy, const Saying *saying)
{
    return yes_or_no(body_at(&proxy->board, unit_in(proxy, saying, 0))->cover ==
                     body_at(&proxy->board, unit_in(proxy, saying, 1))->cover);
}

static const char *in_reach(Proxy *proxy, const Saying *saying)
{
    Order order = battles_order(ACT_ATTACK, unit_in(proxy, saying, 0), unit_in(proxy, saying, 1));

    return yes_or_no(battles_check_charge(&proxy->board, &order, NULL));
}

static const char *is_observed(Proxy *proxy, const Saying *saying)
{
    const Position *at = &proxy->board;
    int enemy = unit_in(proxy, saying, 1);

    return yes_or_no(battles_observed(at, proxy->side,
                                      battles_locate(at, place_of_unit(at, enemy), (Point){0, 0})));
}

static bool enemy_within(const Proxy *proxy, Point point, int range)
{
    EACH_BODY (enemy, &proxy->board, enemy_of(proxy->side))
        if (base_distance(outline_of(&proxy->board, enemy), point) <= range)
            return true;
    return false;
}

static bool marker_is_seen(const Proxy *proxy, int landmark)
{
    Point point = point_of(proxy, landmark);

    return enemy_within(proxy, point, MARKER_RANGE) ||
           (battles_cover_at(&proxy->board, point) == OPEN &&
            battles_observed(&proxy->board, enemy_of(proxy->side), point));
}

static const char *any_marker_seen(Proxy *proxy, const Saying *saying)
{
    (void)saying;
    for (int i = 0; i < rules_of(&proxy->board)->mapped_places; i++)
        if (table_of(proxy)->marked[i] && marker_is_seen(proxy, i))
            return "yes";
    return "no";
}

static const char *this_marker_seen(Proxy *proxy, const Saying *saying)
{
    return yes_or_no(marker_is_seen(proxy, landmark_in(proxy, saying, 0)));
}

static const char *any_mover_near(Proxy *proxy, const Saying *saying)
{
    int gap;

    (void)saying;
    EACH_BODY (unit, &proxy->board, proxy->side)
        if (nearest_enemy(proxy, unit, true, &gap) != NONE && gap <= WATCH_RANGE)
            return "yes";
    return "no";
}

/* The board rolls for a dangerous entry, and traces its own supply. */
static const char *deny(Proxy *proxy, const Saying *saying)
{
    (void)proxy, (void)saying;
    return "no";
}

static const char *affirm(Proxy *proxy, const Saying *saying)
{
    (void)proxy, (void)saying;
    return "yes";
}

/* ---- Orders. */

static const char *put_marker(Proxy *proxy, const Saying *saying)
{
    table_of(proxy)->marked[landmark_in(proxy, saying, 1)] = true;
    return "";
}

static const char *take_marker(Proxy *proxy, const Saying *saying)
{
    table_of(proxy)->marked[landmark_in(proxy, saying, 0)] = false;
    return "";
}

static const char *make_for(Proxy *proxy, const Saying *saying)
{
    table_of(proxy)->heading = place_of_landmark(landmark_in(proxy, saying, 1));
    return "";
}

static int argument(const Command *command, const char *name)
{
    for (int i = 0; i < verb_arg_count(command->verb); i++)
        if (strcmp(command->verb->args[i].name, name) == 0)
            return command->arg[i];
    return NONE;
}

static bool is_verb(const Command *command, const char *name)
{
    return strcmp(command->verb->name, name) == 0;
}

/* A battalion with no place to make for follows the nearest of its own. */
static bool try_move(Proxy *proxy, int unit, Command *command)
{
    const Position *at = &proxy->board;
    int heading = table_of(proxy)->heading, least = FAR;

    if (heading != NONE)
        return proxy_try(proxy, command, "move %s %s", id_of(at, unit),
                         domain_id(at->world, &BATTLES_PLACE, heading));
    EACH_BODY (other, at, proxy->side) {
        int distance = base_distance(outline_of(at, unit), anchor_of(at, other));

        if (battles_fights(at, other) && distance < least &&
            (battles_is_post(at, unit) ||
             parent_at(at, other)->group == parent_at(at, unit)->group)) {
            least = distance;
            heading = other;
        }
    }
    return heading != NONE && least > FOLLOWING + INCH &&
           proxy_try(proxy, command, "move %s %s by %d", id_of(at, unit), id_of(at, heading),
                     (least - FOLLOWING) / INCH);
}

static bool try_form(Proxy *proxy, int unit, int formation, Command *command)
{
    const Position *at = &proxy->board;
    const char *word = BATTLES_FORMATION.words[formation];
    int gap, enemy = nearest_enemy(proxy, unit, false, &gap);

    return (enemy != NONE && formation != MARCH &&
            proxy_try(proxy, command, "form %s %s facing %s", id_of(at, unit), word,
                      id_of(at, enemy))) ||
           proxy_try(proxy, command, "form %s %s", id_of(at, unit), word);
}

/* A move or a change of formation that has no room on the board is lost. */
static Command carry_out(Proxy *proxy, const Command *report)
{
    const char *id = id_of(&proxy->desk, argument(report, "unit"));
    const char *act = report->verb->args[verb_arg_count(report->verb) - 2]
                          .type.domain->words[argument(report, "act")];
    int unit = domain_find(proxy->board.world, &BATTLES_UNIT, id);
    Command command;

    if (strcmp(act, "move") == 0   ? try_move(proxy, unit, &command)
        : strcmp(act, "form") == 0 ? try_form(proxy, unit, argument(report, "formation"), &command)
                                   : proxy_try(proxy, &command, "%s %s", act, id))
        return command;
    if (!proxy_try(proxy, &command, "hold %s", id))
        proxy_fail(proxy, "%s cannot even hold.", id);
    return command;
}

/* The desk's name for the ground under a battalion. */
static const char *unit_aimed_at(const Proxy *proxy, int aim)
{
    EACH_BATTALION (unit, &proxy->desk) {
        const Entry *entry = &rules_of(&proxy->desk)->entries[unit];

        if (entry->ground == aim || entry->dawn_ground == aim)
            return entry->id;
    }
    return "";
}

/* False if the order is one for the desk alone. Fire and charges must be possible as ordered. */
static bool translate(Proxy *proxy, const Command *order, Command *command)
{
    const Position *desk = &proxy->desk;
    const char *verb = order->verb->name;
    Line line = {0};

    if (is_verb(order, "spot") || is_verb(order, "deploy"))
        proxy_enter(proxy, order);
    if (is_verb(order, "spot"))
        return false;
    if (is_verb(order, "deploy"))
        return proxy_try(proxy, command, "deploy %s", id_of(desk, argument(order, "unit")));
    if (is_verb(order, "form"))
        return try_form(
            proxy,
            domain_find(proxy->board.world, &BATTLES_UNIT, id_of(desk, argument(order, "unit"))),
            argument(order, "formation"), command);
    if (is_verb(order, "report")) {
        *command = carry_out(proxy, order);
        return true;
    }
    if (is_verb(order, "fire") || is_verb(order, "attack"))
        line_add(&line, "%s %s %s", verb, id_of(desk, argument(order, "unit")),
                 id_of(desk, argument(order, "to")));
    else if (is_verb(order, "plan") || is_verb(order, "shell"))
        line_add(&line, "%s %s%s", verb, unit_aimed_at(proxy, argument(order, "to")),
                 is_verb(order, "plan") ? " turn 1" : "");
    else
        command_write(desk->world, order, &line);
    if (!proxy_try(proxy, command, "%s", line.text))
        proxy_fail(proxy, "The board refuses \"%s\".", line.text);
    return true;
}

static Command decide(Proxy *proxy)
{
    Step step = *current_step(&proxy->board);
    Command order, command;

    if (step.type == STEP_ADVANCE)
        step.arg[0] =
            domain_find(proxy->desk.world, &BATTLES_UNIT, id_of(&proxy->board, step.arg[0]));
    do {
        table_of(proxy)->heading = NONE;
        order = proxy_consult(proxy, step);
    } while (!translate(proxy, &order, &command));
    return command;
}

/* Battalions that fight, and are on the table. */
static int count_battalions(const Proxy *proxy)
{
    int count = 0;

    EACH_BODY (body, &proxy->board, proxy->side)
        count += battles_fights(&proxy->board, body);
    return count;
}

static const Translator BATTLES_PROXY = {
    .system = &BATTLES_SYSTEM,
    .own_size = sizeof(RealTable),
    .kept_apart = "unit.x unit.y unit.facing unit.cover unit.goal battalion.station "
                  "battalion.traced battalion.isolated objective.holder",
    .questions = (const Response[]){{"gap", gap_to_enemy},
                                    {"mover-gap", gap_to_enemy},
                                    {"nearest", which_enemy},
                                    {"mover", which_enemy},
                                    {"way", way_to_goal},
                                    {"ground", cover_of},
                                    {"seeing", stands_seeing},
                                    {"within", in_same_cover},
                                    {"reach", in_reach},
                                    {"observer", is_observed},
                                    {"any-marker", any_marker_seen},
                                    {"this-marker", this_marker_seen},
                                    {"any-seen", any_mover_near},
                                    {"Is an enemy of", deny},
                                    {"enter within", deny},
                                    {"a path to", affirm},
                                    {0}},
    .orders = (const Response[]){{"Put a marker", put_marker},
                                 {"Take the marker", take_marker},
                                 {"makes for", make_for},
                                 {0}},
    .decide = decide,
    .formations = count_battalions,
};
ENROL_TRANSLATOR(BATTLES_PROXY)

TEST(paper_holds_the_ridge_and_takes_it_from_random)
{
    for (int side = ALLIES; side <= AXIS; side++) {
        Score score = proxy_play(&BATTLES_PROXY, "ridge", side, 3);

        assert_in_range(score.won, 2, 3);
        assert_in_range(score.questions, 1, 4 * score.formations);
    }
}

TEST(paper_wins_at_arnhem_against_random)
{
    for (int side = ALLIES; side <= AXIS; side++) {
        Score score = proxy_play(&BATTLES_PROXY, "arnhem", side, 1);

        assert_int_equal(score.lost, 0);
        assert_in_range(score.questions, 1, 4 * score.formations);
    }
}
