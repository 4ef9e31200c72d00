/* Writes the forces in play as a scenario file, so that an order of battle typed once is kept. */
#ifndef SALIENT_KIT_MUSTER_H
#define SALIENT_KIT_MUSTER_H

#include "core/engine/system.h"

/* Attributes belong to the element last opened, and come before its children. The root, with its
 * id, system and title, and the options in force are written by the core. */
void muster_open(Muster *muster, const char *element);
void muster_attribute(Muster *muster, const char *name, const char *format, ...) PRINTF_LIKE(3, 4);
void muster_close(Muster *muster);

/* Copies an element of a loaded document, such as the scenario's terrain. */
void muster_copy(Muster *muster, const Node *node);

/* The XML, to be freed with g_free; NULL if the system cannot write one. */
char *muster_scenario(const Position *at, const char *id);

#endif
