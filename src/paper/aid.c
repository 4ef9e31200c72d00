/* The page of a player aid, and its sections. */
#include "paper/aid.h"

#include "core/engine/engine.h"
#include "core/model/view.h"
#include "core/script/compiler.h"
#include "game/record/json.h"
#include "paper/aid_parts.h"
#include "study/report.h"

#include <string.h>

enum { BOXES_LIMIT = 100 };

/* aid.css, after its name, as make has embedded it. */
extern const char *const AID_FILES[];

static bool is_a(const Node *node, const char *names)
{
    return script_listed(names, node->name);
}

static void add_sentence(Aid *aid, const Node *node, const char *pattern)
{
    g_autofree char *text = aid_sentence(aid, node, pattern);

    if (text && *text)
        aid_add(aid, "<p>%s</p>\n", text);
}

static void add_about(Aid *aid, const Node *node)
{
    if (node_child(node, "about"))
        aid_add(aid, "<p>%s</p>\n", node_child(node, "about")->text);
}

static void add_title(Aid *aid, int level, const Node *node)
{
    g_autofree char *title = aid_title(node);

    aid_add(aid, "<h%d>%s <small>%s</small></h%d>\n", level, title,
            node_attribute_or_blank(node, "rule"), level);
}

/* ---- The parts of a bot or a doctrine. */

static void add_box(Aid *aid, const char *text, bool start)
{
    aid_add(aid, start ? "<span class=\"start\">%s</span>" : "<span>%s</span>", text);
}

/* A row of boxes for a marker, where the track is short enough. */
static void add_boxes(Aid *aid, const Node *track)
{
    bool flag = strcmp(node_attribute_or_blank(track, "type"), "flag") == 0;
    g_auto(GStrv) words =
        g_strsplit(flag ? "no yes" : node_attribute_or_blank(track, "words"), " ", -1);
    const char *start = node_attribute(track, "start");
    bool from_zero = !aid->world->system->main_scenario && !(start && *start == '-');
    int min, max, first = 0;

    aid_add(aid, "<p class=\"track\">");
    for (char **word = words; *word; word++)
        add_box(aid, *word, start ? strcmp(start, *word) == 0 : word == words);
    if (number_read(node_attribute_or(track, "min", from_zero ? "0" : ""), &min) &&
        number_read(node_attribute_or_blank(track, "max"), &max) &&
        (int64_t)max - min <= BOXES_LIMIT) {
        bool known = !start || number_read(start, &first);

        for (int value = min; value <= max; value++) {
            g_autofree char *figure = g_strdup_printf("%d", value);

            add_box(aid, figure, known && value == clamp_int(first, min, max));
        }
    }
    aid_add(aid, "</p>\n");
}

#define BOUNDS                                                                               \
    "[ It holds one {of:w}.][ Never below {min}.][ Never above {max}.][ Starts at {start}.]" \
    "[{lasts=command} Rub it out whenever the bot begins to act.]"

static void add_track(Aid *aid, const Node *track)
{
    g_autofree char *title = aid_title(track);
    g_autofree char *text = aid_sentence(aid, track, BOUNDS "[ {}]");

    aid_add(aid, "<div class=\"block\"><p><b>%s.</b>%s</p>\n", title, text);
    add_boxes(aid, track);
    aid_add(aid, "</div>\n");
}

static void add_term(Aid *aid, const Node *node, const char *pattern)
{
    g_autofree char *name = aid_sentence(aid, node, "{name:w}");
    g_autofree char *text = aid_sentence(aid, node, pattern);

    aid_add(aid, "<p class=\"term\"><b>%s</b>%s</p>\n", name, text ? text : "");
}

static void add_mark(Aid *aid, const Node *mark)
{
    add_term(
        aid, mark,
        "[ (“{title:r}”)][, on each {on:w}]:[{type=flag} Yes or no.][ One of {words:l}.]" BOUNDS
        "[ {}]");
}

static void add_setting(Aid *aid, const Node *setting)
{
    add_term(aid, setting,
             " is {value:r}[; {easy:r} at the easy level][; {hard:r} at the hard level]"
             "[, and may be {words:l}][, and may be {min} to {max}].[ {}]");
}

