# Tests of the core.

check_PROGRAMS += tests/core/test_core
TESTS += tests/core/test_core
tests_core_test_core_LDADD = $(TEST_LDADD)
tests_core_test_core_SOURCES = \
	tests/core/dice.c \
	tests/core/grammar.c \
	tests/core/state.c \
	tests/core/test_core.c \
	tests/core/text.c \
	tests/core/xml.c
