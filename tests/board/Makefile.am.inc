# Tests of the geometry, the hex grid and the measured tabletop.

check_PROGRAMS += tests/board/test_board
TESTS += tests/board/test_board
tests_board_test_board_LDADD = $(TEST_LDADD)
tests_board_test_board_SOURCES = \
	tests/board/geometry/bases.c \
	tests/board/hex/grid.c \
	tests/board/tabletop/pathfinder.c \
	tests/board/tabletop/terrain.c
