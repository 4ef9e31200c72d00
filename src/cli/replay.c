/* salient replay: step through a game, print its story, or verify it. */
#include "cli/cli.h"

#include "game/render/story.h"

#include <stdio.h>
#include <unistd.h>

static int verify(const Invocation *invocation, const char *path, const Record *record)
{
    Line why = {0};
    bool same = record_verify(record, &why);

    if (invocation->json) {
        json_t *result = json_pack("{s:b, s:i}", "ok", same, "entries", record_length(record));

        if (!same)
            put_text(result, "difference", why.text);
        cli_print_json(result);
    } else if (same) {
        cli_print("%s: all %d entries are as the rules give them.\n", path, record_length(record));
    }
    return same ? 0 : cli_refuse("%s: %s", path, why.text);
}

static int print(const Invocation *invocation, Record *record, int viewer)
{
    int last = invocation->to == NONE ? record_length(record) - 1 : invocation->to;
    Line why = {0};

    if (invocation->json && invocation->to != NONE) {
        if (!record_seek(record, last, &why))
            return cli_refuse("%s", why.text);
        record_branch(record);
    }

    g_autofree char *text =
        invocation->json ? record_export(record, viewer) : record_story(record, viewer, last);

    fputs(text, stdout);
    return 0;
}

/* Takes the record. */
static int browse(const Invocation *invocation, Record *record, int viewer)
{
    Line why = {0};
    Game *game = game_replay(record, viewer, max_int(invocation->to, 0), &CLI_COACH, &why);

    if (!game)
        return cli_refuse("%s", why.text);

    g_autoptr(GArray) frontends = frontends_load(invocation);
    int status = frontends ? frontends_run(frontends, invocation, game) : EXIT_REFUSED;

    game_free(game);
    return status;
}

int cli_replay(const Invocation *invocation)
{
    const char *path = invocation->words[0];
    g_autoptr(Library) library = cli_library(invocation);
    g_autoptr(Record) record = library ? cli_record(library, path) : NULL;

    if (!record)
        return EXIT_REFUSED;

    const World *world = record_world(record);
    int viewer = invocation->side ? viewer_named(world, invocation->side) : record_viewer(record);
    bool piped = !invocation->frontends && !(isatty(STDIN_FILENO) && isatty(STDOUT_FILENO));

    if (viewer == NONE)
        return cli_refuse("--side must be %s, %s, referee or public, not \"%s\".",
                          viewer_id(world, 0), viewer_id(world, 1), invocation->side);
    if (record_viewer(record) != REFEREE && viewer != record_viewer(record))
        return cli_refuse("%s holds only what was seen by %s.", path,
                          viewer_id(world, record_viewer(record)));
    if (invocation->to >= record_length(record))
        return cli_refuse("%s has no entry %d: its last is %d.", path, invocation->to,
                          record_length(record) - 1);
    if (invocation->verify)
        return verify(invocation, path, record);
    if (invocation->json || piped)
        return print(invocation, record, viewer);
    return browse(invocation, g_steal_pointer(&record), viewer);
}
