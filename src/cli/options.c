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
#include "solve/pilot.h"

enum {
    DEFAULT_PUBLIC_IDLE_SECONDS = 300,
    DEFAULT_SOLVE_LIMIT_MS = 10000,
    DEFAULT_RATE_LIMIT_MS = 60000,
    DEFAULT_MOST_PLAYERS = 500,
    DEFAULT_NEW_NAMES = 60,
    MOST_NEW_NAMES = 100000,
    DAY_SECONDS = 86400,
    FIRST_OPTION_CODE = 256, /* above getopt's own results */
};

/*
 * The first verb, play, is never typed. Each verb sets one of run, which says only whether it
 * worked, and search, which gives an exit status of its own.
 */
static const struct verb {
    const char *name, *operands, *does;
    size_t least, most;
    bool (*run)(const struct options *options);
    enum status (*search)(const struct options *options);
} verbs[] = {
    {"play", "[LEVEL | FOLDER]", "play; a level is reloaded on every save", 0, 1,
     .run = command_play},
    {"check", "LEVEL...", "report every mistake in levels or folders", 1, SIZE_MAX,
     .run = command_check},
    {"trace", "LEVEL REPLAY", "print the player's state tick by tick", 2, 2, .run = command_trace},
    {"replay", "LEVEL [REPLAY]", "show a run, or else your best", 1, 2, .run = command_replay},
    {"export", "LEVEL [REPLAY]", "write that run with -o: a .replay or a .cast", 1, 2,
     .run = command_export},
    {"solve", "LEVEL...", "search levels or folders for a winning route", 1, SIZE_MAX,
     .search = command_solve},
    {"rate", "LEVEL...", "how hard they are, for a model of a player", 1, SIZE_MAX,
     .search = command_rate},
    {"new", "LEVEL", "write a starter level", 1, 1, .run = command_new},
    {"keys", "", "show what this terminal sends", 0, 0, .run = command_keys},
    {"board", "[LEVEL | FOLDER]", "print this machine's ranking", 0, 1, .run = command_board},
    {"who", "", "list who is playing", 0, 0, .run = command_who},
    {"rename", "NAME NEW", "rename a player", 2, 2, .run = command_rename},
    {"remove", "NAME", "take a player off the host", 1, 1, .run = command_remove},
    {"ban", "NAME | KEY", "turn a guest's key away", 1, 1, .run = command_ban},
};

static struct options chosen = {.most_players = DEFAULT_MOST_PLAYERS,
                                .new_names = DEFAULT_NEW_NAMES};

static bool read_controls(const char *value)
{
    const int choice = span_find(span_of(value), settings_controls_names);
    if (choice < 0)
        return complain("--controls takes auto, hold or tap, not '%s'", value);
    chosen.controls = (enum controls_choice)choice;
    return true;
}

static bool read_place(const char *value)
{
    const size_t colon = strcspn(value, ":");
    uint32_t line;
    uint32_t column;
    if (!value[colon] || !span_number((struct span){value, colon}, 0, 1, INT32_MAX, &line) ||
        !span_number(span_of(value + colon + 1), 0, 1, INT32_MAX, &column))
        return complain("--at takes LINE:COLUMN, such as 12:30, not '%s'", value);
    chosen.at = (struct place){(int32_t)line, (int32_t)column};
    return true;
}

static bool read_time_limit(const char *value)
{
    return span_number(span_of(value), 3, 1, DAY_SECONDS * 1000, &chosen.time_limit_ms) ||
           complain("--time-limit takes seconds, from 0.001 to %d, not '%s'", DAY_SECONDS, value);
}

bool options_check_name(const char *name)
{
    return host_is_name(name) ||
           complain("a player's name is 1 to %d letters (a to z), digits, '_' or '-', and does not "
                    "start with '-'; not '%.40s'",
                    PLAYER_NAME_MAX, name);
}

