/* What is asked of the solver, and what it gives back. Times are in ticks. */

#pragma once

#include "model/pt-certificate.h"
#include "model/pt-method.h"
#include "model/pt-partition.h"

G_BEGIN_DECLS

typedef struct
{
  /* The least Tk on exactly @n_groups groups or, if that is 0, the fewest that reach @speedup. */
  guint n_groups;
  double speedup;

  /* NULL, or a number for each vertex: equal numbers stay together, different ones stay apart, and
   * PT_NONE is free. On a machine the numbers are ranks. Borrowed. */
  const guint32 *pins;

  PtMethod method;   /* One with PT_TRAIT_SOLVER. */
  double time_limit; /* In seconds; 0 for none. */
  guint n_threads;   /* 0 for all cores. */
  guint64 seed;
} PtGoal;

typedef enum
{
  PT_STATUS_UNKNOWN,     /* Stopped with neither a partition nor a proof. */
  PT_STATUS_FEASIBLE,    /* A partition, and the bounds proven so far. */
  PT_STATUS_OPTIMAL,     /* A partition, and a proof that none is better. */
  PT_STATUS_UNREACHABLE, /* A proof that no partition reaches the target. */
} PtStatus;

typedef struct
{
  PtStatus status;
  char *reason; /* Why, in a translated sentence or two. */

  PtPartition *partition; /* NULL unless feasible or optimal; then the next two are 0. */
  guint n_groups; /* On a machine the partition holds ranks, and this counts those in use. */
  gint64 tk;

  guint n_groups_bound; /* Fewer groups cannot reach the target. */
  gint64 tk_bound;      /* No partition into @n_groups groups has a lower Tk. */
  gint64 limit;         /* -1 if the goal had no speedup. */

  /* If unreachable: a vertex that fits in no group within the limit, or PT_NONE; and a Tk that can
   * be reached and is the least over all np, or -1 if that is not known. */
  guint32 blamed_vertex;
  gint64 least_tk;

  /* NULL, or a price for each vertex such that no group within the limit is worth more than
   * @price_cap, which proves that np >= sum / cap. */
  gint64 *prices;
  gint64 price_cap;

  /* NULL, or the evidence for @tk_bound if the goal gave np, and otherwise for @n_groups_bound. */
  PtCertificate *certificate;

  guint64 examined;
  double seconds;
} PtAnswer;

/* Returns: (transfer full): an unknown answer that claims nothing. */
PtAnswer *pt_answer_new (void);

/* @n_vertices is the size of its graph. */
PtAnswer *pt_answer_copy (const PtAnswer *self, guint n_vertices);
void pt_answer_free (PtAnswer *self);

/* Returns: the untranslated word for @status that scripts rely on. */
const char *pt_status_to_string (PtStatus status);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtAnswer, pt_answer_free)

G_END_DECLS
