# What every C test may use.

tests_libsupport_a_SOURCES += tests/enrol.c tests/main.c tests/support.c tests/example/example.c

TESTS += tests/test_layers.py

# These start the program hundreds of times or play games in bulk, which under the sanitizers takes
# longer than CI has. `make check` in such a build still runs them.
SLOW_UNDER_SANITIZERS = $(addprefix tests/,test_layers.py cli/test_author.py cli/test_check.py \
	cli/test_commands.py cli/test_paper.py cli/test_practice.py frontends/test_serve.py \
	game/test_leaks.py game/test_systems.py shared/test_games.py shared/test_manual.py \
	shared/test_measure.py shared/test_phrases.py study/test_train.py)

.PHONY: check-briefly
check-briefly:
	$(MAKE) check TESTS='$(filter-out $(SLOW_UNDER_SANITIZERS),$(TESTS))'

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
