# A game in progress, in four rooms. Each uses only those listed before it.

libsalient_a_SOURCES += \
	src/game/record/amendment.c \
	src/game/record/correction.c \
	src/game/record/earlier.c \
	src/game/record/edition.c \
	src/game/record/export.c \
	src/game/record/fold.c \
	src/game/record/header.c \
	src/game/record/intent.c \
	src/game/record/journal.c \
	src/game/record/json.c \
	src/game/record/ledger.c \
	src/game/record/log.c \
	src/game/record/read.c \
	src/game/record/replace.c \
	src/game/record/run.c \
	src/game/record/saves.c \
	src/game/record/verify.c

libsalient_a_SOURCES += \
	src/game/render/abridge.c \
	src/game/render/brief.c \
	src/game/render/hex_lines.c \
	src/game/render/hex_map.c \
	src/game/render/hex_writing.c \
	src/game/render/legend.c \
	src/game/render/look.c \
	src/game/render/page.c \
	src/game/render/prelude.c \
	src/game/render/recap.c \
	src/game/render/scene.c \
	src/game/render/space_map.c \
	src/game/render/story.c \
	src/game/render/table_map.c \
	src/game/render/view_text.c

libsalient_a_SOURCES += \
	src/game/session/advance.c \
	src/game/session/answer.c \
	src/game/session/attempt.c \
	src/game/session/briefing.c \
	src/game/session/computer.c \
	src/game/session/dispatches.c \
	src/game/session/form.c \
	src/game/session/game.c \
	src/game/session/host.c \
	src/game/session/news.c \
	src/game/session/order.c \
	src/game/session/papers.c \
	src/game/session/prompt.c \
	src/game/session/question.c \
	src/game/session/retell.c \
	src/game/session/saving.c \
	src/game/session/scenes.c \
	src/game/session/seat.c \
	src/game/session/seating.c \
	src/game/session/tacit.c

libsalient_a_SOURCES += \
	src/game/words/advice.c \
	src/game/words/destination.c \
	src/game/words/files.c \
	src/game/words/help.c \
	src/game/words/history.c \
	src/game/words/lists.c \
	src/game/words/players.c \
	src/game/words/position.c \
	src/game/words/preview.c \
	src/game/words/replay.c \
	src/game/words/reports.c \
	src/game/words/rewind.c \
	src/game/words/set.c \
	src/game/words/why.c \
	src/game/words/words.c

libsalient_a_SOURCES += \
	src/game/typing/complete.c \
	src/game/typing/enquiry.c \
	src/game/typing/guess.c \
	src/game/typing/line.c \
	src/game/typing/parts.c \
	src/game/typing/restate.c
