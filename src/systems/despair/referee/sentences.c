/* Talk at the table, pared down to the report in it: "we also go in at Arras with 25", "18 CV hold
 * Amiens, and I'll save my guns". */
#include "core/grammar/endings.h"
#include "core/grammar/rewording.h"
#include "systems/despair/referee/referee.h"

#define FEW "(?:\\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)"
#define GUNS "(?:guns?|artillery|arty)"
#define AIR "(?:squadrons?|planes?|aircraft|air(?: points?)?)"
#define WE "(?:(?:i|we)(?:'ll| will)? )?"
#define POOL "(?:it|they|(?:the )?pool)"
#define ONLY "(?:just|only)"

enum { HEX_WORDS_LIMIT = 3 };

static const Rewording SETTING_UP[] = {
    {"^(.*\\bturns? \\d.*) (?:tonight|today|this evening)$", "\\1"},
    {"^(?:(?:we're|we are|i'm|i am) )?(" ONLY " )?playing (?=(?:" ONLY " )?turn)", "\\1play "},
    {"^(i|we|they)(?:'ve| have) got ", "\\1 have "},
    {"^((?:the )?\\w+ ha(?:s|ve)) got ", "\\1 "},
    {"^((?:the )?\\w+ ha(?:s|ve) \\d+)(?=,| and )", "\\1 cv"},
    {"(\\bno [a-z ]+) either$", "\\1"},
    {"^" WE "(?:let's )?(?|" ONLY " (?:play )?turn (\\d)|play " ONLY " turn (\\d)|(?:play )?turn "
     "(\\d) (?:only|alone))$",
     "turns \\1 \\1"},
};

static const Rewording DECLARING[] = {
    {"^(no [a-z -]+) this (?:round|phase|time)$", "\\1"},
    {UNQUOTED "\\b(?:all (?:of )?(?:the |my |our )?|(?:the|my|our) (?:last |other |remaining )?)"
              "(?=" FEW " (?:cv|" GUNS "|" AIR ")\\b)",
     ""},
    {UNQUOTED " (?:again|too|as well)(?=,? with )", ""},
};

static const Rewording FLYING[] = {
    {"^(done|that's (?:all|it|the lot))[,.] (?:so |and |now )?what do (?:they|we|i) "
     "(?:see|find)\\??$",
     "done"},
    {"^(" FEW ") " AIR " (?:(?:fly|flies|go(?:es)?) (?:over|to)|scouts?|recon|looks? at) ",
     "\\1 air over "},
};

static const Rewording ATTACKING[] = {
    {"^(?:(?:and|also|plus|then) )*(?:an?|another|the) (?:(?:small|second|main|big|holding) )?"
     "(?:diversion|feint|attack|assault|push) (?:at|on|against) ",
     "attack "},
    {"^" WE "go in there\\b", "attack there"},
    {"^" WE "(?:also |then )?(?:go (?:in |over the top )(?:at|on|against)|go for|strike(?: at)?|"
     "push into|retake|recapture) ",
     "attack "},
    {"^(?:the |my |our )?tanks? (?=break ?out)|^(?:i|we) (?=break ?out)", ""},
    {"^" WE "stop (?:there|here)$", "done"},
    {"^(break ?out .* attack)(?:s| it| there)$", "\\1"},
    {"^(?:go ahead|(?:resolve|fight|roll(?: for)?) (?:it|them|(?:the |all the |all )?"
     "(?:attacks?|combats?|battles?)))(?: out| now)?$",
     "done"},
};

static const Rewording DEFENDING[] = {
    {"(?<=\\w),? (?:and |but )?" WE
     "(?:sav(?:e|ing)|keep(?:ing)?|hold(?:ing)? back) (?:my|the|our) " GUNS "(?: back)?$",
     ", no artillery"},
    {"^" ONLY " (?=\\d)", ""},
};

static const Rewording REACHING[] = {
    {"^" POOL " can (?:also |now |still )*(?:reach|attack) ", ""},
    {"^" POOL " can no longer (?=reach|attack)", "it can't "},
    {"^" POOL " (?:can't|cannot) ((?:reach|attack) .+?)(?: any ?more| any longer| now)?$",
     "it can't \\1"},
};

static const Rewording RISING[] = {
    {"^" WE "(?:send|put) (?:up )?(" FEW "|none)(?: " AIR ")?(?: up)?$", "\\1"},
    {"^(" FEW "|none)(?: " AIR ")? (?:(?:go(?:es)?|fly|flies) up|rises?|intercepts?)$", "\\1"},
};

static bool is_at(const Position *at, int type)
{
    return current_step(at)->type == type;
}

static bool names_a_hex(const Position *at, Words words)
{
    for (; words.count > 0; words = words_from(words, 1))
        for (int count = 1; count <= min_int(words.count, HEX_WORDS_LIMIT); count++) {
            Line name = {0};

            words_add((Words){words.token, count}, &name);
            if (despair_knows_name(at, name.text))
                return true;
        }
    return false;
}

