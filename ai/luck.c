/* Deals dice to a series of rollouts. */
#include "luck.h"

#include "core/base/mix.h"

enum { EVEN_BITS = 6 };

/* A fraction of 2^32, by Owen's scrambling of van der Corput's sequence: the low bits of the
 * rollout's number give the high bits of the fraction, each flipped by a coin of its own. */
static uint32_t fraction(Deal deal, uint64_t occasion)
{
    uint64_t key = mix_in(deal.seed, occasion), number = (uint64_t)deal.number;
    uint32_t digits = 1; /* the leading 1 tells their count, and is shifted out at the end */

    for (int bit = 0; bit < EVEN_BITS; bit++) {
        uint64_t coin = mix_in(key, number >> (bit + 1) << (EVEN_BITS + 1) | digits);

        digits = digits << 1 | (uint32_t)((number >> bit ^ coin) & 1);
    }
    return digits << (32 - EVEN_BITS) | (uint32_t)(mix_in(~key, number) >> (32 + EVEN_BITS));
}

static int share_of(uint32_t part, int limit)
{
    return (int)((uint64_t)part * (uint64_t)limit >> 32);
}

/* The number of hits that this fraction of all throws would not exceed. */
static int hits_at(uint32_t part, const Request *request)
{
    int faces = min_int(request->high, request->sides) - max_int(request->low, 1) + 1;

    if (faces <= 0 || faces >= request->sides)
        return faces <= 0 ? 0 : request->count;

    /* Counting the rarer outcome keeps the first chance from vanishing. */
    bool common = 2 * faces > request->sides;
    int rare = common ? request->sides - faces : faces, count = 0;
    double left = (common ? ~part : part) / 4294967296.0, chance = 1;

    for (int i = 0; i < request->count; i++)
        chance *= (double)(request->sides - rare) / request->sides;
    for (; count < request->count && left >= chance; count++) {
        left -= chance;
        chance *= (double)(request->count - count) * rare / ((count + 1) * (request->sides - rare));
    }
    return common ? request->count - count : count;
}

uint64_t luck_count(Luck *luck, uint64_t occasion)
{
    occasion = mix_in(occasion, (uint64_t)luck->ruling->state->phase);
    return mix_in(occasion, luck->repeats[occasion % LUCK_OCCASIONS]++);
}

int luck_below(Luck *luck, const char *purpose, int limit)
{
    return share_of(fraction(luck->deal, luck_count(luck, mix_text(purpose))), limit);
}

static Reply answer_request(void *context, const Request *request, Answer *answer)
{
    Luck *luck = context;
    uint64_t purpose = mix_in(mix_text(request->purpose), (uint64_t)luck->ruling->subject);
    uint64_t occasion = luck_count(luck, mix_in(purpose, (uint64_t)request->side));
    int sides = max_int(request->sides, 1);

    answer->value = answer->second = answer->face_count = 0;
    switch (request->want) {
    case WANT_TOTAL:
    case WANT_LOT:
        for (int i = 0; i < request->count; i++)
            answer->value = answer->value * (request->digits ? 10 : 1) + 1 +
                            share_of(fraction(luck->deal, occasion++), sides);
        return REPLY_GIVEN;
    case WANT_HITS:
        answer->value = hits_at(fraction(luck->deal, occasion), request);
        return REPLY_GIVEN;
    case WANT_OPPOSED:
        do {
            answer->value = 1 + share_of(fraction(luck->deal, occasion++), sides);
            answer->second = 1 + share_of(fraction(luck->deal, occasion++), sides);
        } while (answer->value + request->lead == answer->second && sides > 1);
        return REPLY_GIVEN;
    default:
        return REPLY_SEEDED;
    }
}

Witness luck_witness(Luck *luck)
{
    return (Witness){.context = luck, .answer = answer_request};
}
