/* The verbs that give orders. One whose name ends in _TOLD is the same order at a real table, where
 * a place is only a name. */
#ifndef SALIENT_SYSTEMS_BATTLES_ORDERS_ORDERS_H
#define SALIENT_SYSTEMS_BATTLES_ORDERS_ORDERS_H

#include "kit/judging.h"
#include "systems/battles/rules/facts.h"

ARGUMENTS(Action, unit, to); /* of any verb that takes a unit, and perhaps a second */
ARGUMENTS(Deploy, unit, formation, to, scripted);

/* Words that the orders of both modes share. */
#define ATTACK_WORDS                                                                            \
    "charge, assault, close assault, storm, close with, move into contact with, melee, attack " \
    "against, {to} attacked by "                                                                \
    "{unit}, {to} charged by {unit}, {to} assaulted by {unit}"
#define FIRE_WORDS                                                                               \
    "shoot, engage, open fire, return fire, direct fire, opportunity fire, op fire, {to} fired " \
    "on by {unit}, {to} fired at by {unit}"
#define MORTAR_WORDS \
    "indirect fire, fire indirect, fire indirectly, fire mortar, fire {to} indirectly"
#define UNSUPPORTED_ARG(Name)                                                           \
    [ARG(Name, unsupported)] = {"unsupported",                                          \
                                FLAG,                                                   \
                                ARG_OPTIONAL | ARG_YIELDS,                              \
                                NULL,                                                   \
                                "Without its heavy weapons, which then stay limbered?", \
                                .also =                                                 \
                                    "without heavy weapons, no heavy weapons, without support"}

extern const Verb BATTLES_ACTIVATE, BATTLES_DEPLOY, BATTLES_DEPLOY_TOLD, BATTLES_PLAN,
    BATTLES_PLAN_TOLD, BATTLES_REGISTER, BATTLES_REGISTER_TOLD, BATTLES_SHELL, BATTLES_SHELL_TOLD,
    BATTLES_STRIKE, BATTLES_WITHDRAW, BATTLES_MOVE, BATTLES_CONTINUE, BATTLES_ATTACK, BATTLES_FIRE,
    BATTLES_MORTAR, BATTLES_RALLY, BATTLES_FORM, BATTLES_FORM_TOLD, BATTLES_LIMBER,
    BATTLES_DISMOUNT, BATTLES_JOIN, BATTLES_HOLD, BATTLES_WAIT, BATTLES_RESERVE, BATTLES_ATTACH,
    BATTLES_DONE;

/* Whether fire called for now would find a template free before nightfall. */
bool battles_guns_on_call(const Position *at, int side);

/* What `targets` ranks attacks by. */
enum { STAND_WORTH = 100, SUPPRESSED_WORTH = 35, GROUND_WORTH = 50 };

/* The procedures that a forecast may name. */
extern const Procedure BATTLES_CLOSE_COMBAT, BATTLES_DIRECT_FIRE, BATTLES_INDIRECT_FIRE,
    BATTLES_SHELLFIRE;

/* For an Arg's `fits`: what the decider commands, and the enemy bodies that he may name. */
bool battles_fits_own(const Position *at, int unit);
bool battles_fits_own_body(const Position *at, int unit); /* no battlegroup */
bool battles_fits_enemy(const Position *at, int unit);
bool battles_fits_place(const Position *at, int place);

void battles_list_targets(const Position *at, int unit, Choices *choices);

void battles_list_bought(const Position *at, const Command *purchase, Bodies *bought);
bool battles_is_bought(const Position *at, const Command *purchase, int battalion);
int battles_purchase_cost(const Position *at, const Command *purchase);

/* forecasts.c. A barrage is weighed against the enemy who are seen under it now. */
bool battles_forecast_order(const Position *at, const Order *order, Forecast *forecast);
bool battles_forecast_barrage(const Position *at, int aim, int templates, Forecast *forecast);

/* preview.c */
VerbPreview battles_preview_action, battles_preview_unopposed, battles_preview_barrage,
    battles_preview_reserve, battles_preview_done;

#endif
