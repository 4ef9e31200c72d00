/* The after-action report: one HTML page that needs no other file. */
#ifndef SALIENT_STUDY_REPORT_H
#define SALIENT_STUDY_REPORT_H

#include "game/record/record.h"

/* The page, to be freed with g_free; it shows all that the record holds. NULL, with the reason, if
 * a position in the record is unsound. */
char *report_page(Record *record, Line *why);

#endif
