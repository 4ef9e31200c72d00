# Tests of the Verdun rules.

check_PROGRAMS += tests/systems/verdun/test_verdun
TESTS += tests/systems/verdun/test_verdun tests/systems/verdun/test_table.py
tests_systems_verdun_test_verdun_LDADD = $(TEST_LDADD)
tests_systems_verdun_test_verdun_SOURCES = \
	tests/systems/verdun/assaults.c \
	tests/systems/verdun/campaign.c \
	tests/systems/verdun/doctrines.c \
	tests/systems/verdun/guns.c \
	tests/systems/verdun/marches.c \
	tests/systems/verdun/real_table.c \
	tests/systems/verdun/test_verdun.c \
	tests/systems/verdun/variants.c
