/* The player's breakout on a real board, held to his tank counters and technology (S12).
 *
 * He may report each move, or only declare the attacks that follow. What the moves do not account
 * for is drawn from the cleared hexes at `done`, with as few counters as will do. */
#include "systems/despair/referee/referee.h"

ARGUMENTS(Breakout, from, to, cv);

static bool was_cleared(const Position *at, int hex)
{
    return hex_of(at, hex)->victors > 0;
}

/* The CV that may still leave a cleared hex. */
static int may_leave(const Position *at, int hex)
{
    const Hex *ground = hex_of(at, hex);

    return max_int(0, min_int(ground->victors, blocks_of(at)->stock[TANKS]) - ground->broken_out);
}

/* Where the CV can come from: first the hexes whose counter is spent, and then the strongest of
 * the others, while counters last. Returns how many. */
static int find_sources(const Position *at, int sources[NAMED_HEXES])
{
    int count = 0, spent = 0;

    EACH_HEX (hex, at)
        if (may_leave(at, hex) > 0 && hex_of(at, hex)->breached)
            sources[spent++] = hex;
    count = spent;
    EACH_HEX (hex, at) {
        if (may_leave(at, hex) == 0 || hex_of(at, hex)->breached)
            continue;

        int place = count++;

        for (; place > spent && may_leave(at, hex) > may_leave(at, sources[place - 1]); place--)
            sources[place] = sources[place - 1];
        sources[place] = hex;
    }
    return min_int(count, spent + blocks_of(at)->counters);
}

/* What an attack of this CV needs beyond the blocks reported to have reached the hex. */
static int lacking(const Hex *ground, int cv)
{
    return max_int(0, cv - ground->moved[INFANTRY]);
}

/* The CV that no attack has claimed, leaving out the attack in one hex, which may be NONE. */
static int unclaimed(const Position *at, int except)
{
    int sources[NAMED_HEXES];
    int cv = 0;

    for (int i = find_sources(at, sources) - 1; i >= 0; i--)
        cv += may_leave(at, sources[i]);
    EACH_HEX (hex, at)
        if (hex != except)
            cv -= lacking(hex_of(at, hex), hex_of(at, hex)->attack);
    return cv;
}

static int hex_named(const Position *at, int name)
{
    return despair_hex_called(at, names_text(at->world->names, name));
}

int despair_breakout_limit(const Position *at, int name)
{
    return despair_as_known(at, name).moved[INFANTRY] +
           max_int(0, unclaimed(at, hex_named(at, name)));
}

static bool refuse_limit(const Position *at, int most, Line *why)
{
    const Army *own = blocks_of(at);

    return refuse(why,
                  "Only %d CV can break out there. A tank counter frees the survivors in one "
                  "cleared hex, up to your tank technology (S12). You have `tanks %d counters %d`; "
                  "if that is wrong, say so with `mine`.",
                  most, own->stock[TANKS], own->counters);
}

static bool check_source(const Position *at, int from, int cv, Line *why)
{
    if (from == NONE || !was_cleared(at, from)) {
        refuse(why, "Blocks break out only from a hex that they have just cleared (S12).");
        despair_list(at, was_cleared, " You cleared ", ".", why);
        return false;
    }

    int most = hex_of(at, from)->breached || blocks_of(at)->counters > 0 ? may_leave(at, from) : 0;

    return cv <= most || refuse_limit(at, most, why);
}

static bool check_target(const Position *at, int name, Line *why)
{
    Hex ground = despair_as_known(at, name);

    if (ground.victors > 0 || (ground.seen_blocks == HEX_BLOCKS && ground.sighted > 0))
        return refuse(why,
                      "%s has been fought over in this phase. Name a hex that the breakout newly "
                      "contests (S14).",
                      names_text(at->world->names, name));
    return despair_may_name(at, name, why);
}

bool despair_check_onslaught(const Position *at, int name, int cv, int from, Line *why)
{
    Hex ground = despair_as_known(at, name);

    if (!check_target(at, name, why) ||
        (from != NONE && !check_source(at, hex_named(at, from), lacking(&ground, cv), why)))
        return false;
    return cv <= despair_breakout_limit(at, name) ||
           refuse_limit(at, despair_breakout_limit(at, name), why);
}

static void leave(Ruling *ruling, int from, int cv)
{
    despair_spend_counter(ruling, blocks_side(&ruling->at), from);
    hex_in(ruling, from)->broken_out += cv;
}

static void move_on(Ruling *ruling, int from, int to, int cv)
{
    Hex *target = hex_in(ruling, to);

    leave(ruling, from, cv);
    target->moved[INFANTRY] = min_int(target->moved[INFANTRY] + cv, CV_LIMIT);
    target->manned = true;
    EMIT(ruling, EVERYONE, "move", "S12", "{cv} CV break out from {from:hex} into {to:hex}.", cv,
         from, to);
}

void despair_draw_on(Ruling *ruling, int from, int to, int cv)
{
    const Position *at = &ruling->at;
    int wanted = lacking(hex_of(at, to), cv);

    if (wanted > 0)
        move_on(ruling, hex_named(at, from), to, wanted);
}

