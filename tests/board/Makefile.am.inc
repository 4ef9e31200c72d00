# Tests of the hex grid and the measured tabletop.

check_PROGRAMS += tests/board/test_hex
TESTS += tests/board/test_hex
tests_board_test_hex_LDADD = $(TEST_LDADD)

check_PROGRAMS += tests/board/test_bases
TESTS += tests/board/test_bases
tests_board_test_bases_LDADD = $(TEST_LDADD)

check_PROGRAMS += tests/board/test_terrain
TESTS += tests/board/test_terrain
tests_board_test_terrain_LDADD = $(TEST_LDADD)
