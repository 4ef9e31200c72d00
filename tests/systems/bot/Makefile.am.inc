# Tests of users' own bots.

check_PROGRAMS += tests/systems/bot/test_bot
TESTS += tests/systems/bot/test_bot
tests_systems_bot_test_bot_LDADD = $(TEST_LDADD)
