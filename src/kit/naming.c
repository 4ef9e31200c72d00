/* Names as people type them. */
#include "kit/naming.h"

#include "core/grammar/grammar.h"
#include "core/grammar/match.h"
#include "core/grammar/rewording.h"

int member_called(const Position *at, const Domain *domain, int viewer, const char *name)
{
    char key[KEY_SIZE];
    const char *bare = key;

    text_fold(name, key);

    int member = domain_called(at, domain, viewer, key);

    return member == NONE && text_step_over("the-", &bare) ? domain_called(at, domain, viewer, bare)
                                                           : member;
}

int member_meant(const Position *at, const Domain *domain, const char *words, const int *members,
                 int count, Line *why)
{
    Matches matches = {.count = count};

    if (count == 1)
        return members[0];
    for (int i = 0; i < min_int(count, MATCHES_KEPT); i++)
        matches.member[i] = members[i];
    refuse_ambiguous(at, domain, words, &matches, why);
    line_add(why, " Which?");
    return NONE;
}
