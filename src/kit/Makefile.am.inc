# What the systems share that is no rule.

libsalient_a_SOURCES += \
	src/kit/muster.c
