# The frontends, each a plugin that exports only what the header declares.

FRONTEND_LINK = $(PLUGIN_LDFLAGS) -export-symbols-regex '^salient_[a-z]*_v1$$'
FRONTEND_LIBS = $(GLIB_LIBS) $(JANSSON_LIBS)

# Reading lines. Flags of its own give this copy of the decoder an object apart from the program's.
noinst_LTLIBRARIES = frontends/libscript.la
frontends_libscript_la_SOURCES = frontends/common/script.c src/core/base/encoding.c
frontends_libscript_la_CPPFLAGS = $(AM_CPPFLAGS)

plugin_LTLIBRARIES += frontends/jsonl.la
frontends_jsonl_la_SOURCES = \
	frontends/common/reply.c \
	frontends/jsonl/jsonl.c
frontends_jsonl_la_LDFLAGS = -module $(FRONTEND_LINK)
frontends_jsonl_la_LIBADD = frontends/libscript.la $(FRONTEND_LIBS)

plugin_LTLIBRARIES += frontends/repl.la
frontends_repl_la_SOURCES = \
	frontends/common/reply.c \
	frontends/repl/display.c \
	frontends/repl/keyboard.c \
	frontends/repl/repl.c
frontends_repl_la_LDFLAGS = -module $(FRONTEND_LINK)
frontends_repl_la_LIBADD = frontends/libscript.la $(FRONTEND_LIBS) $(READLINE_LIBS)

# The page is compiled into the web plugin, and its drawing modules into `salient report`.
PAGE = $(srcdir)/frontends/web/page
PAGE_FILES = $(filter-out $(PAGE)/report.%,$(wildcard $(PAGE)/*.html $(PAGE)/*.css $(PAGE)/*.js))
EMBED = $(SHELL) $(srcdir)/scripts/embed

frontends/page_files.c: $(PAGE_FILES) $(srcdir)/scripts/embed
	$(AM_V_GEN)$(MKDIR_P) frontends && $(EMBED) PAGE_FILES $(sort $(PAGE_FILES)) >$@.new && mv $@.new $@
CLEANFILES += frontends/page_files.c

if HAVE_WEB
plugin_LTLIBRARIES += frontends/web.la
frontends_web_la_SOURCES = \
	frontends/common/reply.c \
	frontends/web/address.c \
	frontends/web/crowd.c \
	frontends/web/hall.c \
	frontends/web/keys.c \
	frontends/web/post.c \
	frontends/web/routes.c \
	frontends/web/server.c \
	frontends/web/venue.c \
	frontends/web/web.c
nodist_frontends_web_la_SOURCES = frontends/page_files.c
frontends_web_la_LDFLAGS = -module $(FRONTEND_LINK)
frontends_web_la_LIBADD = $(FRONTEND_LIBS) $(MHD_LIBS)
endif

EXTRA_DIST += .npmrc eslint.config.js package.json package-lock.json
