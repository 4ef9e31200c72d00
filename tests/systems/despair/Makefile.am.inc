# Tests of despair.

check_PROGRAMS += tests/systems/despair/test_despair
TESTS += tests/systems/despair/test_despair
tests_systems_despair_test_despair_SOURCES = \
	tests/systems/despair/combat.c \
	tests/systems/despair/doctrines.c \
	tests/systems/despair/map.c \
	tests/systems/despair/pool.c \
	tests/systems/despair/referee.c \
	tests/systems/despair/tables.c \
	tests/systems/despair/fixture.c \
	tests/systems/despair/turn.c
tests_systems_despair_test_despair_LDADD = $(TEST_LDADD)
