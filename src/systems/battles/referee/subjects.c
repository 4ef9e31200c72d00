/* Units as a referee speaks of them: by part of a name, or several at once. */
#include "systems/battles/referee/referee.h"

#include "core/grammar/grammar.h"
#include "core/grammar/match.h"
#include "core/grammar/rewording.h"
#include "kit/lists.h"
#include "kit/naming.h"

#include <string.h>

int battles_called(const Position *at, const Domain *domain, const char *name)
{
    return member_called(at, domain, decider(at), name);
}

/* The battalion that the most of the last words name, or NONE. `*text` is moved to them. */
static int trailing_battalion(const Position *at, const char **text)
{
    for (const char *name = *text; *name; name += strcspn(name, " ")) {
        name += strspn(name, " ");

        int unit = battles_called(at, &BATTLES_UNIT, name);

        if (unit != NONE && is_battalion(at, unit)) {
            *text = name;
            return unit;
        }
    }
    return NONE;
}

/* A bare "a" is a letter only where it cannot be the article. */
#define LETTER_WORDS                                                                           \
    "(?|\\((?:[a-z-]+ )?([a-l])\\)|([b-l])(?=$|[ ,])|"                                         \
    "(a)(?=$|,| "                                                                              \
    "(?:fire|shoot|mortar|move|advance|attack|charge|rall|hold|limber|(?:re)?join|range|at ))" \
    ")"

/* The battalion's stand with this letter, or NONE. */
static int stand_with(const Position *at, int battalion, const char *letter)
{
    int stand = domain_find(at->world, &BATTLES_UNIT,
                            line_of("%s-%s", rules_of(at)->entries[battalion].id, letter).text);

    return stand != NONE && is_stand(at, stand) && parent_of(at, stand) != NONE ? stand : NONE;
}

/* Whether it is a whole, legal order in which no word has been taken for a new name. */
static bool is_order_as_typed(const Position *at, const char *line)
{
    Command command;

    if (!command_read(at, line, NULL, &command, NULL) || command_missing(&command) != NONE)
        return false;
    for (int i = 0; i < verb_arg_count(command.verb); i++)
        if (command.verb->args[i].type.kind == KIND_TEXT && is_given(command.arg[i]))
            return false;
    return command_check(at, &command, NULL);
}

/* A letter may also be short for a word, as in "form 10th d", and then that is what it means. */
void battles_write_out_stands(const Position *at, Line *line)
{
    enum { BEFORE, LETTER, AFTER, PARTS };
    Line part[PARTS], typed = *line, rest = *line;
    bool doubtful = true; /* none is in brackets, or is "a" */

    line_clear(line);
    while (text_parts("^(.+?) " LETTER_WORDS "(.*)$", rest.text, part, PARTS)) {
        const char *name = part[BEFORE].text;
        int unit = trailing_battalion(at, &name);
        int stand = unit == NONE ? NONE : stand_with(at, unit, part[LETTER].text);

        if (stand == NONE)
            line_add(line, "%.*s", (int)(rest.length - part[AFTER].length), rest.text);
        else
            line_add(line, "%.*s%s", (int)(name - part[BEFORE].text), part[BEFORE].text,
                     rules_of(at)->entries[stand].id);
        doubtful &= stand == NONE || text_has("^ [b-l]", rest.text + part[BEFORE].length);
        rest = part[AFTER];
    }
    line_add(line, "%s", rest.text);
    if (doubtful && strcmp(line->text, typed.text) != 0 && is_order_as_typed(at, typed.text))
        *line = typed;
}

static int own_unit(const Position *at, const char *name)
{
    int unit = battles_called(at, &BATTLES_UNIT, name);

    return unit != NONE && side_of(at, unit) == decider(at) ? unit : NONE;
}

/* The unit that the most of the first words name, or NONE. `*text` is moved past them. */
static int leading_unit(const Position *at, const char **text)
{
    const char *start = *text;
    int found = NONE;

    if (text_has("^\\d+ (?:stands?|compan|inch)", start))
        return NONE;
    for (const char *end = start; *end && *end != ',';) {
        end += 1 + strcspn(end + 1, " ,");

        int unit = own_unit(at, line_of("%.*s", (int)(end - start), start).text);

        if (unit != NONE) {
            found = unit;
            *text = end;
        }
    }
    return found;
}

static void add_once(Bodies *units, int unit)
{
    EACH (known, *units)
        if (known == unit)
            return;
    units->unit[units->count++] = unit;
}

/* Those that have yet to act, of one battlegroup or of any. */
static void add_pending(const Position *at, int group, Bodies *units)
{
    Bodies pending;

    battles_pending(at, &pending);
    EACH (body, pending)
        if (group == NONE || parent_at(at, body)->group == group)
            add_once(units, body);
}

/* Reads "all", a battlegroup, or a list. Returns what is said of them, or NULL for anything else.
 */
static const char *read_subjects(const Position *at, const char *text, Bodies *units)
{
    bool acting = current_step(at)->type == STEP_ACTIONS, several = false;

    if (acting && text_step_over(EVERYONE_WORDS " (?!\\d|of |stands |companies )", &text)) {
        add_pending(at, NONE, units);
        return text;
    }
    if (acting && text_has("^both (?:move|advance|hold|rally|form|dismount|limber)\\b", text)) {
        add_pending(at, NONE, units);
        return units->count == 2 ? text + strlen("both ") : NULL;
    }
    text_step_over("both ", &text);
    for (;;) {
        int unit = leading_unit(at, &text);

        if (unit == NONE || (is_group(at, unit) && !acting))
            return NULL;
        if (is_group(at, unit))
            add_pending(at, unit, units);
        else
            add_once(units, unit);
        if (!text_step_over(",? (?:and|&|\\+) |, ?", &text))
            return (several || is_group(at, unit)) &&
                           text_step_over(" (?:both |all |each )?", &text)
                       ? text
                       : NULL;
        several = true;
    }
}

