/* Words that explain the game: rules, and help on what can be typed now. */
#include "game/words/words.h"

#include "core/grammar/grammar.h"
#include "game/render/page.h"
#include "game/session/news.h"
#include "game/session/prompt.h"

#include <string.h>

/* ---- rules: by id, topic or wording */

enum { RULES_SHOWN = 12 };

static const Node *rules_of(const Game *game, Line *why)
{
    const Document *document =
        library_find(game->world->library, game->record->system->id, "rules", why);

    return document ? document->root : NULL;
}

GPtrArray *rule_topics(const Game *game)
{
    const Node *rules = rules_of(game, NULL);
    GPtrArray *topics = g_ptr_array_new_with_free_func(g_free);

    EACH_CHILD (rule, rules, "rule") {
        g_auto(GStrv) words = g_strsplit(node_attribute_or_blank(rule, "topics"), " ", -1);

        for (char **word = words; *word; word++)
            if (**word && !g_ptr_array_find_with_equal_func(topics, *word, g_str_equal, NULL))
                g_ptr_array_add(topics, g_strdup(*word));
    }
    g_ptr_array_sort(topics, compare_words);
    return topics;
}

static void outline_rules(Seat *seat, const Node *rules)
{
    const Node *about = node_child(rules, "about");
    const Node *scenario = node_child(seat->game->world->scenario, "about");
    g_autoptr(GPtrArray) topics = rule_topics(seat->game);

    g_ptr_array_add(topics, NULL);

    g_autofree char *list = g_strjoinv(", ", (char **)topics->pdata);

    if (about)
        seat_say(seat, "rules", "%s", about->text);
    if (scenario)
        seat_say(seat, "rules", "This scenario: %s", scenario->text);
    seat_say(seat, "rules", "Type \"rules\" and a rule's id, any word, or one of: %s.", list);
}

typedef enum Search { BY_ID, BY_TOPIC, BY_TEXT, SEARCHES } Search;

static bool rule_matches(const Node *rule, const char *words, Search search)
{
    if (search == BY_ID)
        return g_ascii_strcasecmp(node_attribute_or_blank(rule, "id"), words) == 0;
    return g_str_match_string(
        words, search == BY_TOPIC ? node_attribute_or_blank(rule, "topics") : rule->text, TRUE);
}

static int show_rules(Seat *seat, const Node *rules, const char *words, Search search)
{
    Line more = {0};
    int found = 0;

    EACH_CHILD (rule, rules, "rule") {
        const char *id = node_attribute_or_blank(rule, "id"),
                   *source = node_attribute_or_blank(rule, "source");

        if (!rule_matches(rule, words, search))
            continue;
        if (++found > RULES_SHOWN)
            line_add(&more, "%s%s", more.length ? ", " : "", id);
        else if (*source && strcmp(source, "stated") != 0 && strcmp(source, "own") != 0)
            seat_say(seat, "rules", "%s (%s rule). %s", id, source, rule->text);
        else
            seat_say(seat, "rules", "%s. %s", id, rule->text);
    }
    if (more.length)
        seat_say(seat, "rules", "See also %s.", more.text);
    return found;
}

static bool word_rules(Seat *seat, const char *rest, Line *why)
{
    const Node *rules = rules_of(seat->game, why);
    Nearest nearest = {rest};

    if (!rules)
        return false;
    if (!*rest) {
        outline_rules(seat, rules);
        return true;
    }
    for (Search search = BY_ID; search < SEARCHES; search++)
        if (show_rules(seat, rules, rest, search) > 0)
            return true;

    g_autoptr(GPtrArray) topics = rule_topics(seat->game);

    for (guint i = 0; i < topics->len; i++)
        nearest_offer(&nearest, topics->pdata[i]);
    refuse(why, "No rule speaks of \"%.60s\".", rest);
    nearest_suggest(&nearest, why);
    return false;
}

/* ---- help */

