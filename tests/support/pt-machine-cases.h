/* Small random problems on machines, solved by scoring every mapping. */

#pragma once

#include "support/pt-test-machines.h"

G_BEGIN_DECLS

#define MACHINE_CASE_MAX 8

typedef struct
{
  PtGraph *graph;
  guint32 *pins; /* NULL, or ranks. */
  guint min_groups, max_groups;
  gint64 tk[MACHINE_CASE_MAX + 1]; /* The least on so many ranks, or G_MAXINT64. */
  gint64 least_tk;
} MachineCase;

/* The machine is by turns of any kind, symmetric, or uniform. */
MachineCase *machine_case_new (PtRandom *random);
void machine_case_free (MachineCase *self);

gboolean machine_case_keeps_pins (const MachineCase *self, const guint32 *rank);

/* Returns: the best speedup on @n_groups ranks, rounded down to two decimals, and at least 1. */
double machine_case_get_speedup (const MachineCase *self, guint n_groups);

/* Returns: the fewest ranks that reach @speedup, or 0. */
guint machine_case_find_fewest (const MachineCase *self, double speedup);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MachineCase, machine_case_free)

G_END_DECLS
