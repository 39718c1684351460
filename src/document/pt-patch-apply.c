#include "document/pt-patch.h"

#include "document/pt-contents-private.h"
#include "model/pt-graph-builder.h"

/* Returns: (transfer full): the ids after @self: @ids itself if no vertex comes or goes. */
static GBytes *
patch_ids (const PtPatch *self, GBytes *ids)
{
  gsize size;
  const guint32 *old = g_bytes_get_data (ids, &size);
  gsize n_old = size / sizeof *old, n_new = 0, next_old = 0;
  g_autofree guint32 *merged = NULL;
  g_autofree gboolean *removed = NULL;
  guint next = 0;

  if (self->removed->len == 0 && self->vertices->len == 0)
    return g_bytes_ref (ids);

  merged = g_new (guint32, n_old + self->vertices->len);
  removed = g_new0 (gboolean, n_old + 1);
  for (guint i = 0; i < self->removed->len; i++)
    removed[pt_ids_find (ids, g_array_index (self->removed, guint32, i))] = TRUE;

  while (next_old < n_old || next < self->vertices->len)
    {
      guint32 kept = next_old < n_old ? old[next_old] : PT_NONE;
      guint32 given = next < self->vertices->len
                          ? g_array_index (self->vertices, PtPatchVertex, next).id
                          : PT_NONE;

      if (given <= kept || !removed[next_old])
        merged[n_new++] = MIN (kept, given);
      next += given <= kept;
      next_old += kept <= given;
    }

  if (self->removed->len == 0 && n_new == n_old)
    return g_bytes_ref (ids);
  return g_bytes_new_take (g_steal_pointer (&merged), n_new * sizeof *old);
}

/* A name that is just the vertex's number is left out, so that a numbered graph stays one. */
static void
add_vertex (PtGraphBuilder *builder, const char *name, double weight)
{
  PtText number = { 0 };

  if (g_ascii_isdigit (name[0]))
    g_snprintf (number.text, sizeof number.text, "%u",
                pt_graph_builder_get_n_vertices (builder) + 1);
  pt_graph_builder_add_vertex (builder, g_str_equal (name, number.text) ? NULL : name, weight);
}

static void
patch_vertices (const PtPatch *self, const PtContents *old, GBytes *ids, PtGraphBuilder *builder)
{
  g_autofree guint32 *source = pt_ids_match (ids, old->ids);
  gsize size;
  const guint32 *id = g_bytes_get_data (ids, &size);
  guint next = 0;
  PtText scratch;

  for (guint v = 0; v < size / sizeof *id; v++)
    if (next < self->vertices->len &&
        g_array_index (self->vertices, PtPatchVertex, next).id == id[v])
      {
        const PtPatchVertex *given = &g_array_index (self->vertices, PtPatchVertex, next++);

        add_vertex (builder, given->name, given->weight);
      }
    else if (old->graph->names == NULL && source[v] == v)
      pt_graph_builder_add_vertex (builder, NULL, old->graph->vertex_weight[v]);
    else
      add_vertex (builder, pt_graph_get_name (old->graph, source[v], &scratch),
                  old->graph->vertex_weight[source[v]]);
}

static void
patch_edges (const PtPatch *self, const PtContents *old, GBytes *ids, PtGraphBuilder *builder)
{
  const PtGraph *graph = old->graph;
  g_autofree guint32 *image = pt_ids_match (old->ids, ids);
  g_autofree guint8 *replaced = g_malloc0 (2 * (gsize) graph->n_edges + 1);

  for (guint i = 0; i < self->edges->len; i++)
    {
      const PtPatchEdge *edge = &g_array_index (self->edges, PtPatchEdge, i);
      guint32 u = pt_ids_find (old->ids, MIN (edge->u, edge->v));
      guint32 v = pt_ids_find (old->ids, MAX (edge->u, edge->v));
      guint32 arc = u != PT_NONE && v != PT_NONE ? pt_graph_find_arc (graph, u, v) : PT_NONE;

      if (arc != PT_NONE)
        replaced[arc] = TRUE;
      if (edge->weight > 0)
        pt_graph_builder_add_edge (builder, pt_ids_find (ids, edge->u), pt_ids_find (ids, edge->v),
                                   edge->weight);
    }

  for (guint u = 0; u < graph->n_vertices; u++)
    for (guint32 arc = graph->first_arc[u]; arc < graph->first_arc[u + 1]; arc++)
      {
        guint32 v = graph->neighbour[arc];

        if (u < v && !replaced[arc] && image[u] != PT_NONE && image[v] != PT_NONE)
          pt_graph_builder_add_edge (builder, image[u], image[v], graph->arc_weight[arc]);
      }
}

