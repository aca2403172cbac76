libwallkick_a_SOURCES += \
	src/play/actor.c src/play/actor.h \
	src/play/clock.c src/play/clock.h \
	src/play/ghost.c src/play/ghost.h \
	src/play/shared_level.c src/play/shared_level.h
