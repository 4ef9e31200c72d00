/* Saves and restores a plan beside its doctrine's memory, so that a resumed game goes on with it.
 */
#include "plan.h"

#include "core/engine/system.h"

#include <jansson.h>
#include <string.h>

/* No track can have this name. */
static const char PLAN_KEY[] = "(plan)";
static const char *const KINDS[AMENDMENT_KINDS] = {"turn", "hold", "replace", "add"};

static const Doctrine *doctrine_of(const Player *player)
{
    return ((const Follower *)player)->doctrine;
}

void follower_forget(const Player *self, int *memory)
{
    plan_start(&orders_in(memory)->plan, NONE);
    doctrine_forget(&doctrine_of(self)->player, orders_in(memory)->doctrine);
}

static json_t *ints_to_json(const int *values, int count)
{
    json_t *array = json_array();

    for (int i = 0; i < count; i++)
        json_array_append_new(array, json_integer(values[i]));
    return array;
}

static void ints_from_json(const json_t *array, int *values, int count)
{
    for (size_t i = 0; i < json_array_size(array) && i < (size_t)count; i++)
        values[i] = (int)json_integer_value(json_array_get(array, i));
}

/* A command's values are kept as bare numbers. They pass the rules' check before they are used. */
static json_t *amendment_to_json(const World *world, const Amendment *amendment)
{
    const Command *command = &amendment->command;

    if (amendment->kind == AMEND_TURN)
        return json_pack("{s:s, s:i, s:i}", "kind", KINDS[AMEND_TURN], "site", amendment->site,
                         "option", amendment->option);

    int list = verb_arg_with(command->verb, ARG_LIST);

    return json_pack("{s:s, s:s, s:i, s:b, s:s, s:o, s:o}", "kind", KINDS[amendment->kind], "step",
                     world->system->steps[amendment->step].name, "serial", amendment->serial,
                     "spent", amendment->spent, "verb", command->verb->name, "args",
                     ints_to_json(command->arg, verb_arg_count(command->verb)), "list",
                     ints_to_json(command->list, list == NONE ? 0 : command->arg[list]));
}

static const Verb *find_verb(const World *world, const Verb *const *verbs, const char *name)
{
    for (; verbs && *verbs; verbs++)
        if (strcmp((*verbs)->name, name) == 0 && verb_suits_mode(world, *verbs))
            return *verbs;
    return NULL;
}

static bool amendment_from_json(const World *world, json_t *json, Amendment *amendment)
{
    const System *system = world->system;
    const char *kind = "", *step = "", *name = "";
    const Verb *verb = NULL;
    int spent = 0;

    *amendment = (Amendment){0};
    if (json_unpack(json, "{s:s, s?i, s?i, s?s, s?i, s?b, s?s}", "kind", &kind, "site",
                    &amendment->site, "option", &amendment->option, "step", &step, "serial",
                    &amendment->serial, "spent", &spent, "verb", &name) != 0)
        return false;
    while (amendment->kind < AMENDMENT_KINDS && strcmp(KINDS[amendment->kind], kind) != 0)
        amendment->kind++;
    if (amendment->kind == AMEND_TURN)
        return amendment->option >= 0;

    while (amendment->step < system->step_count &&
           strcmp(system->steps[amendment->step].name, step) != 0)
        amendment->step++;
    if (amendment->kind < AMENDMENT_KINDS && amendment->step < system->step_count)
        verb = find_verb(world, system->steps[amendment->step].verbs, name);
    if (!verb)
        return false;
    amendment->spent = spent;
    amendment->command = command_make(verb, NULL, 0);
    ints_from_json(json_object_get(json, "args"), amendment->command.arg, COMMAND_ARGS);
    ints_from_json(json_object_get(json, "list"), amendment->command.list, COMMAND_LIST);

    int list = verb_arg_with(verb, ARG_LIST);

    return list == NONE || amendment->command.arg[list] <= COMMAND_LIST;
}

json_t *follower_save(const Player *self, const int *memory)
{
    const Orders *orders = (const void *)memory;
    const Plan *plan = &orders->plan;
    const World *world = doctrine_of(self)->world;
    json_t *saved = doctrine_save(&doctrine_of(self)->player, orders->doctrine);

    if (plan->phase == NONE)
        return saved;

    json_t *amendments = json_array();
    json_t *deferred =
        plan->deferred.command.verb ? amendment_to_json(world, &plan->deferred) : NULL;

    for (int i = 0; i < plan->count; i++)
        json_array_append_new(amendments, amendment_to_json(world, &plan->amendment[i]));
    json_object_set_new(saved, PLAN_KEY,
                        json_pack("{s:i, s:i, s:o, s:o, s:o*}", "phase", plan->phase, "effort",
                                  plan->effort, "planned", ints_to_json(plan->planned, PLAN_STEPS),
                                  "amendments", amendments, "deferred", deferred));
    return saved;
}

void follower_recall(const Player *self, int *memory, const json_t *saved)
{
    const World *world = doctrine_of(self)->world;
    Plan *plan = &orders_in(memory)->plan;
    json_t *json = json_object_get(saved, PLAN_KEY), *each;
    Amendment amendment;
    size_t index;

    doctrine_recall(&doctrine_of(self)->player, orders_in(memory)->doctrine, saved);
    plan_start(plan, NONE);
    if (json_unpack(json, "{s:i, s:i}", "phase", &plan->phase, "effort", &plan->effort) != 0)
        return;
    plan->effort = clamp_int(plan->effort, 0, SCRIPT_NUMBER_LIMIT);
    ints_from_json(json_object_get(json, "planned"), plan->planned, PLAN_STEPS);
    json_array_foreach (json_object_get(json, "amendments"), index, each)
        if (plan->count < PLAN_LIMIT && amendment_from_json(world, each, &amendment))
            plan->amendment[plan->count++] = amendment;
    if (amendment_from_json(world, json_object_get(json, "deferred"), &amendment))
        plan->deferred = amendment;
}
