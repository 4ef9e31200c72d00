/* Finds the word that a slip was meant for. Short words are too easily other words, so the shorter
 * the word, the fewer the kinds of slip that are mended. */
#include "core/grammar/slips.h"

#include "core/grammar/wording.h"
#include "core/model/state.h"

#include <glib.h>
#include <string.h>

/* The fewest letters typed for: two changed round, one too few or too many, and one wrong. */
enum { SWAP_LEAST = 4, GAP_LEAST = 5, WRONG_LEAST = 7 };

typedef struct Search {
    const char *typed;
    char *meant;
    bool known, doubtful;
} Search;

static bool is_slip_for(const char *typed, const char *word)
{
    size_t length = strlen(typed), same = 0;

    if (length < SWAP_LEAST || *typed != *word || text_slips(typed, word) != 1)
        return false;
    if (length != strlen(word))
        return length >= GAP_LEAST;
    while (typed[same] == word[same])
        same++;
    return length >= WRONG_LEAST || typed[same + 1] != word[same + 1];
}

static void offer_word(Search *search, const char *word)
{
    g_autofree char *plural = g_strconcat(word, "s", NULL);
    const char *meant = is_slip_for(search->typed, word)     ? word
                        : is_slip_for(search->typed, plural) ? plural
                                                             : NULL;

    search->known |= key_is_form_of(search->typed, word);
    if (!meant)
        return;
    if (*search->meant)
        search->doubtful |= !key_is_form_of(meant, search->meant);
    else
        g_strlcpy(search->meant, meant, KEY_SIZE);
}

static void offer_text(Search *search, const char *text)
{
    g_autofree char *lower = g_ascii_strdown(text ? text : "", -1);
    g_auto(GStrv) words = g_strsplit(g_strcanon(lower, G_CSET_a_2_z, ' '), " ", -1);

    for (char **word = words; *word; word++)
        if (**word)
            offer_word(search, *word);
}

static void offer_members(Search *search, const Position *at, const Domain *domain, int viewer)
{
    for (int member = 0, count = domain_count(at->world, domain); member < count; member++) {
        if (!domain_known(at, domain, viewer, member))
            continue;
        offer_text(search, domain_id(at->world, domain, member));
        offer_text(search, domain_title(at, domain, member));
        offer_text(search, member_synonyms(at->world, domain, member));
    }
}

static void offer_verb(Search *search, const Position *at, const Verb *verb, int viewer)
{
    offer_text(search, verb->name);
    offer_text(search, verb->also);
    offer_text(search, verb->small);
    for (int i = 0, count = verb_arg_count(verb); i < count + verb->spare_count; i++) {
        const Arg *arg = i < count ? &verb->args[i] : &verb->spare[i - count];

        offer_text(search, arg->keyword ? arg->keyword : arg->name);
        offer_text(search, arg->also);
        offer_members(search, at, arg->type.domain, viewer);
    }
}

bool slip_mend(const Position *at, const Domain *asked, int viewer, const char *typed,
               char meant[KEY_SIZE])
{
    g_autofree char *lower = g_ascii_strdown(typed, -1);
    Search search = {lower, meant};
    const Verb *verbs[OPEN_VERBS_LIMIT];

    *meant = '\0';
    if (strlen(typed) >= KEY_SIZE)
        return false;
    offer_members(&search, at, asked, viewer);
    for (int i = 0, count = asked ? 0 : open_verbs(at, verbs); i < count; i++)
        offer_verb(&search, at, verbs[i], viewer);
    return *meant && !search.known && !search.doubtful;
}
