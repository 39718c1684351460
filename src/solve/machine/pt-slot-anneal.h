/* Good assignments of a small problem, by simulated annealing. It proves nothing. */

#pragma once

#include "base/pt-random.h"
#include "solve/machine/pt-slot-tables.h"

G_BEGIN_DECLS

/* Puts each vertex in a random @slot that keeps its pin, leaving no slot empty. */
void pt_slot_anneal_start (const PtSlotTables *tables, PtRandom *random, guint8 *slot);

/* Cools once from @slot, in about @work, and leaves there the best assignment that it met.
 *
 * Returns: how many moves it tried. */
guint64 pt_slot_anneal (const PtSlotTables *tables,
                        PtRandom *random,
                        gint64 work,
                        const PtStop *stop,
                        guint8 *slot);

G_END_DECLS
