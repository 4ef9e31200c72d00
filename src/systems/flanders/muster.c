/* Writing the forces in play as a scenario. */
#include "kit/muster.h"
#include "systems/flanders/rules/rules.h"

static void write_inches(Muster *muster, const char *name, int hundredths)
{
    Line text = {0};

    line_add_inches(&text, hundredths);
    muster_attribute(muster, name, "%s", text.text);
}

static void write_spot(const Position *at, Muster *muster, const char *name, int spot)
{
    Line text = {0};

    value_write(at->world, &(Type)SPOT(&FLANDERS_TARGET), spot, &text);
    muster_attribute(muster, name, "%s", text.text);
}

/* Orders are left out: they are each side's secret. */
static void write_unit(const Position *at, int index, Muster *muster)
{
    static const char *const COMPASS[] = {"north", "east", "south", "west"};
    const Rules *rules = rules_of(at);
    const Unit *unit = unit_of(at, index);

    muster_open(muster, "unit");
    muster_attribute(muster, "id", "%s", rules->entry[index].id);
    muster_attribute(muster, "name", "%s", flanders_name(at, index));
    muster_attribute(muster, "type", "%s", FLANDERS_TYPE.words[unit->type]);
    muster_attribute(muster, "bases", "%d", unit->bases);
    muster_attribute(muster, "quality", "%s", FLANDERS_QUALITY.words[unit->quality]);

    /* Each goes back to where it began, since those places are known not to overlap. */
    const Unit *start = &rules->entry[index].start;

    if (start->status != SPARE && (start->at.x > 0 || start->at.y > 0)) {
        write_spot(at, muster, "at", spot_at(head_of(start).x, head_of(start).y));
        muster_attribute(muster, "facing", "%s", COMPASS[start->facing / FACING_EAST]);
        muster_attribute(muster, "wide", "%d", max_int(2, start->line));
    }
    if (start->arrives > 0)
        muster_attribute(muster, "arrives", "%d", start->arrives - rules->opening);
    muster_close(muster);
}

static void write_side(const Position *at, int side, Muster *muster)
{
    const Camp *camp = &rules_of(at)->camp[side];

    muster_open(muster, "side");
    muster_attribute(muster, "id", "%s", at->world->system->sides[side]);
    muster_attribute(muster, "forward", "%s", camp->forward == FACING_NORTH ? "north" : "south");
    write_inches(muster, "front", camp->front);
    muster_attribute(muster, "air", "%d", battle_of(at)->army[side].air);
    muster_attribute(muster, "accuracy", "%d", battle_of(at)->army[side].accuracy);
    EACH_UNIT (i, at) {
        if (in_play(unit_of(at, i)) && unit_of(at, i)->side == side)
            write_unit(at, i, muster);
    }
    muster_close(muster);
}

void flanders_muster(const Position *at, Muster *muster)
{
    const Rules *rules = rules_of(at);

    muster_attribute(muster, "attacker", "%s", at->world->system->sides[battle_of(at)->attacker]);
    muster_attribute(muster, "turns", "%d", max_int(1, battle_of(at)->last_turn - rules->opening));
    muster_attribute(muster, "opening", "%d", rules->opening);
    muster_attribute(muster, "zero", "%02d%02d", rules->zero_hour / 60, rules->zero_hour % 60);
    if (rules->objective_count == 0)
        muster_attribute(muster, "objectives", "%d", battle_of(at)->objectives);
    if (rules->win > 0)
        muster_attribute(muster, "win", "%d", rules->win);
    if (rules->draw > 0)
        muster_attribute(muster, "draw", "%d", rules->draw);
    if (rules->terrain.width > 0) {
        muster_copy(muster, node_child(at->world->scenario, "terrain"));
        EACH_CHILD (objective, at->world->scenario, "objective") {
            muster_copy(muster, objective);
        }
    }
    for (int side = 0; side < SIDES; side++)
        write_side(at, side, muster);
}
