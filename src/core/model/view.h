/* The generic picture of a position, which is all that any frontend knows of a game.
 *
 * Everything lies on one plane, with x growing east and y north. On a tabletop its unit is a
 * hundredth of an inch; a hex has a radius of 100. Ids are those of the system's domains, so that
 * choices and events can point at what is drawn. Strings are copied; optional ones may be NULL
 * or empty. */
#ifndef SALIENT_CORE_MODEL_VIEW_H
#define SALIENT_CORE_MODEL_VIEW_H

#include "core/model/value.h"

typedef enum Style {
    /* Ground. */
    STYLE_CLEAR,
    STYLE_ROUGH,
    STYLE_WOOD,
    STYLE_HILL,
    STYLE_MARSH,
    STYLE_VILLAGE,
    STYLE_TOWN,
    STYLE_FORT,
    STYLE_WATER,
    STYLE_IMPASSABLE,
    STYLE_CRATERS,
    STYLE_FIELDWORKS,
    /* Mostly lines. */
    STYLE_RIVER,
    STYLE_ROAD,
    STYLE_TRACK,
    STYLE_RAIL,
    STYLE_BRIDGE,
    STYLE_TRENCH,
    STYLE_WIRE,
    STYLE_FRONT,
    /* Laid over the ground. */
    STYLE_OBJECTIVE,
    STYLE_SUPPLY,
    STYLE_PLACE,
    STYLE_BARRAGE,
    STYLE_GAS,
    STYLE_PLANNED,
    STYLE_ATTACK,
    STYLE_ROUTE,
    STYLE_COUNT
} Style;

typedef enum Symbol {
    SYMBOL_UNKNOWN, /* face down */
    SYMBOL_INFANTRY,
    SYMBOL_IRREGULAR,
    SYMBOL_ASSAULT,
    SYMBOL_MOTORISED,
    SYMBOL_CAVALRY,
    SYMBOL_MACHINE_GUN,
    SYMBOL_MORTAR,
    SYMBOL_FLAME,
    SYMBOL_ARTILLERY,
    SYMBOL_HEAVY_ARTILLERY,
    SYMBOL_ANTI_TANK,
    SYMBOL_ARMOURED_CAR,
    SYMBOL_LIGHT_TANK,
    SYMBOL_TANK,
    SYMBOL_HEADQUARTERS,
    SYMBOL_OBSERVER,
    SYMBOL_TRANSPORT,
    SYMBOL_TRAIN,
    SYMBOL_AIRCRAFT,
    SYMBOL_BALLOON,
    SYMBOL_BOAT,
    SYMBOL_BUNKER,
    SYMBOL_OBSTACLE,
    SYMBOL_DEPOT,
    SYMBOL_COUNT
} Symbol;

/* Their words: "clear", "machine-gun"... */
extern const Domain STYLE_DOMAIN, SYMBOL_DOMAIN;

/* Who holds an area. The zero is nobody; a side is HELD_BY + side. */
enum { HELD_BY_NOBODY, HELD_CONTESTED, HELD_BY };

typedef struct ViewArea {
    const char *id;   /* optional */
    const char *name; /* optional */
    Style style;
    const Point *points; /* a polygon; or, with a radius, the centre of a circle */
    int point_count;
    int radius;
    int held;
    int worth;   /* victory points, if any */
    bool is_hex; /* then it also has a place in the grid, from 0, with row 0 in the north */
    int column, row;
    const char *note;    /* optional: "trenches; out of supply" */
    const char *warning; /* optional: what the prompt warns of here */
} ViewArea;

typedef struct ViewLine {
    const char *id, *name; /* optional */
    Style style;
    const Point *points;
    int point_count;
    int width;
    int held;
} ViewLine;

typedef struct ViewPiece {
    const char *id;    /* the bases of one unit are pieces that share its id */
    const char *group; /* optional: the id of the formation that takes orders for it */
    const char *name;  /* "51st Division" */
    const char *label; /* at most four characters, for the counter and the text map: "51", "12" */
    const char *note;  /* optional: "pinned, worn" */
    int side;
    Symbol symbol;
    const char *area; /* on a hex map: its hex. Frontends arrange a stack, and need no more. */
    int strength; /* on a hex map: what it adds to the number shown for its stack; 0 if unknown */
    Point centre; /* on a tabletop */
    int width, depth;
    int facing;         /* in degrees clockwise from north */
    const char *plight; /* optional: what has shaken it, in the rules' own word: "pinned" */
    bool hidden;        /* the viewer's own, which the enemy cannot see */
    bool acted;         /* it has used its move or its fire, for now */
} ViewPiece;

/* An order that is given and not yet carried out. Its ends are ids, or points spelled "18,48.5". */
typedef struct ViewOrder {
    const char *words; /* "30 CV attack Cambrai" */
    const char *label; /* optional: a few characters for the map */
    int side;
    const char *from, *to; /* each optional */
    const char *withdraw;  /* optional: the command that takes it back */
} ViewOrder;

/* A number, or a yes or no, that is kept for a real table and that `set` changes. */
typedef struct ViewCount {
    const char *path; /* of its field */
    const char *name;
    const char *of; /* optional: the title of the thing that it is on */
    Type type;
    int value;
} ViewCount;

typedef enum Board { BOARD_HEXES, BOARD_TABLE, BOARD_SPACES } Board;

/* The size of the plane. There is no board in referee mode. */
void view_board(View *view, Board board, int width, int height);

/* Drawn in the order given: areas, then lines, then pieces. */
void view_area(View *view, const ViewArea *area);
void view_line(View *view, const ViewLine *line);
void view_piece(View *view, const ViewPiece *piece);

void view_order(View *view, const ViewOrder *order);
void view_count(View *view, const ViewCount *count);

/* The turn after which the game ends at the latest, as the clock would show it: "T8". */
void view_last_turn(View *view, bool reached, const char *format, ...) PRINTF_LIKE(3, 4);

/* A figure that `status` shows, for a side or for NONE. */
void view_track(View *view, int side, const char *name, int value);
void view_track_text(View *view, int side, const char *name, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Starts a list, for a side or for NONE. `columns` are headings separated by "|", or NULL for a
 * list of sentences. Typing a list's id prints it. These ids mean the same in every system:
 *
 *     status    printed with the tracks: what the rules now demand, how the game is won
 *     roster    a side's units, by id
 *     orders    what the viewer has ordered and is not yet carried out
 *     pending   who has yet to be called this turn
 *     packup    what, beyond the tracks and rosters, is needed to set the table up again */
void view_list(View *view, const char *id, int side, const char *title, const char *columns);

/* Adds a row to the list last started. Cells are separated by tabs. */
void view_row(View *view, const char *format, ...) PRINTF_LIKE(2, 3);

/* A new JSON object, in the form that doc/view.md gives, with whatever `draw` adds to it. */
struct json_t *view_collect(const Position *at, int viewer, const char *clock,
                            void (*draw)(const Position *at, int viewer, View *view));

/* A view that takes only areas. view_sketched frees it, and returns them as a new array. */
View *view_sketch(const World *world);
struct json_t *view_sketched(View *view);

#endif
