/* Keeps the view in step with the workspace. */

#include "app/partition/canvas/pt-canvas-private.h"
#include "app/widgets/graph/pt-footer.h"
#include "app/widgets/graph/pt-zoom-buttons.h"
#include "app/widgets/pt-actions.h"

G_DEFINE_FINAL_TYPE (PtCanvas, pt_canvas, GTK_TYPE_WIDGET)

enum
{
  BRUSH_CHANGED,
  HOVER_CHANGED,
  PREVIEW_CHANGED,
  FIND_GROUP,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

gboolean
pt_canvas_is_ready (PtCanvas *self)
{
  return pt_workspace_get_graph (self->workspace)->n_vertices == 0 ||
         pt_document_get_positions (pt_canvas_get_document (self)) != NULL;
}

static void
update_texts_and_actions (PtCanvas *self)
{
  g_clear_pointer (&self->message, g_free);
  pt_canvas_update_hint (self);
  pt_canvas_update_description (self);
  pt_canvas_update_actions (self);
}

static void
on_arranged (PtCanvas *self)
{
  update_texts_and_actions (self);
  pt_graph_view_fit_core (self->view);
  pt_canvas_animate (self, self->previous_positions, TRUE);
}

static void
light_blamed_vertex (PtCanvas *self)
{
  const PtRun *run = pt_workspace_get_run (self->workspace);
  gboolean solved =
      run != NULL && !pt_workspace_is_solving (self->workspace) && run->answer != NULL;
  guint32 blamed = solved ? run->answer->blamed_vertex : PT_NONE;

  if (blamed != self->blamed)
    pt_graph_view_set_lit (self->view, &blamed, blamed != PT_NONE, NULL, 0);
  self->blamed = blamed;
}

static void
on_selection_changed (PtCanvas *self)
{
  const PtSelection *selection = pt_canvas_get_selection (self);

  G_STATIC_ASSERT (sizeof (PtDiagramEdge) == sizeof (PtEdgeEnds));

  pt_graph_view_set_selection (
      self->view, pt_selection_get_vertices (selection), selection->vertices->len,
      (const PtDiagramEdge *) pt_selection_get_edges (selection), selection->edges->len);
  pt_graph_view_set_focus_vertex (self->view, selection->focus);
  update_texts_and_actions (self);
}

static void
on_arranging_changed (PtCanvas *self)
{
  double arranging = pt_workspace_get_arranging (self->workspace);

  /* A quick layout ends before it reports, and should not make the card flash. */
  gtk_widget_set_visible (self->layout_state, arranging > 0);
  gtk_progress_bar_set_fraction (self->layout_progress, MAX (arranging, 0));
}

static void
on_workspace_changed (PtCanvas *self, PtChange changes)
{
  const PtChange drawn = PT_CHANGE_PROBLEM | PT_CHANGE_PARTITION | PT_CHANGE_PINS;

  /* The indices that a drag or an edit holds are stale. */
  if (changes & PT_CHANGE_STRUCTURE)
    {
      if (changes & PT_CHANGE_DOCUMENT)
        self->drag.tool = NULL;
      pt_canvas_cancel_drag (self);
      pt_canvas_end_edit (self, PT_EDIT_DROP);
      gtk_widget_set_visible (self->empty_state,
                              pt_workspace_get_graph (self->workspace)->n_vertices == 0);
    }
  if (changes & PT_CHANGE_MACHINE)
    pt_canvas_set_brush (self, PT_NONE);
  if (changes & drawn)
    pt_canvas_set_drop (self, PT_NONE, PT_NONE);
  if ((changes & (drawn | PT_CHANGE_TARGET)) && self->popover != NULL)
    gtk_popover_popdown (GTK_POPOVER (self->popover));

  if (changes & (drawn | PT_CHANGE_POSITIONS))
    {
      pt_canvas_update_diagram (self, changes);
      light_blamed_vertex (self);
    }
  if (changes & PT_CHANGE_DOCUMENT)
    {
      if (self->previous_positions == NULL || pt_workspace_get_answers_hidden (self->workspace))
        pt_graph_view_drop_picture (self->view);
      pt_graph_view_fit_core (self->view);
      pt_canvas_set_assigning (self, pt_workspace_get_graph (self->workspace)->n_vertices > 0);
    }
  if (changes & drawn)
    update_texts_and_actions (self);
}

static void
on_hidden_changed (PtCanvas *self)
{
  if (pt_workspace_get_answers_hidden (self->workspace))
    pt_graph_view_drop_picture (self->view);
}

/* A challenge has come, gone or been finished. */
static void
on_permissions_changed (PtCanvas *self)
{
  pt_canvas_show_diagram (self);
  pt_canvas_set_assigning (self, self->assigning);
  pt_canvas_update_actions (self);
}

void
pt_canvas_set_workspace (PtCanvas *self, PtWorkspace *workspace)
{
  g_return_if_fail (PT_IS_CANVAS (self));

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (workspace, "changed", G_CALLBACK (on_workspace_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::answers-hidden", G_CALLBACK (on_hidden_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::allows-edit", G_CALLBACK (on_permissions_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::allows-methods", G_CALLBACK (on_permissions_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "arranged", G_CALLBACK (on_arranged), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::arranging", G_CALLBACK (on_arranging_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::selection", G_CALLBACK (on_selection_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::busy", G_CALLBACK (pt_canvas_update_hint), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::run", G_CALLBACK (light_blamed_vertex), self,
                           G_CONNECT_SWAPPED);
  on_workspace_changed (self, PT_CHANGE_ALL);
}

GActionGroup *
pt_canvas_get_actions (PtCanvas *self)
{
  g_return_val_if_fail (PT_IS_CANVAS (self), NULL);

  return G_ACTION_GROUP (self->actions);
}

void
pt_canvas_set_assigning (PtCanvas *self, gboolean assigning)
{
  self->assigning = assigning || !pt_workspace_allows (self->workspace, PT_ALLOW_EDIT);
  if (!self->assigning)
    pt_canvas_set_brush (self, PT_NONE);

  g_simple_action_set_state (pt_actions_get (self->actions, "mode"),
                             g_variant_new_string (self->assigning ? "assign" : "draw"));
  pt_graph_view_set_shows_rim (self->view, !self->assigning);
  g_clear_pointer (&self->message, g_free);
  pt_canvas_update_hint (self);
}

PtRect
pt_canvas_get_zoomed_part (PtCanvas *self)
{
  return pt_graph_view_get_zoomed_part (self->view);
}

void
pt_canvas_capture_scene (PtCanvas *self, PtSceneView *view)
{
  view->tool = g_intern_static_string (self->assigning ? "assign" : "draw");
  view->zoom = pt_canvas_get_zoomed_part (self);
}

void
pt_canvas_show_scene (PtCanvas *self, const PtSceneView *view)
{
  GBytes *positions = pt_document_get_positions (pt_canvas_get_document (self));

  pt_canvas_set_assigning (self, g_str_equal (view->tool, "assign"));
  pt_graph_view_fit_part (self->view, view->zoom);
  if (positions != NULL && self->previous_positions != NULL &&
      !g_bytes_equal (positions, self->previous_positions))
    pt_canvas_animate (self, self->previous_positions, pt_graph_view_is_fitted (self->view));
}

guint32
pt_canvas_get_brush (PtCanvas *self)
{
  g_return_val_if_fail (PT_IS_CANVAS (self), PT_NONE);

  return self->brush;
}

void
pt_canvas_set_brush (PtCanvas *self, guint32 group)
{
  g_return_if_fail (PT_IS_CANVAS (self));

  if (self->brush == group)
    return;

  pt_canvas_cancel_drag (self);
  self->brush = group;
  if (group != PT_NONE)
    pt_canvas_set_assigning (self, TRUE);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->overlay),
                                   group != PT_NONE ? "crosshair" : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
  pt_canvas_update_hint (self);
  g_signal_emit (self, signals[BRUSH_CHANGED], 0);
}

void
pt_canvas_light_group (PtCanvas *self, guint32 group)
{
  g_return_if_fail (PT_IS_CANVAS (self));

  pt_graph_view_set_lit_group (self->view, group);
}

void
pt_canvas_light (PtCanvas *self, guint32 u, guint32 v)
{
  if (u == PT_NONE)
    pt_graph_view_set_lit (self->view, &self->blamed, self->blamed != PT_NONE, NULL, 0);
  else
    pt_graph_view_set_lit (self->view, &u, v == PT_NONE, &(PtDiagramEdge){ u, v }, v != PT_NONE);
}

void
pt_canvas_get_hover (PtCanvas *self, guint32 *u, guint32 *v)
{
  PtHit hit = pt_graph_view_get_hover (self->view);

  *u = hit.kind != PT_HIT_NOTHING ? hit.vertex : PT_NONE;
  *v = hit.kind == PT_HIT_EDGE ? hit.other : PT_NONE;
}

static void
on_hover_changed (PtCanvas *self)
{
  pt_canvas_update_hint (self);
  g_signal_emit (self, signals[HOVER_CHANGED], 0);
}

guint32
pt_canvas_find_group (PtCanvas *self, PtPoint screen)
{
  graphene_point_t in_view = GRAPHENE_POINT_INIT ((float) screen.x, (float) screen.y), point;
  guint found = 0;

  if (gtk_widget_compute_point (GTK_WIDGET (self->view), GTK_WIDGET (self), &in_view, &point))
    g_signal_emit (self, signals[FIND_GROUP], 0, &point, &found);
  return found > 0 ? found - 1 : PT_NONE;
}

void
pt_canvas_set_drop (PtCanvas *self, guint32 vertex, guint32 group)
{
  const PtSelection *selection = pt_canvas_get_selection (self);
  PtDrag *drag = &self->drag;
  gboolean has_same_group = group == drag->onto_group;

  if (vertex != PT_NONE || drag->onto_vertex != PT_NONE)
    pt_canvas_light (self, vertex, PT_NONE);
  drag->onto_vertex = vertex;
  drag->onto_group = group;
  if (has_same_group)
    return;

  g_clear_pointer (&drag->preview, pt_partition_unref);
  if (group != PT_NONE)
    drag->preview = pt_workspace_preview_assign (
        self->workspace, pt_selection_get_vertices (selection), selection->vertices->len, group);
  g_signal_emit (self, signals[PREVIEW_CHANGED], 0);
}

const PtPartition *
pt_canvas_get_preview (PtCanvas *self, guint32 *group)
{
  *group = self->drag.onto_group;
  return self->drag.preview;
}

gboolean
pt_canvas_escape (PtCanvas *self)
{
  g_return_val_if_fail (PT_IS_CANVAS (self), FALSE);

  if (self->edit.open)
    pt_canvas_end_edit (self, PT_EDIT_CANCEL);
  else if (self->drag.tool != NULL)
    pt_canvas_cancel_drag (self);
  else if (self->brush != PT_NONE)
    pt_canvas_set_brush (self, PT_NONE);
  else
    return FALSE;
  return TRUE;
}

void
pt_canvas_show_popover (PtCanvas *self, GtkWidget *popover, PtPoint screen, double radius)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self->view));
  int height = gtk_widget_get_height (GTK_WIDGET (self->view));
  const GdkRectangle place = {
    (int) CLAMP (screen.x - radius, 0, width),
    (int) CLAMP (screen.y - radius, 0, height),
    (int) (2 * radius) + 1,
    (int) (2 * radius) + 1,
  };

