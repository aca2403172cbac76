bin_PROGRAMS = wallkick
wallkick_SOURCES = src/cli/main.c
wallkick_CFLAGS = $(AM_CFLAGS) $(STRICT_CFLAGS)
wallkick_LDADD = libwallkick.a $(NCURSES_LIBS) $(UV_LIBS) $(SQLITE_LIBS)

# All but main, so that the tests can link to any part.
noinst_LIBRARIES += libwallkick.a
libwallkick_a_CPPFLAGS = $(AM_CPPFLAGS) $(NCURSES_CFLAGS) \
	-DBIN_FOLDER='"$(bindir)"' -DLEVEL_FOLDER='"$(leveldir)"'
libwallkick_a_CFLAGS = $(AM_CFLAGS) $(STRICT_CFLAGS)
libwallkick_a_SOURCES =

include src/base/local.mk
include src/core/local.mk
include src/input/local.mk
include src/format/local.mk
include src/solve/local.mk
include src/term/local.mk
include src/view/local.mk
include src/play/local.mk
include src/records/local.mk
include src/workshop/local.mk
include src/ui/local.mk
include src/cli/local.mk
