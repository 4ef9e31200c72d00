/* The word `why`: what decided the latest choices, and the working behind what has happened. */
#include "game/words/words.h"

#include "game/record/run.h"
#include "game/render/recap.h"

#include <string.h>

enum {
    RULINGS_SHOWN = 3, /* for `why WORDS` */
    SCREENFUL = 20,    /* the rows of a plain answer */
    OPENING_ROWS = 8,  /* of those, for the choices, if the working wants the rest */
};

static const char SET_IN[] = "  ";
static const char DICE_OPENING[] = "This is how the rules and the dice decided it.";

typedef enum Telling {
    TELL_ALL,
    TELL_PLAINLY, /* choices by their gist, and none of a doctrine's bookkeeping */
    TELL_BRIEFLY, /* nor any other detail, nor bare dice */
    TELL_DICE,
} Telling;

/* Choices that were made for one reason are told by the first of them. */
typedef struct Headline {
    char *text, *motive;
    int times;
    bool shown;
} Headline;

typedef struct Explanation {
    const Seat *seat;
    Telling telling;
    GPtrArray *lines;
    GArray *headlines; /* or NULL, to leave choices among the lines */
    bool abridged;
    GHashTable *headings; /* on a screen: for each line of an act, the line that opens that act */
} Explanation;

/* The act that is being told, such as an assault. */
typedef struct Act {
    const json_t *opening; /* or NULL, between acts */
    char *heading;         /* its line, once it has one */
} Act;

static void clear_headline(void *headline)
{
    g_free(((Headline *)headline)->text);
    g_free(((Headline *)headline)->motive);
}

/* The same words, but perhaps for a first one that names the subject. */
static bool same_reason(const char *a, const char *b)
{
    return g_str_equal(a + strcspn(a, " "), b + strcspn(b, " ")) &&
           (strchr(a, ' ') || g_str_equal(a, b));
}

static void add_choice(Explanation *answer, const char *gist, const char *motive)
{
    Headline headline = {g_strconcat(gist, *motive ? " " : "", motive, NULL), NULL, 1};

    if (!answer->headlines) {
        g_ptr_array_add(answer->lines, headline.text);
        return;
    }
    headline.motive = g_strdup(*motive ? motive : gist);
    for (guint i = 0; i < answer->headlines->len; i++) {
        Headline *earlier = &g_array_index(answer->headlines, Headline, i);

        if (same_reason(earlier->motive, headline.motive)) {
            earlier->times += !g_str_equal(earlier->text, headline.text);
            clear_headline(&headline);
            return;
        }
    }
    g_array_append_val(answer->headlines, headline);
}

/* On a screen the working is set in, between the lines of the story that it joins. */
static void add_line(Explanation *answer, const char *text)
{
    g_ptr_array_add(answer->lines, g_strconcat(answer->headlines ? SET_IN : "", text, NULL));
}

static bool is_set_in(const Explanation *answer, guint line)
{
    return g_str_has_prefix(answer->lines->pdata[line], SET_IN);
}

/* Puts the latest line under the act's heading. */
static void file_line(Explanation *answer, const Act *act)
{
    if (act->heading)
        g_hash_table_insert(answer->headings, answer->lines->pdata[answer->lines->len - 1],
                            act->heading);
}

static void add_story(Explanation *answer, Act *act, const json_t *event)
{
    if (!answer->headlines || !event || member_is(event, "kind", "turn") ||
        member_is(event, "kind", "lesson"))
        return;

    char *line = g_strdup(event_words(event));

    g_ptr_array_add(answer->lines, line);
    if (event == act->opening)
        act->heading = line;
    file_line(answer, act);
}

static void follow_act(const Explanation *answer, Act *act, const json_t *event)
{
    Position at = game_position(answer->seat->game);
    const Deed *deed = at.world->system->staff ? thread_follow(&(Thread){&at, NONE}, event) : NULL;

    if (!deed || deed->weight <= DEED_NOTABLE)
        *act = (Act){deed ? event : NULL};
}

