/* How the rules ask for dice and facts, and tell what happened. */
#include "core/engine/ruling.h"

#include "core/engine/retell.h"
#include "core/model/table.h"

#include <string.h>

Ruling ruling_on(const World *world, State *state, uint64_t seed)
{
    return (Ruling){
        .at = {world, state}, .state = state, .dice = {seed, STREAM_RULES, &state->rolls}};
}

bool ruling_attempt(Ruling *ruling, void (*work)(Ruling *ruling, void *data), void *data)
{
    if (!ruling->witness.answer) {
        work(ruling, data);
        return true;
    }

    jmp_buf wait, *outer = ruling->wait;

    ruling->wait = &wait;
    if (setjmp(wait) != 0) {
        ruling->wait = outer;
        return false;
    }
    work(ruling, data);
    ruling->wait = outer;
    return true;
}

static void consult(Ruling *ruling, const Request *request, Answer *answer)
{
    const Witness *witness = &ruling->witness;
    Reply reply = REPLY_SEEDED;

    if (witness->answer)
        reply = witness->answer(witness->context, request, answer);
    if (reply == REPLY_WAIT)
        longjmp(*ruling->wait, 1);
    if (reply == REPLY_SEEDED)
        dice_answer(&ruling->dice, ruling->at.world, request, answer);
    if (witness->answered)
        witness->answered(witness->context, request, answer);
    dice_advance(&ruling->dice);
}

void refuse_after_all(Ruling *ruling, const Line *why)
{
    const Witness *witness = &ruling->witness;

    if (witness->refused && witness->refused(witness->context, why))
        longjmp(*ruling->wait, 1);
}

/* The purpose is put into words only if there is someone to read them. */
static void word_purpose(const Ruling *ruling, Line *words, const char *format, va_list args)
    PRINTF_LIKE(3, 0);

static void word_purpose(const Ruling *ruling, Line *words, const char *format, va_list args)
{
    words->length = 0;
    words->text[0] = '\0';
    if (ruling->witness.answer || ruling->witness.answered)
        line_add_list(words, format, args);
}

static Request request_for(Want want, int by, int count, int sides, const Line *purpose)
{
    int side = by & ROLLER_MASK;
    Audience audience = by & SECRET ? REFEREE_ONLY : by & PRIVATE ? only(side) : EVERYONE;

    return (Request){want, side, audience, count, sides, .purpose = purpose->text};
}

/* A handful too big for one request is thrown as several. */
static int throw_all(Ruling *ruling, Request *request)
{
    Answer answer;
    int sum = 0;

    for (int left = request->count; left > 0; left -= DICE_LIMIT) {
        request->count = min_int(left, DICE_LIMIT);
        consult(ruling, request, &answer);
        sum += answer.value;
    }
    return sum;
}

int roll(Ruling *ruling, int by, int count, int sides, const char *purpose, ...)
{
    Line words;
    va_list args;

    va_start(args, purpose);
    word_purpose(ruling, &words, purpose, args);
    va_end(args);

    Request request = request_for(WANT_TOTAL, by, count, sides, &words);

    return throw_all(ruling, &request);
}

int roll_one_of(Ruling *ruling, int by, int left, int sides, const char *purpose, ...)
{
    Line words;
    va_list args;

    va_start(args, purpose);
    word_purpose(ruling, &words, purpose, args);
    va_end(args);

    Request request = request_for(WANT_TOTAL, by, 1, sides, &words);

    request.handful = left;
    return throw_all(ruling, &request);
}

int roll_digits(Ruling *ruling, int by, int count, int sides, const char *purpose, ...)
{
    Line words;
    va_list args;

    va_start(args, purpose);
    word_purpose(ruling, &words, purpose, args);
    va_end(args);

    Request request = request_for(WANT_TOTAL, by, count, sides, &words);

    request.digits = true;
    return throw_all(ruling, &request);
}

