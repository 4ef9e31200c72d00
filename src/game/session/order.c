/* Takes a person's order: reads it, checks it, and asks for what it leaves out, one thing at a
 * time. */
#include "game/session/prompt.h"

#include "core/grammar/endings.h"
#include "core/grammar/grammar.h"
#include "core/grammar/rewording.h"
#include "game/session/advance.h"
#include "game/session/attempt.h"
#include "game/session/news.h"
#include "game/session/thrown.h"
#include "kit/lists.h"

#include <string.h>

enum { NAMES_TRIED = 40 };

static Command with_value(const Command *command, int arg, int value)
{
    Command fuller = *command;

    fuller.arg[arg] = value;
    if (command->verb->args[arg].flags & ARG_LIST) {
        fuller.arg[arg] = 1;
        fuller.list[0] = value;
    }
    return fuller;
}

static bool could_become(const Command *draft, const Command *choice)
{
    for (int i = 0; choice->verb == draft->verb && i < COMMAND_ARGS; i++)
        if (is_given(draft->arg[i]) && draft->arg[i] != choice->arg[i])
            return false;
    return choice->verb == draft->verb;
}

/* False for a whole command that is refused, and for one that no last answer could save: it is
 * kinder to say so than to ask. */
static bool has_hope(Game *game, const Command *command, Line *why)
{
    Position at = game_position(game);
    int arg = command_missing(command), values[CHOICES_LIMIT];

    if (arg == NONE)
        return command_check(&at, command, why);

    const Arg *declared = &command->verb->args[arg];
    const Choices *choices = game_choices(game);
    Command filled = with_value(command, arg, 0);

    if (declared->type.kind != KIND_NAMED || declared->flags & ARG_LIST ||
        command_missing(&filled) != NONE)
        return true;
    for (int i = 0; i < choices->count; i++)
        if (could_become(command, &choices->command[i]))
            return true;

    int count = question_examples(&at, &declared->type, decider(&at), values), likeliest = NONE;

    for (int i = 0; i < count; i++) {
        filled = with_value(command, arg, values[i]);
        if (command_check(&at, &filled, NULL))
            return true;
        if (likeliest == NONE && (!declared->fits || declared->fits(&at, values[i])))
            likeliest = values[i];
    }

    Line reason = {0};

    filled = with_value(command, arg, likeliest);
    if (likeliest != NONE)
        command_check(&at, &filled, &reason);
    return refuse(why, "No %s will do for that.%s%s", declared->type.domain->name,
                  reason.length ? " " : "", reason.text);
}

/* The first line is the command, and each other the answer to a question about it. */
static bool read_typed(const Game *game, const GPtrArray *typed, Command *command, Line *why)
{
    Position at = game_position(game);

    if (!current_step(&at) || typed->len == 0)
        return false;
    for (guint i = 0; i < typed->len; i++) {
        const char *line = typed->pdata[i];
        int arg = i > 0 ? command_missing(command) : 0;

        if (!line || arg == NONE)
            return false;
        if (i == 0 ? !command_read(&at, line, game->vocabulary->names, command, why)
                   : !command_read_arg(&at, line, arg, command, why))
            return false;
    }
    return true;
}

bool draft_command(const Game *game, Command *command)
{
    return game_drafting(game) && read_typed(game, game->record->pending->typed, command, NULL) &&
           command_missing(command) != NONE;
}

/* Whether the text would be accepted for this argument. */
static bool would_do(Game *game, const Command *draft, int arg, const char *text)
{
    Position at = game_position(game);
    int names = names_count(game->world->names);
    Command command = *draft;
    bool fits =
        *text && command_read_arg(&at, text, arg, &command, NULL) && has_hope(game, &command, NULL);

    names_forget(game->world->names, names);
    return fits;
}

static bool reported_value(Game *game, const Command *draft, int arg, const char *subject,
                           Line *out)
{
    const Record *record = game->record;
    int report = last_report(record, subject, record->length);

    if (report == NONE)
        return false;

    json_auto_t *entry = amended_entry(record, report, record->length);
    const json_t *values = json_object_get(json_object_get(entry, "report"), "values");

    refuse(out, "%s", member_text(values, draft->verb->args[arg].name));
    return would_do(game, draft, arg, out->text);
}

