/* Every value in a game is an int. A Type says what one means, and how it is read and written. */
#ifndef SALIENT_CORE_MODEL_VALUE_H
#define SALIENT_CORE_MODEL_VALUE_H

#include "core/base/text.h"

/* Where an array of structs lies in World.rules, as offsets. kit/domains.h writes one. */
typedef struct Members {
    size_t stride; /* 0 if there is no array */
    size_t array;
    bool allocated;      /* the rules hold a pointer to it */
    size_t count;        /* the int that says how many are in use */
    ptrdiff_t id, title; /* the strings within a struct; `title` may be NONE */
} Members;

enum { DESCRIBED_LIMIT = 8 };

/* A set of things that have names: units, hexes, or just the words of an enum. Members are
 * numbered from 0, and neither their number nor their ids change during a game, so count spare
 * units too and hide them with `known`. */
struct Domain {
    const char *name;         /* "unit", "hex", "cover": as templates and messages call it */
    const char *const *words; /* a fixed list of ids ending in NULL; or else the next two,
                               * or `members`, or `parts` */
    int (*count)(const World *world);
    const char *(*id)(const World *world, int member); /* one folded word: "saint-quentin" */

    /* Optional. The name shown to people, which may be typed too; the text outlives the call.
     * NULL or "" leaves it to the array's title, and then to the id. */
    const char *(*title)(const Position *at, int member);

    /* Optional. Whether the viewer may name this member now. */
    bool (*known)(const Position *at, int viewer, int member);

    /* Instead of those two, for domains that are made at load time and share their functions: the
     * member's title, or NULL while nobody may name it. */
    const char *(*title_if_known)(const Position *at, const Domain *domain, int member);

    Members members;

    /* The members of these domains, one after another, each titled and known as in its own. Ends
     * with NULL. */
    const Domain *const *parts;

    /* The words are spelt as a chart prints them, such as "Dr2" or "1/2", and are not folded. */
    bool as_written;

    /* Optional. Other words that may be typed for its members, each list after an id:
     * "field-gun: field artillery, field battery; tank: landship". Plurals need not be given. */
    const char *also;

    /* Optional. The members that folded words describe without naming, as "essex-lmg" may; returns
     * how many. A list takes them all, and any other argument needs just one. */
    int (*described)(const Position *at, const char *key, int members[DESCRIBED_LIMIT]);

    /* Optional. The domain that this one narrows: it has the same members, and knows fewer. */
    const Domain *whole;
};

/* static const Domain COVER = WORDS("cover", "open", "soft", "hard"); at file scope. */
#define WORDS(name_, ...)                               \
    {                                                   \
        .name = (name_), .words = (const char *const[]) \
        {                                               \
            __VA_ARGS__, NULL                           \
        }                                               \
    }

/* The same, with `also` before the words. */
#define WORDS_ALSO(name_, also_, ...)                                    \
    {                                                                    \
        .name = (name_), .also = (also_), .words = (const char *const[]) \
        {                                                                \
            __VA_ARGS__, NULL                                            \
        }                                                                \
    }

/* The system's two sides; the same and then "referee"; and the system's step types. */
extern const Domain SIDE_DOMAIN, DECIDER_DOMAIN, STEP_DOMAIN;

int domain_count(const World *world, const Domain *domain);
const char *domain_id(const World *world, const Domain *domain, int member); /* NONE is "none" */
const char *domain_title(const Position *at, const Domain *domain, int member);
bool domain_known(const Position *at, const Domain *domain, int viewer, int member);

/* Whether any member may have a title that is not its id; and whether any may be unknown. */
bool domain_has_titles(const Domain *domain);
bool domain_has_unknowns(const Domain *domain);

/* The member with exactly this id once folded, or NONE. Words as written are first tried as such.
 */
int domain_find(const World *world, const Domain *domain, const char *id);

typedef enum Kind {
    KIND_NUMBER, /* min to max */
    KIND_FLAG,   /* 0 or 1: "no" or "yes" */
    KIND_NAMED,  /* a member of the domain, or NONE */
    KIND_INCHES, /* hundredths, min to max, typed as "4.5" */
    KIND_SPOT,   /* a member of the domain, a point typed as "18,48.5", or NONE */
    KIND_DATE,   /* 19160225, typed as "1916-02-25" */
    KIND_TEXT,   /* something typed, as an index into the world's names, or NONE */
} Kind;

typedef struct Type {
    Kind kind;
    int min, max;
    const Domain *domain;
} Type;

/* clang-format off */
#define NUMBER(min_, max_) {KIND_NUMBER, (min_), (max_), NULL}
#define FLAG {KIND_FLAG, 0, 1, NULL}
#define NAMED(domain_) {KIND_NAMED, 0, 0, (domain_)}
#define INCHES(min_, max_) {KIND_INCHES, (min_), (max_), NULL} /* bounds in hundredths */
#define SPOT(domain_) {KIND_SPOT, 0, 0, (domain_)}
#define DATE {KIND_DATE, 0, 0, NULL}
#define TEXT {KIND_TEXT, 0, 0, NULL}
/* clang-format on */

/* A KIND_SPOT value that is a point: x and y are hundredths, from 0 to SPOT_LIMIT. */
enum { SPOT_LIMIT = 0x7fff, SPOT_IS_POINT = 1 << 30 };

static inline int spot_at(int x, int y)
{
    return SPOT_IS_POINT | clamp_int(x, 0, SPOT_LIMIT) << 15 | clamp_int(y, 0, SPOT_LIMIT);
}

static inline bool spot_is_point(int spot)
{
    return spot >= SPOT_IS_POINT;
}

static inline int spot_x(int spot)
{
    return spot >> 15 & SPOT_LIMIT;
}

static inline int spot_y(int spot)
{
    return spot & SPOT_LIMIT;
}

bool value_valid(const World *world, const Type *type, int value);

/* Reads a value written in full, in any case. New text joins the world's names. */
bool value_read(const World *world, const Type *type, const char *text, int *value, Line *why);

/* Adds the one spelling that is recorded, which value_read reads back. */
void value_write(const World *world, const Type *type, int value, Line *out);

/* Adds the value as people see it: a title rather than an id. */
void value_show(const Position *at, const Type *type, int value, Line *out);

/* Adds what may be typed: "0 to 12", "open, soft or hard". */
void type_describe(const World *world, const Type *type, Line *out);

/* As refuse, ending the sentence with what may be typed: "The range must be " "0 to 12." */
bool refuse_type(Line *why, const World *world, const Type *type, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Numbers and flags are JSON's own; inches are a JSON number of inches; the rest are strings,
 * and NONE is null. value_to_json returns a new reference. */
struct json_t *value_to_json(const World *world, const Type *type, int value);
bool value_from_json(const World *world, const Type *type, const struct json_t *json, int *value,
                     Line *why);

/* A run of values, written as charts write it: "4", "13-16", "41+", "..0" or "-2..1". */
typedef struct Range {
    int low, high; /* INT_MIN or INT_MAX where it is open */
} Range;

bool range_read(const char *text, Range *range);

/* Reads a whole number and nothing else, with either kind of minus sign. */
bool number_read(const char *text, int *number);

#endif
