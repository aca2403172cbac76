libwallkick_a_SOURCES += \
	src/view/camera.c src/view/camera.h \
	src/view/canvas.c src/view/canvas.h \
	src/view/caption.c src/view/caption.h \
	src/view/display.c src/view/display.h \
	src/view/dust.c src/view/dust.h \
	src/view/landscape.c src/view/landscape.h \
	src/view/logo.c src/view/logo.h \
	src/view/pen.c src/view/pen.h \
	src/view/playfield.c src/view/playfield.h \
	src/view/sprite.c src/view/sprite.h \
	src/view/status.c src/view/status.h
