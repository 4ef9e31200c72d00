/* The Ridge. Each turn a side gains men, and sends them to garrison its posts, in secret, or to
 * assault the enemy's. Whoever holds most posts at the end wins. */
#include "example/example.h"

#include "core/model/table.h"
#include "core/model/view.h"
#include "kit/domains.h"

enum { MEN_LIMIT = 99 };

/* ---- What never changes. */

typedef struct Site {
    const char *id, *title;
    int first_holder;
} Site;

typedef struct Rules {
    Site *sites;
    int post_count;
    int turns, recruits;
    const Table *assault;
} Rules;

static const Rules *rules_of(const World *world)
{
    return world->rules;
}

static const Domain POST = {"post", ARRAY(Rules, sites, post_count, id, title)};

/* ---- The state. */

typedef struct Post {
    int holder, garrison;
} Post;

typedef struct Ridge {
    State core;
    int reserve[SIDES];
    Post post[];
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

    for (int post = 0; post < rules_of(at->world)->post_count; post++)
        held += ridge_at(at)->post[post].holder == side;
    return held;
}

/* ---- A procedure: one ruling, shared by play, `resolve` and `odds`. */

typedef struct Assault {
    int men, garrison;
    bool wire;
} Assault;

typedef struct Fate {
    bool taken;
} Fate;

static void run_assault(Ruling *ruling, const void *inputs, void *results)
{
    const Assault *assault = inputs;
    Fate *fate = results;
    int lead = assault->men - assault->garrison - assault->wire;
    int die = roll(ruling, CHARTS, 1, 6, "the assault");

    fate->taken = table_read(ruling, rules_of(ruling->at.world)->assault, die, lead);
    EXPLAIN(ruling, EVERYONE, "R2", "A {die} at a lead of {lead:signed}.", die, lead);
}

static const Procedure ASSAULT = {
    "assault",
    "R2",
    "Whether an assault takes a post.",
    {{"men", NUMBER(1, MEN_LIMIT), "men attacking", BIND(Assault, men)},
     {"garrison", NUMBER(0, MEN_LIMIT), "men defending", BIND(Assault, garrison)},
     {"wire", FLAG, "the wire is uncut", true, BIND(Assault, wire)}},
    {{"taken", FLAG, "the post falls", BIND(Fate, taken)}},
    run_assault};

/* ---- Commands. Both verbs take a post and a number of men. */

ARGUMENTS(Order, post, men);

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
    const Order *order = ARGS(Order, command);
    int reserve = ridge_at(at)->reserve[decider(at)];

    if (!command->verb->args[ARG(Order, post)].fits(at, order->post))
        return refuse(why, "%s is %s.", domain_title(at, &POST, order->post),
                      is_ours(at, order->post) ? "yours" : "theirs");
    return order->men <= reserve || refuse(why, "You have only %d in reserve.", reserve);
}

static void list_orders(const Position *at, int piece, Choices *choices)
{
    int reserve = ridge_at(at)->reserve[decider(at)];

    (void)piece;
    for (int post = 0; post < rules_of(at->world)->post_count && reserve > 0; post++) {
        if (!choices->verb->args[ARG(Order, post)].fits(at, post))
            continue;
        OFFER(choices, post, reserve);
        if (reserve > 1)
            OFFER(choices, post, 1);
    }
}

/* R1 */
static void reinforce(Ruling *ruling, const Command *command)
{
    const Order *order = ARGS(Order, command);
    Ridge *ridge = (Ridge *)ruling->state;
    Post *post = &ridge->post[order->post];
    int side = decider(&ruling->at);

    ridge->reserve[side] -= order->men;
    post->garrison = min_int(post->garrison + order->men, MEN_LIMIT);
    EMIT(ruling, only(side), "move", "R1", "{men|man joins|men join} {post}.", order->men,
         order->post);
}

/* R2 */
static void attack(Ruling *ruling, const Command *command)
{
    const Order *order = ARGS(Order, command);
    Ridge *ridge = (Ridge *)ruling->state;
    Post *post = &ridge->post[order->post];
    int side = decider(&ruling->at);
    bool wire = refereeing(&ruling->at) && ask(ruling, side, (Type)FLAG, "Is the wire uncut?");
    Fate fate;

    ridge->reserve[side] -= order->men;
    run_assault(ruling, &(Assault){.men = order->men, .garrison = post->garrison, .wire = wire},
                &fate);
    EMIT(ruling, EVERYONE, "attack", "R2", "{side} attack with {men}. {post} {taken?falls|holds}.",
         side, order->men, order->post, fate.taken);
    if (fate.taken)
        *post = (Post){side, 1};
}

