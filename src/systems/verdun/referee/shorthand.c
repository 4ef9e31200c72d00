/* A referee's shorthand, written out for the grammar: "3 hvy v 72/5", "turns 3", "2 bns". */
#include "core/grammar/endings.h"
#include "core/grammar/grammar.h"
#include "core/grammar/rewording.h"
#include "kit/foresight.h"
#include "kit/lists.h"
#include "systems/verdun/referee/referee.h"

#include <string.h>

#define WORD(pattern) UNQUOTED "(?<![\\w/-])(?:" pattern ")(?![\\w/])"
#define COUNTED(pattern) UNQUOTED "(?<![\\w/-])(\\d+) ?(?:" pattern ")(?![\\w/-])"
#define GROUND "(?:the |a )?(?:clear|open|marsh|swamp|woods?|forest|heights?|hill|village|fort)"
#define ARM "(?:battalions?|infantry|field|heavy)(?: guns?| batter(?:y|ies))?"
#define SIDE_WORD "(?:germans?|ger|g|french|fr|f)"
#define NEVER "(?:(?:do|does|did|will) not|don'?t|doesn'?t|won't|(?:makes? )?no) "
#define CAPTURE "(?:re)?(?:take|took|capture|enter|occup)\\w* "
#define UNCHANGED "^(?:same|no change|unchanged)$"
#define THEY "(?:it|he|they|all|both|everyone)(?: of them)?(?:'s|'re| is| are)?(?: all| both)?"
#define ESCAPE "(?:retreats?|(?:falls?|go(?:es)?) back|gets? (?:away|out|back)|escapes?)"
#define CAUGHT \
    "(?:(?:can'?t|cannot) " ESCAPE "|trapped|cut off|surrounded|(?:has|have) nowhere to go)"
#define REWORD(text, list) line_reword(text, list, COUNT(list))

/* Only after a figure, since any of these might be a formation's name. */
static const Rewording COUNTS[] = {
    {UNQUOTED "(?<![\\w/-])(\\d+) ?x (?=\\w)", "\\1 "},
    {COUNTED("bns?|btns?|batts?|inf(?: bns?)?"), "\\1 battalions"},
    {COUNTED("btys?|bties|arty"), "\\1 batteries"},
    {COUNTED("hvy|hv|hows?"), "\\1 heavy"},
    {COUNTED("fld|fd"), "\\1 field"},
    {UNQUOTED "(?<![\\w/-])(\\d+)h\\b", "\\1 heavy"},
    {UNQUOTED "(?<![\\w/-])(\\d+)f\\b", "\\1 field"},
};

static const Rewording ADDING[] = {
    {UNQUOTED ":(?= )", ""},
    {"^add the (?=(?:germans?|french) )", "add "},
    {UNQUOTED " x(\\d+)\\b", " count \\1"},
    {COUNTED("col|cols"), "\\1 colonial"},
    {UNQUOTED "(?<=colonial )(?:bns?|btns?|inf)\\b", "battalions"},
    {COUNTED("res"), "\\1 in reserve"},
    {COUNTED("repl"), "\\1 replacements"},
    {UNQUOTED "(?<=battalions) res$", " in reserve"},
    {UNQUOTED "(?<=battalions) repl$", " replacements"},
    {UNQUOTED "(?<=heavy|field) (?:btys?|arty)\\b", ""},
    {UNQUOTED "( \\d+ .*)\\b(?:gt|t)(\\d+)$", "\\1turn \\2"},
    {"^(add \\d+ " SIDE_WORD ") (?:bns?|btns?|inf)\\b", "\\1 battalions"},
    {"^(add " SIDE_WORD ") (\\d+) (" ARM ")$", "\\1 count \\2 \\3"},
    {"^(add " SIDE_WORD " .+?) (\\d+ " ARM ")(?:,| and| \\+)? (\\d+ " ARM ")(?:,| and| \\+)? "
     "(\\d+ " ARM ")((?: (?:on )?turn \\d+| in reserve)?)$",
     "\\1 \\2\\5\n\\1 \\3\\5\n\\1 \\4\\5"},
    {"^(add " SIDE_WORD " .+?) (\\d+ " ARM ")(?:,| and| \\+)? (\\d+ " ARM
     ")((?: (?:on )?turn \\d+| in reserve)?)$",
     "\\1 \\2\\4\n\\1 \\3\\4"},
};

