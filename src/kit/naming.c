/* Names as people type them. */
#include "kit/naming.h"

#include "core/grammar/grammar.h"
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
