/* Raises the bound that a stop would leave. The other techniques go straight for the last step of
 * the proof, which may be out of reach; this one puts easier questions to prices. */

#pragma once

#include "solve/exact/pt-agenda.h"

G_BEGIN_DECLS

typedef struct _PtProbe PtProbe;

PtProbe *pt_probe_new (PtBoard *board, guint64 seed);
void pt_probe_free (PtProbe *self);

/* Takes a step of about @work on a question below @goal, which is from pt_board_ask().
 *
 * Returns: the work done, or 0 if there is no easier question. */
gint64 pt_probe_run (PtProbe *self, const PtQuestion *goal, PtCrew *crew, gint64 work);

G_END_DECLS
