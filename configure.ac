AC_PREREQ([2.69])
AC_INIT([wallkick], [2.0])
AC_CONFIG_SRCDIR([src/core/step.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
: "${ARFLAGS=cr}"
AC_SUBST([ARFLAGS])
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_LN_S

PKG_PROG_PKG_CONFIG
PKG_CHECK_MODULES([NCURSES], [ncursesw >= 6])
PKG_CHECK_MODULES([UV], [libuv >= 1.44])
PKG_CHECK_MODULES([SQLITE], [sqlite3 >= 3.24])

# On FreeBSD, libuv's include path brings in GNU's iconv.h, which needs -liconv although libc has an
# iconv too. So this links through the header that the game will see, which AC_SEARCH_LIBS does not.
AC_MSG_CHECKING([for the library that iconv.h needs])
AC_LANG_CONFTEST([AC_LANG_PROGRAM([[#include <iconv.h>]], [[return !iconv_open("", "");]])])
given_CPPFLAGS=$CPPFLAGS
CPPFLAGS="$UV_CFLAGS $NCURSES_CFLAGS $CPPFLAGS"
AC_LINK_IFELSE([], [AC_MSG_RESULT([none])], [
  LIBS="$UV_LIBS $NCURSES_LIBS -liconv $LIBS"
  AC_LINK_IFELSE([], [AC_MSG_RESULT([-liconv])], [AC_MSG_ERROR([cannot link iconv])])])
CPPFLAGS=$given_CPPFLAGS

# The game builds without these; only "make check" and "make bench" need them.
PKG_CHECK_MODULES([CHECK], [check >= 0.13], [have_check=yes], [have_check=no])
PKG_CHECK_MODULES([VTERM], [vterm], [have_vterm=yes], [have_vterm=no])
AM_CONDITIONAL([HAVE_TEST_LIBRARIES], [test "$have_check$have_vterm" = yesyes])

AC_ARG_VAR([STRICT_CFLAGS], [more flags for the game's own sources, but not the tests])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
