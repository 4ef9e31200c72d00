/* What a seat may take away or open beside the game: its transcript, its report and the charts. */
#include "game/session/dispatches.h"

#include "core/data/cells.h"
#include "core/model/table.h"

#include <string.h>

/* Until the game is over, even a solo player's copy lacks what he could not see. */
static int copy_viewer(const Seat *seat)
{
    const Game *game = seat->game;

    if (!game->replay && game->record->state->outcome != NONE && seat_is_master(seat))
        return REFEREE;
    return seat_viewer(seat);
}

static json_t *axis_json(const Axis *axis)
{
    json_t *json = json_pack("{s:s}", "by", axis->by);

    for (int i = 0; i < axis->count; i++)
        json_array_append_new(member_array(json, "headings"), json_string(axis->headings[i]));
    return json;
}

static json_t *chart_json(const Table *table)
{
    const Node *about = node_child(table->node, "about");
    json_t *cells = json_array();

    EACH_CHILD (row, node_child(table->node, "rows"), "row") {
        g_auto(GStrv) words = cells_of_row(row->text, table->columns.count);
        json_t *line = json_array();

        for (char **word = words; *word; word++)
            json_array_append_new(line, json_string(*word));
        json_array_append_new(cells, line);
    }
    return json_pack("{s:s, s:s, s:s*, s:s*, s:s*, s:o, s:o, s:o}", "id", table->id, "title",
                     table->title, "rule", table->rule, "source",
                     node_attribute(table->node, "source"), "about", about ? about->text : NULL,
                     "rows", axis_json(&table->rows), "columns", axis_json(&table->columns),
                     "cells", cells);
}

/* A doctrine's own chart is its secret, until it has been read in the open. */
static bool is_open_to(const Seat *seat, const Table *table)
{
    return strcmp(table->node->document->root->name, "doctrine") != 0 ||
           dispatches_cited_chart(seat, table->id);
}

static char *charts_text(const Seat *seat)
{
    json_auto_t *charts = json_array();
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    const Table *table;

    for (int i = 0; (table = world_table(seat->game->world, i)); i++)
        if (is_open_to(seat, table) && g_hash_table_add(listed, (gpointer)(uintptr_t)table->node))
            json_array_append_new(charts, chart_json(table));
    return document_dump(charts);
}

char *seat_paper(Seat *seat, const char *name)
{
    Game *game = seat->game;
    bool report = strcmp(name, "report") == 0 && game->coach->report;

    if (strcmp(name, "charts") == 0)
        return charts_text(seat);
    if (game->record->length == 0 || (!report && strcmp(name, "transcript") != 0))
        return NULL;

    g_autofree char *transcript = record_export(game->record, copy_viewer(seat));

    if (!report)
        return g_steal_pointer(&transcript);
    g_mutex_unlock(&game->lock);

    char *page = game->coach->report(transcript, &(Line){0});

    g_mutex_lock(&game->lock);
    return page;
}
