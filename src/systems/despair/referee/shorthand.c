/* Lines whose sense hangs on who has the blocks, or on which words are hexes: "the Germans have
 * 170", "we did", "attack Lens 30, Arras 12". */
#include "core/grammar/grammar.h"
#include "core/grammar/rewording.h"
#include "kit/foresight.h"
#include "systems/despair/referee/referee.h"

#include <stdlib.h>
#include <string.h>

#define WHO "^(?:the )?(central powers|[a-z]+)"
#define NAME "\\pL[\\pL'. -]*?"
#define JOINT "(?:,? and|,) "
#define GUNS "(?:guns?|art\\w*)"
#define THE_LOT "that(?:'?s| is) (?:all(?: of them)?|it|the lot|everything)"
#define BLOCKS "^(?:(?:two|three|[23]) )?blocks(?: of|[,:])? "

/* Blocks that are told one by one. */
static const Rewording SUM[] = {
    {BLOCKS, ""},
    {"\\G(\\d+)(?: cv)?" JOINT "(?:an? )?(?=\\d+(?: cv)?(?:$|[,+]| and | with ))", "\\1+"},
    {"(?<=\\d) (?:reinforcements?|(?:reinforcements? )?from " NAME ")(?=$|,| and | with )", ""},
    {"(?<=\\d)(?: cv)? (?:plus|\\+) (?=\\d+(?: cv)?(?:$|,| and | with ))", "+"},
};

/* What a logistic point brings joins the CV, even if it is told after the guns. */
static const Rewording REINFORCED[] = {
    {"(?:(?<=, |and |plus )reinforce(?:ments?| with)? |\\blogistics?(?: point)?(?: brings| for)? "
     "(?=5\\b|\\d+ cv))(\\d+)(?: cv)?(?=$|,| and | with )",
     "\\1 reinforcements"},
    {"(?<=\\d)(?: cv)? (?:by|from) (?:a )?logistics?(?: point)?", " reinforcements"},
    {"^(.*?\\d)(?: cv)?((?:,? (?:and |with )?(?:\\d+ " GUNS "|" GUNS " \\d+))?),? "
     "(?:and |plus |\\+ )?(\\d+)(?: cv)? (?:(?:reinforcements? )?from " NAME
     "|reinforcements?)(?=$|,| and | with )",
     "\\1+\\3\\2"},
};

/* How many blocks attack does not matter, once their CV is given. */
static const Rewording UNCOUNTED[] = {
    {" (?:one|two|three|[123]) blocks?(?:[,:]| totall?ing) (?=\\d+ cv\\b(?!" JOINT
     "\\d+(?: cv)?(?:$|,| and | with )| each))",
     " "},
    {"(?<=\\d)( cv)? in (?:one|two|three|[123]) blocks?\\b", "\\1"},
};

static const Rewording PRESSING_ON[] = {
    {"^break ?out((?: from .+?)?) (?:to|into) (.+?)((?: with)? \\d+(?: cv)?),? (?:and|then) "
     "attack$",
     "attack \\2\\3\\1"},
    {"^(break ?out(?: from .+?)? (?:to|into) (.+?)),? (?:and|then) attack$", "\\1\nattack \\2"},
};

static int side_meant(const Position *at, const char *who)
{
    char key[KEY_SIZE];

    if (text_has("^(?:i|we|me|us)$", who))
        return blocks_side(at);
    if (text_has("^(?:they|them|pool|enemy|computer)$", who))
        return pool_side(at);
    text_fold(who, key);
    return domain_called(at, &SIDE_DOMAIN, blocks_side(at), key);
}

static bool is_at(const Position *at, int type)
{
    return current_step(at)->type == type;
}

