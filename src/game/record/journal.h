/* The file that a running game is appended to. */
#ifndef SALIENT_GAME_RECORD_JOURNAL_H
#define SALIENT_GAME_RECORD_JOURNAL_H

#include "core/base/text.h"

typedef struct Journal Journal;

/* A journal as it was read. */
typedef struct Extent {
    size_t size;
    size_t intact;     /* without a torn last line; 0 if the file cannot be appended to */
    bool unterminated; /* the intact part lacks its last newline */
} Extent;

/* A new journal; with no path, in the saves folder under a name that starts with `stem`. NULL, with
 * the reason, only if the path is taken. A file that cannot be made is journal_sync's to report. */
Journal *journal_create(const char *path, const char *stem, Line *why);

/* Locks a journal that has been read, and drops its torn line. NULL, with the reason, if another
 * program has it. */
Journal *journal_reopen(const char *path, Extent extent, Line *why);

void journal_close(Journal *journal);
const char *journal_path(const Journal *journal);

/* Whether the path is another name for this journal. */
bool journal_is(const Journal *journal, const char *path);

/* Whether some game, in any program, is being appended to this file. */
bool journal_is_running(const char *path);

/* False for a device, and for a file that could not be made. */
bool journal_is_file(const Journal *journal);

typedef enum Whereabouts { JOURNAL_IN_PLACE, JOURNAL_GONE, JOURNAL_CHANGED } Whereabouts;

/* Whether its path still leads to what has been written. An exact copy that has taken its place, as
 * editors and sync tools leave, becomes the journal. */
Whereabouts journal_find(Journal *journal);

/* Holds whole lines until the next sync. */
void journal_add(Journal *journal, const char *lines);

/* Puts all that is held on the disk. On failure the file keeps only whole lines, and the rest is
 * tried again next time. */
bool journal_sync(Journal *journal, Line *why);

#endif
