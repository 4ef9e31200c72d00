/* Who holds each side, which player thinks for it, and who rolls the dice. */
#include "game/session/session.h"

#include "game/session/news.h"

#include <string.h>

const Domain DICE_MODE_DOMAIN = WORDS("dice mode", "auto", "mine", "all");

unsigned game_persons(const Game *game)
{
    return (game->computer[0] ? 0 : bit(0)) | (game->computer[1] ? 0 : bit(1));
}

bool game_is_person(const Game *game, int side)
{
    return (side == 0 || side == 1) && !game->computer[side];
}

int game_giver(const Game *game, int side)
{
    unsigned persons = game_persons(game);

    return side == REFEREE && (persons == bit(0) || persons == bit(1)) ? persons == bit(1) : side;
}

/* A doctrine that came from a file is embedded, and from then on goes by its id. */
static const char *lasting_name(const World *world, const char *name)
{
    for (int i = 0; i < world_document_count(world); i++)
        if (strcmp(world_document(world, i)->path, name) == 0)
            return world_document(world, i)->id;
    return name;
}

/* Puts this release's doctrines in place of the file's; false if that changes none. */
static bool renew_doctrines(const Game *game)
{
    Library *library = game->world->library;
    bool renewed = false;

    EACH (saved, game->record->header, "documents") {
        const Document *ours =
            member_is(saved, "kind", "doctrine")
                ? library_find_built_in(library, game->record->system->id, member_text(saved, "id"))
                : NULL;

        if (ours && strcmp(ours->text, member_text(saved, "xml")) != 0)
            renewed |=
                !!library_add_text(library, ours->path, ours->text, strlen(ours->text), NULL);
    }
    return renewed;
}

/* A saved player that this release cannot load must not cost the game. */
static const Player *saved_player(Game *game, int side, const char **name, Line *why)
{
    const char *names[] = {*name, *name, "table", "random"};
    Line cause = {0};

    if (names_a_file(*name))
        refuse(&cause, "It is not in the saved game.");
    for (int i = 0; i < COUNT(names); i++) {
        if (names_a_file(names[i]) || (i == 1 && !renew_doctrines(game)))
            continue;

        const Player *player =
            game->coach->load_player(game->world, names[i], side, i ? why : &cause);

        if (player && i == 1)
            record_notice(game->record, "%s So the built-in doctrines are used.", cause.text);
        else if (player && i > 1)
            record_notice(game->record, "%s So \"%s\" plays instead of \"%s\".", cause.text,
                          names[i], *name);
        if (player) {
            *name = names[i];
            return player;
        }
    }
    return NULL;
}

static bool find_player(Game *game, int side, bool computer, const char *wanted,
                        const Player **player, json_t *players, Line *why)
{
    const char *id = viewer_id(game->world, side);
    const char *saved = member_text(json_object_get(game->record->header, "players"), id);
    const char *name = wanted ? wanted : *saved ? saved : "table";
    Line cause = {0};

    if (!wanted && game->minds[side].player)
        *player = game->minds[side].player;
    else if (!wanted && *saved && computer)
        *player = saved_player(game, side, &name, &cause);
    else if (wanted || !names_a_file(name))
        *player = game->coach->load_player(game->world, name, side, &cause);
    put_text(players, id, lasting_name(game->world, name));

    /* A person's side needs a player only for `auto` and `hint`. */
    return *player || (!computer && !wanted) || refuse(why, "%s", cause.text);
}

void game_dismiss_adviser(Game *game, int side)
{
    if (game->advisers[side].player)
        mind_clear(&game->advisers[side]);
    game->advisers[side] = (Mind){0};
    game->hinted = 0;
}

static bool seat_sides(Game *game, const Seating *seating, json_t *line, Line *why)
{
    const World *world = game->world;
    const json_t *saved = json_object_get(game->record->header, "seats");
    const Player *player[SIDES] = {NULL};
    bool computer[SIDES];

    for (int side = 0; side < SIDES; side++) {
        const char *id = viewer_id(world, side), *holder = member_text(saved, id);

        computer[side] = seating->chosen ? seating->computer[side]
                         : *holder       ? strcmp(holder, "computer") == 0
                                         : side != world->side;
        if (world->system->solitaire && side != world->side && !computer[side])
            return refuse(why, "In this game only the computer can play %s.",
                          side_title(world, side));
        if (!find_player(game, side, computer[side], seating->player[side], &player[side],
                         json_object_get(line, "players"), why))
            return false;
        put_text(json_object_get(line, "seats"), id, computer[side] ? "computer" : "person");
    }
    for (int side = 0; side < SIDES; side++) {
        game->computer[side] = computer[side];
        if (player[side] == game->minds[side].player)
            continue;
        if (game->minds[side].player)
            mind_clear(&game->minds[side]);
        mind_init(&game->minds[side], player[side]);
        game_dismiss_adviser(game, side);
    }
    return true;
}

bool game_seat(Game *game, const Seating *seating, Line *why)
{
    static const Type DICE_MODE = NAMED(&DICE_MODE_DOMAIN);
    const char *saved = member_text(game->record->header, "dice");
    int dice = max_int(DICE_AUTO, domain_find(game->world, &DICE_MODE_DOMAIN, saved));

    if (seating->dice &&
        (!value_read(game->world, &DICE_MODE, seating->dice, &dice, NULL) || dice == NONE))
        return refuse(why, "The dice can be auto, mine or all, and not \"%s\".", seating->dice);

    json_auto_t *line = json_pack("{s:{}, s:{}, s:s}", "seats", "players", "dice",
                                  domain_id(game->world, &DICE_MODE_DOMAIN, dice));

    if (!seat_sides(game, seating, line, why))
        return false;
    game->dice = dice;
    if (game->wait.active)
        put_int(line, "settled", game->wait.index);
    game->wait.active = false;

    json_auto_t *documents = record_unembedded(game->record, true);

    if (json_array_size(documents) > 0)
        json_object_set(line, "documents", documents);
    game_write(game, "settings", json_incref(line), NULL);
    game_tell_notices(game);
    return true;
}
