/* The few words that every part of the program shares. */
#ifndef SALIENT_CORE_BASE_BASICS_H
#define SALIENT_CORE_BASE_BASICS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))

/* Expands to "array, length" for a function that takes a run of ints. The run may be empty. */
#define INTS(...) INTS_PADDED(0, __VA_ARGS__)
#define INTS_PADDED(...) ((const int[]){__VA_ARGS__}) + 1, COUNT(((const int[]){__VA_ARGS__})) - 1

/* 0, in a constant expression that does not compile unless the condition holds. */
#define ZERO_IF(condition) (0 * sizeof(char[(condition) ? 1 : -1]))

/* No unit, no place, an argument left out, a dash in a chart. */
#define NONE (-1)

/* Tabletop distances are hundredths of an inch. */
#define INCH 100

/* On a table or in a view; x grows east and y north. */
typedef struct Point {
    int x, y;
} Point;

/* The two sides are 0 and 1. The referee sees everything; the public, what both sides see. */
enum { SIDES = 2, REFEREE = 2, PUBLIC = 3 };

/* Who may see a field, an event or a roll. The referee always may. */
typedef unsigned Audience;
enum { REFEREE_ONLY = 0, EVERYONE = 3 };

static inline Audience only(int side)
{
    return side == 0 ? 1U : side == 1 ? 2U : REFEREE_ONLY;
}

static inline bool may_see(int viewer, Audience audience)
{
    if (viewer == REFEREE || audience == EVERYONE)
        return true;
    return (audience & only(viewer)) != 0;
}

static inline int enemy_of(int side)
{
    return 1 - side;
}

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

typedef struct Choices Choices;
typedef struct Command Command;
typedef struct Domain Domain;
typedef struct Loader Loader;
typedef struct Node Node;
typedef struct Ruling Ruling;
typedef struct State State;
typedef struct System System;
typedef struct Verb Verb;
typedef struct View View;
typedef struct World World;

/* jansson's value, for headers that the rules include. */
struct json_t;

/* A game at one moment: what never changes, and what does. */
typedef struct Position {
    const World *world;
    const State *state;
} Position;

#endif
