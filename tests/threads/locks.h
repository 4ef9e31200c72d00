/* GLib's locks are made of system calls that ThreadSanitizer cannot see, so it would report all
 * that they guard. `--enable-sanitizers=thread` includes this in every file, to tell it of each. */
#ifndef SALIENT_TESTS_THREADS_LOCKS_H
#define SALIENT_TESTS_THREADS_LOCKS_H

#include <glib.h>
#include <sanitizer/tsan_interface.h>

static inline void watched_lock(GMutex *mutex)
{
    g_mutex_lock(mutex);
    __tsan_acquire(mutex);
}

static inline gboolean watched_trylock(GMutex *mutex)
{
    gboolean taken = g_mutex_trylock(mutex);

    if (taken)
        __tsan_acquire(mutex);
    return taken;
}

static inline void watched_unlock(GMutex *mutex)
{
    __tsan_release(mutex);
    g_mutex_unlock(mutex);
}

static inline void watched_wait(GCond *condition, GMutex *mutex)
{
    __tsan_release(mutex);
    g_cond_wait(condition, mutex);
    __tsan_acquire(mutex);
}

static inline gboolean watched_wait_until(GCond *condition, GMutex *mutex, gint64 end)
{
    __tsan_release(mutex);

    gboolean signalled = g_cond_wait_until(condition, mutex, end);

    __tsan_acquire(mutex);
    return signalled;
}

static inline gboolean watched_once_enter(gsize *once)
{
    gboolean first = g_once_init_enter(once);

    __tsan_acquire(once);
    return first;
}

static inline void watched_once_leave(gsize *once, gsize result)
{
    __tsan_release(once);
    g_once_init_leave(once, result);
}

typedef GMutex WatchedLocker;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WatchedLocker, watched_unlock)

static inline WatchedLocker *watched_locker_new(GMutex *mutex)
{
    watched_lock(mutex);
    return mutex;
}

#undef g_once_init_enter
#undef g_once_init_leave

#define g_mutex_lock watched_lock
#define g_mutex_trylock watched_trylock
#define g_mutex_unlock watched_unlock
#define GMutexLocker WatchedLocker
#define g_mutex_locker_new watched_locker_new
#define g_cond_wait watched_wait
#define g_cond_wait_until watched_wait_until
#define g_once_init_enter watched_once_enter
#define g_once_init_leave watched_once_leave

#endif
