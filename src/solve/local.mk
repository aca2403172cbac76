libwallkick_a_SOURCES += \
	src/solve/audit.c src/solve/audit.h \
	src/solve/bounds.c src/solve/bounds.h \
	src/solve/field.c src/solve/field.h \
	src/solve/frontier.c src/solve/frontier.h \
	src/solve/grain.c src/solve/grain.h \
	src/solve/guide.c src/solve/guide.h \
	src/solve/hold_pilot.c \
	src/solve/lenient.c src/solve/lenient.h \
	src/solve/missed.c \
	src/solve/model.h \
	src/solve/model_aim.c \
	src/solve/model_body.c src/solve/model_body.h \
	src/solve/model_fair.c \
	src/solve/model_order.c \
	src/solve/model_runs.c \
	src/solve/model_table.c \
	src/solve/model_way.c \
	src/solve/model_worth.c \
	src/solve/pass.c src/solve/pass.h \
	src/solve/pilot.h \
	src/solve/rate.c src/solve/rate.h \
	src/solve/schedule.c src/solve/schedule.h \
	src/solve/search.c src/solve/search.h \
	src/solve/survey.c src/solve/survey.h \
	src/solve/tap_pilot.c \
	src/solve/tour.c \
	src/solve/traps.c
