AM_CPPFLAGS = -I$(top_srcdir)/src -include config.h $(UV_CFLAGS) $(SQLITE_CFLAGS)
AM_CFLAGS = -std=c11 -Wall -Wextra
AM_TESTS_ENVIRONMENT = WALLKICK='$(abs_top_builddir)/wallkick' SOURCE_DIR='$(abs_top_srcdir)'; \
	export WALLKICK SOURCE_DIR;

dist_man_MANS = man/wallkick.6 man/wallkick-level.5

# The included files add to these.
noinst_LIBRARIES =
check_LIBRARIES =
check_PROGRAMS =
EXTRA_PROGRAMS =
TESTS =
EXTRA_DIST = .clang-format .clang-tidy bootstrap src/README tests/README
CLEANFILES = $(EXTRA_PROGRAMS)

include src/local.mk
include levels/local.mk
include contrib/local.mk
include tests/support/local.mk
include tests/unit/local.mk
include tests/fuzz/local.mk
include tests/e2e/local.mk
include tests/campaign/local.mk
include tests/bench/local.mk

if !HAVE_TEST_LIBRARIES
check-local:
	@echo 'Most tests need Check and libvterm: install them and run configure again.' >&2
	@exit 1
endif
