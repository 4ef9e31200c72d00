/* The instructions that go through the members of a kind, or a verb's pieces: select and each. */
#include "core/script/ranking.h"

typedef struct Survey {
    Instruction instruction;
    const Domain *domain;
    int size;
    const Verb *verb; /* whose pieces are the candidates, or NULL for all that are known */
    const Operand *member;
    Ranking ranking;
} Survey;

/* The candidates not yet taken, in the order listed. */
typedef struct Runners {
    int count;
    int member[SCRIPT_MEMBERS_LIMIT];
    Score score[SCRIPT_MEMBERS_LIMIT];
} Runners;

_Static_assert((int)SCRIPT_MEMBERS_LIMIT >= (int)PIECES_LIMIT, "a verb's pieces must fit");

/* Settles what the candidates are, and returns the name that they go by unless `as` is given. */
static const char *read_candidates(Compiler *compiler, const Node *node, Survey *survey)
{
    int piece;

    if ((node_attribute(node, "of") != NULL) == (node_attribute(node, "verb") != NULL))
        load_fail(compiler->loader, node, "<%s> needs of=\"KIND\"%s.", node->name,
                  compiler->step ? " or verb=\"VERB\", and not both" : "");
    if (node_attribute(node, "of")) {
        survey->domain = script_kind(compiler, node, "of");
        return survey->domain->name;
    }
    survey->verb = script_verb(compiler, node);
    piece = verb_arg_with(survey->verb, ARG_PIECE);
    if (!survey->verb->pieces || piece == NONE || !survey->verb->args[piece].type.domain)
        load_fail(compiler->loader, node,
                  "\"%s\" does not list its pieces. Use of=\"KIND\", or a <pick> alone.",
                  survey->verb->name);
    survey->domain = survey->verb->args[piece].type.domain;
    return survey->verb->args[piece].name;
}

static void declare_candidate(Compiler *compiler, const Node *node, Survey *survey,
                              const char *word)
{
    Name *name;

    survey->size = domain_count(compiler->world, survey->domain);
    if (!survey->verb && survey->size > SCRIPT_MEMBERS_LIMIT)
        load_fail(compiler->loader, node, "<%s> can go through %d at most, and there are %d.",
                  node->name, SCRIPT_MEMBERS_LIMIT, survey->size);
    if (node_attribute(node, "as")) {
        word = node_attribute(node, "as");
        script_need_word(compiler, node, word);
    }
    name = script_declare_local(compiler, node, word, (Type)NAMED(survey->domain));
    name->operand.fixed = name->scoped = true;
    name->operand.label = word;
    survey->member = &name->operand;
    survey->ranking = script_ranking(compiler, node);
}

static void consider(Machine *machine, const Survey *survey, int member)
{
    machine->locals[survey->member->index] = member;
}

/* Lists the candidates, without those that `done` has. */
static void list_runners(Machine *machine, const Survey *survey, const int *done, Runners *runners)
{
    int listed = survey->size;

    if (survey->verb)
        listed = verb_suits_mode(machine->ruling->at.world, survey->verb)
                     ? sight_pieces(machine->sight, survey->verb, runners->member)
                     : 0;
    runners->count = 0;
    for (int i = 0; i < listed; i++) {
        int member = survey->verb ? runners->member[i] : i;

        if (!(done && progress_has(done, member)) &&
            (survey->verb || script_knows(machine, survey->domain, member)))
            runners->member[runners->count++] = member;
    }
}

/* Scores the runners, and drops those that the ranking will not take. */
static void score_runners(Machine *machine, const Survey *survey, Runners *runners)
{
    int kept = 0;

    for (int i = 0; i < runners->count; i++) {
        consider(machine, survey, runners->member[i]);
        if (script_score(machine, &survey->ranking, NULL, &runners->score[kept]))
            runners->member[kept++] = runners->member[i];
    }
    runners->count = kept;
}

/* The first of the best that are left, or NONE. */
static int best_runner(const Ranking *ranking, const Runners *runners)
{
    int best = NONE;

    for (int i = 0; i < runners->count; i++)
        if (runners->member[i] != NONE &&
            (best == NONE ||
             script_compare(ranking, &runners->score[i], &runners->score[best]) > 0))
            best = i;
    return best;
}

