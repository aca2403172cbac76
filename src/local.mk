bin_PROGRAMS = wallkick
wallkick_SOURCES = src/app/main.c
wallkick_CFLAGS = $(AM_CFLAGS) $(STRICT_CFLAGS)
wallkick_LDADD = libwallkick.a $(NCURSES_LIBS) $(UV_LIBS)

# All but main, so that the tests can link to any part.
noinst_LIBRARIES += libwallkick.a
libwallkick_a_CPPFLAGS = $(AM_CPPFLAGS) $(NCURSES_CFLAGS) \
	-DBIN_FOLDER='"$(bindir)"' -DLEVEL_FOLDER='"$(leveldir)"'
libwallkick_a_CFLAGS = $(AM_CFLAGS) $(STRICT_CFLAGS)
libwallkick_a_SOURCES = \
	src/app/actor.c src/app/actor.h \
	src/app/advisor.c src/app/advisor.h \
	src/app/app.c src/app/app.h \
	src/app/catalog.c src/app/catalog.h \
	src/app/clock.c src/app/clock.h \
	src/app/command_check.c \
	src/app/command_keys.c \
	src/app/command_new.c \
	src/app/command_play.c \
	src/app/command_solve.c \
	src/app/command_trace.c \
	src/app/commands.h \
	src/app/complain.c src/app/complain.h \
	src/app/console.c src/app/console.h \
	src/app/forecast.c src/app/forecast.h \
	src/app/ghost.c src/app/ghost.h \
	src/app/hud.c src/app/hud.h \
	src/app/mode.h \
	src/app/mode_help.c \
	src/app/mode_inspect.c \
	src/app/mode_menu.c \
	src/app/mode_play.c \
	src/app/mode_results.c \
	src/app/mode_watch.c \
	src/app/options.c src/app/options.h \
	src/app/paths.c src/app/paths.h \
	src/app/preferences.c src/app/preferences.h \
	src/app/reloader.c src/app/reloader.h \
	src/app/replay_files.c src/app/replay_files.h \
	src/app/scores.c src/app/scores.h \
	src/app/session.c src/app/session.h \
	src/app/shared_level.c src/app/shared_level.h \
	src/app/store.c src/app/store.h \
	src/app/tap_pilot.c src/app/tap_pilot.h \
	src/app/ticker.c src/app/ticker.h \
	src/app/trail.c src/app/trail.h \
	src/app/watcher.c src/app/watcher.h \
	src/app/workers.c src/app/workers.h \
	src/app/workshop.c src/app/workshop.h \
	src/core/array.h \
	src/core/box.h \
	src/core/collide.c src/core/collide.h \
	src/core/crumble.c src/core/crumble.h \
	src/core/keys.h \
	src/core/level.c src/core/level.h \
	src/core/movement.c src/core/movement.h \
	src/core/mover.c src/core/mover.h \
	src/core/numbers.h \
	src/core/platform.c src/core/platform.h \
	src/core/state.h \
	src/core/step.c src/core/step.h \
	src/core/tape.c src/core/tape.h \
	src/core/terrain.h \
	src/core/text.c src/core/text.h \
	src/core/tile.c src/core/tile.h \
	src/core/touch.c src/core/touch.h \
	src/core/transfer.c src/core/transfer.h \
	src/core/tuning.h \
	src/format/diagnostics.c src/format/diagnostics.h \
	src/format/file.c src/format/file.h \
	src/format/header.c src/format/header.h \
	src/format/keymap.c src/format/keymap.h \
	src/format/level_file.c src/format/level_file.h \
	src/format/level_map.c src/format/level_map.h \
	src/format/level_objects.c src/format/level_objects.h \
	src/format/lines.c src/format/lines.h \
	src/format/record.c src/format/record.h \
	src/format/replay.c src/format/replay.h \
	src/format/settings.c src/format/settings.h \
	src/format/span.c src/format/span.h \
	src/solve/audit.c src/solve/audit.h \
	src/solve/field.c src/solve/field.h \
	src/solve/frontier.c src/solve/frontier.h \
	src/solve/grain.c src/solve/grain.h \
	src/solve/guide.c src/solve/guide.h \
	src/solve/hold_pilot.c \
	src/solve/pilot.h \
	src/solve/search.c src/solve/search.h \
	src/term/coach.c src/term/coach.h \
	src/term/controls.c src/term/controls.h \
	src/term/decode.c src/term/decode.h \
	src/term/hold.c src/term/hold.h \
	src/term/input.h \
	src/term/modes.c src/term/modes.h \
	src/term/pacer.c src/term/pacer.h \
	src/term/parser.c src/term/parser.h \
	src/term/presses.c src/term/presses.h \
	src/term/repeats.c src/term/repeats.h \
	src/term/tap.c src/term/tap.h \
	src/term/terminal.c src/term/terminal.h \
	src/term/trust.c src/term/trust.h \
	src/view/camera.c src/view/camera.h \
	src/view/canvas.c src/view/canvas.h \
	src/view/display.c src/view/display.h \
	src/view/dust.c src/view/dust.h \
	src/view/logo.c src/view/logo.h \
	src/view/playfield.c src/view/playfield.h \
	src/view/sprite.c src/view/sprite.h \
	src/view/status.c src/view/status.h