/* A row is an option's line in the help, the commands that take it, and where its value goes. */
static const struct option_kind {
    const char *name, *value, *verbs, *does;
    bool *flag; /* set if the option is given */
    const char **text;
    uint32_t *number, least, most;
    bool (*read)(const char *value); /* false, after saying why, if the value is wrong */
} table[] = {
    {"controls", "auto|hold|tap", "play solve keys", "how keys are read",
     .flag = &chosen.has_controls, .read = read_controls},
    {"continue", NULL, "play", "skip the menu: play the next unfinished level",
     .flag = &chosen.resume},
    {"at", "LINE:COLUMN", "play solve", "start at this place in LEVEL's file", .read = read_place},
    {"record", "FILE", "play", "save the run on LEVEL as a replay", .text = &chosen.record_path},
    {"ghost", "REPLAY", "play", "race that run on LEVEL", .text = &chosen.ghost_path},
    {"player", "NAME", "play replay export", "keep this player's records apart",
     .text = &chosen.player, .read = options_check_name},
    {"public", NULL, "play", "for guests: the installed levels and no more",
     .flag = &chosen.is_public},
    {"by-key", NULL, "play", "--public: know each guest by their SSH key", .flag = &chosen.by_key},
    {"max-players", "COUNT", "play", "--public: let in so many at once (500)",
     .flag = &chosen.has_cap, .number = &chosen.most_players, .least = 1, .most = PRESENCE_SEATS},
    {"max-new-names", "COUNT", "play", "--by-key: give out so many an hour (60)",
     .flag = &chosen.has_new_names, .number = &chosen.new_names, .most = MOST_NEW_NAMES},
    {"idle", "SECONDS", "play", "quit after so long with no key (--public: 300)",
     .number = &chosen.idle_seconds, .least = 1, .most = DAY_SECONDS},
    {"output", "FILE", "solve rate export", "solve, rate, export: save the run; also -o",
     .text = &chosen.output_path},
    {"pace", "TICKS", "solve", "solve: tap controls, one key so often (8)", .number = &chosen.pace,
     .least = TAP_FASTEST_PACE, .most = TAP_SLOWEST_PACE},
    {"time-limit", "SECONDS", "solve rate", "for each level (solve: 10, rate: 60)",
     .read = read_time_limit},
    {"fastest", NULL, "solve", "solve: the fastest route that it can find",
     .flag = &chosen.fastest},
    {"audit", NULL, "solve", "solve: also look for traps and lost gems", .flag = &chosen.audit},
    {"no-kicks", NULL, "solve", "solve: use no wall kicks", .flag = &chosen.no_kicks},
    {"stats", NULL, "solve", "solve: print states, ticks and time taken", .flag = &chosen.stats},
    {"ssh", NULL, "rate", "rate: for play over SSH", .flag = &chosen.over_ssh},
    {"rebuild", NULL, "board", "board: read it again from the record files",
     .flag = &chosen.rebuild},
    {"help", NULL, "", "show this; also -h", .flag = &chosen.help},
    {"version", NULL, "", "show the version", .flag = &chosen.version},
};

static void print_help(void)
{
    char left[64];
    printf("A terminal platformer about sticking to walls and kicking off them.\n\nUsage:\n");
    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        snprintf(left, sizeof left, "%s %s", verbs[i].name, verbs[i].operands);
        printf("  wallkick %-22s %s\n", i == 0 ? verbs[i].operands : left, verbs[i].does);
    }
    printf("\nOptions:\n");
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        snprintf(left, sizeof left, "%s %s", table[i].name, table[i].value ? table[i].value : "");
        printf("  --%-29s %s\n", left, table[i].does);
    }
    printf("\nExit status: 0 done, 1 no route found, 2 bad input, 3 search limit reached.\n"
           "Press ? in the game for the keys. See wallkick(6) and wallkick-level(5).\n");
}

static bool read_value(const struct option_kind *kind, const char *value)
{
    if (kind->flag)
        *kind->flag = true;
    if (kind->text)
        *kind->text = value;
    if (kind->number && !span_number(span_of(value), 0, kind->least, kind->most, kind->number))
        return complain("--%s takes a whole number from %u to %u, not '%s'", kind->name,
                        (unsigned)kind->least, (unsigned)kind->most, value);
    return !kind->read || kind->read(value);
}

