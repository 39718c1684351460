#include "document/pt-patch.h"

#include "document/pt-contents-private.h"

#define NAMES_BLOCK_SIZE 1024

PtPatch *
pt_patch_new (void)
{
  PtPatch *self = g_new0 (PtPatch, 1);

  self->removed = g_array_new (FALSE, FALSE, sizeof (guint32));
  self->vertices = g_array_new (FALSE, FALSE, sizeof (PtPatchVertex));
  self->edges = g_array_new (FALSE, FALSE, sizeof (PtPatchEdge));
  self->positions = g_array_new (FALSE, FALSE, sizeof (PtPatchPosition));
  self->assignments = g_array_new (FALSE, FALSE, sizeof (PtPatchAssignment));
  return self;
}

void
pt_patch_free (PtPatch *self)
{
  g_array_unref (self->removed);
  g_array_unref (self->vertices);
  g_clear_pointer (&self->names, g_string_chunk_free);
  g_array_unref (self->edges);
  g_array_unref (self->positions);
  g_array_unref (self->assignments);
  g_clear_pointer (&self->challenge, pt_challenge_unref);
  g_clear_pointer (&self->attempts, g_ptr_array_unref);
  g_clear_pointer (&self->machine, pt_topology_unref);
  g_clear_pointer (&self->scenes, g_ptr_array_unref);
  g_free (self->title);
  g_free (self->notes);
  g_free (self);
}

void
pt_patch_set_vertex (PtPatch *self, guint32 id, const char *name, double weight)
{
  PtPatchVertex vertex = { id, NULL, weight };

  g_assert (self->vertices->len == 0 ||
            g_array_index (self->vertices, PtPatchVertex, self->vertices->len - 1).id < id);

  if (self->names == NULL)
    self->names = g_string_chunk_new (NAMES_BLOCK_SIZE);
  vertex.name = g_string_chunk_insert (self->names, name);
  g_array_append_val (self->vertices, vertex);
}

void
pt_patch_set_edge (PtPatch *self, guint32 u, guint32 v, double weight)
{
  PtPatchEdge edge = { u, v, weight };

  g_array_append_val (self->edges, edge);
}

void
pt_patch_set_position (PtPatch *self, guint32 id, PtPoint point)
{
  PtPatchPosition position = { id, point };

  g_array_append_val (self->positions, position);
}

void
pt_patch_set_assignment (PtPatch *self, guint32 id, guint32 group, gboolean pinned)
{
  PtPatchAssignment assignment = { id, group, pinned };

  g_array_append_val (self->assignments, assignment);
}

gboolean
pt_patch_is_empty (const PtPatch *self)
{
  return !self->sets_challenge && self->removed->len == 0 && self->vertices->len == 0 &&
         self->edges->len == 0 && self->positions->len == 0 && self->assignments->len == 0 &&
         self->attempts == NULL && self->target == 0 && !self->sets_machine && !self->has_scenes;
}

typedef struct
{
  const PtContents *from, *to;
  const guint32 *ids;    /* Of the vertices of @to. */
  const guint32 *source; /* For each vertex of @to, the same one in @from, or PT_NONE. */
  const guint32 *image;  /* The other way. */
} StatePair;

static gboolean
same_name (const PtGraph *a, guint u, const PtGraph *b, guint v)
{
  PtText scratch_a, scratch_b;

  if (a->names == NULL && b->names == NULL)
    return u == v;
  return g_str_equal (pt_graph_get_name (a, u, &scratch_a), pt_graph_get_name (b, v, &scratch_b));
}

static void
compare_vertices (PtPatch *self, const StatePair *pair)
{
  const PtGraph *from = pair->from->graph, *to = pair->to->graph;
  const guint32 *old_ids = pt_contents_get_ids (pair->from);
  PtText scratch;

  for (guint u = 0; u < from->n_vertices; u++)
    if (pair->image[u] == PT_NONE)
      g_array_append_val (self->removed, old_ids[u]);

  for (guint v = 0; v < to->n_vertices; v++)
    {
      guint32 u = pair->source[v];

      if (u == PT_NONE || from->vertex_weight[u] != to->vertex_weight[v] ||
          !same_name (from, u, to, v))
        pt_patch_set_vertex (self, pair->ids[v], pt_graph_get_name (to, v, &scratch),
                             to->vertex_weight[v]);
    }
}

