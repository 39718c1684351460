/* Why an answer cannot be bettered, as data that src/verify can check and a student can follow.
 * Reference counted: the search fills one in, and once it is shared nobody changes it. Times are in
 * ticks, and a group is a GArray of ascending guint32 vertices. See docs/proofs.md. */

#pragma once

#include "model/pt-certificate.h"
#include "model/pt-loads.h"

G_BEGIN_DECLS

typedef enum
{
  PT_CLAIM_TOO_FEW,     /* From 1 to @n_groups groups. That is 0 if one group may be enough. */
  PT_CLAIM_LEAST_TK,    /* Exactly @n_groups groups, none empty. */
  PT_CLAIM_UNREACHABLE, /* Any number of groups. */
} PtClaimKind;

/* No partition into so many groups keeps the pins and has every load within @limit. */
typedef struct
{
  PtClaimKind kind;
  guint n_groups;
  gint64 limit;   /* For the least Tk, one tick below the bound. */
  double speedup; /* The target that gave @limit, or 0 for the least Tk. */
} PtClaim;

typedef enum
{
  PT_PROOF_PINS,    /* Each pin needs a group. */
  PT_PROOF_WORK,    /* k × limit < T1 */
  PT_PROOF_TASK,    /* Every group that holds @vertex is over the limit. */
  PT_PROOF_COUNT,   /* Prices, all of 1. */
  PT_PROOF_COMPUTE, /* Prices that are the compute times. */
  PT_PROOF_PRICES,  /* k × cap < the sum of the prices */
  PT_PROOF_CASES,   /* Two vertices are together or apart, and either way is refuted. */

  /* Those of the @certificate. */
  PT_PROOF_LARGEST_GROUP,
  PT_PROOF_FLOW,
  PT_PROOF_PIECES,

  PT_PROOF_SEARCH, /* Nothing shorter was found than the solver's own search. */

  /* On a machine that is not plain, only these hold, with those by pins and by search. */
  PT_PROOF_SPEEDS,     /* The sum of the k highest speeds × limit < T1 */
  PT_PROOF_NEIGHBOURS, /* @vertex is over the limit, whether its neighbours join it or not. */
  PT_PROOF_RELAXED,    /* A bound of the solver's for a better machine, maybe with @certificate. */
} PtProofKind;

/* What a case assumes. */
typedef struct
{
  guint32 ends[2];
  gboolean together;
} PtCondition;

typedef struct
{
  guint32 tail, arc; /* The arc is one of @tail's. */
  gint64 amount;     /* Above 0, and at most the edge's weight. */
} PtArcFlow;

typedef struct _PtProof PtProof;

struct _PtProof
{
  PtProofKind kind;
  PtClaim claim;
  guint n_vertices;

  /* A group is allowed if it keeps these three rules, and fits if it is also within the limit. */
  guint32 *pins;      /* NULL, or as in PtGoal. */
  GArray *conditions; /* Of PtCondition, from the outermost case in. Empty outside cases. */
  guint max_size;     /* 0, or n - k + 1: each of exactly k groups needs a vertex. */

  /* For count, compute and prices. The most that a group that fits is worth is @cap, and @fullest
   * is worth that. No vertex can be added to it. It is empty if no group fits. */
  gint64 *prices; /* One for each vertex, at least 0. */
  gint64 cap;
  GArray *fullest;
  gboolean is_least_cap; /* No whole prices have a lower one. */
  gboolean is_cap_loose; /* @cap is only a bound, and @fullest only the best group found. */
  GArray *overfull;      /* NULL if unknown, or the lightest allowed group worth more than @cap. */

  /* For exactly k groups the argument may be turned round: then @cap is the least that a group that
   * fits is worth, @fullest is worth that, and k × cap is more than the sum. */
  gboolean is_floor;

  /* For a task. @cheapest is the lightest allowed group that holds @vertex. A flow as large as its
   * load leaves @vertex, and each vertex absorbs at most its compute time. Any group that holds
   * @vertex must absorb that flow or send it out. Pins that the group cannot hold absorb any
   * amount, so there may be a flow for each pin that it can. The first goes with @cheapest. */
  guint32 vertex;
  GArray *cheapest;
  GPtrArray *flows; /* Of GArray of PtArcFlow, by ascending arc. */

  /* For cases: in the first the two vertices of @split are together, and in the second apart. */
  guint32 split[2];
  PtProof *cases[2];

  PtCertificate *certificate;
  PtLoad largest; /* For the largest group: the least that it computes, and that it exchanges. */

  /* On a machine. For neighbours, @largest is the least that @vertex takes and that they add. */
  GArray *speeds;    /* Of guint32, in hundredths: the k highest, falling. */
  guint64 n_cases;   /* How many partial mappings a search looked at, or 0 if that is not known. */
  gboolean uses_all; /* Too few are all the ranks there are, so the target is unreachable. */

  gboolean is_checked; /* Only src/verify sets this. */

  /* The rest is not set in a case. First the answer that is explained: 0 if it has no partition. */
  guint found_groups;
  gint64 found_tk;

  /* NULL, or the best partition found into the claim's groups. Its Tk is over the limit. */
  PtPartition *nearest;
  gint64 nearest_tk;
  gboolean is_nearest_best; /* The solver proved that none into as many groups is better. */
};

/* What a set of vertices comes to under a proof. */
typedef struct
{
  PtLoad load;
  gint64 price; /* 0 if the proof has no prices. */
  gboolean breaks_pins, breaks_case, is_too_large;
  gboolean fits;
} PtWorth;

/* Returns: (transfer full): a proof by search with a copy of @pins, which may be NULL. */
PtProof *pt_proof_new (const PtClaim *claim, guint n_vertices, const guint32 *pins);

/* Returns: (transfer full): the same, for one case of @parent's split. */
PtProof *pt_proof_new_case (const PtProof *parent, gboolean together);

PtProof *pt_proof_ref (const PtProof *self);
void pt_proof_unref (PtProof *self);

/* Returns: the untranslated word for @kind that scripts rely on. */
const char *pt_proof_kind_to_string (PtProofKind kind);

gint64 pt_proof_sum_prices (const PtProof *self);
gint64 pt_proof_sum_speeds (const PtProof *self);

/* Returns: whether the answer may still be bettered, for all that the claim says. */
gboolean pt_proof_leaves_gap (const PtProof *self);

/* Weighs @n_members distinct vertices, in any order. O(n + their degrees). */
PtWorth
pt_proof_weigh (const PtProof *self, const PtGraph *graph, const guint32 *members, guint n_members);

/* The same for @group with @vertex added, and all that the pins and conditions tie to it. */
PtWorth
pt_proof_weigh_with (const PtProof *self, const PtGraph *graph, const GArray *group, guint vertex);

static inline PtWorth
pt_proof_weigh_group (const PtProof *self, const PtGraph *graph, const GArray *group)
{
  return pt_proof_weigh (self, graph, (const guint32 *) (gconstpointer) group->data, group->len);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtProof, pt_proof_unref)

G_END_DECLS
