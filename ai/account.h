/* Tells what a plan comes to, and how the search came by it. */
#ifndef SALIENT_AI_ACCOUNT_H
#define SALIENT_AI_ACCOUNT_H

#include "planner.h"
#include "search.h"

/* Plays the plan forward once, and fills in the candidate's orders, sequel, aims and reason. */
void account_of_plan(Planner *planner, const Plan *plan, Candidate *candidate);

/* The plan that is the doctrine's alone, for the planner's step. */
Plan plan_unaided(const Planner *planner);

typedef struct Account {
    bool changed;
    Line text, gist; /* as an Event's */
} Account;

void account_of_search(Planner *planner, Account *account);

/* These add to the trace. The enemy of an open doctrine learns that the search overruled it, and no
 * more: its estimates rest on all that its side knows. */
void account_tell(const Account *account, const Doctrine *doctrine, Thought *thought);
void account_tell_amendment(const Command *command, bool instead, const Doctrine *doctrine,
                            Thought *thought);

#endif
