# Tests of the Verdun rules.

check_PROGRAMS += tests/systems/verdun/test_verdun
TESTS += tests/systems/verdun/test_verdun tests/systems/verdun/test_table.py
tests_systems_verdun_test_verdun_LDADD = $(TEST_LDADD)
tests_systems_verdun_test_verdun_SOURCES = \
	tests/systems/verdun/aftermath.c \
	tests/systems/verdun/appraisal.c \
	tests/systems/verdun/artillery.c \
	tests/systems/verdun/assault.c \
	tests/systems/verdun/checks.c \
	tests/systems/verdun/combat.c \
	tests/systems/verdun/doctrines.c \
	tests/systems/verdun/fixture.c \
	tests/systems/verdun/load.c \
	tests/systems/verdun/movement.c \
	tests/systems/verdun/recovery.c \
	tests/systems/verdun/reinforcement.c \
	tests/systems/verdun/reports.c \
	tests/systems/verdun/roster.c \
	tests/systems/verdun/shelling.c \
	tests/systems/verdun/turn.c \
	tests/systems/verdun/variants.c \
	tests/systems/verdun/victory.c

tests_shared_test_proxy_SOURCES += tests/systems/verdun/proxy.c
