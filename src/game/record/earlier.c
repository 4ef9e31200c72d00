/* Looks back through a record for a decision, an `auto` or a report. */
#include "game/record/ledger.h"

#include <string.h>

const Entry *auto_before(const Record *record, int index, int side)
{
    for (int i = index - 1; i > 0; i--) {
        const Entry *entry = entry_at(record, i);

        if (entry->side == side && entry->by != BY_FORCED && !entry->remark)
            return entry->by == BY_AUTO ? entry : NULL;
    }
    return NULL;
}

bool is_decision(const Record *record, int index, unsigned sides)
{
    const Entry *entry = entry_at(record, index);

    if (index == 0 || !(sides & bit(entry->side)))
        return false;
    if (entry->by != BY_AUTO)
        return entry->by == BY_PERSON;

    const Entry *earlier = auto_before(record, index, entry->side);

    return !earlier || earlier->mandate.number != entry->mandate.number ||
           earlier->mandate.whole_turn != entry->mandate.whole_turn;
}

int last_report(const Record *record, const char *subject, int below)
{
    for (int i = below - 1; i > max_int(0, record->length - ENTRIES_SEARCHED); i--) {
        const char *about = entry_at(record, i)->subject;

        if (about && (!subject || strcmp(about, subject) == 0))
            return i;
    }
    return NONE;
}

json_t *amended_entry(const Record *record, int entry, int index)
{
    json_t *json = entry_json(entry_at(record, entry));

    for (int later = entry + 1; later < index; later++) {
        if (!entry_at(record, later)->amendment)
            continue;

        json_auto_t *amendment = entry_json(entry_at(record, later));

        EACH (rerun, amendment, "reruns") {
            if (member_int(rerun, "entry", NONE) == entry) {
                json_decref(json);
                json = json_incref(rerun);
            }
        }
    }
    return json;
}
