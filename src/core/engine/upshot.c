/* The claims that a combat's result makes. */
#include "core/engine/upshot.h"

#include "core/engine/ruling.h"

#include <glib.h>

const char *upshot_own(const Upshot *upshot, const char *otherwise)
{
    return upshot->forecast->own.length > 0 ? upshot->forecast->own.text : otherwise;
}

const char *upshot_enemy(const Upshot *upshot, const char *otherwise)
{
    return upshot->forecast->enemy.length > 0 ? upshot->forecast->enemy.text : otherwise;
}

static Line *add_claim(Upshot *upshot, int value, const char *unit)
{
    g_assert(upshot->claim_count < CLAIMS_LIMIT);

    Claim *claim = &upshot->claims[upshot->claim_count++];

    claim->value = value;
    claim->unit = unit;
    return &claim->words;
}

void upshot_chance(Upshot *upshot, bool holds, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    line_add_list(add_claim(upshot, holds, NULL), format, args);
    va_end(args);
}

void upshot_amount(Upshot *upshot, int amount, const char *unit, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    line_add_list(add_claim(upshot, amount, unit), format, args);
    va_end(args);
}

void upshot_within(Upshot *upshot, const char *format, ...)
{
    va_list args;

    g_assert(upshot->claim_count > 1);
    va_start(args, format);
    line_add_list(&upshot->claims[upshot->claim_count - 1].alone, format, args);
    va_end(args);
}

bool upshot_happens(Ruling *ruling, int ways, int all)
{
    if (ways <= 0 || ways >= all)
        return ways > 0;
    return roll_hits(ruling, CHARTS, 1, all, 1, ways, "a chance") > 0;
}
