/* The queue of questions for the board. */
#include <string.h>

#include "support.h"
#include "ui/rankings.h"

static void note_page(void *log, const struct ranking *ranking)
{
    *strchr(log, '\0') = (char)('0' + ranking->skipped);
}

static void note_rank(void *log, const struct ranking *ranking)
{
    (void)ranking;
    *strchr(log, '\0') = 'r';
}

TEST(a_waiting_question_gives_way_only_to_a_newer_one_of_its_own_kind)
{
    static const struct catalog empty;
    char log[8] = "";
    uv_loop_t loop;
    struct rankings rankings = {&loop, &empty, .running = NULL};
    ck_assert_int_eq(uv_loop_init(&loop), 0);
    for (uint32_t page = 1; page <= 3; page++)
        rankings_ask(&rankings, (struct ranking){.answered = note_page, log, page});
    rankings_ask(&rankings, (struct ranking){.answered = note_rank, log});
    uv_run(&loop, UV_RUN_DEFAULT);
    rankings_close(&rankings);
    uv_loop_close(&loop);
    ck_assert_str_eq(log, "13r");
}
