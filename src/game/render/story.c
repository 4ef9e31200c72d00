/* A record's entries as plain text. */
#include "game/render/story.h"

#include "game/record/ledger.h"

#include <string.h>

void story_add_entry(json_t *entry, int number, GString *text)
{
    json_auto_t *story = entry_story(entry);
    const char *command = member_text(entry, "command");

    if (strcmp(command, "start") == 0 && !json_object_get(entry, "step"))
        command = "";
    if (*command && number != NONE)
        g_string_append_printf(text, "[%d] ", number);
    if (*command)
        g_string_append_printf(text, "%s %s> %s\n", member_text(entry, "clock"),
                               member_text(entry, "side"), command);
    EACH_ITEM (event, story)
        g_string_append_printf(text, "  %s\n", member_text(event, "text"));
}

static void add_rollbacks(const Record *record, int after, GString *text)
{
    EACH (rollback, record->header, "rollbacks")
        if (member_int(rollback, "after", record->length - 1) == after)
            g_string_append_printf(text, "(Rolled back by %s, at %s.)\n",
                                   member_text(rollback, "side"), member_text(rollback, "clock"));
}

char *record_story(const Record *record, int viewer, int last)
{
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_append_printf(text, "%s (%s)\n", member_text(record->header, "title"),
                           record->system->id);
    for (int i = 0; i <= last && i < record->length; i++) {
        json_auto_t *entry = record_entry(record, i, record->viewer == REFEREE ? viewer : REFEREE);

        story_add_entry(entry, i, text);
        add_rollbacks(record, i, text);
    }
    return text_tame(text->str);
}
