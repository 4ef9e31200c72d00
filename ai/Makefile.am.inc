# The computer players.

libsalient_a_SOURCES += \
	ai/account.c \
	ai/contest.c \
	ai/doctrine.c \
	ai/doctrine_choice.c \
	ai/doctrine_memory.c \
	ai/doctrine_once.c \
	ai/explorer.c \
	ai/luck.c \
	ai/plan.c \
	ai/plan_memory.c \
	ai/planner.c \
	ai/players.c \
	ai/random.c \
	ai/rehearsal.c \
	ai/rollout.c \
	ai/search.c \
	ai/survey.c \
	ai/verdict.c