/* What the rules suggest; or else this unit's last answer; or else anyone's. */
static bool draft_default(Game *game, const Command *draft, int arg, Line *out)
{
    Position at = game_position(game);
    const Verb *verb = draft->verb;
    int value = verb->suggest ? verb->suggest(&at, draft, arg) : NONE;
    const Domain *domain;

    if (value != NONE)
        value_write(game->world, &verb->args[arg].type, value, out);
    if (value != NONE && would_do(game, draft, arg, out->text))
        return true;
    if (!(verb->flags & VERB_REPORT) || verb->args[arg].flags & ARG_PIECE)
        return false;

    int subject = report_subject(&at, draft, &domain);

    return (subject != NONE &&
            reported_value(game, draft, arg, domain_id(game->world, domain, subject), out)) ||
           reported_value(game, draft, arg, NULL, out);
}

static void offer_value(Game *game, const Command *draft, int arg, int value, json_t *prompt)
{
    Line text = {0};

    value_write(game->world, &draft->verb->args[arg].type, value, &text);
    if (would_do(game, draft, arg, text.text))
        question_offer(prompt, text.text);
}

static void offer_answers(Game *game, const Command *draft, int arg, json_t *prompt)
{
    Position at = game_position(game);
    const Arg *declared = &draft->verb->args[arg];
    const Choices *choices = game_choices(game);
    const json_t *offered = member_array(prompt, "choices");
    int values[CHOICES_LIMIT],
        count = question_examples(&at, &declared->type, decider(&at), values);
    int previous = NONE;

    /* Of many names, those that the listed choices use; of a few values, all that will do. */
    for (int i = 0; count > NAMES_TRIED && i < choices->count; i++) {
        const Command *choice = &choices->command[i];
        int value = declared->flags & ARG_LIST ? choice->list[0] : choice->arg[arg];

        if (could_become(draft, choice) && is_given(choice->arg[arg]) && value != previous)
            offer_value(game, draft, arg, previous = value, prompt);
    }
    if (json_array_size(offered) > 0)
        return;
    for (int i = 0; i < count && json_array_size(offered) < NAMES_TRIED; i++)
        if (!declared->fits || spot_is_point(values[i]) || declared->fits(&at, values[i]))
            offer_value(game, draft, arg, values[i], prompt);
    if (declared->type.kind == KIND_TEXT && would_do(game, draft, arg, "Example"))
        question_offer(prompt, "Example");
}

void question_for_draft(Game *game, json_t *prompt)
{
    Line fallback = {0}, question = {0}, label = {0};
    Command draft;

    if (!draft_command(game, &draft))
        return;

    int arg = command_missing(&draft);
    const Arg *declared = &draft.verb->args[arg];

    offer_answers(game, &draft, arg, prompt);
    if (draft_default(game, &draft, arg, &fallback)) {
        put_text(prompt, "default", fallback.text);
        question_offer(prompt, fallback.text);
    }
    if (json_array_size(json_object_get(prompt, "choices")) == 0)
        question_offer(prompt, "cancel");
    line_add(&question, declared->help ? "%s" : "What %s?",
             declared->help ? declared->help : declared->name);
    question_put(game, question.text, &declared->type, prompt);
    line_add(&label, "%s, %s", draft.verb->name, arg_noun(declared));
    put_text(prompt, "label", label.text);
}

/* Whether the typed words are all among the recorded ones, in the same order. */
static bool only_leaves_words_out(const char *typed, const char *recorded)
{
    g_autofree char *lower = g_ascii_strdown(typed, -1);
    g_auto(GStrv) said = g_strsplit_set(lower, " -", -1);
    g_auto(GStrv) full = g_strsplit_set(recorded, " -", -1);
    char **next = said;

    for (char **word = full; *word && *next; word++)
        next += strcmp(*word, *next) == 0;
    return !*next;
}

/* At a real table nothing else shows what was understood. On the program's own board, a line that
 * is spelt as it is recorded cannot have been misread, and a person may leave out its small
 * words too. */
static bool needs_reading_back(const Seat *seat, const Command *command, const char *recorded,
                               const char *typed)
{
    const Game *game = seat->game;

    if (typed && seat->briefing.wanted && game->world->mode == MODE_PLAY)
        return !only_leaves_words_out(typed, recorded);
    return g_strcmp0(typed, recorded) != 0 ||
           (game->world->mode == MODE_REFEREE && strcmp(recorded, command->verb->name) != 0);
}

