/* The verbs and prompts of play. The desk shares those that need no map. */
#ifndef SALIENT_SYSTEMS_DESPAIR_ORDERS_ORDERS_H
#define SALIENT_SYSTEMS_DESPAIR_ORDERS_ORDERS_H

#include "systems/despair/rules/facts.h"

typedef void StepPrompt(const Position *at, const Step *step, Line *out);

/* ---- What people say, in either mode. */

#define SAY_CV .also = "combat value, strength, division, infantry"
#define SAY_GUNS .also = "gun, artillery point, arty, art, battery, barrage, bombardment"
#define SAY_AIR .also = "squadron, sqn, plane, aeroplane, aircraft, air point"
#define SMALL_TALK "i, we, my, point, hex, using, supported by, backed by, support, plus"
#define SAY_DONE                                                                              \
    "finished, that is all, that's all, no more, none, nothing, pass, next, end, end phase, " \
    "end of phase, end step, go, ok, no"
#define SAY_RECON                                                                       \
    "scout, fly, recce, reconnoitre, reconnoiter, reconnaissance, air recon, observe, " \
    "send {air} over {hex}, {air} over {hex}, {air} to {hex}"
#define SAY_ATTACK                                                                           \
    "assault, atk, storm, hit, counterattack, counter attack, declare attack, i attack, we " \
    "attack, {cv} attack {hex}"
#define SAY_FIRE                                                                         \
    "shell, bombard, barrage, artillery, arty, place {artillery} on {hex}, {artillery} " \
    "shell {hex}, {artillery} fire on {hex}"
#define SAY_BREAKOUT "break out, break through, breakthrough, exploit, tank break out"
#define SAY_NO_ATTACK SAY_DONE ", no attack, no breakout, no break out, resolve, commit, stop"

/* production.c */
extern const Verb DESPAIR_DONE, DESPAIR_BUY, DESPAIR_DEPLOY, DESPAIR_END_DEPLOYMENT, DESPAIR_RAIL;
StepPrompt despair_production_prompt, despair_deploy_prompt, despair_rail_prompt;

/* recon.c. A hex is out of reach if only a breakout could attack it. */
extern const Verb DESPAIR_RECON, DESPAIR_END_RECON;
StepPrompt despair_recon_prompt;
void despair_order_flight(Ruling *ruling, int hex, int air, bool in_reach);

/* movement.c */
extern const Verb DESPAIR_MOVE, DESPAIR_MASS, DESPAIR_END_MOVEMENT, DESPAIR_GARRISON;
StepPrompt despair_move_prompt;

/* Adds what the pool will do about thin and empty hexes, if there are any. */
void despair_tell_full(Ruling *ruling, int hex);
void despair_warn(const Position *at, Line *out);

/* attacks.c */
extern const Verb DESPAIR_ATTACK, DESPAIR_FIRE, DESPAIR_WITHDRAW, DESPAIR_END_ATTACKS;
StepPrompt despair_attacks_prompt;
bool despair_breaking_out(const Position *at);
void despair_order_attack(Ruling *ruling, int hex, int cv, int guns);

/* breakout.c */
extern const Verb DESPAIR_BREAKOUT;
StepPrompt despair_breakout_prompt;

/* defence.c */
extern const Verb DESPAIR_DEFEND, DESPAIR_STAND, DESPAIR_LOSSES_ON;
StepPrompt despair_defend_prompt;

/* pool.c */
extern const Verb DESPAIR_POOL_ATTACK, DESPAIR_POOL_BREAKOUT, DESPAIR_NO_POOL_BREAKOUT;

/* preview.c */
VerbPreview despair_preview_move, despair_preview_end_movement, despair_preview_end_attacks;

#endif
