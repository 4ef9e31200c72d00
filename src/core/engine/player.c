/* The window through which a computer player sees a game, and its working memory. */
#include "core/engine/player.h"

#include <glib.h>
#include <string.h>

enum { LISTS_KEPT = 4 };

/* A verb's pieces, or a domain's known members. The position stands still during a decision, so a
 * list holds good until the next begins. */
typedef struct KeptList {
    int (*pieces)(const Position *at, int pieces[PIECES_LIMIT]);
    const Domain *domain;
    int among; /* how many of the domain's members were looked at */
    int count;
    int member[PIECES_LIMIT];
} KeptList;

struct Sight {
    Position at;
    Restraint *allows;
    const void *restrainer;
    const Node *source;
    Choices choices;
    const Verb *listed; /* whose choices those still are, for `listed_piece`; or NULL */
    int listed_piece;
    Scratch scratch;
    int list_count;
    KeptList list[LISTS_KEPT];
    Probe probe; /* its position, side and scratch are set as each decision begins */
};

const World *sight_world(const Sight *sight)
{
    return sight->at.world;
}

const Step *sight_step(const Sight *sight)
{
    return current_step(&sight->at);
}

int sight_turn(const Sight *sight)
{
    return sight->at.state->turn;
}

int sight_phase(const Sight *sight)
{
    return sight->at.state->phase;
}

int sight_phasing(const Sight *sight)
{
    return sight->at.state->phasing;
}

int sight_verbs(const Sight *sight, const Verb *verbs[OPEN_VERBS_LIMIT])
{
    return open_verbs(&sight->at, verbs);
}

static int copy_list(const KeptList *list, int *members)
{
    memcpy(members, list->member, (size_t)list->count * sizeof(int));
    return list->count;
}

/* With no room for it, it is not kept. */
static void keep_list(Sight *sight, const Verb *verb, const Domain *domain, int among,
                      const int *members, int count)
{
    if (sight->list_count == LISTS_KEPT || count > PIECES_LIMIT)
        return;

    KeptList *list = &sight->list[sight->list_count++];

    list->pieces = verb ? verb->pieces : NULL;
    list->domain = domain;
    list->among = among;
    list->count = count;
    memcpy(list->member, members, (size_t)count * sizeof(int));
}

int sight_pieces(Sight *sight, const Verb *verb, int pieces[PIECES_LIMIT])
{
    if (!verb->pieces)
        return 0;
    for (const KeptList *list = sight->list; list < sight->list + sight->list_count; list++)
        if (list->pieces == verb->pieces)
            return copy_list(list, pieces);

    int count = verb->pieces(&sight->at, pieces);

    keep_list(sight, verb, NULL, 0, pieces, count);
    return count;
}

const Choices *sight_choices(Sight *sight, const Verb *verb, int piece)
{
    if (verb == sight->listed && piece == sight->listed_piece && !sight->allows)
        return &sight->choices;
    sight->listed = sight->allows ? NULL : verb;
    sight->listed_piece = piece;
    sight->choices.count = 0;
    if (piece == NONE)
        list_verb(&sight->at, verb, &sight->choices);
    else
        list_piece(&sight->at, verb, piece, &sight->choices);
    if (sight->allows) {
        Choices *choices = &sight->choices;
        int listed = choices->count;

        choices->count = 0;
        for (int i = 0; i < listed; i++)
            if (sight->allows(sight->restrainer, &choices->command[i]))
                choices->command[choices->count++] = choices->command[i];
    }
    return &sight->choices;
}

void sight_restrain(Sight *sight, Restraint *allows, const void *context)
{
    sight->allows = allows;
    sight->restrainer = context;
}

bool sight_check(const Sight *sight, const Command *command, Line *why)
{
    return command_check(&sight->at, command, why) &&
           (!sight->allows || sight->allows(sight->restrainer, command));
}

bool sight_knows(const Sight *sight, const Domain *domain, int member)
{
    return domain_known(&sight->at, domain, decider(&sight->at), member);
}

