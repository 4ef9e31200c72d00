/* `salient tables`: list the charts, show one, or copy one to edit. */
#include "cli/cli.h"

#include "core/data/declaration.h"
#include "core/model/load.h"
#include "systems/systems.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static GPtrArray *all_documents(Library *library)
{
    GPtrArray *documents = g_ptr_array_new();

    for (const System *const *each = SYSTEMS;; each++) {
        const char *system = *each ? (*each)->id : "bots";
        g_auto(GStrv) ids = library_ids(library, system);

        for (char **id = ids; *id; id++) {
            const Document *document = library_find(library, system, *id, NULL);

            if (document)
                g_ptr_array_add(documents, (gpointer)(uintptr_t)document);
        }
        if (!*each)
            return documents;
    }
}

static json_t *describe(const Document *document)
{
    const Node *root = document->root;

    return json_pack("{s:s, s:s, s:s, s:s*, s:s*, s:b}", "system", document->system, "id",
                     document->id, "kind", root->name, "title", node_attribute(root, "title"),
                     "source", node_attribute(root, "source"), "built-in", document->built_in);
}

static int list_documents(const Invocation *invocation, const GPtrArray *documents)
{
    Line why = {0};
    const System *only_this = invocation->words[0] ? system_find(invocation->words[0], &why) : NULL;
    const char *heading = "";

    if (invocation->words[0] && !only_this)
        return cli_refuse("%s", why.text);

    json_auto_t *list = json_array();

    for (guint i = 0; i < documents->len; i++) {
        const Document *document = documents->pdata[i];

        if (only_this && strcmp(document->system, only_this->id) != 0)
            continue;
        json_array_append_new(list, describe(document));
        if (invocation->json)
            continue;
        if (strcmp(heading, document->system) != 0)
            cli_print("%s\n", heading = document->system);

        g_autofree char *term = g_strdup_printf("  %-24s %s", document->id, document->root->name);
        g_autofree char *title = g_strconcat(node_attribute_or_blank(document->root, "title"),
                                             document->built_in ? "" : " (yours)", NULL);

        cli_print_entry(term, 37, title);
    }
    if (invocation->json)
        cli_print_json(json_pack("{s:O}", "tables", list));
    else
        cli_print("\n\"salient tables show ID\" prints one; write SYSTEM/ID if two share an id.\n");
    return 0;
}

static const Document *find_document(const GPtrArray *documents, const char *name)
{
    const Document *found[16];
    Nearest nearest = {name, NULL, 0};
    char key[KEY_SIZE];
    int count = 0;
    Line why = {0};

    text_fold(name, key);
    for (guint i = 0; i < documents->len && count < COUNT(found); i++) {
        const Document *document = documents->pdata[i];
        g_autofree char *full = g_strconcat(document->system, "-", document->id, NULL);

        if (strcmp(document->id, key) == 0 || strcmp(full, key) == 0)
            found[count++] = document;
        nearest_offer(&nearest, document->id);
    }
    if (count == 1)
        return found[0];
    for (int i = 0; i < count; i++) {
        g_autofree char *full = g_strconcat(found[i]->system, "/", found[i]->id, NULL);

        line_add_item(&why, full, i, count, "or");
    }
    if (count > 1) {
        cli_refuse("\"%s\" could be %s.", name, why.text);
    } else {
        nearest_suggest(&nearest, &why);
        cli_refuse("There is no table \"%s\".%s \"salient tables\" lists them.", name, why.text);
    }
    return NULL;
}

static void print_heading(const Node *node)
{
    const Node *about = node_child(node, "about");
    const char *title = node_attribute(node, "title"), *rule = node_attribute(node, "rule");
    const char *source = node_attribute(node, "source");

    cli_print("%s", title ? title : node_attribute_or_blank(node, "id"));
    if (rule)
        cli_print(" (%s)", rule);
    if (source)
        cli_print(": %s values", source);
    cli_print("\n");
    if (about)
        cli_print_entry("", 0, about->text);
    cli_print("\n");
}

static char **split_row(const char *heading, const Node *node)
{
    g_autofree char *first = g_strdelimit(g_strdup(heading), " ", '-');
    g_autofree char *row =
        g_strjoin(" ", first, node->text, node_attribute_or_blank(node, "source"), NULL);

    return g_strsplit(g_strchomp(row), " ", -1);
}

