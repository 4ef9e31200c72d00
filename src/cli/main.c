/* Reads the command line, and hands it to a subcommand. */
#include "cli/cli.h"

#include "paths.h"

#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MANY = 1000000 };

typedef struct Subcommand {
    const char *name, *words, *about;
    int (*run)(const Invocation *invocation);
    int least, most;     /* words */
    const char *options; /* besides --tables, between spaces */
} Subcommand;

#define GAME " side ai level option seed dice save frontend listen "
#define PRACTICE " side ai level option seed games jobs output force json "

static const Subcommand SUBCOMMANDS[] = {
    {"", "", "offer to resume a game, or to start one", cli_start, 0, 0, GAME},
    {"play", "SYSTEM [SCENARIO]", "play, with the program keeping the board", cli_play, 1, 2, GAME},
    {"referee", "SYSTEM [SCENARIO]", "play with the pieces on a real table", cli_referee, 1, 2,
     GAME},
    {"bot", "FILE", "run a chart-driven opponent of your own", cli_bot, 1, 1,
     " level option seed dice save frontend listen "},
    {"resume", "[FILE]", "go on with a game, by default the last", cli_resume, 0, 1,
     " side ai dice save frontend listen "},
    {"serve", "", "start, resume and replay games in a browser", cli_serve, 0, 0, " listen "},
    {"replay", "FILE", "step through a game, print it or verify it", cli_replay, 1, 1,
     " verify to side frontend listen json "},
    {"report", "FILE -o PAGE.html", "write an after-action report", cli_report, 1, 1,
     " output force json "},
    {"analyse", "FILE", "the standing, the luck and the mistakes", cli_analyse, 1, 1,
     " side json "},
    {"resolve", "SYSTEM PROCEDURE [NAME=VALUE...]", "make one ruling", cli_resolve, 1, MANY,
     " roll seed level option side json "},
    {"odds", "SYSTEM PROCEDURE [NAME=VALUE...]", "the chance of each result of a ruling", cli_odds,
     1, MANY, " seed level option side json "},
    {"simulate", "SYSTEM [SCENARIO] | BOT", "let the computer play itself, or try out a bot",
     cli_simulate, 1, 2, " side ai level option seed games jobs shard keep json "},
    {"exploit", "SYSTEM [SCENARIO]", "hunt for a habit that beats the computer", cli_exploit, 1, 2,
     PRACTICE},
    {"tune", "SYSTEM [SCENARIO] --side SIDE -o FILE", "improve a side's doctrine", cli_tune, 1, 2,
     PRACTICE},
    {"aid", "BOT | SYSTEM [SCENARIO] | FILE -o PAGE.html", "write a player aid or a map, to print",
     cli_aid, 1, 2, " output force side ai level option json "},
    {"merge", "FILE...", "add up the JSON results of simulations", cli_merge, 1, MANY, " json "},
    {"train", "SYSTEM [SCENARIO] -o FILE", "fit the estimate of who is winning", cli_train, 1, 2,
     " ai option seed games jobs output force general measure json "},
    {"check", "FILE...", "find mistakes in XML files and saved games", cli_check, 1, MANY,
     " json "},
    {"list", "[SYSTEM]", "the systems, scenarios and procedures", cli_list, 0, 1, " json "},
    {"tables", "[SYSTEM | show ID | copy ID DIR | csv ID | import ID FILE DIR]",
     "see a chart, copy it to edit, or use a spreadsheet", cli_tables, 0, 4, " force json "},
};

/* Options whose text has still to be read as a number or a word. */
static struct {
    char *level, *seed, *to, *games, *jobs, *shard;
    gboolean json, verify, force, general, measure, help, version;
} raw;

static Invocation invocation = {
    .level = LEVEL_NORMAL, .to = NONE, .games = NONE, .jobs = NONE, .shard = NONE, .shards = NONE};

/* As file names, values reach us unconverted, whatever the locale. */
#define ONE(name, into, value, help)                            \
    {                                                           \
        name, 0, 0, G_OPTION_ARG_FILENAME, &(into), help, value \
    }
#define SEVERAL(name, into, value, help)                              \
    {                                                                 \
        name, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &(into), help, value \
    }
#define SWITCH(name, letter, into, help)                        \
    {                                                           \
        name, letter, 0, G_OPTION_ARG_NONE, &(into), help, NULL \
    }

