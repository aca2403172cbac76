#include "faults.h"

#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/numbers.h"
#include "support/must.h"
#include "usage.h"

/* Unlike a preloaded library, a filter works beside a sanitizer's runtime. */
static void intercept(uint32_t system_call, uint32_t outcome)
{
    struct sock_filter filter[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, system_call, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, outcome),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    const struct sock_fprog program = {COUNT_OF(filter), filter};
    must(prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) == 0 &&
             prctl(PR_SET_SECCOMP, (long)SECCOMP_MODE_FILTER, &program) == 0,
         "filter a system call");
}

static void limit(int resource, rlim_t most)
{
    must(setrlimit(resource, &(struct rlimit){most, most}) == 0, "set a limit");
}

void fault_no_file_watches(void)
{
    intercept(SYS_inotify_init1, SECCOMP_RET_ERRNO | EMFILE);
}

/* A file system that allocates late reports a full disk only when the file is flushed. */
void fault_disk_fills_up(void)
{
    intercept(SYS_fsync, SECCOMP_RET_ERRNO | ENOSPC);
}

void fault_tiny_file_size_limit(void)
{
    limit(RLIMIT_FSIZE, 60);
}

void fault_killed_before_flushing(void)
{
    intercept(SYS_fsync, SECCOMP_RET_KILL_PROCESS);
}

void fault_killed_before_renaming(void)
{
#ifdef SYS_rename
    intercept(SYS_rename, SECCOMP_RET_KILL_PROCESS);
#endif
#ifdef SYS_renameat
    intercept(SYS_renameat, SECCOMP_RET_KILL_PROCESS);
#endif
    intercept(SYS_renameat2, SECCOMP_RET_KILL_PROCESS);
}

void fault_permissions_bind_root(void)
{
    if (geteuid() == 0 && prctl(PR_CAPBSET_READ, (long)CAP_DAC_OVERRIDE) == 1)
        must(prctl(PR_CAPBSET_DROP, (long)CAP_DAC_OVERRIDE) == 0, "give up a capability");
}

void fault_poll_fails(void)
{
#ifdef SYS_poll
    intercept(SYS_poll, SECCOMP_RET_ERRNO | EINVAL);
#endif
    intercept(SYS_ppoll, SECCOMP_RET_ERRNO | EINVAL);
}

void fault_no_threads(void)
{
    setenv("ASAN_OPTIONS", "detect_leaks=0", true); /* the leak check needs a thread */
    intercept(SYS_clone, SECCOMP_RET_ERRNO | EAGAIN);
    intercept(SYS_clone3, SECCOMP_RET_ERRNO | EAGAIN);
}

void fault_little_memory(void)
{
    if (!UNDER_SANITIZER)
        limit(RLIMIT_AS, (rlim_t)512 << 20);
}
