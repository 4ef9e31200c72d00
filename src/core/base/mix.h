/* The 64-bit scrambler behind the dice and the state's hash. Saved games depend on its results. */
#ifndef SALIENT_CORE_BASE_MIX_H
#define SALIENT_CORE_BASE_MIX_H

#include <stdint.h>

#define MIX_STRIDE UINT64_C(0x9e3779b97f4a7c15)

/* The output function of Steele, Lea and Flood's SplitMix64. */
static inline uint64_t mix(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

static inline uint64_t mix_in(uint64_t sofar, uint64_t more)
{
    return mix(sofar + MIX_STRIDE * (more + 1));
}

static inline uint64_t mix_text(const char *text)
{
    uint64_t bits = 0;

    for (; *text; text++)
        bits = (bits ^ (unsigned char)*text) * MIX_STRIDE + (bits >> 32);
    return mix(bits);
}

#endif
