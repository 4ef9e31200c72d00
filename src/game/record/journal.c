/* The file that a running game is appended to: locked, synced, and never left with half a line. */
#include "game/record/journal.h"

#include "game/record/record.h"
#include "game/record/saves.h"
#include "portable.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NAMES_TRIED = 1000, CHUNK = 64 * 1024 };

struct Journal {
    char *path;
    char *stem;              /* if the name is ours to choose */
    int file;                /* NONE until it has been made */
    bool regular;            /* a device is neither locked nor synced */
    off_t size;              /* of what is known to be whole */
    GChecksum *digest;       /* of the same */
    struct timespec written; /* when this program last changed the file */
    GString *held;
};

static Journal *journal_new(const char *path)
{
    Journal *journal = g_new0(Journal, 1);

    journal->path = g_strdup(path);
    journal->file = NONE;
    journal->digest = g_checksum_new(G_CHECKSUM_MD5);
    journal->held = g_string_new(NULL);
    return journal;
}

void journal_close(Journal *journal)
{
    if (!journal)
        return;
    if (journal->file != NONE)
        close(journal->file);
    g_string_free(journal->held, TRUE);
    g_checksum_free(journal->digest);
    g_free(journal->path);
    g_free(journal->stem);
    g_free(journal);
}

const char *journal_path(const Journal *journal)
{
    return journal->path;
}

bool journal_is(const Journal *journal, const char *path)
{
    struct stat ours, other;

    return journal->file != NONE && fstat(journal->file, &ours) == 0 && stat(path, &other) == 0 &&
           ours.st_dev == other.st_dev && ours.st_ino == other.st_ino;
}

