/* Sharing typed words out among a verb's arguments. For the grammar's own files. */
#ifndef SALIENT_CORE_GRAMMAR_ARGUMENTS_H
#define SALIENT_CORE_GRAMMAR_ARGUMENTS_H

#include "core/grammar/grammar.h"

typedef struct Phrase {
    const Token *token;
    int count;
    int expected; /* the argument that the first words are for, or NONE */
    bool whole;   /* every word must be given in full */
    bool trial;   /* no name may join the world's, and a keyword may end the phrase */
    int dangling; /* out: the argument whose keyword ended it, or NONE */

    bool plain;       /* no synonyms, plurals or small words */
    unsigned settled; /* a bit for each argument that the command has, and must keep */
    unsigned filled;  /* out: a bit for each that was read */
    int reached;      /* out: on failure, how many words made sense */
    bool guessed;     /* out: some text had no quotes */
} Phrase;

/* The arguments read replace those that the command has. On failure it is left alone. */
bool arguments_read(const Position *at, Phrase *phrase, Command *command, Line *why);

/* Takes all of `text`, whose words are the phrase, as the expected argument's text; unless it goes
 * on to options, which are then read too. */
bool name_answer_read(const Position *at, Phrase *phrase, const char *text, Command *command,
                      Line *why);

/* The same for a verb that has spare arguments. */
bool arguments_read_spare(const Position *at, Phrase *phrase, Command *command, Line *why);

/* Whether a value may be given for the argument with no keyword before it. */
bool arg_goes_bare(const Arg *arg);

#endif
