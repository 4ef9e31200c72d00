/* Reading lines from a person, through readline's callback interface. */
#include "keyboard.h"

#include "../common/script.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <readline/history.h>
#include <readline/readline.h>

enum { HISTORY_KEPT = 1000 };

static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGWINCH, SIGTSTP, SIGQUIT};

/* Neither readline's callbacks nor signal handlers take a context. */
static struct {
    const SalientHost *host;
    SalientSeat *seat;
    int signals[2]; /* a pipe, since a signal may land on any thread */
    struct sigaction before[G_N_ELEMENTS(SIGNALS)];
    atomic_bool reading, ending;
    char *history_file;
    bool entered;
    char *line;       /* readline's, once entered; NULL at the end of input */
    char *unfinished; /* what was being typed when news came */
    int cursor;
} keyboard;

/* Lets a signal do what it would have done without us. Raising SIGSTOP for SIGTSTP would not do:
 * where no shell could bring the game back, the system discards SIGTSTP, and never SIGSTOP. */
static void pass_on(int number)
{
    struct sigaction ours;
    sigset_t just_this, blocked;
    size_t index = 0;

    while (SIGNALS[index] != number)
        index++;
    sigemptyset(&just_this);
    sigaddset(&just_this, number);
    sigaction(number, &keyboard.before[index], &ours);
    pthread_sigmask(SIG_UNBLOCK, &just_this, &blocked);
    raise(number);
    pthread_sigmask(SIG_SETMASK, &blocked, NULL);
    sigaction(number, &ours, NULL);
}

static void on_signal(int number)
{
    int saved = errno;
    unsigned char byte = (unsigned char)number;

    if (number == SIGTERM || number == SIGHUP)
        keyboard.ending = true;
    if (keyboard.reading || number == SIGWINCH) {
        ssize_t written = write(keyboard.signals[1], &byte, 1);

        (void)written; /* A full pipe will wake the reader anyway. */
    } else if (number == SIGTSTP || number == SIGQUIT) {
        pass_on(number);
    } else {
        keyboard.host->interrupt(keyboard.seat);
    }
    errno = saved;
}

/* In whole characters. */
static size_t shared_start(char *const *words, size_t count)
{
    size_t length = strlen(words[0]);

    for (size_t i = 1; i < count; i++)
        while (strncmp(words[0], words[i], length) != 0 || (words[0][length] & 0xc0) == 0x80)
            length--;
    return length;
}

/* The host matches without case or accents, so a word need not begin with what was typed. */
static char **complete(const char *typed, int start, int end)
{
    g_autofree char *bytes = g_strndup(rl_line_buffer, end);
    g_autofree char *line = script_decode(bytes);
    json_t *words = reply_take(keyboard.host, keyboard.host->complete(keyboard.seat, line));
    size_t count = json_array_size(words);
    char **matches = count > 0 ? calloc(count + 2, sizeof *matches) : NULL;

    rl_attempted_completion_over = 1;
    if (matches) {
        char **listed = count == 1 ? matches : matches + 1;

        for (size_t i = 0; i < count; i++)
            listed[i] = strdup(json_string_value(json_array_get(words, i)));

        size_t shared = shared_start(listed, count);

        if (count > 1)
            matches[0] = (int)shared >= end - start ? strndup(listed[0], shared) : strdup(typed);
        else if (g_str_has_suffix(listed[0], "="))
            rl_completion_suppress_append = 1;
    }
    json_decref(words);
    return matches;
}

static void set_up_readline(void)
{
    static const char *const SETTINGS[][2] = {
        {"show-all-if-ambiguous", "on"},
        {"completion-ignore-case", "on"},
        {"enable-bracketed-paste", "off"}, /* Pasted lines run one by one. */
        {"input-meta", "on"},              /* Accents can be typed in any locale. */
        {"output-meta", "on"},
        {"convert-meta", "off"},
    };
    static char spaces[] = " \t";

    rl_readline_name = "salient";
    rl_catch_signals = 0;
    rl_catch_sigwinch = 0;
    rl_change_environment = 0;
    rl_completer_word_break_characters = spaces;
    rl_attempted_completion_function = complete;
    for (size_t i = 0; i < G_N_ELEMENTS(SETTINGS); i++)
        rl_variable_bind(SETTINGS[i][0], SETTINGS[i][1]);

    /* This reads the user's .inputrc, which so has the last word. */
    rl_initialize();
}