static void add_value(Aid *aid, const Node *value)
{
    add_term(aid, value,
             value->child
                 ? "[, for any {on:w}][, for a given {takes:w}]: the first of these that applies."
                   "[ {}]"
                 : "[, for any {on:w}][, for a given {takes:w}]: {is}.[ {}]");
    aid_add_steps(aid, value);
}

static void add_kind(Aid *aid, const Node *kind)
{
    static const char *const MEMBERS[] = {"faction", "piece", "space", "item", "card", "chit"};

    add_title(aid, 3, kind);
    add_about(aid, kind);
    add_sentence(aid, kind,
                 "A grid of hexes, {columns} across and {rows} down[, without {missing:r}].");
    if (is_a(kind, "board"))
        aid_add(aid,
                "<p>Spaces that are adjacent are so both ways. Where a step asks for more pieces "
                "than there are, or than the stock or a space’s max allows, do as much as you "
                "can. A faction’s name, used as a number, counts its pieces in the space.</p>\n");
    if (is_a(kind, "deck cup"))
        aid_add(
            aid,
            "<p>%s Unless a step says otherwise, carry one out as it is drawn, and then "
            "discard it. When none is left, %s.</p>\n",
            is_a(kind, "deck") ? "Shuffle these cards into a pile."
                               : "Draw these blind from a cup.",
            strcmp(node_attribute_or(kind, "refill", is_a(kind, "deck") ? "yes" : "no"), "yes") == 0
                ? "shuffle the discards"
                : "nothing is drawn");
    EACH_CHILD (mark, kind, "mark")
        add_mark(aid, mark);
    for (int i = 0; i < COUNT(MEMBERS); i++)
        aid_add_records(aid, kind, MEMBERS[i]);
    EACH_CHILD (stage, kind, "stage") {
        add_sentence(
            aid, stage,
            "Stage[ “{name:r}”]: shuffle these by themselves[, with {take} taken unseen from "
            "those that are in no stage]. They go under any earlier stage, and over the rest.");
        aid_add_records(aid, stage, is_a(kind, "cup") ? "chit" : "card");
    }
    EACH_CHILD (aside, kind, "aside") {
        aid_add(aid, "<p>Set these aside until a step calls for them.</p>\n");
        aid_add_records(aid, aside, is_a(kind, "cup") ? "chit" : "card");
    }
}

static void add_program(Aid *aid, const Node *node)
{
    g_autofree char *title =
        is_a(node, "decision") ? aid_sentence(aid, node, "At the step {step:l}") : aid_title(node);

    aid_add(aid, "<h3>%s <small>%s</small></h3>\n", title, node_attribute_or_blank(node, "rule"));
    add_about(aid, node);
    add_sentence(aid, node, "[Only if {when:c}. ][It is given: {takes:r}. ][{}]");
    aid_add_steps(aid, node);
}

typedef struct Section {
    const char *elements, *heading;
    void (*add)(Aid *aid, const Node *node);
} Section;

static const Section SECTIONS[] = {
    {"track", "Tracks", add_track},
    {"setting option", "Settings", add_setting},
    {"mark", "Notes to keep", add_mark},
    {"start", "To begin", add_program},
    {"command decision", "What to do", add_program},
    {"routine", "Routines", add_program},
    {"table", "Charts", aid_add_chart},
    {"value", "Terms", add_value},
    {"factions board list deck cup", "Components", add_kind},
};

static const char *part_name(const Node *node)
{
    return node_attribute_or(node, "name", node_attribute(node, "id"));
}

/* Whether a root that comes earlier has a part of the same name, which replaces this one. */
static bool is_replaced(const Node *node, const GPtrArray *roots, guint own)
{
    for (guint i = 0; i < own && is_a(node, "setting routine table"); i++)
        EACH_CHILD (other, roots->pdata[i], node->name)
            if (g_strcmp0(part_name(other), part_name(node)) == 0)
                return true;
    return false;
}

