/* Puts orders into plain words. */
#include "core/engine/phrasebook.h"

#include "core/engine/system.h"
#include "core/grammar/grammar.h"

#include <glib.h>
#include <string.h>

/* More names than these are counted: the first if the phrase has a noun for them, and the second
 * if it has none. More kinds of order from one verb are run together. */
enum { NAMES_TOLD = 3, NAMES_LISTED = 8, KINDS_TOLD = 6, EFFORTS_TOLD = 3 };

/* Orders of one verb that are told as one. */
typedef struct Batch {
    const Speaker *speaker;
    const Command *const *order;
    int count;
    bool lesser;              /* they take the phrase's `rest` */
    int starts[COMMAND_ARGS]; /* where in the line each argument's words begin */
} Batch;

static const World *world_of(const Speaker *speaker)
{
    return speaker->at ? speaker->at->world : sight_world(speaker->sight);
}

static const OrderPhrase *find_phrase(const Speaker *speaker, const Verb *verb)
{
    static const OrderPhrase DONE = {"done", "give no more orders in this step", ORDER_IDLE};
    const System *system = world_of(speaker)->system;
    const char *step = speaker->step == NONE ? NULL : system->steps[speaker->step].name;

    for (const OrderPhrase *each = system->phrasebook ? system->phrasebook->orders : NULL;
         each && each->verb; each++)
        if (g_str_equal(each->verb, verb->name) && (!each->step || !g_strcmp0(each->step, step)))
            return each;
    return g_str_equal(verb->name, DONE.verb) ? &DONE : NULL;
}

unsigned phrase_flags(const Speaker *speaker, const Command *command)
{
    const OrderPhrase *phrase = find_phrase(speaker, command->verb);

    return phrase ? phrase->flags : 0;
}

/* ---- Filling in the blanks */

typedef struct Mention {
    int value, times;
} Mention;

static void mention(GArray *mentions, int value)
{
    for (guint i = 0; i < mentions->len; i++) {
        if (g_array_index(mentions, Mention, i).value == value) {
            g_array_index(mentions, Mention, i).times++;
            return;
        }
    }
    g_array_append_vals(mentions, &(Mention){value, 1}, 1);
}

static int commonest_first(const void *a, const void *b)
{
    return ((const Mention *)b)->times - ((const Mention *)a)->times;
}

static void add_value(const Speaker *speaker, const Type *type, int value, Line *out)
{
    if (speaker->at)
        value_show(speaker->at, type, value, out);
    else
        sight_show(speaker->sight, type, value, out);
}

static const char *words_before(const Speaker *speaker, const Verb *verb, int piece)
{
    const Phrasebook *book = world_of(speaker)->system->phrasebook;

    if (!verb || !book || !book->before_piece)
        return "";
    if (speaker->at)
        return book->before_piece(speaker->at, verb, piece);

    g_autofree State *guess = state_new(world_of(speaker));
    int rolls = 0;

    sight_invent(speaker->sight, guess, &(Dice){0, STREAM_STUDY, &rolls});
    return book->before_piece(&(Position){world_of(speaker), guess}, verb, piece);
}

/* `verb` is the order that they are given, if they are pieces; or NULL. */
static void add_mentions(const Speaker *speaker, const Type *type, const Verb *verb,
                         const GArray *mentions, Line *out)
{
    int count = (int)mentions->len, told = count > NAMES_LISTED ? NAMES_LISTED - 1 : count;

    for (int i = 0; i < told; i++) {
        int value = g_array_index(mentions, Mention, i).value;

        line_add(out, "%s", i == 0 ? "" : i == count - 1 ? " and " : ", ");
        line_add(out, "%s", words_before(speaker, verb, value));
        add_value(speaker, type, value, out);
    }
    if (told < count)
        line_add(out, " and %d others", count - told);
}

/* A point is spoken of to the nearest half inch. The order itself keeps the exact one. */
static int as_spoken(const Type *type, int value)
{
    enum { GRAIN = INCH / 2, FARTHEST = SPOT_LIMIT / GRAIN };

    if (type->kind != KIND_SPOT || !spot_is_point(value))
        return value;
    return spot_at(min_int((spot_x(value) + GRAIN / 2) / GRAIN, FARTHEST) * GRAIN,
                   min_int((spot_y(value) + GRAIN / 2) / GRAIN, FARTHEST) * GRAIN);
}

