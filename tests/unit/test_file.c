/* Reading, replacing and watching whole files. */
#include <dlfcn.h>
#include <errno.h>
#include <glob.h>
#include <iconv.h>
#include <limits.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"
#include "format/level_file.h"
#include "support.h"
#include "workshop/watcher.h"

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

TEST(the_first_byte_that_is_not_ascii_is_found_wherever_it_lies)
{
    char text[27];
    for (size_t at = 0; at < sizeof text; at++) {
        memset(text, 0x7f, sizeof text);
        ck_assert_uint_eq(text_ascii_length(text, at), at);
        text[at] = '\x80';
        ck_assert_uint_eq(text_ascii_length(text, sizeof text), at);
    }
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

/* Stands in for libc's in all the unit tests, and lacks WCHAR_T, which is not portable. */
iconv_t iconv_open(const char *to, const char *from) // NOLINT(readability-inconsistent-*)
{
    iconv_t (*real)(const char *, const char *);
    *(void **)&real = dlsym(RTLD_NEXT, "iconv_open");
    const bool known = strcmp(to, "WCHAR_T") != 0 && strcmp(from, "WCHAR_T") != 0;
    return real(known ? to : "no such encoding", from);
}

TEST(utf_8_is_read_and_written_with_an_iconv_that_has_no_wchar_t)
{
    wchar_t character = 0;
    char bytes[8];
    ck_assert_int_eq(text_decode("\U0001f48e", 4, &character), 4);
    ck_assert_int_eq(character, 0x1f48e);
    text_encode(bytes, sizeof bytes, 0xe9);
    ck_assert_str_eq(bytes, "\u00e9");
}

static void close_handle(uv_handle_t *handle, void *unused)
{
    (void)unused;
    uv_close(handle, NULL);
}

/* The loop does not run meanwhile, so the only events are these, which are as FreeBSD sends them.
 */
TEST_EACH(an_event_that_does_not_name_the_file_counts_only_if_the_file_changed, 2)
{
    const char *name = row ? "folder" : NULL;
    static struct watcher watcher;
    uv_fs_event_t *watch = &watcher.named.handle;
    uv_loop_t loop;
    ck_assert_int_eq(uv_loop_init(&loop), 0);
    watcher_init(&watcher, &loop, NULL, NULL);
    watcher_start(&watcher, scratch_file("a.level", "@E"));
    watch->cb(watch, name, UV_CHANGE, 0);
    ck_assert(!uv_is_active((uv_handle_t *)&watcher.quiet));
    scratch_file("a.level", "@ E");
    watch->cb(watch, name, UV_CHANGE, 0);
    ck_assert(uv_is_active((uv_handle_t *)&watcher.quiet));
    uv_walk(&loop, close_handle, NULL);
    uv_run(&loop, UV_RUN_DEFAULT);
    ck_assert_int_eq(uv_loop_close(&loop), 0);
}
