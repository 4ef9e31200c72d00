# What tests/cli/ adds to the build.
TESTS += tests/cli/test_check.py
TESTS += tests/cli/test_commands.py tests/cli/test_practice.py
TESTS += tests/cli/test_author.py tests/cli/test_charts.py tests/cli/test_paper.py

installcheck-local:
	$(SHELL) $(srcdir)/tests/cli/installed.sh '$(bindir)/salient'
	test -f '$(mandir)/man6/salient.6' && test -f '$(completiondir)/salient'
