/* The Ridge. Each turn a side gains men, and sends them to garrison its posts, in secret, or to
 * assault the enemy's. Whoever holds most posts at the end wins. */
#include "example/example.h"

#include "core/model/table.h"
#include "core/model/view.h"

enum { POSTS_LIMIT = 12, MEN_LIMIT = 99 };

/* ---- What never changes. */

typedef struct Rules {
    int post_count;
    const char *id[POSTS_LIMIT], *title[POSTS_LIMIT];
    int first_holder[POSTS_LIMIT];
    int turns, recruits;
    const Table *assault;
} Rules;

static const Rules *rules_of(const World *world)
{
    return world->rules;
}

static int count_posts(const World *world)
{
    return rules_of(world)->post_count;
}

static const char *post_id(const World *world, int post)
{
    return rules_of(world)->id[post];
}

static const char *post_title(const Position *at, int post)
{
    return rules_of(at->world)->title[post];
}

static const Domain POST = {"post", .count = count_posts, .id = post_id, .title = post_title};

/* ---- The state. */

typedef struct Post {
    int holder, garrison;
} Post;

typedef struct Ridge {
    State core;
    int reserve[SIDES];
    Post post[POSTS_LIMIT];
} Ridge;

static const Ridge *ridge_at(const Position *at)
{
    return (const Ridge *)at->state;
}

static Audience seen_by_holder(const Position *at, int post)
{
    return only(ridge_at(at)->post[post].holder);
}

static const Group GROUPS[] = {
    {"side", &SIDE_DOMAIN, offsetof(Ridge, reserve), sizeof(int),
     (const Field[]){{"reserve", 0, NUMBER(0, MEN_LIMIT)}, {0}}},
    {"post", &POST, offsetof(Ridge, post), sizeof(Post),
     (const Field[]){
         {"holder", offsetof(Post, holder), NAMED(&SIDE_DOMAIN), NONE},
         {"garrison", offsetof(Post, garrison), NUMBER(0, MEN_LIMIT), 0, seen_by_holder},
         {0}}},
    {0}};

static int posts_held(const Position *at, int side)
{
    int held = 0;

    for (int post = 0; post < count_posts(at->world); post++)
        held += ridge_at(at)->post[post].holder == side;
    return held;
}

/* ---- A procedure: one ruling, shared by play, `resolve` and `odds`. */

static void run_assault(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    int lead = inputs[0] - inputs[1] - inputs[2];
    int die = roll(ruling, CHARTS, 1, 6, "the assault");

    results[0] = table_read(ruling, rules_of(ruling->at.world)->assault, die, lead);
    EXPLAIN(ruling, EVERYONE, "R2", "A {die} at a lead of {lead:signed}.", die, lead);
}

static const Procedure ASSAULT = {"assault",
                                  "R2",
                                  "Whether an assault takes a post.",
                                  {{"men", NUMBER(1, MEN_LIMIT), "men attacking"},
                                   {"garrison", NUMBER(0, MEN_LIMIT), "men defending"},
                                   {"wire", FLAG, "the wire is uncut", true}},
                                  {{"taken", FLAG, "the post falls"}},
                                  run_assault};

/* ---- Commands. Both verbs take a post and a number of men. */

enum { WHERE, MEN };

static bool is_ours(const Position *at, int post)
{
    return ridge_at(at)->post[post].holder == decider(at);
}

static bool is_theirs(const Position *at, int post)
{
    return !is_ours(at, post);
}

static bool check_order(const Position *at, const Command *command, Line *why)
{
    int post = command->arg[WHERE], reserve = ridge_at(at)->reserve[decider(at)];

    if (!command->verb->args[WHERE].fits(at, post))
        return refuse(why, "%s is %s.", post_title(at, post),
                      is_ours(at, post) ? "yours" : "theirs");
    return command->arg[MEN] <= reserve || refuse(why, "You have only %d in reserve.", reserve);
}

static void list_orders(const Position *at, int piece, Choices *choices)
{
    int reserve = ridge_at(at)->reserve[decider(at)];

    (void)piece;
    for (int post = 0; post < count_posts(at->world) && reserve > 0; post++) {
        if (!choices->verb->args[WHERE].fits(at, post))
            continue;
        OFFER(choices, post, reserve);
        if (reserve > 1)
            OFFER(choices, post, 1);
    }
}

