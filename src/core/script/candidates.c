/* The instructions that go through the members of a kind, or a verb's pieces: select and each. */
#include "core/script/ranking.h"

#include <string.h>

typedef struct Survey {
    Instruction instruction;
    Source source;
    const Verb *verb; /* whose pieces are the candidates, or NULL for all that are known */
    const Operand *member;
    Ranking ranking;
    const char *purpose; /* for a bot's trace: " for rally", after its routine; or "" */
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
        survey->source = script_source(compiler, node, node_attribute(node, "of"));
        return survey->source.word;
    }
    survey->verb = script_verb(compiler, node);
    piece = verb_arg_with(survey->verb, ARG_PIECE);
    if (!survey->verb->pieces || piece == NONE || !survey->verb->args[piece].type.domain)
        load_fail(compiler->loader, node,
                  "\"%s\" does not list its pieces. Use of=\"KIND\", or a <pick> alone.",
                  survey->verb->name);
    survey->source.domain = survey->verb->args[piece].type.domain;
    survey->source.size = domain_count(compiler->world, survey->source.domain);
    return survey->verb->args[piece].name;
}

static void declare_candidate(Compiler *compiler, const Node *node, Survey *survey,
                              const char *word)
{
    int64_t passes = compiler->around.passes;

    if (!survey->verb && survey->source.size > SCRIPT_MEMBERS_LIMIT)
        load_fail(compiler->loader, node, "<%s> can go through %d at most, and there are %d.",
                  node->name, SCRIPT_MEMBERS_LIMIT, survey->source.size);
    if (node_attribute(node, "as")) {
        word = node_attribute(node, "as");
        script_need_word(compiler, node, word);
    }
    survey->member =
        &script_declare_candidate(compiler, node, word, survey->source.domain)->operand;
    survey->purpose = compiler->tabletop && compiler->around.caller
                          ? load_format(compiler->loader, " for %s",
                                        node_attribute(compiler->around.caller, "routine"))
                          : "";
    script_multiply_passes(compiler, survey->source.size);
    survey->ranking = script_ranking(compiler, node);
    script_source_sieve(&survey->source, survey->ranking.where, survey->member->index);
    compiler->around.passes = passes;
}

static void consider(Machine *machine, const Survey *survey, int member)
{
    machine->locals[survey->member->index] = member;
}

static int drop_done(const int *done, int *members, int count)
{
    int left = 0;

    /* Few have had their turns, so most of the words of bits are empty. */
    for (int i = 0; i < count; i++)
        if (done[PROGRESS_INTS + (unsigned)members[i] / PROGRESS_BITS] == 0 ||
            !progress_has(done, members[i]))
            members[left++] = members[i];
    return left;
}

/* Lists the candidates, without those that `done` has. */
static void list_runners(Machine *machine, const Survey *survey, const int *done, Runners *runners)
{
    const Domain *domain = survey->source.domain;
    int *member = runners->member;
    const int *members;
    int count = 0;

    if (survey->verb) {
        if (verb_suits_mode(machine->ruling->at.world, survey->verb))
            count = sight_pieces(machine->sight, survey->verb, member);
    } else {
        Sifted sifted;
        int listed = script_source_list(machine, &survey->source, &sifted, &members);

        if (machine->sight && !members)
            count = sight_known_members(machine->sight, domain, listed, member);
        else
            for (int i = 0; i < listed; i++)
                if (script_knows(machine, domain, members ? members[i] : i))
                    member[count++] = members ? members[i] : i;
    }
    runners->count = done && done[PROGRESS_COUNT] > 0 ? drop_done(done, member, count) : count;
}

