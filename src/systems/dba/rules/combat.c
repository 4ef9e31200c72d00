/* D23, D24, DH2: two dice, two totals, and who loses by how much. */
#include "systems/dba/rules/combat.h"

int dba_first_in(int family)
{
    unsigned troops = (unsigned)family & ((1U << TROOPS) - 1);

    return troops ? __builtin_ctz(troops) : INFANTRY;
}

Party dba_party_of(const Position *at, int stand)
{
    int troop = dba_troop(at, stand);

    return (Party){stand, troop, dba_stand(at, stand)->ground, 1 << troop, 0, 0};
}

static int factor_of(const Charts *charts, int troop, bool contact)
{
    return contact ? charts->profile[troop].close : charts->profile[troop].fire;
}

void dba_join(const Charts *charts, Party *party, int troop, bool contact)
{
    int factor = factor_of(charts, troop, contact);
    int best = party->best ? factor_of(charts, dba_first_in(party->best), contact) : NONE;

    party->supports += party->best != 0;
    if (factor > best)
        party->best = 0;
    if (factor >= best)
        party->best |= 1 << troop;
}

static bool is_firer(const Combat *combat, int which)
{
    return which == 0 && !combat->contact;
}

static int cover_of(const Charts *charts, const Combat *combat, int which)
{
    const Party *party = &combat->party[which];

    return is_firer(combat, which) ? 0 : dba_cover(charts, party->troop, party->ground);
}

int dba_strength(const Charts *charts, const Combat *combat, int which)
{
    const Party *party = &combat->party[which];

    return factor_of(charts, dba_first_in(party->best), !is_firer(combat, which)) +
           party->supports + cover_of(charts, combat, which) - party->flanked;
}

/* DH7: among stands of the same factor, the winner names the one that does most harm. */
static void find_outcome(const World *world, const Combat *combat, Verdict *verdict)
{
    const Party *loser = &combat->party[verdict->loser];
    int winners = combat->party[!verdict->loser].best;
    bool broken = loser->ground == BROKEN;

    /* DH4 turned about spares those in works as well as those in broken ground. */
    if (world->option[OPTION_HMG_KILLS] && among(loser->troop, DIGGERS) && loser->ground > BROKEN)
        broken = true;
    for (; winners; winners &= winners - 1) {
        int troop = dba_first_in(winners);
        Outcome outcome =
            dba_outcome(world, verdict->margin, combat->contact, broken, loser->troop, troop);

        if (verdict->winner_troop == NONE || outcome.effect > verdict->outcome.effect) {
            verdict->outcome = outcome;
            verdict->winner_troop = troop;
        }
    }
}

static Verdict compare(const World *world, const Combat *combat, int first, int second)
{
    Verdict verdict = {{max_int(first, 0), max_int(second, 0)}, NONE, NONE, HELD, {NO_EFFECT, 0}};
    int loser = verdict.score[1] < verdict.score[0];

    /* DH2: only the target suffers from fire. DH10: wire harms nobody. */
    if (verdict.score[0] == verdict.score[1] || is_firer(combat, loser) ||
        combat->party[!loser].best == 1 << WIRE)
        return verdict;
    verdict.loser = loser;
    verdict.margin = dba_margin(verdict.score[loser], verdict.score[!loser]);
    find_outcome(world, combat, &verdict);
    return verdict;
}

Chances dba_chances(const World *world, const Combat *combat)
{
    int strength[] = {dba_strength(dba_charts(world), combat, 0),
                      dba_strength(dba_charts(world), combat, 1)};
    Chances chances = {{0, 0}, {0, 0}};

    for (int loser = !combat->contact; loser <= 1; loser++) {
        int ways[] = {[BEATEN] = 0, [DOUBLED] = 0};

        if (combat->party[!loser].best == 1 << WIRE)
            continue;
        for (int die = 1; die <= DIE; die++) {
            int score = max_int(strength[loser] + die, 0);
            int wins = clamp_int(strength[!loser] + DIE - score, 0, DIE);
            int doubles = clamp_int(strength[!loser] + DIE + 1 - 2 * score, 0, wins);

            ways[BEATEN] += wins - doubles;
            ways[DOUBLED] += doubles;
        }
        for (Margin margin = BEATEN; margin <= DOUBLED; margin++) {
            Verdict verdict = {.loser = loser, .winner_troop = NONE, .margin = margin};

            if (ways[margin] == 0)
                continue;
            find_outcome(world, combat, &verdict);
            if (verdict.outcome.effect >= WITHDRAWN)
                chances.destroyed[loser] += ways[margin];
            else if (verdict.outcome.effect != NO_EFFECT)
                chances.shaken[loser] += ways[margin];
        }
    }
    return chances;
}

static const char *name_of(const Position *at, const Party *party)
{
    return party->lead == NONE ? domain_title(at, &DBA_TROOP, party->troop)
                               : dba_label(at, party->lead);
}

static void explain_total(Ruling *ruling, const Combat *combat, int which, int die, int total)
{
    const Position *at = &ruling->at;
    const Charts *charts = &dba_rules(at)->charts;
    const Party *party = &combat->party[which];
    int best = dba_first_in(party->best);
    int cover = cover_of(charts, combat, which);
    Line sum = {0};

    line_add(&sum, "%s: %s %d", name_of(at, party), is_firer(combat, which) ? "fire" : "close",
             factor_of(charts, best, !is_firer(combat, which)));
    if (party->lead != NONE || best != party->troop)
        line_add(&sum, " (%s)", domain_title(at, &DBA_TROOP, best));
    if (party->supports)
        line_add(&sum, " + %d supporting", party->supports);
    if (cover)
        line_add(&sum, " + %d %s", cover, DBA_GROUND.words[party->ground]);
    if (party->flanked)
        line_add(&sum, " - %d outflanked", party->flanked);
    emit_text(ruling, EVERYONE, EVENT_WHY, combat->contact ? "D24" : "D23", "%s + die %d = %d.",
              sum.text, die, total);
}

void dba_explain_outcome(Ruling *ruling, Margin margin, bool contact, int loser, int winner,
                         Outcome outcome)
{
    EXPLAIN(ruling, EVERYONE, margin == DOUBLED ? "D26" : "D25",
            "The table for {loser:troop} {margin} by {winner:troop} {contact?in melee|fire} "
            "gives: {effect}.",
            loser, margin, winner, contact, outcome.effect);
}

Verdict dba_roll_off(Ruling *ruling, const Combat *combat, int first_side)
{
    const Position *at = &ruling->at;
    const Charts *charts = &dba_rules(at)->charts;
    const char *first = name_of(at, &combat->party[0]);
    const char *second = name_of(at, &combat->party[1]);
    int dice[2];

    dice[0] = roll(ruling, first_side, 1, DIE, "%s %s %s", first,
                   combat->contact ? "in melee with" : "firing on", second);
    dice[1] = roll(ruling, enemy_of(first_side), 1, DIE, "%s %s %s", second,
                   combat->contact ? "in melee with" : "under the fire of", first);

    Verdict verdict = compare(at->world, combat, dba_strength(charts, combat, 0) + dice[0],
                              dba_strength(charts, combat, 1) + dice[1]);

    if (!listening(ruling))
        return verdict;
    explain_total(ruling, combat, 0, dice[0], verdict.score[0]);
    explain_total(ruling, combat, 1, dice[1], verdict.score[1]);
    if (verdict.loser != NONE)
        dba_explain_outcome(ruling, verdict.margin, combat->contact,
                            combat->party[verdict.loser].troop, verdict.winner_troop,
                            verdict.outcome);
    return verdict;
}