/* R1 */
static void reinforce(Ruling *ruling, const Command *command)
{
    Ridge *ridge = (Ridge *)ruling->state;
    int side = decider(&ruling->at), men = command->arg[MEN];
    Post *post = &ridge->post[command->arg[WHERE]];

    ridge->reserve[side] -= men;
    post->garrison = min_int(post->garrison + men, MEN_LIMIT);
    EMIT(ruling, only(side), "move", "R1", "{men|man joins|men join} {post}.", men,
         command->arg[WHERE]);
}

/* R2 */
static void attack(Ruling *ruling, const Command *command)
{
    Ridge *ridge = (Ridge *)ruling->state;
    int side = decider(&ruling->at), where = command->arg[WHERE], men = command->arg[MEN], taken;
    Post *post = &ridge->post[where];
    int wire = refereeing(&ruling->at) && ask(ruling, side, (Type)FLAG, "Is the wire uncut?");

    ridge->reserve[side] -= men;
    run_assault(ruling, (const int[]){men, post->garrison, wire}, &taken);
    EMIT(ruling, EVERYONE, "attack", "R2", "{side} attack with {men}. {post} {taken?falls|holds}.",
         side, men, where, taken);
    if (taken)
        *post = (Post){side, 1};
}

static bool forecast_attack(const Position *at, const Command *command, Forecast *forecast)
{
    *forecast = (Forecast){&ASSAULT, {command->arg[MEN], 1}};
    line_add(&forecast->title, "%s, if one man holds it", post_title(at, command->arg[WHERE]));
    return true;
}

static const Verb REINFORCE = {
    "reinforce",
    "Sends men from the reserve to one of your posts.",
    "reinforce mill 2",
    .args = {{"post", NAMED(&POST), ARG_TARGET, NULL, "Which post?", is_ours},
             {"men", NUMBER(1, MEN_LIMIT), 0, NULL, "How many men?"}},
    .check = check_order,
    .apply = reinforce,
    .list = list_orders};

static const Verb ATTACK = {"attack",
                            "Sends men from the reserve against an enemy post.",
                            "attack chapel 3",
                            .args = {{"post", NAMED(&POST), ARG_TARGET, NULL, "Where?", is_theirs},
                                     {"men", NUMBER(1, MEN_LIMIT), 0, NULL, "With how many men?"}},
                            .check = check_order,
                            .apply = attack,
                            .list = list_orders,
                            .forecast = forecast_attack};

static const Verb DONE = {"done", "Ends your turn.", "done", .apply = apply_finish,
                          .list = list_plain};

/* ---- The sequence of play. */

enum { STEP_TURN, STEP_RECRUIT, STEP_ORDERS };

/* R3 */
static void begin_turn(Ruling *ruling, const Step *step)
{
    int red = posts_held(&ruling->at, 0), blue = posts_held(&ruling->at, 1);

    (void)step;
    if (ruling->state->turn >= rules_of(ruling->at.world)->turns) {
        EMIT(ruling, EVERYONE, "result", "R3", "Red holds {red}, and Blue {blue}.", red, blue);
        declare_result(ruling, red == blue ? DRAW : red < blue);
        return;
    }
    ruling->state->turn++;
    EMIT(ruling, EVERYONE, "turn", NULL, "Turn {turn}.", ruling->state->turn);
    SCHEDULE(ruling, {STEP_RECRUIT, 0}, {STEP_ORDERS, 0}, {STEP_RECRUIT, 1}, {STEP_ORDERS, 1},
             {STEP_TURN});
}

static void recruit(Ruling *ruling, const Step *step)
{
    int *reserve = &((Ridge *)ruling->state)->reserve[step->side == 1];

    begin_phase(ruling, step->side);
    *reserve = min_int(*reserve + rules_of(ruling->at.world)->recruits, MEN_LIMIT);
}

static const StepType STEPS[] = {
    [STEP_TURN] = {"turn", .run = begin_turn},
    [STEP_RECRUIT] = {"recruit", .run = recruit},
    [STEP_ORDERS] = {"orders", "orders", .verbs = VERBS(&REINFORCE, &ATTACK, &DONE)},
};

