/* Starts, saves and restores what a doctrine keeps between decisions, by name. */
#include "doctrine.h"

#include <glib.h>
#include <jansson.h>
#include <string.h>

/* "posture", or for a mark "unit.6th.role". */
static const char *key_for(const World *world, const Name *name, int member, Line *key)
{
    line_clear(key);
    if (name->on)
        line_add(key, "%s.%s.", name->on->name, domain_id(world, name->on, member));
    line_add(key, "%s", name->word);
    return key->text;
}

void doctrine_forget(const Player *self, int *memory)
{
    for (int i = 0; i < self->memory_size; i++)
        memory[i] = 0;
    script_start_memory(((const Doctrine *)self)->kept, memory);
}

/* Its counts, and then the ids of the members that have had their turn. */
static json_t *progress_to_json(const World *world, const Progress *progress, const int *kept)
{
    g_autoptr(GString) text = g_string_new(NULL);
    int members = progress->domain ? domain_count(world, progress->domain) : 0;

    for (int i = 0; i < PROGRESS_INTS; i++)
        g_string_append_printf(text, "%s%d", i > 0 ? " " : "", kept[i]);
    for (int member = 0; member < members; member++)
        if (progress_has(kept, member))
            g_string_append_printf(text, " %s", domain_id(world, progress->domain, member));
    return json_string(text->str);
}

static void progress_from_text(const World *world, const Progress *progress, const char *text,
                               int *kept)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    int members = progress->domain ? domain_count(world, progress->domain) : 0;

    for (int i = 0; words[i]; i++) {
        gint64 number = 0;
        int member = NONE;

        if (i < PROGRESS_INTS) {
            g_ascii_string_to_signed(words[i], 10, 0,
                                     i == PROGRESS_CURRENT ? members : SCRIPT_NUMBER_LIMIT, &number,
                                     NULL);
            kept[i] = (int)number;
        } else if (progress->domain) {
            member = domain_find(world, progress->domain, words[i]);
        }
        if (member != NONE)
            progress_add(kept, member);
    }
}

json_t *doctrine_save(const Player *self, const int *memory)
{
    const Doctrine *doctrine = (const Doctrine *)self;
    const World *world = doctrine->world;
    json_t *saved = json_object();
    Line key = {0};

    for (const Name *name = doctrine->kept; name; name = name->next)
        for (int member = 0; member < name->operand.members; member++) {
            int value = memory[name->operand.index + member];

            if (value != name->start)
                json_object_set_new(saved, key_for(world, name, member, &key),
                                    value_to_json(world, &name->operand.type, value));
        }
    for (const Progress *progress = doctrine->progress; progress; progress = progress->next)
        if (memory[progress->offset + PROGRESS_STAMP] != 0)
            json_object_set_new(saved, progress->name,
                                progress_to_json(world, progress, memory + progress->offset));
    return saved;
}

void doctrine_recall(const Player *self, int *memory, const json_t *saved)
{
    const Doctrine *doctrine = (const Doctrine *)self;
    const World *world = doctrine->world;
    Line key = {0};

    doctrine_forget(self, memory);
    for (const Name *name = doctrine->kept; name; name = name->next)
        for (int member = 0; member < name->operand.members; member++) {
            const json_t *json = json_object_get(saved, key_for(world, name, member, &key));
            int value;

            if (json && value_from_json(world, &name->operand.type, json, &value, NULL))
                memory[name->operand.index + member] = value;
        }
    for (const Progress *progress = doctrine->progress; progress; progress = progress->next) {
        const char *text = json_string_value(json_object_get(saved, progress->name));

        if (text)
            progress_from_text(world, progress, text, memory + progress->offset);
    }
}
