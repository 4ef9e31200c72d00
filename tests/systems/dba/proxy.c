/* The person at a real table, for the doctrine `tabletop`. */
#include "shared/proxy.h"

#include "systems/dba/referee/referee.h"
#include "systems/systems.h"

/* What he has been told to do. */
typedef struct Notes {
    bool moves;
    Command move;
    int told_in[BATTALIONS_LIMIT], target[BATTALIONS_LIMIT]; /* the phase, and a stand */
    int fire_step, next_shooter;
} Notes;

static int unit_in(const Proxy *proxy, const Saying *saying, int blank)
{
    return proxy_member(proxy, saying, blank, &DBA_UNIT);
}

static const char *id_of(const Proxy *proxy, int unit)
{
    return domain_id(proxy->board.world, &DBA_UNIT, unit);
}

/* ---- Looking. */

typedef bool PairTest(const Position *at, int own, int enemy);

static bool are_troops(const Position *at, int own, int enemy)
{
    (void)own;
    return dba_on_ground(at, enemy) && dba_troop(at, enemy) != WIRE;
}

static bool has_shot(const Position *at, int own, int enemy)
{
    return dba_troop(at, enemy) != WIRE && dba_check_shot(at, own, enemy, NULL);
}

static bool can_hurt(const Position *at, int own, int enemy)
{
    if (!has_shot(at, own, enemy))
        return false;

    Combat combat = dba_no_fire_on(at, enemy);

    dba_add_shooter(at, &combat, own);

    Chances chances = dba_chances(at->world, &combat);

    return chances.destroyed[1] + chances.shaken[1] > 0;
}

static bool is_prey(const Position *at, int own, int enemy)
{
    return are_troops(at, own, enemy) && dba_stand(at, enemy)->ground < FIELDWORKS &&
           dba_is(at, enemy, BATTERIES | 1 << HEADQUARTERS | 1 << HMG | 1 << LMG) &&
           dba_within(at, own, enemy, dba_profile(at, own)->move);
}

typedef struct Nearby {
    int enemy, gap;
} Nearby;

static Nearby nearest(const Position *at, int unit, PairTest *test)
{
    Nearby best = {NONE, SPOT_LIMIT};

    EACH_STAND (own, dba_span(at, unit))
        EACH_STAND (enemy, dba_enemies(at, own))
            if (dba_deployed(at, own) && dba_deployed(at, enemy) &&
                dba_gap(at, own, enemy) < best.gap && test(at, own, enemy))
                best = (Nearby){enemy, dba_gap(at, own, enemy)};
    return best;
}

/* The enemy with the lowest Close and cover, and the nearest of those; or NONE. */
static int weakest(const Position *at, int unit, PairTest *test)
{
    int best = NONE, least = 0;

    EACH_STAND (own, dba_span(at, unit))
        EACH_STAND (enemy, dba_enemies(at, own)) {
            if (!dba_deployed(at, own) || !dba_deployed(at, enemy) || !test(at, own, enemy))
                continue;

            Combat combat = dba_no_fire_on(at, enemy);
            int key = SPOT_LIMIT * dba_strength(&dba_rules(at)->charts, &combat, 1) +
                      dba_gap(at, own, enemy);

            if (best == NONE || key < least) {
                best = enemy;
                least = key;
            }
        }
    return best;
}

static bool is_spotted(const Position *at, int own, int enemy)
{
    return are_troops(at, own, enemy) && dba_within(at, own, enemy, 6 * INCH);
}

static int observer_of(const Proxy *proxy, const Saying *saying)
{
    int unit = unit_in(proxy, saying, 0);

    return given_or(dba_first_of(&proxy->board, unit, 1 << OBSERVER), unit);
}

static const char *how_near(Proxy *proxy, const Saying *saying)
{
    const Position *at = &proxy->board;
    int unit = unit_in(proxy, saying, 0);
    int gap = nearest(at, unit, are_troops).gap;
    int move = dba_profile(at, dba_first_of(at, unit, ANY_TROOPS))->move, range = 0;

    EACH_STAND (stand, dba_span(at, unit)) {
        if (!dba_deployed(at, stand))
            continue;
        if (dba_in_melee(at, stand))
            return "contact";
        range = max_int(range, dba_profile(at, stand)->range);
    }
    return gap <= move ? "move" : gap <= move + range ? "range" : "far";
}

static const char *which_nearest(Proxy *proxy, const Saying *saying)
{
    return id_of(proxy, nearest(&proxy->board, unit_in(proxy, saying, 0), are_troops).enemy);
}