static void add_names(const Batch *batch, int arg, const char *plural, Line *out)
{
    const Arg *declared = &batch->order[0]->verb->args[arg];
    g_autoptr(GArray) mentions = g_array_new(FALSE, FALSE, sizeof(Mention));

    for (int i = 0; i < batch->count; i++) {
        const Command *order = batch->order[i];

        for (int item = 0; declared->flags & ARG_LIST && item < order->arg[arg]; item++)
            mention(mentions, as_spoken(&declared->type, order->list[item]));
        if (!(declared->flags & ARG_LIST) && is_given(order->arg[arg]))
            mention(mentions, as_spoken(&declared->type, order->arg[arg]));
    }
    g_array_sort(mentions, commonest_first);
    if (plural && mentions->len > NAMES_TOLD)
        line_add(out, "%u %s", mentions->len, plural);
    else
        add_mentions(batch->speaker, &declared->type,
                     declared->flags & ARG_PIECE ? batch->order[0]->verb : NULL, mentions, out);
}

static int find_arg(const Verb *verb, const char *name)
{
    for (int arg = 0; arg < verb_arg_count(verb); arg++)
        if (g_str_equal(verb->args[arg].name, name))
            return arg;
    return NONE;
}

/* False if the orders lack the argument: any of them, for a number or a flag, or else all. */
static bool fill_blank(Batch *batch, const char *blank, size_t length, Line *out)
{
    g_autofree char *text = g_strndup(blank, length);
    g_auto(GStrv) part = g_strsplit_set(text, ":|", 3);
    const Verb *verb = batch->order[0]->verb;
    int arg = find_arg(verb, part[0]), given = 0;
    gint64 sum = 0;

    for (int i = 0; arg != NONE && i < batch->count; i++) {
        given += is_given(batch->order[i]->arg[arg]);
        sum += given_or(batch->order[i]->arg[arg], 0);
    }
    if (given == 0)
        return false;

    const Type *type = &verb->args[arg].type;

    batch->starts[arg] = out->length;
    if (type->kind == KIND_NUMBER) {
        line_add(out, "%" G_GINT64_FORMAT, sum);
        if (part[1] && part[2])
            line_add(out, " %s", part[sum == 1 ? 1 : 2]);
    } else if (type->kind != KIND_FLAG) {
        add_names(batch, arg, part[1], out);
        return true;
    }
    return given == batch->count && sum > 0;
}

/* Fills in the words up to one of `ends`, and leaves `*words` there. */
static bool fill(Batch *batch, const char **words, const char *ends, Line *out)
{
    bool whole = true;

    while (**words && !strchr(ends, **words)) {
        const char *at = (*words)++;

        if (*at == '{') {
            size_t length = strcspn(*words, "}");

            whole &= fill_blank(batch, *words, length, out);
            *words += length + 1;
        } else if (*at == '[') {
            Line first = *out, second = *out;
            bool given = fill(batch, words, "|]", &first);

            if (**words == '|') {
                ++*words;
                fill(batch, words, "]", &second);
            }
            ++*words;
            *out = given ? first : second;
        } else {
            line_add(out, "%c", *at);
        }
    }
    return whole;
}

static void tell_batch(Batch *batch, Line *out)
{
    const OrderPhrase *phrase = find_phrase(batch->speaker, batch->order[0]->verb);

    if (phrase) {
        fill(batch, &(const char *){batch->lesser ? phrase->rest : phrase->words}, "", out);
        return;
    }
    command_write(world_of(batch->speaker), batch->order[0], out);
    if (batch->count > 1)
        line_add(out, ", and %d more of the kind", batch->count - 1);
}

/* ---- What a step's orders come to */

/* Its piece or, if it has none, its target; or NONE. */
static int subject_of(const Command *order)
{
    int arg = verb_arg_with(order->verb, ARG_PIECE);

    if (arg == NONE)
        arg = verb_arg_with(order->verb, ARG_TARGET);
    return arg == NONE ? NONE : order->arg[arg];
}

