libwallkick_a_SOURCES += \
	src/app/app.c src/app/app.h \
	src/app/forecast.c src/app/forecast.h \
	src/app/hud.c src/app/hud.h \
	src/app/mode.h \
	src/app/mode_help.c \
	src/app/mode_inspect.c \
	src/app/mode_menu.c \
	src/app/mode_play.c \
	src/app/mode_results.c \
	src/app/mode_watch.c \
	src/app/scores.c src/app/scores.h \
	src/app/session.c src/app/session.h \
	src/app/workshop.c src/app/workshop.h
