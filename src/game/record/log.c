/* The rolls, lots, answers and events of a log: writing them down, and reading them back. */
#include "game/record/run.h"

const char *log_list(const Request *request)
{
    return request->want == WANT_FACT ? "answers" : request->want == WANT_LOT ? "lots" : "rolls";
}

json_t *log_item(const World *world, const Request *request, const Answer *answer)
{
    json_t *item = json_object();
    Line text = {0};

    put_text(item, "for", request->purpose);
    if (request->want == WANT_FACT) {
        answer_write(world, request, answer, &text);
        put_text(item, "text", text.text);
    } else if (request->want == WANT_LOT) {
        put_int(item, "of", request->sides);
        put_int(item, "drawn", answer->value);
    } else {
        request_dice(request, &text);
        put_text(item, "dice", text.text);
        put_text(item, "side",
                 request->side == CHARTS ? "charts" : viewer_id(world, request->side));
        for (int i = 0; i < answer->face_count; i++)
            json_array_append_new(member_array(item, "faces"), json_integer(answer->faces[i]));
        if (answer->face_count == 0)
            put_int(item, request->want == WANT_HITS ? "hits" : "total", answer->value);
    }
    put_audience(world, item, request->audience);
    return item;
}

bool log_fits(const Request *request, const json_t *item)
{
    Line dice = {0};

    if (!member_is(item, "for", request->purpose))
        return false;
    if (request->want == WANT_FACT)
        return true;
    if (request->want == WANT_LOT)
        return member_int(item, "of", NONE) == request->sides;
    request_dice(request, &dice);
    return member_is(item, "dice", dice.text);
}

/* Adds a roll's result as a person would type it. */
static void add_result(const json_t *roll, Line *out)
{
    EACH (face, roll, "faces")
        line_add(out, "%s%" JSON_INTEGER_FORMAT, face_index ? " " : "", json_integer_value(face));
    if (json_object_get(roll, "hits"))
        line_add(out, "hits %d", member_int(roll, "hits", NONE));
    if (json_object_get(roll, "total"))
        line_add(out, "%d", member_int(roll, "total", NONE));
}

void log_roll_text(const json_t *roll, Line *out)
{
    line_add(out, "%s for %s: ", member_text(roll, "dice"), member_text(roll, "for"));
    add_result(roll, out);
}

bool log_answer(const World *world, const Request *request, const json_t *item, Answer *answer)
{
    const json_t *list = json_object_get(item, "faces");
    int faces[DICE_LIMIT], count = (int)MIN(json_array_size(list), DICE_LIMIT);
    Line text = {0};

    if (request->want == WANT_FACT)
        return answer_read(world, request, member_text(item, "text"), answer, NULL);
    if (request->want == WANT_LOT) {
        faces[0] = member_int(item, "drawn", NONE);
        return answer_from_faces(request, faces, 1, answer, NULL) == 1;
    }
    if (count == 0) {
        add_result(item, &text);
        return answer_read(world, request, text.text, answer, NULL);
    }
    for (int i = 0; i < count; i++) {
        faces[i] = (int)CLAMP(json_integer_value(json_array_get(list, i)), 0, INT_MAX);
        if (faces[i] == 0) /* a record writes 10, however the die is marked */
            return false;
    }
    return answer_from_faces(request, faces, count, answer, NULL) == count;
}

json_t *log_event(const World *world, Audience audience, const char *kind, const char *format,
                  va_list args)
{
    g_autofree char *text = g_strdup_vprintf(format, args);
    json_t *event = json_pack("{s:s}", "kind", kind);

    put_text(event, "text", text);
    put_audience(world, event, audience);
    return event;
}

bool event_is_working(const json_t *event)
{
    return member_is(event, "kind", EVENT_WHY);
}
