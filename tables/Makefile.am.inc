# What tables/ adds to the build.

# Trains the estimates of who is winning afresh. SYSTEMS="dba verdun" narrows it.
.PHONY: estimates
estimates: salient$(EXEEXT) salient.uninstalled
	@$(PYTHON) $(srcdir)/scripts/fit-estimates ./salient$(EXEEXT) $(srcdir)/tables $(SYSTEMS)

# Tunes each side's doctrine in its main scenario. The reports give each change by line, and its gain.
.PHONY: tune
tune: salient$(EXEEXT) salient.uninstalled
	@$(PYTHON) $(srcdir)/scripts/tune-doctrines ./salient$(EXEEXT) tuned $(SYSTEMS)
