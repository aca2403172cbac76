libwallkick_a_SOURCES += \
	src/solve/bounds.c src/solve/bounds.h \
	src/solve/field.c src/solve/field.h \
	src/solve/frontier.c src/solve/frontier.h \
	src/solve/grain.c src/solve/grain.h \
	src/solve/guide.c src/solve/guide.h \
	src/solve/hold_pilot.c \
	src/solve/lenient.c src/solve/lenient.h \
	src/solve/pass.c src/solve/pass.h \
	src/solve/pilot.h \
	src/solve/schedule.c src/solve/schedule.h \
	src/solve/search.c src/solve/search.h \
	src/solve/tap_pilot.c src/solve/tap_pilot.h

include src/solve/audit.mk
include src/solve/rate.mk
