/* A setting is a number that the scenario gives and the referee may change for the rest of the
 * game, such as its length or a daily allowance. It is a field, so `set days 2` changes it, and is
 * saved and undone like any other. Until then the scenario's value holds.
 *
 *     int days_of(const Position *at, int record)
 *     {
 *         return setting_or(battle_at(at)->days, 1, rules_of(at)->days);
 *     }
 *
 *     SETTING("days", Battle, days, 1, DAYS_LIMIT, days_of, .also = "length")
 *
 * The rules read it only through that function. Name the field as the scenario's attribute is
 * named, and muster_settings writes it. */
#ifndef SALIENT_KIT_SETTINGS_H
#define SALIENT_KIT_SETTINGS_H

#include "core/model/field.h"

/* clang-format off */
#define SETTING(name, Struct, member, least, most, ...) \
    {(name), offsetof(Struct, member), NUMBER((least) - 1, (most)), (least) - 1, \
     .in_force = __VA_ARGS__}
/* clang-format on */

static inline int setting_or(int held, int least, int scenario)
{
    return held < least ? scenario : held;
}

#endif
