/* Keeps what is derived in step with the document, and recomputes only what an edit outdates. */

#include "model/machine/pt-topology-examples.h"
#include "workspace/pt-workspace-commands.h"
#include "workspace/pt-workspace-private.h"

G_DEFINE_FINAL_TYPE (PtWorkspace, pt_workspace, G_TYPE_OBJECT)

static guint changed_signal;
static guint arranged_signal;

static void
update_graph (PtWorkspace *self)
{
  g_clear_pointer (&self->graph, pt_graph_unref);
  self->graph = self->prepared_graph != NULL
                    ? g_steal_pointer (&self->prepared_graph)
                    : pt_contents_dup_problem (pt_document_get_contents (self->document));
}

static void
restart_curves (PtWorkspace *self, gboolean unpinned_too)
{
  const guint32 *pins = pt_document_get_pins (self->document);
  double target = pt_workspace_get_target (self);
  gboolean wanted = !pt_document_is_exercise (self->document) && self->graph->serial_ticks > 0;

  if (unpinned_too)
    pt_live_curve_set_graph (self->unpinned_curve, wanted ? self->graph : NULL, NULL, target);
  pt_live_curve_set_graph (self->pinned_curve, wanted && pins != NULL ? self->graph : NULL, pins,
                           target);
  self->curve_changed = TRUE;
}

/* Returns: whether the pins have changed in more than the numbers of their groups. A new answer
 * renumbers them, and must not outdate itself by that. On a machine the numbers count. */
static gboolean
update_pins (PtWorkspace *self)
{
  const guint32 *pins = pt_document_get_pins (self->document);
  guint n = pins != NULL ? self->graph->n_vertices : 0;
  g_autofree guint32 *marked = g_new (guint32, n + 1);
  g_autoptr (PtPartition) old = g_steal_pointer (&self->pin_classes);

  /* With a free vertex in front, class 0 always means "free". */
  marked[0] = PT_NONE;
  for (guint v = 0; v < n; v++)
    marked[v + 1] = pins[v];
  self->pin_classes = pt_partition_new_canonical (n + 1, marked);
  return old == NULL || self->graph->machine != NULL ||
         !pt_partition_equal (old, self->pin_classes);
}

/* An example is as quickly chosen again as an answer is found. */
static gboolean
has_own_machine (PtWorkspace *self)
{
  return self->graph->machine != NULL && pt_machine_example_find (self->graph->machine) == NULL;
}

/* An answer to a challenge is not worth a question, unless it is homework. */
static void
note_own_work (PtWorkspace *self, PtChange changes, gboolean repinned)
{
  gboolean is_puzzle = pt_document_get_challenge (self->document) != NULL &&
                       !pt_document_is_exercise (self->document);

  if ((changes & PT_CHANGE_DOCUMENT) ||
      (is_puzzle && !self->has_own_work && !(changes & PT_CHANGE_SCENES)))
    self->has_own_work = self->has_shown_scene;
  else if (repinned ||
           (changes & (PT_CHANGE_GRAPH | PT_CHANGE_COST | PT_CHANGE_ATTEMPTS | PT_CHANGE_SCENES)) ||
           ((changes & PT_CHANGE_MACHINE) && has_own_machine (self)) ||
           ((changes & PT_CHANGE_POSITIONS) && self->laid_out) ||
           ((changes & PT_CHANGE_PARTITION) && !self->holds_answer))
    self->has_own_work = TRUE;
  self->laid_out = pt_document_get_positions (self->document) != NULL;
}

/* Rescores the shown partition if @changes outdate its loads, and announces everything. */
static void
announce (PtWorkspace *self, PtChange changes)
{
  g_assert (changes == pt_change_add_implied (changes));
  g_assert (self->shown->n_vertices == self->graph->n_vertices);

  if (changes & PT_CHANGE_LOADS)
    {
      g_clear_pointer (&self->loads, pt_loads_free);
      self->loads = pt_loads_new (self->graph, self->shown);
    }
  pt_views_follow (self->views, changes);
  if (changes != 0)
    g_signal_emit (self, changed_signal, 0, changes);
  pt_workspace_notify (self);
  pt_quiz_announce (self->quiz);
}

