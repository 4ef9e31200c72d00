/* One reading of a verb's arguments, as it goes from word to word. For the grammar's own files. */
#ifndef SALIENT_CORE_GRAMMAR_PARSE_H
#define SALIENT_CORE_GRAMMAR_PARSE_H

#include "core/grammar/arguments.h"
#include "core/grammar/match.h"
#include "core/grammar/wording.h"

/* How freely words are taken. Each is tried only if those before it will not do. */
typedef enum Latitude {
    AS_RECORDED, /* every word in full, and text in quotes */
    SHORTENED,   /* names may be cut short, or be several words */
    AS_SPOKEN,   /* and synonyms, plurals, small words and sums are understood */
} Latitude;

/* What spoken words have been found to name, for readings that go over one line many times. */
enum { RECALLED_LIMIT = 256 };

typedef struct Recalled {
    const Arg *arg; /* NULL if this is unused */
    Closeness least;
    char key[KEY_SIZE];
    Matches matches;
} Recalled;

typedef struct Parse {
    const Position *at;
    Words words;
    int expected; /* as in Phrase, like the next two */
    bool trial;
    int dangling;
    Latitude latitude;
    Command command;
    const Arg *args;
    int count;
    int order[COMMAND_ARGS]; /* those that the command lacked come first */
    bool filled[COMMAND_ARGS];
    bool labelled[COMMAND_ARGS]; /* its keyword was typed, or its question asked */
    Words name[COMMAND_ARGS];    /* typed text, kept back until the whole line has been read */
    int next;                    /* the next word */
    int last;                    /* the argument that took the one before it */
    Line *why;
    Recalled *recalled; /* RECALLED_LIMIT of them, or NULL */
} Parse;

/* What the next words could mean for one argument. */
typedef struct Offer {
    int words; /* 0 if nothing */
    Matches matches;
} Offer;

static inline const Token *token_at(const Parse *parse, int index)
{
    return index < parse->words.count ? &parse->words.token[index] : NULL;
}

static inline bool is_free(const Parse *parse, int arg)
{
    return !parse->filled[arg] || parse->args[arg].flags & ARG_LIST;
}

static inline bool is_numeric(const Arg *arg)
{
    return arg->type.kind == KIND_NUMBER || arg->type.kind == KIND_INCHES;
}

static inline Offer exactly(int value)
{
    return (Offer){1, {MATCH_ID, true, 1, {value}}};
}

/* ---- offers.c: what the words from `from` on could be */

/* A value for the argument. Text is offered only if it is in quotes. */
Offer offer_value(const Parse *parse, int index, int from, Closeness least);

/* A number for the verb's ARG_BARE, if it has one that is free. */
Offer offer_bare(const Parse *parse, int from);

/* The most words that are a whole value for some free argument that needs no keyword. */
int bare_value_length(const Parse *parse, int from);

/* How many words are the argument's name or keyword, or when spoken a synonym; 0 if none are. */
int label_length(const Parse *parse, int index, int from);

/* Where the value begins that follows a label, which ends before `from`: "fired on by 7". */
int value_start(const Parse *parse, int index, int from);

/* The free argument whose value comes before its label, as in "6 artillery", or NONE. The offer's
 * words take in the label. */
int offer_reversed(const Parse *parse, int from, Offer *offer);

/* How many words name the unit or place that the step is about. */
int subject_length(const Parse *parse, int from);

/* ---- parse.c */

void parse_start(Parse *parse, const Position *at, const Phrase *phrase, const Command *command,
                 Latitude latitude);

/* False, with the reason in parse->why, if some word has no place. */
bool parse_words(Parse *parse);

/* ---- free_names.c: text that was typed without quotes */

/* Whether the name has swallowed words that look like an option, and if so says which. */
bool name_is_doubtful(const Parse *parse, int index, Line *why);

/* How unlike a name it looks short of that: 0 if none of its words mean anything to the verb. */
int name_oddness(const Parse *parse, int index);

/* Whether the word has a capital or is an ordinal, in a line that is not all typed so. */
bool word_is_proper(Words line, const Token *word);

/* Adds the name that is meant: a known one in full, where the words begin just one. */
bool name_resolve(const Parse *parse, int index, Line *name, Line *why);

#endif
