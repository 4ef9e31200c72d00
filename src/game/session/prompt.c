/* What a seat is asked next, as the reply's "prompt". */
#include "game/session/prompt.h"

#include "core/engine/engine.h"
#include "core/grammar/grammar.h"
#include "game/session/advance.h"
#include "game/session/form.h"
#include "game/session/news.h"

static json_t *new_prompt(const Game *game, const char *kind, int side, const char *label,
                          const char *text)
{
    json_t *prompt = json_pack("{s:s, s:s}", "kind", kind, "side", viewer_id(game->world, side));

    put_tame(prompt, "label", label);
    put_tame(prompt, "text", text);
    member_array(prompt, "choices");
    return prompt;
}

static void offer_line(json_t *prompt, const char *line)
{
    json_array_append_new(member_array(prompt, "choices"), json_string(line));
}

/* A question whose first answer is the default. */
static json_t *simple_question(const Seat *seat, const char *label, const char *text,
                               const char *first, const char *second)
{
    int side = seat->handing_over ? seat->facing : seat_side(seat);
    json_t *prompt = new_prompt(seat->game, "ask", side, label, text);

    put_text(prompt, "default", first);
    offer_line(prompt, first);
    if (second)
        offer_line(prompt, second);
    return prompt;
}

static void put_clicked(const World *world, const Command *command, unsigned flag, const char *key,
                        json_t *move)
{
    int arg = verb_arg_with(command->verb, flag);
    Line text = {0};

    if (arg == NONE || command->arg[arg] == NONE)
        return;

    const Arg *declared = &command->verb->args[arg];
    int last = flag == ARG_PIECE ? 0 : command->arg[arg] - 1;

    if (declared->flags & ARG_LIST && command->arg[arg] == 0)
        return;
    value_write(world, &declared->type,
                declared->flags & ARG_LIST ? command->list[last] : command->arg[arg], &text);
    put_text(move, key, text.text);
}

/* A piece that has yet to come on is not in the view, which names the rest. */
static void put_piece_title(const Game *game, const Command *command, const char *id,
                            json_t *titles)
{
    const Arg *declared = &command->verb->args[verb_arg_with(command->verb, ARG_PIECE)];
    const Domain *domain = declared->type.domain;

    if (!domain || json_object_get(titles, id))
        return;

    Position at = game_position(game);
    int member = domain_find(game->world, domain, id);

    if (member != NONE)
        put_tame(titles, id, domain_title(&at, domain, member));
}

void prompt_add_moves(const Game *game, const Choices *choices, json_t *prompt)
{
    json_auto_t *titles = json_object();
    json_t *moves = member_array(prompt, "moves");

    for (int i = 0; i < choices->count; i++) {
        const Command *command = &choices->command[i];
        Line line = {0};

        command_write(game->world, command, &line);

        json_t *move = json_pack("{s:s, s:s}", "line", line.text, "verb", command->verb->name);

        put_clicked(game->world, command, ARG_PIECE, "piece", move);
        put_clicked(game->world, command, ARG_TARGET, "target", move);
        if (json_object_get(move, "piece"))
            put_piece_title(game, command, member_text(move, "piece"), titles);
        json_array_append_new(moves, move);
        offer_line(prompt, line.text);
    }
    if (json_object_size(titles) > 0)
        json_object_set(prompt, "titles", titles);
}

static void offer_choices(Game *game, json_t *prompt)
{
    const Choices *choices = game_choices(game);

    for (int i = 0; i < choices->count; i++) {
        Line line = {0};

        command_write(game->world, &choices->command[i], &line);
        offer_line(prompt, line.text);
    }
}

static void add_verbs(const Position *at, json_t *prompt)
{
    const Verb *verbs[OPEN_VERBS_LIMIT];
    int count = open_verbs(at, verbs);

    for (int i = 0; i < count; i++) {
        json_t *verb = json_pack("{s:s}", "name", verbs[i]->name);
        Line usage = {0};

        verb_usage(verbs[i], &usage);
        put_tame(verb, "usage", usage.text);
        put_tame(verb, "help", verbs[i]->help ? verbs[i]->help : "");
        json_array_append_new(member_array(prompt, "verbs"), verb);
    }
}

static json_t *command_prompt(const Seat *seat)
{
    Game *game = seat->game;
    Position at = game_position(game);
    Line label = {0}, text = {0};

    engine_prompt_label(&at, &label);
    engine_prompt_text(&at, &text);

    json_t *prompt = new_prompt(game, "command", decider(&at), label.text, text.text);

    if (seat->undrawn)
        offer_choices(game, prompt);
    else
        prompt_add_moves(game, game_choices(game), prompt);
    add_verbs(&at, prompt);
    return prompt;
}

