/* Loads the estimate of who is winning, sees whether it suits the world, and works it out. */
#include "core/engine/estimate.h"

#include "core/base/mix.h"
#include "core/engine/engine.h"
#include "core/model/world_private.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CERTAIN = 1000, VALUE_LIMIT = 1000000, TIME_LIMIT = 1000 };

/* ---- Working it out. */

int gauge_count(const System *system)
{
    int count = 0;

    while (system->gauges && system->gauges[count].name)
        count++;
    return count;
}

GaugeReading reading_of(const Position *at)
{
    GaugeReading reading = {.blank = !at->world->system->read_gauges};

    if (!reading.blank)
        at->world->system->read_gauges(at, &reading);
    reading.left = max_int(reading.left, 0);
    for (int i = 0; i < GAUGES_LIMIT; i++)
        reading.value[i] = clamp_int(reading.value[i], -VALUE_LIMIT, VALUE_LIMIT);
    return reading;
}

static int64_t odds_at_knot(const Model *model, const GaugeReading *reading, int knot)
{
    int64_t millionths = 0;

    for (int i = 0; i < GAUGES_LIMIT; i++)
        millionths += (int64_t)model->weight[i][knot] * reading->value[i];
    return model->base[knot] + millionths / 1000;
}

int model_odds(const Model *model, const GaugeReading *reading)
{
    int knot = 0;

    if (reading->blank || model->knot_count == 0)
        return 0;
    while (knot + 1 < model->knot_count && model->knot[knot + 1] <= reading->left)
        knot++;

    int64_t odds = odds_at_knot(model, reading, knot);

    if (knot + 1 < model->knot_count)
        odds += (odds_at_knot(model, reading, knot + 1) - odds) *
                (reading->left - model->knot[knot]) / (model->knot[knot + 1] - model->knot[knot]);
    if (reading->left < model->tide_count)
        odds += model->tide[reading->left];
    return (int)CLAMP(odds, 1 - ODDS_CERTAIN, ODDS_CERTAIN - 1);
}

int chance_of_odds(int odds)
{
    /* 10000 / (1 + e^-x), for x from 0 to 7 in quarters. */
    enum { STEP = 250 };
    static const int LOGISTIC[] = {5000, 5622, 6225, 6792, 7311, 7773, 8176, 8520, 8808, 9047,
                                   9241, 9399, 9526, 9627, 9707, 9770, 9820, 9859, 9890, 9914,
                                   9933, 9948, 9959, 9968, 9975, 9981, 9985, 9988, 9991};
    int size = min_int(abs(odds), (COUNT(LOGISTIC) - 1) * STEP - 1);
    const int *below = &LOGISTIC[size / STEP];
    int chance = (below[0] + (below[1] - below[0]) * (size % STEP) / STEP + 5) / 10;

    return odds < 0 ? CERTAIN - chance : chance;
}

void standing_of(const Position *at, Standing *standing)
{
    const Estimate *estimate = at->world->hidden->estimate;
    int outcome = at->state->outcome;

    g_assert(estimate);
    *standing = (Standing){0};
    at->world->system->standing(at, standing);
    if (outcome == NONE) {
        GaugeReading reading = reading_of(at);

        standing->odds = model_odds(&estimate->model, &reading) * (reading.side == 0 ? 1 : -1);
        standing->chance = chance_of_odds(standing->odds);
    } else {
        standing->odds = outcome == DRAW ? 0 : outcome == 0 ? ODDS_CERTAIN : -ODDS_CERTAIN;
        standing->chance = outcome == DRAW ? CERTAIN / 2 : outcome == 0 ? CERTAIN : 0;
    }
}

/* ---- What it was fitted to. */

static bool is_one_of(const char *word, const char *const *words)
{
    return g_strv_contains(words, word);
}

static uint64_t digest_node(const Node *node)
{
    static const char *const PROSE[] = {"about", "lesson", NULL};
    static const char *const DESCRIBED[] = {"figure", NULL};
    static const char *const REMARKS[] = {"title", "source", "rule", "par", NULL};
    uint64_t digest = mix_text(node->name);

    /* A sum, since the order of attributes means nothing. */
    for (const char *const *pair = node->attributes; *pair; pair += 2)
        if (!is_one_of(pair[0], REMARKS))
            digest += mix_in(mix_text(pair[0]), mix_text(pair[1]));
    if (!is_one_of(node->name, DESCRIBED))
        digest = mix_in(digest, mix_text(node->text));
    for (const Node *child = node->child; child; child = child->next)
        if (!is_one_of(child->name, PROSE))
            digest = mix_in(digest, digest_node(child));
    return digest;
}