static void write_out_answer(const Position *at, const Request *asked, Line *line)
{
    Line part[1];

    if (asked->want != WANT_FACT || asked->confirmation)
        return;
    if (asked->type.domain == &SIDE_DOMAIN &&
        text_parts(WHO "(?:(?: did| have| has| won| wins?)*|(?:(?: did| won| wins?)(?:[,:]| "
                       "because| by)|,? by) "
                       "(?!.*(?:\\bnot?\\b|n't|\\bw[io]ns?\\b)).+)$",
                   line->text, part, COUNT(part)) &&
        side_meant(at, part[0].text) != NONE)
        *line = line_of("%s", at->world->system->sides[side_meant(at, part[0].text)]);
    if (asked->type.kind == KIND_NUMBER && text_has("How much CV", asked->purpose)) {
        line_reword(line, &(Rewording){"(?<=\\w),? (?:and )?" THE_LOT "$", ""}, 1);
        line_reword(line, SUM, COUNT(SUM));
    }
    if (asked->type.kind == KIND_FLAG && text_has("^Is that every block", asked->purpose) &&
        text_has("^(?:yes,? )?(?:" THE_LOT "|all(?: of them)?|no more)$", line->text))
        *line = line_of("yes");
}

/* ---- Armies */

static bool write_out_army(const Position *at, Line *line, Line *why)
{
    enum { ARMY, DEED, REST, PARTS };
    Line part[PARTS], more[2];

    if (!text_parts(WHO
                    "(?:'s?|:)? (?:(has|have|starts? with|gets?|receives?|wins?|won)\\b ?)?(.*)",
                    line->text, part, PARTS))
        return true;

    int side = side_meant(at, part[ARMY].text);
    bool own = side == blocks_side(at), gains = text_has("^(?:get|rec)", part[DEED].text);
    const char *rest = part[REST].text;

    if (side == NONE)
        return true;
    if (text_has("^w", part[DEED].text) && !*rest)
        *line = line_of("victory %s", at->world->system->sides[side]);
    else if (gains && own && text_parts("^(\\d{1,3})(?: more)? (?:cv|manpower)$", rest, more, 1))
        *line =
            line_of("mine total %d", blocks_of(at)->strength + (int)strtol(more[0].text, NULL, 10));
    else if (gains && !own && text_parts("^(.+?),? (?:in|on|for) turn (\\d)$", rest, more, 2))
        *line = line_of("income %s %s", more[1].text, more[0].text);
    else if (gains && !own && is_at(at, STEP_REPORT_INCOME))
        *line = line_of("report %s", rest);
    else if (gains && !own)
        return refuse(why, "Say what the pool has now with `track`, or what it gets in a later "
                           "turn with `income`.");
    else if (!gains && is_at(at, STEP_SET_UP) && text_has("\\d", rest) &&
             !text_has("^(?:i|we|me|pool|enemy)$", part[ARMY].text))
        *line = line_of("%s %s", own ? "mine" : "track", rest);
    return true;
}

/* ---- Hexes */

/* A command for each name of the list. With `known`, only if every one is a hex already. */
static void for_each_hex(const Position *at, const char *verb, const char *list, const char *words,
                         bool known, Line *line)
{
    Line commands = {0}, name;

    while (text_next_item(JOINT, &list, &name)) {
        if (known && !despair_knows_name(at, name.text))
            return;
        line_join(&commands, "\n", "%s %s%s%s", verb, name.text, *words ? " " : "", words);
    }
    *line = commands;
}

/* "Remove Arras and Ypres" is said of each. */
static void write_out_list(const Position *at, Line *line)
{
    static const struct {
        const char *verb, *pattern;
    } LISTS[] = {
        {"remove", "^(?:(?:i|we) )?(?:remove|drop|delete|forget|lost|abandon|evacuate|pull out of|"
                   "g[ia]ve up|take off) (.+?)(?: from the front)?$"},
        {"remove", "^take (.+) off(?: the front)?$"},
        {"remove", "^(?:they|it|(?:the )?pool) (?:can't|cannot) (?:reach|attack) (.+)$"},
        {"remove", "^(.+) are (?:lost|out of reach|off the front|no longer on the front)$"},
        {"add", "^add (.+?)(?: to the front)?$"},
        {"withdraw", "^(?:withdraw|call off|recall|scrub) (.+)$"},
    };
    Line list;

    for (int i = 0; i < COUNT(LISTS); i++)
        if (text_parts(LISTS[i].pattern, line->text, &list, 1) && text_has(JOINT, list.text) &&
            !despair_knows_name(at, list.text)) {
            for_each_hex(at, LISTS[i].verb, list.text, "", true, line);
            return;
        }
}