/* A new string; or NULL, if this telling leaves the event out. */
static char *words_for(Explanation *answer, const json_t *event)
{
    const char *rule = member_text(event, "rule"), *text = member_text(event, "text");

    if (answer->telling != TELL_ALL && json_object_get(event, "gist")) {
        text = member_text(event, "gist");
        answer->abridged = true;
    }
    if (!*text ||
        (json_is_true(json_object_get(event, "detail")) && answer->telling == TELL_BRIEFLY)) {
        answer->abridged = true;
        return NULL;
    }
    return *rule ? g_strdup_printf("%s (%s)", text, rule) : g_strdup(text);
}

static void add_working(Explanation *answer, json_t *events)
{
    const Seat *seat = answer->seat;
    const json_t *lead = NULL; /* the line of the story just before, unless it has been told */
    bool working = false;
    Act act = {0};

    EACH_ITEM (event, events) {
        if (!may_see(seat_viewer(seat), member_audience(seat->game->world, event)))
            continue;
        if (!event_is_working(event)) {
            follow_act(answer, &act, event);
            add_story(answer, &act, working ? event : NULL);
            lead = working ? NULL : event;
            working = false;
            continue;
        }

        g_autofree char *line = words_for(answer, event);

        if (line && answer->telling != TELL_ALL && json_object_get(event, "motive")) {
            add_choice(answer, line, member_text(event, "motive"));
        } else if (line) {
            add_story(answer, &act, act.heading || lead == act.opening ? NULL : act.opening);
            add_story(answer, &act, lead);
            lead = NULL;
            add_line(answer, line);
            file_line(answer, &act);
            working = true;
        }
    }
}

static void add_dice(Explanation *answer, json_t *rolls)
{
    const Seat *seat = answer->seat;

    EACH_ITEM (roll, rolls) {
        Line text = {0};

        if (!may_see(seat_viewer(seat), member_audience(seat->game->world, roll)))
            continue;
        log_roll_text(roll, &text);
        line_add(&text, ".");
        if (answer->telling == TELL_BRIEFLY)
            answer->abridged = true;
        else
            add_line(answer, text.text);
    }
}

/* An entry that does not explain its dice at least shows them. */
static void explain(Explanation *answer, json_t *entry)
{
    json_t *thought = json_object_get(entry, "thought");

    if (answer->telling == TELL_DICE)
        add_dice(answer, json_object_get(thought, "rolls"));
    else
        add_working(answer, json_object_get(thought, "trace"));

    guint before = answer->lines->len;

    if (answer->telling != TELL_DICE)
        add_working(answer, json_object_get(entry, "events"));
    if (answer->lines->len == before)
        add_dice(answer, json_object_get(entry, "rolls"));
}

static void explain_entries(Explanation *answer, int start, int end)
{
    for (int i = start; i < end; i++) {
        json_auto_t *entry = entry_json(entry_at(answer->seat->game->record, i));

        explain(answer, entry);
    }
}

static void explain_numbered(Explanation *answer, int number)
{
    const Game *game = answer->seat->game;
    int viewer = game->replay ? REFEREE : seat_viewer(answer->seat);

    for (int i = 0; i < game->record->length; i++)
        if (entry_number(game->record, i, viewer) == number)
            explain_entries(answer, i, i + 1);
    if (game->wait.active && entry_number(game->record, game->record->length, viewer) == number)
        explain(answer, game->wait.log);
}

/* The latest decision that has anything to explain, and all that followed from it. */
static void explain_latest(Explanation *answer)
{
    const Game *game = answer->seat->game;
    int end = game->record->applied, floor = max_int(0, end - ENTRIES_SEARCHED);

    if (game->wait.active)
        explain(answer, game->wait.log);
    while (answer->lines->len == 0 && !answer->abridged && end > floor) {
        int start = seat_decisions_start(answer->seat, end, 1);

        explain_entries(answer, start, end);
        end = start;
    }
}

/* ---- What bears on one unit */

typedef struct Focus {
    const Seat *seat;
    Position at;
    const Domain *units;
    int unit; /* or NONE, if the words name none */
} Focus;

