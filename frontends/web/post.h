/* A post is one seat as the web sees it: an address, the latest reply, and the log so far. Any
 * number of pages may share one, from any threads. */
#ifndef SALIENT_FRONTENDS_POST_H
#define SALIENT_FRONTENDS_POST_H

#include "../common/reply.h"

enum { TOKEN_LENGTH = 32 };

typedef struct Post Post;

/* `who` is as for open_seat. The post follows the game until `stop`, a pipe, is readable; the
 * keyboard's post writes to it when the game ends. NULL if there is no such seat. */
Post *post_open(const SalientHost *host, const char *who, const int stop[2]);

/* Releases every page that is waiting. After `stop` is readable, and before post_close. */
void post_end(Post *post);
void post_close(Post *post);

const char *post_token(const Post *post);

/* Each of these returns a new value. A state is {"game", "seat", "serial", "ended", "reply",
 * "first", "next", "log"}: the log runs from event `from` up to `next`, and any event before
 * `first` is to be forgotten. */

/* Waits a while for a serial other than `known`. */
json_t *post_state(Post *post, long known, long from);

/* The state after a line, with "answer": {"ok", "error", "events"}. */
json_t *post_submit(Post *post, const char *line, long number, long from);
json_t *post_complete(Post *post, const char *line);

/* Stops the computer thinking, if it is answering this post: an onlooker cannot hurry it. */
void post_interrupt(Post *post);

#endif
