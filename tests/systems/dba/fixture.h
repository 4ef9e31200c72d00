/* Small battles for the tests, on a table 60 by 48. The Allies attack, facing north. */
#ifndef SALIENT_TESTS_SYSTEMS_DBA_FIXTURE_H
#define SALIENT_TESTS_SYSTEMS_DBA_FIXTURE_H

#include "support.h"

/* A battalion in line about a point, and so many stands of one type in it. */
#define BATTALION(id, at, stands) "<battalion id='" id "' at='" at "'>" stands "</battalion>"
#define FACING(id, at, facing, stands) \
    "<battalion id='" id "' at='" at "' facing='" facing "'>" stands "</battalion>"
#define IN_COLUMN(id, at, stands) \
    "<battalion id='" id "' at='" at "' formation='column'>" stands "</battalion>"
#define STANDS(count, type) "<stand type='" type "' count='" #count "'/>"
#define STAND_AT(type, at) "<stand type='" type "' at='" at "'/>"
#define ABOARD(type, carrier) "<stand type='" type "' aboard='" carrier "'/>"
#define ONE(id, type, at) BATTALION(id, at, STANDS(1, type))

/* An enemy that is in nobody's way, and numerous enough not to break. */
#define BYSTANDERS BATTALION("z", "50,46", STANDS(9, "cavalry"))
#define RESERVE BATTALION("y", "50,2", STANDS(9, "cavalry"))

#define TRENCH_AT_14 "<line kind='trench' points='0,14 30,14'/>"
#define FARM "<place id='farm' at='10,14'/>"
#define FARM_HELD "<objective place='farm' held='central'/>"
/* So that the Allies have a fire step, whatever their guns can do. */
#define PICKET ONE("x", "infantry", "50,43")

typedef struct Battlefield {
    const char *terrain, *objectives, *allies, *central;
    const char *option; /* "NAME=VALUE" */
    int turns;
    Mode mode;
} Battlefield;

/* Sets the battle up, and runs no step. */
#define SET_UP(...) field_set_up(&(Battlefield){__VA_ARGS__})
Trial *field_set_up(const Battlefield *field);

/* The same, at the Allies' first move with this many PIPs. */
#define BATTLE(pips, ...) field_start((pips), SET_UP(__VA_ARGS__))
Trial *field_start(int pips, Trial *trial);

/* The scenario's text, which lasts until the next call. */
const char *field_xml(const Battlefield *field);

/* Ends steps, with nobody firing, until it is this side's move and it has this many PIPs. */
void next_move(Trial *trial, int side, int pips);

/* Ends the move, and goes on to this side's next fire step with the other side holding its fire. */
void next_fire(Trial *trial, int side);

/* The Allies' next volley, with these dice. */
void shoot(Trial *trial, int firer, int target);

/* Ends the present step with nobody firing. */
void pass(Trial *trial);

/* A field of a stand: as its int, and as it is spelled. */
int stand_value(const Trial *trial, const char *stand, const char *field);
const char *stand_text(Trial *trial, const char *stand, const char *field);

#define assert_at(trial, stand, x, y)                                        \
    do {                                                                     \
        assert_in_range(stand_value((trial), (stand), "x"), (x)-3, (x) + 3); \
        assert_in_range(stand_value((trial), (stand), "y"), (y)-3, (y) + 3); \
    } while (0)
#define assert_stand(trial, stand, field, text) \
    assert_string_equal(stand_text((trial), (stand), (field)), (text))
#define assert_pips(trial, pips) assert_value((trial), "division.blue.pips", (pips))

#endif