/* ---- <select> */

typedef struct Select {
    Survey survey;
    const Operand *target;
    bool key;
    int site;
} Select;

static void compile_select(Compiler *compiler, const Node *node, Instruction *self)
{
    Select *select = (Select *)self;
    const char *word = read_candidates(compiler, node, &select->survey);

    script_allow_children(compiler, node, RANKING_ELEMENTS);
    select->target = script_target(compiler, node, "name", (Type)NAMED(select->survey.domain));
    select->key = script_flag(compiler, node, "key", compiler->around.key);
    select->site = compiler->junctions++;
    declare_candidate(compiler, node, &select->survey, word);
}

static int break_tie(Machine *machine, const Survey *survey, const Runners *runners, int best,
                     int *tied)
{
    int equals[SCRIPT_MEMBERS_LIMIT];

    *tied = 0;
    for (int i = best; i < runners->count; i++)
        if (script_compare(&survey->ranking, &runners->score[i], &runners->score[best]) == 0)
            equals[(*tied)++] = i;
    if (*tied < 2)
        return best;

    /* A doctrine's tie-breaks are its own affair. The rules' are recorded, and count in `odds`. */
    if (machine->sight)
        return equals[dice_below(&machine->ruling->dice, *tied)];
    return equals[draw_lot(machine->ruling, script_roller(&survey->instruction.clause), *tied,
                           "a tie for %s", survey->domain->name)];
}

static Flow run_select(Machine *machine, const Instruction *self)
{
    const Select *select = (const Select *)self;
    const Survey *survey = &select->survey;
    Runners runners;
    int best;
    int member;
    int tied = 0;

    list_runners(machine, survey, NULL, &runners);
    score_runners(machine, survey, &runners);
    best = best_runner(&survey->ranking, &runners);
    if (best != NONE && survey->ranking.by_lot)
        best = break_tie(machine, survey, &runners, best, &tied);
    if (select->key)
        for (int skip = script_turn(
                 machine, (Junction){select->site, min_int(runners.count, SCRIPT_OPTIONS_LIMIT)});
             skip > 0; skip--) {
            runners.member[best] = NONE;
            best = best_runner(&survey->ranking, &runners);
        }

    member = best == NONE ? NONE : runners.member[best];
    consider(machine, survey, member);
    if (select->key)
        script_note_aim(machine, select->target, member);
    if (listening(machine->ruling)) {
        Line fact = {0};

        script_name(machine, select->target, &fact);
        line_add(&fact, ": ");
        script_show(machine, &select->target->type, member, &fact);
        if (member != NONE) {
            line_add(&fact, ", out of %d", runners.count);
            script_explain_score(machine, &survey->ranking, &fact);
        }
        if (tied > 1)
            line_add(&fact, ", by lot among %d", tied);
        script_store(machine, select->target, member);
        script_trace(machine, &self->clause, &fact);
    } else {
        script_store(machine, select->target, member);
    }
    if (select->key && member != NONE)
        script_note_reason(machine, &self->clause);
    return FLOW_ON;
}

/* ---- <each> */

typedef struct Each {
    Survey survey;
    const Operand *first; /* how many to take, or NULL */
    const Operand *outer; /* the member of an enclosing <each>, or NULL */
    bool again;
    const Progress *progress; /* if it can choose a command */
    const Instruction *body;
} Each;

/* Each level multiplies the work, and holds its runners on the stack. */
enum { LOOPS_LIMIT = 3 };

static void compile_each(Compiler *compiler, const Node *node, Instruction *self)
{
    Each *each = (Each *)self;
    int choosers = compiler->choosers;

    if (++compiler->around.loops > LOOPS_LIMIT)
        load_fail(compiler->loader, node, "<each> may be only %d deep.", LOOPS_LIMIT);
    each->first = script_optional(compiler, node, "first", &(Type)ANY_NUMBER);
    each->again = script_flag(compiler, node, "again", false);
    each->outer = compiler->around.member;
    declare_candidate(compiler, node, &each->survey,
                      read_candidates(compiler, node, &each->survey));

    compiler->around.passes =
        max_int(compiler->around.passes, 1) * min_int(each->survey.size, SCRIPT_MEMBERS_LIMIT);
    compiler->around.member = each->survey.member;
    compiler->around.member_verb = each->survey.verb;
    each->body = script_block(compiler, node, RANKING_ELEMENTS);
    if (compiler->choosers > choosers)
        each->progress = script_declare_progress(compiler, node, each->survey.domain);
}