static int fortress_at(const Position *at, const char *name)
{
    int hex = despair_hex_called(at, name), place = despair_place_called(at, name);

    return hex != NONE ? hex_of(at, hex)->fortress : rules_of(at)->atlas.start[place].fortress;
}

static bool write_out_ground(const Position *at, Line *line, Line *why)
{
    static const Rewording PRIZE[] = {{"^(?:victory hex(?:es)?|objectives?)$", "worth 3"}};
    const char *verb = is_at(at, STEP_REPORT_FRONT) ? "report" : "describe";
    Line part[2];

    if (text_parts("^(?:the )?front(?: line)?(?: is| runs through|:) (.+)$", line->text, part, 1)) {
        for_each_hex(at, "add", part[0].text, "", false, line);
    } else if (text_parts("^victory (?:hex(?:es)?(?: are| is|:)? )?(.+)$", line->text, part, 1)) {
        if (domain_match(at, &SIDE_DOMAIN, REFEREE, part[0].text, NULL) == NONE)
            for_each_hex(at, "describe", part[0].text, "worth 3", true, line);
    } else if (text_parts("^(.+) (?:is|has) a fort(?:ress)?$", line->text, part, 1) &&
               despair_knows_name(at, part[0].text)) {
        int dice = fortress_at(at, part[0].text);

        if (dice == 0)
            return refuse(why, "Give the fortress's dice, as in \"%s is a fortress of 3\".",
                          part[0].text);
        *line = line_of("%s %s fortress %d", verb, part[0].text, dice);
    } else if (!is_at(at, STEP_REPORT_BEYOND) && !is_at(at, STEP_REPORT_DEFENCE) &&
               text_parts("^(.+?) (?:is|are|has|have) (?:an? )?((?:worth|fort|rough|clear|ours|"
                          "theirs|victory|objective).*)$",
                          line->text, part, 2)) {
        line_reword(&part[1], PRIZE, COUNT(PRIZE));
        for_each_hex(at, verb, part[0].text, part[1].text, true, line);
    }
    return true;
}

/* The pool is told no more of a garrison than whether it is thin. */
static void write_out_garrison(const Position *at, Line *line)
{
    Line part[2];

    if (text_parts("^(.+?) (?:(?:is|are) (?:only |very |both |all )*(?:thin|weak)|(?:(?:is|are) )?"
                   "(?:only |very |both |all )*(?:thinly|lightly|weakly) held)$",
                   line->text, part, 1))
        for_each_hex(at, "report", part[0].text, "thin", true, line);
    else if (text_has(" and ", line->text))
        for_each_hex(at, "report", line->text, "", true, line);
    else if (text_parts("^(" NAME "),? (?:(?:only|just|has|is held by|with) )*(\\d{1,3}) cv$",
                        line->text, part, 2) &&
             despair_knows_name(at, part[0].text))
        *line = line_of("report %s%s", part[0].text,
                        strtol(part[1].text, NULL, 10) <= figures_of(at)->thin_cv ? " thin" : "");
}

