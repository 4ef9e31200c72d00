/* A record's entries as plain text. */
#ifndef SALIENT_GAME_RENDER_STORY_H
#define SALIENT_GAME_RENDER_STORY_H

#include "game/record/json.h"
#include "game/record/record.h"

/* Adds an entry's command and events, without the working. `number` may be NONE. */
void story_add_entry(json_t *entry, int number, GString *text);

/* The entries up to `last` as the viewer saw them. Free it with g_free. */
char *record_story(const Record *record, int viewer, int last);

#endif
