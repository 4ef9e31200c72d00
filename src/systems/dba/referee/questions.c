/* What the rules ask of a real table, and what they tell it to do. */
#include "systems/dba/referee/referee.h"

#include "core/engine/clerk.h"
#include "core/engine/retell.h"
#include "core/grammar/grammar.h"
#include "core/grammar/rewording.h"
#include "kit/lists.h"

#include <stdlib.h>
#include <string.h>

static bool ground_matters(const Position *at, const Combat *combat, int which)
{
    const Party *party = &combat->party[which];

    if (among(party->troop, DIGGERS))
        return true;
    for (int winner = 0; winner < TROOPS; winner++)
        if (among(winner, combat->party[!which].best) &&
            dba_outcome(at->world, BEATEN, combat->contact, true, party->troop, winner).effect !=
                dba_outcome(at->world, BEATEN, combat->contact, false, party->troop, winner).effect)
            return true;
    return false;
}

static const Domain ALL_ON =
    WORDS("ground", "all-open", "all-broken", "all-fieldworks", "all-trench");
const Domain DBA_GROUND_ANSWER = {"ground", JOINED(&DBA_GROUND, &ALL_ON)};

static int ask_ground(Ruling *ruling, int stand)
{
    const Position *at = &ruling->at;
    int unit = dba_battalion_unit(at, dba_battalion_of(at, stand));
    int grounds = domain_count(at->world, &DBA_GROUND);
    int answer = ask(ruling, dba_side(at, stand), (Type)NAMED(&DBA_GROUND_ANSWER),
                     "What ground is %s on?", dba_label(at, stand));

    EACH_STAND (other, dba_span(at, answer < grounds ? stand : unit))
        if (dba_present(at, other) && dba_stand(at, other)->ground == NONE)
            dba_edit(ruling)->stand[other].ground = answer % grounds;
    return answer % grounds;
}

int dba_party_on(const Position *at, const Combat *combat, int ground)
{
    for (int which = !combat->contact; which <= 1; which++)
        if (combat->party[which].ground == NONE && ground_matters(at, combat, which))
            return which;
    return combat->contact && combat->party[0].ground == ground ? 0 : 1;
}

/* A combat takes one line, so ground that nobody has mentioned is open, and the table is told. The
 * bombardment and a siege round have no report in which to give it. */
static void learn_ground(Ruling *ruling, Combat *combat)
{
    const Position *at = &ruling->at;

    for (int which = !combat->contact; which <= 1; which++) {
        Party *party = &combat->party[which];

        if (party->ground != NONE || !ground_matters(at, combat, which))
            continue;
        if (combat->party[0].lead == NONE ||
            (!combat->contact && dba_troop(at, combat->party[0].lead) == SIEGE_BATTERY)) {
            party->ground = ask_ground(ruling, party->lead);
            continue;
        }
        party->ground = OPEN;
        EMIT(ruling, EVERYONE, "ground", "D20", "{unit} is taken to be in the open.", party->lead);
    }
}

/* Stands are taken to be in the order of their numbers, until the table says otherwise. */
static int guess_nearest(Ruling *ruling, int lost, const int *stands, int count)
{
    int nearest = stands[0];

    for (int i = 1; i < count; i++)
        if (abs(stands[i] - lost) < abs(nearest - lost))
            nearest = stands[i];

    /* If the lost stand led the division too, its battalion has just been given a new leader. */
    const char *text =
        "{unit} is taken to be nearest to {lost:stand}; name any other with \"leader\".";
    bool told =
        dba_state(&ruling->at)->battalion[dba_battalion_of(&ruling->at, lost)].leader == nearest;

    retell_story(
        ruling,
        (Event){"successor", "DH11", EVERYONE, text, false, (const int[]){nearest, lost}, 2},
        told ? "{unit} is also the nearest command stand to {lost:stand}." : text);
    return nearest;
}

static Line holder_question(const Position *at, int objective)
{
    return line_of("Who holds %s? If both sides are there, or neither, say who held it last.",
                   domain_title(at, &DBA_OBJECTIVE, objective));
}

/* A holder from before the first turn is only where the game began, so that is asked again. */
static int reported_holder(const Query *query, Line *note)
{
    const Position *at = query->now;

    for (int i = 0; i < dba_rules(at)->objective_count; i++) {
        const char *id = domain_id(at->world, &DBA_OBJECTIVE, i);
        int holder = dba_state(at)->holder[i];

        if (!dba_is_objective(at, i) || holder == NONE ||
            strcmp(query->request->purpose, holder_question(at, i).text) != 0 ||
            !query->was_reported(query, line_of("^capture \\S+ (?:\\S+ )*%s(?: |$)", id).text))
            continue;
        line_add(note, "The %s hold %s, as you reported.", side_title(at->world, holder),
                 domain_title(at, &DBA_OBJECTIVE, i));
        return holder;
    }
    return NONE;
}

