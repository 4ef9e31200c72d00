/* Tests of a view as text: the two maps, `look`, `status` and the lists. */
#include "board/hex/hex.h"
#include "game/render/maps.h"
#include "game/render/scene.h"
#include "support.h"

#include <string.h>

static const Screen PLAIN = {80, false};

static json_t *new_view(const char *kind, int width, int height)
{
    return json_pack("{ss sn s[{ssss}{ssss}] s{sssisi} s[]s[]s[]s[]s[]}", "clock", "T7", "outcome",
                     "sides", "id", "allies", "title", "Allies", "id", "central", "title",
                     "Central Powers", "board", "kind", kind, "width", width, "height", height,
                     "areas", "lines", "pieces", "tracks", "lists");
}

/* The item is JSON with ` for each quotation mark. */
static json_t *add(json_t *view, const char *key, const char *format, ...) PRINTF_LIKE(3, 4);
static json_t *add(json_t *view, const char *key, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);

    g_autofree char *text = g_strdup_vprintf(format, arguments);
    json_t *item = json_loads(g_strdelimit(text, "`", '"'), 0, NULL);

    va_end(arguments);
    assert_non_null(item);
    json_array_append_new(json_object_get(view, key), item);
    return item;
}

static void amend(json_t *view, int hex, const char *key, json_t *value)
{
    json_object_set_new(scene_item(view, "areas", hex), key, value);
}

/* Hexes called Hex0, Hex1... in reading order. */
static json_t *hex_view(int columns, int rows)
{
    static HexGrid grid;

    hex_grid_init(&grid, columns, rows);

    json_t *view = new_view("hexes", hex_plane_size(&grid).x, hex_plane_size(&grid).y);

    for (int hex = 0; hex < grid.count; hex++) {
        json_t *area =
            add(view, "areas",
                "{`id`:`hex%d`,`name`:`Hex%d`,`style`:`clear`,`hex`:[%d,%d],`points`:[]}", hex, hex,
                hex % columns, hex / columns);
        Point corners[HEX_DIRECTIONS];

        hex_corners(&grid, hex, corners);
        for (int i = 0; i < HEX_DIRECTIONS; i++)
            add(area, "points", "[%d,%d]", corners[i].x, corners[i].y);
    }
    return view;
}

static void add_block(json_t *view, const char *side, const char *symbol, int hex, int strength)
{
    add(view, "pieces",
        "{`id`:`%s-%d`,`name`:`Block %d`,`side`:`%s`,`symbol`:`%s`,`area`:`hex%d`,`strength`:%d}",
        side, strength, strength, side, symbol, hex, strength);
}

static json_t *skirmish(void)
{
    json_t *view = hex_view(3, 2);
    Point from = scene_point(scene_item(view, "areas", 0), HEX_SE);
    Point to = scene_point(scene_item(view, "areas", 0), HEX_S);

    amend(view, 0, "name", json_string("Côte 304"));
    amend(view, 0, "style", json_string("hill"));
    amend(view, 0, "held", json_string("allies"));
    amend(view, 1, "name", json_string("Cambrai"));
    amend(view, 1, "held", json_string("contested"));
    amend(view, 1, "worth", json_integer(3));
    amend(view, 2, "name", json_string("Cambrin"));
    add(view, "lines", "{`name`:`Meuse`,`style`:`river`,`width`:0,`points`:[[%d,%d],[%d,%d]]}",
        from.x, from.y, to.x, to.y);
    add_block(view, "allies", "cavalry", 0, 4);
    add_block(view, "allies", "infantry", 1, 5);
    add_block(view, "allies", "infantry", 1, 7);
    add_block(view, "central", "unknown", 1, 0);
    return view;
}

static void add_base(json_t *view, const char *id, const char *side, const char *symbol, Point at)
{
    add(view, "pieces",
        "{`id`:`%s`,`name`:`%s Foot`,`label`:`%s`,`side`:`%s`,`symbol`:`%s`,`centre`:[%d,%d],"
        "`width`:100,`depth`:100,`facing`:0}",
        id, id, id, side, symbol, at.x, at.y);
}

static json_t *tabletop(void)
{
    json_t *view = new_view("table", 3600, 2400);

    add(view, "areas",
        "{`name`:`Bois Carré`,`style`:`wood`,`points`:[[2200,1600],[3200,1600],[3200,2200],"
        "[2200,2200]]}");
    add(view, "lines", "{`style`:`trench`,`width`:100,`points`:[[600,1450],[3000,1450]]}");
    add_base(view, "1st", "allies", "infantry", (Point){1050, 250});
    add_base(view, "1st", "allies", "infantry", (Point){1150, 250});
    add_base(view, "mg", "central", "machine-gun", (Point){1150, 1450});
    return view;
}

