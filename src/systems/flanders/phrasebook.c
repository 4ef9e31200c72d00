/* How hints and explanations speak of the orders, and of the features. */
#include "core/engine/phrasebook.h"

#include "systems/flanders/orders/orders.h"

#include <string.h>

static const OrderPhrase ORDER_PHRASES[] = {
    {"advance", "send [{unit:units}|the unit] forward[ on {goal}][ behind {escort}][, through any "
                "fire{press}]"},
    {"retire", "pull [{unit:units}|the unit] back[ to {goal}]"},
    {"march", "march [{unit:units}|the unit] to {goal}"},
    {"hold", "have [{unit:units}|the unit] stand fast[, facing {goal}]"},
    {"barrage",
     "lay a barrage[ of gas{gas}] on {goal}[ with {unit:batteries}][, rolling on to {end}]"},
    {"switch", "change [{unit:batteries}|the guns] to {load}"},
    {"fire",
     "[have [{unit:units}|the unit] fire on {goal}[ ({how})]|"
     "[set the fire of [{unit:units}|the unit] to \"{how}\"|have [{unit:units}|the unit] fire]]",
     ORDER_MINOR},
    {"cease", "have [{unit:units}|the unit] cease fire"},
    {"repeat", "send [{unit:units}|the unit] the last order again"},
    {"done", "let the orders stand", ORDER_IDLE},
    {"continue", "write no more orders this turn", ORDER_IDLE},
    {0},
};

static const MeritPhrase MERIT_PHRASES[] = {
    {"distance", "being farther from {}", "being nearer to {}"},
    {"aside", "being farther out of line with {}", "a straighter road to {}"},
    {"wired", "wire in the way", "no wire in the way"},
    {"bases", "a bigger unit", "a smaller unit"},
    {"protection", "better cover", "poorer cover"},
    {"engaged", "a fight already joined", "no fight yet joined"},
    {"firing", "guns in action", "silent guns"},
    {"hits-enemy", "more shells on the enemy", "fewer shells on the enemy"},
    {"hits-friends", "more shells on friends", "fewer shells on friends"},
    {"objective", "an objective", "no objective"},
    {"to-objective", "being farther from an objective", "being nearer to an objective"},
    {"to-friends", "more room from our own troops", "being nearer to our own troops"},
    {"to-enemy", "being farther from the enemy", "being nearer to the enemy"},
    {"guns-on", "more guns on it already", "fewer guns on it already"},
    {"troops-on", "more troops sent there already", "fewer troops sent there already"},
    {"turns-to", "a longer way to {}", "a quicker way to {}"},
    {0},
};

/* F33: a bunker is a base of infantry, and leaves its concrete behind. */
static const char *before_piece(const Position *at, const Verb *verb, int piece)
{
    bool moves = strcmp(verb->name, "advance") == 0 || strcmp(verb->name, "march") == 0 ||
                 strcmp(verb->name, "retire") == 0;

    return moves && unit_of(at, piece)->type == TYPE_BUNKER ? "the garrison of " : "";
}

static bool restates(Ruling *ruling, const Command *command)
{
    const Unit *unit = unit_of(&ruling->at, flanders_addressee(&ruling->at, command));
    const Order *sent = &unit->sent, *draft = &unit->draft;

    if (unit->drafted)
        return false;
    command->verb->apply(ruling, command);
    return unit->drafted && draft->kind == sent->kind && draft->target == sent->target &&
           draft->end == sent->end && draft->escort == sent->escort &&
           draft->press == sent->press && draft->gas == sent->gas;
}

const Phrasebook FLANDERS_PHRASEBOOK = {
    ORDER_PHRASES, MERIT_PHRASES, {"man", "men"}, before_piece, restates};