int roll_hits(Ruling *ruling, int by, int count, int sides, int low, int high, const char *purpose,
              ...)
{
    Line words;
    va_list args;

    va_start(args, purpose);
    word_purpose(ruling, &words, purpose, args);
    va_end(args);

    Request request = request_for(WANT_HITS, by, count, sides, &words);

    request.low = low;
    request.high = high;
    return throw_all(ruling, &request);
}

Opposed roll_opposed(Ruling *ruling, int by, int sides, int lead, const char *purpose, ...)
{
    Line words;
    Answer answer;
    va_list args;

    va_start(args, purpose);
    word_purpose(ruling, &words, purpose, args);
    va_end(args);

    Request request = request_for(WANT_OPPOSED, by, 2, sides, &words);

    request.lead = lead;
    consult(ruling, &request, &answer);
    return (Opposed){answer.value, answer.second};
}

int draw_lot(Ruling *ruling, int by, int count, const char *purpose, ...)
{
    Line words;
    va_list args;

    va_start(args, purpose);
    word_purpose(ruling, &words, purpose, args);
    va_end(args);

    Request request = request_for(WANT_LOT, by, 1, max_int(count, 1), &words);

    return throw_all(ruling, &request) - 1;
}

int ask(Ruling *ruling, int side, Type type, const char *question, ...)
{
    Line words;
    Answer answer;
    va_list args;

    va_start(args, question);
    word_purpose(ruling, &words, question, args);
    va_end(args);

    Request request = request_for(WANT_FACT, side, 0, 0, &words);

    request.type = type;
    consult(ruling, &request, &answer);
    return answer.value;
}

static void tell(Ruling *ruling, const Event *event)
{
    if (listening(ruling))
        ruling->witness.hear(ruling->witness.context, event);
}

/* The format gives the event its text. */
static void tell_worded(Ruling *ruling, Event event, const char *format, va_list args)
    PRINTF_LIKE(3, 0);

static void tell_worded(Ruling *ruling, Event event, const char *format, va_list args)
{
    if (!listening(ruling))
        return;

    Line words = {0};

    line_add_list(&words, format, args);
    event.text = words.text;
    event.literal = true;
    tell(ruling, &event);
}

void emit_event(Ruling *ruling, Audience audience, const char *kind, const char *rule,
                const char *text, const int *values, int count)
{
    tell(ruling, &(Event){kind, rule, audience, text, false, values, count});
}

void emit_text(Ruling *ruling, Audience audience, const char *kind, const char *rule,
               const char *format, ...)
{
    va_list args;

    va_start(args, format);
    tell_worded(ruling, (Event){kind, rule, audience}, format, args);
    va_end(args);
}

void retell_event(Ruling *ruling, Audience audience, const char *rule, const char *gist,
                  const char *text, const int *values, int count)
{
    tell(ruling, &(Event){EVENT_WHY, rule, audience, text, false, values, count, .gist = gist});
}

void retell_text(Ruling *ruling, Audience audience, const char *rule, const char *gist,
                 const char *format, ...)
{
    va_list args;

    va_start(args, format);
    tell_worded(ruling, (Event){EVENT_WHY, rule, audience, .gist = gist}, format, args);
    va_end(args);
}

void retell_story(Ruling *ruling, Event event, const char *wording)
{
    if (!listening(ruling))
        return;

    Event reworded = event;
    Line gist = {0};

    reworded.text = wording;
    if (strcmp(wording, event.text) != 0 && event_text(&ruling->at, &reworded, &gist))
        event.gist = gist.text;
    ruling->witness.hear(ruling->witness.context, &event);
}

const char *gist_of(Line *line, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    line_add_list(line, format, args);
    va_end(args);
    return line->text;
}

int table_tally(Ruling *ruling, const Table *table, int row, int column)
{
    int cell =
        axis_find(&table->rows, row) * table->columns.count + axis_find(&table->columns, column);

    tally(ruling, table->first_tally + cell);
    return cell;
}

int table_read(Ruling *ruling, const Table *table, int row, int column)
{
    int cell = table_tally(ruling, table, row, column);

    if (ruling->witness.read)
        ruling->witness.read(ruling->witness.context, table, cell);
    return table->cells[cell];
}
