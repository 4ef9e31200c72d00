/* Takes a person's orders and answers, and asks for what they leave out, one thing at a time. */
#include "game/session/session.h"

#include "core/grammar/grammar.h"
#include "core/model/view.h"
#include "game/words/words.h"

#include <string.h>

enum {
    ENTRIES_SEARCHED = 2000, /* for a default, so that a long game is no slower */
    NUMBERS_LISTED = 12,
    NAMES_TRIED = 40,
    EXAMPLE_DATE = 19160225,
};

/* ---- Example answers */

static int named_examples(const Position *at, const Type *type, int viewer,
                          int values[CHOICES_LIMIT])
{
    int members = type->domain ? domain_count(at->world, type->domain) : 0, count = 0;

    for (int member = 0; member < members && count < CHOICES_LIMIT - 1; member++)
        if (domain_known(at, type->domain, viewer, member))
            values[count++] = member;
    if (type->kind == KIND_SPOT)
        values[count++] = spot_at(12 * INCH, 12 * INCH);
    return count;
}

/* Every value of a small type, and a spread from a large one. Text has none. */
static int examples(const Position *at, const Type *type, int viewer, int values[CHOICES_LIMIT])
{
    static const int SPREAD[] = {0, 1, 2, 3, 4, 6, 8, 12, 18, 24};
    int unit = type->kind == KIND_INCHES ? INCH : 1, count = 0;

    if (type->kind == KIND_NAMED || type->kind == KIND_SPOT)
        return named_examples(at, type, viewer, values);
    if (type->kind == KIND_TEXT)
        return 0;
    if (type->kind == KIND_DATE) {
        values[0] = EXAMPLE_DATE;
        return 1;
    }
    if (type->kind == KIND_FLAG) {
        values[0] = 1;
        values[1] = 0;
        return 2;
    }
    if (unit == 1 && (long)type->max - type->min <= NUMBERS_LISTED) {
        for (; count <= type->max - type->min; count++)
            values[count] = type->min + count;
        return count;
    }
    values[count++] = type->min;
    for (int i = 0; i < COUNT(SPREAD); i++)
        if (SPREAD[i] * unit > type->min && SPREAD[i] * unit < type->max)
            values[count++] = SPREAD[i] * unit;
    if (type->max > type->min)
        values[count++] = type->max;
    return count;
}

static void offer_once(json_t *prompt, const char *text)
{
    json_t *choices = member_array(prompt, "choices"), *choice;
    size_t i;

    json_array_foreach (choices, i, choice) {
        if (strcmp(json_string_value(choice), text) == 0)
            return;
    }
    json_array_append_new(choices, json_string(text));
}

/* ---- Commands with something missing */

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
        if (given(draft, i) && draft->arg[i] != choice->arg[i])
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

    int count = examples(&at, &declared->type, decider(&at), values), likeliest = NONE;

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
static bool read_typed(const Game *game, const json_t *typed, Command *command, Line *why)
{
    Position at = game_position(game);
    const json_t *item;
    size_t i;

    if (!current_step(&at) || json_array_size(typed) == 0)
        return false;
    json_array_foreach (typed, i, item) {
        const char *line = json_string_value(item);
        int arg = i > 0 ? command_missing(command) : 0;

        if (!line || arg == NONE)
            return false;
        if (i == 0 ? !command_read(&at, line, word_names(), command, why)
                   : !command_read_arg(&at, line, arg, command, why))
            return false;
    }
    return true;
}

bool draft_command(const Game *game, Command *command)
{
    return read_typed(game, json_object_get(game->record->pending, "typed"), command, NULL) &&
           command_missing(command) != NONE;
}

