/* A bot's board: spaces, hexes, pieces, and the words with which the player keeps them. */
#include "bots.h"

#include <glib.h>

/* Hue - Da Nang - Kontum - Saigon, with a way round by Pleiku and Delta; and Island, apart. */
#define BOARD                                                                           \
    "<factions><mark name='cash' max='9'/><faction name='South' side='player'/>"        \
    "<faction name='North'/></factions><board><mark name='mood' min='-2' max='2'/>"     \
    "<piece name='troops' one='troop' faction='south' stock='6'/>"                      \
    "<piece name='bases' one='base' faction='south' max='1'/>"                          \
    "<piece name='hidden' faction='north' stock='4'/>"                                  \
    "<piece name='active' faction='north' shares='hidden'/>"                            \
    "<space name='Hue' adjacent='Da Nang' troops='2' bases='1'/>"                       \
    "<space name='Da Nang' adjacent='kontum pleiku'/><space name='Kontum' hidden='3'/>" \
    "<space name='Pleiku' adjacent='delta'/><space name='Delta' troops='1'/>"           \
    "<space name='Saigon' adjacent='Kontum, Delta'/><space name='Island'/></board>"

static const char *after_go(const char *declared, const char *instructions)
{
    g_autofree char *bot = g_strdup_printf(BOT("%s" GO("%s")), declared, instructions);
    Trial *trial = start(bot);

    trial_do(trial, "go");
    assert_true(state_sound(&trial->at, NULL));
    return story(trial);
}

TEST(a_board_gives_neighbours_distances_and_routes)
{
    assert_contains(after_go(BOARD, "<say>{hue.distance(saigon)} {hue.adjacent(da-nang)} "
                                    "{hue.adjacent(kontum)} {da-nang.toward(saigon)} "
                                    "{sum(saigon.neighbours: troops + hidden)}</say>"),
                    "3 yes no Kontum 4");
    assert_contains(after_go(BOARD, "<say>{hue.distance(saigon where not north)} "
                                    "{da-nang.toward(saigon where not north)} "
                                    "{hue.distance(saigon: 1 + hidden)} "
                                    "{hue.distance(kontum where not north)}</say>"),
                    "4 Pleiku 4 2");
    assert_contains(after_go(BOARD, "<say>{hue.distance(island)} {hue.toward(island)} "
                                    "{hue.distance(saigon where no)} {hue.toward(hue)}</say>"),
                    "9999 none 9999 Hue");
}

TEST(a_hex_grid_links_its_hexes_and_goes_round_those_that_are_missing)
{
#define GRID                                                                             \
    "<board name='hex' columns='5' rows='4' missing='0301 0302 0303'><mark name='cost' " \
    "start='1'/><piece name='tanks'/><space at='0101' name='Port' tanks='2'/>"           \
    "<space at='0204 0203' cost='3' style='wood'/></board>"

    Trial *trial = start(BOT(GRID GO("<say>{count(hex)} {count(0202.neighbours)} "
                                     "{port.distance(0501)} {0203.cost}</say>")));

    trial_do(trial, "go");
    assert_contains(story(trial), "17 4 8 3");
    trial_do(trial, "move tanks port 0102");
    trial_do(trial, "change 0102 tanks +2");
    assert_value(trial, "hex.0102.tanks", 3);
    assert_contains(trial_view(trial, PUBLIC), "hexes");
}

TEST(no_more_pieces_are_shifted_than_the_stock_the_space_or_the_stacking_allows)
{
    assert_contains(after_go(BOARD, "<place piece='troops' count='9' in='saigon' name='n'/>"
                                    "<place piece='bases' in='hue' name='m'/><say>{n} {m}</say>"),
                    "say: 3 0");
    assert_contains(after_go(BOARD, "<remove piece='south' count='all' in='hue'/>"),
                    "Remove 2 troops and 1 base from Hue.");
    assert_contains(after_go(BOARD, "<remove piece='bases troops' count='2' in='hue'/>"),
                    "Remove 1 base and 1 troop from Hue.");
    assert_contains(after_go(BOARD, "<flip piece='hidden' to='active' count='2' in='kontum'/>"
                                    "<move piece='active' count='5' from='kontum' to='hue'/>"
                                    "<say>{available(active)} {hue.north} {kontum.hidden}</say>"),
                    "Move 2 active from Kontum to Hue.\nsay: 1 2 1");
}

TEST(a_routine_can_serve_any_faction_and_piece)
{
    assert_contains(
        after_go(BOARD "<routine name='raise' takes='faction piece'><select of='space' "
                       "where='forces(faction)'><most of='pieces(piece)'/><place piece='piece'/>"
                       "<add name='faction.cash' by='forces(faction)'/></select></routine>",
                 "<each of='space' first='1'><do routine='raise' faction='north' piece='hidden'/>"
                 "</each>"),
        "board: North, cash: 4 (was 0).");
}

