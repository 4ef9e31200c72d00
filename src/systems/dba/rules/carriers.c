/* D10, D15 to D17: getting on and off transports, trains, gunboats and horses. */
#include "systems/dba/rules/movement.h"

enum { HALF_BERTH = 1, BERTH = 2, RING = 50 };

static int room_of(const Position *at, int carrier)
{
    const Figures *figures = dba_figures(at);

    return BERTH *
           (dba_troop(at, carrier) == GUNBOAT ? figures->gunboat_room : figures->transport_room);
}

/* A battery takes all the room there is. 0 for what cannot be carried. */
static int room_for(const Position *at, int stand, int carrier)
{
    int troop = dba_stand(at, stand)->troop;

    if (troop == FIELD_BATTERY || troop == HEAVY_BATTERY)
        return room_of(at, carrier);
    if (among(troop, WEAPONS | 1 << OBSERVER))
        return HALF_BERTH;
    return among(troop, RIFLES | 1 << HEADQUARTERS) ? BERTH : 0;
}

static bool rides_in(const Position *at, int stand, int unit)
{
    int carrier = dba_stand(at, stand)->carrier;
    Span span = dba_span(at, unit);

    return carrier >= span.first && carrier < span.end && dba_present(at, stand);
}

int dba_count_passengers(const Position *at, int unit)
{
    int count = 0;

    EACH_STAND (stand, dba_army(at, dba_unit_side(at, unit)))
        count += rides_in(at, stand, unit);
    return count;
}

bool dba_check_berth(const Position *at, int stand, int carrier, int booked, Line *why)
{
    if (!dba_is(at, carrier, CARRIERS) || !dba_deployed(at, carrier) ||
        dba_side(at, carrier) != dba_side(at, stand))
        return refuse(why, "%s is no friendly transport, train or gunboat.",
                      dba_label(at, carrier));

    int needed = room_for(at, stand, carrier);

    if (needed == 0)
        return refuse(why, "%s cannot be carried: only foot and field or heavy batteries can.",
                      dba_label(at, stand));
    EACH_STAND (rider, dba_army(at, dba_side(at, stand)))
        if (rides_in(at, rider, carrier))
            booked += room_for(at, rider, carrier);
    if (booked + needed > room_of(at, carrier))
        return refuse(why, "%s has no room for %s (%s).", dba_label(at, carrier),
                      dba_label(at, stand), dba_troop(at, carrier) == GUNBOAT ? "D10" : "D15");
    return true;
}

static int handling_cost(const Position *at, int carrier)
{
    int battalion = dba_battalion_of(at, carrier);

    if (dba_troop(at, carrier) == GUNBOAT || dba_state(at)->battalion[battalion].paid)
        return 0;
    return dba_troop(at, carrier) == TRAIN ? dba_figures(at)->train_pips
                                           : dba_move_cost(at, battalion);
}

/* A train stands still as a whole while any carriage is worked. */
static void pay_for_handling(Ruling *ruling, int carrier)
{
    const Position *at = &ruling->at;
    DbaState *state = dba_edit(ruling);
    int battalion = dba_battalion_of(at, carrier);

    dba_spend_pips(ruling, carrier, handling_cost(at, carrier));
    if (dba_troop(at, carrier) != GUNBOAT)
        state->battalion[battalion].paid = true;
    EACH_STAND (stand, dba_rules(at)->battalion[battalion].stands)
        if (stand == carrier || dba_troop(at, stand) == TRAIN)
            state->stand[stand].moved = state->stand[stand].busy = at->state->turn;
}

static bool check_unengaged(const Position *at, int stand, Line *why)
{
    return refereeing(at) || dba_opponent(at, stand, NONE) == NONE ||
           refuse(why, "%s is in melee.", dba_label(at, stand));
}

/* A carrier that has stood to load or unload may go on doing so. */
static bool check_standing_by(const Position *at, int carrier, Line *why)
{
    return (dba_stand(at, carrier)->busy == at->state->turn || dba_check_ready(at, carrier, why)) &&
           check_unengaged(at, carrier, why) &&
           dba_check_pips(at, carrier, handling_cost(at, carrier), why);
}

