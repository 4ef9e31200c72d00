/* Turns "cease fire", "6th advances" or "a1 fires at p1" into a verb and its arguments. */
#include "core/grammar/sayings.h"

#include "core/grammar/arguments.h"
#include "core/grammar/match.h"
#include "core/grammar/tenses.h"
#include "core/model/state.h"
#include "core/model/world.h"

#include <glib.h>
#include <string.h>

/* One way of taking the line: a verb, and the words that are left for its arguments. */
typedef struct Match {
    Tokens rest;
    int own; /* how many words were the saying's own */
} Match;

typedef struct Search {
    const Position *at;
    Words line;
    int least;
    int read, failed; /* the most words of its own in a saying that was read, and that was not */
    Command command;
    Line reason;
    const Verb *report; /* the open verb, if any, that is both a report and implied */
} Search;

static bool append(Tokens *to, Words words)
{
    if (to->count + words.count > TOKENS_LIMIT)
        return false;
    for (int i = 0; i < words.count; i++)
        to->token[to->count++] = words.token[i];
    return true;
}

static bool is_blank(const Token *part)
{
    return *part->text == '{';
}

/* Steps to the next saying in a verb's list. `given` gets the words after any "=". */
static bool next_saying(const char **list, Tokens *saying, Tokens *given)
{
    if (!*list || !**list)
        return false;

    size_t length = strcspn(*list, ",");
    g_autofree char *text = g_strndup(*list, length);
    char *equals = strchr(text, '=');

    *list += length + ((*list)[length] == ',');
    if (equals)
        *equals = '\0';
    return tokens_read(text, saying, NULL) && tokens_read(equals ? equals + 1 : "", given, NULL);
}

/* How many of the first words are this word of a saying, which may itself have a hyphen, or be
 * several with bars between. */
static int says(const Token *part, Words words)
{
    char choices[KEY_SIZE];

    g_strlcpy(choices, part->text, KEY_SIZE);
    return list_spelt(g_strdelimit(choices, "|", ','), words);
}

/* A blank takes the words up to the saying's next own word, and labels them with its name. */
static bool match_saying(const Tokens *saying, Words words, Match *match)
{
    for (int i = 0; i < saying->count; i++) {
        const Token *part = &saying->token[i];
        int count = 1;

        if (words.count == 0)
            return false;
        if (is_blank(part)) {
            Token label = {0};

            while (count < words.count &&
                   (i + 1 == saying->count || !says(part + 1, words_from(words, count))))
                count++;
            g_strlcpy(label.key, part->key, KEY_SIZE);
            g_strlcpy(label.text, part->key, KEY_SIZE);
            if (!append(&match->rest, (Words){&label, 1}) ||
                !append(&match->rest, (Words){words.token, count}))
                return false;
        } else if ((count = says(part, words)) > 0) {
            match->own += count;
        } else {
            return false;
        }
        words = words_from(words, count);
    }
    return append(&match->rest, words);
}

int saying_subject(const Verb *verb)
{
    int piece = verb_arg_with(verb, ARG_PIECE);
    const Arg *first = &verb->args[0];

    if (piece != NONE)
        return verb->args[piece].type.domain && !(verb->args[piece].flags & ARG_TARGET) ? piece
                                                                                        : NONE;
    return first->name && first->type.domain && !(first->flags & ARG_TARGET) ? 0 : NONE;
}

/* Reads the words before the verb, which may name who acts, and how many, and nothing else. */
static bool read_subject(const Position *at, Words words, Command *command)
{
    /* "We" are whoever is to act. "I" is left alone, since it may be a corps. */
    if (words.count > 0 && !words.token->quoted && strcmp(words.token->key, "we") == 0)
        words = words_from(words, 1);

    Phrase phrase = {words.token, words.count, NONE, .trial = true};
    int subject = saying_subject(command->verb), bare = verb_arg_with(command->verb, ARG_BARE);
    unsigned others = bare == NONE ? ~0U : ~(1U << bare);

    if (words.count == 0)
        return true;

    /* "essex is attacked" is not "essex attacks". */
    if (is_participle(words.token[words.count].key) &&
        list_spelt("is, are, was, were, been", words_from(words, words.count - 1)))
        return false;

    /* The "will" of "6th will advance" is not where it is going, but "a" may be who. */
    while (words.count > (strcmp(words.token->key, "a") == 0) &&
           small_words(command->verb, words_from(words, words.count - 1)))
        phrase.count = --words.count;
    if (arguments_read(at, &phrase, command, NULL) && phrase.dangling == NONE &&
        (phrase.filled == 0 || (subject != NONE && (phrase.filled & others) == 1U << subject)))
        return true;
    *command = command_make(command->verb, NULL, 0);
    phrase = (Phrase){words.token, words.count, subject, .trial = true};
    return subject != NONE && arguments_read(at, &phrase, command, NULL) &&
           phrase.filled == 1U << subject;
}

/* Whether the words begin with one of the verb's keywords, and a number for it. */
static bool begins_figure(const Verb *verb, Words words)
{
    for (int i = 0, count = verb_arg_count(verb), number; i < count; i++) {
        int label = max_int(list_spelt(verb->args[i].keyword, words),
                            list_spelt(verb->args[i].also, words));
        Words rest = words_from(words, label);

        if (label > 0 && quantity_read(words_from(rest, list_spelt("by, from", rest)), &number))
            return true;
    }
    return false;
}

/* Where a report may be typed without its verb, "shelled 4 in pitz" is a report with a slip in it,
 * and no order to shell a place of that name. */