static Focus focus_on(const Seat *seat, const char *words)
{
    Focus focus = {seat, game_position(seat->game), NULL, NONE};
    char key[KEY_SIZE], title[KEY_SIZE];

    for (const Domain *const *each = focus.at.world->system->domains; each && *each; each++)
        if (g_str_equal((*each)->name, "unit"))
            focus.units = *each;
    text_fold(words, key);
    for (int i = focus.units ? domain_count(focus.at.world, focus.units) : 0; i-- > 0;) {
        if (!domain_known(&focus.at, focus.units, seat_viewer(seat), i))
            continue;
        text_fold(domain_title(&focus.at, focus.units, i), title);
        if (g_str_equal(key, title) || g_str_equal(key, domain_id(focus.at.world, focus.units, i)))
            focus.unit = i;
    }
    return focus;
}

/* As whole words, so that "6th Division" is not found in "36th Division". */
static bool has_name(const char *text, const char *name)
{
    for (const char *found = text; *name && (found = strstr(found, name)); found++)
        if ((found == text || !g_ascii_isalnum(found[-1])) && !g_ascii_isalnum(found[strlen(name)]))
            return true;
    return false;
}

static bool names_unit(const Focus *focus, const json_t *event, const char *member, int unit)
{
    const Seat *seat = focus->seat;

    return may_see(seat_viewer(seat), member_audience(focus->at.world, event)) &&
           domain_known(&focus->at, focus->units, seat_viewer(seat), unit) &&
           has_name(member_text(event, member), domain_title(&focus->at, focus->units, unit));
}

/* Whether a line of the story names the two together, as it does those who fight. */
static bool is_partner(const Focus *focus, json_t *events, int other)
{
    EACH_ITEM (event, events)
        if (!event_is_working(event) && names_unit(focus, event, "text", focus->unit) &&
            names_unit(focus, event, "text", other))
            return true;
    return false;
}

/* A line that names no unit goes on from the one before it. */
static bool concerns(const Focus *focus, json_t *events, const json_t *event, bool so_far)
{
    for (int i = 0, count = domain_count(focus->at.world, focus->units); i < count; i++) {
        if (!names_unit(focus, event, "text", i))
            continue;
        if (i == focus->unit || is_partner(focus, events, i))
            return true;
        so_far = false;
    }
    return so_far;
}

/* Leaves in the entry only what concerns the unit. False if nothing does. */
static bool narrow(const Focus *focus, json_t *entry)
{
    json_t *events = json_object_get(entry, "events"), *kept = json_array();
    bool chosen = has_name(member_text(entry, "command"),
                           domain_id(focus->at.world, focus->units, focus->unit));
    bool wanted = chosen;

    EACH (event, json_object_get(entry, "thought"), "trace")
        chosen |=
            names_unit(focus, event, json_object_get(event, "gist") ? "gist" : "text", focus->unit);
    EACH_ITEM (event, events) {
        wanted = concerns(focus, events, event, wanted);
        if (wanted)
            json_array_append(kept, event);
        else if (event_is_working(event))
            json_object_del(entry, "rolls");
    }
    if (!chosen)
        json_object_del(entry, "thought");
    chosen |= json_array_size(kept) > 0;
    json_object_set_new(entry, "events", kept);
    return chosen;
}

/* ---- The rulings on a subject */

/* A doctrine's bookkeeping names nearly everything, so it counts only where it is to be shown. */
static bool mentions(const Explanation *answer, json_t *entry, const char *words)
{
    Telling telling = answer->telling == TELL_ALL ? TELL_ALL : TELL_PLAINLY;
    json_auto_t *story = entry_story(entry);
    g_autoptr(GPtrArray) working = g_ptr_array_new_with_free_func(g_free);

    explain(&(Explanation){answer->seat, telling, working}, entry);
    EACH_ITEM (event, story)
        if (g_str_match_string(words, member_text(event, "text"), TRUE))
            return true;
    for (guint i = 0; i < working->len; i++)
        if (g_str_match_string(words, working->pdata[i], TRUE))
            return true;
    return g_str_match_string(words, member_text(entry, "command"), TRUE);
}

