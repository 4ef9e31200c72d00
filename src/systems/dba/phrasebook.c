/* How hints and explanations speak of the orders, and of the features. */
#include "core/engine/phrasebook.h"

#include "systems/dba/state.h"

static const OrderPhrase ORDER_PHRASES[] = {
    {"plot", "aim a round from {unit}[ at {aim}]"},
    {"move", "move {unit:battalions}[ toward {to}][ {heading}][ into {formation}]"},
    {"attack", "charge {enemy} with {unit:battalions}"},
    {"engage", "bring {unit:battalions} into range of {enemy}"},
    {"observe", "direct the heavy guns with {unit}"},
    {"load", "put {unit} aboard {carrier}"},
    {"unload", "unload {unit}"},
    {"dismount", "dismount {unit}", ORDER_MINOR},
    {"mount", "mount {unit}", ORDER_MINOR},
    {"fire", "[aim {unit:stands} at {target}|fire at the targets shown]", ORDER_REPLACES},
    {"hold", "hold the fire of {unit:stands}"},
    {"fight", "settle the melee of {unit:stands} first", ORDER_MINOR},
    {"bunker", "take to the bunkers"},
    {"retreat", "fall back out of the trench"},
    {"done", "move nothing more", ORDER_IDLE, "move"},
    {"done", "fire at the targets shown", ORDER_IDLE, "fire"},
    {"done", "settle the fights in the order shown", ORDER_IDLE | ORDER_SAFE, "melee"},
    {0},
};

static const MeritPhrase MERIT_PHRASES[] = {
    {"distance", "being farther from {}", "being nearer to {}"},
    {"route", "a longer way to {}", "a shorter way to {}"},
    {"rough", "more broken ground on the way", "easier going"},
    {"gain", "more ground gained toward {}", "less ground gained toward {}"},
    {"progress", "more ground gained toward {}", "less ground gained toward {}"},
    {"claim-gain", "a firmer hold on {}", "a weaker hold on {}"},
    {"cover-gain", "better cover", "poorer cover"},
    {"fire-gain", "more fire brought to bear", "less fire brought to bear"},
    {"enemy-distance", "being farther from the enemy", "being nearer to the enemy"},
    {"end-enemy-distance", "keeping away from the enemy", "closing with the enemy"},
    {"end-crowd", "more crowding", "more room"},
    {"end-exposure", "more enemy fire to face", "less enemy fire to face"},
    {"exposure", "more enemy fire to face", "less enemy fire to face"},
    {"end-spots", "a better view of the enemy", "a poorer view of the enemy"},
    {"held", "ground already held", "ground still to take"},
    {"friends", "more friends there", "fewer friends there"},
    {"enemies", "more enemies there", "fewer enemies there"},
    {"garrison", "a stronger garrison", "a weaker garrison"},
    {"holding", "its part in holding {}", "no part in holding {}"},
    {"pressure", "heavier enemy pressure", "lighter enemy pressure"},
    {"approach", "a longer march", "a shorter march"},
    {"threat", "no enemy close by", "an enemy close by"},
    {"stands", "a bigger unit", "a smaller unit"},
    {"cost", "more PIPs spent", "fewer PIPs spent"},
    {"fights", "more fights started", "fewer fights started"},
    {"kills", "more enemy losses", "fewer enemy losses"},
    {"pushes", "more enemies driven back", "fewer enemies driven back"},
    {"deaths", "heavier losses", "lighter losses"},
    {"kill-chance", "a better chance of a kill", "a poorer chance of a kill"},
    {"enemies-under", "more enemies under the shells", "fewer enemies under the shells"},
    {"friends-under", "more friends under the shells", "fewer friends under the shells"},
    {"covered", "more stands under cover", "fewer stands under cover"},
    {"firing", "more stands with a target", "fewer stands with a target"},
    {0},
};

const Phrasebook DBA_PHRASEBOOK = {ORDER_PHRASES, MERIT_PHRASES, {"stand", "stands"}};
