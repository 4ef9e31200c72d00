# The tests that every system inherits.

check_PROGRAMS += tests/shared/test_shared
TESTS += tests/shared/test_shared
tests_shared_test_shared_LDADD = $(TEST_LDADD)
tests_shared_test_shared_SOURCES = \
	tests/shared/commands.c \
	tests/shared/declarations.c \
	tests/shared/fields.c \
	tests/shared/run.c \
	tests/shared/seats.c \
	tests/shared/secrets.c \
	tests/shared/test_shared.c

# Each system adds its translator.
check_PROGRAMS += tests/shared/test_proxy
TESTS += tests/shared/test_proxy
tests_shared_test_proxy_LDADD = $(TEST_LDADD)
tests_shared_test_proxy_SOURCES = tests/shared/proxy.c tests/shared/test_proxy.c

TESTS += tests/shared/test_games.py tests/shared/test_manual.py tests/shared/test_measure.py
TESTS += tests/shared/test_phrases.py

# Long runs. SYSTEMS="dba verdun" narrows them.
MEASURE = $(AM_TESTS_ENVIRONMENT) $(PYTHON) $(srcdir)/tests/shared/measure.py --systems $(SYSTEMS)
SOAK_TARGETS += measure-games measure-balance measure-desk measure-rhythm
BENCH_TARGETS += measure-speed measure-effort measure-scaling measure-latency
BENCH_TARGETS += measure-strength measure-thinking measure-hints measure-estimate measure-habits

measure-desk figures: tests/shared/test_proxy$(EXEEXT)
measure-rhythm figures: tests/systems/despair/rhythm$(EXEEXT)
measure-games measure-balance measure-desk measure-speed measure-latency measure-strength \
measure-hints measure-estimate measure-rhythm measure-effort measure-scaling measure-thinking \
measure-habits: all
	@$(MEASURE) --sections $(@:measure-%=%)

# Rewrites the tables of doc/figures.md. SECTIONS="balance speed" narrows it too.
.PHONY: figures
figures: all
	@$(MEASURE) --sections $(SECTIONS) --write

.PHONY: golden
golden: all
	@$(AM_TESTS_ENVIRONMENT) $(PYTHON) $(srcdir)/tests/shared/golden.py $(SYSTEMS)
