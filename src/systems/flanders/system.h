/* Flanders: trench offensives of 1916 to 1918, on a measured table. */
#ifndef SALIENT_SYSTEMS_FLANDERS_SYSTEM_H
#define SALIENT_SYSTEMS_FLANDERS_SYSTEM_H

#include "core/engine/system.h"

extern const System FLANDERS_SYSTEM;

#endif
