/* What the subcommands print. Text from files and arguments never reaches the terminal raw. */
#include "cli/cli.h"

#include "game/record/replace.h"
#include "game/render/page.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

static void print_tamed(FILE *stream, const char *format, va_list args) PRINTF_LIKE(2, 0);

static void print_tamed(FILE *stream, const char *format, va_list args)
{
    g_autofree char *text = g_strdup_vprintf(format, args);
    g_autofree char *tame = text_tame(text);

    if (stream == stderr)
        fflush(stdout);
    fputs(tame, stream);
    if (stream == stderr && !g_str_has_suffix(tame, "\n"))
        fputc('\n', stream);
}

int cli_refuse(const char *format, ...)
{
    va_list args;

    va_start(args, format);
    print_tamed(stderr, format, args);
    va_end(args);
    return EXIT_REFUSED;
}

int cli_misuse(const char *format, ...)
{
    va_list args;

    va_start(args, format);
    print_tamed(stderr, format, args);
    va_end(args);
    fputs("See \"salient --help\".\n", stderr);
    return EXIT_USAGE;
}

void cli_warn(const char *format, ...)
{
    va_list args;

    va_start(args, format);
    print_tamed(stderr, format, args);
    va_end(args);
}

void cli_print(const char *format, ...)
{
    va_list args;

    va_start(args, format);
    print_tamed(stdout, format, args);
    va_end(args);
}

void cli_print_report(const char *text)
{
    struct winsize size;

    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) {
        cli_print("%s%s", text, g_str_has_suffix(text, "\n") ? "" : "\n");
        return;
    }

    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    Page page = page_open((Screen){.columns = size.ws_col});

    for (char **line = lines; *line && (**line || line[1]); line++) {
        int indent = (int)strspn(*line, " ");

        if (text_width(*line) > size.ws_col)
            page_paragraph(&page, INK_PLAIN, indent, indent + 2, *line + indent);
        else
            g_string_append_printf(page.text, "%s\n", *line);
    }

    g_autofree char *fitted = page_close(&page);

    cli_print("%s", fitted);
}

void cli_print_json(json_t *json)
{
    g_autoptr(GString) text = g_string_new(NULL);

    document_append_as(text, json, JSON_INDENT(2) | JSON_REAL_PRECISION(15));
    puts(text->str);
    json_decref(json);
}

void cli_print_path(const char *path)
{
    json_t *json = json_object();

    put_text(json, "path", path);
    cli_print_json(json);
}

void cli_print_entry(const char *term, int column, const char *text)
{
    enum { WIDTH = 79 };
    g_auto(GStrv) words = g_strsplit(text ? text : "", " ", -1);
    int used = text_width(term);
    bool first = true;

    cli_print("%s", term);
    for (char **word = words; *word; word++) {
        int width = text_width(*word);

        if (first ? used > 0 && used >= column : used + 1 + width > WIDTH) {
            cli_print("\n");
            used = 0;
            first = true;
        }

        int gap = first ? column - used : 1;

        cli_print("%*s%s", gap, "", *word);
        used += gap + width;
        first = false;
    }
    cli_print("\n");
}

char *cli_values(const World *world, const Type *type)
{
    bool listed = type->kind == KIND_NAMED && !domain_has_unknowns(type->domain);
    int count = listed ? domain_count(world, type->domain) : 0;
    Line range = {0};

    if (count == 0)
        type_describe(world, type, &range);

    GString *text = g_string_new(range.text);

    for (int member = 0; member < count; member++) {
        if (member > 0)
            g_string_append(text, member < count - 1 ? ", " : " or ");
        g_string_append(text, domain_id(world, type->domain, member));
    }
    return g_string_free(text, FALSE);
}

static void draw_progress(int done, int total)
{
    enum { BAR_WIDTH = 40 };
    char bar[BAR_WIDTH + 1] = "";

    if (!isatty(STDERR_FILENO))
        return;
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = (long long)i * total < (long long)done * BAR_WIDTH ? '#' : '.';
    if (done < total)
        fprintf(stderr, "\r[%s] %d of %d", bar, done, total);
    else
        fprintf(stderr, "\r%*s\r", BAR_WIDTH + 30, "");
}

static atomic_bool interrupted;

static void note_interrupt(int number)
{
    (void)number;
    interrupted = true;
}

void cli_catch_interrupt(void)
{
    struct sigaction action = {.sa_handler = note_interrupt,
                               .sa_flags = (int)(SA_RESETHAND | SA_RESTART)};

    sigaction(SIGINT, &action, NULL);
}

bool cli_interrupted(void)
{
    return interrupted;
}

static bool keep_going(void *unused, int done, int total)
{
    (void)unused;
    draw_progress(done, total);
    return !interrupted;
}

const Patience CLI_PATIENCE = {.keep_going = keep_going};

static bool is_an_input(const Invocation *invocation, const char *path)
{
    for (int i = 0; i < invocation->word_count; i++)
        if (names_a_file(invocation->words[i]) && cli_same_file(invocation->words[i], path))
            return true;
    return false;
}

bool cli_may_write_output(const Invocation *invocation)
{
    const char *path = invocation->output;
    g_autofree char *folder = g_path_get_dirname(path);
    Line why = {0};
    struct stat old;
    bool exists = stat(path, &old) == 0;

    if (strcmp(path, "-") == 0)
        return true;
    if (exists && !S_ISREG(old.st_mode))
        refuse(&why, "%s: that is not an ordinary file. `-o -` prints instead.", path);
    else if (is_an_input(invocation, path))
        refuse(&why, "%s: that is the file that is being read. Name another after -o.", path);
    else if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
        refuse(&why, "%s: there is no folder %s.", path, folder);
    else if (file_replaceable(path, &why) && exists && old.st_size > 0 && !invocation->force)
        refuse(&why, "%s: it already exists. Add --force to replace it.", path);
    if (why.length > 0)
        cli_refuse("%s", why.text);
    return why.length == 0;
}

bool cli_write_output(const Invocation *invocation, const char *text)
{
    Line why = {0};

    if (strcmp(invocation->output, "-") == 0) {
        fputs(text, stdout); /* main reports a failure */
        return true;
    }
    if (!cli_may_write_output(invocation))
        return false;
    if (file_replace(invocation->output, text, &why))
        return true;
    cli_refuse("%s", why.text);
    return false;
}
