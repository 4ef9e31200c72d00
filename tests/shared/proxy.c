/* A game on a `play` board, of which one side is commanded from a referee's desk. */
#include "proxy.h"

#include "ai/players.h"
#include "core/engine/playout.h"

#include <glib.h>
#include <string.h>

/* The text of an <ask> or a <say>, as a pattern with a group for each blank. */
typedef struct Template {
    const char *name; /* an <ask>'s, or "" */
    GRegex *pattern;
    size_t letters; /* outside its blanks */
} Template;

typedef struct SharedField {
    const Slot *board, *desk;
} SharedField;

struct ProxyPrivate {
    const Translator *translator;
    GArray *templates, *shared;
    Mind mind;
    uint64_t seed;
    Step consulted;
    int board_serial; /* when it was */
    Score score;
    Line number;
    bool tracing;
};

void proxy_fail(const Proxy *proxy, const char *format, ...)
{
    Line where = {0}, cause = {0};
    va_list args;

    va_start(args, format);
    line_add_list(&cause, format, args);
    va_end(args);
    engine_prompt_label(&proxy->board, &where);
    print_error("%s, seed %d, at %s: %s\n", proxy->board.world->scenario_id,
                (int)proxy->hidden->seed, where.text, cause.text);
    fail();
}

static void trace(const Proxy *proxy, const char *who, const char *text)
{
    if (proxy->hidden->tracing)
        g_printerr("%-7s %s\n", who, text);
}

/* ---- What the doctrine says. */

static void forget_template(void *template)
{
    g_regex_unref(((Template *)template)->pattern);
}

static Template template_of(const Node *node)
{
    g_auto(GStrv) parts = g_regex_split_simple("\\{[^}]*\\}", node->text, 0, 0);
    g_autoptr(GString) pattern = g_string_new("^");
    Template template = {node_attribute_or_blank(node, "name")};

    for (char **part = parts; *part; part++) {
        g_autofree char *words = g_regex_escape_string(*part, -1);

        g_string_append_printf(pattern, "%s%s", words, part[1] ? "(.*?)" : "$");
        template.letters += strlen(*part);
    }
    template.pattern = g_regex_new(pattern->str, 0, 0, NULL);
    return template;
}

static void collect_templates(const Node *node, GArray *templates)
{
    for (; node; node = node->next) {
        if (strcmp(node->name, "ask") == 0 || strcmp(node->name, "say") == 0) {
            Template template = template_of(node);

            g_array_append_val(templates, template);
        }
        collect_templates(node->child, templates);
    }
}

/* Fills the blanks from the fullest template that fits, and returns its name. */
static const char *read_saying(const Proxy *proxy, Saying *saying)
{
    const GArray *templates = proxy->hidden->templates;
    const Template *best = NULL;

    for (guint i = 0; i < templates->len; i++) {
        const Template *template = &g_array_index(templates, Template, i);
        g_autoptr(GMatchInfo) match = NULL;

        if ((best && template->letters <= best->letters) ||
            !g_regex_match(template->pattern, saying->text, 0, &match))
            continue;
        best = template;
        saying->blank_count = MIN(g_match_info_get_match_count(match) - 1, BLANKS_LIMIT);
        for (int blank = 0; blank < saying->blank_count; blank++) {
            g_autofree char *words = g_match_info_fetch(match, blank + 1);

            g_strlcpy(saying->blank[blank], words, KEY_SIZE);
        }
    }
    return best ? best->name : "";
}

/* NULL if no response fits. */
static const char *respond(Proxy *proxy, const Response *response, const char *text)
{
    Saying saying = {text};
    const char *name = read_saying(proxy, &saying);

    for (; response && response->key; response++)
        if (strchr(response->key, ' ') ? strstr(text, response->key) != NULL
                                       : strcmp(response->key, name) == 0)
            return response->reply(proxy, &saying);
    return NULL;
}

static Reply answer_question(void *context, const Request *request, Answer *answer)
{
    Proxy *proxy = context;
    Line why = {0};

    if (request->want != WANT_FACT)
        return REPLY_SEEDED;
    trace(proxy, "asks", request->purpose);

    const char *reply = respond(proxy, proxy->hidden->translator->questions, request->purpose);

    if (!reply || !answer_read(proxy->desk.world, request, reply, answer, &why))
        proxy_fail(proxy, "\"%s\" has no good answer. %s", request->purpose, why.text);
    trace(proxy, "answer", reply);
    proxy->hidden->score.questions++;
    return REPLY_GIVEN;
}

static void hear_order(void *context, const Event *event)
{
    Proxy *proxy = context;

    if (strcmp(event->kind, "say") != 0)
        return;
    trace(proxy, "says", event->text);
    respond(proxy, proxy->hidden->translator->orders, event->text);
}