static void explain_about(Explanation *answer, const char *words)
{
    int end = answer->seat->game->record->applied, found = 0;
    Focus focus = focus_on(answer->seat, words);

    for (int i = end - 1; i >= max_int(0, end - ENTRIES_SEARCHED) && found < RULINGS_SHOWN; i--) {
        json_auto_t *whole = seat_entry(answer->seat, i);
        json_auto_t *entry = json_copy(whole);
        g_autoptr(GPtrArray) working = g_ptr_array_new_with_free_func(g_free);
        Explanation part = {answer->seat, answer->telling, working};

        if (!(focus.unit == NONE ? mentions(answer, entry, words) : narrow(&focus, entry)))
            continue;
        explain(&part, entry);
        if (working->len == 0)
            continue;
        g_ptr_array_insert(answer->lines, 0, g_strdup_printf("%s:", member_text(entry, "clock")));
        for (guint j = 0; j < working->len; j++)
            g_ptr_array_insert(answer->lines, (int)j + 1,
                               g_strconcat("  ", working->pdata[j], NULL));
        answer->abridged |= part.abridged;
        found++;
    }
}

/* Starts the answer afresh. */
static void gather(Explanation *answer, Telling telling, const char *subject)
{
    int number;

    answer->telling = telling;
    answer->abridged = false;
    g_ptr_array_set_size(answer->lines, 0);
    if (answer->headlines) {
        g_array_set_size(answer->headlines, 0);
        g_hash_table_remove_all(answer->headings);
    }
    if (!*subject)
        explain_latest(answer);
    else if (number_read(subject, &number))
        explain_numbered(answer, number);
    else
        explain_about(answer, subject);
}

/* ---- Fitting it on a screen */

/* The most rows that the line takes when it is wrapped at spaces, and then indented. */
static int rows_of(const Seat *seat, const char *line)
{
    enum { USUAL_COLUMNS = 80, INDENT = 4 };
    int room =
        max_int((seat->screen.columns ? seat->screen.columns : USUAL_COLUMNS) - 1, 2 * INDENT);
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    int rows = 1, used = 0;

    for (char **word = words; *word; word++) {
        used += text_width(*word) + (word > words);
        if (used > room) {
            rows++;
            used = INDENT + text_width(*word);
        }
    }
    return rows;
}

static int rows_in(const Explanation *answer)
{
    int rows = 0;

    for (guint i = 0; i < answer->lines->len; i++)
        rows += rows_of(answer->seat, answer->lines->pdata[i]);
    for (guint i = 0; answer->headlines && i < answer->headlines->len; i++)
        rows += rows_of(answer->seat, g_array_index(answer->headlines, Headline, i).text);
    return rows;
}

/* Of those not yet shown, the one that stands for the most choices; of equals, the latest. */
static Headline *weightiest(GArray *headlines)
{
    Headline *best = NULL;

    for (guint i = 0; i < headlines->len; i++) {
        Headline *each = &g_array_index(headlines, Headline, i);

        if (!each->shown && (!best || each->times >= best->times))
            best = each;
    }
    return best;
}

/* Takes the headlines out of the answer, and adds as many as there is room for to `opening`. */
static void choose_opening(Explanation *answer, int room, GPtrArray *opening)
{
    g_autoptr(GArray) headlines = g_steal_pointer(&answer->headlines);
    int left = max_int(room - rows_in(answer), OPENING_ROWS);
    Headline *next;

    for (bool first = true; headlines && (next = weightiest(headlines)); first = false) {
        if (next->times > 1) {
            g_autofree char *alone = next->text;

            next->text = g_strdup_printf("%s (%d more like it.)", alone, next->times - 1);
        }
        left -= rows_of(answer->seat, next->text);
        if (left < 0 && !first)
            break;
        next->shown = true;
    }
    for (guint i = 0; headlines && i < headlines->len; i++)
        if (g_array_index(headlines, Headline, i).shown)
            g_ptr_array_add(opening, g_strdup(g_array_index(headlines, Headline, i).text));
}

/* The first line from which the rest fit. */
static guint first_to_fit(const Explanation *answer, int room)
{
    guint first = 0;

    for (int rows = rows_in(answer); rows > room && first < answer->lines->len; first++)
        rows -= rows_of(answer->seat, answer->lines->pdata[first]);
    return first;
}