/* The '-' keeps file names in order among the options; the ':' leaves the messages to us. */
static bool read_arguments(int argc, char **argv, bool *given)
{
    struct option known[COUNT_OF(table) + 1] = {{0}};
    for (int i = 0; i < (int)COUNT_OF(table); i++)
        known[i] = (struct option){table[i].name, table[i].value ? required_argument : no_argument,
                                   NULL, FIRST_OPTION_CODE + i};
    for (;;) {
        const char *argument = argv[optind];
        const int code = getopt_long(argc, argv, "-:ho:", known, NULL);
        if (code == -1)
            break;
        if (code == ':')
            return complain("%s needs a value", argument);
        if (code == '?')
            return complain("unknown option '%s'; see wallkick --help", argument);
        if (code == 1) {
            chosen.files[chosen.file_count++] = optarg;
            continue;
        }
        size_t row = 0;
        /* A short option stands for the first long one that begins with its letter. */
        while (known[row].val != code && table[row].name[0] != code)
            row++;
        given[row] = true;
        if (!read_value(&table[row], optarg))
            return false;
    }
    while (optind < argc)
        chosen.files[chosen.file_count++] = argv[optind++];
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

static const struct verb *take_verb(void)
{
    for (size_t i = 1; chosen.file_count > 0 && i < COUNT_OF(verbs); i++)
        if (strcmp(chosen.files[0], verbs[i].name) == 0) {
            chosen.files++;
            chosen.file_count--;
            return &verbs[i];
        }
    return &verbs[0];
}

static bool has_word(struct span list, const char *word)
{
    while (list.length > 0)
        if (span_is(span_take_word(&list), word))
            return true;
    return false;
}

static bool check_usage(const struct options *options, const struct verb *verb, const bool *given)
{
    if (verb->run == command_play && options->file_count > 1)
        return explain_many_files(options);
    if (options->file_count < verb->least || options->file_count > verb->most)
        return complain("usage: wallkick %s %s", verb->name, verb->operands);
    for (size_t i = 0; i < COUNT_OF(table); i++)
        if (given[i] && !has_word(span_of(table[i].verbs), verb->name))
            return complain("--%s does not go with %s", table[i].name, verb->name);
    if (options->is_public && (options->file_count > 0 || options->record_path ||
                               options->ghost_path || options->at.line))
        return complain("--public plays the installed levels only, and takes no file");
    if (options->by_key && (!options->is_public || options->player))
        return complain("--by-key goes with --public, and in place of --player");
    if ((options->has_cap && !options->is_public) || (options->has_new_names && !options->by_key))
        return complain("--max-players goes with --public, and --max-new-names with --by-key");
    if (options->at.line && (options->record_path || options->output_path))
        return complain("a replay begins at the level's start, so %s does not go with --at",
                        options->record_path ? "--record" : "-o");
    if (options->at.line && options->ghost_path)
        return complain("a ghost begins at the level's start, so --ghost does not go with --at");
    if (verb->run == command_export && !options->output_path)
        return complain("export needs -o FILE, where FILE ends in .replay or .cast");
    if (options->pace && options->controls == CHOOSE_HOLD)
        return complain("--pace is for tap controls, not --controls=hold");
    return true;
}

enum status options_run(int argc, char **argv)
{
    bool given[COUNT_OF(table)] = {false};
    chosen.files = argv;
    if (!read_arguments(argc, argv, given))
        return STATUS_BAD_INPUT;
    if (chosen.help || chosen.version) {
        if (chosen.help)
            print_help();
        else
            puts(PACKAGE_STRING);
        return STATUS_DONE;
    }
    if (chosen.is_public && chosen.idle_seconds == 0)
        chosen.idle_seconds = DEFAULT_PUBLIC_IDLE_SECONDS;
    if (chosen.controls == CHOOSE_TAP && chosen.pace == 0)
        chosen.pace = TAP_FASTEST_PACE;

    const struct verb *verb = take_verb();
    if (chosen.time_limit_ms == 0)
        chosen.time_limit_ms =
            verb->search == command_rate ? DEFAULT_RATE_LIMIT_MS : DEFAULT_SOLVE_LIMIT_MS;
    if (!check_usage(&chosen, verb, given))
        return STATUS_BAD_INPUT;
    if (verb->search)
        return verb->search(&chosen);
    return verb->run(&chosen) ? STATUS_DONE : STATUS_BAD_INPUT;
}
