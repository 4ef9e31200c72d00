/* `salient report`: writes a game's after-action report. */
#include "study/report.h"
#include "cli/cli.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static bool same_file(const char *a, const char *b)
{
    struct stat first, second;

    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static int write_page(const Invocation *invocation, const char *page)
{
    const char *path = invocation->output;
    g_autoptr(GError) error = NULL;
    struct stat old;
    bool exists = stat(path, &old) == 0;

    if (strcmp(path, "-") == 0)
        return fputs(page, stdout) == EOF ? cli_refuse("cannot write to standard output") : 0;
    if (same_file(path, invocation->words[0]))
        return cli_refuse("%s: that is the game itself. Name another file after -o.", path);
    if (exists && !S_ISREG(old.st_mode))
        return cli_refuse("%s: that is not an ordinary file. `-o -` prints the page.", path);
    if (exists && old.st_size > 0 && !invocation->force)
        return cli_refuse("%s: it already exists. Add --force to replace it.", path);
    if (!g_file_set_contents(path, page, -1, &error))
        return cli_refuse("%s: %s", path, error->message);
    cli_print("Wrote %s.\n", path);
    return 0;
}

int cli_report(const Invocation *invocation)
{
    if (!invocation->output)
        return cli_misuse("report needs -o PAGE.html, the page to write");

    Library *library = cli_library(invocation);
    Line why = {0}, notice = {0};

    if (!library)
        return EXIT_REFUSED;

    Record *record = record_open(invocation->words[0], library, &CLI_COACH, &why);
    g_autofree char *page = record ? report_page(record, &why) : NULL;

    while (record && record_take_notice(record, &notice))
        cli_warn("%s", notice.text);

    int status = page ? write_page(invocation, page) : cli_refuse("%s", why.text);

    if (record)
        record_free(record);
    library_free(library);
    return status;
}
