libwallkick_a_SOURCES += \
	src/base/array.h \
	src/base/complain.c src/base/complain.h \
	src/base/diagnostics.c src/base/diagnostics.h \
	src/base/file.c src/base/file.h \
	src/base/lines.c src/base/lines.h \
	src/base/numbers.h \
	src/base/paths.c src/base/paths.h \
	src/base/span.c src/base/span.h \
	src/base/text.c src/base/text.h \
	src/base/workers.c src/base/workers.h