static const Rewording EVERY_STEP[] = {
    {"^(?:shells?|ammo|weather|date|turn|vps?|pts|points|forts)(?: left)?\\??$", "status"},
    {"^(?:vz|v\\.? zwehl)$", "zwehl"},
    {WORD("hvy|hv"), "heavy"},
    {WORD("fld"), "field"},
    {WORD("bns|btns"), "battalions"},
    {WORD("btys?|arty"), "guns"},
    {WORD("atk|attk|att|aslt|asslt|ass"), "attack"},
    {WORD("c/a|c-a|ca|c/att?|c-attack|catk|ctr|ctr-? ?attack"), "counterattack"},
    {WORD("rtr|retr"), "retreat"},
    {WORD("mvd?"), "moved"},
    {WORD("fw|fl|flm|flamers?"), "flame"},
    {WORD("w/o"), "without"},
    {UNQUOTED "(?<= )w/ ?|(?<= )w (?=\\d+ )", "with "},
};

static const Rewording WHOLE_GAME[] = {
    /* Or "a" would be short for a formation, such as the Alpine Corps. */
    {"\\b(in|into|with|using) a (?=(?:" GROUND "|flame|gas|phosgene)\\w*(?:$|[ ,]))", "\\1 "},
    {UNQUOTED "\\bboth (?:of )?(?:the )?(?=heav|field|guns|batt)", "2 "},
    {" where (?:they are|it is)$", " put"},
    {"^(?:del|delete|rm) ", "remove "},
    {UNQUOTED "(?<=\\w) ?\\((\\d+)\\)", " x\\1"},
    {UNQUOTED "(?<=[a-z]) x (\\d+)\\b", " x\\1"},
    {UNQUOTED "(?<=\\d)[+&,](?=\\d*[a-z]|\\d\\d+/)", " "},
    {UNQUOTED "\\b(?:didn't|didnt|doesn't) move", "did not move"},
};

/* These would hide an answer to a question of losses or decimation. */
static const Rewording MAIN_STEPS[] = {
    {"^(?:d|nil|n/a|-|fin|no guns|no guns moved?|guns stay(?: put)?)$", "done"},
    {"^(?:kill|elim) (.+)$", "remove \\1 eliminated"},
    {"^(\\S+) (?:is )?(?:dead|killed|elim|kia)$", "remove \\1 eliminated"},
    {"^(?:germans? )?wins? (?:on|at|with) (\\d+)(?: points)?", "set german-win \\1"},
    {"^(set german-win \\d+)(?:,| and)+ draws? (?:on |at |with )?(\\d+)$", "\\1\nset draw \\2"},
    {"^draws? (?:on|at|with) (\\d+)$", "set draw \\1"},
    {"^(?:turns|days) (\\d+)$|^(\\d+) (?:turns|days)$", "set turns \\1\\2"},
    {"^((?:german[ -])?win|draw|fort[ -]points|flamethrowers|(?:german|french) shells) (\\d+)$",
     "set \\1 \\2"},
    {"^([\\w/-]+) (?:is )?(?:dem|demorali[sz]ed)$", "set \\1 demoralized yes"},
    {"^([\\w/-]+) (?:has )?(?:rallied|rallies)$", "set \\1 demoralized no"},
    {"^([\\w/-]+) (?:is )?(?:dec|decimated)$", "set \\1 decimated yes"},
    {"\\G[ ,+]*([hf])(\\d+(?:[-,]\\d+)*)(?=(?:[ ,+]*[hf]\\d[\\d,-]*)* "
     "(?:on|at|vs?|-?>|@|move|fire|gas))",
     " \\1~\\2"},
    {" h~", " heavy-"},
    {" f~", " field-"},
    {"^ +", ""},
};

