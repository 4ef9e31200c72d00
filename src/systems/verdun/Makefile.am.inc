# The Verdun rules.

libsalient_a_SOURCES += \
	src/systems/verdun/appraisal.c \
	src/systems/verdun/charts.c \
	src/systems/verdun/checks.c \
	src/systems/verdun/features.c \
	src/systems/verdun/phrasebook.c \
	src/systems/verdun/fields.c \
	src/systems/verdun/load.c \
	src/systems/verdun/muster.c \
	src/systems/verdun/procedures.c \
	src/systems/verdun/prompts.c \
	src/systems/verdun/standing.c \
	src/systems/verdun/staff.c \
	src/systems/verdun/system.c \
	src/systems/verdun/view.c \
	src/systems/verdun/orders/aftermath.c \
	src/systems/verdun/orders/artillery.c \
	src/systems/verdun/orders/assault.c \
	src/systems/verdun/orders/movement.c \
	src/systems/verdun/orders/preview.c \
	src/systems/verdun/orders/reinforcement.c \
	src/systems/verdun/orders/routine.c \
	src/systems/verdun/referee/clerk.c \
	src/systems/verdun/referee/desk_orders.c \
	src/systems/verdun/referee/mentions.c \
	src/systems/verdun/referee/questions.c \
	src/systems/verdun/referee/reports.c \
	src/systems/verdun/referee/roster.c \
	src/systems/verdun/referee/shorthand.c \
	src/systems/verdun/referee/variants.c \
	src/systems/verdun/rules/aftermath.c \
	src/systems/verdun/rules/artillery.c \
	src/systems/verdun/rules/assault.c \
	src/systems/verdun/rules/combat.c \
	src/systems/verdun/rules/facts.c \
	src/systems/verdun/rules/forecasts.c \
	src/systems/verdun/rules/movement.c \
	src/systems/verdun/rules/recovery.c \
	src/systems/verdun/rules/reinforcement.c \
	src/systems/verdun/rules/rolls.c \
	src/systems/verdun/rules/routine.c \
	src/systems/verdun/rules/shelling.c \
	src/systems/verdun/rules/survey.c \
	src/systems/verdun/rules/turn.c \
	src/systems/verdun/rules/units.c \
	src/systems/verdun/rules/victory.c