static bool forecast_attack(const Position *at, const Command *command, Forecast *forecast)
{
    const Order *order = ARGS(Order, command);

    *forecast = (Forecast){0};
    forecast_procedure(forecast, &ASSAULT, &(Assault){.men = order->men, .garrison = 1});
    line_add(&forecast->title, "%s, if one man holds it", domain_title(at, &POST, order->post));
    return true;
}

static const Verb REINFORCE = {
    "reinforce",
    "Sends men from the reserve to one of your posts.",
    "reinforce mill 2",
    .args = {[ARG(Order, post)] = {"post", NAMED(&POST), ARG_TARGET, NULL, "Which post?", is_ours},
             [ARG(Order, men)] = {"men", NUMBER(1, MEN_LIMIT), 0, NULL, "How many men?"}},
    .check = check_order,
    .apply = reinforce,
    .list = list_orders};

static const Verb ATTACK = {
    "attack",
    "Sends men from the reserve against an enemy post.",
    "attack chapel 3",
    .args = {[ARG(Order, post)] = {"post", NAMED(&POST), ARG_TARGET, NULL, "Where?", is_theirs},
             [ARG(Order, men)] = {"men", NUMBER(1, MEN_LIMIT), 0, NULL, "With how many men?"}},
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
    rules->turns = load_value(loader, scenario, "turns", (Type)NUMBER(1, 999));
    rules->recruits = world->option[0];
    rules->assault = load_table(loader, scenario, "assault",
                                (Shape){NUMBER(1, 6), NUMBER(-MEN_LIMIT, MEN_LIMIT), FLAG});
    rules->sites = load_alloc(loader, node_count(scenario, "post"), sizeof(Site));
    EACH_CHILD (node, scenario, "post") {
        Site *site = &rules->sites[rules->post_count++];

        site->title = load_string(loader, node, "name");
        site->id = load_id_from(loader, site->title);
        site->first_holder = load_value(loader, node, "holder", (Type)NAMED(&SIDE_DOMAIN));
    }
    load_state_size(loader, sizeof(Ridge));
}

static void set_up(Ruling *ruling)
{
    const Rules *rules = rules_of(ruling->at.world);

    for (int post = 0; post < rules->post_count; post++)
        ((Ridge *)ruling->state)->post[post] = (Post){rules->sites[post].first_holder, 1};
    SCHEDULE(ruling, {STEP_TURN});
}

static void draw(const Position *at, int viewer, View *view)
{
    for (int side = 0; side < SIDES; side++)
        view_track(view, side, "Reserve", ridge_at(at)->reserve[side]);
    view_list(view, "status", NONE, "The ridge", "Post|Holder|Garrison");
    for (int post = 0; post < rules_of(at->world)->post_count; post++) {
        const Post *held = &ridge_at(at)->post[post];
        Line garrison = {0};

        if (may_see(viewer, seen_by_holder(at, post)))
            line_add(&garrison, "%d", held->garrison);
        view_row(view, "%s\t%s\t%s", domain_title(at, &POST, post),
                 side_title(at->world, held->holder), garrison.text);
    }
}

static void invent(const World *world, State *state, int side, Dice *dice)
{
    for (int post = 0; post < rules_of(world)->post_count; post++)
        if (((Ridge *)state)->post[post].holder != side)
            ((Ridge *)state)->post[post].garrison = 1 + dice_below(dice, 3);
}

static void standing(const Position *at, Standing *out)
{
    *out = (Standing){.strength = {ridge_at(at)->reserve[0], ridge_at(at)->reserve[1]},
                      .score = {posts_held(at, 0), posts_held(at, 1)}};
}

static const Gauge GAUGES[] = {{"posts", HELPS, "red's lead in posts, in hundredths", true}, {0}};

static void read_gauges(const Position *at, GaugeReading *reading)
{
    reading->left = rules_of(at->world)->turns - at->state->turn;
    reading->value[0] = 100 * (posts_held(at, 0) - posts_held(at, 1));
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
    return ARGS(Order, probe->choice)->men;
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
    .features = FEATURES,
    .load = load,
    .set_up = set_up,
    .doctrine = doctrine,
    .view = draw,
    .invent = invent,
    .standing = standing,
    .gauges = GAUGES,
    .read_gauges = read_gauges,
    .sound = sound,
};
