libwallkick_a_SOURCES += \
	src/play/actor.c src/play/actor.h \
	src/play/clock.c src/play/clock.h \
	src/play/forecast.c src/play/forecast.h \
	src/play/hud.c src/play/hud.h \
	src/play/medal.c src/play/medal.h \
	src/play/run.c src/play/run.h \
	src/play/speedrun.c src/play/speedrun.h
