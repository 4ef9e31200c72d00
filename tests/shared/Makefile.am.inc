# The tests that every system inherits.

check_PROGRAMS += tests/shared/test_shared
TESTS += tests/shared/test_shared
tests_shared_test_shared_LDADD = $(TEST_LDADD)
tests_shared_test_shared_SOURCES = \
	tests/shared/commands.c \
	tests/shared/declarations.c \
	tests/shared/fields.c \
	tests/shared/run.c \
	tests/shared/secrets.c \
	tests/shared/test_shared.c