static void read_back(Game *game, const Command *command, const char *recorded)
{
    Position at = game_position(game);
    Line text = {0};

    (command->verb->describe ? command->verb->describe : command_describe)(&at, command, &text);
    game_tell_giver(game, game_giver(game, decider(&at)), "understood", NULL, "Understood: %s.",
                    text.text);
    put_text(g_array_index(game->news, News, game->news->len - 1).event, "command", recorded);
}

/* `typed` is the one line that made the command, or NULL. */
static bool give(const Seat *seat, const Command *command, const char *typed, Line *why)
{
    Game *game = seat->game;
    Position at = game_position(game);
    guint told = game->news->len;
    Line text = {0};

    if (!command_check(&at, command, why))
        return false;

    const char *overdue = order_overdue(seat, command);

    if (overdue)
        return game_give(game, decider(&at), overdue, why);
    command_write(game->world, command, &text);
    if (needs_reading_back(seat, command, text.text, typed))
        read_back(game, command, text.text);
    if (game_give(game, decider(&at), text.text, why))
        return true;
    g_array_set_size(game->news, told);
    return false;
}

bool order_give(Seat *seat, const Command *command, Line *why)
{
    return give(seat, command, NULL, why);
}

/* The value that this argument had in the subject's last report with a target, or in anyone's. It
 * is empty if there is none, or it will no longer do. */
static Line last_aimed(Game *game, const Command *draft, int arg, const char *subject)
{
    const Record *record = game->record;
    const Arg *args = draft->verb->args;
    const char *target = args[verb_arg_with(draft->verb, ARG_TARGET)].name;

    for (int i = record->length; (i = last_report(record, subject, i)) != NONE;) {
        json_auto_t *entry = amended_entry(record, i, record->length);
        const json_t *values = json_object_get(json_object_get(entry, "report"), "values");
        const char *value = member_text(values, args[arg].name);

        if (json_object_get(values, target))
            return line_of("%s", would_do(game, draft, arg, value) ? value : "");
    }
    return (Line){0};
}

/* "The same target" may be the unit's own last or the one just named, so those must not differ. */
static Line repeated_value(Game *game, const Command *draft, const char *line)
{
    Position at = game_position(game);
    const Verb *verb = draft->verb;
    int arg = command_missing(draft);
    bool again = text_has("\\bagain\\b", line);
    const Domain *domain;

    if (arg == NONE || !(verb->flags & VERB_REPORT) || verb_arg_with(verb, ARG_TARGET) == NONE ||
        !(again || text_has("\\bsame target\\b", line)))
        return (Line){0};
    if (again && verb->args[arg].flags & ARG_PIECE)
        return last_aimed(game, draft, arg, NULL);

    int subject = report_subject(&at, draft, &domain);

    if (subject == NONE || !(verb->args[arg].flags & ARG_TARGET))
        return (Line){0};

    Line own = last_aimed(game, draft, arg, domain_id(game->world, domain, subject));
    Line latest = again ? own : last_aimed(game, draft, arg, NULL);

    if (own.length == 0)
        return latest;
    return latest.length == 0 || strcmp(own.text, latest.text) == 0 ? own : (Line){0};
}

/* "Same range" is what the subject's last report gave. If it gave none, the rules will ask. */
static void repeat_keywords(Game *game, Command *command, const char *line)
{
    Position at = game_position(game);
    const Verb *verb = command->verb;
    const Domain *domain;

    if (!(verb->flags & VERB_REPORT) || verb_arg_with(verb, ARG_TARGET) == NONE ||
        command_missing(command) != NONE)
        return;

    int subject = report_subject(&at, command, &domain);

    for (int arg = 0; subject != NONE && arg < verb_arg_count(verb); arg++) {
        const char *keyword = verb->args[arg].keyword;

        if (!keyword || is_given(command->arg[arg]) ||
            !text_has(line_of("\\bsame \\Q%s\\E\\b", keyword).text, line))
            continue;

        Line value = last_aimed(game, command, arg, domain_id(game->world, domain, subject));

        if (value.length > 0)
            command_read_arg(&at, value.text, arg, command, NULL);
    }
}

