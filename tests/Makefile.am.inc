# What every C test may use.

tests_libsupport_a_SOURCES += tests/enrol.c tests/main.c tests/support.c tests/example/example.c

TESTS += tests/test_layers.py

# Runs the tests in a build of its own, and lists the lines that they do not reach. It needs gcovr.
.PHONY: coverage
coverage:
	$(MKDIR_P) coverage
	cd coverage && { test -f Makefile || '$(abs_srcdir)/configure' --quiet CFLAGS='-O0 --coverage'; }
	find coverage \( -name '*.gcda' -o -name '*conftest*' \) -delete
	$(MAKE) -s -C coverage check
	cd coverage && gcovr --root '$(abs_srcdir)' --object-directory . --print-summary \
	    --exclude '.*/tests/' --exclude '.*/coverage/' --output lines.txt .
	@echo 'The lines not reached are in coverage/lines.txt.'