/* ---- breakout */

/* The hex given; or else the only one that was cleared; or NONE. */
static int source_of(const Position *at, const Command *command)
{
    int from = ARGS(Breakout, command)->from;

    if (!is_given(from) && despair_count(at, was_cleared) == 1)
        EACH_HEX (hex, at)
            if (was_cleared(at, hex))
                from = hex;
    return from;
}

static bool check_breakout(const Position *at, const Command *command, Line *why)
{
    const Breakout *report = ARGS(Breakout, command);
    int from = source_of(at, command);

    if (from == NONE) {
        refuse(why, "Say `from` which hex.");
        despair_list(at, was_cleared, " You cleared ", ".", why);
        return false;
    }
    return check_source(at, from, given_or(report->cv, 1), why) &&
           check_target(at, report->to, why);
}

static void apply_breakout(Ruling *ruling, const Command *command)
{
    const Breakout *report = ARGS(Breakout, command);
    const Position *at = &ruling->at;
    int from = source_of(at, command);
    Hex ground = despair_as_known(at, report->to);

    move_on(ruling, from, despair_record(ruling, &ground),
            given_or(report->cv, may_leave(at, from)));
}

const Verb DESPAIR_DECLARE_BREAKOUT = {
    .name = "breakout",
    .help = "Reports blocks moving on from a hex that they have cleared, and spends your tank "
            "counter. They may then `attack` where they stand, or stop.",
    .example = "breakout Cambrai to Le Cateau 8",
    .flags = VERB_YIELDS,
    .args = {OPTIONAL_ARG(Breakout, from, A_HEX, "From which hex?", was_cleared),
             [ARG(Breakout, to)] = {"to", TEXT, 0, "to", "Into which hex?", .also = "into, towards",
                                    .among = &DESPAIR_NAMES},
             OPTIONAL_ARG(Breakout, cv, NUMBER(1, STOCK_LIMIT), "How much CV?", SAY_CV)},
    .check = check_breakout,
    .apply = apply_breakout,
    .also = SAY_BREAKOUT,
    .small = SMALL_TALK,
};

/* ---- done */

/* A later move, or `mine`, may have taken what an attack was counting on. Returns the CV cut. */
static int cut_down(Ruling *ruling, int hex, int missing)
{
    Hex *ground = hex_in(ruling, hex);
    int cut = min_int(missing, lacking(ground, ground->attack));

    ground->attack -= cut;
    if (cut > 0)
        EMIT(ruling, EVERYONE, "order", "S12",
             "The attack at {hex} is cut to {cv} CV: no more can break out.", hex, ground->attack);
    return cut;
}

static void apply_end(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    int sources[NAMED_HEXES];
    int count = find_sources(at, sources), wanted = 0;

    EACH_HEX (hex, at)
        wanted += lacking(hex_of(at, hex), hex_of(at, hex)->attack);
    for (int i = 0; i < count && wanted > 0; i++) {
        int cv = min_int(wanted, may_leave(at, sources[i]));

        leave(ruling, sources[i], cv);
        wanted -= cv;
    }
    EACH_HEX (hex, at)
        if (wanted > 0)
            wanted -= cut_down(ruling, hex, wanted);
    apply_next_step(ruling, command);
}

const Verb DESPAIR_END_BREAKOUT = {
    PLAIN_VERB("done"),
    .help = "Spends the tank counters that your attacks need, and fights them.",
    .apply = apply_end,
    .data = &(const int){STEP_NEXT_COMBAT},
    .also = SAY_NO_ATTACK,
};

static bool may_press_on(const Position *at, int hex)
{
    return hex_of(at, hex)->moved[INFANTRY] > 0 && hex_of(at, hex)->attack == 0;
}

const Verb *despair_breakout_spent_by(const Position *at, Audience computer)
{
    (void)computer;
    return current_step(at)->type == STEP_DECLARE_BREAKOUT && unclaimed(at, NONE) <= 0 &&
                   despair_attacks_ordered(at) == 0 && despair_count(at, may_press_on) == 0
               ? &DESPAIR_END_BREAKOUT
               : NULL;
}

void despair_declare_breakout_prompt(const Position *at, const Step *step, Line *out)
{
    const Army *own = army_of(at, step->side);

    line_add(out, "You have %d tank counter%s, and tank technology %d.", own->counters,
             plural(own->counters), own->stock[TANKS]);
    despair_list(at, may_press_on, " You may attack in the open at ", ", or stop there.", out);
    if (unclaimed(at, NONE) > 0) {
        line_add(out, " %d CV may break out", unclaimed(at, NONE));
        despair_list(at, was_cleared, " of ", "", out);
        line_add(out, TYPED(": `attack HEX CV` in a hex that they newly contest, or `breakout to "
                            "HEX` to move only") ".");
    }
    line_add(out, despair_attacks_ordered(at) > 0 ? " `done` makes the attack."
                                                  : " `done` ends the phase.");
}