/* `roots` are a bot and the files that it includes, or a doctrine and those that it extends. */
static void add_sections(Aid *aid, const GPtrArray *roots)
{
    for (guint i = 0; i < roots->len; i++)
        prose_learn_all(&aid->prose, roots->pdata[i]);
    for (const Section *section = SECTIONS; section < SECTIONS + COUNT(SECTIONS); section++) {
        bool headed = false;

        for (guint i = 0; i < roots->len; i++) {
            for (const Node *node = ((const Node *)roots->pdata[i])->child; node;
                 node = node->next) {
                if (!is_a(node, section->elements) || is_replaced(node, roots, i))
                    continue;
                if (!headed)
                    aid_add(aid, "<h2>%s</h2>\n", section->heading);
                headed = true;
                section->add(aid, node);
            }
        }
    }
}

static const Node *loaded_root(const World *world, const char *id)
{
    char key[KEY_SIZE];

    text_fold(id, key);
    for (int i = 0; i < world_document_count(world); i++)
        if (strcmp(world_document(world, i)->id, key) == 0)
            return world_document(world, i)->root;
    return NULL;
}

static void add_bot(Aid *aid)
{
    g_autoptr(GPtrArray) roots = g_ptr_array_new();

    for (int i = 0; i < world_document_count(aid->world); i++)
        g_ptr_array_add(roots, (gpointer)(uintptr_t)world_document(aid->world, i)->root);
    aid_add(aid,
            "<p class=\"how\">Work down the steps in order, and skip any whose “if” is not so. "
            "Jot down what a step tells you to call something: it starts as 0 or none. “The "
            "space”, and a value with no owner, belong to the nearest “for each” or “choose” "
            "around them. A number never leaves its track, which starts at 0 if only its top is "
            "given, and a roll beyond the edge of a chart "
            "is read at that edge. A blank among the components is the starting value, or else 0, "
            "no or the first word.</p>\n");
    add_sections(aid, roots);
}

/* ---- A system's documents. */

static void learn_features(Aid *aid)
{
    const System *system = aid->world->system;

    for (const Domain *const *kind = system->domains; kind && *kind; kind++)
        if (!(*kind)->words)
            prose_learn(&aid->prose, (*kind)->name, false, SENSE_THING);
    for (const Feature *feature = system->features; feature && feature->name; feature++)
        prose_learn(&aid->prose, feature->name, feature->of != NULL,
                    feature->type.kind == KIND_FLAG                        ? SENSE_FLAG
                    : feature->type.domain && !feature->type.domain->words ? SENSE_THING
                                                                           : SENSE_AMOUNT);
    for (const Option *option = system->options; option && option->name; option++)
        prose_learn(&aid->prose, option->name, true,
                    option->type.kind == KIND_FLAG ? SENSE_FLAG : SENSE_AMOUNT);
}

static void add_glossary(Aid *aid)
{
    bool headed = false;

    for (const Feature *feature = aid->world->system->features; feature && feature->name;
         feature++) {
        g_autofree char *key = g_strconcat(feature->of ? "." : "", feature->name, NULL);
        g_autoptr(GString) name = g_string_new(NULL);

        if (!g_hash_table_contains(aid->prose.used, key))
            continue;
        if (!headed)
            aid_add(aid, "<h2>What to count on the board</h2>\n");
        headed = true;
        prose_words(name, feature->name);
        aid_add(aid, "<p class=\"term\"><b>%s</b>%s%s: %s</p>\n", name->str,
                feature->of ? ", of a " : "", feature->of ? feature->of->name : "", feature->help);
    }
}

static void add_doctrine(Aid *aid, const Node *root)
{
    g_autoptr(GPtrArray) lineage = g_ptr_array_new();

    for (const Node *each = root; each;
         each = loaded_root(aid->world, node_attribute_or_blank(each, "extends")))
        g_ptr_array_add(lineage, (gpointer)(uintptr_t)each);
    aid_add(aid,
            "<p class=\"how\">Whenever this side must decide, work down the lists for that step "
            "until one gives an order. Carry it out, and start again from the top. When none "
            "gives an order, the side is done.</p>\n");
    g_hash_table_remove_all(aid->prose.used);
    add_sections(aid, lineage);
    add_glossary(aid);
}

static void add_response(Aid *aid, const Node *root)
{
    prose_learn_all(&aid->prose, root);
    EACH_CHILD (setting, root, "setting")
        add_setting(aid, setting);
    aid_add_steps(aid, root);
    EACH_CHILD (routine, root, "routine")
        add_program(aid, routine);
    EACH_CHILD (table, root, "table")
        aid_add_chart(aid, table);
}

