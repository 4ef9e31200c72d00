/* Dice and facts as people give them. */
#include "core/engine/dice.h"

#include <glib.h>
#include <string.h>

static int dice_thrown(const Request *request)
{
    return request->want == WANT_OPPOSED ? 2 : request->want == WANT_LOT ? 1 : request->count;
}

void request_dice(const Request *request, Line *out)
{
    line_add(out, "%dd%d", dice_thrown(request), request->sides);
}

bool face_read(const char *text, int *face)
{
    *face = FACE_DOUBLE_ZERO;
    return strcmp(text, "00") == 0 || number_read(text, face);
}

/* A d10 is marked 0 for 10, and a d100 is marked 00 for 100. */
static int face_as_marked(const Request *request, int face)
{
    bool top =
        (face == 0 && request->sides == 10) || (face == FACE_DOUBLE_ZERO && request->sides == 100);

    return top && request->want != WANT_LOT ? request->sides : face;
}

static bool take_faces(const Request *request, const int *faces, int count, int wanted,
                       Answer *answer, Line *why)
{
    if (answer->face_count + wanted > min_int(count, DICE_LIMIT)) {
        if (request->want == WANT_OPPOSED && answer->face_count > 0)
            return refuse(why, "That is a tie. Roll both dice again, and give all the faces.");
        refuse(why, "Too few faces: ");
        request_dice(request, why);
        line_add(why, "%s%s needs %d, and has %d.", request->purpose ? " for " : "",
                 request->purpose ? request->purpose : "", wanted, count);
        return false;
    }
    for (int i = 0; i < wanted; i++) {
        int face = face_as_marked(request, faces[answer->face_count]);

        if (face == FACE_DOUBLE_ZERO)
            return refuse(why, "A d%d has no 00: its faces are 1 to %d.", request->sides,
                          request->sides);
        if (face == 0 && request->sides == 100)
            return refuse(why, "A d100 has no 0: its faces are 1 to 100, and 00 is 100.");
        if (face < 1 || face > request->sides)
            return refuse(why, "A d%d has no %d: its faces are 1 to %d.", request->sides, face,
                          request->sides);
        answer->faces[answer->face_count++] = (unsigned short)face;
    }
    return true;
}

/* A d66 given as one number, such as 35. */
static bool take_digits(const Request *request, int number, Answer *answer, Line *why)
{
    int rest = number;
    bool good = true;

    for (int i = request->count; i-- > 0; rest /= 10) {
        answer->faces[i] = (unsigned short)(rest % 10);
        good &= rest % 10 >= 1 && rest % 10 <= request->sides;
    }
    if (!good || rest > 0)
        return refuse(why, "%d cannot be rolled: it is %d digits, each from 1 to %d.", number,
                      request->count, request->sides);
    answer->face_count = request->count;
    answer->value = number;
    return true;
}

int answer_from_faces(const Request *request, const int *faces, int count, Answer *answer,
                      Line *why)
{
    answer->value = answer->second = answer->face_count = 0;
    if (request->want == WANT_FACT) {
        refuse(why, "\"%s\" is a question, not a roll.", request->purpose ? request->purpose : "");
        return NONE;
    }
    if (request->want == WANT_OPPOSED) {
        do {
            if (!take_faces(request, faces, count, 2, answer, why))
                return NONE;
            answer->value = answer->faces[answer->face_count - 2];
            answer->second = answer->faces[answer->face_count - 1];
        } while (answer->value + request->lead == answer->second);
        return answer->face_count;
    }
    if (request->digits && count > 0 && faces[0] > 9)
        return take_digits(request, faces[0], answer, why) ? 1 : NONE;
    if (!take_faces(request, faces, count, dice_thrown(request), answer, why))
        return NONE;
    for (int i = 0; i < answer->face_count; i++) {
        int face = answer->faces[i];
        bool hit = face >= request->low && face <= request->high;

        answer->value *= request->digits ? 10 : 1;
        answer->value += request->want == WANT_HITS ? hit : face;
    }
    return answer->face_count;
}

static bool refuse_form(const Request *request, Line *why)
{
    int count = dice_thrown(request);

    if (count == 1)
        refuse(why, "Type the face of the d%d", request->sides);
    else
        refuse(why, "Type the %d faces of the d%ds", count, request->sides);
    if (request->want == WANT_HITS)
        line_add(why, ", or \"hits N\"");
    else if (request->digits)
        line_add(why, ", or the number that they make");
    else if (request->want == WANT_TOTAL && count > 1)
        line_add(why, ", or their total");
    line_add(why, ".");
    return false;
}

