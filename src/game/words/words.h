/* The prompt's own words, which mean the same in every system. */
#ifndef SALIENT_GAME_WORDS_WORDS_H
#define SALIENT_GAME_WORDS_WORDS_H

#include "game/session/session.h"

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

/* Ends with {0}. */
extern const Word PROMPT_WORDS[];

/* The names of a game's words, ending in NULL. */
const char *const *word_names(void);

bool word_offered(const Seat *seat, const Word *word);

/* The word of exactly this name, in any case, that the seat is offered; or NULL. */
const Word *word_find(const Seat *seat, const char *name);

/* The first word of the text, to be freed with g_free; `rest` gets what follows it. */
char *first_word(const char *text, const char **rest);

/* Reads a whole number from `low` to `high`; empty text leaves `value` alone. */
bool read_count(const char *text, int low, int high, int *value, Line *why);

/* The side that the text names, by any unique prefix; or NONE, with the reason. */
int read_side_name(const Game *game, const char *text, Line *why);

/* Runs a typed line. Returns how many of its commands were accepted; `why` is left empty unless one
 * was refused. */
int line_run(Seat *seat, const char *line, Line *why);

/* A new array of the words that could complete the line. */
json_t *line_complete(Seat *seat, const char *line);

/* For sorting an array of strings. */
int compare_words(const void *a, const void *b);

/* lookup.c */
WordAction word_status, word_map, word_look, word_odds, word_hint, word_choices;
bool show_list(Seat *seat, const char *id, const char *rest, Line *why);
GPtrArray *list_ids(const Seat *seat);

/* help.c */
WordAction word_help, word_rules;
const Node *rules_of(const Game *game, Line *why);
GPtrArray *rule_topics(const Node *rules);

/* The system's verbs in this mode, whatever the step. */
GPtrArray *all_verbs(const World *world);

/* story.c */
WordAction word_why, word_history, word_secrets;

/* A new object: the entry as this seat may see it. */
json_t *seat_entry(const Seat *seat, int index);

/* rewind.c */
WordAction word_undo, word_redo, word_rollback, word_cancel;

/* Whether the entry is a decision that one of these sides' persons made, or began with `auto`. */
bool is_decision(const Record *record, int index, unsigned sides);

/* desk.c */
WordAction word_auto, word_dice, word_note, word_resign, word_hand, word_same, word_amend;

/* fields.c */
WordAction word_set;
bool slot_offered(const Seat *seat, const Slot *slot);

/* files.c */
WordAction word_save, word_export, word_muster, word_branch;

/* replay.c */
WordAction word_next, word_back, word_first, word_last, word_goto, word_turn, word_side;

#endif
