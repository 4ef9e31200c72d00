/* Writes the forces in play as a scenario file, so that an order of battle typed once is kept. */
#ifndef SALIENT_KIT_MUSTER_H
#define SALIENT_KIT_MUSTER_H

#include "core/engine/system.h"

/* Attributes belong to the element last opened, and come before its children. The root, with its
 * id, system and title, and the options in force are written by the core. */
void muster_open(Muster *muster, const char *element);
void muster_close(Muster *muster);

/* Attributes of each kind, spelled as the loader reads them. */
void muster_text(Muster *muster, const char *name, const char *text);
void muster_number(Muster *muster, const char *name, int number);
void muster_member(Muster *muster, const char *name, const Domain *domain, int member);
void muster_spot(Muster *muster, const char *name, int x, int y);

/* Writes "yes", or no attribute at all. */
void muster_flag(Muster *muster, const char *name, bool set);

/* Writes the settings of one record of a group, each as the attribute that has its field's name. */
void muster_settings(Muster *muster, const Position *at, int group, int record);

/* Copies those of the named attributes that a loaded element has. The element may be NULL. */
#define MUSTER_KEEP(muster, node, ...) \
    muster_keep((muster), (node), (const char *const[]){__VA_ARGS__, NULL})
void muster_keep(Muster *muster, const Node *node, const char *const *names);

/* Copies a loaded element, with all that is in it. */
void muster_copy(Muster *muster, const Node *node);

/* Copies each child of the scenario that has this name, such as "terrain". */
void muster_copy_all(Muster *muster, const char *element);

/* The XML, to be freed with g_free; NULL if the system cannot write one. */
char *muster_scenario(const Position *at, const char *id);

#endif
