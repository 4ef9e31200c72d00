# The flanders rule system.

libsalient_a_SOURCES += \
	src/systems/flanders/charts.c \
	src/systems/flanders/checks.c \
	src/systems/flanders/features.c \
	src/systems/flanders/phrasebook.c \
	src/systems/flanders/fields.c \
	src/systems/flanders/load.c \
	src/systems/flanders/muster.c \
	src/systems/flanders/national_lists.c \
	src/systems/flanders/orders/board_orders.c \
	src/systems/flanders/orders/forecasts.c \
	src/systems/flanders/orders/preview.c \
	src/systems/flanders/orders/writing.c \
	src/systems/flanders/procedures.c \
	src/systems/flanders/referee/desk_orders.c \
	src/systems/flanders/referee/questions.c \
	src/systems/flanders/referee/reports.c \
	src/systems/flanders/referee/roster.c \
	src/systems/flanders/referee/shorthand.c \
	src/systems/flanders/referee/subjects.c \
	src/systems/flanders/rules/delivery.c \
	src/systems/flanders/rules/facts.c \
	src/systems/flanders/rules/fire.c \
	src/systems/flanders/rules/formations.c \
	src/systems/flanders/rules/ground.c \
	src/systems/flanders/rules/guns.c \
	src/systems/flanders/rules/movement.c \
	src/systems/flanders/rules/reaction.c \
	src/systems/flanders/rules/routes.c \
	src/systems/flanders/rules/sheafs.c \
	src/systems/flanders/rules/turn.c \
	src/systems/flanders/rules/victory.c \
	src/systems/flanders/rules/wire.c \
	src/systems/flanders/rules/words.c \
	src/systems/flanders/standing.c \
	src/systems/flanders/staff.c \
	src/systems/flanders/system.c \
	src/systems/flanders/view.c
