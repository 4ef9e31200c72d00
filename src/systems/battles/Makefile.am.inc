# Battles: operations of the Second World War.

libsalient_a_SOURCES += \
	src/systems/battles/charts.c \
	src/systems/battles/checks.c \
	src/systems/battles/features.c \
	src/systems/battles/phrasebook.c \
	src/systems/battles/fields.c \
	src/systems/battles/load.c \
	src/systems/battles/lookout.c \
	src/systems/battles/muster.c \
	src/systems/battles/orders/actions.c \
	src/systems/battles/orders/activation.c \
	src/systems/battles/orders/deploy.c \
	src/systems/battles/orders/fire_plan.c \
	src/systems/battles/orders/forecasts.c \
	src/systems/battles/orders/night.c \
	src/systems/battles/orders/preview.c \
	src/systems/battles/procedures.c \
	src/systems/battles/referee/nightfall.c \
	src/systems/battles/referee/questions.c \
	src/systems/battles/referee/reports.c \
	src/systems/battles/referee/roster.c \
	src/systems/battles/referee/set_up.c \
	src/systems/battles/referee/shorthand.c \
	src/systems/battles/referee/subjects.c \
	src/systems/battles/rules/actions.c \
	src/systems/battles/rules/activation.c \
	src/systems/battles/rules/artillery.c \
	src/systems/battles/rules/facts.c \
	src/systems/battles/rules/fire.c \
	src/systems/battles/rules/forces.c \
	src/systems/battles/rules/ground.c \
	src/systems/battles/rules/melee.c \
	src/systems/battles/rules/morale.c \
	src/systems/battles/rules/movement.c \
	src/systems/battles/rules/night.c \
	src/systems/battles/rules/reserves.c \
	src/systems/battles/rules/rolls.c \
	src/systems/battles/rules/supply.c \
	src/systems/battles/rules/turn.c \
	src/systems/battles/rules/victory.c \
	src/systems/battles/rules/ways.c \
	src/systems/battles/standing.c \
	src/systems/battles/staff.c \
	src/systems/battles/system.c \
	src/systems/battles/view.c