static json_t *roll_prompt(const Seat *seat)
{
    const Game *game = seat->game;
    const Request *request = &game->wait.request;
    Line dice = {0}, text = {0};

    request_dice(request, &dice);
    line_add(&text, "Roll %s for %s", dice.text, request->purpose);
    if (request->digits)
        line_add(&text, ", to be read as %stens and units", request->count > 2 ? "hundreds, " : "");
    else if (request->want == WANT_HITS && request->low == request->high)
        line_add(&text, ", hitting on %d", request->low);
    else if (request->want == WANT_HITS)
        line_add(&text, ", hitting on %d to %d", request->low, request->high);
    line_add(&text, ".");
    if (request->handful > 1 && !seat->pointing)
        line_add(&text, " Or roll %d, and type their faces on one line.", request->handful);

    json_t *prompt = new_prompt(game, "roll", game->wait.answerer, dice.text, text.text);

    put_text(prompt, "dice", dice.text);
    return prompt;
}

static json_t *question_prompt(Game *game)
{
    json_t *prompt = new_prompt(game, "ask", game_prompted(game), "", "");

    if (game->wait.active)
        question_for_fact(game, prompt);
    else
        question_for_draft(game, prompt);
    put_tame(prompt, "label", member_text(prompt, "label"));
    put_tame(prompt, "text", member_text(prompt, "text"));
    return prompt;
}

static json_t *over_prompt(const Seat *seat)
{
    const Game *game = seat->game;
    Position at = game_position(game);
    int outcome = at.state->outcome;
    bool won = outcome == 0 || outcome == 1;
    Line text = {0};

    engine_prompt_text(&at, &text);
    if (!seat->pointing && game->coach->analyse && seat_is_master(seat) &&
        game->world->mode == MODE_PLAY)
        line_add(&text, " \"analyse\" looks back on it.");
    if (!seat->pointing)
        line_add(&text, " \"export FILE\" keeps it, and \"quit\" leaves.");

    json_t *prompt = new_prompt(game, "over", seat_side(seat), "Game over", text.text);

    put_text(prompt, "outcome", won ? viewer_id(game->world, outcome) : "draw");
    return prompt;
}

static json_t *circle_prompt(const Seat *seat)
{
    Position at = game_position(seat->game);
    const char *side = viewer_id(at.world, decider(&at));
    Line text = {0};

    line_add(&text,
             "The game is kept. \"hand %s computer search\" lets another player go on. Or mend the "
             "doctrine, \"quit\", and resume with --ai %s=FILE.",
             side, side);
    return simple_question(seat, "Stopped", text.text, "continue", NULL);
}

static json_t *pause_prompt(const Seat *seat)
{
    const Game *game = seat->game;
    Position at = game_position(game);
    Line clock = {0};

    if (game->pause == PAUSE_CIRCLE)
        return circle_prompt(seat);
    if (game->pause == PAUSE_FAULT)
        return simple_question(seat, "Stopped",
                               "The game cannot go on from here. \"undo\" or \"set\" may get round "
                               "it, and \"export FILE\" keeps it for a bug report.",
                               "continue", NULL);
    if (game->pause == PAUSE_INTERRUPTED)
        return simple_question(seat, "Paused",
                               seat->pointing ? "The computer has stopped."
                                              : "The computer has stopped. Enter lets it go on.",
                               "continue", NULL);
    position_clock(&at, &clock);
    return simple_question(seat, clock.text,
                           seat->pointing ? "Continue plays the next turn, and Finish the rest."
                                          : "Enter plays the next turn, and \"finish\" the rest.",
                           "continue", "finish");
}

static json_t *wait_prompt(const Seat *seat)
{
    const Game *game = seat->game;
    Position at = game_position(game);
    int side = game_prompted(game) != NONE ? game_prompted(game) : decider(&at);
    Line text = {0};

    side = side == NONE ? REFEREE : side;
    line_add(&text, "Waiting for %s.", side_title(game->world, side));
    return new_prompt(game, "wait", side, "Waiting", text.text);
}

