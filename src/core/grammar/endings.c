/* A line ends a step if every word of it is known here, and it says nothing of any other step. */
#include "core/grammar/endings.h"

#include "core/grammar/rewording.h"
#include "core/model/state.h"
#include "core/model/world.h"

#include <glib.h>
#include <string.h>

typedef enum Part {
    GLUE,
    FINISH,
    DENIAL,
    ONWARD,
    START,
    GAME,
    NEXT,
    THIS_TURN,
    TOWARD,
    OWN,
    FOREIGN,
    PARTS
} Part;

static const char *const PHRASES[PARTS] = {
    [GLUE] =
        "can, i, i'm, i've, am, we, we're, we've, is, has, have, been, the, all, with, for, of, "
        "that, that's, there, there's, now, this, phase, step, in, to, any, it, it's, let's, "
        "our, my, their, here, and, will, be, left, ok, at all",
    [FINISH] = "done, that's my lot, finish, complete, over, end, enough, that's all, that is all, "
               "that's it, "
               "that is it, that's the lot, that's everyone, that's everything, that'll do, that "
               "will do, that's both, no more, no further, no other, nothing else, nothing more, "
               "nothing further, nobody else, no one else, skip, pass, sit tight",
    [DENIAL] = "no, not, nothing, nobody, no one, none, don't, do not, doesn't, didn't, did not, "
               "won't, can't, cannot",
    [ONWARD] = "go on, carry on, continue, proceed, onward",
    [START] = "start, begin, ready, all set, play, go, get started, get going, kick off",
    [GAME] = "game, battle",
    [NEXT] = "next, move on",
    [THIS_TURN] = "this turn, this bound",
    [TOWARD] = "on to, onto, go to, go on to, move on to, proceed to, skip to, over to, time for, "
               "time to, straight to, now for",
};

#define SETTING_UP "set up, setup, muster, deploy, deployment, army, force, add"

/* Each is one sort of business, which is a step's if the step or its `done` uses any of the words.
 */
static const char *const BUSINESS[] = {
    "move, movement, order",
    "fire, shoot, shot, shell, bombard, bombardment, target, range",
    "melee, hand to hand, fight, combat, close combat, contact, attack, assault",
    "recon, reconnaissance, flight, fly",
    "turn, bound",
    SETTING_UP,
};

static bool mentions(const char *text, const char *list)
{
    Tokens tokens;

    while (text && *text) {
        g_autofree char *phrase = g_strndup(text, strcspn(text, ","));

        text += strlen(phrase) + (text[strlen(phrase)] == ',');
        if (!tokens_read(g_strdelimit(phrase, "-|", ' '), &tokens, NULL))
            continue;
        for (int i = 0; i < tokens.count; i++)
            if (list_spelt(list, (Words){tokens.token + i, tokens.count - i}))
                return true;
    }
    return false;
}

static const StepType *step_type(const Position *at)
{
    return &at->world->terms.steps[current_step(at)->type];
}

static bool is_business(const Position *at, const Verb *done, const char *list)
{
    return mentions(step_type(at)->name, list) || mentions(step_type(at)->title, list) ||
           (done && mentions(done->also, list));
}

/* The referee reports for whichever side the step is about. */
static int acting_side(const Position *at)
{
    for (int i = 0; i < STEP_ARGS && decider(at) == REFEREE; i++)
        if (step_type(at)->about[i] == &SIDE_DOMAIN)
            return current_step(at)->arg[i];
    return decider(at);
}

typedef struct Longest {
    int words;
    Part part;
} Longest;

static void consider(Longest *longest, int words, Part part)
{
    if (words > longest->words)
        *longest = (Longest){words, part};
}

/* Counts the phrases of each part, and in `business` those that name this step's. False if any
 * word is unknown or foreign. */
static bool sort_words(const Position *at, const Verb *done, Words line, int found[PARTS],
                       int *business)
{
    while (line.count > 0) {
        Longest next = {0, FOREIGN};
        char key[KEY_SIZE];

        for (Part part = GLUE; part < OWN; part++)
            consider(&next, list_spelt(PHRASES[part], line), part);
        consider(&next, list_spelt(step_type(at)->title, line), OWN);
        for (int i = 0; i < COUNT(BUSINESS); i++) {
            int words = list_spelt(BUSINESS[i], line);

            consider(&next, words, words && is_business(at, done, BUSINESS[i]) ? OWN : FOREIGN);
        }
        *business += next.part == OWN;
        for (int words = min_int(line.count, 2); next.words == 0 && words > 0; words--) {
            words_key((Words){line.token, words}, key);
            if (acting_side(at) != REFEREE &&
                domain_called(at, &SIDE_DOMAIN, PUBLIC, key) == acting_side(at))
                next = (Longest){words, OWN};
        }
        if (next.part == FOREIGN)
            return false;
        found[next.part]++;
        line = words_from(line, next.words);
    }
    return true;
}

static const Verb *done_verb(const Position *at)
{
    const Verb *verbs[OPEN_VERBS_LIMIT];

    for (int i = 0, count = open_verbs(at, verbs); i < count; i++)
        if (strcmp(verbs[i]->name, "done") == 0)
            return verbs[i];
    return NULL;
}

bool ending_read(const Position *at, Words line, Command *command)
{
    const Verb *done = current_step(at) ? done_verb(at) : NULL;
    int found[PARTS] = {0}, business = 0;

    if (!done || !sort_words(at, done, line, found, &business) || found[TOWARD])
        return false;

    bool setting_up = is_business(at, NULL, SETTING_UP);
    bool starts = found[START] && setting_up && !business;

    /* "Carry on" might be said of an attack, so it is taken only where `done` goes without saying.
     * "Carry on firing", "next fight" and "not finished" end nothing. */
    bool goes_on = found[NEXT] || (found[ONWARD] && (setting_up || done->flags & VERB_TACIT));
    bool ends = found[FINISH] || starts || (goes_on && !found[OWN]);

    if (found[DENIAL])
        ends = found[DENIAL] == 1 && business && !setting_up && !found[FINISH] && !found[ONWARD];
    if (!ends || ((found[START] || found[GAME]) && !starts) || (found[THIS_TURN] && !business))
        return false;
    *command = command_make(done, NULL, 0);
    return true;
}

bool ending_leads_here(const Position *at, const char *line)
{
    int found[PARTS] = {0}, business = 0;
    Tokens tokens;

    return tokens_read(line, &tokens, NULL) &&
           sort_words(at, NULL, (Words){tokens.token, tokens.count}, found, &business) &&
           (found[TOWARD] || found[START]) && found[OWN] && !found[DENIAL] && !found[FINISH];
}

bool ending_looks_ahead(const char *line)
{
    Tokens tokens;

    return tokens_read(line, &tokens, NULL) &&
           list_spelt(PHRASES[TOWARD], (Words){tokens.token, tokens.count}) > 0;
}

bool ending_asks_next_turn(const char *line)
{
    return text_has(
        "^(?:(?:on |go |go on )?to )?(?:the )?(?:next|new|end(?: of)?(?: the)?) turn\\W*$", line);
}
