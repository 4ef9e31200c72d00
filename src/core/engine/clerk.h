/* What a system tells the session about a real table, beyond its rules. None of it is an event, so
 * none of it bears on whether a transcript verifies. */
#ifndef SALIENT_CORE_ENGINE_CLERK_H
#define SALIENT_CORE_ENGINE_CLERK_H

#include "core/engine/system.h"

/* A fact that the rules are waiting for. */
typedef struct Query {
    const Request *request;
    const Position *before, *now; /* as the command was given, and as it has run so far */

    /* Whether a command whose recorded spelling has this pattern was given in play, and can still
     * be relied on. */
    bool (*was_reported)(const struct Query *query, const char *pattern);
    const void *context;

    /* The words in which a question was last answered, or "" if they are not known. */
    const char *(*words_for)(const struct Query *query, const char *question);

    /* Looks back through the commands and the events' texts for the latest that has the pattern
     * `sought`, whose first group is put in `found`; or for an answer to this very request. False
     * if there is neither, or if one with the pattern `spoiler`, or a correction, has come since.
     */
    bool (*recall)(const struct Query *query, const char *sought, const char *spoiler, Line *found);
    int entry; /* the one that is being made */
} Query;

typedef struct Clerk {
    /* Optional. The answer, if the referee has as good as given it; or NONE. A person is then told
     * any `note`, and is not asked. A script always is, since it has its answer ready. */
    int (*foregone)(const Query *query, Line *note);

    /* Optional. Adds why a command led past a step that the table would expect. */
    void (*passed_over)(const Position *before, const Position *after, Line *note);

    /* Optional. Adds a name to show for a piece that the rules' text calls by a hyphenated id, as
     * "u4-c". False for any other word. */
    bool (*plain_name)(const Position *at, const char *id, Line *out);

    /* Optional. The command to give in place of a person's, which would pass over a decision that
     * is due to the computer's `side`; or NULL. The query has no request. */
    const char *(*overdue)(const Query *query, const Command *command, int side, Line *note);

    /* Optional. Adds plainer words for a question, with its answers, or returns false. The rules'
     * own words are recorded, and so cannot change. */
    bool (*reword)(const Position *at, const char *question, Line *out);

    /* Optional. Adds the pattern of a command that, if it was given in the turn of this answer or
     * since, makes the answer unfit to offer again. */
    void (*outdated_by)(const char *question, const char *answer, Line *pattern);

    /* Optional. Adds what the table must know as a step opens, if the computer commands `side`. */
    void (*remind)(const Position *at, int side, Line *note);

    /* Optional. Puts into a report what the words, which start with a unit's name, say of that
     * unit's part in it. False if they say nothing of the kind. */
    bool (*amend_part)(const Position *at, Command *report, const char *words);

    /* Optional. Whether a person has been told this already, and it still holds. The query has no
     * request. */
    bool (*is_stale)(const Query *query, const char *text);

    /* Optional. The verb that ends this step, if the table can have nothing to report in it; or
     * NULL. It is given for a person. `computer` has the sides that the computer commands. */
    const Verb *(*spent_by)(const Position *at, Audience computer);

    /* Optional. The default for a question whose last answer is no guide to the next; or NULL. */
    const char *(*usual_answer)(const char *question);
} Clerk;

#endif
