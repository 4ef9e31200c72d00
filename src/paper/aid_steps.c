/* Instructions as numbered steps, in plain sentences. */
#include "paper/aid_parts.h"

#include "core/base/noun.h"
#include "core/script/compiler.h"

#include <string.h>

/* NOLINTBEGIN(misc-no-recursion): as deep as the XML, which is limited. */

/* In a pattern, {name} is that attribute as a value, and {name|words} gives words to use if it is
 * missing. After a colon, a letter makes it a condition (c), words (w), a kind of thing (s), a
 * phrase (p), a list (l), pieces and their count (n), what they become (b), a space that
 * is by default the one in hand (h), a table's title (t), odds (o) or raw text (r). {} is
 * the element's text, and {*} a routine's arguments. {name=word} adds nothing, and is missing
 * unless the attribute is that word. A part in [brackets] is left out if something in it is
 * missing, and so is a whole pattern: then the element's next one is tried. */
typedef struct Wording {
    const char *element, *pattern;
} Wording;

#define WHERE "[ where {where:c}]"
#define CANDIDATES "[ (“the {as:w}”)]" WHERE
#define ANSWER "[ ({min} to {max})][ ({words:l})][ (one {of:w})]"
#define TALLIED "[; note how many as {name}]."
#define PIECES "{piece:n}"
#define FOR_PIECE "[ to {piece}]"

static const Wording WORDINGS[] = {
    {"set", "set {name} to {to}."},
    {"add", "add {by|1} to {name}."},
    {"add", "shuffle {card} into its pile."},
    {"subtract", "take {by|1} from {name}."},
    {"limit", "keep {name} at least {min} and at most {max}."},
    {"limit", "keep {name}[ at least {min}][ at most {max}]."},
    {"ratio", "divide {of} by {to}, rounding down, and call it {name}."},
    {"roll",
     "roll [{count} × ]{dice:r}[ for {for:p}][, count the dice that show {hits:r}], and call "
     "it {name}[; without modifiers it is {natural}]."},
    {"modifier", "add {by} to the roll."},
    {"lookup",
     "read the chart “{table:t}” in the row for {row}[ and the column for {column:o}], and "
     "call the result {name}[; the column’s place, from 0, is {heading}]"
     "[; the column’s value after any caps is {capped}]."},
    {"cap", "go no further right than the column for {column:o}."},
    {"shift", "shift the column by {by} (right, or left if it is negative)."},
    {"stop", "stop here."},
    {"say", "“{}”"},
    {"why", "note: {}"},
    {"ask", "answer this, and call it {name}: {}" ANSWER},
    {"input", "answer this, and call it {name}: {}" ANSWER},
    {"input", "find out {name}" ANSWER "."},
    {"refuse", "this cannot be done: {}"},
    {"do", "follow “{routine:w}”[, with {*}][, and call what it gives {name}]."},
    {"return", "put {card} back to be drawn again."},
    {"return", "go back to where you came from[, with {value}]."},
    {"repeat", "repeat this[ {times} times][ until {until:c}][, and at most {max} times]:"},
    {"once", "only the first time in each {per:w}:"},
    {"once", "only the first time in this step:"},
    {"select", "choose {name}: one {of:s}" CANDIDATES "."},
    {"select", "choose {name}: one piece that could “{verb:w}”" CANDIDATES "."},
    {"select", "choose one {of:s}" CANDIDATES "."},
    {"each", "for each {of:s}" CANDIDATES "[, up to {first} of them][, until {until:c}]"
             "[{afresh=yes}, choosing afresh each time]:"},
    {"each", "for each piece that could “{verb:w}”" CANDIDATES "[, up to {first} of them]"
             "[, until {until:c}][{again=yes}, until it has nothing more to do]:"},
    {"pick",
     "give the best “{verb:w}” order" FOR_PIECE WHERE ", if there is one[, up to {times} times]."},
    {"give", "give the order “{verb:w}”" FOR_PIECE ", if it is legal[, up to {times} times]."},
    {"with", "give it with {value} as its “{arg:w}”."},
    {"never", "never give the order “{verb:w}”" WHERE "."},
    {"always", "in any “{verb:w}” order" WHERE ", make the “{arg:w}” {value}."},
    {"most", "the highest of: {of}[, counting no more than {max}]."},
    {"least", "the lowest of: {of}[, counting no more than {max}]."},
    {"prefer", "those where {where:c}."},
    {"weigh", "score {by} × {of}[, counting no more than {max}]."},
    {"weigh", "score {by}."},
    {"draw", "draw from the {from:w} pile, and call it {name}[{keep=yes}; keep it in hand, "
             "unplayed][{open=no}; keep it face down, unplayed]"
             "[{play=no}; do not carry it out yet]."},
    {"peek", "look at the top of the {from:w} pile[, {depth} down], and call it {name}."},
    {"play", "carry out {card}."},
    {"reveal", "turn {card} face up."},
    {"discard", "discard {card}."},
    {"stack", "put {card} on the {on:w} of its pile."},
    {"stack", "put {card} on the top of its pile."},
    {"shuffle", "shuffle everything back into the {deck:w} pile."},
    {"place", "place " PIECES " in {in:h}" TALLIED},
    {"remove", "remove " PIECES " from {in:h}" TALLIED},
    {"remove", "take {item} off its list."},
    {"remove", "take {card} out of the game."},
    {"move", "move " PIECES " from {from:h} to {to:h}" TALLIED},
    {"flip", "replace " PIECES " in {in:h} with {to:b}" TALLIED},
    {"next-turn", "move the turn on."},
    {"end", "{winner=draw}the game ends in a draw."},
    {"end", "the game ends, and the {winner:w} wins."},
    {"case", "it is {is}."},
};