static const Rewording MOVING[] = {
    {"^(?:bombard|bombardment)$", "done"},
    {"^guns (?:don't|do not|did not) move$", "done"},
    {"^(?:the )?infantry (?:moves? (?:up|forward)|advances?)(?: (?:to|into|on) " GROUND ")?"
     "(?:,|,? and|,? but) (?:the )?guns (?:stay(?: put)?|(?:don't|do not) move)$",
     "done"},
    {" (?:fwd|adv)$", " moved"},
    {"([-/u]\\d+ move[ds]?) \\d$|( move[ds]?) \\d hex(?:es)?$", "\\1\\2"},
    {"^(phosgene|gas) (\\d+)$", "set \\1 \\2"},
    {"^(\\S+) (?:to|->|>) verdun$", "\\1 retreating"},
};

/* The ground that counts is the defenders', so the attackers' is never taken for it. */
static const Rewording CLASHING[] = {
    {"(?<=\\S) *(?:-+>|=>|>) *", " vs "},
    {" versus ", " vs "},
    {"^(?!.* (?:vs|attacks?|on|at) |(?:attack |fire )?(?:\\d+ )?v )(.+?) v\\.? "
     "(?!res|corps)(?=\\S*\\d|\\S+ \\d)",
     "\\1 vs "},
    {" from " GROUND "\\b(?! [a-z]*(?:aux|mont|ville|annes))", ""},
    {"^(?!.* by )(.+) (?:in|on) " GROUND
     "(?= (?:vs|attacks?|assaults?|fires?|shells?) +[\\w/-]*\\d)",
     "\\1"},
    {" ((?:in )?" GROUND ") (dem|demorali[sz]ed)\\b", " \\2 \\1"},
    {" not in (?:a |the )?fort\\b", ""},
};

static const Rewording FIRING[] = {
    {"^(?:b|bomb) ", "fire "},    {WORD("ft"), "fort"}, {"^(\\d+) h ", "\\1 heavy "},
    {"^(\\d+) f ", "\\1 field "}, {WORD("tgt"), "on"},
};

static const Rewording REPLYING[] = {
    {"^(?:no cb|no counterbattery|cb none|no reply|assaults)$", "done"},
    {"^cb ", "fire "},
    {" cb ", " vs "},
};

static const Rewording ASSAULTING[] = {
    {"^(?:eot|(?:next|new|end(?: of)?(?: the)?) turn)$", "done"},
    {" \\+ ?ft\\b", " flame"},
    {"^end (?:of )?(?:the )?(" SIDE_WORD ") turn$", "\\1 done"},
    {"^they (?=attack|assault|storm)", "again "},
    {"^a (?=\\w)", "attack "},
    {"(\\b(?:" GROUND "|wds?|clr|vill?|vlg|hts?)\\b.*)\\bft\\b", "\\1flame"},
};

static const Rewording LOSING[] = {
    {"^(?:kill|elim) | (?:is )?(?:dead|dies|killed|elim|kia)$", ""},
};

static const Rewording DECIMATING[] = {
    {"^d$", "demoralize"},
    {"^half$", "decimate"},
};

static const Rewording VARIANTS[] = {
    {"^(?:d|nil|fin)$", "done"},
    {WORD("ret"), "retreat"},
    {"^(flame|ft)$", "attack flame"},
    {"^(?:(\\d) )?(" SIDE_WORD ") (?:dec|decimated)$", "decimate \\2 x\\1"},
    {" x$", ""},
    {"^([ta])( dem\\w*)$", "test \\1\\2"},
    {"^(\\d) counterattacks$", "counterattack x\\1"},
    {"^(fire|scatter) (\\d)$", "\\1 x\\2"},
    {"^(ret\\w*|attack) x(\\d+)$", "\\1 \\2"},
};

static const Rewording FIGURES[] = {
    {"(\\+|and) (?:gun|bty|battery)$", "\\1 a battery"},
    {"\\b(?:guns?|arty|btys?)\\b", "batteries"},
    {"^str (?=\\d)", ""},
    {"\\bdec\\b", "decimated"},
    {"^(\\d+) ?(?:factors?|f|sp|pts|points|str)$", "\\1"},
};

/* A demoralized unit is no weaker. */
static const Rewording STRENGTHS[] = {
    {"\\bdem(?:orali[sz]ed)? (?=batt|bn|gun|bty)", ""},
    {"((?:batt|bn|gun|bty)\\w*),? (?:(?:both|all) )?\\(?dem(?:orali[sz]ed)?\\)?$", "\\1"},
};

