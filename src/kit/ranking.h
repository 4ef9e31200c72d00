/* A short list kept in order as it is gathered. */
#ifndef SALIENT_KIT_RANKING_H
#define SALIENT_KIT_RANKING_H

/* Adds a member to the `count` that are there, lowest key first and after any with the same key. */
static inline void rank_insert(int *members, int *keys, int count, int member, int key)
{
    for (; count > 0 && keys[count - 1] > key; count--) {
        members[count] = members[count - 1];
        keys[count] = keys[count - 1];
    }
    members[count] = member;
    keys[count] = key;
}

#endif
