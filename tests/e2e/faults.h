/*
 * Hard conditions for one program, each to be given as a launch's "prepare". They touch that
 * process alone, and hold for root too.
 */
#ifndef WALLKICK_E2E_FAULTS_H
#define WALLKICK_E2E_FAULTS_H

void fault_no_file_watches(void);
void fault_disk_fills_up(void);
void fault_tiny_file_size_limit(void);
void fault_killed_before_flushing(void);
void fault_killed_before_renaming(void);
void fault_permissions_bind_root(void);
void fault_poll_fails(void);

/* As under a limit on processes that is already used up. */
void fault_no_threads(void);

/* 512 MiB of address space. A sanitizer needs far more, so under one this does nothing. */
void fault_little_memory(void);

#endif
