/* Talk at the table, pared down to the report in it: "the British also have two tanks", "A2 fires
 * on N1, N1 is in the woods". */
#include "core/grammar/grammar.h"
#include "core/grammar/rewording.h"
#include "kit/lists.h"
#include "kit/naming.h"
#include "systems/dba/referee/referee.h"

#define WHO "(?:the )?(central powers|[a-z]+)"
#define ID "[a-z]{1,2}\\d{1,2}\\b"
#define IDS ID "(?:(?:,? and |, ?| )" ID ")+"
#define NUMBER_WORD "(?:\\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)"
#define COUNT_WORD "(?:an?|" NUMBER_WORD ")"
#define TITLE "\"[^\"]+\""
#define DRIVEN_OFF                                                                                \
    "(?:(?:(?:is|goes|has gone|is (?:driven|pushed))|'s) off the (?:table|edge|board)|(?:can'?t|" \
    "cannot) (?:go|fall) back|has nowhere to go|(?:'s )?retreat is blocked)"

/* "A tank battalion, two heavy tanks" has no stand but those that are counted. */
static const Rewording RAISING[] = {
    {UNQUOTED "\\b(?:an?|another) (?:\\w+ ){0,2}(?:battalion|regiment|brigade|unit)(?:[,:]| of| "
              "with) (?=" NUMBER_WORD " )",
     ""},
    {"^(add (?:central powers|[a-z]+) " TITLE ")(?:[,:]| with) ", "\\1 "},
};

/* A model or a calibre says which kind of stand it is. */
static const Rewording MODELS[] = {
    {UNQUOTED "\\b(" COUNT_WORD ") (?:(?:mark|mk) ?(?:iv|v|4|5)(?:s| tanks?)?|a7v(?:s| tanks?)?)"
              "(?=$|,| (?:and|plus|for|called|named)\\b)",
     "\\1 heavy tank"},
    {UNQUOTED "\\b(" COUNT_WORD ") batter(?:y|ies) of (?:7[57](?:'?s|mm(?: guns)?)|"
              "1[38][ -]?(?:pounder|pdr)s|field guns)\\b",
     "\\1 field battery"},
    {UNQUOTED "\\b(" COUNT_WORD ") batter(?:y|ies) of (?:(?:15[05]|210)(?:'?s|mm(?: guns)?)|"
              "60[ -]?(?:pounder|pdr)s|heavy guns|howitzers)\\b",
     "\\1 heavy battery"},
};

static const Rewording CLASHING[] = {
    {"^(?:our|my) (?=.+ (?:fires?|shoots?|shells?) )", ""},
    {" (?:has|have|takes?) (?:a|another) (?:go|shot|pop|crack) at ", " fires at "},
    {" go(?:es)? in (?:against|on|at) ", " charges "},
    {"( (?:vs?|versus|against|fights?) .*) (?:(?:coming|going|working) )?a?round the "
     "(flank|rear)\\b",
     "\\1 on the \\2"},
    {"^(?:melee|close combat|hand to hand)[:,]? (?=" IDS " (?:vs?|versus|against) )", ""},
    {"^(" IDS ") (?:are )?(?:both |all |now |still )?(?:in (?:melee|combat|contact) with|fighting) "
     "(?=" ID ")",
     "\\1 v "},
    {"\\b(" ID ")(?:,|,? and|,? but) \\1(?: is|'s) (?=in (?!the (?:flank|rear)|support))", "\\1 "},
    {"^(" ID ")( (?:vs?|against|fights|(?:fires |shoots )?(?:at|on)) [^,]+)(?:,|,? and|,? but) "
     "\\1(?: is|'s)( in (?!the (?:flank|rear)|support)[a-z ]+)$",
     "\\1\\3\\2"},
    {"^(" ID ") ?" DRIVEN_OFF "$", "remove \\1"},
};

static const Rewording ORDERING[] = {
    {"(?<=\\w),? instead$", ""},
    {UNQUOTED "(?<= )counter[ -]?(attacks?)\\b", "\\1"},
    {" (follows?) (?:them|it|him|along|behind(?: them)?)$", " \\1"},
    {"( with [\\w ]+?) (?:following(?: (?:behind|on|them|it))?|(?:close )?behind(?: them| it)?)$",
     "\\1"},
};

static bool is_side(const Position *at, const Line *name)
{
    return member_called(at, &SIDE_DOMAIN, REFEREE, name->text) != NONE;
}

