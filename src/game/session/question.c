/* What questions about a draft and about a fact share: their wording, and their example answers. */
#include "game/session/prompt.h"

#include <string.h>

enum { NUMBERS_LISTED = 12, EXAMPLE_DATE = 19160225 };

static int named_examples(const Position *at, const Type *type, int viewer,
                          int values[CHOICES_LIMIT])
{
    int members = type->domain ? domain_count(at->world, type->domain) : 0, count = 0;

    for (int member = 0; member < members && count < CHOICES_LIMIT - 1; member++)
        if (domain_known(at, type->domain, viewer, member))
            values[count++] = member;
    if (type->kind == KIND_SPOT)
        values[count++] = spot_at(12 * INCH, 12 * INCH);
    return count;
}

int question_examples(const Position *at, const Type *type, int viewer, int values[CHOICES_LIMIT])
{
    static const int SPREAD[] = {0, 1, 2, 3, 4, 6, 8, 12, 18, 24};
    int unit = type->kind == KIND_INCHES ? INCH : 1, count = 0;

    if (type->kind == KIND_NAMED || type->kind == KIND_SPOT)
        return named_examples(at, type, viewer, values);
    if (type->kind == KIND_TEXT)
        return 0;
    if (type->kind == KIND_DATE) {
        values[0] = EXAMPLE_DATE;
        return 1;
    }
    if (type->kind == KIND_FLAG) {
        values[0] = 1;
        values[1] = 0;
        return 2;
    }
    if (unit == 1 && (long)type->max - type->min <= NUMBERS_LISTED) {
        for (; count <= type->max - type->min; count++)
            values[count] = type->min + count;
        return count;
    }
    values[count++] = type->min;
    for (int i = 0; i < COUNT(SPREAD); i++)
        if (SPREAD[i] * unit > type->min && SPREAD[i] * unit < type->max)
            values[count++] = SPREAD[i] * unit;
    if (type->max > type->min)
        values[count++] = type->max;
    return count;
}

void question_offer(json_t *prompt, const char *text)
{
    json_t *choices = member_array(prompt, "choices");

    EACH_ITEM (choice, choices)
        if (strcmp(json_string_value(choice), text) == 0)
            return;
    json_array_append_new(choices, json_string(text));
}

const char *question_label(const Game *game, const char *id, const char *title)
{
    char key[KEY_SIZE];

    text_fold(title, key);
    return game->world->mode == MODE_REFEREE && g_regex_match_simple("^[a-z]+[0-9]+$", id, 0, 0) &&
                   !strstr(key, id)
               ? title
               : id;
}

static const char *choice_label(const Game *game, const Type *type, const char *choice)
{
    Position at = game_position(game);
    int member = type->domain ? domain_find(game->world, type->domain, choice) : NONE;

    return member == NONE ? choice
                          : question_label(game, choice, domain_title(&at, type->domain, member));
}

static void put_titles(const Game *game, const Type *type, json_t *prompt)
{
    json_auto_t *titles = json_object();

    EACH (item, prompt, "choices") {
        const char *choice = json_string_value(item), *label = choice_label(game, type, choice);

        if (strcmp(label, choice) != 0)
            put_tame(titles, choice, label);
    }
    if (json_object_size(titles) > 0)
        json_object_set(prompt, "titles", titles);
}

void question_put(const Game *game, const char *question, const Type *type, json_t *prompt)
{
    Line text = {0};

    put_titles(game, type, prompt);
    line_add(&text, "%s", question);
    if (type->kind != KIND_TEXT &&
        (!type->domain || domain_count(game->world, type->domain) <= NUMBERS_LISTED)) {
        line_add(&text, " (");
        if (type->domain && !type->domain->words) {
            const json_t *choices = json_object_get(prompt, "choices");
            int count = (int)json_array_size(choices);

            for (int i = 0; i < count; i++)
                line_add_item(
                    &text, choice_label(game, type, json_string_value(json_array_get(choices, i))),
                    i, count, "or");
        } else {
            type_describe(game->world, type, &text);
        }
        line_add(&text, ")");
    }
    put_text(prompt, "text", text.text);
}
