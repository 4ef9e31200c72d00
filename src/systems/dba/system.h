/* De Bellis Horriblis, the divisional game of the Great War. Start reading at state.h. */
#ifndef SALIENT_SYSTEMS_DBA_SYSTEM_H
#define SALIENT_SYSTEMS_DBA_SYSTEM_H

#include "core/engine/system.h"

extern const System DBA_SYSTEM;

#endif
