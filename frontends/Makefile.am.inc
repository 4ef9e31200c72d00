# The frontends, each a plugin that exports one symbol.

FRONTEND_LINK = $(PLUGIN_LDFLAGS) -export-symbols-regex '^salient_frontend_v1$$'
FRONTEND_LIBS = $(GLIB_LIBS) $(JANSSON_LIBS)

plugin_LTLIBRARIES += frontends/jsonl.la
frontends_jsonl_la_SOURCES = \
	frontends/common/reply.c \
	frontends/common/script.c \
	frontends/jsonl/jsonl.c
frontends_jsonl_la_LDFLAGS = -module $(FRONTEND_LINK)
frontends_jsonl_la_LIBADD = $(FRONTEND_LIBS)

plugin_LTLIBRARIES += frontends/repl.la
frontends_repl_la_SOURCES = \
	frontends/common/reply.c \
	frontends/common/script.c \
	frontends/repl/display.c \
	frontends/repl/keyboard.c \
	frontends/repl/repl.c
frontends_repl_la_LDFLAGS = -module $(FRONTEND_LINK)
frontends_repl_la_LIBADD = $(FRONTEND_LIBS) $(READLINE_LIBS)
