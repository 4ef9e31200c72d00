/* `salient tables csv` and `tables import`: a chart to a spreadsheet, and back. */
#include "cli/cli.h"

#include "game/record/replace.h"
#include "paper/sheet.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* ---- Finding a chart, which may lie inside another document. */

static bool is_called(const char *key, const char *first, const char *second, const char *third)
{
    g_autofree char *name = g_strjoin("/", first, second, third, NULL);
    char folded[KEY_SIZE];

    text_fold(name, folded);
    return strcmp(key, folded) == 0;
}

static void find_inside(const Document *document, const char *key, GPtrArray *found,
                        Nearest *nearest)
{
    EACH_CHILD (table, document->root, "table") {
        const char *id = node_attribute_or_blank(table, "id");

        if (is_called(key, "", "", id) || is_called(key, document->system, "", id) ||
            is_called(key, "", document->id, id) ||
            is_called(key, document->system, document->id, id))
            g_ptr_array_add(found, (gpointer)(uintptr_t)table);
        nearest_offer(nearest, id);
    }
}

static void refuse_several(const char *name, const GPtrArray *found)
{
    Line list = {0};

    for (guint i = 0; i < found->len; i++) {
        const Node *table = found->pdata[i];
        const Document *home = table->document;
        g_autofree char *full =
            g_strjoin("/", home->system, home->id,
                      table == home->root ? NULL : node_attribute(table, "id"), NULL);

        line_add_item(&list, full, (int)i, (int)found->len, "or");
    }
    cli_refuse("\"%s\" could be %s.", name, list.text);
}

const Node *cli_find_chart(const GPtrArray *documents, const char *name)
{
    g_autoptr(GPtrArray) found = g_ptr_array_new(), within = g_ptr_array_new();
    Nearest nearest = {strrchr(name, '/') ? strrchr(name, '/') + 1 : name};
    const Document *named = NULL;
    char key[KEY_SIZE];
    Line hint = {0};

    text_fold(name, key);
    for (guint i = 0; i < documents->len; i++) {
        const Document *document = documents->pdata[i];
        bool chart = strcmp(document->root->name, "table") == 0;

        find_inside(document, key, found, &nearest);
        nearest_offer(&nearest, document->id);
        if (!is_called(key, "", "", document->id) &&
            !is_called(key, document->system, "", document->id))
            continue;
        named = document;
        if (chart)
            g_ptr_array_add(found, (gpointer)(uintptr_t)document->root);
        EACH_CHILD (table, document->root, "table")
            g_ptr_array_add(within, (gpointer)(uintptr_t)table);
    }

    const GPtrArray *best = found->len > 0 ? found : within;

    if (best->len == 1)
        return best->pdata[0];
    nearest_suggest(&nearest, &hint);
    if (best->len > 1)
        refuse_several(name, best);
    else if (named)
        cli_refuse("%s is a <%s> with no rows and columns. \"salient tables copy\" gives its XML.",
                   name, named->root->name);
    else
        cli_refuse("There is no table \"%s\".%s \"salient tables\" lists them.", name, hint.text);
    return NULL;
}

/* As cli_find_chart, and "FILE.xml/ID" is a chart in that file. */
static const Node *chart_named(Library *library, const char *name)
{
    g_autofree char *file = g_path_get_dirname(name);
    g_autofree char *id = g_path_get_basename(name);
    Line why = {0};

    if (!g_file_test(file, G_FILE_TEST_IS_REGULAR) || !names_a_file(file)) {
        g_autoptr(GPtrArray) documents = cli_documents(library);

        return cli_find_chart(documents, name);
    }

    const Document *document = library_add_file(library, file, &why);
    g_autoptr(GPtrArray) just_that = g_ptr_array_new();

    if (!document) {
        cli_refuse("%s", why.text);
        return NULL;
    }
    g_ptr_array_add(just_that, (gpointer)(uintptr_t)document);
    return cli_find_chart(just_that, id);
}

int cli_chart_csv(const Invocation *invocation, Library *library)
{
    const Node *table = chart_named(library, invocation->words[1]);
    Line why = {0};
    g_autoptr(GArray) sheet = table ? sheet_of_table(table, false, &why) : NULL;

    if (!sheet)
        return table ? cli_refuse("%s", why.text) : EXIT_REFUSED;

    g_autofree char *csv = sheet_csv(sheet);

    if (invocation->json)
        cli_print_json(json_pack("{s:s, s:s, s:s}", "system", table->document->system, "id",
                                 node_attribute(table, "id"), "csv", csv));
    else
        cli_print("%s", csv);
    return 0;
}

/* ---- Importing. */

static const Node *same_chart_in(const Document *document, const Node *table)
{
    if (!document || table == table->document->root)
        return document && strcmp(document->root->name, "table") == 0 ? document->root : NULL;
    EACH_CHILD (other, document->root, "table")
        if (strcmp(node_attribute(other, "id"), node_attribute(table, "id")) == 0)
            return other;
    return NULL;
}

static bool holds(const Node *table, const char *csv)
{
    g_autoptr(GArray) sheet = table ? sheet_of_table(table, false, NULL) : NULL;
    g_autofree char *own = sheet ? sheet_csv(sheet) : NULL;

    return g_strcmp0(own, csv) == 0;
}

