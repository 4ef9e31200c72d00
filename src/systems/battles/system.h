/* Battles: operations of the Second World War. Start reading at state.h. */
#ifndef SALIENT_BATTLES_SYSTEM_H
#define SALIENT_BATTLES_SYSTEM_H

#include "core/engine/system.h"

extern const System BATTLES_SYSTEM;

#endif