static const Rewording GAINS[] = {
    {"^(?:no gain|no change|unchanged|no nearer|-\\d+|lost \\d+(?: hex(?:es)?)?)$", "0"},
    {"^(?:just |only )?(?:the one|a single|a(?= hex))(?: hex)?(?: nearer)?$", "1"},
    {"^gain(?:ed)? |(?<=\\d)h$", ""},
};

/* ---- Answers */

static int hex_named(const Position *at, const char *name)
{
    return text_has("[a-z]\\d|[a-z]{4}", name)
               ? domain_match(at, &VERDUN_HEXES, REFEREE, name, NULL)
               : NONE;
}

int verdun_forts_named(const Position *at, const char *text, bool named[HEXES_LIMIT])
{
    static const Rewording BARE[] = {{"[+&]|\\b(?:and|fort|st|just|only)\\b[.-]?", " "}};
    int count = 0;
    Line bare = {0};
    Tokens names;

    line_add(&bare, "%s", text);
    REWORD(&bare, BARE);
    if (!tokens_read(bare.text, &names, NULL))
        return NONE;
    for (int i = 0; i < names.count; i++) {
        int hex = hex_named(at, names.token[i].text);

        if (hex == NONE || terrain_at(at, hex) != FORT)
            return NONE;
        count += !named[hex];
        named[hex] = true;
    }
    return count > 0 ? count : NONE;
}

static int distance_named(const Position *at, const char *text)
{
    int hex = hex_named(at, text);

    if (text_has("^(?:(?:it|he|one|they)(?:'s|'re| is| are)? )?(?:in|inside)(?: it| verdun| the "
                 "(?:city|town))?$",
                 text))
        return 0;
    if (battle_of(at)->nearest < FAR && text_has(UNCHANGED, text))
        return battle_of(at)->nearest;
    return hex == NONE ? NONE : rules_of(at)->home[FRENCH][hex];
}

/* "All", to a question that counts a formation's battalions in good order, or its batteries. */
static int all_asked_of(const Position *at, const char *question)
{
    bool guns = text_has("^How many batteries of ", question);
    int longest = 0, formation = NONE, count = 0;

    if (!guns && !text_has("^How many battalions of .* in good order", question))
        return NONE;
    EACH_FORMATION (i, at) {
        Line name = {0};

        line_add(&name, " of %s ", verdun_formation_name(at, i));
        if (formation_of(at, i)->side == acting_side(at) && name.length > longest &&
            strstr(question, name.text)) {
            longest = name.length;
            formation = i;
        }
    }
    EACH_COUNTER (unit, at)
        count += unit->formation == formation && unit->status == ON_MAP &&
                 (guns ? unit->arm != BATTALION : unit->arm == BATTALION && !unit->demoralized);
    return formation == NONE ? NONE : count;
}

/* "It can't retreat" is all of them, and "they fall back" none. */
static int trapped_said(const Request *asked, const char *text)
{
    if (text_has("^(?:" THEY " )?(?:" CAUGHT "(?:(?:,| and| so|, so)(?: it| they)? " CAUGHT ")?)$|"
                 "^(?:none|neither|nobody)(?: of them)? can " ESCAPE "$",
                 text))
        return asked->type.max;
    return text_has("^(?:(?:none|no|0|nobody|neither),? )?" THEY " (?:can |all |both )*" ESCAPE "$",
                    text)
               ? 0
               : NONE;
}

static void write_out_answer(const Position *at, const Request *asked, Line *line)
{
    static const Rewording HEX[] = {{"^([a-z]) (\\d+)$", "\\1\\2"}};
    int figure = NONE;

    if (asked->type.domain == &VERDUN_HEXES)
        REWORD(line, HEX);
    if (asked->want != WANT_FACT || asked->type.kind != KIND_NUMBER)
        return;
    if (text_has("^all(?: of them)?$", line->text))
        figure = all_asked_of(at, asked->purpose);
    if (strcmp(asked->purpose, VERDUN_NEAREST_QUESTION) == 0)
        figure = distance_named(at, line->text);
    if (strcmp(asked->purpose, VERDUN_FORTS_QUESTION) == 0)
        figure = text_has(UNCHANGED, line->text)
                     ? battle_of(at)->forts
                     : verdun_forts_named(at, line->text, (bool[HEXES_LIMIT]){0});
    if (strcmp(asked->purpose, VERDUN_TRAPPED_QUESTION) == 0)
        figure = trapped_said(asked, line->text);
    if (strcmp(asked->purpose, VERDUN_GAIN_QUESTION) == 0)
        REWORD(line, GAINS);
    if (text_has("^What is the strength in ", asked->purpose))
        REWORD(line, STRENGTHS);
    REWORD(line, FIGURES);
    REWORD(line, COUNTS);
    if (figure != NONE) {
        line_clear(line);
        line_add(line, "%d", figure);
    }
}

