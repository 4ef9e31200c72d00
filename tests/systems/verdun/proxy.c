/* The person at a real table, for the doctrine `paper-general`. */
#include "shared/proxy.h"

#include "systems/systems.h"
#include "systems/verdun/state.h"

#include <string.h>

static const char *enemy_near(Proxy *proxy, const Saying *saying)
{
    const Position *at = &proxy->board;
    int formation = proxy_member(proxy, saying, 0, &VERDUN_FORMATIONS);

    EACH_COUNTER (own, at)
        EACH_COUNTER (enemy, at)
            if (own->formation == formation && own->status == ON_MAP &&
                in_play_for(enemy, enemy_of(proxy->side)) &&
                distances_from(at, own->hex)[enemy->hex] <= 2)
                return "yes";
    return "no";
}

static const char *deny(Proxy *proxy, const Saying *saying)
{
    (void)proxy, (void)saying;
    return "no";
}

static Command decide(Proxy *proxy)
{
    static Choices listed;
    Command command;

    while (at_step(&proxy->board, STEP_MOVE)) {
        command = proxy_consult(proxy, (Step){STEP_ORDERS, proxy->side});
        if (strcmp(command.verb->name, "order") != 0)
            break;
        proxy_enter(proxy, &command);
    }
    if (proxy_try(proxy, &command, "done"))
        return command;
    listed.count = 0;
    list_choices(&proxy->board, &listed);
    return listed.command[0];
}

static int count_formations(const Proxy *proxy)
{
    int count = 0;

    EACH_FORMATION (formation, &proxy->board)
        count += formation_of(&proxy->board, formation)->side == proxy->side;
    return count;
}

static const Translator VERDUN_PROXY = {
    .system = &VERDUN_SYSTEM,
    .kept_apart = "unit.hex unit.placed unit.target formation.order",
    .questions = (const Response[]){{"near", enemy_near},
                                    {"in-range", deny},
                                    {"strong", deny},
                                    {"in-fort", deny},
                                    {"outflanked", deny},
                                    {0}},
    .decide = decide,
    .formations = count_formations,
};
ENROL_TRANSLATOR(VERDUN_PROXY)

TEST(the_paper_general_asks_few_questions)
{
    Score score = proxy_play(&VERDUN_PROXY, "five-days", FRENCH, 1);

    assert_in_range(score.questions, 1, 3 * score.formations);
}
