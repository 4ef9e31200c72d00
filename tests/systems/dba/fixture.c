/* Builds the tests' small battles, and steps through their turns. */
#include "fixture.h"

#include "systems/dba/state.h"
#include "systems/systems.h"

#include <stdio.h>
#include <string.h>

static const char *or_else(const char *text, const char *fallback)
{
    return text ? text : fallback;
}

const char *field_xml(const Battlefield *field)
{
    static char xml[8192];

    snprintf(xml, sizeof xml,
             "<scenario id='test' system='dba' title='Test' turns='%d'>\n"
             "<terrain width='60' depth='48'>%s</terrain>%s\n"
             "<division side='allies' name='Blue'>%s</division>\n"
             "<division side='central' name='Red'>%s</division></scenario>",
             field->turns ? field->turns : 12, or_else(field->terrain, ""),
             or_else(field->objectives, ""), or_else(field->allies, RESERVE),
             or_else(field->central, BYSTANDERS));
    return xml;
}

Trial *field_set_up(const Battlefield *field)
{
    const char *options[] = {field->option, NULL};

    return TRIAL(&DBA_SYSTEM, field_xml(field), .mode = field->mode, .options = options);
}

Trial *field_start(int pips, Trial *trial)
{
    TRIAL_DICE(trial, pips);
    trial_advance(trial);
    return trial;
}

static bool at_step(const Trial *trial, const char *name)
{
    return strcmp(trial_step(trial), name) == 0;
}

void pass(Trial *trial)
{
    EACH_STAND (stand, dba_everyone(&trial->at))
        dba_edit(&trial->ruling)->stand[stand].target = NONE;
    trial_do(trial, "done");
}

void next_move(Trial *trial, int side, int pips)
{
    do
        pass(trial);
    while (!(at_step(trial, "move") || at_step(trial, "orders")) || decider(&trial->at) != side);
    dba_edit(&trial->ruling)->division[side].pips = pips;
}

void next_fire(Trial *trial, int side)
{
    int turn = trial->state->turn;

    do
        pass(trial);
    while (trial->state->turn == turn && !(at_step(trial, "fire") && decider(&trial->at) == side));
    assert_step(trial, "fire");
}

void shoot(Trial *trial, int firer, int target)
{
    next_fire(trial, 0);
    TRIAL_DICE(trial, firer, target);
    trial_do(trial, "fire");
}

static const char *stand_path(const char *stand, const char *field)
{
    static char path[KEY_SIZE];

    snprintf(path, sizeof path, "stand.%s.%s", stand, field);
    return path;
}

int stand_value(const Trial *trial, const char *stand, const char *field)
{
    return trial_get(trial, stand_path(stand, field));
}

const char *stand_text(Trial *trial, const char *stand, const char *field)
{
    return trial_text(trial, stand_path(stand, field));
}
