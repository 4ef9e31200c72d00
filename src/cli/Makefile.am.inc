# The command line.

salient_SOURCES += \
	src/cli/aid.c \
	src/cli/analyse.c \
	src/cli/charts.c \
	src/cli/catalogue.c \
	src/cli/check.c \
	src/cli/list.c \
	src/cli/main.c \
	src/cli/output.c \
	src/cli/play.c \
	src/cli/plugins.c \
	src/cli/practice.c \
	src/cli/replay.c \
	src/cli/report.c \
	src/cli/resolve.c \
	src/cli/resume.c \
	src/cli/serve.c \
	src/cli/setup.c \
	src/cli/simulate.c \
	src/cli/tables.c \
	src/cli/train.c

# bash-completion loads a command's file by the command's own name.
completiondir = $(datadir)/bash-completion/completions
completion_DATA = completion/salient
CLEANFILES += completion/salient

completion/salient: src/cli/completion.bash
	$(AM_V_GEN)$(MKDIR_P) completion && cat $< >$@