TEST(a_mark_that_lasts_a_command_starts_afresh_in_the_next)
{
    Trial *trial = start(BOT("<board><mark name='chosen' type='flag' lasts='command'/>"
                             "<piece name='red'/><piece name='blue'/><space name='A'/></board>" GO(
                                 "<repeat times='3'><select of='space' where='not chosen'>"
                                 "<place piece='if(red > blue, blue, red)'/>"
                                 "<set name='chosen' to='yes'/></select></repeat>")));

    trial_do(trial, "go");
    trial_do(trial, "go");
    assert_value(trial, "space.a.red", 1);
    assert_value(trial, "space.a.blue", 1);
    assert_lacks(trial_view(trial, PUBLIC), "hosen");
}

TEST(a_sign_adjusts_and_to_sets)
{
    Trial *trial = start(BOT(BOARD "<track name='aid' max='9' start='5'/>" GO("")));

    trial_do(trial, "change delta troops +1");
    assert_value(trial, "space.delta.troops", 2);
    trial_do(trial, "change delta troops -1 mood - 1");
    trial_do(trial, "change delta mood -1");
    assert_value(trial, "space.delta.troops", 1);
    assert_value(trial, "space.delta.mood", -2);
    trial_do(trial, "change da nang mood to -1 troops to 3");
    trial_do(trial, "change da-nang mood to -1 troops 2");
    assert_value(trial, "space.da-nang.mood", -1);
    assert_value(trial, "space.da-nang.troops", 2);
    trial_do(trial, "adjust aid -2");
    assert_value(trial, "aid", 3);

    trial_refused(trial, "change delta troops -2", "troops is 1 now");
    trial_refused(trial, "change delta mood to -3", "\"-3\" will not do");
    trial_refused(trial, "change delta troops to -1", "\"-1\" will not do");
    trial_refused(trial, "change delta troops by 1", "will not do");
    trial_refused(trial, "change delta troops +2", "1 of the 6 are off the board");
    trial_do(trial, "change kontum hidden -3 active +4");
    trial_refused(trial, "move 3 troops hue delta", "Hue has 2 troops");
    trial_do(trial, "move 2 troops from hue to delta");
    assert_value(trial, "space.delta.troops", 3);
    assert_value(trial, "space.hue.troops", 0);
}

TEST(the_player_places_removes_and_flips_within_the_stock)
{
    Trial *trial = start(BOT(BOARD GO("")));

    trial_do(trial, "place 2 troops in da nang");
    trial_do(trial, "remove troop from hue");
    trial_do(trial, "flip 2 hidden kontum");
    trial_do(trial, "flip troops delta to bases");
    assert_value(trial, "space.da-nang.troops", 2);
    assert_value(trial, "space.hue.troops", 1);
    assert_value(trial, "space.kontum.hidden", 1);
    assert_value(trial, "space.kontum.active", 2);
    assert_value(trial, "space.delta.troops", 0);
    assert_value(trial, "space.delta.bases", 1);

    trial_refused(trial, "place 4 troops hue", "3 of the 6 are off the board");
    trial_refused(trial, "place bases hue", "room for only 1");
    trial_refused(trial, "remove 2 troops hue", "Hue has 1 troop.");
    trial_refused(trial, "flip troops hue", "what they become");
    trial_refused(trial, "flip 2 troops da nang to hidden", "1 of the 4 are off the board");
}

TEST(a_faction_and_a_piece_go_by_the_names_that_the_player_sees)
{
    Trial *trial = start(BOT(BOARD GO("")));

    trial_do(trial, "change south cash +4");
    trial_do(trial, "adjust south cash -1");
    assert_value(trial, "faction.south.cash", 3);

    trial = start(BOT("<board><piece name='cells'/><piece name='bands' title='active cells'/>"
                      "<space name='A'/></board>" GO("")));
    trial_do(trial, "change a active cells +2 cells +1");
    assert_value(trial, "space.a.bands", 2);
    assert_value(trial, "space.a.cells", 1);
}

TEST(one_piece_is_named_in_the_singular)
{
    assert_contains(
        after_go("<board><piece name='armies'/><piece name='corps'/><piece name='bases'/>"
                 "<piece name='police'/><piece name='sol' title='ships of the line'/>"
                 "<space name='A' armies='1' corps='1' bases='1' police='1' sol='1'/></board>",
                 "<remove piece='armies corps bases police sol' count='all' in='a'/>"),
        "1 army, 1 corps, 1 base, 1 police and 1 ship of the line");
}

