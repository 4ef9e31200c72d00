/* salient resume; and salient alone, which offers the recent games and a new one. */
#include "cli/cli.h"

#include "game/record/saves.h"
#include "systems/systems.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { RECENT_SHOWN = 5, ANSWER_SIZE = 256, SAVE_COLUMN = 6, SYSTEM_COLUMN = 15 };

int cli_saved_side(const Record *record)
{
    json_auto_t *summary = record_summary(record);
    const World *world = record_world(record);
    bool person[SIDES];

    for (int side = 0; side < SIDES; side++) {
        const char *holder = json_string_value(
            json_object_get(json_object_get(summary, "seats"), world->system->sides[side]));

        person[side] = holder ? strcmp(holder, "person") == 0 : side == world->side;
    }
    return person[0] && person[1] ? SIDE_BOTH : person[0] ? 0 : person[1] ? 1 : SIDE_NONE;
}

static int resume(const Invocation *invocation, const char *path)
{
    g_autoptr(Library) library = cli_library(invocation);
    Line why = {0};

    if (!library)
        return EXIT_REFUSED;

    g_autoptr(Record) record = record_open(path, library, &CLI_COACH, &why);

    if (!record)
        return cli_refuse("%s", why.text);

    g_autoptr(Library) edits = invocation->tables ? cli_library(invocation) : NULL;

    if (edits && !record_take_edits(record, edits, &why))
        return cli_refuse("%s", why.text);

    const System *system = record_world(record)->system;
    const char *const words[] = {system->id, NULL};
    Invocation as_new = *invocation;
    Setup setup;
    int side;

    /* --side and --ai are read, and refused, just as they are for a new game. */
    as_new.words = words;
    as_new.word_count = 1;
    if ((invocation->side || invocation->ai) && !cli_setup(&as_new, MODE_PLAY, &setup, &side))
        return EXIT_REFUSED;

    Seating seating =
        cli_seating(invocation, system, invocation->side ? side : cli_saved_side(record));
    Game *game = game_resume(g_steal_pointer(&record), &seating, &CLI_COACH, &why);

    cli_notices(library, game ? NULL : &why);
    return cli_run_game(invocation, game, path, &why);
}

int cli_resume(const Invocation *invocation)
{
    if (invocation->word_count > 0) {
        g_autofree char *path = saves_find(invocation->words[0]);

        return resume(invocation, path);
    }

    g_auto(GStrv) recent = saves_recent(1);

    if (!recent[0])
        return cli_refuse("There is no saved game. \"salient\" alone offers to start one.");
    return resume(invocation, recent[0]);
}

/* ---- With no arguments */

typedef struct Offer {
    const char *path; /* a game to resume; or else */
    const char *system, *scenario;
} Offer;

static void add_offer(GArray *offers, Offer offer, const char *text)
{
    g_array_append_val(offers, offer);

    g_autofree char *term = g_strdup_printf("%3u  %s", offers->len, offer.path ? "" : offer.system);

    cli_print_entry(term, offer.path ? SAVE_COLUMN : SYSTEM_COLUMN, text);
}

static void offer_games(GArray *offers, char **recent)
{
    Line text = {0};

    cli_print("Salient: a solitaire opponent and referee for historical wargames.\n");
    for (int i = 0; recent[i]; i++) {
        line_clear(&text);
        saves_describe(recent[i], &text);
        cli_print("%s", i == 0 ? "\nResume a game:\n" : "");
        add_offer(offers, (Offer){recent[i]}, text.text);
    }
    cli_print("\nStart a game:\n");
    for (const System *const *system = SYSTEMS; *system; system++) {
        if (system == SYSTEMS && (*system)->lesson)
            add_offer(offers, (Offer){NULL, (*system)->id, (*system)->lesson},
                      "A first lesson: learn the game as you play it.");
        add_offer(offers, (Offer){NULL, (*system)->id}, (*system)->about);
    }
    cli_print("\n\"salient --help\" tells the rest.\n");
}

/* Unbuffered, so that what follows the answer is left for the frontend. */
static bool read_answer(char answer[ANSWER_SIZE])
{
    size_t length = 0;
    char c;

    while (read(STDIN_FILENO, &c, 1) == 1) {
        if (c == '\n') {
            answer[length] = '\0';
            return true;
        }
        if (length < ANSWER_SIZE - 1)
            answer[length++] = c;
    }
    return false;
}

static const Offer *choose(const GArray *offers)
{
    char answer[ANSWER_SIZE];
    int number = 1;

    for (;;) {
        cli_print("Which? A number, Enter for 1, or q to quit: ");
        fflush(stdout);
        if (!read_answer(answer) || g_ascii_tolower(*g_strstrip(answer)) == 'q')
            return NULL;
        if (!*answer || (number_read(answer, &number) && number >= 1 && number <= (int)offers->len))
            return &g_array_index(offers, Offer, *answer ? number - 1 : 0);
        for (guint i = offers->len; i-- > 0;)
            if (g_strcmp0(g_array_index(offers, Offer, i).system, answer) == 0)
                return &g_array_index(offers, Offer, i);
    }
}

int cli_start(const Invocation *invocation)
{
    g_auto(GStrv) recent = saves_recent(RECENT_SHOWN);
    g_autoptr(GArray) offers = g_array_new(FALSE, FALSE, sizeof(Offer));

    offer_games(offers, recent);

    const Offer *offer = offers->len > 0 ? choose(offers) : NULL;

    cli_print("\n");
    if (!offer)
        return 0;
    if (offer->path)
        return resume(invocation, offer->path);

    const char *const words[] = {offer->system, offer->scenario, NULL};
    Invocation play = *invocation;

    play.words = words;
    play.word_count = offer->scenario ? 2 : 1;
    return cli_play(&play);
}
