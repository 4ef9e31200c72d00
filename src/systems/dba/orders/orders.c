/* The parts that many verbs share. */
#include "systems/dba/orders/orders.h"

bool dba_fits_own(const Position *at, int unit)
{
    return dba_unit_side(at, unit) == decider(at) && dba_has(at, unit, ANY_TROOPS);
}

bool dba_fits_enemy(const Position *at, int unit)
{
    return dba_unit_side(at, unit) != decider(at) && dba_has(at, unit, ANY_TROOPS);
}

int dba_battalions_where(const Position *at, StandTest *test, int pieces[PIECES_LIMIT])
{
    int side = decider(at);
    int count = 0;

    for (int i = 0; i < dba_rules(at)->battalion_count; i++) {
        const BattalionEntry *battalion = &dba_rules(at)->battalion[i];

        if (battalion->side == side && dba_first_where(at, battalion->stands, test) != NONE)
            pieces[count++] = dba_battalion_unit(at, i);
    }
    return count;
}

int dba_own_battalions(const Position *at, int pieces[PIECES_LIMIT])
{
    return dba_battalions_where(at, dba_is_manned, pieces);
}
