/* The verbs with which a side gives its orders and makes its choices, and their prompts. */
#ifndef SALIENT_SYSTEMS_VERDUN_ORDERS_ORDERS_H
#define SALIENT_SYSTEMS_VERDUN_ORDERS_ORDERS_H

#include "kit/judging.h"
#include "systems/verdun/rules/rules.h"

/* The arguments that doctrines measure too. */
ARGUMENTS(Move, force, to, count, which, toward, counterattack);
ARGUMENTS(Fire, force, hex, count, phosgene);

/* The arguments that many verbs have. */
#define COUNT_UP_TO(most, what) \
    "count", NUMBER(1, most), ARG_OPTIONAL | ARG_BARE, "count", "How many " what "?"
#define COUNT_OF(what) COUNT_UP_TO(99, what)
#define OWN_FORCE(help) "unit", NAMED(&VERDUN_FORCES), ARG_PIECE, NULL, help, verdun_own_force
#define WITH_WHOM                                                                 \
    "with", NAMED(&VERDUN_FORCES), ARG_OPTIONAL | ARG_LIST, "with", "With whom?", \
        verdun_own_force, "from, by, using"

/* A flag that takes no abbreviation from an older word. */
#define NEW_FLAG(Name, member, help, also_) \
    [ARG(Name, member)] = {#member, FLAG, ARG_OPTIONAL | ARG_YIELDS, NULL, help, .also = (also_)}

/* The words that many verbs share. */
#define FLAME_WORDS "flamethrower, flame thrower, flammenwerfer"
#define GAS_WORDS "gas, gas shell"
#define TROOPS "battalion, unit, troops, infantry"
#define GUNS "gun, battery, artillery"
#define DONE_WORDS "end, next, finished, pass, none, nothing, no more, that is all, that's all"
#define STEP_WORDS "phase, step"

/* The two sides of an `attack`; false if it is refused. */
bool verdun_plan_attack(const Position *at, const Survey *survey, const Command *command,
                        Engagement *fight, Line *why);

void verdun_planned(const Position *at, Choices *choices);
void verdun_prompt_decimation(const Position *at, const Step *step, Line *out);
void verdun_prompt_loss(const Position *at, const Step *step, Line *out);
void verdun_prompt_forfeit(const Position *at, const Step *step, Line *out);
void verdun_prompt_retreat(const Position *at, const Step *step, Line *out);
void verdun_prompt_advance(const Position *at, const Step *step, Line *out);
void verdun_prompt_release(const Position *at, const Step *step, Line *out);
void verdun_prompt_arrivals(const Position *at, const Step *step, Line *out);

extern const Verb VERDUN_MOVE, VERDUN_REST, VERDUN_FIRE, VERDUN_WITHDRAW, VERDUN_OPEN_FIRE,
    VERDUN_DECIMATE, VERDUN_DEMORALIZE, VERDUN_ATTACK, VERDUN_ZWEHL, VERDUN_END_ASSAULTS,
    VERDUN_LOSE, VERDUN_ELIMINATE, VERDUN_RETREAT, VERDUN_ADVANCE, VERDUN_RELEASE, VERDUN_PLACE,
    VERDUN_PLACE_REST, VERDUN_STANDING, VERDUN_DONE;

/* How many advance, from the front of the party; 0 if the command is refused. */
int verdun_pick_advance(const Position *at, const Command *command, Party *party, Line *why);

/* preview.c */
VerbPreview verdun_preview_move, verdun_preview_advance, verdun_preview_fire,
    verdun_preview_open_fire, verdun_preview_attack, verdun_preview_end_assaults;

#endif
