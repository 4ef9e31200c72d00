/* The player that chooses by lot: a verb, then a piece, then a choice. */
#include "players.h"

/* Removes one of the items at random, and returns it. */
static int draw_from(Dice *dice, int *items, int *count)
{
    int place = *count > 1 ? dice_below(dice, *count) : 0;
    int item = items[place];

    items[place] = items[--*count];
    return item;
}

static bool choose_for_verb(Thought *thought, const Verb *verb, Command *command)
{
    Dice *dice = &thought->mind->dice;
    int pieces[PIECES_LIMIT];
    int count = 1;

    pieces[0] = NONE;
    if (verb->pieces)
        count = sight_pieces(thought->sight, verb, pieces);
    while (count > 0) {
        const Choices *choices =
            sight_choices(thought->sight, verb, draw_from(dice, pieces, &count));

        if (choices->count > 0) {
            *command = choices->command[choices->count > 1 ? dice_below(dice, choices->count) : 0];
            return true;
        }
    }
    return false;
}

static bool decide_at_random(const Player *self, Thought *thought, Command *command)
{
    const Verb *verbs[OPEN_VERBS_LIMIT];
    int listed[OPEN_VERBS_LIMIT];
    int open = sight_verbs(thought->sight, verbs);
    int count = 0;

    (void)self;
    for (int i = 0; i < open; i++)
        if (verbs[i]->list)
            listed[count++] = i;
    while (count > 0)
        if (choose_for_verb(thought, verbs[draw_from(&thought->mind->dice, listed, &count)],
                            command))
            return true;
    return false;
}

const Player RANDOM_PLAYER = {.name = "random", .decide = decide_at_random};