/* False, and it is left alone, if the order has no place for one of the amendment's arguments. */
static bool amend(Command *order, const Command *amendment)
{
    Command amended = *order;

    for (int arg = 0; arg < verb_arg_count(amendment->verb); arg++) {
        int own = find_arg(order->verb, amendment->verb->args[arg].name);

        if (own == NONE)
            return false;
        amended.arg[own] = amendment->arg[arg];
    }
    *order = amended;
    return true;
}

/* Lets the order act on those before it. False if it leaves nothing of its own to tell. */
static bool supersede(const Speaker *speaker, GArray *standing, const Command *order)
{
    unsigned flags = phrase_flags(speaker, order);
    bool cancelled = false;

    for (int i = (int)standing->len - 1; i >= 0 && is_given(subject_of(order)); i--) {
        Command *earlier = &g_array_index(standing, Command, i);

        if (subject_of(earlier) != subject_of(order))
            continue;
        if (flags & ORDER_AMENDS && amend(earlier, order))
            return false;
        if (flags & ORDER_CANCELS || (flags & ORDER_REPLACES && earlier->verb == order->verb)) {
            g_array_remove_index(standing, (guint)i);
            cancelled = flags & ORDER_CANCELS;
        }
    }
    return !cancelled;
}

/* The orders that are left standing. */
typedef struct Net {
    Command *order;
    int count;
} Net;

/* Free its `order` with g_free. If all were taken back, they are told as they were given. */
static Net net_of(const Speaker *speaker, const Command *orders, int count)
{
    GArray *standing = g_array_new(FALSE, FALSE, sizeof(Command));

    for (int i = 0; i < count; i++)
        if (supersede(speaker, standing, &orders[i]))
            g_array_append_vals(standing, &orders[i], 1);
    if (standing->len == 0)
        g_array_append_vals(standing, orders, (guint)count);
    count = (int)standing->len;
    return (Net){(Command *)(void *)g_array_free(standing, FALSE), count};
}

/* ---- Summing up */

/* Whether they differ in no more than who is to carry them out; or, if nobody is, where. */
static bool same_task(const Command *a, const Command *b)
{
    int piece = verb_arg_with(a->verb, ARG_PIECE);
    Command other = *b;

    if (piece == NONE)
        piece = verb_arg_with(a->verb, ARG_TARGET);
    if (piece != NONE)
        other.arg[piece] = a->arg[piece];
    return command_equal(a, &other);
}

static bool same_verb(const Command *a, const Command *b)
{
    return a->verb == b->verb;
}

typedef bool Alike(const Command *a, const Command *b);

/* Moves the first order, and all that are like it, to a new array. */
static GPtrArray *take_alike(GPtrArray *orders, Alike *alike)
{
    GPtrArray *taken = g_ptr_array_new();

    g_ptr_array_add(taken, g_ptr_array_remove_index(orders, 0));
    for (guint i = 0; i < orders->len;)
        if (alike(taken->pdata[0], orders->pdata[i]))
            g_ptr_array_add(taken, g_ptr_array_remove_index(orders, i));
        else
            i++;
    return taken;
}

static int count_tasks(GPtrArray *orders)
{
    g_autoptr(GPtrArray) left = g_ptr_array_copy(orders, NULL, NULL);
    int tasks = 0;

    for (; left->len > 0; tasks++)
        g_ptr_array_unref(take_alike(left, same_task));
    return tasks;
}

/* Its first number; one that is left out means all that there is. */
static int size_of(const Command *order)
{
    for (int arg = 0; arg < verb_arg_count(order->verb); arg++)
        if (order->verb->args[arg].type.kind == KIND_NUMBER)
            return given_or(order->arg[arg], INT_MAX);
    return 0;
}

static int greatest_first(const void *a, const void *b)
{
    int first = size_of(*(const Command *const *)a), second = size_of(*(const Command *const *)b);

    return (second > first) - (second < first);
}

/* For a phrase that has a `rest`. The main efforts are those over half the size of the greatest
 * that has a number. It empties the array. */
