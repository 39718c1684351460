/* The plain edits. Each says only what is to change, and pt_document_commit() derives the undo
 * step. */

#include "document/pt-document-private.h"

#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "model/pt-names.h"

void
pt_namer_init (PtNamer *self, const PtGraph *graph)
{
  const char *last = "";
  PtText scratch;

  self->taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint v = 0; v < graph->n_vertices; v++)
    {
      last = pt_graph_get_name (graph, v, &scratch);
      g_hash_table_add (self->taken, g_strdup (last));
    }
  self->numbers = g_ascii_string_to_unsigned (last, 10, 0, G_MAXINT32, NULL, NULL);
  self->next = self->numbers ? (guint) g_ascii_strtoull (last, NULL, 10) : 0;
}

void
pt_namer_clear (PtNamer *self)
{
  g_clear_pointer (&self->taken, g_hash_table_unref);
}

const char *
pt_namer_take (PtNamer *self, const char *wish)
{
  char *name = g_strdup (wish);

  while (name == NULL || g_hash_table_contains (self->taken, name))
    {
      g_free (name);
      name = self->numbers ? g_strdup_printf ("%u", self->next + 1)
                           : g_strdup (pt_name_from_index (self->next).text);
      self->next++;
    }
  g_hash_table_add (self->taken, name);
  return name;
}

gboolean
pt_document_check_editable (PtDocument *self, guint n_added, GError **error)
{
  if (pt_document_is_locked (self))
    return pt_refuse (error, "%s",
                      pt_document_is_exercise (self)
                          ? _ ("The graph of a homework exercise cannot be changed")
                          : _ ("The graph of a challenge cannot be changed"));
  if (n_added > PT_MAX_VERTICES - pt_document_get_graph (self)->n_vertices)
    {
      g_set_error (error, PT_ERROR, PT_ERROR_TOO_LARGE,
                   _ ("A graph cannot have more than %u tasks"), PT_MAX_VERTICES);
      return FALSE;
    }
  return TRUE;
}

static guint32
id_of (PtDocument *self, guint vertex)
{
  return pt_contents_get_ids (pt_document_get_contents (self))[vertex];
}

static gboolean
has_vertices (PtDocument *self, const guint32 *vertices, guint n_vertices)
{
  for (guint i = 0; i < n_vertices; i++)
    if (vertices[i] >= pt_document_get_graph (self)->n_vertices)
      return FALSE;
  return TRUE;
}

static gboolean
is_weight (double weight)
{
  return weight >= 0 && weight <= PT_MAX_WEIGHT;
}

guint32
pt_document_add_vertex (PtDocument *self, PtPoint position, double weight)
{
  guint32 vertex = pt_document_get_graph (self)->n_vertices;
  g_autoptr (PtPatch) patch = pt_patch_new ();
  g_auto (PtNamer) namer = { 0 };
  guint32 id;

  g_return_val_if_fail (is_weight (weight), PT_NONE);

  if (!pt_document_check_editable (self, 1, NULL))
    return PT_NONE;
  id = pt_document_reserve_ids (self, 1);
  pt_namer_init (&namer, pt_document_get_graph (self));
  pt_patch_set_vertex (patch, id, pt_namer_take (&namer, NULL), weight);
  pt_patch_set_position (patch, id, position);
  pt_document_commit_patch (self, patch);
  return vertex;
}

void
pt_document_remove (PtDocument *self,
                    const guint32 *vertices,
                    guint n_vertices,
                    const PtEdgeEnds *edges,
                    guint n_edges)
{
  g_autoptr (PtPatch) patch = pt_patch_new ();

  g_return_if_fail (has_vertices (self, vertices, n_vertices));

  if (pt_document_is_locked (self))
    return;
  for (guint i = 0; i < n_vertices; i++)
    {
      guint32 id = id_of (self, vertices[i]);

      g_array_append_val (patch->removed, id);
    }
  for (guint i = 0; i < n_edges; i++)
    {
      g_return_if_fail (MAX (edges[i].u, edges[i].v) < pt_document_get_graph (self)->n_vertices);

      pt_patch_set_edge (patch, id_of (self, edges[i].u), id_of (self, edges[i].v), 0);
    }
  pt_document_commit_patch (self, patch);
}

