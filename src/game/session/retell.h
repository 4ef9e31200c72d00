/* Tells a seat of entries that are already in the record. */
#ifndef SALIENT_GAME_SESSION_RETELL_H
#define SALIENT_GAME_SESSION_RETELL_H

#include "game/session/seat.h"

/* A new object: the entry as this seat may see it. */
json_t *seat_entry(const Seat *seat, int index);

/* Where the seat's last `count` decisions before entry `end` began. In a replay, or for one who
 * only watches, every entry counts. */
int seat_decisions_start(const Seat *seat, int end, int count);

/* A new array of the events that show an entry in a replay: its command, if the seat may know that,
 * and then its story. */
json_t *replay_events(const Seat *seat, int index);

/* Adds those to the seat's next reply. */
void replay_show(Seat *seat, int entry);

#endif
