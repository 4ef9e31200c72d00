/* D25 to D27, DH10: falling back, taking to the bunkers, and being destroyed. */
#include "systems/dba/rules/combat.h"

enum { SHUFFLE = 25, OVERSHOOT = 3 * INCH };

Party dba_party_of(const Position *at, int stand)
{
    int troop = dba_troop(at, stand);

    return (Party){stand, troop, dba_stand(at, stand)->ground, 1 << troop, 0, 0};
}

static bool ground_matters(const Position *at, const Combat *combat, int which)
{
    const Party *party = &combat->party[which];

    if (among(party->troop, DIGGERS))
        return true;
    for (int winner = 0; winner < TROOPS; winner++)
        if (among(winner, combat->party[!which].best) &&
            dba_outcome(at->world, BEATEN, combat->contact, true, party->troop, winner).effect !=
                dba_outcome(at->world, BEATEN, combat->contact, false, party->troop, winner).effect)
            return true;
    return false;
}

void dba_learn_ground(Ruling *ruling, Combat *combat)
{
    const Position *at = &ruling->at;

    for (int which = !combat->contact; which <= 1; which++) {
        Party *party = &combat->party[which];

        if (party->ground != NONE || !refereeing(at) || !ground_matters(at, combat, which))
            continue;
        party->ground = ask(ruling, dba_side(at, party->lead), (Type)NAMED(&DBA_GROUND),
                            "What ground is %s on?", dba_label(at, party->lead));
        dba_edit(ruling)->stand[party->lead].ground = party->ground;
    }
}

static void take_off(Ruling *ruling, int stand)
{
    Stand *it = &dba_edit(ruling)->stand[stand];

    it->status = LOST;
    it->carrier = it->target = it->quarry = NONE;
    it->duty = IDLE;
}

void dba_lose(Ruling *ruling, int stand)
{
    const Position *at = &ruling->at;

    take_off(ruling, stand);
    if (dba_is(at, stand, CARRIERS)) {
        EACH_STAND (rider, dba_army(at, dba_side(at, stand))) {
            if (dba_stand(at, rider)->carrier != stand || !dba_present(at, rider))
                continue;
            take_off(ruling, rider);
            EMIT(ruling, EVERYONE, "loss", "DH13", "{unit} is lost with it.", rider);
        }
    }
    dba_replace_leaders(ruling);
}

/* D15: the load of a wrecked transport is set down, and those that wrecked it turn on that. */
static void spill(Ruling *ruling, int carrier, const Combat *combat, int loser)
{
    const Position *at = &ruling->at;
    const Party *winner = &combat->party[!loser];
    int side = enemy_of(dba_side(at, carrier));

    dba_edit(ruling)->stand[carrier].status = LOST;
    EACH_STAND (rider, dba_army(at, dba_side(at, carrier))) {
        if (dba_stand(at, rider)->carrier != carrier || !dba_present(at, rider) ||
            !dba_set_down(ruling, rider, carrier, NONE))
            continue;
        EMIT(ruling, EVERYONE, "unload", "D15", "{unit} is set down there, and attacked in turn.",
             rider);
        if (combat->contact)
            push_step(ruling,
                      (Step){STEP_OVERRUN, side, {rider, winner->lead, winner->supports}, 0});
        else
            push_step(ruling, (Step){STEP_SHOT, side, {rider, winner->best, winner->supports}, 0});
    }
}

/* How far straight back the stand can go: until it must stop, and until it is lost. */
typedef struct Way {
    int stop, fatal;
    Halt cause;
} Way;

static Way way_back(const Position *at, int stand, Point far)
{
    const Rules *rules = dba_rules(at);
    Point from = dba_centre(at, stand);
    Base base = dba_base(at, stand);
    Point front = {base.front.x + far.x - from.x, base.front.y + far.y - from.y};
    Bounds swept = bounds_grow(bounds_between(from, far), 2 * STAND_EXTENT);
    bool afloat = dba_troop(at, stand) == GUNBOAT;
    Walk own = going_walk(&rules->terrain, &dba_profile(at, stand)->going, from, far, 200 * INCH);
    Walk dry = going_walk(&rules->terrain, &rules->charts.wading, from, far, 200 * INCH);
    Way way = {own.distance, BOARD_LIMIT, HALT_NONE};

    if (!afloat && dry.ending != WALK_ARRIVED) {
        way.cause = dry.ending == WALK_AT_EDGE ? HALT_EDGE : HALT_GROUND;
        way.fatal = dry.distance - (dry.ending == WALK_AT_EDGE ? base.depth / 2 : 0);
    }
    EACH_STAND (other, dba_everyone(at)) {
        bool wire = dba_troop(at, other) == WIRE;

        if (!bounds_contain(swept, dba_centre(at, other)) || !dba_on_ground(at, other) ||
            (!wire && dba_side(at, other) == dba_side(at, stand)))
            continue;

        int distance = base_travel(base, front, dba_base(at, other));

        if (distance >= 0 && wire) {
            way.stop = min_int(way.stop, distance);
        } else if (distance >= 0 && distance < way.fatal) {
            way.fatal = distance;
            way.cause = HALT_ENEMY;
        }
    }
    return way;
}

