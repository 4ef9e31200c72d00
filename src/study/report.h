/* The after-action report: one HTML page that needs no other file. */
#ifndef SALIENT_STUDY_REPORT_H
#define SALIENT_STUDY_REPORT_H

#include "game/record/record.h"

#include <glib.h>

/* The page, to be freed with g_free; it shows all that the record holds. NULL, with the reason, if
 * a position in the record is unsound. */
char *report_page(Record *record, Line *why);

/* For another page with maps: the styles, and the script that draws each of the `maps`, which are
 * {"view", "events"}, in a <figure> within a class="chapter". */
const char *report_styles(void);
void report_draw_maps(GString *page, const struct json_t *maps);

#endif
