#include "cli/options.h"

#include <getopt.h>
#include <libgen.h>
#include <string.h>
#include <unistd.h>

#include "base/complain.h"
#include "base/numbers.h"
#include "base/paths.h"
#include "cli/commands.h"
#include "format/level_file.h"
#include "records/presence.h"
#include "solve/tap_pilot.h"

enum {
    DEFAULT_PUBLIC_IDLE_SECONDS = 300,
    DEFAULT_SOLVE_LIMIT_MS = 10000,
    DEFAULT_RATE_LIMIT_MS = 60000,
    DEFAULT_MOST_PLAYERS = 500,
    DEFAULT_NEW_NAMES = 60,
    MOST_NEW_NAMES = 100000,
    DAY_SECONDS = 86400,
};

enum verb {
    VERB_PLAY,
    VERB_CHECK,
    VERB_TRACE,
    VERB_REPLAY,
    VERB_EXPORT,
    VERB_SOLVE,
    VERB_RATE,
    VERB_NEW,
    VERB_KEYS,
    VERB_BOARD,
    VERB_WHO,
    VERB_RENAME,
    VERB_REMOVE,
    VERB_BAN,
};

static const struct {
    const char *name, *operands, *does;
    size_t least, most;
    enum status (*run)(const struct options *options);
} verbs[] = {
    [VERB_PLAY] = {"", "[LEVEL | FOLDER]", "play; a level is reloaded on every save", 0, 1,
                   command_play},
    [VERB_CHECK] = {"check", "LEVEL...", "report every mistake in levels or folders", 1, SIZE_MAX,
                    command_check},
    [VERB_TRACE] = {"trace", "LEVEL REPLAY", "print the player's state tick by tick", 2, 2,
                    command_trace},
    [VERB_REPLAY] = {"replay", "LEVEL [REPLAY]", "show a run, or else your best", 1, 2,
                     command_replay},
    [VERB_EXPORT] = {"export", "LEVEL [REPLAY]", "write that run with -o: a .replay or a .cast", 1,
                     2, command_export},
    [VERB_SOLVE] = {"solve", "LEVEL...", "search levels or folders for a winning route", 1,
                    SIZE_MAX, command_solve},
    [VERB_RATE] = {"rate", "LEVEL...", "how hard they are, for a model of a player", 1, SIZE_MAX,
                   command_rate},
    [VERB_NEW] = {"new", "LEVEL", "write a starter level", 1, 1, command_new},
    [VERB_KEYS] = {"keys", "", "show what this terminal sends", 0, 0, command_keys},
    [VERB_BOARD] = {"board", "[LEVEL | FOLDER]", "print this machine's ranking", 0, 1,
                    command_board},
    [VERB_WHO] = {"who", "", "list who is playing", 0, 0, command_who},
    [VERB_RENAME] = {"rename", "NAME NEW", "rename a player", 2, 2, command_rename},
    [VERB_REMOVE] = {"remove", "NAME", "take a player off the host", 1, 1, command_remove},
    [VERB_BAN] = {"ban", "NAME | KEY", "turn a guest's key away", 1, 1, command_ban},
};

enum option_id {
    OPTION_CONTROLS,
    OPTION_CONTINUE,
    OPTION_AT,
    OPTION_RECORD,
    OPTION_GHOST,
    OPTION_PLAYER,
    OPTION_PUBLIC,
    OPTION_BY_KEY,
    OPTION_MOST_PLAYERS,
    OPTION_NEW_NAMES,
    OPTION_IDLE,
    OPTION_OUTPUT,
    OPTION_PACE,
    OPTION_TIME_LIMIT,
    OPTION_FASTEST,
    OPTION_AUDIT,
    OPTION_NO_KICKS,
    OPTION_STATS,
    OPTION_SSH,
    OPTION_REBUILD,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
    FIRST_OPTION_CODE = 256, /* above getopt's own results */
};

