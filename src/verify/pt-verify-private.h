/* The checks that answers and proofs share. Private to this folder. */

#pragma once

#include <gio/gio.h>

#include "model/pt-certificate.h"
#include "model/pt-loads.h"

G_BEGIN_DECLS

#define PT_CHECK_CANCELLED "the check was cancelled"

/* Each returns NULL if the evidence proves the claim, whose range and limit are known to be sane.
 */
const char *
pt_verify_flows (const PtGraph *graph, const PtCertificate *certificate, GCancellable *cancellable);
const char *pt_verify_pieces (const PtGraph *graph,
                              const PtCertificate *certificate,
                              GCancellable *cancellable);

/* @shown is NULL, or what a proof says that group computes and exchanges at least. */
const char *pt_verify_largest_group (const PtGraph *graph,
                                     const PtCertificate *certificate,
                                     const PtLoad *shown);

/* The same for a certificate of any kind, whose range and limit it checks first. */
const char *pt_verify_evidence (const PtGraph *graph,
                                const PtCertificate *certificate,
                                GCancellable *cancellable);

/* Returns: NULL if @partition keeps @pins and has @n_groups groups, none empty, and this @tk. */
const char *pt_verify_partition (const PtGraph *graph,
                                 const guint32 *pins,
                                 const PtPartition *partition,
                                 guint n_groups,
                                 gint64 tk);

/* Returns: whether a group has the same load on any rank as without @graph's machine, if any. */
gboolean pt_verify_is_plain (const PtGraph *graph);

guint pt_verify_find_level (const PtTopology *machine, guint a, guint b);

/* As pt_verify_partition() on a machine, where ranks may be empty. */
const char *pt_verify_mapping (const PtGraph *graph,
                               const guint32 *pins,
                               const PtPartition *partition,
                               guint n_groups,
                               gint64 tk);

/* Makes @relaxed, which is not reference counted, the graph on identical processors with its
 * machine's top speed and least factor. No group has a higher load there than on any rank.
 *
 * Returns: (transfer full): the ticks that it borrows, or NULL if there is no machine. */
gint64 *pt_verify_relax (const PtGraph *graph, PtGraph *relaxed);

/* Returns: T1 / @speedup rounded down, with @speedup read as the decimal that it prints as. */
gint64 pt_verify_find_limit (const PtGraph *graph, double speedup);

/* Lists the vertices in @order so that each comes after its @parent in a spanning forest. A root's
 * parent is PT_NONE.
 *
 * Returns: the number of components. */
guint pt_verify_span (const PtGraph *graph, guint32 *order, guint32 *parent);

static inline gint64
pt_verify_gcd (gint64 a, gint64 b)
{
  return b == 0 ? a : pt_verify_gcd (b, a % b);
}

G_END_DECLS