bool battles_share_out(const Position *at, Line *line, Line *why)
{
    static const Rewording VERB_LAST[] = {
        {"^(move|advance|hold|rally|dismount|limber) (all|everyone|[\\w ,/-]+ and [\\w /-]+)$",
         "\\2 \\1"}};
    int step = current_step(at)->type;
    Line text = *line;
    Bodies units = {0};

    line_reword(&text, VERB_LAST, COUNT(VERB_LAST));

    const char *deed = read_subjects(at, text.text, &units);

    if (!deed || units.count == 0 || text_has("\\b(?:spot|sees?\\b)", deed))
        return true;

    /* One purchase activates them all, so of the orders only deployment is shared out. */
    if ((step == STEP_DAWN || step == STEP_ORDERS) &&
        !text_has("^(?:are )?(?:hid|deploy|come|enter|arrive)", deed))
        return true;

    /* Else the round might end part of the way through, and the rest use their second actions. */
    EACH (unit, units) {
        Order order = battles_order(ACT_HOLD, unit, NONE);

        if ((step == STEP_ACTIONS || step == STEP_OPPORTUNITY) &&
            !battles_check_order(at, &order, why))
            return false;
    }
    line_clear(line);
    EACH (unit, units)
        line_join(line, "\n", "%s %s", rules_of(at)->entries[unit].id, deed);
    return true;
}

/* ---- By arm, or all at once */

#define ARM_WORDS "(tanks?|armou?r|infantry|anti[- ]?tank(?: guns?)?|field guns?)"

/* Whether most of the stands that it has left are of the arm. */
static bool is_mainly(const Position *at, int unit, int arm)
{
    int lead = 0;

    EACH_STAND (stand, at)
        if (stand_at(at, stand)->battalion == unit && !stand_at(at, stand)->lost)
            lead += stand_at(at, stand)->arm == arm ? 1 : -1;
    return lead > 0;
}

/* The pattern's groups are what goes before the arm, the arm, and what follows. */
static bool write_out_arm(const Position *at, const char *pattern, int side, Line *line, Line *why)
{
    enum { BEFORE, ARM, AFTER, PARTS };
    Line part[PARTS];
    Bodies units = {0};
    char key[KEY_SIZE];

    if (!text_parts(pattern, line->text, part, PARTS))
        return true;
    text_fold(part[ARM].text, key);

    int arm = battles_called(at, &BATTLES_ARM, part[ARM].text);
    Matches named = match_spoken(at, &BATTLES_UNIT, decider(at), key, MATCH_WORD, NULL);

    for (int i = 0; i < min_int(named.count, MATCHES_KEPT); i++)
        if (side_of(at, named.member[i]) == side)
            return true;
    EACH_BATTALION (unit, at)
        if (is_listed(at, unit) && side_of(at, unit) == side && is_mainly(at, unit, arm) &&
            (side == decider(at) || !body_at(at, unit)->hidden))
            add_once(&units, unit);
    if (units.count == 0)
        return true;

    int meant = member_meant(at, &BATTLES_UNIT, part[ARM].text, units.unit, units.count, why);

    if (meant != NONE)
        *line =
            line_of("%s%s%s", part[BEFORE].text, rules_of(at)->entries[meant].id, part[AFTER].text);
    return meant != NONE;
}

bool battles_write_out_arms(const Position *at, Line *line, Line *why)
{
    static const char OWN[] = "^((?:activate|move|deploy|rally|hold|limber|dismount|form) |)"
                              "(?:the |our |my )?" ARM_WORDS "((?: [a-z].*)?)$";
    static const char ENEMY[] =
        "^(.*\\b(?:(?:fires?|shoots?) (?:at|on)|attacks?|assaults?|charges?|mortars?) )"
        "(?:the |their )(?:enemy )?" ARM_WORDS "((?:,| at | in | range ).*|)$";
    int side = decider(at);

    return side < 0 || side >= SIDES ||
           (write_out_arm(at, OWN, side, line, why) &&
            write_out_arm(at, ENEMY, enemy_of(side), line, why));
}

void battles_write_out_purchase(const Position *at, Line *line)
{
    Bodies battalions = {0}, bought = {0};

    if (!text_has("^activate (?:every(?:thing|one|body)|all(?: of them| units| battalions| "
                  "battlegroups)?|them all|the (?:whole )?lot|both)$",
                  line->text))
        return;
    EACH_BATTALION (unit, at)
        if (is_listed(at, unit) && side_of(at, unit) == decider(at) &&
            battles_is_eligible(at, unit))
            add_once(&battalions, unit);
    EACH (unit, battalions) {
        int group = battalion_at(at, unit)->group;

        add_once(&bought, group == NONE || battalions.count == 1 ? unit : group);
    }
    if (bought.count == 0 || (text_has(" both$", line->text) && bought.count != 2))
        return;
    *line = line_of("activate");
    EACH (unit, bought)
        line_add(line, " %s", rules_of(at)->entries[unit].id);
}
