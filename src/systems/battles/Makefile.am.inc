# Battles: operations of the Second World War.

libsalient_a_SOURCES += \
	src/systems/battles/actions.c \
	src/systems/battles/activation.c \
	src/systems/battles/artillery.c \
	src/systems/battles/charts.c \
	src/systems/battles/day.c \
	src/systems/battles/desk.c \
	src/systems/battles/features.c \
	src/systems/battles/fields.c \
	src/systems/battles/fire.c \
	src/systems/battles/fire_plan.c \
	src/systems/battles/forces.c \
	src/systems/battles/ground.c \
	src/systems/battles/load.c \
	src/systems/battles/melee.c \
	src/systems/battles/morale.c \
	src/systems/battles/movement.c \
	src/systems/battles/muster.c \
	src/systems/battles/night.c \
	src/systems/battles/orders.c \
	src/systems/battles/procedures.c \
	src/systems/battles/reserves.c \
	src/systems/battles/supply.c \
	src/systems/battles/system.c \
	src/systems/battles/victory.c \
	src/systems/battles/view.c
