/* libFuzzer's way in. FUZZ_TARGET in the environment names the target, so one build serves all. */
#include <stdlib.h>
#include <string.h>

#include "promises.h"
#include "targets.h"

/* NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct target *target = targets;
    static const char *name;
    if (!name) {
        name = getenv("FUZZ_TARGET");
        while (name && target->name && strcmp(target->name, name) != 0)
            target++;
        REQUIRE(name && target->name);
    }
    target->run((struct span){(const char *)data, size});
    return 0;
}
