/* The audit. Even rows of a test use hold controls, and odd rows tap controls. */
#include "solve/audit.h"
#include "solve/tap_pilot.h"
#include "support.h"

enum {
    PILOTS = 2
};

static const struct {
    const char *level, *findings;
    enum verdict verdict;
} audits[] = {
    {"#########\n"
     "#* ! @ E#\n"
     "#########\n",
     "", VERDICT_ROUTE},
    {"#########\n"
     "#*!# @ E#\n"
     "#########\n",
     "2:2: warning: this gem was never\n2:3: warning: this checkpoint was never", VERDICT_NO_ROUTE},
    {"#####\n"
     "# @E#\n"
     "%=%%%\n"
     "% %\n% %\n% %\n% %\n% %\n"
     "%*%\n"
     "%!%\n"
     "%%%\n",
     "9:2: warning: no route found from\n10:2: warning: no route found from", VERDICT_NO_ROUTE},
    {"#########\n"
     "#* @ #*E#\n"
     "#########\n",
     "2:7: warning: this gem was never", VERDICT_NO_ROUTE},
};

TEST_EACH(the_audit_finds_gems_and_checkpoints_on_no_winning_run, PILOTS *COUNT_OF(audits))
{
    struct diagnostics findings = {0};
    const struct pilot pilot = row % PILOTS == 0 ? hold_pilot : tap_pilot(TAP_FASTEST_PACE);
    const struct search_request request = {.level = level_from(audits[row / PILOTS].level),
                                           .pilot = &pilot};
    struct search_result result;
    search_run(&request, &result);
    ck_assert_int_eq(audit_run(&request, &result, &findings), audits[row / PILOTS].verdict);
    expect_report(&findings, audits[row / PILOTS].findings);
    tape_free(&result.route);
}
