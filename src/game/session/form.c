/* Finds the legal values of a half-built command's arguments, by trying them on the verb's check.
 */
#include "game/session/form.h"

#include "core/engine/preview.h"
#include "core/grammar/grammar.h"
#include "game/session/advance.h"
#include "game/session/prompt.h"

enum { CHECKS_LIMIT = 2500, NUMBERS_SCANNED = 100 };

typedef struct Trial {
    Game *game;
    Position at;
    int checks_left;
    bool lenient; /* any value that fits its argument will do */
} Trial;

static Trial trial_of(Game *game)
{
    return (Trial){game, game_position(game), CHECKS_LIMIT};
}

static bool is_list(const Command *command, int arg)
{
    return command->verb->args[arg].flags & ARG_LIST;
}

static int value_count(const Command *command, int arg)
{
    return is_list(command, arg) ? given_or(command->arg[arg], 0) : is_given(command->arg[arg]);
}

static int value_at(const Command *command, int arg, int index)
{
    return is_list(command, arg) ? command->list[index] : command->arg[arg];
}

static bool has_value(const Command *command, int arg, int value)
{
    for (int i = 0; i < value_count(command, arg); i++)
        if (value_at(command, arg, i) == value)
            return true;
    return false;
}

/* A list gains the value, and any other argument has it in place of its own. */
static Command with_value(const Command *command, int arg, int value)
{
    Command fuller = *command;
    int length = min_int(value_count(command, arg), COMMAND_LIST - 1);

    fuller.arg[arg] = is_list(command, arg) ? length + 1 : value;
    if (is_list(command, arg))
        fuller.list[length] = value;
    return fuller;
}

static bool extends(const Command *choice, const Command *command)
{
    if (choice->verb != command->verb)
        return false;
    for (int arg = 0, count = verb_arg_count(command->verb); arg < count; arg++)
        for (int i = 0; i < value_count(command, arg); i++)
            if (!has_value(choice, arg, value_at(command, arg, i)))
                return false;
    return true;
}

const Command *form_listed(Game *game, const Command *command)
{
    const Choices *choices = game_choices(game);

    for (int i = 0; i < choices->count; i++)
        if (extends(&choices->command[i], command))
            return &choices->command[i];
    return NULL;
}

/* ---- Whether a command can be finished */

/* Values to try. A text that is made for this joins the world's names, for the caller to forget. */
static int samples(const Trial *trial, const Arg *arg, int values[CHOICES_LIMIT])
{
    const Position *at = &trial->at;
    int count = question_examples(at, &arg->type, decider(at), values), kept = 0;

    if (arg->type.kind == KIND_TEXT)
        return value_read(at->world, &arg->type, "Example", values, NULL);
    if (arg->type.kind == KIND_FLAG)
        return 1;
    for (int i = 0; i < count; i++)
        if (!arg->fits || spot_is_point(values[i]) || arg->fits(at, values[i]))
            values[kept++] = values[i];
    return kept;
}

static bool passes(Trial *trial, const Command *command)
{
    trial->checks_left--;
    return command_check(&trial->at, command, NULL);
}

static bool can_finish(Trial *trial, const Command *command, bool with_an_option);

static bool some_value_will_do(Trial *trial, const Command *command, int arg, bool with_an_option)
{
    int values[CHOICES_LIMIT], count = samples(trial, &command->verb->args[arg], values);

    for (int i = 0; i < count; i++) {
        Command fuller = with_value(command, arg, values[i]);

        if (can_finish(trial, &fuller, with_an_option))
            return true;
    }
    return false;
}

/* Some verbs need one of their optional arguments, though no one in particular. */
static bool can_finish(Trial *trial, const Command *command, bool with_an_option)
{
    int missing = command_missing(command);

    if (trial->checks_left <= 0)
        return true;
    if (missing != NONE)
        return form_listed(trial->game, command) ||
               some_value_will_do(trial, command, missing, with_an_option);
    if (passes(trial, command))
        return true;
    for (int arg = 0; with_an_option && arg < verb_arg_count(command->verb); arg++)
        if (!is_given(command->arg[arg]) && some_value_will_do(trial, command, arg, false))
            return true;
    return false;
}

/* A report from a real table may be legal only once several of its parts are there, such as both
 * sides of a fight. So none is ruled out beforehand, and a refusal says what is lacking. */
static bool is_told(const Verb *verb)
{
    return verb->flags & VERB_REFEREE &&
           (verb->flags & (VERB_REPORT | VERB_IMPLIED) || verb_arg_with(verb, ARG_LIST) != NONE);
}

