# Tests of the divisional game.

check_PROGRAMS += tests/systems/dba/test_dba
TESTS += tests/systems/dba/test_dba tests/systems/dba/test_lessons.py
tests_systems_dba_test_dba_LDADD = $(TEST_LDADD)
tests_systems_dba_test_dba_SOURCES = \
	tests/systems/dba/desk.c \
	tests/systems/dba/fixture.c \
	tests/systems/dba/fighting.c \
	tests/systems/dba/movement.c \
	tests/systems/dba/outcomes.c \
	tests/systems/dba/scenarios.c \
	tests/systems/dba/special.c \
	tests/systems/dba/test_dba.c
