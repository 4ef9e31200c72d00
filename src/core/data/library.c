/* Finds XML documents by system and id, among the built-in ones and those that replace them. */
#include "core/data/library.h"

#include "core/data/xml.h"

#include <errno.h>
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FOLDER_DEPTH_LIMIT = 2 };

/* The tables are keyed by "system/id". A bad file whose system cannot be made out has "/id". */
struct Library {
    char *folder;
    Schemas *schemas;
    GPtrArray *documents; /* all ever read, as worlds may still point into those replaced */
    GHashTable *built_in;
    GHashTable *added;
    GHashTable *faults;
    GHashTable *on_disk; /* the documents that were read from the user's files */
    GQueue notices;
};

static void free_document(gpointer document)
{
    xml_free(document);
}

Library *library_new(const char *tables_folder)
{
    Library *library = g_new0(Library, 1);
    g_autofree char *schemas = g_build_filename(tables_folder, "schema", NULL);

    library->folder = g_strdup(tables_folder);
    library->schemas = schemas_new(schemas);
    library->documents = g_ptr_array_new_with_free_func(free_document);
    library->built_in = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    library->added = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    library->faults = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    library->on_disk = g_hash_table_new(NULL, NULL);
    return library;
}

void library_free(Library *library)
{
    if (!library)
        return;
    g_queue_clear_full(&library->notices, g_free);
    g_hash_table_destroy(library->on_disk);
    g_hash_table_destroy(library->faults);
    g_hash_table_destroy(library->added);
    g_hash_table_destroy(library->built_in);
    g_ptr_array_unref(library->documents);
    schemas_free(library->schemas);
    g_free(library->folder);
    g_free(library);
}

void library_assign_kind(Library *library, const char *kind, const char *system)
{
    schemas_assign_kind(library->schemas, kind, system);
}

/* Folding leaves no dot or slash, so a key is safe as part of a path. */
static char *key_for(const char *system, const char *id)
{
    char system_key[KEY_SIZE], id_key[KEY_SIZE];

    text_fold(system, system_key);
    text_fold(id, id_key);
    return g_strconcat(system_key, "/", id_key, NULL);
}

/* Reads no further than is needed to know that a file is too big. */
static GString *read_file(const char *path, Line *why)
{
    FILE *file = fopen(path, "rb");
    GString *bytes = g_string_new(NULL);
    char block[16384];

    for (size_t got;
         file && bytes->len <= XML_SIZE_LIMIT && (got = fread(block, 1, sizeof block, file)) > 0;)
        g_string_append_len(bytes, block, (gssize)got);

    if (!file || ferror(file)) {
        refuse(why, "%s: %s.", path, g_strerror(errno));
        g_string_free(g_steal_pointer(&bytes), TRUE);
    }
    if (file)
        fclose(file);
    return bytes;
}

static Document *keep(Library *library, const char *name, const char *bytes, size_t size, Line *why)
{
    g_autofree char *shown = g_utf8_make_valid(name, -1);
    Document *document = xml_read(library->schemas, shown, bytes, size, why);

    if (document)
        g_ptr_array_add(library->documents, document);
    return document;
}

const Document *library_add_text(Library *library, const char *name, const char *bytes, size_t size,
                                 Line *why)
{
    Document *document = keep(library, name, bytes, size, why);

    if (!document)
        return NULL;

    char *key = key_for(document->system, document->id);

    g_hash_table_remove(library->faults, key);
    g_hash_table_remove(library->faults, strchr(key, '/'));
    g_hash_table_insert(library->added, key, document);
    return document;
}

static const Document *add_bytes(Library *library, const char *path, const GString *bytes,
                                 Line *why)
{
    const Document *document =
        bytes ? library_add_text(library, path, bytes->str, bytes->len, why) : NULL;

    if (document)
        g_hash_table_add(library->on_disk, (gpointer)(uintptr_t)document);
    return document;
}

const Document *library_add_file(Library *library, const char *path, Line *why)
{
    g_autoptr(GString) bytes = read_file(path, why);

    return add_bytes(library, path, bytes, why);
}

