/* Words values and conditions for someone with no computer. */
#include "paper/prose.h"

#include "core/script/compiler.h"

#include <string.h>

/* NOLINTBEGIN(misc-no-recursion): as deep as brackets, which the compiler has limited. */

void prose_init(Prose *prose)
{
    prose->senses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    prose->used = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    prose_learn(prose, "turn", false, SENSE_AMOUNT);
    prose_learn(prose, "space", false, SENSE_THING);
    prose_learn(prose, "neighbour", false, SENSE_THING);
}

void prose_clear(Prose *prose)
{
    g_hash_table_unref(prose->senses);
    g_hash_table_unref(prose->used);
}

void prose_learn(Prose *prose, const char *name, bool owned, Sense sense)
{
    char folded[KEY_SIZE];

    text_fold(name, folded);

    char *key = g_strconcat(owned ? "." : "", folded, NULL);

    if (g_hash_table_contains(prose->senses, key))
        g_free(key);
    else
        g_hash_table_insert(prose->senses, key, GINT_TO_POINTER(sense));
}

static Sense sense_of(const Prose *prose, const char *name, bool owned)
{
    g_autofree char *key = g_strconcat(owned ? "." : "", name, NULL);

    return (Sense)GPOINTER_TO_INT(g_hash_table_lookup(prose->senses, key));
}

/* ---- Cutting text up. */

/* The first place outside brackets and quotes at which the mark stands, or NULL. */
static const char *find_outside(const char *text, const char *mark)
{
    bool quoted = false;
    int depth = 0;

    for (const char *at = text; *at; at++) {
        if (*at == '\'' && (quoted || at == text || !g_ascii_isalnum(at[-1])))
            quoted = !quoted;
        if (!quoted && depth == 0 && g_str_has_prefix(at, mark))
            return at;
        depth += quoted ? 0 : (*at == '(') - (*at == ')');
    }
    return NULL;
}

/* Ends the text at that place, and returns what follows; both lose their spaces. */
static char *cut(char *text, const char *mark)
{
    const char *found = find_outside(text, mark);
    char *at = found ? text + (found - text) : NULL;

    if (!at)
        return NULL;
    *at = '\0';
    g_strchomp(text);
    return g_strstrip(at + strlen(mark));
}

static char **split(const char *text, const char *mark)
{
    g_autofree char *copy = g_strstrip(g_strdup(text));
    GPtrArray *parts = g_ptr_array_new();

    for (char *part = copy, *rest; part; part = rest) {
        rest = cut(part, mark);
        g_ptr_array_add(parts, g_strdup(part));
    }
    g_ptr_array_add(parts, NULL);
    return (char **)g_ptr_array_free(parts, FALSE);
}

/* Makes "word(inside)" into "word", and returns the inside; NULL for any other text. */
static char *cut_call(char *text)
{
    char *open = text + strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789-"), *close = open;

    if (*open != '(')
        return NULL;
    for (int depth = 0; *close && (depth += (*close == '(') - (*close == ')')) > 0;)
        close++;
    if (!*close || close[1])
        return NULL;
    *open = *close = '\0';
    return g_strstrip(open + 1);
}

/* A name may begin with a digit too: "26-july", "0203.cost". */
static bool is_figure(const char *text)
{
    return g_ascii_isdigit(text[*text == '-' || *text == '+']) && !strpbrk(text, " (") &&
           !g_regex_match_simple("[-.][a-z]", text, 0, 0);
}

/* ---- Values. */

void prose_words(GString *out, const char *name)
{
    for (const char *at = name; *at; at++)
        g_string_append_c(out, *at == '-' && !is_figure(name) && at > name ? ' ' : *at);
}

static void add_name(GString *out, const char *name)
{
    g_string_append(out, PROSE_NAME_START);
    prose_words(out, name);
    g_string_append(out, PROSE_NAME_END);
}

void prose_source(Prose *prose, GString *out, const char *text)
{
    const char *dot = strrchr(text, '.');
    g_autofree char *centre = dot ? g_strndup(text, (gsize)(dot - text)) : NULL;

    if (!centre) {
        prose_words(out, text);
        return;
    }
    g_string_append(out, "neighbour of ");
    prose_value(prose, out, centre);
}