void document_digest(const Document *document, char digest[DIGEST_SIZE])
{
    snprintf(digest, DIGEST_SIZE, "%016" PRIx64, digest_node(document->root));
}

static bool table_differs(Loader *loader, const Node *fitted)
{
    const char *id = load_string(loader, fitted, "table");
    char digest[DIGEST_SIZE];

    for (int i = 0; i < world_document_count(loader->world); i++) {
        if (strcmp(world_document(loader->world, i)->id, id) != 0)
            continue;
        document_digest(world_document(loader->world, i), digest);
        return strcmp(digest, load_string(loader, fitted, "digest")) != 0;
    }
    return false;
}

static bool option_differs(Loader *loader, const Node *fitted)
{
    const Option *options = loader->world->system->options;

    for (int i = 0; options && options[i].name; i++)
        if (strcmp(options[i].name, load_string(loader, fitted, "option")) == 0)
            return loader->world->option[i] != load_value(loader, fitted, "value", options[i].type);
    return false;
}

/* Adds `"units" and the option events`; returns how many there are. */
static int list_changes(Loader *loader, const Node *root, Line *out)
{
    enum { NAMED_LIMIT = 4 };
    const char *named[NAMED_LIMIT] = {NULL};
    int count = 0;

    EACH_CHILD (fitted, root, "fitted") {
        const char *option = node_attribute(fitted, "option");

        if (!(option ? option_differs : table_differs)(loader, fitted))
            continue;
        named[min_int(count, NAMED_LIMIT - 1)] =
            count >= NAMED_LIMIT ? "more"
            : option             ? load_format(loader, "the option %s", option)
                                 : load_format(loader, "\"%s\"", node_attribute(fitted, "table"));
        count++;
    }
    for (int i = 0; i < min_int(count, NAMED_LIMIT); i++)
        line_add_item(out, named[i], i, min_int(count, NAMED_LIMIT), "and");
    return count;
}

static void write_notice(Loader *loader, const Node *root, Estimate *estimate)
{
    World *world = loader->world;
    Line *notice = &estimate->notice;
    Line changes = {0};
    int count = list_changes(loader, root, &changes);

    if (count > 0)
        line_add(notice,
                 "The estimate of who is winning may mislead, since %s %s changed since it was "
                 "fitted.",
                 changes.text, count == 1 ? "has" : "have");
    else if (strcmp(root->document->id, GENERAL_ESTIMATE) == 0 && world->mode == MODE_PLAY)
        line_add(notice, "The estimate of who is winning is rough, since none has been fitted to "
                         "this scenario.");
    if (notice->length > 0)
        line_add(notice, " \"salient train\" fits a new one.");
    estimate->stale = count > 0;
    if (estimate->stale)
        library_add_notice(world->library, notice->text);
}

/* ---- Reading it. */

static void load_series(Loader *loader, const Node *node, const char *attribute, int count,
                        int *values)
{
    int given = load_values(loader, node, attribute, (Type)NUMBER(-WEIGHT_LIMIT, WEIGHT_LIMIT),
                            values, KNOTS_LIMIT);

    if (given != count)
        load_fail(loader, node, "%s: There are %d numbers, and \"left\" has %d.", attribute, given,
                  count);
}

static int load_gauge(Loader *loader, const Node *node)
{
    const System *system = loader->world->system;
    const char *name = load_string(loader, node, "gauge");
    Nearest nearest = {name, NULL, 0};

    for (int i = 0; i < gauge_count(system); i++) {
        if (strcmp(system->gauges[i].name, name) == 0)
            return i;
        nearest_offer(&nearest, system->gauges[i].name);
    }
    load_fail_near(loader, node, &nearest, "%s has no gauge \"%s\".", system->id, name);
}

static void load_model(Loader *loader, const Node *node, Model *model)
{
    bool weighed[GAUGES_LIMIT] = {false};

    *model = (Model){0};
    model->knot_count =
        load_values(loader, node, "left", (Type)NUMBER(0, TIME_LIMIT), model->knot, KNOTS_LIMIT);
    for (int i = 0; i < max_int(model->knot_count, 1); i++)
        if (i == 0 ? model->knot_count == 0 || model->knot[0] != 0
                   : model->knot[i] <= model->knot[i - 1])
            load_fail(loader, node, "left: The numbers must rise from 0.");
    load_series(loader, node, "base", model->knot_count, model->base);
    model->tide_count = load_values(loader, node, "tide", (Type)NUMBER(-ODDS_CERTAIN, ODDS_CERTAIN),
                                    model->tide, TIDE_LIMIT);
    EACH_CHILD (weight, node, "weight") {
        int gauge = load_gauge(loader, weight);

        if (weighed[gauge])
            load_fail(loader, weight, "\"%s\" has a weight already.",
                      node_attribute(weight, "gauge"));
        weighed[gauge] = true;
        load_series(loader, weight, "is", model->knot_count, model->weight[gauge]);
    }
}

