/* Reading and writing values as text. */
#include "core/model/value.h"

#include "core/model/world.h"

#include <glib.h>
#include <limits.h>
#include <string.h>

enum { LISTED_WORDS_LIMIT = 24 };

static const char *skip_spaces(const char *text)
{
    while (g_ascii_isspace(*text))
        text++;
    return text;
}

/* Steps over a hyphen, or the dash or minus sign that a word processor makes of one. */
static bool take_dash(const char **text)
{
    static const char *const DASHES[] = {"-", "\u2010", "\u2011", "\u2013", "\u2014", "\u2212"};

    for (int i = 0; i < COUNT(DASHES); i++) {
        if (g_str_has_prefix(*text, DASHES[i])) {
            *text += strlen(DASHES[i]);
            return true;
        }
    }
    return false;
}

static bool take(const char **text, const char *word)
{
    if (g_ascii_strncasecmp(*text, word, strlen(word)) != 0)
        return false;
    *text += strlen(word);
    return true;
}

static bool take_digits(const char **text, int *number)
{
    const char *at = *text;
    long long value = 0;

    for (; g_ascii_isdigit(*at); at++) {
        value = value * 10 + (*at - '0');
        if (value >= INT_MAX)
            return false;
    }
    if (at == *text)
        return false;
    *number = (int)value;
    *text = at;
    return true;
}

static bool take_number(const char **text, int *number)
{
    const char *at = skip_spaces(*text);
    bool negative = take_dash(&at);

    if (!negative)
        take(&at, "+");
    if (!take_digits(&at, number))
        return false;
    if (negative)
        *number = -*number;
    *text = skip_spaces(at);
    return true;
}

bool number_read(const char *text, int *number)
{
    return take_number(&text, number) && !*text;
}

bool range_read(const char *text, Range *range)
{
    text = skip_spaces(text);
    *range = (Range){INT_MIN, INT_MAX};
    if (take(&text, "..") || take(&text, "\u2026"))
        return number_read(text, &range->high);
    if (!take_number(&text, &range->low))
        return false;
    if (!*text) {
        range->high = range->low;
        return true;
    }
    if (take(&text, "+"))
        return !*skip_spaces(text);
    if (take(&text, "..") || take(&text, "\u2026")) {
        if (!*skip_spaces(text))
            return true;
    } else if (!take_dash(&text)) {
        return false;
    }
    return number_read(text, &range->high) && range->low <= range->high;
}

static bool take_inches(const char **text, int *hundredths)
{
    const char *at = skip_spaces(*text);
    bool negative = take_dash(&at);
    int whole = 0, part = 0;
    bool any = take_digits(&at, &whole);

    if (take(&at, ".")) {
        for (int worth = 10; g_ascii_isdigit(*at); at++, worth /= 10) {
            part += worth * (*at - '0');
            any = true;
        }
    }
    if (!any || whole >= INT_MAX / INCH)
        return false;
    *hundredths = (whole * INCH + part) * (negative ? -1 : 1);
    at = skip_spaces(at);
    (void)(take(&at, "\"") || take(&at, "inches") || take(&at, "inch") || take(&at, "in"));
    *text = skip_spaces(at);
    return true;
}

static bool read_point(const char *text, int *spot)
{
    int x, y;

    if (!take_inches(&text, &x) || !take(&text, ",") || !take_inches(&text, &y) || *text)
        return false;
    *spot = spot_at(x, y);
    return spot_x(*spot) == x && spot_y(*spot) == y;
}

static bool is_date(int date)
{
    int year = date / 10000, month = date / 100 % 100, day = date % 100;

    return year >= 1 && year <= 9999 &&
           g_date_valid_dmy((GDateDay)day, (GDateMonth)month, (GDateYear)year);
}

static bool read_date(const char *text, int *date)
{
    int year, month, day;

    text = skip_spaces(text);
    if (!take_digits(&text, &year) || !take_dash(&text) || !take_digits(&text, &month) ||
        !take_dash(&text) || !take_digits(&text, &day) || *skip_spaces(text))
        return false;
    if (year > 9999 || month > 12 || day > 31)
        return false;
    *date = year * 10000 + month * 100 + day;
    return true;
}

static bool read_flag(const char *text, int *flag)
{
    static const char *const SPELLINGS[] = {"no", "yes", "n", "y", "false", "true", "off", "on"};
    char key[KEY_SIZE];

    text_fold(text, key);
    for (int i = 0; i < COUNT(SPELLINGS); i++) {
        if (strcmp(key, SPELLINGS[i]) == 0) {
            *flag = i % 2;
            return true;
        }
    }
    return false;
}

static bool read_member(const World *world, const Domain *domain, const char *text, int *member)
{
    *member = domain_find(world, domain, text);
    return *member != NONE || g_ascii_strcasecmp(text, "none") == 0;
}

