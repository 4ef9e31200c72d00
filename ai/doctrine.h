/* Doctrines: players whose choices are instructions in XML. See doc/doctrines.md. */
#ifndef SALIENT_AI_DOCTRINE_H
#define SALIENT_AI_DOCTRINE_H

#include "core/script/compiler.h"

/* One <decision>, compiled for one step. */
typedef struct Article Article;
struct Article {
    Clause clause;
    Program program;
    Article *next;
};

typedef struct Doctrine {
    Player player;
    const World *world;
    const Node *root;
    Article **steps;  /* the first for each of the system's step types */
    bool open;        /* all may see its trace when no instruction chooses */
    bool namesakes;   /* it would mean something else if its ancestors were written into it */
    const Name *kept; /* its tracks and marks */
    const Progress *progress;
} Doctrine;

/* `name` is "table", an id or a path. Only a doctrine that is `counted` has tallies. NULL, with the
 * reason, if there is none such or its XML is bad. */
const Doctrine *doctrine_load(World *world, const char *name, int side, bool counted, Line *why);

/* The doctrine that this player is, or NULL. */
const Doctrine *as_doctrine(const Player *player);

/* As Player.decide. `steering` may be NULL. */
bool doctrine_decide(const Doctrine *doctrine, Thought *thought, Steering *steering,
                     Command *command);

/* Adds to a player's trace. `why all` gives the text, and a plain `why` the gist, and the motive,
 * if the gist is not empty. */
void explain_plainly(Ruling *mind, Audience audience, const char *text, const char *gist,
                     const char *motive);

/* ---- pick, give, never, always and once: doctrine_choice.c. */

enum { BARS_LIMIT = 256 };

typedef struct Bar Bar;

/* The machine that runs a doctrine, with each <never> and <always> that this run has reached. */
typedef struct Staff {
    Machine machine;
    int bar_count;
    const Bar **bar; /* room for BARS_LIMIT */
    int *bar_locals; /* the working names of their aggregates */
} Staff;

extern const Keyword DOCTRINE_KEYWORDS[];

/* ---- As Player's: doctrine_memory.c. */

void doctrine_forget(const Player *self, int *memory);
struct json_t *doctrine_save(const Player *self, const int *memory);
void doctrine_recall(const Player *self, int *memory, const struct json_t *saved);

#endif