/* Walks the old and the new neighbours of @vertex together; both ascend. */
static void
compare_edges_at (PtPatch *self, const StatePair *pair, guint vertex)
{
  const PtGraph *from = pair->from->graph, *to = pair->to->graph;
  guint32 source = pair->source[vertex];
  guint32 old_arc = source == PT_NONE ? 0 : from->first_arc[source];
  guint32 old_end = source == PT_NONE ? 0 : from->first_arc[source + 1];
  guint32 arc = to->first_arc[vertex], end = to->first_arc[vertex + 1];

  while (old_arc < old_end || arc < end)
    {
      guint32 before = old_arc < old_end ? pair->image[from->neighbour[old_arc]] : PT_NONE;
      guint32 after = arc < end ? to->neighbour[arc] : PT_NONE;
      guint32 other = MIN (before, after);
      double old_weight, weight;

      if (old_arc < old_end && before == PT_NONE)
        {
          old_arc++;
          continue;
        }
      old_weight = before == other ? from->arc_weight[old_arc++] : 0;
      weight = after == other ? to->arc_weight[arc++] : 0;
      if (vertex < other && weight != old_weight)
        pt_patch_set_edge (self, pair->ids[vertex], pair->ids[other], weight);
    }
}

static void
compare_positions (PtPatch *self, const StatePair *pair)
{
  const PtPoint *before = pt_contents_get_points (pair->from);
  const PtPoint *after = pt_contents_get_points (pair->to);

  for (guint v = 0; v < pair->to->graph->n_vertices; v++)
    {
      guint32 u = pair->source[v];

      if (u == PT_NONE || before[u].x != after[v].x || before[u].y != after[v].y)
        pt_patch_set_position (self, pair->ids[v], after[v]);
    }
}

static void
compare_assignments (PtPatch *self, const StatePair *pair)
{
  const guint8 *was_pinned = g_bytes_get_data (pair->from->pinned, NULL);
  const guint8 *pinned = g_bytes_get_data (pair->to->pinned, NULL);

  for (guint v = 0; v < pair->to->graph->n_vertices; v++)
    {
      guint32 u = pair->source[v], group = pair->to->partition->group[v];

      if (u == PT_NONE || pair->from->partition->group[u] != group || was_pinned[u] != pinned[v])
        pt_patch_set_assignment (self, pair->ids[v], group, pinned[v]);
    }
}

static void
compare_per_vertex (PtPatch *self, const PtContents *from, const PtContents *to)
{
  g_autofree guint32 *source = pt_ids_match (to->ids, from->ids);
  g_autofree guint32 *image = pt_ids_match (from->ids, to->ids);
  StatePair pair = { from, to, pt_contents_get_ids (to), source, image };

  if (from->graph != to->graph)
    {
      compare_vertices (self, &pair);
      for (guint v = 0; v < to->graph->n_vertices; v++)
        compare_edges_at (self, &pair, v);
    }
  if (from->positions != to->positions && from->positions != NULL && to->positions != NULL)
    compare_positions (self, &pair);
  if (from->partition != to->partition || from->pinned != to->pinned)
    compare_assignments (self, &pair);
}

PtPatch *
pt_patch_new_between (const PtContents *from, const PtContents *to)
{
  PtPatch *self = pt_patch_new ();

  /* So a new target, which comes with each motion of a slider, takes constant time. */
  if (from->graph != to->graph || from->positions != to->positions ||
      from->partition != to->partition || from->pinned != to->pinned)
    compare_per_vertex (self, from, to);
  self->sets_challenge = !pt_challenge_equal (from->challenge, to->challenge);
  if (self->sets_challenge && to->challenge != NULL)
    self->challenge = pt_challenge_ref (to->challenge);
  if (!pt_attempts_are_same (from->attempts, to->attempts))
    self->attempts = g_ptr_array_ref (to->attempts);
  if (from->target != to->target || from->target_groups != to->target_groups ||
      from->cost != to->cost)
    {
      self->target = to->target;
      self->target_groups = to->target_groups;
      self->cost = to->cost;
    }
  self->has_scenes = pt_contents_scenes_differ (from, to);
  if (self->has_scenes)
    {
      self->scenes = to->scenes != NULL ? g_ptr_array_ref (to->scenes) : NULL;
      self->title = g_strdup (to->title);
      self->notes = g_strdup (to->notes);
    }
  self->sets_machine = !pt_topology_equal (from->machine, to->machine);
  if (self->sets_machine && to->machine != NULL)
    self->machine = pt_topology_ref (to->machine);
  return self;
}