static bool check_boarding(const Position *at, int stand, int carrier, Line *why)
{
    int reach = dba_figures(at)->loading_reach;

    if (!dba_check_berth(at, stand, carrier, 0, why) || !dba_check_mobile(at, stand, why))
        return false;
    if (!refereeing(at) && !dba_within(at, stand, carrier, reach)) {
        refuse(why, "%s must be within ", dba_label(at, stand));
        line_add_inches(why, reach);
        line_add(why, " of %s to board it.", dba_label(at, carrier));
        return false;
    }
    return check_unengaged(at, stand, why) && check_standing_by(at, carrier, why);
}

/* The first stand of the one unit that can board a carrier of the other. */
static bool find_boarding(const Position *at, const Command *command, int pair[2], Line *why)
{
    EACH_STAND (stand, dba_span(at, command->arg[0]))
        EACH_STAND (carrier, dba_span(at, command->arg[1])) {
            if (!dba_present(at, stand) || !dba_present(at, carrier))
                continue;
            if (check_boarding(at, stand, carrier, why)) {
                pair[0] = stand;
                pair[1] = carrier;
                return true;
            }
            why = NULL;
        }
    return false;
}

static bool check_load(const Position *at, const Command *command, Line *why)
{
    int pair[2];

    return dba_check_side(at, command->arg[0], decider(at), why) &&
           dba_check_side(at, command->arg[1], decider(at), why) &&
           find_boarding(at, command, pair, why);
}

static void apply_load(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;

    for (int pair[2]; find_boarding(at, command, pair, NULL);) {
        Stand *stand = &dba_edit(ruling)->stand[pair[0]];

        pay_for_handling(ruling, pair[1]);
        stand->carrier = pair[1];
        stand->x = dba_stand(at, pair[1])->x;
        stand->y = dba_stand(at, pair[1])->y;
        stand->moved = at->state->turn;
        stand->duty = IDLE;
        EMIT(ruling, EVERYONE, "load", "D15", "{unit} goes aboard {carrier:stand}.", pair[0],
             pair[1]);
    }
}

static void list_load(const Position *at, int piece, Choices *choices)
{
    int units[PIECES_LIMIT];
    int count = dba_own_battalions(at, units);

    (void)piece;
    for (int i = 0; i < count; i++) {
        if (dba_first_of(at, units[i], CARRIERS) == NONE)
            continue;
        for (int j = 0; j < count; j++) {
            Command command = COMMAND(&DBA_LOAD, units[j], units[i]);
            int pair[2];

            if (dba_first_of(at, units[j], FOOT | BATTERIES) != NONE &&
                find_boarding(at, &command, pair, NULL))
                offer_command(choices, &command);
        }
    }
}

static bool touches_enemy(const Position *at, int stand, Base base)
{
    EACH_STAND (enemy, dba_enemies(at, stand))
        if (points_within(base.front, dba_centre(at, enemy), 3 * STAND_EXTENT) &&
            dba_on_ground(at, enemy) && bases_touch(base, dba_base(at, enemy)))
            return true;
    return false;
}

static bool can_land(const Position *at, int stand, Point centre, int facing, bool wrecked)
{
    const Rules *rules = dba_rules(at);
    Base base = dba_base_at(at, stand, centre, facing);

    return base_inside(base, terrain_bounds(&rules->terrain)) &&
           dba_bears(rules, dba_troop(at, stand), centre) &&
           dba_occupant(at, stand, base) == NONE && (wrecked || !touches_enemy(at, stand, base));
}

/* Where passengers head when nobody says: the nearest objective, or the middle of the table. */
static Point landward(const Position *at, Point from)
{
    const Rules *rules = dba_rules(at);
    Point best = {rules->terrain.width / 2, rules->terrain.depth / 2};

    for (int i = 0; i < rules->objective_count; i++) {
        Point place = dba_spot(at, rules->objective[i].place);

        if (i == 0 || point_distance_squared(from, place) < point_distance_squared(from, best))
            best = place;
    }
    return best;
}

/* The dry, free place by the carrier that is nearest to the spot, which may be NONE; from a wreck,
 * nearest to the wreck. For a gunboat, that there is such a place is what makes a bank or jetty. */
