#include "app/partition/why/pt-why-canvas.h"

#include <math.h>

/* In pixels. A shorter drag is a click. */
#define MIN_DRAG 6

typedef struct
{
  PtGraphView *view;
  PtWhy *why;
  PtWorkspace *workspace;

  guint32 focus; /* The vertex that the keyboard is on, or PT_NONE. */
  PtPoint start, now;
  gboolean is_pressed;
} WhyCanvas;

static void
set_focus (WhyCanvas *self, guint32 vertex)
{
  self->focus = vertex;
  pt_graph_view_set_focus_vertex (self->view, vertex);
  if (vertex != PT_NONE)
    pt_graph_view_reveal (self->view, vertex);
}

static void
update (PtGraphView *view)
{
  WhyCanvas *self = g_object_get_data (G_OBJECT (view), "why-canvas");
  const PtIllustration *illustration = pt_why_get_illustration (self->why);
  PtDiagramData data = { pt_workspace_get_graph (self->workspace) };
  PtMarks lit = { 0 };

  if (illustration != NULL)
    {
      data = illustration->diagram;
      lit = pt_illustration_get_overlay (illustration).lit;
    }
  data.positions = pt_document_get_positions (pt_workspace_get_document (self->workspace));
  pt_graph_view_set_data (view,
                          pt_why_is_open (self->why) && data.positions != NULL ? &data : NULL);
  pt_graph_view_set_lit (view, lit.vertices, lit.n_vertices, lit.edges, lit.n_edges);

  /* Tags need a wider margin, but the graph must hold still while tasks are picked. */
  if (pt_why_get_trial (self->why) != NULL)
    return;
  set_focus (self, PT_NONE);
  if (illustration == NULL || pt_graph_view_is_fitted (view))
    pt_graph_view_fit (view);
}

static gboolean
is_boxing (WhyCanvas *self)
{
  return self->is_pressed &&
         hypot (self->now.x - self->start.x, self->now.y - self->start.y) >= MIN_DRAG;
}

static void
on_draw_overlay (WhyCanvas *self, cairo_t *cr)
{
  const PtIllustration *illustration = pt_why_get_illustration (self->why);
  const PtStyle *style = pt_graph_view_get_style (self->view);
  const PtDiagram *diagram = pt_graph_view_get_diagram (self->view);
  const PtViewport *viewport = pt_graph_view_get_viewport (self->view);
  PtHit hover = pt_graph_view_get_hover (self->view);

  if (illustration != NULL && illustration->flags->len + illustration->arrows->len > 0)
    {
      pt_illustration_draw_marks (illustration, diagram, pt_graph_view_get_labels (self->view), cr,
                                  style, viewport);
      if (pt_hit_is_vertex (hover))
        pt_overlay_draw_tooltip (diagram, hover.vertex, cr, style, viewport);
    }
  if (is_boxing (self))
    pt_draw_selection_box (cr, style, self->start, self->now);
}

/* The pointer */

static void
on_drag_begin (WhyCanvas *self, double x, double y)
{
  self->start = self->now = (PtPoint){ x, y };
  self->is_pressed = pt_why_get_trial (self->why) != NULL && !pt_graph_view_is_panning (self->view);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
on_drag_update (WhyCanvas *self, double dx, double dy)
{
  self->now = (PtPoint){ self->start.x + dx, self->start.y + dy };
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

static void
pick (WhyCanvas *self)
{
  PtHit hit = pt_graph_view_hit (self->view, self->start);

  if (is_boxing (self))
    {
      g_autoptr (GArray) inside = pt_graph_view_find_in_box (self->view, self->start, self->now);

      if (inside->len > 0)
        pt_why_select (self->why, PT_SELECT_ADD, (gconstpointer) inside->data, inside->len);
    }
  else if (pt_hit_is_vertex (hit))
    pt_why_select (self->why, PT_SELECT_TOGGLE, &hit.vertex, 1);
}

static void
on_drag_end (WhyCanvas *self, double dx, double dy)
{
  on_drag_update (self, dx, dy);
  if (self->is_pressed && pt_graph_view_get_diagram (self->view) != NULL)
    pick (self);
  self->is_pressed = FALSE;
}

/* The keyboard */

/* Until the keyboard is on a vertex, Left goes back a step, as a presenter's clicker expects. */
static gboolean
follow_arrow (WhyCanvas *self, PtPoint direction)
{
  const PtDiagramData *data = pt_diagram_get_data (pt_graph_view_get_diagram (self->view));
  guint32 next = 0;

  if (self->focus == PT_NONE && direction.y == 0)
    return GDK_EVENT_PROPAGATE;
  if (self->focus != PT_NONE)
    next = pt_find_vertex_towards (g_bytes_get_data (data->positions, NULL),
                                   data->graph->n_vertices, self->focus, direction);
  if (next != PT_NONE)
    set_focus (self, next);
  return GDK_EVENT_STOP;
}

static gboolean
on_key_pressed (WhyCanvas *self, guint key, guint code, GdkModifierType modifiers)
{
  guint n_vertices = pt_workspace_get_graph (self->workspace)->n_vertices;

  if (pt_why_get_trial (self->why) == NULL || pt_graph_view_get_diagram (self->view) == NULL ||
      modifiers & GDK_ALT_MASK)
    return GDK_EVENT_PROPAGATE;

  switch (key)
    {
    case GDK_KEY_Left:
    case GDK_KEY_Right:
      /* The arrows need not reach every vertex of a tangled drawing. With Ctrl they do. */
      if (!(modifiers & GDK_CONTROL_MASK) || self->focus == PT_NONE)
        return follow_arrow (self, (PtPoint){ key == GDK_KEY_Left ? -1 : 1, 0 });
      set_focus (self, (self->focus + (key == GDK_KEY_Left ? n_vertices - 1 : 1)) % n_vertices);
      return GDK_EVENT_STOP;
    case GDK_KEY_Up:
    case GDK_KEY_Down:
      return follow_arrow (self, (PtPoint){ 0, key == GDK_KEY_Up ? -1 : 1 });
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
    case GDK_KEY_space:
      if (self->focus != PT_NONE)
        pt_why_select (self->why, PT_SELECT_TOGGLE, &self->focus, 1);
      return GDK_EVENT_STOP;
    default:
      return GDK_EVENT_PROPAGATE;
    }
}

static void
canvas_free (gpointer data)
{
  g_object_unref (((WhyCanvas *) data)->why);
  g_free (data);
}

void
pt_why_canvas_attach (PtGraphView *view, PtWhy *why, PtWorkspace *workspace)
{
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *keys = gtk_event_controller_key_new ();
  WhyCanvas *self = g_new (WhyCanvas, 1);

  *self = (WhyCanvas){ view, g_object_ref (why), workspace, .focus = PT_NONE };
  g_object_set_data_full (G_OBJECT (view), "why-canvas", self, canvas_free);
  g_signal_connect_object (why, "changed", G_CALLBACK (update), view, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (view, "draw-overlay", G_CALLBACK (on_draw_overlay), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (view), drag);
  gtk_widget_add_controller (GTK_WIDGET (view), keys);
}
