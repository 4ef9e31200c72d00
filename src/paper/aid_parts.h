/* What the parts of a player aid share. */
#ifndef SALIENT_PAPER_AID_PARTS_H
#define SALIENT_PAPER_AID_PARTS_H

#include "core/engine/system.h"
#include "paper/prose.h"

typedef struct Aid {
    const World *world;
    Prose prose;
    GString *page;
    const char *space; /* what the nearest each or select calls the space in hand; or NULL */
} Aid;

/* Adds markup. Every argument is escaped, so that it stays text. */
void aid_add(Aid *aid, const char *markup, ...) PRINTF_LIKE(2, 3);

/* The element's title, or else its name or id as words. Free it with g_free. */
char *aid_title(const Node *node);

/* ---- aid_steps.c */

/* The instructions inside the element, as a numbered list. */
void aid_add_steps(Aid *aid, const Node *parent);

/* The element as one sentence, from a pattern: see there. Free it with g_free. */
char *aid_sentence(Aid *aid, const Node *node, const char *pattern);

/* ---- aid_tables.c */

void aid_add_chart(Aid *aid, const Node *table);
void aid_add_figures(Aid *aid, const Node *sheet);

/* A row for each of the parent's elements of this name, and a column for each attribute. */
void aid_add_records(Aid *aid, const Node *parent, const char *name);

/* The same for all that is inside a document of a system's own kind. */
void aid_add_all_records(Aid *aid, const Node *parent);

/* The tracks and lists of a view. */
void aid_add_lists(Aid *aid, const struct json_t *view);

#endif
