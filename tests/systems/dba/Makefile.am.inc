# Tests of the divisional game.

check_PROGRAMS += tests/systems/dba/test_dba
TESTS += tests/systems/dba/test_dba tests/systems/dba/test_lessons.py
tests_systems_dba_test_dba_LDADD = $(TEST_LDADD)
tests_systems_dba_test_dba_SOURCES = \
	tests/systems/dba/carriers.c \
	tests/systems/dba/command.c \
	tests/systems/dba/doctrines.c \
	tests/systems/dba/fire.c \
	tests/systems/dba/fixture.c \
	tests/systems/dba/load.c \
	tests/systems/dba/melee.c \
	tests/systems/dba/movement.c \
	tests/systems/dba/procedures.c \
	tests/systems/dba/referee.c \
	tests/systems/dba/results.c \
	tests/systems/dba/siege.c \
	tests/systems/dba/turn.c \
	tests/systems/dba/victory.c

tests_shared_test_proxy_SOURCES += tests/systems/dba/proxy.c
