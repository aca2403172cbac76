/* Messages for stderr. */
#ifndef WALLKICK_BASE_COMPLAIN_H
#define WALLKICK_BASE_COMPLAIN_H

#include "base/diagnostics.h"

/* Prints "wallkick: " and the message, without its control characters. Returns false. */
bool complain(const char *format, ...) PRINTF_LIKE(1, 2);

/* Prints the diagnostics and frees them. */
void complain_about_file(const char *path, struct diagnostics *diagnostics);

#endif