/* History is a convenience: a game goes on without it. */
static void open_history(const char *folder)
{
    using_history();
    stifle_history(HISTORY_KEPT);
    if (!folder || g_mkdir_with_parents(folder, 0700) != 0)
        return;
    keyboard.history_file = g_build_filename(folder, "history", NULL);
    if (read_history(keyboard.history_file) == ENOENT)
        write_history(keyboard.history_file);
    history_truncate_file(keyboard.history_file, HISTORY_KEPT);
}

bool keyboard_open(const SalientHost *host, SalientSeat *seat)
{
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};

    if (!g_unix_open_pipe(keyboard.signals, FD_CLOEXEC, NULL))
        return false;
    g_unix_set_fd_nonblocking(keyboard.signals[1], TRUE, NULL);
    keyboard.host = host;
    keyboard.seat = seat;
    set_up_readline();
    open_history(host->setting(host, "state-folder"));
    for (size_t i = 0; i < G_N_ELEMENTS(SIGNALS); i++)
        sigaction(SIGNALS[i], &action, &keyboard.before[i]);
    return true;
}

void keyboard_close(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(SIGNALS); i++)
        sigaction(SIGNALS[i], &keyboard.before[i], NULL);
    close(keyboard.signals[0]);
    close(keyboard.signals[1]);
    keyboard_change_hands();
}

void keyboard_remember(const char *line)
{
    HIST_ENTRY *last = history_get(history_base + history_length - 1);

    if (!line[strspn(line, " \t")] || (last && strcmp(last->line, line) == 0))
        return;
    add_history(line);
    if (keyboard.history_file)
        append_history(1, keyboard.history_file);
}

void keyboard_change_hands(void)
{
    rl_clear_history();
    g_clear_pointer(&keyboard.history_file, g_free);
    g_clear_pointer(&keyboard.unfinished, g_free);
}

static void on_line(char *line)
{
    rl_callback_handler_remove();
    keyboard.line = line;
    keyboard.entered = true;
}

static void start_line(const char *label)
{
    keyboard.entered = false;
    keyboard.reading = true;
    rl_callback_handler_install(label, on_line);
    if (keyboard.unfinished) {
        rl_insert_text(keyboard.unfinished);
        rl_point = keyboard.cursor;
        rl_redisplay();
        g_clear_pointer(&keyboard.unfinished, g_free);
    }
}

static void drop_line(void)
{
    rl_free_line_state();
    rl_callback_sigcleanup();
    rl_callback_handler_remove();
}

/* Ctrl-Z and Ctrl-\ leave the terminal as they found it. */
static void yield_terminal(int number)
{
    rl_deprep_terminal();
    pass_on(number);
    rl_prep_terminal(1);
    rl_clear_visible_line();
    rl_forced_update_display();
}

/* True if it was Ctrl-C on an empty line. On any other line, Ctrl-C just starts it again. */
static bool take_signal(const char *label)
{
    unsigned char number = 0;
    bool empty = rl_end == 0;

    if (read(keyboard.signals[0], &number, 1) != 1)
        return false;
    if (number == SIGWINCH)
        rl_resize_terminal();
    if (number == SIGTSTP || number == SIGQUIT)
        yield_terminal(number);
    if (number != SIGINT)
        return false;
    drop_line();
    puts("^C");
    if (!empty)
        start_line(label);
    return empty;
}

static KeyboardResult wait_for_line(const char *label)
{
    struct pollfd watched[] = {{keyboard.signals[0], POLLIN, 0},
                               {keyboard.host->descriptor(keyboard.seat), POLLIN, 0},
                               {STDIN_FILENO, POLLIN, 0}};

    while (!keyboard.entered && !keyboard.ending) {
        if (poll(watched, G_N_ELEMENTS(watched), -1) < 0) {
            keyboard.ending = keyboard.ending || errno != EINTR;
        } else if (watched[0].revents) {
            if (take_signal(label))
                return KEYBOARD_INTERRUPTED;
        } else if (watched[1].revents) {
            keyboard.unfinished = g_strndup(rl_line_buffer, rl_end);
            keyboard.cursor = rl_point;
            rl_clear_visible_line();
            drop_line();
            return KEYBOARD_WOKEN;
        } else if (watched[2].revents & POLLIN) {
            rl_callback_read_char();
        } else {
            keyboard.ending = true;
        }
    }
    if (keyboard.entered && keyboard.line)
        return KEYBOARD_LINE;
    drop_line();
    putchar('\n');
    return KEYBOARD_END;
}

KeyboardResult keyboard_read(const char *label, char **line)
{
    start_line(label);

    KeyboardResult result = wait_for_line(label);

    keyboard.reading = false;
    *line = result == KEYBOARD_LINE ? script_decode(keyboard.line) : NULL;
    g_clear_pointer(&keyboard.line, free);
    return result;
}
