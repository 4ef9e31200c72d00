/* The word `rules`: finds rules by id, topic or wording. */
#include "game/words/words.h"

#include <string.h>

enum { RULES_SHOWN = 12 };

static const Node *rules_of(const Game *game, Line *why)
{
    const Document *document =
        library_find(game->world->library, game->record->system->id, "rules", why);

    return document ? document->root : NULL;
}

static const char *attribute_or_blank(const Node *node, const char *name)
{
    const char *value = node_attribute(node, name);

    return value ? value : "";
}

GPtrArray *rule_topics(const Game *game)
{
    const Node *rules = rules_of(game, NULL);
    GPtrArray *topics = g_ptr_array_new_with_free_func(g_free);

    EACH_CHILD (rule, rules, "rule") {
        g_auto(GStrv) words = g_strsplit(attribute_or_blank(rule, "topics"), " ", -1);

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
        return g_ascii_strcasecmp(attribute_or_blank(rule, "id"), words) == 0;
    return g_str_match_string(
        words, search == BY_TOPIC ? attribute_or_blank(rule, "topics") : rule->text, TRUE);
}

static int show_rules(Seat *seat, const Node *rules, const char *words, Search search)
{
    Line more = {0};
    int found = 0;

    EACH_CHILD (rule, rules, "rule") {
        const char *id = attribute_or_blank(rule, "id"),
                   *source = attribute_or_blank(rule, "source");

        if (!rule_matches(rule, words, search))
            continue;
        if (++found > RULES_SHOWN)
            line_add(&more, "%s%s", more.length ? ", " : "", id);
        else if (*source && strcmp(source, "stated") != 0)
            seat_say(seat, "rules", "%s (%s rule). %s", id, source, rule->text);
        else
            seat_say(seat, "rules", "%s. %s", id, rule->text);
    }
    if (more.length)
        seat_say(seat, "rules", "See also %s.", more.text);
    return found;
}

bool word_rules(Seat *seat, const char *rest, Line *why)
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

const Word RULES_WORDS[] = {
    {"rules", "[TOPIC]", "The rules on a topic, or the rule with that id.", 0, word_rules,
     TOPIC_RULES},
    {0},
};