static bool answer_total(const Request *request, int total, Answer *answer, Line *why)
{
    int most = request->count * request->sides;

    if (total < request->count || total > most)
        return refuse(why, "%dd%d cannot total %d: it comes to %d to %d.", request->count,
                      request->sides, total, request->count, most);
    answer->value = total;
    return true;
}

static bool answer_hits(const Request *request, int hits, Answer *answer, Line *why)
{
    int hitting = min_int(request->high, request->sides) - max_int(request->low, 1) + 1;
    int least = hitting >= request->sides ? request->count : 0;
    int most = hitting > 0 ? request->count : 0;

    if (hits < least || hits > most)
        return refuse(why, "%dd%d cannot score %d here: the hits are %d to %d.", request->count,
                      request->sides, hits, least, most);
    answer->value = hits;
    return true;
}

static bool says_no_hits(const char *text)
{
    return g_regex_match_simple("^ *(?:no hits?|none|nil|nothing|(?:all )?miss(?:es|ed)?) *$", text,
                                G_REGEX_CASELESS, 0);
}

static bool read_roll(const Request *request, const char *text, Answer *answer, Line *why)
{
    g_auto(GStrv) words = g_strsplit_set(text, " \t,+", -1);
    int faces[DICE_LIMIT], count = 0;
    bool hits = false, total = false;

    if (request->want == WANT_HITS &&
        (says_no_hits(text) || (request->sides < 10 && strcmp(text, "0") == 0)))
        return answer_hits(request, 0, answer, why);
    for (char **word = words; *word; word++) {
        if (!g_ascii_strcasecmp(*word, "h") || !g_ascii_strcasecmp(*word, "hits") ||
            !g_ascii_strcasecmp(*word, "hit"))
            hits = true;
        else if (!g_ascii_strcasecmp(*word, "total"))
            total = true;
        else if (**word && (count == DICE_LIMIT || !face_read(*word, &faces[count++])))
            return refuse_form(request, why);
    }
    if (count == 1 && request->digits && !hits)
        return faces[0] > 9 ? take_digits(request, faces[0], answer, why)
                            : refuse_form(request, why);
    if (count == 1 && faces[0] == FACE_DOUBLE_ZERO && (hits || request->count > 1))
        faces[0] = 0;
    if (count == 1 && request->want == WANT_HITS && hits && !total)
        return answer_hits(request, faces[0], answer, why);
    if (count == 1 && request->want == WANT_TOTAL && request->count > 1 && !hits)
        return answer_total(request, faces[0], answer, why);
    if (hits || (total && (request->want != WANT_TOTAL || count != 1)) || count < request->count)
        return refuse_form(request, why);

    int used = answer_from_faces(request, faces, count, answer, why);

    return used != NONE && (used == count || refuse_form(request, why));
}

static bool read_fact(const World *world, const Type *type, const char *text, int *value, Line *why)
{
    g_autofree char *word = g_strstrip(g_strdup(text));
    char key[KEY_SIZE];
    int matches = 0;

    if (value_read(world, type, word, value, why))
        return *value != NONE || !type->domain || refuse(why, "Name one: \"none\" will not do.");

    text_fold(word, key);
    for (int member = 0; *key && member < domain_count(world, type->domain); member++) {
        if (g_str_has_prefix(domain_id(world, type->domain, member), key)) {
            *value = member;
            matches++;
        }
    }
    return matches == 1;
}

bool answer_read(const World *world, const Request *request, const char *text, Answer *answer,
                 Line *why)
{
    answer->value = answer->second = answer->face_count = 0;
    if (request->want == WANT_FACT)
        return read_fact(world, &request->type, text, &answer->value, why);
    return read_roll(request, text, answer, why);
}

void answer_write(const World *world, const Request *request, const Answer *answer, Line *out)
{
    if (request->want == WANT_FACT)
        value_write(world, &request->type, answer->value, out);
    else if (answer->face_count == 0)
        line_add(out, "%s%d", request->want == WANT_HITS ? "hits " : "", answer->value);
    for (int i = 0; i < answer->face_count; i++)
        line_add(out, "%s%d", i ? " " : "", answer->faces[i]);
}