typedef struct Import {
    const char *csv_path, *folder;
    const Node *usual; /* the chart as it is without the folder */
    const Node *table; /* and as it is with it */
    char *path;        /* to write */
    bool there;        /* the folder has the chart's document already */
    Sheet *sheet;
    int first_line; /* of the chart's headings, in what is written */
} Import;

/* A second chart of one document joins the first in the folder's copy. */
static bool find_place(Import *import, Library *library)
{
    const Document *usual = import->usual->document, *kept = NULL;
    g_autofree char *name = g_strconcat(usual->id, ".xml", NULL);
    Line why = {0};

    if (g_file_test(import->folder, G_FILE_TEST_IS_DIR) &&
        !(library_add_folder(library, import->folder, &why) &&
          (kept = library_find(library, usual->system, usual->id, &why)))) {
        cli_refuse("%s", why.text);
        return false;
    }
    import->there = kept && kept != usual;
    import->table = import->there ? same_chart_in(kept, import->usual) : import->usual;
    import->path =
        import->there ? g_strdup(kept->path) : g_build_filename(import->folder, name, NULL);
    if (!import->there && g_file_test(import->path, G_FILE_TEST_EXISTS)) {
        g_free(import->path);
        import->path = g_strdup_printf("%s/%s-%s", import->folder, usual->system, name);
    }
    if (import->table && (import->there || !g_file_test(import->path, G_FILE_TEST_EXISTS)))
        return true;
    cli_refuse("%s: It is there already without this chart, and has been left alone.",
               import->path);
    return false;
}

/* Prints a finding on the XML as one on the line of the spreadsheet that it came from. */
static void report(const Import *import, const char *finding, const char *tail)
{
    size_t length = strlen(import->path);
    bool own = strncmp(finding, import->path, length) == 0 && finding[length] == ':';
    char *cause = NULL;
    long line = own ? strtol(finding + length + 1, &cause, 10) - import->first_line : NONE;

    if (line < 0 || line > import->sheet->len)
        cli_warn("%s: With this chart, %s%s", import->csv_path, finding, tail);
    else
        cli_warn("%s:%d%s%s", import->csv_path, sheet_line(import->sheet, MAX(line - 1, 0)), cause,
                 tail);
}

static bool is_playable(const Import *import, Library *library, const char *xml)
{
    json_auto_t *warnings = json_array();
    Line why = {0};
    const Document *document = library_add_text(library, import->path, xml, strlen(xml), &why);
    bool good = document && cli_try_document(library, document, warnings, &why);

    EACH_ITEM (warning, warnings)
        report(import, json_string_value(warning), " (warning)");
    if (!good)
        report(import, why.text, "");
    return good;
}

static bool would_lose_work(const Import *import)
{
    g_autoptr(GArray) usual = sheet_of_table(import->usual, false, NULL);
    g_autofree char *before = usual ? sheet_csv(usual) : NULL, *after = sheet_csv(import->sheet);
    bool only_copy = strcmp(import->usual->document->path, import->path) == 0;

    return import->there && !holds(import->table, after) &&
           (only_copy || !holds(import->table, before));
}

static int write_chart(const Invocation *invocation, Import *import, Library *library)
{
    g_autofree char *xml = sheet_into_document(import->sheet, import->table, &import->first_line);
    Line why = {0};

    if (!xml)
        return cli_refuse("%s:%d: The chart cannot be found in the file's text.",
                          import->table->document->path, import->table->line);
    if (!is_playable(import, library, xml))
        return EXIT_REFUSED;
    if (!invocation->force && would_lose_work(import))
        return cli_refuse("%s: It has a chart of yours already, and has been left alone. --force "
                          "replaces the chart.",
                          import->path);
    if (g_mkdir_with_parents(import->folder, 0777) != 0)
        return cli_refuse("%s: %s.", import->folder, g_strerror(errno));
    if (!file_replace(import->path, xml, &why))
        return cli_refuse("%s", why.text);
    if (invocation->json)
        cli_print_path(import->path);
    else
        cli_print("Wrote %s, with %u rows and %u columns, as your own. Play with --tables %s\n",
                  import->path, import->sheet->len - 1, sheet_width(import->sheet) - 1,
                  import->folder);
    return 0;
}

static int import_chart(const Invocation *invocation, Import *import, Library *library)
{
    g_autoptr(GPtrArray) remarks = g_ptr_array_new_with_free_func(g_free);
    Line why = {0};
    g_autoptr(GArray) like = sheet_of_table(import->table, false, &why);
    g_autoptr(GArray) sheet = like ? sheet_read_csv(import->csv_path, like, remarks, &why) : NULL;

    if (!sheet)
        return cli_refuse("%s", why.text);
    for (guint i = 0; i < remarks->len; i++)
        cli_warn("%s", (const char *)remarks->pdata[i]);
    import->sheet = sheet;
    return write_chart(invocation, import, library);
}

int cli_chart_import(const Invocation *invocation, Library *library)
{
    const char *const *words = invocation->words;
    Import import = {words[2], words[3], chart_named(library, words[1])};
    int status = import.usual && find_place(&import, library)
                     ? import_chart(invocation, &import, library)
                     : EXIT_REFUSED;

    g_free(import.path);
    return status;
}
