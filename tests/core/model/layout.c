/* Where the core puts the parts of a state. */
#include "core/common.h"

typedef struct Camp {
    State core;
    int tents[];
} Camp;

enum { GROUP_TENTS, GROUP_HORSES, GROUP_SIDES };

static const Domain TENT = WORDS("tent", "a", "b", "c");
static const Domain HORSE = WORDS("horse", "bay", "grey");

static Type orders_type(const World *world)
{
    return world->mode == MODE_REFEREE ? (Type)TEXT : (Type)NAMED(&TENT);
}

static const Group GROUPS[] = {
    [GROUP_TENTS] = {"tent", &TENT, offsetof(Camp, tents), sizeof(int),
                     (const Field[]){{"men", 0, NUMBER(0, 9), 1}, {0}}},
    [GROUP_HORSES] = {"horse", &HORSE, APPENDED, sizeof(int),
                      (const Field[]){{"oats", 0, NUMBER(0, 9), 2}, {0}}},
    [GROUP_SIDES] = {"side", &SIDE_DOMAIN, APPENDED, sizeof(int),
                     (const Field[]){{"orders", .fallback = NONE, .type_in = orders_type}, {0}}},
    {0}};

static void load(Loader *loader, World *world, const Node *scenario)
{
    (void)world;
    (void)scenario;
    load_state_size(loader, sizeof(Camp));
}

static void set_up(Ruling *ruling)
{
    declare_result(ruling, DRAW);
}

static const System CAMP = {
    "example",    .sides = {"red", "blue"}, .main_scenario = "ridge", .groups = GROUPS,
    .load = load, .set_up = set_up};

TEST(appended_groups_follow_the_flexible_array_and_each_other)
{
    Trial *trial = TRIAL(&CAMP);
    const int *tents = ((const Camp *)trial->state)->tents;
    const int wanted[] = {1, 1, 1, 2, 7, NONE, NONE};

    ((int *)records_in(&trial->ruling, GROUP_HORSES))[1] = 7;
    assert_value(trial, "horse.grey.oats", 7);
    assert_ptr_equal(records_at(&trial->at, GROUP_SIDES), tents + 5);
    assert_int_equal(trial->world->state_size, sizeof(Camp) + sizeof wanted);
    assert_memory_equal(tents, wanted, sizeof wanted);
}

TEST(a_field_may_take_its_type_from_the_world)
{
    const World *play = TRIAL(&CAMP)->world, *desk = TRIAL(&CAMP, .mode = MODE_REFEREE)->world;

    assert_int_equal(slot_find(play, "side.red.orders")->field->type.kind, KIND_NAMED);
    assert_int_equal(slot_find(desk, "side.red.orders")->field->type.kind, KIND_TEXT);
}
