libwallkick_a_SOURCES += \
	src/term/decode.c src/term/decode.h \
	src/term/modes.c src/term/modes.h \
	src/term/pacer.c src/term/pacer.h \
	src/term/parser.c src/term/parser.h \
	src/term/terminal.c src/term/terminal.h
