/*
 * Plays recorded terminal input through the parser, the controls and the core, on a made-up clock.
 * A recording has one read a line, as "milliseconds bytes", with \e for ESC, \\ and \xNN.
 */
#ifndef WALLKICK_UNIT_RECORDING_H
#define WALLKICK_UNIT_RECORDING_H

#include "input/controls.h"
#include "support.h"

struct outcome {
    /* As in "+Right =Right -Right lost": + is a press, = a repeat, - a release, ^ means Shift. */
    const char *inputs;
    /*
     * What the player did, on a long '=' over a floor: R or L for setting off, '.' for stopping,
     * '~' for a stutter in mid-run, J for a jump and D for a drop.
     */
    const char *story;
    /* The cues, at each change: '>' or '<' while a run will go on, then any advice, or '-' for
     * none. */
    const char *cues;
    const char *presses; /* the keys acted on, of those that do not move the player */
    int deaths;
    int32_t highest; /* above the start */
    int stopped_ms;  /* the last time */
    int32_t travel;
    bool hold_controls;
};

/* Fails the test unless the controls settle, and a byte for each read gives the same outcome. */
struct outcome play_recording(const char *recording, struct controls controls);

/* The same on another level. */
struct outcome play_recording_on(const char *level, const char *recording,
                                 struct controls controls);

/* The lines for a key held on a terminal that sends no releases. */
const char *held_key(const char *bytes, int from_ms, int delay_ms, int interval_ms, int until_ms);

#endif
