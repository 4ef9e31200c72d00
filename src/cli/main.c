/* The program's entry point. */
#include "paths.h"

#include <stdio.h>

int main(void)
{
    puts("salient " SALIENT_VERSION);
    return 0;
}
