/* The instant half of judging a challenge, and its words. @contents pose the challenge; their own
 * partition matters only for the pins. An @answer is any partition of their graph, and need not be
 * trusted. All text is translated and plain. */

#pragma once

#include "teach/challenge/pt-solution.h"

G_BEGIN_DECLS

/* From worst to best. */
typedef enum
{
  PT_RATING_INVALID, /* Not what was asked: another np, a broken pin, no single swap. */
  PT_RATING_MISSES,  /* Over the limit; a swap that gains nothing; a pick that proves nothing. */
  PT_RATING_FITS,    /* Within the limit, or on the np asked; a lesser gain; a weaker bound. */
  PT_RATING_BEST_ON_COUNT, /* Proven the least Tk on as many processors. */
  PT_RATING_BEST_FOUND,    /* As good as the solver's answer, which is not proven. */
  PT_RATING_FEWEST,        /* Within the limit on the proven fewest processors. */
  PT_RATING_RIGHT,         /* A swap of the highest gain, or a proof of the highest bound. */
} PtRating;

typedef struct
{
  PtRating rating;
  gboolean is_solved; /* It is all that the challenge asks. */
  guint n_groups;     /* The processors that the answer uses; in a proof, the vertices picked. */
  gint64 tk;          /* In ticks of the problem. 0 in a swap or a proof. */
  gint64 gain;        /* Of a swap, likewise. */
  char *headline;     /* A few words. */
  char *detail;       /* A sentence or two, which give away no more than the headline. */
} PtJudgement;

/* O(n + m); for a proof, a minimum cut for each picked pair. */
PtJudgement *
pt_judge (const PtContents *contents, const PtSolution *solution, const PtPartition *answer);
void pt_judgement_free (PtJudgement *self);

/* Returns: (transfer full): what is asked, in a sentence or two, without the author's instructions.
 * It needs no solution and tells nothing of it. */
char *pt_challenge_dup_goal (const PtContents *contents);

/* Returns: (transfer full): the partition that a student starts from. */
PtPartition *pt_challenge_dup_blank (const PtContents *contents);

/* @written is an answer as it is typed from paper: `A B C | D E F`. In a proof, its first group
 * lists the picked vertices, and all others are in any other group. In a swap, the sides may stand
 * in either order; or the first group is just the two vertices to swap.
 *
 * Returns: (transfer full): the answer to judge. */
PtPartition *pt_challenge_dup_written_answer (const PtContents *contents,
                                              const PtPartition *written);

/* Returns: (transfer full): why the answer of @solution is right, in a few sentences that name it.
 * For the fewest and the best, solve/explain has the proof. */
char *pt_solution_dup_reason (const PtSolution *solution, const PtContents *contents);

typedef enum
{
  PT_HINT_NUDGE, /* How to think of it, or the author's own hint. */
  PT_HINT_CLUE,  /* The bottleneck, or a bound. */
  PT_HINT_MOVE,  /* One step towards the solution. Such steps, taken in turn, solve it. */
  PT_HINT_ANSWER,
} PtHintLevel;

/* Returns: (transfer full): a hint for someone who has got as far as @answer. */
char *pt_challenge_dup_hint (const PtContents *contents,
                             const PtSolution *solution,
                             const PtPartition *answer,
                             PtHintLevel level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtJudgement, pt_judgement_free)

G_END_DECLS
