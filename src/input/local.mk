libwallkick_a_SOURCES += \
	src/input/actions.c src/input/actions.h \
	src/input/coach.c src/input/coach.h \
	src/input/codes.h \
	src/input/controls.c src/input/controls.h \
	src/input/hold.c src/input/hold.h \
	src/input/input.h \
	src/input/keymap.c src/input/keymap.h \
	src/input/presses.c src/input/presses.h \
	src/input/repeats.c src/input/repeats.h \
	src/input/tap.c src/input/tap.h \
	src/input/trust.c src/input/trust.h