static const GOptionEntry OPTIONS[] = {
    ONE("side", invocation.side, "SIDE", "the side you play, or none, or both"),
    SEVERAL("ai", invocation.ai, "[SIDE=]NAME", "table, random, search, search:N or a doctrine"),
    ONE("level", raw.level, "LEVEL", "the computer's strength: easy, normal or hard"),
    SEVERAL("option", invocation.options, "NAME=VALUE", "set a switch of the rules"),
    ONE("seed", raw.seed, "N", "the same seed and commands give the same game"),
    ONE("dice", invocation.dice, "MODE", "which dice you roll: auto (none), mine or all"),
    SEVERAL("tables", invocation.tables, "DIR", "XML files that replace the built-in ones"),
    ONE("save", invocation.save, "FILE", "where the running journal goes"),
    SEVERAL("frontend", invocation.frontends, "NAME", "repl, jsonl, web or a plugin's path"),
    ONE("listen", invocation.listen, "ADDRESS", "where the web frontend listens"),
    SWITCH("verify", 0, raw.verify, "run every entry again, and name the first difference"),
    ONE("to", raw.to, "N", "stop at this entry"),
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &invocation.output, "the file to write", "FILE"},
    SWITCH("force", 0, raw.force, "replace that file if it exists"),
    ONE("roll", invocation.roll, "FACE,...", "the dice, in the order of use"),
    ONE("games", raw.games, "N", "how many games to play"),
    ONE("jobs", raw.jobs, "N", "how many threads; by default one for each core"),
    ONE("shard", raw.shard, "I/N", "play only the Ith of N shares of the games"),
    ONE("keep", invocation.keep, "DIR", "save the games that fail"),
    SWITCH("general", 0, raw.general, "train one estimate on all the system's scenarios"),
    SWITCH("measure", 0, raw.measure, "train nothing, and test the estimate in use"),
    SWITCH("json", 0, raw.json, "print one JSON document"),
    SWITCH("help", 'h', raw.help, "print this help"),
    SWITCH("version", 0, raw.version, "print the version"),
    {0}};

static bool takes(const Subcommand *subcommand, const GOptionEntry *option)
{
    g_autofree char *padded = g_strdup_printf(" %s ", option->long_name);

    return strstr(" tables help version ", padded) || strstr(subcommand->options, padded);
}

static bool option_given(const GOptionEntry *option)
{
    if (option->arg == G_OPTION_ARG_NONE)
        return *(gboolean *)option->arg_data;
    return *(void **)option->arg_data != NULL;
}

static const char *describe(const GOptionEntry *option, const Subcommand *subcommand)
{
    bool practises = subcommand && strcmp(subcommand->options, PRACTICE) == 0;

    return practises && option->arg_data == &invocation.side ? "the side whose doctrine is varied"
                                                             : option->description;
}

static int print_help(const Subcommand *only_this)
{
    puts("Salient: a solitaire opponent and referee for historical wargames.\n");
    for (int i = 0; i < COUNT(SUBCOMMANDS); i++) {
        const Subcommand *subcommand = &SUBCOMMANDS[i];
        g_autofree char *usage = g_strdup_printf("%s %s", subcommand->name, subcommand->words);

        if (!only_this || only_this == subcommand)
            printf(strlen(usage) < 27 ? "  salient %-27s%s\n"
                                      : "  salient %s\n                                     %s\n",
                   usage, subcommand->about);
    }
    puts("\nOptions:");
    for (const GOptionEntry *option = OPTIONS; option->long_name; option++) {
        g_autofree char *form =
            g_strdup_printf("%s--%s %s", option->short_name == 'o' ? "-o, " : "", option->long_name,
                            option->arg_description ? option->arg_description : "");

        if (!only_this || takes(only_this, option))
            printf("  %-22s%s\n", form, describe(option, only_this));
    }
    if (!only_this)
        puts("\nNew here? Try: salient play despair cambrai");
    return 0;
}

static bool read_count(const char *option, const char *text, int least, int most, int *count)
{
    if (!text || (number_read(text, count) && *count >= least && *count <= most))
        return true;
    cli_refuse("--%s must be a whole number from %d to %d, not \"%s\".", option, least, most, text);
    return false;
}

static bool read_shard(const char *text)
{
    g_auto(GStrv) parts = g_strsplit(text, "/", -1);

    if (g_strv_length(parts) == 2 && number_read(parts[0], &invocation.shard) &&
        number_read(parts[1], &invocation.shards) && invocation.shard >= 1 &&
        invocation.shard <= invocation.shards)
        return true;
    cli_refuse("--shard must be I/N, with I from 1 to N, not \"%s\".", text);
    return false;
}

