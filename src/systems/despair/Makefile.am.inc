# The despair rule system.

libsalient_a_SOURCES += \
	src/systems/despair/rules/attacks.c \
	src/systems/despair/referee/track.c \
	src/systems/despair/rules/breakout.c \
	src/systems/despair/rules/combat.c \
	src/systems/despair/rules/defence.c \
	src/systems/despair/features.c \
	src/systems/despair/fields.c \
	src/systems/despair/rules/forecast.c \
	src/systems/despair/rules/ground.c \
	src/systems/despair/load.c \
	src/systems/despair/rules/movement.c \
	src/systems/despair/muster.c \
	src/systems/despair/rules/pool.c \
	src/systems/despair/procedures.c \
	src/systems/despair/rules/production.c \
	src/systems/despair/rules/recon.c \
	src/systems/despair/referee/reports.c \
	src/systems/despair/rules/responses.c \
	src/systems/despair/system.c \
	src/systems/despair/rules/turn.c \
	src/systems/despair/view.c
