/* The forms that a word may take, the lists in which vocabulary is declared, and numbers as people
 * say them. A key is folded: "field-guns". For the grammar's own files. */
#ifndef SALIENT_CORE_GRAMMAR_WORDING_H
#define SALIENT_CORE_GRAMMAR_WORDING_H

#include "core/grammar/grammar.h"

enum { NAME_WORDS_LIMIT = 6 };

/* A run of typed words. */
typedef struct Words {
    const Token *token;
    int count;
} Words;

static inline Words words_from(Words words, int first)
{
    return (Words){words.token + first, words.count - first};
}

void words_key(Words words, char key[KEY_SIZE]);
void words_add(Words words, Line *out); /* as they were typed */

/* Whether each word of `typed` is that of `key`, or its plural, its singular or a tense of it. */
bool key_is_form_of(const char *typed, const char *key);

/* The same, but `typed` may leave out any of the words of `key`. */
bool key_is_part_of(const char *typed, const char *key);

/* Folds the next phrase of a list that has commas between them, and steps over it. False at the end
 * of the text, which may be NULL, or at a semicolon. */
bool list_next(const char **list, char key[KEY_SIZE]);

/* The most of the first words that are a form of a phrase in the list; 0 if none are. */
int list_spelt(const char *list, Words words);

/* The list of other words for one member of a domain, or NULL. */
const char *member_synonyms(const World *world, const Domain *domain, int member);

/* Whether the word means nothing to any verb: "the", "with". */
bool is_filler(const char *key);

/* How many of the first words mean nothing to this verb: fillers, words such as "will" and "of",
 * and the verb's own `small` ones. */
int small_words(const Verb *verb, Words words);

/* Reads a number that may be a sum, have a fraction or be spelt out: "6+3", "2 1/2", "nine".
 * Returns how many words it takes, or 0. */
int quantity_read(Words words, int *hundredths);

/* 29 for "29th" or "twenty-ninth"; NONE for what is no ordinal. */
int ordinal_read(const char *key);

/* Those hundredths as a value of a numeric type, or NONE if they will not do. */
int quantity_as(const Type *type, int hundredths, bool rounded);

#endif
