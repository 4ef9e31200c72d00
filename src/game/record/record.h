/* A game's record, read from a transcript or a journal: every entry, and the position after any of
 * them, with no rule run. Reading never writes to the file. */
#ifndef SALIENT_GAME_RECORD_RECORD_H
#define SALIENT_GAME_RECORD_RECORD_H

#include "core/engine/player.h"
#include "core/engine/system.h"

enum {
    TRANSCRIPT_SIZE_LIMIT = 32 * 1024 * 1024,
    JOURNAL_SIZE_LIMIT = 256 * 1024 * 1024,
    JSON_DEPTH_LIMIT = 64,
};

typedef struct Record Record;

/* What a hint is asked with. All may be left zero. */
typedef struct Consultation {
    const Mind *mind; /* the side's adviser as it stands; it is not changed */
    uint64_t seed;    /* that it thinks with in this game */
    const Patience *patience;
    const char *const *lesson; /* the orders that a lesson still asks for, ending in NULL */
    const char *lesson_reason; /* and why, in whole sentences */

    /* The side's chance in thousandths: as a briefing would give it now, and as the last did. */
    int estimated, briefed;
} Consultation;

/* What a game borrows from the layers above it: players, odds, hints and reports. */
typedef struct Coach {
    /* As system_find and player_load. */
    const System *(*find_system)(const char *id, Line *why);
    const Player *(*load_player)(World *world, const char *name, int side, Line *why);

    /* Each of these answers the decider from what he may know, using none of the game's dice. It
     * returns a new JSON object whose "text" is ready to print, or NULL with the reason. `words` is
     * the rest of the typed line: a command, a procedure with its inputs, or nothing. */
    struct json_t *(*odds)(const Position *at, const char *words, Line *why);
    struct json_t *(*hint)(World *world, const State *state, const Consultation *consultation,
                           Line *why);

    /* The player that searches from this one's doctrine, and so can follow a hint. It lives as long
     * as the world. */
    const Player *(*adviser)(World *world, const Player *player, int side, Line *why);

    /* The after-action report of a transcript, to be freed with g_free; or NULL with the reason. */
    char *(*report)(const char *transcript, Line *why);

    /* The attacks that are open to the decider, from what he may know: see study/targets.h. */
    struct json_t *(*targets)(const Position *at);

    /* The post-mortem of a transcript: see study/analysis.h. */
    struct json_t *(*analyse)(const char *transcript, const Patience *patience, Line *why);
} Coach;

/* Either form. The XML that it embeds is added to the library, which must outlive the record. Only
 * the coach's find_system is used. NULL, with "FILE:LINE: cause", if it cannot be read. */
Record *record_open(const char *path, Library *library, const Coach *coach, Line *why);
Record *record_read(const char *name, const char *bytes, size_t size, Library *library,
                    const Coach *coach, Line *why);

/* Takes an edited bot from the library into the game, as an entry. For any other game it only gives
 * a notice of each file that is not used. Call it before anything holds the record's world. */
bool record_take_edits(Record *record, Library *edits, Line *why);

void record_free(Record *record);

/* Takes the oldest remark on the file not yet shown, such as a torn last line; false if none. */
bool record_take_notice(Record *record, Line *notice);

World *record_world(const Record *record);

/* REFEREE; or, in one side's copy, the only viewer that it has anything for. */
int record_viewer(const Record *record);

/* A new object: the transcript's members, but for "documents" and "entries". */
struct json_t *record_summary(const Record *record);

/* How many entries there are. Entry 0 is the start of the game. */
int record_length(const Record *record);

/* A new object, as doc/records.md describes it, without what the viewer may not see. For any viewer
 * but the referee it has no "changes". */
struct json_t *record_entry(const Record *record, int index, int viewer);

/* Moves to the position after this entry; the cost is in proportion to the distance. The state
 * lasts until the next move. NULL, with the reason, if the file's position there is unsound. */
const State *record_seek(Record *record, int index, Line *why);

/* Forgets all that comes after the position sought. */
void record_branch(Record *record);

/* A new object: the view of the position last sought. */
struct json_t *record_view(const Record *record, int viewer);

/* The transcript, to be freed with g_free. For a side, or PUBLIC, it is that viewer's copy. */
char *record_export(const Record *record, int viewer);

/* Runs every entry again. False, with the first difference, if the file is not what the rules give.
 */
bool record_verify(const Record *record, Line *why);

/* The transcript of these commands, ending in NULL, with every die and fact from the seed; free it
 * with g_free. It stops at a command that is refused, and names that under "fault". NULL, with the
 * reason, if the game cannot be loaded. */
char *record_of_commands(Library *library, const Setup *setup, uint64_t seed,
                         const char *const *commands, Line *why);

#endif