static void print_grid(const Node *table)
{
    enum { COLUMNS_LIMIT = 256 };
    const Node *columns = node_child(table, "columns"), *rows = node_child(table, "rows");
    g_autoptr(GPtrArray) grid = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    int widths[COLUMNS_LIMIT] = {0};
    bool starred = false;

    g_ptr_array_add(grid, split_row(node_attribute_or_blank(rows, "by"), columns));
    EACH_CHILD (row, rows, "row") {
        g_ptr_array_add(grid, split_row(node_attribute_or_blank(row, "at"), row));
        starred |= strchr(row->text, '*') != NULL;
    }
    for (guint r = 0; r < grid->len; r++) {
        char **cells = grid->pdata[r];

        for (int c = 0; c < COLUMNS_LIMIT && cells[c]; c++)
            widths[c] = max_int(widths[c], text_width(cells[c]));
    }
    if (node_attribute(columns, "by"))
        cli_print("%*s%s\n", widths[0] + 2, "", node_attribute_or_blank(columns, "by"));
    for (guint r = 0; r < grid->len; r++) {
        char **cells = grid->pdata[r];

        for (int c = 0; c < COLUMNS_LIMIT && cells[c]; c++)
            cli_print("%*s%s", widths[c] - text_width(cells[c]) + (c ? 2 : 0), "", cells[c]);
        cli_print("\n");
    }
    if (starred)
        cli_print("\n* Stated in the published description.\n");
}

static void print_figures(const Node *sheet)
{
    EACH_CHILD (figure, sheet, "figure") {
        const char *source = node_attribute(figure, "source");
        g_autofree char *term = g_strdup_printf("%s = %s", node_attribute_or_blank(figure, "name"),
                                                node_attribute_or_blank(figure, "value"));
        g_autofree char *note =
            g_strjoin(" ", source ? source : node_attribute_or_blank(sheet, "source"),
                      node_attribute_or_blank(figure, "rule"), NULL);
        g_autofree char *text = g_strdup_printf("%s [%s]", figure->text, g_strstrip(note));

        cli_print_entry(term, 30, text);
    }
}

static int show(const Invocation *invocation, const Document *document)
{
    const Node *root = document->root;
    g_autofree char *text = declaration_for_utf8(document->text);

    if (invocation->json) {
        json_t *json = describe(document);

        json_object_set_new(json, "xml", json_string(text));
        cli_print_json(json);
    } else if (strcmp(root->name, "table") == 0) {
        print_heading(root);
        print_grid(root);
    } else if (strcmp(root->name, "figures") == 0) {
        print_heading(root);
        print_figures(root);
    } else if (strcmp(root->name, "response") == 0 && node_child(root, "table")) {
        print_heading(root);
        EACH_CHILD (table, root, "table") {
            print_heading(table);
            print_grid(table);
            cli_print("\n");
        }
        cli_print(
            "The file also holds the instructions that read them: \"salient tables copy\".\n");
    } else {
        cli_print("%s", g_strdelimit(text, "\t", ' '));
    }
    return 0;
}

static int copy(const Invocation *invocation, const Document *document, const char *folder)
{
    g_autofree char *name = g_strconcat(document->id, ".xml", NULL);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    FILE *file = g_mkdir_with_parents(folder, 0777) == 0 ? fopen(path, "wx") : NULL;

    if (!file && errno == EEXIST)
        return cli_refuse("%s: It is there already, and has been left alone.", path);
    if (!file)
        return cli_refuse("%s: %s.", path, g_strerror(errno));

    g_autofree char *text = declaration_for_utf8(document->text);
    bool written = fputs(text, file) >= 0;

    if (fclose(file) != 0 || !written) {
        cli_refuse("%s: %s.", path, g_strerror(errno));
        remove(path);
        return EXIT_REFUSED;
    }
    if (invocation->json)
        cli_print_path(path);
    else
        cli_print("Wrote %s. Edit it, run \"salient check\" on it, and play with --tables %s\n",
                  path, folder);
    return 0;
}

int cli_tables(const Invocation *invocation)
{
    const char *const *words = invocation->words;
    int count = invocation->word_count;
    int wanted = !g_strcmp0(words[0], "show") ? 2 : !g_strcmp0(words[0], "copy") ? 3 : 0;

    if (wanted ? count != wanted : count > 1)
        return cli_misuse("Usage: salient tables [SYSTEM | show ID | copy ID DIR]");

    g_autoptr(Library) library = cli_library(invocation);

    if (!library)
        return EXIT_REFUSED;
    cli_notices(library, NULL);

    g_autoptr(GPtrArray) documents = all_documents(library);
    const Document *document = wanted ? find_document(documents, words[1]) : NULL;

    return !wanted       ? list_documents(invocation, documents)
           : !document   ? EXIT_REFUSED
           : wanted == 2 ? show(invocation, document)
                         : copy(invocation, document, words[2]);
}
