/* The lists of a view, declared by column, and the notes that go in their cells.
 *
 *     static const Column ROSTER[] = {{"Id", cell_id},
 *                                     {"Unit", cell_title},
 *                                     {"Type", .field = "unit.type"},
 *                                     {"State", add_condition},
 *                                     {0}};
 *
 *     List list = list_start(view, at, viewer, &UNITS, ROSTER, "roster", side, "Roster");
 *
 *     EACH_UNIT (unit, at)
 *         if (side_of(at, unit) == side)
 *             list_add(&list, unit);
 *
 * view_row may add rows of another kind, such as subheadings, in between. */
#ifndef SALIENT_KIT_LISTS_H
#define SALIENT_KIT_LISTS_H

#include "core/model/state.h"
#include "core/model/view.h"

/* What a row is about. */
typedef struct Row {
    const Position *at;
    int viewer;
    const Domain *domain;
    int member;
} Row;

/* A heading, and one of the two ways to fill its cells. */
typedef struct Column {
    const char *heading;
    void (*fill)(const Row *row, Line *cell); /* the cell starts empty */
    const char *field; /* "unit.type" shows the state's "unit.ID.type", which must exist */
} Column;

/* Defines a Column.fill that is one format, whose arguments may use `at` and `member`:
 *
 *     CELL(cell_men, "%d men", unit_of(at, member)->men)
 */
#define CELL(function, ...)                          \
    static void function(const Row *row, Line *cell) \
    {                                                \
        const Position *at = row->at;                \
        int member = row->member;                    \
                                                     \
        line_add(cell, __VA_ARGS__);                 \
    }

void cell_id(const Row *row, Line *cell);
void cell_title(const Row *row, Line *cell);

typedef struct List {
    View *view;
    const Column *columns;
    Row row;
} List;

/* Starts a list of members of the domain. `columns` ends with {0}; the last three are as for
 * view_list. Rows are added until the next list starts. */
List list_start(View *view, const Position *at, int viewer, const Domain *domain,
                const Column *columns, const char *id, int side, const char *title);
void list_add(const List *list, int member);

/* A line that starts with these words, or with the value as a player reads it. */
Line line_of(const char *format, ...) PRINTF_LIKE(1, 2);
Line line_of_value(const Position *at, Type type, int value);

/* Adds to the line, with the separator first unless the line is empty. */
void line_join(Line *line, const char *separator, const char *format, ...) PRINTF_LIKE(3, 4);

/* Joins the note with a comma, if it holds: "pinned, worn". */
void note_if(Line *notes, bool holds, const char *note);

/* The value if it applies, or else 0. One that counts joins the working, if there is one, as
 * ", +1 cover". */
static inline int modifier_if(Line *working, bool applies, int value, const char *reason)
{
    if (working && applies && value != 0)
        line_add(working, ", %+d %s", value, reason);
    return applies ? value : 0;
}

/* "%d stand%s" */
static inline const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

/* ViewArea.held for a side, for NONE, or for DRAW if both sides are there. */
static inline int held_by(int holder)
{
    return holder == NONE ? HELD_BY_NOBODY : holder == DRAW ? HELD_CONTESTED : HELD_BY + holder;
}

#endif
