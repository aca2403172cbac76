#include "solve/survey.h"

#include <stdarg.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "core/mechanic.h"
#include "core/step.h"
#include "format/level_map.h"
#include "solve/grain.h"

enum {
    /* These fit in the memory that a search leaves free. */
    MOST_SPOTS = 1 << 17,
    SLOTS = 2 * MOST_SPOTS,
    /* Blocks can crumble in countless orders, so only so many are kept for each tile. */
    MOST_VARIANTS = 4,
    /* A spread ends after this many states with no new tile. */
    QUIET_STATES = 12000,
    /* A tile found after this many was hard to get to, so it gets a spread of its own. */
    LULL_STATES = 2500,
    /* After this many a spread leaves new tiles to later ones, so that it stays small. */
    SPREAD_STATES = 60000,
    RAMBLES = 24,
    RAMBLE_MOVES = 6,
    RAMBLE_SPARE_TICKS = 16,
    HARD_STATES = 150000,
};

/* A search under way. */
struct inquiry {
    struct survey *survey;
    struct question question;
    uint64_t states, states_at_last_news;
    bool until_quiet;
};

bool survey_init(struct survey *survey, const struct search_request *request,
                 struct diagnostics *findings)
{
    *survey = (struct survey){request, request->level, .findings = findings};
    if (request->from)
        survey->first = *request->from;
    else
        step_begin(request->level, &survey->first);
    survey->reached = calloc(level_chart_size(request->level), 1);
    survey->spots = calloc(MOST_SPOTS, sizeof *survey->spots);
    survey->slots = calloc(SLOTS, sizeof *survey->slots);
    return survey->reached && survey->spots && survey->slots;
}

void survey_free(struct survey *survey)
{
    free(survey->reached);
    free(survey->spots);
    free(survey->slots);
}

/* Time is left out, by giving each mechanic one endless phase. */
uint64_t survey_world_key(const struct level *level, const struct state *state, bool lasting)
{
    uint64_t key = 0;
    for (const struct mechanic *const *each = level->mechanics; *each; each++)
        if ((*each)->outlives_death == lasting)
            key = grain_mix_mechanic(key, *each, level, state, INT32_MAX, false);
    return key;
}

static uint64_t place_key(const struct level *level, const struct state *state, struct cell cell)
{
    return hash_mix(survey_world_key(level, state, true),
                    (uint64_t)cell.row << 32 | (uint32_t)cell.column);
}

uint64_t survey_comeback_key(const struct level *level, const struct state *state)
{
    return ~place_key(level, state, state->progress.checkpoint);
}

struct lookup {
    uint64_t key, variant;
    uint32_t *slot; /* the spot's, or the free one that it would take */
    int other_variants;
};

static struct lookup look_up(const struct survey *survey, const struct state *state,
                             bool is_comeback)
{
    const struct level *level = survey->level;
    struct lookup found = {.key = is_comeback
                                      ? survey_comeback_key(level, state)
                                      : place_key(level, state, player_cell(&state->player)),
                           .variant = is_comeback ? 0 : survey_world_key(level, state, false)};
    for (size_t at = (size_t)(found.key >> 16);; at++) {
        found.slot = &survey->slots[at % SLOTS];
        if (*found.slot == 0)
            return found;
        const struct spot *spot = &survey->spots[*found.slot - 1];
        if (spot->key == found.key && spot->variant == found.variant)
            return found;
        found.other_variants += spot->key == found.key;
    }
}

/* Springs count, because in a pit that is floored with them the player never stands. */
static bool has_footing(const struct state *state, unsigned events)
{
    return (state->player.grounded || (events & EVENT_SPRING)) && state->player.dead_ticks == 0 &&
           !state->player.won;
}

struct spot *survey_foothold(const struct survey *survey, const struct state *state,
                             unsigned events)
{
    if (!has_footing(state, events))
        return NULL;
    const uint32_t slot = *look_up(survey, state, false).slot;
    return slot ? &survey->spots[slot - 1] : NULL;
}

struct state spot_state(const struct spot *spot)
{
    return (struct state){spot->player, spot->world, .progress.checkpoint = spot->checkpoint};
}

/* Returns the spot, or NULL if it is not kept. */
static struct spot *note_spot(struct survey *survey, const struct state *state, bool is_comeback)
{
    const struct lookup found = look_up(survey, state, is_comeback);
    if (*found.slot != 0)
        return &survey->spots[*found.slot - 1];
    if (found.other_variants == MOST_VARIANTS || survey->spot_count == MOST_SPOTS)
        return NULL;
    struct spot *spot = &survey->spots[survey->spot_count];
    *spot = (struct spot){found.key,
                          found.variant,
                          state->player,
                          state->world,
                          state->progress.checkpoint,
                          .known = found.other_variants > 0 ? SPOT_SPREAD : 0,
                          .is_comeback = is_comeback};
    *found.slot = ++survey->spot_count;
    return spot;
}

