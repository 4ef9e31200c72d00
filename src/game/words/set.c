/* The word `set`: finds the field that a few words mean, and lists or corrects it. */
#include "game/words/words.h"

#include "core/grammar/grammar.h"
#include "core/script/script.h"
#include "game/session/attempt.h"

#include <string.h>

enum { FIELDS_SHOWN = 60, FIELDS_NAMED = 6 };

static bool slot_seen(const Seat *seat, const Slot *slot)
{
    Position at = game_position(seat->game);

    return may_see(seat_viewer(seat), slot_audience(&at, slot));
}

bool slot_offered(const Seat *seat, const Slot *slot)
{
    Position at = game_position(seat->game);
    const Domain *domain = slot->group->domain;

    return seat->game->record->length > 0 && !slot->field->internal &&
           (!domain || domain_known(&at, domain, seat_viewer(seat), slot->record));
}

/* The first `count` tokens, split at dots and folded. */
static char **path_words(const Tokens *tokens, int count)
{
    GPtrArray *words = g_ptr_array_new();

    for (int i = 0; i < count; i++) {
        g_auto(GStrv) parts = g_strsplit(tokens->token[i].text, ".", -1);
        char key[KEY_SIZE];

        for (char **part = parts; *part; part++) {
            text_fold(*part, key);
            if (*key)
                g_ptr_array_add(words, g_strdup(key));
        }
    }
    g_ptr_array_add(words, NULL);
    return (char **)g_ptr_array_free(words, FALSE);
}

/* Whether each word is, or begins, a part of the path, in order. */
static bool path_matches(const char *path, char **words, bool whole)
{
    while (*words && *path) {
        size_t part = strcspn(path, "."), length = strlen(*words);

        if (strncmp(path, *words, length) == 0 && (!whole || length == part))
            words++;
        path += part + (path[part] == '.');
    }
    return !*words;
}

static GArray *find_slots(const Seat *seat, const Tokens *tokens, int count)
{
    const World *world = seat->game->world;
    g_auto(GStrv) words = path_words(tokens, count);
    GArray *found = g_array_new(FALSE, FALSE, sizeof(const Slot *));

    for (int whole = 1; whole >= 0 && found->len == 0; whole--) {
        for (int i = 0; i < slot_count(world); i++) {
            const Slot *slot = slot_at(world, i);

            if (path_matches(slot->path, words, whole) && slot_offered(seat, slot))
                g_array_append_val(found, slot);
        }
    }

    /* Failing the path, people's own words for it: "british daily air", "arrives 29th Division". */
    Position at = game_position(seat->game);
    bool spoken = found->len == 0;

    for (int i = 0; spoken && i < slot_count(world); i++) {
        const Slot *slot = slot_at(world, i);

        /* "set turns 3" is about the game's length, and must never move the clock. */
        if (strcmp(slot->path, "turn") != 0 && slot_offered(seat, slot) &&
            slot_is_called(&at, slot, tokens->token, count))
            g_array_append_val(found, slot);
    }
    return found;
}

static const Slot *found_slot(const GArray *found, guint index)
{
    return g_array_index(found, const Slot *, index);
}

/* A bot's number that declares only a max is saved without a floor, though play stops it at 0. */
static Type typed_range(const Slot *slot)
{
    Type type = slot_settable(slot);

    if (type.min == -SCRIPT_NUMBER_LIMIT && type.max >= 0 && type.max < SCRIPT_NUMBER_LIMIT &&
        slot->field->fallback >= 0)
        type.min = 0;
    return type;
}

static void list_slots(Seat *seat, const GArray *found)
{
    Position at = game_position(seat->game);
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < MIN(found->len, FIELDS_SHOWN); i++) {
        const Slot *slot = found_slot(found, i);
        Type type = typed_range(slot);
        Line value = {0};

        if (slot_seen(seat, slot))
            value_write(at.world, &type, slot_in_force(&at, slot), &value);
        else
            line_add(&value, "(hidden)");
        if (found->len == 1) {
            line_add(&value, ", and can be ");
            type_describe(at.world, &type, &value);
        }
        g_string_append_printf(text, "%s = %s\n", slot->path, value.text);
    }
    if (found->len > FIELDS_SHOWN)
        g_string_append_printf(text, "...and %u more.", found->len - FIELDS_SHOWN);
    seat_say(seat, "fields", "%s", text->str);
}