static bool is_meant_as_report(const Search *search, const Verb *verb, const Tokens *saying,
                               Words words)
{
    const Verb *report = search->report;
    bool takes_text = false;

    for (int i = 0, count = verb_arg_count(verb); i < count; i++)
        takes_text |= verb->args[i].type.kind == KIND_TEXT;
    if (!report || !takes_text || verb->flags & (VERB_REPORT | VERB_ANY_TIME))
        return false;
    for (int i = 0; i < min_int(saying->count, words.count) && !is_blank(&saying->token[i]); i++)
        if ((g_str_has_suffix(words.token[i].key, "ed") &&
             !g_str_has_suffix(saying->token[i].key, "ed")) ||
            begins_figure(report, words_from(words, i)))
            return true;
    return false;
}

static int count_word(Words words, const char *key)
{
    int count = 0;

    for (int i = 0; i < words.count; i++)
        count += strcmp(words.token[i].key, key) == 0;
    return count;
}

/* Whether a name has taken in a blank's label, which nobody typed. */
static bool names_a_label(const Search *search, const Tokens *saying, const Command *command)
{
    Tokens name;

    for (int arg = 0; arg < verb_arg_count(command->verb); arg++) {
        if (command->verb->args[arg].type.kind != KIND_TEXT ||
            !tokens_read(names_text(search->at->world->names, command->arg[arg]), &name, NULL))
            continue;
        for (const Token *part = saying->token; part < saying->token + saying->count; part++)
            if (is_blank(part) && count_word((Words){name.token, name.count}, part->key) >
                                      count_word(search->line, part->key))
                return true;
    }
    return false;
}

static void try_saying(Search *search, const Verb *verb, const Tokens *saying, const Tokens *given,
                       int start)
{
    const Position *at = search->at;
    Command command = command_make(verb, NULL, 0);
    Match match;
    Line reason = {0};

    match.own = match.rest.count = 0;
    if (!match_saying(saying, words_from(search->line, start), &match) ||
        match.own < search->least || match.own <= search->read ||
        is_meant_as_report(search, verb, saying, words_from(search->line, start)) ||
        !read_subject(at, (Words){search->line.token, start}, &command))
        return;

    Tokens words;
    int subject = saying_subject(verb);

    words.count = 0;
    if (!append(&words, (Words){given->token, given->count}) ||
        !append(&words, (Words){match.rest.token, match.rest.count}))
        return;

    Phrase phrase = {words.token, words.count, NONE,
                     .settled =
                         subject != NONE && is_given(command.arg[subject]) ? 1U << subject : 0};

    if (arguments_read(at, &phrase, &command, &reason)) {
        if (names_a_label(search, saying, &command))
            return;
        search->read = match.own;
        search->command = command;
    } else if (match.own > search->failed) {
        search->failed = match.own;
        search->reason = reason;
    }
}

static void try_verb(Search *search, const Verb *verb, int start)
{
    Tokens saying, given;

    given.count = 0;
    if (tokens_read(verb->name, &saying, NULL))
        try_saying(search, verb, &saying, &given, start);
    for (const char *list = verb->also; next_saying(&list, &saying, &given);)
        if (saying.count > 0 && (start == 0 || !is_blank(saying.token)))
            try_saying(search, verb, &saying, &given, start);
}

bool saying_read(const Position *at, Words line, int least, Command *command, Line *why)
{
    const Verb *verbs[OPEN_VERBS_LIMIT];
    Search search = {at, line, least};
    int count = open_verbs(at, verbs);

    for (int i = 0; i < count; i++)
        if (verbs[i]->flags & VERB_IMPLIED && verbs[i]->flags & VERB_REPORT)
            search.report = verbs[i];
    for (int start = 0; start < min_int(line.count, NAME_WORDS_LIMIT + 2); start++)
        for (int i = 0; i < count; i++)
            try_verb(&search, verbs[i], start);

    /* "fire on X" that fails is not to be read as a shorter saying with "on" left over. */
    if (search.read > 0 && search.read >= search.failed) {
        *command = search.command;
        return true;
    }
    if (search.failed > 0 && why)
        *why = search.reason;
    return false;
}

/* A saying that is one blank and no more. */
static bool may_go_unsaid(const Verb *verb)
{
    Tokens saying, given;

    for (const char *list = verb->also; next_saying(&list, &saying, &given);)
        if (saying.count == 1 && is_blank(saying.token))
            return verb->args[0].among != NULL;
    return false;
}

bool saying_read_verbless(const Position *at, Words line, Command *command)
{
    const Verb *verbs[OPEN_VERBS_LIMIT];

    for (int i = 0, count = open_verbs(at, verbs); i < count; i++) {
        Command read = command_make(verbs[i], NULL, 0);
        Phrase phrase = {line.token, line.count, NONE};
        char key[KEY_SIZE];

        if (!may_go_unsaid(verbs[i]) || !arguments_read(at, &phrase, &read, NULL) ||
            command_missing(&read) != NONE)
            continue;
        text_fold(names_text(at->world->names, read.arg[0]), key);
        if (match_members(at, verbs[i]->args[0].among, decider(at), key, MATCH_TITLE, NULL).count ==
            1) {
            *command = read;
            return true;
        }
    }
    return false;
}

bool saying_begins(const Verb *verb, Words line)
{
    Tokens saying, given;
    Match match;

    if (line.count == 0 || line.token->quoted)
        return false;
    if (strcmp(line.token->key, verb->name) == 0)
        return true;
    for (const char *list = verb->also; next_saying(&list, &saying, &given);) {
        match.own = match.rest.count = 0;
        if (saying.count > 0 && !is_blank(saying.token) && match_saying(&saying, line, &match))
            return true;
    }
    return false;
}