void
pt_workspace_refresh (PtWorkspace *self)
{
  announce (self, pt_workspace_choose_shown (self) ? PT_CHANGE_PARTITION : 0);
}

void
pt_workspace_update (PtWorkspace *self, PtChange changes)
{
  gboolean had_preview = self->preview != NULL;
  PtChange shown_changes = pt_change_add_implied (changes & ~PT_CHANGE_PARTITION);
  gboolean has_new_quiz = pt_quiz_follow (self->quiz, changes);
  gboolean repinned;

  self->curve_changed |= has_new_quiz;
  if (changes & PT_CHANGE_PROBLEM)
    update_graph (self);
  pt_workspace_prune_attempt_loads (self, changes);

  if (changes & PT_CHANGE_STRUCTURE)
    {
      pt_selection_follow (&self->selection, self->document);
      self->selection_changed = TRUE;
      pt_job_abandon (&self->arrange_job);
    }

  repinned = (changes & PT_CHANGE_PINS) && update_pins (self);
  if (repinned || (changes & PT_CHANGE_TIMES))
    restart_curves (self, (changes & PT_CHANGE_TIMES) != 0);
  else if (changes & PT_CHANGE_TARGET)
    pt_live_curve_set_speedup (pt_workspace_get_live_curve (self), pt_workspace_get_target (self));

  /* Names count here, because an answer's reason may cite one. */
  if (repinned || (changes & (PT_CHANGE_PROBLEM | PT_CHANGE_TARGET | PT_CHANGE_PARTITION)))
    pt_workspace_drop_run (self);

  if (changes & PT_CHANGE_PARTITION)
    pt_workspace_track_answer (self, changes);
  if ((had_preview || has_new_quiz || (changes & (PT_CHANGE_PARTITION | PT_CHANGE_PINS))) &&
      pt_workspace_choose_shown (self))
    shown_changes |= PT_CHANGE_PARTITION;
  note_own_work (self, changes, repinned);

  if (self->arrange_job == NULL && self->graph->n_vertices > 0 && !self->laid_out)
    pt_workspace_start_arranging (self, PT_ARRANGE_AUTOMATIC);
  announce (self, shown_changes);
}

void
pt_workspace_emit_arranged (PtWorkspace *self)
{
  g_signal_emit (self, arranged_signal, 0);
}

static void
on_curve_changed (gpointer owner)
{
  PtWorkspace *self = owner;

  self->curve_changed |= !pt_workspace_get_answers_hidden (self);
  pt_workspace_notify (self);
}

static void
pt_workspace_dispose (GObject *object)
{
  PtWorkspace *self = PT_WORKSPACE (object);

  /* Widgets may still read it while they are taken down, so only the work ends here. */
  g_signal_handlers_disconnect_by_data (self->document, self);
  g_signal_handlers_disconnect_by_data (self->own_document, self);
  pt_workspace_drop_run (self);
  pt_job_abandon (&self->command_job);
  pt_job_abandon (&self->arrange_job);
  pt_views_stop (self->views);
  pt_quiz_stop (self->quiz);
  pt_live_curve_set_graph (self->pinned_curve, NULL, NULL, 1);
  pt_live_curve_set_graph (self->unpinned_curve, NULL, NULL, 1);

  G_OBJECT_CLASS (pt_workspace_parent_class)->dispose (object);
}

static void
pt_workspace_finalize (GObject *object)
{
  PtWorkspace *self = PT_WORKSPACE (object);

  pt_live_curve_free (self->pinned_curve);
  pt_live_curve_free (self->unpinned_curve);
  pt_curve_free (self->empty_curve);
  pt_selection_clear (&self->selection);
  g_hash_table_unref (self->answers);
  pt_partition_unref (self->pin_classes);
  pt_partition_unref (self->shown);
  for (PtDistribution each = 0; each < PT_N_DISTRIBUTIONS; each++)
    g_clear_pointer (&self->distributed[each], pt_partition_unref);
  pt_loads_free (self->loads);
  g_hash_table_unref (self->attempt_loads);
  g_array_unref (self->notified);
  pt_graph_unref (self->graph);
  g_object_unref (self->document);
  g_object_unref (self->own_document);
  g_object_unref (self->plot_settings);
  g_object_unref (self->views);
  g_object_unref (self->quiz);

  G_OBJECT_CLASS (pt_workspace_parent_class)->finalize (object);
}

