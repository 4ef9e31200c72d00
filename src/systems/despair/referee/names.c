/* The hexes of a real board, by whatever names the player gives them. One that the scenario's map
 * has too starts with the ground that it has there (SH18). */
#include "systems/despair/referee/referee.h"

#include <string.h>

ARGUMENTS(Named, hex);

static const char *text_of(const Position *at, int name)
{
    return names_text(at->world->names, name);
}

static const char *after(const char *key, const char *start)
{
    return strncmp(key, start, strlen(start)) == 0 ? key + strlen(start) : NULL;
}

static const char *after_saint(const char *key)
{
    return after(key, "st-") ? after(key, "st-") : after(key, "saint-");
}

/* Of two folded names. St Quentin is Saint-Quentin. */
static bool same_key(const char *a, const char *b)
{
    return after_saint(a) && after_saint(b) ? strcmp(after_saint(a), after_saint(b)) == 0
                                            : strcmp(a, b) == 0;
}

int despair_hex_called(const Position *at, const char *name)
{
    char key[KEY_SIZE], known[KEY_SIZE];
    int found = NONE;

    text_fold(name, key);
    EACH_HEX (hex, at) {
        if (hex_of(at, hex)->name == NONE)
            continue;
        text_fold(despair_name(at, hex), known);
        if (strcmp(key, known) == 0)
            return hex;
        if (same_key(key, known))
            found = hex;
    }
    return found;
}

int despair_place_called(const Position *at, const char *name)
{
    char key[KEY_SIZE];

    if (game_of(at)->terrain != TERRAIN_MAP)
        return NONE;
    text_fold(name, key);
    EACH_PLACE(place, at)
    if (same_key(key, place_of(at, place)->id))
        return place;
    return NONE;
}

static bool unnamed(const Position *at, int viewer, int place)
{
    (void)viewer;
    return game_of(at)->terrain == TERRAIN_MAP &&
           despair_hex_called(at, place_of(at, place)->id) == NONE;
}

static const Domain PLACES = {"hex", ARRAY(Rules, atlas.map.sites, atlas.map.count, id, title),
                              .known = unnamed};
const Domain DESPAIR_NAMES = {"hex", JOINED(&DESPAIR_HEX, &PLACES)};

static bool forgettable(const Position *at, int hex)
{
    const Hex *ground = hex_of(at, hex);

    return !ground->manned && ground->seen_blocks + ground->seen_cv + ground->victors == 0 &&
           ground->flights + ground->attack + ground->guns == 0;
}

/* The hex of this name; or else one never used; or else one that no longer matters; or NONE. */
static int hex_for(const Position *at, int name)
{
    int found = despair_hex_called(at, text_of(at, name));

    EACH_HEX (hex, at)
        if (found == NONE && hex_of(at, hex)->name == NONE)
            found = hex;
    EACH_HEX (hex, at)
        if (found == NONE && forgettable(at, hex))
            found = hex;
    return found;
}

Hex despair_as_known(const Position *at, int name)
{
    int hex = despair_hex_called(at, text_of(at, name));

    if (hex != NONE)
        return *hex_of(at, hex);

    int place = despair_place_called(at, text_of(at, name));

    if (place == NONE)
        return (Hex){.name = name, .worth = 1, .holder = pool_side(at)};

    const Hex *mapped = &rules_of(at)->atlas.start[place];

    return (Hex){.name = name,
                 .worth = mapped->worth,
                 .rough = mapped->rough,
                 .fortress = mapped->fortress,
                 .holder = mapped->holder};
}

bool despair_knows_name(const Position *at, const char *name)
{
    return despair_hex_called(at, name) != NONE || despair_place_called(at, name) != NONE;
}

