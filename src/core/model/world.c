/* Loads a world: its scenario, its switches, and then whatever its system reads. */
#include "core/model/world_private.h"

#include <string.h>

const Domain MODE_DOMAIN = WORDS("mode", "play", "referee");
const Domain LEVEL_DOMAIN = WORDS("level", "easy", "normal", "hard");

bool names_a_file(const char *name)
{
    size_t length = strlen(name);

    return strchr(name, '/') || (length > 4 && g_ascii_strcasecmp(name + length - 4, ".xml") == 0);
}

static const Node *load_scenario(Loader *loader, const char *name)
{
    World *world = loader->world;
    const char *system = world->system->id;
    const char *kind = strcmp(system, "bots") == 0 ? "bot" : "scenario";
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
        set_option(loader, NULL, load_format(loader, "%.*s", (int)(equals - *asked), *asked),
                   equals + 1);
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
    load_options(loader, setup->options);
    world->system->load(loader, world, world->scenario);
    layout_build(loader, &world->hidden->layout);

    EACH_CHILD (lesson, world->scenario, "lesson") {
        load_value(loader, lesson, "step", (Type)NAMED(&STEP_DOMAIN));
        load_value_or(loader, lesson, "turn", (Type)NUMBER(0, 9999), 0);
        load_value_or(loader, lesson, "side", (Type)NAMED(&SIDE_DOMAIN), NONE);
    }
}

World *world_load(Library *library, const Setup *setup, Line *why)
{
    World *world = g_new(World, 1);
    Setup asked = *setup;

    *world = (World){.system = setup->system,
                     .mode = setup->mode,
                     .side = setup->side,
                     .level = setup->level,
                     .names = names_new(),
                     .library = library,
                     .hidden = g_new0(struct WorldPrivate, 1)};
    world->hidden->memory = g_ptr_array_new_with_free_func(g_free);
    world->hidden->documents = g_ptr_array_new();
    world->hidden->warnings = g_ptr_array_new_with_free_func(g_free);
    world->hidden->shelves = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    world->hidden->tallies = g_array_new(FALSE, FALSE, sizeof(TallyRun));

    if (world_extend(world, load_all, &asked, why))
        return world;
    world_free(world);
    return NULL;
}

bool world_extend(World *world, void (*work)(Loader *loader, void *data), void *data, Line *why)
{
    Loader loader = {.world = world, .why = why};

    if (setjmp(loader.failure) != 0)
        return false;
    work(&loader, data);
    return true;
}

const void **world_shelf(World *world, const char *name)
{
    GHashTable *shelves = world->hidden->shelves;

    if (!g_hash_table_contains(shelves, name))
        g_hash_table_insert(shelves, g_strdup(name), g_new0(const void *, 1));
    return g_hash_table_lookup(shelves, name);
}

void world_free(World *world)
{
    if (!world)
        return;
    layout_clear(&world->hidden->layout);
    g_hash_table_destroy(world->hidden->shelves);
    g_array_unref(world->hidden->tallies);
    g_ptr_array_unref(world->hidden->warnings);
    g_ptr_array_unref(world->hidden->documents);
    g_ptr_array_unref(world->hidden->memory);
    g_free(world->hidden);
    names_free(world->names);
    g_free(world);
}

int world_document_count(const World *world)
{
    return (int)world->hidden->documents->len;
}

const Document *world_document(const World *world, int index)
{
    return world->hidden->documents->pdata[index];
}

int world_warning_count(const World *world)
{
    return (int)world->hidden->warnings->len;
}

const char *world_warning(const World *world, int index)
{
    return world->hidden->warnings->pdata[index];
}

int world_tally_count(const World *world)
{
    return world->hidden->tally_count;
}

void world_tally_name(const World *world, int counter, Line *out)
{
    const GArray *runs = world->hidden->tallies;
    const TallyRun *run = &g_array_index(runs, TallyRun, runs->len - 1);

    while (run->first > counter)
        run--;
    line_add(out, "%s", run->name);
    if (run->table) {
        int cell = counter - run->first, width = run->table->columns.count;

        line_add(out, ": row %s, column %s", run->table->rows.headings[cell / width],
                 run->table->columns.headings[cell % width]);
    }
}

const char *side_title(const World *world, int side)
{
    return side == 0 || side == 1 ? world->system->side_titles[side] : "Referee";
}

const Domain *world_domain(const World *world, const char *name)
{
    for (const Domain *const *domain = world->system->domains; domain && *domain; domain++)
        if (strcmp((*domain)->name, name) == 0)
            return *domain;
    return strcmp(name, SIDE_DOMAIN.name) == 0 ? &SIDE_DOMAIN : NULL;
}
