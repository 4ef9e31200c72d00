/* Where the two modes part. A rule comes here for a fact about the table or to have something done
 * on it, and cannot tell whether the program measures and moves or a referee is asked to. */
#ifndef SALIENT_SYSTEMS_BATTLES_RULES_FACTS_H
#define SALIENT_SYSTEMS_BATTLES_RULES_FACTS_H

#include "systems/battles/rules/rules.h"

/* ---- Facts. One that takes a Ruling may ask. One that takes a Position cannot, so on a real table
 * it goes by what has been reported, and takes the rest at its best. */

/* Whether the program knows just where the unit stands: on a real table it never does. */
static inline bool is_measured(const Position *at, int unit)
{
    return body_at(at, unit)->placed && !refereeing(at);
}

bool battles_staff_within(Ruling *ruling, int unit, Arm arm, int range);
Cover battles_cover(Ruling *ruling, int unit);
void battles_tell_cover(Ruling *ruling, int body, Cover cover);
bool battles_check_table(const Position *at, const Order *order, Line *why); /* reach and room */
bool battles_enemy_is_near(Ruling *ruling, int unit);                        /* GH13 */

/* The known enemies that it might fire on, by a quick test that errs toward yes. */
void battles_enemies_in_range(const Position *at, int unit, Bodies *enemies);

/* Fills in the range, cover and arc of a volley's `index`th shot; false if it is out of sight. */
bool battles_line_up(const Position *at, const Order *order, int index, int firer, int target,
                     Shot *shot);

/* On the measured table, a friend must also see the target (G26). */
bool battles_in_mortar_range(const Position *at, const Order *order, int firer, int target);
bool battles_explain_no_shot(const Position *at, const Order *order, Line *why); /* is false */

/* A barrage is aimed at the ground, so naming a unit means where it stands now. */
bool battles_check_aim(const Position *at, int named, Line *why);
int battles_aim_for(const Position *at, int named);
bool battles_same_aim(const Position *at, int a, int b);
void battles_add_aim(const Position *at, int aim, Line *out);
bool battles_may_have_observer(const Position *at, int side, int aim);
bool battles_observer_confirmed(Ruling *ruling, int side);

/* Whether a typed name is this title, or this landmark's, with or without "the". */
bool battles_is_called(const Position *at, int name, const char *title);
bool battles_names_place(const Position *at, int name, int landmark);

/* Whether each of the side's listed battalions is isolated, into its record. */
void battles_trace_supply(Ruling *ruling, int side, const Bodies *battalions);
int battles_holder(Ruling *ruling, int objective);
bool battles_is_near(Ruling *ruling, const Verdict *verdict);

/* ---- Deeds: done by the program in play mode, and told to the referee in referee mode. */

struct Deeds {
    void (*set_down)(Ruling *ruling, int unit, int where);
    void (*add_placing)(const Position *at, int body, Line *out); /* as it is revealed */
    void (*move)(Ruling *ruling, const Order *order);
    bool (*charge)(Ruling *ruling, const Order *order);       /* whether it made contact */
    int (*fall_back)(Ruling *ruling, int body, Point threat); /* how many stands had no way back */
    void (*give_ground)(Ruling *ruling, int body);
    void (*press_on)(Ruling *ruling, int body);
    void (*land_shells)(Ruling *ruling, int side);
};

extern const Deeds BATTLES_DEEDS_DONE;

static inline const Deeds *deeds_of(const Position *at)
{
    return rules_of(at)->deeds;
}

#endif
