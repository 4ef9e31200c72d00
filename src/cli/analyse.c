/* `salient analyse`. */
#include "cli/cli.h"

#include "study/analysis.h"

static int analyse(const Invocation *invocation, Record *record)
{
    const World *world = record_world(record);
    int side = invocation->side ? domain_find(world, &SIDE_DOMAIN, invocation->side) : NONE;
    Line why = {0};

    if (invocation->side && side == NONE)
        return cli_refuse("--side must be %s or %s, not \"%s\".", world->system->sides[0],
                          world->system->sides[1], invocation->side);

    json_auto_t *analysis = analysis_of(record, side, &CLI_PATIENCE, &why);

    if (!analysis)
        return cli_refuse("%s: %s", invocation->words[0], why.text);
    if (invocation->json)
        cli_print_json(json_incref(analysis));
    else
        cli_print_report(member_text(analysis, "text"));
    return 0;
}

int cli_analyse(const Invocation *invocation)
{
    g_autoptr(Library) library = cli_library(invocation);
    g_autoptr(Record) record = library ? cli_record(library, invocation->words[0]) : NULL;

    return record ? analyse(invocation, record) : EXIT_REFUSED;
}
