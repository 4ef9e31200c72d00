/* The folder of saved games: names for new ones, and the list of recent ones. */
#include "game/record/saves.h"

#include "game/record/ledger.h"
#include "portable.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LAST_LINES_READ = 20, LINK_NAME_LENGTH = 16, FOLDERS_DEEP = 4 };

#define LINK_SUFFIX ".link"

static char *in_folder(const char *name, const char *suffix)
{
    g_autofree char *file = g_strconcat(name, suffix, NULL);
    const char *data = g_get_user_data_dir();

    /* The XDG specification has a relative folder ignored: games would scatter with the user. */
    if (!g_path_is_absolute(data))
        return g_build_filename(g_get_home_dir(), ".local", "share", "salient", file, NULL);
    return g_build_filename(data, "salient", file, NULL);
}

bool saves_make_folder(void)
{
    g_autofree char *folder = in_folder("", "");

    return g_mkdir_with_parents(folder, 0700) == 0;
}

char *saves_new_path(const char *stem, int attempt)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *time = g_date_time_format(now, "%Y%m%d-%H%M");
    char key[KEY_SIZE];
    Line name = {0};

    text_fold(stem, key);
    line_add(&name, "%s-%s", key, time);
    if (attempt > 0)
        line_add(&name, "-%d", attempt + 1);
    return in_folder(name.text, ".jsonl");
}

char *saves_named(const char *name)
{
    if (strchr(name, '/') || g_str_has_suffix(name, ".json"))
        return g_strdup(name);
    saves_make_folder();
    return in_folder(name, ".json");
}

/* Whether the file says that it is a game. One too large to skim has the benefit of the doubt. */
static bool claims_to_be_a_game(const char *path)
{
    g_autofree char *bytes = NULL, *text = NULL;
    struct stat status;
    size_t size;

    if (stat(path, &status) != 0 || S_ISDIR(status.st_mode))
        return false;
    if (!S_ISREG(status.st_mode) || status.st_size > TRANSCRIPT_SIZE_LIMIT)
        return true;
    if (!g_file_get_contents(path, &bytes, &size, NULL))
        return false;
    text = text_decode(bytes, size, &size);
    return strstr(text, "\"" TRANSCRIPT_FORMAT "\"") || strstr(text, "\"" JOURNAL_FORMAT "\"");
}

char *saves_find(const char *name)
{
    static const char *const SUFFIXES[] = {"", ".json", ".jsonl"};

    if (g_path_is_absolute(name) || g_str_has_prefix(name, "./") || g_str_has_prefix(name, "../"))
        return g_strdup(name);
    for (int i = 0; i < COUNT(SUFFIXES); i++) {
        g_autofree char *path = in_folder(name, SUFFIXES[i]);

        if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            return claims_to_be_a_game(name) ? g_strdup(name) : g_steal_pointer(&path);
    }
    return g_strdup(name);
}

static bool needs_quotes(const char *word)
{
    for (; *word; word++)
        if (!g_ascii_isalnum(*word) && !strchr("/._-+", *word))
            return true;
    return false;
}

char *saves_resume_command(const char *name, const char *path)
{
    g_autofree char *found = name && *name != '-' ? saves_find(name) : NULL;
    g_autofree char *here = g_get_current_dir();

    /* The path is not tidied, since ".." after a symbolic link is no step back. */
    g_autofree char *whole =
        g_path_is_absolute(path) ? g_strdup(path) : g_build_filename(here, path, NULL);
    const char *word = found && strcmp(found, whole) == 0 ? name : whole;
    g_autofree char *quoted = needs_quotes(word) ? g_shell_quote(word) : g_strdup(word);

    return g_strconcat("salient resume ", quoted, NULL);
}

static bool has_games_suffix(const char *name)
{
    return g_str_has_suffix(name, ".jsonl") || g_str_has_suffix(name, ".json");
}

void saves_remember(const char *path)
{
    g_autofree char *target = g_canonicalize_filename(path, NULL), *folder = in_folder("", "");
    g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA256, target, -1);

    name[LINK_NAME_LENGTH] = '\0';

    g_autofree char *link = in_folder(name, LINK_SUFFIX);
    g_autofree char *parent = g_path_get_dirname(target);
    bool listed = strcmp(parent, folder) == 0 && has_games_suffix(target);

    /* The list is a convenience, and the game goes on without it. */
    if (!listed && saves_make_folder() && symlink(target, link) != 0)
        g_debug("%s is not added to the recent games", target);
}

typedef struct Save {
    char *path;
    struct timespec changed;
    dev_t device;
    ino_t inode;
} Save;

static int newest_first(const void *a, const void *b)
{
    const struct timespec *x = &((const Save *)a)->changed, *y = &((const Save *)b)->changed;

    if (x->tv_sec != y->tv_sec)
        return x->tv_sec < y->tv_sec ? 1 : -1;
    return (x->tv_nsec < y->tv_nsec) - (x->tv_nsec > y->tv_nsec);
}