/* That a stand is taken to be in the open is news only until it, or its battalion, next moves. */
static bool is_stale(const Query *query, const char *text)
{
    const Position *at = query->now;
    Line label;

    if (!text_parts("^(\\w+) is taken to be in the open\\.$", text, &label, 1))
        return false;

    int stand = domain_match(at, &DBA_STAND, REFEREE, label.text, NULL);

    if (stand == NONE)
        return false;

    const char *id =
        domain_id(at->world, &DBA_UNIT, dba_battalion_unit(at, dba_battalion_of(at, stand)));
    Line moved = line_of("^(?-i:(?!report )[a-z]+) (?:.* )?(?:%s|%s)\\b|^%s (?:goes back|flees)",
                         id, label.text, label.text);

    return query->recall(query, line_of("^\\Q%s\\E$", text).text, moved.text, &(Line){0});
}

const Clerk DBA_CLERK = {reported_holder, .amend_part = dba_amend_ground, .is_stale = is_stale};

static void ask_holders(Ruling *ruling)
{
    static const char *const HOLDERS[] = {"allies", "central", "nobody", NULL};
    static const Domain HOLDER = {
        .name = "holder",
        .words = HOLDERS,
        .also = "allies: allied, entente, british, french, belgian, american, russian; central: "
                "central powers, german, austrian, ottoman, turk, turkish; nobody: neither, no "
                "one, contested"};
    const Position *at = &ruling->at;

    for (int i = 0; i < dba_rules(at)->objective_count; i++) {
        if (!dba_is_objective(at, i))
            continue;

        int holder = ask(ruling, CHARTS, (Type)NAMED(&HOLDER), "%s", holder_question(at, i).text);

        dba_edit(ruling)->holder[i] = holder < SIDES ? holder : NONE;
    }
}

static bool check_aim(const Position *at, const Plot *plot, Line *why)
{
    if (plot->note != NONE || (plot->aim != NONE && plot->aim < dba_rules(at)->terrain.place_count))
        return true;
    return refuse(why, "Name a place, or describe the spot: plot s1 near \"the mill\".");
}

static void send_back(Ruling *ruling, int stand, int inches, bool flees)
{
    const char *rule = flees ? "D26" : "D25";
    Stand *it = &dba_edit(ruling)->stand[stand];

    it->ground = it->ground > BROKEN ? OPEN : NONE;
    if (dba_troop(&ruling->at, stand) == GUNBOAT)
        EMIT(ruling, EVERYONE, "retreat", rule,
             "{unit} goes back {inches:inches}, or to the shore; remove it if an enemy is in the "
             "way.",
             stand, inches);
    else
        EMIT(ruling, EVERYONE, "retreat", rule,
             "{unit} {flees?flees|goes back} {inches:inches}; remove it if the enemy, water or the "
             "table's edge is in the way.",
             stand, flees, inches);
}

const Desk DBA_DESK = {learn_ground, guess_nearest, ask_holders, check_aim, send_back};

/* ---- What the computer makes of an answer. */

/* The stands that are likely to get into one combat. */
enum { FIGHTERS_GUESSED = 3, SHOOTERS_GUESSED = 5 };

static Party guess_party(const Position *at, int lead, int helpers)
{
    Party party = dba_party_of(at, lead);
    int unit = dba_battalion_unit(at, dba_battalion_of(at, lead));

    party.supports =
        min_int(dba_all_where(at, dba_span(at, unit), dba_is_manned, NULL) - 1, helpers);
    party.supports = max_int(party.supports, 0);
    party.ground = given_or(party.ground, OPEN);
    return party;
}

/* The enemy's neighbours will be busy with the rest of the attack, and so only one helps him. */
int dba_guess_melee(const Probe *probe)
{
    const Position *at = probe->at;
    int lead = dba_first_of(at, probe->member, CHARGERS);
    int enemy = dba_first_of(at, probe->parameter, ANY_TROOPS);

    if (lead == NONE || enemy == NONE)
        return -100;

    Combat combat = {true,
                     {guess_party(at, lead, FIGHTERS_GUESSED - 1), guess_party(at, enemy, 1)}};

    combat.party[0].ground = OPEN;

    Chances chances = dba_chances(at->world, &combat);

    return 100 * (chances.destroyed[1] - chances.destroyed[0]) / THROWS;
}

int dba_guess_fire(const Probe *probe)
{
    const Position *at = probe->at;
    int enemy = dba_first_of(at, probe->parameter, ANY_TROOPS);

    if (enemy == NONE)
        return 0;

    Combat combat = dba_no_fire_on(at, enemy);

    EACH_STAND (stand, dba_span(at, probe->member))
        if (combat.party[0].supports + 1 < SHOOTERS_GUESSED && dba_check_shooter(at, stand, NULL) &&
            dba_check_target(at, stand, enemy, NULL))
            dba_add_shooter(at, &combat, stand);
    if (combat.party[0].lead == NONE)
        return 0;

    Chances chances = dba_chances(at->world, &combat);

    return 100 * (chances.destroyed[1] + chances.shaken[1]) / THROWS;
}
