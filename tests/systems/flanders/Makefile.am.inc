# Tests of flanders.

check_PROGRAMS += tests/systems/flanders/test_flanders
TESTS += tests/systems/flanders/test_flanders
tests_systems_flanders_test_flanders_LDADD = $(TEST_LDADD)
tests_systems_flanders_test_flanders_SOURCES = \
	tests/systems/flanders/desk.c \
	tests/systems/flanders/fire.c \
	tests/systems/flanders/guns.c \
	tests/systems/flanders/movement.c \
	tests/systems/flanders/reactions.c \
	tests/systems/flanders/scenarios.c \
	tests/systems/flanders/test_flanders.c \
	tests/systems/flanders/turn.c
