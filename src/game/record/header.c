/* A record's header: all that is needed to load the same world again, the XML included. */
#include "game/record/edition.h"

#include "paths.h"

#include <string.h>

#define SEED_LIMIT ((json_int_t)1 << 53)

static Record *record_over(const System *system, World *world, json_t *header)
{
    Record *record = g_new0(Record, 1);

    record->system = system;
    record->world = world;
    record->header = header;
    record->viewer = REFEREE;
    record->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    record->redo = g_array_new(FALSE, FALSE, sizeof(int));
    record->state = state_new(world);
    record->spare = state_new(world);
    return record;
}

static json_t *embedded(const Record *record, const char *id)
{
    EACH (document, record->header, "documents")
        if (member_is(document, "id", id))
            return document;
    return NULL;
}

static void embed(Record *record, json_t *document)
{
    json_t *older = embedded(record, member_text(document, "id"));

    if (older)
        json_object_update(older, document);
    else
        json_array_append_new(member_array(record->header, "documents"), json_copy(document));
}

json_t *record_unembedded(const Record *record, bool edited)
{
    const World *world = record->world;
    json_t *documents = json_array();

    /* An edited bot's documents are in the entry that took it in. */
    for (int i = 0; !record->edited_at && i < world_document_count(world); i++) {
        const Document *document = world_document(world, i);
        const json_t *older = embedded(record, document->id);

        if (!older ||
            (edited && !member_is(older, "xml", document->text) &&
             library_find(world->library, document->system, document->id, NULL) == document))
            json_array_append_new(documents,
                                  json_pack("{s:s, s:s, s:s}", "id", document->id, "kind",
                                            document->root->name, "xml", document->text));
    }
    return documents;
}

bool record_embed(Record *record, json_t *documents, Line *why)
{
    const World *world = record->world;

    EACH_ITEM (document, documents) {
        const char *id = member_text(document, "id"), *xml = member_text(document, "xml");
        const Document *loaded = library_find(world->library, record->system->id, id, NULL);

        if ((!loaded || strcmp(loaded->text, xml) != 0) &&
            !library_add_text(world->library, id, xml, strlen(xml), why))
            return false;
        embed(record, document);
    }
    return true;
}

static json_t *options_in_force(const System *system, const World *world)
{
    json_t *options = json_object();

    for (int i = 0; system->options && system->options[i].name; i++) {
        Line value = {0};

        value_write(world, &system->options[i].type, world->option[i], &value);
        put_text(options, system->options[i].name, value.text);
    }
    return options;
}

Record *record_new(Library *library, const Setup *setup, uint64_t seed, Line *why)
{
    World *world = world_load(library, setup, why);

    if (!world)
        return NULL;

    const char *title = node_attribute(world->scenario, "title");
    json_t *header = json_object();

    put_text(header, "program", "Salient " SALIENT_VERSION);
    put_text(header, "system", setup->system->id);
    put_int(header, "revision", setup->system->revision);
    put_text(header, "scenario", world->scenario_id);
    put_text(header, "title", title ? title : world->scenario_id);
    put_text(header, "mode", domain_id(world, &MODE_DOMAIN, world->mode));
    put_text(header, "side", setup->system->sides[setup->side]);
    put_text(header, "level", domain_id(world, &LEVEL_DOMAIN, world->level));
    json_object_set_new(header, "options", options_in_force(world->system, world));
    put_int(header, "seed", (json_int_t)seed);

    Record *record = record_over(setup->system, world, header);
    json_auto_t *documents = record_unembedded(record, false);

    json_object_set(header, "documents", documents);
    return record;
}

static bool read_word(const json_t *header, const char *key, const char *const *words, int count,
                      int *value, Line *why)
{
    const char *text = member_text(header, key);

    if (!json_object_get(header, key))
        return true;
    for (*value = 0; *value < count && words[*value]; ++*value)
        if (strcmp(words[*value], text) == 0)
            return true;
    return refuse(why, "\"%s\" cannot be \"%s\"", key, text);
}

static bool add_documents(const char *name, const json_t *header, Library *library, Line *why)
{
    EACH (document, header, "documents") {
        const char *xml = member_text(document, "xml");
        g_autofree char *place = g_strdup_printf("%s#%s", name, member_text(document, "id"));

        if (!library_add_text(library, place, xml, strlen(xml), why))
            return false;
    }
    return true;
}