static int compare_in_full(Machine *machine, const Survey *survey, const Runners *runners, int a,
                           int b)
{
    int order = script_compare(&survey->ranking, &runners->score[a], &runners->score[b]);

    for (int key = SCRIPT_KEYS_LIMIT; order == 0 && key < survey->ranking.key_count; key++) {
        int64_t first, second;

        consider(machine, survey, runners->member[a]);
        first = script_key(machine, &survey->ranking, key);
        consider(machine, survey, runners->member[b]);
        second = script_key(machine, &survey->ranking, key);
        order = (first > second) - (first < second);
    }
    return order;
}

/* With more keys than a score holds, the runners are sorted, and each is scored by its place. */
static __attribute__((noinline)) void score_by_place(Machine *machine, const Survey *survey,
                                                     Runners *runners)
{
    int order[SCRIPT_MEMBERS_LIMIT] = {0}, place[SCRIPT_MEMBERS_LIMIT] = {0};

    for (int i = 0; i < runners->count; i++) {
        int low = 0;

        for (int high = i; low < high;) {
            int middle = (low + high) / 2;

            if (compare_in_full(machine, survey, runners, i, order[middle]) > 0)
                high = middle;
            else
                low = middle + 1;
        }
        for (int later = i; later > low; later--)
            order[later] = order[later - 1];
        order[low] = i;
    }
    for (int i = 0; i < runners->count; i++)
        place[i] = i > 0 && compare_in_full(machine, survey, runners, order[i], order[i - 1]) == 0
                       ? place[i - 1]
                       : i;
    for (int i = 0; i < runners->count; i++)
        runners->score[order[i]] = (Score){{-place[i]}};
}