static bool read_values(void)
{
    const guint64 last_seed = (UINT64_C(1) << 53) - 1;
    guint64 seed = (guint64)g_random_int_range(0, G_MAXINT32);
    int level = LEVEL_NORMAL;

    if (raw.seed && !g_ascii_string_to_unsigned(raw.seed, 10, 0, last_seed, &seed, NULL)) {
        cli_refuse("--seed must be a whole number from 0 to 2^53-1, not \"%s\".", raw.seed);
        return false;
    }
    if (raw.level && (level = domain_find(NULL, &LEVEL_DOMAIN, raw.level)) == NONE) {
        cli_refuse("--level must be easy, normal or hard, not \"%s\".", raw.level);
        return false;
    }
    invocation.seed = seed;
    invocation.seeded = raw.seed != NULL;
    invocation.level = (Level)level;
    invocation.json = raw.json;
    invocation.verify = raw.verify;
    invocation.force = raw.force;
    invocation.general = raw.general;
    invocation.measure = raw.measure;
    return read_count("to", raw.to, 0, G_MAXINT - 1, &invocation.to) &&
           read_count("games", raw.games, 1, 1000000000, &invocation.games) &&
           read_count("jobs", raw.jobs, 1, 1024, &invocation.jobs) &&
           (!raw.shard || read_shard(raw.shard));
}

static const Subcommand *find_subcommand(const char *name)
{
    Nearest nearest = {name, NULL, 0};
    Line hint = {0};

    for (int i = 0; i < COUNT(SUBCOMMANDS); i++) {
        if (strcmp(SUBCOMMANDS[i].name, name) == 0)
            return &SUBCOMMANDS[i];
        nearest_offer(&nearest, SUBCOMMANDS[i].name);
    }
    nearest_suggest(&nearest, &hint);
    cli_misuse("There is no command \"%s\".%s", name, hint.text);
    return NULL;
}

static int dispatch(int count, char **words)
{
    if (count > 1 && strcmp(words[1], "help") == 0) {
        raw.help = TRUE;
        words++;
        count--;
    }
    if (raw.version)
        return puts("salient " SALIENT_VERSION) < 0;
    if (raw.help && count == 1)
        return print_help(NULL);

    const Subcommand *subcommand = find_subcommand(count > 1 ? words[1] : "");

    if (!subcommand)
        return EXIT_USAGE;
    if (raw.help)
        return print_help(subcommand);
    for (const GOptionEntry *option = OPTIONS; option->long_name; option++)
        if (option_given(option) && !takes(subcommand, option))
            return cli_misuse("--%s is not an option of \"salient %s\".", option->long_name,
                              subcommand->name);

    invocation.word_count = max_int(count - 2, 0);
    invocation.words = (const char *const *)words + count - invocation.word_count;
    if (invocation.word_count < subcommand->least || invocation.word_count > subcommand->most)
        return cli_misuse("Usage: salient %s %s", subcommand->name, subcommand->words);
    if (raw.json && g_strcmp0(invocation.output, "-") == 0)
        return cli_misuse("--json and \"-o -\" cannot share standard output.");
    return read_values() ? subcommand->run(&invocation) : EXIT_REFUSED;
}

/* GLib leaves the "--" that ends the options in place, if a word after it starts with a dash. */
static int drop_separator(int count, char **words)
{
    for (int i = 1; i < count; i++) {
        if (strcmp(words[i], "--") == 0) {
            memmove(words + i, words + i + 1, (size_t)(count - i - 1) * sizeof *words);
            return count - 1;
        }
    }
    return count;
}

/* A closed stream's number would go to the next file opened, and a journal would get what is meant
 * for the screen. The stand-ins are read-only, so that output which goes nowhere still fails. */
static bool fill_closed_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", O_RDONLY) != stream)
            return false;
    return true;
}

int main(int count, char **words)
{
    if (!fill_closed_streams())
        return EXIT_REFUSED;

    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_autoptr(GError) error = NULL;

    /* Readline needs to know the character set. Numbers and messages stay the same everywhere. */
    setlocale(LC_CTYPE, "");
    cli_find_program(words[0]);
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_add_main_entries(context, OPTIONS, NULL);
    if (!g_option_context_parse(context, &count, &words, &error))
        return cli_misuse("%s.", error->message);
    count = drop_separator(count, words);
    words[count] = NULL;

    int status = dispatch(count, words);

    bool flushed = fflush(stdout) == 0;

    if ((flushed && !ferror(stdout)) || status != 0 || errno == EPIPE)
        return status;

    /* The cause of an earlier failure is no longer in errno. */
    return flushed ? cli_refuse("The output could not be written.")
                   : cli_refuse("The output could not be written: %s.", g_strerror(errno));
}
