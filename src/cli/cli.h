/* What the subcommands share: the command line as read, the installation, and how to fail. */
#ifndef SALIENT_CLI_CLI_H
#define SALIENT_CLI_CLI_H

#include "game/record/json.h"
#include "game/session/game.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Library, library_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(World, world_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Record, record_free)

enum { EXIT_REFUSED = 1, EXIT_USAGE = 2 };

/* Each subcommand is given only the options that main.c lists for it, and a number of words within
 * its bounds. What was left out is NULL, false or NONE. */
typedef struct Invocation {
    const char *const *words; /* after the subcommand's name, ending in NULL */
    int word_count;

    char *side;
    char **ai;      /* "[SIDE=]NAME", ending in NULL */
    Level level;    /* normal by default */
    char **options; /* "NAME=VALUE", ending in NULL */
    uint64_t seed;  /* drawn at random unless `seeded` */
    bool seeded;
    char *dice;
    char **tables; /* folders, ending in NULL */
    char *save;
    char **frontends; /* ending in NULL */
    char *listen;
    bool json;
    bool verify;
    bool force; /* may replace the file named by -o */
    int to;
    char *output;
    char *roll;
    int games, jobs;
    int shard, shards;
    char *keep;
    bool general, measure;
} Invocation;

/* Print to standard error, with control characters spelled out, and return the exit status. */
int cli_refuse(const char *format, ...) PRINTF_LIKE(1, 2);
int cli_misuse(const char *format, ...) PRINTF_LIKE(1, 2);
void cli_warn(const char *format, ...) PRINTF_LIKE(1, 2);

/* Prints to standard output, with control characters spelled out. */
void cli_print(const char *format, ...) PRINTF_LIKE(1, 2);

/* Prints whole lines. On a terminal, one that would overflow is broken between words. */
void cli_print_report(const char *text);

/* Prints a term, and beside it text wrapped to start at this column. */
void cli_print_entry(const char *term, int column, const char *text);

/* What a value may be, with every word listed, however many. Free it with g_free. */
char *cli_values(const World *world, const Type *type);

/* Draws a bar on standard error, if that is a terminal, and wipes it when all is done. It runs out
 * once cli_interrupted. */
extern const Patience CLI_PATIENCE;

/* From now on the first Ctrl-C only makes cli_interrupted true, so that long work can stop and keep
 * what it has. The second ends the program. */
void cli_catch_interrupt(void);
bool cli_interrupted(void);

/* --jobs, or one for each core. */
int cli_jobs(const Invocation *invocation);

/* Prints the document, and takes the reference. */
void cli_print_json(struct json_t *json);

/* Writes the file named by -o, or prints the text for "-". The first only checks that it could, and
 * suits the start of long work. Each is false, having said why, on failure. */
bool cli_may_write_output(const Invocation *invocation);
bool cli_write_output(const Invocation *invocation, const char *text);

/* Prints {"path"}, for a command that wrote a file. */
void cli_print_path(const char *path);

/* Notes where the program is, from argv[0] if the system will not say. Call it first. */
void cli_find_program(const char *called);

/* Where the tables and plugins are, whether the program is installed or in its build folder. */
const char *cli_tables_folder(void);
const char *cli_plugin_folder(void);

/* Where frontends keep what they remember between runs. Free it with g_free. */
char *cli_state_folder(void);

/* The built-in documents under the user's --tables. NULL, having said why, on failure. */
Library *cli_library(const Invocation *invocation);

/* Prints the library's notices to standard error, but for one that is about to be given as the
 * reason for a refusal, if there is one. */
void cli_notices(Library *library, const Line *refusal);

/* --side may also be one of these. */
enum { SIDE_NONE = NONE, SIDE_BOTH = SIDES };

/* Reads SYSTEM [SCENARIO], --side, --level and --option, and checks the sides named by --ai. `side`
 * gets 0, 1, SIDE_NONE or SIDE_BOTH; it is 0 if --side was left out. The setup borrows from the
 * invocation. False, having said why, on failure. */
bool cli_setup(const Invocation *invocation, Mode mode, Setup *setup, int *side);

/* The last "--ai SIDE=NAME" for this side, or with NONE the last bare "--ai NAME"; or NULL. */
const char *cli_player_for(const Invocation *invocation, const System *system, int side);

/* The first of those two that there is, or NULL. */
const char *cli_player_name(const Invocation *invocation, const System *system, int side);

/* Loads a world and prints the library's notices. NULL, having said why, on failure. */
World *cli_world(Library *library, const Setup *setup);

bool cli_world_uses(const World *world, const Document *document);

/* Opens a saved game, by its path or the name that it was saved under, and prints its notices.
 * NULL, having said why, on failure. */
Record *cli_record(Library *library, const char *name);

/* Every document that can be read, system by system. */
GPtrArray *cli_documents(Library *library);

/* The <table> called [SYSTEM/][DOCUMENT/]ID among them. NULL, having said why, on failure. */
const Node *cli_find_chart(const GPtrArray *documents, const char *name);

/* Whether the games that use the document load, as `check` finds it. Adds to the `warnings`. */
bool cli_try_document(Library *library, const Document *document, json_t *warnings, Line *why);

/* Whether both paths lead to one file. */
bool cli_same_file(const char *a, const char *b);

/* Whether the word is a bot's id or a file, rather than a system. */
bool cli_names_bot(Library *library, const char *word);
/* The seats as the record has them, in the terms of --side. */
int cli_saved_side(const Record *record);

/* A new object: the systems, their scenarios and the bots, for the home page. */
struct json_t *cli_catalogue(Library *library);

extern const Coach CLI_COACH;

/* The subcommands. Each returns the exit status. */
int cli_start(const Invocation *invocation); /* no arguments */
int cli_play(const Invocation *invocation);
int cli_referee(const Invocation *invocation);
int cli_bot(const Invocation *invocation);
int cli_resume(const Invocation *invocation);
int cli_serve(const Invocation *invocation);
int cli_replay(const Invocation *invocation);
int cli_report(const Invocation *invocation);
int cli_analyse(const Invocation *invocation);
int cli_resolve(const Invocation *invocation);
int cli_odds(const Invocation *invocation);
int cli_simulate(const Invocation *invocation);
int cli_exploit(const Invocation *invocation);
int cli_tune(const Invocation *invocation);
int cli_merge(const Invocation *invocation);
int cli_train(const Invocation *invocation);
int cli_check(const Invocation *invocation);
int cli_list(const Invocation *invocation);
int cli_tables(const Invocation *invocation);
int cli_aid(const Invocation *invocation);
int cli_chart_csv(const Invocation *invocation, Library *library);
int cli_chart_import(const Invocation *invocation, Library *library);

/* ---- Running a game with the frontends that the command line names */

/* A new array of the plugins; NULL, having said why, on failure. Load them before making a journal
 * that nobody would use. */
GArray *frontends_load(const Invocation *invocation);

/* The web plugin's salient_serve_v1; NULL, having said why, on failure. */
typedef int HomeFrontend(SalientHome *home);
HomeFrontend *frontend_for_home(void);

/* Runs them until one returns; returns the exit status. */
int frontends_run(const GArray *frontends, const Invocation *invocation, Game *game);

/* What --ai and --dice ask for. `side` is as cli_setup gives it. */
Seating cli_seating(const Invocation *invocation, const System *system, int side);

/* Takes the game, which may be NULL with the reason in `why`; keeps its journal, and plays it.
 * `from` is the file that it was resumed from, or NULL. Returns the exit status. */
int cli_run_game(const Invocation *invocation, Game *game, const char *from, Line *why);

#endif