/* Where any line would be taken for a hex's name, talk must not be: "that's the lot". */
static bool write_out_talk(const Position *at, Line *line, Line *why)
{
    Tokens tokens;
    Command command;

    if (text_has("[\"\\d]|(?-i: \\p{Lu})|^\\S*$", line->text) ||
        !tokens_read(line->text, &tokens, NULL))
        return true;

    Words words = {tokens.token, tokens.count};

    if (names_a_hex(at, words))
        return true;
    if (ending_read(at, words, &command) ||
        text_has("^(?:(?:there(?:'s| is| are) )?(?:no (?:new|more|other)(?: hex(?:es)?| ones?|s)?|"
                 "nowhere(?: else)?(?: to go)?|nothing new)|nothing(?:'s| has)? changed|"
                 "that's all of them|(?:just|only) (?:those|these)(?: " FEW ")?)$",
                 line->text)) {
        *line = line_of("done");
        return true;
    }
    return command_begins(at, line->text) || text_has("\\b(?:wins?|won)$", line->text) ||
           !text_has("^(?:that|it|there|those|these|we|they|i|you|let|hang|hold|wait)\\b[' ]",
                     line->text) ||
           refuse(why, "That looks like no hex's name. If it is one, put it in quotes. If there "
                       "are no more, type \"done\".");
}

/* "18 CV hold Amiens", when Amiens is what was asked about. */
static void drop_defended_hex(const Position *at, Line *line)
{
    enum { BEFORE, HEX, AFTER, PARTS };
    Line part[PARTS];

    if (text_parts("^(.*?\\d(?: cv)?) (?:(?:are |is )?(?:in|at)|(?:hold|defend)(?:s|ing)?) "
                   "(\\pL[\\pL'. -]*?)((?:,| (?:with|and|backed|supported|plus)\\b).*|)$",
                   line->text, part, PARTS) &&
        despair_hex_called(at, part[HEX].text) == hex_in_question(at))
        *line = line_of("%s%s", part[BEFORE].text, part[AFTER].text);
}

static bool was_scouted(const Position *at, int hex)
{
    return hex_of(at, hex)->seen_blocks > 0;
}

/* "Attack there" is the one hex that has been scouted. */
static bool write_out_attack(const Position *at, Line *line, Line *why)
{
    Line part[2];

    if (!text_parts("^" WE "(attack|hit|shell|bombard) (?:it|there)(,? (?:with |\\d).*)$",
                    line->text, part, 2))
        return true;
    if (despair_count(at, was_scouted) != 1)
        return refuse(why, "Name the hex, as in: %s Cambrai%s", part[0].text, part[1].text);
    EACH_HEX (hex, at)
        if (was_scouted(at, hex))
            *line = line_of("%s \"%s\"%s", part[0].text, despair_name(at, hex), part[1].text);
    return true;
}

bool despair_pare_answer(const Request *asked, Line *line, Line *why)
{
    if (!text_has("^How many of your air points", asked->purpose))
        return true;
    line_reword(line, RISING, COUNT(RISING));
    return !text_has("^(?:all(?: of (?:them|it))?|everything|the lot)$", line->text) ||
           refuse(why, "Give the number, since your air is counted on your own table.");
}

bool despair_pare_sentence(const Position *at, Line *line, Line *why)
{
    bool attacking = is_at(at, STEP_DECLARE_ATTACKS) || is_at(at, STEP_DECLARE_BREAKOUT);

    if (is_at(at, STEP_REPORT_FRONT))
        line_reword(line, REACHING, COUNT(REACHING));
    if (is_at(at, STEP_REPORT_FRONT) || is_at(at, STEP_REPORT_BEYOND))
        return write_out_talk(at, line, why);
    if (is_at(at, STEP_SET_UP))
        line_reword(line, SETTING_UP, COUNT(SETTING_UP));
    if (is_at(at, STEP_DECLARE_RECON))
        line_reword(line, FLYING, COUNT(FLYING));
    if (attacking)
        line_reword(line, ATTACKING, COUNT(ATTACKING));
    if (is_at(at, STEP_DECLARE_ATTACKS) && !write_out_attack(at, line, why))
        return false;
    if (is_at(at, STEP_REPORT_DEFENCE)) {
        line_reword(line, DEFENDING, COUNT(DEFENDING));
        drop_defended_hex(at, line);
    } else if (!attacking && !is_at(at, STEP_DECLARE_RECON)) {
        return true;
    }
    line_reword(line, DECLARING, COUNT(DECLARING));
    return !text_has(UNQUOTED "\\b(?:all|rest of) (?:of )?(?:the |my |our )?(?:" GUNS "|" AIR
                              ")\\b",
                     line->text) ||
           refuse(why, "Give the number, since your guns and air are counted on your own table.");
}
