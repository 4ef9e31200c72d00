/* Loads a world: its scenario, its switches, and then whatever its system reads. */
#include "core/engine/setup.h"

#include "core/engine/system.h"
#include "core/model/world_private.h"

#include <string.h>

static const Node *load_scenario(Loader *loader, const char *name)
{
    World *world = loader->world;
    const char *system = world->system->id;
    const char *kind = world->system->scenario_kind ? world->system->scenario_kind : "scenario";
    Line why = {0};

    if (!names_a_file(name) && (library_find(world->library, system, name, NULL) ||
                                !g_file_test(name, G_FILE_TEST_IS_REGULAR)))
        return load_document(loader, NULL, kind, name);

    const Document *document = library_add_file(world->library, name, &why);

    if (!document)
        load_fail(loader, NULL, "%s", why.text);
    if (strcmp(document->root->name, kind) != 0)
        load_fail(loader, document->root, "This is a <%s>, and a <%s> is needed.",
                  document->root->name, kind);
    if (strcmp(document->system, system) != 0)
        load_fail(loader, document->root, "This is for %s, not %s.", document->system, system);
    return load_adopt(loader, document);
}

static void set_option(Loader *loader, const Node *where, const char *name, const char *value)
{
    World *world = loader->world;
    const Option *options = world->system->options;
    Nearest nearest = {name, NULL, 0};
    Line hint = {0};
    char key[KEY_SIZE];

    text_fold(name, key);
    for (int i = 0; options && options[i].name; i++) {
        if (strcmp(options[i].name, key) == 0) {
            world->option[i] = load_word(loader, where, key, value, options[i].type);
            return;
        }
        nearest_offer(&nearest, options[i].name);
    }
    nearest_suggest(&nearest, &hint);
    if (world->system->tailor)
        load_fail(loader, where, "%s has no option \"%s\".%s", world->scenario_id, name, hint.text);
    load_fail(loader, where, "%s has no option \"%s\".%s \"salient list %s\" shows them.",
              world->system->id, name, hint.text, world->system->id);
}

static void load_options(Loader *loader, const char *const *asked)
{
    World *world = loader->world;
    const Option *options = world->system->options;

    for (int i = 0; options && options[i].name; i++)
        world->option[i] = options[i].fallback;
    EACH_CHILD (option, world->scenario, "option")
        set_option(loader, option, load_string(loader, option, "name"),
                   load_string(loader, option, "value"));
    for (; asked && *asked; asked++) {
        const char *equals = strchr(*asked, '=');

        if (!equals)
            load_fail(loader, NULL, "\"%s\" is no option: write NAME=VALUE.", *asked);
        set_option(loader, NULL, load_slice(loader, *asked, (int)(equals - *asked)), equals + 1);
    }
}

static void load_all(Loader *loader, void *data)
{
    const Setup *setup = data;
    World *world = loader->world;
    const char *scenario = setup->scenario ? setup->scenario : world->system->main_scenario;

    if (!scenario)
        load_fail(loader, NULL, "Name the file to play.");
    world->scenario = load_scenario(loader, scenario);
    world->scenario_id = world->scenario->document->id;
    if (world->system->tailor)
        world->system->tailor(loader, world, world->scenario);
    load_options(loader, setup->options);
    world->system->load(loader, world, world->scenario);
    layout_build(loader, &world->hidden->layout);

    EACH_CHILD (lesson, world->scenario, "lesson") {
        load_value(loader, lesson, "step", (Type)NAMED(&STEP_DOMAIN));
        load_value_or(loader, lesson, "turn", (Type)NUMBER(0, 9999), 0);
        load_value_or(loader, lesson, "side", (Type)NAMED(&SIDE_DOMAIN), NONE);
    }
}

void world_use_system(World *world, const System *system)
{
    world->system = system;
    world->terms = (Terms){.system_id = system->id,
                           .sides = system->sides,
                           .side_titles = system->side_titles,
                           .side_words = system->side_words,
                           .groups = system->groups,
                           .steps = system->steps,
                           .step_count = system->step_count,
                           .any_time_verbs = system->any_time_verbs,
                           .domains = system->domains};
}

World *world_load(Library *library, const Setup *setup, Line *why)
{
    World *world = world_new(library);
    Setup asked = *setup;

    world_use_system(world, setup->system);
    world->mode = setup->mode;
    world->side = setup->side;
    world->level = setup->level;
    world->abridged = setup->abridged;
    if (world_extend(world, load_all, &asked, why))
        return world;
    world_free(world);
    return NULL;
}