enum {
    FOR_PLAY = 1 << VERB_PLAY,
    FOR_REPLAY = 1 << VERB_REPLAY,
    FOR_EXPORT = 1 << VERB_EXPORT,
    FOR_SOLVE = 1 << VERB_SOLVE,
    FOR_RATE = 1 << VERB_RATE,
    FOR_KEYS = 1 << VERB_KEYS,
};

static const struct {
    const char *name, *value;
    unsigned verbs;
    const char *does;
} table[OPTION_COUNT] = {
    {"controls", "auto|hold|tap", FOR_PLAY | FOR_SOLVE | FOR_KEYS, "how keys are read"},
    {"continue", NULL, FOR_PLAY, "skip the menu: play the next unfinished level"},
    {"at", "LINE:COLUMN", FOR_PLAY | FOR_SOLVE, "start at this place in LEVEL's file"},
    {"record", "FILE", FOR_PLAY, "save the run on LEVEL as a replay"},
    {"ghost", "REPLAY", FOR_PLAY, "race that run on LEVEL"},
    {"player", "NAME", FOR_PLAY | FOR_REPLAY | FOR_EXPORT, "keep this player's records apart"},
    {"public", NULL, FOR_PLAY, "for guests: the installed levels and no more"},
    {"by-key", NULL, FOR_PLAY, "--public: know each guest by their SSH key"},
    {"max-players", "COUNT", FOR_PLAY, "--public: let in so many at once (500)"},
    {"max-new-names", "COUNT", FOR_PLAY, "--by-key: give out so many an hour (60)"},
    {"idle", "SECONDS", FOR_PLAY, "quit after so long with no key (--public: 300)"},
    {"output", "FILE", FOR_SOLVE | FOR_RATE | FOR_EXPORT,
     "solve, rate, export: save the run; also -o"},
    {"pace", "TICKS", FOR_SOLVE, "solve: tap controls, one key so often (8)"},
    {"time-limit", "SECONDS", FOR_SOLVE | FOR_RATE, "for each level (solve: 10, rate: 60)"},
    {"fastest", NULL, FOR_SOLVE, "solve: the fastest route that it can find"},
    {"audit", NULL, FOR_SOLVE, "solve: also look for traps and lost gems"},
    {"no-kicks", NULL, FOR_SOLVE, "solve: use no wall kicks"},
    {"stats", NULL, FOR_SOLVE, "solve: print states, ticks and time taken"},
    {"ssh", NULL, FOR_RATE, "rate: for play over SSH"},
    {"rebuild", NULL, 1 << VERB_BOARD, "board: read it again from the record files"},
    {"help", NULL, 0, "show this; also -h"},
    {"version", NULL, 0, "show the version"},
};

static void print_help(void)
{
    char left[64];
    printf("A terminal platformer about sticking to walls and kicking off them.\n\nUsage:\n");
    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        snprintf(left, sizeof left, "%s%s%s", verbs[i].name, *verbs[i].name ? " " : "",
                 verbs[i].operands);
        printf("  wallkick %-22s %s\n", left, verbs[i].does);
    }
    printf("\nOptions:\n");
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        snprintf(left, sizeof left, "%s %s", table[i].name, table[i].value ? table[i].value : "");
        printf("  --%-29s %s\n", left, table[i].does);
    }
    printf("\nExit status: 0 done, 1 no route found, 2 bad input, 3 search limit reached.\n"
           "Press ? in the game for the keys. See wallkick(6) and wallkick-level(5).\n");
}

static bool read_number(enum option_id id, const char *value, uint32_t least, uint32_t most,
                        uint32_t *number)
{
    return span_number(span_of(value), 0, least, most, number) ||
           complain("--%s takes a whole number from %u to %u, not '%s'", table[id].name,
                    (unsigned)least, (unsigned)most, value);
}

