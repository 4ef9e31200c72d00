/* Takes the dice or the fact that a command waits for, and words the question about a fact. */
#include "game/session/prompt.h"

#include "core/engine/clerk.h"
#include "core/engine/staff.h"
#include "core/grammar/answers.h"
#include "core/grammar/rewording.h"
#include "game/session/attempt.h"
#include "game/session/thrown.h"

bool answered_in(const Game *game, const json_t *log, Line *out)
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

static bool is_outdated(const Game *game, const char *answer, int turn)
{
    const Record *record = game->record;
    Line pattern = {0};

    if (clerk_of(game)->outdated_by)
        clerk_of(game)->outdated_by(game->wait.request.purpose, answer, &pattern);
    if (pattern.length == 0)
        return false;
    for (int i = record->length - 1; i > 0 && entry_at(record, i)->turn >= turn; i--) {
        json_auto_t *entry = entry_json(entry_at(record, i));

        if (text_has(pattern.text, member_text(entry, "command")))
            return true;
    }
    return false;
}

/* Yes to a confirmation; or the clerk's; or the question's last answer, if that may still hold. */
static bool fact_default(const Game *game, Line *out, Line *why)
{
    const Record *record = game->record;
    uint64_t question = question_bit(game->wait.request.purpose);

    if (game->wait.request.confirmation) {
        line_add(out, "yes");
        return true;
    }

    const Clerk *clerk = clerk_of(game);
    const char *usual =
        clerk->usual_answer ? clerk->usual_answer(game->wait.request.purpose) : NULL;

    if (usual) {
        line_add(out, "%s", usual);
        return true;
    }
    if (answered_in(game, game->wait.log, out))
        return true;
    for (int i = record->length - 1; i >= max_int(0, record->length - ENTRIES_SEARCHED); i--) {
        if (!(entry_at(record, i)->questions & question))
            continue;

        json_auto_t *entry = entry_json(entry_at(record, i));

        if (answered_in(game, entry, out) ||
            answered_in(game, json_object_get(entry, "thought"), out))
            return !is_outdated(game, out->text, entry_at(record, i)->turn) ||
                   refuse_as(why, REFUSED_AS_MISSING,
                             "The last answer, %s, may no longer hold. Type it if it does.",
                             out->text);
    }
    return refuse_as(why, REFUSED_AS_MISSING,
                     "This has not been asked before, so it needs an answer.");
}

static void reword_question(const Position *at, const char *question, json_t *prompt)
{
    const Staff *staff = at->world->system->staff;
    Line text = {0};

    if (staff && staff->clerk && staff->clerk->reword && staff->clerk->reword(at, question, &text))
        put_text(prompt, "text", text.text);
}

void question_for_fact(Game *game, json_t *prompt)
{
    const Request *request = &game->wait.request;
    Position at = {game->world, game->scratch};
    int values[CHOICES_LIMIT],
        count = question_examples(&at, &request->type, game->wait.answerer, values);
    Line fallback = {0};

    for (int i = 0; i < count; i++) {
        Line text = {0};

        value_write(game->world, &request->type, values[i], &text);
        question_offer(prompt, text.text);
    }
    if (fact_default(game, &fallback, NULL)) {
        put_text(prompt, "default", fallback.text);
        question_offer(prompt, fallback.text);
    }
    question_put(game, request->purpose, &request->type, prompt);
    reword_question(&at, request->purpose, prompt);
    put_text(prompt, "label", "Answer");
}

static bool fact_match(const Game *game, const char *text, int *value, Line *why)
{
    const Request *request = &game->wait.request;
    Position at = {game->world, game->scratch};

    /* To "What cover?", "none" is "no cover". */
    if (request->type.domain && text_has("^none(?: at all| whatever)?$", text)) {
        g_autofree char *key = g_strconcat("no-", request->type.domain->name, NULL);

        if ((*value = domain_called(&at, request->type.domain, game->wait.answerer, key)) != NONE)
            return true;
    }
    return value_match(&at, &request->type, game->wait.answerer, text, value, why) ||
           (!request->type.domain && count_match(&request->type, request->purpose, text, value));
}