/* "Vimy and Loos", or "we gave up Ypres". At the front any line is taken for a name. */
static bool is_a_sentence(const Position *at, const char *name)
{
    static const char *const JOINTS[] = {" and ", " is ",   " are ", " as ",
                                         " has ", " have ", " not "};

    if (despair_knows_name(at, name))
        return false;
    for (int i = 0; i < COUNT(JOINTS); i++)
        if (strstr(name, JOINTS[i]))
            return true;
    for (const char *gap = name; *name >= 'a' && *name <= 'z' && (gap = strchr(gap, ' ')); gap++)
        if (despair_knows_name(at, line_of("%.*s", (int)strcspn(gap + 1, " "), gap + 1).text))
            return true;
    return false;
}

bool despair_may_name(const Position *at, int name, Line *why)
{
    if (is_a_sentence(at, text_of(at, name)))
        return refuse(
            why,
            "\"%s\" looks like more than one hex's name. Give one hex to a line; or if it "
            "is one name, join its words with hyphens.",
            text_of(at, name));
    if (hex_for(at, name) == NONE)
        return refuse(why,
                      "There is room for %d hexes. `remove` one that is no longer on the front.",
                      NAMED_HEXES);
    return true;
}

bool despair_check_name(const Position *at, const Command *command, Line *why)
{
    return despair_may_name(at, ARGS(Named, command)->hex, why);
}

/* Any name will do for a hex, so a slip would make a new one, without the ground or the blocks seen
 * in the old. Numbered hexes are all alike, and are left alone. */
static void query_name(Ruling *ruling, int name)
{
    const Position *at = &ruling->at;
    Nearest nearest = {text_of(at, name)};
    char typed[KEY_SIZE], known[KEY_SIZE];

    text_fold(nearest.typed, typed);
    if (strpbrk(typed, "0123456789"))
        return;
    for (int other = domain_count(at->world, &DESPAIR_NAMES) - 1; other >= 0; other--) {
        const char *title = domain_title(at, &DESPAIR_NAMES, other);

        if (!domain_known(at, &DESPAIR_NAMES, REFEREE, other))
            continue;
        text_fold(title, known);
        if (after(known, typed) || (after(typed, known) && *after(typed, known) == '-'))
            nearest = (Nearest){nearest.typed, title, 0};
        else if (text_slips(typed, known) == 1)
            nearest_offer(&nearest, title);
    }
    if (nearest.best)
        emit_text(ruling, EVERYONE, "front", "SH18", "%s is a new hex. If you meant %s, `undo`.",
                  nearest.typed, nearest.best);
}

static bool same_ground(const Hex *a, const Hex *b)
{
    return a->worth == b->worth && a->rough == b->rough && a->fortress == b->fortress &&
           (a->fortress == 0 || a->holder == b->holder);
}

static void tell_ground(Ruling *ruling, const Hex *ground, bool from_map)
{
    const Position *at = &ruling->at;
    Line fortress = {0};

    if (ground->fortress > 0)
        line_add(&fortress, ", with %s fortress of %d",
                 ground->holder == blocks_side(at) ? "your" : "the pool's", ground->fortress);
    emit_text(ruling, EVERYONE, "ground", "SH18", "%s%s is %s ground worth %d%s.",
              from_map ? "By the scenario's map, " : "", text_of(at, ground->name),
              ground->rough ? "rough" : "clear", ground->worth, fortress.text);
}

static void read_back(Ruling *ruling, const Hex *ground)
{
    const Position *at = &ruling->at;
    const char *name = text_of(at, ground->name);
    Hex before = despair_as_known(at, ground->name);

    if (!despair_knows_name(at, name))
        query_name(ruling, ground->name);
    if (!same_ground(ground, &before))
        tell_ground(ruling, ground, false);
    else if (despair_hex_called(at, name) == NONE && !same_ground(ground, &(Hex){.worth = 1}))
        tell_ground(ruling, ground, true);
}

int despair_record(Ruling *ruling, const Hex *ground)
{
    int hex = hex_for(&ruling->at, ground->name);

    if (listening(ruling))
        read_back(ruling, ground);
    game_in(ruling)->hex[hex] = *ground;
    return hex;
}