static bool read_place(const char *value, struct place *place)
{
    const size_t colon = strcspn(value, ":");
    uint32_t line;
    uint32_t column;
    if (!value[colon] || !span_number((struct span){value, colon}, 0, 1, INT32_MAX, &line) ||
        !span_number(span_of(value + colon + 1), 0, 1, INT32_MAX, &column))
        return complain("--at takes LINE:COLUMN, such as 12:30, not '%s'", value);
    *place = (struct place){(int32_t)line, (int32_t)column};
    return true;
}

bool options_check_name(const char *name)
{
    return host_is_name(name) ||
           complain("a player's name is 1 to %d letters (a to z), digits, '_' or '-', and does not "
                    "start with '-'; not '%.40s'",
                    PLAYER_NAME_MAX, name);
}

static bool read_controls(struct options *options, const char *value)
{
    const int choice = span_find(span_of(value), settings_controls_names);
    if (choice < 0)
        return complain("--controls takes auto, hold or tap, not '%s'", value);
    options->has_controls = true;
    options->controls = (enum controls_choice)choice;
    return true;
}

static bool read_value(struct options *options, enum option_id id, const char *value)
{
    switch (id) {
    case OPTION_CONTROLS:
        return read_controls(options, value);
    case OPTION_AT:
        return read_place(value, &options->at);
    case OPTION_RECORD:
        options->record_path = value;
        return true;
    case OPTION_GHOST:
        options->ghost_path = value;
        return true;
    case OPTION_PLAYER:
        options->player = value;
        return options_check_name(value);
    case OPTION_MOST_PLAYERS:
        return read_number(id, value, 1, PRESENCE_SEATS, &options->most_players);
    case OPTION_NEW_NAMES:
        return read_number(id, value, 0, MOST_NEW_NAMES, &options->new_names);
    case OPTION_IDLE:
        return read_number(id, value, 1, DAY_SECONDS, &options->idle_seconds);
    case OPTION_OUTPUT:
        options->output_path = value;
        return true;
    case OPTION_PACE:
        return read_number(id, value, TAP_FASTEST_PACE, TAP_SLOWEST_PACE, &options->pace);
    case OPTION_TIME_LIMIT:
        return span_number(span_of(value), 3, 1, DAY_SECONDS * 1000, &options->time_limit_ms) ||
               complain("--time-limit takes seconds, from 0.001 to %d, not '%s'", DAY_SECONDS,
                        value);
    default:
        return true;
    }
}

/* The '-' keeps file names in order among the options; the ':' leaves the messages to us. */
static bool read_arguments(struct options *options, int argc, char **argv, bool *given)
{
    struct option known[OPTION_COUNT + 1] = {{0}};
    for (int i = 0; i < OPTION_COUNT; i++)
        known[i] = (struct option){table[i].name, table[i].value ? required_argument : no_argument,
                                   NULL, FIRST_OPTION_CODE + i};
    for (;;) {
        const char *argument = argv[optind];
        int code = getopt_long(argc, argv, "-:ho:", known, NULL);
        if (code == -1)
            break;
        if (code == ':')
            return complain("%s needs a value", argument);
        if (code == '?')
            return complain("unknown option '%s'; see wallkick --help", argument);
        if (code == 1) {
            options->files[options->file_count++] = optarg;
            continue;
        }
        if (code < FIRST_OPTION_CODE)
            code = FIRST_OPTION_CODE + (code == 'h' ? OPTION_HELP : OPTION_OUTPUT);
        given[code - FIRST_OPTION_CODE] = true;
        if (!read_value(options, (enum option_id)(code - FIRST_OPTION_CODE), optarg))
            return false;
    }
    while (optind < argc)
        options->files[options->file_count++] = argv[optind++];
    return true;
}

/* This is either a mistyped command or a pattern that the shell has expanded. */
static bool explain_many_files(const struct options *options)
{
    const char *first = options->files[0];
    if (!level_has_suffix(first) && access(first, F_OK) != 0)
        return complain("'%s' is not a command, and play takes one level or folder; see wallkick "
                        "--help",
                        first);
    char copy[PATH_MAX];
    snprintf(copy, sizeof copy, "%s", first);
    return complain("play takes one level or folder, not '%s' and %zu more; for a menu of levels, "
                    "give their folder: wallkick %s",
                    first, options->file_count - 1, paths_is_folder(first) ? first : dirname(copy));
}

