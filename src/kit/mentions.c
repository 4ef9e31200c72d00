/* A few names in a sentence. */
#include "kit/mentions.h"

#include "core/base/noun.h"
#include "kit/lists.h"

void mention(Mentions *mentions, const char *name)
{
    if (mentions->count < MENTIONS_NAMED)
        mentions->name[mentions->count] = name;
    mentions->count++;
}

void mention_if(Mentions *mentions, bool holds, const char *name)
{
    if (holds)
        mention(mentions, name);
}

Line mentions_text(const Mentions *mentions, const char *more)
{
    int items = min_int(mentions->count, MENTIONS_NAMED);
    Line rest = line_of("%d %s", mentions->count - items + 1, more), text = {0};

    for (int i = 0; i < items; i++)
        line_add_item(&text,
                      i == items - 1 && mentions->count > items ? rest.text : mentions->name[i], i,
                      items, "and");
    return text;
}

void mentions_tell(const Mentions *mentions, const char *before, const char *one,
                   const char *several, Line *out)
{
    if (mentions->count > 0)
        line_join(out, " ", "%s%s%s.", before, mentions_text(mentions, "more").text,
                  mentions->count == 1 ? one : several);
}

void mentions_tell_of_troops(const Mentions *mentions, const char *one, const char *several,
                             Line *out)
{
    if (mentions->count > 0)
        mentions_tell(mentions, "", agreeing(mentions->name[0], one, several), several, out);
}
