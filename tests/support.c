/* A game for a test to play. */
#include "support.h"

#include "core/model/view.h"

#include "systems/systems.h"

#include <glib.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

struct TrialPrivate {
    Library *library;
    GArray *faces;
    int faces_used; /* and rolls made without them */
    char **answers;
    int answers_used;
    GArray *heard;
    GString *text;
};

typedef struct Heard {
    Audience audience;
    Line line;
    char **facts; /* its kind, its rule and each NAME=VALUE */
} Heard;

static GSList *living_trials;

static Library *library_in(const char *folder)
{
    const char *root = g_getenv("SALIENT_SRCDIR");
    g_autofree char *path = g_build_filename(root ? root : "..", folder, NULL);

    return systems_library_new(path);
}

Library *test_library(void)
{
    return library_in("tables");
}

Library *test_library_for(const System *system)
{
    return library_in(strcmp(system->id, "example") == 0 ? "tests/example/tables" : "tables");
}

static Reply give_answer(void *context, const Request *request, Answer *answer)
{
    Trial *trial = context;
    struct TrialPrivate *script = trial->hidden;
    int left = trial_dice_left(trial);
    Line why = {0};

    if (request->want == WANT_FACT) {
        const char *text = script->answers ? script->answers[script->answers_used] : NULL;

        if (!text)
            fail_msg("No answer is scripted for \"%s\"", request->purpose);
        else if (!answer_read(trial->world, request, text, answer, &why))
            fail_msg("%s %s", request->purpose, why.text);
        script->answers_used++;
        return REPLY_GIVEN;
    }
    if (left <= 0) {
        script->faces_used++;
        return REPLY_SEEDED;
    }

    const int *faces = &g_array_index(script->faces, int, script->faces_used);
    int used = answer_from_faces(request, faces, left, answer, &why);

    if (used == NONE)
        fail_msg("%s: %s", request->purpose, why.text);
    script->faces_used += used;
    return REPLY_GIVEN;
}

static char **facts_of(const Position *at, const Event *event)
{
    g_autoptr(GStrvBuilder) facts = g_strv_builder_new();
    json_t *described = event_to_json(at, event), *value;
    const char *name;

    g_strv_builder_add(facts, event->kind);
    if (event->rule)
        g_strv_builder_add(facts, event->rule);
    json_object_foreach (json_object_get(described, "values"), name, value) {
        char *json = json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT | JSON_REAL_PRECISION(6));
        g_autofree char *fact =
            g_strconcat(name, "=", json_is_string(value) ? json_string_value(value) : json, NULL);

        g_strv_builder_add(facts, fact);
        free(json);
    }
    json_decref(described);
    return g_strv_builder_end(facts);
}

static void forget(void *heard)
{
    g_strfreev(((Heard *)heard)->facts);
}

static void hear(void *context, const Event *event)
{
    Trial *trial = context;
    Heard heard = {event->audience, {0}};

    line_add(&heard.line, "%s%s%s: ", event->kind, event->rule ? " " : "",
             event->rule ? event->rule : "");
    if (!event_text(&trial->at, event, &heard.line))
        fail_msg("The template \"%s\" does not match its values", event->text);
    if (event->gist && strcmp(event->kind, EVENT_WHY) != 0)
        line_add(&heard.line, " Told as: %s", event->gist);
    heard.facts = facts_of(&trial->at, event);
    g_array_append_val(trial->hidden->heard, heard);
}

static World *load_with_text(Library *library, Setup setup, Line *why)
{
    if (setup.scenario && setup.scenario[0] == '<') {
        const Document *document =
            library_add_text(library, "scenario.xml", setup.scenario, strlen(setup.scenario), why);

        if (!document)
            return NULL;
        setup.scenario = document->id;
    }
    return world_load(library, &setup, why);
}

Trial *trial_new(const Setup *setup)
{
    Trial *trial = g_new0(Trial, 1);
    Line why = {0};

    trial->hidden = g_new0(struct TrialPrivate, 1);
    trial->hidden->library = test_library_for(setup->system);
    trial->hidden->faces = g_array_new(FALSE, FALSE, sizeof(int));
    trial->hidden->heard = g_array_new(FALSE, FALSE, sizeof(Heard));
    g_array_set_clear_func(trial->hidden->heard, forget);
    trial->hidden->text = g_string_new(NULL);
    living_trials = g_slist_prepend(living_trials, trial);
    trial->world = load_with_text(trial->hidden->library, *setup, &why);
    if (!trial->world)
        fail_msg("%s", why.text);

    trial->state = state_new(trial->world);
    trial->at = (Position){trial->world, trial->state};
    trial->ruling = ruling_on(trial->world, trial->state, 1);
    trial->ruling.witness = (Witness){trial, give_answer, NULL, hear};
    engine_set_up(&trial->ruling);
    return trial;
}

