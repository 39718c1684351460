#include "model/pt-partition.h"

PtPartition *
pt_partition_new (guint n_vertices, const guint32 *groups)
{
  PtPartition *self = g_atomic_rc_box_alloc0 (sizeof *self + n_vertices * sizeof (guint32));

  self->n_vertices = n_vertices;
  self->n_groups = MIN (n_vertices, 1);
  for (guint v = 0; groups != NULL && v < n_vertices; v++)
    {
      g_assert (groups[v] != PT_NONE);
      self->group[v] = groups[v];
      self->n_groups = MAX (self->n_groups, groups[v] + 1);
    }
  return self;
}

PtPartition *
pt_partition_new_canonical (guint n_vertices, const guint32 *groups)
{
  g_autoptr (GHashTable) numbers = g_hash_table_new (NULL, NULL);
  PtPartition *self = pt_partition_new (n_vertices, NULL);

  self->n_groups = 0;
  for (guint v = 0; v < n_vertices; v++)
    {
      gpointer key = GUINT_TO_POINTER (groups[v]);
      guint number = GPOINTER_TO_UINT (g_hash_table_lookup (numbers, key));

      if (number == 0)
        {
          number = ++self->n_groups;
          g_hash_table_insert (numbers, key, GUINT_TO_POINTER (number));
        }
      self->group[v] = number - 1;
    }
  return self;
}

typedef struct
{
  guint32 group, old_group;
  guint32 size;
} Overlap;

static int
compare_overlaps (const void *first, const void *second)
{
  const Overlap *a = first, *b = second;

  if (a->size != b->size)
    return a->size > b->size ? -1 : 1;
  if (a->group != b->group)
    return a->group < b->group ? -1 : 1;
  return (a->old_group > b->old_group) - (a->old_group < b->old_group);
}

/* Returns: (element-type Overlap): how many vertices each pair of groups shares, most first. Old
 * groups beyond the new range are left out. */
static GArray *
list_overlaps (const PtPartition *self, const PtPartition *old)
{
  g_autoptr (GHashTable) places = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autofree guint64 *keys = g_new (guint64, self->n_vertices);
  GArray *overlaps = g_array_new (FALSE, FALSE, sizeof (Overlap));

  for (guint v = 0; v < self->n_vertices; v++)
    {
      Overlap fresh = { self->group[v], old->group[v], 0 };
      guint place;

      if (fresh.old_group >= self->n_groups)
        continue;
      keys[v] = (guint64) fresh.group * self->n_groups + fresh.old_group;
      place = GPOINTER_TO_UINT (g_hash_table_lookup (places, &keys[v]));
      if (place == 0)
        {
          place = g_array_append_val (overlaps, fresh)->len;
          g_hash_table_insert (places, &keys[v], GUINT_TO_POINTER (place));
        }
      g_array_index (overlaps, Overlap, place - 1).size++;
    }
  g_array_sort (overlaps, compare_overlaps);
  return overlaps;
}

PtPartition *
pt_partition_match (const PtPartition *self, const PtPartition *old)
{
  PtPartition *matched = pt_partition_new_canonical (self->n_vertices, self->group);
  g_autofree guint32 *number = g_new0 (guint32, matched->n_groups + 1); /* From 1; 0 for none. */
  g_autofree gboolean *taken = g_new0 (gboolean, matched->n_groups + 1);
  g_autoptr (GArray) overlaps = NULL;
  guint32 spare = 0;

  g_return_val_if_fail (self->n_vertices == old->n_vertices, matched);

  overlaps = list_overlaps (matched, old);
  for (guint i = 0; i < overlaps->len; i++)
    {
      const Overlap *overlap = &g_array_index (overlaps, Overlap, i);

      if (number[overlap->group] == 0 && !taken[overlap->old_group])
        {
          number[overlap->group] = overlap->old_group + 1;
          taken[overlap->old_group] = TRUE;
        }
    }
  for (guint g = 0; g < matched->n_groups; g++)
    if (number[g] == 0)
      {
        while (taken[spare])
          spare++;
        number[g] = ++spare;
      }
  for (guint v = 0; v < matched->n_vertices; v++)
    matched->group[v] = number[matched->group[v]] - 1;
  return matched;
}

PtPartition *
pt_partition_ref (const PtPartition *self)
{
  return g_atomic_rc_box_acquire ((PtPartition *) self);
}

void
pt_partition_unref (PtPartition *self)
{
  g_atomic_rc_box_release (self);
}

guint
pt_partition_count_used (const PtPartition *self)
{
  g_autofree guint8 *used = g_new0 (guint8, self->n_groups);
  guint n_used = 0;

  for (guint v = 0; v < self->n_vertices; v++)
    {
      n_used += !used[self->group[v]];
      used[self->group[v]] = TRUE;
    }
  return n_used;
}

gboolean
pt_partition_equal (const PtPartition *a, const PtPartition *b)
{
  return a->n_vertices == b->n_vertices &&
         memcmp (a->group, b->group, a->n_vertices * sizeof (guint32)) == 0;
}

gboolean
pt_partition_keeps_pins (const PtPartition *self, const guint32 *pins)
{
  g_autoptr (GHashTable) group_of_pin = NULL;
  g_autofree gboolean *claimed = NULL;

  if (pins == NULL)
    return TRUE;

  group_of_pin = g_hash_table_new (NULL, NULL);
  claimed = g_new0 (gboolean, self->n_groups + 1);
  for (guint v = 0; v < self->n_vertices; v++)
    {
      gpointer pin = GUINT_TO_POINTER (pins[v]);
      gpointer group;

      if (pins[v] == PT_NONE)
        continue;
      if (g_hash_table_lookup_extended (group_of_pin, pin, NULL, &group))
        {
          if (GPOINTER_TO_UINT (group) != self->group[v])
            return FALSE;
          continue;
        }
      if (claimed[self->group[v]])
        return FALSE;
      claimed[self->group[v]] = TRUE;
      g_hash_table_insert (group_of_pin, pin, GUINT_TO_POINTER (self->group[v]));
    }
  return TRUE;
}