bool form_has_hope(Game *game, const Command *command)
{
    if (is_told(command->verb))
        return true;

    Trial trial = trial_of(game);
    int names = names_count(game->world->names);
    bool hope = form_listed(game, command) || can_finish(&trial, command, true);

    names_forget(game->world->names, names);
    return hope;
}

/* A piece or a target is picked before the options, so it need not be enough by itself. */
static bool value_will_do(Trial *trial, const Command *command, int arg, int value)
{
    Command fuller = with_value(command, arg, value);

    if (trial->lenient)
        return true;
    if (command->verb->args[arg].flags & ARG_PIECE)
        return form_listed(trial->game, &fuller) || can_finish(trial, &fuller, true);
    return command_missing(&fuller) == NONE ? passes(trial, &fuller)
                                            : can_finish(trial, &fuller, false);
}

/* ---- Fields */

static json_t *spelling(const World *world, const Type *type, int value)
{
    Line text = {0};

    value_write(world, type, value, &text);
    return json_string(text.text);
}

static void put_bounds(json_t *field, const World *world, const Type *type, int least, int most)
{
    json_object_set_new(field, "min", value_to_json(world, type, least));
    json_object_set_new(field, "max", value_to_json(world, type, most));
}

json_t *form_of_type(const Position *at, const Type *type)
{
    static const char *const KINDS[] = {
        [KIND_NUMBER] = "number", [KIND_FLAG] = "flag", [KIND_NAMED] = "name",
        [KIND_INCHES] = "inches", [KIND_SPOT] = "spot", [KIND_DATE] = "date",
        [KIND_TEXT] = "text"};
    json_t *field = json_pack("{s:s}", "kind", KINDS[type->kind]);

    if (type->kind == KIND_NUMBER || type->kind == KIND_INCHES)
        put_bounds(field, at->world, type, type->min, type->max);
    return field;
}

/* The legal numbers are taken to be one run, so its far end is found by halving. */
static bool narrow_numbers(Trial *trial, const Command *command, int arg, json_t *field)
{
    const Type *type = &command->verb->args[arg].type;
    int least = max_int(type->min, 0); /* a sign would make a change of it, so that is typed */
    int last = (int)MIN((long long)least + NUMBERS_SCANNED, type->max);

    while (least <= last && !value_will_do(trial, command, arg, least))
        least++;
    if (least > last)
        return last < type->max && value_will_do(trial, command, arg, type->max);

    int most = least;

    for (int ceiling = type->max; most < ceiling;) {
        int middle = ceiling - (ceiling - most) / 2;

        if (value_will_do(trial, command, arg, middle))
            most = middle;
        else
            ceiling = middle - 1;
    }
    put_bounds(field, trial->at.world, type, least, most);

    int usual = is_given(command->arg[arg]) || trial->lenient
                    ? NONE
                    : preview_usual(&trial->at, command, arg, least,
                                    min_int(most, least + NUMBERS_SCANNED));

    if (usual != NONE)
        put_int(field, "usual", usual);
    return true;
}

static void add_option(const Position *at, const Type *type, int value, json_t *field)
{
    json_t *option = json_pack("{s:o}", "id", spelling(at->world, type, value));
    Line title = {0};

    value_show(at, type, value, &title);
    put_tame(option, "title", title.text);
    json_array_append_new(member_array(field, "options"), option);
}

static bool list_members(Trial *trial, const Command *command, int arg, json_t *field)
{
    const Position *at = &trial->at;
    const Arg *declared = &command->verb->args[arg];
    const Domain *domain = declared->type.domain;

    member_array(field, "options");
    for (int member = 0; domain && member < domain_count(at->world, domain); member++) {
        bool fits = domain_known(at, domain, decider(at), member) &&
                    (!declared->fits || declared->fits(at, member));

        if (has_value(command, arg, member) || (fits && value_will_do(trial, command, arg, member)))
            add_option(at, &declared->type, member, field);
    }
    return json_array_size(json_object_get(field, "options")) > 0;
}

/* Text may be anything, but the listed choices suggest some. */
static void list_texts(const Trial *trial, const Command *command, int arg, json_t *field)
{
    const Choices *choices = game_choices(trial->game);
    int previous = NONE;

    for (int i = 0; i < choices->count && !is_list(command, arg); i++) {
        const Command *choice = &choices->command[i];

        if (choice->verb == command->verb && is_given(choice->arg[arg]) &&
            choice->arg[arg] != previous)
            add_option(&trial->at, &command->verb->args[arg].type, previous = choice->arg[arg],
                       field);
    }
}

