#include "solve/mapping/pt-starts.h"

#include "base/pt-compare.h"

#define MAX_HALVINGS 4

/* Packing a level matters only if speeds differ, and spreading only if a deeper link is dearer than
 * a higher one. */
static void
add_preferences (GArray *starts, const PtTopology *machine)
{
  const PtLevelCost *above = NULL;
  gboolean same_speeds = TRUE, may_spread = FALSE;

  for (guint rank = 1; rank < machine->n_ranks; rank++)
    same_speeds &= machine->speed[rank] == machine->speed[0];
  g_array_append_val (starts, ((PtStart){ { 0, FALSE }, PT_NO_STRIPS, 0, FALSE }));
  for (guint level = 0; level < machine->n_levels; level++)
    {
      const PtLevelCost *cost = &machine->link[level];

      if (!pt_topology_has_links (machine, level))
        continue;
      if (above != NULL && !same_speeds)
        g_array_append_val (starts, ((PtStart){ { level, FALSE }, PT_NO_STRIPS, 0, TRUE }));
      may_spread |=
          above != NULL && (cost->factor > above->factor || cost->startup > above->startup);
      above = cost;
    }
  if (may_spread)
    g_array_append_val (starts, ((PtStart){ { 0, TRUE }, PT_NO_STRIPS, 0, TRUE }));
}

/* Appends the first @n_preferences starts again, with another shape. */
static void
add_shape (GArray *starts, guint n_preferences, guint strip_level, guint n_halvings)
{
  for (guint i = 0; i < n_preferences; i++)
    {
      PtStart start = g_array_index (starts, PtStart, i);

      start.strip_level = strip_level;
      start.n_halvings = n_halvings;
      g_array_append_val (starts, start);
    }
}

GArray *
pt_starts_list (const PtTopology *machine)
{
  GArray *starts = g_array_new (FALSE, FALSE, sizeof (PtStart));
  gboolean has_startup = FALSE;
  guint n_preferences;

  add_preferences (starts, machine);
  n_preferences = starts->len;

  /* Strips can help only at or above a start-up cost. */
  for (guint level = machine->n_levels; level-- > 0;)
    if (pt_topology_has_links (machine, level) && (has_startup |= machine->link[level].startup > 0))
      add_shape (starts, n_preferences, level, 0);
  for (guint n_halvings = 1; n_halvings <= MAX_HALVINGS; n_halvings++)
    add_shape (starts, n_preferences, PT_NO_STRIPS, n_halvings);
  return starts;
}

/* Returns: where to cut the first @n ranks, which are 2 or more: between the clusters that are
 * furthest apart, and else in the middle. */
static guint
halve (const PtRankChoice *choice, guint n)
{
  guint cut = 0, least = G_MAXUINT;

  for (guint place = (n + 2) / 3; place < n; place++)
    {
      guint level = pt_rank_choice_get_level (choice, place - 1, place);

      if (level < least || (level == least && place <= (n + 1) / 2))
        cut = place;
      least = MIN (least, level);
    }
  return cut;
}

guint
pt_start_count_busy (const PtStart *self, const PtRankChoice *choice, guint n_pins, gint64 tk)
{
  const PtGraph *graph = choice->graph;
  guint n_busy = choice->n_groups;
  double speed = 0;

  if (self->n_halvings == 0)
    return self->needs_choice && n_busy == graph->machine->n_ranks ? 0 : n_busy;
  for (guint i = 0; i < self->n_halvings; i++)
    {
      if (n_busy <= MAX (n_pins, 1))
        return 0;
      n_busy = halve (choice, n_busy);
    }
  n_busy = MAX (n_busy, n_pins);
  for (guint g = 0; g < n_busy; g++)
    speed += graph->machine->speed[choice->rank[g]];
  return (double) graph->serial_ticks * PT_HUNDREDTHS < speed * (double) tk ? n_busy : 0;
}

void
pt_starts_fill_idle (const PtCoarseGraph *level, guint n_groups, guint32 *group)
{
  g_autofree guint32 *size = g_new0 (guint32, n_groups);
  g_autofree guint32 *order = g_new0 (guint32, level->n_vertices);
  guint n_free = 0, next = 0;

  for (guint v = 0; v < level->n_vertices; v++)
    {
      size[group[v]]++;
      if (level->pin[v] == PT_NONE)
        order[n_free++] = v;
    }
  for (guint g = 0; g < n_groups; g++)
    {
      if (size[g] > 0)
        continue;
      if (next == 0)
        g_qsort_with_data (order, (int) n_free, sizeof *order, pt_compare_by_ticks, level->alone);
      while (size[group[order[next]]] < 2)
        next++;
      g_assert (next < n_free);
      size[group[order[next]]]--;
      group[order[next++]] = g;
    }
}
