/* Reading the text of a value or a condition. For the compiler's own files. */
#ifndef SALIENT_CORE_SCRIPT_READER_H
#define SALIENT_CORE_SCRIPT_READER_H

#include "core/script/compiler.h"

/* An attribute's text, part read. */
typedef struct Reader {
    Compiler *compiler;
    const Node *node;
    const char *text, *at;
    int depth;    /* of brackets */
    bool listing; /* a comma ends the value, instead of joining tests */
    bool valued;  /* the whole is a value, and no condition */
    Name *last;   /* the last name read, or NULL */
} Reader;

/* ---- expression.c */

Reader reader_start(Compiler *compiler, const Node *node, const char *text);

/* Refuses whatever is left. */
void reader_finish(Reader *reader);

/* These pass over spaces, and then over the mark or the word if it comes next. A word is taken only
 * if something follows for it to act on, since any word may be a name as well. */
bool reader_take(Reader *reader, const char *mark);
bool reader_take_word(Reader *reader, const char *word);

/* The name, number or date that comes next; "" if none does. */
const char *reader_word(Reader *reader);

/* Call the first just after an opening bracket, and hand the second what it returned. */
bool reader_open(Reader *reader, bool listing);
void reader_close(Reader *reader, bool was_listing);

/* What has been read since `start`, as words: "hex.seen-cv" gives "hex seen cv". */
const char *reader_label(const Reader *reader, const char *start);

/* Arithmetic. `hint` is the type in which to look for a bare word, or NULL. */
const Operand *read_sum(Reader *reader, const Type *hint);

/* The operand as a value of this type, or a refusal. */
const Operand *read_as_type(Reader *reader, const Operand *operand, const Type *type);

/* Gives two operands one type, or refuses them. */
void read_alike(Reader *reader, const Operand **a, const Operand **b);

/* ---- condition.c */

Condition *read_condition(Reader *reader);

/* Arithmetic, or a condition as yes or no. */
const Operand *read_value(Reader *reader, const Type *hint);

/* ---- operand.c */

/* A literal, or a name with all that hangs from it. */
Operand *read_path(Reader *reader, const Type *hint);

Operand *script_copy(Compiler *compiler, Operand operand);
Operand *script_constant(Compiler *compiler, const char *text, const Type *type);
bool script_alike(const Type *a, const Type *b);
Type script_unbounded(Type type);
const char *script_kind_words(const Compiler *compiler, const Type *type);

/* Offers the features that could be meant; with `exact`, finds the one of that name instead. */
const Feature *script_feature(const Compiler *compiler, const Domain *of, Nearest *nearest,
                              bool exact);

/* ---- Functions. Each is called after the word and its opening bracket, and gives NULL, having
 * read nothing, for a word that is not one of its own. */

Operand *read_function(Reader *reader, const char *word, const Type *hint);      /* expression.c */
Operand *read_aggregate(Reader *reader, const char *word);                       /* aggregate.c */
Operand *read_geography(Reader *reader, const char *word, const Operand *space); /* graph.c */

/* ---- derived.c: a <value>, compiled when it is first read. */

Operand script_derived(Compiler *compiler, const Node *user, Name *name);

/* ---- unknown.c: says why a word means nothing here. */

_Noreturn void read_fail_unknown(Reader *reader, const char *word, const Domain *on,
                                 const Type *hint);

#endif
