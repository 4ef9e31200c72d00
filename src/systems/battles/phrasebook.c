/* How hints and explanations speak of the orders, and of the features. */
#include "core/engine/phrasebook.h"

#include "systems/battles/state.h"

static const OrderPhrase ORDER_PHRASES[] = {
    {"plan", "plan a barrage on {to}"},
    {"register", "register the guns on {to}"},
    {"activate", "activate {units}"},
    {"deploy", "deploy {unit:battalions}[ at {to}]"},
    {"seize", "seize the first move"},
    {"pass", "leave the first move to the enemy"},
    {"shell", "shell {to}[ with {rounds|round|rounds}]"},
    {"strike", "send an air strike against {to}"},
    {"move", "move {unit:units}[ back{back}] toward {to}"},
    {"continue", "keep everything moving"},
    {"attack", "close with {to}, using {unit:units}"},
    {"fire", "fire on {to} with {unit:units}"},
    {"mortar", "mortar {to} with {unit:units}"},
    {"rally", "rally {unit:units}"},
    {"form", "put {unit:units} in {formation} formation"},
    {"limber", "limber {unit:units}"},
    {"dismount", "dismount {unit:units}"},
    {"join", "return {unit:stands} to the battalion"},
    {"hold", "keep {unit:units} still", ORDER_IDLE},
    {"wait", "hold the fire of {unit:units}", ORDER_IDLE},
    {"advance", "press on after the melee"},
    {"reserve", "take {unit:battalions} into reserve"},
    {"attach", "attach {unit} to {to}"},
    {"done", "spend nothing more at dawn", ORDER_IDLE, "dawn"},
    {"done", "save the points and the shells", ORDER_IDLE, "orders"},
    {"done", "leave the rest as they are", ORDER_IDLE, "actions"},
    {"done", "hold fire", ORDER_IDLE, "opportunity"},
    {"done", "stay on the ground just won", ORDER_IDLE, "advance"},
    {0},
};

static const MeritPhrase MERIT_PHRASES[] = {
    {"distance", "being farther from {}", "being nearer to {}"},
    {"worth", "a richer objective", "a poorer objective"},
    {"ours", "ground already held", "ground still to take"},
    {"enemies", "more enemies there", "fewer enemies there"},
    {"friends", "more friends there", "fewer friends there"},
    {"stands", "a bigger unit", "a smaller unit"},
    {"steady", "more steady stands", "fewer steady stands"},
    {"suppressed", "more stands suppressed", "fewer stands suppressed"},
    {"activated", "a unit that is activated", "a unit that is not activated"},
    {"cover", "better cover", "poorer cover"},
    {"threat", "a more distant enemy", "a nearer enemy"},
    {"enemy-range", "a longer range", "a shorter range"},
    {"hits", "more hits", "fewer hits"},
    {"kills", "more kills", "fewer kills"},
    {"edge", "a better edge in the melee", "a poorer edge in the melee"},
    {"cost", "more points spent", "fewer points spent"},
    {"bought", "more stands activated", "fewer stands activated"},
    {"bought-close", "more stands activated near the enemy",
     "fewer stands activated near the enemy"},
    {"entry-cover", "better cover", "poorer cover"},
    {"entry-enemy", "more room from the enemy", "being nearer the enemy"},
    {"entry-distance", "being farther from {}", "being nearer to {}"},
    {0},
};

const Phrasebook BATTLES_PHRASEBOOK = {ORDER_PHRASES, MERIT_PHRASES, {"stand", "stands"}};
