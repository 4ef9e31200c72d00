/* A rule system is a constant table of functions. It does no I/O, reads no clock, keeps no mutable
 * globals, and allocates only while loading. */
#ifndef SALIENT_CORE_ENGINE_SYSTEM_H
#define SALIENT_CORE_ENGINE_SYSTEM_H

#include "core/engine/feature.h"
#include "core/engine/gauge.h"
#include "core/engine/position.h"
#include "core/engine/procedure.h"
#include "core/engine/ruling.h"
#include "core/engine/setup.h"
#include "core/engine/wording.h"
#include "core/grammar/command.h"
#include "core/model/field.h"
#include "core/model/world.h"

/* A switch of the rules, fixed when a game starts. A scenario may change its default with
 * <option name value>, and --option overrides both. */
typedef struct Option {
    const char *name;
    Type type; /* a flag, a number or fixed words */
    int fallback;
    const char *help;
} Option;

/* A system gives the strength and the score. standing_of, in estimate.h, adds the rest. */
typedef struct Standing {
    int strength[SIDES]; /* in the system's own unit */
    int score[SIDES];
    int target[SIDES]; /* the score with which a side wins, or 0 if there is no such mark */
    int chance;        /* that side 0 wins, in thousandths; a draw counts as half a win */
    int odds; /* the same as log-odds, in thousandths: these still move when a game is all but won
               */
} Standing;

/* A part of a scenario that only one side may know, and that is left out of anyone else's copy of a
 * game. The scenario must load without it. */
typedef struct Secret {
    const char *within, *owner; /* an enclosing element, and its attribute that names the side */
    const char *element;
    const char *attributes; /* separated by spaces; or NULL for the whole element */
} Secret;

/* Receives a scenario as XML, an element at a time. See muster.h. */
typedef struct Muster Muster;

struct Request;

struct System {
    const char *id;
    const char *title;
    const char *about; /* one line */
    int revision; /* raise it whenever the same commands and dice would give a different game */
    const char *sides[SIDES];
    const char *side_titles[SIDES];
    const char *side_words; /* optional, as Domain.also: "allies: british, french; axis: german" */
    const char *main_scenario;
    const char *scenario_kind; /* optional: its scenarios' root element, if not <scenario> */
    const char *lesson;        /* optional: the scenario to offer a newcomer */

    /* The user's side plays by other rules than the computer's, so Setup.side shapes the game and
     * two people cannot play. */
    bool solitaire;

    /* The second side is the rules' own, and has secrets. So the keyboard, though it holds both
     * sides, sees only what the first may. */
    bool keeps_secrets;

    /* How many commands the search may play forward for one phase, which should take about five
     * seconds of one core; and how many phases past the enemy's next it looks. Both may be 0. */
    int search_effort, search_reach;

    /* The least gain for which the search leaves its doctrine, in thousandths of a win. Below this,
     * what the estimate promises is not borne out when the games are played to the end. May be 0.
     */
    int search_doubt;

    /* Optional. The highest turn that a correction may set, if `sound` lets any through. */
    int turn_limit;

    const Option *options; /* ends with {0}; or NULL */
    const Group *groups;   /* ends with {0} */
    const StepType *steps;
    int step_count;
    const Verb *const *any_time_verbs;  /* VERBS() with VERB_ANY_TIME; or NULL */
    const Domain *const *domains;       /* all that templates and doctrines name; ends with NULL */
    const Procedure *const *procedures; /* ends with NULL */
    const Feature *features;            /* optional; ends with {0} */
    const Secret *secrets;              /* optional; ends with {0} */
    const struct Staff *staff;          /* optional: what a briefing says; see staff.h */

    /* Optional. Its orders and features in plain words: see phrasebook.h. */
    const struct Phrasebook *phrasebook;

    /* Optional. For a system that each scenario makes afresh, options and all: calls
     * world_use_system. It runs before the options are read. */
    void (*tailor)(Loader *loader, World *world, const Node *scenario);

    /* Reads the scenario and the charts, sets world->rules, and calls load_state_size. Errors leave
     * by load_fail. */
    void (*load)(Loader *loader, World *world, const Node *scenario);

    /* Lays out a state that is all fallbacks, and pushes the first steps. It does not roll. */
    void (*set_up)(Ruling *ruling);

    /* The id of the doctrine that `--ai table` means, for this side in this world. */
    const char *(*doctrine)(const World *world, int side);

    /* Draws the position for the viewer. The state is already concealed for him, and may be one
     * caught in mid-step. */
    void (*view)(const Position *at, int viewer, View *view);

    /* Optional. Writes out a referee's shorthand before his line is read, with a newline between
     * commands. `asked` is what the line answers, or NULL. It refuses what could mean two things.
     * A line that asks for nothing may be emptied, with the reply in `why`. */
    bool (*longhand)(const Position *at, const struct Request *asked, Line *line, Line *why);

    /* Optional. Adds the date for the prompt, in a few characters; by default "T7". */
    void (*clock)(const Position *at, Line *out);

    /* Given a state concealed for `side`, fills its hidden fields with a plausible guess, such that
     * the state is sound and conceals to the same. NULL if fallbacks will do. */
    void (*invent)(const World *world, State *state, int side, Dice *dice);

    void (*standing)(const Position *at, Standing *standing);

    /* Optional. What the estimate of who is winning goes by. The reading starts as zeros. Between
     * them, the gauges should move with every gain or loss. */
    const Gauge *gauges; /* ends with {0} */
    void (*read_gauges)(const Position *at, GaugeReading *reading);

    /* Whether the rules can run on a state whose fields are each in range, without crashing or
     * sticking. A correction or a file that fails this is refused. */
    bool (*sound)(const Position *at, Line *why);

    /* Optional. Whether a sound state keeps the rules too. Play in `play` mode never breaks this; a
     * correction that does is obeyed, with a warning. */
    bool (*lawful)(const Position *at, Line *why);

    /* Optional. Draws the consequences of a correction, before it is tested for soundness: brings
     * derived fields up to date, and declares any victory. Its fields are each in range. */
    void (*reckon)(Ruling *ruling);

    /* Optional. Adds the decider's declared but unresolved commands, for a bare `odds`. */
    void (*planned)(const Position *at, Choices *choices);

    /* Optional. Writes the forces now in play as the attributes and children of a <scenario>. */
    void (*muster)(const Position *at, Muster *muster);
};

#endif