static void tell_greatest_first(const Speaker *speaker, GPtrArray *kin, Line *out)
{
    g_autoptr(GPtrArray) ranked = g_ptr_array_copy(kin, NULL, NULL);
    int greatest = 0;

    g_ptr_array_sort(ranked, greatest_first);
    for (guint i = 0; i < MIN(ranked->len, EFFORTS_TOLD); i++) {
        const Command *order = ranked->pdata[i];

        if (greatest == 0 && size_of(order) < INT_MAX)
            greatest = size_of(order);
        if (i > 0 && size_of(order) <= greatest / 2)
            break;
        line_add(out, "%s", i > 0 ? "; " : "");
        tell_batch(&(Batch){speaker, &order, 1}, out);
        g_ptr_array_remove(kin, ranked->pdata[i]);
    }
    if (kin->len > 0) {
        line_add(out, "; ");
        tell_batch(&(Batch){speaker, (const Command *const *)kin->pdata, (int)kin->len, true}, out);
    }
    g_ptr_array_set_size(kin, 0);
}

/* Empties the array. `start` is the line's length before anything was told. */
static void tell_all(const Speaker *speaker, GPtrArray *orders, const char *lead, int start,
                     Line *out)
{
    int room = count_tasks(orders) > 2 * KINDS_TOLD ? KINDS_TOLD / 2 : KINDS_TOLD;

    /* The main effort comes first. */
    for (guint i = 0; i < orders->len; i++) {
        const OrderPhrase *phrase = find_phrase(speaker, ((const Command *)orders->pdata[i])->verb);

        if (phrase && phrase->rest) {
            g_ptr_array_insert(orders, 0, g_ptr_array_remove_index(orders, i));
            break;
        }
    }
    while (orders->len > 0) {
        g_autoptr(GPtrArray) kin = take_alike(orders, same_verb);
        Alike *alike = count_tasks(kin) > room ? same_verb : same_task;
        const OrderPhrase *phrase = find_phrase(speaker, ((const Command *)kin->pdata[0])->verb);

        if (phrase && phrase->rest && !*lead) {
            line_add(out, "%s", out->length > start ? "; " : "");
            tell_greatest_first(speaker, kin, out);
        }
        while (kin->len > 0) {
            g_autoptr(GPtrArray) task = take_alike(kin, alike);

            line_add(out, "%s%s", out->length > start ? "; " : "", lead);
            tell_batch(&(Batch){speaker, (const Command *const *)task->pdata, (int)task->len}, out);
        }
    }
}

static bool is_among(const Command *order, const Command *orders, int count, Alike *alike)
{
    for (int i = 0; i < count; i++)
        if (alike(order, &orders[i]))
            return true;
    return false;
}

/* A new array of the orders that are worth telling, without any that is like one of `others`. */
static GPtrArray *gather(const Speaker *speaker, const Command *orders, int count,
                         const Command *others, int other_count, Alike *alike)
{
    GPtrArray *found = g_ptr_array_new();

    for (int i = 0; i < count; i++)
        if (!(phrase_flags(speaker, &orders[i]) & ORDER_IDLE) &&
            !is_among(&orders[i], others, other_count, alike))
            g_ptr_array_add(found, (gpointer)(uintptr_t)&orders[i]);
    return found;
}

static void tell_orders(const Speaker *speaker, const Command *orders, int count, Line *out)
{
    g_autoptr(GPtrArray) told = gather(speaker, orders, count, NULL, 0, command_equal);
    bool idle = told->len == 0;

    for (int i = 0; idle && i < count; i++)
        if (same_verb(&orders[i], &orders[0]))
            g_ptr_array_add(told, (gpointer)(uintptr_t)&orders[i]);
    tell_all(speaker, told, "", out->length, out);
}

void phrase_orders(const Speaker *speaker, const Command *orders, int count, Line *out)
{
    Net net = net_of(speaker, orders, count);

    tell_orders(speaker, net.order, net.count, out);
    g_free(net.order);
}

/* Whether the first stands in for the second, so that the loss of that goes without saying. */
static bool same_charge(const Command *a, const Command *b)
{
    int arg = verb_arg_with(a->verb, ARG_PIECE), other = verb_arg_with(b->verb, ARG_PIECE);

    if (arg == NONE && a->verb == b->verb)
        arg = other = verb_arg_with(a->verb, ARG_TARGET);
    if (arg == NONE || other == NONE)
        return command_equal(a, b);
    return a->arg[arg] == b->arg[other];
}