static void
pt_workspace_class_init (PtWorkspaceClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = pt_workspace_dispose;
  G_OBJECT_CLASS (klass)->finalize = pt_workspace_finalize;
  pt_workspace_install_properties (G_OBJECT_CLASS (klass));

  changed_signal = g_signal_new ("changed", PT_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, PT_TYPE_CHANGE);
  arranged_signal = g_signal_new ("arranged", PT_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
pt_workspace_init (PtWorkspace *self)
{
  g_autoptr (PtDocument) empty = pt_document_new (NULL);

  pt_workspace_init_properties (self);
  self->attempt_loads = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) pt_partition_unref,
                                               (GDestroyNotify) pt_loads_free);
  self->answers = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  self->empty_curve = pt_curve_new ();
  self->plot_settings = pt_plot_settings_new ();
  self->views = pt_views_new (self);
  self->quiz = pt_quiz_new (self);
  self->pinned_curve = pt_live_curve_new (on_curve_changed, self);
  self->unpinned_curve = pt_live_curve_new (on_curve_changed, self);
  pt_workspace_set_document (self, empty);
}

PtWorkspace *
pt_workspace_new (void)
{
  return g_object_new (PT_TYPE_WORKSPACE, NULL);
}

PtDocument *
pt_workspace_get_document (PtWorkspace *self)
{
  g_return_val_if_fail (PT_IS_WORKSPACE (self), NULL);

  return self->document;
}

/* The own document changes only in its scenes while one of them is on show. */
static void
on_document_changed (PtWorkspace *self, PtChange changes, PtDocument *document)
{
  if (document == self->document)
    pt_workspace_update (self, changes);
  else if (changes & PT_CHANGE_SCENES)
    g_signal_emit (self, changed_signal, 0, PT_CHANGE_SCENES);
}

static void
follow_document (PtWorkspace *self, PtDocument *document)
{
  g_signal_connect_swapped (document, "changed", G_CALLBACK (on_document_changed), self);
  g_signal_connect_swapped (document, "notify", G_CALLBACK (pt_workspace_notify), self);
}

void
pt_workspace_set_document (PtWorkspace *self, PtDocument *document)
{
  g_return_if_fail (PT_IS_WORKSPACE (self));
  g_return_if_fail (PT_IS_DOCUMENT (document));

  /* What a scene hid was not the user's choice. */
  if (pt_workspace_shows_scene (self))
    self->hidden = FALSE;
  if (self->own_document != NULL)
    g_signal_handlers_disconnect_by_data (self->own_document, self);
  g_set_object (&self->own_document, document);
  follow_document (self, document);
  self->hidden_parts = 0;
  self->has_shown_scene = FALSE;
  g_hash_table_remove_all (self->answers);
  pt_workspace_show_document (self, document);
}

void
pt_workspace_show_document (PtWorkspace *self, PtDocument *document)
{
  pt_job_abandon (&self->command_job);
  if (self->document != NULL && pt_workspace_shows_scene (self))
    g_signal_handlers_disconnect_by_data (self->document, self);
  g_set_object (&self->document, document);
  if (pt_workspace_shows_scene (self))
    follow_document (self, document);

  pt_selection_clear (&self->selection);
  pt_selection_init (&self->selection);
  self->holds_answer = FALSE;
  self->target_step = 0;
  self->cost_step = 0;
  pt_plot_settings_reset_range (self->plot_settings);
  pt_workspace_update (self, PT_CHANGE_ALL);
}

