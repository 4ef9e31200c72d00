/* Text with values in it, and the trace that `why` prints. */
#include "core/script/compiler.h"

#include <ctype.h>
#include <string.h>

const Phrase *script_phrase(Compiler *compiler, const Node *node, const char *text)
{
    const Phrase *first = NULL;
    const Phrase **link = &first;

    while (text && *text) {
        Phrase *phrase = SCRIPT_NEW(compiler, Phrase);
        int length = (int)strcspn(text, "{");

        phrase->words = load_format(compiler->loader, "%.*s", length, text);
        *link = phrase;
        link = &phrase->next;
        text += length;
        if (*text == '\0')
            break;

        length = (int)strcspn(++text, "}");
        if (text[length] == '\0')
            load_fail(compiler->loader, node, "A { in the text is never closed.");
        phrase->value = script_operand(compiler, node,
                                       load_format(compiler->loader, "%.*s", length, text), NULL);
        text += length + 1;
    }
    return first;
}

void script_show(Machine *machine, const Type *type, int value, Line *out)
{
    if (machine->sight)
        sight_show(machine->sight, type, value, out);
    else
        value_show(&machine->ruling->at, type, value, out);
}

void script_say(Machine *machine, const Phrase *phrase, Line *out)
{
    for (; phrase; phrase = phrase->next) {
        line_add(out, "%s", phrase->words);
        if (phrase->value)
            script_show(machine, &phrase->value->type, script_value(machine, phrase->value), out);
    }
}

void script_name(Machine *machine, const Operand *target, Line *out)
{
    line_add(out, "%s", target->label);
    if (target->owner) {
        line_add(out, " of ");
        script_show(machine, &target->owner->type, script_value(machine, target->owner), out);
    }
}

void script_account(Machine *machine, const Clause *clause, Line *fact)
{
    bool stated = fact->length > 0;

    if (!clause->reason)
        for (const Condition *part = clause->when; part; part = part->next)
            line_add(fact, "%s%s", part == clause->when ? ", since " : " and ", part->words);
    if (stated) {
        fact->text[0] = (char)toupper((unsigned char)fact->text[0]);
        line_add(fact, "%s", clause->reason ? ". " : ".");
    }
    script_say(machine, clause->reason, fact);
}

void script_trace(Machine *machine, const Clause *clause, Line *fact)
{
    script_account(machine, clause, fact);
    emit_text(machine->ruling, clause->audience, EVENT_WHY, clause->rule, "%s", fact->text);
}
