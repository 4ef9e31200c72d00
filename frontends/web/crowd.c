/* Keeps room for new connections, by sending away those that have been idle longest. */
#include "crowd.h"

#include <sys/socket.h>

static void send_away(Visitor *visitor)
{
    g_atomic_int_set(&visitor->sent_away, true);
    if (visitor->post)
        post_nudge(visitor->post);
    else
        shutdown(visitor->socket, SHUT_RDWR);
}

static void settle(Crowd *crowd, Visitor *visitor, Post *post, bool idle)
{
    g_mutex_lock(&crowd->lock);
    g_queue_remove(&crowd->idle, visitor);
    visitor->post = post;
    if (idle)
        g_queue_push_tail(&crowd->idle, visitor);
    while (crowd->idle.length > CROWD_SIZE)
        send_away(g_queue_pop_head(&crowd->idle));
    g_mutex_unlock(&crowd->lock);
}

Visitor *crowd_join(Crowd *crowd, int socket)
{
    Visitor *visitor = g_new0(Visitor, 1);

    visitor->socket = socket;
    crowd_rest(crowd, visitor);
    return visitor;
}

void crowd_leave(Crowd *crowd, Visitor *visitor)
{
    crowd_serve(crowd, visitor);
    g_free(visitor);
}

void crowd_serve(Crowd *crowd, Visitor *visitor)
{
    settle(crowd, visitor, NULL, false);
}

void crowd_rest(Crowd *crowd, Visitor *visitor)
{
    settle(crowd, visitor, NULL, true);
}

json_t *crowd_wait(Crowd *crowd, Visitor *visitor, Post *post, json_int_t known, json_int_t from)
{
    settle(crowd, visitor, post, true);

    json_t *state = post_state(post, known, from, &visitor->sent_away);

    crowd_serve(crowd, visitor);
    return state;
}
