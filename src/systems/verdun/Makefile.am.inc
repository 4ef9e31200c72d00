# The Verdun rules.

libsalient_a_SOURCES += \
	src/systems/verdun/aftermath.c \
	src/systems/verdun/artillery.c \
	src/systems/verdun/assault.c \
	src/systems/verdun/charts.c \
	src/systems/verdun/combat.c \
	src/systems/verdun/desk.c \
	src/systems/verdun/features.c \
	src/systems/verdun/fields.c \
	src/systems/verdun/movement.c \
	src/systems/verdun/names.c \
	src/systems/verdun/procedures.c \
	src/systems/verdun/recovery.c \
	src/systems/verdun/reinforcement.c \
	src/systems/verdun/reports.c \
	src/systems/verdun/rolls.c \
	src/systems/verdun/roster.c \
	src/systems/verdun/routine.c \
	src/systems/verdun/scenario.c \
	src/systems/verdun/shelling.c \
	src/systems/verdun/standing.c \
	src/systems/verdun/status.c \
	src/systems/verdun/survey.c \
	src/systems/verdun/turn.c \
	src/systems/verdun/units.c \
	src/systems/verdun/verdun.c \
	src/systems/verdun/view.c
