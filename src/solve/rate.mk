libwallkick_a_SOURCES += \
	src/solve/model.h \
	src/solve/model_aim.c \
	src/solve/model_body.c \
	src/solve/model_body.h \
	src/solve/model_fair.c \
	src/solve/model_fair.h \
	src/solve/model_runs.c \
	src/solve/model_runs.h \
	src/solve/model_table.c \
	src/solve/model_way.c \
	src/solve/model_way.h \
	src/solve/model_worth.c \
	src/solve/rate.c \
	src/solve/rate.h