/* The next member to have its turn, or NONE. Without preferences there is nothing to sort, so each
 * is tested only when its turn comes. */
static int next_member(Machine *machine, const Survey *survey, Runners *runners, int *place)
{
    int member = NONE;

    if (survey->ranking.count > 0) {
        int best = best_runner(&survey->ranking, runners);

        if (best != NONE) {
            member = runners->member[best];
            runners->member[best] = NONE;
            consider(machine, survey, member);
        }
        return member;
    }
    while (*place < runners->count) {
        member = runners->member[(*place)++];
        consider(machine, survey, member);
        if (script_holds(machine, survey->ranking.where))
            return member;
    }
    return NONE;
}

static void trace_turn(Machine *machine, const Survey *survey, int member)
{
    Line fact = {0};

    line_add(&fact, "Next is ");
    script_show(machine, &survey->member->type, member, &fact);
    script_explain_score(machine, &survey->ranking, &fact);
    script_trace(machine, &survey->instruction.clause, &fact);
}

static Flow take_turn(Machine *machine, const Each *each, int member, int *kept)
{
    Flow flow;

    if (listening(machine->ruling) && (each->survey.instruction.clause.reason || !machine->sight))
        trace_turn(machine, &each->survey, member);
    flow = script_run(machine, each->body);
    if (!kept)
        return flow;

    kept[PROGRESS_CURRENT] = flow == FLOW_CHOSEN && each->again ? member + 1 : 0;
    if (kept[PROGRESS_CURRENT] == 0) {
        progress_add(kept, member);
        kept[PROGRESS_COUNT]++;
    }
    return flow;
}

/* Carries on with the member that again="yes" stayed with, if it is still a runner. */
static Flow resume(Machine *machine, const Each *each, Runners *runners, int *kept)
{
    int member = kept[PROGRESS_CURRENT] - 1;
    int left = 0;

    for (int i = 0; i < runners->count; i++)
        if (runners->member[i] != member)
            runners->member[left++] = runners->member[i];
    consider(machine, &each->survey, member);
    if (left < runners->count) {
        runners->count = left;
        if (script_holds(machine, each->survey.ranking.where))
            return take_turn(machine, each, member, kept);
    }
    kept[PROGRESS_CURRENT] = 0;
    kept[PROGRESS_COUNT]++;
    progress_add(kept, member);
    return FLOW_ON;
}

static Flow run_each(Machine *machine, const Instruction *self)
{
    const Each *each = (const Each *)self;
    const Survey *survey = &each->survey;
    int limit = each->first ? script_value(machine, each->first) : SCRIPT_NUMBER_LIMIT;
    int *kept = NULL;
    int place = 0;
    Flow flow = FLOW_ON;
    Runners runners;

    if (each->progress)
        kept = script_progress(machine, each->progress, machine->step->serial,
                               each->outer ? script_value(machine, each->outer) : NONE);
    if (kept && kept[PROGRESS_COUNT] >= limit)
        return FLOW_ON;
    list_runners(machine, survey, kept, &runners);
    if (kept && kept[PROGRESS_CURRENT] > 0)
        flow = resume(machine, each, &runners, kept);
    if (flow == FLOW_ON && survey->ranking.count > 0)
        score_runners(machine, survey, &runners);

    for (int taken = kept ? kept[PROGRESS_COUNT] : 0; flow == FLOW_ON && taken < limit; taken++) {
        int member = next_member(machine, survey, &runners, &place);

        if (member == NONE)
            break;
        flow = take_turn(machine, each, member, kept);
    }
    return flow;
}

const Keyword SCRIPT_CANDIDATE_KEYWORDS[] = {
    {"select", "name of verb as key ties " RANKING_ATTRIBUTES, sizeof(Select), compile_select,
     run_select, KEYWORD_PARENT | KEYWORD_COUNTED},
    {"each", "of verb as first again " RANKING_ATTRIBUTES, sizeof(Each), compile_each, run_each,
     KEYWORD_PARENT},
    {0},
};
