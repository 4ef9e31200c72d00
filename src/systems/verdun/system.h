/* Verdun 1916, as the rest of the program sees it. */
#ifndef SALIENT_SYSTEMS_VERDUN_SYSTEM_H
#define SALIENT_SYSTEMS_VERDUN_SYSTEM_H

#include "core/engine/system.h"

extern const System VERDUN_SYSTEM;

#endif
