/* A bot's command may not take the name of one of the first release's words. That list must never
 * grow, or a bot that once loaded would be refused. */

#include "game/words/words.h"
#include "support.h"
#include "systems/bot/bot.h"

static const char *const RELEASED[] = {
    "help", "rules",   "status", "map",    "look",     "choices", "why",     "odds",
    "hint", "history", "orders", "roster", "pending",  "packup",  "secrets", "auto",
    "same", "amend",   "cancel", "undo",   "rollback", "redo",    "set",     "note",
    "dice", "hand",    "resign", "save",   "export",   "muster",  "quit",    NULL};

static bool is_reserved(const char *name)
{
    g_autofree char *bot = g_strdup_printf("<bot id='test'><command name='%s'/></bot>", name);

    return *load_refusal(&(Setup){&BOT_SYSTEM, bot, MODE_REFEREE}, NULL) != '\0';
}

TEST(a_bot_is_refused_exactly_the_released_words)
{
    int found = 0;

    assert_false(is_reserved("go"));
    for (const Word *word = prompt_words(); word->name; word++) {
        bool released = g_strv_contains(RELEASED, word->name);

        if (is_reserved(word->name) != released)
            fail_msg("A bot %s be refused \"%s\".", released ? "must" : "must not", word->name);
        found += released;
    }
    assert_int_equal(found, COUNT(RELEASED) - 1);
}
