AM_CPPFLAGS = -I$(top_srcdir)/src -include config.h $(UV_CFLAGS)
AM_CFLAGS = -std=c11 -Wall -Wextra
ARFLAGS = cr
AR_FLAGS = cr

# The included files add to these.
noinst_LIBRARIES =
check_PROGRAMS =
EXTRA_PROGRAMS =
TESTS =
EXTRA_DIST = .clang-format
CLEANFILES = $(EXTRA_PROGRAMS)

include src/local.mk
include tests/unit/local.mk
include tests/fuzz/local.mk
