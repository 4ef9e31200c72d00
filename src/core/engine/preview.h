/* A dry run of a command, from what its decider may know alone. No die is rolled. */
#ifndef SALIENT_CORE_ENGINE_PREVIEW_H
#define SALIENT_CORE_ENGINE_PREVIEW_H

#include "core/engine/ruling.h"
#include "core/grammar/command.h"

/* What a verb's `preview` is told, and what it may add. */
struct Preview {
    bool accepted; /* otherwise the command is refused, or still lacks an argument */

    /* Takes areas, each named by a phrase such as "moves up to 6 inches": STYLE_ROUTE for how far a
     * piece can go, STYLE_ATTACK for its range and arc, and STYLE_BARRAGE or STYLE_GAS for the
     * ground that it would strike. */
    View *marks;
    struct json_t *from; /* see preview_from */

    Line warning;   /* what the player may not have meant, in whole sentences */
    Command likely; /* the command, with the options that he most likely wants */
    bool foremost;  /* this is the piece's natural order, to be offered before its others */
};

/* A new object: {"events": [TEXT], "stops": [PIECE], "costs": [{"name", "from", "to"}], "marks":
 * [AREA], "from": [ID], "warning"?}. `stops` are the pieces that would be somewhere new, as a view
 * gives them. Set the preview's `accepted` and `likely` first. */
struct json_t *preview_run(const Position *at, const Command *command, Preview *preview);

/* A command that passes its check, with the options that its verb's preview thinks likeliest. The
 * position must be a guess already. */
Command preview_likely(const Position *at, const Command *command);

/* For a `preview`: applies the command, if it is accepted. */
void preview_apply(Ruling *ruling, const Command *command, const Preview *preview);

/* For a `preview`: troops would come from this place, which the command need not name. */
void preview_from(Preview *preview, const char *id);

/* The number in this range that comes to the same as leaving the argument out; NONE if there is
 * none, or if a die would be needed to tell. */
int preview_usual(const Position *at, const Command *command, int arg, int least, int most);

/* Whether the verb is open now, and lists any choice. */
bool verb_has_choices(const Position *at, const Verb *verb);

/* The different values that those choices give to its ARG_PIECE or ARG_TARGET, and how many. */
int verb_chosen_values(const Position *at, const Verb *verb, unsigned flag,
                       int values[CHOICES_LIMIT]);

#endif
