/* What the home page offers to start. doc/plugins.md gives the JSON. */
#include "cli/cli.h"

#include "core/engine/engine.h"
#include "systems/systems.h"

#include <string.h>

static json_t *describe_option(const World *world, const Option *option)
{
    const Type *type = &option->type;
    json_t *json = json_pack("{s:s, s:s*}", "name", option->name, "help", option->help);
    Line usual = {0};

    value_write(world, type, world->option[option - world->system->options], &usual);
    put_text(json, "default", usual.text);
    if (type->kind == KIND_FLAG)
        json_object_set_new(json, "choices", json_pack("[s, s]", "yes", "no"));
    for (int i = 0; type->kind == KIND_NAMED && i < domain_count(world, type->domain); i++)
        json_array_append_new(member_array(json, "choices"),
                              json_string(domain_id(world, type->domain, i)));
    if (type->kind == KIND_NUMBER) {
        put_int(json, "min", type->min);
        put_int(json, "max", type->max);
    }
    return json;
}

/* The board as an onlooker would find it, before anything is rolled. */
static json_t *opening_view(const World *world)
{
    g_autofree State *state = state_new(world);
    Ruling ruling = ruling_on(world, state, 0);

    engine_set_up(&ruling);
    return view_build(&ruling.at, PUBLIC);
}

static json_t *describe_scenario(Library *library, const System *system, const Document *document)
{
    const Node *about = node_child(document->root, "about");
    json_t *json = json_pack("{s:s, s:s, s:s, s:[], s:[]}", "id", document->id, "title",
                             node_attribute_or(document->root, "title", document->id), "about",
                             about ? node_attribute_or(about, "pointing", about->text) : "",
                             "modes", "options");
    json_t *modes = member_array(json, "modes");
    Line why = {0};

    for (int mode = system->main_scenario ? MODE_PLAY : MODE_REFEREE; mode <= MODE_REFEREE;
         mode++) {
        line_clear(&why);

        g_autoptr(World) world =
            world_load(library, &(Setup){system, document->id, mode, 0, LEVEL_NORMAL}, &why);

        if (!world)
            continue;
        for (const Option *option = world->system->options;
             json_array_size(modes) == 0 && option && option->name; option++)
            json_array_append_new(member_array(json, "options"), describe_option(world, option));
        if (mode == MODE_PLAY)
            json_object_set_new(json, "view", opening_view(world));
        json_array_append_new(modes, json_string(domain_id(world, &MODE_DOMAIN, mode)));
    }
    if (json_array_size(modes) == 0)
        put_tame(json, "fault", why.text);
    return json;
}

static json_t *describe_system(Library *library, const System *system)
{
    const char *kind = system->scenario_kind ? system->scenario_kind : "scenario";
    g_auto(GStrv) ids = library_ids(library, system->id);
    json_t *scenarios = json_array();

    for (char **id = ids; *id; id++) {
        const Document *document = library_find(library, system->id, *id, NULL);
        bool first = g_strcmp0(*id, system->main_scenario) == 0;

        if (document && strcmp(document->root->name, kind) == 0)
            json_array_insert_new(scenarios, first ? 0 : json_array_size(scenarios),
                                  describe_scenario(library, system, document));
    }
    return json_pack("{s:s, s:s, s:s, s:b, s:s*, s:[{s:s, s:s}, {s:s, s:s}], s:o}", "id",
                     system->id, "title", system->title, "about", system->about, "solitaire",
                     system->solitaire, "lesson", system->lesson, "sides", "id", system->sides[0],
                     "title", system->side_titles[0], "id", system->sides[1], "title",
                     system->side_titles[1], "scenarios", scenarios);
}

json_t *cli_catalogue(Library *library)
{
    json_t *json = json_pack("{s:o}", "bots", describe_system(library, system_find("bots", NULL)));

    for (const System *const *system = SYSTEMS; *system; system++)
        json_array_append_new(member_array(json, "systems"), describe_system(library, *system));
    return json;
}