/* ---- Orders and reports */

/* In the variants, "fire x2" is the same report twice. */
static void repeat(Line *line)
{
    Line once = *line;
    int length = once.length - (int)strlen(" x2");

    if (!text_has("^(?:dec|rest|counter|fire|scatter|test).* x[1-9]$", once.text))
        return;
    line_clear(line);
    for (int i = 0; i < once.text[once.length - 1] - '0'; i++)
        line_add(line, "%s%.*s", i ? "\n" : "", length, once.text);
}

/* Its own mark has come off by the time that it has a loss to take. */
static bool is_colonial(const Position *at, const Unit *unit)
{
    EACH_COUNTER (other, at)
        if (other->formation == unit->formation && other->mark == MARK_T)
            return unit->arm == BATTALION;
    return false;
}

static bool is_described(const Position *at, int index, const char *text)
{
    const Unit *unit = unit_of(at, index);
    const char *id = domain_id(at->world, &VERDUN_UNITS, index), *number = strrchr(id, '-');

    return strcmp(number ? number + 1 : id + 1, text) == 0 ||
           (unit->demoralized && text_has("^dem(?:orali[sz]ed)?$", text)) ||
           (unit->decimated && text_has("^dec(?:imated)?$", text)) ||
           (text_has("^colonials?$", text) && is_colonial(at, unit)) ||
           (unit->mark != NONE && text_has("^(?:untried|marked)$", text)) ||
           text_has(unit->arm == BATTALION    ? "^(?:battalions?|bn|inf|infantry)$"
                    : unit->arm == FIELD_GUNS ? "^(?:field )?(?:guns?|battery|artillery)$"
                                              : "^(?:heavy )?(?:guns?|battery|artillery)$",
                    text);
}

/* A loss may be chosen as "the demoralized one", or by its number, if only one on offer fits. */
static void write_out_loss(const Position *at, Line *line)
{
    static const Rewording BARE[] = {{"^(?:lose )?(?:the |an? )?| (?:one|unit|battalions?)$", ""}};
    int units[PIECES_LIMIT], found = NONE, fits = 0;
    Line bare = *line;

    REWORD(&bare, BARE);
    for (int i = 0, count = verdun_losable(at, decider(at), units); i < count; i++) {
        if (is_described(at, units[i], bare.text)) {
            found = units[i];
            fits++;
        }
    }

    /* A figure that could begin a formation's name is left to the grammar. */
    int formation = text_has("^\\d", bare.text)
                        ? domain_match(at, &VERDUN_FORMATIONS, REFEREE, bare.text, NULL)
                        : NONE;

    if (fits != 1 || (formation != NONE && formation_of(at, formation)->side == decider(at)))
        return;
    line_clear(line);
    line_add(line, "%s", domain_id(at->world, &VERDUN_UNITS, found));
}

static void reword_for_step(const Position *at, Line *text)
{
    bool firing = at_step(at, STEP_BOMBARD) || at_step(at, STEP_COUNTER_BATTERY);

    if (at_step(at, STEP_DECIMATION))
        REWORD(text, DECIMATING);
    if (at_step(at, STEP_LOSS) || at_step(at, STEP_FORFEIT))
        REWORD(text, LOSING);
    if (at_step(at, STEP_LOSS))
        write_out_loss(at, text);
    if (at_step(at, STEP_COUNTER_BATTERY))
        REWORD(text, REPLYING);
    if (at_step(at, STEP_MOVE) || at_step(at, STEP_ASSAULT) || firing)
        REWORD(text, MAIN_STEPS);
    if (at_step(at, STEP_MOVE))
        REWORD(text, MOVING);
    if (firing || at_step(at, STEP_STRAY))
        REWORD(text, FIRING);
    if (at_step(at, STEP_ASSAULT))
        REWORD(text, ASSAULTING);
    if (firing || at_step(at, STEP_ASSAULT))
        REWORD(text, CLASHING);
}

