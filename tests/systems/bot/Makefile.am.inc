# Tests of users' own bots.

check_PROGRAMS += tests/systems/bot/test_bot
TESTS += tests/systems/bot/test_bot
tests_systems_bot_test_bot_SOURCES = \
	tests/systems/bot/board.c \
	tests/systems/bot/decks.c \
	tests/systems/bot/test_bot.c
tests_systems_bot_test_bot_LDADD = $(TEST_LDADD)

check_PROGRAMS += tests/systems/bot/test_pool_defence
TESTS += tests/systems/bot/test_pool_defence
tests_systems_bot_test_pool_defence_LDADD = $(TEST_LDADD)

TESTS += tests/systems/bot/test_shipped.py
