# Tests of what the systems share.

check_PROGRAMS += tests/kit/test_kit
TESTS += tests/kit/test_kit
tests_kit_test_kit_LDADD = $(TEST_LDADD)
tests_kit_test_kit_SOURCES = \
	tests/kit/domains.c \
	tests/kit/fixture.c \
	tests/kit/hexmap.c \
	tests/kit/judging.c \
	tests/kit/lists.c \
	tests/kit/muster.c \
	tests/kit/naming.c \
	tests/kit/places.c \
	tests/kit/reading.c \
	tests/kit/roster.c