static char *guess_attribute(const char *text, const char *name)
{
    g_autofree char *pattern = g_strdup_printf("\\s%s\\s*=\\s*[\"']([^\"'<>]+)", name);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;

    return g_regex_match(regex, text, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
}

/* A game that would have used a bad file must not quietly use the built-in one instead. */
static void remember_fault(Library *library, const char *path, const GString *bytes,
                           const char *fault)
{
    g_autofree char *text = text_decode(bytes ? bytes->str : "", bytes ? bytes->len : 0, NULL);
    g_autofree char *system = guess_attribute(text, "system");
    g_autofree char *id = guess_attribute(text, "id");

    if (!id) {
        id = g_path_get_basename(path);
        id[strlen(id) - strlen(".xml")] = '\0';
    }
    g_hash_table_insert(library->faults, key_for(system ? system : "", id), g_strdup(fault));
    g_queue_push_tail(&library->notices, g_strdup(fault));
}

static void add_from_folder(Library *library, const char *path, GHashTable *seen)
{
    Line why = {0};
    g_autoptr(GString) bytes = read_file(path, &why);
    const Document *document = add_bytes(library, path, bytes, &why);

    if (!document) {
        remember_fault(library, path, bytes, why.text);
        return;
    }

    char *key = key_for(document->system, document->id);
    const char *earlier = g_hash_table_lookup(seen, key);

    if (earlier)
        g_queue_push_tail(&library->notices,
                          g_strdup_printf("%s:%d: It has the same id as %s, and is used instead.",
                                          path, document->root->line, earlier));
    g_hash_table_insert(seen, key, g_strdup(path));
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static bool ends_in_xml(const char *name)
{
    size_t length = strlen(name);

    return length > 4 && g_ascii_strcasecmp(name + length - 4, ".xml") == 0;
}

static bool is_xml_name(const char *name)
{
    return name[0] != '.' && ends_in_xml(name);
}

bool names_a_file(const char *name)
{
    return strchr(name, '/') || ends_in_xml(name);
}

static bool find_files(const char *folder, int depth, GPtrArray *paths)
{
    GDir *listing = g_dir_open(folder, 0, NULL);

    if (!listing)
        return false;
    for (const char *name; (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);

        if (is_xml_name(name) && g_file_test(path, G_FILE_TEST_IS_REGULAR))
            g_ptr_array_add(paths, g_steal_pointer(&path));
        else if (name[0] != '.' && depth < FOLDER_DEPTH_LIMIT)
            find_files(path, depth + 1, paths);
    }
    g_dir_close(listing);
    return true;
}

bool library_add_folder(Library *library, const char *folder, Line *why)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);

    if (!find_files(folder, 1, paths))
        return refuse(why, "%s: This is not a folder that can be read.", folder);
    g_ptr_array_sort(paths, compare_names);
    for (guint i = 0; i < paths->len; i++)
        add_from_folder(library, paths->pdata[i], seen);
    return true;
}

static const Document *find_built_in(Library *library, const char *system, const char *id,
                                     Line *why)
{
    g_autofree char *key = key_for(system, id);
    Document *document = g_hash_table_lookup(library->built_in, key);

    if (document)
        return document;

    g_autofree char *path = g_strdup_printf("%s/%s.xml", library->folder, key);

    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        g_auto(GStrv) ids = library_ids(library, system);
        Nearest nearest = {id, NULL, 0};

        for (char **other = ids; *other; other++)
            nearest_offer(&nearest, *other);
        refuse_as(why, REFUSED_AS_MISSING, "%s has no document \"%s\".", system, id);
        nearest_suggest(&nearest, why);
        return NULL;
    }

    g_autoptr(GString) bytes = read_file(path, why);

    document = bytes ? keep(library, path, bytes->str, bytes->len, why) : NULL;
    if (document) {
        document->built_in = true;
        g_hash_table_insert(library->built_in, g_steal_pointer(&key), document);
    }
    return document;
}

const Document *library_find_built_in(Library *library, const char *system, const char *id)
{
    return find_built_in(library, system, id, NULL);
}