int proxy_member(const Proxy *proxy, const Saying *saying, int blank, const Domain *domain)
{
    const World *desk = proxy->desk.world;

    for (int i = 0; blank < saying->blank_count && i < domain_count(desk, domain); i++)
        if (domain_known(&proxy->desk, domain, REFEREE, i) &&
            strcmp(domain_title(&proxy->desk, domain, i), saying->blank[blank]) == 0)
            return domain_find(proxy->board.world, domain, domain_id(desk, domain, i));
    proxy_fail(proxy, "Blank %d of \"%s\" is no %s.", blank, saying->text, domain->name);
    return NONE;
}

void proxy_count_questions(Proxy *proxy, int count)
{
    proxy->hidden->score.questions += count;
}

const char *proxy_number(Proxy *proxy, int number)
{
    line_clear(&proxy->hidden->number);
    line_add(&proxy->hidden->number, "%d", number);
    return proxy->hidden->number.text;
}

/* ---- The desk. */

static GArray *shared_fields(const World *board, const World *desk, const char *kept_apart)
{
    g_auto(GStrv) apart = g_strsplit(kept_apart ? kept_apart : "", " ", -1);
    GArray *shared = g_array_new(FALSE, FALSE, sizeof(SharedField));

    for (int i = 0; i < slot_count(desk); i++) {
        const Slot *slot = slot_at(desk, i);
        SharedField field = {slot_find(board, slot->path), slot};
        const char *group = slot->group->name;
        g_autofree char *name =
            g_strconcat(group ? group : "", group ? "." : "", slot->field->name, NULL);

        if (field.board && slot->offset >= sizeof(State) &&
            !g_strv_contains((const char *const *)apart, name))
            g_array_append_val(shared, field);
    }
    return shared;
}

/* The two worlds may number their members differently. One that the desk lacks is not told. */
static void tell_field(Proxy *proxy, const SharedField *field)
{
    const Type *from = &field->board->field->type, *to = &field->desk->field->type;
    const World *board = proxy->board.world, *desk = proxy->desk.world;
    int value = slot_get(proxy->board.state, field->board);

    if (from->kind != to->kind || from->kind == KIND_TEXT)
        return;
    if (from->domain && !from->domain->words && value != NONE && !spot_is_point(value)) {
        const char *id = domain_id(board, from->domain, value);

        if (value >= domain_count(desk, to->domain) ||
            strcmp(id, domain_id(desk, to->domain, value)) != 0)
            value = domain_find(desk, to->domain, id);
    }
    if (value_valid(desk, to, value))
        slot_set(proxy->desk_state, field->desk, value);
}

static void brief_desk(Proxy *proxy, Step step)
{
    struct ProxyPrivate *hidden = proxy->hidden;
    const State *board = proxy->board.state;
    State *desk = proxy->desk_state;
    int board_serial = current_step(&proxy->board)->serial;

    for (guint i = 0; i < hidden->shared->len; i++)
        tell_field(proxy, &g_array_index(hidden->shared, SharedField, i));
    step.serial = hidden->consulted.serial;
    if (board_serial != hidden->board_serial || memcmp(&step, &hidden->consulted, sizeof step) != 0)
        step.serial = ++desk->serial;
    hidden->consulted = step;
    hidden->board_serial = board_serial;
    desk->turn = board->turn;
    desk->phase = board->phase;
    desk->phasing = board->phasing;
    desk->outcome = NONE;
    desk->depth = 1;
    desk->agenda[0] = step;
    if (hidden->translator->brief)
        hidden->translator->brief(proxy);
}

Command proxy_consult(Proxy *proxy, Step step)
{
    Counsel counsel = {proxy->hidden->seed, {proxy, answer_question, .hear = hear_order}};
    Command command = {0};
    Line line = {0}, why = {0};

    brief_desk(proxy, step);
    if (mind_decide(&proxy->hidden->mind, &proxy->desk, &counsel, &command) != DECISION_MADE)
        proxy_fail(proxy, "The doctrine has no choice.");
    command_write(proxy->desk.world, &command, &line);
    trace(proxy, "orders", line.text);
    if (!command_check(&proxy->desk, &command, &why))
        proxy_fail(proxy, "The desk refuses \"%s\": %s", line.text, why.text);
    return command;
}

void proxy_enter(Proxy *proxy, const Command *command)
{
    Ruling ruling = ruling_on(proxy->desk.world, proxy->desk_state, proxy->hidden->seed);

    ruling.witness = (Witness){proxy, answer_question};
    command->verb->apply(&ruling, command);
}

/* ---- The board. */

static bool board_accepts(const Proxy *proxy, const char *line, Command *command, Line *why)
{
    return command_read(&proxy->board, line, NULL, command, why) &&
           command_check(&proxy->board, command, why);
}

