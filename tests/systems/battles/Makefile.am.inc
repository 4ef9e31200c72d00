# Tests of the Battles rules.

check_PROGRAMS += tests/systems/battles/test_battles
TESTS += tests/systems/battles/test_battles tests/systems/battles/test_examples.py
tests_systems_battles_test_battles_LDADD = $(TEST_LDADD)
tests_systems_battles_test_battles_SOURCES = \
	tests/systems/battles/activation.c \
	tests/systems/battles/artillery.c \
	tests/systems/battles/doctrines.c \
	tests/systems/battles/fire.c \
	tests/systems/battles/fixture.c \
	tests/systems/battles/load.c \
	tests/systems/battles/melee.c \
	tests/systems/battles/morale.c \
	tests/systems/battles/movement.c \
	tests/systems/battles/night.c \
	tests/systems/battles/referee.c \
	tests/systems/battles/reserves.c \
	tests/systems/battles/rolls.c \
	tests/systems/battles/turn.c \
	tests/systems/battles/victory.c

tests_shared_test_proxy_SOURCES += tests/systems/battles/proxy.c
