/* Player aids: one page of HTML, to print and use with no computer. */
#ifndef SALIENT_PAPER_AID_H
#define SALIENT_PAPER_AID_H

#include "core/data/node.h"

typedef struct AidOrder {
    const World *world;
    const Document
        *only;   /* optional: just this one of the world's documents, and what it extends */
    bool map;    /* the board and the forces, as the game is set up */
    bool charts; /* the bot; or the charts, the doctrines that are loaded, and the rules */
    int viewer;  /* of the map */
} AidOrder;

/* To be freed with g_free. */
char *aid_page(const AidOrder *order);

#endif
