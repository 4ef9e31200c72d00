# Charts, bots and maps on their way to and from paper.

libsalient_a_SOURCES += \
	src/paper/aid.c \
	src/paper/aid_steps.c \
	src/paper/aid_tables.c \
	src/paper/prose.c \
	src/paper/sheet.c \
	src/paper/sheet_csv.c

src/paper/aid_files.c: $(srcdir)/src/paper/aid.css $(srcdir)/scripts/embed
	$(AM_V_GEN)$(MKDIR_P) src/paper && $(EMBED) AID_FILES $(srcdir)/src/paper/aid.css >$@.new && \
	    mv $@.new $@
nodist_libsalient_a_SOURCES += src/paper/aid_files.c
CLEANFILES += src/paper/aid_files.c
EXTRA_DIST += src/paper/aid.css
