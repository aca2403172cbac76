libwallkick_a_SOURCES += \
	src/solve/audit.c src/solve/audit.h