static void add_document(Aid *aid, const Node *root)
{
    g_autofree char *title = aid_title(root);

    if (is_a(root, "table")) {
        aid_add_chart(aid, root);
        return;
    }
    aid_add(aid, "<article class=\"%s\">\n<h2 class=\"document\">%s%s <small>%s</small></h2>\n",
            root->name, is_a(root, "doctrine") ? "Doctrine: " : "", title,
            node_attribute_or_blank(root, "rule"));
    add_about(aid, root);
    if (is_a(root, "doctrine"))
        add_doctrine(aid, root);
    else if (is_a(root, "response"))
        add_response(aid, root);
    else if (is_a(root, "figures"))
        aid_add_figures(aid, root);
    else if (!is_a(root, "rules"))
        aid_add_all_records(aid, root);
    EACH_CHILD (rule, root, "rule")
        aid_add(aid, "<p class=\"term\"><b>%s</b> %s <small>%s</small></p>\n",
                node_attribute(rule, "id"), rule->text, node_attribute_or_blank(rule, "source"));
    aid_add(aid, "</article>\n");
}

static bool is_extended(const World *world, const Node *root)
{
    for (int i = 0; i < world_document_count(world); i++)
        if (loaded_root(world,
                        node_attribute_or_blank(world_document(world, i)->root, "extends")) == root)
            return true;
    return false;
}

static void add_system(Aid *aid)
{
    static const char KNOWN[] = "table response figures doctrine scenario map rules";
    static const char *const ORDER[] = {"table", "response", NULL, "figures", "doctrine"};
    const World *world = aid->world;
    const Document *rules = library_find(world->library, world->system->id, "rules", NULL);

    for (int kind = 0; kind < COUNT(ORDER); kind++) {
        for (int i = 0; i < world_document_count(world); i++) {
            const Node *root = world_document(world, i)->root;

            if ((ORDER[kind] ? is_a(root, ORDER[kind]) : !is_a(root, KNOWN)) &&
                !is_extended(world, root))
                add_document(aid, root);
        }
    }
    if (rules)
        add_document(aid, rules->root);
}

/* ---- The page. */

static json_t *opening_view(const AidOrder *order)
{
    g_autofree State *state = state_new(order->world);
    Ruling ruling = ruling_on(order->world, state, 0);

    engine_set_up(&ruling);
    return view_build(&ruling.at, order->viewer);
}

static void add_head(Aid *aid, const char *title, bool drawn)
{
    aid_add(aid,
            "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
            "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
            "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
            "style-src 'unsafe-inline'%s\">\n<title>%s: player aid</title>\n<style>\n",
            drawn ? "; script-src 'unsafe-inline'" : "", title);
    g_string_append(aid->page, drawn ? report_styles() : "");
    g_string_append(aid->page, AID_FILES[1]);
    aid_add(aid, "</style>\n</head>\n<body>\n<h1>%s</h1>\n", title);
}

char *aid_page(const AidOrder *order)
{
    const World *world = order->world;
    Aid aid = {world, .page = g_string_new(NULL)};
    bool bot = !world->system->main_scenario, of_scenario = bot || order->map;
    g_autofree char *title =
        of_scenario ? aid_title(world->scenario) : g_strdup(world->system->title);
    json_auto_t *view = order->map ? opening_view(order) : NULL;
    bool drawn = json_is_object(json_object_get(view, "board"));

    prose_init(&aid.prose);
    learn_features(&aid);
    add_head(&aid, title, drawn);
    if (of_scenario)
        add_about(&aid, world->scenario);
    if (drawn)
        aid_add(&aid, "<section class=\"chapter\"><figure></figure></section>\n"
                      "<noscript>The map is drawn by JavaScript.</noscript>\n");
    if (view && !bot)
        aid_add_lists(&aid, view);
    if (order->only)
        add_document(&aid, order->only->root);
    else if (order->charts)
        (bot ? add_bot : add_system)(&aid);
    if (drawn) {
        json_auto_t *maps = json_pack("[{s:O, s:[]}]", "view", view, "events");

        json_object_del(view, "lists");
        report_draw_maps(aid.page, maps);
    }
    aid_add(&aid, "</body>\n</html>\n");
    prose_clear(&aid.prose);
    return g_string_free(aid.page, FALSE);
}
