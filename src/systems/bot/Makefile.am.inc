# Users' own bots.

libsalient_a_SOURCES += \
	src/systems/bot/board.c \
	src/systems/bot/cards.c \
	src/systems/bot/commands.c \
	src/systems/bot/decks.c \
	src/systems/bot/hand.c \
	src/systems/bot/instructions.c \
	src/systems/bot/items.c \
	src/systems/bot/kinds.c \
	src/systems/bot/layout.c \
	src/systems/bot/parts.c \
	src/systems/bot/pieces.c \
	src/systems/bot/system.c \
	src/systems/bot/view.c
