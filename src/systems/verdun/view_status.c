/* How the battle stands: the tracks, and what each variant now demands. */
#include "kit/lists.h"
#include "systems/verdun/rules/rules.h"

static int count_marked(const Position *at, int mark)
{
    int count = battle_of(at)->marks[mark];

    EACH_COUNTER (unit, at)
        count += unit->mark == mark && (unit->status == ON_MAP || unit->status == RESTING);
    return count;
}

static void show_tracks(const Position *at, View *view)
{
    view_track_text(view, NONE, "Turn", "%d of %d", at->state->turn, rules_of(at)->last_turn);
    view_track_text(view, NONE, "Date", "%s", verdun_day(today(at)).text);
    if (!variants_only(at)) {
        view_track_text(view, NONE, "Weather", "%s", battle_of(at)->snow ? "snow" : "clear");
        view_track(view, GERMAN, "Score", verdun_score(at));
        view_track(view, GERMAN, "Forts", verdun_german_forts(at));
        view_track(view, GERMAN, "Phosgene", battle_of(at)->phosgene);
    }
    for (int side = 0; side < SIDES; side++) {
        if (!variants_only(at)) {
            view_track(view, side, "Units", verdun_count_status(at, side, ON_MAP));
            view_track(view, side, "Resting", verdun_count_status(at, side, RESTING));
            view_track(view, side, "Lost", verdun_count_status(at, side, ELIMINATED));
            view_track(view, side, "Shells", verdun_shells_left(at, side));
        }
        if (in_use(at, USE_DECIMATION))
            view_track_text(view, side, "Decimated", "%d of %d", verdun_decimated(at, side),
                            verdun_decimation_limit(at, side, today(at)));
    }
}

static void show_french_handicaps(const Position *at, View *view)
{
    const Figures *figures = figures_of(at);
    int due = verdun_counterattacks_due(at);

    if (verdun_retreat_forbidden(at, today(at)))
        view_row(view, "No retreat through %s: a French move toward Verdun needs a roll (V6).",
                 verdun_day(figures->no_retreat_until).text);
    if (due > 0)
        view_row(view, "%d more counterattack%s due by %s, at a battalion each (V7).", due,
                 plural(due), verdun_day(figures->counterattacks_before).text);
    if (verdun_mark_tests(at, MARK_T, today(at)) && count_marked(at, MARK_T) > 0)
        view_row(view, "Colonial battalions (T) that may break if assaulted by %s: %d (V9).",
                 verdun_day(figures->colonial_until).text, count_marked(at, MARK_T));
    if (in_use(at, USE_SCATTER))
        view_row(view, "Demoralized French guns stray by a hex on 1-%d (V10).",
                 figures->scatter_on);
}

static void show_german_handicaps(const Position *at, View *view)
{
    const Figures *figures = figures_of(at);
    const Battle *battle = battle_of(at);
    int left = verdun_assaults_left(at, GERMAN);

    if (left < UNITS_LIMIT)
        view_row(view, "First day: %d more German battalion%s may assault%s (V11).", left,
                 plural(left),
                 battle->zwehl == ZWEHL_UNASKED ? "; von Zwehl has not been rolled for" : "");
    if (in_use(at, USE_PROLONGED) && !refereeing(at) && phasing_side(at) == GERMAN)
        view_row(view,
                 "The nearest German began %d hexes from Verdun, and is now %d. A gain of %d bars "
                 "this turn's reserves (V12).",
                 battle->nearest, verdun_nearest_german(at), figures->prolonged_gain);
    else if (in_use(at, USE_PROLONGED))
        view_row(view, "A German gain of %d hexes toward Verdun bars that turn's reserves (V12).",
                 figures->prolonged_gain);
    if (verdun_flame_fades(at, today(at)))
        view_row(view, "Flamethrowers fail on the toss of a coin (V13).");
    else if (in_use(at, USE_FADING_FLAME))
        view_row(view, "Flamethrowers are sure through %s (V13).",
                 verdun_day(figures->flame_until).text);
    if (count_marked(at, MARK_A) > 0)
        view_row(view, "V Reserve battalions (A) that may break in their first fight: %d (V14).",
                 count_marked(at, MARK_A));
}

static void show_standing_answers(const Position *at, int side, View *view)
{
    Line line = {0};

    for (int topic = 0; topic < TOPICS; topic++)
        if (policy_of(at, side, topic) > POLICY_ASK)
            line_join(&line, ", ", "%s %s", domain_id(at->world, &VERDUN_TOPICS, topic),
                      domain_id(at->world, &VERDUN_POLICIES, policy_of(at, side, topic)));
    if (line.length > 0)
        view_row(view, "Standing answers of the %s: %s.", side_title(at->world, side), line.text);
}

void verdun_view_status(const Position *at, View *view)
{
    const Rules *rules = rules_of(at);
    const Figures *figures = &rules->figures;
    int until = today(at) <= figures->early_until ? figures->early_until : figures->middle_until;

    show_tracks(at, view);
    view_list(view, "status", NONE, "What the rules demand", NULL);
    if (!variants_only(at))
        view_row(
            view,
            "The Germans win by ending a turn in Verdun, or with %d points after %s; %d draws. "
            "A fort is worth %d, a French loss 1 and a German loss -1.",
            rules->german_win, verdun_day(date_of_turn(at, rules->last_turn)).text, rules->draw,
            rules->fort_points);
    if (in_use(at, USE_DECIMATION) && today(at) <= until)
        view_row(view, "The decimation limits change after %s, to %d German and %d French (V3).",
                 verdun_day(until).text, verdun_decimation_limit(at, GERMAN, until + 1),
                 verdun_decimation_limit(at, FRENCH, until + 1));
    show_french_handicaps(at, view);
    show_german_handicaps(at, view);
    for (int side = 0; side < SIDES; side++)
        show_standing_answers(at, side, view);
}
