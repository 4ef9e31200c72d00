# Tests of what a person sees: text, the prompt, the web page and the report.

check_PROGRAMS += tests/frontends/test_text
TESTS += tests/frontends/test_text
tests_frontends_test_text_LDADD = $(TEST_LDADD)
