# The core, from the bottom up.

libsalient_a_SOURCES += \
	src/core/base/encoding.c \
	src/core/base/names.c \
	src/core/base/noun.c \
	src/core/base/text.c

libsalient_a_SOURCES += \
	src/core/data/cells.c \
	src/core/data/declaration.c \
	src/core/data/library.c \
	src/core/data/node.c \
	src/core/data/xml.c

libsalient_a_SOURCES += \
	src/core/model/annex.c \
	src/core/model/annex.h \
	src/core/model/axis.c \
	src/core/model/domain.c \
	src/core/model/heading.c \
	src/core/model/field.c \
	src/core/model/load.c \
	src/core/model/state.c \
	src/core/model/table.c \
	src/core/model/value.c \
	src/core/model/value_json.c \
	src/core/model/view.c \
	src/core/model/world.c

libsalient_a_SOURCES += \
	src/core/grammar/answers.c \
	src/core/grammar/answers.h \
	src/core/grammar/arguments.c \
	src/core/grammar/choices.c \
	src/core/grammar/command.c \
	src/core/grammar/complete.c \
	src/core/grammar/endings.c \
	src/core/grammar/endings.h \
	src/core/grammar/free_names.c \
	src/core/grammar/match.c \
	src/core/grammar/offers.c \
	src/core/grammar/parse.c \
	src/core/grammar/read.c \
	src/core/grammar/rewording.c \
	src/core/grammar/rewording.h \
	src/core/grammar/sayings.c \
	src/core/grammar/slips.c \
	src/core/grammar/slips.h \
	src/core/grammar/spare.c \
	src/core/grammar/spell.c \
	src/core/grammar/subjects.c \
	src/core/grammar/tenses.c \
	src/core/grammar/tenses.h \
	src/core/grammar/tokens.c \
	src/core/grammar/wording.c

libsalient_a_SOURCES += \
	src/core/engine/agenda.c \
	src/core/engine/answer.c \
	src/core/engine/circle.c \
	src/core/engine/dice.c \
	src/core/engine/engine.c \
	src/core/engine/estimate.c \
	src/core/engine/event.c \
	src/core/engine/player.c \
	src/core/engine/playout.c \
	src/core/engine/position.c \
	src/core/engine/phrasebook.c \
	src/core/engine/preview.c \
	src/core/engine/procedure.c \
	src/core/engine/prompt.c \
	src/core/engine/ruling.c \
	src/core/engine/setup.c \
	src/core/engine/upshot.c

libsalient_a_SOURCES += \
	src/core/script/aggregate.c \
	src/core/script/lookup.c \
	src/core/script/results.c \
	src/core/script/roll.c \
	src/core/script/compiler.c \
	src/core/script/derived.c \
	src/core/script/expression.c \
	src/core/script/flow.c \
	src/core/script/graph.c \
	src/core/script/guard.c \
	src/core/script/unknown.c \
	src/core/script/condition.c \
	src/core/script/machine.c \
	src/core/script/candidates.c \
	src/core/script/operand.c \
	src/core/script/phrase.c \
	src/core/script/statements.c \
	src/core/script/ranking.c \
	src/core/script/response.c \
	src/core/script/scope.c