static char *map_of(const json_t *view, const char *place, Screen screen)
{
    Line why = {0};
    char *text = view_text_map(view, place, screen, &why);

    return text ? text : g_strdup(why.text);
}

static char *look_at(const json_t *view, const char *subject)
{
    Line why = {0};
    char *text = view_text_look(view, subject, (Screen){240, false}, &why);

    return text ? text : g_strdup(why.text);
}

static int widest_line(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    int widest = 0;

    for (char **line = lines; *line; line++)
        widest = max_int(widest, text_width(*line));
    return widest;
}

TEST(a_hex_shows_its_name_holder_ground_troops_and_worth)
{
    json_auto_t *view = skirmish();
    g_autofree char *map = map_of(view, NULL, (Screen){40, false});

    assert_contains(map, "  _________             _________\n"
                         " /       ^^\\           /         \\\n"
                         "/ Côte 304  \\_________/  Cambrin  \\\n"
                         "\\   A:4 c   ~><     $3\\           /\n"
                         " \\_________~  Cambrai  \\_________/\n"
                         " /         \\A12      C?/         \\\n"
                         "/   Hex3    \\_________/   Hex5    \\\n");
    assert_contains(map, ">< contested");
    assert_contains(map, "c cavalry   ^ hill\n  ~ river");
    assert_lacks(map, "wood");
}

TEST(colour_adds_nothing_but_escapes)
{
    json_t *views[] = {skirmish(), tabletop()};
    g_autoptr(GRegex) escape = g_regex_new("\033\\[[0-9;]+m", 0, 0, NULL);

    for (int i = 0; i < COUNT(views); i++) {
        g_autofree char *plain = map_of(views[i], NULL, PLAIN);
        g_autofree char *coloured = map_of(views[i], NULL, (Screen){80, true});
        g_autofree char *stripped = g_regex_replace(escape, coloured, -1, 0, "", 0, NULL);

        assert_lacks(plain, "\033");
        assert_contains(coloured, "\033");
        assert_string_equal(stripped, plain);
        json_decref(views[i]);
    }
}

TEST(a_map_fits_any_screen)
{
    json_auto_t *hexes = hex_view(16, 3);
    json_auto_t *table = tabletop();

    for (int columns = 40; columns <= 130; columns += 5) {
        Screen screen = {columns, false};
        char *maps[] = {map_of(hexes, NULL, screen), map_of(hexes, "hex15", screen),
                        map_of(table, NULL, screen), map_of(table, "36,24", screen)};

        for (int i = 0; i < COUNT(maps); i++) {
            assert_contains(maps[i], "____");
            assert_in_range(widest_line(maps[i]), 1, columns);
            g_free(maps[i]);
        }
    }
}

TEST(a_wide_map_shows_the_columns_where_the_troops_are)
{
    json_auto_t *view = hex_view(30, 1);

    add_block(view, "allies", "infantry", 24, 9);

    g_autofree char *front = map_of(view, NULL, PLAIN);
    g_autofree char *rear = map_of(view, "hex2", PLAIN);

    assert_contains(front, "Hex24");
    assert_contains(front, "The map goes on: `map hex0` shows the west");
    assert_contains(rear, "Out of view are troops at Hex24.");
    assert_contains(rear, "Hex2 ");
    assert_lacks(rear, "Hex24 ");
}

TEST(a_name_is_found_by_a_unique_prefix_without_accents)
{
    json_auto_t *view = skirmish();
    g_autofree char *found = look_at(view, "COTE");
    g_autofree char *ambiguous = look_at(view, "cam");
    g_autofree char *mistyped = look_at(view, "cambari");

    assert_true(g_str_has_prefix(found, "Côte 304 [hex0]: hill, held by Allies."));
    assert_string_equal(ambiguous, "\"cam\" could be Cambrai or Cambrin.");
    assert_contains(mistyped, "Did you mean \"Cambrai\"?");
}

TEST(look_tells_all_that_a_hex_map_draws)
{
    json_auto_t *view = skirmish();
    g_autofree char *all = look_at(view, NULL);
    g_autofree char *near = look_at(view, "cote");

    assert_contains(all, "Cambrai [hex1]: clear ground, contested, worth 3.");
    assert_contains(all, "Block 7 [allies-7], infantry, strength 7");
    assert_contains(all, "Central Powers: Block 0 [central-0], unidentified.");
    assert_contains(all, "Clear ground: Cambrin [hex2], Hex3, Hex4, Hex5.");
    assert_contains(all, "Meuse: river, between Côte 304 and Cambrai.");
    assert_contains(near, "South-east, across the river, Cambrai");
    assert_contains(near, "South, Hex3");
}

