/* Runs each input in found/, where what the fuzzers find is kept under its target's name. It passes
 * if the program survives it, which the sanitizer build checks closely. */
#include "support.h"
#include "targets.h"

#include <glib.h>

static void what_the_fuzzers_found_is_survived(void **state)
{
    g_autofree char *folder =
        g_build_filename(g_getenv("SALIENT_SRCDIR"), "tests/fuzz/found", NULL);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    int tried = 0;

    (void)state;
    for (const char *name; listing && (name = g_dir_read_name(listing)); tried++) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *bytes = NULL;
        Target *target = target_for(name);
        gsize size;

        print_message("%s\n", name);
        if (target && g_file_get_contents(path, &bytes, &size, NULL))
            target(bytes, size);
        else
            fail_msg("%s cannot be read, or is for no target", name);
    }
    assert_true(tried > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(what_the_fuzzers_found_is_survived)};

    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