/* Adds the field's legal values, and returns whether it has any. */
static bool survey(Trial *trial, const Command *command, int arg, json_t *field)
{
    const Arg *declared = &command->verb->args[arg];

    switch (declared->type.kind) {
    case KIND_NUMBER:
        return narrow_numbers(trial, command, arg, field);
    case KIND_NAMED:
        return list_members(trial, command, arg, field);
    case KIND_SPOT:
        return list_members(trial, command, arg, field) || arg_required(declared);
    case KIND_TEXT:
        list_texts(trial, command, arg, field);
        break;
    default:
        break;
    }
    return trial->lenient || some_value_will_do(trial, command, arg, false);
}

static json_t *value_of(const World *world, const Command *command, int arg)
{
    const Type *type = &command->verb->args[arg].type;
    json_t *values = json_array();

    for (int i = 0; i < value_count(command, arg); i++)
        json_array_append_new(values, spelling(world, type, value_at(command, arg, i)));
    return values;
}

json_t *form_values(const World *world, const Command *command)
{
    json_t *values = json_object();

    for (int arg = 0; arg < verb_arg_count(command->verb); arg++)
        if (is_given(command->arg[arg]))
            json_object_set_new(values, command->verb->args[arg].name,
                                value_of(world, command, arg));
    return values;
}

static json_t *field_of(Game *game, const Command *command, int arg)
{
    Trial trial = {game, game_position(game), CHECKS_LIMIT, is_told(command->verb)};
    const Arg *declared = &command->verb->args[arg];
    json_t *field = form_of_type(&trial.at, &declared->type);
    bool pointed = declared->flags & (ARG_PIECE | ARG_TARGET), given = is_given(command->arg[arg]);

    /* The options wait for what is required, since they may depend on it. Only a referee needs to
     * say which side he speaks for. */
    bool due = trial.lenient || pointed || arg_required(declared) ||
               (command_missing(command) == NONE &&
                (declared->type.domain != &SIDE_DOMAIN || game->world->mode != MODE_PLAY));
    bool settled = declared->flags & ARG_PIECE && given && !is_list(command, arg) &&
                   game->world->mode == MODE_PLAY;

    put_text(field, "name", declared->name);
    put_text(field, "label", declared->keyword ? declared->keyword : declared->name);
    put_tame(field, "question", declared->help ? declared->help : declared->name);
    if (pointed)
        put_text(field, "role", declared->flags & ARG_PIECE ? "piece" : "target");
    if (settled)
        add_option(&trial.at, &declared->type, command->arg[arg], field);
    json_object_set_new(field, "required", json_boolean(arg_required(declared)));
    json_object_set_new(field, "list", json_boolean(is_list(command, arg)));
    json_object_set_new(
        field, "open",
        json_boolean(settled || (due && survey(&trial, command, arg, field)) || given));
    return field;
}

json_t *form_fields(Game *game, const Command *command)
{
    int names = names_count(game->world->names);
    json_t *fields = json_array();

    for (int arg = 0; arg < verb_arg_count(command->verb); arg++)
        json_array_append_new(fields, field_of(game, command, arg));
    names_forget(game->world->names, names);
    return fields;
}

/* ---- The verbs worth offering */

/* On a board it would take too long to try every piece on every target, and the list has. */
static bool worth_offering(Game *game, const Command *bare)
{
    const Verb *verb = bare->verb;

    if (game->world->mode == MODE_PLAY && verb->pieces && verb->list)
        return form_listed(game, bare) != NULL;
    return form_has_hope(game, bare);
}

static void put_question(const Verb *verb, unsigned flag, const char *key, json_t *offer)
{
    int arg = verb_arg_with(verb, flag);

    if (arg != NONE)
        put_tame(offer, key, verb->args[arg].help ? verb->args[arg].help : verb->args[arg].name);
}

json_t *form_offers(Game *game)
{
    Position at = game_position(game);
    const Verb *verbs[OPEN_VERBS_LIMIT];
    json_t *offers = json_array();

    for (int i = 0, count = open_verbs(&at, verbs); i < count; i++) {
        Command bare = command_make(verbs[i], NULL, 0);

        if (!worth_offering(game, &bare))
            continue;

        json_t *offer =
            json_pack("{s:s, s:i, s:b}", "verb", verbs[i]->name, "arguments",
                      verb_arg_count(verbs[i]), "any-time", (verbs[i]->flags & VERB_ANY_TIME) != 0);

        json_object_set_new(offer, "implied", json_boolean(verbs[i]->flags & VERB_IMPLIED));
        put_question(verbs[i], ARG_PIECE, "piece", offer);
        put_question(verbs[i], ARG_TARGET, "target", offer);
        json_array_append_new(offers, offer);
    }
    return offers;
}
