libwallkick_a_SOURCES += \
	src/records/catalog.c src/records/catalog.h \
	src/records/listing.c src/records/listing.h \
	src/records/replay_files.c src/records/replay_files.h \
	src/records/saver.c src/records/saver.h \
	src/records/store.c src/records/store.h
