/* Turns presses into clicks and drags, and hands each drag to a tool. */

#include <math.h>

#include "app/partition/canvas/pt-canvas-private.h"

#define DRAG_THRESHOLD 5

static const PtTool *
choose_tool (PtCanvas *self, PtHit hit, GdkModifierType modifiers)
{
  if (self->brush != PT_NONE)
    return &pt_brush_tool;
  if (!pt_hit_is_vertex (hit))
    return &pt_box_tool;
  if (!self->assigning && (hit.kind == PT_HIT_RIM || (modifiers & GDK_SHIFT_MASK)))
    return &pt_connect_tool;
  return &pt_move_tool;
}

static void
begin_tool (PtCanvas *self)
{
  self->drag.begun = TRUE;
  if (self->drag.tool->edits)
    pt_document_begin (pt_canvas_get_document (self));
  if (self->drag.tool->begin != NULL)
    self->drag.tool->begin (self);
  pt_canvas_update_hint (self);
}

void
pt_canvas_cancel_drag (PtCanvas *self)
{
  const PtTool *tool = g_steal_pointer (&self->drag.tool);

  if (tool == NULL)
    return;
  if (self->drag.begun && tool->edits)
    pt_document_cancel (pt_canvas_get_document (self));
  pt_canvas_set_drop (self, PT_NONE, PT_NONE);
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
  pt_canvas_update_hint (self);
}

void
pt_canvas_run_command (PtCanvas *self, const PtCommand *command, PtCommandDoneFunc done)
{
  pt_canvas_cancel_drag (self);
  pt_workspace_run_command (self->workspace, command, done, done != NULL ? self : NULL);
}

static void
select_hit (PtCanvas *self, PtHit hit, PtSelectMode mode)
{
  if (hit.kind == PT_HIT_EDGE && mode == PT_SELECT_TOGGLE)
    pt_workspace_toggle_edge (self->workspace, hit.vertex, hit.other);
  else if (hit.kind == PT_HIT_EDGE)
    pt_workspace_select_edge (self->workspace, hit.vertex, hit.other);
  else
    pt_workspace_select (self->workspace, mode, &hit.vertex, pt_hit_is_vertex (hit));
}

static void
click (PtCanvas *self)
{
  PtHit hit = self->drag.pressed;
  gboolean on_vertex = pt_hit_is_vertex (hit);

  if (self->drag.modifiers & GDK_CONTROL_MASK)
    select_hit (self, hit, PT_SELECT_TOGGLE);
  else if (on_vertex && pt_quiz_takes_picks (pt_canvas_get_quiz (self)))
    {
      select_hit (self, hit, PT_SELECT_ONLY);
      pt_quiz_pick (pt_canvas_get_quiz (self), hit.vertex);
    }
  else if (self->assigning && on_vertex)
    {
      if (!pt_selection_has (pt_canvas_get_selection (self), hit.vertex))
        select_hit (self, hit, PT_SELECT_ONLY);
      pt_canvas_show_moves (self, hit.vertex);
    }
  else if (self->assigning || !self->drag.is_double)
    select_hit (self, hit, PT_SELECT_ONLY);
  else if (hit.kind == PT_HIT_NOTHING)
    pt_canvas_add_vertex (self, self->drag.start);
  else
    pt_canvas_edit_weight (self, hit.vertex, hit.other, NULL);
}

/* GtkGestureClick miscounts a double click that comes quickly after one elsewhere. */
static void
note_press (PtCanvas *self, guint32 time, PtPoint screen)
{
  PtDrag *drag = &self->drag;
  int longest = 0, furthest = 0;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-double-click-time", &longest,
                "gtk-double-click-distance", &furthest, NULL);
  drag->is_double = !drag->is_double && time - drag->press_time <= (guint32) longest &&
                    fabs (screen.x - drag->press_place.x) <= furthest &&
                    fabs (screen.y - drag->press_place.y) <= furthest;
  drag->press_time = time;
  drag->press_place = screen;
}

static void
on_drag_begin (GtkGestureDrag *gesture, double x, double y, PtCanvas *self)
{
  PtDrag *drag = &self->drag;

  note_press (self, gtk_event_controller_get_current_event_time (GTK_EVENT_CONTROLLER (gesture)),
              (PtPoint){ x, y });
  pt_canvas_cancel_drag (self);
  pt_canvas_end_edit (self, PT_EDIT_COMMIT);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  if (!pt_canvas_is_ready (self) || pt_workspace_is_busy (self->workspace) ||
      pt_graph_view_is_panning (self->view))
    return;

  drag->pressed = pt_graph_view_hit (self->view, (PtPoint){ x, y });
  drag->modifiers = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  drag->start = drag->previous = drag->now = pt_graph_view_to_world (self->view, (PtPoint){ x, y });
  drag->tool = choose_tool (self, drag->pressed, drag->modifiers);
  drag->begun = FALSE;
  if (drag->tool->eager)
    begin_tool (self);
}

