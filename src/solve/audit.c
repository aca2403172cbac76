#include "solve/audit.h"

#include "solve/survey.h"

enum {
    /* The fastest route found may be this much slower than the fastest that there is. */
    FASTEST_SLACK_PERCENT = 2
};

/* A par is for whole runs with any controls, so this searches from the start with held keys. */
static void check_par(struct survey *survey, const struct tape *known)
{
    const uint32_t par = survey->level->par_ticks;
    if (par == 0 || (!survey->request->from && known->ticks <= par))
        return;
    struct search_request request = {.level = survey->level, .pilot = &hold_pilot};
    struct search_result result;
    uint32_t ticks = 0;
    for (int fastest = 0; fastest <= 1; fastest++) {
        request.fastest = fastest;
        survey_search(survey, request, &result);
        ticks = result.route.ticks;
        tape_free(&result.route);
        /* A level that cannot be won from its start has a worse fault than its par. */
        if (result.verdict == VERDICT_NO_ROUTE || (result.verdict == VERDICT_ROUTE && ticks <= par))
            return;
    }
    const struct place place = {survey->level->par_line, 1};
    const unsigned hundredths = ticks * 100 / TICKS_PER_SECOND;
    if (survey->stopped || result.verdict != VERDICT_ROUTE)
        survey_report(survey, survey->stopped ? VERDICT_STOPPED : result.verdict, place,
                      "whether the par can be met");
    else if (ticks * 100 <= par * (100 + FASTEST_SLACK_PERCENT))
        survey_report(survey, VERDICT_UNDECIDED, place,
                      "whether the par can be met; the fastest route found takes %u.%02u s",
                      hundredths / 100, hundredths % 100);
    else
        survey_report(survey, VERDICT_NO_ROUTE, place,
                      "the par is faster than the fastest route found, which takes %u.%02u s",
                      hundredths / 100, hundredths % 100);
}

/* A search for what cannot be reached may take all the time that is left, so it comes last. */
static void check_winnable_level(struct survey *survey, const struct tape *route)
{
    traps_find(survey);
    const bool has_tour = tour_find(survey);
    const size_t toured = survey->gem_count;
    check_par(survey, route);
    survey_spread(survey);
    missed_seek(survey);
    traps_find(survey);
    if (has_tour && survey->gem_count > toured)
        tour_find(survey);
}

enum verdict audit_run(const struct search_request *request, struct search_result *result,
                       struct diagnostics *findings)
{
    struct survey survey;
    if (!survey_init(&survey, request, findings)) {
        survey_free(&survey);
        return VERDICT_OUT_OF_MEMORY;
    }
    survey.effort = result->effort;
    survey.verdict = result->verdict;
    survey_add_route(&survey, &result->route);
    survey_spread(&survey);
    missed_report_sealed(&survey);
    /* In a level that cannot be won, every place is a trap. */
    if (result->verdict == VERDICT_ROUTE)
        check_winnable_level(&survey, &result->route);
    else
        missed_seek(&survey);
    result->effort = survey.effort;
    survey_free(&survey);
    return survey.verdict;
}
