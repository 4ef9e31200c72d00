/* Plays the example system, for the fuzzers' seeds. Usage: example_game JOURNAL [LINE...] */
#include "targets.h"

int main(int count, char **words)
{
    return count < 2 || !targets_play_example(words[1], (const char *const *)words + 2);
}
