/* Reads the charts and the map into the rules. */
#ifndef SALIENT_SYSTEMS_VERDUN_CHARTS_H
#define SALIENT_SYSTEMS_VERDUN_CHARTS_H

#include "systems/verdun/state.h"

/* The calendar must cover the scenario, so the rules have their last turn already. */
void verdun_load_charts(Loader *loader, Rules *rules);
void verdun_load_map(Loader *loader, Rules *rules, const Node *scenario);

#endif