static void
on_drag_update (GtkGestureDrag *gesture, double dx, double dy, PtCanvas *self)
{
  PtDrag *drag = &self->drag;
  PtPoint start;

  if (drag->tool == NULL || (!drag->begun && hypot (dx, dy) < DRAG_THRESHOLD))
    return;

  gtk_gesture_drag_get_start_point (gesture, &start.x, &start.y);
  drag->previous = drag->now;
  drag->now = pt_graph_view_to_world (self->view, (PtPoint){ start.x + dx, start.y + dy });
  if (!drag->begun)
    begin_tool (self);
  if (drag->tool->update != NULL)
    drag->tool->update (self);
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

static void
end_tool (PtCanvas *self, const PtTool *tool)
{
  PtDocument *document = pt_canvas_get_document (self);
  gboolean is_dropped = self->drag.onto_vertex != PT_NONE || self->drag.onto_group != PT_NONE;
  g_autoptr (GBytes) dragged =
      is_dropped ? g_bytes_ref (pt_document_get_positions (document)) : NULL;

  if (tool->edits && is_dropped)
    pt_document_cancel (document);
  else if (tool->edits)
    pt_document_end (document);
  if (tool->end != NULL)
    tool->end (self);
  pt_canvas_set_drop (self, PT_NONE, PT_NONE);
  pt_canvas_animate (self, dragged, FALSE);
}

static void
on_drag_end (GtkGestureDrag *gesture, double dx, double dy, PtCanvas *self)
{
  const PtTool *tool = g_steal_pointer (&self->drag.tool);

  if (tool == NULL)
    return;

  if (self->drag.begun)
    end_tool (self, tool);
  else
    click (self);
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
  pt_canvas_update_hint (self);
}

void
pt_canvas_show_menu (PtCanvas *self, PtPoint screen)
{
  const PtSelection *selection = pt_canvas_get_selection (self);
  GMenuModel *model = self->space_menu;
  GtkWidget *menu;

  if (selection->edge.u != PT_NONE)
    model = self->edge_menu;
  else if (selection->vertices->len > 0)
    model = self->vertex_menu;

  menu = gtk_popover_menu_new_from_model (model);
  gtk_popover_set_has_arrow (GTK_POPOVER (menu), FALSE);
  gtk_widget_set_halign (menu, GTK_ALIGN_START);
  self->pointer = screen;
  self->pointer_is_fresh = FALSE;
  self->menu_place = pt_graph_view_to_world (self->view, screen);
  pt_canvas_show_popover (self, menu, screen, 0);
}

static void
on_secondary_press (GtkGestureClick *gesture, int n_presses, double x, double y, PtCanvas *self)
{
  PtHit hit;

  pt_canvas_cancel_drag (self);
  pt_canvas_end_edit (self, PT_EDIT_COMMIT);
  hit = pt_graph_view_hit (self->view, (PtPoint){ x, y });
  if (pt_hit_is_vertex (hit) && pt_selection_has (pt_canvas_get_selection (self), hit.vertex))
    select_hit (self, hit, PT_SELECT_FOCUS);
  else if (hit.kind != PT_HIT_EDGE ||
           !pt_selection_has_edge (pt_canvas_get_selection (self), hit.vertex, hit.other))
    select_hit (self, hit, PT_SELECT_ONLY);
  gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  pt_canvas_show_menu (self, (PtPoint){ x, y });
}

static void
on_motion (GtkEventControllerMotion *controller, double x, double y, PtCanvas *self)
{
  /* GTK repeats the last motion whenever the layout changes. */
  if (fabs (x - self->pointer.x) >= 1 || fabs (y - self->pointer.y) >= 1)
    self->pointer_is_fresh = TRUE;
  self->pointer = (PtPoint){ x, y };
  if (self->brush != PT_NONE)
    gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

static void
on_draw_overlay (PtGraphView *view, cairo_t *cr, PtCanvas *self)
{
  if (self->drag.tool != NULL && self->drag.begun && self->drag.tool->draw != NULL)
    self->drag.tool->draw (self, cr);
  else if (self->brush != PT_NONE && gtk_event_controller_motion_contains_pointer (self->motion))
    pt_brush_tool.draw (self, cr);
}

void
pt_canvas_init_pointer (PtCanvas *self)
{
  GtkWidget *view = GTK_WIDGET (self->view);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *secondary = gtk_gesture_click_new ();

  self->motion = GTK_EVENT_CONTROLLER_MOTION (gtk_event_controller_motion_new ());
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (secondary), GDK_BUTTON_SECONDARY);

  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect (secondary, "pressed", G_CALLBACK (on_secondary_press), self);
  g_signal_connect (self->motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (self->motion, "leave", G_CALLBACK (gtk_widget_queue_draw), view);
  g_signal_connect (view, "draw-overlay", G_CALLBACK (on_draw_overlay), self);

  gtk_widget_add_controller (view, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (view, GTK_EVENT_CONTROLLER (secondary));
  gtk_widget_add_controller (view, GTK_EVENT_CONTROLLER (self->motion));
}