/* An option that this release no longer has is passed over. */
static char **read_options(const System *system, const json_t *header)
{
    json_t *options = json_object_get(header, "options");
    GPtrArray *words = g_ptr_array_new();

    /* A tailored system has no options until its scenario is read. */
    for (void *each = system->tailor ? json_object_iter(options) : NULL; each;
         each = json_object_iter_next(options, each))
        g_ptr_array_add(words, g_strconcat(json_object_iter_key(each), "=",
                                           member_text(options, json_object_iter_key(each)), NULL));
    for (const Option *option = system->options; option && option->name; option++)
        if (*member_text(options, option->name))
            g_ptr_array_add(
                words, g_strconcat(option->name, "=", member_text(options, option->name), NULL));
    g_ptr_array_add(words, NULL);
    return (char **)g_ptr_array_free(words, FALSE);
}

static bool read_setup(const json_t *header, const Coach *coach, Setup *setup, Line *why)
{
    const json_t *seed = json_object_get(header, "seed");
    int version = member_int(header, "version", NONE), mode = MODE_PLAY, level = LEVEL_NORMAL;

    if (version > FORMAT_VERSION)
        return refuse(why,
                      "its format is version %d, and Salient " SALIENT_VERSION
                      " reads version %d. Open it with a newer Salient.",
                      version, FORMAT_VERSION);
    if (version < 1)
        return refuse(why, "\"version\" must be a whole number from 1");
    if (member_int(header, "revision", NONE) < 0)
        return refuse(why, "\"revision\" must be a whole number");
    if (!json_object_get(header, "viewer") &&
        (!json_is_integer(seed) || json_integer_value(seed) < 0 ||
         json_integer_value(seed) >= SEED_LIMIT))
        return refuse(why, "\"seed\" must be a whole number from 0 to 2^53-1");

    /* A path here would let a saved game choose a file for the program to read. */
    setup->scenario = member_text(header, "scenario");
    if (!*setup->scenario || names_a_file(setup->scenario))
        return refuse(why, "\"scenario\" must be a scenario's id");

    setup->system = coach->find_system(member_text(header, "system"), why);
    if (!setup->system || !read_word(header, "mode", MODE_DOMAIN.words, INT_MAX, &mode, why) ||
        !read_word(header, "level", LEVEL_DOMAIN.words, INT_MAX, &level, why) ||
        !read_word(header, "side", setup->system->sides, SIDES, &setup->side, why))
        return false;
    setup->mode = mode;
    setup->level = level;
    setup->abridged = json_object_get(header, "viewer") != NULL;
    return true;
}

static World *load_header(const char *name, const json_t *header, Library *library, Setup setup,
                          Line *why)
{
    g_auto(GStrv) options = read_options(setup.system, header);

    setup.options = (const char *const *)options;
    return add_documents(name, header, library, why) ? world_load(library, &setup, why) : NULL;
}

World *record_load_again(const Record *record, Library *library, Line *why)
{
    const World *world = record->world;
    g_auto(GStrv) options = read_options(record->system, record->header);
    Setup setup = {record->system, world->scenario_id, world->mode,
                   world->side,    world->level,       (const char *const *)options};

    return world_load(library, &setup, why);
}

Record *record_from_header(const char *name, json_t *header, Library *library, const Coach *coach,
                           Line *why)
{
    Setup setup = {0};
    Line cause = {0};
    World *world = NULL;

    if (read_setup(header, coach, &setup, &cause))
        world = load_header(name, header, library, setup, &cause);
    if (!world) {
        /* An embedded document is called NAME#ID, which says where it is already. */
        if (cause.file && g_str_has_prefix(cause.file, name))
            refuse(why, "%s", cause.text);
        else
            refuse(why, "%s:1: %s", name, cause.text);
        json_decref(header);
        return NULL;
    }

    Record *record = record_over(setup.system, world, header);
    json_auto_t *lacking = record_unembedded(record, false);

    EACH_ITEM (document, lacking) {
        record_notice(record, "%s has no \"%s\", so the built-in one is used.", name,
                      member_text(document, "id"));
        embed(record, document);
    }
    if (json_object_get(header, "viewer")) {
        int viewer = viewer_find(world, member_text(header, "viewer"));

        record->viewer = viewer == 0 || viewer == 1 ? viewer : PUBLIC;
    }
    if (!*member_text(header, "title"))
        put_text(header, "title", world->scenario_id);
    json_object_del(header, "format");
    json_object_del(header, "version");
    return record;
}