static void list_groups(Seat *seat)
{
    g_autoptr(GString) text = g_string_new("set FIELD VALUE corrects one of these:\nturn");

    for (const Group *group = seat->game->world->system->groups; group->fields; group++) {
        g_autofree char *member = g_ascii_strup(group->domain ? group->domain->name : "", -1);
        bool first = true;

        for (const Field *field = group->fields; field->name; field++) {
            if (field->internal)
                continue;
            if (first)
                g_string_append_printf(text, "\n%s%s%s%s", group->name ? group->name : "",
                                       group->name ? "." : "", member, *member ? "." : "");
            g_string_append_printf(text, "%s%s", first ? "" : ", ", field->name);
            first = false;
        }
    }
    g_string_append(text, "\nA few words of a field are enough; alone, they list what it holds.");
    seat_say(seat, "fields", "%s", text->str);
}

/* "+1" is a change, and so is "-1" where it could not be the value. */
static bool read_change(const World *world, const Type *type, const char *text, int *change)
{
    const Type amount = {
        .kind = type->kind, .min = -SCRIPT_NUMBER_LIMIT, .max = SCRIPT_NUMBER_LIMIT};
    bool plus = *text == '+';

    return (type->kind == KIND_NUMBER || type->kind == KIND_INCHES) &&
           value_read(world, &amount, text + plus, change, NULL) &&
           (plus ? *change >= 0 : *change < 0 && type->min >= 0);
}

static bool apply_change(const Seat *seat, const Slot *slot, const Type *type, int *value,
                         Line *why)
{
    Position at = game_position(seat->game);
    int now = slot_in_force(&at, slot);
    int64_t after = (int64_t)now + *value;
    Line written = {0};

    if (!slot_seen(seat, slot))
        return refuse(why, "%s is hidden from you, so give its whole value.", slot->path);
    value_write(at.world, type, now, &written);
    if (after < type->min || after > type->max)
        return refuse_type(why, at.world, type, "%s is %s now, and must stay within ", slot->path,
                           written.text);
    *value = (int)after;
    return true;
}

static bool add_pair(const Seat *seat, const Slot *slot, const char *text, GString *command,
                     Line *why)
{
    Position at = game_position(seat->game);
    const Type settable = typed_range(slot), *type = &settable;
    Line written = {0}, cause = {0};
    int value;

    if (read_change(at.world, type, text, &value)) {
        if (!apply_change(seat, slot, type, &value, why))
            return false;
    } else if (!value_read(at.world, type, text, &value, NULL) &&
               !value_match(&at, type, seat_viewer(seat), text, &value, &cause)) {
        return refuse(why, "%s: %s", slot->path, cause.text);
    }
    value_write(at.world, type, value, &written);
    g_string_append_printf(command, type->kind == KIND_TEXT ? " %s \"%s\"" : " %s %s", slot->path,
                           written.text);
    return true;
}

static const Slot *exact_slot(const Seat *seat, const Token *token)
{
    g_autofree char *path = g_ascii_strdown(token->text, -1);
    const Slot *slot = slot_find(seat->game->world, path);

    return slot && !slot->field->internal ? slot : NULL;
}

static bool all_exact(const Seat *seat, const Tokens *tokens)
{
    for (int i = 0; i < tokens->count; i += 2)
        if (i + 1 == tokens->count || !exact_slot(seat, &tokens->token[i]))
            return false;
    return true;
}

/* The system may know what is meant by a field that does not exist, and how that is set. */
static bool is_set_otherwise(const Seat *seat, const Tokens *tokens, Line *why)
{
    const System *system = seat->game->world->system;
    Position at = game_position(seat->game);
    Line line = {0}, reason = {0};

    line_add(&line, "set");
    for (int i = 0; i < tokens->count; i++)
        line_add(&line, " %s", tokens->token[i].text);
    if (!system->longhand || !refereeing(&at) || !current_step(&at) ||
        system->longhand(&at, NULL, &line, &reason))
        return false;
    refuse_as(why, REFUSED_AS_MISSING, "%s", reason.text);
    return true;
}

