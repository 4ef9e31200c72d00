/* The referee's own game: its length, who attacks and how, the objectives, and who is in cover. */
#include "systems/dba/referee/referee.h"

#include "kit/lists.h"

ARGUMENTS(Choice, value);
ARGUMENTS(Footing, unit, ground);
ARGUMENTS(NewObjective, name, held);
ARGUMENTS(Capture, side, objective);

/* ---- Before play. The prompt shows what these change. */

static void apply_setting(Ruling *ruling, const Command *command)
{
    size_t offset = *(const size_t *)command->verb->data;

    ((int *)ruling->state)[offset / sizeof(int)] = given_or(ARGS(Choice, command)->value, true);
}

#define SETS(member)                                                                     \
    .flags = VERB_REFEREE | VERB_YIELDS, .apply = apply_setting, .data = &(const size_t) \
    {                                                                                    \
        offsetof(DbaState, member)                                                       \
    }

static void describe_turns(const Position *at, const Command *command, Line *out)
{
    (void)at;
    line_add(out, "the game lasts %d turn%s", ARGS(Choice, command)->value,
             plural(ARGS(Choice, command)->value));
}

const Verb DBA_TURNS = {
    .name = "turns",
    .help = "Sets the length of the game. Later, use \"set turns\".",
    .example = "turns 8",
    .also = "game length, {number} turns, play {number} turns, it last {number} "
            "turns, {number} turn game",
    .args = {{"number", NUMBER(1, TURNS_LIMIT), 0, NULL, "How many turns?"}},
    .describe = describe_turns,
    SETS(turns),
};

const Verb DBA_ATTACKER = {
    .name = "attacker",
    .help = "Says which side attacks, and so moves first and fires any bombardment.",
    .example = "attacker central",
    .also = "german|turk is defending = allies, british|french|allies is defending = central, "
            "{side} attack, {side} move|go first, {side} is the attacker, german|turk|central "
            "defend = allies, british|french|allies defend = central",
    .args = {{"side", NAMED(&SIDE_DOMAIN), 0, NULL, "Which side attacks?"}},
    SETS(attacker),
};

#define OPENING "opening|preliminary|preparatory bombardment"

static void describe_bombardment(const Position *at, const Command *command, Line *out)
{
    (void)at;
    line_add(out, "there is %s opening bombardment",
             given_or(ARGS(Choice, command)->value, true) ? "an" : "no");
}

const Verb DBA_BOMBARDMENT = {
    .name = "bombardment",
    .help = "Says whether the attacker opens with a bombardment (D19).",
    .example = "bombardment no",
    .also = OPENING ", skip the bombardment = no, no|without bombardment = no, no|without " OPENING
                    " = no, there is a bombardment, there is a|an " OPENING
                    ", there is no bombardment = no, there is no " OPENING " = no",
    .args = {{"fired", NAMED(&DBA_YES_OR_NO), ARG_OPTIONAL, NULL, "Is there one?"}},
    .describe = describe_bombardment,
    SETS(bombardment),
};

/* ---- Ground. */

const char *dba_ground_phrase(int ground)
{
    static const char *const PHRASES[] = {[OPEN] = "in the open",
                                          [BROKEN] = "in broken ground",
                                          [FIELDWORKS] = "in fieldworks",
                                          [TRENCH] = "in a trench"};

    return PHRASES[ground];
}

void dba_note_ground(Ruling *ruling, int unit, int ground)
{
    EACH_STAND (stand, dba_span(&ruling->at, unit))
        if (dba_present(&ruling->at, stand))
            dba_edit(ruling)->stand[stand].ground = ground;
}

static void apply_ground(Ruling *ruling, const Command *command)
{
    const Footing *footing = ARGS(Footing, command);

    dba_note_ground(ruling, footing->unit, footing->ground);
    EMIT(ruling, EVERYONE, "ground", "D20", "The ground under {unit}, until it moves: {ground}.",
         footing->unit, footing->ground);
}

static void describe_ground(const Position *at, const Command *command, Line *out)
{
    const Footing *footing = ARGS(Footing, command);

    line_add(out, "%s %s", dba_unit_title(at, footing->unit), dba_ground_phrase(footing->ground));
}

const Verb DBA_SET_GROUND = {
    .name = "ground",
    .help = "Says what ground a battalion or stand is on, until it next moves.",
    .example = "ground p trench",
    .also = "{unit} in {ground}, {unit} start|begin in {ground}, {unit} left the trench = open, "
            "{unit} entrenched = trench, {unit} dug in = fieldworks",
    .flags = VERB_ANY_TIME | VERB_REFEREE | VERB_YIELDS,
    .args = {PIECE_ARG(Footing, unit, NAMED(&DBA_UNIT), "Under which battalion or stand?"),
             REQUIRED_ARG(Footing, ground, NAMED(&DBA_GROUND), "What ground is it on?")},
    .check = dba_check_in_play,
    .apply = apply_ground,
    .describe = describe_ground,
};

/* ---- Objectives. */

void dba_list_objectives(const Position *at, Line *out)
{
    int count = dba_count_objectives(at);

    line_add(out, "%s", count ? "" : "none");
    for (int i = 0, listed = 0; i < dba_rules(at)->objective_count; i++) {
        int holder = dba_state(at)->holder[i];

        if (!dba_is_objective(at, i))
            continue;
        line_add_item(out, domain_title(at, &DBA_OBJECTIVE, i), listed++, count, "and");
        if (holder != NONE)
            line_add(out, " (%s)", side_title(at->world, holder));
    }
}