static bool is_in_range_after_move(const Position *at, int own, int enemy)
{
    const Profile *profile = dba_profile(at, own);

    return are_troops(at, own, enemy) && dba_within(at, own, enemy, profile->move + profile->range);
}

static const char *which_weakest(Proxy *proxy, const Saying *saying)
{
    int enemy = weakest(&proxy->board, unit_in(proxy, saying, 0), is_in_range_after_move);

    return enemy == NONE ? which_nearest(proxy, saying) : id_of(proxy, enemy);
}

static const char *is_sighted(Proxy *proxy, const Saying *saying)
{
    return yes_or_no(nearest(&proxy->board, unit_in(proxy, saying, 0), has_shot).enemy != NONE);
}

static const char *which_sighted(Proxy *proxy, const Saying *saying)
{
    return id_of(proxy, weakest(&proxy->board, unit_in(proxy, saying, 0), has_shot));
}

static const char *is_watched(Proxy *proxy, const Saying *saying)
{
    return yes_or_no(weakest(&proxy->board, observer_of(proxy, saying), is_spotted) != NONE);
}

static const char *which_watched(Proxy *proxy, const Saying *saying)
{
    return id_of(proxy, weakest(&proxy->board, observer_of(proxy, saying), is_spotted));
}

static const char *has_prey(Proxy *proxy, const Saying *saying)
{
    return yes_or_no(nearest(&proxy->board, unit_in(proxy, saying, 0), is_prey).enemy != NONE);
}

static const char *which_prey(Proxy *proxy, const Saying *saying)
{
    return id_of(proxy, nearest(&proxy->board, unit_in(proxy, saying, 0), is_prey).enemy);
}

static Point objective_in(const Proxy *proxy, const Saying *saying, int blank)
{
    return dba_objective_point(&proxy->board, proxy_member(proxy, saying, blank, &DBA_OBJECTIVE));
}

static const char *who_holds(Proxy *proxy, const Saying *saying)
{
    const Position *at = &proxy->board;
    int holder = dba_state(at)->holder[proxy_member(proxy, saying, 0, &DBA_OBJECTIVE)];
    Circle circle = {objective_in(proxy, saying, 0), dba_figures(at)->objective_reach};

    if (holder != proxy->side)
        return holder == NONE ? "nobody" : "enemy";
    EACH_STAND (stand, dba_span(at, unit_in(proxy, saying, 1)))
        if (dba_can_hold(at, stand) && base_meets_circle(dba_base(at, stand), circle))
            return "itself";
    return "friends";
}

static const char *is_outrun(Proxy *proxy, const Saying *saying)
{
    const Position *at = &proxy->board;
    int head = dba_first_of(at, unit_in(proxy, saying, 0), ANY_TROOPS);
    bool outrun = nearest(at, head, are_troops).gap <= 4 * INCH;

    EACH_STAND (stand, dba_army(at, proxy->side))
        outrun |= dba_leader(at, stand) == stand && !dba_within(at, head, stand, 9 * INCH);
    return yes_or_no(outrun);
}

/* ---- Moving. Each notes the first command that the board accepts. */

static bool plan_move_to(Proxy *proxy, int unit, Point goal)
{
    Notes *notes = proxy->own;

    goal = bounds_clamp(dba_table(&proxy->board), goal);
    return notes->moves = proxy_try(proxy, &notes->move, "move %s to %s,%s", id_of(proxy, unit),
                                    dba_inches(goal.x).text, dba_inches(goal.y).text);
}

static bool plan_closing(Proxy *proxy, const char *verb, int unit, int enemy)
{
    Notes *notes = proxy->own;

    return notes->moves = proxy_try(proxy, &notes->move, "%s %s %s", verb, id_of(proxy, unit),
                                    id_of(proxy, enemy));
}

static const char *has_arrived(Proxy *proxy, const Saying *saying)
{
    int unit = unit_in(proxy, saying, 0);
    bool arrived = nearest(&proxy->board, unit, are_troops).gap <= 6 * INCH ||
                   !plan_move_to(proxy, unit, objective_in(proxy, saying, 1));

    ((Notes *)proxy->own)->moves = false;
    return yes_or_no(arrived);
}

static bool ends_in_broken_ground(const Position *at, const Mover *mover, Point goal)
{
    const Terrain *terrain = &dba_rules(at)->terrain;

    return dba_ground_at(terrain, mover->end, mover->end_facing) == BROKEN &&
           dba_ground_at(terrain, goal, mover->end_facing) != BROKEN;
}

