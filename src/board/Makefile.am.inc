# Plane geometry, the hex grid and the measured tabletop.

libsalient_a_SOURCES += \
	src/board/geometry/base.c \
	src/board/geometry/contact.c \
	src/board/geometry/crossing.c \
	src/board/geometry/formation.c \
	src/board/geometry/plane.c \
	src/board/geometry/point.c \
	src/board/geometry/polyline.c \
	src/board/geometry/shape.c

libsalient_a_SOURCES += \
	src/board/hex/hex.c \
	src/board/hex/hex_draw.c \
	src/board/hex/hex_search.c

libsalient_a_SOURCES += \
	src/board/tabletop/draw.c \
	src/board/tabletop/flood.c \
	src/board/tabletop/going.c \
	src/board/tabletop/pathfinder.c \
	src/board/tabletop/roads.c \
	src/board/tabletop/survey.c \
	src/board/tabletop/terrain.c \
	src/board/tabletop/terrain_load.c
