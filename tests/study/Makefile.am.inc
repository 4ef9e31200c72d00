# What tests/study/ adds to the build.

check_PROGRAMS += tests/study/test_odds
TESTS += tests/study/test_odds
tests_study_test_odds_LDADD = $(TEST_LDADD)
