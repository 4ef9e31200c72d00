/* The person at a real table, for the doctrine `paper`. He measures what he is asked, and hands
 * each order in as it was written: the test fails if the board refuses one. */
#include "shared/proxy.h"

#include "systems/flanders/referee/referee.h"
#include "systems/systems.h"

#include <limits.h>
#include <stdlib.h>

static int unit_named(const Proxy *proxy, const Saying *saying, int blank)
{
    return proxy_member(proxy, saying, blank, &FLANDERS_UNIT);
}

static const Objective *objective_named(const Proxy *proxy, const Saying *saying, int blank)
{
    return &rules_of(&proxy->board)
                ->objective[proxy_member(proxy, saying, blank, &FLANDERS_OBJECTIVE)];
}

static int inches_named(const Saying *saying, int blank)
{
    return (int)strtol(saying->blank[blank], NULL, 10) * INCH;
}

static int gap_between(const Unit *unit, const Unit *other)
{
    return min_int(base_distance(outline_of(unit), head_of(other)),
                   base_distance(outline_of(other), head_of(unit)));
}

static int nearest_enemy(const Proxy *proxy, int index, int *gap)
{
    const Position *at = &proxy->board;
    int nearest = NONE;

    *gap = INT_MAX;
    EACH_UNIT (i, at) {
        const Unit *enemy = unit_of(at, i);

        if (on_table(enemy) && enemy->side != proxy->side && enemy->state != DEMORALIZED &&
            gap_between(unit_of(at, index), enemy) < *gap) {
            *gap = gap_between(unit_of(at, index), enemy);
            nearest = i;
        }
    }
    return nearest;
}

static const char *enemy_near(Proxy *proxy, const Saying *saying)
{
    int gap;

    nearest_enemy(proxy, unit_named(proxy, saying, 1), &gap);
    return yes_or_no(gap <= inches_named(saying, 0));
}

static const char *which_enemy(Proxy *proxy, const Saying *saying)
{
    return id_of(&proxy->board, nearest_enemy(proxy, unit_named(proxy, saying, 0), &(int){0}));
}

static const char *nearest_objective(Proxy *proxy, const Saying *saying)
{
    const Position *at = &proxy->board;
    const Objective *barred = saying->blank_count > 1 ? objective_named(proxy, saying, 1) : NULL;
    const Objective *nearest = NULL;
    Point head = head_of(unit_of(at, unit_named(proxy, saying, 0)));

    EACH_OBJECTIVE (objective, at)
        if (objective != barred &&
            (!nearest || point_distance(head, objective->at) < point_distance(head, nearest->at)))
            nearest = objective;
    return rules_of(at)->prize[nearest - rules_of(at)->objective].id;
}

static bool is_ahead(const Position *at, const Unit *unit, Point point)
{
    int ahead = distance_ahead(forward_of(at, unit->side), head_of(unit), point);

    return ahead > 0 && abs(point.x - head_of(unit).x) <= ahead + outline_of(unit).width / 2;
}

static const char *bearing(Proxy *proxy, const Saying *saying)
{
    const Unit *unit = unit_of(&proxy->board, unit_named(proxy, saying, 1));
    Point goal = objective_named(proxy, saying, 0)->at;

    return base_distance(outline_of(unit), goal) <= 2 * INCH ? "reached"
           : is_ahead(&proxy->board, unit, goal)             ? "ahead"
                                                             : "elsewhere";
}

static const char *foe_in_front(Proxy *proxy, const Saying *saying)
{
    const Position *at = &proxy->board;

    return yes_or_no(is_ahead(at, unit_of(at, unit_named(proxy, saying, 1)),
                              head_of(unit_of(at, unit_named(proxy, saying, 0)))));
}

static const char *foe_contests(Proxy *proxy, const Saying *saying)
{
    const Unit *foe = unit_of(&proxy->board, unit_named(proxy, saying, 0));

    return yes_or_no(base_distance(outline_of(foe), objective_named(proxy, saying, 1)->at) <=
                     3 * INCH);
}

static const char *wire_between(Proxy *proxy, const Saying *saying)
{
    const Unit *unit = unit_of(&proxy->board, unit_named(proxy, saying, 0));
    Formation file = {head_of(unit), unit->facing, BASE_SIZE, BASE_SIZE, 1, 1};
    Point goal = objective_named(proxy, saying, 1)->at;

    return yes_or_no(flanders_wire_ahead(&proxy->board, unit->side, &file, goal, NONE).belt !=
                     NONE);
}

static const char *blocked(Proxy *proxy, const Saying *saying)
{
    const Position *at = &proxy->board;
    const Unit *unit = unit_of(at, unit_named(proxy, saying, 0));

    EACH_UNIT (i, at) {
        const Unit *other = unit_of(at, i);

        if (on_table(other) && other->side == unit->side && !is_foot(other->type) &&
            (other->action == ORDER_HOLD || flanders_in_contact(at, i)) &&
            gap_between(unit, other) <= 3 * INCH && is_ahead(at, unit, head_of(other)))
            return "yes";
    }
    return "no";
}