/* An answer with talk round it is read back, unless it has the very word. */
static bool spoken_fact_match(Seat *seat, const char *line, int *value)
{
    const Game *game = seat->game;
    const Request *request = &game->wait.request;
    Position at = {game->world, game->scratch};
    Line text = {0};

    if (!answer_match(&at, &request->type, game->wait.answerer, request->purpose, line, value))
        return false;
    value_write(game->world, &request->type, *value, &text);
    if (!request->type.domain && !g_str_match_string(text.text, line, FALSE))
        seat_say(seat, "notice", "Taken as %s.", text.text);
    return true;
}

bool answer_take(Seat *seat, const char *line, Line *why)
{
    Game *game = seat->game;
    const Request *request = &game->wait.request;
    bool fact = request->want == WANT_FACT;
    bool counted = request->type.kind == KIND_NUMBER || request->type.kind == KIND_INCHES;
    Answer answer = {0};
    Line text = {0}, faces = {0};
    int value;

    if (!*line && !fact) {
        game_answer(game, NULL);
        return true;
    }
    if (!*line && !fact_default(game, &text, why))
        return false;
    if (*line && fact && (request->type.domain || counted)) {
        if (fact_match(game, line, &value, why) || spoken_fact_match(seat, line, &value)) {
            line_clear(why);
            value_write(game->world, &request->type, value, &text);
        } else if (request->type.domain) {
            return false;
        }
    }
    if (*line && !text.length && !answer_read(game->world, request, line, &answer, NULL)) {
        if (!fact && answer_faces(line, &faces))
            line = g_strchomp(faces.text);
        else if (fact && request->type.kind == KIND_FLAG && spoken_fact_match(seat, line, &value))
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

/* ---- Dice that were typed with the command */

bool thrown_is_for(const Game *game, const Request *request)
{
    return game->thrown && game->thrown->used < game->thrown->count && request->want != WANT_FACT &&
           request->want != WANT_LOT && game_is_person(game, request->side);
}

static Line next_faces(const Thrown *thrown, int count)
{
    Line text = {0};

    for (int i = 0; i < count; i++)
        line_add(&text, "%s%d", i ? " " : "", thrown->faces[thrown->used + i]);
    return text;
}

static bool command_waits(const Game *game)
{
    return game->record->pending && game->record->pending->intent.by == BY_PERSON;
}

void thrown_answer(Seat *seat)
{
    Game *game = seat->game;
    Thrown *thrown = &seat->thrown;
    const Request *request = &game->wait.request;

    if (!game->wait.active || !command_waits(game) || !thrown_is_for(game, request))
        return;

    int left = thrown->count - thrown->used;
    Line why = {0};
    Answer answer;

    /* A number by itself may be a total, as at the prompt. */
    int taken = thrown->count == 1
                    ? 1
                    : answer_from_faces(request, thrown->faces + thrown->used, left, &answer, &why);
    Line text = next_faces(thrown, taken == NONE ? left : taken);

    if (taken == NONE || !answer_read(game->world, request, text.text, &answer, &why)) {
        seat_say(seat, "warning", "Dice not used: %s. %s", text.text, why.text);
        thrown->used = thrown->count;
        return;
    }
    seat_say(seat, "notice", "Your %s for %s: %s.",
             taken < request->count && !request->digits ? "total" : "dice", request->purpose,
             text.text);
    thrown->used += taken;
    game_answer(game, text.text);
}

void thrown_drop(Seat *seat)
{
    Thrown *thrown = &seat->thrown;

    if (thrown->used < thrown->count)
        seat_say(seat, "warning", "Dice not used: %s. That command made no %sroll of yours.",
                 next_faces(thrown, thrown->count - thrown->used).text,
                 thrown->used > 0 ? "further " : "");
    *thrown = (Thrown){0};
}

void thrown_open(Seat *seat)
{
    if (seat->thrown.version != seat->game->version)
        thrown_drop(seat);
    seat->game->thrown = &seat->thrown;
}

void thrown_close(Seat *seat)
{
    Thrown *thrown = &seat->thrown;

    if (!command_waits(seat->game) || seat->quit)
        thrown_drop(seat);
    if (thrown->words && thrown->used < thrown->count)
        seat_say(seat, "notice", "Your dice wait until this is answered: %s.",
                 next_faces(thrown, thrown->count - thrown->used).text);
    thrown->words = NULL;
    thrown->version = seat->game->version;
    seat->game->thrown = NULL;
}