bool value_valid(const World *world, const Type *type, int value)
{
    switch (type->kind) {
    case KIND_NUMBER:
    case KIND_INCHES:
        return value >= type->min && value <= type->max;
    case KIND_FLAG:
        return value == 0 || value == 1;
    case KIND_SPOT:
    case KIND_NAMED:
        if (type->kind == KIND_SPOT && spot_is_point(value))
            return true;
        return value >= NONE && value < domain_count(world, type->domain);
    case KIND_DATE:
        return is_date(value);
    case KIND_TEXT:
        return value >= NONE && value < names_count(world->names);
    }
    return false;
}

static bool refuse_value(const World *world, const Type *type, const char *text, Line *why)
{
    Nearest nearest = {text, NULL, 0};
    int count = domain_count(world, type->domain);

    if (!why)
        return false;
    if (count > LISTED_WORDS_LIMIT)
        refuse(why, "There is no %s \"%s\".", type->domain->name, text);
    else
        refuse_type(why, world, type, "\"%s\" will not do: it must be ", text);
    for (int member = 0; member < count; member++)
        nearest_offer(&nearest, domain_id(world, type->domain, member));
    nearest_suggest(&nearest, why);
    return false;
}

bool value_read(const World *world, const Type *type, const char *text, int *value, Line *why)
{
    const char *rest = text;
    int read = NONE;
    bool legible = false;

    switch (type->kind) {
    case KIND_NUMBER:
        legible = number_read(text, &read);
        break;
    case KIND_FLAG:
        legible = read_flag(text, &read);
        break;
    case KIND_NAMED:
        legible = read_member(world, type->domain, text, &read);
        break;
    case KIND_INCHES:
        legible = take_inches(&rest, &read) && !*rest;
        break;
    case KIND_SPOT:
        legible = read_point(text, &read) || read_member(world, type->domain, text, &read);
        break;
    case KIND_DATE:
        legible = read_date(text, &read);
        break;
    case KIND_TEXT:
        read = names_add(world->names, text, why);
        if (read == NONE)
            return false;
        legible = true;
        break;
    }
    if (!legible || !value_valid(world, type, read))
        return refuse_value(world, type, text, why);
    *value = read;
    return true;
}

void value_write(const World *world, const Type *type, int value, Line *out)
{
    if (type->kind == KIND_NUMBER) {
        line_add(out, "%d", value);
    } else if (type->kind == KIND_FLAG) {
        line_add(out, "%s", value ? "yes" : "no");
    } else if (type->kind == KIND_INCHES) {
        line_add_inches(out, value);
    } else if (type->kind == KIND_DATE) {
        line_add(out, "%04d-%02d-%02d", value / 10000, value / 100 % 100, value % 100);
    } else if (type->kind == KIND_TEXT) {
        line_add(out, "%s", names_text(world->names, value));
    } else if (type->kind == KIND_SPOT && spot_is_point(value)) {
        line_add_inches(out, spot_x(value));
        line_add(out, ",");
        line_add_inches(out, spot_y(value));
    } else {
        line_add(out, "%s", domain_id(world, type->domain, value));
    }
}

void value_show(const Position *at, const Type *type, int value, Line *out)
{
    static const char *const MONTHS[] = {"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                         "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};

    if (type->kind == KIND_NAMED || (type->kind == KIND_SPOT && !spot_is_point(value)))
        line_add(out, "%s", domain_title(at, type->domain, value));
    else if (type->kind == KIND_DATE && is_date(value))
        line_add(out, "%d %s %d", value % 100, MONTHS[value / 100 % 100 - 1], value / 10000);
    else
        value_write(at->world, type, value, out);
}

static void describe_members(const World *world, const Domain *domain, Line *out)
{
    int count = domain_count(world, domain);

    if (count == 0 || count > LISTED_WORDS_LIMIT || domain_has_unknowns(domain)) {
        line_add(out, "the name of %s %s", strchr("aeio", *domain->name) ? "an" : "a",
                 domain->name);
        return;
    }
    for (int member = 0; member < count; member++)
        line_add_item(out, domain_id(world, domain, member), member, count, "or");
}

void type_describe(const World *world, const Type *type, Line *out)
{
    switch (type->kind) {
    case KIND_NUMBER:
    case KIND_INCHES:
        value_write(world, type, type->min, out);
        line_add(out, " to ");
        value_write(world, type, type->max, out);
        line_add(out, "%s", type->kind == KIND_INCHES ? " inches" : "");
        break;
    case KIND_FLAG:
        line_add(out, "yes or no");
        break;
    case KIND_NAMED:
        describe_members(world, type->domain, out);
        break;
    case KIND_SPOT:
        if (type->domain) {
            describe_members(world, type->domain, out);
            line_add(out, ", or ");
        }
        line_add(out, "a point such as 18,24.5");
        break;
    case KIND_DATE:
        line_add(out, "a real date, written as 1916-02-25");
        break;
    case KIND_TEXT:
        line_add(out, "a name");
        break;
    }
}

bool refuse_type(Line *why, const World *world, const Type *type, const char *format, ...)
{
    va_list args;

    if (!why)
        return false;
    line_clear(why);
    va_start(args, format);
    line_add_list(why, format, args);
    va_end(args);
    type_describe(world, type, why);
    line_add(why, ".");
    return false;
}