static bool may_halt(const Position *at, int stand, int distance)
{
    int facing = dba_stand(at, stand)->facing;
    Point centre = point_step(dba_centre(at, stand), facing, -distance);
    Base base = dba_base_at(at, stand, centre, facing);

    return base_inside(base, terrain_bounds(&dba_rules(at)->terrain)) &&
           dba_occupant(at, stand, base) == NONE &&
           dba_bears(dba_rules(at), dba_troop(at, stand), centre);
}

/* It passes through friends: clear of them if it can, and otherwise it stops short. */
static int distance_back(const Position *at, int stand, int inches, int limit)
{
    for (int distance = min_int(inches, limit); distance <= limit; distance += SHUFFLE)
        if (may_halt(at, stand, distance))
            return distance;
    for (int distance = min_int(inches, limit); distance > 0; distance -= SHUFFLE)
        if (may_halt(at, stand, distance))
            return distance;
    return 0;
}

/* False if its way is barred, which destroys it. */
static bool fall_back(Ruling *ruling, int stand, int inches, bool flees)
{
    const Position *at = &ruling->at;
    Point from = dba_centre(at, stand);
    int facing = dba_stand(at, stand)->facing;
    const char *rule = flees ? "D26" : "D25";

    if (dba_profile(at, stand)->move == 0 || dba_troop(at, stand) == TRAIN) {
        EMIT(ruling, EVERYONE, "retreat", "DH10", "{unit} cannot fall back, and stays.", stand);
        return true;
    }
    dba_edit(ruling)->stand[stand].quarry = NONE;
    if (dba_is(at, stand, FLIERS)) {
        Bounds table = terrain_bounds(&dba_rules(at)->terrain);

        if (!refereeing(at))
            dba_place(ruling, stand, bounds_clamp(table, point_step(from, facing, -inches)),
                      facing);
        EMIT(ruling, EVERYONE, "retreat", rule, "{unit} sheers off {inches:inches}.", stand,
             inches);
        return true;
    }
    if (refereeing(at)) {
        dba_edit(ruling)->stand[stand].ground = NONE;
        if (dba_troop(at, stand) == GUNBOAT)
            EMIT(ruling, EVERYONE, "retreat", rule,
                 "{unit} goes back {inches:inches}, or to the shore; remove it if an enemy is in "
                 "the way.",
                 stand, inches);
        else
            EMIT(ruling, EVERYONE, "retreat", rule,
                 "{unit} {flees?flees|goes back} {inches:inches}; remove it if the enemy, water or "
                 "the "
                 "table's edge is in the way.",
                 stand, flees, inches);
        return true;
    }

    Way way = way_back(at, stand, point_step(from, facing, -inches - OVERSHOOT));

    if (way.fatal < inches && way.fatal <= way.stop + ROUNDING_SLACK) {
        EMIT(ruling, EVERYONE, "loss", "DH10",
             "{unit} must fall back, is stopped {halt}, and is lost.", stand, way.cause);
        return false;
    }

    int distance = distance_back(at, stand, inches, min_int(way.stop, way.fatal));

    dba_place(ruling, stand, point_step(from, facing, -distance), facing);
    EMIT(ruling, EVERYONE, "retreat", rule, "{unit} {flees?flees|falls back} {inches:inches}.",
         stand, flees, distance);
    return true;
}

/* D25, D27: it loses the next turn, which is returned. One that is down now stays so. */
static int put_down(Ruling *ruling, int stand)
{
    Stand *it = &dba_edit(ruling)->stand[stand];
    int next = ruling->state->turn + 1;

    if (!dba_is_down(&ruling->at, stand))
        it->down_from = next;
    it->down_until = next;
    return next;
}

static void go_to_ground(Ruling *ruling, int stand)
{
    int turn = put_down(ruling, stand);

    EMIT(ruling, EVERYONE, "bunker", "D27",
         "{unit} takes to the bunkers, and will miss turn {turn}.", stand, turn);
}