static void consider(GArray *saves, const char *name)
{
    char *path = g_strdup(name);
    struct stat status;

    if (g_str_has_suffix(name, LINK_SUFFIX)) {
        char *target = g_file_read_link(path, NULL);

        g_free(path);
        path = target;
    }
    if (path && stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0) {
        Save save = {path, PORTABLE_MTIME(status), status.st_dev, status.st_ino};

        g_array_append_val(saves, save);
    } else {
        g_free(path);
    }
}

static void consider_folder(GArray *saves, const char *folder, int depth)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    const char *name;

    while (listing && (name = g_dir_read_name(listing))) {
        g_autofree char *path = g_build_filename(folder, name, NULL);

        /* Sync tools keep their old versions in hidden folders. */
        if (has_games_suffix(name) || g_str_has_suffix(name, LINK_SUFFIX))
            consider(saves, path);
        else if (depth < FOLDERS_DEEP && *name != '.')
            consider_folder(saves, path, depth + 1);
    }
}

/* A game may be reached both by a link and in its own folder. */
static bool is_repeat(const GArray *saves, guint index)
{
    const Save *save = &g_array_index(saves, Save, index);

    for (const Save *other = &g_array_index(saves, Save, 0); other < save; other++)
        if (other->device == save->device && other->inode == save->inode)
            return true;
    return false;
}

char **saves_recent(int limit)
{
    g_autofree char *folder = in_folder("", "");
    g_autoptr(GArray) saves = g_array_new(FALSE, FALSE, sizeof(Save));
    char **paths = g_new0(char *, limit + 1);
    int count = 0;

    consider_folder(saves, folder, 0);
    g_array_sort(saves, newest_first);
    for (guint i = 0; i < saves->len; i++) {
        if (count < limit && !is_repeat(saves, i))
            paths[count++] = g_array_index(saves, Save, i).path;
        else
            g_free(g_array_index(saves, Save, i).path);
    }
    return paths;
}

static json_t *parsed(const char *text)
{
    return document_parse(text, strlen(text), &(int){0}, NULL);
}

/* A journal's header, with its last few lines as "entries"; or NULL. */
static json_t *skim_journal(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    int count = (int)g_strv_length(lines);
    json_t *header = count > 0 ? parsed(lines[0]) : NULL;

    for (int i = max_int(1, count - LAST_LINES_READ); header && i < count; i++)
        json_array_append_new(member_array(header, "entries"), parsed(lines[i]));
    return header;
}

/* The winner's id, "draw", or NULL. A transcript states it. In a journal, an undo reopens the game.
 */
static const char *skim_outcome(json_t *game)
{
    const char *outcome = json_string_value(json_object_get(game, "outcome"));
    int undone = 0;

    EACH (line, game, "entries") {
        const char *reached = member_text(json_object_get(line, "changes"), "game.outcome");

        if (member_is(line, "record", "undo") || member_is(line, "record", "rollback")) {
            undone++;
        } else if (member_is(line, "record", "redo")) {
            undone = max_int(undone - 1, 0);
        } else if (*reached || (undone > 0 && member_is(line, "record", "entry"))) {
            outcome = *reached ? reached : NULL;
            undone = 0;
        }
    }
    return undone == 0 ? outcome : NULL;
}

static json_t *skim_game(const char *text)
{
    json_t *journal = skim_journal(text);
    json_auto_t *game = journal ? journal : parsed(text);
    const char *clock = "", *outcome = skim_outcome(game);

    EACH (entry, game, "entries")
        if (*member_text(entry, "clock"))
            clock = member_text(entry, "clock");
    if (!*member_text(game, "system"))
        return json_object();
    return json_pack("{s:s, s:s, s:s, s:b, s:s*, s:s*}", "title", member_text(game, "title"),
                     "system", member_text(game, "system"), "clock", clock, "finished",
                     outcome != NULL, "outcome", outcome, "viewer",
                     json_string_value(json_object_get(game, "viewer")));
}

json_t *saves_skim(const char *path)
{
    g_autofree char *bytes = NULL, *text = NULL;
    struct stat status;
    size_t size;

    if (stat(path, &status) == 0 && status.st_size <= TRANSCRIPT_SIZE_LIMIT &&
        g_file_get_contents(path, &bytes, &size, NULL))
        text = text_decode(bytes, size, &size);
    return skim_game(text ? text : "");
}

void saves_describe(const char *path, Line *out)
{
    struct stat status;

    if (stat(path, &status) != 0)
        return;

    json_auto_t *game = saves_skim(path);
    const char *clock = member_text(game, "clock");

    if (json_object_size(game) > 0)
        line_add(out, "%s (%s)%s%s%s", member_text(game, "title"), member_text(game, "system"),
                 *clock ? ", " : "", clock,
                 json_is_true(json_object_get(game, "finished")) ? ", finished" : "");

    g_autofree char *name = g_path_get_basename(path);
    g_autoptr(GDateTime) changed = g_date_time_new_from_unix_local(status.st_mtime);
    g_autofree char *when = changed ? g_date_time_format(changed, "%-d %b %H:%M") : NULL;

    if (out->length == 0)
        line_add(out, "%s", name);
    if (when)
        line_add(out, ", played %s", when);
}