/* The heading that the line stands under, or NULL. */
static const char *heading_above(const Explanation *answer, guint line)
{
    const char *text = line < answer->lines->len ? answer->lines->pdata[line] : NULL;
    const char *heading = g_hash_table_lookup(answer->headings, text);

    return heading == text ? NULL : heading;
}

/* Returns how many lines it dropped. It does not cut into a ruling if a later one is left whole,
 * and an act that it does cut into keeps its heading. */
static guint drop_earliest(Explanation *answer, int room)
{
    guint dropped = first_to_fit(answer, room), whole = dropped;
    const char *heading = heading_above(answer, dropped);
    char *kept = NULL;

    while (whole < answer->lines->len && (is_set_in(answer, whole) || heading_above(answer, whole)))
        whole++;
    if (dropped > 0 && (heading || is_set_in(answer, dropped - 1)) &&
        whole + 1 < answer->lines->len) {
        dropped = whole;
    } else if (heading) {
        dropped = first_to_fit(answer, room - rows_of(answer->seat, heading));
        kept = g_strdup(heading_above(answer, dropped));
    }
    g_ptr_array_remove_range(answer->lines, 0, dropped);
    if (kept)
        g_ptr_array_insert(answer->lines, 0, kept);
    return dropped;
}

/* Keeps the weightiest choices and the latest working, and says how to see the rest. */
static void fit(Explanation *answer, const char *subject)
{
    g_autoptr(GPtrArray) opening = g_ptr_array_new_with_free_func(g_free);
    char *footnote =
        g_strdup_printf("(`why all%s%s` gives all the working.)", *subject ? " " : "", subject);
    int room = SCREENFUL - rows_of(answer->seat, footnote);

    if (rows_in(answer) > room) {
        gather(answer, TELL_BRIEFLY, subject);
        if (rows_in(answer) == 0)
            gather(answer, TELL_PLAINLY, subject);
    }
    choose_opening(answer, room, opening);
    room -= rows_in(&(Explanation){answer->seat, .lines = opening});

    guint dropped = drop_earliest(answer, opening->len > 0 ? room : room - 1);

    if (opening->len == 0 && answer->lines->len > 0 && is_set_in(answer, 0))
        g_ptr_array_add(opening, g_strdup(DICE_OPENING));
    while (opening->len > 0)
        g_ptr_array_insert(answer->lines, 0, g_ptr_array_steal_index(opening, opening->len - 1));
    if (answer->lines->len == 0 && answer->abridged)
        g_ptr_array_add(answer->lines, g_strdup("Nothing more seemed worth doing there."));
    if (answer->abridged || dropped > 0)
        g_ptr_array_add(answer->lines, footnote);
    else
        g_free(footnote);
}

static bool word_why(Seat *seat, const char *rest, Line *why)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    const char *after;
    g_autofree char *first = first_word(rest, &after);
    Explanation answer = {seat, .lines = lines};
    int number;

    (void)why;
    if (g_ascii_strcasecmp(rest, "dice") == 0) {
        gather(&answer, TELL_DICE, "");
    } else if (g_ascii_strcasecmp(first, "all") == 0) {
        gather(&answer, TELL_ALL, after);
    } else if (seat->pointing && number_read(rest, &number)) {
        /* A page shows one entry's working in a window that scrolls. */
        gather(&answer, TELL_PLAINLY, rest);
        if (lines->len == 0)
            gather(&answer, TELL_ALL, rest);
    } else {
        g_autoptr(GHashTable) headings = g_hash_table_new(NULL, NULL);

        answer.headings = headings;
        answer.headlines = g_array_new(FALSE, FALSE, sizeof(Headline));
        g_array_set_clear_func(answer.headlines, clear_headline);
        gather(&answer, TELL_PLAINLY, rest);
        fit(&answer, rest);
    }
    g_ptr_array_add(lines, NULL);

    g_autofree char *text = g_strjoinv("\n", (char **)lines->pdata);

    seat_say(seat, "why", "%s", *text ? text : "There is no ruling to explain.");
    return true;
}

const Word WHY_WORDS[] = {
    {"why", "[all] [WORDS | N] | dice",
     "The reasons for what just happened, for a place or a unit, or for entry N; `all` adds the "
     "sums.",
     0, word_why, TOPIC_PLACES, "all dice"},
    {0},
};
