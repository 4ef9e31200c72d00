/* Splitting a typed line into words. */
#include "core/grammar/grammar.h"

#include <glib.h>
#include <string.h>

/* The length of the quotation mark that the text starts with, straight or curled; or 0. */
static int quote_length(const char *text)
{
    if (*text == '"')
        return 1;
    return g_str_has_prefix(text, "\u201c") || g_str_has_prefix(text, "\u201d") ? 3 : 0;
}

static int separator_length(const char *line, const char *at)
{
    if (*at == ',')
        return at == line || !g_ascii_isdigit(at[-1]) || !g_ascii_isdigit(at[1]);
    if (at[0] == '\xc2' && at[1] == '\xa0')
        return 2;
    return *at == '=' || g_ascii_isspace(*at);
}

bool tokens_read(const char *line, Tokens *tokens, Line *why)
{
    tokens->count = 0;
    if (!g_utf8_validate(line, -1, NULL))
        return refuse(why, "That line is not UTF-8 text.");

    for (const char *at = line; *at;) {
        int gap = separator_length(line, at), quote = quote_length(at);

        if (gap) {
            at += gap;
            continue;
        }

        const char *start = at + quote;

        at = start;
        while (*at && !(quote ? quote_length(at) : separator_length(line, at)))
            at++;
        if (quote && !*at)
            return refuse(why, "A quotation mark is not closed.");
        if (tokens->count == TOKENS_LIMIT)
            return refuse(why, "That is too many words: the limit is %d.", TOKENS_LIMIT);
        if (at - start >= KEY_SIZE)
            return refuse(why, "A word is too long: the limit is %d bytes.", KEY_SIZE - 1);

        Token *token = &tokens->token[tokens->count++];

        memcpy(token->text, start, (size_t)(at - start));
        token->text[at - start] = '\0';
        text_fold(token->text, token->key);
        token->quoted = quote > 0;
        at += quote ? quote_length(at) : 0;
    }
    return true;
}
