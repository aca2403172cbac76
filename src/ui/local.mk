libwallkick_a_SOURCES += \
	src/ui/company.c src/ui/company.h \
	src/ui/console.c src/ui/console.h \
	src/ui/rankings.c src/ui/rankings.h \
	src/ui/screen_board.c \
	src/ui/screen_help.c \
	src/ui/screen_inspect.c \
	src/ui/screen_menu.c \
	src/ui/screen_naming.c \
	src/ui/screen_play.c \
	src/ui/screen_results.c \
	src/ui/screen_settings.c \
	src/ui/screen_speedrun.c \
	src/ui/screen_watch.c \
	src/ui/screens.h \
	src/ui/session.c src/ui/session.h \
	src/ui/ticker.c src/ui/ticker.h \
	src/ui/ui.c src/ui/ui.h
