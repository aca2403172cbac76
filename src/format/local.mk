libwallkick_a_SOURCES += \
	src/format/course.c src/format/course.h \
	src/format/header.c src/format/header.h \
	src/format/level_file.c src/format/level_file.h \
	src/format/level_map.c src/format/level_map.h \
	src/format/level_objects.c src/format/level_objects.h \
	src/format/palette.c src/format/palette.h \
	src/format/record.c src/format/record.h \
	src/format/replay.c src/format/replay.h \
	src/format/settings.c src/format/settings.h