/* The ways of saying that a side does nothing in this step; or NULL. */
static const char *idle_words(const Position *at)
{
    if (at_step(at, STEP_MOVE))
        return "stays?(?: put)?|holds?|stands?(?: fast)?|sits? tight|" NEVER "move(?:s|d|ment)?";
    if (at_step(at, STEP_BOMBARD) || at_step(at, STEP_COUNTER_BATTERY))
        return "holds? (?:their )?fire|(?:stays?|keeps?|are|is) silent|" NEVER
               "(?:fire|reply|answer|bombard(?:ment)?|cb|counter-?battery)";
    return at_step(at, STEP_ASSAULT) ? "holds?|" NEVER "(?:(?:counter-?)?attacks?|assaults?)"
                                     : NULL;
}

/* What a side has finished, if this step is over. */
static const char *business_words(const Position *at)
{
    return at_step(at, STEP_MOVE)      ? "moving|moves?|movement"
           : at_step(at, STEP_ASSAULT) ? "(?:(?:counter-?)?attack|assault)(?:s|ing)?"
                                       : "firing|fire|shooting|shelling|bombard(?:ing|ment)";
}

/* "The French stay put" ends the step, if it is theirs. So does "the French have finished". */
static bool write_out_idleness(const Position *at, Line *line, Line *why)
{
    static const Rewording SIDE_FIRST[] = {{"^the | this (?:turn|time)$", ""},
                                           {"^no (" SIDE_WORD ") ", "\\1 no "},
                                           {" (?:guns|batteries|artillery) (?=(?:" NEVER
                                            "(?:fire|reply|answer)|holds? (?:their )?fire|"
                                            "(?:stays?|keeps?|are|is) silent)$)",
                                            " "}};
    Line text = *line, pattern = {0};

    if (!idle_words(at))
        return true;
    REWORD(&text, SIDE_FIRST);
    line_add(&pattern,
             "^" SIDE_WORD ":? (?:all )?(?:%s|pass(?:es)?|done|(?:do(?:es)? )?nothing|"
             "(?:(?:have|has|are|is) )?(?:finished|done)(?: with)?(?: their| his)?(?: (?:%s))?)$",
             idle_words(at), business_words(at));
    if (!text_has(pattern.text, text.text))
        return true;
    if ((text_has("^f", text.text) ? FRENCH : GERMAN) != acting_side(at))
        return refuse(why, "This step is for the %s. If it is over, type \"done\".",
                      side_title(at->world, acting_side(at)));
    line_clear(line);
    line_add(line, "done");
    return true;
}

/* "Over to the French" ends the Germans' assaults. */
static void write_out_handover(const Position *at, Line *line)
{
    if (at_step(at, STEP_ASSAULT) &&
        text_has(line_of("^(?:over to (?:the )?%s|(?:the )?%s(?:'s?)? turn)$",
                         acting_side(at) == GERMAN ? "french" : "germans?",
                         acting_side(at) == GERMAN ? "french" : "germans?")
                     .text,
                 line->text))
        *line = line_of("done");
}

/* "The German guns move" is each of them that may, whatever its formation. */
static bool write_out_all_guns(const Position *at, Line *line, Line *why)
{
    Line moved = {0};

    if (!at_step(at, STEP_MOVE) ||
        !text_has("^(?:all (?:the )?(?:german |french )?|(?:the )?(?:german|french) )"
                  "(?:guns|batteries|artillery) (?:all |have )?(?:move[ds]?|advanced?)(?: up)?$",
                  line->text))
        return true;
    if (text_has(acting_side(at) == GERMAN ? "french" : "german", line->text))
        return refuse(why, "This step is for the %s.", side_title(at->world, acting_side(at)));
    EACH_UNIT (i, at)
        if (in_play_for(unit_of(at, i), acting_side(at)) && unit_of(at, i)->arm != BATTALION &&
            verdun_may_move(at, i, NULL))
            line_add(&moved, "%s ", domain_id(at->world, &VERDUN_UNITS, i));
    if (moved.length == 0)
        return refuse(why, "The %s have no guns that may move.",
                      side_title(at->world, acting_side(at)));
    line_add(&moved, "moved");
    *line = moved;
    return true;
}