void trial_free(Trial *trial)
{
    living_trials = g_slist_remove(living_trials, trial);
    state_free(trial->state);
    world_free(trial->world);
    library_free(trial->hidden->library);
    g_array_unref(trial->hidden->faces);
    g_array_unref(trial->hidden->heard);
    g_strfreev(trial->hidden->answers);
    g_string_free(trial->hidden->text, TRUE);
    g_free(trial->hidden);
    g_free(trial);
}

void trials_free(void)
{
    while (living_trials)
        trial_free(living_trials->data);
}

const char *load_refusal(const Setup *setup, const char *document)
{
    static Line why;
    Library *library = test_library_for(setup->system);

    line_clear(&why);
    if (!document || library_add_text(library, "edited.xml", document, strlen(document), &why))
        world_free(load_with_text(library, *setup, &why));
    library_free(library);
    return why.text;
}

static void expect_no_fault(const Trial *trial)
{
    if (trial->ruling.fault)
        fail_msg("The game cannot go on: %s", trial->ruling.fault);
}

void trial_advance(Trial *trial)
{
    engine_advance(&trial->ruling);
    expect_no_fault(trial);
}

void trial_run(Trial *trial, const Step *steps, int count)
{
    while (trial->state->depth > 0)
        finish_step(&trial->ruling);
    g_array_set_size(trial->hidden->heard, 0);
    push_steps(&trial->ruling, steps, count);
    trial_advance(trial);
}

void trial_dice(Trial *trial, const int *faces, int count)
{
    g_array_set_size(trial->hidden->faces, 0);
    g_array_append_vals(trial->hidden->faces, faces, (guint)count);
    trial->hidden->faces_used = 0;
}

void trial_faces(Trial *trial, const char *faces)
{
    g_auto(GStrv) words = g_strsplit(faces, " ", -1);

    trial_dice(trial, NULL, 0);
    for (char **word = words; *word; word++) {
        char *rest;
        int first = (int)strtol(*word, &rest, 10);
        int face = *rest == 'x' ? (int)strtol(rest + 1, NULL, 10) : first;

        if (**word == '\0')
            continue;
        for (int count = *rest == 'x' ? first : 1; count > 0; count--)
            g_array_append_val(trial->hidden->faces, face);
    }
}

int trial_dice_left(const Trial *trial)
{
    return (int)trial->hidden->faces->len - trial->hidden->faces_used;
}

void trial_answers(Trial *trial, const char *answers)
{
    g_strfreev(trial->hidden->answers);
    trial->hidden->answers = g_strsplit(answers, ";", -1);
    trial->hidden->answers_used = 0;
}

static bool accepts(Trial *trial, const char *line, Command *command, Line *why)
{
    return command_read(&trial->at, line, NULL, command, why) &&
           command_check(&trial->at, command, why);
}

void trial_do(Trial *trial, const char *format, ...)
{
    Line line = {0}, why = {0};
    Command command;
    va_list args;

    va_start(args, format);
    line_add_list(&line, format, args);
    va_end(args);
    if (!accepts(trial, line.text, &command, &why))
        fail_msg("At %s, \"%s\" was refused: %s", trial_step(trial), line.text, why.text);
    g_array_set_size(trial->hidden->heard, 0);
    engine_apply(&trial->ruling, &command);
    expect_no_fault(trial);
}

void trial_play(Trial *trial, const char *line, const char *faces)
{
    trial_faces(trial, faces);
    trial_do(trial, "%s", line);
    if (trial_dice_left(trial) != 0)
        fail_msg("\"%s\" with \"%s\" left %d dice", line, faces, trial_dice_left(trial));
}

void trial_refused(Trial *trial, const char *line, const char *reason)
{
    Line why = {0};
    Command command;

    if (accepts(trial, line, &command, &why))
        fail_msg("At %s, \"%s\" was accepted", trial_step(trial), line);
    if (!strstr(why.text, reason))
        fail_msg("\"%s\" was refused with \"%s\", not \"%s\"", line, why.text, reason);
}

bool trial_offers(Trial *trial, const char *line)
{
    g_autofree Choices *choices = g_new0(Choices, 1);

    list_choices(&trial->at, choices);
    for (int i = 0; i < choices->count; i++) {
        Line spelling = {0};

        command_write(trial->world, &choices->command[i], &spelling);
        if (strcmp(spelling.text, line) == 0)
            return true;
    }
    return false;
}

const char *trial_step(const Trial *trial)
{
    const Step *step = current_step(&trial->at);

    return step ? trial->world->system->steps[step->type].name : "over";
}

static const Slot *find_slot(const Trial *trial, const char *path)
{
    const Slot *slot = slot_find(trial->world, path);

    if (slot)
        return slot;
    fail_msg("There is no field %s", path);
    return slot_at(trial->world, 0);
}

