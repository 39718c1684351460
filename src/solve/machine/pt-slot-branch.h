/* Branch and bound on one set of ranks, in slices of work. */

#pragma once

#include "solve/machine/pt-slot-tables.h"

G_BEGIN_DECLS

typedef struct _PtSlotBranch PtSlotBranch;

typedef enum
{
  PT_BRANCH_PAUSED,
  PT_BRANCH_FOUND,     /* An assignment within the limit. */
  PT_BRANCH_EXHAUSTED, /* None is within the limit. */
} PtBranchOutcome;

/* Borrows @tables. */
PtSlotBranch *pt_slot_branch_new (const PtSlotTables *tables);
void pt_slot_branch_free (PtSlotBranch *self);

/* Goes on seeking an assignment whose Tk is within @limit, and puts it in @slot. @limit may not
 * rise from call to call, and must fall below the Tk of what was found. It pauses once it has used
 * up @work, which it lowers, and adds its nodes to @n_nodes. */
PtBranchOutcome
pt_slot_branch_run (PtSlotBranch *self, gint64 limit, gint64 *work, guint64 *n_nodes, guint8 *slot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtSlotBranch, pt_slot_branch_free)

G_END_DECLS
