# The whole build. Each folder's Makefile.am.inc adds to the lists that start here.

ACLOCAL_AMFLAGS = -I build-aux/m4

DEFS = -D_POSIX_C_SOURCE=200809L -D_DEFAULT_SOURCE
AM_CPPFLAGS = -I$(srcdir)/src -I$(srcdir)/include -I$(srcdir)/tests $(LIBRARY_CPPFLAGS)
if THREAD_SANITIZER
AM_CPPFLAGS += -include $(srcdir)/tests/threads/locks.h
endif
AM_CFLAGS = -std=c17 -pthread $(WARNING_CFLAGS) $(SANITIZER_FLAGS)

# Append, never replace: files in different folders share names.
ARFLAGS = cq

noinst_LIBRARIES = libsalient.a
libsalient_a_SOURCES =
SALIENT_LIBS = $(GLIB_LIBS) $(JANSSON_LIBS) $(XML_LIBS) $(CSV_LIBS) -lm

bin_PROGRAMS = salient
salient_SOURCES =
salient_LDADD = libsalient.a $(SALIENT_LIBS)
EXTRA_salient_DEPENDENCIES = salient.uninstalled

plugindir = $(pkglibdir)
plugin_LTLIBRARIES =
PLUGIN_LDFLAGS = -module -avoid-version -shared
if SEALED_PLUGINS
PLUGIN_LDFLAGS += -Wl,-z,defs
endif

