/* A post is one seat as the web sees it: the latest reply, and the log so far. Any number of pages
 * may share one, from any threads. */
#ifndef SALIENT_FRONTENDS_POST_H
#define SALIENT_FRONTENDS_POST_H

#include "../common/reply.h"

typedef struct Post Post;

/* `who` is as for open_seat. The post follows the game until `stop`, a pipe, is readable; the
 * keyboard's post writes to it when the game ends. Any other costs nothing until a page comes.
 * Serials and places in the log count from `origin`, which is 0 unless the address outlasts the
 * post. NULL if there is no such seat. */
Post *post_open(const SalientHost *host, const char *who, const int stop[2], json_int_t origin);

/* Releases every page that is waiting. After `stop` is readable, and before post_close. */
void post_end(Post *post);
void post_close(Post *post);

/* Each of these returns a new value. A state is {"game", "seat", "serial", "ended", "lasting",
 * "thinking", "reply", "first", "next", "log", "undone"}: the log runs from event `from` up to
 * `next`, any event before `first` is to be forgotten, and `undone` has the ids of those that no
 * longer stand.
 */

/* Waits a while for a serial other than `known`; or until `hurried` is set, and post_nudge called.
 */
json_t *post_state(Post *post, json_int_t known, json_int_t from, const int *hurried);
void post_nudge(Post *post);

/* The state after a line, with "answer": {"ok", "error", "events"}. */
json_t *post_submit(Post *post, const char *line, long number, json_int_t from);
json_t *post_complete(Post *post, const char *line);

/* As the host's `paper`, to be freed with g_free. */
char *post_paper(Post *post, const char *name);

/* A name for the game's files, with nothing in it that needs quoting. Free it with g_free. */
char *post_file_stem(const Post *post);

/* Stops the computer thinking, if this post is the keyboard's or is being answered: an onlooker
 * cannot hurry it. */
void post_interrupt(Post *post);

#endif