/* "Attack Nancy with 40 and 10 guns, Lens with 20": what comes before a hex is the last one's. */
static void part_declarations(const Position *at, Line *line)
{
    enum { BEFORE, VERB, HEX, AFTER, PARTS };
    Line part[PARTS], verb = {0}, done = {0}, rest = *line;

    text_parts("^(?:(?:i|we|also|and|now|then) )*([a-z]+ )", line->text, &verb, 1);
    if (!command_begins(at, verb.text) || despair_knows_name(at, verb.text))
        line_clear(&verb);
    while (text_parts("^(.*?\\d(?: [a-z]+)?)" JOINT "(?!(?:guns?|art\\w*|with|no|worth|fort\\w*) "
                      "\\d)(attack |shell |fire |recon |scout |)(" NAME ")((?: with)? \\d.*)$",
                      rest.text, part, PARTS) &&
           despair_knows_name(at, part[HEX].text)) {
        if (part[VERB].length > 0)
            verb = part[VERB];
        line_add(&done, "%s\n", part[BEFORE].text);
        rest = line_of("%s%s%s", verb.text, part[HEX].text, part[AFTER].text);
    }
    *line = line_of("%s%s", done.text, rest.text);
}

/* "Attack Lille with blocks of 8, 6 and 6". "3 blocks of 20" might be 20 or 60. */
static bool write_out_blocks(Line *line, Line *why)
{
    Line part[2];

    line_reword(line, UNCOUNTED, COUNT(UNCOUNTED));
    if (!text_parts("^([^\"]+? with )((?:(?:two|three|[23]) )?blocks\\b.*)$", line->text, part, 2))
        return true;
    line_reword(&part[1], SUM, COUNT(SUM));
    if (!text_has("^\\d+\\+\\d", part[1].text))
        return refuse(why, "Give the CV of all the blocks together, as in: %s20 CV", part[0].text);
    *line = line_of("%s%s", part[0].text, part[1].text);
    return true;
}

/* "Attack Lens and Arras with 20 each". */
static void write_out_each(const Position *at, Line *line)
{
    enum { VERB, HEXES, FORCE, PARTS };
    Line part[PARTS];

    if (text_parts("^(attack|shell|bombard|fire|recon|scout) (?:on |at )?([^\"]+ and [^\"]+?),? "
                   "(?|each (with \\d.*)|(with \\d.*) each)$",
                   line->text, part, PARTS))
        for_each_hex(at, part[VERB].text, part[HEXES].text, part[FORCE].text, false, line);
}

static bool check_no_weapons(const Line *line, Line *why)
{
    return !text_has("^(?:attack|assault|shell|bombard|fire) .*(?:\\bwith|\\band|,) (?:\\d+ "
                     ")?(?:tanks?|gas)\\b",
                     line->text) ||
           refuse(why,
                  "Give only the CV and the artillery. Your gas and tanks count by themselves, "
                  "from the figures that you gave with `mine`.");
}

static bool write_out_defence(Line *line, Line *why)
{
    if (!text_has("^(?:\\d|" GUNS " \\d|(?:report|defend|hold|i|we) )|" BLOCKS, line->text))
        return true;
    line_reword(line, REINFORCED, COUNT(REINFORCED));

    /* Otherwise the 4 of "12 and 4" might be guns. */
    if (text_has(BLOCKS "|\\d reinforcement|\\d from |\\d\\+\\d", line->text))
        line_reword(line, SUM, COUNT(SUM));
    return !text_has("^(?!(?:i|we) ).*\\b(?:logistic|reinforc)", line->text) ||
           refuse(why, "Add the CV that your logistic point brings, as in: 10+5 artillery 3");
}

/* The one hex for which anything has been declared in this step; or NONE. */
static int sole_declaration(const Position *at, bool flying)
{
    int found = NONE, count = 0;

    EACH_HEX (hex, at)
        if (flying ? hex_of(at, hex)->flights > 0
                   : hex_of(at, hex)->attack + hex_of(at, hex)->guns > 0) {
            found = hex;
            count++;
        }
    return count == 1 ? found : NONE;
}

/* Declarations are kept by hex, and in no order, so of several nothing tells which came last. A
 * bare figure might be the CV or the guns, if there are both. */