static const char *dug_in(Proxy *proxy, const Saying *saying)
{
    return yes_or_no(flanders_protection(&proxy->board, unit_named(proxy, saying, 0), ~0U) >=
                     TRENCH);
}

static const char *objective_lost(Proxy *proxy, const Saying *saying)
{
    int holder = flanders_holder(&proxy->board, objective_named(proxy, saying, 0)->place);

    return yes_or_no(holder == enemy_of(proxy->side));
}

static const char *sheaf_hitting(Proxy *proxy, const Saying *saying)
{
    const Position *at = &proxy->board;
    const Unit *gun = unit_of(at, unit_named(proxy, saying, 0));
    unsigned struck = 0;
    bool hits = false;

    EACH_ON_TABLE (unit, at) {
        if (unit->side != gun->side)
            hits |= flanders_sheaf_on(gun, unit, &struck) > 0;
        else if (base_distance(outline_of(unit), gun->sheaf.centre) <= inches_named(saying, 1))
            return "no";
    }
    return yes_or_no(hits);
}

static const char *target_clear(Proxy *proxy, const Saying *saying)
{
    const Position *at = &proxy->board;
    Point aim = head_of(unit_of(at, unit_named(proxy, saying, 0)));
    const Unit *gun = unit_of(at, unit_named(proxy, saying, 2));

    EACH_ON_TABLE (unit, at)
        if (unit->side == gun->side &&
            base_distance(outline_of(unit), aim) <= inches_named(saying, 3))
            return "no";
    return yes_or_no(points_within(gun->at, aim, inches_named(saying, 1)));
}

ARGUMENTS(Direct, unit, kind, goal, escort, wide, press, gas);

static void spell_for_board(const Proxy *proxy, const Command *command, Line *line)
{
    static const char *const TOWARD[] = {"facing", "on", "to", "to", "on"};
    const Position *desk = &proxy->desk;
    const Direct *direct = ARGS(Direct, command);

    line_add(line, "%s %s %s %s", FLANDERS_ORDER.words[direct->kind],
             id_of(desk, flanders_addressee(desk, command)), TOWARD[direct->kind],
             domain_id(desk->world, &FLANDERS_TARGET, direct->goal));
    if (is_given(direct->escort))
        line_add(line, " with %s", id_of(desk, direct->escort));
    if (is_given(direct->wide))
        line_add(line, " wide %d", direct->wide);
    line_add(line, "%s%s", is_given(direct->press) ? " press" : "",
             is_given(direct->gas) ? " gas" : "");
}

static Command decide(Proxy *proxy)
{
    Command order = proxy_consult(proxy, *current_step(&proxy->board)), command;
    Line line = {0};

    if (order.verb == &FLANDERS_DESK_DIRECT)
        spell_for_board(proxy, &order, &line);
    else if (order.verb == &FLANDERS_DESK_RETIRE) /* to the nearest trench, as on the board */
        line_add(&line, "retire %s", id_of(&proxy->desk, flanders_addressee(&proxy->desk, &order)));
    else
        command_write(proxy->desk.world, &order, &line);
    if (!proxy_try(proxy, &command, "%s", line.text))
        proxy_fail(proxy, "The rules forbid \"%s\".", line.text);
    return command;
}

static int count_units(const Proxy *proxy)
{
    int count = 0;

    EACH_ON_TABLE (unit, &proxy->board)
        count += unit->side == proxy->side;
    return count;
}

static const Translator FLANDERS_PROXY = {
    .system = &FLANDERS_SYSTEM,
    .kept_apart = "unit.x unit.y unit.facing unit.frontage unit.leg sheaf.x sheaf.y sheaf.end-x "
                  "sheaf.end-y sheaf.facing wire-cut crater.x crater.y crater.pieces",
    .questions = (const Response[]){{"near", enemy_near},
                                    {"foe", which_enemy},
                                    {"nearest", nearest_objective},
                                    {"bearing", bearing},
                                    {"in-front", foe_in_front},
                                    {"contests", foe_contests},
                                    {"wired", wire_between},
                                    {"blocked", blocked},
                                    {"dug-in", dug_in},
                                    {"lost", objective_lost},
                                    {"hitting", sheaf_hitting},
                                    {"clear", target_clear},
                                    {0}},
    .decide = decide,
    .formations = count_units,
};
ENROL_TRANSLATOR(FLANDERS_PROXY)

TEST(the_flanders_commander_beats_random_from_either_side_with_few_questions)
{
    for (int side = 0; side < SIDES; side++) {
        Score score = proxy_play(&FLANDERS_PROXY, "cambrai", side, 5);

        assert_in_range(score.won, 4, 5);
        assert_in_range(score.questions, 1, 3 * score.formations);
    }
}
