/* Reads "FILE [SIDE]", where either may have spaces in it. */
#include "game/words/destination.h"

#include "game/words/words.h"

#include <string.h>

/* A shorter start of a side's name, such as "all", is likelier to be a word of its own. */
enum { SHORTEST_SIDE_NAME = 4 };

/* Passes over what people put before a side's name: "for the French", "--side french". */
static const char *skip_lead_in(const char *text)
{
    static const char *const LEAD_INS[] = {"for ",    "as ",     "seen ", "by ",  "to ",
                                           "--side ", "--side=", "side ", "side="};

    for (int i = 0; i < COUNT(LEAD_INS); i++) {
        size_t length = strlen(LEAD_INS[i]);

        if (g_ascii_strncasecmp(text, LEAD_INS[i], length) == 0)
            return skip_lead_in(text + length + strspn(text + length, " "));
    }
    return g_ascii_strncasecmp(text, "the ", strlen("the ")) == 0 ? text + strlen("the ") : text;
}

static bool has_extension(const char *text, size_t length)
{
    size_t start = length;

    while (start > 0 && g_ascii_isalnum(text[start - 1]))
        start--;
    return start > 1 && start < length && text[start - 1] == '.' && g_ascii_isalpha(text[start]);
}

static bool resembles_a_viewer(const Game *game, const char *text)
{
    Nearest nearest = {text};

    for (int viewer = 0; viewer <= PUBLIC; viewer++) {
        nearest_offer(&nearest, viewer_id(game->world, viewer));
        nearest_offer(&nearest, viewer_title(game->world, viewer));
    }
    return nearest.best || read_side_name(game, text, NULL) != NONE;
}

/* As viewer_named, but "me" is whatever the seat sees, and "everyone" is what all have seen. */
static int viewer_meant(const Seat *seat, const char *text)
{
    static const char *const OWN[] = {"me", "myself", "my-side", NULL};
    static const char *const ALL[] = {"everyone", "everybody", NULL};
    char key[KEY_SIZE];

    text_fold(text, key);
    if (g_strv_contains(OWN, key))
        return seat_viewer(seat);
    return g_strv_contains(ALL, key) ? PUBLIC : viewer_named(seat->game->world, text);
}

/* The side, or the public, that the whole text surely names; or NONE. */
static int reader_named(const Game *game, const char *text)
{
    int viewer = viewer_named(game->world, text);

    if (viewer == NONE && strlen(text) >= SHORTEST_SIDE_NAME)
        viewer = read_side_name(game, text, NULL);
    return viewer == REFEREE ? NONE : viewer;
}

int reader_in_name(const Game *game, const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    g_auto(GStrv) words = g_strsplit_set(name, " ._-", -1);
    int reader = NONE;

    for (char **word = words; *word && reader == NONE; word++)
        reader = reader_named(game, *word);
    return reader;
}

/* The length of the file's name, where quotes or an extension show it; otherwise 0. */
static size_t plain_end(const char *text, const char *last_part)
{
    const char *quote = *text == '"' || *text == '\'' ? strchr(text + 1, *text) : NULL;
    size_t length = strlen(text);

    /* An apostrophe may stand within a name. */
    while (quote && quote[1] != ' ' && quote[1] != '\0')
        quote = strchr(quote + 1, *text);
    if (quote)
        return (size_t)(quote + 1 - text);
    for (size_t end = length; text + end > last_part; end--)
        if ((end == length || text[end] == ' ') && has_extension(text, end))
            return end;
    return 0;
}

/* The first space after which the rest is a viewer's name, or with `roughly` is like one. */
static const char *space_before_viewer(const Seat *seat, const char *text, bool roughly)
{
    for (const char *space = strchr(text, ' '); space; space = strchr(space + 1, ' ')) {
        const char *name = skip_lead_in(space + strspn(space, " "));

        if (roughly ? resembles_a_viewer(seat->game, name) : viewer_meant(seat, name) != NONE)
            return space;
    }
    return NULL;
}

static bool starts_with_viewer(const Seat *seat, const char *text)
{
    for (const char *space = strchr(text, ' '); space; space = strchr(space + 1, ' ')) {
        g_autofree char *head = g_strndup(text, (size_t)(space - text));

        if (viewer_meant(seat, skip_lead_in(head)) != NONE)
            return true;
    }
    return false;
}

static char *refuse_side(const Game *game, const char *text, Line *why)
{
    refuse(why,
           "\"%.60s\" is not clearly a side, so nothing is written. After the file, name %s, %s, "
           "public or referee; or put a file's whole name in quotes.",
           text, viewer_id(game->world, 0), viewer_id(game->world, 1));
    return NULL;
}

char *read_destination(const Seat *seat, const char *text, int *viewer, Line *why)
{
    const Game *game = seat->game;
    const char *last_part = strrchr(text, '/') ? strrchr(text, '/') : text;
    const char *space = space_before_viewer(seat, last_part, false);
    size_t length = plain_end(text, last_part);

    if (length == 0 && !space && (space = space_before_viewer(seat, last_part, true)))
        return refuse_side(game, space + 1, why);
    if (length == 0)
        length = space ? (size_t)(space - text) : strlen(text);

    const char *after = text + length + strspn(text + length, " "), *name = skip_lead_in(after);
    g_autofree char *path = typed_path(text, length - (*after && text[length - 1] == ','));
    bool quoted = *text == '"' || *text == '\'';
    bool only_a_side = !strpbrk(text, "./") && reader_named(game, skip_lead_in(text)) != NONE;

    /* "all" begins "allies", but whoever types it is as likely to mean the whole game. */
    *viewer = viewer_meant(seat, name);
    if (*after && *viewer == NONE && g_ascii_strcasecmp(name, "all") != 0)
        *viewer = read_side_name(game, name, NULL);
    if (*after && *viewer == NONE)
        return refuse_side(game, after, why);
    if (!*path) {
        refuse(why, "Name the file: \"export game.json\".");
        return NULL;
    }
    if (!quoted && (only_a_side || (!*after && starts_with_viewer(seat, text)))) {
        refuse(why, "The side comes after the file: \"export FILE SIDE\". If all of that is the "
                    "file's name, put it in quotes.");
        return NULL;
    }
    return g_steal_pointer(&path);
}

char *read_sole_destination(const Seat *seat, const char *text, Line *why)
{
    size_t length = plain_end(text, strrchr(text, '/') ? strrchr(text, '/') : text);
    const char *after = text + length + strspn(text + length, " ");
    const char *name = skip_lead_in(after);
    int viewer = viewer_meant(seat, name);

    if (length == 0 || !*after || viewer == REFEREE ||
        (viewer == NONE && reader_named(seat->game, name) == NONE))
        return typed_path(text, strlen(text));
    refuse(why, "That file would hold both sides' secrets, so it is not written. Only \"export "
                "FILE SIDE\" writes one side's copy.");
    return NULL;
}
