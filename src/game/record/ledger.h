/* The inside of a Record. It changes only by folding in a line of the journal, so that playing a
 * game and loading one are the same path. */
#ifndef SALIENT_GAME_RECORD_LEDGER_H
#define SALIENT_GAME_RECORD_LEDGER_H

#include "game/record/journal.h"
#include "game/record/json.h"
#include "game/record/record.h"

enum { FORMAT_VERSION = 1 };

#define TRANSCRIPT_FORMAT "salient-transcript"
#define JOURNAL_FORMAT "salient-journal"

/* Who chose an entry's command. */
typedef enum By { BY_PERSON, BY_AUTO, BY_FORCED, BY_COMPUTER } By;
extern const Domain BY_DOMAIN;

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
    int mandate;          /* for BY_AUTO: the step's serial, or with `whole_turn` the turn */
    bool whole_turn;
    bool thought, report, amendment, remark;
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

    /* A command that waits for dice or facts: {"side", "by", "command", "given"}, without its
     * command while a doctrine is still asking. Or one still being typed: {"side", "typed"}. */
    json_t *pending;

    json_t *stated_outcome; /* what a transcript says of itself, or NULL */
    GQueue notices;
    int unknown_fields;

    Extent extent;
};

static inline unsigned bit(int viewer)
{
    return 1U << viewer;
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

/* Takes in one line of a journal. On a refusal the record is as it was. */
bool record_fold(Record *record, json_t *line, Line *why);
bool record_append(Record *record, const json_t *entry, Line *why);

/* Makes the state reflect the first `count` entries, without testing it. */
void record_move(Record *record, int count);

/* Forgets all but the first `count` entries. */
void record_cut(Record *record, int count);

void record_notice(Record *record, const char *format, ...) PRINTF_LIKE(2, 3);

/* A new object. */
json_t *entry_json(const Entry *entry);

void entry_do(const Entry *entry, State *state);
void entry_undo(const Entry *entry, State *state);

/* Whether the command starts with this word; if so, `rest` (which may be NULL) gets what follows.
 */
bool command_is(const char *command, const char *word, const char **rest);

/* Adds the whole record as a journal: the header, the entries, and what is pending. */
void record_write_journal(const Record *record, GString *out);

#endif
