/* The inside of a Record. It changes only by folding in a line of the journal, so that playing a
 * game and loading one are the same path. */
#ifndef SALIENT_GAME_RECORD_LEDGER_H
#define SALIENT_GAME_RECORD_LEDGER_H

#include "game/record/intent.h"
#include "game/record/journal.h"
#include "game/record/record.h"

enum { FORMAT_VERSION = 1 };

#define TRANSCRIPT_FORMAT "salient-transcript"
#define JOURNAL_FORMAT "salient-journal"

typedef struct Change {
    int index; /* of an int in the state */
    int before, after;
} Change;

/* An entry stays text until it is wanted, so a game takes no more memory than its journal does. */
typedef struct Entry {
    char *text;
    Change *changes;
    int change_count;
    int side;
    By by;
    int turn, step;       /* at which it was given; the step is NONE if there was none */
    unsigned shows;       /* a bit for each viewer to whom it showed a roll or a secret */
    int told[PUBLIC + 1]; /* how many entries so far have told each viewer anything */
    Mandate mandate;      /* for BY_AUTO */
    char *subject;        /* for a report, the id of what it is about, or ""; otherwise NULL */
    uint64_t questions;   /* the question_bit of each fact that it asked for */
    bool thought, amendment, edition, remark;
} Entry;

struct Record {
    const System *system; /* as it was found, before any tailoring */
    World *world;
    json_t *header; /* with the seats, the dice mode and the rollbacks kept up to date */
    int viewer;

    GArray *entries; /* those past `length` have been undone, and can be redone */
    int length;
    GArray *redo; /* the lengths to go back to, the next one last */

    State *state;
    int applied; /* how many entries `state` reflects */
    State *spare;

    Pending *pending; /* or NULL */

    json_t *stated_outcome; /* what a transcript says of itself, or NULL */
    GQueue notices;
    int unknown_fields;

    Extent extent;

    /* See edition.h. */
    GPtrArray *earlier_worlds; /* or NULL */
    int edited_at;             /* the last entry that took in an edited bot, or 0 */
    char *unwritten;           /* that entry as a line, if the journal that was read lacks it */
};

static inline unsigned bit(int viewer)
{
    return 1U << viewer;
}

/* Questions share these bits, so a match only says that an entry is worth parsing. */
static inline uint64_t question_bit(const char *question)
{
    return UINT64_C(1) << (g_str_hash(question) % 64);
}

static inline const Entry *entry_at(const Record *record, int index)
{
    return &g_array_index(record->entries, Entry, index);
}

static inline Position record_position(const Record *record)
{
    return (Position){record->world, record->state};
}

static inline uint64_t record_seed(const Record *record)
{
    return (uint64_t)json_integer_value(json_object_get(record->header, "seed"));
}

/* An entry's number for a viewer. Those that told him nothing share the next one's, since how many
 * they are is a secret. */
static inline int entry_number(const Record *record, int index, int viewer)
{
    return index > 0 && viewer != REFEREE ? entry_at(record, index - 1)->told[viewer] : index;
}

/* A game with no entry yet. */
Record *record_new(Library *library, const Setup *setup, uint64_t seed, Line *why);

/* The same, from a file's header, whose reference it takes. `name` is for messages. */
Record *record_from_header(const char *name, json_t *header, Library *library, const Coach *coach,
                           Line *why);

/* A new array of the documents that the world has loaded and the header lacks; with `edited`, also
 * of those that it has in an older form. */
json_t *record_unembedded(const Record *record, bool edited);

/* Puts such documents in the header, and in the library. */
bool record_embed(Record *record, json_t *documents, Line *why);

/* Takes in one line of a journal: its "record", and its other members. On a refusal the record is
 * as it was. */
bool record_fold(Record *record, const char *kind, json_t *line, Line *why);
bool record_append(Record *record, const json_t *entry, Line *why);

/* Makes the state reflect the first `count` entries, without testing it. */
void record_move(Record *record, int count);

void record_notice(Record *record, const char *format, ...) PRINTF_LIKE(2, 3);

/* A new object. */
json_t *entry_json(const Entry *entry);

/* A new array: the events of an entry or a log, without the working. */
json_t *entry_story(json_t *entry);

/* What a line of the story says: its gist, if it has one. */
const char *event_words(const json_t *event);

/* Gives the entry, which has none, the changes that lead from the position to the state. */
void entry_note_changes(Entry *entry, const Position *at, const State *state);

void entry_do(const Entry *entry, State *state);
void entry_undo(const Entry *entry, State *state);

/* Whether the command starts with this word; if so, `rest` (which may be NULL) gets what follows.
 */
bool command_is(const char *command, const char *word, const char **rest);

/* A note is its writer's own, unless the referee begins it with "all:". */
Audience note_audience(int side, const char *command);

/* Adds one line of a journal. */
void journal_line(const char *kind, json_t *members, GString *out);

/* Adds the whole record as a journal: the header, the entries, and what is pending. */
void record_write_journal(const Record *record, GString *out);

/* ---- Looking back for a decision, an `auto` or a report */

/* How far back anything looks for a default or a ruling, so that a long game is no slower. */
enum { ENTRIES_SEARCHED = 2000 };

/* The side's last chosen command before entry `index`, if `auto` chose it; or else NULL. */
const Entry *auto_before(const Record *record, int index, int side);

/* Whether the entry is a decision that one of these sides' persons made, or began with `auto`. */
bool is_decision(const Record *record, int index, unsigned sides);

/* The latest report on this subject, or on any if that is NULL, before entry `below`; or NONE. */
int last_report(const Record *record, const char *subject, int below);

/* An entry as the amendments before entry `index` have left it: a new object. */
json_t *amended_entry(const Record *record, int entry, int index);

#endif
