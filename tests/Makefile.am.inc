# What every C test may use.

tests_libsupport_a_SOURCES += tests/support.c tests/example/example.c
