/* The variants alone, beside the owner's own game: counts and rolls, with no roster or map. */
#include "systems/verdun/referee/referee.h"

#include <stdio.h>

ARGUMENTS(Whose, side);
ARGUMENTS(Retreats, count);
ARGUMENTS(Attack, battalions, flame, side);
ARGUMENTS(Test, mark, demoralized);
ARGUMENTS(Victory, winner);

void verdun_prompt_desk(const Position *at, const Step *step, Line *out)
{
    int side = phasing_side(at);

    (void)step;
    line_add(out, "Play the %s half of the turn by your own rules, and report here ",
             verdun_nationality(side));
    if (side == GERMAN)
        line_add(out, "each decimation, flamethrower and first fight. His reserves come after "
                      "\"done\", when his gain is known.");
    else
        line_add(out,
                 "each decimation, retreat, assault, first fight and demoralized gun that fires.");
    if (verdun_assaults_left(at, side) < UNITS_LIMIT)
        line_add(out, " Today, report each assault with its count of battalions too%s.",
                 battle_of(at)->zwehl == ZWEHL_UNASKED ? "; \"zwehl\" rolls to raise the limit"
                                                       : "");
}

static bool check_decimate(const Position *at, const Command *command, Line *why)
{
    int side = ARGS(Whose, command)->side;
    int limit = verdun_decimation_limit(at, side, today(at));

    return verdun_decimated(at, side) < limit ||
           refuse(why, "The limit of %d decimated is reached, so the unit is demoralized (V3).",
                  limit);
}

static void count_decimated(Ruling *ruling, int side, int change, const char *rule)
{
    edit_battle(ruling)->armies[side].decimated += change;
    EMIT(ruling, EVERYONE, "decimated", rule,
         "{more?The unit is at half strength, in good order. |}The {side:side} have {count} "
         "decimated, of {limit} allowed.",
         change > 0, side, verdun_decimated(&ruling->at, side),
         verdun_decimation_limit(&ruling->at, side, today(&ruling->at)));
}

static void apply_decimate(Ruling *ruling, const Command *command)
{
    count_decimated(ruling, ARGS(Whose, command)->side, 1, "V1");
}

const Verb VERDUN_DESK_DECIMATE = {
    .name = "decimate",
    .help = "An owner chooses decimation for a unit that is not yet decimated.",
    .example = "decimate french",
    .flags = VERB_REFEREE | VERB_REPORT,
    .args = {REQUIRED_ARG(Whose, side, NAMED(&SIDE_DOMAIN), "Whose unit?")},
    .check = check_decimate,
    .apply = apply_decimate,
    .list = list_each,
    .also = "decimation, {side} is decimated",
    .small = TROOPS,
};

static bool check_restore(const Position *at, const Command *command, Line *why)
{
    return battle_of(at)->armies[ARGS(Whose, command)->side].decimated > 0 ||
           refuse(why, "That side has no decimated unit.");
}

static void apply_restore(Ruling *ruling, const Command *command)
{
    count_decimated(ruling, ARGS(Whose, command)->side, -1, "V5");
}

const Verb VERDUN_DESK_RESTORE = {
    .name = "restore",
    .help = "A decimated unit has come back whole, or been eliminated, which frees its place.",
    .example = "restore french",
    .flags = VERB_REFEREE | VERB_REPORT,
    .args = {REQUIRED_ARG(Whose, side, NAMED(&SIDE_DOMAIN), "Whose unit?")},
    .check = check_restore,
    .apply = apply_restore,
    .also = "recover, return, {side} is restored",
    .small = TROOPS ", decimated",
};

static bool check_retreat(const Position *at, const Command *command, Line *why)
{
    (void)command;
    return phasing_side(at) == FRENCH || refuse(why, "Only French moves need this roll (V6).");
}

static void apply_retreat(Ruling *ruling, const Command *command)
{
    static const char *const effects[] = {
        [WITHDRAWAL_FREE] = "moves freely",
        [WITHDRAWAL_DEMORALIZED] = "goes, and ends its move demoralized",
        [WITHDRAWAL_REFUSED] = "stays where it is, unless it moves to assault",
    };

    for (int i = 1; i <= given_or(ARGS(Retreats, command)->count, 1); i++) {
        char who[KEY_SIZE];

        snprintf(who, sizeof who, "unit %d", i);

        Withdrawal effect = verdun_roll_retreat(ruling, today(&ruling->at), who);

        emit_text(ruling, EVERYONE, "retreat", "V6", "Unit %d %s.", i, effects[effect]);
    }
}

