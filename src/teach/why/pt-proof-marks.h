/* The parts that the pictures of steps and of trials are made of. Private to this folder. */

#pragma once

#include "model/pt-proof.h"
#include "render/why/pt-illustration.h"

G_BEGIN_DECLS

/* Returns: (transfer full): the graph with @proof's pins, and the vertices that it names ringed. */
PtIllustration *pt_illustrate_proof (const PtGraph *graph, const PtProof *proof);

/* Each does nothing for a proof that has no such thing. */
void pt_mark_prices (PtIllustration *self, const PtProof *proof);
void pt_shade_prices (PtIllustration *self, const PtProof *proof); /* If too long for tags. */
void pt_mark_charges (PtIllustration *self, const PtProof *proof);
void pt_mark_flow (PtIllustration *self, const PtProof *proof);

void pt_mark_group (PtIllustration *self, const GArray *members);

/* Adds a gauge of @load against the limit. Takes @label. */
void pt_gauge_load (PtIllustration *self, const PtProof *proof, char *label, PtLoad load);

gint64 pt_find_highest_price (const PtProof *proof);

/* Returns: what a proof by flows charges for @members, in units of 2^-PT_CHARGE_BITS ticks. */
gint64 pt_sum_charges (const PtProof *proof, const GArray *members);

G_END_DECLS
