/* Sums up what a side did. */
#include "game/render/recap.h"

#include "kit/lists.h"
#include "kit/mentions.h"

#include <string.h>

enum { CLAUSES_LIMIT = 24, ROUTINE_NAMED = 2 };

typedef struct Clause {
    const Deed *deed;
    const char *verb;
    GPtrArray *names; /* of its objects, each once */
} Clause;

struct Recap {
    const Position *at;
    int side;
    int count;
    Clause clause[CLAUSES_LIMIT];
    GStringChunk *texts; /* in which equal names are one pointer */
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

static bool is_set(const json_t *value)
{
    return json_is_true(value) || json_integer_value(value) != 0;
}

const Deed *thread_follow(Thread *thread, const json_t *event)
{
    if (member_is(event, "kind", "turn"))
        thread->doer = NONE;
    for (const Deed *deed = thread->at->world->system->staff->deeds; deed->kind; deed++) {
        const json_t *doer = value_of(event, deed->doer);

        if (!member_is(event, "kind", deed->kind) ||
            (deed->object && !value_of(event, deed->object)) ||
            (deed->only_if && !is_set(value_of(event, deed->only_if))))
            continue;
        if (deed->weight <= DEED_NOTABLE)
            thread->doer = doer ? side_named(thread->at, deed->doer, doer) : NONE;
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
        g_ptr_array_unref(recap->clause[i].names);
    g_string_chunk_free(recap->texts);
    g_free(recap);
}

static Clause *clause_for(Recap *recap, const Deed *deed, const char *verb)
{
    for (int i = 0; i < recap->count; i++)
        if (strcmp(recap->clause[i].verb, verb) == 0)
            return &recap->clause[i];
    g_assert(recap->count < CLAUSES_LIMIT);
    recap->clause[recap->count] = (Clause){deed, verb, g_ptr_array_new()};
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

    if (!verb)
        return;

    /* What is no member is a point on the table, which is its own name. */
    Clause *clause = clause_for(recap, deed, verb);
    const char *title =
        member != NONE ? domain_title(at, domain, member) : json_string_value(object);

    if (!title)
        return;

    char *name = g_string_chunk_insert_const(recap->texts, title);

    if (!g_ptr_array_find(clause->names, name, NULL))
        g_ptr_array_add(clause->names, name);
}

static bool was_removed(const Recap *recap, const char *name)
{
    for (int i = 0; i < recap->count; i++)
        if (recap->clause[i].deed->own_verb && g_ptr_array_find(recap->clause[i].names, name, NULL))
            return true;
    return false;
}

/* Empty if it has nothing left to tell. */
static Line clause_text(const Recap *recap, const Clause *clause)
{
    const Deed *deed = clause->deed;
    bool lesser = deed->weight == DEED_EFFECT && !deed->own_verb;
    Mentions names = {0};

    for (guint i = 0; i < clause->names->len; i++)
        mention_if(&names, !lesser || !was_removed(recap, clause->names->pdata[i]),
                   clause->names->pdata[i]);
    if (!deed->object)
        return line_of("%s", clause->verb);
    if (names.count == 0)
        return (Line){0};
    if (deed->weight == DEED_ROUTINE && names.count > ROUTINE_NAMED)
        return line_of("%s %d %s", clause->verb, names.count, deed->plural);
    return line_of("%s %s", clause->verb,
                   mentions_text(&names, line_of("other %s", deed->plural).text).text);
}

/* The acts or their effects, in the order of the system's table, with the side's own losses last.
 * Returns how many there are. */
static int gather_clauses(const Recap *recap, bool effects, Line texts[CLAUSES_LIMIT])
{
    int count = 0;

    for (int own = 0; own < 2; own++) {
        for (const Deed *deed = recap->at->world->system->staff->deeds; deed->kind; deed++) {
            for (const Clause *clause = recap->clause; clause < recap->clause + recap->count;
                 clause++) {
                if (clause->deed != deed || (deed->weight == DEED_EFFECT) != effects ||
                    (clause->verb == deed->own_verb) != own)
                    continue;
                texts[count] = clause_text(recap, clause);
                count += texts[count].length > 0;
            }
        }
    }
    return count;
}

static void write_sentence(const Recap *recap, bool effects, const char *subject, Line *out)
{
    Line texts[CLAUSES_LIMIT];
    int count = gather_clauses(recap, effects, texts);
    const char *comma = ", ";

    for (int i = 0; i < count; i++)
        if (count > 2 && strchr(texts[i].text, ','))
            comma = "; ";
    for (int i = 0; i < count; i++) {
        if (i == 0)
            line_join(out, " ", "%s ", subject);
        else
            line_add(out, "%s%s", comma, i == count - 1 ? "and " : "");
        line_add(out, "%s%s", texts[i].text, i == count - 1 ? "." : "");
    }
}

void recap_write(const Recap *recap, Line *out)
{
    Line subject = line_of("The %s", side_title(recap->at->world, recap->side));
    int before = out->length;

    write_sentence(recap, false, subject.text, out);
    write_sentence(recap, true, out->length > before ? "They" : subject.text, out);
}
