# Users' own bots.

libsalient_a_SOURCES += \
	src/systems/bot/commands.c \
	src/systems/bot/instructions.c \
	src/systems/bot/items.c \
	src/systems/bot/kinds.c \
	src/systems/bot/system.c \
	src/systems/bot/view.c