static void add_table_title(const Aid *aid, GString *out, const Node *node, const char *id)
{
    for (int i = 0; i < world_document_count(aid->world); i++) {
        const Node *root = world_document(aid->world, i)->root;

        EACH_CHILD (table, root, "table") {
            if (root->document != node->document || strcmp(node_attribute(table, "id"), id) != 0)
                continue;

            g_autofree char *title = aid_title(table);

            g_string_append(out, title);
            return;
        }
    }
    prose_words(out, id);
}

/* A routine's arguments are whatever attributes <do> has beyond its own. */
static bool add_arguments(Aid *aid, GString *out, const Node *node)
{
    int count = 0;

    for (const char *const *pair = node->attributes; *pair; pair += 2) {
        if (script_listed("routine name when rule open quiet", *pair))
            continue;
        g_string_append(out, count++ ? " and " : "");
        prose_value(&aid->prose, out, pair[0]);
        g_string_append(out, " being ");
        prose_value(&aid->prose, out, pair[1]);
    }
    return count > 0;
}

static void add_list(GString *out, const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);

    for (char **word = words; *word; word++) {
        prose_words(out, *word);
        g_string_append(out, !word[1] ? "" : word[2] ? ", " : " or ");
    }
}

static const Node *find_board(const Aid *aid)
{
    for (int i = 0; i < world_document_count(aid->world); i++) {
        const Node *board = node_child(world_document(aid->world, i)->root, "board");

        if (board)
            return board;
    }
    return NULL;
}

static const Node *find_piece(const Aid *aid, const char *name)
{
    const Node *board = find_board(aid);

    if (board)
        EACH_CHILD (piece, board, "piece")
            if (g_strcmp0(node_attribute(piece, "name"), name) == 0)
                return piece;
    return NULL;
}

static void add_piece(Aid *aid, GString *out, const char *name, bool one)
{
    const Node *piece = find_piece(aid, name);
    g_autoptr(GString) words = g_string_new(NULL);

    if (!piece) {
        prose_value(&aid->prose, out, name);
        return;
    }
    prose_words(words, name);

    const char *title = node_attribute_or(piece, "title", words->str);
    Line singular = noun_singular(title);

    g_string_append(out, one ? node_attribute_or(piece, "one", singular.text) : title);
}

static bool shifts_one(const Node *node)
{
    return strcmp(node_attribute_or(node, "count", "1"), "1") == 0;
}

/* "1 camp", "2 cells", or "2 pieces (police, then troops)". */
static void add_pieces(Aid *aid, GString *out, const Node *node, const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", strchr(text, '(') ? 1 : -1);

    prose_value(&aid->prose, out, node_attribute_or(node, "count", "1"));
    if (g_strv_length(words) == 1 && find_piece(aid, text)) {
        add_piece(aid, g_string_append_c(out, ' '), text, shifts_one(node));
        return;
    }
    g_string_append(out, shifts_one(node) ? " piece (" : " pieces (");
    for (char **word = words; *word; word++) {
        add_piece(aid, out, *word, false);
        g_string_append(out, word[1] ? ", then " : ")");
    }
}

