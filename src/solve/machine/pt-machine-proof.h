/* The arguments that hold on a machine with unlike speeds or costs. Private to the solver. */

#pragma once

#include "base/pt-stop.h"
#include "model/pt-answer.h"
#include "model/pt-proof.h"

G_BEGIN_DECLS

/* Fills in the simplest argument for @proof's claim, which @answer has proven, and for a claim of
 * too few ranks also the nearest mapping. The pins must not be too many for the claim. */
void pt_prove_on_machine (PtProof *proof,
                          const PtGraph *graph,
                          const PtAnswer *answer,
                          const PtStop *stop);

G_END_DECLS
