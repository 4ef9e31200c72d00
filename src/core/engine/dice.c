/* The seeded dice. */
#include "core/engine/dice.h"

#include "core/base/mix.h"

static uint64_t first_bits(const Dice *dice)
{
    uint64_t stream = mix_in(mix(dice->seed + MIX_STRIDE), (uint64_t)dice->stream);

    return mix_in(stream, (uint32_t)*dice->counter);
}

/* Multiplying spreads 32 bits over the range; the few products that would favour some results are
 * drawn again. */
static int draw_below(uint64_t *bits, uint32_t limit)
{
    for (;;) {
        *bits += MIX_STRIDE;

        uint64_t product = (mix(*bits) >> 32) * limit;

        if ((uint32_t)product >= limit || (uint32_t)product >= (0U - limit) % limit)
            return (int)(product >> 32);
    }
}

static int throw_die(uint64_t *bits, int sides, Answer *answer)
{
    int face = 1 + draw_below(bits, (uint32_t)max_int(sides, 1));

    if (answer->face_count < DICE_LIMIT)
        answer->faces[answer->face_count++] = (unsigned short)face;
    return face;
}

static int invent_fact(uint64_t *bits, const World *world, const Type *type)
{
    switch (type->kind) {
    case KIND_NAMED:
    case KIND_SPOT: {
        int count = domain_count(world, type->domain);

        return count > 0 ? draw_below(bits, (uint32_t)count) : NONE;
    }
    case KIND_DATE:
        return 19160201 + draw_below(bits, 29);
    case KIND_TEXT:
        return NONE;
    default:
        return type->min + draw_below(bits, (uint32_t)max_int(type->max - type->min, 0) + 1);
    }
}

void dice_answer(const Dice *dice, const World *world, const Request *request, Answer *answer)
{
    uint64_t bits = first_bits(dice);

    answer->value = answer->second = answer->face_count = 0;
    switch (request->want) {
    case WANT_TOTAL:
        for (int i = 0; i < request->count; i++)
            answer->value = answer->value * (request->digits ? 10 : 1) +
                            throw_die(&bits, request->sides, answer);
        break;
    case WANT_HITS:
        for (int i = 0; i < request->count; i++) {
            int face = throw_die(&bits, request->sides, answer);

            answer->value += face >= request->low && face <= request->high;
        }
        break;
    case WANT_OPPOSED:
        do {
            answer->value = throw_die(&bits, request->sides, answer);
            answer->second = throw_die(&bits, request->sides, answer);
        } while (answer->value + request->lead == answer->second && request->sides > 1);
        break;
    case WANT_LOT:
        answer->value = throw_die(&bits, request->sides, answer);
        break;
    case WANT_FACT:
        answer->value = invent_fact(&bits, world, &request->type);
        break;
    }
}

int dice_below(Dice *dice, int limit)
{
    uint64_t bits = first_bits(dice);

    dice_advance(dice);
    return draw_below(&bits, (uint32_t)max_int(limit, 1));
}

uint64_t dice_derive_seed(uint64_t seed, uint64_t n)
{
    return mix_in(mix(~seed), n) >> 11;
}