/* How much nearer to the goal the noted move takes the unit's stands, all told. */
static int progress(const Proxy *proxy, Point goal)
{
    const Position *at = &proxy->board;
    Order order = dba_order_of(&((const Notes *)proxy->own)->move);
    Plan plan;
    int total = 0;

    if (!dba_plan_fully(at, &order, &plan))
        return 0;
    for (int i = 0; i < plan.count; i++)
        if (plan.mover[i].moved && !ends_in_broken_ground(at, &plan.mover[i], goal))
            total += point_distance(dba_centre(at, plan.mover[i].stand), goal) -
                     point_distance(plan.mover[i].end, goal);
    return total;
}

/* Straight there, or half left or right if that gets it farther. */
static const char *advance(Proxy *proxy, const Saying *saying)
{
    int unit = unit_in(proxy, saying, 0);
    Point goal = objective_in(proxy, saying, 1), from = dba_unit_centre(&proxy->board, unit);
    Point best = goal;
    int most = plan_move_to(proxy, unit, goal) ? progress(proxy, goal) : 0;

    for (int hand = -1; hand <= 1; hand += 2) {
        Point aside = point_step(from, facing_turn(point_bearing(from, goal), hand * ARC_45),
                                 point_distance(from, goal));
        int gain = plan_move_to(proxy, unit, aside) ? progress(proxy, goal) : 0;

        if (gain > most) {
            most = gain;
            best = aside;
        }
    }
    plan_move_to(proxy, unit, best);
    return NULL;
}

/* next_shot follows the standing orders. */
static const char *take_note(Proxy *proxy, const Saying *saying)
{
    (void)proxy, (void)saying;
    return NULL;
}

static const char *fire_at(Proxy *proxy, const Saying *saying)
{
    Notes *notes = proxy->own;
    int battalion = dba_unit_battalion(&proxy->board, unit_in(proxy, saying, 0));

    notes->target[battalion] = unit_in(proxy, saying, 1);
    notes->told_in[battalion] = proxy->board.state->phase;
    return NULL;
}

static const char *attack(Proxy *proxy, const Saying *saying)
{
    const Position *at = &proxy->board;
    int unit = unit_in(proxy, saying, 0), enemy = unit_in(proxy, saying, 1);

    /* Its other stands take on the neighbours of the one that is named. */
    if (!plan_closing(proxy, "attack", unit, dba_battalion_unit(at, dba_battalion_of(at, enemy))))
        plan_move_to(proxy, unit, dba_centre(at, enemy));
    return fire_at(proxy, saying);
}

static const char *bear_on_enemy(Proxy *proxy, const Saying *saying)
{
    int unit = unit_in(proxy, saying, 0);

    plan_closing(proxy, "engage", unit, nearest(&proxy->board, unit, are_troops).enemy);
    return NULL;
}

static const char *approach_to_spot(Proxy *proxy, const Saying *saying)
{
    const Position *at = &proxy->board;
    int spotter = dba_first_of(at, observer_of(proxy, saying), SPOTTERS);
    Point enemy = dba_centre(at, nearest(at, spotter, are_troops).enemy);

    plan_move_to(proxy, spotter, point_toward(enemy, dba_centre(at, spotter), 5 * INCH));
    return NULL;
}

static const char *move_headquarters(Proxy *proxy, const Saying *saying)
{
    const Position *at = &proxy->board;
    int head = dba_first_of(at, unit_in(proxy, saying, 0), ANY_TROOPS);
    int leaders[STANDS_LIMIT], count = 0;

    EACH_STAND (stand, dba_army(at, proxy->side))
        if (dba_leader(at, stand) == stand)
            leaders[count++] = stand;

    Point goal = dba_middle(at, leaders, count);
    Point enemy = dba_centre(at, dba_nearest(at, dba_enemies(at, head), dba_is_manned, goal));

    if (points_within(goal, enemy, 6 * INCH))
        goal = point_step(enemy, point_bearing(enemy, dba_centre(at, head)), 6 * INCH);
    plan_move_to(proxy, head, goal);
    return NULL;
}

/* ---- Deciding. */

static Command done(Proxy *proxy)
{
    Command command;

    if (!proxy_try(proxy, &command, "done"))
        proxy_fail(proxy, "The step cannot be ended.");
    return command;
}

