/* Collects the tests that TEST defines, and runs them. */
#include "support.h"

#include <glib.h>
#include <string.h>

typedef struct Enrolled {
    const char *file;
    struct CMUnitTest test;
} Enrolled;

static GArray *enrolled;
static void (*afterwards)(void);

void test_afterwards(void (*clear)(void))
{
    assert_true(!afterwards || afterwards == clear);
    afterwards = clear;
}

static int clear_up(void **unused)
{
    (void)unused;
    if (afterwards)
        afterwards();
    afterwards = NULL;
    trials_free();
    return 0;
}

void test_enrol(const char *file, const char *name, CMUnitTestFunction test)
{
    Enrolled entry = {file, {.name = name, .test_func = test, .teardown_func = clear_up}};

    if (!enrolled)
        enrolled = g_array_new(FALSE, FALSE, sizeof(Enrolled));
    g_array_append_val(enrolled, entry);
}

int tests_run(const char *pattern)
{
    g_autoptr(GArray) group = g_array_new(FALSE, FALSE, sizeof(struct CMUnitTest));
    int failures = 0;

    if (!enrolled)
        return 1;
    cmocka_set_test_filter(pattern);
    for (guint i = 0; i < enrolled->len; i++) {
        const Enrolled *entry = &g_array_index(enrolled, Enrolled, i);

        g_array_append_val(group, entry->test);
        if (i + 1 < enrolled->len && strcmp(entry->file, entry[1].file) == 0)
            continue;
        failures +=
            _cmocka_run_group_tests(entry->file, (const void *)group->data, group->len, NULL, NULL);
        g_array_set_size(group, 0);
    }

    /* Not the count, since automake reads 77 as "skipped". */
    return failures > 0;
}
