# The despair rule system.

libsalient_a_SOURCES += \
	src/systems/despair/charts.c \
	src/systems/despair/checks.c \
	src/systems/despair/features.c \
	src/systems/despair/phrasebook.c \
	src/systems/despair/fields.c \
	src/systems/despair/load.c \
	src/systems/despair/muster.c \
	src/systems/despair/orders/attacks.c \
	src/systems/despair/orders/breakout.c \
	src/systems/despair/orders/defence.c \
	src/systems/despair/orders/movement.c \
	src/systems/despair/orders/pool.c \
	src/systems/despair/orders/preview.c \
	src/systems/despair/orders/production.c \
	src/systems/despair/orders/recon.c \
	src/systems/despair/procedures.c \
	src/systems/despair/referee/breakout.c \
	src/systems/despair/referee/names.c \
	src/systems/despair/referee/reports.c \
	src/systems/despair/referee/roster.c \
	src/systems/despair/referee/sentences.c \
	src/systems/despair/referee/shorthand.c \
	src/systems/despair/referee/track.c \
	src/systems/despair/rules/attacks.c \
	src/systems/despair/rules/breakout.c \
	src/systems/despair/rules/combat.c \
	src/systems/despair/rules/defence.c \
	src/systems/despair/rules/events.c \
	src/systems/despair/rules/facts.c \
	src/systems/despair/rules/forecast.c \
	src/systems/despair/rules/ground.c \
	src/systems/despair/rules/movement.c \
	src/systems/despair/rules/pool.c \
	src/systems/despair/rules/recon.c \
	src/systems/despair/rules/responses.c \
	src/systems/despair/rules/turn.c \
	src/systems/despair/rules/victory.c \
	src/systems/despair/standing.c \
	src/systems/despair/staff.c \
	src/systems/despair/system.c \
	src/systems/despair/view.c
