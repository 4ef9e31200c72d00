# Odds, simulation, analysis and reports.

libsalient_a_SOURCES += \
	src/study/analysis.c \
	src/study/course.c \
	src/study/hint.c \
	src/study/odds.c \
	src/study/report.c \
	src/study/report_charts.c \
	src/study/results.c \
	src/study/review.c \
	src/study/simulate.c \
	src/study/spread.c

# The report draws its maps with the web page's own modules, each after those that it imports.
REPORT_FILES = $(addprefix $(PAGE)/,board.css report.css dom.js geometry.js scene.js symbols.js \
	terrain.js pieces.js board.js report.js)

src/study/report_files.c: $(REPORT_FILES) $(srcdir)/scripts/embed
	$(AM_V_GEN)$(MKDIR_P) src/study && $(EMBED) REPORT_FILES $(REPORT_FILES) >$@.new && mv $@.new $@
nodist_libsalient_a_SOURCES = src/study/report_files.c
CLEANFILES += src/study/report_files.c
