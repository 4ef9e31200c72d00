/* Leaves out ever more of a sentence's words, until the rest make an order that the rules allow. */
#include "game/typing/guess.h"

#include "core/grammar/grammar.h"
#include "core/grammar/rewording.h"
#include "game/typing/parts.h"
#include "game/typing/restate.h"
#include "game/words/words.h"

#include <string.h>

enum {
    LEAD_IN = 3, /* words before a figure that may say what it counts */
    SHORT_RUN = 2,
    WORDS_LIMIT = 24,
    TRIES_LIMIT = 250,
};

/* Such a sentence could mean the opposite of any part of it. */
static const char DENIAL[] =
    "\\b(?:no|not|none|nobody|never|neither|nor|without|unless|if|except|cannot|stop|cancel)\\b|"
    "n't\\b|\"";

static const char FIGURE[] =
    "\\d|^(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\\b";

/* A figure that is no part of a name, as "51st" and "a1" are. */
static const char COUNT_ALONE[] = "^(?:[\\d.]+|[a-z]+),?$";

typedef struct Guess {
    Seat *seat;
    char **words;
    int count, tries;
    unsigned figures, gaps; /* a bit for each word that must stay, and for each left out */
    Line order, reading, omitted;
} Guess;

/* Words must not close up into a name that nobody said, nor may a name lose its beginning. */
static bool name_was_said(const Guess *guess, const char *name)
{
    size_t length = strlen(name);

    for (int i = 0; i < guess->count; i++) {
        g_autofree char *rest = g_strjoinv(" ", guess->words + i);

        if (g_ascii_strncasecmp(rest, name, length) == 0 && !(guess->gaps << 1 >> i & 1))
            return true;
    }
    return false;
}

/* Any words might be the name of a new unit, so such a line may lose only its last. */
static bool names_were_said(const Guess *guess, const Position *at, const Command *command)
{
    for (int i = 0; i < verb_arg_count(command->verb); i++) {
        const Type *type = &command->verb->args[i].type;
        Line name = {0};

        if (type->kind != KIND_TEXT || !is_given(command->arg[i]))
            continue;
        value_write(at->world, type, command->arg[i], &name);
        if (!name_was_said(guess, g_strstrip(g_strdelimit(name.text, "\"", ' '))) ||
            (command->verb->flags & VERB_ANY_TIME && guess->gaps != 1U << (guess->count - 1)))
            return false;
    }
    return true;
}

/* Whether the words are a whole command. If the rules allow it, it becomes the guess. */
static bool read_words(Guess *guess, const char *words)
{
    const Game *game = guess->seat->game;
    Position at = game_position(game);
    g_autofree char *line = restate_first_command(&at, words);
    int names = names_count(game->world->names);
    Command command;
    bool whole = line && command_read(&at, line, game->vocabulary->names, &command, NULL) &&
                 command_missing(&command) == NONE;

    /* Too many scraps of talk are ways of saying "done". */
    if (whole && strcmp(command.verb->name, "done") != 0 && command_check(&at, &command, NULL) &&
        names_were_said(guess, &at, &command)) {
        command_write(game->world, &command, &guess->order);
        (command.verb->describe ? command.verb->describe : command_describe)(&at, &command,
                                                                             &guess->reading);
    }
    names_forget(game->world->names, names);
    return whole;
}

/* A figure is never idle talk, and the words beside it say what it counts, so all of them stay. */
static void try_without(Guess *guess, unsigned mask)
{
    Line kept = {0};

    if (guess->order.length > 0 || mask & guess->figures || guess->tries++ >= TRIES_LIMIT)
        return;
    guess->gaps = mask;
    line_clear(&guess->omitted);
    for (int i = 0; i < guess->count; i++) {
        Line *to = mask >> i & 1 ? &guess->omitted : &kept;
        bool resumes = to == &guess->omitted && i > 0 && !(mask >> (i - 1) & 1);

        line_add(to, "%s%s", to->length == 0 ? "" : resumes ? " ... " : " ", guess->words[i]);
    }
    read_words(guess, kept.text);
}

static unsigned run_of(int from, int length)
{
    return ((1U << length) - 1) << from;
}

/* Up to half of the words go: one run of them, or else a short one and the sentence's end. */
static void search(Guess *guess)
{
    const int count = guess->count;

    for (int i = 0; i < count; i++)
        if (text_has(FIGURE, guess->words[i]))
            guess->figures |= text_has(COUNT_ALONE, guess->words[i])
                                  ? run_of(i, LEAD_IN + 2) >> LEAD_IN
                                  : run_of(i, 1);
    for (int omitted = 1; omitted <= count / 2; omitted++) {
        for (int from = count - omitted; from >= 0; from--)
            try_without(guess, run_of(from, omitted));
        for (int inner = 1; inner < omitted && inner <= SHORT_RUN; inner++)
            for (int from = 0, tail = omitted - inner; from + inner < count - tail; from++)
                try_without(guess, run_of(from, inner) | run_of(count - tail, tail));
    }
}

void guess_offer(Seat *seat, const char *refused, const char *dice, Line *why)
{
    const Game *game = seat->game;

    if (game->world->mode != MODE_REFEREE || game->replay || !seat->briefing.wanted ||
        !seat_is_prompted(seat) || !between_questions(seat) || game->pause != PAUSE_NONE ||
        strlen(refused) >= LINE_SIZE / 2 || text_has(DENIAL, refused) ||
        word_starting(seat, refused, &(const char *){NULL}))
        return;

    g_autofree char *line = restate_plainly(seat, refused);
    g_auto(GStrv) words = g_regex_split_simple(" +", line, 0, 0);
    Guess guess = {seat, words, (int)g_strv_length(words)};
    Position at = game_position(game);
    g_autofree char *written = restate_first_command(&at, line);

    /* A line that was understood has been refused by the rules, or by the system with advice. */
    if (guess.count > WORDS_LIMIT || !written || read_words(&guess, line))
        return;
    search(&guess);

    g_autofree char *offer = g_strdup_printf(
        "%s Without \"%s\" it would be: %s. Type \"yes\" if that is right.",
        text_has("[.?]$", why->text) ? "" : ".", guess.omitted.text, guess.reading.text);

    if (guess.order.length == 0 || (size_t)why->length + strlen(offer) >= LINE_SIZE)
        return;
    line_add(why, "%s", offer);
    g_free(seat->guess);
    seat->guess = g_strjoin(", ", guess.order.text, dice, NULL);
    seat->guessed = game->version;
}

char *guess_take(Seat *seat, const char *line)
{
    g_autofree char *order = g_steal_pointer(&seat->guess);

    return order && seat->guessed == seat->game->version && text_has("^ *y(?:es)?\\.? *$", line)
               ? g_steal_pointer(&order)
               : NULL;
}
