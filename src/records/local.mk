libwallkick_a_SOURCES += \
	src/records/ace.c src/records/ace.h \
	src/records/board.c src/records/board.h \
	src/records/catalog.c src/records/catalog.h \
	src/records/courses.c src/records/courses.h \
	src/records/host.c src/records/host.h \
	src/records/listing.c src/records/listing.h \
	src/records/presence.c src/records/presence.h \
	src/records/replay_files.c src/records/replay_files.h \
	src/records/saver.c src/records/saver.h \
	src/records/settings_file.c src/records/settings_file.h \
	src/records/sql.c src/records/sql.h \
	src/records/store.c src/records/store.h
