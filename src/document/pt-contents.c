#include "document/pt-contents-private.h"

#include "document/scenes/pt-scene-json.h"
#include "model/pt-graph-builder.h"
#include "model/stencil/pt-distribution.h"

void
pt_bytes_replace (GBytes **field, GBytes *bytes)
{
  g_clear_pointer (field, g_bytes_unref);
  *field = bytes;
}

guint32
pt_ids_find (GBytes *ids, guint32 id)
{
  gsize size;
  const guint32 *items = g_bytes_get_data (ids, &size);
  guint32 low = 0, high = (guint32) (size / sizeof *items);

  if (high == 0 || id < items[0] || id > items[high - 1])
    return PT_NONE;

  /* Ids ascend by 1 at least, so the search is only as wide as the number of missing ones. */
  low = high - 1 - MIN (items[high - 1] - id, high - 1);
  high = MIN (id - items[0] + 1, high);
  while (low < high)
    {
      guint32 middle = low + (high - low) / 2;

      if (items[middle] == id)
        return middle;
      if (items[middle] < id)
        low = middle + 1;
      else
        high = middle;
    }
  return PT_NONE;
}

guint32 *
pt_ids_match (GBytes *ids, GBytes *others)
{
  gsize size, other_size;
  const guint32 *items = g_bytes_get_data (ids, &size);
  const guint32 *other_items = g_bytes_get_data (others, &other_size);
  gsize n_items = size / sizeof *items, n_others = other_size / sizeof *items;
  guint32 *match = g_new0 (guint32, n_items + 1);
  guint32 other = 0;

  for (gsize i = 0; i < n_items; i++)
    {
      while (other < n_others && other_items[other] < items[i])
        other++;
      match[i] = other < n_others && other_items[other] == items[i] ? other : PT_NONE;
    }
  return match;
}

static void
clear_attempt (gpointer data)
{
  PtAttempt *attempt = data;

  g_ref_string_release (attempt->name);
  pt_partition_unref (attempt->partition);
  pt_partition_unref (attempt->original);
  g_bytes_unref (attempt->original_ids);
}

static void
unref_attempt (gpointer attempt)
{
  g_atomic_rc_box_release_full (attempt, clear_attempt);
}

static gpointer
ref_attempt (gconstpointer attempt, gpointer unused)
{
  return g_atomic_rc_box_acquire ((gpointer) attempt);
}

/* An attempt is always derived afresh from its original, so a vertex that is deleted and brought
 * back returns to the group it had, at no cost to the undo step. */
static PtAttempt *
project_attempt (const PtAttempt *attempt, const PtContents *contents)
{
  guint n_vertices = contents->graph->n_vertices;
  g_autofree guint32 *groups = pt_ids_match (contents->ids, attempt->original_ids);
  PtAttempt *projected = g_atomic_rc_box_new (PtAttempt);

  for (guint v = 0; v < n_vertices; v++)
    groups[v] = groups[v] == PT_NONE ? 0 : attempt->original->group[groups[v]];
  *projected = (PtAttempt){
    .name = g_ref_string_acquire (attempt->name),
    .kind = attempt->kind,
    .partition = pt_partition_new (n_vertices, groups),
    .original = pt_partition_ref (attempt->original),
    .original_ids = g_bytes_ref (attempt->original_ids),
  };
  return projected;
}

void
pt_contents_adopt_attempts (PtContents *self, GPtrArray *attempts)
{
  GPtrArray *adopted = g_ptr_array_new_with_free_func (unref_attempt);

  for (guint i = 0; i < attempts->len; i++)
    g_ptr_array_add (adopted, project_attempt (attempts->pdata[i], self));
  g_ptr_array_unref (self->attempts);
  self->attempts = adopted;
}

gboolean
pt_attempts_are_same (const GPtrArray *a, const GPtrArray *b)
{
  if (a->len != b->len)
    return FALSE;
  /* All projections of an attempt share the one copy of its name. */
  for (guint i = 0; i < a->len; i++)
    if (((PtAttempt *) a->pdata[i])->name != ((PtAttempt *) b->pdata[i])->name)
      return FALSE;
  return TRUE;
}

static PtGraph *
new_empty_graph (void)
{
  g_autoptr (PtGraphBuilder) builder = pt_graph_builder_new ();

  return pt_graph_builder_end (builder);
}

PtContents *
pt_contents_new (const PtGraph *graph, const PtPoint *positions)
{
  PtContents *self = g_atomic_rc_box_new0 (PtContents);
  guint n_vertices = graph != NULL ? graph->n_vertices : 0;
  guint32 *ids = g_new (guint32, n_vertices);

  for (guint v = 0; v < n_vertices; v++)
    ids[v] = v;
  self->ids = g_bytes_new_take (ids, n_vertices * sizeof *ids);
  self->graph = graph != NULL ? pt_graph_ref (graph) : new_empty_graph ();
  pt_contents_set_positions (self, positions);
  self->partition = pt_partition_new (n_vertices, NULL);
  pt_contents_set_pins (self, NULL);
  self->attempts = g_ptr_array_new_with_free_func (unref_attempt);
  self->target = PT_DEFAULT_TARGET;
  self->cost = 1;
  return self;
}