/* Reads all the document's models, so that none hides a mistake, and keeps the first that suits. */
static bool load_models(Loader *loader, const Node *root, Mode mode, Model *model)
{
    int side = loader->world->side;
    bool found = false;
    Model other;

    EACH_CHILD (node, root, "model") {
        int its_mode = load_value_or(loader, node, "mode", (Type)NAMED(&MODE_DOMAIN), MODE_PLAY);
        int its_side = load_value_or(loader, node, "side", (Type)NAMED(&SIDE_DOMAIN), side);
        bool suits = !found && its_mode == (int)mode && its_side == side;

        load_model(loader, node, suits ? model : &other);
        found |= suits;
    }
    return found;
}

/* NULL if the system has no estimate of this id. */
static const Node *find_estimate(Loader *loader, const char *id)
{
    const World *world = loader->world;
    Line why = {0};
    const Document *document = library_find(world->library, world->system->id, id, &why);

    if (!document && why.kind != REFUSED_AS_MISSING)
        load_fail(loader, NULL, "%s", why.text);
    return document && strcmp(document->root->name, "estimate") == 0 ? document->root : NULL;
}

/* The general model can be far too sure of armies unlike those that it has seen, while a scenario
 * is mostly written to be a fair fight. So it may open at no more than 70 to 30. What is taken off
 * fades as time runs out, and is the same for all the positions of one moment. */
static void temper(const World *world, Model *model)
{
    enum { MOST_AT_THE_START = 850 };
    g_autofree State *state = state_new(world);
    Ruling ruling = ruling_on(world, state, 0);

    engine_set_up(&ruling);
    engine_advance(&ruling);

    GaugeReading start = reading_of(&ruling.at);
    int odds = model_odds(model, &start);
    int64_t excess = odds - clamp_int(odds, -MOST_AT_THE_START, MOST_AT_THE_START);
    int length = min_int(start.left, model->knot[model->knot_count - 1]);

    for (int knot = 0; knot < model->knot_count && length > 0; knot++)
        model->base[knot] -= (int)(excess * model->knot[knot] / length);
}

static void load_estimate(Loader *loader, void *unused)
{
    World *world = loader->world;
    Estimate *estimate = load_alloc(loader, 1, sizeof *estimate);
    const char *ids[] = {load_format(loader, GENERAL_ESTIMATE "-%s", world->scenario_id),
                         GENERAL_ESTIMATE};
    bool found = gauge_count(world->system) == 0;

    (void)unused;
    for (int i = 0; i < COUNT(ids) && !found; i++) {
        const Node *root = find_estimate(loader, ids[i]);

        found = root && load_models(loader, root, world->mode, &estimate->model);
        if (found)
            write_notice(loader, load_adopt(loader, root->document), estimate);
        if (found && strcmp(ids[i], GENERAL_ESTIMATE) == 0 && world->mode == MODE_PLAY)
            temper(world, &estimate->model);
    }

    /* A system may know nothing of a real table; the chances are then even. */
    if (!found && world->mode == MODE_PLAY)
        load_fail(loader, NULL, "%s has no estimate of who is winning. \"salient train\" fits one.",
                  world->system->id);
    world->hidden->estimate = estimate;
}

const Estimate *estimate_load(World *world, Line *why)
{
    if (!world->hidden->estimate)
        world_extend(world, load_estimate, NULL, why);
    return world->hidden->estimate;
}

typedef struct Wanted {
    const char *id;
    Mode mode;
    Model *model;
} Wanted;

static void load_wanted(Loader *loader, void *data)
{
    const Wanted *wanted = data;
    const Node *root = find_estimate(loader, wanted->id);

    if (!root || !load_models(loader, root, wanted->mode, wanted->model))
        load_fail_as(loader, REFUSED_AS_MISSING, NULL, "\"%s\" has no such model.", wanted->id);
}

bool model_load(World *world, const char *id, Mode mode, Model *model, Line *why)
{
    return world_extend(world, load_wanted, &(Wanted){id, mode, model}, why);
}