pkginclude_HEADERS = $(wildcard $(srcdir)/include/salient/*.h)
pkgconfig_DATA = salient.pc
tablesdir = $(pkgdatadir)/tables

check_LIBRARIES = tests/libsupport.a
tests_libsupport_a_SOURCES =
TEST_LDADD = tests/libsupport.a libsalient.a $(SALIENT_LIBS) $(CMOCKA_LIBS)
check_PROGRAMS =
check_LTLIBRARIES =
EXTRA_PROGRAMS =
TESTS =

SOAK_TARGETS =
BENCH_TARGETS =
FUZZ_TARGETS =

BUILT_SOURCES = paths.h portable.h
CLEANFILES = paths.h salient.pc salient.uninstalled $(EXTRA_PROGRAMS)
EXTRA_DIST = bootstrap salient.pc.in scripts .clang-format .clang-tidy

include src/core/Makefile.am.inc
include src/board/Makefile.am.inc
include src/kit/Makefile.am.inc
include src/systems/Makefile.am.inc
include src/systems/despair/Makefile.am.inc
include src/systems/verdun/Makefile.am.inc
include src/systems/flanders/Makefile.am.inc
include src/systems/dba/Makefile.am.inc
include src/systems/battles/Makefile.am.inc
include src/systems/bot/Makefile.am.inc
include src/game/Makefile.am.inc
include ai/Makefile.am.inc
include src/study/Makefile.am.inc
include src/paper/Makefile.am.inc
include frontends/Makefile.am.inc
include src/cli/Makefile.am.inc
include tables/Makefile.am.inc
include doc/Makefile.am.inc
include tests/Makefile.am.inc
include tests/core/Makefile.am.inc
include tests/board/Makefile.am.inc
include tests/kit/Makefile.am.inc
include tests/game/Makefile.am.inc
include tests/study/Makefile.am.inc
include tests/cli/Makefile.am.inc
include tests/ai/Makefile.am.inc
include tests/frontends/Makefile.am.inc
include tests/shared/Makefile.am.inc
include tests/fuzz/Makefile.am.inc
include tests/threads/Makefile.am.inc
include tests/systems/despair/Makefile.am.inc
include tests/systems/verdun/Makefile.am.inc
include tests/systems/flanders/Makefile.am.inc
include tests/systems/dba/Makefile.am.inc
include tests/systems/battles/Makefile.am.inc
include tests/systems/bot/Makefile.am.inc

# Files that hold paths. A prefix can change on make's command line, so they are worked out on
# every run, and written only when they differ.

write_if_changed = { text=$$(cat); test "$$text" = "$$(cat $@ 2>/dev/null)" || echo "$$text" >$@; }

paths.h: FORCE
	@printf '%s\n' '/* Written by make: where the installed program finds its files. */' \
	    '#define SALIENT_TABLES_DIR "$(tablesdir)"' \
	    '#define SALIENT_PLUGIN_DIR "$(plugindir)"' \
	    '#define SALIENT_VERSION "$(VERSION)"' | $(write_if_changed)

salient.uninstalled: FORCE
	@printf '%s\n' '[paths]' "tables=$$(cd '$(srcdir)' && pwd)/tables" \
	    "plugins=$$(pwd)/frontends/.libs" | $(write_if_changed)

salient.pc: salient.pc.in FORCE
	@sed -e 's|[@]includedir@|$(includedir)|' -e 's|[@]plugindir@|$(plugindir)|' \
	    -e 's|[@]version@|$(VERSION)|' $(srcdir)/salient.pc.in | $(write_if_changed)

# BUILT_SOURCES alone would not cover `make salient`.
$(libsalient_a_OBJECTS) $(salient_OBJECTS) $(tests_libsupport_a_OBJECTS): | paths.h

# Tables, the manual, headers and test data are found, not listed.

TREE = $(SHELL) $(srcdir)/scripts/tree

install-data-local:
	$(TREE) copy '$(srcdir)/tables' '$(DESTDIR)$(tablesdir)'
	$(TREE) copy '$(srcdir)/doc' '$(DESTDIR)$(docdir)'

uninstall-local:
	$(TREE) remove '$(srcdir)/tables' '$(DESTDIR)$(tablesdir)'
	$(TREE) remove '$(srcdir)/doc' '$(DESTDIR)$(docdir)'

dist-hook:
	chmod -R u+w '$(distdir)'
	for folder in ai doc frontends src tables tests; do \
	    $(TREE) copy '$(srcdir)'/$$folder '$(distdir)'/$$folder || exit; \
	done

# Tests. Each has an empty home of its own. A sanitizer's report exits 99, so that it cannot pass
# for a refusal, which exits 1.

TEST_EXTENSIONS = .py .sh
PY_LOG_COMPILER = $(PYTHON)
SH_LOG_COMPILER = $(SHELL)
AM_TESTS_ENVIRONMENT = \
	export SALIENT='$(abs_builddir)/salient' SALIENT_SRCDIR='$(abs_srcdir)' \
	    SALIENT_BUILDDIR='$(abs_builddir)' HOME='$(abs_builddir)/test-homes/$(basename $@)'; \
	rm -rf "$$HOME"; $(MKDIR_P) "$$HOME"; \
	export XDG_DATA_HOME="$$HOME/data" XDG_CONFIG_HOME="$$HOME/config" \
	    XDG_STATE_HOME="$$HOME/state" XDG_CACHE_HOME="$$HOME/cache" \
	    CC='$(CC)' PYTHON='$(PYTHON)' PYTHONPATH='$(abs_srcdir)/tests' PYTHONDONTWRITEBYTECODE=1 \
	    ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1 G_SLICE=always-malloc;

if !HAVE_CMOCKA
$(tests_libsupport_a_OBJECTS): | missing-cmocka
missing-cmocka:
	@echo 'The tests need cmocka. Install it, then run configure again.' >&2; exit 1
endif

count-tests:
	@$(SHELL) $(srcdir)/scripts/count-tests $(TEST_LOGS)

clean-local:
	rm -rf test-homes

soak: $(SOAK_TARGETS)
bench: $(BENCH_TARGETS)
fuzz: $(FUZZ_TARGETS)

.PHONY: FORCE count-tests soak bench fuzz $(SOAK_TARGETS) $(BENCH_TARGETS) $(FUZZ_TARGETS)