static bool refuse_field(const Seat *seat, const Tokens *tokens, const GArray *found, Line *why)
{
    const World *world = seat->game->world;
    Nearest nearest = {tokens->token[0].text};
    int named = (int)MIN(found->len, FIELDS_NAMED);

    if (found->len > 1) {
        refuse_as(why, REFUSED_AS_AMBIGUOUS, "That could be ");
        for (int i = 0; i < named; i++)
            line_add_item(why, found_slot(found, i)->path, i, named + (found->len > FIELDS_NAMED),
                          "or");
        line_add(why, "%s.", found->len > FIELDS_NAMED ? " or others" : "");
        return false;
    }
    if (is_set_otherwise(seat, tokens, why))
        return false;
    for (int i = 0; i < slot_count(world); i++)
        if (slot_offered(seat, slot_at(world, i)))
            nearest_offer(&nearest, slot_at(world, i)->path);
    refuse_as(why, REFUSED_AS_MISSING, "There is no such field; \"set\" alone lists them.");
    nearest_suggest(&nearest, why);
    return false;
}

static bool correct(Seat *seat, const char *command, Line *why)
{
    return nothing_waits(seat->game, why) && game_give(seat->game, seat_side(seat), command, why);
}

static bool is_word(const Token *token, const char *key)
{
    return !token->quoted && strcmp(token->key, key) == 0;
}

/* Leaves "length 3" of "length to 3 turns". */
static void drop_talk(Tokens *tokens)
{
    Token *last = &tokens->token[tokens->count - 1];

    if (tokens->count > 2 && g_ascii_isdigit(*last[-1].key) &&
        (is_word(last, "turn") || is_word(last, "turns"))) {
        last--;
        tokens->count--;
    }
    if (tokens->count > 2 && is_word(last - 1, "to")) {
        last[-1] = *last;
        tokens->count--;
    }
}

static bool set_or_list(Seat *seat, Tokens *tokens, Line *why)
{
    g_autoptr(GString) command = g_string_new("set");

    if (all_exact(seat, tokens)) {
        for (int i = 0; i < tokens->count; i += 2)
            if (!add_pair(seat, exact_slot(seat, &tokens->token[i]), tokens->token[i + 1].text,
                          command, why))
                return false;
        return correct(seat, command->str, why);
    }

    drop_talk(tokens);

    /* All but the last word may name one field; otherwise all the words may name some to list. */
    g_autoptr(GArray) named = find_slots(seat, tokens, max_int(tokens->count - 1, 1));
    g_autoptr(GArray) listed = find_slots(seat, tokens, tokens->count);

    if (tokens->count > 1 && named->len == 1 &&
        add_pair(seat, found_slot(named, 0), tokens->token[tokens->count - 1].text, command, why))
        return correct(seat, command->str, why);
    if (listed->len > 0) {
        line_clear(why);
        list_slots(seat, listed);
        return true;
    }
    return named->len != 1 && refuse_field(seat, tokens, named, why);
}

/* Whether the turn that the prompt shows is the hour. A bot's "hour" is a track like any other. */
static bool counts_by_day(const World *world)
{
    return world->system->main_scenario && slot_find(world, "hour");
}

static bool word_set(Seat *seat, const char *rest, Line *why)
{
    Tokens tokens;

    if (seat->game->record->length == 0)
        return refuse(why, "Fields can be set once the game has been set up.");
    if (!tokens_read(rest, &tokens, why))
        return false;
    if (tokens.count == 0) {
        list_groups(seat);
        return true;
    }
    if (tokens.count > 3 || !is_word(tokens.token, "turn") || !counts_by_day(seat->game->world))
        return set_or_list(seat, &tokens, why);

    Line cause = {0};

    tokens.token[0] = (Token){"hour", "hour"};
    return set_or_list(seat, &tokens, &cause) ||
           refuse_as(why, cause.kind, "%s The turn of the day is the field \"hour\".", cause.text);
}

const Word SET_WORDS[] = {
    {"set", "FIELD [VALUE]", "Corrects any part of the position; without a value, lists fields.",
     WORD_PLAYS | WORD_MASTER, word_set, TOPIC_FIELDS},
    {0},
};
