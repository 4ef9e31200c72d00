/* `salient report`: writes a game's after-action report. */
#include "study/report.h"
#include "cli/cli.h"
#include "game/record/saves.h"

#include <string.h>
#include <sys/stat.h>

bool cli_same_file(const char *a, const char *b)
{
    struct stat first, second;

    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static int write_page(const Invocation *invocation, const char *page)
{
    const char *path = invocation->output;
    g_autofree char *game = saves_find(invocation->words[0]);

    if (strcmp(path, "-") == 0)
        return cli_write_output(invocation, page) ? 0 : EXIT_REFUSED;
    if (cli_same_file(path, game))
        return cli_refuse("%s: that is the game itself. Name another file after -o.", path);
    if (!cli_write_output(invocation, page))
        return EXIT_REFUSED;
    if (invocation->json)
        cli_print_path(path);
    else
        cli_print("Wrote %s.\n", path);
    return 0;
}

static int report(const Invocation *invocation, Record *record)
{
    Line why = {0};
    g_autofree char *page = report_page(record, &why);

    return page ? write_page(invocation, page)
                : cli_refuse("%s: %s", invocation->words[0], why.text);
}

int cli_report(const Invocation *invocation)
{
    if (!invocation->output)
        return cli_misuse("Name the page to write: -o PAGE.html.");

    g_autoptr(Library) library = cli_library(invocation);
    g_autoptr(Record) record = library ? cli_record(library, invocation->words[0]) : NULL;

    return record ? report(invocation, record) : EXIT_REFUSED;
}