/* Returns the foothold, if there is one. */
static struct spot *note_state(struct survey *survey, const struct state *state, unsigned events)
{
    if (events != 0 && !state->player.won)
        note_spot(survey, state, true);
    return has_footing(state, events) ? note_spot(survey, state, false) : NULL;
}

static void spread_over(struct inquiry *inquiry, struct spot *spot)
{
    if ((spot->known & SPOT_SPREAD) || spot->last_search == inquiry->survey->searches ||
        inquiry->states > SPREAD_STATES)
        return;
    if (inquiry->states < inquiry->states_at_last_news + LULL_STATES)
        spot->known |= SPOT_SPREAD;
    inquiry->states_at_last_news = inquiry->states;
}

static void note_gems(struct survey *survey, const struct player *player)
{
    const struct box body = player_box(player);
    for (int32_t row = tile_of(body.top); row <= tile_of(body.bottom - 1); row++)
        for (int32_t column = tile_of(body.left); column <= tile_of(body.right - 1); column++) {
            if (level_tile(survey->level, column, row) != TILE_GEM)
                continue;
            bool *listed = &survey->gem_is_listed[level_mark(survey->level, column, row)];
            if (!*listed)
                survey->gems[survey->gem_count++] = (struct cell){column, row};
            *listed = true;
        }
}

static bool watch(void *context, const struct state *state, unsigned events, bool past_waypoint)
{
    struct inquiry *inquiry = context;
    struct survey *survey = inquiry->survey;
    const struct question *question = &inquiry->question;
    struct spot *foothold = question->supposed ? survey_foothold(survey, state, events)
                                               : note_state(survey, state, events);
    if (!question->supposed && (events & EVENT_GEM))
        note_gems(survey, &state->player);
    if (foothold && inquiry->until_quiet)
        spread_over(inquiry, foothold);
    if (!past_waypoint)
        return false;
    if (foothold) {
        foothold->last_search = survey->searches;
        survey->met |= foothold->known;
    }
    return question->has_arrived && question->has_arrived(&(struct sight){
                                        survey->level, state, events, foothold, question->subject});
}

static bool keep_going(void *context, struct effort effort)
{
    struct inquiry *inquiry = context;
    struct survey *survey = inquiry->survey;
    const struct search_request *request = survey->request;
    const struct effort total = {survey->effort.states + effort.states,
                                 survey->effort.ticks + effort.ticks};
    inquiry->states = effort.states;
    if (request->keep_going && !request->keep_going(request->context, total))
        survey->stopped = true;
    if (inquiry->until_quiet)
        inquiry->question.patience = inquiry->states_at_last_news + QUIET_STATES;
    return !survey->stopped &&
           (inquiry->question.patience == 0 || effort.states < inquiry->question.patience);
}

static void run(struct inquiry *inquiry, struct search_request request,
                struct search_result *result)
{
    struct survey *survey = inquiry->survey;
    *result = (struct search_result){.verdict = VERDICT_STOPPED};
    request.keep_going = keep_going;
    request.context = inquiry;
    if (!survey->stopped)
        search_run(&request, result);
    survey->effort.states += result->effort.states;
    survey->effort.ticks += result->effort.ticks;
    if (result->verdict == VERDICT_STOPPED && !survey->stopped)
        result->verdict = VERDICT_UNDECIDED;
}

void survey_search(struct survey *survey, struct search_request request,
                   struct search_result *result)
{
    run(&(struct inquiry){.survey = survey}, request, result);
}

/* Notes which of a route's footholds lead to a win or a death. */
static void follow(struct survey *survey, const struct state *from, const struct tape *route)
{
    struct state end = *from;
    struct playback playback = {.tape = *route};
    while (playback_step(&playback, survey->level, &end))
        continue;
    const struct spot *last = survey_foothold(survey, &end, playback.events);
    unsigned ending = last ? last->known & (unsigned)(SPOT_ESCAPES | SPOT_WINS) : 0;
    if (end.player.won)
        ending = SPOT_ESCAPES | SPOT_WINS;

    struct state state = *from;
    playback = (struct playback){.tape = *route};
    while (playback_step(&playback, survey->level, &state)) {
        struct spot *spot = survey_foothold(survey, &state, playback.events);
        if (spot)
            spot->known |=
                (uint8_t)(state.progress.deaths < end.progress.deaths ? SPOT_ESCAPES : ending);
    }
}

void survey_add_route(struct survey *survey, const struct tape *route)
{
    struct state state = survey->first;
    struct playback playback = {.tape = *route};
    while (playback_step(&playback, survey->level, &state))
        note_state(survey, &state, playback.events);
    follow(survey, &survey->first, route);
}

