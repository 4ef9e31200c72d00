# The tests that start threads, under ThreadSanitizer, in a build of their own. A report goes to a
# file, so it fails the run even if its program was killed, or its status was not looked at.

THREADED_TESTS = tests/game/test_game tests/threads/test_threads.py \
	$(filter tests/frontends/%.py,$(TESTS))

.PHONY: threads check-threads
threads:
	$(MKDIR_P) threads
	cd threads && { test -f Makefile || '$(abs_srcdir)/configure' --quiet \
	    --enable-sanitizers=thread CC='$(CC)' CFLAGS='-O1 -g1'; }
	$(MAKE) -s -C threads check-threads

check-threads: all
	rm -f race.*
	TSAN_OPTIONS='exitcode=99 log_path=$(abs_builddir)/race' $(MAKE) check \
	    TESTS='$(THREADED_TESTS)' check_PROGRAMS=tests/game/test_game; \
	    status=$$?; ! cat race.* 2>/dev/null && exit $$status
