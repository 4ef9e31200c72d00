/* The smallest rule system that uses every part of the core. doc/systems.md walks through it. */
#ifndef SALIENT_TESTS_EXAMPLE_H
#define SALIENT_TESTS_EXAMPLE_H

#include "core/engine/system.h"

extern const System EXAMPLE_SYSTEM;

#endif
