/* The choices of ranks that a search for the best mapping onto np ranks has to look at. */

#pragma once

#include "base/pt-stop.h"
#include "model/pt-graph.h"

G_BEGIN_DECLS

/* So that a subset of them is one word. */
#define PT_MAX_SET_RANKS 64

typedef struct
{
  guint32 rank, speed;
  guint32 factors; /* The sum over its links to the other members. */
  guint32 home;    /* Its deepest cluster. */
  gboolean is_pinned;
} PtSetMember;

/* The members are by falling speed, then by rising factors, then by home and rank. */
typedef struct
{
  guint n_members;
  PtSetMember member[];
} PtRankSet;

/* Lists sets of @size ranks of @graph's machine that hold all @n_pinned distinct @pinned ranks. If
 * @is_complete comes out TRUE, then whatever Tk any such set can reach, a listed one can too. It is
 * FALSE if there are too many or @stop is due, but one set is always listed. Takes O(ranks), and
 * some 50 ms at most beyond that.
 *
 * Returns: (transfer full) (element-type PtRankSet): the sets, the most promising first. */
GPtrArray *pt_rank_sets_list (const PtGraph *graph,
                              guint size,
                              const guint32 *pinned,
                              guint n_pinned,
                              const PtStop *stop,
                              gboolean *is_complete);

G_END_DECLS
