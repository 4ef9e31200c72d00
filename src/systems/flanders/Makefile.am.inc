# The flanders rule system.

libsalient_a_SOURCES += \
	src/systems/flanders/commands.c \
	src/systems/flanders/desk.c \
	src/systems/flanders/desk_orders.c \
	src/systems/flanders/estimate.c \
	src/systems/flanders/features.c \
	src/systems/flanders/fields.c \
	src/systems/flanders/fire.c \
	src/systems/flanders/ground.c \
	src/systems/flanders/guns.c \
	src/systems/flanders/lists.c \
	src/systems/flanders/load.c \
	src/systems/flanders/move.c \
	src/systems/flanders/muster.c \
	src/systems/flanders/orders.c \
	src/systems/flanders/procedures.c \
	src/systems/flanders/ranks.c \
	src/systems/flanders/reaction.c \
	src/systems/flanders/system.c \
	src/systems/flanders/turn.c \
	src/systems/flanders/victory.c \
	src/systems/flanders/view.c \
	src/systems/flanders/wire.c
