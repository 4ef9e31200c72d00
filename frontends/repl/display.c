/* Showing replies on a terminal, or on whatever standard output is. */
#include "display.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { USUAL_COLUMNS = 80, FEWEST_COLUMNS = 20, WIDEST_PROSE = 100, HANGING_INDENT = 2 };
enum { ANSWERS_SHOWN = 8 };

#define PLAIN "\033[0m"
#define BOLD "\033[1m"
#define FAINT "\033[2m"
#define RED "\033[31m"
#define YELLOW "\033[33m"
#define MAGENTA "\033[35m"
#define CYAN "\033[36m"
#define WIPE_LINE "\r\033[K"
#define WIPE_SCREEN_AND_SCROLLBACK "\033[H\033[2J\033[3J"

typedef struct Manner {
    const char *kind;
    const char *colour;
    bool apart; /* a paragraph of its own */
} Manner;

static const Manner MANNERS[] = {
    {"turn", BOLD, true},     {"result", BOLD YELLOW, true}, {"about", NULL, true},
    {"lesson", CYAN, true},   {"warning", YELLOW, false},    {"notice", FAINT, false},
    {"forced", FAINT, false}, {"auto", FAINT, false},        {"command", BOLD, false},
    {"brief", NULL, true},
};

Display display_open(void)
{
    const char *no_colour = g_getenv("NO_COLOR");
    const char *kind = g_getenv("TERM");
    bool terminal = isatty(STDOUT_FILENO) && kind && strcmp(kind, "dumb") != 0;

    return (Display){.terminal = terminal,
                     .attended = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO),
                     .colour = terminal && !(no_colour && *no_colour),
                     .columns = USUAL_COLUMNS,
                     .spaced = true};
}

void display_close(Display *display)
{
    g_free(display->instruction);
}

void display_configure(Display *display, const SalientHost *host, SalientSeat *seat)
{
    const char *stated = g_getenv("COLUMNS");
    struct winsize size = {0};
    guint64 number;
    char columns[16], rows[16];

    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0)
        display->columns = MAX(size.ws_col, FEWEST_COLUMNS);
    else if (stated && g_ascii_string_to_unsigned(stated, 10, FEWEST_COLUMNS, 999, &number, NULL))
        display->columns = (int)number;
    g_snprintf(columns, sizeof columns, "%d", display->columns);
    host->configure(seat, "columns", columns);
    g_snprintf(rows, sizeof rows, "%d", display->attended ? size.ws_row : 0);
    host->configure(seat, "rows", rows);
    host->configure(seat, "briefings", display->attended ? "yes" : "no");
    host->configure(seat, "drawing", "no");
    host->configure(seat, "colour", display->colour ? "yes" : "no");
}

/* The end of the words that fit. A word that is too long, such as a path, is never broken. */
static const char *line_end(const char *text, int room)
{
    const char *space = NULL;
    const char *at = text + strspn(text, " ");
    int width = (int)(at - text);

    for (; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);

        /* A change of colour takes no room. */
        if (*at == '\033' && strchr(at, 'm')) {
            at = strchr(at, 'm');
            continue;
        }
        if (*at == ' ')
            space = at;
        width += g_unichar_iszerowidth(character) ? 0 : g_unichar_iswide(character) ? 2 : 1;
        if (width > room && space)
            return space;
    }
    return at;
}

static void write_wrapped(FILE *out, const char *text, int columns, int hang, const char *colour)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);

    for (int i = 0; lines[i] && (lines[i + 1] || *lines[i]); i++) {
        const char *rest = lines[i];
        int own_indent = (int)strspn(rest, " ");
        int indent = 0;

        do {
            const char *end = line_end(rest, columns - indent);

            fprintf(out, "%*s%s%.*s%s\n", indent, "", colour ? colour : "", (int)(end - rest), rest,
                    colour ? PLAIN : "");
            rest = end + strspn(end, " ");
            indent = own_indent + hang;
        } while (*rest);
    }
}

static void write_prose(Display *display, const char *text, int hang, const char *colour)
{
    write_wrapped(stdout, text, MIN(display->columns, WIDEST_PROSE), hang,
                  display->colour ? colour : NULL);
    display->spaced = false;
}

static void leave_space(Display *display)
{
    if (!display->spaced)
        putchar('\n');
    display->spaced = true;
}

static Manner manner_of(const json_t *event)
{
    for (size_t i = 0; i < G_N_ELEMENTS(MANNERS); i++)
        if (member_is(event, "kind", MANNERS[i].kind))
            return MANNERS[i];
    return (Manner){0};
}

