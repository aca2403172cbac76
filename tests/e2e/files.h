/* The levels that tests share, and ways to look at what the game left on disk. */
#ifndef WALLKICK_E2E_FILES_H
#define WALLKICK_E2E_FILES_H

#include <stddef.h>

#include "suite.h"

/* One press of Right wins this, whenever it comes. */
#define CORRIDOR                                                                                   \
    "#@  E#\n"                                                                                     \
    "######\n"

/* One press of Right ends against the far wall, whenever it comes. */
#define ROOM                                                                                       \
    "#@   #\n"                                                                                     \
    "######\n"

#define WALLED_OFF                                                                                 \
    "#######\n"                                                                                    \
    "#@  #E#\n"                                                                                    \
    "#######\n"

#define BROKEN_AT_2_4                                                                              \
    "title: Broken\n"                                                                              \
    "#@ $E#\n"                                                                                     \
    "######\n"

#define RECORDS "data/wallkick/records/"
#define SETTINGS "config/wallkick/settings"

/* Open air over a floor, with the start above its left end and an exit that floats out of reach. */
void write_plain(const char *path, size_t columns, size_t rows);

/* Copies the program to bin/, where it takes bin/levels/ for the installed levels. */
void install_game(void);

/* These are valid until the next call of the same function. */
const char *file_text(const char *path);
const char *only_file(const char *pattern);

size_t count_files(const char *pattern);
size_t count_in(const char *text, const char *part);

#endif