gboolean
pt_workspace_allows (PtWorkspace *self, PtPermission permission)
{
  g_return_val_if_fail (PT_IS_WORKSPACE (self), FALSE);

  if (pt_document_is_exercise (self->document))
    return FALSE;
  if (pt_document_get_challenge (self->document) != NULL && permission != PT_ALLOW_EXPORT &&
      (permission == PT_ALLOW_EDIT || !pt_quiz_is_finished (self->quiz)))
    return FALSE;

  switch (permission)
    {
    case PT_ALLOW_EDIT:
    case PT_ALLOW_METHODS:
    case PT_ALLOW_REVEAL:
      return TRUE;
    case PT_ALLOW_EXPORT:
      return self->graph->n_vertices > 0;
    case PT_ALLOW_SOLVE:
      return self->graph->serial_ticks > 0 && !self->hidden;
    default:
      g_return_val_if_reached (FALSE);
    }
}

const PtGraph *
pt_workspace_get_graph (PtWorkspace *self)
{
  g_return_val_if_fail (PT_IS_WORKSPACE (self), NULL);

  return self->graph;
}

double
pt_workspace_get_cost (PtWorkspace *self)
{
  g_return_val_if_fail (PT_IS_WORKSPACE (self), 0);

  return pt_document_get_contents (self->document)->cost;
}

static void
note_cost_step (gpointer self, const PtCommand *command, const PtOutcome *outcome)
{
  PT_WORKSPACE (self)->cost_step = outcome->step;
}

void
pt_workspace_set_cost (PtWorkspace *self, double cost, gboolean amend)
{
  PtCommand command = { PT_COMMAND_SET_COST, .value = cost };

  g_return_if_fail (PT_IS_WORKSPACE (self));

  if (cost == pt_workspace_get_cost (self))
    return;
  command.amends = amend ? self->cost_step : 0;
  pt_workspace_run_command (self, &command, note_cost_step, self);
}

PtPlotSettings *
pt_workspace_get_plot_settings (PtWorkspace *self)
{
  g_return_val_if_fail (PT_IS_WORKSPACE (self), NULL);

  return self->plot_settings;
}

PtViews *
pt_workspace_get_views (PtWorkspace *workspace)
{
  g_return_val_if_fail (PT_IS_WORKSPACE (workspace), NULL);

  return workspace->views;
}

gboolean
pt_workspace_has_own_work (PtWorkspace *self)
{
  g_return_val_if_fail (PT_IS_WORKSPACE (self), FALSE);

  return self->has_own_work;
}

const PtSelection *
pt_workspace_get_selection (PtWorkspace *self)
{
  g_return_val_if_fail (PT_IS_WORKSPACE (self), NULL);

  return &self->selection;
}

void
pt_workspace_select (PtWorkspace *self,
                     PtSelectMode mode,
                     const guint32 *vertices,
                     guint n_vertices)
{
  g_return_if_fail (PT_IS_WORKSPACE (self));
  g_return_if_fail (n_vertices == 0 || vertices[n_vertices - 1] < self->graph->n_vertices);

  pt_selection_change (&self->selection, mode, vertices, n_vertices);
  self->selection_changed = TRUE;
  pt_workspace_notify (self);
}

static void
change_edge (PtWorkspace *self, guint u, guint v, gboolean toggle)
{
  g_return_if_fail (PT_IS_WORKSPACE (self));
  g_return_if_fail (u != v && MAX (u, v) < self->graph->n_vertices);

  pt_selection_change_edge (&self->selection, u, v, toggle);
  self->selection_changed = TRUE;
  pt_workspace_notify (self);
}

void
pt_workspace_select_edge (PtWorkspace *self, guint u, guint v)
{
  change_edge (self, u, v, FALSE);
}

void
pt_workspace_toggle_edge (PtWorkspace *self, guint u, guint v)
{
  change_edge (self, u, v, TRUE);
}

void
pt_workspace_select_edges (PtWorkspace *self)
{
  g_return_if_fail (PT_IS_WORKSPACE (self));

  pt_selection_take_edges (&self->selection, pt_document_get_graph (self->document));
  self->selection_changed = TRUE;
  pt_workspace_notify (self);
}
