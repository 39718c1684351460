/* The widget itself: its life cycle, its size, and how it is drawn. */

#include <cairo-gobject.h>
#include <math.h>

#include "app/widgets/graph/pt-graph-view-private.h"
#include "app/widgets/pt-theme.h"
#include "base/pt-i18n.h"

/* More marks than this go into the cached picture, and are not drawn anew in each frame. */
#define MAX_LIVE_MARKS 60

G_DEFINE_FINAL_TYPE (PtGraphView, pt_graph_view, GTK_TYPE_WIDGET)

enum
{
  DRAW_OVERLAY,
  VIEW_CHANGED,
  HOVER_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
on_motion (PtGraphView *self, double x, double y)
{
  self->has_pointer = TRUE;
  self->pointer = (PtPoint){ x, y };
  pt_graph_view_update_hover (self);
}

static void
on_leave (PtGraphView *self)
{
  self->has_pointer = FALSE;
  pt_graph_view_update_hover (self);
}

static void
on_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PtGraphView *self = PT_GRAPH_VIEW (widget);

  if (g_str_equal (name, "view.zoom-in"))
    pt_graph_view_zoom_in (self);
  else if (g_str_equal (name, "view.zoom-out"))
    pt_graph_view_zoom_out (self);
  else
    pt_graph_view_fit (self);
}

static gboolean
are_many (PtSharedMarks shared)
{
  PtMarks marks = pt_shared_marks_get (shared);

  return marks.n_vertices + marks.n_edges > MAX_LIVE_MARKS;
}

static PtSharedMarks
get_lit (PtGraphView *self)
{
  gboolean has_edges = pt_shared_marks_get (self->lit).n_edges > 0;

  return (PtSharedMarks){ self->lit.vertices, has_edges ? self->lit.edges : self->paid.edges };
}

PtRenderRequest
pt_graph_view_get_request (PtGraphView *self)
{
  return (PtRenderRequest){
    .diagram = self->diagram,
    .style = *pt_graph_view_get_style (self),
    .viewport = self->viewport,
    .scale_factor = gtk_widget_get_scale_factor (GTK_WIDGET (self)),
    .lit = are_many (get_lit (self)) ? get_lit (self) : (PtSharedMarks){ 0 },
    .selected = are_many (self->selected) ? self->selected : (PtSharedMarks){ 0 },
  };
}

static void
draw_overlay (PtGraphView *self, const PtRenderRequest *request, cairo_t *cr)
{
  PtOverlay overlay = {
    .focus = gtk_widget_has_visible_focus (GTK_WIDGET (self)) ? self->focus_vertex : PT_NONE,
    .hover = self->hover,
    .shows_rim = self->shows_rim,
  };

  if (!are_many (get_lit (self)))
    overlay.lit = pt_shared_marks_get (get_lit (self));
  if (!are_many (self->selected))
    overlay.selected = pt_shared_marks_get (self->selected);
  self->has_drawn_tooltip =
      pt_overlay_draw (&overlay, self->diagram, pt_diagram_cache_get_labels (self->cache, request),
                       cr, &request->style, &self->viewport);
  g_signal_emit (self, signals[DRAW_OVERLAY], 0, cr);
}

/* A Cairo node costs by its area and not by what is in it, so the overlay is recorded first, to
 * learn how little it covers. */
static void
append_overlay (PtGraphView *self, const PtRenderRequest *request, GtkSnapshot *snapshot)
{
  cairo_rectangle_t all = { 0, 0, self->viewport.width, self->viewport.height }, ink;
  cairo_surface_t *recording = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &all);
  cairo_t *cr = cairo_create (recording);

  draw_overlay (self, request, cr);
  cairo_destroy (cr);

  cairo_recording_surface_ink_extents (recording, &ink.x, &ink.y, &ink.width, &ink.height);
  if (ink.width > 0 && ink.height > 0)
    {
      cr = gtk_snapshot_append_cairo (
          snapshot, &GRAPHENE_RECT_INIT ((float) ink.x - 2, (float) ink.y - 2,
                                         (float) ink.width + 4, (float) ink.height + 4));
      cairo_set_source_surface (cr, recording, 0, 0);
      cairo_paint (cr);
      cairo_destroy (cr);
    }
  cairo_surface_destroy (recording);
}

/* The caption stays where it is while the picture is panned. */
static void
append_caption (PtGraphView *self, const PtStyle *style, GtkSnapshot *snapshot)
{
  const PtViewport *viewport = &self->viewport;
  double height = ceil (pt_diagram_get_caption_height (self->diagram, style, viewport->zoom));
  cairo_t *cr;

  if (height == 0)
    return;

  cr = gtk_snapshot_append_cairo (snapshot,
                                  &GRAPHENE_RECT_INIT (0, (float) (viewport->height - height),
                                                       (float) viewport->width, (float) height));
  pt_diagram_draw_caption (self->diagram, cr, style, viewport);
  cairo_destroy (cr);
}

static void
pt_graph_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PtGraphView *self = PT_GRAPH_VIEW (widget);
  PtRenderRequest request = pt_graph_view_get_request (self);
  PtColor background = request.style.background;
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, (float) self->viewport.width, (float) self->viewport.height);

  gtk_snapshot_append_color (
      snapshot,
      &(GdkRGBA){ (float) background.red, (float) background.green, (float) background.blue, 1 },
      &bounds);
  if (self->diagram == NULL || self->viewport.width < 1 || self->viewport.height < 1)
    return;

  pt_diagram_cache_snapshot (self->cache, &request, snapshot);
  append_caption (self, &request.style, snapshot);
  append_overlay (self, &request, snapshot);
}

