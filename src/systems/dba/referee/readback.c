/* Shots and fights read back in the players' words, with all that will bear on the dice. */
#include "systems/dba/referee/reports.h"

#include "kit/lists.h"

/* "A2 of Norfolks", or a battalion's title. */
static Line unit_in_full(const Position *at, int unit)
{
    if (!dba_is_stand(at, unit))
        return line_of("%s", dba_unit_title(at, unit));
    return line_of("%s of %s", dba_label(at, unit),
                   dba_battalion_name(at, dba_battalion_of(at, unit)));
}

static void add_ground(int ground, Line *out)
{
    if (is_given(ground))
        line_add(out, " %s", dba_ground_phrase(ground));
}

void dba_describe_shot(const Position *at, const Command *command, Line *out)
{
    const FireReport *report = ARGS(FireReport, command);

    line_add(out, "fire by ");
    for (int i = 0; i < report->by; i++)
        line_add_item(out,
                      report->by == 1 ? unit_in_full(at, command->list[i]).text
                                      : dba_unit_title(at, command->list[i]),
                      i, report->by, "and");
    add_ground(report->from, out);
    line_add(out, " on %s", unit_in_full(at, report->target).text);
    add_ground(given_or(report->ground, dba_stand(at, report->target)->ground), out);
    if (is_given(report->range))
        line_add(out, ", at range %s", dba_inches(report->range).text);
    if (is_given(report->observed))
        line_add(out, ", directed by an observer");
}

/* "B2, B3 and 1 more". */
static Line supporters(const Position *at, const Command *command, const Party *party)
{
    int side = dba_side(at, party->lead), named = 0;
    Line list = {0};
    int stands[STANDS_LIMIT];

    EACH_STAND (stand, dba_army(at, side))
        if (stand != party->lead && dba_troop(at, stand) != WIRE &&
            dba_joins_in(at, command, stand))
            stands[named++] = stand;

    int others = party->supports - named, items = named + (others > 0);

    for (int i = 0; i < named; i++)
        line_add_item(&list, dba_label(at, stands[i]), i, items, "and");
    if (others > 0)
        line_add_item(&list,
                      named ? line_of("%d more", others).text
                            : line_of("%d stand%s", others, plural(others)).text,
                      named, items, "and");
    return list;
}

static void add_party(const Position *at, const Command *command, const Party *party, Line *out)
{
    Line notes = {0};

    line_add(out, "%s", unit_in_full(at, party->lead).text);
    add_ground(party->ground, out);
    if (party->supports > 0)
        line_add(&notes, "supported by %s", supporters(at, command, party).text);
    if (party->flanked > 0)
        line_add(&notes, "%s%d %s on its flank or rear", notes.length ? "; " : "", party->flanked,
                 party->flanked == 1 ? "enemy" : "enemies");
    if (notes.length > 0)
        line_add(out, " (%s)", notes.text);
}

void dba_describe_melee(const Position *at, const Command *command, Line *out)
{
    Combat combat = dba_reported_melee(at, command);

    add_party(at, command, &combat.party[0], out);
    line_add(out, " against ");
    add_party(at, command, &combat.party[1], out);
}
