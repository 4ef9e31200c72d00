# What tests/study/ adds to the build.

check_PROGRAMS += tests/study/test_odds
TESTS += tests/study/test_odds
tests_study_test_odds_LDADD = $(TEST_LDADD)

check_PROGRAMS += tests/study/test_estimate
TESTS += tests/study/test_estimate tests/study/test_train.py
tests_study_test_estimate_LDADD = $(TEST_LDADD)

check_PROGRAMS += tests/study/test_hint
TESTS += tests/study/test_hint
tests_study_test_hint_LDADD = $(TEST_LDADD)

check_PROGRAMS += tests/study/test_phrasebook
TESTS += tests/study/test_phrasebook tests/study/test_advice.py
tests_study_test_phrasebook_LDADD = $(TEST_LDADD)