void
pt_document_set_weights (PtDocument *self,
                         const guint32 *vertices,
                         guint n_vertices,
                         const PtEdgeEnds *edges,
                         guint n_edges,
                         double weight)
{
  const PtGraph *graph = pt_document_get_graph (self);
  g_autoptr (PtPatch) patch = pt_patch_new ();
  PtText scratch;

  g_return_if_fail (is_weight (weight));

  for (guint i = 0; i < n_vertices; i++)
    {
      g_return_if_fail (vertices[i] < graph->n_vertices);
      pt_patch_set_vertex (patch, id_of (self, vertices[i]),
                           pt_graph_get_name (graph, vertices[i], &scratch), weight);
    }
  for (guint i = 0; i < n_edges; i++)
    {
      g_return_if_fail (edges[i].u != edges[i].v &&
                        MAX (edges[i].u, edges[i].v) < graph->n_vertices);
      pt_patch_set_edge (patch, id_of (self, edges[i].u), id_of (self, edges[i].v), weight);
    }
  if (!pt_document_is_locked (self))
    pt_document_commit_patch (self, patch);
}

void
pt_document_set_vertex_weight (PtDocument *self, guint vertex, double weight)
{
  pt_document_set_weights (self, &vertex, 1, NULL, 0, weight);
}

void
pt_document_set_edge_weight (PtDocument *self, guint u, guint v, double weight)
{
  pt_document_set_weights (self, NULL, 0, &(PtEdgeEnds){ u, v }, 1, weight);
}

gboolean
pt_document_rename (PtDocument *self, guint vertex, const char *name, GError **error)
{
  const PtGraph *graph = pt_document_get_graph (self);
  g_autofree char *bare = g_strstrip (g_utf8_make_valid (name, -1));
  g_autoptr (PtPatch) patch = pt_patch_new ();
  guint32 holder = pt_graph_find_vertex (graph, bare);

  g_return_val_if_fail (vertex < graph->n_vertices, FALSE);

  if (!pt_document_check_editable (self, 0, error))
    return FALSE;
  if (bare[0] == '\0')
    return pt_refuse (error, _ ("A name cannot be empty"));
  if (holder != PT_NONE && holder != vertex)
    return pt_refuse (error, _ ("Another task is called “%s”"), bare);
  pt_patch_set_vertex (patch, id_of (self, vertex), bare, graph->vertex_weight[vertex]);
  pt_document_commit_patch (self, patch);
  return TRUE;
}

void
pt_document_set_positions (PtDocument *self, GBytes *positions)
{
  g_autoptr (PtContents) contents = pt_contents_copy (pt_document_get_contents (self));

  g_return_if_fail (g_bytes_get_size (positions) == contents->graph->n_vertices * sizeof (PtPoint));

  if (contents->positions == NULL)
    {
      pt_document_lay_out (self, positions);
      return;
    }
  pt_bytes_replace (&contents->positions, g_bytes_ref (positions));
  pt_document_commit (self, contents);
}

void
pt_document_move (PtDocument *self, const guint32 *vertices, guint n_vertices, PtPoint offset)
{
  const PtPoint *points = pt_contents_get_points (pt_document_get_contents (self));
  g_autoptr (PtPatch) patch = pt_patch_new ();

  g_return_if_fail (has_vertices (self, vertices, n_vertices));

  for (guint i = 0; points != NULL && i < n_vertices; i++)
    {
      PtPoint point = points[vertices[i]];

      pt_patch_set_position (patch, id_of (self, vertices[i]),
                             (PtPoint){ point.x + offset.x, point.y + offset.y });
    }
  pt_document_commit_patch (self, patch);
}

void
pt_document_assign (PtDocument *self, const guint32 *vertices, guint n_vertices, guint group)
{
  const PtPartition *old = pt_document_get_partition (self);
  g_autofree guint32 *groups = g_memdup2 (old->group, old->n_vertices * sizeof *groups);
  g_autoptr (PtPartition) partition = NULL;

  g_return_if_fail (has_vertices (self, vertices, n_vertices) && group < PT_MAX_VERTICES);

  for (guint i = 0; i < n_vertices; i++)
    groups[vertices[i]] = group;
  partition = pt_partition_new (old->n_vertices, groups);
  if (pt_machine_holds (pt_document_get_machine (self), partition))
    pt_document_set_partition (self, partition);
}

void
pt_document_set_partition (PtDocument *self, const PtPartition *partition)
{
  g_autoptr (PtContents) contents = pt_contents_copy (pt_document_get_contents (self));

  g_return_if_fail (partition->n_vertices == contents->graph->n_vertices);

  pt_contents_set_partition (contents, partition);
  pt_document_commit (self, contents);
}

void
pt_document_set_pinned (PtDocument *self,
                        const guint32 *vertices,
                        guint n_vertices,
                        gboolean pinned)
{
  const PtPartition *partition = pt_document_get_partition (self);
  g_autoptr (PtPatch) patch = pt_patch_new ();

  g_return_if_fail (has_vertices (self, vertices, n_vertices));

  for (guint i = 0; i < n_vertices; i++)
    pt_patch_set_assignment (patch, id_of (self, vertices[i]), partition->group[vertices[i]],
                             pinned);
  if (pt_document_get_challenge (self) == NULL)
    pt_document_commit_patch (self, patch);
}

