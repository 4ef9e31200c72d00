/* Helpers shared by the unit tests. */
#include <stddef.h>
