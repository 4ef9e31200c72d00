/* The rule system `despair`, for the list of systems. */
#ifndef SALIENT_SYSTEMS_DESPAIR_SYSTEM_H
#define SALIENT_SYSTEMS_DESPAIR_SYSTEM_H

#include "core/engine/system.h"

extern const System DESPAIR_SYSTEM;

#endif
