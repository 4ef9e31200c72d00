/* A step's prompt may be worded one way for a person who types and another for one who points:
 *
 *     "Air: %d." TYPED(" `recon HEX` scouts.") " Then " WORDED("type done", "press Done") "."
 *
 * Only a step's `prompt` may use these, since engine_prompt_text is what picks between them. */
#ifndef SALIENT_CORE_ENGINE_WORDING_H
#define SALIENT_CORE_ENGINE_WORDING_H

#define OPENS_TYPED "\001"
#define OPENS_POINTED "\002"
#define CLOSES_WORDING "\003"

#define TYPED(text) OPENS_TYPED text CLOSES_WORDING
#define WORDED(typed, pointed) TYPED(typed) OPENS_POINTED pointed CLOSES_WORDING

#endif
