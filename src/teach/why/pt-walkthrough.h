/* A proof as it is shown: its words, a picture for each step, and the attempt to beat it. */

#pragma once

#include "render/why/pt-illustration.h"
#include "teach/why/pt-explanation.h"

G_BEGIN_DECLS

/* Immutable and reference counted. */
typedef struct
{
  PtGraph *graph;
  PtExplanation *explanation;
  char *answer; /* NULL, or the words of one more page: the split that does reach the target. */
  GPtrArray *illustrations; /* A PtIllustration for each step, and then for that page. */
} PtWalkthrough;

/* @found is the partition of the answer that @proof explains, or NULL. O(n + m) for each step. */
PtWalkthrough *
pt_walkthrough_new (const PtGraph *graph, const PtProof *proof, const PtPartition *found);
PtWalkthrough *pt_walkthrough_ref (const PtWalkthrough *self);
void pt_walkthrough_unref (PtWalkthrough *self);

/* Returns: (nullable): the formula of @step, unless it is about other tasks than its picture. */
const char *pt_walkthrough_get_formula (const PtWalkthrough *self, guint step);

/* What some vertices that the user has picked come to under a proof. */
typedef struct
{
  char *goal;          /* What would beat the proof. */
  const char *outcome; /* Why these do not. */
  gboolean is_beaten;  /* They do, which would be a bug. */
  PtIllustration *illustration;
} PtProofTrial;

/* Returns: whether @proof makes a claim about every group, which one group could refute. */
gboolean pt_proof_trial_suits (const PtProof *proof);

/* @members are ascending guint32 vertices. O(n + their degrees). */
PtProofTrial *
pt_proof_trial_new (const PtGraph *graph, const PtProof *proof, const GArray *members);
void pt_proof_trial_free (PtProofTrial *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtWalkthrough, pt_walkthrough_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtProofTrial, pt_proof_trial_free)

G_END_DECLS
