/* What a running process holds, as /proc tells it. */
#ifndef WALLKICK_E2E_USAGE_H
#define WALLKICK_E2E_USAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

/* A sanitizer keeps freed memory back, so figures for memory then say nothing of the game. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define UNDER_SANITIZER true
#elif defined(__has_feature)
#define UNDER_SANITIZER (__has_feature(address_sanitizer) || __has_feature(thread_sanitizer))
#else
#define UNDER_SANITIZER false
#endif

long usage_resident_kib(pid_t pid);
size_t usage_descriptors(pid_t pid);

/* False also for one that has ended but has not been reaped. */
bool usage_is_alive(pid_t pid);

#endif
