/* English nouns. */
#include "core/base/noun.h"

#include <string.h>

Line noun_singular(const char *plural)
{
    /* The first ending that fits decides. */
    static const char *const ENDINGS[][2] = {
        {"corps", "corps"}, {"ss", "ss"},   {"us", "us"},   {"is", "is"}, {"caches", "cache"},
        {"sses", "ss"},     {"ches", "ch"}, {"shes", "sh"}, {"xes", "x"}, {"ies", "y"},
        {"oes", "o"},       {"lves", "lf"}, {"s", ""},
    };
    const char *of = strstr(plural, " of ");
    int length = of ? (int)(of - plural) : (int)strlen(plural);
    Line singular = {0};

    for (int i = 0; i < COUNT(ENDINGS); i++) {
        int ending = (int)strlen(ENDINGS[i][0]), stem = length - ending;

        if (stem < 0 || length <= 2 || strncmp(plural + stem, ENDINGS[i][0], (size_t)ending) != 0)
            continue;
        line_add(&singular, "%.*s%s%s", stem, plural, ENDINGS[i][1], plural + length);
        return singular;
    }
    line_add(&singular, "%s", plural);
    return singular;
}

bool noun_is_plural(const char *name)
{
    static const char *const SINGULAR[] = {"ss", "us", "'s", "orps", " Ops"};
    const char *of = strstr(name, " of ");
    size_t length = of ? (size_t)(of - name) : strlen(name);

    if (length <= 2 || name[length - 1] != 's')
        return false;
    for (int i = 0; i < COUNT(SINGULAR); i++) {
        size_t ending = strlen(SINGULAR[i]);

        if (ending <= length && strncmp(name + length - ending, SINGULAR[i], ending) == 0)
            return false;
    }
    return true;
}