static void add_verb(const Verb *verb, GString *text)
{
    Line usage = {0};

    verb_usage(verb, &usage);
    g_string_append_printf(text, "%s\n    %s\n", usage.text, verb->help ? verb->help : "");
}

/* How much `?` says of each verb. It says the most that fits a person's screen. */
typedef enum Detail { WHOLE_HELP, FIRST_SENTENCE, USAGE_ONLY } Detail;

static void add_verb_in_short(const Verb *verb, Detail detail, GString *text)
{
    const char *stop = verb->help ? strstr(verb->help, ". ") : NULL;
    Line usage = {0};

    verb_usage(verb, &usage);
    if (detail == USAGE_ONLY)
        g_string_append_printf(text, "%s\n", usage.text);
    else if (detail == FIRST_SENTENCE && stop)
        g_string_append_printf(text, "%s\n    %.*s.\n", usage.text, (int)(stop - verb->help),
                               verb->help);
    else
        add_verb(verb, text);
}

static void add_verb_in_full(const World *world, const Verb *verb, GString *text)
{
    Line synonyms = {0};

    add_verb(verb, text);
    for (int i = 0; i < verb_arg_count(verb); i++) {
        const Arg *arg = &verb->args[i];
        Line values = {0};

        if (arg->type.kind != KIND_FLAG)
            type_describe(world, &arg->type, &values);
        if (arg->help || values.length)
            g_string_append_printf(text, "    %s: %s%s%s%s\n", arg->name,
                                   arg->help ? arg->help : "",
                                   arg->help && values.length ? " (" : "", values.text,
                                   arg->help && values.length ? ")" : "");
    }
    verb_synonyms(verb, &synonyms);
    if (synonyms.length > 0)
        g_string_append_printf(text, "    Also understood: %s.\n", synonyms.text);
    if (verb->flags & VERB_IMPLIED)
        g_string_append_printf(text, "    The word \"%s\" can be left out.\n", verb->name);
    if (verb->example)
        g_string_append_printf(text, "    For example: %s\n", verb->example);
}

static void add_words(const Seat *seat, const char *heading, unsigned mask, unsigned wanted,
                      GString *text)
{
    const char *separator = heading;

    for (const Word *word = prompt_words(); word->name; word++) {
        if (!word_offered(seat, word) || ((word->flags & mask) != 0) != (wanted != 0) ||
            (word->flags & WORD_DESK && seat->game->world->mode != MODE_REFEREE))
            continue;
        g_string_append_printf(text, "%s%s", separator, word->name);
        separator = ", ";
    }
}

static void add_roll_help(const Request *request, GString *text)
{
    bool several = request->count > 1;

    g_string_append_printf(text, "Type the %s%s. An empty line rolls for you.\n",
                           request->want == WANT_OPPOSED ? "two faces, the first side's first"
                           : several                     ? "faces, with spaces between"
                                                         : "face",
                           request->want == WANT_HITS               ? ", or \"hits N\""
                           : request->want == WANT_TOTAL && several ? ", or their total"
                                                                    : "");
}

static void add_step_help(Seat *seat, Detail detail, GString *text)
{
    Game *game = seat->game;
    Position at = game_position(game);
    const Verb *verbs[OPEN_VERBS_LIMIT];

    lessons_add(game, seat_viewer(seat), text);
    g_string_append_c(text, '\n');
    for (int i = 0, count = open_verbs(&at, verbs); i < count; i++)
        if (!verb_lacks_target(&at, verbs[i]))
            add_verb_in_short(verbs[i], detail, text);
}