/* Tells several dropped orders by their pieces alone, if the plan has no order for any of them. */
static bool tell_unordered(const Speaker *speaker, const GPtrArray *dropped, const Command *plan,
                           int count, Line *out)
{
    g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(Mention));
    const Type *type = NULL;

    for (guint i = 0; i < dropped->len; i++) {
        const Command *order = dropped->pdata[i];
        int arg = verb_arg_with(order->verb, ARG_PIECE);

        if (arg == NONE || !is_given(order->arg[arg]) || is_among(order, plan, count, same_charge))
            return false;
        type = &order->verb->args[arg].type;
        mention(pieces, order->arg[arg]);
    }
    if (dropped->len < 2)
        return false;
    line_add(out, "give no orders to ");
    add_mentions(speaker, type, NULL, pieces, out);
    return true;
}

static bool tell_changes(const Speaker *speaker, const Command *plan, int count,
                         const Command *usual, int usual_count, Line *out)
{
    g_autoptr(GPtrArray) added = gather(speaker, plan, count, usual, usual_count, command_equal);
    g_autoptr(GPtrArray) dropped = gather(speaker, usual, usual_count, plan, count, same_charge);
    int start = out->length;

    if (added->len == 0) {
        g_ptr_array_unref(dropped);
        dropped = gather(speaker, usual, usual_count, plan, count, command_equal);
    }
    if (count == 1 && usual_count == 1 && added->len > 0)
        g_ptr_array_set_size(dropped, 0);
    tell_all(speaker, added, "", start, out);

    Line unordered = {0};

    if (tell_unordered(speaker, dropped, plan, count, &unordered))
        line_add(out, "%s%s", out->length > start ? "; " : "", unordered.text);
    else
        tell_all(speaker, dropped, "do not ", start, out);
    return out->length > start;
}

bool phrase_changes(const Speaker *speaker, const Command *plan, int count, const Command *usual,
                    int usual_count, Line *out)
{
    Net first = net_of(speaker, plan, count), second = net_of(speaker, usual, usual_count);
    bool told = tell_changes(speaker, first.order, first.count, second.order, second.count, out);

    g_free(first.order);
    g_free(second.order);
    return told;
}

void phrase_rival(const Speaker *speaker, const Command *chosen, const Command *rival, Line *out)
{
    Batch first = {speaker, &chosen, 1}, second = {speaker, &rival, 1};
    Line told = {0}, other = {0};
    int same = 0, from = 0;

    tell_batch(&first, &told);
    tell_batch(&second, &other);
    while (told.text[same] && told.text[same] == other.text[same])
        same++;
    for (int arg = 0; chosen->verb == rival->verb && arg < verb_arg_count(rival->verb); arg++)
        if (chosen->arg[arg] != rival->arg[arg] && is_given(rival->arg[arg]) &&
            is_given(chosen->arg[arg]) && second.starts[arg] <= same &&
            !(rival->verb->args[arg].flags & ARG_PIECE))
            from = max_int(from, second.starts[arg]);
    if (same == other.length)
        return;

    /* Words that end both need not be said again, once the rival's own name has been. */
    const char *tail = from > 0 ? strstr(other.text + same, " with ") : NULL;

    tail = from > 0 && !tail ? strstr(other.text + same, " from ") : tail;

    if (tail && g_str_has_suffix(told.text, tail))
        other.length = (int)(tail - other.text);

    line_add(out, "%.*s", other.length - from, other.text + from);
}

const char *phrase_merit(const World *world, const char *feature, bool more)
{
    const Phrasebook *book = world->system->phrasebook;

    for (const MeritPhrase *each = book ? book->merits : NULL; each && each->feature; each++)
        if (g_str_equal(each->feature, feature))
            return more ? each->more : each->less;
    return NULL;
}

void phrase_strength(const World *world, int strength, Line *out)
{
    const Phrasebook *book = world->system->phrasebook;

    line_add(out, "%d %s", strength, book ? book->strength[strength != 1] : "in strength");
}
