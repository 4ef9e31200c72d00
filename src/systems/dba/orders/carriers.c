/* The verbs for getting on and off transports, trains, gunboats and horses. */
#include "systems/dba/orders/orders.h"

ARGUMENTS(Load, unit, carrier);
ARGUMENTS(Unload, unit, toward);

/* The first stand of the one unit that can board a carrier of the other, and that carrier. */
static bool find_boarding(const Position *at, const Load *load, Load *found, Line *why)
{
    EACH_STAND (stand, dba_span(at, load->unit))
        EACH_STAND (carrier, dba_span(at, load->carrier)) {
            if (!dba_present(at, stand) || !dba_present(at, carrier))
                continue;
            *found = (Load){stand, carrier};
            if (dba_check_boarding(at, stand, carrier, why))
                return true;
            why = NULL;
        }
    return false;
}

static bool check_load(const Position *at, const Command *command, Line *why)
{
    const Load *load = ARGS(Load, command);
    Load found;

    return dba_check_side(at, load->unit, decider(at), why) &&
           dba_check_side(at, load->carrier, decider(at), why) &&
           find_boarding(at, load, &found, why);
}

static void apply_load(Ruling *ruling, const Command *command)
{
    for (Load found; find_boarding(&ruling->at, ARGS(Load, command), &found, NULL);)
        dba_board(ruling, found.unit, found.carrier);
}

static bool is_carrier(const Position *at, int stand)
{
    return dba_present(at, stand) && dba_is(at, stand, CARRIERS);
}

static int carrier_pieces(const Position *at, int pieces[PIECES_LIMIT])
{
    return dba_battalions_where(at, is_carrier, pieces);
}

static void list_load(const Position *at, int piece, Choices *choices)
{
    int carriers[PIECES_LIMIT], units[PIECES_LIMIT];

    (void)piece;
    for (int i = 0, carrier_count = carrier_pieces(at, carriers); i < carrier_count; i++)
        for (int j = 0, count = dba_own_battalions(at, units); j < count; j++)
            if (dba_has(at, units[j], FOOT | BATTERIES))
                OFFER_CHECKED(at, choices, units[j], carriers[i]);
}

/* The unit named may be the carrier or its load. */
static bool check_landing(const Position *at, int stand, int unit, Line *why)
{
    return dba_present(at, stand) && !dba_deployed(at, stand) &&
           (dba_rides_in(at, stand, unit) || span_holds(dba_span(at, unit), stand)) &&
           dba_check_landing(at, stand, why);
}

static bool check_unload(const Position *at, const Command *command, Line *why)
{
    int unit = ARGS(Unload, command)->unit;

    if (!dba_check_side(at, unit, decider(at), why))
        return false;
    refuse(why, "Nothing of %s carries anything or is carried.", dba_unit_title(at, unit));
    EACH_STAND (stand, dba_army(at, decider(at)))
        if (check_landing(at, stand, unit, why))
            return true;
    return false;
}

static void apply_unload(Ruling *ruling, const Command *command)
{
    const Unload *unload = ARGS(Unload, command);

    EACH_STAND (stand, dba_army(&ruling->at, decider(&ruling->at)))
        if (check_landing(&ruling->at, stand, unload->unit, NULL))
            dba_land(ruling, stand, unload->toward);
}

static bool check_horses(const Position *at, const Command *command, Line *why)
{
    int unit = ARGS(Subject, command)->unit;
    bool down = command->verb == &DBA_DISMOUNT;

    if (!dba_check_side(at, unit, decider(at), why))
        return false;
    refuse(why, "There is no %s cavalry in %s.", down ? "mounted" : "dismounted",
           dba_unit_title(at, unit));
    EACH_STAND (stand, dba_span(at, unit))
        if (dba_check_saddle(at, stand, down, why))
            return dba_check_pips(at, unit, dba_move_cost(at, dba_battalion_of(at, stand)), why);
    return false;
}

static void apply_horses(Ruling *ruling, const Command *command)
{
    dba_change_saddles(ruling, ARGS(Subject, command)->unit, command->verb == &DBA_DISMOUNT);
}

static bool has_horses(const Position *at, int stand)
{
    return among(dba_stand(at, stand)->troop, HORSEMEN) && dba_present(at, stand);
}

static int horse_pieces(const Position *at, int pieces[PIECES_LIMIT])
{
    return dba_battalions_where(at, has_horses, pieces);
}

const Verb DBA_LOAD = {
    .name = "load",
    .help = "Puts foot or guns aboard transports, a train or a gunboat close by. It takes the move "
            "of both, and the carrier's PIP; a gunboat needs none.",
    .example = "load a onto k",
    .also = "embark, board, entrain, embus",
    .args = {[ARG(Load, unit)] = DBA_OWN_UNIT("Load which battalion or stand?"),
             [ARG(Load, carrier)] = {"carrier", NAMED(&DBA_UNIT), ARG_TARGET, "onto", "Onto what?",
                                     dba_fits_own}},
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
    .also = "disembark, land, detrain, debus, unlimber",
    .args = {[ARG(Unload, unit)] = DBA_OWN_UNIT("Unload what?"),
             [ARG(Unload, toward)] = {"toward", SPOT(&DBA_GOAL), ARG_OPTIONAL | ARG_TARGET,
                                      "toward", "On which side?"}},
    .check = check_unload,
    .apply = apply_unload,
    .pieces = carrier_pieces,
    .list = list_plain,
};

const Verb DBA_DISMOUNT = {
    .name = "dismount",
    .help = "Cavalry get down, which takes their move, and can fire from the next turn. Cossacks "
            "may ride first, and fire at once.",
    .example = "dismount d",
    .also = "get down, get off their horses",
    .args = {[ARG(Subject, unit)] = DBA_OWN_UNIT("Who dismounts?")},
    .check = check_horses,
    .apply = apply_horses,
    .pieces = horse_pieces,
    .list = list_plain,
};

const Verb DBA_MOUNT = {
    .name = "mount",
    .help = "Dismounted cavalry take to their horses, which uses their move.",
    .example = "mount d",
    .also = "remount, mount up",
    .args = {[ARG(Subject, unit)] = DBA_OWN_UNIT("Who mounts?")},
    .check = check_horses,
    .apply = apply_horses,
    .pieces = horse_pieces,
    .list = list_plain,
};
