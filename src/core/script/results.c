/* Works out what kind of value a chart's cells are, keeping its own spelling of each result. */
#include "core/script/charts.h"

#include <string.h>
#include <strings.h>

/* "Hold" and "hold" are one word, but "DR" and "Dr" are two results. */
static bool same_result(const char *a, const char *b)
{
    enum { CODE_LENGTH = 3 };
    int letters = 0;

    for (const char *at = a; *at && letters <= CODE_LENGTH; at++)
        letters = (*at >= 'a' && *at <= 'z') || (*at >= 'A' && *at <= 'Z') ? letters + 1 : 0;
    return (letters > CODE_LENGTH ? strcasecmp(a, b) : strcmp(a, b)) == 0;
}

/* Whether a kind that the file declared has these words, in this order, however they are spelt. */
static bool spells(Compiler *compiler, const Domain *kind, const char *const *words)
{
    int count = 0;

    if (!kind->words || kind->title)
        return false;
    for (; words[count]; count++)
        if (domain_find(compiler->world, kind, words[count]) != count)
            return false;
    return !kind->words[count];
}

static const Domain *kind_as_written(Compiler *compiler, const Node *node, const char *name,
                                     const char **words)
{
    Domain *domain;

    for (const Noted *kind = compiler->kinds; kind; kind = kind->next)
        if (spells(compiler, kind->thing, words))
            return kind->thing;
    domain = SCRIPT_NEW(compiler, Domain);
    *domain = (Domain){.name = name, .words = words, .as_written = true};
    script_note(compiler, &compiler->kinds, node, domain);
    return domain;
}

const Domain *script_headings_kind(Compiler *compiler, const Node *edge, const char **headings)
{
    return kind_as_written(compiler, edge, strcmp(edge->name, "rows") ? "column" : "row", headings);
}

/* What the cells have been so far. */
typedef struct Survey {
    const char **words;
    int count;
    Range numbers;
    bool flags, whole, measures;
} Survey;

static void survey_cell(Compiler *compiler, const Node *row, const char *cell, bool stars,
                        Survey *survey)
{
    const char *bare = load_bare_cell(compiler->loader, cell), *word = stars ? cell : bare;
    int value = 0, seen = 0;

    if (strcmp(bare, "none") == 0)
        survey->flags = survey->whole = survey->measures = false;
    if (cell_is_empty(bare) || strcmp(bare, "none") == 0) {
        survey->numbers =
            (Range){min_int(survey->numbers.low, 0), max_int(survey->numbers.high, 0)};
        return;
    }

    bool whole = number_read(bare, &value);

    survey->flags &= script_listed("yes no", bare) && !strchr(bare, ' ');
    survey->whole &= whole;
    survey->numbers =
        (Range){min_int(survey->numbers.low, value), max_int(survey->numbers.high, value)};
    survey->measures &= whole || script_literal(compiler, bare, &(Type)ANY_INCHES, &value);
    while (seen < survey->count && !same_result(survey->words[seen], word))
        seen++;
    if (seen == survey->count && seen < SCRIPT_MEMBERS_LIMIT)
        survey->words[survey->count++] = word;
    else if (seen == survey->count && !survey->measures)
        load_fail(compiler->loader, row, "The table has more than %d different results.", seen);
}

Type script_cells_type(Compiler *compiler, const char *name, const Node *chart)
{
    Survey survey = {load_alloc(compiler->loader, SCRIPT_MEMBERS_LIMIT + 1, sizeof(char *)),
                     .numbers = {SCRIPT_NUMBER_LIMIT, -SCRIPT_NUMBER_LIMIT}, true, true, true};

    /* Nothing in an owner's chart is marked as stated, so a star there is the chart's own. */
    bool stars = strcmp(node_attribute_or_blank(chart, "source"), "own") == 0;
    int columns;

    load_headings(compiler->loader, node_child(chart, "columns"), &columns);
    EACH_CHILD (row, node_child(chart, "rows"), "row")
        for (const char **cell = load_cells(compiler->loader, row, columns, NULL); *cell; cell++)
            survey_cell(compiler, row, *cell, stars, &survey);

    if (survey.whole)
        return (Type)NUMBER(survey.numbers.low, survey.numbers.high);
    if (survey.flags)
        return (Type)FLAG;
    if (survey.measures)
        return (Type)ANY_INCHES;
    return (Type)NAMED(kind_as_written(compiler, chart, name, survey.words));
}
