# The fuzzers, and a test of what they have found.

check_PROGRAMS += tests/fuzz/test_found
TESTS += tests/fuzz/test_found
tests_fuzz_test_found_SOURCES = tests/fuzz/targets.c tests/fuzz/test_found.c
tests_fuzz_test_found_LDADD = $(TEST_LDADD)

EXTRA_PROGRAMS += tests/fuzz/example_game
tests_fuzz_example_game_SOURCES = tests/example/example.c tests/fuzz/example_game.c \
	tests/fuzz/targets.c
tests_fuzz_example_game_LDADD = libsalient.a $(SALIENT_LIBS)

EXTRA_PROGRAMS += tests/fuzz/fuzzer
tests_fuzz_fuzzer_SOURCES = tests/example/example.c tests/fuzz/fuzzer.c tests/fuzz/targets.c
tests_fuzz_fuzzer_LDADD = libsalient.a $(SALIENT_LIBS)
tests_fuzz_fuzzer_LDFLAGS = -Wc,-fsanitize=fuzzer

FUZZ_TARGETS += fuzz-readers
fuzz-readers: all tests/fuzz/example_game
	@$(AM_TESTS_ENVIRONMENT) $(SHELL) $(srcdir)/tests/fuzz/run.sh $(FUZZ)
