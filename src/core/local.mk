libwallkick_a_SOURCES += \
	src/core/belt.c \
	src/core/box.h \
	src/core/checkpoint.c \
	src/core/collide.c src/core/collide.h \
	src/core/crumble.c \
	src/core/flip.c \
	src/core/gem.c \
	src/core/keys.h \
	src/core/lantern.c \
	src/core/level.c src/core/level.h \
	src/core/mechanic.h \
	src/core/movement.c \
	src/core/mover.c src/core/mover.h \
	src/core/state.h \
	src/core/step.c src/core/step.h \
	src/core/switch.c \
	src/core/tape.c src/core/tape.h \
	src/core/terrain.h \
	src/core/tile.c src/core/tile.h \
	src/core/transfer.c src/core/transfer.h \
	src/core/tuning.h