/* Adds "town where ...", and returns what followed the colon, or NULL. */
static char *add_members(Prose *prose, GString *out, char *inside, bool with_where)
{
    char *value = cut(inside, ":"), *where = cut(inside, " where "), *source = cut(inside, " in ");

    prose_source(prose, out, source ? source : inside);
    if (source) {
        prose_learn(prose, inside, false, SENSE_THING);
        g_string_append_printf(out, " (“the %s”)", inside);
    }
    if (!value && !with_where)
        return where;
    if (where) {
        g_string_append(out, " where ");
        prose_condition(prose, out, where);
    }
    return value;
}

static void add_aggregate(Prose *prose, GString *out, const char *word, char *inside)
{
    bool tests = script_listed("count any all", word);
    g_autoptr(GString) members = g_string_new(NULL);
    g_autoptr(GString) detail = g_string_new(NULL);
    char *value = add_members(prose, members, inside, strcmp(word, "all") != 0);

    if (value)
        (tests ? prose_condition : prose_value)(prose, detail, value);
    if (!tests)
        g_string_append_printf(out, "the %s of %s (over every %s)",
                               *word == 's'   ? "total"
                               : *word == 'm' ? "highest"
                                              : "lowest",
                               detail->str, members->str);
    else if (strcmp(word, "all") == 0)
        g_string_append_printf(out, "(for every %s, %s)", members->str, detail->str);
    else
        g_string_append_printf(out, "%s%s%s%s)",
                               *word == 'c' ? "the count (of each " : "(there is some ",
                               members->str, value ? " such that " : "", detail->str);
}

static void add_choice(Prose *prose, GString *out, char **terms)
{
    g_string_append_c(out, '(');
    for (; terms[0] && terms[1]; terms += 2) {
        prose_value(prose, out, terms[1]);
        g_string_append(out, " if ");
        prose_condition(prose, out, terms[0]);
        g_string_append(out, ", or else ");
    }
    prose_value(prose, out, terms[0] ? terms[0] : "");
    g_string_append_c(out, ')');
}

static void add_arithmetic(Prose *prose, GString *out, const char *text, const char *rounding);

static bool add_function(Prose *prose, GString *out, const char *word, char *inside)
{
    g_auto(GStrv) terms = split(inside, ",");

    if (script_listed("count any all sum most least", word)) {
        add_aggregate(prose, out, word, inside);
    } else if (strcmp(word, "if") == 0) {
        add_choice(prose, out, terms);
    } else if (script_listed("min max", word)) {
        g_string_append(out, word[1] == 'i' ? "the least of (" : "the greatest of (");
        for (char **term = terms; *term; term++) {
            prose_value(prose, out, *term);
            g_string_append(out, term[1] ? "; " : ")");
        }
    } else if (script_listed("floor ceil abs", word)) {
        g_string_append_c(out, '(');
        add_arithmetic(prose, out, inside, "");
        g_string_append(out, *word == 'a'   ? ", without its sign)"
                             : *word == 'c' ? ", rounded up)"
                                            : ", rounded down)");
    } else if (strcmp(word, "available") == 0) {
        g_string_append(out, "the ");
        prose_words(out, inside);
        g_string_append(out, " available");
    } else {
        return false;
    }
    return true;
}

static void add_way(Prose *prose, GString *out, char *inside)
{
    char *cost = cut(inside, ":"), *where = cut(inside, " where ");

    prose_value(prose, out, inside);
    if (where) {
        g_string_append(out, " (passing only where ");
        prose_condition(prose, out, where);
        g_string_append_c(out, ')');
    }
    if (cost) {
        g_string_append(out, " (each step costing ");
        prose_value(prose, out, cost);
        g_string_append_c(out, ')');
    }
}

static void add_root(Prose *prose, GString *out, const char *name, bool owns)
{
    bool thing = sense_of(prose, name, false) == SENSE_THING;

    if (strcmp(name, "to") == 0) {
        g_string_append(out, "the destination");
        return;
    }
    g_hash_table_add(prose->used, g_strdup(name));
    if (thing || (owns && script_listed("other step from target", name)))
        g_string_append(out, "the ");
    (thing || script_listed("yes no none all", name) ? prose_words : add_name)(out, name);
}

