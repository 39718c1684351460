/* The weight of the edges between any two groups, in ticks. Few groups have a matrix. Many have a
 * hash table, whose memory follows the pairs that share an edge. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  guint64 pair; /* 0 in a free slot. */
  gint64 ticks;
} PtPairSlot;

typedef struct
{
  gsize n_groups;
  gint64 *matrix; /* Or else NULL. */
  PtPairSlot *slots;
  gsize n_slots; /* A power of two, or 0 with a matrix. */
  gsize n_pairs;
} PtPairWeights;

PtPairWeights *pt_pair_weights_new (guint n_groups);
void pt_pair_weights_free (PtPairWeights *self);

/* Makes all weights 0. */
void pt_pair_weights_clear (PtPairWeights *self);

/* @a is not @b. @ticks may be negative, but the sum may not. O(1), amortised. */
void pt_pair_weights_add (PtPairWeights *self, guint a, guint b, gint64 ticks);

/* Returns: the slot of @a and @b, or else the free one in which they would go. */
PtPairSlot *pt_pair_weights_find_slot (const PtPairWeights *self, guint a, guint b);

static inline gint64
pt_pair_weights_get (const PtPairWeights *self, guint a, guint b)
{
  return self->matrix != NULL ? self->matrix[a * self->n_groups + b]
                              : pt_pair_weights_find_slot (self, a, b)->ticks;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtPairWeights, pt_pair_weights_free)

G_END_DECLS