static json_t *replay_prompt(const Seat *seat)
{
    const Game *game = seat->game;
    const Record *record = game->record;
    Position at = game_position(game);
    Line label = {0};

    position_clock(&at, &label);
    line_add(&label, ", entry %d of %d", record->applied - 1, record->length - 1);

    json_t *prompt =
        new_prompt(game, seat->who == PUBLIC ? "wait" : "command", seat_side(seat), label.text,
                   "Type next, back, first, last, goto N or turn N; or branch FILE to play on.");

    if (seat->who == PUBLIC)
        return prompt;
    if (record->applied < record->length)
        offer_line(prompt, "next");
    if (record->applied > 1)
        offer_line(prompt, "back");
    offer_line(prompt, "first");
    offer_line(prompt, "last");
    if (seat->undrawn)
        return prompt;

    EACH (line, prompt, "choices") {
        json_array_append_new(member_array(prompt, "moves"),
                              json_pack("{s:O, s:O}", "line", line, "verb", line));
    }
    member_array(prompt, "verbs");
    return prompt;
}

static json_t *plain_prompt(Seat *seat)
{
    Game *game = seat->game;
    Line text = {0};

    if (seat->unconfirmed)
        return simple_question(seat, "Yes or no", seat->question.text, "no", "yes");
    if (game->replay)
        return replay_prompt(seat);
    if (game->thinking)
        return wait_prompt(seat);
    if (seat->handing_over) {
        line_add(&text, "Pass the keyboard to %s, and press Enter when the other side looks away.",
                 side_title(game->world, seat->facing));
        return simple_question(seat, side_title(game->world, seat->facing), text.text, "ready",
                               NULL);
    }
    if (game->pause != PAUSE_NONE && seat_is_master(seat))
        return pause_prompt(seat);
    if (!game->wait.active && game->record->state->outcome != NONE)
        return over_prompt(seat);
    if (!seat_is_prompted(seat))
        return wait_prompt(seat);
    if (game->wait.active && game->wait.request.want != WANT_FACT)
        return roll_prompt(seat);
    if (game->wait.active || game_drafting(game))
        return question_prompt(game);
    return command_prompt(seat);
}

/* ---- What a seat that points is told besides */

void prompt_add_subject(const Seat *seat, json_t *prompt)
{
    Position at = game_position(seat->game);
    const Step *step = current_step(&at);
    const Domain *domain = step ? at.world->system->steps[step->type].about[0] : NULL;

    if (!domain || domain->words || domain == &SIDE_DOMAIN || step->arg[0] == NONE ||
        seat->game->wait.active || !domain_known(&at, domain, seat_viewer(seat), step->arg[0]))
        return;

    json_t *subject = json_pack("{s:s}", "id", domain_id(at.world, domain, step->arg[0]));

    put_tame(subject, "title", domain_title(&at, domain, step->arg[0]));
    json_object_set_new(prompt, "subject", subject);
}

/* The choices are ids, and a button is better for a name. */
static void put_field(const Position *at, const Type *type, json_t *prompt)
{
    json_t *field = form_of_type(at, type);

    json_object_set_new(prompt, "field", field);
    if (type->kind != KIND_NAMED || !domain_has_titles(type->domain))
        return;
    EACH (choice, prompt, "choices") {
        int member = domain_find(at->world, type->domain, json_string_value(choice));

        if (member == NONE)
            continue;

        json_t *option = json_pack("{s:O}", "id", choice);

        put_tame(option, "title", domain_title(at, type->domain, member));
        json_array_append_new(member_array(field, "options"), option);
    }
}

static void add_answer(Game *game, json_t *prompt)
{
    Position at = game_position(game);
    const Request *request = &game->wait.request;
    Command draft;

    if (game->wait.active && request->want != WANT_FACT)
        json_object_set_new(prompt, "hits", json_boolean(request->want == WANT_HITS));
    else if (game->wait.active)
        put_field(&at, &request->type, prompt);
    else if (draft_command(game, &draft))
        put_field(&at, &draft.verb->args[command_missing(&draft)].type, prompt);
}

json_t *prompt_json(Seat *seat)
{
    Game *game = seat->game;
    json_t *prompt = plain_prompt(seat);

    if (!seat->pointing)
        return prompt;
    json_object_set_new(prompt, "words", game->vocabulary->usable(seat));
    if (game->replay || game->thinking || seat->unconfirmed || seat->handing_over ||
        game->record->length == 0)
        return prompt;
    prompt_add_subject(seat, prompt);
    if (member_is(prompt, "kind", "command")) {
        Position at = game_position(game);
        Line text = {0};

        engine_prompt_pointing(&at, &text);
        put_tame(prompt, "text", text.text);
        json_object_set_new(prompt, "offers", form_offers(game));
        lessons_put(game, prompt);
    } else if (seat_is_prompted(seat) && game->pause == PAUSE_NONE) {
        add_answer(game, prompt);
    }
    return prompt;
}