PtContents *
pt_contents_generate (const PtRecipe *recipe, GError **error)
{
  g_autofree PtPoint *points = NULL;
  g_autoptr (PtGraph) graph = pt_generate (recipe, &points, error);
  PtContents *self;

  if (graph == NULL)
    return NULL;
  self = pt_contents_new (graph, points);
  self->title = pt_recipe_dup_title (recipe);

  /* A regular graph is made to be shared out in strips and blocks, which need an np. */
  if (recipe->family >= PT_N_COUNTED_FAMILIES && graph->n_vertices >= PT_USUAL_GROUPS)
    self->target_groups = PT_USUAL_GROUPS;
  return self;
}

PtContents *
pt_contents_copy (const PtContents *self)
{
  PtContents *copy = g_atomic_rc_box_new (PtContents);

  *copy = (PtContents){
    .graph = pt_graph_ref (self->graph),
    .positions = self->positions != NULL ? g_bytes_ref (self->positions) : NULL,
    .partition = pt_partition_ref (self->partition),
    .pinned = g_bytes_ref (self->pinned),
    .attempts = g_ptr_array_ref (self->attempts),
    .target = self->target,
    .target_groups = self->target_groups,
    .cost = self->cost,
    .machine = self->machine != NULL ? pt_topology_ref (self->machine) : NULL,
    .critical_path =
        self->critical_path != NULL ? pt_critical_path_ref (self->critical_path) : NULL,
    .title = g_strdup (self->title),
    .notes = g_strdup (self->notes),
    .student = g_strdup (self->student),
    .variant = g_strdup (self->variant),
    .challenge = self->challenge != NULL ? pt_challenge_ref (self->challenge) : NULL,
    .scenes = self->scenes != NULL ? g_ptr_array_ref (self->scenes) : NULL,
    .ids = g_bytes_ref (self->ids),
    .dependencies = self->dependencies != NULL ? g_bytes_ref (self->dependencies) : NULL,
  };
  return copy;
}

PtContents *
pt_contents_ref (const PtContents *self)
{
  return g_atomic_rc_box_acquire ((PtContents *) self);
}

static void
clear_contents (gpointer data)
{
  PtContents *self = data;

  pt_graph_unref (self->graph);
  g_clear_pointer (&self->positions, g_bytes_unref);
  pt_partition_unref (self->partition);
  g_bytes_unref (self->pinned);
  g_ptr_array_unref (self->attempts);
  g_clear_pointer (&self->machine, pt_topology_unref);
  g_free (self->title);
  g_free (self->notes);
  g_free (self->student);
  g_free (self->variant);
  g_clear_pointer (&self->scenes, g_ptr_array_unref);
  g_clear_pointer (&self->challenge, pt_challenge_unref);
  g_bytes_unref (self->ids);
  g_clear_pointer (&self->dependencies, g_bytes_unref);
  g_clear_pointer (&self->critical_path, pt_critical_path_unref);
}

void
pt_contents_unref (PtContents *self)
{
  g_atomic_rc_box_release_full (self, clear_contents);
}

void
pt_contents_set_positions (PtContents *self, const PtPoint *positions)
{
  gsize size = self->graph->n_vertices * sizeof *positions;

  pt_bytes_replace (&self->positions,
                    positions != NULL || size == 0 ? g_bytes_new (positions, size) : NULL);
}

void
pt_contents_set_pins (PtContents *self, const guint32 *pins)
{
  guint n_vertices = self->graph->n_vertices;
  guint8 *pinned = g_malloc0 (n_vertices);

  for (guint v = 0; pins != NULL && v < n_vertices; v++)
    pinned[v] = pins[v] != PT_NONE;
  pt_bytes_replace (&self->pinned, g_bytes_new_take (pinned, n_vertices));
}

void
pt_contents_set_partition (PtContents *self, const PtPartition *partition)
{
  PtPartition *old = self->partition;

  g_return_if_fail (partition->n_vertices == self->graph->n_vertices);

  self->partition = pt_partition_fit (partition, self->machine, NULL);
  pt_partition_unref (old);
}

static void
unshare_attempts (PtContents *self)
{
  g_autoptr (GPtrArray) shared = self->attempts;

  self->attempts = g_ptr_array_copy (shared, ref_attempt, NULL);
}

