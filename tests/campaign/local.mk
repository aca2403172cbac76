TESTS += tests/campaign/replay_all
EXTRA_DIST += tests/campaign/replay_all tests/campaign/solve_all tests/campaign/runs

.PHONY: campaign campaign-update
campaign: wallkick$(EXEEXT)
	@$(AM_TESTS_ENVIRONMENT) $(srcdir)/tests/campaign/solve_all

campaign-update: wallkick$(EXEEXT)
	@$(AM_TESTS_ENVIRONMENT) $(srcdir)/tests/campaign/solve_all --write
