/* Finding and counting stands, and what a battalion may be made of. */
#include "systems/dba/rules/rules.h"

#include "core/base/noun.h"

int dba_all_where(const Position *at, Span span, StandTest *test, int *found)
{
    int count = 0;

    EACH_STAND (stand, span) {
        if (!test(at, stand))
            continue;
        if (found)
            found[count] = stand;
        count++;
    }
    return count;
}

bool dba_check_side(const Position *at, int unit, int side, Line *why)
{
    if (dba_unit_side(at, unit) != side)
        return refuse(why, "%s %s on the other side; name a unit of the %s.",
                      dba_unit_title(at, unit), agreeing(dba_unit_title(at, unit), "is", "are"),
                      side_title(at->world, side));
    if (!dba_has(at, unit, ANY_TROOPS))
        return refuse(why, "%s %s no longer on the table.", dba_unit_title(at, unit),
                      agreeing(dba_unit_title(at, unit), "is", "are"));
    return true;
}

bool dba_check_mix(int family, Line *why)
{
    static const int APART[] = {FLIERS, 1 << TRAIN, 1 << GUNBOAT};

    for (int i = 0; i < COUNT(APART); i++)
        if ((family & APART[i] & ~(1 << BALLOON)) && (family & ~APART[i]))
            return refuse(why,
                          "Aircraft, trains and gunboats each need a battalion to themselves.");
    return true;
}

void dba_raise(Stand *stand, int troop)
{
    stand->troop = troop == DISMOUNTED ? CAVALRY : troop;
    stand->on_foot = troop == DISMOUNTED;
    stand->status = PRESENT;
}

Line dba_inches(int length)
{
    Line line = {0};

    line_add_inches(&line, length);
    return line;
}
