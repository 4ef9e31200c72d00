/* What the tests of bots share. */
#ifndef SALIENT_TESTS_SYSTEMS_BOT_BOTS_H
#define SALIENT_TESTS_SYSTEMS_BOT_BOTS_H

#include "support.h"
#include "systems/bot/bot.h"

#define BOT(inside) "<bot id='test'>" inside "</bot>"
#define GO(inside) "<command name='go'>" inside "</command>"

static inline Trial *start(const char *bot)
{
    Trial *trial = TRIAL(&BOT_SYSTEM, bot, MODE_REFEREE);

    trial_advance(trial);
    return trial;
}

static inline const char *story(Trial *trial)
{
    return trial_story(trial, PUBLIC);
}

static inline const char *refusal_of(const char *bot)
{
    return load_refusal(&(Setup){&BOT_SYSTEM, bot, MODE_REFEREE}, NULL);
}

#endif