static void show_event(Display *display, const json_t *event, const json_t *before)
{
    const char *text = member_text(event, "text");
    Manner manner = manner_of(event);
    bool changes_hands = member_flag(event, "computer") != member_flag(before, "computer");

    /* The unit called last in one turn may be called first in the next, and must be named again. */
    if (member_is(event, "kind", "turn"))
        g_clear_pointer(&display->instruction, g_free);
    if (manner.apart || (before && changes_hands && !member_is(before, "kind", "turn")))
        leave_space(display);
    if (member_flag(event, "fixed")) {
        /* Only a line that would overflow is broken. */
        write_wrapped(stdout, text, display->columns, HANGING_INDENT, NULL);
        display->spaced = false;
        return;
    }
    write_prose(display, text, manner.apart ? 0 : HANGING_INDENT, manner.colour);
    if (manner.apart && !member_is(event, "kind", "turn"))
        leave_space(display);
}

static void show_error(Display *display, const char *message)
{
    fflush(stdout);
    if (isatty(STDERR_FILENO))
        write_wrapped(stderr, message, MIN(display->columns, WIDEST_PROSE), HANGING_INDENT,
                      display->colour ? RED : NULL);
    else
        fprintf(stderr, "%s\n", message);
}

static const char *answer_title(const json_t *prompt, const char *answer)
{
    const char *title = member_text(json_object_get(prompt, "titles"), answer);

    return *title ? title : answer;
}

/* A question's answers, if they are few and the question does not already give them. */
static void add_answers(GString *text, const json_t *prompt)
{
    const json_t *choices = json_object_get(prompt, "choices");
    g_autoptr(GString) answers = g_string_new(NULL);
    bool news = false;

    for (size_t i = 0; i < json_array_size(choices); i++) {
        const char *answer = json_string_value(json_array_get(choices, i));

        if (!answer || !*answer || g_ascii_isdigit(*answer))
            return;
        answer = answer_title(prompt, answer);
        news = news || !strstr(text->str, answer);
        g_string_append_printf(answers, "%s%s", i > 0 ? ", " : "", answer);
    }
    if (news && json_array_size(choices) > 1 && json_array_size(choices) <= ANSWERS_SHOWN)
        g_string_append_printf(text, " (%s)", answers->str);
}

static void show_instruction(Display *display, const json_t *prompt, bool after_story)
{
    GString *text = g_string_new(member_text(prompt, "text"));
    bool question = member_is(prompt, "kind", "ask") || member_is(prompt, "kind", "roll");

    if (member_is(prompt, "kind", "ask"))
        add_answers(text, prompt);
    if (text->len > 0 && (question || g_strcmp0(text->str, display->instruction) != 0)) {
        if (after_story && !question)
            leave_space(display);
        write_prose(display, text->str, HANGING_INDENT, question ? MAGENTA : CYAN);
    }
    g_free(display->instruction);
    display->instruction = g_string_free(text, FALSE);
}

void display_reply(Display *display, const json_t *reply)
{
    const json_t *events = json_object_get(reply, "events");
    const char *error = member_text(json_object_get(reply, "error"), "message");

    if (display->progressing)
        fputs(WIPE_LINE, stdout);
    display->progressing = false;
    if (member_flag(reply, "clear")) {
        fputs(display->terminal ? WIPE_SCREEN_AND_SCROLLBACK : "\n", stdout);
        g_clear_pointer(&display->instruction, g_free);
        display->spaced = true;
    }
    for (size_t i = 0; i < json_array_size(events); i++)
        show_event(display, json_array_get(events, i), i ? json_array_get(events, i - 1) : NULL);
    if (*error)
        show_error(display, error);
    if (!member_flag(reply, "quit"))
        show_instruction(display, json_object_get(reply, "prompt"), json_array_size(events) > 0);
    display->spaced = false;
    fflush(stdout);
}

void display_remark(Display *display, const char *text)
{
    write_prose(display, text, HANGING_INDENT, FAINT);
    fflush(stdout);
}

char *display_label(const Display *display, const json_t *reply, bool for_readline)
{
    const json_t *prompt = json_object_get(reply, "prompt");
    const char *fallback = answer_title(prompt, member_text(prompt, "default"));
    bool bold = display->colour && for_readline;

    return g_strdup_printf("%s%s%s%s%s%s> ", bold ? "\001" BOLD "\002" : "",
                           member_text(prompt, "label"), *fallback ? " [" : "", fallback,
                           *fallback ? "]" : "", bold ? "\001" PLAIN "\002" : "");
}

void display_echo(Display *display, const json_t *reply, const char *line)
{
    g_autofree char *label = display_label(display, reply, false);

    fputs(label, stdout);
    for (const char *at = line; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);

        if (g_unichar_iscntrl(character) && character != '\t')
            printf("\\x%02x", character);
        else
            fwrite(at, 1, g_utf8_next_char(at) - at, stdout);
    }
    putchar('\n');
}

void display_progress(void *context, int done, int total)
{
    Display *display = context;

    if (!display->terminal || total <= 0)
        return;
    printf(WIPE_LINE "Thinking... %d%% (Ctrl-C stops it)", (int)(100LL * done / total));
    fflush(stdout);
    display->progressing = true;
}