const Verb VERDUN_DESK_RETREAT = {
    .name = "retreat",
    .help = "Rolls for French units that want to move toward Verdun.",
    .example = "retreat count 3",
    .flags = VERB_REFEREE | VERB_REPORT,
    .args = {[ARG(Retreats, count)] = {COUNT_UP_TO(40, "units")}},
    .check = check_retreat,
    .apply = apply_retreat,
    .also = "fall back, withdraw, retire, {count} retreat, {count} fall back, {count} withdraw, "
            "french retreat, french fall back",
    .small = TROOPS ", french, verdun",
};

static bool check_attack(const Position *at, const Command *command, Line *why)
{
    const Attack *attack = ARGS(Attack, command);

    if (given_or(attack->side, phasing_side(at)) != phasing_side(at))
        return refuse(why, "This is the %s half of the turn. Say \"done\" to end it.",
                      verdun_nationality(phasing_side(at)));
    if (verdun_assaults_left(at, phasing_side(at)) < UNITS_LIMIT && !is_given(attack->battalions))
        return refuse(why, "On the first day, say how many battalions assault for the first time: "
                           "\"attack count 4\" (V11).");
    return verdun_check_first_day(at, given_or(attack->battalions, 0), why) &&
           (!is_given(attack->flame) || verdun_check_flame(at, why));
}

static void apply_attack(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    const Attack *attack = ARGS(Attack, command);
    int side = phasing_side(at);

    if (verdun_assaults_left(at, side) < UNITS_LIMIT) {
        edit_battle(ruling)->assaulting += attack->battalions;
        EMIT(ruling, EVERYONE, "attack", "V11", "{left} more may assault today.",
             verdun_assaults_left(at, side));
    }
    if (is_given(attack->flame)) {
        bool counts = verdun_roll_flame(ruling, today(at));

        EMIT(ruling, EVERYONE, "flame", "V13", "The flamethrower counts{counts?| for nothing}.",
             counts);
    }
    if (side == FRENCH)
        verdun_count_counterattack(ruling);
    EMIT(ruling, EVERYONE, "attack", NULL,
         "{marked?Test any marked battalion in it first, then r|R}esolve the assault by your own "
         "rules.",
         battle_of(at)->marks[MARK_A] > 0 || (side == GERMAN && battle_of(at)->marks[MARK_T] > 0));
}

static void list_attack(const Position *at, int piece, Choices *choices)
{
    if (phasing_side(at) == FRENCH && verdun_counterattacks_due(at) > 0)
        list_plain(at, piece, choices);
}

const Verb VERDUN_DESK_ATTACK = {
    .name = "attack",
    .help = "Reports an assault on one hex. It counts toward the French counterattacks, or against "
            "the German limit on the first day, and tosses the flamethrower's coin.",
    .example = "attack count 4 flame",
    .flags = VERB_REFEREE | VERB_REPORT,
    .args = {[ARG(Attack, battalions)] = {"count", NUMBER(0, 99), ARG_OPTIONAL | ARG_BARE, "count",
                                          "How many battalions?"},
             FLAG_ARG(Attack, flame, "A flamethrower is committed.", .also = FLAME_WORDS),
             [ARG(Attack, side)] = {"side", NAMED(&SIDE_DOMAIN), ARG_OPTIONAL | ARG_YIELDS,
                                    .help = "Who assaults?"}},
    .check = check_attack,
    .apply = apply_attack,
    .list = list_attack,
    .also =
        "assault, counterattack = french, counter-attack = french, french counterattack = french, "
        "{count} counterattack = french, {side} attack, {side} assault, flamethrower = flame",
    .small = TROOPS,
};

static bool check_test(const Position *at, const Command *command, Line *why)
{
    int mark = ARGS(Test, command)->mark;

    if (!verdun_mark_tests(at, mark, today(at)))
        return refuse(why, "That mark has no effect now. Take it off.");
    return battle_of(at)->marks[mark] > 0 ||
           refuse(why, "No battalion with that mark is left to test.");
}

