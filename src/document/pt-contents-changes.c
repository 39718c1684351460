/* What differs between two states of a document. */

#include "document/pt-contents-private.h"

static gboolean
names_differ (const PtGraph *a, const PtGraph *b)
{
  if (a->names == NULL || b->names == NULL)
    return a->names != b->names;
  return !g_strv_equal ((const char *const *) a->names, (const char *const *) b->names);
}

static gboolean
arrays_differ (gconstpointer a, gconstpointer b, gsize size)
{
  return size > 0 && memcmp (a, b, size) != 0;
}

static gboolean
weights_differ (const PtGraph *a, const PtGraph *b)
{
  gsize n_arcs = 2 * (gsize) a->n_edges;

  return a->n_edges != b->n_edges ||
         arrays_differ (a->vertex_weight, b->vertex_weight, a->n_vertices * sizeof (double)) ||
         arrays_differ (a->first_arc, b->first_arc, a->n_vertices * sizeof (guint32)) ||
         arrays_differ (a->neighbour, b->neighbour, n_arcs * sizeof (guint32)) ||
         arrays_differ (a->arc_weight, b->arc_weight, n_arcs * sizeof (double));
}

static gboolean
pins_differ (const PtContents *a, const PtContents *b)
{
  if (a->pinned == b->pinned && a->partition == b->partition)
    return FALSE;
  if (!g_bytes_equal (a->pinned, b->pinned))
    return TRUE;
  for (guint v = 0; v < a->graph->n_vertices; v++)
    if (a->partition->group[v] != b->partition->group[v] && pt_contents_is_pinned (a, v))
      return TRUE;
  return FALSE;
}

static gboolean
positions_differ (GBytes *a, GBytes *b)
{
  return a != b && (a == NULL || b == NULL || !g_bytes_equal (a, b));
}

gboolean
pt_contents_scenes_differ (const PtContents *a, const PtContents *b)
{
  return a->scenes != b->scenes || g_strcmp0 (a->title, b->title) != 0 ||
         g_strcmp0 (a->notes, b->notes) != 0;
}

PtChange
pt_contents_find_changes (const PtContents *a, const PtContents *b)
{
  PtChange changes =
      a->target != b->target || a->target_groups != b->target_groups ? PT_CHANGE_TARGET : 0;

  if (a->cost != b->cost)
    changes |= PT_CHANGE_COST;
  if (!pt_topology_equal (a->machine, b->machine))
    changes |= PT_CHANGE_MACHINE;
  if (!pt_challenge_equal (a->challenge, b->challenge))
    changes |= PT_CHANGE_TARGET;
  if (pt_contents_scenes_differ (a, b))
    changes |= PT_CHANGE_SCENES;
  if (a->ids != b->ids && !g_bytes_equal (a->ids, b->ids))
    return pt_change_add_implied (changes | PT_CHANGE_STRUCTURE);

  if (a->graph != b->graph && weights_differ (a->graph, b->graph))
    changes |= PT_CHANGE_WEIGHTS;
  if (a->graph != b->graph && names_differ (a->graph, b->graph))
    changes |= PT_CHANGE_NAMES;
  if (positions_differ (a->positions, b->positions))
    changes |= PT_CHANGE_POSITIONS;
  if (a->partition != b->partition && !pt_partition_equal (a->partition, b->partition))
    changes |= PT_CHANGE_PARTITION;
  if (pins_differ (a, b))
    changes |= PT_CHANGE_PINS;
  if (!pt_attempts_are_same (a->attempts, b->attempts))
    changes |= PT_CHANGE_ATTEMPTS;
  return changes;
}
