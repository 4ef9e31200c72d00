# The list of rule systems.

libsalient_a_SOURCES += src/systems/systems.c
