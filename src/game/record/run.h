/* Runs one recorded command through the rules, and writes down all that happens. Play, `--verify`
 * and `amend` differ only in where the dice and facts come from. */
#ifndef SALIENT_GAME_RECORD_RUN_H
#define SALIENT_GAME_RECORD_RUN_H

#include "game/record/ledger.h"

typedef struct Run Run;
struct Run {
    Position at; /* where events are put into words */

    /* Optional. Where answers come from before the seed is tried. */
    Reply (*source)(Run *run, const Request *request, Answer *answer);
    void *context;

    /* Optional. A run within an amendment: what the source leaves to the seed is put to this. */
    Run *outer;
    int *counter; /* and the dice counter is this, not the state's */

    json_t *log;    /* its members are an entry's, as doc/records.md gives them */
    json_t *read;   /* the cells read since the last event */
    unsigned shows; /* the viewers who have been shown a roll */
    int asked;      /* how many requests have been answered */
    Request wanted; /* the one that it waits for */
    Line purpose;
    bool typed, passed_out; /* of the request in hand */

    bool refusable; /* optional: a rule may still refuse the command, by refuse_after_all */
    Line refusal;
};

/* A refusal is false, so that `return refuse(why, ...)` gives one. */
typedef enum Ending { RUN_REFUSED = false, RUN_DONE, RUN_WAITING } Ending;

/* Readies a run whose optional members are already set. */
void run_open(Run *run, const Position *at);
void run_close(Run *run);

Witness run_witness(Run *run);

void run_tell(Run *run, Audience audience, const char *kind, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Carries out the command that would be entry `index`, on the state before that entry. The state is
 * fit for nothing after a refusal. */
Ending run_command(Run *run, const Record *record, int index, State *state, int side,
                   const char *command, Line *why);

/* A new entry, from a run that is done. */
json_t *run_entry(const Run *run, const Intent *intent, const State *before);

/* The viewers to whom the run has shown a roll or a secret so far. */
unsigned run_shows(const Run *run, const State *before);

/* A digest of an entry's command and dice, which catches an edit that has no other effect. */
char *entry_seal(const json_t *entry);

/* The subject of a report: its piece, or else what the step is about. NONE if it has neither. */
int report_subject(const Position *at, const Command *command, const Domain **domain);

/* ---- The entries that are no command of the rules. */

Ending run_correction(Run *run, Ruling *ruling, int side, const char *pairs, Line *why);
Ending run_amendment(Run *run, const Record *record, int index, State *state, const char *words,
                     Line *why);

/* Tells, as events of this kind, of each field that `set` offers and that differs. What is
 * to be `put_back` on a table leaves out the clerical ones. */
void tell_differences(Run *run, const char *kind, bool put_back, const State *from,
                      const State *to);

/* ---- A log is what a run wrote down: its "rolls", "lots", "answers" and "events". An entry is its
 * intent, its log and its changes. */

/* Where a request and its answer are kept in a log: "rolls", "lots" or "answers". */
const char *log_list(const Request *request);

/* A new item for such a list. */
json_t *log_item(const World *world, const Request *request, const Answer *answer);

/* Turns an item of such a list back into the answer. */
bool log_answer(const World *world, const Request *request, const json_t *item, Answer *answer);

/* Whether the item answers a request like this one. */
bool log_fits(const Request *request, const json_t *item);

/* Adds "3d6 for hidden CV: 5 5 4". */
void log_roll_text(const json_t *roll, Line *out);

/* A new event that is no rule's. */
json_t *log_event(const World *world, Audience audience, const char *kind, const char *format,
                  va_list args) PRINTF_LIKE(4, 0);

/* Whether the event is working, which is told only by `why`. */
bool event_is_working(const json_t *event);

#endif
