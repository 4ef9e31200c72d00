/* The prompt's own words, which mean the same in every system. Each is declared at the end of its
 * group's file, beside its code. */
#ifndef SALIENT_GAME_WORDS_WORDS_H
#define SALIENT_GAME_WORDS_WORDS_H

#include "game/session/seat.h"

enum {
    WORD_LIVE = 1,   /* only in a game */
    WORD_REPLAY = 2, /* only in a replay */
    WORD_ACTS = 4,   /* it changes something, so it is not for the public */
    WORD_MASTER = 8, /* not for a seat that has another person as its opponent */
    WORD_FILES = 16, /* needs SALIENT_SEAT_FILES */
    WORD_BARE = 32,  /* takes nothing after it */
    WORD_PROSE = 64, /* takes the rest of the line, semicolons and all */
    WORD_CALM = 128, /* not while another command waits */
    WORD_DESK = 256, /* listed by `help` only in referee mode */

    /* Newer than some users' bots and scripts, so it gives way to any verb, list or abbreviation
     * that it would hide. With a colon after it, it is always the word. */
    WORD_YIELDS = 512,

    WORD_AFTER_HINT = 4096,  /* Tab offers it only while a hint stands */
    WORD_AFTER_GAME = 16384, /* or only once the game is over */

    WORD_PLAYS = WORD_LIVE | WORD_ACTS,
    WORD_MOVES = WORD_REPLAY | WORD_ACTS,
};

/* What Tab offers after a word. */
typedef enum Topic {
    TOPIC_NONE,
    TOPIC_HELP,
    TOPIC_RULES,
    TOPIC_PLACES,
    TOPIC_SIDES,
    TOPIC_FIELDS,
    TOPIC_COMMAND,
} Topic;

/* `rest` is what follows the word, trimmed. A refusal changes nothing. */
typedef bool WordAction(Seat *seat, const char *rest, Line *why);

typedef struct Word {
    const char *name;
    const char *usage; /* what may follow */
    const char *help;
    unsigned flags;
    WordAction *action; /* NULL for the view's list of this name */
    Topic topic;
    const char *keywords; /* more for Tab, separated by spaces */
} Word;

/* The groups, most in the file of their name. Like the table of them all, each ends with {0}. */
extern const Word HELP_WORDS[], RULES_WORDS[], POSITION_WORDS[], CHOICES_WORDS[], WHY_WORDS[],
    ADVICE_WORDS[], HISTORY_WORDS[], LISTS_WORDS[], SECRETS_WORDS[], AUTO_WORDS[], REPORTS_WORDS[],
    REWIND_WORDS[], SET_WORDS[], PLAYERS_WORDS[], REPLAY_WORDS[], FILES_WORDS[], PREVIEW_WORDS[];
const Word *prompt_words(void);

/* Those that a shortened verb must not be mistaken for, ending in NULL. */
const char *const *prompt_word_names(void);

/* A pattern for the words with which a speaker points back. */
#define AS_BEFORE "as (?:before|last (?:time|turn))"

bool word_offered(const Seat *seat, const Word *word);

/* The word of exactly this name, in any case, that the seat is offered; or NULL. */
const Word *word_find(const Seat *seat, const char *name);

/* The same for the text's first word; `rest` gets what follows it. */
const Word *word_starting(const Seat *seat, const char *text, const char **rest);

/* False, with the reason, if a command is pending. */
bool nothing_waits(const Game *game, Line *why);

/* False, with the reason, if the word's flags bar this seat from it now. */
bool word_allowed(const Seat *seat, const Word *word, const char *rest, Line *why);

/* Whether `undo` has something to take back; or if `recorded`, whether `rollback` has. */
bool rewind_possible(const Seat *seat, bool recorded);

/* Whether the command that is pending is the seat's to drop. */
bool rewind_may_cancel(const Seat *seat, Line *why);

/* False, with the reason, unless the decision in hand is the seat's. */
bool may_consult(const Seat *seat, Line *why);
bool may_analyse(const Seat *seat, Line *why);
bool preview_hint(Seat *seat, const char *rest, Line *why); /* lists the orders of a plan */

/* ---- Reading what follows a word */

/* The first word of the text, to be freed with g_free; `rest` gets what follows it. */
char *first_word(const char *text, const char **rest);

/* Reads a whole number from `low` to `high`; empty text leaves `value` alone. */
bool read_count(const char *text, int low, int high, int *value, Line *why);

/* The side that the text names, by any unique prefix; or NONE, with the reason. */
int read_side_name(const Game *game, const char *text, Line *why);

/* A file's name, which may be in quotes and may start at the home folder. Free it with g_free. */
char *typed_path(const char *text, size_t length);

/* ---- What one group lends to the others, and to Tab. The arrays are new. */

/* Shows the view's list with this id; `rest` may name a side or a unit. */
bool show_list(Seat *seat, const char *id, const char *rest, Line *why);

/* Takes a line that is only a fact which the last command left the rules to guess: see Verb.supply
 * and Verb.corrects. False if it is no such line. */
bool report_take_fact(Seat *seat, const char *line);

/* Whether the line tells of a unit otherwise than the report just made. If so, adds how to amend
 * it. */
bool report_is_belied(const Seat *seat, const char *line, Line *notice);

/* The ids of the view's lists that no word shows. */
GPtrArray *list_ids(const Seat *seat);

GPtrArray *rule_topics(const Game *game);

/* The system's verbs in this mode, whatever the step. */
GPtrArray *all_verbs(const World *world);

/* Whether `set` offers the seat this field. */
bool slot_offered(const Seat *seat, const Slot *slot);

/* For sorting an array of strings. */
int compare_words(const void *a, const void *b);

#endif
