# The despair rule system.

libsalient_a_SOURCES += \
	src/systems/despair/attacks.c \
	src/systems/despair/board.c \
	src/systems/despair/breakout.c \
	src/systems/despair/combat.c \
	src/systems/despair/defence.c \
	src/systems/despair/features.c \
	src/systems/despair/fields.c \
	src/systems/despair/forecast.c \
	src/systems/despair/ground.c \
	src/systems/despair/load.c \
	src/systems/despair/movement.c \
	src/systems/despair/muster.c \
	src/systems/despair/pool.c \
	src/systems/despair/procedures.c \
	src/systems/despair/production.c \
	src/systems/despair/recon.c \
	src/systems/despair/referee.c \
	src/systems/despair/responses.c \
	src/systems/despair/system.c \
	src/systems/despair/turn.c \
	src/systems/despair/view.c
