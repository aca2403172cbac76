/* Finds where a player is stuck for good: in a pit, or by coming back at a checkpoint. */
#include "solve/survey.h"

#include "core/keys.h"
#include "core/step.h"

enum {
    STROLL_TICKS = TICKS_PER_SECOND
};

static bool has_escaped(const struct sight *sight)
{
    return (sight->events & (EVENT_WIN | EVENT_DEATH)) ||
           (sight->foothold && (sight->foothold->known & SPOT_ESCAPES));
}

static bool dies_for_comeback(const struct sight *sight)
{
    const uint64_t *key = sight->subject;
    return (sight->events & EVENT_DEATH) && survey_comeback_key(sight->level, sight->state) == *key;
}

/* Most footholds are a few steps from one that is known to be safe, and need no search. */
static bool strolls_out(const struct survey *survey, const struct spot *spot, uint8_t keys)
{
    struct state state = spot_state(spot);
    for (int tick = 0; tick < STROLL_TICKS; tick++) {
        const unsigned events = step(survey->level, &state, keys);
        const struct spot *foothold = survey_foothold(survey, &state, events);
        if (has_escaped(&(struct sight){survey->level, &state, events, foothold, NULL}))
            return true;
    }
    return false;
}

/* Marks the footholds that a search came across. Returns the lowest, or else the given cell. */
static struct cell mark_footholds(struct survey *survey, uint32_t search, uint8_t known,
                                  struct cell lowest)
{
    for (uint32_t i = 0; i < survey->spot_count; i++) {
        struct spot *spot = &survey->spots[i];
        if (spot->last_search != search)
            continue;
        spot->known |= known;
        const struct cell cell = player_cell(&spot->player);
        if (cell.row > lowest.row || (cell.row == lowest.row && cell.column < lowest.column))
            lowest = cell;
    }
    return lowest;
}

static void check_foothold(struct survey *survey, struct spot *spot)
{
    const struct state state = spot_state(spot);
    const struct question question = {&state, GOAL_WATCHED, .has_arrived = has_escaped};
    const bool strolls = (spot->known & SPOT_ESCAPES) || strolls_out(survey, spot, HELD_RIGHT) ||
                         strolls_out(survey, spot, HELD_LEFT);
    const enum verdict verdict = strolls ? VERDICT_ROUTE : survey_ask(survey, question, NULL);
    if (verdict == VERDICT_ROUTE) {
        spot->known |= SPOT_ESCAPES;
        return;
    }
    const bool is_pit = verdict == VERDICT_NO_ROUTE;
    const struct place place = survey_place(
        survey, mark_footholds(survey, survey->searches, SPOT_CHECKED | (is_pit ? SPOT_IN_PIT : 0),
                               player_cell(&spot->player)));
    if (!is_pit)
        survey_report(survey, verdict, place, "whether a player can get out from here");
    else if (!(survey->met & SPOT_IN_PIT))
        survey_report(survey, verdict, place,
                      "a player who gets here is stuck: no way out was found, and no way to die");
}

/* A checkpoint strands nobody unless the player can really die after touching it. */
static void check_comeback(struct survey *survey, struct spot *spot)
{
    const struct state touched = spot_state(spot);
    struct state back = touched;
    step_respawn(survey->level, &back);
    const struct spot *foothold = survey_foothold(survey, &back, 0);
    if (foothold && (foothold->known & SPOT_STRANDED))
        return;
    const enum verdict onward = survey_ask(
        survey,
        (struct question){&back, GOAL_EXIT, .has_arrived = sight_will_win, .supposed = true}, NULL);
    if (onward == VERDICT_ROUTE)
        return;
    const bool is_known = (survey->met & SPOT_STRANDED) != 0;
    const struct question death = {&touched, GOAL_WATCHED, .has_arrived = dies_for_comeback,
                                   .subject = &spot->key};
    const uint32_t search = survey->searches;
    const enum verdict dying =
        touched.player.dead_ticks > 0 ? VERDICT_ROUTE : survey_ask(survey, death, NULL);
    if (dying == VERDICT_NO_ROUTE)
        return;
    const struct place place = survey_place(survey, spot->checkpoint);
    const char *name =
        cell_equal(spot->checkpoint, survey->level->start) ? "the start" : "this checkpoint";
    if (onward != VERDICT_NO_ROUTE || dying != VERDICT_ROUTE) {
        survey_report(survey, onward > dying ? onward : dying, place,
                      "whether everyone who comes back at %s can win", name);
        return;
    }
    mark_footholds(survey, search, SPOT_STRANDED, spot->checkpoint);
    mark_footholds(survey, survey->searches, SPOT_STRANDED, spot->checkpoint);
    if (!is_known)
        survey_report(survey, onward, place,
                      "a player can come back at %s with no route to the exit%s", name,
                      touched.world.switches == 0 && survey->level->tile_counts[TILE_SWITCH] > 0
                          ? ", having touched no switch"
                          : "");
}

/*
 * The latest spots come first. They tend to be nearest to the exit, so each search soon meets a
 * foothold that an earlier one has settled. The searches may add spots, which get a further round.
 */
void traps_find(struct survey *survey)
{
    for (uint32_t done = 0; done < survey->spot_count;) {
        const uint32_t count = survey->spot_count;
        for (uint32_t i = count; i-- > done;) {
            struct spot *spot = &survey->spots[i];
            if (survey->verdict == VERDICT_STOPPED)
                return;
            if (spot->known & SPOT_CHECKED)
                continue;
            spot->known |= SPOT_CHECKED;
            if (spot->is_comeback)
                check_comeback(survey, spot);
            else
                check_foothold(survey, spot);
        }
        done = count;
    }
}