static void
pt_graph_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PtGraphView *self = PT_GRAPH_VIEW (widget);
  PtViewport *viewport = &self->viewport;

  if (width != viewport->width || height != viewport->height)
    {
      /* What was in the middle stays there. */
      viewport->origin.x += round ((width - viewport->width) / 2);
      viewport->origin.y += round ((height - viewport->height) / 2);
      viewport->width = width;
      viewport->height = height;
      self->allocating = TRUE;
      pt_graph_view_refit (self);
      self->allocating = FALSE;
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_POPOVER (child))
      gtk_popover_present (GTK_POPOVER (child));
}

static void
pt_graph_view_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  GTK_WIDGET_CLASS (pt_graph_view_parent_class)->state_flags_changed (widget, previous);
  gtk_widget_queue_draw (widget);
}

static void
pt_graph_view_finalize (GObject *object)
{
  PtGraphView *self = PT_GRAPH_VIEW (object);

  pt_diagram_cache_free (self->cache);
  g_clear_pointer (&self->diagram, pt_diagram_unref);
  pt_shared_marks_clear (&self->selected);
  pt_shared_marks_clear (&self->lit);
  pt_shared_marks_clear (&self->paid);
  G_OBJECT_CLASS (pt_graph_view_parent_class)->finalize (object);
}

/* What the picture labels needs no tooltip at once, but explains itself if the pointer rests. */
static gboolean
pt_graph_view_query_tooltip (GtkWidget *widget,
                             int x,
                             int y,
                             gboolean by_keyboard,
                             GtkTooltip *tooltip)
{
  PtGraphView *self = PT_GRAPH_VIEW (widget);
  g_autofree char *words = NULL;

  if (self->diagram != NULL && !by_keyboard && !self->has_drawn_tooltip)
    words = pt_overlay_dup_words (self->diagram, pt_graph_view_get_style (self), &self->viewport,
                                  pt_graph_view_hit (self, (PtPoint){ x, y }));
  gtk_tooltip_set_text (tooltip, words);
  return words != NULL;
}

static void
pt_graph_view_class_init (PtGraphViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pt_graph_view_finalize;
  widget_class->query_tooltip = pt_graph_view_query_tooltip;
  widget_class->snapshot = pt_graph_view_snapshot;
  widget_class->size_allocate = pt_graph_view_size_allocate;
  widget_class->state_flags_changed = pt_graph_view_state_flags_changed;
  gtk_widget_class_set_css_name (widget_class, "graphview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);

  gtk_widget_class_install_action (widget_class, "view.zoom-in", NULL, on_action);
  gtk_widget_class_install_action (widget_class, "view.zoom-out", NULL, on_action);
  gtk_widget_class_install_action (widget_class, "view.fit", NULL, on_action);

  signals[DRAW_OVERLAY] =
      g_signal_new ("draw-overlay", PT_TYPE_GRAPH_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 1, CAIRO_GOBJECT_TYPE_CONTEXT | G_SIGNAL_TYPE_STATIC_SCOPE);
  signals[VIEW_CHANGED] = g_signal_new ("view-changed", PT_TYPE_GRAPH_VIEW, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[HOVER_CHANGED] = g_signal_new ("hover-changed", PT_TYPE_GRAPH_VIEW, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
pt_graph_view_init (PtGraphView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();

  self->cache = pt_diagram_cache_new (widget);
  self->pan_zoom = pt_pan_zoom_attach (widget, pt_graph_view_move);
  self->viewport.zoom = 1;
  self->fitted = TRUE;
  self->hover = PT_NO_HIT;
  self->lit_group = self->focus_vertex = PT_NONE;

  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_has_tooltip (widget, TRUE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Graph canvas"), -1);

  gtk_event_controller_set_propagation_phase (motion, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (widget, motion);
  g_signal_connect_object (pt_theme_get_default (), "changed", G_CALLBACK (pt_graph_view_refit),
                           self, G_CONNECT_SWAPPED);
}

GtkWidget *
pt_graph_view_new (void)
{
  return g_object_new (PT_TYPE_GRAPH_VIEW, NULL);
}

static gboolean
has_caption (PtGraphView *self, const PtDiagram *diagram)
{
  return diagram != NULL && pt_diagram_get_caption_height (diagram, pt_graph_view_get_style (self),
                                                           self->viewport.zoom) > 0;
}

void
pt_graph_view_set_data (PtGraphView *self, const PtDiagramData *data)
{
  g_autoptr (PtDiagram) previous = self->diagram;

  self->diagram = data != NULL ? pt_diagram_new (data, previous) : NULL;
  if (data == NULL)
    pt_graph_view_drop_picture (self);
  pt_graph_view_update_paid_edges (self);

  /* A caption that appears would cover the lowest vertices of a graph that fills the view. */
  if (previous == NULL || (has_caption (self, self->diagram) && !has_caption (self, previous)))
    pt_graph_view_refit (self);
  pt_graph_view_update_hover (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
pt_graph_view_drop_picture (PtGraphView *self)
{
  pt_diagram_cache_clear (self->cache);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const PtDiagram *
pt_graph_view_get_diagram (PtGraphView *self)
{
  return self->diagram;
}

const PtLabels *
pt_graph_view_get_labels (PtGraphView *self)
{
  PtRenderRequest request = pt_graph_view_get_request (self);

  return pt_diagram_cache_get_labels (self->cache, &request);
}

const PtStyle *
pt_graph_view_get_style (PtGraphView *self)
{
  return pt_theme_get_style (GTK_WIDGET (self));
}
