# The command line.

salient_SOURCES += \
	src/cli/check.c \
	src/cli/list.c \
	src/cli/main.c \
	src/cli/output.c \
	src/cli/resolve.c \
	src/cli/setup.c \
	src/cli/simulate.c \
	src/cli/tables.c
