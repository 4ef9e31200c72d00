/* The `main` of every test program that has none of its own. */
#include "support.h"

int main(int argc, char **argv)
{
    return tests_run(argc > 1 ? argv[1] : NULL);
}