static void
patch_graph (const PtPatch *self, const PtContents *old, PtContents *patched)
{
  g_autoptr (PtGraphBuilder) builder = pt_graph_builder_new ();

  patch_vertices (self, old, patched->ids, builder);
  patch_edges (self, old, patched->ids, builder);
  pt_graph_unref (patched->graph);
  patched->graph = pt_graph_builder_end (builder);
  pt_contents_update_critical_path (patched);
}

static void
patch_positions (const PtPatch *self, const PtContents *old, PtContents *patched)
{
  guint n_vertices = patched->graph->n_vertices;
  g_autofree guint32 *source = pt_ids_match (patched->ids, old->ids);
  const PtPoint *old_points = pt_contents_get_points (old);
  PtPoint *points = g_new0 (PtPoint, n_vertices + 1);

  for (guint v = 0; v < n_vertices; v++)
    if (source[v] != PT_NONE)
      points[v] = old_points[source[v]];
  for (guint i = 0; i < self->positions->len; i++)
    {
      const PtPatchPosition *position = &g_array_index (self->positions, PtPatchPosition, i);

      points[pt_ids_find (patched->ids, position->id)] = position->point;
    }
  pt_bytes_replace (&patched->positions, g_bytes_new_take (points, n_vertices * sizeof *points));
}

static void
patch_assignments (const PtPatch *self, const PtContents *old, PtContents *patched)
{
  guint n_vertices = patched->graph->n_vertices;
  g_autofree guint32 *source = pt_ids_match (patched->ids, old->ids);
  g_autofree guint32 *groups = g_new0 (guint32, n_vertices + 1);
  g_autoptr (PtPartition) partition = NULL;
  guint8 *pinned = g_malloc0 (n_vertices + 1);

  for (guint v = 0; v < n_vertices; v++)
    if (source[v] != PT_NONE)
      {
        groups[v] = old->partition->group[source[v]];
        pinned[v] = (guint8) pt_contents_is_pinned (old, source[v]);
      }
  for (guint i = 0; i < self->assignments->len; i++)
    {
      const PtPatchAssignment *assignment =
          &g_array_index (self->assignments, PtPatchAssignment, i);
      guint32 v = pt_ids_find (patched->ids, assignment->id);

      groups[v] = assignment->group;
      pinned[v] = assignment->pinned != FALSE;
    }
  partition = pt_partition_new (n_vertices, groups);
  if (!pt_partition_equal (partition, old->partition))
    pt_contents_set_partition (patched, partition);
  pt_bytes_replace (&patched->pinned, g_bytes_new_take (pinned, n_vertices));
}

static void
patch_scenes (const PtPatch *self, PtContents *patched)
{
  g_clear_pointer (&patched->scenes, g_ptr_array_unref);
  g_free (patched->title);
  g_free (patched->notes);
  patched->scenes = self->scenes != NULL ? g_ptr_array_ref (self->scenes) : NULL;
  patched->title = g_strdup (self->title);
  patched->notes = g_strdup (self->notes);
}

PtContents *
pt_patch_apply (const PtPatch *self, const PtContents *contents)
{
  PtContents *patched = pt_contents_copy (contents);
  gboolean reshaped;

  if (self->sets_machine)
    pt_contents_replace_machine (patched, self->machine);
  pt_bytes_replace (&patched->ids, patch_ids (self, contents->ids));
  reshaped = patched->ids != contents->ids;

  if (reshaped || self->vertices->len > 0 || self->edges->len > 0)
    patch_graph (self, contents, patched);
  if (contents->positions != NULL && (reshaped || self->positions->len > 0))
    patch_positions (self, contents, patched);
  if (reshaped || self->assignments->len > 0)
    patch_assignments (self, contents, patched);
  if (self->sets_challenge)
    {
      g_clear_pointer (&patched->challenge, pt_challenge_unref);
      patched->challenge = self->challenge != NULL ? pt_challenge_ref (self->challenge) : NULL;
    }
  if (reshaped || self->attempts != NULL)
    pt_contents_adopt_attempts (patched,
                                self->attempts != NULL ? self->attempts : contents->attempts);
  if (self->has_scenes)
    patch_scenes (self, patched);
  if (self->target != 0)
    {
      patched->target = self->target;
      patched->target_groups = self->target_groups;
      patched->cost = self->cost;
    }
  return patched;
}
