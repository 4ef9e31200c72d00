/* Stands that are picked out from others like them: "the second tank", "the other gun", "two
 * companies of the Essex". */
#include "core/grammar/grammar.h"
#include "core/grammar/rewording.h"
#include "kit/lists.h"
#include "systems/dba/referee/referee.h"

#define KIND "tank|gun|battery|mortar|car|machine gun|[lh]?mg|company|squadron"

/* The stands of its battalion that are of the same troops, lost or not. Returns how many. */
static int stands_like(const Position *at, int model, int alike[BATTALION_SIZE_LIMIT])
{
    int count = 0;

    EACH_STAND (stand, dba_span(at, dba_battalion_unit(at, dba_battalion_of(at, model))))
        if (dba_stand(at, stand)->troop == dba_stand(at, model)->troop)
            alike[count++] = stand;
    return count;
}

static int keep_deployed(const Position *at, int *stands, int count)
{
    int kept = 0;

    for (int i = 0; i < count; i++)
        if (dba_deployed(at, stands[i]))
            stands[kept++] = stands[i];
    return kept;
}

static Line labels_of(const Position *at, const int *stands, int count, const char *joint)
{
    Line labels = {0};

    for (int i = 0; i < count; i++)
        line_add_item(&labels, dba_label(at, stands[i]), i, count, joint);
    return labels;
}

/* The only one of them that the line does not name; or NONE. */
static int other_than_named(const Position *at, const int *stands, int count, const char *text)
{
    int other = NONE, unnamed = 0;

    for (int i = 0; i < count; i++)
        if (!text_has(line_of("\\b%s\\b", dba_label(at, stands[i])).text, text)) {
            other = stands[i];
            unnamed++;
        }
    return unnamed == 1 ? other : NONE;
}

/* Ordinals go by the ids, so the second tank is still that when the first is lost. */
static bool name_one(const Position *at, Line *line, Line *why)
{
    enum { BEFORE, WHICH, WHAT, AFTER, PARTS };
    static const char *const PLACES[] = {"^(?:first|1st)$", "^(?:second|2nd)$", "^(?:third|3rd)$",
                                         "^(?:fourth|4th)$"};
    int alike[BATTALION_SIZE_LIMIT], stand = NONE;
    Line part[PARTS];

    if (!text_parts("^([^\"]*?)\\b(?:the )?(first|1st|second|2nd|third|3rd|fourth|4th|lead|leading|"
                    "other) ((?:\\w+ )?(?:" KIND "))\\b(?!-)([^\"]*)$",
                    line->text, part, PARTS) ||
        domain_match(at, &DBA_UNIT, REFEREE,
                     line_of("%s %s", part[WHICH].text, part[WHAT].text).text, NULL) != NONE)
        return true;

    int model = domain_match(at, &DBA_STAND, REFEREE, part[WHAT].text, NULL);

    if (model == NONE)
        return true;

    int count = stands_like(at, model, alike);

    for (int i = 0; i < min_int(count, COUNT(PLACES)); i++)
        if (text_has(PLACES[i], part[WHICH].text))
            stand = alike[i];
    count = keep_deployed(at, alike, count);
    if (count > 0 && text_has("^lead", part[WHICH].text))
        stand = alike[0];
    if (text_has("^other", part[WHICH].text))
        stand = other_than_named(at, alike, count, line->text);
    if (stand == NONE)
        return refuse(why, "Which is the %s %s? Give its id: %s.", part[WHICH].text,
                      part[WHAT].text, labels_of(at, alike, count, "or").text);
    *line = line_of("%s%s%s", part[BEFORE].text, dba_label(at, stand), part[AFTER].text);
    return true;
}

/* Results fall on particular stands, so a count will do only if it is of them all. */
static bool name_several(const Position *at, Line *line, Line *why)
{
    enum { FEW, OWNER, DEED, PARTS };
    int alike[BATTALION_SIZE_LIMIT];
    Line part[PARTS];

    if (!text_parts("^(?:all |the )?(both|" DBA_FEW
                    ") (?:companies|squadrons) (?:of|from) (?:the )?"
                    "(.+?)( (?:vs?|against|at|(?:fight|charge|attack|assault|fire|shoot)s?) .+)$",
                    line->text, part, PARTS))
        return true;

    int model =
        domain_match(at, &DBA_STAND, REFEREE, line_of("%s company", part[OWNER].text).text, NULL);

    if (model == NONE)
        return true;

    int count = keep_deployed(at, alike, stands_like(at, model, alike));
    Line labels = labels_of(at, alike, count, "and");

    if (count != given_or(dba_few(part[FEW].text), 2))
        return refuse(why, "Name them by their ids. That battalion has %s.", labels.text);
    *line = line_of("%s%s", labels.text, part[DEED].text);
    return true;
}

bool dba_name_stands(const Position *at, Line *line, Line *why)
{
    enum { MENTIONS_LIMIT = 3 };

    if (text_has("^(?:ren|obj|drop)", line->text))
        return true;
    for (int i = 0; i < MENTIONS_LIMIT; i++)
        if (!name_one(at, line, why))
            return false;
    return name_several(at, line, why);
}