/* "Hessians take Vaux". */
static bool tells_of_capture(const Position *at, const char *text)
{
    return text_has("^(?:the )?" SIDE_WORD " " CAPTURE, text) ||
           (text_has("^[\\w /-]+ " CAPTURE "(?:fort )?[\\w-]+$", text) &&
            verdun_forts_named(at, strrchr(text, ' ') + 1, (bool[HEXES_LIMIT]){0}) == 1);
}

/* A step with nothing left to do ends by itself, so "no more assaults" may come a step late. */
static bool check_step_ended(const Position *at, const char *text, Line *why)
{
    static const struct {
        int step;
        const char *name, *words;
    } STEPS[] = {
        {STEP_MOVE, "movement", "\\bmov"},
        {STEP_BOMBARD, "bombardment", "\\b(?:fir[ei]|bombard)"},
        {STEP_COUNTER_BATTERY, "counter-battery fire", "\\b(?:fir[ei]|counter-? ?batt|cb$|repl)"},
        {STEP_ASSAULT, "assaults", "assault|attack"},
    };
    const char *now = NULL;
    bool other = false;

    if (!text_has("^(?:no|end|done|hold|cease)(?: (?:more|other|of|with))? [a-z-]+(?: battery)?$",
                  text))
        return true;
    for (int i = 0; i < COUNT(STEPS); i++) {
        bool named = text_has(STEPS[i].words, text);

        if (named && at_step(at, STEPS[i].step))
            return true;
        other |= named;
        now = at_step(at, STEPS[i].step) ? STEPS[i].name : now;
    }
    return !other || !now ||
           refuse(why, "This step is the %s %s. To end it, type \"done\".",
                  verdun_nationality(acting_side(at)), now);
}

/* What cannot be written out without a guess gets a short question. */
static bool check_shorthand(const Position *at, const char *text, Line *why)
{
    if (at_step(at, STEP_ASSAULT) && text_has(" ft\\b", text))
        return refuse(why, "Is \"ft\" a fort or a flamethrower? Type \"fort\" or \"flame\".");
    if (text_has("(?:vs|attack|on) .* (?:roll|die|rolled) \\d$", text))
        return refuse(why, "Leave the die out. After \"dice all\" each one is asked for.");
    if (text_has(" \\d:\\d\\b", text))
        return refuse(why, "Leave the odds out: they are worked out from the units.");
    if (text_has("^(?:ok|okay)$", text) && at_step(at, STEP_MOVE))
        return refuse(why, "If the move is over, type \"done\".");
    if (ending_asks_next_turn(text))
        return refuse(why, "The %s half of the turn ends with their assaults. %s",
                      verdun_nationality(phasing_side(at)),
                      decider(at) == REFEREE ? "To end this step, type \"done\"."
                                             : "This choice comes first.");
    if (text_has("^\\d+ (?:factors|pts|points) ", text))
        return refuse(why, "Name the units and not their factors, as in \"2 heavy on 72nd-5\".");
    if (!at_step(at, STEP_DECIMATION) && !at_step(at, STEP_LOSS) && tells_of_capture(at, text))
        return refuse(why,
                      "Entering an empty hex needs no report. Forts are counted as the turn ends: "
                      "the Germans have %d, and \"set forts N\" changes that.",
                      verdun_german_forts(at));
    if (text_has("^(?:the )?" SIDE_WORD " (?:surrenders?|gives? up)$", text))
        return refuse(why, "To give up the game, type \"resign %s\".",
                      text_has("^(?:the )?f", text) ? "french" : "german");
    return check_step_ended(at, text, why);
}

