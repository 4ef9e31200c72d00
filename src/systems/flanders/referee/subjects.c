/* Units as a referee speaks of them: by their arm, as "it", or by where they stand. */
#include "core/grammar/grammar.h"
#include "core/grammar/rewording.h"
#include "kit/naming.h"
#include "systems/flanders/referee/referee.h"

static bool is_of_arm(int type, const char *arm)
{
    if (text_has("^(?:tank|armou?r)", arm))
        return is_tracked(type);
    if (text_has("^mortar", arm))
        return is_mortar(type);
    if (text_has("^(?:infantry|cavalry)", arm))
        return type == (text_has("^infantry", arm) ? TYPE_INFANTRY : TYPE_CAVALRY);
    return is_gun(type) && !is_mortar(type);
}

bool flanders_write_out_arm(const Position *at, Line *line, Line *why)
{
    enum { ARM, ORDER, PARTS };
    Line part[PARTS];
    int units[DESCRIBED_LIMIT], count = 0;

    if (!text_parts("^(?:the |our |my )?(tanks?|armou?r|infantry|cavalry|mortars?|guns|artillery|"
                    "battery) ((?:(?:will|are to|is to|to) )?(?:advance|attack|assault|charge|"
                    "retire|retreat|fall|march|hold|halt|shell|bombard|barrage|fire|cease|lift|"
                    "switch|too|as well)(?:e?s)?\\b.*)$",
                    line->text, part, PARTS))
        return true;

    int named = member_called(at, &FLANDERS_UNIT, REFEREE, part[ARM].text);
    int called = flanders_called(at);

    if (named != NONE && unit_of(at, named)->side == decider(at))
        return true;
    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);

        if (on_table(unit) && unit->side == decider(at) && is_of_arm(unit->type, part[ARM].text) &&
            count < DESCRIBED_LIMIT)
            units[count++] = i;
    }
    if (count == 0)
        return true;

    /* At its own call, a unit is the one that is spoken of. */
    int meant = called != NONE && is_of_arm(unit_of(at, called)->type, part[ARM].text)
                    ? called
                    : member_meant(at, &FLANDERS_UNIT, part[ARM].text, units, count, why);

    if (meant != NONE)
        *line = line_of("%s %s", id_of(at, meant), part[ORDER].text);
    return meant != NONE;
}

void flanders_write_out_foe(const Position *at, const Request *asked, Line *line)
{
    Line name, arm;
    int meant = NONE, count = 0;

    if (!text_parts(" nearest to (.+)\\?", asked->purpose, &name, 1) ||
        !text_parts("^(?:it's )?(?:the |our |my "
                    ")?(tanks?|armou?r|infantry|cavalry|mortars?|guns|artillery)(?: are| is)?$",
                    line->text, &arm, 1))
        return;

    int asker = member_called(at, &FLANDERS_UNIT, REFEREE, name.text);

    if (asker == NONE)
        return;
    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);

        if (on_table(unit) && unit->side != unit_of(at, asker)->side &&
            is_of_arm(unit->type, arm.text)) {
            meant = i;
            count++;
        }
    }
    if (count == 1)
        *line = line_of("%s", id_of(at, meant));
}

static int newest_unit(const Position *at)
{
    int newest = NONE;

    EACH_UNIT (i, at)
        if (in_play(unit_of(at, i)) && flanders_is_numbered(at, i))
            newest = i;
    return newest;
}

void flanders_write_out_owner(const Position *at, Line *line)
{
    Line forces;
    int newest = newest_unit(at);

    if (newest != NONE && text_parts("^they also (?:get|have) (.+)$", line->text, &forces, 1))
        *line = line_of("%s %s", at->world->system->sides[unit_of(at, newest)->side], forces.text);
}

void flanders_write_out_naming(const Position *at, Line *line)
{
    Line name;
    int newest = newest_unit(at);

    if (newest != NONE &&
        text_parts("^(?:call|name) (?:it|them) (?:the )?\"?([^\"]+)\"?$", line->text, &name, 1))
        *line = line_of("rename %s to \"%s\"", id_of(at, newest), name.text);
}

static bool is_bound_for(const Position *at, const Unit *unit, int objective)
{
    Line goal = {0};

    if (!on_table(unit) || unit->state == DEMORALIZED || unit->action == ORDER_HOLD ||
        unit->action == ORDER_BARRAGE)
        return false;
    flanders_target_words(at, &unit->order, &goal);
    return member_called(at, &FLANDERS_OBJECTIVE, REFEREE, goal.text) == objective;
}

bool flanders_write_out_whereabouts(const Position *at, Line *line, Line *notice)
{
    enum { UNIT, PLACE, PARTS };
    Line part[PARTS];

    if (!text_parts("^(.+?) (?:(?:is|are) (?:now |still )?|starts? |begins? )(?:in|at|inside) (.+?)"
                    "(?: now)?$",
                    line->text, part, PARTS))
        return false;

    int unit = member_called(at, &FLANDERS_UNIT, REFEREE, part[UNIT].text);
    int objective = member_called(at, &FLANDERS_OBJECTIVE, REFEREE, part[PLACE].text);

    /* "In the wood" may be what protects it. */
    if (unit == NONE || objective == NONE ||
        member_called(at, &FLANDERS_PROTECTION, REFEREE, part[PLACE].text) != NONE)
        return false;
    line_clear(line);
    if (is_bound_for(at, unit_of(at, unit), objective))
        line_add(line, "arrived %s", id_of(at, unit));
    else
        line_add(notice,
                 "Very well. Only the table shows where %s stands, and you are asked who holds %s "
                 "after the last turn.",
                 flanders_name(at, unit), domain_title(at, &FLANDERS_OBJECTIVE, objective));
    return true;
}
