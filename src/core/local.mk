libwallkick_a_SOURCES += \
	src/core/box.h \
	src/core/collide.c src/core/collide.h \
	src/core/crumble.c src/core/crumble.h \
	src/core/keys.h \
	src/core/level.c src/core/level.h \
	src/core/movement.c src/core/movement.h \
	src/core/mover.c src/core/mover.h \
	src/core/platform.c src/core/platform.h \
	src/core/state.h \
	src/core/step.c src/core/step.h \
	src/core/tape.c src/core/tape.h \
	src/core/terrain.h \
	src/core/tile.c src/core/tile.h \
	src/core/touch.c src/core/touch.h \
	src/core/transfer.c src/core/transfer.h \
	src/core/tuning.h
