# Tests of the core.

check_PROGRAMS += tests/core/test_core
TESTS += tests/core/test_core
tests_core_test_core_LDADD = $(TEST_LDADD)
tests_core_test_core_SOURCES = \
	tests/core/base/text.c \
	tests/core/data/xml.c \
	tests/core/engine/dice.c \
	tests/core/engine/events.c \
	tests/core/grammar/commands.c \
	tests/core/model/layout.c \
	tests/core/model/state.c \
	tests/core/model/values.c

# The XML reader against the libxml2 that is installed under LIBXML2, in place of the system's.
.PHONY: check-libxml2
check-libxml2: all tests/core/test_core
	@$(AM_TESTS_ENVIRONMENT) $(SHELL) $(srcdir)/tests/core/other-libxml2.sh '$(LIBXML2)' \
	    '$(COMPILE)' 'libsalient.a $(SALIENT_LIBS) $(CMOCKA_LIBS)' \
	    '$(tests_core_test_core_OBJECTS) tests/libsupport.a' '$(salient_OBJECTS)'
