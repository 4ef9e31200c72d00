/* Runs the tests in each system's proxy.c. Given SYSTEM SCENARIO SIDE GAMES, it plays those games
 * instead, and prints the score as JSON. */
#include "proxy.h"

#include <stdio.h>
#include <string.h>

static const Translator *translators[16];
static int translator_count;

void translator_enrol(const Translator *translator)
{
    assert_true(translator_count < COUNT(translators));
    translators[translator_count++] = translator;
}

static int measure(const char *system, const char *scenario, const char *side_id, int games)
{
    for (int i = 0; i < translator_count; i++) {
        const Translator *translator = translators[i];

        for (int side = 0; side < SIDES; side++) {
            if (strcmp(translator->system->id, system) != 0 ||
                strcmp(translator->system->sides[side], side_id) != 0)
                continue;

            Score score = proxy_play(translator, scenario, side, games);

            printf("{\"won\": %d, \"drawn\": %d, \"lost\": %d, \"questions\": %d, "
                   "\"formations\": %d}\n",
                   score.won, score.drawn, score.lost, score.questions, score.formations);
            return 0;
        }
    }
    fprintf(stderr, "There is no translator for %s with a side called %s.\n", system, side_id);
    return 1;
}

int main(int argc, char **argv)
{
    int games;

    if (argc == 5 && number_read(argv[4], &games))
        return measure(argv[1], argv[2], argv[3], games);
    return tests_run(argc > 1 ? argv[1] : NULL);
}
