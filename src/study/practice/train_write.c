/* What training hands back: the estimate as XML, and an account of how well it foretells games. */
#include "study/practice/train.h"

#include "game/record/json.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* With fewer games than this in a tenth, chance alone often puts its rate ten points out. */
enum { TELLING_GAMES = 100 };

/* ---- The XML. */

static void write_escaped(GString *xml, const char *format, ...) PRINTF_LIKE(2, 3);

static void write_escaped(GString *xml, const char *format, ...)
{
    va_list args;

    va_start(args, format);

    g_autofree char *text = g_markup_vprintf_escaped(format, args);

    va_end(args);
    g_string_append(xml, text);
}

static void write_key(GString *xml, const System *system)
{
    g_string_append(xml, "  <!-- The gauges:");
    for (int i = 0; i < gauge_count(system); i++)
        g_string_append_printf(xml, "\n    %-23s%s", system->gauges[i].name,
                               system->gauges[i].help);
    g_string_append(xml, " -->\n");
}

static void write_tables(GString *xml, const Training *training)
{
    g_autoptr(GHashTable) written = g_hash_table_new(g_str_hash, g_str_equal);

    for (int venue = 0; venue < training->venue_count; venue++) {
        const World *world = training->venues[venue].world;

        for (int i = 0; i < world_document_count(world); i++) {
            const Document *document = world_document(world, i);
            const char *kind = document->root->name;
            char digest[DIGEST_SIZE];

            /* A doctrine is how the game was played, and not what the game is. */
            if (strcmp(kind, "doctrine") == 0 || strcmp(kind, "estimate") == 0 ||
                strcmp(kind, "rules") == 0 ||
                (training->general && document->root == world->scenario) ||
                !g_hash_table_add(written, (gpointer)(uintptr_t)document->id))
                continue;
            document_digest(document, digest);
            write_escaped(xml, "  <fitted table=\"%s\" digest=\"%s\"/>\n", document->id, digest);
        }
    }
}

static void write_options(GString *xml, const World *world)
{
    const Option *options = world->system->options;

    for (int i = 0; options && options[i].name; i++) {
        Line value = {0};

        value_write(world, &options[i].type, world->option[i], &value);
        write_escaped(xml, "  <fitted option=\"%s\" value=\"%s\"/>\n", options[i].name, value.text);
    }
}

void write_estimate_head(GString *xml, const Training *training, int games)
{
    const World *world = training->venues[0].world;
    const char *scenario = training->general ? "" : world->scenario_id;

    g_string_append(xml, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                         "<!-- Written by `salient train`. The manual's page on training explains "
                         "the numbers. -->\n");
    write_escaped(xml,
                  "<estimate id=\"" GENERAL_ESTIMATE "%s%s\" system=\"%s\" source=\"house\"\n"
                  "          title=\"Who is winning in %s\" games=\"%d\" seed=\"%" PRIu64 "\">\n",
                  *scenario ? "-" : "", scenario, world->system->id,
                  *scenario ? scenario : "any scenario", games, training->seed);
    write_key(xml, world->system);
    write_tables(xml, training);
    if (!training->general)
        write_options(xml, world);
}

static void write_series(GString *xml, const char *before, const int *values, int count)
{
    enum { A_LINE = 16 };

    g_string_append_printf(xml, "%s=\"", before);
    for (int i = 0; i < count; i++)
        g_string_append_printf(xml, "%s%d",
                               i == 0       ? ""
                               : i % A_LINE ? " "
                                            : "\n               ",
                               values[i]);
    g_string_append_c(xml, '"');
}

void write_model(GString *xml, const System *system, const Model *model, Mode mode, int side)
{
    g_string_append_printf(xml, "\n  <model mode=\"%s\"", MODE_DOMAIN.words[mode]);
    if (side != NONE)
        g_string_append_printf(xml, " side=\"%s\"", system->sides[side]);
    write_series(xml, " left", model->knot, model->knot_count);
    write_series(xml, "\n         base", model->base, model->knot_count);
    if (model->tide_count > 0)
        write_series(xml, "\n         tide", model->tide, model->tide_count);
    g_string_append(xml, ">\n");
    for (int i = 0; i < gauge_count(system); i++) {
        if (mode == MODE_REFEREE && !system->gauges[i].refereed)
            continue;
        g_string_append_printf(xml, "    <weight gauge=\"%s\"", system->gauges[i].name);
        write_series(xml, " is", model->weight[i], model->knot_count);
        g_string_append(xml, "/>\n");
    }
    g_string_append(xml, "  </model>\n");
}

