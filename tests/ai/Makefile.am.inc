# Tests of the instruction language and the computer players.

check_PROGRAMS += tests/ai/test_ai
TESTS += tests/ai/test_ai tests/ai/test_released.py
tests_ai_test_ai_SOURCES = \
	tests/ai/doctrines.c \
	tests/ai/drill.c \
	tests/ai/flowcharts.c \
	tests/ai/heirs.c \
	tests/ai/luck.c \
	tests/ai/mistakes.c \
	tests/ai/responses.c \
	tests/ai/search.c
tests_ai_test_ai_LDADD = $(TEST_LDADD)
