# The hex grid and the measured tabletop.

libsalient_a_SOURCES += \
	src/board/base.c \
	src/board/contact.c \
	src/board/crossing.c \
	src/board/draw.c \
	src/board/flood.c \
	src/board/formation.c \
	src/board/going.c \
	src/board/hex.c \
	src/board/hex_draw.c \
	src/board/hex_search.c \
	src/board/plane.c \
	src/board/point.c \
	src/board/polyline.c \
	src/board/roads.c \
	src/board/shape.c \
	src/board/sight.c \
	src/board/terrain.c \
	src/board/terrain_load.c
