/* The folder of saved games: names for new ones, and the list of recent ones. */
#include "game/record/saves.h"

#include "game/record/json.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { GLANCE = 32 * 1024, LINK_NAME_LENGTH = 16 };

#define LINK_SUFFIX ".link"

static char *in_folder(const char *name, const char *suffix)
{
    char *file = g_strconcat(name, suffix, NULL);
    char *path = g_build_filename(g_get_user_data_dir(), "salient", file, NULL);

    g_free(file);
    return path;
}

bool saves_make_folder(void)
{
    char *folder = in_folder("", "");
    bool made = g_mkdir_with_parents(folder, 0700) == 0;

    g_free(folder);
    return made;
}

char *saves_new_path(const char *stem, int attempt)
{
    GDateTime *now = g_date_time_new_now_local();
    char *time = g_date_time_format(now, "%Y%m%d-%H%M");
    char key[KEY_SIZE];
    Line name = {0};

    text_fold(stem, key);
    line_add(&name, "%s-%s", key, time);
    if (attempt > 0)
        line_add(&name, "-%d", attempt + 1);
    g_free(time);
    g_date_time_unref(now);
    return in_folder(name.text, ".jsonl");
}

char *saves_named(const char *name)
{
    if (strchr(name, '/') || g_str_has_suffix(name, ".json"))
        return g_strdup(name);
    saves_make_folder();
    return in_folder(name, ".json");
}

char *saves_find(const char *name)
{
    static const char *const SUFFIXES[] = {"", ".json", ".jsonl"};

    if (strchr(name, '/') || g_file_test(name, G_FILE_TEST_EXISTS))
        return g_strdup(name);
    for (int i = 0; i < COUNT(SUFFIXES); i++) {
        char *path = in_folder(name, SUFFIXES[i]);

        if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            return path;
        g_free(path);
    }
    return g_strdup(name);
}

void saves_remember(const char *path)
{
    char *target = g_canonicalize_filename(path, NULL), *folder = in_folder("", "");
    char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA256, target, -1);

    name[LINK_NAME_LENGTH] = '\0';

    char *link = in_folder(name, LINK_SUFFIX);

    /* The list is a convenience, and the game goes on without it. */
    if (!g_str_has_prefix(target, folder) && saves_make_folder() && symlink(target, link) != 0)
        g_debug("%s is not added to the recent games", target);
    g_free(link);
    g_free(name);
    g_free(folder);
    g_free(target);
}

typedef struct Save {
    char *path;
    struct timespec changed;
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
    char *path = in_folder(name, "");
    struct stat status;

    if (g_str_has_suffix(name, LINK_SUFFIX)) {
        char *target = g_file_read_link(path, NULL);

        g_free(path);
        path = target;
    }
    if (path && stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0) {
        Save save = {path, status.st_mtim};

        g_array_append_val(saves, save);
    } else {
        g_free(path);
    }
}

char **saves_recent(int limit)
{
    char *folder = in_folder("", "");
    GDir *listing = g_dir_open(folder, 0, NULL);
    GArray *saves = g_array_new(FALSE, FALSE, sizeof(Save));
    char **paths = g_new0(char *, limit + 1);
    const char *name;

    while (listing && (name = g_dir_read_name(listing)))
        if (g_str_has_suffix(name, ".jsonl") || g_str_has_suffix(name, ".json") ||
            g_str_has_suffix(name, LINK_SUFFIX))
            consider(saves, name);
    g_array_sort(saves, newest_first);
    for (int i = 0; i < (int)saves->len; i++) {
        if (i < limit)
            paths[i] = g_array_index(saves, Save, i).path;
        else
            g_free(g_array_index(saves, Save, i).path);
    }
    g_array_unref(saves);
    if (listing)
        g_dir_close(listing);
    g_free(folder);
    return paths;
}

/* Adds the string that follows a key found in raw JSON. */
static void add_member(const char *found, const char *before, const char *after, Line *out)
{
    const char *colon = found ? strchr(found, ':') : NULL;
    json_t *value =
        colon ? json_loads(colon + 1, JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, NULL) : NULL;

    if (json_is_string(value))
        line_add(out, "%s%s%s", before, json_string_value(value), after);
    json_decref(value);
}

void saves_describe(const char *path, Line *out)
{
    FILE *file = fopen(path, "rbe");
    struct stat status;
    char text[GLANCE + 1];

    if (!file)
        return;
    text[fread(text, 1, GLANCE, file)] = '\0';
    add_member(strstr(text, "\"title\":"), "", "", out);
    add_member(strstr(text, "\"system\":"), " (", ")", out);
    if (fseek(file, -GLANCE, SEEK_END) != 0)
        fseek(file, 0, SEEK_SET);
    text[fread(text, 1, GLANCE, file)] = '\0';
    add_member(g_strrstr(text, "\"clock\":"), ", ", "", out);
    if (strstr(text, "\"game.outcome\":\""))
        line_add(out, ", finished");

    GDateTime *changed =
        fstat(fileno(file), &status) == 0 ? g_date_time_new_from_unix_local(status.st_mtime) : NULL;

    if (changed) {
        char *when = g_date_time_format(changed, "%-d %b %H:%M");

        line_add(out, ", played %s", when);
        g_free(when);
        g_date_time_unref(changed);
    }
    fclose(file);
}
