/* Says what is wrong with "essex dances", which is not the name. */
#include "core/grammar/subjects.h"

#include "core/grammar/match.h"
#include "core/grammar/sayings.h"
#include "core/model/state.h"

#include <glib.h>
#include <string.h>

typedef struct Subject {
    int words; /* that name it, or 0 */
    const char *title;
    const Verb *verbs[OPEN_VERBS_LIMIT]; /* that may be said of it now */
    int verb_count;
} Subject;

/* The member of the verb's subject that all these words name, or NONE. */
static int member_for(const Position *at, const Verb *verb, Words name)
{
    int index = saying_subject(verb);
    char key[KEY_SIZE];

    if (index == NONE ||
        (verb->args[index].type.domain->words && !(verb->args[index].flags & ARG_PIECE)))
        return NONE;
    words_key(name, key);

    const Arg *arg = &verb->args[index];
    Matches matches = match_spoken(at, arg->type.domain, decider(at), key, MATCH_TITLE, arg->fits);

    return matches.count == 1 || (matches.count > 1 && matches.together)
               ? matches.member[0]
               : domain_called(at, arg->type.domain, decider(at), key);
}

/* A command that needs more words is given the benefit of the doubt. */
static bool may_be_told(const Position *at, const Verb *verb, int member)
{
    int index = saying_subject(verb);
    const Arg *arg = &verb->args[index];
    Command command = command_make(verb, NULL, 0);

    if (arg->fits && !arg->fits(at, member))
        return false;
    command.arg[index] = arg->flags & ARG_LIST ? 1 : member;
    if (arg->flags & ARG_LIST)
        command.list[0] = member;
    return command_missing(&command) != NONE || command_check(at, &command, NULL);
}

/* One verb may take "Essex" for the battalion, and another for one of its stands. */
static bool is_better_title(const Subject *subject, const char *title, Words name)
{
    char typed[KEY_SIZE], folded[KEY_SIZE];

    if (!subject->title)
        return true;
    words_key(name, typed);
    text_fold(subject->title, folded);
    if (key_is_part_of(typed, folded))
        return false;
    text_fold(title, folded);
    return key_is_part_of(typed, folded);
}

/* The most of the first words that name anything. */
static Subject subject_of(const Position *at, Words line)
{
    const Verb *verbs[OPEN_VERBS_LIMIT];
    int count = open_verbs(at, verbs);
    Subject subject = {0};

    for (int words = min_int(line.count, NAME_WORDS_LIMIT); words > 0 && !subject.words; words--)
        for (int i = 0; i < count; i++) {
            Words name = {line.token, words};
            int member = member_for(at, verbs[i], name);

            if (member == NONE)
                continue;

            const Domain *domain = verbs[i]->args[saying_subject(verbs[i])].type.domain;

            if (is_better_title(&subject, domain_title(at, domain, member), name))
                subject.title = domain_title(at, domain, member);
            subject.words = words;
            if (verbs[i]->flags & VERB_IMPLIED || may_be_told(at, verbs[i], member))
                subject.verbs[subject.verb_count++] = verbs[i];
        }
    return subject;
}

/* Passes over the "and the Kents will" of "Essex and the Kents will dance". */
static Words past_names(const Position *at, Words rest)
{
    while (rest.count > 0) {
        int words = max_int(small_words(&(Verb){0}, rest), subject_of(at, rest).words);

        if (words == 0)
            break;
        rest = words_from(rest, words);
    }
    return rest;
}

static void add_verbs(const Subject *subject, Line *why)
{
    if (subject->verb_count == 0) {
        line_add(why, " Nothing can be said of %s now.", subject->title);
        return;
    }
    line_add(why, " For %s you can now say ", subject->title);
    for (int i = 0; i < subject->verb_count; i++)
        line_add_item(why, subject->verbs[i]->name, i, subject->verb_count, "or");
    line_add(why, ".");
}

/* Moves the line past any article. */
static Subject leading_subject(const Position *at, Words *line)
{
    *line = words_from(*line, list_spelt("the", *line));
    return line->count == 0 || is_filler(line->token->key) ? (Subject){0} : subject_of(at, *line);
}

bool subject_explain(const Position *at, Words line, Line *why)
{
    Subject subject = leading_subject(at, &line);

    if (subject.words == 0)
        return false;

    Words rest = past_names(at, words_from(line, subject.words));

    if (rest.count == 0) {
        refuse(why, "That says who, but not what they do.");
    } else {
        Nearest nearest = {rest.token->text, NULL, 0};

        for (int i = 0; i < subject.verb_count; i++)
            nearest_offer(&nearest, subject.verbs[i]->name);
        refuse(why, "\"%s\" is not understood at this step.", rest.token->text);
        nearest_suggest(&nearest, why);
    }
    add_verbs(&subject, why);
    return true;
}

/* Only where the word after the name is what was refused, and no example has been shown. */
void subject_advise(const Position *at, Words line, const Verb *implied, Line *why)
{
    Subject subject = leading_subject(at, &line);

    if (subject.words == 0 || subject.words == line.count || !implied->example ||
        !g_str_has_suffix(why->text, ".") || strstr(why->text, "`help "))
        return;

    const char *word = line.token[subject.words].text;
    g_autofree char *quoted = g_strconcat("\"", word, "\"", NULL);

    if (strpbrk(word, G_CSET_DIGITS) || !strstr(why->text, quoted))
        return;
    add_verbs(&subject, why);
    line_add(why, " For example: %s", implied->example);
}
