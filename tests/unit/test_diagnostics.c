/* How mistakes are listed and printed. */
#include "support.h"

static const char *print(struct diagnostics *report, const char *path)
{
    FILE *stream = fopen(scratch_path("report"), "w");
    ck_assert_ptr_nonnull(stream);
    diagnostics_print(report, path, stream);
    fclose(stream);
    diagnostics_free(report);
    return file_text(scratch_path("report"));
}

TEST(mistakes_print_in_the_files_order_and_in_the_form_that_editors_read)
{
    struct diagnostics report = {0};
    diagnostics_error(&report, (struct place){2, 7}, "third");
    diagnostics_warning(&report, (struct place){1, 9}, "first");
    diagnostics_error(&report, (struct place){2, 3}, "second");
    ck_assert_str_eq(diagnostics_first_error(&report)->message, "second");
    ck_assert_str_eq(print(&report, "a.level"), "a.level:1:9: warning: first\n"
                                                "a.level:2:3: error: second\n"
                                                "a.level:2:7: error: third\n");
}

TEST(control_bytes_survive_in_neither_the_path_nor_the_message)
{
    struct diagnostics report = {0};
    diagnostics_error(&report, FILE_START, "%s", "\033]0;é\a\xff");
    ck_assert_str_eq(print(&report, "a\n\033[H"), "a??[H:1:1: error: ?]0;é??\n");
}

TEST(mistakes_past_the_limit_are_counted)
{
    struct diagnostics report = {0};
    for (int i = 0; i < DIAGNOSTICS_MAX + 2; i++)
        diagnostics_out_of_memory(&report);
    ck_assert_str_eq(print(&report, "a"),
                     printed("%sa: 2 more not shown\n",
                             repeated("a:1:1: error: out of memory\n", DIAGNOSTICS_MAX)));
}
