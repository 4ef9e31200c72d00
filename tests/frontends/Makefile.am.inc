# Tests of what a person sees: the prompt, the web page and the report.

TESTS += tests/frontends/test_prompt.py tests/frontends/test_outside.py

if HAVE_WEB
TESTS += tests/frontends/test_web.py tests/frontends/test_serve.py

# A browser adds nothing to what the sanitizers see of the server.
if !SANITIZERS
TESTS += tests/frontends/test_browser.sh
endif

SOAK_TARGETS += soak-browser
soak-browser: all
	@$(AM_TESTS_ENVIRONMENT) SALIENT_FULL_LENGTH=yes $(srcdir)/tests/frontends/test_browser.sh games
endif
