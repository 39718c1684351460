/* A lower bound as data: a claim, and the evidence from which src/verify proves it again without a
 * search. Reference counted, and immutable once it has been checked. Times are in ticks.
 *
 * A certificate speaks of the graph without its pins. Pins only rule partitions out, so it holds
 * with any. On a machine it speaks of the relaxed machine: identical processors of the top speed,
 * whose links have the least factor. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define PT_CHARGE_BITS 12 /* A charge is in units of 2^-12 ticks. */
#define PT_RATE_BITS 30   /* A rate is in units of 2^-30. */
#define PT_MAX_RATE ((gint64) 1 << 40)

typedef enum
{
  /* The graph is connected, and the group with the most compute must also pay for a cut. */
  PT_CERTIFICATE_LARGEST_GROUP,

  /* Flows within the edges' weights must cross the cut, whatever the partition. */
  PT_CERTIFICATE_FLOWS,

  /* The graph is a forest, and no way of cutting it gives pieces that pack into the groups. */
  PT_CERTIFICATE_PIECES,
} PtCertificateKind;

/* A source sends @rate times its demand to each vertex of a ball, along a tree. */
typedef struct
{
  guint32 source;
  gint64 rate;

  /* Of guint32: the arcs of the tree. Each leads from the source, or from the head of an earlier
   * one, to a new vertex. */
  GBytes *arcs;
} PtBallFlow;

/* Flows, and what they prove: any group whose load is within @limit has a load of at least the sum
 * of its vertices' @charges.
 *
 * A vertex's demand is its compute in the first round. In a later one it is its charge from the
 * round before, or 0 if that is negative. */
typedef struct
{
  gint64 limit;
  GArray *flows;   /* Of PtBallFlow. */
  gint64 *charges; /* One for each vertex. */
} PtFlowRound;

/* A connected piece with a load of at least @load costs at least @price. */
typedef struct
{
  gint64 load;
  gint64 price;
} PtPiecePrice;

/* A step of a proof by cases. It either splits on an edge, and is followed first by the steps in
 * which that is cut and then by those in which it is not; or it refutes its case by prices. */
typedef struct
{
  guint32 ends[2]; /* Of the edge. */

  /* NULL for a split; or of PtPiecePrice, ascending in both fields. There are at least as many
   * pieces as groups, and each one beyond that number earns @discount. */
  GArray *prices;
  gint64 discount;
} PtPieceCase;

typedef struct
{
  PtCertificateKind kind;

  /* The claim: every partition into between so many groups has a load above @limit. */
  guint fewest_groups, most_groups;
  gint64 limit;

  /* For flows: of PtFlowRound. The last round's charges add up to more than the groups can hold. */
  GArray *rounds;

  GArray *cases; /* For pieces: of PtPieceCase. */

  gboolean is_checked; /* Only src/verify sets this. */
} PtCertificate;

/* Returns: (transfer full): a certificate with no rounds and no cases. */
PtCertificate *pt_certificate_new (PtCertificateKind kind);
PtCertificate *pt_certificate_ref (const PtCertificate *self);
void pt_certificate_unref (PtCertificate *self);

/* Returns: a new last round with no flows and charges of 0. It lasts until the next is added. */
PtFlowRound *pt_certificate_add_round (PtCertificate *self, gint64 limit, guint n_vertices);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtCertificate, pt_certificate_unref)

G_END_DECLS