Command proxy_relay(Proxy *proxy)
{
    Command command = proxy_consult(proxy, *current_step(&proxy->board));
    Line line = {0}, why = {0};

    command_write(proxy->desk.world, &command, &line);
    if (!board_accepts(proxy, line.text, &command, &why))
        proxy_fail(proxy, "The board refuses \"%s\": %s", line.text, why.text);
    return command;
}

bool proxy_try(Proxy *proxy, Command *command, const char *format, ...)
{
    Line line = {0}, why = {0};
    va_list args;

    va_start(args, format);
    line_add_list(&line, format, args);
    va_end(args);
    return board_accepts(proxy, line.text, command, &why);
}

static void hear_board(void *context, const Event *event)
{
    const Proxy *proxy = context;
    Line text = {0};

    if (strcmp(event->kind, EVENT_WHY) != 0 && event_text(&proxy->board, event, &text))
        trace(proxy, "", text.text);
}

static Command next_command(Proxy *proxy, Mind *opponent, int *counted_turn)
{
    struct ProxyPrivate *hidden = proxy->hidden;
    const Position *board = &proxy->board;
    Command command = {0};
    Line line = {0}, why = {0};

    if (decider(board) == proxy->side) {
        if (*counted_turn != board->state->turn)
            hidden->score.formations += hidden->translator->formations(proxy);
        *counted_turn = board->state->turn;
        command = hidden->translator->decide(proxy);
    } else if (mind_decide(opponent, board, &(Counsel){hidden->seed}, &command) != DECISION_MADE) {
        proxy_fail(proxy, "The opponent has no choice.");
    }
    command_write(board->world, &command, &line);
    trace(proxy, decider(board) == proxy->side ? "board" : "enemy", line.text);
    if (!command_check(board, &command, &why))
        proxy_fail(proxy, "The board refuses \"%s\": %s", line.text, why.text);
    return command;
}

static void play_game(Proxy *proxy)
{
    struct ProxyPrivate *hidden = proxy->hidden;
    State *state = state_new(proxy->board.world);
    Ruling board = ruling_on(proxy->board.world, state, hidden->seed);
    Mind opponent;
    int counted_turn = NONE;

    proxy->board.state = state;
    proxy->desk.state = proxy->desk_state = state_new(proxy->desk.world);
    proxy->own = g_malloc0(hidden->translator->own_size);
    hidden->board_serial = NONE;
    mind_reset(&hidden->mind);
    mind_init(&opponent, &RANDOM_PLAYER);

    Ruling desk = ruling_on(proxy->desk.world, proxy->desk_state, hidden->seed);

    if (hidden->tracing)
        board.witness = (Witness){proxy, .hear = hear_board};
    engine_set_up(&desk);
    engine_set_up(&board);
    engine_advance(&board);
    for (long done = 0; current_step(&proxy->board); done++) {
        if (done == PLAYOUT_ACTIONS_LIMIT)
            proxy_fail(proxy, "The game does not end.");

        Command command = next_command(proxy, &opponent, &counted_turn);

        engine_apply(&board, &command);
    }
    if (board.fault)
        proxy_fail(proxy, "The game cannot go on: %s.", board.fault);
    hidden->score.won += state->outcome == proxy->side;
    hidden->score.drawn += state->outcome == DRAW;
    hidden->score.lost += state->outcome == enemy_of(proxy->side);
    mind_clear(&opponent);
    g_free(proxy->own);
    state_free(proxy->desk_state);
    state_free(state);
}

Score proxy_play(const Translator *translator, const char *scenario, int side, int games)
{
    Setup setup = {translator->system, scenario, MODE_PLAY, enemy_of(side), LEVEL_NORMAL};
    Trial *board = trial_new(&setup);

    setup.mode = MODE_REFEREE;

    Trial *desk = trial_new(&setup);
    Line why = {0};
    const Player *doctrine = player_load(desk->world, "table", side, &why);

    if (!doctrine)
        fail_msg("%s", why.text);

    struct ProxyPrivate hidden = {
        .translator = translator,
        .templates = g_array_new(FALSE, FALSE, sizeof(Template)),
        .shared = shared_fields(board->world, desk->world, translator->kept_apart),
        .tracing = g_getenv("SALIENT_PROXY_TRACE") != NULL};
    Proxy proxy = {board->at, desk->at, .side = side, .hidden = &hidden};

    g_array_set_clear_func(hidden.templates, forget_template);
    for (int i = 0; i < world_document_count(desk->world); i++)
        collect_templates(world_document(desk->world, i)->root, hidden.templates);
    mind_init(&hidden.mind, doctrine);
    for (hidden.seed = 1; hidden.seed <= (uint64_t)games; hidden.seed++)
        play_game(&proxy);
    mind_clear(&hidden.mind);
    g_array_unref(hidden.templates);
    g_array_unref(hidden.shared);
    trial_free(desk);
    trial_free(board);
    return hidden.score;
}
