# A game in progress: its record, its journal, and the host that frontends call.

libsalient_a_SOURCES += \
	src/game/advance.c \
	src/game/amend.c \
	src/game/attempt.c \
	src/game/complete.c \
	src/game/correction.c \
	src/game/desk.c \
	src/game/export.c \
	src/game/fields.c \
	src/game/files.c \
	src/game/game.c \
	src/game/header.c \
	src/game/help.c \
	src/game/host.c \
	src/game/journal.c \
	src/game/json.c \
	src/game/ledger.c \
	src/game/lookup.c \
	src/game/prompt.c \
	src/game/question.c \
	src/game/read.c \
	src/game/replay.c \
	src/game/rewind.c \
	src/game/run.c \
	src/game/saves.c \
	src/game/seat.c \
	src/game/seating.c \
	src/game/story.c \
	src/game/verify.c \
	src/game/words.c
