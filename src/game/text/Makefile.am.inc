# A view as text.

libsalient_a_SOURCES += \
	src/game/text/hex_map.c \
	src/game/text/legend.c \
	src/game/text/look.c \
	src/game/text/page.c \
	src/game/text/scene.c \
	src/game/text/table_map.c \
	src/game/text/text.c
