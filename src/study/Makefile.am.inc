# Odds, simulation, analysis and reports.

libsalient_a_SOURCES += \
	src/study/ahead.c \
	src/study/analysis.c \
	src/study/course.c \
	src/study/hint.c \
	src/study/odds.c \
	src/study/pool.c \
	src/study/practice/census.c \
	src/study/practice/draft.c \
	src/study/practice/exploit.c \
	src/study/practice/habits.c \
	src/study/practice/race.c \
	src/study/practice/train.c \
	src/study/practice/train_fit.c \
	src/study/practice/train_write.c \
	src/study/practice/tune.c \
	src/study/report.c \
	src/study/report_charts.c \
	src/study/results.c \
	src/study/review.c \
	src/study/rivals.c \
	src/study/simulate.c \
	src/study/targets.c \
	src/study/telling.c \
	src/study/trial.c \
	src/study/trial_text.c \
	src/study/spread.c

# The report draws its maps with the web page's own modules, each after those that it imports. They
# become one script, so their imports of each other are dropped.
REPORT_STYLES = $(PAGE)/board.css $(PAGE)/report.css
REPORT_MODULES = $(addprefix $(PAGE)/,dom.js geometry.js scene.js symbols.js terrain.js pieces.js \
	traces.js board.js report.js)
REPORT_BUNDLES = src/study/bundle.css src/study/bundle.js

src/study/bundle.css: $(REPORT_STYLES)
	$(AM_V_GEN)$(MKDIR_P) src/study && cat $(REPORT_STYLES) >$@.new && mv $@.new $@

src/study/bundle.js: $(REPORT_MODULES)
	$(AM_V_GEN)$(MKDIR_P) src/study && \
	    $(SED) -e '/^import .*;$$/d' -e '/^import /,/;$$/d' $(REPORT_MODULES) >$@.new && mv $@.new $@

src/study/report_files.c: $(REPORT_BUNDLES) $(srcdir)/scripts/embed
	$(AM_V_GEN)$(EMBED) REPORT_FILES $(REPORT_BUNDLES) >$@.new && mv $@.new $@
nodist_libsalient_a_SOURCES = src/study/report_files.c
CLEANFILES += $(REPORT_BUNDLES) src/study/report_files.c