/* What a select or an each calls its candidate, if that is a space; or else NULL. */
static const char *space_in_hand(const Aid *aid, const Node *node)
{
    const Node *board = find_board(aid);
    const char *of = node_attribute_or_blank(node, "of");

    if (!board || !script_listed("select each", node->name))
        return NULL;
    if (g_str_has_suffix(of, ".neighbours"))
        return node_attribute_or(node, "as", "neighbour");
    return strcmp(of, node_attribute_or(board, "name", "space")) == 0
               ? node_attribute_or(node, "as", of)
               : NULL;
}

static void add_odds_or_value(Aid *aid, GString *out, const char *text)
{
    g_auto(GStrv) sides = g_strsplit(text, ":", 2);

    if (g_strv_length(sides) < 2 || strchr(sides[0], '(')) {
        prose_value(&aid->prose, out, text);
        return;
    }
    g_string_append(out, "the odds of ");
    prose_value(&aid->prose, out, sides[0]);
    g_string_append(out, " to ");
    prose_value(&aid->prose, out, sides[1]);
}

/* `slot` is what stands between the braces. */
static bool fill_slot(Aid *aid, GString *out, const Node *node, const char *slot)
{
    g_autofree char *name = g_strndup(slot, strcspn(slot, ":=|"));
    const char *form = slot + strlen(name);
    const char *text = *name ? node_attribute(node, name) : *node->text ? node->text : NULL;

    if (*slot == '*')
        return add_arguments(aid, out, node);
    if (!text && strcmp(form, ":h") == 0) {
        prose_words(g_string_append(out, "the "), aid->space ? aid->space : "space");
        return true;
    }
    if (!text && *form == '|')
        return g_string_append(out, form + 1) != NULL;
    if (!text || *form == '=')
        return text && strcmp(text, form + 1) == 0;
    switch (!*name ? 'p' : *form == ':' ? form[1] : 'v') {
    case 'c':
        prose_condition(&aid->prose, out, text);
        break;
    case 'w':
        prose_words(out, text);
        break;
    case 's':
        prose_source(&aid->prose, out, text);
        break;
    case 'p':
        prose_phrase(&aid->prose, out, text);
        break;
    case 'l':
        add_list(out, text);
        break;
    case 'n':
        add_pieces(aid, out, node, text);
        break;
    case 'b':
        add_piece(aid, g_string_append(out, shifts_one(node) ? "1 " : "as many "), text,
                  shifts_one(node));
        break;
    case 't':
        add_table_title(aid, out, node, text);
        break;
    case 'o':
        add_odds_or_value(aid, out, text);
        break;
    case 'r':
        g_string_append(out, text);
        break;
    default:
        prose_value(&aid->prose, out, text);
    }
    return true;
}

char *aid_sentence(Aid *aid, const Node *node, const char *pattern)
{
    g_autoptr(GString) out = g_string_new(NULL);

    for (const char *at = pattern; *at; at++) {
        if (*at != '{' && *at != '[') {
            g_string_append_c(out, *at);
            continue;
        }

        g_autofree char *inside = g_strndup(at + 1, strcspn(at + 1, *at == '{' ? "}" : "]"));
        g_autofree char *part = *at == '[' ? aid_sentence(aid, node, inside) : NULL;

        if (*at == '{' && !fill_slot(aid, out, node, inside))
            return NULL;
        g_string_append(out, part ? part : "");
        at += strlen(inside) + 1;
    }
    return g_string_free(g_steal_pointer(&out), FALSE);
}

/* NULL for an element that has no wording. `pattern` gets the one that fitted. */
static char *word_instruction(Aid *aid, const Node *node, const char **pattern)
{
    for (const Wording *each = WORDINGS; each < WORDINGS + COUNT(WORDINGS); each++) {
        char *sentence =
            strcmp(each->element, node->name) == 0 ? aid_sentence(aid, node, each->pattern) : NULL;

        *pattern = each->pattern;
        if (sentence)
            return sentence;
    }
    *pattern = "";
    return NULL;
}

