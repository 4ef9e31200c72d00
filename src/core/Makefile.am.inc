# The core.

libsalient_a_SOURCES += \
	src/core/answer.c \
	src/core/arguments.c \
	src/core/command.c \
	src/core/complete.c \
	src/core/dice.c \
	src/core/domain.c \
	src/core/engine.c \
	src/core/event.c \
	src/core/field.c \
	src/core/grammar.c \
	src/core/layout.c \
	src/core/library.c \
	src/core/load.c \
	src/core/match.c \
	src/core/muster.c \
	src/core/names.c \
	src/core/player.c \
	src/core/playout.c \
	src/core/procedure.c \
	src/core/ruling.c \
	src/core/table.c \
	src/core/text.c \
	src/core/tokens.c \
	src/core/value.c \
	src/core/value_json.c \
	src/core/view.c \
	src/core/world.c \
	src/core/xml.c

# The language of response tables, doctrines and bots.

libsalient_a_SOURCES += \
	src/core/script/charts.c \
	src/core/script/compiler.c \
	src/core/script/condition.c \
	src/core/script/machine.c \
	src/core/script/members.c \
	src/core/script/operand.c \
	src/core/script/phrase.c \
	src/core/script/plain.c \
	src/core/script/ranking.c \
	src/core/script/response.c \
	src/core/script/scope.c
