# The divisional game of the Great War.

libsalient_a_SOURCES += \
	src/systems/dba/assault.c \
	src/systems/dba/carriers.c \
	src/systems/dba/charts.c \
	src/systems/dba/combat.c \
	src/systems/dba/command.c \
	src/systems/dba/desk.c \
	src/systems/dba/dressing.c \
	src/systems/dba/features.c \
	src/systems/dba/fire.c \
	src/systems/dba/forces.c \
	src/systems/dba/ground.c \
	src/systems/dba/melee.c \
	src/systems/dba/orders.c \
	src/systems/dba/plan.c \
	src/systems/dba/procedures.c \
	src/systems/dba/reports.c \
	src/systems/dba/results.c \
	src/systems/dba/roster.c \
	src/systems/dba/scenario.c \
	src/systems/dba/siege.c \
	src/systems/dba/standing.c \
	src/systems/dba/stride.c \
	src/systems/dba/system.c \
	src/systems/dba/targets.c \
	src/systems/dba/tracks.c \
	src/systems/dba/turn.c \
	src/systems/dba/view.c
