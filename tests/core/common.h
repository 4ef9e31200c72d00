/* What all of the core's tests use. */
#ifndef SALIENT_TESTS_CORE_COMMON_H
#define SALIENT_TESTS_CORE_COMMON_H

#include "example/example.h"
#include "support.h"

#include <glib.h>
#include <string.h>

#endif
