# All but main, so that the tests can link to any part.
noinst_LIBRARIES += libwallkick.a
libwallkick_a_CFLAGS = $(AM_CFLAGS) $(STRICT_CFLAGS)
libwallkick_a_SOURCES = \
	src/app/tap_pilot.c src/app/tap_pilot.h \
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
	src/solve/hold_pilot.c \
	src/solve/pilot.h \
	src/solve/search.c src/solve/search.h \
	src/term/controls.c src/term/controls.h \
	src/term/decode.c src/term/decode.h \
	src/term/hold.c src/term/hold.h \
	src/term/input.h \
	src/term/modes.c src/term/modes.h \
	src/term/pacer.c src/term/pacer.h \
	src/term/parser.c src/term/parser.h \
	src/term/repeats.c src/term/repeats.h \
	src/term/tap.c src/term/tap.h \
	src/term/terminal.c src/term/terminal.h
