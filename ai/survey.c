/* Finds the amendments that are worth trying on a plan. */
#include "survey.h"

#include "core/base/mix.h"

/* More choices than this make a step no weightier. */
enum { WEIGHT_LIMIT = 120 };

/* Amendments of a lower rank are tried first. */
typedef struct Ranked {
    Amendment amendment;
    uint64_t rank;
} Ranked;

typedef struct Surveyor {
    Prospect prospect;
    const Plan *plan;
    Step step;
    GArray *ranked;
    GArray *junctions;  /* of the decision under way */
    GArray *runners_up; /* likewise */
    GArray *serials;    /* of the steps met */
    int commands;       /* given so far */
    guint aims;         /* how many of the turns are aims */
} Surveyor;

static int option_taken(const Plan *plan, int site)
{
    for (const Amendment *each = plan->amendment; each < plan->amendment + plan->count; each++)
        if (each->kind == AMEND_TURN && each->site == site)
            return each->option;
    return 0;
}

static int note_junction(void *context, Junction junction)
{
    g_array_append_val(((Surveyor *)context)->junctions, junction);
    return 0;
}

/* Aims go before the picks that might be declined, since they change more. The nearest rival of
 * each aim goes before the next nearest of any. */
static void propose_turns(Surveyor *surveyor, Junction junction)
{
    GArray *turns = surveyor->prospect.turns;
    guint place = 0;

    for (guint i = 0; i < turns->len; i++)
        if (g_array_index(turns, Amendment, i).site == junction.site)
            return;
    for (int option = 0; option < junction.options; option++) {
        Amendment turn = {AMEND_TURN, junction.site, option};

        if (option == option_taken(surveyor->plan, junction.site))
            continue;
        while (place < surveyor->aims && g_array_index(turns, Amendment, place).option < option)
            place++;
        g_array_insert_val(turns, junction.chooses ? turns->len : place, turn);
        surveyor->aims += !junction.chooses;
    }
}

static void note_runner_up(void *context, const Command *command)
{
    g_array_append_vals(((Surveyor *)context)->runners_up, command, 1);
}

static bool among(const GArray *commands, const Command *command,
                  bool (*alike)(const Command *, const Command *))
{
    for (guint i = 0; i < commands->len; i++)
        if (alike(&g_array_index(commands, Command, i), command))
            return true;
    return false;
}

/* Within a tier the order is scrambled, so that a short budget is spread over all the pieces. */
static void propose(Surveyor *surveyor, AmendmentKind kind, const Command *command, int tier)
{
    Ranked ranked = {
        {kind, .step = surveyor->step.type, .serial = surveyor->step.serial, .command = *command},
        (uint64_t)tier << 32 | mix_in(surveyor->plan->whim, surveyor->ranked->len) >> 32};

    for (guint i = 0; i < surveyor->ranked->len; i++) {
        const Amendment *earlier = &g_array_index(surveyor->ranked, Ranked, i).amendment;

        if (earlier->kind == kind &&
            (kind == AMEND_HOLD ? same_subject : command_equal)(&earlier->command, command))
            return;
    }
    g_array_append_val(surveyor->ranked, ranked);
}

static int count_choices(Sight *sight)
{
    const Verb *verbs[OPEN_VERBS_LIMIT];
    int count = 0;

    for (int i = sight_verbs(sight, verbs); i-- > 0 && count <= WEIGHT_LIMIT;)
        count += sight_choices(sight, verbs[i], NONE)->count;
    return clamp_int(count - 1, 0, WEIGHT_LIMIT);
}

static void weigh_step(Surveyor *surveyor, Sight *sight)
{
    int serial = sight_step(sight)->serial;
    Prospect *prospect = &surveyor->prospect;

    for (guint i = 0; i < surveyor->serials->len; i++)
        if (g_array_index(surveyor->serials, int, i) == serial)
            return;
    g_array_append_val(surveyor->serials, serial);

    int weight = count_choices(sight);

    *(serial == surveyor->step.serial ? &prospect->weight : &prospect->later_weight) += weight;
    prospect->later_lateness += weight * surveyor->commands;
}

