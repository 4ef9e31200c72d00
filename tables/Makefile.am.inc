# What tables/ adds to the build.

# Trains the estimates of who is winning afresh. SYSTEMS="dba verdun" narrows it.
.PHONY: estimates
estimates: salient$(EXEEXT) salient.uninstalled
	@$(PYTHON) $(srcdir)/scripts/fit-estimates ./salient$(EXEEXT) $(srcdir)/tables $(SYSTEMS)
