/* Plays a system's doctrine for a real table against `random`, with a proxy for the person there.
 *
 * The board is a game in `play` mode, and is the only truth. The desk is the same scenario in
 * referee mode, where the doctrine sits. Before each of its decisions the desk is told every field
 * that the two share, as a referee's reports would tell it. A system's Translator answers the
 * doctrine's questions by looking at the board, and carries out its orders there. It should do what
 * the words say, and no thinking of its own. Whatever goes wrong fails the test. */
#ifndef SALIENT_TESTS_SHARED_PROXY_H
#define SALIENT_TESTS_SHARED_PROXY_H

#include "support.h"

enum { BLANKS_LIMIT = 8 };

typedef struct Proxy {
    Position board, desk;
    State *desk_state; /* for Translator.brief to write to */
    int side;          /* the doctrine's */
    void *own;         /* Translator.own_size bytes, zero as each game starts */
    struct ProxyPrivate *hidden;
} Proxy;

/* A question or a <say>. Its blanks are the doctrine's {...}, in order, as they were filled. */
typedef struct Saying {
    const char *text;
    int blank_count;
    char blank[BLANKS_LIMIT][KEY_SIZE];
} Saying;

/* `key` is the name of an <ask>, or else two or more words of the text. The first that fits is
 * used. A question's `reply` is what the person would type; a <say>'s is ignored. */
typedef struct Response {
    const char *key;
    const char *(*reply)(Proxy *proxy, const Saying *saying);
} Response;

typedef struct Translator {
    const System *system;
    size_t own_size;

    /* Fields that are not copied to the desk, with spaces between: "unit.hex formation.order".
     * Name all that only the table shows, and all that only the desk keeps. */
    const char *kept_apart;

    const Response *questions; /* ends with {0}; a question that has none fails the test */
    const Response *orders;    /* optional; for each <say> that calls for something */

    /* Optional. Tells the desk what a referee would have reported that is no field of the board. */
    void (*brief)(Proxy *proxy);

    /* The command for the board's decision, which is the doctrine's side's to take. */
    Command (*decide)(Proxy *proxy);

    /* How many formations the side has in play, counted at its first decision of each turn. */
    int (*formations)(const Proxy *proxy);
} Translator;

/* Offers the translator to `test_proxy SYSTEM SCENARIO SIDE GAMES`, which measure.py runs. */
#define ENROL_TRANSLATOR(name)                                  \
    __attribute__((constructor)) static void enrol_##name(void) \
    {                                                           \
        translator_enrol(&(name));                              \
    }
void translator_enrol(const Translator *translator);

typedef struct Score {
    int won, drawn, lost;
    int questions, formations; /* each summed over all turns */
} Score;

/* Plays seeds 1 to `games`. With SALIENT_PROXY_TRACE set, it prints all that is said and done. */
Score proxy_play(const Translator *translator, const char *scenario, int side, int games);

/* ---- For a translator. */

/* Briefs the desk, puts it at this step, and returns the doctrine's command, which has passed the
 * desk's check. To the doctrine it is one decision until the step or the board's decision changes.
 */
Command proxy_consult(Proxy *proxy, Step step);

/* Applies a command at the desk, and runs no step. It lasts only in the fields kept apart. */
void proxy_enter(Proxy *proxy, const Command *command);

/* Consults at the board's own step, and returns the command as the board reads its spelling. */
Command proxy_relay(Proxy *proxy);

/* Whether the board accepts this line now. */
bool proxy_try(Proxy *proxy, Command *command, const char *format, ...) PRINTF_LIKE(3, 4);

/* The board's member of the domain that a blank names. */
int proxy_member(const Proxy *proxy, const Saying *saying, int blank, const Domain *domain);

/* Counts what the desk's own steps, which are not run here, would have asked the person. */
void proxy_count_questions(Proxy *proxy, int count);

/* Replies. A number's text lasts until the next call. */
const char *proxy_number(Proxy *proxy, int number);

static inline const char *yes_or_no(bool yes)
{
    return yes ? "yes" : "no";
}

/* Fails the test, saying where in which game. */
void proxy_fail(const Proxy *proxy, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