/* ---- The rest of what the core asks of a system. */

static void load(Loader *loader, World *world, const Node *scenario)
{
    Rules *rules = load_alloc(loader, 1, sizeof *rules);

    world->rules = rules;
    load_state_size(loader, sizeof(Ridge));
    rules->turns = load_value(loader, scenario, "turns", (Type)NUMBER(1, 999));
    rules->recruits = world->option[0];
    rules->assault = load_table(loader, scenario, "assault",
                                (Shape){NUMBER(1, 6), NUMBER(-MEN_LIMIT, MEN_LIMIT), FLAG});
    EACH_CHILD (node, scenario, "post") {
        int post = rules->post_count++;

        if (post == POSTS_LIMIT)
            load_fail(loader, node, "There may be at most %d posts.", POSTS_LIMIT);
        rules->title[post] = load_string(loader, node, "name");
        rules->id[post] = load_id_from(loader, rules->title[post]);
        rules->first_holder[post] = load_value(loader, node, "holder", (Type)NAMED(&SIDE_DOMAIN));
    }
}

static void set_up(Ruling *ruling)
{
    const Rules *rules = rules_of(ruling->at.world);

    for (int post = 0; post < rules->post_count; post++)
        ((Ridge *)ruling->state)->post[post] = (Post){rules->first_holder[post], 1};
    SCHEDULE(ruling, {STEP_TURN});
}

static void draw(const Position *at, int viewer, View *view)
{
    for (int side = 0; side < SIDES; side++)
        view_track(view, side, "Reserve", ridge_at(at)->reserve[side]);
    view_list(view, "status", NONE, "The ridge", "Post|Holder|Garrison");
    for (int post = 0; post < count_posts(at->world); post++) {
        const Post *held = &ridge_at(at)->post[post];
        Line garrison = {0};

        if (may_see(viewer, seen_by_holder(at, post)))
            line_add(&garrison, "%d", held->garrison);
        view_row(view, "%s\t%s\t%s", post_title(at, post), side_title(at->world, held->holder),
                 garrison.text);
    }
}

static void invent(const World *world, State *state, int side, Dice *dice)
{
    for (int post = 0; post < count_posts(world); post++)
        if (((Ridge *)state)->post[post].holder != side)
            ((Ridge *)state)->post[post].garrison = 1 + dice_below(dice, 3);
}

static void estimate(const Position *at, Standing *standing)
{
    int red = posts_held(at, 0), blue = posts_held(at, 1);

    *standing = (Standing){1000 * (red + 1) / (red + blue + 2),
                           {ridge_at(at)->reserve[0], ridge_at(at)->reserve[1]},
                           {red, blue}};
}

static bool sound(const Position *at, Line *why)
{
    for (int i = 0; i < at->state->depth; i++)
        if (at->state->agenda[i].side == REFEREE)
            return refuse(why, "The referee has no turn in this game.");
    return posts_held(at, NONE) == 0 || refuse(why, "Every post must have a holder.");
}

static int measure_men(const Probe *probe)
{
    return probe->choice->arg[MEN];
}

static const char *doctrine(const World *world, int side)
{
    (void)world;
    (void)side;
    return "bold";
}

static const Feature FEATURES[] = {
    {"sent", "how many men the order sends", measure_men, .verbs = VERBS(&REINFORCE, &ATTACK)},
    {0}};

const System EXAMPLE_SYSTEM = {
    .id = "example",
    .title = "The Ridge",
    .about = "Two sides contest a row of posts.",
    .revision = 1,
    .sides = {"red", "blue"},
    .side_titles = {"Red", "Blue"},
    .main_scenario = "ridge",
    .options = (const Option[]){{"recruits", NUMBER(1, 9), 3, "men gained each turn"}, {0}},
    .groups = GROUPS,
    .steps = STEPS,
    .step_count = COUNT(STEPS),
    .domains = (const Domain *const[]){&POST, NULL},
    .procedures = (const Procedure *const[]){&ASSAULT, NULL},
    .features = (const Feature *const[]){FEATURES, NULL},
    .load = load,
    .set_up = set_up,
    .doctrine = doctrine,
    .view = draw,
    .invent = invent,
    .standing = estimate,
    .sound = sound,
};