void
pt_document_clear_pins (PtDocument *self)
{
  g_autoptr (PtContents) contents = pt_contents_copy (pt_document_get_contents (self));

  pt_contents_set_pins (contents, NULL);
  if (contents->challenge == NULL)
    pt_document_commit (self, contents);
}

void
pt_document_set_target (PtDocument *self, double target)
{
  g_autoptr (PtContents) contents = pt_contents_copy (pt_document_get_contents (self));

  g_return_if_fail (target >= 1);

  if (pt_document_is_locked (self))
    return;
  contents->target = MIN (target, PT_MAX_TARGET);
  pt_document_commit (self, contents);
}

void
pt_document_set_target_groups (PtDocument *self, guint n_groups)
{
  g_autoptr (PtContents) contents = pt_contents_copy (pt_document_get_contents (self));

  if (pt_document_is_locked (self))
    return;
  contents->target_groups = MIN (n_groups, PT_MAX_VERTICES);
  pt_document_commit (self, contents);
}

void
pt_document_set_cost (PtDocument *self, double cost)
{
  g_autoptr (PtContents) contents = pt_contents_copy (pt_document_get_contents (self));

  g_return_if_fail (cost >= 0 && cost <= PT_MAX_COST);

  if (pt_document_is_locked (self))
    return;
  contents->cost = cost;
  pt_document_commit (self, contents);
}

void
pt_document_set_machine (PtDocument *self, const PtTopology *machine, const guint32 *moved)
{
  g_autoptr (PtContents) contents = pt_contents_copy (pt_document_get_contents (self));

  if (pt_document_is_locked (self))
    return;
  pt_contents_set_machine (contents, machine, moved);
  pt_document_commit (self, contents);
}

void
pt_document_set_challenge (PtDocument *self, const PtChallenge *challenge)
{
  g_autoptr (PtContents) contents = pt_contents_copy (pt_document_get_contents (self));

  if (pt_document_is_exercise (self))
    return;
  g_clear_pointer (&contents->challenge, pt_challenge_unref);
  contents->challenge = challenge != NULL ? pt_challenge_ref (challenge) : NULL;
  pt_document_commit (self, contents);
}

static char *
name_attempt (const GPtrArray *attempts)
{
  for (guint number = attempts->len + 1;; number++)
    {
      /* Translators: the name of a partition that the user has kept for comparison. */
      g_autofree char *name = g_strdup_printf (_ ("Attempt %u"), number);
      guint i = 0;

      while (i < attempts->len && !g_str_equal (((PtAttempt *) attempts->pdata[i])->name, name))
        i++;
      if (i == attempts->len)
        return g_steal_pointer (&name);
    }
}

guint
pt_document_keep_attempt (PtDocument *self,
                          const char *name,
                          PtAttemptKind kind,
                          const PtPartition *partition)
{
  g_autoptr (PtContents) contents = pt_contents_copy (pt_document_get_contents (self));
  g_autofree char *numbered = name_attempt (contents->attempts);
  guint index = contents->attempts->len;

  if (partition == NULL)
    partition = contents->partition;
  for (guint i = 0; name == NULL && i < index; i++)
    if (pt_partition_equal (pt_document_get_attempt (self, i)->partition, partition))
      return i;

  pt_contents_add_attempt (contents, name != NULL ? name : numbered, kind, partition);
  pt_document_commit (self, contents);
  return index;
}

void
pt_document_remove_attempt (PtDocument *self, guint index)
{
  g_autoptr (PtContents) contents = pt_contents_copy (pt_document_get_contents (self));

  g_return_if_fail (index < contents->attempts->len);

  pt_contents_remove_attempt (contents, index);
  pt_document_commit (self, contents);
}

void
pt_document_rename_attempt (PtDocument *self, guint index, const char *name)
{
  g_autoptr (PtContents) contents = pt_contents_copy (pt_document_get_contents (self));

  g_return_if_fail (index < contents->attempts->len);

  if (g_str_equal (name, pt_document_get_attempt (self, index)->name))
    return;
  pt_contents_rename_attempt (contents, index, name);
  pt_document_commit (self, contents);
}

void
pt_document_restore_attempt (PtDocument *self, guint index)
{
  g_return_if_fail (index < pt_document_get_n_attempts (self));

  pt_document_set_partition (self, pt_document_get_attempt (self, index)->partition);
}
