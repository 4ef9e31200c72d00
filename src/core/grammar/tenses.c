/* Irregular verbs, and sentences in compound tenses. */
#include "core/grammar/tenses.h"

#include <glib.h>
#include <string.h>

/* "Broken" and "left" are missing, since they are a ground and a direction. */
static const struct {
    const char *verb, *past, *participle;
} IRREGULAR[] = {
    {"begin", "began", "begun"},
    {"break", "broke", ""},
    {"bring", "brought", "brought"},
    {"build", "built", "built"},
    {"come", "came", ""},
    {"dig", "dug", ""},
    {"draw", "drew", "drawn"},
    {"drive", "drove", "driven"},
    {"fall", "fell", "fallen"},
    {"fight", "fought", "fought"},
    {"flee", "fled", ""},
    {"fly", "flew", "flown"},
    {"get", "got", ""},
    {"give", "gave", "given"},
    {"go", "went", "gone"},
    {"go", "going", ""},
    {"hold", "held", "held"},
    {"is", "are", ""},
    {"is", "was", ""},
    {"is", "were", ""},
    {"keep", "kept", "kept"},
    {"lay", "laid", "laid"},
    {"lead", "led", "led"},
    {"lose", "lost", ""},
    {"make", "made", "made"},
    {"overrun", "overran", "overrun"},
    {"pay", "paid", "paid"},
    {"retake", "retook", "retaken"},
    {"ride", "rode", "ridden"},
    {"run", "ran", ""},
    {"see", "saw", "seen"},
    {"send", "sent", "sent"},
    {"shoot", "shot", "shot"},
    {"sit", "sat", ""},
    {"spend", "spent", "spent"},
    {"stand", "stood", ""},
    {"strike", "struck", "struck"},
    {"take", "took", "taken"},
    {"throw", "threw", "thrown"},
    {"withdraw", "withdrew", "withdrawn"},
};

bool is_irregular_form(const char *form, const char *verb)
{
    for (int i = 0; i < COUNT(IRREGULAR); i++)
        if (*verb == *IRREGULAR[i].verb && strcmp(verb, IRREGULAR[i].verb) == 0 &&
            (strcmp(form, IRREGULAR[i].past) == 0 || strcmp(form, IRREGULAR[i].participle) == 0))
            return true;
    return false;
}

bool is_participle(const char *key)
{
    for (int i = 0; *key && i < COUNT(IRREGULAR); i++)
        if (strcmp(key, IRREGULAR[i].participle) == 0)
            return true;
    return g_str_has_suffix(key, "ed");
}

static const char SPEAKERS[] =
    "i, i'm, i am, i'll, i've, i'd, we, we're, we'll, we've, we'd, let's, let us, they, they're, "
    "they'll, they've, he, he's, he'll, it'll, now, then";
static const char WISHES[] = "want, want to, like, like to, would like, would like to, wish to, "
                             "will, shall, have, is, going to, is going to";

/* What stands for each helper. The longest that fits is taken. */
static const struct {
    const char *phrases, *simple;
} HELPERS[] = {
    {"has been, have been, had been, is being, will be, has just been, has now been, is now, is "
     "still, is also, is already, is going to be",
     "is"},
    {"is going to, is about to, is to, is gonna, shall, want to, intend to, decide to, continue "
     "to, begin to, start to, had, did, have just, has just",
     "will"},
    {"do not, did not, will not, is not, has not, have not, don't, doesn't, didn't, won't, isn't, "
     "aren't, hasn't, haven't, is not going to",
     "not"},
    {"can't, couldn't, could not, can not, is unable to", "cannot"},
    {"now, also, too, as well, just, then, still, already, again, this turn, this time", ""},
};

/* A capital within the line marks a name, whose words are left alone. */
static int helper_at(Words words, const char **simple)
{
    int most = 0;

    if (!g_ascii_islower(*words.token->text))
        return 0;
    for (int i = 0; i < COUNT(HELPERS); i++) {
        int length = list_spelt(HELPERS[i].phrases, words);

        if (length > most) {
            most = length;
            *simple = HELPERS[i].simple;
        }
    }
    if (most > 0 || words.count < 2 || !g_str_has_suffix(words.token[1].key, "ing"))
        return most;
    *simple = "is";
    return list_spelt("keep, continue, start, begin", words);
}

bool tense_simplify(Words line, Tokens *simple)
{
    int typed = line.count;
    bool changed = false;

    for (int length; (length = list_spelt(SPEAKERS, line)) > 0 && length < line.count;) {
        line = words_from(line, length);
        while ((length = list_spelt(WISHES, line)) > 0 && length < line.count &&
               !is_participle(line.token[length].key))
            line = words_from(line, length);
    }
    for (simple->count = 0; line.count > 0;) {
        const char *word = NULL;
        int length = helper_at(line, &word);
        Token *token = &simple->token[simple->count];

        *token = *line.token;
        if (length > 0) {
            g_strlcpy(token->text, word, KEY_SIZE);
            g_strlcpy(token->key, word, KEY_SIZE);
            changed = true;
        }
        simple->count += length == 0 || *word;
        line = words_from(line, max_int(length, 1));
    }
    return simple->count > 0 && (changed || simple->count < typed);
}