TEST(a_table_tells_the_sides_apart_without_colour)
{
    json_auto_t *view = tabletop();
    g_autofree char *map = map_of(view, NULL, PLAIN);

    assert_contains(map, "   |                    IIII(1st)  ");
    assert_contains(map, "   |            ==========mm(mg)=====");
    assert_contains(map, "\"\"Bois Carré\"\"");
    assert_contains(map, "CAPITALS: Allies. Small letters: Central Powers.");
}

TEST(a_unit_with_no_room_for_its_label_is_listed)
{
    json_auto_t *view = tabletop();

    add_base(view, "2nd", "allies", "tank", (Point){950, 250});
    add_base(view, "3rd", "allies", "tank", (Point){1250, 250});

    g_autofree char *line = map_of(view, NULL, PLAIN);

    add_base(view, "4th", "allies", "tank", (Point){1100, 150});
    add_base(view, "5th", "allies", "tank", (Point){1100, 350});

    g_autofree char *map = map_of(view, NULL, PLAIN);

    assert_contains(line, "(2nd)TTIIIITT(3rd)");
    assert_contains(line, " (1st) ");
    assert_lacks(line, "no label fits");
    assert_contains(map, "Allies, where no label fits:\n  I(1st) 11,3\n");
}

TEST(look_tells_all_that_a_table_draws)
{
    json_auto_t *view = tabletop();
    g_autofree char *all = look_at(view, NULL);
    g_autofree char *near = look_at(view, "mg");
    g_autofree char *off = look_at(view, "37,2");

    assert_contains(all, "Bois Carré: wood, between 22,16 and 32,22.");
    assert_contains(all, "Trench, from 6,14.5 to 30,14.5.");
    assert_contains(all, "1st Foot [1st], infantry, 2 bases, at 11,2.5, facing north.");
    assert_contains(near, "On trench.");
    assert_contains(near, "12 south, Allies: 1st Foot");
    assert_contains(off, "Nothing on the map");
}

TEST(every_style_and_symbol_has_its_own_words)
{
    json_auto_t *thing = json_object();
    bool letters[128] = {false};

    for (int style = 0; style < STYLE_COUNT; style++) {
        json_object_set_new(thing, "style", json_string(STYLE_DOMAIN.words[style]));
        assert_int_equal(style_of(thing), style);
    }
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        json_object_set_new(thing, "symbol", json_string(SYMBOL_DOMAIN.words[symbol]));
        assert_false(letters[(int)symbol_look(thing)->letter]);
        letters[(int)symbol_look(thing)->letter] = true;
    }
}

TEST(a_name_cannot_send_escapes_to_the_terminal)
{
    json_auto_t *view = skirmish();

    amend(view, 2, "name", json_string("\033[2J\n"));

    g_autofree char *map = map_of(view, NULL, PLAIN);
    g_autofree char *words = look_at(view, NULL);

    assert_lacks(map, "\033");
    assert_lacks(words, "\033");
}

TEST(there_is_no_map_without_a_board)
{
    json_auto_t *view = tabletop();

    json_object_set_new(view, "board", json_null());
    assert_null(view_text_map(view, NULL, PLAIN, NULL));
    assert_null(view_text_look(view, NULL, PLAIN, NULL));
}

TEST(status_sets_the_sides_tracks_side_by_side)
{
    json_auto_t *view = tabletop();

    add(view, "tracks", "{`name`:`Weather`,`value`:`snow`}");
    add(view, "tracks", "{`side`:`allies`,`name`:`Score`,`value`:12}");
    add(view, "tracks", "{`side`:`central`,`name`:`Score`,`value`:7}");
    add(view, "lists", "{`id`:`status`,`title`:`Victory`,`rows`:[[`Hold the wood.`]]}");

    g_autofree char *status = view_text_status(view, PLAIN);

    assert_string_equal(status, "T7\n"
                                "  Weather  snow\n\n"
                                "         Allies  Central Powers\n"
                                "  Score      12               7\n\n"
                                "Victory\n"
                                "  Hold the wood.\n");
}

TEST(a_list_lines_up_with_accents_and_wraps_its_widest_column)
{
    json_auto_t *view = tabletop();
    Line why = {0};

    add(view, "lists",
        "{`id`:`roster`,`side`:`allies`,`title`:`Units`,`columns`:[`Name`,`Men`,`State`],`rows`:["
        "[`Côte`,`900`,`pinned in the wire before the wood`],[`東京`,`12`,`fresh`]]}");
    add(view, "lists", "{`id`:`roster`,`side`:`central`,`title`:`Units`,`rows`:[]}");

    g_autofree char *list = view_text_list(view, "roster", "al", (Screen){40, false}, &why);

    assert_string_equal(list, "Allies: Units\n"
                              "  Name  Men  State\n"
                              "  Côte  900  pinned in the wire before\n"
                              "             the wood\n"
                              "  東京   12  fresh\n");
    assert_null(view_text_list(view, "roster", "prussia", PLAIN, &why));
    assert_contains(why.text, "allies and central");
}
