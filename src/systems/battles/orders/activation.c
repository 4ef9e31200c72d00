/* G12, GH2: buying battalions the right to approach the enemy. */
#include "systems/battles/orders/orders.h"

#include "core/engine/retell.h"
#include "kit/lists.h"

ARGUMENTS(Purchase, units);

static bool covers(const Position *at, int bought, int battalion)
{
    return (bought == battalion || battalion_at(at, battalion)->group == bought) &&
           battles_is_eligible(at, battalion);
}

bool battles_is_bought(const Position *at, const Command *purchase, int battalion)
{
    for (int i = 0; i < ARGS(Purchase, purchase)->units; i++)
        if (covers(at, purchase->list[i], battalion))
            return true;
    return false;
}

void battles_list_bought(const Position *at, const Command *purchase, Bodies *bought)
{
    const Battalion *battalions = battalion_at(at, 0);
    int count = 0;

    for (int i = 0; i < ARGS(Purchase, purchase)->units; i++) {
        int item = purchase->list[i];

        EACH_IN_RUN (unit, rules_of(at)->force[own_side(at)].battalions)
            if ((unit == item || battalions[unit].group == item) && battles_is_eligible(at, unit))
                bought->unit[count++] = unit;
    }
    bought->count = count;
}

static bool buys_anything(const Position *at, int unit)
{
    EACH_IN_RUN (battalion, rules_of(at)->force[own_side(at)].battalions)
        if (covers(at, unit, battalion))
            return true;
    return false;
}

int battles_purchase_cost(const Position *at, const Command *purchase)
{
    return battles_price(at, is_group(at, purchase->list[0]) ? ARGS(Purchase, purchase)->units : 0);
}

static bool check_item(const Position *at, const Command *command, int index, Line *why)
{
    int unit = command->list[index];

    if (!battles_check_own(at, unit, why))
        return false;
    if (is_stand(at, unit))
        return refuse(why, "A stand is activated with its battalion.");
    if (ARGS(Purchase, command)->units > 1 && !is_group(at, unit)) {
        refuse(why, "One purchase is a single battalion, or 1 to %d battlegroups (G12).",
               figures_of(at)->groups_at_once);
        if (battalion_at(at, unit)->group != NONE)
            line_add(why, " %s %s %d.", title_of(at, battalion_at(at, unit)->group),
                     agreeing(title_of(at, battalion_at(at, unit)->group), "costs", "cost"),
                     battles_price(at, 1));
        return false;
    }
    for (int i = 0; i < index; i++)
        if (command->list[i] == unit)
            return refuse(why, "%s %s named twice.", title_of(at, unit), is_or_are(at, unit));
    if (buys_anything(at, unit))
        return true;
    if (!is_group(at, unit) && battalion_at(at, unit)->broken)
        return refuse(why, "%s failed a morale test, and cannot be activated again today (G30).",
                      title_of(at, unit));
    return refuse(why, "%s %s nothing to activate that is here, or due today.", title_of(at, unit),
                  has_or_have(at, unit));
}

static bool check_activate(const Position *at, const Command *command, Line *why)
{
    const Army *army = &battle_at(at)->army[own_side(at)];

    if (army->bought)
        return refuse(
            why, "You have made your one purchase for now. The next is at your next orders (GH2).");
    for (int i = 0; i < ARGS(Purchase, command)->units; i++)
        if (!check_item(at, command, i, why))
            return false;
    if (ARGS(Purchase, command)->units > figures_of(at)->groups_at_once)
        return refuse(why, "One purchase is at most %d battlegroups (G12).",
                      figures_of(at)->groups_at_once);
    return battles_purchase_cost(at, command) <= army->points ||
           refuse(why, "That costs %d, and you have %d left today.",
                  battles_purchase_cost(at, command), army->points);
}

static void tell_bought(Ruling *ruling, Audience audience, const char *lead, const Bodies *bought)
{
    if (bought->count == 0 || !listening(ruling))
        return;

    Line text = line_of("%s: ", lead), wording = text;

    battles_add_recorded_units(&ruling->at, bought, &text);
    battles_add_units(&ruling->at, bought, &wording);
    line_add(&text, ".");
    line_add(&wording, ".");
    retell_story(ruling, (Event){"activate", "G12", audience, text.text, true}, wording.text);
}

/* G8: the enemy learns the price, but not which hidden battalions it bought. */
static void apply_activate(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    Army *army = &battle_in(ruling)->army[own_side(at)];
    int cost = battles_purchase_cost(at, command);
    Bodies seen = {0}, unseen = {0};

    EACH_BATTALION (unit, at)
        if (battles_is_bought(at, command, unit)) {
            Bodies *bought = body_at(at, unit)->hidden ? &unseen : &seen;

            battalion_in(ruling, unit)->activated = true;
            bought->unit[bought->count++] = unit;
        }
    army->points -= cost;
    army->points_issued = NONE;
    army->bought = true;
    EMIT(ruling, EVERYONE, "activate", "G12",
         "The {side:side} spend {cost} on activation, leaving {points}.", own_side(at), cost,
         army->points);
    tell_bought(ruling, EVERYONE, "Activated", &seen);
    tell_bought(ruling, only(own_side(at)), "Activated in secret", &unseen);
}

static void offer_purchase(const Position *at, const int *units, int count, Choices *choices)
{
    Command command = COMMAND(&BATTLES_ACTIVATE, count);

    for (int i = 0; i < count; i++)
        command.list[i] = units[i];
    offer_checked(at, &command, choices);
}

static void list_purchases(const Position *at, int piece, Choices *choices)
{
    const Rules *rules = rules_of(at);
    int groups[UNITS_LIMIT];
    int count = 0;

    (void)piece;
    if (battle_at(at)->army[own_side(at)].bought || !battles_may_activate(at, decider(at)))
        return;
    for (int unit = rules->first_group; unit < rules->unit_count; unit++)
        if (side_of(at, unit) == decider(at) && buys_anything(at, unit))
            groups[count++] = unit;
    for (int a = 0; a < count; a++) {
        offer_purchase(at, INTS(groups[a]), choices);
        for (int b = a + 1; b < count; b++) {
            offer_purchase(at, INTS(groups[a], groups[b]), choices);
            for (int c = b + 1; c < count; c++)
                offer_purchase(at, INTS(groups[a], groups[b], groups[c]), choices);
        }
    }
    EACH_BATTALION (unit, at)
        if (side_of(at, unit) == decider(at) && battles_is_eligible(at, unit))
            offer_purchase(at, INTS(unit), choices);
}

const Verb BATTLES_ACTIVATE = {
    .name = "activate",
    .help = "Buys one battalion, or up to three battlegroups, the right to approach the enemy "
            "until night.",
    .example = "activate 1st-brigade",
    .args = {[ARG(Purchase, units)] = {"units", NAMED(&BATTLES_UNIT), ARG_LIST, NULL,
                                       "Which battalion, or which battlegroups?",
                                       battles_fits_own}},
    .check = check_activate,
    .apply = apply_activate,
    .list = list_purchases,
    .also = "buy, buy activation, {units} is|are activated",
    .small = "battalion, battlegroup",
};