/* `link` is one word of a path, and `owner` is all that came before it, in words. */
static void add_link(Prose *prose, GString *owner, char *link)
{
    char *inside = cut_call(link);

    g_hash_table_add(prose->used, g_strconcat(".", link, NULL));
    if (inside && script_listed("distance toward adjacent", link)) {
        g_string_prepend(owner, *link == 'd'   ? "the distance from "
                                : *link == 't' ? "the next step from "
                                               : "");
        g_string_append(owner, *link == 'd' ? " to " : *link == 't' ? " toward " : " is next to ");
    } else {
        g_string_append(owner, "’s ");
        add_name(owner, link);
        g_string_append(owner, inside ? " for " : "");
    }
    if (inside)
        add_way(prose, owner, inside);
}

static void add_path(Prose *prose, GString *out, const char *text)
{
    g_auto(GStrv) links = split(text, ".");
    g_autoptr(GString) words = g_string_new(NULL);
    char *inside = cut_call(links[0]);
    char **link = links + 1;

    if (inside && !*links[0]) {
        g_string_append_c(words, '(');
        prose_value(prose, words, inside);
        g_string_append_c(words, ')');
    } else if (*link && script_listed("step option", links[0])) {
        g_string_append(words, *links[0] == 's' && is_figure(*link) ? "subject " : "the ");
        prose_words(words, *link++);
        g_string_append(words, *links[0] == 's' ? " in question" : " option");
    } else if (!inside || !add_function(prose, words, links[0], inside)) {
        add_root(prose, words, links[0], *link != NULL);
        g_string_append(words, inside ? " for " : "");
        if (inside)
            add_way(prose, words, inside);
    }
    for (; *link; link++)
        add_link(prose, words, *link);
    g_string_append(out, words->str);
}

typedef struct Sign {
    const char *mark, *words;
} Sign;

/* The earliest of these signs after the first character, or NULL. */
static const Sign *first_sign(const char *text, const Sign *signs)
{
    const Sign *first = NULL;
    const char *earliest = NULL;

    for (; signs->mark; signs++) {
        const char *at = find_outside(text, signs->mark);

        if (at > text && (!earliest || at < earliest)) {
            first = signs;
            earliest = at;
        }
    }
    return first;
}

static const Sign ARITHMETIC[] = {
    {"+", " + "}, {" - ", " − "}, {"−", " − "},      {"*", " × "}, {"×", " × "},
    {"/", " ÷ "}, {"÷", " ÷ "},   {"%", " modulo "}, {0},
};

static const Sign COMPARISONS[] = {
    {">=", "at least "},
    {"≥", "at least "},
    {" at-least ", "at least "},
    {"<=", "at most "},
    {"≤", "at most "},
    {" at-most ", "at most "},
    {"!=", "other than "},
    {"≠", "other than "},
    {"<>", "other than "},
    {">", "more than "},
    {" above ", "more than "},
    {"<", "less than "},
    {" below ", "less than "},
    {"==", ""},
    {"=", ""},
    {0},
};

static void add_arithmetic(Prose *prose, GString *out, const char *text, const char *rounding)
{
    g_autofree char *copy = g_strstrip(g_strdup(text));
    bool divides = false;

    for (char *term = copy, *rest; term; term = rest) {
        const Sign *sign = first_sign(term, ARITHMETIC);

        rest = sign ? cut(term, sign->mark) : NULL;
        if (*term == '\'')
            g_string_append_printf(out, "“%.*s”", MAX((int)strlen(term) - 2, 0), term + 1);
        else if (is_figure(term) || !*term)
            g_string_append(out, term);
        else
            add_path(prose, out, term);
        g_string_append_printf(out, "%s%s", divides ? rounding : "", sign ? sign->words : "");
        divides = sign && strstr(sign->words, "÷");
    }
}

/* The space that parts a subject from its ranges, as in "men + 1 6+"; or NULL. */
static const char *find_ranges(const char *text)
{
    static const char SIGNS[] = "+-*/%";

    for (const char *at = text; (at = find_outside(at, " ")) != NULL; at++) {
        bool joined = strchr(SIGNS, at[-1]) || (at[1] && strchr(SIGNS, at[1]) && at[2] == ' ') ||
                      (unsigned char)at[-1] >= 0x80 || g_str_has_prefix(at + 1, "× ") ||
                      g_str_has_prefix(at + 1, "÷ ") || g_str_has_prefix(at + 1, "− ");

        if (!joined)
            return at;
    }
    return NULL;
}

static bool is_condition(const char *text)
{
    return find_outside(text, ",") || first_sign(text, COMPARISONS) || find_ranges(text);
}