const Document *library_find(Library *library, const char *system, const char *id, Line *why)
{
    g_autofree char *key = key_for(system, id);
    const Document *document = g_hash_table_lookup(library->added, key);
    const char *fault = g_hash_table_lookup(library->faults, key);

    if (!fault && !document)
        fault = g_hash_table_lookup(library->faults, strchr(key, '/'));
    if (fault) {
        refuse(why, "%s", fault);
        return NULL;
    }
    return document ? document : find_built_in(library, system, id, why);
}

/* Whether a file looks like the document that is wanted, even if it is not good XML. */
static bool looks_like(const GString *bytes, const char *kind, const char *key)
{
    g_autofree char *text = text_decode(bytes->str, bytes->len, NULL);
    g_autoptr(GRegex) comments =
        g_regex_new("<[!]--.*?-->|<[?!].*?>", G_REGEX_DOTALL | G_REGEX_RAW, 0, NULL);
    g_autofree char *bare = g_regex_replace_literal(comments, text, -1, 0, "", 0, NULL);
    const char *root = bare ? strchr(bare, '<') : NULL;

    if (!root || !g_str_has_prefix(root + 1, kind))
        return false;

    g_autofree char *system = guess_attribute(root, "system"), *id = guess_attribute(root, "id");
    g_autofree char *own = key_for(system ? system : "", id ? id : "");

    return strcmp(own, system ? key : strchr(key, '/')) == 0;
}

/* It is not added to the library, where it would take the place of other games' own. */
const Document *library_find_beside(Library *library, const Document *from, const char *kind,
                                    const char *id, Line *why)
{
    g_autofree char *key = key_for(from->system, id), *folder = g_path_get_dirname(from->path);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) bytes = NULL;
    const char *found = NULL;

    if (g_hash_table_contains(library->on_disk, from) &&
        !g_hash_table_contains(library->added, key))
        find_files(folder, FOLDER_DEPTH_LIMIT, paths);
    g_ptr_array_sort(paths, compare_names);
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GString) candidate = read_file(paths->pdata[i], NULL);

        if (!candidate || !looks_like(candidate, kind, key))
            continue;
        if (found) {
            refuse(why, "%s and %s are both the %s \"%s\". Move one, or change its id.", found,
                   (const char *)paths->pdata[i], kind, id);
            return NULL;
        }
        found = paths->pdata[i];
        bytes = g_steal_pointer(&candidate);
    }
    return found ? keep(library, found, bytes->str, bytes->len, why)
                 : library_find(library, from->system, id, why);
}

char **library_ids(const Library *library, const char *system)
{
    g_autofree char *prefix = key_for(system, "");
    g_autofree char *folder = g_build_filename(library->folder, prefix, NULL);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    GPtrArray *ids = g_ptr_array_new();
    GHashTableIter each;
    gpointer key;

    for (const char *name; listing && (name = g_dir_read_name(listing));)
        if (is_xml_name(name))
            g_ptr_array_add(ids, g_strndup(name, strlen(name) - strlen(".xml")));

    g_hash_table_iter_init(&each, library->added);
    while (g_hash_table_iter_next(&each, &key, NULL)) {
        const char *id = strchr(key, '/') + 1;

        if (g_str_has_prefix(key, prefix) &&
            !g_ptr_array_find_with_equal_func(ids, id, g_str_equal, NULL))
            g_ptr_array_add(ids, g_strdup(id));
    }
    g_ptr_array_sort(ids, compare_names);
    g_ptr_array_add(ids, NULL);
    return (char **)g_ptr_array_free(ids, FALSE);
}

void library_add_notice(Library *library, const char *text)
{
    for (const GList *waiting = library->notices.head; waiting; waiting = waiting->next)
        if (strcmp(waiting->data, text) == 0)
            return;
    g_queue_push_tail(&library->notices, g_strdup(text));
}

bool library_take_notice(Library *library, Line *notice)
{
    g_autofree char *text = g_queue_pop_head(&library->notices);

    if (text)
        refuse(notice, "%s", text);
    return text != NULL;
}
