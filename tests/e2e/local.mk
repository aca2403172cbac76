# Tests of the real program in a real terminal. They need Linux, for /proc and seccomp.
if HAVE_TEST_LIBRARIES
E2E_CPPFLAGS = $(SUPPORT_CPPFLAGS) $(CHECK_CFLAGS)
E2E_LIBS = tests/e2e/libharness.a $(SUPPORT_LIBS) $(CHECK_LIBS) $(SQLITE_LIBS)

check_LIBRARIES += tests/e2e/libharness.a
tests_e2e_libharness_a_CPPFLAGS = $(E2E_CPPFLAGS)
tests_e2e_libharness_a_SOURCES = \
	tests/e2e/command.c tests/e2e/command.h \
	tests/e2e/faults.c tests/e2e/faults.h \
	tests/e2e/files.c tests/e2e/files.h \
	tests/e2e/game.c tests/e2e/game.h \
	tests/e2e/main.c tests/e2e/suite.h \
	tests/e2e/usage.h

check_PROGRAMS += tests/e2e/e2e tests/e2e/ssh
TESTS += tests/e2e/e2e tests/e2e/ssh

tests_e2e_e2e_CPPFLAGS = $(E2E_CPPFLAGS)
tests_e2e_e2e_LDADD = $(E2E_LIBS)
tests_e2e_e2e_DEPENDENCIES = tests/e2e/libharness.a tests/support/libsupport.a
tests_e2e_e2e_SOURCES = \
	tests/e2e/test_board.c \
	tests/e2e/test_commands.c \
	tests/e2e/test_company.c \
	tests/e2e/test_controls.c \
	tests/e2e/test_habits.c \
	tests/e2e/test_guests.c \
	tests/e2e/test_leaving.c \
	tests/e2e/test_medals.c \
	tests/e2e/test_menu.c \
	tests/e2e/test_play.c \
	tests/e2e/test_public.c \
	tests/e2e/test_records.c \
	tests/e2e/test_saves.c \
	tests/e2e/test_settings.c \
	tests/e2e/test_sharing.c \
	tests/e2e/test_solve.c \
	tests/e2e/test_speedrun.c \
	tests/e2e/test_stress.c \
	tests/e2e/test_terminals.c \
	tests/e2e/test_text.c \
	tests/e2e/test_workshop.c

# A program of its own, so that a machine without sshd reports a skip.
tests_e2e_ssh_CPPFLAGS = $(E2E_CPPFLAGS)
tests_e2e_ssh_LDADD = $(E2E_LIBS)
tests_e2e_ssh_DEPENDENCIES = $(tests_e2e_e2e_DEPENDENCIES)
tests_e2e_ssh_SOURCES = tests/e2e/test_ssh.c
endif
