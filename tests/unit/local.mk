if HAVE_TEST_LIBRARIES
check_PROGRAMS += tests/unit/run_unit
TESTS += tests/unit/run_unit
endif

tests_unit_run_unit_CFLAGS = $(AM_CFLAGS) $(CHECK_CFLAGS) $(VTERM_CFLAGS)
tests_unit_run_unit_LDADD = libwallkick.a $(CHECK_LIBS) $(VTERM_LIBS) $(NCURSES_LIBS) $(UV_LIBS) $(SQLITE_LIBS) -lm
tests_unit_run_unit_SOURCES = \
	tests/unit/main.c \
	tests/unit/random_levels.c tests/unit/random_levels.h \
	tests/unit/reach_levels.c tests/unit/reach_levels.h \
	tests/unit/recording.c tests/unit/recording.h \
	tests/unit/support.c tests/unit/support.h \
	tests/unit/test_audit.c \
	tests/unit/test_captures.c \
	tests/unit/test_coach.c \
	tests/unit/test_controls.c \
	tests/unit/test_course.c \
	tests/unit/test_diagnostics.c \
	tests/unit/test_display.c \
	tests/unit/test_file.c \
	tests/unit/test_golden.c \
	tests/unit/test_jumping.c \
	tests/unit/test_level_file.c \
	tests/unit/test_level_mistakes.c \
	tests/unit/test_lone_wall.c \
	tests/unit/test_looks.c \
	tests/unit/test_objects.c \
	tests/unit/test_pacer.c \
	tests/unit/test_parser.c \
	tests/unit/test_presses.c \
	tests/unit/test_properties.c \
	tests/unit/test_rate.c \
	tests/unit/test_reach.c \
	tests/unit/test_replay.c \
	tests/unit/test_rankings.c \
	tests/unit/test_run.c \
	tests/unit/test_settings.c \
	tests/unit/test_shipped.c \
	tests/unit/test_slopes.c \
	tests/unit/test_solver.c \
	tests/unit/test_store.c \
	tests/unit/test_tap.c \
	tests/unit/test_ticker.c \
	tests/unit/test_tiles.c \
	tests/unit/test_transfer.c \
	tests/unit/test_view.c \
	tests/unit/test_verdicts.c \
	tests/unit/test_wall_mechanics.c \
	tests/unit/test_walls.c \
	tests/unit/winnable_levels.c tests/unit/winnable_levels.h

EXTRA_DIST += tests/unit/captures tests/unit/golden