void prose_value(Prose *prose, GString *out, const char *text)
{
    g_autofree char *bare = g_strstrip(g_strdup(text));

    if (is_condition(bare))
        prose_condition(prose, out, bare);
    else
        add_arithmetic(prose, out, bare, " (rounded down)");
}

/* ---- Conditions. */

static void add_bound(Prose *prose, GString *out, const char *text)
{
    if (is_figure(text))
        g_string_append(out, text);
    else
        prose_value(prose, out, text);
}

static void add_range(Prose *prose, GString *out, char *low)
{
    char *high = cut(low, "..");
    bool dated = g_regex_match_simple("^\\d{4}-\\d\\d-\\d\\d", high && !*low ? high : low, 0, 0);

    if (!high && g_str_has_suffix(low, "+")) {
        high = low + strlen(low) - 1;
        *high = '\0';
    }
    if (!high && is_figure(low) && !dated && !(high = cut(low + 1, "-")))
        high = cut(low, "–");
    add_bound(prose, out, *low ? low : high ? high : "");
    if (high && *low && *high) {
        g_string_append(out, " to ");
        add_bound(prose, out, high);
    } else if (high) {
        g_string_append(out, *low ? (dated ? " or later" : " or more")
                                  : (dated ? " or earlier" : " or less"));
    }
}

static void add_flag(Prose *prose, GString *out, char *owner, const char *name, bool negated)
{
    if (g_strcmp0(owner, "option") == 0) {
        g_string_append(out, "the ");
        prose_words(out, name);
        g_string_append(out, negated ? " option is off" : " option is on");
        return;
    }
    g_hash_table_add(prose->used, g_strconcat(".", name, NULL));
    if (owner)
        prose_value(prose, out, owner);
    else
        g_hash_table_add(prose->used, g_strdup(name));
    g_string_append_printf(out, "%s“", !owner ? "" : negated ? " is not " : " is ");
    prose_words(out, name);
    g_string_append(out, owner ? "”" : negated ? "” is not so" : "” is so");
}

static bool is_amount_call(const char *text)
{
    return g_regex_match_simple(
        "^(count|sum|most|least|min|max|abs|floor|ceil|available|distance)\\(", text, 0, 0);
}

/* A name alone holds if it is yes, not 0, or not none. */
static void add_bare_test(Prose *prose, GString *out, const char *text, bool negated)
{
    g_autofree char *path = g_strdup(text);
    char *last = path;

    for (const char *dot; (dot = find_outside(last, ".")) != NULL;)
        last += dot - last + 1;

    Sense sense = sense_of(prose, last, last > path);
    bool bracketed = g_str_has_prefix(last, "(");

    if (is_amount_call(last))
        sense = SENSE_AMOUNT;
    if (sense == SENSE_UNKNOWN && last == path)
        sense = sense_of(prose, last, true);
    if (sense == SENSE_FLAG) {
        if (last > path)
            last[-1] = '\0';
        add_flag(prose, out, last > path ? path : NULL, last, negated);
    } else if (bracketed || g_regex_match_simple("^(any|all|adjacent)\\(", last, 0, 0)) {
        g_string_append(out, negated ? "it is not so that " : "");
        prose_value(prose, out, text);
    } else {
        prose_value(prose, out, text);
        g_string_append(out, sense == SENSE_THING    ? (negated ? " is none" : " is not none")
                             : sense == SENSE_AMOUNT ? (negated ? " is 0" : " is not 0")
                             : negated               ? " does not apply"
                                                     : " applies");
    }
}

/* The opposite of one range with an open end; false, having added nothing, for any other. */
static bool add_beyond(Prose *prose, GString *out, char *range)
{
    bool above = g_str_has_prefix(range, "..");

    if (find_outside(range, "|") || (!above && !g_str_has_suffix(range, "+")))
        return false;
    if (!above)
        range[strlen(range) - 1] = '\0';
    g_string_append(out, above ? " is more than " : " is less than ");
    add_bound(prose, out, above ? range + 2 : range);
    return true;
}

