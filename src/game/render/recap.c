/* Sums up what a side did. */
#include "game/render/recap.h"

#include "kit/lists.h"
#include "kit/mentions.h"

#include <string.h>

enum { CLAUSES_LIMIT = 24, ROUTINE_NAMED = 2 };

typedef struct Clause {
    const Deed *deed;
    const char *verb;
    GHashTable *objects; /* the members met, so that each counts once */
    Mentions names;
} Clause;

struct Recap {
    const Position *at;
    int side;
    int count;
    Clause clause[CLAUSES_LIMIT];
    GStringChunk *texts;
};

static const Domain *domain_called(const Position *at, const char *name)
{
    for (const Domain *const *domain = at->world->system->domains; *domain; domain++)
        if (strcmp((*domain)->name, name) == 0)
            return *domain;
    return NULL;
}

static const json_t *value_of(const json_t *event, const char *name)
{
    return name ? json_object_get(json_object_get(event, "values"), name) : NULL;
}

static int member_of(const Position *at, const Domain *domain, const json_t *value)
{
    return domain && json_is_string(value)
               ? domain_find(at->world, domain, json_string_value(value))
               : NONE;
}

/* The side that a value is, or whose unit it names; or NONE. */
static int side_named(const Position *at, const char *name, const json_t *value)
{
    const Staff *staff = at->world->system->staff;
    int unit = member_of(at, domain_called(at, "unit"), value);

    if (json_is_boolean(value) || json_is_integer(value))
        return json_is_true(value) || json_integer_value(value) != 0;
    if (strcmp(name, "side") == 0)
        return member_of(at, &SIDE_DOMAIN, value);
    return unit != NONE && staff->owner ? staff->owner(at, unit) : NONE;
}

const Deed *thread_follow(Thread *thread, const json_t *event, int side)
{
    if (member_is(event, "kind", "turn"))
        thread->doer = NONE;
    for (const Deed *deed = thread->at->world->system->staff->deeds; deed->kind; deed++) {
        const json_t *doer = value_of(event, deed->doer);

        if (!member_is(event, "kind", deed->kind) ||
            (deed->object && !value_of(event, deed->object)))
            continue;
        if (deed->weight <= DEED_NOTABLE)
            thread->doer = doer ? side_named(thread->at, deed->doer, doer) : side;
        return deed;
    }
    return NULL;
}

Recap *recap_new(const Position *at, int side)
{
    Recap *recap = g_new(Recap, 1);

    *recap = (Recap){at, side, .texts = g_string_chunk_new(LINE_SIZE)};
    return recap;
}

void recap_free(Recap *recap)
{
    for (int i = 0; i < recap->count; i++)
        g_hash_table_unref(recap->clause[i].objects);
    g_string_chunk_free(recap->texts);
    g_free(recap);
}

static Clause *clause_for(Recap *recap, const Deed *deed, const char *verb)
{
    for (int i = 0; i < recap->count; i++)
        if (strcmp(recap->clause[i].verb, verb) == 0)
            return &recap->clause[i];
    g_assert(recap->count < CLAUSES_LIMIT);
    recap->clause[recap->count] = (Clause){deed, verb, g_hash_table_new(NULL, NULL)};
    return &recap->clause[recap->count++];
}

void recap_add(Recap *recap, const Deed *deed, const json_t *event)
{
    const Position *at = recap->at;
    const Domain *domain = deed->domain ? domain_called(at, deed->domain) : NULL;
    const json_t *object = value_of(event, deed->object);
    int member = member_of(at, domain, object);
    bool own = deed->weight == DEED_EFFECT && side_named(at, deed->object, object) == recap->side;
    const char *verb = own ? deed->own_verb : deed->verb;

    if (member == NONE || !verb)
        return;

    Clause *clause = clause_for(recap, deed, verb);

    if (g_hash_table_add(clause->objects, GINT_TO_POINTER(member + 1)))
        mention(&clause->names,
                g_string_chunk_insert(recap->texts, domain_title(at, domain, member)));
}

static Line clause_text(const Clause *clause)
{
    const Deed *deed = clause->deed;

    if (deed->weight == DEED_ROUTINE && clause->names.count > ROUTINE_NAMED)
        return line_of("%s %d %s", clause->verb, clause->names.count, deed->plural);
    return line_of("%s %s", clause->verb,
                   mentions_text(&clause->names, line_of("other %s", deed->plural).text).text);
}

/* One sentence, of the acts or of their effects, in the order of the system's table. */
static void write_sentence(const Recap *recap, bool effects, const char *subject, Line *out)
{
    const Clause *clauses[CLAUSES_LIMIT];
    const char *comma = ", ";
    int count = 0;

    for (const Deed *deed = recap->at->world->system->staff->deeds; deed->kind; deed++)
        for (int i = 0; i < recap->count; i++)
            if (recap->clause[i].deed == deed && (deed->weight == DEED_EFFECT) == effects)
                clauses[count++] = &recap->clause[i];
    for (int i = 0; i < count; i++)
        if (count > 2 && strchr(clause_text(clauses[i]).text, ','))
            comma = "; ";
    for (int i = 0; i < count; i++) {
        if (i == 0)
            line_join(out, " ", "%s ", subject);
        else
            line_add(out, "%s%s", comma, i == count - 1 ? "and " : "");
        line_add(out, "%s%s", clause_text(clauses[i]).text, i == count - 1 ? "." : "");
    }
}

void recap_write(const Recap *recap, Line *out)
{
    Line subject = line_of("The %s", side_title(recap->at->world, recap->side));
    int before = out->length;

    write_sentence(recap, false, subject.text, out);
    write_sentence(recap, true, out->length > before ? "They" : subject.text, out);
}
