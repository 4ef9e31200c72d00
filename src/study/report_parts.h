/* What the parts of the after-action report share. */
#ifndef SALIENT_STUDY_REPORT_PARTS_H
#define SALIENT_STUDY_REPORT_PARTS_H

#include "game/record/json.h"
#include "game/record/record.h"

/* A turn; or, for the first, what came before any turn. */
typedef struct Chapter {
    char *title;
    json_t *events; /* each with the "weight" of its entry */
    json_t *view;   /* at its end */
    Standing standing;
} Chapter;

typedef struct Report {
    const World *world;
    int viewer;
    json_t *summary;
    GArray *chapters;
    json_t *rolls;
    Standing standing; /* after the entry last read */
    GString *page;
} Report;

static inline const Chapter *report_chapter(const Report *report, int index)
{
    return &g_array_index(report->chapters, Chapter, index);
}

/* Adds markup. Every argument is escaped, so that it stays text. */
void report_add(Report *report, const char *markup, ...) PRINTF_LIKE(2, 3);

void report_add_charts(Report *report);
void report_add_luck(Report *report, Record *record);

#endif
