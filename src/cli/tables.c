/* `salient tables`: list the charts, show one, or copy one to edit. */
#include "cli/cli.h"

#include "core/data/declaration.h"
#include "core/model/load.h"
#include "paper/sheet.h"
#include "systems/systems.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

GPtrArray *cli_documents(Library *library)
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

    json_t *charts = json_array();

    EACH_CHILD (table, root, "table")
        json_array_append_new(charts, json_string(node_attribute(table, "id")));
    return json_pack("{s:s, s:s, s:s, s:s*, s:s*, s:b, s:o}", "system", document->system, "id",
                     document->id, "kind", root->name, "title", node_attribute(root, "title"),
                     "source", node_attribute(root, "source"), "built-in", document->built_in,
                     "charts", charts);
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
        EACH_CHILD (table, document->root, "table") {
            g_autofree char *inner =
                g_strdup_printf("    %-22s table", node_attribute(table, "id"));

            cli_print_entry(inner, 37, node_attribute_or_blank(table, "title"));
        }
    }
    if (invocation->json)
        cli_print_json(json_pack("{s:O}", "tables", list));
    else
        cli_print("\n\"salient tables show ID\" prints one; write SYSTEM/ID if two share an id.\n");
    return 0;
}

/* A document's root, or else a <table> inside one. */
static const Node *find_part(const GPtrArray *documents, const char *name)
{
    const Document *found[16];
    char key[KEY_SIZE];
    int count = 0;
    Line why = {0};

    text_fold(name, key);
    for (guint i = 0; i < documents->len && count < COUNT(found); i++) {
        const Document *document = documents->pdata[i];
        g_autofree char *full = g_strconcat(document->system, "-", document->id, NULL);

        if (strcmp(document->id, key) == 0 || strcmp(full, key) == 0)
            found[count++] = document;
    }
    if (count == 1)
        return found[0]->root;
    if (count == 0)
        return cli_find_chart(documents, name);
    for (int i = 0; i < count; i++) {
        g_autofree char *full = g_strconcat(found[i]->system, "/", found[i]->id, NULL);

        line_add_item(&why, full, i, count, "or");
    }
    cli_refuse("\"%s\" could be %s.", name, why.text);
    return NULL;
}

static void print_heading(const Node *node)
{
    const Node *about = node_child(node, "about");
    const char *title = node_attribute(node, "title"), *rule = node_attribute(node, "rule");
    const char *source =
        node_attribute_or(node, "source", node_attribute(node->document->root, "source"));

    cli_print("%s", title ? title : node_attribute_or_blank(node, "id"));
    if (rule)
        cli_print(" (%s)", rule);
    if (source && !node_child(node, "table")) /* or else each table speaks for itself */
        cli_print(": %s%s values", strcmp(source, "own") == 0 ? "your " : "", source);
    cli_print("\n");
    if (about)
        cli_print_entry("", 0, about->text);
    cli_print("\n");
}

static bool print_grid(const Node *table)
{
    const char *by = node_attribute(node_child(table, "columns"), "by");
    const Node *row = node_child(node_child(table, "rows"), "row");
    bool own = strcmp(node_attribute_or_blank(table, "source"), "own") == 0, starred = false;
    Line why = {0};
    g_autoptr(GArray) sheet = sheet_of_table(table, true, &why);

    if (!sheet) {
        cli_refuse("%s", why.text);
        return false;
    }

    g_autofree int *widths = g_new0(int, sheet_width(sheet));

    for (guint r = 0; r < sheet->len; r++) {
        for (guint c = 0; c < sheet_width(sheet); c++) {
            widths[c] = max_int(widths[c], text_width(sheet_cell(sheet, r, c)));
            starred |= !own && g_str_has_suffix(sheet_cell(sheet, r, c), "*");
        }
    }
    if (by)
        cli_print("%*s%s\n", widths[0] + 2, "", by);
    for (guint r = 0; r < sheet->len; r++) {
        const char *source = r > 0 ? node_attribute(row, "source") : NULL;

        for (guint c = 0; c < sheet_width(sheet); c++)
            cli_print("%*s%s", widths[c] - text_width(sheet_cell(sheet, r, c)) + (c ? 2 : 0), "",
                      sheet_cell(sheet, r, c));
        cli_print("%s%s\n", source ? "  " : "", source ? source : "");
        row = r > 0 ? node_sibling(row) : row;
    }
    if (starred)
        cli_print("\n* Stated in the published description.\n");
    return true;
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

static int show(const Invocation *invocation, const Node *root)
{
    const Document *document = root->document;
    g_autofree char *text = declaration_for_utf8(document->text);
    bool good = true;

    if (invocation->json) {
        json_t *json = describe(document);

        json_object_set_new(json, "xml", json_string(text));
        cli_print_json(json);
    } else if (strcmp(root->name, "table") == 0) {
        print_heading(root);
        good = print_grid(root);
    } else if (strcmp(root->name, "figures") == 0) {
        print_heading(root);
        print_figures(root);
    } else if (strcmp(root->name, "response") == 0 && node_child(root, "table")) {
        print_heading(root);
        EACH_CHILD (table, root, "table") {
            print_heading(table);
            good &= print_grid(table);
            cli_print("\n");
        }
        cli_print(
            "The file also holds the instructions that read them: \"salient tables copy\".\n");
    } else {
        cli_print("%s", g_strdelimit(text, "\t", ' '));
    }
    return good ? 0 : EXIT_REFUSED;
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

static int show_named(const Invocation *invocation, Library *library)
{
    g_autoptr(GPtrArray) documents = cli_documents(library);
    const Node *part = find_part(documents, invocation->words[1]);

    return part ? show(invocation, part) : EXIT_REFUSED;
}

static int copy_named(const Invocation *invocation, Library *library)
{
    g_autoptr(GPtrArray) documents = cli_documents(library);
    const Node *part = find_part(documents, invocation->words[1]);

    return part ? copy(invocation, part->document, invocation->words[2]) : EXIT_REFUSED;
}

static int list_all(const Invocation *invocation, Library *library)
{
    g_autoptr(GPtrArray) documents = cli_documents(library);

    return list_documents(invocation, documents);
}

int cli_tables(const Invocation *invocation)
{
    static const struct Action {
        const char *name;
        int words;
        int (*run)(const Invocation *invocation, Library *library);
    } ACTIONS[] = {{"show", 2, show_named},
                   {"copy", 3, copy_named},
                   {"csv", 2, cli_chart_csv},
                   {"import", 4, cli_chart_import},
                   {NULL, 1, list_all}};
    const struct Action *action = ACTIONS;

    while (action->name && g_strcmp0(action->name, invocation->words[0]) != 0)
        action++;
    if (max_int(invocation->word_count, 1) != action->words)
        return cli_misuse(
            "Usage: salient tables [SYSTEM | show ID | copy ID DIR | csv ID | import ID FILE DIR]");

    g_autoptr(Library) library = cli_library(invocation);

    if (!library)
        return EXIT_REFUSED;
    cli_notices(library, NULL);
    return action->run(invocation, library);
}