static bool retreat_or_shelter(Ruling *ruling, const Party *party, int inches)
{
    int side = dba_side(&ruling->at, party->lead);
    int shelter = dba_state(&ruling->at)->shelter[side];

    if (party->ground != TRENCH || !among(party->troop, DIGGERS) || shelter == SHELTER_RETREAT)
        return fall_back(ruling, party->lead, inches, false);
    if (shelter == SHELTER_BUNKER)
        go_to_ground(ruling, party->lead);
    else
        push_step(ruling, (Step){STEP_SHELTER, side, {party->lead, inches}, 0});
    return true;
}

static void silence(Ruling *ruling, int stand)
{
    int turn = put_down(ruling, stand);

    EMIT(ruling, EVERYONE, "silenced", "D25", "{unit} is silenced for turn {turn}.", stand, turn);
}

void dba_suffer(Ruling *ruling, const Combat *combat, const Verdict *verdict)
{
    if (verdict->loser == NONE)
        return;

    const Party *party = &combat->party[verdict->loser];
    int stand = party->lead;
    bool survives = true;

    switch (verdict->outcome.effect) {
    case NO_EFFECT:
        break;
    case RETREAT:
        survives = retreat_or_shelter(ruling, party, verdict->outcome.inches);
        break;
    case FLEE:
        survives = fall_back(ruling, stand, verdict->outcome.inches, true);
        break;
    case SILENCED:
        silence(ruling, stand);
        break;
    case WITHDRAWN:
        EMIT(ruling, EVERYONE, "loss", "D26", "{unit} is damaged, and quits the table.", stand);
        survives = false;
        break;
    case DESTROYED:
        EMIT(ruling, EVERYONE, "loss", verdict->margin == DOUBLED ? "D26" : "D25",
             "{unit} is {wire?cleared away|destroyed}.", stand, party->troop == WIRE);
        survives = false;
        break;
    }
    if (survives)
        return;
    if (among(party->troop, TRANSPORTS))
        spill(ruling, stand, combat, verdict->loser);
    dba_lose(ruling, stand);
}

static int retreat_asked(const Step *step)
{
    return clamp_int(step->arg[1], 0, 24 * INCH);
}

void dba_prompt_shelter(const Position *at, const Step *step, Line *out)
{
    line_add(out,
             "%s is beaten in its trench. It may \"bunker\", and neither move nor fire in turn "
             "%d; or \"retreat\" ",
             dba_label(at, step->arg[0]), at->state->turn + 1);
    line_add_inches(out, retreat_asked(step));
    line_add(out, ". Add \"always\" not to be asked again.");
}

static void apply_choice(Ruling *ruling, const Command *command)
{
    Step step = *current_step(&ruling->at);
    bool bunker = command->verb == &DBA_BUNKER;

    finish_step(ruling);
    if (given(command, 0))
        dba_edit(ruling)->shelter[step.side] = bunker ? SHELTER_BUNKER : SHELTER_RETREAT;
    if (!dba_deployed(&ruling->at, step.arg[0]))
        return;
    if (bunker)
        go_to_ground(ruling, step.arg[0]);
    else if (!fall_back(ruling, step.arg[0], retreat_asked(&step), false))
        dba_lose(ruling, step.arg[0]);
}

const Verb DBA_BUNKER = {
    .name = "bunker",
    .help = "The beaten stand stays in its trench, but neither moves nor fires in the next turn.",
    .example = "bunker always",
    .args = {{"always", FLAG, ARG_OPTIONAL, NULL, "From now on?", NULL}},
    .apply = apply_choice,
    .list = list_plain,
};

const Verb DBA_RETREAT = {
    .name = "retreat",
    .help = "The beaten stand falls back out of its trench.",
    .example = "retreat",
    .args = {{"always", FLAG, ARG_OPTIONAL, NULL, "From now on?", NULL}},
    .apply = apply_choice,
    .list = list_plain,
};

static void apply_shelter(Ruling *ruling, const Command *command)
{
    int side = decider(&ruling->at);

    dba_edit(ruling)->shelter[side] = command->arg[0];
    EMIT(ruling, only(side), "orders", "D27", "Standing order for beaten trench stands: {shelter}.",
         command->arg[0]);
}

const Verb DBA_SHELTER = {
    .name = "shelter",
    .help = "Sets what your stands do when beaten in a trench: ask you, bunker, or retreat.",
    .example = "shelter ask",
    .args = {{"choice", NAMED(&DBA_SHELTER_CHOICE), 0, NULL, "Ask, bunker or retreat?", NULL}},
    .apply = apply_shelter,
};
