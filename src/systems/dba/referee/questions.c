/* What the rules ask of a real table, and what they tell it to do. */
#include "systems/dba/referee/referee.h"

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

static void ask_ground(Ruling *ruling, Combat *combat)
{
    const Position *at = &ruling->at;

    for (int which = !combat->contact; which <= 1; which++) {
        Party *party = &combat->party[which];

        if (party->ground != NONE || !ground_matters(at, combat, which))
            continue;
        party->ground = ask(ruling, dba_side(at, party->lead), (Type)NAMED(&DBA_GROUND),
                            "What ground is %s on?", dba_label(at, party->lead));
        dba_edit(ruling)->stand[party->lead].ground = party->ground;
    }
}

/* An answer that is none of them counts as the first. */
static int ask_nearest(Ruling *ruling, int lost, const int *stands, int count)
{
    const Position *at = &ruling->at;
    Line list = {0};

    for (int i = 0; i < count; i++)
        line_add_item(&list, dba_label(at, stands[i]), i, count, "or");

    int named = ask(ruling, dba_side(at, lost), (Type)NAMED(&DBA_STAND),
                    "Which stand was nearest to %s: %s?", dba_label(at, lost), list.text);

    for (int i = 0; i < count; i++)
        if (stands[i] == named)
            return named;
    return stands[0];
}

static void ask_holders(Ruling *ruling)
{
    static const char *const HOLDERS[] = {"allies", "central", "nobody", NULL};
    static const Domain HOLDER = {.name = "holder", .words = HOLDERS};
    const Position *at = &ruling->at;

    for (int i = 0; i < dba_rules(at)->objective_count; i++) {
        int holder = ask(ruling, CHARTS, (Type)NAMED(&HOLDER), "Who last had %s to himself?",
                         domain_title(at, &DBA_OBJECTIVE, i));

        dba_edit(ruling)->holder[i] = holder < SIDES ? holder : NONE;
    }
}

static bool check_aim(const Position *at, const Plot *plot, Line *why)
{
    if (plot->note != NONE || (plot->aim != NONE && plot->aim < dba_rules(at)->terrain.place_count))
        return true;
    return refuse(why, "Name a place, or describe the spot: plot s1 near \"the mill\".");
}

static void send_back(Ruling *ruling, int stand, int inches, bool flees)
{
    const char *rule = flees ? "D26" : "D25";

    dba_edit(ruling)->stand[stand].ground = NONE;
    if (dba_troop(&ruling->at, stand) == GUNBOAT)
        EMIT(ruling, EVERYONE, "retreat", rule,
             "{unit} goes back {inches:inches}, or to the shore; remove it if an enemy is in the "
             "way.",
             stand, inches);
    else
        EMIT(ruling, EVERYONE, "retreat", rule,
             "{unit} {flees?flees|goes back} {inches:inches}; remove it if the enemy, water or the "
             "table's edge is in the way.",
             stand, flees, inches);
}

const Desk DBA_DESK = {ask_ground, ask_nearest, ask_holders, check_aim, send_back};
