/* Text with values in it, and the trace that `why` prints. */
#include "core/script/compiler.h"

#include <ctype.h>
#include <string.h>

/* "men", or with its noun "men|man|men". A bar in a condition has a space somewhere before it. */
static void read_braces(Compiler *compiler, const Node *node, char *text, Phrase *phrase)
{
    char *one = text + strcspn(text, "| ");
    char *several = *one == '|' ? strchr(one + 1, '|') : NULL;

    if (several) {
        *one = *several = '\0';
        phrase->one = one + 1;
        phrase->several = several + 1;
    }
    phrase->value = script_operand(compiler, node, text, several ? &(Type)ANY_NUMBER : NULL);
    if (script_listed("say ask", node->name))
        script_rely_on(compiler, node, phrase->value);
}

const Phrase *script_phrase(Compiler *compiler, const Node *node, const char *text)
{
    const Phrase *first = NULL;
    const Phrase **link = &first;

    while (text && *text) {
        Phrase *phrase = SCRIPT_NEW(compiler, Phrase);
        int length = (int)strcspn(text, "{");

        phrase->words = load_slice(compiler->loader, text, length);
        *link = phrase;
        link = &phrase->next;
        text += length;
        if (*text == '\0')
            break;

        length = (int)strcspn(++text, "}");
        if (text[length] == '\0')
            load_fail(compiler->loader, node, "A { in the text is never closed.");
        read_braces(compiler, node, load_slice(compiler->loader, text, length), phrase);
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
        int value = phrase->value ? script_value(machine, phrase->value) : 0;

        line_add(out, "%s", phrase->words);
        if (phrase->value)
            script_show(machine, &phrase->value->type, value, out);
        if (phrase->one)
            line_add(out, " %s", value == 1 ? phrase->one : phrase->several);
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

/* The subject of a part that only asks whether some thing has some quality; or NULL. */
static const Operand *quality_in(const Condition *part)
{
    const Operand *subject = part->tests->subject;
    size_t length = subject->owner ? strlen(subject->owner->label) : 0;

    return part->test_count == 1 && part->tests->span_count == 1 &&
                   subject->type.kind == KIND_FLAG && length > 0 &&
                   strncmp(subject->label, subject->owner->label, length) == 0 &&
                   subject->label[length] == ' '
               ? subject
               : NULL;
}

/* `plainly`, it is "camp is weak" and not "camp weak is yes". */
static void add_part(const Condition *part, bool plainly, Line *out)
{
    const Operand *quality = plainly ? quality_in(part) : NULL;

    if (quality)
        line_add(out, "%s is%s%s", quality->owner->label,
                 (part->tests->spans->high > 0) == part->tests->negated ? " not" : "",
                 quality->label + strlen(quality->owner->label));
    else
        line_add(out, "%s", part->words);
}

static void account(Machine *machine, const Clause *clause, bool plainly, Line *fact)
{
    bool stated = fact->length > 0;

    for (const Condition *part = clause->reason ? NULL : clause->when; part; part = part->next) {
        line_add(fact, "%s", part == clause->when ? ", since " : " and ");
        add_part(part, plainly, fact);
    }
    if (stated) {
        fact->text[0] = (char)toupper((unsigned char)fact->text[0]);
        line_add(fact, "%s", clause->reason ? ". " : ".");
    }
    script_say(machine, clause->reason, fact);
}

void script_account(Machine *machine, const Clause *clause, Line *fact)
{
    account(machine, clause, false, fact);
}

void script_trace(Machine *machine, const Clause *clause, Line *fact)
{
    Line plain = *fact;
    bool qualities = false;

    for (const Condition *part = clause->when; part && !clause->reason && !clause->aside;
         part = part->next)
        qualities |= quality_in(part) != NULL;
    if (qualities) {
        account(machine, clause, true, &plain);
        script_trace_plainly(machine, clause, fact, plain.text, false);
    } else {
        script_account(machine, clause, fact);
        script_tell(machine, clause, fact->text);
    }
}

void script_trace_plainly(Machine *machine, const Clause *clause, Line *fact, const char *gist,
                          bool leads)
{
    const Witness *witness = &machine->ruling->witness;
    Line plain = {0}, motive = {0};

    script_account(machine, clause, fact);
    line_add(&plain, "%s%s", gist, clause->reason && *gist && !leads ? " " : "");
    plain.text[0] = (char)toupper((unsigned char)plain.text[0]);
    script_say(machine, clause->reason, leads ? &motive : &plain);
    if (!clause->quiet)
        witness->hear(witness->context,
                      &(Event){EVENT_WHY, clause->rule, clause->audience, fact->text,
                               .literal = true, .detail = clause->detail, .gist = plain.text,
                               .motive = leads ? motive.text : NULL});
}

void script_tell(Machine *machine, const Clause *clause, const char *text)
{
    const Witness *witness = &machine->ruling->witness;

    if (listening(machine->ruling) && !clause->quiet)
        witness->hear(witness->context,
                      &(Event){EVENT_WHY, clause->rule, clause->audience, text, .literal = true,
                               .gist = clause->aside ? "" : NULL, .detail = clause->detail});
}
