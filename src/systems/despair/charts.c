/* Reads the figures, the trench dice and the pool's response tables. */
#include "systems/despair/charts.h"

#include "kit/reading.h"

#define ITEM_FIGURES(name, item)                                \
    FIGURE(name "-price", price[item], NUMBER(1, STOCK_LIMIT)), \
        FIGURE(name "-limit", most[item], STOCK)

static const Figure FIGURES[] = {
    FIGURE("block-cv", block_cv, NUMBER(1, CV_LIMIT / HEX_BLOCKS)),
    FIGURE("rounds", rounds, NUMBER(1, 4)),
    FIGURE("infantry-moves", moves[INFANTRY], NUMBER(1, MOVE_LIMIT)),
    FIGURE("cavalry-moves", moves[CAVALRY], NUMBER(1, MOVE_LIMIT)),
    FIGURE("hit", hit, NUMBER(1, DIE)),
    FIGURE("gas-hit", gas_hit, NUMBER(1, DIE)),
    FIGURE("open-hit", open_hit, NUMBER(1, DIE)),
    FIGURE("fortress-hit", fortress_hit, NUMBER(1, DIE)),
    FIGURE("rough-dice", rough_dice, STOCK),
    FIGURE("surrender-odds", surrender_odds, NUMBER(1, ARMY_LIMIT)),
    FIGURE("fortress-surrender-odds", fortress_surrender_odds, NUMBER(1, ARMY_LIMIT)),
    FIGURE("turn-back", turn_back, NUMBER(1, DIE)),
    FIGURE("better-turn-back", better_turn_back, NUMBER(1, DIE)),
    FIGURE("damage", damage, NUMBER(1, DIE)),
    FIGURE("rearguard", rearguard, NUMBER(1, CV_LIMIT)),
    FIGURE("reserve-cv", reserve_cv, NUMBER(1, CV_LIMIT)),
    FIGURE("thin-cv", thin_cv, HEX_CV),
    FIGURE("probe-cv", probe_cv, NUMBER(1, CV_LIMIT)),
    FIGURE("cut-off-cv", cut_off_cv, HEX_CV),
    FIGURE("garrison", garrison, NUMBER(1, CV_LIMIT)),
    FIGURE("objective-worth", objective_worth, NUMBER(1, STOCK_LIMIT)),
    FIGURE("wear", wear, STOCK),
    FIGURE("tank-step", tank_step, NUMBER(1, STOCK_LIMIT)),
    ITEM_FIGURES("artillery", ARTILLERY),
    ITEM_FIGURES("air", AIR),
    ITEM_FIGURES("logistics", LOGISTICS),
    ITEM_FIGURES("gas", GAS),
    ITEM_FIGURES("masks", MASKS),
    ITEM_FIGURES("aircraft", AIRCRAFT),
    ITEM_FIGURES("tanks", TANKS),
    {0},
};

#define PARAMETERS(...) ((const Parameter[]){__VA_ARGS__, {0}})

static void load_answers(Loader *loader, Rules *rules)
{
    const Parameter available = {"available", STOCK, BIND(Threat, available)};
    const Parameter objective = {"objective", FLAG, BIND(Threat, objective)};
    const Parameter placed = {"placed", STOCK, BIND(Reaction, placed)};
    const Parameter hidden = {"hidden", CV, BIND(Contact, hidden)};

    rules->artillery_response =
        load_response(loader, "artillery-response",
                      PARAMETERS(available, {"attack", CV, BIND(Threat, strength)}, objective),
                      PARAMETERS({"responds", FLAG, BIND(Reaction, responds)}, placed));
    rules->hidden_cv = load_response(
        loader, "hidden-cv",
        PARAMETERS(hidden, {"attack", CV, BIND(Contact, attack)},
                   {"seen-blocks", NUMBER(0, HEX_BLOCKS), BIND(Contact, seen_blocks)}),
        PARAMETERS({"column-value", CV, BIND(Turnout, column_value)},
                   {"table-cv", HEX_CV, BIND(Turnout, table_cv)},
                   {"placed-cv", HEX_CV, BIND(Turnout, placed_cv)}));
    rules->reinforcement = load_response(loader, "reinforcement",
                                         PARAMETERS({"ratio", CV, BIND(Contact, ratio)}, hidden),
                                         PARAMETERS({"added-cv", HEX_CV, BIND(Relief, added_cv)}));
    rules->air_response =
        load_response(loader, "air-response",
                      PARAMETERS(available, {"flights", STOCK, BIND(Threat, strength)}, objective),
                      PARAMETERS(placed));
    rules->recon_block = load_response(
        loader, "recon-block", PARAMETERS(hidden),
        PARAMETERS({"cv", NUMBER(0, CV_LIMIT / HEX_BLOCKS), BIND(Turnout, placed_cv)}));
}

static void load_offensives(Loader *loader, Rules *rules)
{
    rules->posture = load_response(
        loader, "posture",
        PARAMETERS({"army", NAMED(&SIDE_DOMAIN), BIND(Outlook, side)},
                   {"game-turn", NUMBER(1, LAST_TURN), BIND(Outlook, turn)},
                   {"events", MODIFIER, BIND(Outlook, zeal)},
                   {"strength", CV, BIND(Outlook, strength)}, {"lost", STOCK, BIND(Outlook, lost)},
                   {"last-chance", STOCK, BIND(Outlook, behind)}),
        PARAMETERS({"posture", NAMED(&DESPAIR_POSTURE), BIND(Stance, posture)},
                   {"attacks", STOCK, BIND(Stance, attacks)}));
    rules->commitment =
        load_response(loader, "commitment",
                      PARAMETERS({"posture", NAMED(&DESPAIR_POSTURE), BIND(Means, posture)},
                                 {"hidden", CV, BIND(Means, hidden)},
                                 {"available", STOCK, BIND(Means, available)},
                                 {"attacks", STOCK, BIND(Means, attacks)}),
                      PARAMETERS({"cv", HEX_CV, BIND(Commitment, cv)},
                                 {"artillery", STOCK, BIND(Commitment, artillery)}));
}

void despair_load_charts(Loader *loader, Rules *rules)
{
    load_figures(loader, "figures", FIGURES, &rules->figures);
    load_answers(loader, rules);
    load_offensives(loader, rules);
    rules->hidden_chart = response_table(rules->hidden_cv, "hidden-cv-chart");
    if (!rules->hidden_chart)
        load_fail(loader, load_document(loader, NULL, "response", "hidden-cv"),
                  "it must look up a table called \"hidden-cv-chart\", which names the columns");
    rules->trench_dice = load_table(loader, NULL, "trench-dice",
                                    (Shape){.rows = NUMBER(1, STACK_LIMIT), .cells = STOCK});
}
