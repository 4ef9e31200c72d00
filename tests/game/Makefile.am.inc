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

TESTS += tests/game/test_monkey.py tests/game/test_saves.py tests/game/test_systems.py

SOAK_TARGETS += soak-records
soak-records: all tests/game/test_game
	$(AM_TESTS_ENVIRONMENT) SALIENT_SOAK=1 tests/game/test_game && \
	    $(PYTHON) $(srcdir)/tests/game/soak.py
