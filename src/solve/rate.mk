libwallkick_a_SOURCES += \
	src/solve/rate.h