static struct search_request request_for(const struct survey *survey,
                                         const struct question *question)
{
    return (struct search_request){.level = survey->level,
                                   .pilot = survey->request->pilot,
                                   .from = question->from,
                                   .goal = question->goal,
                                   .waypoint = question->waypoint,
                                   .no_kicks = survey->request->no_kicks};
}

static enum verdict inquire(struct inquiry *inquiry, struct state *end)
{
    struct survey *survey = inquiry->survey;
    const struct question *question = &inquiry->question;
    struct search_result result;
    survey->searches++;
    survey->met = 0;
    struct search_request request = request_for(survey, question);
    request.reached = question->supposed ? NULL : survey->reached;
    request.watch = watch;
    run(inquiry, request, &result);
    if (result.verdict == VERDICT_ROUTE) {
        follow(survey, question->from, &result.route);
        if (end)
            *end = result.end;
    }
    tape_free(&result.route);
    return result.verdict;
}

/*
 * A search that nobody watches has quicker ways to rule a goal out, above all among movers. So a
 * question that proves hard is put to one of those, and is taken up again only if there is a route.
 */
enum verdict survey_ask(struct survey *survey, struct question question, struct state *end)
{
    struct inquiry inquiry = {.survey = survey, .question = question};
    if (question.patience > 0 || question.goal == GOAL_WATCHED)
        return inquire(&inquiry, end);
    inquiry.question.patience = HARD_STATES;
    const enum verdict verdict = inquire(&inquiry, end);
    if (verdict != VERDICT_UNDECIDED)
        return verdict;
    struct search_result result;
    survey_search(survey, request_for(survey, &question), &result);
    tape_free(&result.route);
    inquiry.question.patience = 0;
    return result.verdict == VERDICT_ROUTE ? inquire(&inquiry, end) : result.verdict;
}

static void spread_from(struct survey *survey, const struct state *from)
{
    struct inquiry inquiry = {survey, {.from = from, .goal = GOAL_WATCHED}, .until_quiet = true};
    enum verdict verdict = inquire(&inquiry, NULL);
    if (survey->spot_count == MOST_SPOTS)
        verdict = VERDICT_OUT_OF_MEMORY;
    survey->is_cut_short = verdict > VERDICT_UNDECIDED;
    if (survey->is_cut_short)
        survey_report(survey, verdict, survey_place(survey, player_cell(&from->player)),
                      "where else a player can get to from here");
}

/*
 * A search merges states that are nearly alike, and so may lose such a thing as the one leap that
 * clears a switch. A few moves of random length from each foothold make up for that.
 */
static void ramble(struct survey *survey, const struct spot *spot, uint64_t seed)
{
    const struct pilot *pilot = survey->request->pilot;
    const unsigned endings =
        EVENT_DEATH | EVENT_WIN | (survey->request->no_kicks ? (unsigned)EVENT_KICK : 0);
    struct state state = spot_state(spot);
    union pilot_memory memory = {0};
    for (uint64_t i = 0; i < RAMBLE_MOVES; i++) {
        struct move_list list = {.count = 0};
        pilot->list_moves(memory, &state.player, false, &list);
        seed = hash_mix(seed, i);
        const uint8_t move = list.moves[(seed >> 32) % list.count];
        for (uint64_t tick = 0; tick < pilot->pace + seed % RAMBLE_SPARE_TICKS; tick++) {
            const unsigned events = pilot->fly(&memory, move, tick == 0, survey->level, &state);
            survey->effort.ticks++;
            if (events & endings)
                return;
            note_state(survey, &state, events);
        }
    }
}

void survey_spread(struct survey *survey)
{
    if (survey->searches == 0)
        spread_from(survey, &survey->first);
    for (; survey->spread_count < survey->spot_count && !survey->is_cut_short;
         survey->spread_count++) {
        const struct spot *spot = &survey->spots[survey->spread_count];
        const struct state state = spot_state(spot);
        if (spot->is_comeback)
            continue;
        for (uint64_t i = 0; i < RAMBLES; i++)
            ramble(survey, spot, hash_mix(spot->key, i));
        /* If time is up, spread_from only reports that, which ends this loop. */
        if (!keep_going(&(struct inquiry){.survey = survey}, (struct effort){0}) ||
            !(spot->known & SPOT_SPREAD))
            spread_from(survey, &state);
    }
}

struct place survey_place(const struct survey *survey, struct cell cell)
{
    cell.row = clamp32(cell.row, 0, survey->level->rows - 1);
    return level_map_place(survey->level, cell);
}

void survey_report(struct survey *survey, enum verdict verdict, struct place place,
                   const char *format, ...)
{
    char message[DIAGNOSTIC_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    diagnostics_warning(survey->findings, place, "%s%s",
                        verdict == VERDICT_NO_ROUTE ? "" : "undecided: ", message);
    if (verdict > survey->verdict)
        survey->verdict = verdict;
}
