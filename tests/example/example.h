/* A small but whole rule system. doc/systems.md says how to start a new one from it. */
#ifndef SALIENT_TESTS_EXAMPLE_H
#define SALIENT_TESTS_EXAMPLE_H

#include "core/engine/system.h"

extern const System EXAMPLE_SYSTEM;

#endif
