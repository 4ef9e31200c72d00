# Tests of the Battles rules.

check_PROGRAMS += tests/systems/battles/test_battles
TESTS += tests/systems/battles/test_battles tests/systems/battles/test_examples.py
tests_systems_battles_test_battles_LDADD = $(TEST_LDADD)
tests_systems_battles_test_battles_SOURCES = \
	tests/systems/battles/charts.c \
	tests/systems/battles/combat.c \
	tests/systems/battles/day.c \
	tests/systems/battles/marches.c \
	tests/systems/battles/real_table.c \
	tests/systems/battles/test_battles.c
