# What the systems share that is no rule.

libsalient_a_SOURCES += \
	src/kit/abridge.c \
	src/kit/foresight.c \
	src/kit/hexmap.c \
	src/kit/lists.c \
	src/kit/mentions.c \
	src/kit/muster.c \
	src/kit/naming.c \
	src/kit/places.c \
	src/kit/reading.c \
	src/kit/roster.c
