/* Tokens, and the folder in which they last from one run to the next. */
#include "keys.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/random.h>
#include <unistd.h>

enum { LAST_PORT = 65535 };

#define HOME_FILE "home.keys"
#define GAME_PREFIX "game-"

struct Keys {
    char *folder;
    int lock; /* held by the first server to use the folder; or -1 */
    json_t *home;
    bool warned;
};

json_t *token_new(void)
{
    unsigned char random[TOKEN_LENGTH / 2];
    char token[TOKEN_LENGTH + 1];

    if (getentropy(random, sizeof random) != 0)
        return NULL;
    for (size_t i = 0; i < sizeof random; i++)
        g_snprintf(token + 2 * i, 3, "%02x", random[i]);
    return json_string(token);
}

bool token_is_sound(const json_t *token)
{
    return json_string_length(token) == TOKEN_LENGTH &&
           strspn(json_string_value(token), "0123456789abcdef") == TOKEN_LENGTH;
}

bool token_opens(const json_t *token, const char *text)
{
    unsigned difference = 0;

    if (!token_is_sound(token))
        return false;
    for (int digit = 0; digit < TOKEN_LENGTH; digit++)
        difference |= (unsigned char)(json_string_value(token)[digit] ^ text[digit]);
    return difference == 0;
}

static json_t *load(const Keys *keys, const char *name)
{
    g_autofree char *path = g_build_filename(keys->folder, name, NULL);

    return json_load_file(path, 0, NULL);
}

static void store(Keys *keys, const char *name, const json_t *json)
{
    g_autofree char *path = g_build_filename(keys->folder, name, NULL);
    g_autoptr(GError) error = NULL;
    char *text = json_dumps(json, JSON_INDENT(1));

    if (text &&
        !g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, &error) &&
        !keys->warned) {
        fprintf(stderr, "salient: these addresses will not outlast this run: %s\n", error->message);
        keys->warned = true;
    }
    free(text);
}

Keys *keys_open(const char *state_folder)
{
    Keys *keys = g_new0(Keys, 1);

    keys->folder = g_build_filename(state_folder, "addresses", NULL);
    g_mkdir_with_parents(keys->folder, 0700);
    keys->lock = open(keys->folder, O_RDONLY | O_CLOEXEC);
    if (keys->lock >= 0 && flock(keys->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(keys->lock);
        keys->lock = -1;
    }
    keys->home = load(keys, HOME_FILE);
    if (!token_is_sound(keys_home(keys))) {
        json_decref(keys->home);
        keys->home = json_pack("{s:o*}", "token", token_new());
        store(keys, HOME_FILE, keys->home);
    }
    return keys;
}

void keys_close(Keys *keys)
{
    if (keys->lock >= 0)
        close(keys->lock);
    json_decref(keys->home);
    g_free(keys->folder);
    g_free(keys);
}

json_t *keys_home(const Keys *keys)
{
    return json_object_get(keys->home, "token");
}

int keys_port(const Keys *keys)
{
    json_int_t port = json_integer_value(json_object_get(keys->home, "port"));

    return port > 0 && port <= LAST_PORT ? (int)port : 0;
}

void keys_keep_port(Keys *keys, int port)
{
    if (keys->lock < 0 || port == keys_port(keys))
        return;
    json_object_set_new(keys->home, "port", json_integer(port));
    store(keys, HOME_FILE, keys->home);
}

json_t *keys_games(const Keys *keys)
{
    g_autoptr(GDir) listing = g_dir_open(keys->folder, 0, NULL);
    json_t *games = json_array();

    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        bool ours = g_str_has_prefix(name, GAME_PREFIX) && g_str_has_suffix(name, ".keys");
        json_auto_t *game = ours ? load(keys, name) : NULL;

        if (json_is_object(json_object_get(game, "bookmark")) &&
            json_is_object(json_object_get(game, "tokens")))
            json_array_append(games, game);
    }
    return games;
}

static char *file_for(const json_t *game)
{
    char *bookmark = json_dumps(json_object_get(game, "bookmark"), JSON_SORT_KEYS);
    g_autofree char *sum =
        g_compute_checksum_for_string(G_CHECKSUM_SHA256, bookmark ? bookmark : "", -1);

    free(bookmark);
    return g_strdup_printf(GAME_PREFIX "%.16s.keys", sum);
}

void keys_keep_game(Keys *keys, const json_t *game)
{
    g_autofree char *name = file_for(game);

    store(keys, name, game);
}

void keys_forget_game(const Keys *keys, const json_t *game)
{
    g_autofree char *name = file_for(game), *path = g_build_filename(keys->folder, name, NULL);

    unlink(path);
}
