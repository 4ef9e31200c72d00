/* G13: the verbs of the night. */
#include "systems/battles/orders/orders.h"

static bool check_reserve(const Position *at, const Command *command, Line *why)
{
    int unit = ARGS(Action, command)->unit;

    if (!battles_check_own(at, unit, why))
        return false;
    if (!is_battalion(at, unit))
        return refuse(why, "Name a battalion. Its attachments go with it.");
    if (battles_has_arm(at, unit, ARM_FUP))
        return refuse(why, "The FUP goes where C Ops goes (G5).");
    return body_at(at, unit)->placed ||
           refuse(why, "%s %s not on the table.", title_of(at, unit), is_or_are(at, unit));
}

static void apply_reserve(Ruling *ruling, const Command *command)
{
    int unit = ARGS(Action, command)->unit;

    /* Having re-formed first is no bar to `attach`. */
    EACH_STAND_OF (stand, &ruling->at, unit)
        stand_in(ruling, stand)->spent = false;
    EMIT(ruling, witnesses(&ruling->at, unit), "reserve", "G13",
         "{unit} {leaves/leave} the table, for the reserve.", unit);
    battles_take_off(ruling, unit);
}

const Verb BATTLES_RESERVE = {
    .name = "reserve",
    .help = "Takes a battalion off the table. It is hidden again, may come back from dawn on, and "
            "is made good more surely if it stays there until the next night.",
    .example = "reserve 10th",
    .args = {PIECE_ARG(Action, unit, NAMED(&BATTLES_UNIT), "Which battalion?",
                       battles_fits_own_body)},
    .check = check_reserve,
    .apply = apply_reserve,
    .preview = battles_preview_reserve,
    .pieces = battles_ready_bodies,
    .list = list_plain,
    .also =
        "go into reserve, go to reserve, move to reserve, move into reserve, withdraw to "
        "reserve, withdraw into reserve, put {unit} in reserve, put {unit} into reserve, pull "
        "{unit} into reserve, pull {unit} back into|to reserve, withdraw {unit} to reserve, rest",
};

static bool check_attach(const Position *at, const Command *command, Line *why)
{
    int stand = ARGS(Action, command)->unit;
    int to = ARGS(Action, command)->to;

    if (!battles_check_own(at, stand, why) || !battles_check_own(at, to, why))
        return false;
    if (!is_stand(at, stand) || is_infantry(stand_at(at, stand)) || battles_is_post(at, stand) ||
        !is_battalion(at, to))
        return refuse(why, "Name a stand of armour or a support, and then a battalion (G13).");

    int from = parent_of(at, stand);

    if (from == to)
        return refuse(why, "%s is with %s already.", title_of(at, stand), title_of(at, to));
    if (battalion_at(at, from)->group == NONE ||
        battalion_at(at, from)->group != battalion_at(at, to)->group)
        return refuse(why, "Stands pass only between battalions of one battlegroup (G13).");
    if (!battles_in_reserve(at, from) || !battles_in_reserve(at, to))
        return refuse(why, "Both battalions must be in reserve (G13).");
    if (stand_at(at, stand)->spent)
        return refuse(why, "%s has been moved once tonight.", title_of(at, stand));
    return battles_members(at, to, false).count + battles_members(at, to, true).count <
               STANDS_LIMIT ||
           refuse(why, "A battalion has at most %d stands.", STANDS_LIMIT);
}

static void apply_attach(Ruling *ruling, const Command *command)
{
    int stand = ARGS(Action, command)->unit;
    int to = ARGS(Action, command)->to;
    int from = parent_of(&ruling->at, stand);

    stand_in(ruling, stand)->battalion = to;
    stand_in(ruling, stand)->spent = true;
    battles_regroup(ruling, from);
    battles_regroup(ruling, to);
    EMIT(ruling, only(own_side(&ruling->at)), "attach", "G13",
         "{unit} {is/are} attached to {to:unit}.", stand, to);
}

static void list_attach(const Position *at, int piece, Choices *choices)
{
    (void)piece;
    EACH_BATTALION (to, at) {
        const Entry *entry = &rules_of(at)->entries[to];

        if (side_of(at, to) != decider(at) || !battles_in_reserve(at, to))
            continue;
        for (int stand = entry->first_stand; stand < entry->last_stand; stand++)
            OFFER_CHECKED(at, choices, stand, to);
    }
}

const Verb BATTLES_ATTACH = {
    .name = "attach",
    .help = "Passes armour or a support to another battalion of its battlegroup, both being in "
            "reserve.",
    .example = "attach 11th-d to 10th",
    .args = {REQUIRED_ARG(Action, unit, NAMED(&BATTLES_UNIT), "Which stand?"),
             REQUIRED_ARG(Action, to, NAMED(&BATTLES_UNIT), "To which battalion?",
                          battles_fits_own_body)},
    .check = check_attach,
    .apply = apply_attach,
    .list = list_attach,
    .also = "transfer, swap",
};