static bool find_landing(const Position *at, int stand, int carrier, int spot, Point *centre,
                         int *facing)
{
    Point from = dba_centre(at, carrier);
    bool wrecked = !dba_present(at, carrier);
    Point goal = wrecked ? from : spot == NONE ? landward(at, from) : dba_spot(at, spot);
    int64_t least = INT64_MAX;

    *facing = wrecked ? dba_stand(at, carrier)->facing : point_bearing(from, goal);
    for (int ring = 0; ring <= dba_figures(at)->loading_reach / RING; ring++)
        for (int turn = 0; turn < FACINGS; turn++) {
            int radius = wrecked ? ring * RING : dba_figures(at)->loading_reach - ring * RING;
            Point place = point_step(from, *facing + turn, radius);
            int64_t squared = point_distance_squared(place, goal);

            if (squared < least && can_land(at, stand, place, *facing, wrecked)) {
                least = squared;
                *centre = place;
            }
        }
    return least != INT64_MAX;
}

bool dba_set_down(Ruling *ruling, int stand, int carrier, int toward)
{
    Point centre = {0, 0};
    int facing;

    if (refereeing(&ruling->at))
        dba_edit(ruling)->stand[stand].ground = NONE;
    else if (find_landing(&ruling->at, stand, carrier, toward, &centre, &facing))
        dba_place(ruling, stand, centre, facing);
    else
        return false;
    dba_edit(ruling)->stand[stand].carrier = NONE;
    return true;
}

/* The unit named may be the carrier or its load. */
static bool check_landing(const Position *at, int stand, int unit, Line *why)
{
    int carrier = dba_stand(at, stand)->carrier;
    Span span = dba_span(at, unit);
    Point centre;
    int facing;

    if (carrier == NONE || !dba_present(at, stand) ||
        (!rides_in(at, stand, unit) && (stand < span.first || stand >= span.end)))
        return false;
    if (!dba_check_ready(at, stand, why) || !check_standing_by(at, carrier, why))
        return false;
    if (refereeing(at) || find_landing(at, stand, carrier, NONE, &centre, &facing))
        return true;
    return refuse(why, "There is no free, dry ground beside %s%s.", dba_label(at, carrier),
                  dba_troop(at, carrier) == GUNBOAT ? "; bring it to a bank or jetty (D10)" : "");
}

static bool check_unload(const Position *at, const Command *command, Line *why)
{
    int unit = command->arg[0];

    if (!dba_check_side(at, unit, decider(at), why))
        return false;
    refuse(why, "%s neither carries anything nor is carried.", dba_unit_title(at, unit));
    EACH_STAND (stand, dba_army(at, decider(at)))
        if (check_landing(at, stand, unit, why))
            return true;
    return false;
}

static void apply_unload(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;

    EACH_STAND (stand, dba_army(at, decider(at))) {
        Stand *rider = &dba_edit(ruling)->stand[stand];
        int carrier = rider->carrier;

        if (!check_landing(at, stand, command->arg[0], NULL))
            continue;
        pay_for_handling(ruling, carrier);
        dba_set_down(ruling, stand, carrier, command->arg[1]);
        rider->moved = at->state->turn;
        EMIT(ruling, EVERYONE, "unload", "D15", "{unit} gets down from {carrier:stand}.", stand,
             carrier);
    }
}

static int carrier_pieces(const Position *at, int pieces[PIECES_LIMIT])
{
    int count = dba_own_battalions(at, pieces);
    int kept = 0;

    for (int i = 0; i < count; i++)
        if (dba_first_of(at, pieces[i], CARRIERS) != NONE)
            pieces[kept++] = pieces[i];
    return kept;
}

static void list_unit(const Position *at, int unit, Choices *choices)
{
    Command command = COMMAND(choices->verb, unit);

    if (choices->verb->check(at, &command, NULL))
        offer_command(choices, &command);
}

