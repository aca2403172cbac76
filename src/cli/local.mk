libwallkick_a_SOURCES += \
	src/cli/batch.c src/cli/batch.h \
	src/cli/command_board.c \
	src/cli/command_check.c \
	src/cli/command_export.c \
	src/cli/command_host.c \
	src/cli/command_keys.c \
	src/cli/command_new.c \
	src/cli/command_play.c \
	src/cli/command_rate.c \
	src/cli/command_solve.c \
	src/cli/command_trace.c \
	src/cli/commands.h \
	src/cli/operands.c src/cli/operands.h \
	src/cli/options.c src/cli/options.h \
	src/cli/places.c src/cli/places.h \
	src/cli/preferences.c \
	src/cli/visit.c src/cli/visit.h
