/* Writes a whole file in place of any that has its name. */
#include "game/record/replace.h"

#include "game/record/journal.h"

#include <errno.h>
#include <glib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LINKS_FOLLOWED = 40, PERMISSIONS = 0777 };

bool file_replaceable(const char *path, Line *why)
{
    struct stat status;

    if (stat(path, &status) != 0)
        return true;
    if (!S_ISREG(status.st_mode))
        return refuse(why, "%s is not an ordinary file. Choose another name.", path);
    return !journal_is_running(path) ||
           refuse_as(why, REFUSED_AS_TAKEN,
                     "%s is the journal of a game that is being played. Choose another name.",
                     path);
}

/* Where the links lead, whether or not a file is there yet; NULL if they go round in a circle. */
static char *follow_links(const char *path)
{
    g_autofree char *place = g_strdup(path);

    for (int i = 0; i < LINKS_FOLLOWED; i++) {
        g_autofree char *target = g_file_read_link(place, NULL);
        g_autofree char *folder = g_path_get_dirname(place);

        if (!target)
            return g_steal_pointer(&place);
        g_free(place);
        place =
            g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, NULL);
    }
    return NULL;
}

/* Only the superuser may give a file away, and some file systems have neither owners nor modes. */
static void restore_access(const char *path, const struct stat *old)
{
    if (chown(path, old->st_uid, old->st_gid) != 0 && chown(path, (uid_t)-1, old->st_gid) != 0)
        g_debug("%s has another group than before", path);
    if (chmod(path, old->st_mode & PERMISSIONS) != 0)
        g_debug("%s has another mode than before", path);
}

bool file_replace(const char *path, const char *text, Line *why)
{
    g_autofree char *target = follow_links(path);
    g_autoptr(GError) error = NULL;
    struct stat old;

    if (!target)
        return refuse(why, "%s cannot be written: %s.", path, g_strerror(ELOOP));
    if (!file_replaceable(path, why))
        return false;

    bool existed = stat(target, &old) == 0;

    if (g_file_set_contents_full(target, text, -1,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                 existed ? (int)(old.st_mode & PERMISSIONS) : 0666, &error)) {
        if (existed)
            restore_access(target, &old);
        return true;
    }

    /* GLib's message names its temporary file, so the system's own words are plainer. */
    int cause = errno;

    return refuse(why, "%s cannot be written: %s.", path,
                  g_error_matches(error, G_FILE_ERROR, g_file_error_from_errno(cause))
                      ? g_strerror(cause)
                      : error->message);
}