static void apply_test(Ruling *ruling, const Command *command)
{
    static const char *const effects[] = {"stands firm", "is demoralized at once", "is eliminated"};
    int mark = ARGS(Test, command)->mark;
    bool demoralized = is_given(ARGS(Test, command)->demoralized);
    Nerve nerve = verdun_roll_nerve(ruling, mark, today(&ruling->at), demoralized, NULL);

    edit_battle(ruling)->marks[mark]--;
    emit_text(ruling, EVERYONE, "nerve", mark == MARK_T ? "V9" : "V14",
              "The battalion %s. Its mark comes off, leaving %d.", effects[nerve],
              battle_of(&ruling->at)->marks[mark]);
}

const Verb VERDUN_DESK_TEST = {
    .name = "test",
    .help = "Rolls for a battalion's first fight: marked T when it is assaulted, marked A when it "
            "attacks or defends.",
    .example = "test t demoralized",
    .flags = VERB_REFEREE | VERB_REPORT,
    .args = {REQUIRED_ARG(Test, mark, NAMED(&VERDUN_MARKS), "Is it marked T or A?"),
             FLAG_ARG(Test, demoralized, "It is already demoralized.",
                      .also = "demoralised, already demoralized")},
    .check = check_test,
    .apply = apply_test,
    .list = list_each,
    .also = "first fight, {mark} are assaulted, {mark} are attacked, {mark} is assaulted, {mark} "
            "is attacked",
    .small = TROOPS ", marked",
};

static void apply_fire(Ruling *ruling, const Command *command)
{
    int direction = verdun_roll_scatter(ruling, NULL);

    (void)command;
    if (direction == NONE)
        EMIT(ruling, EVERYONE, "fire", "V10", "The fire lands on its target.");
    else
        EMIT(ruling, EVERYONE, "stray", "V10", "The fire lands one hex {direction} of its target.",
             direction);
}

const Verb VERDUN_DESK_FIRE = {
    .name = "fire",
    .help = "Rolls for a demoralized French artillery unit that fires.",
    .example = "fire",
    .flags = VERB_REFEREE | VERB_REPORT,
    .apply = apply_fire,
    .also = "scatter, stray, demoralized gun fire, demoralized battery fire, demoralized artillery "
            "fire",
    .small = GUNS ", french, demoralized",
};

static bool check_replacement(const Position *at, const Command *command, Line *why)
{
    (void)command;
    if (verdun_gain_bars(at, battle_of(at)->gain))
        return refuse(
            why,
            "The Germans gained %d toward Verdun, so there is no replacement roll this turn (V12).",
            battle_of(at)->gain);
    return battle_of(at)->divisions < 99 || refuse(why, "No more divisions can be counted.");
}

static void apply_replacement(Ruling *ruling, const Command *command)
{
    const Figures *figures = figures_of(&ruling->at);
    Battle *battle = edit_battle(ruling);
    bool green =
        ++battle->divisions <= figures->reserve_divisions && in_use(&ruling->at, USE_RESERVE_CORPS);

    (void)command;
    if (green) {
        battle->marks[MARK_A] = min_int(999, battle->marks[MARK_A] + figures->reserve_battalions);
        EMIT(ruling, EVERYONE, "replacement", "V14",
             "Replacement division {division} is of V Reserve Corps: mark {count} battalions A.",
             battle->divisions, figures->reserve_battalions);
    } else {
        EMIT(ruling, EVERYONE, "replacement", "V14",
             "Replacement division {division} needs no marks.", battle->divisions);
    }
}

const Verb VERDUN_DESK_REPLACEMENT = {
    .name = "replacement",
    .help = "A German replacement division has arrived.",
    .example = "replacement",
    .flags = VERB_REFEREE | VERB_REPORT,
    .check = check_replacement,
    .apply = apply_replacement,
    .small = "division, german, arrive",
};

static void apply_victory(Ruling *ruling, const Command *command)
{
    verdun_declare(ruling, ARGS(Victory, command)->winner, "");
}

const Verb VERDUN_DESK_VICTORY = {
    .name = "victory",
    .help = "Ends the game, when your own game's victory conditions are met.",
    .example = "victory german",
    .flags = VERB_REFEREE,
    .args = {REQUIRED_ARG(Victory, winner, NAMED(&VERDUN_WINNERS), "Who has won?")},
    .apply = apply_victory,
    .also = "{winner} win, {winner} won, winner, drawn = draw",
};