/* "french 51st 4 battalions" tells of no deed, so it sets them up. */
static bool lists_troops(const char *text)
{
    return text_has("^(?:the )?" SIDE_WORD
                    ":? [\\w' ]+?(?:(?:[:,]| and)? \\d+ (?:colonial )?(?:" ARM "|bns?))+"
                    "(?: (?:(?:on )?turn |t)\\d+| in reserve)?$",
                    text) &&
           !text_has("\\b(?:mov|mv|ret|with|fall|back|rest|home|go|hold|adv|dis)|\\bca\\b|attack|"
                     "\\b(?:fires?|shells?|bombards?|assaults?|on|at)\\b(?! turn)",
                     text);
}

static bool write_out_report(const Position *at, Line *line, Line *why)
{
    REWORD(line, WHOLE_GAME);
    if (!verdun_pare_sentence(at, line, why))
        return false;
    reword_for_step(at, line);
    write_out_handover(at, line);
    return write_out_idleness(at, line, why) && write_out_all_guns(at, line, why) &&
           check_shorthand(at, line->text, why) && verdun_name_units(at, line, why);
}

/* The later step of this half-turn that a report is plainly for; or NONE. */
static int step_ahead(const Position *at, const char *text)
{
    bool bombarding = at_step(at, STEP_BOMBARD);

    if (text_has("^(?:no|end|done|hold|cease|set|on|to|go|skip|time|now)\\b|\\?$|\\bnot\\b|n't\\b",
                 text))
        return NONE;
    if (at_step(at, STEP_MOVE))
        return text_has("\\b(?:fires?|shells?|bombards?) .*\\w \\w|\\w (?:shells?|bombards?) \\w",
                        text)
                   ? STEP_BOMBARD
                   : NONE;
    if ((bombarding || at_step(at, STEP_COUNTER_BATTERY)) &&
        text_has("\\b(?:(?:attack|assault|storm)s?|go(?:es)? in against) \\w", text) &&
        !text_has("\\b(?:heav|field|guns?\\b|batter|\\d+mm).* (?:attack|assault)|\\b(?:gas|phosg)",
                  text))
        return STEP_ASSAULT;
    return bombarding && text_has(line_of("^(?:the )?%s .*\\b(?:fires?|repl(?:y|ies)|answers?) "
                                          "(?:back )?(?:on|at|to) ",
                                          acting_side(at) == GERMAN ? "french" : "german")
                                      .text,
                                  text)
               ? STEP_COUNTER_BATTERY
               : NONE;
}

/* An assault that is told of during movement may be only a plan, and must not cost the guns their
 * fire. */
static bool check_no_assault(const Position *at, const char *text, Line *why)
{
    Command command;

    if (!at_step(at, STEP_MOVE) || ending_looks_ahead(text) || text_has("^ad", text) ||
        command_read(at, text, NULL, &command, NULL))
        return true;

    Foresight later = foresight_begin(at, (Step){STEP_ASSAULT, REFEREE});
    bool assault =
        command_read_said(&later.at, text, &command, NULL) && command.verb == &VERDUN_REPORT_ATTACK;

    foresight_end(&later);
    return !assault || refuse(why, "The bombardment comes before the assaults. If there is none, "
                                   "first type \"on to the assaults\".");
}

bool verdun_longhand(const Position *at, const Request *asked, Line *line, Line *why)
{
    static const Rewording ADD[] = {{"^", "add "}};

    if (asked)
        write_out_answer(at, asked, line);
    if (asked || text_has("^(?:ren|sta)", line->text))
        return true;
    REWORD(line, COUNTS);

    Line troops = *line;

    verdun_count_troops(&troops);
    if (at_step(at, STEP_MOVE) && lists_troops(troops.text))
        REWORD(&troops, ADD);
    if (text_has("^add ", troops.text)) {
        *line = troops;
        REWORD(line, ADDING);
        return true;
    }
    REWORD(line, EVERY_STEP);
    if (variants_only(at)) {
        REWORD(line, VARIANTS);
        repeat(line);
        return true;
    }

    int step = step_ahead(at, line->text);

    if (step == NONE)
        return write_out_report(at, line, why) && check_no_assault(at, line->text, why);

    Foresight later = foresight_begin(at, (Step){step, REFEREE});
    bool written = write_out_report(&later.at, line, why);

    foresight_end(&later);
    return written;
}