/* False if the prompt is a question, where the lists of words would bury the answer. */
static bool add_situation(Seat *seat, Detail detail, GString *text)
{
    Game *game = seat->game;
    json_auto_t *prompt = prompt_json(seat);
    const char *kind = member_text(prompt, "kind"), *fallback = member_text(prompt, "default");
    bool roll = strcmp(kind, "roll") == 0;
    Command draft;

    if (!roll && strcmp(kind, "ask") != 0) {
        g_string_append_printf(text, "%s\n", member_text(prompt, "text"));
        if (strcmp(kind, "command") == 0 && !game->replay)
            add_step_help(seat, detail, text);
        return true;
    }
    if (roll)
        add_roll_help(&game->wait.request, text);
    else if (seat_is_prompted(seat) && !seat->handing_over && draft_command(game, &draft))
        add_verb_in_full(game->world, draft.verb, text);
    if (*fallback)
        g_string_append_printf(text, "An empty line answers \"%s\". ", fallback);
    if (!roll)
        g_string_append(text, "\"choices\" lists answers. ");
    if (game->record->pending)
        g_string_append(text, "\"cancel\" drops the command. ");
    g_string_append(text, "Look-ups such as status, roster, rules and why work here too.");
    return false;
}

static void add_general_help(Seat *seat, Detail detail, GString *text)
{
    g_autoptr(GPtrArray) lists = list_ids(seat);
    unsigned doing = WORD_ACTS | WORD_MASTER | WORD_FILES;

    if (!add_situation(seat, detail, text))
        return;
    add_words(seat, "\nTo look: ", doing, 0, text);
    for (guint i = 0; i < lists->len; i++)
        g_string_append_printf(text, ", %s", (const char *)lists->pdata[i]);
    add_words(seat, "\nTo act: ", doing, doing, text);
    g_string_append(text, "\n\"help WORD\" explains one. Tab completes, the start of a name is "
                          "enough, and \";\" separates commands.");
}

static void general_help(Seat *seat, GString *text)
{
    enum { PROMPT_ROWS = 3 };

    for (Detail detail = WHOLE_HELP; detail <= USAGE_ONLY; detail++) {
        g_string_truncate(text, 0);
        add_general_help(seat, detail, text);
        if (!seat->briefing.wanted ||
            rows_for(text->str, seat->screen.columns) <= seat->screen.rows - PROMPT_ROWS)
            return;
    }
}

static bool is_named(const char *name, const char *key, bool whole)
{
    return whole ? strcmp(name, key) == 0 : g_str_has_prefix(name, key);
}

static void help_on(Seat *seat, const char *key, bool whole, GString *text, Nearest *nearest)
{
    const World *world = seat->game->world;
    g_autoptr(GPtrArray) verbs = all_verbs(world);

    for (guint i = 0; i < verbs->len; i++) {
        const Verb *verb = verbs->pdata[i];

        nearest_offer(nearest, verb->name);
        if (is_named(verb->name, key, whole))
            add_verb_in_full(world, verb, text);
    }
    for (const Word *word = prompt_words(); word->name; word++) {
        if (!word_offered(seat, word))
            continue;
        nearest_offer(nearest, word->name);
        if (is_named(word->name, key, whole))
            g_string_append_printf(text, "%s%s%s\n    %s\n", word->name, *word->usage ? " " : "",
                                   word->usage, word->help);
    }
}

static bool word_help(Seat *seat, const char *rest, Line *why)
{
    g_autoptr(GString) text = g_string_new(NULL);
    Nearest nearest = {rest};
    char key[KEY_SIZE];

    text_fold(rest, key);
    if (!*key)
        general_help(seat, text);
    for (int whole = 1; whole >= 0 && text->len == 0; whole--)
        help_on(seat, key, whole, text, &nearest);
    if (text->len > 0) {
        seat_say(seat, "help", "%s", text->str);
        return true;
    }
    if (word_rules(seat, rest, NULL))
        return true;
    refuse(why, "There is no help on \"%.60s\".", rest);
    nearest_suggest(&nearest, why);
    return false;
}

const Word HELP_WORDS[] = {
    {"help", "[WORD]", "What can be typed now, or what one word does. \"?\" is the same.", 0,
     word_help, TOPIC_HELP},
    {"rules", "[TOPIC]", "The rules on a topic, or the rule with that id.", 0, word_rules,
     TOPIC_RULES},
    {0},
};
