# What tests/ adds to the build.
tests_libsupport_a_SOURCES += tests/support.c