int last_report(const Record *record, const char *subject, int below)
{
    for (int i = below - 1; i > max_int(0, record->length - ENTRIES_SEARCHED); i--) {
        const Entry *entry = entry_at(record, i);

        if (!entry->report || (subject && !strstr(entry->text, subject)))
            continue;
        if (!subject)
            return i;

        json_t *json = entry_json(entry);
        bool found = strcmp(member_text(json_object_get(json, "report"), "subject"), subject) == 0;

        json_decref(json);
        if (found)
            return i;
    }
    return NONE;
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

    json_t *entry = amended_entry(record, report, record->length);
    const json_t *values = json_object_get(json_object_get(entry, "report"), "values");

    refuse(out, "%s", member_text(values, draft->verb->args[arg].name));
    json_decref(entry);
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
        offer_once(prompt, text.text);
}

static void offer_answers(Game *game, const Command *draft, int arg, json_t *prompt)
{
    Position at = game_position(game);
    const Arg *declared = &draft->verb->args[arg];
    const Choices *choices = game_choices(game);
    const json_t *offered = member_array(prompt, "choices");
    int values[CHOICES_LIMIT], count = examples(&at, &declared->type, decider(&at), values);
    int previous = NONE;

    /* Of many names, those that the listed choices use; of a few values, all that will do. */
    for (int i = 0; count > NAMES_TRIED && i < choices->count; i++) {
        const Command *choice = &choices->command[i];
        int value = declared->flags & ARG_LIST ? choice->list[0] : choice->arg[arg];

        if (could_become(draft, choice) && given(choice, arg) && value != previous)
            offer_value(game, draft, arg, previous = value, prompt);
    }
    if (json_array_size(offered) > 0)
        return;
    for (int i = 0; i < count && json_array_size(offered) < NAMES_TRIED; i++)
        if (!declared->fits || spot_is_point(values[i]) || declared->fits(&at, values[i]))
            offer_value(game, draft, arg, values[i], prompt);
    if (declared->type.kind == KIND_TEXT && would_do(game, draft, arg, "Example"))
        offer_once(prompt, "Example");
}

static void put_question(const Game *game, const char *question, const Type *type, json_t *prompt)
{
    Line text = {0};

    line_add(&text, "%s", question);
    if (type->kind != KIND_TEXT &&
        (!type->domain || domain_count(game->world, type->domain) <= NUMBERS_LISTED)) {
        line_add(&text, " (");
        if (type->domain && !type->domain->words) {
            const json_t *choices = json_object_get(prompt, "choices");
            int count = (int)json_array_size(choices);

            for (int i = 0; i < count; i++)
                line_add_item(&text, json_string_value(json_array_get(choices, i)), i, count, "or");
        } else {
            type_describe(game->world, type, &text);
        }
        line_add(&text, ")");
    }
    put_text(prompt, "text", text.text);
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
        offer_once(prompt, fallback.text);
    }
    if (json_array_size(json_object_get(prompt, "choices")) == 0)
        offer_once(prompt, "cancel");
    line_add(&question, declared->help ? "%s" : "What %s?",
             declared->help ? declared->help : declared->name);
    put_question(game, question.text, &declared->type, prompt);
    line_add(&label, "%s, %s", draft.verb->name, declared->name);
    put_text(prompt, "label", label.text);
}

bool order_give(Seat *seat, const Command *command, Line *why)
{
    Game *game = seat->game;
    Position at = game_position(game);
    Line text = {0};

    if (!command_check(&at, command, why))
        return false;
    command_write(game->world, command, &text);
    return game_give(game, decider(&at), text.text, why);
}

static bool proceed(Seat *seat, json_t *typed, Line *why)
{
    Game *game = seat->game;
    Position at = game_position(game);
    Command command;

    if (!read_typed(game, typed, &command, why))
        return false;
    if (command_missing(&command) == NONE)
        return order_give(seat, &command, why);
    return has_hope(game, &command, why) &&
           game_write(game, "draft",
                      json_pack("{s:s, s:O}", "side", viewer_id(game->world, decider(&at)), "typed",
                                typed),
                      why);
}

