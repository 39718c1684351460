/* The hash table uses linear probing, and is at most half full. A pair whose weight falls to 0
 * keeps its slot until the table is next rebuilt, so no search is ever cut short by a removal. */

#include "solve/mapping/pt-pair-weights.h"

#define MAX_FOR_MATRIX 1024
#define FIRST_SLOTS 64

PtPairWeights *
pt_pair_weights_new (guint n_groups)
{
  PtPairWeights *self = g_new0 (PtPairWeights, 1);

  self->n_groups = n_groups;
  if (n_groups <= MAX_FOR_MATRIX)
    self->matrix = g_new0 (gint64, self->n_groups * n_groups);
  else
    self->n_slots = FIRST_SLOTS;
  self->slots = g_new0 (PtPairSlot, self->n_slots);
  return self;
}

void
pt_pair_weights_free (PtPairWeights *self)
{
  g_free (self->matrix);
  g_free (self->slots);
  g_free (self);
}

void
pt_pair_weights_clear (PtPairWeights *self)
{
  if (self->matrix != NULL)
    memset (self->matrix, 0, self->n_groups * self->n_groups * sizeof *self->matrix);
  else
    memset (self->slots, 0, self->n_slots * sizeof *self->slots);
  self->n_pairs = 0;
}

static guint64
make_pair (guint a, guint b)
{
  return (guint64) MAX (a, b) << 32 | MIN (a, b);
}

static PtPairSlot *
find (const PtPairWeights *self, guint64 pair)
{
  gsize slot = (pair * 0x9e3779b97f4a7c15U) >> 36;

  while (self->slots[slot &= self->n_slots - 1].pair != pair && self->slots[slot].pair != 0)
    slot++;
  return &self->slots[slot];
}

PtPairSlot *
pt_pair_weights_find_slot (const PtPairWeights *self, guint a, guint b)
{
  return find (self, make_pair (a, b));
}

/* Drops the pairs that no longer share an edge, and leaves the table at most a third full. */
static void
rebuild (PtPairWeights *self)
{
  g_autofree PtPairSlot *old = self->slots;
  gsize n_old = self->n_slots;

  self->n_pairs = 0;
  for (gsize i = 0; i < n_old; i++)
    self->n_pairs += old[i].ticks > 0;
  self->n_slots *= 3 * self->n_pairs > n_old ? 2 : 1;
  self->slots = g_new0 (PtPairSlot, self->n_slots);
  for (gsize i = 0; i < n_old; i++)
    if (old[i].ticks > 0)
      *find (self, old[i].pair) = old[i];
}

void
pt_pair_weights_add (PtPairWeights *self, guint a, guint b, gint64 ticks)
{
  PtPairSlot *slot;

  if (self->matrix != NULL)
    {
      self->matrix[b * self->n_groups + a] = self->matrix[a * self->n_groups + b] += ticks;
      return;
    }
  slot = pt_pair_weights_find_slot (self, a, b);
  self->n_pairs += slot->pair == 0;
  *slot = (PtPairSlot){ make_pair (a, b), slot->ticks + ticks };
  if (2 * self->n_pairs > self->n_slots)
    rebuild (self);
}
