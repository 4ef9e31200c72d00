/* Names that users type. */
#include "core/base/names.h"

#include <glib.h>
#include <stdatomic.h>
#include <string.h>

struct Names {
    atomic_int count;
    char *text[NAMES_LIMIT];
    GHashTable *numbers; /* from a folded name to its number, plus one */
};

Names *names_new(void)
{
    Names *names = g_new0(Names, 1);

    names->numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return names;
}

void names_free(Names *names)
{
    if (!names)
        return;
    names_forget(names, 0);
    g_hash_table_destroy(names->numbers);
    g_free(names);
}

int names_count(const Names *names)
{
    return names->count;
}

/* One space between words, and nothing that would break out of quotes or upset a terminal. */
static char *tidy(const char *text)
{
    char *valid = g_utf8_make_valid(text, -1);
    GString *name = g_string_new(NULL);

    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);

        if (letter == '"' || letter == 0x201c || letter == 0x201d)
            g_string_append_c(name, '\'');
        else if (!text_is_control(letter) && !g_unichar_isspace(letter))
            g_string_append_unichar(name, letter);
        else if (name->len > 0 && name->str[name->len - 1] != ' ')
            g_string_append_c(name, ' ');
    }
    g_free(valid);
    return g_strchomp(g_string_free(name, FALSE));
}

int names_add(Names *names, const char *text, Line *why)
{
    g_autofree char *name = tidy(text);
    char key[KEY_SIZE];

    text_fold(name, key);

    int number = GPOINTER_TO_INT(g_hash_table_lookup(names->numbers, key)) - 1;

    if (!*key)
        refuse(why, "A name needs a letter or a digit.");
    else if (g_utf8_strlen(name, -1) > NAME_LENGTH_LIMIT || strlen(name) >= KEY_SIZE)
        refuse(why, "That name is too long: %d letters at most.", NAME_LENGTH_LIMIT);
    else if (number != NONE)
        return number;
    else if (names->count == NAMES_LIMIT)
        refuse(why, "A game has room for %d names, and they are all used.", NAMES_LIMIT);
    else {
        number = names->count;
        names->text[number] = g_steal_pointer(&name);
        g_hash_table_insert(names->numbers, g_strdup(key), GINT_TO_POINTER(number + 1));
        names->count = number + 1;
        return number;
    }
    return NONE;
}

const char *names_text(const Names *names, int name)
{
    return name >= 0 && name < names->count ? names->text[name] : "";
}

void names_forget(Names *names, int count)
{
    char key[KEY_SIZE];

    while (names->count > count) {
        int last = --names->count;

        text_fold(names->text[last], key);
        g_hash_table_remove(names->numbers, key);
        g_free(names->text[last]);
    }
}
