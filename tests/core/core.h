/* The core's tests are one program, with a group for each file. */
#ifndef SALIENT_TESTS_CORE_H
#define SALIENT_TESTS_CORE_H

#include "example/example.h"
#include "support.h"

#include <glib.h>
#include <string.h>

int run_dice_tests(void);
int run_grammar_tests(void);
int run_state_tests(void);
int run_text_tests(void);
int run_xml_tests(void);

#endif
