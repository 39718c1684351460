/* The functions of analysis/pt-moves.h, for a graph on a machine. */

#pragma once

#include "model/analysis/pt-moves.h"

G_BEGIN_DECLS

gint64 *pt_machine_preview_moves (const PtGraph *graph,
                                  const PtPartition *partition,
                                  const guint32 *vertices,
                                  guint n_vertices);

/* pt-machine-best-move.c */
gboolean pt_machine_find_best_move (const PtGraph *graph,
                                    const PtPartition *partition,
                                    const guint32 *pins,
                                    PtMove *move);

G_END_DECLS
