/* Each attack or shot that is open to the decider, with its odds, best first. */
#ifndef SALIENT_STUDY_TARGETS_H
#define SALIENT_STUDY_TARGETS_H

#include "core/engine/system.h"

/* A new object: {"targets": [{"line", "title", "target", "summary", "plain", "futile",
 * "proviso"?}], "ahead", "defending"?, "margin"?}. Each line can be typed as it stands, and a plain
 * one has no switch, such as gas. If this step has no attack but the decider's next has, then
 * `ahead` is true and each line begins by ending the step. `margin` is there if any odds are an
 * estimate. It uses nothing that he does not know. */
struct json_t *targets_ask(const Position *at);

#endif
