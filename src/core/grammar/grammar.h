/* Commands as text: reading what people type, and writing the one spelling that is recorded. */
#ifndef SALIENT_CORE_GRAMMAR_GRAMMAR_H
#define SALIENT_CORE_GRAMMAR_GRAMMAR_H

#include "core/grammar/command.h"

enum { TOKENS_LIMIT = 64, TYPED_LINE_LIMIT = 64 * 1024 };

struct Slot;

typedef struct Token {
    char text[KEY_SIZE]; /* as typed, without quotes */
    char key[KEY_SIZE];  /* folded */
    bool quoted;
} Token;

typedef struct Tokens {
    int count;
    Token token[TOKENS_LIMIT];
} Tokens;

/* Splits at spaces, "=" and commas that are not between digits. Double quotes keep words together.
 */
bool tokens_read(const char *line, Tokens *tokens, Line *why);

/* Finds the member that the viewer means by `text`: an id, a title, or the start of just one (or of
 * a word in it), in any case and with or without accents; or failing those a synonym or a plural.
 * Otherwise NONE, with the candidates or the nearest name. */
int domain_match(const Position *at, const Domain *domain, int viewer, const char *text, Line *why);

/* The one member that these folded words name, with none of them cut short; or NONE. */
int domain_called(const Position *at, const Domain *domain, int viewer, const char *key);

/* As value_read, but a name may be given in any way that domain_match accepts, and a number as a
 * sum. */
bool value_match(const Position *at, const Type *type, int viewer, const char *text, int *value,
                 Line *why);

/* Reads the answer to "How many hexes...?" when it is "none", or repeats the noun: "one hex". */
bool count_match(const Type *type, const char *question, const char *text, int *value);

/* Reads a command for the decider. The verb may be a unique prefix among the open verbs and
 * `others`, the caller's own words (ending in NULL, or NULL), which are offered in "did you mean"
 * too. Required arguments may still be missing, and the command is not yet checked. */
bool command_read(const Position *at, const char *line, const char *const *others, Command *command,
                  Line *why);

/* Reads a line that says which verb it is, by its whole name or a saying. `why` is changed only if
 * it does say so. */
bool command_read_said(const Position *at, const char *line, Command *command, Line *why);

/* Whether the line begins with the whole name of an open verb, or with one of its synonyms. */
bool command_begins(const Position *at, const char *line);

/* Whether the verb takes only a target, and could be given none now. It is then not worth naming.
 */
bool verb_lacks_target(const Position *at, const Verb *verb);

/* Reads `text` as further arguments of the command, which replace those it has. */
bool command_read_more(const Position *at, const char *text, Command *command, Line *why);

/* Reads the answer to the question for one argument; further arguments may follow it. */
bool command_read_arg(const Position *at, const char *text, int arg, Command *command, Line *why);

/* The first required argument that is missing, or NONE. */
int command_missing(const Command *command);

/* Adds the canonical spelling, which command_read turns back into the same command. */
void command_write(const World *world, const Command *command, Line *out);

/* Adds the command as it is read back to people: with titles, and with each number named. */
void command_describe(const Position *at, const Command *command, Line *out);

/* Adds "move BLOCK HEX [cv N]". */
void verb_usage(const Verb *verb, Line *out);

/* Adds a sentence to a refusal, which shows how the verb is said. */
void verb_advise(const Verb *verb, Line *why);

/* What to call an argument. After a keyword such as "with", it is the kind of thing that follows.
 */
const char *arg_noun(const Arg *arg);

/* Adds the verb's other sayings, and its arguments' other words: "halt; creeping for rolling". */
void verb_synonyms(const Verb *verb, Line *out);

/* Whether the words say, in any order, which field is meant: by its name or a synonym, by the name
 * of its record, and perhaps by its group's. */
bool slot_is_called(const Position *at, const struct Slot *slot, const Token *words, int count);

/* Calls `found` with each word that could complete the last word of `line`, perhaps more than once:
 * an open verb, a keyword, or a name that suits what has been typed so far. */
void command_complete(const Position *at, const char *line,
                      void (*found)(void *context, const char *word), void *context);

#endif