/* Scores the runners, and drops those that the ranking will not take. */
static void score_runners(Machine *machine, const Survey *survey, Runners *runners)
{
    const Condition *where = survey->ranking.where;
    int *candidate = &machine->locals[survey->member->index];
    int kept = 0;

    for (int i = 0, count = runners->count; i < count; i++) {
        *candidate = runners->member[i];
        if (script_holds(machine, where) &&
            script_score(machine, &survey->ranking, NULL, &runners->score[kept]))
            runners->member[kept++] = runners->member[i];
    }
    runners->count = kept;
    if (survey->ranking.key_count > SCRIPT_KEYS_LIMIT)
        score_by_place(machine, survey, runners);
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

/* Of a long list of priorities, tells only those that narrowed the field, as a player would. */
static void explain_choice(Machine *machine, const Survey *survey, const Runners *runners,
                           int member, Line *out)
{
    enum { PRIORITIES_TOLD = 3 };
    const Ranking *ranking = &survey->ranking;
    uint32_t *tallies = machine->ruling->tallies;
    int rivals[SCRIPT_MEMBERS_LIMIT];
    int count = 0, shown = 0;

    if (machine->sight || ranking->key_count <= PRIORITIES_TOLD) {
        script_explain_score(machine, ranking, out);
        return;
    }
    for (int i = 0; i < runners->count; i++)
        if (runners->member[i] != NONE && runners->member[i] != member)
            rivals[count++] = runners->member[i];
    machine->ruling->tallies = NULL;
    for (int key = 0; key < ranking->key_count && count > 0; key++) {
        int64_t own = script_key(machine, ranking, key);
        int level = 0;

        for (int i = 0; i < count; i++) {
            consider(machine, survey, rivals[i]);
            if (script_key(machine, ranking, key) >= own)
                rivals[level++] = rivals[i];
        }
        consider(machine, survey, member);
        if (level < count)
            shown = script_explain_key(machine, ranking, key, shown, out);
        count = level;
    }
    machine->ruling->tallies = tallies;
    line_add(out, "%s", shown > 0 ? ")" : "");
}

typedef struct Pair {
    const Survey *survey;
    int member[2];
} Pair;

static void consider_either(Machine *machine, const void *context, bool rival)
{
    const Pair *pair = context;

    consider(machine, pair->survey, pair->member[rival]);
}

/* Adds the member, and what put it ahead of the best of the others. False if there are none. */
static bool add_gist(Machine *machine, const Survey *survey, const Runners *runners, int member,
                     int tied, Line *out)
{
    const Type *type = &survey->member->type;
    Line remark = {0};
    int rival = NONE;

    for (int i = 0; i < runners->count; i++)
        if (runners->member[i] != NONE && runners->member[i] != member &&
            (rival == NONE ||
             script_compare(&survey->ranking, &runners->score[i], &runners->score[rival]) > 0))
            rival = i;
    script_show(machine, type, member, out);
    if (tied > 1) {
        line_add(out, ", by lot among %d equals", tied);
    } else if (rival != NONE && survey->ranking.count > 0) {
        line_add(out, " rather than ");
        script_show(machine, type, runners->member[rival], out);
        script_contrast(
            machine, &survey->ranking,
            &(Contenders){consider_either, &(Pair){survey, {member, runners->member[rival]}}}, out,
            &remark);
    }
    line_add(out, ".%s%s", remark.length > 0 ? " " : "", remark.text);
    return rival != NONE;
}

/* ---- <select> */

typedef struct Select {
    Survey survey;
    const Operand *target; /* NULL if only the instructions inside need the member */
    bool key;
    int site;
    const Instruction *body;
} Select;

static bool holds_instructions(const Node *node)
{
    for (const Node *child = node->child; child; child = child->next)
        if (!script_listed(RANKING_ELEMENTS, child->name))
            return true;
    return false;
}

static void compile_select(Compiler *compiler, const Node *node, Instruction *self)
{
    Select *select = (Select *)self;
    const char *word = read_candidates(compiler, node, &select->survey);
    bool acts = holds_instructions(node);

    if (!acts || node_attribute(node, "name"))
        select->target =
            script_target(compiler, node, "name", (Type)NAMED(select->survey.source.domain));
    select->key = script_flag(compiler, node, "key", compiler->around.key);
    select->site = script_new_site(compiler, select->key ? select->target : NULL);
    declare_candidate(compiler, node, &select->survey, word);
    select->body = script_block(compiler, node, RANKING_ELEMENTS);
    if (!acts &&
        (select->survey.ranking.where || select->survey.ranking.at_least ||
         select->survey.source.centre || domain_has_unknowns(select->survey.source.domain)))
        script_note_choice(compiler, node, select->target);
}

static int break_tie(Machine *machine, const Survey *survey, const Runners *runners, int best,
                     int *tied)
{
    int equals[SCRIPT_MEMBERS_LIMIT];

    *tied = 0;
    for (int i = best; i < runners->count; i++)
        if (runners->member[i] != NONE &&
            script_compare(&survey->ranking, &runners->score[i], &runners->score[best]) == 0)
            equals[(*tied)++] = i;
    if (*tied < 2)
        return best;

    /* A doctrine's tie-breaks are its own affair. The rules' are recorded, and count in `odds`. */
    if (machine->sight)
        return equals[dice_below(&machine->ruling->dice, *tied)];
    return equals[draw_lot(machine->ruling, script_roller(&survey->instruction.clause), *tied,
                           "a tie for %s", survey->source.domain->name)];
}

/* Apart from run_select, so that the runners are off the stack when the instructions inside run. */
static __attribute__((noinline)) int choose_member(Machine *machine, const Select *select)
{
    const Survey *survey = &select->survey;
    const Instruction *self = &survey->instruction;
    const Operand *target = select->target ? select->target : survey->member;
    Runners runners;
    int best;
    int member;
    int tied = 0;

    list_runners(machine, survey, NULL, &runners);
    score_runners(machine, survey, &runners);
    best = best_runner(&survey->ranking, &runners);
    if (best != NONE && survey->ranking.by_lot)
        best = break_tie(machine, survey, &runners, best, &tied);
    if (select->key) {
        Junction junction = {script_site(machine, select->site, select->target),
                             min_int(runners.count, SCRIPT_OPTIONS_LIMIT)};

        for (int skip = script_turn(machine, junction); skip > 0; skip--) {
            runners.member[best] = NONE;
            best = best_runner(&survey->ranking, &runners);
        }
    }

    member = best == NONE ? NONE : runners.member[best];
    consider(machine, survey, member);
    if (select->key)
        script_note_aim(machine, target, member);
    if (listening(machine->ruling)) {
        Line fact = {0}, gist = {0};
        bool leads = false;

        /* Of a doctrine's many small selections, only those that it gives a reason for matter. */
        if (member != NONE && (!machine->sight || self->clause.reason)) {
            line_add(&gist, "The ");
            script_name(machine, target, &gist);
            line_add(&gist, "%s is ", select->target ? "" : survey->purpose);
            leads = add_gist(machine, survey, &runners, member, tied, &gist) || machine->sight;
        }
        script_name(machine, target, &fact);
        line_add(&fact, "%s: ", select->target ? "" : survey->purpose);
        script_show(machine, &target->type, member, &fact);
        if (member != NONE) {
            line_add(&fact, ", out of %d", runners.count);
            explain_choice(machine, survey, &runners, member, &fact);
        }
        if (tied > 1)
            line_add(&fact, ", by lot among %d", tied);
        script_store(machine, target, member);
        if (gist.length > 0 || (machine->sight && !self->clause.reason))
            script_trace_plainly(machine, &self->clause, &fact, gist.text, leads);
        else
            script_trace(machine, &self->clause, &fact);
    } else {
        script_store(machine, target, member);
    }
    if (select->key && member != NONE)
        script_note_reason(machine, &self->clause);
    return member;
}

static Flow run_select(Machine *machine, const Instruction *self)
{
    const Select *select = (const Select *)self;

    return script_run(machine,
                      choose_member(machine, select) == NONE ? self->otherwise : select->body);
}

/* ---- <each> */

typedef struct Each {
    Survey survey;
    const Operand *first; /* how many to take, or NULL */
    const Operand *outer; /* the member of an enclosing <each>, or NULL */
    const Condition *until;
    bool again;
    bool afresh;              /* those that are left are ranked again after each turn */
    const Progress *progress; /* if it can choose a command */
    const Instruction *body;
} Each;

static void compile_each(Compiler *compiler, const Node *node, Instruction *self)
{
    Each *each = (Each *)self;
    int choosers = compiler->choosers;
    const char *word;
    int64_t passes = compiler->around.passes;
    int turns;

    each->first = script_optional(compiler, node, "first", &(Type)ANY_NUMBER);
    each->again = script_flag(compiler, node, "again", false);
    each->outer = compiler->around.member;
    each->afresh = script_flag(compiler, node, "afresh", false);
    word = read_candidates(compiler, node, &each->survey);
    if (each->afresh && each->survey.source.size > SCRIPT_MEMBERS_LIMIT)
        load_fail(compiler->loader, node, "Only %d can be ranked afresh.", SCRIPT_MEMBERS_LIMIT);
    turns = min_int(each->survey.source.size, SCRIPT_MEMBERS_LIMIT);
    if (each->first && each->first->origin == FROM_CONSTANT)
        turns = min_int(turns, each->first->index);

    script_multiply_passes(compiler, turns);
    each->until = script_condition(compiler, node, "until");
    if (!each->afresh)
        compiler->around.passes = passes;
    declare_candidate(compiler, node, &each->survey, word);

    /* One member's turn may change what the next is measured against. */
    if (each->survey.source.sieve && each->survey.source.sieve->parameter)
        each->survey.source.sieve = NULL;
    each->survey.ranking.by_lot &= node_attribute(node, "ties") != NULL;
    compiler->around.passes = passes;
    script_enter_loop(compiler, node, turns);
    compiler->around.member = each->survey.member;
    compiler->around.member_verb = each->survey.verb;
    each->body = script_block(compiler, node, RANKING_ELEMENTS);
    if (compiler->choosers > choosers)
        each->progress = script_declare_progress(compiler, node, each->survey.source.domain);
}

static bool is_ranked(const Each *each)
{
    return each->survey.ranking.count > 0 || each->survey.ranking.by_lot || each->afresh;
}

/* The next member to have its turn, or NONE. Without preferences there is nothing to sort, so each
 * is tested only when its turn comes. */
static int next_member(Machine *machine, const Each *each, Runners *runners, int *place, int *tied)
{
    const Survey *survey = &each->survey;
    int member = NONE;

    if (is_ranked(each)) {
        int best = best_runner(&survey->ranking, runners);

        if (best != NONE) {
            if (survey->ranking.by_lot)
                best = break_tie(machine, survey, runners, best, tied);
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

static void trace_turn(Machine *machine, const Survey *survey, const Runners *runners, int member,
                       int tied)
{
    Clause clause = survey->instruction.clause;
    Line fact = {0}, gist = {0};

    if (machine->sight && !clause.reason)
        return;
    clause.detail &= survey->ranking.count == 0;
    line_add(&fact, "Next%s is ", survey->purpose);
    if (*survey->purpose)
        clause.when = NULL; /* it would be given again for every member */
    script_show(machine, &survey->member->type, member, &fact);
    explain_choice(machine, survey, runners, member, &fact);
    if (tied > 1)
        line_add(&fact, ", by lot among %d", tied);
    line_add(&gist, "Next%s is ", survey->purpose);
    add_gist(machine, survey, runners, member, tied, &gist);
    script_trace_plainly(machine, &clause, &fact, gist.text, false);
}

static Flow take_turn(Machine *machine, const Each *each, const Runners *runners, int member,
                      int tied, int *kept)
{
    Flow flow;

    if (listening(machine->ruling))
        trace_turn(machine, &each->survey, runners, member, tied);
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
            return take_turn(machine, each, runners, member, 0, kept);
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
    int done[PROGRESS_INTS + SCRIPT_MEMBERS_LIMIT / PROGRESS_BITS + 1];
    int place = 0, taken;
    Flow flow = FLOW_ON;
    Runners runners;

    if (each->progress)
        kept = script_progress(machine, each->progress, machine->step->serial,
                               each->outer ? script_value(machine, each->outer) : NONE);
    if (each->afresh)
        memset(done, 0, sizeof done);
    if (kept && kept[PROGRESS_COUNT] >= limit)
        return FLOW_ON;
    list_runners(machine, survey, kept, &runners);
    if (kept && kept[PROGRESS_CURRENT] > 0)
        flow = resume(machine, each, &runners, kept);
    if (flow == FLOW_ON && is_ranked(each))
        score_runners(machine, survey, &runners);

    for (taken = kept ? kept[PROGRESS_COUNT] : 0; flow == FLOW_ON && taken < limit; taken++) {
        int member, tied = 0;

        if (each->until && script_holds(machine, each->until))
            break;
        member = next_member(machine, each, &runners, &place, &tied);
        if (member == NONE)
            break;
        flow = take_turn(machine, each, &runners, member, tied, kept);
        if (each->afresh && flow == FLOW_ON) {
            if (!kept) {
                progress_add(done, member);
                done[PROGRESS_COUNT]++;
            }
            list_runners(machine, survey, kept ? kept : done, &runners);
            score_runners(machine, survey, &runners);
        }
    }
    return flow == FLOW_ON && taken == 0 ? script_run(machine, self->otherwise) : flow;
}

const Keyword SCRIPT_CANDIDATE_KEYWORDS[] = {
    {"select", "name of verb as key ties " RANKING_ATTRIBUTES, sizeof(Select), compile_select,
     run_select, KEYWORD_PARENT | KEYWORD_COUNTED},
    {"each", "of verb as first again afresh until ties " RANKING_ATTRIBUTES, sizeof(Each),
     compile_each, run_each, KEYWORD_PARENT | KEYWORD_BOOKKEEPING},
    {0},
};