static bool write_out_second_thought(const Position *at, Line *line, Line *why)
{
    bool flying = is_at(at, STEP_DECLARE_RECON), attacking = is_at(at, STEP_DECLARE_ATTACKS);
    Line part[2];

    if (!(flying || attacking || is_at(at, STEP_DECLARE_BREAKOUT)) ||
        !text_parts("^(?:\\w+,? )?(?:make (?:that|it)|change that to|that should be) (\\d+) ?(.*)",
                    line->text, part, 2))
        return true;

    int hex = flying || attacking ? sole_declaration(at, flying) : NONE;
    const Hex *ground = hex == NONE ? NULL : hex_of(at, hex);
    const char *unit = part[1].text;

    if (ground && flying && text_has("^(?:air|squadrons?|planes?)?$", unit))
        *line = line_of("recon \"%s\" %s", despair_name(at, hex), part[0].text);
    else if (ground && attacking && text_has(ground->guns > 0 ? "^cv$" : "^(?:cv)?$", unit))
        *line = line_of("attack \"%s\" %s%s", despair_name(at, hex), part[0].text,
                        ground->open ? " open" : "");
    else if (ground && attacking &&
             text_has(ground->attack > 0 ? "^" GUNS "$" : "^" GUNS "?$", unit))
        *line = line_of("fire \"%s\" %s", despair_name(at, hex), part[0].text);
    else
        return refuse(why, "Declare it again, as `%s`; the new figure takes the place of the old.",
                      flying ? "recon HEX AIR" : "attack HEX CV");
    return true;
}

static bool write_out_order(const Position *at, Line *line, Line *why)
{
    Line part[2];

    if (!despair_pare_sentence(at, line, why))
        return false;
    if (text_has("^set (?:turns|days|length) \\d+$", line->text))
        return refuse(why, "At set-up, give the first turn and the last, as in `turns 7 9`.");
    if (!write_out_second_thought(at, line, why))
        return false;
    if (text_parts("^(?:oops|sorry|no),? (" NAME ") (?:was|had) (\\d.*)$", line->text, part, 2) &&
        despair_knows_name(at, part[0].text))
        *line = line_of("amend %s %s", part[0].text, part[1].text);

    if (is_at(at, STEP_REPORT_DEFENCE) && !write_out_defence(line, why))
        return false;
    if ((is_at(at, STEP_DECLARE_ATTACKS) || is_at(at, STEP_DECLARE_BREAKOUT)) &&
        (!check_no_weapons(line, why) || !write_out_blocks(line, why)))
        return false;
    if (is_at(at, STEP_DECLARE_BREAKOUT))
        line_reword(line, PRESSING_ON, COUNT(PRESSING_ON));
    if (is_at(at, STEP_DECLARE_RECON) || is_at(at, STEP_DECLARE_ATTACKS)) {
        write_out_each(at, line);
        part_declarations(at, line);
    }
    write_out_list(at, line);
    if (is_at(at, STEP_REPORT_FRONT))
        write_out_garrison(at, line);
    return write_out_army(at, line, why) && write_out_ground(at, line, why);
}

static bool has_flight(const Position *at, int hex)
{
    return hex_of(at, hex)->flights > 0;
}

bool despair_longhand(const Position *at, const Request *asked, Line *line, Line *why)
{
    Line attack;

    if (asked) {
        write_out_answer(at, asked, line);
        return despair_pare_answer(asked, line, why);
    }
    if (!is_at(at, STEP_DECLARE_RECON) ||
        !text_parts("^(?:no (?:recon|flying|flights?|scouting),? (?:and |just |so )?)?"
                    "((?:(?:i|we) )?(?:attack|assault|shell|bombard) .*\\d.*)$",
                    line->text, &attack, 1))
        return write_out_order(at, line, why);
    if (despair_count(at, has_flight) > 0)
        return refuse(why, "The scouts fly first. Type \"done\", and see what they find.");

    /* With no flights to make, an attack ends the recon. */
    Foresight later = foresight_begin(at, (Step){STEP_DECLARE_ATTACKS, current_step(at)->side});
    bool written = write_out_order(&later.at, &attack, why);

    foresight_end(&later);
    *line = line_of("done\n%s", attack.text);
    return written;
}
