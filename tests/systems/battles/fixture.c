/* Lays out the proving ground, and puts units and steps on it. */
#include "fixture.h"

#include <string.h>

static const char GROUND[] =
    "<scenario id='ground' system='battles' title='Ground' days='2' season='autumn'>"
    "<terrain width='60' depth='40'>"
    " <area kind='town' name='Town' rect='30,10 40,20'/>"
    " <area kind='wood' name='Wood' rect='30,28 40,36'/>"
    " <area kind='hill' circle='48,24 2'/>"
    " <area kind='zone' name='Depot' rect='8,30 12,34'/>"
    " <line kind='water' points='55,0 55,20'/>"
    " <line kind='road' points='0,5 60,5'/>"
    " <line kind='track' points='5,5 5,40'/>"
    " <area kind='bridge' name='Bridge' rect='54,4 56,6'/>"
    "</terrain>"
    "<side id='allies' points='8 5' edges='west' air='1' supply='superior' supply-area='depot'>"
    " <artillery templates='2' rounds='6' resupply='5' ceiling='8'/>"
    " <division name='Airborne' morale='veteran'>"
    "  <battlegroup id='red' name='Red'>"
    "   <battalion id='paras' name='Paras'><stand arm='smg' count='3'/></battalion>"
    "   <battalion id='rifles' name='Rifles' morale='average'><stand arm='infantry' count='2'/>"
    "    <stand arm='heavy-weapons'/><stand arm='anti-tank'/></battalion>"
    "   <battalion id='hq' name='HQ'><stand arm='hq'/></battalion>"
    "  </battlegroup>"
    "  <battlegroup id='blue' name='Blue'>"
    "   <battalion id='shermans' name='Shermans'><stand arm='armour' count='2'/></battalion>"
    "   <battalion id='riders' name='Riders'><stand arm='infantry' mobility='motor' count='2'/>"
    "   </battalion>"
    "  </battlegroup>"
    "  <battlegroup id='green' name='Green'>"
    "   <battalion id='guns' name='Guns'><stand arm='field-gun'/></battalion></battlegroup>"
    "  <battlegroup id='gold' name='Gold'><battalion id='late' name='Late' turn='4' at='20,35'>"
    "   <stand arm='infantry'/></battalion></battlegroup>"
    "  <battalion id='ops' name='Ops'><stand arm='c-ops'/></battalion>"
    "  <battalion id='fup' name='FUP'><stand arm='fup'/></battalion>"
    " </division></side>"
    "<side id='axis' edges='east'><division name='SS' morale='inexperienced'>"
    " <battalion id='ss' name='SS'><stand arm='infantry' count='2'/></battalion>"
    " <battalion id='line' name='Line'><stand arm='infantry' count='4'/></battalion>"
    " <battalion id='tiger' name='Tiger'>"
    "  <stand arm='armour' gun='super-heavy' plate='super-heavy' mobility='slow'/></battalion>"
    "</division></side>"
    "<victory><objective place='town' worth='3' holder='axis'/>"
    " <result winner='allies' near='bridge' within='3' supplied='yes'/>"
    " <result winner='draw' near='bridge' within='3'/></victory>"
    "</scenario>";

static Trial *open_in(Mode mode)
{
    Trial *t = TRIAL(&BATTLES_SYSTEM, GROUND, mode);

    trial_advance(t);
    trial_set(t, "hour", "3");
    begin_phase(&t->ruling, ALLIES);
    return t;
}

Trial *open_field(void)
{
    return open_in(MODE_PLAY);
}

Trial *open_desk(void)
{
    return open_in(MODE_REFEREE);
}

int post(Trial *t, const char *id, int x, int y, int facing, Shaping formation)
{
    int unit = trial_member(t, "unit", id);
    Body *body = body_in(&t->ruling, unit);
    Battalion *battalion = battalion_in(&t->ruling, unit);

    body->placed = battalion->deployed = battalion->arrived = true;
    body->hidden = false;
    body->formation = (int)formation;
    battalion->activated = !battles_is_post(&t->at, unit);
    battles_put(&t->ruling, unit, (Point){x * INCH, y * INCH}, facing);
    return unit;
}

void hide(Trial *t, const char *id)
{
    body_in(&t->ruling, trial_member(t, "unit", id))->hidden = true;
    battles_dress(&t->ruling, trial_member(t, "unit", id));
}

void act(Trial *t, int side)
{
    begin_phase(&t->ruling, side);
    EACH_BATTALION (unit, &t->at) {
        battalion_in(&t->ruling, unit)->actions = 2;
        body_in(&t->ruling, unit)->moved = false;
    }
    TRIAL_RUN(t, {STEP_ROUND, side, {1}}, {STEP_WATCH, enemy_of(side)}, {STEP_MELEE, side},
              {STEP_MORALE, side}, {STEP_INITIATIVE, side});
}

void stand_down(Trial *t)
{
    while (strcmp(trial_step(t), "actions") == 0 || strcmp(trial_step(t), "opportunity") == 0)
        trial_do(t, "done");
}

void run(Trial *t, int step, int side)
{
    TRIAL_RUN(t, {step, side}, {STEP_INITIATIVE, side});
}

void dawn(Trial *t)
{
    trial_set(t, "hour", "0");
    TRIAL_RUN(t, {STEP_DAWN, ALLIES}, {STEP_DAWN, AXIS}, {STEP_FIRST_LIGHT},
              {STEP_INITIATIVE, ALLIES});
}

void lose(Trial *t, const char *stand)
{
    battles_kill(&t->ruling, trial_member(t, "unit", stand));
}