bool journal_is_running(const char *path)
{
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    bool locked = file >= 0 && flock(file, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;

    if (file >= 0)
        close(file);
    return locked;
}

static void note_time(Journal *journal)
{
    struct stat status;

    if (fstat(journal->file, &status) == 0)
        journal->written = PORTABLE_MTIME(status);
}

static void digest_file(const char *path, GChecksum *digest)
{
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    guchar chunk[CHUNK];
    ssize_t size;

    if (file < 0)
        return;
    while ((size = read(file, chunk, sizeof chunk)) > 0)
        g_checksum_update(digest, chunk, size);
    close(file);
}

/* Opens and locks the file, which must have this size. Returns 0, or an errno: EWOULDBLOCK if
 * another program has it, and EEXIST if its size is another. */
static int claim(Journal *journal, int flags, size_t size)
{
    int file = open(journal->path, O_WRONLY | O_APPEND | O_CLOEXEC | flags, 0666), error = 0;
    struct stat status;

    if (file < 0)
        return errno;
    journal->regular = fstat(file, &status) == 0 && S_ISREG(status.st_mode);

    /* A file system that has no locks is no reason to refuse a game. */
    if (journal->regular && flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        error = EWOULDBLOCK;
    else if (journal->regular && (fstat(file, &status) != 0 || (size_t)status.st_size != size))
        error = EEXIST;
    if (error)
        close(file);
    else
        journal->file = file;
    return error;
}

/* A new file is not safe until its folder is. */
static void sync_folder(const char *path)
{
    g_autofree char *name = g_path_get_dirname(path);
    int folder = open(name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

static int make_file(Journal *journal)
{
    int error = journal->stem ? EEXIST : claim(journal, O_CREAT, 0);

    for (int attempt = 0; journal->stem && error == EEXIST && attempt < NAMES_TRIED; attempt++) {
        g_free(journal->path);
        journal->path = saves_new_path(journal->stem, attempt);
        error = saves_make_folder() ? claim(journal, O_CREAT | O_EXCL, 0) : errno;
    }
    if (!error && journal->regular) {
        sync_folder(journal->path);
        saves_remember(journal->path);
    }
    return error;
}

static Journal *in_use(Journal *journal, Line *why)
{
    refuse_as(why, REFUSED_AS_TAKEN,
              "%s: another program is playing this game. Quit that one first.", journal->path);
    journal_close(journal);
    return NULL;
}

Journal *journal_create(const char *path, const char *stem, Line *why)
{
    Journal *journal = journal_new(path);

    journal->stem = path ? NULL : g_strdup(stem);

    int error = make_file(journal);

    if (error == EWOULDBLOCK)
        return in_use(journal, why);
    if (path && (error == EEXIST || error == EISDIR)) {
        refuse_as(why, REFUSED_AS_TAKEN,
                  "%s exists already, and is left as it is. Resume it, or choose another name.",
                  path);
        journal_close(journal);
        return NULL;
    }
    return journal;
}

Journal *journal_reopen(const char *path, Extent extent, Line *why)
{
    Journal *journal = journal_new(path);
    int error = claim(journal, 0, extent.size);

    if (error == EWOULDBLOCK || error == EEXIST)
        return in_use(journal, why);
    journal->size = (off_t)extent.intact;
    if (!error && extent.intact < extent.size && ftruncate(journal->file, journal->size) != 0)
        error = errno;
    if (error) {
        refuse(why, "%s: %s", path, g_strerror(error));
        journal_close(journal);
        return NULL;
    }
    digest_file(path, journal->digest);
    note_time(journal);
    if (extent.unterminated)
        journal_add(journal, "\n");
    saves_remember(path);
    return journal;
}

/* Whether the file at the path holds just what has been written. */
static bool holds_the_same(const Journal *journal)
{
    /* Reading a digest closes it. */
    g_autoptr(GChecksum) ours = g_checksum_copy(journal->digest);
    g_autoptr(GChecksum) found = g_checksum_new(G_CHECKSUM_MD5);

    digest_file(journal->path, found);
    return strcmp(g_checksum_get_string(ours), g_checksum_get_string(found)) == 0;
}

static bool move_to_copy(Journal *journal)
{
    int original = journal->file;

    if (claim(journal, 0, (size_t)journal->size) != 0)
        return false;
    close(original);
    return true;
}

Whereabouts journal_find(Journal *journal)
{
    struct stat status;

    if (journal->file == NONE || !journal->regular)
        return JOURNAL_IN_PLACE;
    if (stat(journal->path, &status) != 0)
        return JOURNAL_GONE;
    if (!S_ISREG(status.st_mode) || status.st_size != journal->size)
        return JOURNAL_CHANGED;

    bool same_file = journal_is(journal, journal->path);
    struct timespec changed = PORTABLE_MTIME(status);

    if (same_file && changed.tv_sec == journal->written.tv_sec &&
        changed.tv_nsec == journal->written.tv_nsec)
        return JOURNAL_IN_PLACE;
    if (!holds_the_same(journal) || (!same_file && !move_to_copy(journal)))
        return JOURNAL_CHANGED;
    note_time(journal);
    return JOURNAL_IN_PLACE;
}

bool journal_is_file(const Journal *journal)
{
    return journal->file != NONE && journal->regular;
}

void journal_add(Journal *journal, const char *lines)
{
    g_string_append(journal->held, lines);
}

static int write_held(Journal *journal)
{
    const GString *held = journal->held;

    if (journal->size + (off_t)held->len > JOURNAL_SIZE_LIMIT)
        return EFBIG;
    for (size_t done = 0; done < held->len;) {
        ssize_t written = write(journal->file, held->str + done, held->len - done);

        if (written < 0 && errno != EINTR)
            return errno;
        done += written > 0 ? (size_t)written : 0;
    }
    return journal->regular && PORTABLE_SYNC(journal->file) != 0 ? errno : 0;
}

bool journal_sync(Journal *journal, Line *why)
{
    if (journal->held->len == 0)
        return true;

    int error = journal->file == NONE ? make_file(journal) : 0;

    if (!error)
        error = write_held(journal);
    if (!error) {
        journal->size += (off_t)journal->held->len;
        g_checksum_update(journal->digest, (const guchar *)journal->held->str,
                          (gssize)journal->held->len);
        note_time(journal);
        g_string_truncate(journal->held, 0);
        return true;
    }
    /* Should this fail too, more lines after a torn one would spoil the file: so write no more. */
    if (journal->file != NONE && journal->regular && ftruncate(journal->file, journal->size) != 0)
        journal->size = JOURNAL_SIZE_LIMIT;
    return refuse(why, "%s: %s", journal->path, g_strerror(error));
}