void write_estimate_foot(GString *xml)
{
    g_string_append(xml, "</estimate>\n");
}

/* ---- Its accuracy. */

void accuracy_add(Accuracy *accuracy, const Model *model, const Episode *episode)
{
    bool met[TENTHS] = {false};

    accuracy->games++;
    accuracy->positions += episode->count;
    for (int i = 0; i < episode->count; i++) {
        int thousandths = chance_of_odds(model_odds(model, &episode->reading[i]));
        int index = thousandths * TENTHS / 1000;
        struct Tenth *tenth = &accuracy->tenth[index];
        double chance = thousandths / 1000.0;

        accuracy->loss -= episode->result * log(chance) + (1 - episode->result) * log(1 - chance);
        tenth->games += !met[index];
        tenth->positions++;
        tenth->foretold += chance;
        tenth->won += episode->result;
        met[index] = true;
    }
}

json_t *accuracy_json(const Accuracy *accuracy)
{
    json_t *tenths = json_array();
    double worst = NONE;

    for (int i = 0; i < TENTHS; i++) {
        const struct Tenth *tenth = &accuracy->tenth[i];

        if (tenth->positions == 0)
            continue;

        double foretold = tenth->foretold / tenth->positions, won = tenth->won / tenth->positions;

        if (tenth->games >= TELLING_GAMES)
            worst = fmax(worst, fabs(foretold - won));
        json_array_append_new(
            tenths, json_pack("{s:i, s:i, s:i, s:f, s:f}", "tenth", i + 1, "games", tenth->games,
                              "positions", tenth->positions, "foretold", foretold, "won", won));
    }
    return json_pack("{s:i, s:i, s:f, s:o, s:o}", "games", accuracy->games, "positions",
                     accuracy->positions, "log-loss", accuracy->loss / accuracy->positions,
                     "worst-gap", worst < 0 ? json_null() : json_real(worst), "tenths", tenths);
}

static double member_real(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

static void tell_accuracy(GString *text, const char *which, const json_t *accuracy)
{
    if (!json_is_object(accuracy))
        return;
    g_string_append_printf(text, "  %-22slog loss %.3f", which, member_real(accuracy, "log-loss"));
    if (json_is_real(json_object_get(accuracy, "worst-gap")))
        g_string_append_printf(text, ", and at worst %.1f points from the true rate",
                               100 * member_real(accuracy, "worst-gap"));
    g_string_append_c(text, '\n');
}

void training_tell(json_t *results)
{
    const json_t *trained = json_object_get(results, "trained");
    const json_t *in_use = json_object_get(results, "in-use");
    const json_t *shown = trained ? trained : in_use;
    const char *scenario = json_string_value(json_object_get(results, "scenario"));
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_append_printf(text, "%s %s: %d games%s\n", member_text(results, "system"),
                           scenario ? scenario : "in general", member_int(results, "games", 0),
                           json_is_true(json_object_get(results, "interrupted"))
                               ? ", and then it was interrupted"
                               : "");
    if (json_is_object(shown)) {
        g_string_append_printf(text,
                               "On %d unseen games, where a lower loss is better and a tossed coin "
                               "has 0.693:\n",
                               member_int(shown, "games", 0));
        tell_accuracy(text, "the estimate in use", in_use);
        tell_accuracy(text, "the new estimate", trained);
        if (member_int(shown, "games", 0) < TELLING_GAMES)
            g_string_append(text, "So few games are only a rough test. Try more --games.\n");
        g_string_append_printf(text, "\n  %8s %6s %10s %6s\n", "Foretold", "Won", "Positions",
                               "Games");
        EACH (tenth, shown, "tenths")
            g_string_append_printf(
                text, "  %7.1f%% %5.1f%% %10d %6d\n", 100 * member_real(tenth, "foretold"),
                100 * member_real(tenth, "won"), member_int(tenth, "positions", 0),
                member_int(tenth, "games", 0));
    }
    put_text(results, "text", text->str);
}
