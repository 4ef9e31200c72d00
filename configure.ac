# Finds the compiler, libraries and test tools that Salient is built with.
AC_PREREQ([2.69])
AC_INIT([Salient], [1.0.0], [], [salient])
AC_CONFIG_SRCDIR([salient.pc.in])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([build-aux/m4])
AM_INIT_AUTOMAKE([1.16 foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
LT_INIT([disable-static])
PKG_PROG_PKG_CONFIG
PKG_INSTALLDIR

# Libraries

PKG_CHECK_MODULES([GLIB], [glib-2.0 >= 2.72 gmodule-no-export-2.0])
PKG_CHECK_MODULES([JANSSON], [jansson >= 2.13])
PKG_CHECK_MODULES([XML], [libxml-2.0])
PKG_CHECK_MODULES([READLINE], [readline >= 7.0])

# libcsv has no pkg-config file.
AC_CHECK_HEADER([csv.h], [], [AC_MSG_ERROR([libcsv is needed, with its header csv.h])])
AC_CHECK_LIB([csv], [csv_parse], [AC_SUBST([CSV_LIBS], [-lcsv])], [AC_MSG_ERROR([libcsv is needed])])

PKG_CHECK_MODULES([MHD], [libmicrohttpd], [have_web=yes], [have_web=no])
AM_CONDITIONAL([HAVE_WEB], [test "$have_web" = yes])

PKG_CHECK_MODULES([CMOCKA], [cmocka], [have_cmocka=yes], [have_cmocka=no])
AM_CONDITIONAL([HAVE_CMOCKA], [test "$have_cmocka" = yes])

# Other people's headers are system headers, so that our warnings stop at our own code.
# Feature-test macros are ours to choose.
LIBRARY_CPPFLAGS=
for flag in $GLIB_CFLAGS $JANSSON_CFLAGS $XML_CFLAGS $READLINE_CFLAGS $MHD_CFLAGS $CMOCKA_CFLAGS; do
    AS_CASE([$flag],
        [-D_*_SOURCE*], [],
        [-I*], [LIBRARY_CPPFLAGS="$LIBRARY_CPPFLAGS -isystem ${flag@%:@-I}"],
        [LIBRARY_CPPFLAGS="$LIBRARY_CPPFLAGS $flag"])
done
AC_SUBST([LIBRARY_CPPFLAGS])

# The first python3 on the path is often a private one that lacks the system's modules.
AC_ARG_VAR([PYTHON], [Python 3, with pexpect and jsonschema, for the end-to-end tests])
AC_MSG_CHECKING([for a Python 3 with pexpect and jsonschema])
have_python=no
for candidate in ${PYTHON:-/usr/bin/python3 python3}; do
    AS_IF(["$candidate" -c 'import pexpect, jsonschema' 2>/dev/null],
        [have_python=$candidate; PYTHON=$candidate; break])
done
AC_MSG_RESULT([$have_python])
: "${PYTHON:=python3}"

# What differs between Unix systems. The answers go into portable.h.

AC_CHECK_MEMBER([struct stat.st_mtim], [STAT_MTIME=st_mtim],
    [AC_CHECK_MEMBER([struct stat.st_mtimespec], [STAT_MTIME=st_mtimespec],
        [AC_MSG_ERROR([struct stat has neither st_mtim nor st_mtimespec])],
        [@%:@include <sys/stat.h>])],
    [@%:@include <sys/stat.h>])
AC_SUBST([STAT_MTIME])

AC_CHECK_DECL([fdatasync], [SYNC_FUNCTION=fdatasync], [SYNC_FUNCTION=fsync],
    [@%:@include <unistd.h>])
AC_SUBST([SYNC_FUNCTION])

AS_CASE([$host_os], [linux* | cygwin*], [SELF_LINK=/proc/self/exe], [SELF_LINK=])
AC_SUBST([SELF_LINK])

AC_CACHE_CHECK([whether the linker takes -z defs], [salient_cv_z_defs], [
    given_ldflags=$LDFLAGS
    LDFLAGS="$LDFLAGS -Wl,-z,defs"
    AC_LINK_IFELSE([AC_LANG_PROGRAM], [salient_cv_z_defs=yes], [salient_cv_z_defs=no])
    LDFLAGS=$given_ldflags
])

# Options

AC_ARG_ENABLE([strict],
    [AS_HELP_STRING([--enable-strict], [turn on more warnings, and make them errors])])
WARNING_CFLAGS="-Wall -Wextra -Wno-missing-field-initializers -Wno-format-truncation \
-Wno-unknown-warning-option"
AS_IF([test "$enable_strict" = yes], [
    WARNING_CFLAGS="$WARNING_CFLAGS -Werror -Wpedantic -Wshadow -Wstrict-prototypes \
-Wmissing-prototypes -Wformat=2 -Wvla -Wundef -Wwrite-strings -Wcast-qual -Wno-overlength-strings"
])
AC_SUBST([WARNING_CFLAGS])

AC_ARG_ENABLE([sanitizers],
    [AS_HELP_STRING([--enable-sanitizers@<:@=thread@:>@],
        [build with the address and undefined-behaviour sanitizers, or with ThreadSanitizer])])
AS_CASE([$enable_sanitizers],
    [yes], [SANITIZER_FLAGS="-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer"],
    [thread], [SANITIZER_FLAGS="-fsanitize=thread"])
AC_SUBST([SANITIZER_FLAGS])
AM_CONDITIONAL([THREAD_SANITIZER], [test "$enable_sanitizers" = thread])
AM_CONDITIONAL([SANITIZERS], [test -n "$SANITIZER_FLAGS"])

# A plugin may use nothing of the program's. The sanitizers' own symbols are the one exception.
AM_CONDITIONAL([SEALED_PLUGINS], [test "$salient_cv_z_defs" = yes && test -z "$SANITIZER_FLAGS"])

# Makefile.am sets these. Declared here, they are not taken for slips in some program's name.
m4_foreach_w([variable], [PLUGIN_LDFLAGS TEST_LDADD],
    [AC_SUBST(variable)AM_SUBST_NOTMAKE(variable)])

AC_CONFIG_FILES([Makefile portable.h])
AC_OUTPUT

AC_MSG_NOTICE([web frontend (libmicrohttpd): $have_web])
AC_MSG_NOTICE([unit tests (cmocka): $have_cmocka])
AC_MSG_NOTICE([end-to-end tests (Python): $have_python])