int trial_get(const Trial *trial, const char *path)
{
    return slot_get(trial->state, find_slot(trial, path));
}

const char *trial_text(Trial *trial, const char *path)
{
    Line text = {0};

    value_write(trial->world, &find_slot(trial, path)->field->type, trial_get(trial, path), &text);
    return g_string_assign(trial->hidden->text, text.text)->str;
}

void trial_set(Trial *trial, const char *path, const char *value)
{
    const Slot *slot = find_slot(trial, path);
    Line why = {0};
    int read = 0;

    if (!value_read(trial->world, &slot->field->type, value, &read, &why))
        fail_msg("%s: %s", path, why.text);
    slot_set(trial->state, slot, read);
}

void trial_correct(Trial *trial, const char *path, const char *value)
{
    Line why = {0};

    trial_set(trial, path, value);
    assert_true(engine_reckon(&trial->ruling));
    if (!state_sound(&trial->at, &why))
        fail_msg("%s %s: %s", path, value, why.text);
}

const char *trial_view(Trial *trial, int viewer)
{
    json_t *view = view_build(&trial->at, viewer);
    char *text = json_dumps(view, JSON_COMPACT);

    g_string_assign(trial->hidden->text, text);
    free(text);
    json_decref(view);
    return trial->hidden->text->str;
}

int trial_member(const Trial *trial, const char *domain, const char *id)
{
    int member = domain_find(trial->world, world_domain(trial->world, domain), id);

    if (member == NONE)
        fail_msg("There is no %s \"%s\"", domain, id);
    return member;
}

const char *trial_story(Trial *trial, int viewer)
{
    GString *story = g_string_truncate(trial->hidden->text, 0);

    for (guint i = 0; i < trial->hidden->heard->len; i++) {
        const Heard *heard = &g_array_index(trial->hidden->heard, Heard, i);

        if (may_see(viewer, heard->audience))
            g_string_append_printf(story, "%s\n", heard->line.text);
    }
    return story->str;
}

static bool fits(const Heard *heard, char **pattern)
{
    for (char **word = pattern; *word; word++)
        if (!g_strv_contains((const char *const *)heard->facts, *word))
            return false;
    return g_strcmp0(heard->facts[0], pattern[0]) == 0;
}

int trial_events(const Trial *trial, int viewer, const char *pattern)
{
    g_auto(GStrv) words = NULL;
    int count = 0;

    assert_true(g_shell_parse_argv(pattern, NULL, &words, NULL));
    for (guint i = 0; i < trial->hidden->heard->len; i++) {
        const Heard *heard = &g_array_index(trial->hidden->heard, Heard, i);

        count += may_see(viewer, heard->audience) && fits(heard, words);
    }
    return count;
}

void check_event(const Trial *trial, int viewer, const char *pattern, bool wanted, const char *file,
                 int line)
{
    if ((trial_events(trial, viewer, pattern) > 0) == wanted)
        return;
    print_error("\"%s\" should%s be among:\n", pattern, wanted ? "" : " not");
    for (guint i = 0; i < trial->hidden->heard->len; i++) {
        const Heard *heard = &g_array_index(trial->hidden->heard, Heard, i);
        g_autofree char *facts = g_strjoinv(" ", heard->facts);

        if (may_see(viewer, heard->audience))
            print_error("%s\n", facts);
    }
    _fail(file, line);
}

const char *trial_resolve(Trial *trial, const char *procedure, const char *inputs)
{
    g_auto(GStrv) words = g_strsplit(inputs, " ", -1);
    int values[PROCEDURE_INPUTS], results[PROCEDURE_RESULTS];
    Line why = {0}, text = {0};
    const Procedure *found = procedure_find(trial->world->system, procedure, &why);

    if (!found || !procedure_read_inputs(trial->world, found, (const char *const *)words,
                                         (int)g_strv_length(words), values, &why)) {
        fail_msg("%s", why.text);
        return "";
    }

    State *before = state_clone(&trial->at);

    g_array_set_size(trial->hidden->heard, 0);
    procedure_run(&trial->ruling, found, values, results);
    before->rolls = trial->state->rolls;
    state_copy(trial->state, &(Position){trial->world, before});
    state_free(before);

    for (int i = 0; i < procedure_result_count(found); i++) {
        line_add(&text, "%s%s=", i ? " " : "", found->results[i].name);
        value_write(trial->world, &found->results[i].type, results[i], &text);
    }
    return g_string_assign(trial->hidden->text, text.text)->str;
}

void check_contains(const char *text, const char *part, bool wanted, const char *file, int line)
{
    if ((strstr(text, part) != NULL) == wanted)
        return;
    print_error("\"%s\" should%s be in:\n%s\n", part, wanted ? "" : " not", text);
    _fail(file, line);
}
