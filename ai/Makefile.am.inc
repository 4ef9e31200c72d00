# The computer players.

libsalient_a_SOURCES += \
	ai/contest.c \
	ai/doctrine.c \
	ai/doctrine_choice.c \
	ai/doctrine_memory.c \
	ai/players.c \
	ai/random.c \
	ai/rehearsal.c \
	ai/search.c \
	ai/verdict.c