void
pt_contents_add_attempt (PtContents *self,
                         const char *name,
                         PtAttemptKind kind,
                         const PtPartition *partition)
{
  PtAttempt *attempt;

  g_return_if_fail (partition->n_vertices == self->graph->n_vertices);

  attempt = g_atomic_rc_box_new (PtAttempt);
  *attempt = (PtAttempt){
    .name = g_ref_string_new (name),
    .kind = kind,
    .partition = pt_partition_fit (partition, self->machine, NULL),
    .original_ids = g_bytes_ref (self->ids),
  };
  attempt->original = pt_partition_ref (attempt->partition);
  unshare_attempts (self);
  g_ptr_array_add (self->attempts, attempt);
}

void
pt_contents_remove_attempt (PtContents *self, guint index)
{
  g_return_if_fail (index < self->attempts->len);

  unshare_attempts (self);
  g_ptr_array_remove_index (self->attempts, index);
}

void
pt_contents_rename_attempt (PtContents *self, guint index, const char *name)
{
  const PtAttempt *old;
  PtAttempt *renamed;

  g_return_if_fail (index < self->attempts->len);

  old = self->attempts->pdata[index];
  renamed = g_atomic_rc_box_new (PtAttempt);
  *renamed = (PtAttempt){
    .name = g_ref_string_new (name),
    .kind = old->kind,
    .partition = pt_partition_ref (old->partition),
    .original = pt_partition_ref (old->original),
    .original_ids = g_bytes_ref (old->original_ids),
  };
  pt_contents_remove_attempt (self, index);
  g_ptr_array_insert (self->attempts, (int) index, renamed);
}

PtGraph *
pt_contents_dup_problem (const PtContents *self)
{
  g_autoptr (PtGraph) scaled =
      self->cost == 1 ? pt_graph_ref (self->graph) : pt_graph_scale_edges (self->graph, self->cost);

  return pt_graph_new_on_machine (scaled, self->machine);
}

guint32 *
pt_contents_dup_pins (const PtContents *self)
{
  guint n_vertices = self->graph->n_vertices;
  const guint8 *pinned = g_bytes_get_data (self->pinned, NULL);
  guint32 *pins;

  if (n_vertices == 0 || memchr (pinned, 1, n_vertices) == NULL)
    return NULL;

  pins = g_new (guint32, n_vertices);
  for (guint v = 0; v < n_vertices; v++)
    pins[v] = pinned[v] ? self->partition->group[v] : PT_NONE;
  return pins;
}

gboolean
pt_attempts_equal (const GPtrArray *first, const GPtrArray *second)
{
  if (first->len != second->len)
    return FALSE;
  for (guint i = 0; i < first->len; i++)
    {
      const PtAttempt *a = first->pdata[i], *b = second->pdata[i];

      if (!g_str_equal (a->name, b->name) || a->kind != b->kind ||
          !pt_partition_equal (a->partition, b->partition))
        return FALSE;
    }
  return TRUE;
}

static gboolean
positions_equal (const PtContents *a, const PtContents *b)
{
  const PtPoint *first = pt_contents_get_points (a), *second = pt_contents_get_points (b);

  if (first == NULL || second == NULL)
    return first == second || a->graph->n_vertices == 0;
  for (guint v = 0; v < a->graph->n_vertices; v++)
    if (first[v].x != second[v].x || first[v].y != second[v].y)
      return FALSE;
  return TRUE;
}

static gboolean
dependencies_equal (const PtContents *a, const PtContents *b)
{
  g_autoptr (GBytes) first = pt_contents_dup_dependencies (a);
  g_autoptr (GBytes) second = pt_contents_dup_dependencies (b);

  return first == NULL || second == NULL ? first == second : g_bytes_equal (first, second);
}

gboolean
pt_contents_can_share_graph (const PtContents *self, const PtContents *base)
{
  return (self->graph == base->graph || pt_graph_equal (self->graph, base->graph)) &&
         dependencies_equal (self, base) && (self->positions != NULL || base->positions == NULL);
}

gboolean
pt_contents_equal (const PtContents *a, const PtContents *b)
{
  return pt_graph_equal (a->graph, b->graph) && positions_equal (a, b) &&
         dependencies_equal (a, b) && pt_partition_equal (a->partition, b->partition) &&
         g_bytes_equal (a->pinned, b->pinned) && pt_attempts_equal (a->attempts, b->attempts) &&
         a->target == b->target && a->target_groups == b->target_groups && a->cost == b->cost &&
         pt_topology_equal (a->machine, b->machine) && g_strcmp0 (a->title, b->title) == 0 &&
         g_strcmp0 (a->notes, b->notes) == 0 && g_strcmp0 (a->student, b->student) == 0 &&
         g_strcmp0 (a->variant, b->variant) == 0 &&
         pt_challenge_equal (a->challenge, b->challenge) && pt_scenes_equal (a, b);
}
