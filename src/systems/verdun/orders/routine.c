/* What belongs to no one chapter: ending a step, and standing answers. */
#include "systems/verdun/orders/orders.h"

const Verb VERDUN_DONE = {PLAIN_VERB("done"), .help = "Ends this step.", .apply = apply_finish,
                          .also = DONE_WORDS ", stay, hold, hold back, no advance"};

ARGUMENTS(StandingAnswer, topic, answer, side);

static bool check_standing(const Position *at, const Command *command, Line *why)
{
    const StandingAnswer *standing = ARGS(StandingAnswer, command);
    bool yes_or_no = standing->topic == TOPIC_DECIMATION || standing->topic == TOPIC_ADVANCE;

    if (!refereeing(at) && given_or(standing->side, decider(at)) != decider(at))
        return refuse(why, "Each side gives its own standing answers.");
    if (standing->answer != POLICY_ASK && yes_or_no == (standing->answer == POLICY_AUTO))
        return refuse(why, "For %s, say %s.", domain_id(at->world, &VERDUN_TOPICS, standing->topic),
                      yes_or_no ? "ask, always or never" : "ask or auto");
    return true;
}

static void apply_standing(Ruling *ruling, const Command *command)
{
    const StandingAnswer *standing = ARGS(StandingAnswer, command);
    int side = given_or(standing->side, acting_side(&ruling->at));

    edit_battle(ruling)->armies[side].policy[standing->topic] = standing->answer;
    EMIT(ruling, EVERYONE, "standing", NULL,
         "Standing answer of the {side:side} for {topic}: {answer}.", side, standing->topic,
         standing->answer);
    verdun_review_routine(ruling);
}

const Verb VERDUN_STANDING = {
    .name = "standing",
    .help = "Settles a routine choice from now on. Losses, retreats and arrivals take auto: the "
            "weakest unit, the safest hex, the hex nearest the enemy. Decimation and advance take "
            "always or never. Ask brings the question back.",
    .example = "standing losses auto",
    .flags = VERB_ANY_TIME,
    .args = {REQUIRED_ARG(StandingAnswer, topic, NAMED(&VERDUN_TOPICS),
                          "A standing answer for what?"),
             REQUIRED_ARG(StandingAnswer, answer, NAMED(&VERDUN_POLICIES), "What is the answer?"),
             OPTIONAL_ARG(StandingAnswer, side, NAMED(&SIDE_DOMAIN), "For which side?")},
    .check = check_standing,
    .apply = apply_standing,
    .also = "always decimate = decimation always, never decimate = decimation never, "
            "always advance = advance always, never advance = advance never",
};
