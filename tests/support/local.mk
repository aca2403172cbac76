# What the end-to-end tests and the benchmark share. It does not depend on Check.
if HAVE_TEST_LIBRARIES
check_LIBRARIES += tests/support/libsupport.a
tests_support_libsupport_a_CPPFLAGS = $(AM_CPPFLAGS) $(VTERM_CFLAGS)
tests_support_libsupport_a_SOURCES = \
	tests/support/buffer.c tests/support/buffer.h \
	tests/support/must.h \
	tests/support/process.c tests/support/process.h \
	tests/support/pty.c tests/support/pty.h \
	tests/support/scratch.c tests/support/scratch.h \
	tests/support/sshd.c tests/support/sshd.h \
	tests/support/usage.c tests/support/usage.h

# Headers are included as "support/pty.h", because the C library has a pty.h too.
SUPPORT_CPPFLAGS = $(AM_CPPFLAGS) -I$(top_srcdir)/tests $(VTERM_CFLAGS)
SUPPORT_LIBS = tests/support/libsupport.a $(VTERM_LIBS)
endif
