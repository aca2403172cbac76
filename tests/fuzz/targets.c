#include "targets.h"

const struct target targets[] = {
    {"keys", fuzz_keys},
    {"level", fuzz_level},
    {"play", fuzz_play},
    {"record", fuzz_record},
    {"replay", fuzz_replay},
    {"settings", fuzz_settings},
    {NULL, NULL},
};