  /* The last one goes only now: a menu closes before it runs its action. */
  g_clear_pointer (&self->popover, gtk_widget_unparent);
  self->popover = popover;
  gtk_widget_set_parent (popover, GTK_WIDGET (self));
  g_signal_connect_object (popover, "closed", G_CALLBACK (gtk_widget_grab_focus), self,
                           G_CONNECT_SWAPPED);

  gtk_popover_set_pointing_to (GTK_POPOVER (popover), &place);
  gtk_popover_popup (GTK_POPOVER (popover));
}

static gboolean
pt_canvas_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (PT_CANVAS (widget)->view));
}

static void
pt_canvas_dispose (GObject *object)
{
  PtCanvas *self = PT_CANVAS (object);

  self->edit.open = FALSE;
  self->drag.tool = NULL;
  g_clear_handle_id (&self->leave_source, g_source_remove);
  pt_job_abandon (&self->hint_job);
  if (self->workspace != NULL)
    g_signal_handlers_disconnect_by_data (self->workspace, self);
  g_clear_pointer (&self->animated_from, g_bytes_unref);
  g_clear_pointer (&self->previous_positions, g_bytes_unref);
  g_clear_pointer (&self->drag.preview, pt_partition_unref);
  g_clear_pointer (&self->edit.vertices, g_array_unref);
  g_clear_pointer (&self->edit.edges, g_array_unref);
  g_clear_object (&self->animation);
  g_clear_pointer (&self->popover, gtk_widget_unparent);
  gtk_widget_dispose_template (GTK_WIDGET (self), PT_TYPE_CANVAS);
  g_clear_object (&self->actions);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->message, g_free);

  G_OBJECT_CLASS (pt_canvas_parent_class)->dispose (object);
}

