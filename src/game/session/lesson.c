/* A scenario's lessons: advice that is told when the game first comes to a step. */
#include "game/session/news.h"

#include <string.h>

static bool lesson_applies(const Game *game, const Node *lesson, int step, int turn, int side)
{
    const char *when = node_attribute(lesson, "turn"), *name = node_attribute(lesson, "step");
    const char *whom = node_attribute(lesson, "side");
    int number;

    if (whom && (side < 0 || side >= SIDES ||
                 g_ascii_strcasecmp(whom, game->world->system->sides[side]) != 0))
        return false;
    return name && step != NONE && strcmp(name, game->world->system->steps[step].name) == 0 &&
           (!when || (number_read(when, &number) && number == turn));
}

/* After a resume, a lesson has been taught if a person has already decided at its step. */
static bool was_taught(const Game *game, const Node *lesson)
{
    for (int i = 1; i < game->record->length; i++) {
        const Entry *entry = entry_at(game->record, i);

        if ((entry->by == BY_PERSON || entry->by == BY_AUTO) &&
            lesson_applies(game, lesson, entry->step, entry->turn, entry->side))
            return true;
    }
    return false;
}

void game_teach(Game *game)
{
    Position at = game_position(game);
    const Step *step = current_step(&at);
    int number = 0;

    EACH_CHILD (lesson, game->world->scenario, "lesson") {
        number++;
        if (step && lesson_applies(game, lesson, step->type, at.state->turn, step->side) &&
            g_hash_table_add(game->taught, GINT_TO_POINTER(number)) && !was_taught(game, lesson))
            game_tell(game, EVERYONE, "lesson", "%s", lesson->text);
    }
}

void lessons_add(const Game *game, GString *text)
{
    Position at = game_position(game);
    const Step *step = current_step(&at);

    EACH_CHILD (lesson, game->world->scenario, "lesson")
        if (lesson_applies(game, lesson, step->type, at.state->turn, step->side))
            g_string_append_printf(text, "%s\n", lesson->text);
}
