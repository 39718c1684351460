/* The functions of analysis/pt-moves.h, for a graph on a machine. */

#pragma once

#include "model/analysis/pt-moves.h"

G_BEGIN_DECLS

gint64 *pt_machine_preview_moves (const PtGraph *graph,
                                  const PtPartition *partition,
                                  const guint32 *vertices,
                                  guint n_vertices);

G_END_DECLS
