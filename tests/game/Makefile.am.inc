# Tests of a game in progress: the prompt, seats, undo, the desk, journals and transcripts.

check_PROGRAMS += tests/game/test_game
TESTS += tests/game/test_game
tests_game_test_game_SOURCES = \
	tests/game/desk.c \
	tests/game/patrol.c \
	tests/game/prompt.c \
	tests/game/records.c \
	tests/game/rewind.c \
	tests/game/seats.c \
	tests/game/table.c
tests_game_test_game_LDADD = $(TEST_LDADD)