/* Opens a list item with the element's condition, its sentence, its reason and its rule. */
static void open_step(Aid *aid, const Node *node, const Node *before)
{
    bool branch = script_listed("if else", node->name), otherwise = strcmp(node->name, "else") == 0;
    const char *pattern = "";
    g_autofree char *action = branch ? g_strdup("") : word_instruction(aid, node, &pattern);
    g_autofree char *condition = aid_sentence(aid, node, "if {when:c}");
    g_autofree char *question = aid_sentence(aid, node, "{question:p} ");
    g_autofree char *reason = strstr(pattern, "{}") ? NULL : aid_sentence(aid, node, "{}");
    g_autoptr(GString) text = g_string_new(NULL);

    if (otherwise)
        g_string_append(text, before && script_listed("select each", before->name)
                                  ? "but if there is none"
                                  : "otherwise");
    if (condition)
        g_string_append_printf(text, "%s%s", otherwise ? ", " : "", condition);
    g_string_append(text, branch ? ":" : condition ? ", " : "");
    g_string_append(text, action ? action : node->name);
    for (const char *const *pair = node->attributes; !action && *pair; pair += 2)
        g_string_append_printf(text, ", %s %s", pair[0], pair[1]);
    *text->str = g_ascii_toupper(*text->str);

    aid_add(aid, action ? "<li>" : "<li class=\"unworded\">");
    if (question)
        aid_add(aid, "<b>%s</b>", question);
    aid_add(aid, "%s", text->str);
    if (reason)
        aid_add(aid, " <i>%s</i>", reason);
    if (node_attribute(node, "rule"))
        aid_add(aid, " <small>%s</small>", node_attribute(node, "rule"));
}

static bool is_preference(const Node *node)
{
    return script_listed("most least prefer weigh", node->name);
}

static void add_ties(Aid *aid, const Node *node, bool ranked)
{
    const char *ties =
        node_attribute_or(node, "ties", strcmp(node->name, "each") ? "lot" : "first");
    g_autofree char *floor =
        aid_sentence(aid, node, "Leave out any whose first measure is below {at-least}. ");

    aid_add(aid, "<p class=\"ties\">%s%s %s.</p>\n", floor ? floor : "",
            ranked ? "If some are still equal," : "If there are several,",
            strcmp(ties, "first") == 0 ? "take the first listed" : "roll a die among them");
}

static void add_priorities(Aid *aid, const Node *node)
{
    bool ranked = false, scoring = false;

    for (const Node *child = node->child; child; child = child->next) {
        bool weighs = strcmp(child->name, "weigh") == 0;

        if (!is_preference(child))
            continue;
        if (!ranked)
            aid_add(aid, "<p>Prefer, in this order:</p>\n<ol class=\"priorities\">\n");
        if (weighs != scoring)
            aid_add(aid,
                    weighs ? "<li>The highest total of these scores:\n<ul>\n" : "</ul></li>\n");
        ranked = true;
        scoring = weighs;
        open_step(aid, child, NULL);
        aid_add(aid, "</li>\n");
    }
    aid_add(aid, scoring ? "</ul></li>\n</ol>\n" : ranked ? "</ol>\n" : "");
    if (ranked || strcmp(node->name, "each") != 0 || node_attribute(node, "first"))
        add_ties(aid, node, ranked);
}

static bool is_step(const Node *node)
{
    return !is_preference(node) && !script_listed("about table routine setting", node->name);
}

void aid_add_steps(Aid *aid, const Node *parent)
{
    bool chooses = script_listed("select pick", parent->name), any = false;
    const Node *before = NULL;
    const char *outer = aid->space, *inner = space_in_hand(aid, parent);

    aid->space = inner ? inner : outer;
    if (chooses || strcmp(parent->name, "each") == 0)
        add_priorities(aid, parent);
    for (const Node *node = parent->child; node; before = node, node = node->next) {
        if (!is_step(node))
            continue;
        if (!any)
            aid_add(aid, chooses ? "<p>Once one is chosen:</p>\n<ol>\n" : "<ol>\n");
        any = true;
        open_step(aid, node, before);
        aid_add_steps(aid, node);
        aid_add(aid, "</li>\n");
    }
    if (any)
        aid_add(aid, "</ol>\n");
    aid->space = outer;
}

/* NOLINTEND(misc-no-recursion) */
