/* Values as JSON. */
#include "core/model/value.h"

#include <jansson.h>
#include <limits.h>
#include <math.h>
#include <string.h>

static bool may_be_none(const Type *type)
{
    return type->kind == KIND_NAMED || type->kind == KIND_SPOT || type->kind == KIND_TEXT;
}

json_t *value_to_json(const World *world, const Type *type, int value)
{
    Line text = {0};

    if (type->kind == KIND_NUMBER)
        return json_integer(value);
    if (type->kind == KIND_FLAG)
        return json_boolean(value);
    if (type->kind == KIND_INCHES)
        return value % INCH ? json_real((double)value / INCH) : json_integer(value / INCH);
    if (value == NONE || !value_valid(world, type, value))
        return json_null();
    value_write(world, type, value, &text);
    return json_string(text.text);
}

/* A tool that rewrites JSON may turn 6 into 6.0, which is still a whole number. */
static bool read_number(const json_t *json, int scale, int *value)
{
    double scaled = json_number_value(json) * scale;

    if (!json_is_number(json) || fabs(scaled) > INT_MAX || fabs(scaled - round(scaled)) > 1e-6)
        return false;
    *value = (int)lround(scaled);
    return true;
}

bool value_from_json(const World *world, const Type *type, const json_t *json, int *value,
                     Line *why)
{
    int read = NONE;
    bool legible;

    if (type->kind == KIND_NUMBER || type->kind == KIND_INCHES) {
        legible = read_number(json, type->kind == KIND_INCHES ? INCH : 1, &read);
    } else if (type->kind == KIND_FLAG) {
        legible = json_is_boolean(json);
        read = json_is_true(json);
    } else if (json_is_string(json)) {
        return value_read(world, type, json_string_value(json), value, why);
    } else {
        legible = json_is_null(json) && may_be_none(type);
    }
    if (legible && value_valid(world, type, read)) {
        *value = read;
        return true;
    }
    return refuse_type(why, world, type, "It must be ");
}