static guint
new_plain_signal (const char *name)
{
  return g_signal_new (name, PT_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       0);
}

static void
pt_canvas_class_init (PtCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pt_canvas_dispose;
  widget_class->grab_focus = pt_canvas_grab_focus;

  signals[BRUSH_CHANGED] = new_plain_signal ("brush-changed");
  signals[HOVER_CHANGED] = new_plain_signal ("hover-changed");
  signals[PREVIEW_CHANGED] = new_plain_signal ("preview-changed");
  signals[FIND_GROUP] = g_signal_new ("find-group", PT_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_UINT, 1, G_TYPE_POINTER);

  g_type_ensure (PT_TYPE_GRAPH_VIEW);
  g_type_ensure (PT_TYPE_FOOTER);
  g_type_ensure (PT_TYPE_ZOOM_BUTTONS);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/partita/Partita/ui/partition/canvas/pt-canvas.ui");
  gtk_widget_class_bind_template_child (widget_class, PtCanvas, overlay);
  gtk_widget_class_bind_template_child (widget_class, PtCanvas, view);
  gtk_widget_class_bind_template_child (widget_class, PtCanvas, entry);
  gtk_widget_class_bind_template_child (widget_class, PtCanvas, footer);
  gtk_widget_class_bind_template_child (widget_class, PtCanvas, hint);
  gtk_widget_class_bind_template_child (widget_class, PtCanvas, empty_state);
  gtk_widget_class_bind_template_child (widget_class, PtCanvas, layout_state);
  gtk_widget_class_bind_template_child (widget_class, PtCanvas, layout_progress);
  gtk_widget_class_bind_template_child (widget_class, PtCanvas, vertex_menu);
  gtk_widget_class_bind_template_child (widget_class, PtCanvas, edge_menu);
  gtk_widget_class_bind_template_child (widget_class, PtCanvas, space_menu);
}

static void
pt_canvas_init (PtCanvas *self)
{
  self->brush = self->blamed = self->drag.onto_vertex = self->drag.onto_group = PT_NONE;
  self->last_vertex_weight = self->last_edge_weight = 1;

  pt_canvas_init_actions (self);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_orientable_set_orientation (
      GTK_ORIENTABLE (gtk_widget_get_layout_manager (GTK_WIDGET (self))), GTK_ORIENTATION_VERTICAL);

  g_signal_connect_swapped (self->view, "hover-changed", G_CALLBACK (on_hover_changed), self);
  pt_canvas_init_diagram (self);
  pt_canvas_init_pointer (self);
  pt_canvas_init_keys (self);
  pt_canvas_init_editor (self);
}
