/* A system made only of the kit. */
#include "kit/fixture.h"

typedef struct Unit {
    int name, men;
} Unit;

typedef struct Camp {
    State core;
    Unit unit[UNIT_COUNT];
} Camp;

static const Unit *unit_at(const Position *at, int unit)
{
    return &((const Camp *)at->state)->unit[unit];
}

static const char *typed_name(const Position *at, int unit)
{
    return names_text(at->world->names, unit_at(at, unit)->name);
}

static bool has_men(const Position *at, int viewer, int unit)
{
    (void)viewer;
    return unit_at(at, unit)->men > 0;
}

const Domain UNITS = {"unit", ARRAY(Rules, entry, unit_count, id, name), .title = typed_name,
                      .known = has_men};
const Domain PLACES = {"place", PLACES_OF(Rules)};
const Domain TARGETS = {"target", JOINED(&PLACES, &UNITS)};

static const Field UNIT_FIELDS[] = {
    {"name", offsetof(Unit, name), TEXT, NONE},
    {"men", offsetof(Unit, men), NUMBER(0, 99)},
    {0},
};

static void load(Loader *loader, World *world, const Node *scenario)
{
    static const Landmark LANDMARKS[] = {{"mill", "The Mill", {100, 200}, NONE},
                                         {"u3", "Ulm Bridge", {350, 425}, NONE}};
    Rules *rules = load_alloc(loader, 1, sizeof *rules);

    (void)scenario;
    *rules = (Rules){
        .terrain = {1000, 1000, .places = LANDMARKS, .place_count = PLACE_COUNT},
        .first_spare = FIRST_SPARE,
        .unit_count = UNIT_COUNT,
        .entry = {{9, "guards", "Garde Républicaine"}, {5, "rifles", "60th"}, {0, "u1"}, {0, "u2"}},
    };
    world->rules = rules;
    load_state_size(loader, sizeof(Camp));
}

static void set_up(Ruling *ruling)
{
    const Rules *rules = ruling->at.world->rules;

    for (int unit = 0; unit < UNIT_COUNT; unit++)
        ((Camp *)ruling->state)->unit[unit].men = rules->entry[unit].men;
    push_step(ruling, (Step){0});
}

static bool sound(const Position *at, Line *why)
{
    (void)at;
    (void)why;
    return true;
}

static const Verb DONE = {"done", "Ends the game.", "done", .apply = apply_finish};
static const StepType STEPS[] = {{"wait", "wait", .verbs = VERBS(&DONE)}};

const System KIT_SYSTEM = {
    .id = "example",
    .title = "The kit",
    .sides = {"red", "blue"},
    .side_titles = {"Red", "Blue"},
    .main_scenario = "ridge",
    .groups =
        (const Group[]){{"unit", &UNITS, offsetof(Camp, unit), sizeof(Unit), UNIT_FIELDS}, {0}},
    .steps = STEPS,
    .step_count = COUNT(STEPS),
    .domains = (const Domain *const[]){&UNITS, NULL},
    .procedures = (const Procedure *const[]){NULL},
    .load = load,
    .set_up = set_up,
    .sound = sound,
};

const char *loading(Trial *trial, void (*work)(Loader *loader, void *data), void *data)
{
    static Line why;

    line_clear(&why);
    return world_extend(trial->world, work, data, &why) ? "" : why.text;
}
