libwallkick_a_SOURCES += \
	src/ui/console.c src/ui/console.h \
	src/ui/ticker.c src/ui/ticker.h