TEST(a_mark_with_only_a_max_stops_at_zero)
{
    Trial *trial = start(BOT("<list name='town'><mark name='guards' max='9'/><mark name='mood' "
                             "min='-3'/><item name='Lens' guards='1'/></list>" GO(
                                 "<subtract name='lens.guards' by='4'/>")));

    trial_do(trial, "go");
    assert_value(trial, "town.lens.guards", 0);
    trial_do(trial, "add Loos mood -2");
    assert_value(trial, "town.town-2.mood", -2);
}

TEST(a_board_of_sixty_spaces_and_forty_kinds_of_piece_is_kept_in_the_same_words)
{
    g_autoptr(GString) bot = g_string_new("<bot id='test'><board>");
    Line spelt = {0};
    Command command;
    Trial *trial;

    for (int i = 0; i < 40; i++)
        g_string_append_printf(bot, "<piece name='kind-%c%c'/>", 'a' + i / 8, 'a' + i % 8);
    for (int i = 0; i < 60; i++)
        g_string_append_printf(bot, "<space name='s%d' adjacent='s%d'/>", i, (i + 1) % 60);
    trial = start(g_string_append(bot, "<piece name='zouaves'/></board>" GO("") "</bot>")->str);

    trial_do(trial, "change s59 kind-eh +2 kind aa to 4 zou +1");
    assert_value(trial, "space.s59.kind-eh", 2);
    assert_value(trial, "space.s59.kind-aa", 4);
    assert_value(trial, "space.s59.zouaves", 1);
    assert_true(command_read(&trial->at, "change s59 kind-eh -1 kind-aa 0", NULL, &command, NULL));
    command_write(trial->world, &command, &spelt);
    assert_string_equal(spelt.text, "change s59 kind-aa 0 kind-eh -1");
    trial_refused(trial, "change s59 zuoaves +1", "Did you mean \"zouaves\"?");
    trial_refused(trial,
                  "change s1 kind-aa 1 kind-ab 1 kind-ac 1 kind-ad 1 kind-ae 1 kind-af 1 "
                  "kind-ag 1 kind-ah 1 kind-ba 1",
                  "8 at most");
}

TEST(what_relies_on_an_empty_select_is_neither_said_nor_paid_for)
{
#define RALLY(where) "<select name='target' of='space' where='" where "'/>"
#define PAID "<say>Place 2 in {target}.</say><subtract name='cash'/>"
#define CASH BOARD "<track name='cash' start='5'/>"

    Trial *trial = start(BOT(CASH GO(RALLY("mood 2") PAID "<next-turn/>")));

    assert_int_equal(world_warning_count(trial->world), 1);
    trial_do(trial, "go");
    assert_lacks(story(trial), "Place");
    assert_value(trial, "cash", 5);
    assert_value(trial, "turn", 2);
    trial_do(trial, "change hue mood +2");
    trial_do(trial, "go");
    assert_contains(story(trial), "Place 2 in Hue.");
    assert_value(trial, "cash", 4);

    assert_lacks(after_go(CASH "<routine name='choose'>" RALLY("mood 2") "</routine>",
                          "<do routine='choose'/>" PAID),
                 "Cash");
    assert_contains(after_go(CASH, RALLY("mood 2") "<say when='target'>To {target}.</say>"
                                                   "<subtract name='cash'/>"),
                    "Cash: 4");
}

TEST(a_mistake_on_the_board_is_refused_with_the_cause)
{
    static const char *const MISTAKES[][2] = {
        {BOT("<board><space name='Hue' adjacent='saigon'/></board>" GO("")), "\"saigon\""},
        {BOT("<board><space name='A' at='1,1'/><space name='B'/></board>" GO("")), "needs it too"},
        {BOT("<board><space name='A' at='1,1'/><space name='B' at='1,1'/></board>" GO("")),
         "same place"},
        {BOT("<board columns='3' rows='3'><space at='0401'/></board>" GO("")), "0101 to 0303"},
        {BOT("<board><piece name='men' stock='1'/><space name='A' men='2'/></board>" GO("")),
         "only 1 in all"},
        {BOT("<board/>" GO("")), "at least one <space>"},
        {BOT(BOARD GO("<say>{saigon.troop}</say>")), "Did you mean \"troops\"?"},
        {BOT(BOARD GO("<say>{saigom.troops}</say>")), "Did you mean \"saigon\"?"},
        {BOT(BOARD GO("<stop when='mood 1'/>")), "belongs to each space"},
        {BOT(BOARD GO("<input name='mood'/><stop when='any(space where mood 1)'/>")),
         "could be space.mood"},
        {BOT(BOARD GO("<place piece='troops'/>")), "needs the attribute \"in\""},
        {BOT(GO("<stop when='turn < 2'/>")), "write \"below\""},
    };

    for (int i = 0; i < COUNT(MISTAKES); i++)
        assert_contains(refusal_of(MISTAKES[i][0]), MISTAKES[i][1]);
}
