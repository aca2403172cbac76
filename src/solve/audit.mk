libwallkick_a_SOURCES += \
	src/solve/audit.c src/solve/audit.h \
	src/solve/missed.c src/solve/missed.h \
	src/solve/survey.c src/solve/survey.h \
	src/solve/tour.c src/solve/tour.h \
	src/solve/traps.c src/solve/traps.h
