/* What the rules need to know of the board, and do to it. The program measures on its own map; on a
 * real table it asks, or tells the players what to do. */
#ifndef SALIENT_SYSTEMS_VERDUN_RULES_FACTS_H
#define SALIENT_SYSTEMS_VERDUN_RULES_FACTS_H

#include "systems/verdun/rules/units.h"

/* ---- survey.c: the program's own map at a glance. On a real table it is empty. */

/* Every order surveys the map several times over, so this is kept small. */
typedef struct Stack {
    int16_t side;    /* NONE if the hex is empty */
    uint8_t control; /* only(side), for each side whose infantry controls the hex (VH13) */
    int16_t units;
    int16_t first; /* its lowest unit, or NONE */
    int16_t good;  /* battalions in good order */
} Stack;

typedef struct Survey {
    Stack hex[HEXES_LIMIT];
    int next[UNITS_LIMIT]; /* in the same hex, or NONE */
} Survey;

#define EACH_IN_HEX(index, survey, place) \
    for (int(index) = (survey)->hex[place].first; (index) != NONE; (index) = (survey)->next[index])

static inline bool holds_enemy(const Survey *survey, int side, int hex)
{
    return hex != NONE && survey->hex[hex].side == enemy_of(side);
}

static inline bool enemy_controls(const Survey *survey, int side, int hex)
{
    return (survey->hex[hex].control & only(enemy_of(side))) != 0;
}

void verdun_survey(const Position *at, Survey *survey);

/* As hex_flood over open ground: each hex's distance from the nearest source. */
void verdun_nearest_distances(const Position *at, const int *sources, int count, int *steps);

/* How many more of the side's units may end a move in the hex. */
int verdun_room(const Position *at, const Survey *survey, int side, int hex);

/* How many of the hexes round this one hold the side's enemies. */
int verdun_enemy_neighbours(const Position *at, const Survey *survey, int side, int hex);

/* As hex_reach, under VH13. */
void verdun_reach(const Position *at, const Survey *survey, int side, int from, int points,
                  int *spent, int *previous);

/* From Verdun to the nearest German unit, or FAR. */
int verdun_nearest_german(const Position *at);

int verdun_forts_on_map(const Position *at); /* that the Germans entered last */

/* ---- facts.c: either mode. */

/* Who is asked what a side does on the map. */
int verdun_reporter(const Position *at, int side);

/* As measured, or as the table last told: from Verdun to the nearest German, and his forts. */
int verdun_spearhead(const Position *at);
int verdun_german_forts(const Position *at);

extern const char VERDUN_GAIN_QUESTION[], VERDUN_NEAREST_QUESTION[], VERDUN_FORTS_QUESTION[];

int verdun_gain(Ruling *ruling);
bool verdun_has_fallen(Ruling *ruling);
bool verdun_surrounded(const Position *at, const Engagement *fight);

/* Whether a unit lay quiet, as far as is known before its rally die, and after one that succeeds. A
 * real table is asked only then, when the answer matters. */
bool verdun_seems_quiet(const Position *at, const Survey *survey, const Unit *unit);
bool verdun_confirm_quiet(Ruling *ruling, int unit);

/* On a real table, any gun or battalion that is able is taken to have a target. */
bool verdun_gun_has_target(const Position *at, const Survey *survey, const Unit *gun, bool reply);
Ability verdun_has_target;

/* In how many ways these drafts can come on; and bringing one on in the usual way, if it can. */
int verdun_ways_in(const Position *at, const int *leaders, int count);
void verdun_arrive(Ruling *ruling, int leader);

void verdun_hand_over_map(Ruling *ruling);
void verdun_call_for_orders(Ruling *ruling, int side);
void verdun_fire_laid_guns(Ruling *ruling, int side, Firing firing);
void verdun_drive_back(Ruling *ruling, int side, int hex);
void verdun_offer_advance(Ruling *ruling, int side, int hex);

#endif