/* As read_typed, and adds the answers that the first line has given by pointing back. */
static bool read_repeating(Game *game, GPtrArray *typed, Command *command, Line *why)
{
    while (read_typed(game, typed, command, why)) {
        Line value = repeated_value(game, command, typed->pdata[0]);

        if (value.length == 0) {
            repeat_keywords(game, command, typed->pdata[0]);
            return true;
        }
        g_ptr_array_add(typed, g_strdup(value.text));
    }
    return false;
}

/* `typed` owns its lines. */
static bool proceed(Seat *seat, GPtrArray *typed, Line *why)
{
    Game *game = seat->game;
    Position at = game_position(game);
    Pending draft = {{decider(&at), BY_PERSON}, NONE, typed};
    Command command;

    if (!read_repeating(game, typed, &command, why))
        return false;
    if (command_missing(&command) == NONE)
        return give(seat, &command, typed->len == 1 ? typed->pdata[0] : NULL, why);
    return has_hope(game, &command, why) &&
           game_write(game, "draft", pending_json(game->world, &draft), why);
}

/* "8 turns" and "Germans attack" are whole commands, but "Krupp guns" and "Light Horse" are not. */
static bool is_whole_sentence(Game *game, const char *line)
{
    Position at = game_position(game);
    const char *last = strrchr(line, ' ');
    int names = names_count(game->world->names);
    Command command;
    bool whole = last && g_ascii_islower(last[1]) && !strchr(line, '"') &&
                 command_read_said(&at, line, &command, NULL) && command_missing(&command) == NONE;

    names_forget(game->world->names, names);
    return whole;
}

bool order_is_retyped(Game *game, const char *line)
{
    Position at = game_position(game);
    Command draft;

    if (!draft_command(game, &draft))
        return false;

    int arg = command_missing(&draft);
    bool begins = command_begins(&at, line);

    if (!begins && !is_whole_sentence(game, line))
        return false;

    /* "Fire Brigade" is a name, but nobody calls a unit "Add 54th Division". */
    size_t length = strlen(draft.verb->name);

    if (g_ascii_strncasecmp(line, draft.verb->name, length) == 0 && line[length] == ' ')
        return true;
    if (draft.verb->args[arg].type.kind != KIND_TEXT)
        return !would_do(game, &draft, arg, line);
    return !begins || !g_ascii_isupper(*line);
}

/* The command takes the place of the one that was being asked about, unless it is refused. */
static bool start_again(Seat *seat, const char *line, Line *why)
{
    Game *game = seat->game;
    g_autoptr(GPtrArray) typed = g_ptr_array_new_with_free_func(g_free);
    Command draft;

    if (!draft_command(game, &draft))
        return false;
    g_ptr_array_add(typed, g_strdup(line));
    thrown_drop(seat);
    if (proceed(seat, typed, why)) {
        g_clear_pointer(&seat->held, g_free);
        seat_say(seat, "notice", "That is a new command, so the unfinished \"%s\" is dropped.",
                 draft.verb->name);
        return true;
    }
    line_add(why, "%s The question is still open: answer it%s, or type \"cancel\".",
             text_has("[.?]$", why->text) ? "" : ".",
             draft.verb->args[command_missing(&draft)].type.kind == KIND_TEXT
                 ? " (in quotes, if that was the name)"
                 : "");
    return false;
}

bool order_take(Seat *seat, const char *line, Line *why)
{
    Game *game = seat->game;
    Line fallback = {0};
    Command draft;

    if (order_is_retyped(game, line))
        return start_again(seat, line, why);
    if (ending_looks_ahead(line) && order_take_ahead(seat, line, why))
        return true;
    if (!*line && draft_command(game, &draft) &&
        !draft_default(game, &draft, command_missing(&draft), &fallback))
        return refuse_as(why, REFUSED_AS_MISSING,
                         "There is no default here. Answer, or type \"cancel\".");

    g_autoptr(GPtrArray) typed = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; game_drafting(game) && i < game->record->pending->typed->len; i++)
        g_ptr_array_add(typed, g_strdup(game->record->pending->typed->pdata[i]));
    g_ptr_array_add(typed, g_strdup(*line ? line : fallback.text));
    return proceed(seat, typed, why) || order_take_ahead(seat, line, why);
}
