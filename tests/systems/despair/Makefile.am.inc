# Tests of despair.

check_PROGRAMS += tests/systems/despair/test_despair
TESTS += tests/systems/despair/test_despair
tests_systems_despair_test_despair_SOURCES = \
	tests/systems/despair/attacks.c \
	tests/systems/despair/breakout.c \
	tests/systems/despair/combat.c \
	tests/systems/despair/defence.c \
	tests/systems/despair/doctrines.c \
	tests/systems/despair/events.c \
	tests/systems/despair/fixture.c \
	tests/systems/despair/load.c \
	tests/systems/despair/movement.c \
	tests/systems/despair/pool.c \
	tests/systems/despair/recon.c \
	tests/systems/despair/referee.c \
	tests/systems/despair/responses.c \
	tests/systems/despair/turn.c \
	tests/systems/despair/victory.c
tests_systems_despair_test_despair_LDADD = $(TEST_LDADD)

tests_shared_test_proxy_SOURCES += tests/systems/despair/proxy.c

# What measure.py runs for the rhythm of the war.
check_PROGRAMS += tests/systems/despair/rhythm
tests_systems_despair_rhythm_SOURCES = tests/systems/despair/rhythm.c
tests_systems_despair_rhythm_LDADD = $(TEST_LDADD)