/* At the muster, the prompt lists them. */
static void tell_objectives(Ruling *ruling)
{
    Line list = {0};

    if (current_step(&ruling->at)->type == STEP_MUSTER)
        return;
    dba_list_objectives(&ruling->at, &list);
    emit_text(ruling, EVERYONE, "objectives", "DH15", "Objectives: %s.", list.text);
}

static bool check_objective(const Position *at, const Command *command, Line *why)
{
    if (roster_spare(at, &DBA_OBJECTIVE) == NONE)
        return refuse(why, "There is room for %d objectives; \"drop\" one first.",
                      OBJECTIVES_LIMIT);
    return roster_find(at, &DBA_OBJECTIVE, ARGS(NewObjective, command)->name) == NONE ||
           refuse(why, "That is an objective already. \"capture\" says who holds it.");
}

/* One that takes the room of a dropped objective takes its place on the scenario's table too. */
static void apply_objective(Ruling *ruling, const Command *command)
{
    DbaState *state = dba_edit(ruling);
    int objective = roster_spare(&ruling->at, &DBA_OBJECTIVE);

    state->dropped[objective] = false;
    state->objective_name[objective] = ARGS(NewObjective, command)->name;
    state->holder[objective] = ARGS(NewObjective, command)->held;
    tell_objectives(ruling);
}

const Verb DBA_ADD_OBJECTIVE = {
    .name = "objective",
    .help = "Adds an objective, and says who holds it, if anyone does.",
    .example = "objective \"the old mill\" held central",
    .also = "add|new objective, add an|another objective, add a new objective, there is an|another "
            "objective",
    .flags = VERB_ANY_TIME | VERB_REFEREE | VERB_YIELDS,
    .args = {REQUIRED_ARG(NewObjective, name, TEXT, "What is it called?", .also = "called, named"),
             [ARG(NewObjective, held)] = {"held", NAMED(&SIDE_DOMAIN), ARG_OPTIONAL | ARG_KEYED,
                                          "held", "Who holds it?", .also = "held by"}},
    .check = check_objective,
    .apply = apply_objective,
};

static void apply_drop(Ruling *ruling, const Command *command)
{
    for (int i = 0; i < ARGS(Choice, command)->value; i++) {
        dba_edit(ruling)->dropped[command->list[i]] = true;
        dba_edit(ruling)->holder[command->list[i]] = NONE;
    }
    tell_objectives(ruling);
}

static void add_objectives(const Position *at, const int *objectives, int count, Line *out)
{
    for (int i = 0; i < count; i++)
        line_add_item(out, domain_title(at, &DBA_OBJECTIVE, objectives[i]), i, count, "and");
}

static void describe_drop(const Position *at, const Command *command, Line *out)
{
    line_add(out, "drop ");
    add_objectives(at, command->list, ARGS(Choice, command)->value, out);
}

const Verb DBA_DROP = {
    .name = "drop",
    .help = "Takes objectives out of the game.",
    .example = "drop redoubt",
    .also = "remove|delete objective, remove|delete {objectives} objective",
    .flags = VERB_ANY_TIME | VERB_REFEREE | VERB_YIELDS,
    .args = {{"objectives", NAMED(&DBA_OBJECTIVE), ARG_LIST, NULL, "Drop which objectives?"}},
    .apply = apply_drop,
    .describe = describe_drop,
};

static const Domain CAPTOR = {"side or battalion", JOINED(&SIDE_DOMAIN, &DBA_BATTALION)};

static int captor_side(const Position *at, const Command *command)
{
    int captor = ARGS(Capture, command)->side;

    return captor < SIDES ? captor : dba_rules(at)->battalion[captor - SIDES].side;
}

static void apply_capture(Ruling *ruling, const Command *command)
{
    for (int i = 0; i < ARGS(Capture, command)->objective; i++)
        dba_edit(ruling)->holder[command->list[i]] = captor_side(&ruling->at, command);
    tell_objectives(ruling);
}

static void describe_capture(const Position *at, const Command *command, Line *out)
{
    line_add(out, "the %s hold ", side_title(at->world, captor_side(at, command)));
    add_objectives(at, command->list, ARGS(Capture, command)->objective, out);
}

const Verb DBA_CAPTURE = {
    .name = "capture",
    .help =
        "Says that a side now holds one or more objectives, for \"status\" and for the computer.",
    .example = "capture allies mill",
    .also = "{side} take|retake|hold|capture|recapture|seize|occupy {objective}, {objective} fall "
            "to {side}, {objective} "
            "taken|retaken|held|captured|occupied by {side}",
    .flags = VERB_ANY_TIME | VERB_REFEREE | VERB_YIELDS,
    .args = {REQUIRED_ARG(Capture, side, NAMED(&CAPTOR), "Who holds it?"),
             [ARG(Capture, objective)] = {"objective", NAMED(&DBA_OBJECTIVE), ARG_LIST, NULL,
                                          "Which objective?"}},
    .apply = apply_capture,
    .describe = describe_capture,
};