/* An order that the table does not allow is dropped, as a person would drop it. */
static Command next_move(Proxy *proxy)
{
    Notes *notes = proxy->own;

    for (;;) {
        notes->moves = false;

        Command command = proxy_consult(proxy, (Step){STEP_ORDERS, proxy->side});
        Line line = {0};

        if (notes->moves)
            return notes->move;
        command_write(proxy->desk.world, &command, &line);
        if (command.verb->check != DBA_DESK_MOVE.check &&
            proxy_try(proxy, &command, "%s", line.text))
            return command;
    }
}

/* Each stand is aimed by hand, so that the board's own proposals play no part. */
static Command next_shot(Proxy *proxy)
{
    const Position *at = &proxy->board;
    Notes *notes = proxy->own;
    Span army = dba_army(at, proxy->side);
    Command command;

    if (notes->fire_step != current_step(at)->serial)
        notes->next_shooter = army.first;
    notes->fire_step = current_step(at)->serial;
    while (notes->next_shooter < army.end) {
        int stand = notes->next_shooter++, battalion = dba_battalion_of(at, stand);
        int target = notes->target[battalion];
        bool told =
            notes->told_in[battalion] > 0 && at->state->phase - notes->told_in[battalion] <= 1;

        if (!told || !dba_check_shot(at, stand, target, NULL))
            target = weakest(at, stand, can_hurt);
        if (target == dba_stand(at, stand)->target)
            continue;
        if (target == NONE ? proxy_try(proxy, &command, "hold %s", id_of(proxy, stand))
                           : proxy_try(proxy, &command, "fire %s at %s", id_of(proxy, stand),
                                       id_of(proxy, target)))
            return command;
    }
    return done(proxy);
}

static Command decide(Proxy *proxy)
{
    switch (current_step(&proxy->board)->type) {
    case STEP_MOVE:
        return next_move(proxy);
    case STEP_FIRE:
        return next_shot(proxy);
    case STEP_MELEE:
        return done(proxy);
    default: {
        Step step = *current_step(&proxy->board);
        Command command;
        Line line = {0};

        /* The desk has spare stands, and so numbers them differently. */
        if (step.type == STEP_SHELTER)
            ARGS_IN(Beaten, &step)->stand = domain_find(proxy->desk.world, &DBA_STAND,
                                                        id_of(proxy, ARGS(Beaten, &step)->stand));
        command = proxy_consult(proxy, step);
        command_write(proxy->desk.world, &command, &line);
        return proxy_try(proxy, &command, "%s", line.text) ? command : done(proxy);
    }
    }
}

static int count_battalions(const Proxy *proxy)
{
    const Position *at = &proxy->board;
    int count = 0;

    for (int i = 0; i < dba_rules(at)->battalion_count; i++)
        count += dba_rules(at)->battalion[i].side == proxy->side &&
                 dba_has(at, dba_battalion_unit(at, i), ~(1 << WIRE));
    return count;
}

static const Translator DBA_PROXY = {
    .system = &DBA_SYSTEM,
    .own_size = sizeof(Notes),
    .kept_apart = "stand.x stand.y stand.facing stand.target stand.spent objective.holder",
    .questions = (const Response[]){{"enemy", how_near},
                                    {"stand is that", which_nearest},
                                    {"could bring in range", which_weakest},
                                    {"holder", who_holds},
                                    {"sighted", is_sighted},
                                    {"can fire at", which_sighted},
                                    {"watched", is_watched},
                                    {"of the observer of", which_watched},
                                    {"prey", has_prey},
                                    {"nearest such stand", which_prey},
                                    {"arrived", has_arrived},
                                    {"outrun", is_outrun},
                                    {0}},
    .orders = (const Response[]){{"Standing orders", take_note},
                                 {": advance on ", advance},
                                 {": ride for ", advance},
                                 {": make for ", advance},
                                 {": attack ", attack},
                                 {": swoop on ", attack},
                                 {": fire at ", fire_at},
                                 {"to bear on", bear_on_enemy},
                                 {"ride up", bear_on_enemy},
                                 {"work forward", approach_to_spot},
                                 {": circle ", approach_to_spot},
                                 {"middle of the battalions", move_headquarters},
                                 {0}},
    .decide = decide,
    .formations = count_battalions,
};
ENROL_TRANSLATOR(DBA_PROXY)

TEST(on_a_real_table_the_divisional_doctrine_beats_random_and_asks_few_questions)
{
    for (int side = 0; side < SIDES; side++) {
        Score score = proxy_play(&DBA_PROXY, "trench-assault", side, 4);

        assert_in_range(score.won, 3, 4);
        assert_in_range(score.questions, 1, 3 * score.formations);
    }
}
