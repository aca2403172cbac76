#include "input/actions.h"

#include "input/codes.h"

enum {
    MOVE = ACTION_MOVES | ACTION_REPEATS
};

const struct action_kind action_kinds[ACTION_COUNT + 1] = {
    [ACTION_LEFT] = {"left", "run left", MOVE, {CODE_LEFT, 'a', 'h'}},
    [ACTION_RIGHT] = {"right", "run right", MOVE, {CODE_RIGHT, 'd', 'l'}},
    [ACTION_DOWN] = {"down", "stop, let go, drop", MOVE, {CODE_DOWN, 's', 'j'}},
    [ACTION_JUMP] = {"jump", "jump; on a wall, kick", MOVE, {' ', CODE_UP, 'w', 'k'}},
    [ACTION_STEP_LEFT] = {"step-left", "one step left", MOVE, {','}},
    [ACTION_STEP_RIGHT] = {"step-right", "one step right", MOVE, {'.'}},
    [ACTION_RESTART] = {"restart", "restart", 0, {'r'}},
    [ACTION_PAUSE] = {"pause", "pause", 0, {'p', CODE_ESCAPE}},
    [ACTION_HELP] = {"help", "this help", 0, {'?'}},
    [ACTION_QUIT] = {"quit", "quit", 0, {'q'}},
    [ACTION_MENU] = {"menu", "level menu", 0, {'m'}},
    [ACTION_GHOST] = {"ghost", "hide or show the ghost", 0, {'g'}},
    [ACTION_BEST] = {"best", "watch the best run", 0, {'b'}},
    [ACTION_ACE] = {"ace", "race the ace run", 0, {'x'}},
    [ACTION_BOARD] = {"board", "the leaderboard", 0, {CODE_TAB}},
    [ACTION_RIVAL] = {"rival", "race the one above you", 0, {'u'}},
    [ACTION_LEADER] = {"leader", "race the leader", 0, {'y'}},
    [ACTION_COMPANY] = {"company", "hide or show others", 0, {'c'}},
    [ACTION_SETTINGS] = {"settings", "keys, colour, controls", 0, {'='}},
    [ACTION_RELOAD] = {"reload",
                       "reload the level file",
                       ACTION_FOR_AUTHORS,
                       {CODE_CTRL + 'r', CODE_F5}},
    [ACTION_ROUTE] = {"route", "show a route", ACTION_FOR_AUTHORS, {'o'}},
    [ACTION_REACH] = {"reach", "show all in reach", ACTION_FOR_AUTHORS, {'e'}},
    [ACTION_RATING] = {"rating", "show the model's trouble", ACTION_FOR_AUTHORS, {'f'}},
    [ACTION_DEMO] = {"demo", "watch the route", ACTION_FOR_AUTHORS, {'v'}},
    [ACTION_TRAIL] = {"trail", "show the last attempt", ACTION_FOR_AUTHORS, {'t'}},
    [ACTION_INSPECT] = {"inspect", "inspect; click to move", ACTION_FOR_AUTHORS, {'i'}},
    [ACTION_TICK] = {"tick", "step one tick", ACTION_FOR_AUTHORS | ACTION_REPEATS, {'n'}},
    [ACTION_NONE] = {"", "", 0, {CODE_NONE}},
};

enum action action_named(struct span name)
{
    int action = 0;
    while (action < ACTION_COUNT && !span_is(name, action_kinds[action].name))
        action++;
    return (enum action)action;
}

void actions_list_names(const char *names[static ACTION_COUNT])
{
    for (int action = 0; action < ACTION_COUNT; action++)
        names[action] = action_kinds[action].name;
}
