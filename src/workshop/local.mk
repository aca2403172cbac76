libwallkick_a_SOURCES += \
	src/workshop/advisor.c src/workshop/advisor.h \
	src/workshop/answers.c \
	src/workshop/reloader.c src/workshop/reloader.h \
	src/workshop/trail.c src/workshop/trail.h \
	src/workshop/watcher.c src/workshop/watcher.h \
	src/workshop/workshop.c src/workshop/workshop.h