static enum verb take_verb(struct options *options)
{
    for (size_t i = VERB_CHECK; options->file_count > 0 && i < COUNT_OF(verbs); i++)
        if (strcmp(options->files[0], verbs[i].name) == 0) {
            options->files++;
            options->file_count--;
            return (enum verb)i;
        }
    return VERB_PLAY;
}

static bool check_usage(const struct options *options, enum verb verb, const bool *given)
{
    if (verb == VERB_PLAY && options->file_count > 1)
        return explain_many_files(options);
    if (options->file_count < verbs[verb].least || options->file_count > verbs[verb].most)
        return complain("usage: wallkick %s %s", verbs[verb].name, verbs[verb].operands);
    for (size_t i = 0; i < OPTION_COUNT; i++)
        if (given[i] && !(table[i].verbs >> verb & 1))
            return complain("--%s does not go with %s", table[i].name,
                            verb == VERB_PLAY ? "play" : verbs[verb].name);
    if (options->is_public && (options->file_count > 0 || options->record_path ||
                               options->ghost_path || options->at.line))
        return complain("--public plays the installed levels only, and takes no file");
    if (options->by_key && (!options->is_public || options->player))
        return complain("--by-key goes with --public, and in place of --player");
    if ((given[OPTION_MOST_PLAYERS] && !options->is_public) ||
        (given[OPTION_NEW_NAMES] && !options->by_key))
        return complain("--max-players goes with --public, and --max-new-names with --by-key");
    if (options->at.line && (options->record_path || options->output_path))
        return complain("a replay begins at the level's start, so %s does not go with --at",
                        options->record_path ? "--record" : "-o");
    if (options->at.line && options->ghost_path)
        return complain("a ghost begins at the level's start, so --ghost does not go with --at");
    if (verb == VERB_EXPORT && !options->output_path)
        return complain("export needs -o FILE, where FILE ends in .replay or .cast");
    if (options->pace && options->controls == CHOOSE_HOLD)
        return complain("--pace is for tap controls, not --controls=hold");
    return true;
}

enum status options_run(int argc, char **argv)
{
    bool given[OPTION_COUNT] = {false};
    struct options options = {
        .files = argv, .most_players = DEFAULT_MOST_PLAYERS, .new_names = DEFAULT_NEW_NAMES};
    if (!read_arguments(&options, argc, argv, given))
        return STATUS_BAD_INPUT;
    if (given[OPTION_HELP] || given[OPTION_VERSION]) {
        if (given[OPTION_HELP])
            print_help();
        else
            puts(PACKAGE_STRING);
        return STATUS_DONE;
    }
    options.resume = given[OPTION_CONTINUE];
    options.is_public = given[OPTION_PUBLIC];
    options.fastest = given[OPTION_FASTEST];
    options.over_ssh = given[OPTION_SSH];
    options.by_key = given[OPTION_BY_KEY];
    options.has_cap = given[OPTION_MOST_PLAYERS];
    options.rebuild = given[OPTION_REBUILD];
    options.audit = given[OPTION_AUDIT];
    options.no_kicks = given[OPTION_NO_KICKS];
    options.stats = given[OPTION_STATS];
    if (options.is_public && !given[OPTION_IDLE])
        options.idle_seconds = DEFAULT_PUBLIC_IDLE_SECONDS;
    if (options.controls == CHOOSE_TAP && !given[OPTION_PACE])
        options.pace = TAP_FASTEST_PACE;
    const enum verb verb = take_verb(&options);
    if (!given[OPTION_TIME_LIMIT])
        options.time_limit_ms = verb == VERB_RATE ? DEFAULT_RATE_LIMIT_MS : DEFAULT_SOLVE_LIMIT_MS;
    return check_usage(&options, verb, given) ? verbs[verb].run(&options) : STATUS_BAD_INPUT;
}
