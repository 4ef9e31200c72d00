/* De Bellis Horriblis, the divisional game of the Great War. Start reading at forces.h. */
#ifndef SALIENT_DBA_DBA_H
#define SALIENT_DBA_DBA_H

#include "core/engine/system.h"

extern const System DBA_SYSTEM;

#endif