/* A later step's junctions are left until it opens, when more will be known. */
static void note_command(void *context, Sight *sight, const Command *command)
{
    Surveyor *surveyor = context;

    weigh_step(surveyor, sight);
    surveyor->commands++;
    if (sight_step(sight)->serial == surveyor->step.serial) {
        g_array_append_vals(surveyor->prospect.commands, command, 1);
        for (guint i = 0; i < surveyor->junctions->len; i++)
            propose_turns(surveyor, g_array_index(surveyor->junctions, Junction, i));
        if (has_subject(command))
            propose(surveyor, AMEND_HOLD, command, 0);
        for (guint i = 0; i < surveyor->runners_up->len; i++) {
            const Command *other = &g_array_index(surveyor->runners_up, Command, i);

            propose(surveyor,
                    has_subject(other) && same_subject(other, command) ? AMEND_REPLACE : AMEND_ADD,
                    other, 1 + (int)i / 2);
        }
    }
    g_array_set_size(surveyor->junctions, 0);
    g_array_set_size(surveyor->runners_up, 0);
}

/* The step's listed choices share the tiers after the first with the runners-up. */
static void propose_listed(Surveyor *surveyor, Sight *sight)
{
    const GArray *given = surveyor->prospect.commands;
    const Verb *verbs[OPEN_VERBS_LIMIT];
    int count = sight_verbs(sight, verbs);

    for (int v = 0; v < count; v++) {
        const Choices *choices = sight_choices(sight, verbs[v], NONE);

        for (int i = 0; i < choices->count; i++) {
            const Command *choice = &choices->command[i];
            bool busy = has_subject(choice) && among(given, choice, same_subject);

            /* A verb with few choices, such as an attack, has each tried early. */
            if (!(busy && among(given, choice, command_equal)) &&
                !command_equal(choice, &g_array_index(given, Command, 0)))
                propose(surveyor, busy ? AMEND_REPLACE : AMEND_ADD, choice,
                        1 + (int)(mix((uint64_t)i) % (uint64_t)(1 + choices->count / 24)));
        }
    }
}

static int by_rank(const void *a, const void *b)
{
    uint64_t first = ((const Ranked *)a)->rank, second = ((const Ranked *)b)->rank;

    return (first > second) - (first < second);
}

Prospect prospect_new(const Setting *setting, Rehearsal *rehearsal, const Plan *plan, uint64_t seed)
{
    Sight *sight = rehearsal->thought->sight;
    g_autoptr(GArray) ranked = g_array_new(FALSE, FALSE, sizeof(Ranked));
    g_autoptr(GArray) junctions = g_array_new(FALSE, FALSE, sizeof(Junction));
    g_autoptr(GArray) runners_up = g_array_new(FALSE, FALSE, sizeof(Command));
    g_autoptr(GArray) serials = g_array_new(FALSE, FALSE, sizeof(int));
    g_autofree void *memory = g_new(int, rehearsal->follower->player.memory_size);
    Plan surveyed = *plan;
    Surveyor surveyor = {{g_array_new(FALSE, FALSE, sizeof(Amendment)),
                          g_array_new(FALSE, FALSE, sizeof(Amendment)),
                          g_array_new(FALSE, FALSE, sizeof(Command)), 1},
                         &surveyed,
                         *sight_step(sight),
                         ranked,
                         junctions,
                         runners_up,
                         serials};
    Onlooker onlooker = {{&surveyor, note_junction, note_runner_up}, note_command};
    Opening opening = {.orders = memory};

    surveyed.whim = seed;
    if (!rehearse(rehearsal, TAKE_OTHER, plan, &onlooker.steering, &opening))
        return surveyor.prospect;
    note_command(&surveyor, sight, &opening.command);

    Sandbox *box = sandbox_new(setting);

    surveyor.prospect.cost = roll_out(box, &opening, (Deal){seed}, &onlooker).commands;
    sandbox_free(box);
    propose_listed(&surveyor, sight);
    g_array_sort(ranked, by_rank);
    for (guint i = 0; i < ranked->len; i++)
        g_array_append_val(surveyor.prospect.orders, g_array_index(ranked, Ranked, i).amendment);
    return surveyor.prospect;
}

void prospect_clear(Prospect *prospect)
{
    g_array_unref(prospect->turns);
    g_array_unref(prospect->orders);
    g_array_unref(prospect->commands);
}
