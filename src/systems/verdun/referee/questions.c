/* What only the table can answer: who cannot retreat, and who is under stray fire (VH6). */
#include "systems/verdun/referee/referee.h"

const char VERDUN_TRAPPED_QUESTION[] =
    "Move the defenders one hex toward home, or else sideways, and not into an enemy zone without "
    "a friend. How many have nowhere to go?";

/* VH18. */
void verdun_trapped(Ruling *ruling, const Step *step)
{
    Party defenders;

    verdun_with_role(&ruling->at, step->side, ROLE_DEFENDING, &defenders);
    if (defenders.count == 0)
        return;

    int trapped =
        ask(ruling, step->side, (Type)NUMBER(0, defenders.count), "%s", VERDUN_TRAPPED_QUESTION);

    push_step(ruling, routine_step(STEP_LOSS, step->side, trapped));
}

ARGUMENTS(StrayReport, units, terrain);

void verdun_prompt_stray(const Position *at, const Step *step, Line *out)
{
    int gun = verdun_stray_gun(at);

    (void)step;
    if (gun != NONE)
        line_add(out,
                 "The fire of %s falls one hex %s of its target. Name every unit there, of either "
                 "side, or " WORDED("say done if", "press Done if") " there is none.",
                 verdun_name(at, gun),
                 domain_id(at->world, &VERDUN_DIRECTIONS, unit_of(at, gun)->stray));
}

static bool pick_victims(const Position *at, const Command *command, Party *victims, Line *why)
{
    victims->count = 0;
    for (int i = 0; i < ARGS(StrayReport, command)->units; i++)
        if (!verdun_gather_more(at, command->list[i], verdun_force_side(at, command->list[i]), NULL,
                                victims, why))
            return false;
    return verdun_check_one_hex(at, victims, why);
}

static bool check_report_stray(const Position *at, const Command *command, Line *why)
{
    Party victims;

    return pick_victims(at, command, &victims, why);
}

static void apply_report_stray(Ruling *ruling, const Command *command)
{
    Party gun = {1, {verdun_stray_gun(&ruling->at)}};
    Party victims;

    pick_victims(&ruling->at, command, &victims, NULL);
    verdun_repeat_routine(ruling);
    verdun_land(ruling, &gun, &victims, given_or(ARGS(StrayReport, command)->terrain, CLEAR));
}

const Verb VERDUN_REPORT_STRAY = {
    .name = "report",
    .help = "Names the units on which stray fire falls. Say fort or verdun if they are in one.",
    .example = "report 72nd-3 72nd-4",
    .flags = VERB_REFEREE | VERB_IMPLIED | VERB_REPORT,
    .args = {[ARG(StrayReport, units)] = {"units", NAMED(&VERDUN_FORCES), ARG_LIST,
                                          .help = "Which units are there?"},
             OPTIONAL_ARG(StrayReport, terrain, NAMED(&VERDUN_TERRAINS), "In what terrain?")},
    .check = check_report_stray,
    .apply = apply_report_stray,
};

const Verb VERDUN_STRAY_MISSED = {
    PLAIN_VERB("done"),          .help = "The stray fire falls on nobody.",
    .apply = apply_report_stray, .also = "none, nobody, no one, nothing, empty, miss",
    .small = "there, hex",
};
