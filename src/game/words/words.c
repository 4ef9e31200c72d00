/* Gathers the groups of words into one table, and reads what several of them take. */
#include "game/words/words.h"

#include "core/grammar/grammar.h"

#include <string.h>

/* In the order in which `help` lists them. */
static const Word *const GROUPS[] = {HELP_WORDS,    POSITION_WORDS, WHY_WORDS,   ADVICE_WORDS,
                                     PREVIEW_WORDS, HISTORY_WORDS,  LISTS_WORDS, AUTO_WORDS,
                                     REPORTS_WORDS, REWIND_WORDS,   SET_WORDS,   PLAYERS_WORDS,
                                     REPLAY_WORDS,  FILES_WORDS};

enum { WORDS_LIMIT = 64 };

static Word all_words[WORDS_LIMIT];
static const char *live_names[WORDS_LIMIT];

const Word *prompt_words(void)
{
    static gsize gathered;

    if (g_once_init_enter(&gathered)) {
        int count = 0, live = 0;

        for (int i = 0; i < COUNT(GROUPS); i++) {
            for (const Word *word = GROUPS[i]; word->name; word++) {
                g_assert(count < WORDS_LIMIT - 1);
                all_words[count++] = *word;
                if (!(word->flags & (WORD_REPLAY | WORD_YIELDS)))
                    live_names[live++] = word->name;
            }
        }
        g_once_init_leave(&gathered, 1);
    }
    return all_words;
}

const char *const *prompt_word_names(void)
{
    prompt_words();
    return live_names;
}

bool word_allowed(const Seat *seat, const Word *word, const char *rest, Line *why)
{
    if (word->flags & (WORD_ACTS | WORD_MASTER) && seat->who == PUBLIC)
        return refuse_as(why, REFUSED_TO_SEAT, "This seat only watches, so it cannot use \"%s\".",
                         word->name);
    if (word->flags & WORD_MASTER && !seat_is_master(seat))
        return refuse_as(why, REFUSED_TO_SEAT, "Only the keyboard or the referee may use \"%s\".",
                         word->name);
    if (word->flags & WORD_FILES && !(seat->rights & SALIENT_SEAT_FILES))
        return refuse_as(why, REFUSED_TO_SEAT, "This seat may not write files.");
    if (word->flags & WORD_ACTS && seat->handing_over)
        return refuse_as(why, REFUSED_OUT_OF_TURN,
                         "Press Enter first, once the keyboard has changed hands.");
    if (word->flags & WORD_BARE && *rest)
        return refuse(why, "\"%s\" takes nothing after it.", word->name);
    return !(word->flags & WORD_CALM) || nothing_waits(seat->game, why);
}

bool word_offered(const Seat *seat, const Word *word)
{
    return !(word->flags & (seat->game->replay ? WORD_LIVE : WORD_REPLAY));
}

/* Whether the game has a use of its own for this word: as a verb, or as a name being typed. */
static bool is_taken(const Seat *seat, const Word *word)
{
    g_autoptr(GPtrArray) verbs = all_verbs(seat->game->world);

    for (guint i = 0; i < verbs->len; i++)
        if (g_str_has_prefix(((const Verb *)verbs->pdata[i])->name, word->name))
            return true;
    return game_drafting(seat->game);
}

static bool is_named(const Seat *seat, const Word *word, const char *name)
{
    size_t length = strlen(word->name);

    if (g_ascii_strncasecmp(word->name, name, length) != 0)
        return false;
    if (!(word->flags & WORD_YIELDS))
        return !name[length];
    return name[length] ? strcmp(name + length, ":") == 0 : !is_taken(seat, word);
}

const Word *word_find(const Seat *seat, const char *name)
{
    if (strcmp(name, "?") == 0)
        name = "help";
    for (const Word *word = prompt_words(); word->name; word++)
        if (is_named(seat, word, name) && word_offered(seat, word))
            return word;
    return NULL;
}

bool nothing_waits(const Game *game, Line *why)
{
    return !game->record->pending ||
           refuse_as(why, REFUSED_WHILE_WAITING,
                     "A command is waiting for an answer. Give that first, or \"cancel\".");
}

char *first_word(const char *text, const char **rest)
{
    size_t length = *text == '?' ? 1 : strcspn(text, " ");

    *rest = text + length + strspn(text + length, " ");
    return g_strndup(text, length);
}

const Word *word_starting(const Seat *seat, const char *text, const char **rest)
{
    g_autofree char *name = first_word(text, rest);

    return word_find(seat, name);
}

bool read_count(const char *text, int low, int high, int *value, Line *why)
{
    gint64 number;

    if (!*text)
        return true;
    if (!g_ascii_string_to_signed(text, 10, low, high, &number, NULL))
        return refuse(why, "\"%.40s\" is not a number from %d to %d.", text, low, high);
    *value = (int)number;
    return true;
}

int read_side_name(const Game *game, const char *text, Line *why)
{
    Position at = game_position(game);

    return domain_match(&at, &SIDE_DOMAIN, PUBLIC, text, why);
}

char *typed_path(const char *text, size_t length)
{
    if (length >= 2 && (*text == '"' || *text == '\'') && text[length - 1] == *text) {
        text++;
        length -= 2;
    }

    g_autofree char *name = g_strndup(text, length);

    if (g_str_has_prefix(name, "~/"))
        return g_build_filename(g_get_home_dir(), name + 2, NULL);
    return g_steal_pointer(&name);
}

static void add_verbs(const Verb *const *verbs, const World *world, GPtrArray *all)
{
    for (; verbs && *verbs; verbs++)
        if (verb_suits_mode(world, *verbs) && !g_ptr_array_find(all, *verbs, NULL))
            g_ptr_array_add(all, (gpointer)(uintptr_t)*verbs);
}

GPtrArray *all_verbs(const World *world)
{
    GPtrArray *all = g_ptr_array_new();

    for (int i = 0; i < world->system->step_count; i++)
        add_verbs(world->system->steps[i].verbs, world, all);
    add_verbs(world->system->any_time_verbs, world, all);
    return all;
}

int compare_words(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}