/* Adds the known members among the first `count` of a domain, numbering them from `base`. */
/* NOLINTNEXTLINE(misc-no-recursion): as deep as parts are nested. */
static int *add_known(const Position *at, const Domain *domain, int base, int count, int *members)
{
    bool (*known)(const Position *, int, int) = domain->known;
    int viewer = decider(at);

    if (domain->parts) {
        for (const Domain *const *part = domain->parts; *part; part++) {
            int size = min_int(domain_count(at->world, *part), count);

            members = add_known(at, *part, base, size, members);
            base += size;
            count -= size;
        }
    } else if (known && !domain->title_if_known) {
        for (int member = 0; member < count; member++)
            if (known(at, viewer, member))
                *members++ = base + member;
    } else {
        for (int member = 0; member < count; member++)
            if (!domain->title_if_known || domain_known(at, domain, viewer, member))
                *members++ = base + member;
    }
    return members;
}

int sight_known_members(Sight *sight, const Domain *domain, int count, int *members)
{
    for (const KeptList *list = sight->list; list < sight->list + sight->list_count; list++)
        if (list->domain == domain && list->among == count)
            return copy_list(list, members);

    int known = (int)(add_known(&sight->at, domain, 0, count, members) - members);

    keep_list(sight, NULL, domain, count, members, known);
    return known;
}

void sight_show(const Sight *sight, const Type *type, int value, Line *out)
{
    value_show(&sight->at, type, value, out);
}

int sight_measure(Sight *sight, const Feature *feature, int member, const Command *choice,
                  int parameter)
{
    sight->probe.member = member;
    sight->probe.choice = choice;
    sight->probe.parameter = parameter;
    return feature->measure(&sight->probe);
}

void sifted_add(Sifted *sifted, int member)
{
    int place = sifted->count;

    if (place >= SIFTED_LIMIT) {
        sifted->count = SIFTED_LIMIT + 1;
        return;
    }
    while (place > 0 && sifted->member[place - 1] > member)
        place--;
    if (place > 0 && sifted->member[place - 1] == member)
        return;
    for (int later = sifted->count++; later > place; later--)
        sifted->member[later] = sifted->member[later - 1];
    sifted->member[place] = member;
}

bool sight_sift(Sight *sight, const Feature *feature, const Command *choice, int parameter,
                Range wanted, Sifted *sifted)
{
    sight->probe.member = NONE;
    sight->probe.choice = choice;
    sight->probe.parameter = parameter;
    sifted->count = 0;
    return feature->sift(&sight->probe, wanted, sifted) && sifted->count <= SIFTED_LIMIT;
}

void sight_cite(Sight *sight, const Node *source)
{
    sight->source = source;
}

void sight_invent(const Sight *sight, State *state, Dice *dice)
{
    state_invent(state, &sight->at, decider(&sight->at), dice);
}

void mind_init(Mind *mind, const Player *player)
{
    *mind = (Mind){.player = player, .memory = g_new0(int, max_int(player->memory_size, 1))};
    mind_reset(mind);
}

void mind_reset(Mind *mind)
{
    mind->rolls = 0;
    memset(mind->memory, 0, (size_t)mind->player->memory_size * sizeof(int));
    if (mind->player->forget)
        mind->player->forget(mind->player, mind->memory);
}

void mind_clear(Mind *mind)
{
    g_free(mind->memory);
    g_free(mind->room);
    *mind = (Mind){0};
}

const Node *mind_source(const Mind *mind)
{
    return mind->room ? mind->room->source : NULL;
}

typedef struct Deliberation {
    const Player *player;
    Thought thought;
    Command *command;
    bool decided;
} Deliberation;

static void deliberate(Ruling *ruling, void *data)
{
    Deliberation *work = data;

    (void)ruling;
    work->decided = work->player->decide(work->player, &work->thought, work->command);
}

Decision mind_decide(Mind *mind, const Position *at, const Counsel *counsel, Command *command)
{
    if (!current_step(at))
        return DECISION_NONE;
    if (!mind->room) {
        mind->room = g_new(Sight, 1);
        mind->room->source = NULL;
    }

    Sight *sight = mind->room;
    Ruling ruling = {.at = {at->world, NULL},
                     .dice = {counsel->seed, STREAM_PLAYER + decider(at), &mind->rolls},
                     .witness = counsel->witness,
                     .tallies = counsel->tallies};
    Deliberation work = {mind->player, {sight, &ruling, mind->memory, counsel->patience}, command};

    sight->at = *at;
    sight->allows = NULL;
    sight->scratch.ready = 0;
    sight->list_count = 0;
    sight->listed = NULL;
    sight->probe = (Probe){&sight->at, decider(at), .scratch = &sight->scratch};
    if (!ruling_attempt(&ruling, deliberate, &work))
        return DECISION_WAITING;
    return work.decided ? DECISION_MADE : DECISION_NONE;
}
