/* libFuzzer's way in. SALIENT_FUZZ names the target. */
#include "targets.h"

#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Target *target = target_for(getenv("SALIENT_FUZZ"));

    if (!target)
        abort();
    target((const char *)bytes, size);
    return 0;
}
