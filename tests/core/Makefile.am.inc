# Tests of the core.

check_PROGRAMS += tests/core/test_core
TESTS += tests/core/test_core
tests_core_test_core_LDADD = $(TEST_LDADD)
tests_core_test_core_SOURCES = \
	tests/core/base/text.c \
	tests/core/data/xml.c \
	tests/core/engine/dice.c \
	tests/core/engine/events.c \
	tests/core/grammar/commands.c \
	tests/core/model/layout.c \
	tests/core/model/state.c \
	tests/core/model/values.c
