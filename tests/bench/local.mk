# "make bench" runs every section, and "make bench BENCH='latency scroll'" only those.
.PHONY: bench
if HAVE_TEST_LIBRARIES
EXTRA_PROGRAMS += tests/bench/bench
tests_bench_bench_CPPFLAGS = $(SUPPORT_CPPFLAGS)
tests_bench_bench_LDADD = libwallkick.a $(SUPPORT_LIBS) $(UV_LIBS) $(SQLITE_LIBS) -lm
tests_bench_bench_SOURCES = \
	tests/bench/batch.c tests/bench/batch.h \
	tests/bench/bench_board.c \
	tests/bench/bench_core.c \
	tests/bench/bench_crowd.c \
	tests/bench/bench_idle.c \
	tests/bench/bench_latency.c \
	tests/bench/bench_link.c \
	tests/bench/bench_reload.c \
	tests/bench/bench_rivals.c \
	tests/bench/bench_scale.c \
	tests/bench/bench_scroll.c \
	tests/bench/bench_shipped.c \
	tests/bench/bench_solve.c \
	tests/bench/bench_start.c \
	tests/bench/cases.c tests/bench/cases.h \
	tests/bench/dice.h \
	tests/bench/floor.c tests/bench/floor.h \
	tests/bench/keyboard.c tests/bench/keyboard.h \
	tests/bench/main.c \
	tests/bench/maps.c tests/bench/maps.h \
	tests/bench/meter.c tests/bench/meter.h \
	tests/bench/probe.c tests/bench/probe.h \
	tests/bench/reflex.c tests/bench/reflex.h \
	tests/bench/report.c tests/bench/report.h \
	tests/bench/samples.c tests/bench/samples.h \
	tests/bench/saves.c tests/bench/saves.h \
	tests/bench/sections.h \
	tests/bench/subject.c tests/bench/subject.h \
	tests/bench/survey.c tests/bench/survey.h \
	tests/bench/wire.c tests/bench/wire.h

bench: all
	@$(MAKE) $(AM_MAKEFLAGS) tests/bench/bench$(EXEEXT)
	@WALLKICK='$(abs_top_builddir)/wallkick' SOURCE_DIR='$(abs_top_srcdir)' \
		tests/bench/bench$(EXEEXT) $(BENCH)
else
bench:
	@echo 'The benchmark needs Check and libvterm: install them and run configure again.' >&2
	@exit 1
endif