/* D17: Cossacks may get down after riding. */
static bool check_saddle(const Position *at, int stand, bool down, Line *why)
{
    const Stand *it = dba_stand(at, stand);

    if (!dba_deployed(at, stand) || !among(it->troop, HORSEMEN) || it->on_foot == down)
        return false;

    bool rode =
        down && it->troop == COSSACK && it->moved == at->state->turn && it->busy != at->state->turn;

    return (rode || dba_check_ready(at, stand, why)) && check_unengaged(at, stand, why);
}

static bool check_horses(const Position *at, const Command *command, Line *why)
{
    int unit = command->arg[0];
    bool down = command->verb == &DBA_DISMOUNT;

    if (!dba_check_side(at, unit, decider(at), why))
        return false;
    refuse(why, "%s has no %s cavalry.", dba_unit_title(at, unit), down ? "mounted" : "dismounted");
    EACH_STAND (stand, dba_span(at, unit))
        if (check_saddle(at, stand, down, why))
            return dba_check_pips(at, unit, dba_move_cost(at, dba_battalion_of(at, stand)), why);
    return false;
}

static void apply_horses(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    int unit = command->arg[0];
    int battalion = dba_unit_battalion(at, unit);
    bool down = command->verb == &DBA_DISMOUNT;

    dba_spend_pips(ruling, unit, dba_move_cost(at, battalion));
    dba_edit(ruling)->battalion[battalion].paid = true;
    EACH_STAND (stand, dba_span(at, unit)) {
        Stand *it = &dba_edit(ruling)->stand[stand];

        if (!check_saddle(at, stand, down, NULL))
            continue;
        it->on_foot = down;
        it->moved = at->state->turn;
        if (!down || it->troop != COSSACK)
            it->busy = at->state->turn;
    }
    EMIT(ruling, EVERYONE, down ? "dismount" : "mount", "D17", "{unit} {down?dismounts|mounts}.",
         unit, down);
}

static int horse_pieces(const Position *at, int pieces[PIECES_LIMIT])
{
    int count = 0;

    EACH_STAND (stand, dba_army(at, decider(at))) {
        int unit = dba_battalion_unit(at, dba_battalion_of(at, stand));

        if (among(dba_stand(at, stand)->troop, HORSEMEN) && dba_present(at, stand) &&
            (count == 0 || pieces[count - 1] != unit))
            pieces[count++] = unit;
    }
    return count;
}

const Verb DBA_LOAD = {
    .name = "load",
    .help = "Puts foot or guns aboard transports, a train or a gunboat close by. It takes the move "
            "of both, and the carrier's PIP; a gunboat needs none.",
    .example = "load a onto k",
    .args = {DBA_OWN_UNIT("Load which battalion or stand?"),
             {"carrier", NAMED(&DBA_UNIT), ARG_TARGET, "onto", "Onto what?", dba_fits_own}},
    .check = check_load,
    .apply = apply_load,
    .list = list_load,
};

const Verb DBA_UNLOAD = {
    .name = "unload",
    .help = "Sets passengers down beside their carrier, toward the nearest objective unless you "
            "say. Name either. It takes the move of both, "
            "and the carrier's PIP. A gunboat needs none, but must lie at a bank or jetty.",
    .example = "unload n toward village",
    .args = {DBA_OWN_UNIT("Unload what?"),
             {"toward", SPOT(&DBA_GOAL), ARG_OPTIONAL | ARG_TARGET, "toward", "On which side?",
              NULL}},
    .check = check_unload,
    .apply = apply_unload,
    .pieces = carrier_pieces,
    .list = list_unit,
};

const Verb DBA_DISMOUNT = {
    .name = "dismount",
    .help = "Cavalry get down, which takes their move, and can fire from the next turn. Cossacks "
            "may ride first, and fire at once.",
    .example = "dismount d",
    .args = {DBA_OWN_UNIT("Who dismounts?")},
    .check = check_horses,
    .apply = apply_horses,
    .pieces = horse_pieces,
    .list = list_unit,
};

const Verb DBA_MOUNT = {
    .name = "mount",
    .help = "Dismounted cavalry take to their horses, which uses their move.",
    .example = "mount d",
    .args = {DBA_OWN_UNIT("Who mounts?")},
    .check = check_horses,
    .apply = apply_horses,
    .pieces = horse_pieces,
    .list = list_unit,
};
