# Odds, simulation, analysis and reports.

libsalient_a_SOURCES += \
	src/study/hint.c \
	src/study/odds.c \
	src/study/results.c \
	src/study/simulate.c \
	src/study/spread.c