/* The Germans get "Grenadiers", two infantry and an HMG. */
static void write_out_gift(const Position *at, Line *line)
{
    Line part[2];

    if (text_parts("^" WHO " (?:also )?(?:have|has|gets?|brings?|receives?)(?: also)? ((?:" TITLE
                   "[,:]?|(?:an?|another) [\\w ]*(?:battalion|regiment|brigade|unit)(?:[,:]| of| "
                   "with)) (?:with )?" NUMBER_WORD " .+|an? [\\w -]+ (?:called|named) [^\\d]+)$",
                   line->text, part, 2) &&
        is_side(at, &part[0]))
        *line = line_of("add %s %s", part[0].text, part[1].text);
}

/* Whether the text begins with so many stands: "two heavy tanks", "a mortar and an HMG". */
static bool counts_stands(const Position *at, const char *text)
{
    Line troop;

    return text_parts("^" COUNT_WORD " (.+?)(?:$|,| (?:and|plus|in|called|named|\\d+)\\b)", text,
                      &troop, 1) &&
           member_called(at, &DBA_TROOP, REFEREE, troop.text) != NONE;
}

/* "The British have the Manchesters, 3 infantry", "two heavy tanks for the British". */
static void write_out_forces(const Position *at, Line *line)
{
    enum { SIDE, NAME, STANDS, PARTS };
    Line part[PARTS], said = *line;

    line_reword(&said, MODELS, COUNT(MODELS));
    if (text_has("^add (?!.* for )", said.text))
        *line = said;
    else if (text_parts("^(?:(?:and|also|add|plus),? )*(.+) for " WHO "$", said.text, part, 2) &&
             is_side(at, &part[1]) && counts_stands(at, part[0].text))
        *line = line_of("add %s %s", part[1].text, part[0].text);
    else if (text_parts("^" WHO " (?:also )?(?:have|has|gets?|brings?|fields?)(?: got| also)? "
                        "(?:(?!" COUNT_WORD " )([\\w' -]+)(?:[,:]|,? with) )?(" COUNT_WORD " .+)$",
                        said.text, part, PARTS) &&
             is_side(at, &part[SIDE]) && counts_stands(at, part[STANDS].text))
        *line = part[NAME].length > 0 ? line_of("add %s \"%s\" %s", part[SIDE].text,
                                                part[NAME].text, part[STANDS].text)
                                      : line_of("add %s %s", part[SIDE].text, part[STANDS].text);
}

/* "Add a German field battery" is one stand. */
static void count_lone_stand(const Position *at, Line *line)
{
    enum { SIDE, TROOP, NAME, PARTS };
    Line part[PARTS];

    if (text_parts("^add (?|an? ([a-z]+)|" WHO " an?) ([\\w -]+?)((?:,? (?:called|named) .+)?)$",
                   line->text, part, PARTS) &&
        is_side(at, &part[SIDE]) &&
        member_called(at, &DBA_TROOP, REFEREE, part[TROOP].text) != NONE &&
        !text_has(UNQUOTED "\\b" NUMBER_WORD "\\b", line->text))
        *line = line_of("add %s 1 %s%s", part[SIDE].text, part[TROOP].text, part[NAME].text);
}

/* Two bare figures might be totals, and "it" might be any stand. */
static bool check_combat_talk(const char *text, Line *why)
{
    Line faces[2];

    if (text_parts(", (?:an? )?([1-6]) (?:against|vs?|to) (?:an? )?([1-6])$", text, faces, 2))
        return refuse(why, "If those are the dice, end the line with: rolled %s %s", faces[0].text,
                      faces[1].text);
    return !text_has("^(?:it|he) ?(?:can'?t(?: retreat)?(?:$|,)|" DRIVEN_OFF ")", text) ||
           refuse(why, "Say which stand is lost, as in: remove a4");
}

bool dba_pare_sentence(const Position *at, Line *line, Line *why)
{
    int step = current_step(at)->type;

    if (step == STEP_MUSTER) {
        write_out_gift(at, line);
        write_out_forces(at, line);
    }
    if (text_has("^add ", line->text)) {
        line_reword(line, RAISING, COUNT(RAISING));
        count_lone_stand(at, line);
        return true;
    }
    if (step == STEP_MUSTER)
        return true;
    if (step == STEP_ORDERS)
        line_reword(line, ORDERING, COUNT(ORDERING));
    line_reword(line, CLASHING, COUNT(CLASHING));
    return check_combat_talk(line->text, why) && dba_name_stands(at, line, why);
}
