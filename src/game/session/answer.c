/* Takes the dice or the fact that a command waits for, and words the question about a fact. */
#include "game/session/prompt.h"

#include "core/grammar/grammar.h"
#include "core/grammar/wording.h"
#include "game/session/attempt.h"

/* "Yes it is" and "nope" as the plain word. Any other line comes back as it is. */
static const char *plain_yes_or_no(const char *line)
{
#define THEY "(?:it|they|he|there|we|i)"
#define ARE "(?:is|are|was|were|does|do|has|have|can)"
    static const char YES[] =
        "^(?:(?:yes|yeah|yep|aye)(?:,? " THEY " " ARE ")?|" THEY " " ARE ")[.!]?$";
    static const char NO[] = "^(?:no|nope|nah|none|nobody|no one|not yet|(?:no,? )?" THEY "(?: " ARE
                             "(?: ?not|n?'t)|'(?:s|re) not))[.!]?$";
#undef THEY
#undef ARE

    if (g_regex_match_simple(YES, line, G_REGEX_CASELESS, 0))
        return "yes";
    return g_regex_match_simple(NO, line, G_REGEX_CASELESS, 0) ? "no" : line;
}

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

/* Yes to a confirmation; otherwise the same question's last answer. */
static bool fact_default(const Game *game, Line *out)
{
    const Record *record = game->record;
    uint64_t question = question_bit(game->wait.request.purpose);

    if (game->wait.request.confirmation) {
        line_add(out, "yes");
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
            return true;
    }
    return false;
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
    if (fact_default(game, &fallback)) {
        put_text(prompt, "default", fallback.text);
        question_offer(prompt, fallback.text);
    }
    question_put(game, request->purpose, &request->type, prompt);
    put_text(prompt, "label", "Answer");
}

static bool fact_match(const Game *game, const char *text, int *value, Line *why)
{
    const Request *request = &game->wait.request;
    Position at = {game->world, game->scratch};

    return value_match(&at, &request->type, game->wait.answerer, text, value, why) ||
           (!request->type.domain && count_match(&request->type, request->purpose, text, value));
}

/* An answer with talk round it: "they are in hard cover", "about 2 inches", "none of them". */
static bool spoken_fact_match(const Game *game, const char *line, int *value)
{
    static const char BEFORE[] = "it is, it's, they are, they're, in, a, an, the, about, roughly, "
                                 "around, say, just, only";
    const Domain *domain = game->wait.request.type.domain;
    const char *after = domain ? domain->name : "of them, away, or so";
    Tokens tokens;

    if (!tokens_read(line, &tokens, NULL))
        return false;

    Words words = {tokens.token, tokens.count};

    for (int kept = 1; kept < words.count; kept++)
        if (list_spelt(after, words_from(words, kept)) == words.count - kept)
            words.count = kept;
    for (int skipped = 1; skipped > 0 && words.count > 0; words = words_from(words, skipped)) {
        Line text = {0};

        words_add(words, &text);
        skipped = list_spelt(BEFORE, words);

        /* Talk alone is no answer, though "a" begins "allies". */
        if (skipped < words.count && fact_match(game, text.text, value, NULL))
            return true;
    }
    return false;
}

bool answer_take(Seat *seat, const char *line, Line *why)
{
    Game *game = seat->game;
    const Request *request = &game->wait.request;
    bool fact = request->want == WANT_FACT;
    bool counted = request->type.kind == KIND_NUMBER || request->type.kind == KIND_INCHES;
    Answer answer = {0};
    Line text = {0};
    int value;

    if (fact && request->type.kind == KIND_FLAG && g_utf8_validate(line, -1, NULL))
        line = plain_yes_or_no(line);
    if (!*line && !fact) {
        game_answer(game, NULL);
        return true;
    }
    if (!*line && !fact_default(game, &text))
        return refuse_as(why, REFUSED_AS_MISSING,
                         "This has not been asked before, so it needs an answer.");
    if (*line && fact && (request->type.domain || counted)) {
        if (fact_match(game, line, &value, why) || spoken_fact_match(game, line, &value)) {
            line_clear(why);
            value_write(game->world, &request->type, value, &text);
        } else if (request->type.domain) {
            return false;
        }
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