bool order_take(Seat *seat, const char *line, Line *why)
{
    Game *game = seat->game;
    json_t *earlier = json_object_get(game->record->pending, "typed");
    Line fallback = {0};
    Command draft;

    if (!*line && draft_command(game, &draft) &&
        !draft_default(game, &draft, command_missing(&draft), &fallback))
        return refuse(why, "There is no default here. Answer, or type \"cancel\".");

    json_t *typed = earlier ? json_copy(earlier) : json_array();

    json_array_append_new(typed, json_string(*line ? line : fallback.text));

    bool taken = proceed(seat, typed, why);

    json_decref(typed);
    return taken;
}

/* ---- Dice and facts */

static bool answered_in(const Game *game, const json_t *log, Line *out)
{
    const json_t *answers = json_object_get(log, "answers");
    Answer answer;

    for (size_t i = json_array_size(answers); i-- > 0;) {
        const json_t *item = json_array_get(answers, i);

        if (log_fits(&game->wait.request, item) &&
            log_answer(game->world, &game->wait.request, item, &answer)) {
            answer_write(game->world, &game->wait.request, &answer, out);
            return true;
        }
    }
    return false;
}

/* The same question's last answer. */
static bool fact_default(const Game *game, Line *out)
{
    const Record *record = game->record;

    if (strcmp(game->wait.purpose.text, AMEND_QUESTION) == 0) {
        line_add(out, "yes");
        return true;
    }

    bool found = answered_in(game, game->wait.log, out);

    for (int i = record->length - 1; !found && i >= max_int(0, record->length - ENTRIES_SEARCHED);
         i--) {
        const Entry *entry = entry_at(record, i);

        /* A question seldom holds a character that JSON escapes, so most entries need no parsing.
         */
        if (!strstr(entry->text, "\"answers\"") || (!strpbrk(game->wait.purpose.text, "\"\\\n") &&
                                                    !strstr(entry->text, game->wait.purpose.text)))
            continue;

        json_t *json = entry_json(entry);

        found = answered_in(game, json, out) ||
                answered_in(game, json_object_get(json, "thought"), out);
        json_decref(json);
    }
    return found;
}

void question_for_fact(Game *game, json_t *prompt)
{
    const Request *request = &game->wait.request;
    Position at = {game->world, game->scratch};
    int values[CHOICES_LIMIT], count = examples(&at, &request->type, game->wait.answerer, values);
    Line fallback = {0};

    for (int i = 0; i < count; i++) {
        Line text = {0};

        value_write(game->world, &request->type, values[i], &text);
        offer_once(prompt, text.text);
    }
    if (fact_default(game, &fallback)) {
        put_text(prompt, "default", fallback.text);
        offer_once(prompt, fallback.text);
    }
    put_question(game, request->purpose, &request->type, prompt);
    put_text(prompt, "label", "Answer");
}

bool answer_take(Seat *seat, const char *line, Line *why)
{
    Game *game = seat->game;
    const Request *request = &game->wait.request;
    Position at = {game->world, game->scratch};
    bool fact = request->want == WANT_FACT;
    Answer answer = {0};
    Line text = {0};
    int value;

    if (!*line && !fact) {
        game_answer(game, NULL);
        return true;
    }
    if (!*line && !fact_default(game, &text))
        return refuse(why, "This has not been asked before, so it needs an answer.");
    if (*line && fact && request->type.domain) {
        if (!value_match(&at, &request->type, game->wait.answerer, line, &value, why))
            return false;
        value_write(game->world, &request->type, value, &text);
    }
    if (!answer_read(game->world, request, text.length ? text.text : line, &answer, why))
        return false;

    /* Hundreds of faces would not fit a Line, so dice are kept as they were typed. */
    line_clear(&text);
    if (fact)
        answer_write(game->world, request, &answer, &text);
    game_answer(game, fact ? text.text : line);
    return true;
}
