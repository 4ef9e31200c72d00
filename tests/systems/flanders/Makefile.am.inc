# Tests of flanders.

check_PROGRAMS += tests/systems/flanders/test_flanders
TESTS += tests/systems/flanders/test_flanders
tests_systems_flanders_test_flanders_LDADD = $(TEST_LDADD)
tests_systems_flanders_test_flanders_SOURCES = \
	tests/systems/flanders/delivery.c \
	tests/systems/flanders/fire.c \
	tests/systems/flanders/fixture.c \
	tests/systems/flanders/guns.c \
	tests/systems/flanders/load.c \
	tests/systems/flanders/movement.c \
	tests/systems/flanders/reaction.c \
	tests/systems/flanders/referee.c \
	tests/systems/flanders/turn.c \
	tests/systems/flanders/victory.c

tests_shared_test_proxy_SOURCES += tests/systems/flanders/proxy.c
