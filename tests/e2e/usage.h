/* What a running process holds, and whether its figures for memory mean anything. */
#ifndef WALLKICK_E2E_USAGE_H
#define WALLKICK_E2E_USAGE_H

#include "support/usage.h"

/* A sanitizer keeps freed memory back, so figures for memory then say nothing of the game. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define UNDER_SANITIZER true
#elif defined(__has_feature)
#define UNDER_SANITIZER (__has_feature(address_sanitizer) || __has_feature(thread_sanitizer))
#else
#define UNDER_SANITIZER false
#endif

#endif
