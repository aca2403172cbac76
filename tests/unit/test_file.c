/* Reading and replacing whole files. */
#include <errno.h>
#include <glob.h>
#include <limits.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "format/file.h"
#include "format/level_file.h"
#include "support.h"

static void expect_refusal(const char *path, const char *expected)
{
    struct diagnostics report = {0};
    ck_assert_ptr_null(level_load(path, &report));
    expect_report(&report, expected);
}

TEST(a_missing_file_is_reported)
{
    expect_refusal(scratch_path("missing"), "1:1: error: cannot read: No such file");
}

TEST(a_folder_is_refused)
{
    expect_refusal(scratch_path("."), "1:1: error: this is a folder");
}

TEST(a_fifo_is_refused_without_waiting_for_a_writer)
{
    ck_assert_int_eq(mkfifo(scratch_path("fifo"), 0600), 0);
    expect_refusal(scratch_path("fifo"), "1:1: error: this is a pipe or device");
}

TEST(an_endless_device_is_refused)
{
    expect_refusal("/dev/zero", "1:1: error: this is a pipe or device");
}

TEST(a_file_over_the_size_limit_is_refused)
{
    const char *path = scratch_file("large", "");
    ck_assert_int_eq(truncate(path, ((off_t)FILE_MAX_MIB << 20) + 1), 0);
    expect_refusal(path, "1:1: error: the file is over the limit of 64 MiB");
}

static void write_text(FILE *stream, const void *text)
{
    fputs(text, stream);
}

static void expect_no_temporary_file(void)
{
    glob_t found;
    ck_assert_int_eq(glob(scratch_path(".*.tmp"), 0, NULL, &found), GLOB_NOMATCH);
}

TEST(replacing_makes_or_swaps_the_file_and_heeds_the_umask)
{
    const char *path = scratch_path("file");
    struct stat status;
    const mode_t old_mask = umask(027);
    ck_assert_int_eq(file_replace(path, write_text, "the old text"), 0);
    ck_assert_int_eq(file_replace(path, write_text, "new"), 0);
    umask(old_mask);
    ck_assert_str_eq(file_text(path), "new");
    ck_assert(stat(path, &status) == 0 && (status.st_mode & 0777) == 0640);
    expect_no_temporary_file();
}

TEST(a_write_that_fails_half_way_leaves_the_old_file)
{
    const char *path = scratch_file("file", "old");
    struct rlimit usual;
    ck_assert_int_eq(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, usual.rlim_max});
    const int error = file_replace(path, write_text, repeated("new", 10000));
    setrlimit(RLIMIT_FSIZE, &usual);
    ck_assert_int_eq(error, EFBIG);
    ck_assert_str_eq(file_text(path), "old");
    expect_no_temporary_file();
}

TEST(a_path_that_cannot_be_replaced_gives_its_reason)
{
    ck_assert_int_eq(mkdir(scratch_path("folder"), 0700), 0);
    ck_assert_int_eq(file_replace(scratch_path("folder"), write_text, "new"), EISDIR);
    ck_assert_int_eq(file_replace(scratch_path("missing/file"), write_text, "new"), ENOENT);
    ck_assert_int_eq(file_replace(repeated("a", PATH_MAX), write_text, "new"), ENAMETOOLONG);
    expect_no_temporary_file();
}

TEST(a_file_left_by_a_killed_writer_is_passed_over)
{
    const char *left = scratch_file(printed(".wallkick-%ld-0.tmp", (long)getpid()), "half");
    ck_assert_int_eq(file_replace(scratch_path("file"), write_text, "new"), 0);
    ck_assert_str_eq(file_text(scratch_path("file")), "new");
    ck_assert_str_eq(file_text(left), "half");
}
