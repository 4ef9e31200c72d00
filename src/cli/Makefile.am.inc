# The command line.

salient_SOURCES += \
	src/cli/check.c \
	src/cli/list.c \
	src/cli/main.c \
	src/cli/output.c \
	src/cli/play.c \
	src/cli/plugins.c \
	src/cli/replay.c \
	src/cli/report.c \
	src/cli/resolve.c \
	src/cli/resume.c \
	src/cli/setup.c \
	src/cli/simulate.c \
	src/cli/tables.c
