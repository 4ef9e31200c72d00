# What src/cli/ adds to the build.
salient_SOURCES += src/cli/main.c