static void add_test(Prose *prose, GString *out, char *text)
{
    bool negated = false;

    for (; g_str_has_prefix(text, "not ") || g_str_has_prefix(text, "not("); negated = !negated)
        text = g_strchug(text + 3);

    const Sign *comparison = first_sign(text, COMPARISONS);
    const char *gap = comparison ? NULL : find_ranges(text);
    char *rest = comparison ? cut(text, comparison->mark) : gap ? text + (gap - text) + 1 : NULL;

    if (!rest) {
        add_bare_test(prose, out, text, negated);
        return;
    }
    if (gap)
        rest[-1] = '\0';
    prose_value(prose, out, text);
    if (!comparison && negated && add_beyond(prose, out, rest))
        return;
    g_string_append(out, negated ? " is not " : " is ");
    if (comparison) {
        g_string_append(out, comparison->words);
        prose_value(prose, out, rest);
        return;
    }

    g_auto(GStrv) ranges = split(rest, "|");

    for (char **range = ranges; *range; range++) {
        add_range(prose, out, *range);
        g_string_append(out, range[1] ? " or " : "");
    }
}

/* From the loosest join to the tightest. Whatever is joined within another join is bracketed. */
static void add_joined(Prose *prose, GString *out, const char *text, int level, bool within)
{
    static const Sign JOINS[] = {{",", " and "}, {" or ", " or "}, {" and ", " and "}};
    g_auto(GStrv) parts = split(text, JOINS[level].mark);
    bool several = parts[1] != NULL;

    g_string_append(out, several && within ? (level == 1 ? "(either " : "(") : "");
    for (char **part = parts; *part; part++) {
        if (level + 1 < COUNT(JOINS))
            add_joined(prose, out, *part, level + 1, within || several);
        else
            add_test(prose, out, *part);
        g_string_append(out, part[1] ? JOINS[level].words : "");
    }
    g_string_append(out, several && within ? ")" : "");
}

void prose_condition(Prose *prose, GString *out, const char *text)
{
    add_joined(prose, out, text, 0, false);
}

void prose_phrase(Prose *prose, GString *out, const char *text)
{
    for (const char *open; (open = strchr(text, '{')) != NULL && strchr(open, '}');) {
        g_autofree char *value = g_strndup(open + 1, strcspn(open + 1, "}"));

        g_string_append_c(g_string_append_len(out, text, open - text), '[');
        prose_value(prose, out, value);
        g_string_append_c(out, ']');
        text = strchr(open, '}') + 1;
    }
    g_string_append(out, text);
}

/* ---- Learning the names. */

static Sense declared_sense(const Node *node)
{
    const char *formula = node_attribute_or(node, "is", node_attribute(node, "to"));
    bool typed = node_attribute(node, "min") || node_attribute(node, "max");

    if (script_listed("select draw peek", node->name) ||
        (node_attribute(node, "of") && strcmp(node->name, "ratio") != 0))
        return SENSE_THING;
    if (node_attribute(node, "words"))
        return SENSE_UNKNOWN;
    if (node_attribute(node, "type"))
        return strcmp(node_attribute(node, "type"), "flag") == 0 ? SENSE_FLAG : SENSE_AMOUNT;
    if (strcmp(node->name, "ask") == 0)
        return typed ? SENSE_AMOUNT : SENSE_FLAG;
    formula = formula ? formula : node_attribute(node, "value");
    if (script_listed("set value setting option", node->name) && formula && !typed)
        return script_listed("yes no", formula) || is_condition(formula) ||
                       g_regex_match_simple("^(any|all)\\(", formula, 0, 0)
                   ? SENSE_FLAG
               : is_figure(formula) || is_amount_call(formula) || first_sign(formula, ARITHMETIC)
                   ? SENSE_AMOUNT
                   : SENSE_UNKNOWN;
    return script_listed("track mark input piece faction roll add subtract ratio place move flip",
                         node->name)
               ? SENSE_AMOUNT
               : SENSE_UNKNOWN;
}

void prose_learn_all(Prose *prose, const Node *node)
{
    const char *name = node_attribute(node, "name");
    const char *kind = node_attribute_or(node, "as", node_attribute(node, "of"));
    bool owned = script_listed("mark piece faction", node->name) || node_attribute(node, "on");

    if (name && script_listed("list deck cup board", node->name))
        prose_learn(prose, name, false, SENSE_THING);
    else if (name && declared_sense(node) != SENSE_UNKNOWN)
        prose_learn(prose, name, owned, declared_sense(node));
    if (name && strcmp(node->name, "option") == 0)
        prose_learn(prose, name, true, declared_sense(node));
    if (kind && script_listed("select each", node->name))
        prose_learn(prose, kind, false, SENSE_THING);
    for (const Node *child = node->child; child; child = child->next)
        prose_learn_all(prose, child);
}

/* NOLINTEND(misc-no-recursion) */
