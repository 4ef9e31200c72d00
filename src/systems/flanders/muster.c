/* Writing the forces in play as a scenario. */
#include "kit/muster.h"
#include "systems/flanders/state.h"

static void write_direction(Muster *muster, const char *name, int facing)
{
    muster_member(muster, name, &COMPASS_DOMAIN, facing * COMPASS_POINTS / FACINGS);
}

/* Orders are left out: they are each side's secret. */
static void write_unit(const Position *at, int index, Muster *muster)
{
    const Rules *rules = rules_of(at);
    const Unit *unit = unit_of(at, index);

    muster_open(muster, "unit");
    muster_text(muster, "id", id_of(at, index));
    muster_text(muster, "name", flanders_name(at, index));
    muster_member(muster, "type", &FLANDERS_TYPE, unit->type);
    muster_number(muster, "bases", unit->bases);
    muster_member(muster, "quality", &FLANDERS_QUALITY, unit->quality);

    /* Each goes back to where it began, since those places are known not to overlap. */
    const Unit *start = &rules->entry[index].start;

    if (start->status != SPARE && (start->at.x > 0 || start->at.y > 0)) {
        muster_spot(muster, "at", head_of(start).x, head_of(start).y);
        write_direction(muster, "facing", start->facing);
        muster_number(muster, "wide", max_int(2, start->line));
    }
    if (unit->arrives > 0)
        muster_number(muster, "arrives",
                      clamp_int(unit->arrives - opening_of(at), 1, flanders_turns(at, 0)));
    muster_close(muster);
}

static void write_side(const Position *at, int side, Muster *muster)
{
    const Camp *camp = &rules_of(at)->camp[side];
    Line front = {0};

    line_add_inches(&front, camp->front);
    muster_open(muster, "side");
    muster_member(muster, "id", &SIDE_DOMAIN, side);
    write_direction(muster, "forward", camp->forward);
    muster_text(muster, "front", front.text);
    muster_number(muster, "air", battle_of(at)->army[side].air);
    muster_number(muster, "accuracy", battle_of(at)->army[side].accuracy);
    EACH_UNIT (i, at)
        if (in_play(unit_of(at, i)) && unit_of(at, i)->side == side)
            write_unit(at, i, muster);
    muster_close(muster);
}

static bool names_objectives(const Position *at)
{
    for (int i = 0; i < battle_of(at)->objectives; i++)
        if (battle_of(at)->objective_name[i] != NONE)
            return true;
    return rules_of(at)->prizes_named > 0;
}

static void write_objective(const Position *at, int index, Muster *muster)
{
    muster_open(muster, "objective");
    if (index < rules_of(at)->objective_count)
        muster_text(muster, "place", rules_of(at)->objective[index].id);
    else
        muster_text(muster, "name", domain_title(at, &FLANDERS_OBJECTIVE, index));
    muster_close(muster);
}

void flanders_muster(const Position *at, Muster *muster)
{
    const Rules *rules = rules_of(at);
    const Battle *battle = battle_of(at);

    muster_member(muster, "attacker", &SIDE_DOMAIN, battle->attacker);
    muster_number(muster, "turns", flanders_turns(at, 0));
    muster_number(muster, "opening", opening_of(at));
    muster_text(muster, "zero", line_of("%04d", flanders_zero(at, 0)).text);
    if (!names_objectives(at))
        muster_number(muster, "objectives", battle->objectives);

    /* Left out, these follow the number of objectives. */
    if (battle->win > 0 || rules->win > 0)
        muster_number(muster, "win", flanders_needed_to_win(at));
    if (battle->draw > 0 || rules->draw > 0)
        muster_number(muster, "draw", flanders_needed_to_draw(at));
    if (rules->terrain.width > 0)
        muster_copy_all(muster, "terrain");
    for (int i = 0; names_objectives(at) && i < battle->objectives; i++)
        write_objective(at, i, muster);
    for (int side = 0; side < SIDES; side++)
        write_side(at, side, muster);
}
