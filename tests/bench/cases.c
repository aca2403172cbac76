#include "cases.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/must.h"
#include "support/scratch.h"

struct running_case {
    struct scratch home;
    pid_t process;
    FILE *report;
};

static size_t failures;

static void begin(struct running_case *running, void (*measure)(size_t which), size_t which)
{
    scratch_create(&running->home);
    running->report = tmpfile();
    must(running->report && fcntl(fileno(running->report), F_SETFD, FD_CLOEXEC) == 0,
         "make a file for a report");
    fflush(stdout);
    running->process = fork();
    must(running->process >= 0, "fork");
    if (running->process > 0)
        return;
    must(dup2(fileno(running->report), STDOUT_FILENO) >= 0, "redirect a report");
    scratch_move_in(&running->home);
    measure(which);
    exit(EXIT_SUCCESS);
}

static void finish(const struct running_case *running)
{
    int status = 0;
    char line[BUFSIZ];
    must(waitpid(running->process, &status, 0) > 0 && fseek(running->report, 0, SEEK_SET) == 0,
         "collect a report");
    while (fgets(line, sizeof line, running->report))
        fputs(line, stdout);
    fclose(running->report);
    scratch_remove(&running->home);
    failures += status != 0;
    if (status != 0 && !(WIFEXITED(status) && WEXITSTATUS(status) == EXIT_FAILURE))
        printf("    *** NOT MEASURED: the benchmark itself broke down\n");
}

void cases_in_turn(void (*measure)(size_t which), size_t count)
{
    for (size_t i = 0; i < count; i++) {
        struct running_case running;
        begin(&running, measure, i);
        finish(&running);
    }
}

void cases_at_once(void (*measure)(size_t which), size_t count)
{
    struct running_case *running = calloc(count, sizeof *running);
    must(running != NULL, "allocate the cases");
    for (size_t i = 0; i < count; i++)
        begin(&running[i], measure, i);
    for (size_t i = 0; i < count; i++)
        finish(&running[i]);
    free(running);
}

void *cases_share(size_t size)
{
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    must(memory != MAP_FAILED, "share memory");
    return memory;
}

size_t cases_failed(void)
{
    return failures;
}
