/* Works back from the present view to the board as it stood before each of the latest entries. */
#include "game/session/dispatches.h"

static const char *const LAYERS[] = {"areas", "lines", "pieces"};

/* The earlier list, with each item that the later one has too given as its place there. */
static json_t *list_against(json_t *earlier, const json_t *later)
{
    json_t *list = json_array();
    size_t from = 0;

    EACH_ITEM (item, earlier) {
        size_t place = from;

        while (place < json_array_size(later) && !json_equal(item, json_array_get(later, place)))
            place++;
        if (place < json_array_size(later)) {
            json_array_append_new(list, json_integer((json_int_t)place));
            from = place + 1;
        } else {
            json_array_append(list, item);
        }
    }
    return list;
}

/* A new object, with the layers that differ. */
static json_t *view_against(const json_t *earlier, const json_t *later)
{
    json_t *before = json_object();

    for (int i = 0; i < COUNT(LAYERS); i++) {
        json_t *was = json_object_get(earlier, LAYERS[i]), *is = json_object_get(later, LAYERS[i]);

        if (!json_equal(was, is))
            json_object_set_new(before, LAYERS[i], list_against(was, is));
    }
    return before;
}

/* NULL if the position, which came from a file, is unsound. */
static json_t *view_at(const Record *record, const Position *at, int viewer)
{
    if (record->viewer != REFEREE)
        return view_build_concealed(at, record->viewer);
    return state_sound(at, &(Line){0}) ? view_build(at, viewer) : NULL;
}

/* Whether the entry told the viewer anything. How many did not is a secret. */
static bool was_told(const Record *record, int index, int viewer)
{
    return entry_number(record, index + 1, viewer) != entry_number(record, index, viewer);
}

static json_t *scene_json(const Game *game, int viewer, int index, json_t *before)
{
    const Record *record = game->record;
    bool entered = index < record->length;
    int side = entered ? entry_at(record, index)->side : record->pending->intent.side;
    By by = entered ? entry_at(record, index)->by : record->pending->intent.by;
    json_t *scene = json_pack("{s:s, s:b, s:O}", "side", viewer_id(game->world, side), "computer",
                              by == BY_COMPUTER || by == BY_AUTO, "before", before);

    if (game->replay)
        put_int(scene, "entry", index);
    else if (!entered || was_told(record, index, viewer))
        put_int(scene, "entry", entry_number(record, index, viewer));
    return scene;
}

json_t *scenes_since(const Game *game, int viewer, json_t *view, int first, int fresh)
{
    const Record *record = game->record;
    json_t *scenes = json_array();

    if (!json_is_object(json_object_get(view, "board")) || viewer == NONE)
        return scenes;

    Position now = game_position(game);
    g_autofree State *state = state_clone(&now);
    Position at = {game->world, state};
    json_auto_t *later = json_incref(view);
    bool midway = game->wait.active && game->wait.midway && record->pending;

    /* The first entry lays the board out, and nothing comes before it. */
    for (int index = record->applied - !midway; index >= max_int(first, 1); index--) {
        if (index < record->applied)
            entry_undo(entry_at(record, index), state);

        json_t *earlier = view_at(record, &at, viewer);

        if (!earlier)
            break;

        json_auto_t *before = view_against(earlier, later);
        json_auto_t *scene = scene_json(game, viewer, index, before);

        if (index >= fresh)
            json_object_set_new(scene, "new", json_true());
        if (json_object_size(before) > 0 || json_object_get(scene, "entry"))
            json_array_insert(scenes, 0, scene);
        json_decref(later);
        later = earlier;
    }
    return scenes;
}
