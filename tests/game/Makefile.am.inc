# Tests of a game in progress: the prompt, seats, undo, the desk, journals and transcripts.

check_PROGRAMS += tests/game/test_game
TESTS += tests/game/test_game
tests_game_test_game_SOURCES = \
	tests/game/patrol.c \
	tests/game/record/records.c \
	tests/game/render/view_text.c \
	tests/game/session/dice.c \
	tests/game/session/questions.c \
	tests/game/session/seats.c \
	tests/game/table.c \
	tests/game/words/consent.c \
	tests/game/words/line.c \
	tests/game/words/lookups.c \
	tests/game/words/players.c \
	tests/game/words/replay.c \
	tests/game/words/reports.c \
	tests/game/words/reserved.c \
	tests/game/words/rewind.c \
	tests/game/words/set.c
tests_game_test_game_LDADD = $(TEST_LDADD)

TESTS += tests/game/test_brief.py
TESTS += tests/game/test_preview.py tests/game/test_targets.py
TESTS += tests/game/test_monkey.py tests/game/test_saves.py tests/game/test_systems.py
TESTS += tests/game/test_leaks.py tests/game/test_losses.py tests/game/test_thrown.py

SOAK_TARGETS += soak-records
soak-records: all tests/game/test_game
	$(AM_TESTS_ENVIRONMENT) SALIENT_SOAK=1 tests/game/test_game && \
	    $(PYTHON) $(srcdir)/tests/game/soak.py
