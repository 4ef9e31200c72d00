# The divisional game of the Great War.

libsalient_a_SOURCES += \
	src/systems/dba/charts.c \
	src/systems/dba/checks.c \
	src/systems/dba/features.c \
	src/systems/dba/fields.c \
	src/systems/dba/load.c \
	src/systems/dba/muster.c \
	src/systems/dba/naming.c \
	src/systems/dba/orders/bunkers.c \
	src/systems/dba/orders/carriers.c \
	src/systems/dba/orders/command.c \
	src/systems/dba/orders/fire.c \
	src/systems/dba/orders/melee.c \
	src/systems/dba/orders/movement.c \
	src/systems/dba/orders/orders.c \
	src/systems/dba/orders/preview.c \
	src/systems/dba/orders/siege.c \
	src/systems/dba/procedures.c \
	src/systems/dba/referee/battlefield.c \
	src/systems/dba/referee/movement.c \
	src/systems/dba/referee/questions.c \
	src/systems/dba/referee/reports.c \
	src/systems/dba/referee/roster.c \
	src/systems/dba/rules/assault.c \
	src/systems/dba/rules/carriers.c \
	src/systems/dba/rules/combat.c \
	src/systems/dba/rules/command.c \
	src/systems/dba/rules/dressing.c \
	src/systems/dba/rules/facts.c \
	src/systems/dba/rules/fire.c \
	src/systems/dba/rules/footing.c \
	src/systems/dba/rules/forces.c \
	src/systems/dba/rules/ground.c \
	src/systems/dba/rules/melee.c \
	src/systems/dba/rules/plan.c \
	src/systems/dba/rules/results.c \
	src/systems/dba/rules/rolls.c \
	src/systems/dba/rules/siege.c \
	src/systems/dba/rules/stride.c \
	src/systems/dba/rules/targets.c \
	src/systems/dba/rules/tracks.c \
	src/systems/dba/rules/turn.c \
	src/systems/dba/rules/victory.c \
	src/systems/dba/standing.c \
	src/systems/dba/system.c \
	src/systems/dba/view.c
