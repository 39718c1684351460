#include "app/widgets/pt-chart-view.h"

#include <math.h>

#include "app/widgets/pt-theme.h"

/* A view taller than this draws only the part that is scrolled into sight. */
#define MAX_WHOLE_HEIGHT 1200

struct _PtChartView
{
  GtkWidget parent_instance;

  const PtChart *chart;
  gpointer data;
  GDestroyNotify destroy;

  GskRenderNode *drawn; /* The chart without its highlights, or NULL if that is out of date. */
  GtkAdjustment *scrolling;
  PtChartPart highlights[PT_N_HIGHLIGHTS];

  PtPoint pointer; /* In the widget; NAN while the pointer is elsewhere, or the keyboard leads. */
  PtChartDrag drag;
  gboolean is_drag_taken;
};

G_DEFINE_FINAL_TYPE (PtChartView, pt_chart_view, GTK_TYPE_WIDGET)

enum
{
  ACTIVATED,
  DRAGGED,
  HIGHLIGHT_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

/* Geometry. */

static const PtStyle *
get_style (PtChartView *self)
{
  return pt_theme_get_style (GTK_WIDGET (self));
}

static double
get_zoom_for (PtChartView *self, int width)
{
  double least = self->chart != NULL ? self->chart->min_width * get_style (self)->scale : 0;

  return width < least ? MAX (width, 1) / least : 1;
}

static double
get_zoom (PtChartView *self)
{
  return get_zoom_for (self, gtk_widget_get_width (GTK_WIDGET (self)));
}

PtPoint
pt_chart_view_to_chart (PtChartView *self, double x, double y)
{
  return (PtPoint){ x / get_zoom (self), y / get_zoom (self) };
}

PtRect
pt_chart_view_get_box (PtChartView *self)
{
  PtPoint corner = pt_chart_view_to_chart (self, gtk_widget_get_width (GTK_WIDGET (self)),
                                           gtk_widget_get_height (GTK_WIDGET (self)));

  return (PtRect){ 0, 0, corner.x, corner.y };
}

static PtChartPart
find_part (PtChartView *self, double x, double y)
{
  if (self->data == NULL || self->chart->hit == NULL || isnan (x))
    return PT_NO_PART;
  return self->chart->hit (self->data, get_style (self), pt_chart_view_get_box (self),
                           pt_chart_view_to_chart (self, x, y));
}

/* Finds the bounds of the window that @self scrolls in, as @self sees them. */
static gboolean
find_seen (PtChartView *self, graphene_rect_t *seen)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_SCROLLED_WINDOW);

  return scroller != NULL && gtk_widget_compute_bounds (scroller, GTK_WIDGET (self), seen);
}

static void
scroll_to (PtChartView *self, PtChartPart part)
{
  double zoom = get_zoom (self), offset;
  graphene_rect_t seen;
  PtRect row;

  if (part.kind == 0 || !self->chart->has_rows || self->scrolling == NULL ||
      !find_seen (self, &seen))
    return;

  row = self->chart->locate (self->data, get_style (self), pt_chart_view_get_box (self), part);
  offset = gtk_adjustment_get_value (self->scrolling) - seen.origin.y;
  gtk_adjustment_clamp_page (self->scrolling, offset + zoom * (row.y - row.height),
                             offset + zoom * (row.y + 2 * row.height));
}

/* Highlights. */

static void
describe (PtChartView *self)
{
  g_autofree char *text = NULL;

  if (self->data != NULL)
    text = self->chart->dup_description (self->data, self->highlights[PT_HIGHLIGHT_FOCUS]);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text != NULL ? text : "", -1);
}

PtChartPart
pt_chart_view_get_highlight (PtChartView *self, PtHighlight highlight)
{
  return self->highlights[highlight];
}

void
pt_chart_view_set_highlight (PtChartView *self, PtHighlight highlight, PtChartPart part)
{
  g_return_if_fail (part.kind == 0 || self->data != NULL);

  if (pt_chart_part_equal (part, self->highlights[highlight]))
    return;

  self->highlights[highlight] = part;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (highlight == PT_HIGHLIGHT_FOCUS)
    {
      describe (self);
      scroll_to (self, part);
    }
  else if (highlight == PT_HIGHLIGHT_HOVER && self->chart->get_cursor != NULL)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self),
                                     part.kind != 0 ? self->chart->get_cursor (part) : NULL);
  g_signal_emit (self, signals[HIGHLIGHT_CHANGED], 0);
}

guint32
pt_chart_view_toggle_selected (PtChartView *self, PtChartPart part)
{
  if (pt_chart_part_equal (part, self->highlights[PT_HIGHLIGHT_SELECTED]))
    part = PT_NO_PART;
  pt_chart_view_set_highlight (self, PT_HIGHLIGHT_SELECTED, part);
  return part.index;
}

static void
drop_if_gone (PtChartView *self, PtHighlight highlight)
{
  PtChartPart part = self->highlights[highlight];

  if (part.kind != 0 && (self->data == NULL || !pt_chart_has_stop (self->chart, self->data, part)))
    pt_chart_view_set_highlight (self, highlight, PT_NO_PART);
}

/* The pointer. */

static void
on_motion (PtChartView *self, double x, double y)
{
  self->pointer = (PtPoint){ x, y };
  if (!self->is_drag_taken || self->data == NULL)
    pt_chart_view_set_highlight (self, PT_HIGHLIGHT_HOVER, find_part (self, x, y));
}

static void
on_leave (PtChartView *self)
{
  on_motion (self, NAN, NAN);
}

static void
on_drag_update (PtChartView *self, double dx, double dy)
{
  PtPoint offset = pt_chart_view_to_chart (self, dx, dy);
  gboolean is_taken = FALSE;

  self->drag.at = (PtPoint){ self->drag.start.x + offset.x, self->drag.start.y + offset.y };
  g_signal_emit (self, signals[DRAGGED], 0, &self->drag, &is_taken);
  self->is_drag_taken |= is_taken;
}

static void
on_drag_begin (PtChartView *self, double x, double y)
{
  self->drag = (PtChartDrag){ .pressed = find_part (self, x, y),
                              .start = pt_chart_view_to_chart (self, x, y) };
  on_drag_update (self, 0, 0);
}

static void
on_drag_end (PtChartView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  PtChartPart pressed = self->drag.pressed;
  double x, y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  self->drag.has_ended = TRUE;
  on_drag_update (self, dx, dy);
  if (!self->is_drag_taken && pressed.kind != 0 &&
      pt_chart_part_equal (pressed, find_part (self, x + dx, y + dy)))
    g_signal_emit (self, signals[ACTIVATED], 0, &pressed);
  self->is_drag_taken = FALSE;
  on_motion (self, self->pointer.x, self->pointer.y);
}

static gboolean
pt_chart_view_query_tooltip (GtkWidget *widget,
                             int x,
                             int y,
                             gboolean by_keyboard,
                             GtkTooltip *tooltip)
{
  PtChartView *self = PT_CHART_VIEW (widget);
  PtChartPart part = by_keyboard || self->is_drag_taken ? PT_NO_PART : find_part (self, x, y);
  g_autofree char *text = NULL;

  if (part.kind != 0 && self->chart->dup_tooltip != NULL)
    text = self->chart->dup_tooltip (self->data, part);
  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

/* The keyboard. */

static void
move_focus (PtChartView *self, PtChartPart from, int steps)
{
  on_leave (self);
  pt_chart_view_set_highlight (self, PT_HIGHLIGHT_FOCUS,
                               pt_chart_step (self->chart, self->data, from, steps));
}

static gboolean
on_key_pressed (PtChartView *self, guint key, guint code, GdkModifierType state)
{
  PtChartPart focus = self->highlights[PT_HIGHLIGHT_FOCUS];

  if (self->data == NULL || self->is_drag_taken || state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  if (key == (self->chart->has_rows ? GDK_KEY_Up : GDK_KEY_Left))
    move_focus (self, focus, -1);
  else if (key == (self->chart->has_rows ? GDK_KEY_Down : GDK_KEY_Right))
    move_focus (self, focus, 1);
  else if (key == GDK_KEY_Home || key == GDK_KEY_End)
    move_focus (self, PT_NO_PART, key == GDK_KEY_Home ? 1 : -1);
  else if (key != GDK_KEY_Return && key != GDK_KEY_KP_Enter && key != GDK_KEY_space)
    return GDK_EVENT_PROPAGATE;
  else if (focus.kind != 0)
    g_signal_emit (self, signals[ACTIVATED], 0, &focus);
  return GDK_EVENT_STOP;
}

/* Rows are entered as a list is. Any other chart is first described as a whole. */
static void
on_focus_enter (PtChartView *self)
{
  if (self->data != NULL && self->chart->has_rows)
    move_focus (self, self->highlights[PT_HIGHLIGHT_SELECTED], 0);
}

static void
on_focus_leave (PtChartView *self)
{
  pt_chart_view_set_highlight (self, PT_HIGHLIGHT_FOCUS, PT_NO_PART);
}

/* Drawing and size. */

void
pt_chart_view_redraw (PtChartView *self)
{
  g_clear_pointer (&self->drawn, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
draw_highlights (PtChartView *self, GtkSnapshot *snapshot, const graphene_rect_t *bounds)
{
  for (PtHighlight each = 0; each < PT_N_HIGHLIGHTS; each++)
    {
      PtChartPart part = self->highlights[each];
      gboolean gives_way =
          each == PT_HIGHLIGHT_FOCUS && self->highlights[PT_HIGHLIGHT_HOVER].kind != 0;
      cairo_t *cr;

      if (part.kind == 0 || gives_way || self->chart->draw_highlight == NULL)
        continue;

      cr = gtk_snapshot_append_cairo (snapshot, bounds);
      cairo_scale (cr, get_zoom (self), get_zoom (self));
      self->chart->draw_highlight (self->data, cr, get_style (self), pt_chart_view_get_box (self),
                                   part, each);
      cairo_destroy (cr);
    }
}

static void
pt_chart_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PtChartView *self = PT_CHART_VIEW (widget);
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, (float) width, (float) height), seen;

  if (self->data == NULL || width < 1 || height < 1)
    return;
  if (height > MAX_WHOLE_HEIGHT && find_seen (self, &seen) &&
      !graphene_rect_intersection (&bounds, &seen, &bounds))
    return;

  if (self->drawn == NULL)
    {
      cairo_t *cr;

      self->drawn = gsk_cairo_node_new (&bounds);
      cr = gsk_cairo_node_get_draw_context (self->drawn);
      cairo_scale (cr, get_zoom (self), get_zoom (self));
      self->chart->draw (self->data, cr, get_style (self), pt_chart_view_get_box (self));
      cairo_destroy (cr);
    }
  gtk_snapshot_append_node (snapshot, self->drawn);
  draw_highlights (self, snapshot, &bounds);
}

static GtkSizeRequestMode
pt_chart_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* Returns: the least height at @width. A view that expands takes whatever it gets. */
static int
get_min_height (PtChartView *self, int width)
{
  double zoom = get_zoom_for (self, width);

  if (self->chart != NULL && self->chart->min_height > 0)
    return (int) (self->chart->min_height * (1 + get_style (self)->scale) / 2);
  if (self->data == NULL || width < 1 || gtk_widget_get_vexpand (GTK_WIDGET (self)))
    return 0;
  return (int) ceil (zoom * self->chart->get_height (self->data, get_style (self), width / zoom));
}

static void
pt_chart_view_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  PtChartView *self = PT_CHART_VIEW (widget);

  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_VERTICAL && self->chart != NULL)
    {
      *minimum = get_min_height (self, for_size);
      *natural = self->chart->min_height > 0 ? *minimum * 3 / 2 : *minimum;

      /* A scrolled window asks without a width. */
      if (for_size < 0)
        *natural = MAX (*natural, get_min_height (self, (int) self->chart->width));
    }
}

static void
pt_chart_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  pt_chart_view_redraw (PT_CHART_VIEW (widget));
}

static void
on_theme_changed (PtChartView *self)
{
  pt_chart_view_redraw (self);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
on_scrolled (PtChartView *self)
{
  if (gtk_widget_get_height (GTK_WIDGET (self)) > MAX_WHOLE_HEIGHT)
    pt_chart_view_redraw (self);
}

static void
pt_chart_view_map (GtkWidget *widget)
{
  PtChartView *self = PT_CHART_VIEW (widget);
  GtkWidget *scroller = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);

  GTK_WIDGET_CLASS (pt_chart_view_parent_class)->map (widget);
  if (scroller == NULL)
    return;

  self->scrolling =
      g_object_ref (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller)));
  g_signal_connect_swapped (self->scrolling, "value-changed", G_CALLBACK (on_scrolled), self);
  g_signal_connect_swapped (self->scrolling, "changed", G_CALLBACK (on_scrolled), self);
}

static void
pt_chart_view_unmap (GtkWidget *widget)
{
  PtChartView *self = PT_CHART_VIEW (widget);

  if (self->scrolling != NULL)
    g_signal_handlers_disconnect_by_data (self->scrolling, self);
  g_clear_object (&self->scrolling);
  GTK_WIDGET_CLASS (pt_chart_view_parent_class)->unmap (widget);
}

/* The data. */

static void
release_data (PtChartView *self)
{
  if (self->data != NULL && self->destroy != NULL)
    self->destroy (self->data);
}

void
pt_chart_view_set_data (PtChartView *self,
                        const PtChart *chart,
                        gpointer data,
                        GDestroyNotify destroy)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean was_borrowed = self->destroy == NULL;
  int width, old_height;

  g_return_if_fail (PT_IS_CHART_VIEW (self));
  g_return_if_fail (chart != NULL);

  width = gtk_widget_get_width (widget);
  old_height = was_borrowed ? 0 : get_min_height (self, width);
  release_data (self);
  self->chart = chart;
  self->data = data;
  self->destroy = destroy;

  if (!self->is_drag_taken)
    self->highlights[PT_HIGHLIGHT_HOVER] = PT_NO_PART; /* It may name what is gone. */
  drop_if_gone (self, PT_HIGHLIGHT_FOCUS);
  drop_if_gone (self, PT_HIGHLIGHT_SELECTED);
  on_motion (self, self->pointer.x, self->pointer.y);
  describe (self);
  gtk_widget_set_focusable (widget, chart->list_stops != NULL);
  if (!isnan (self->pointer.x))
    gtk_widget_trigger_tooltip_query (widget);

  pt_chart_view_redraw (self);
  if (was_borrowed || width == 0 || get_min_height (self, width) != old_height)
    gtk_widget_queue_resize (widget);
}

gconstpointer
pt_chart_view_get_data (PtChartView *self)
{
  return self->data;
}

static void
pt_chart_view_finalize (GObject *object)
{
  PtChartView *self = PT_CHART_VIEW (object);

  release_data (self);
  g_clear_pointer (&self->drawn, gsk_render_node_unref);
  G_OBJECT_CLASS (pt_chart_view_parent_class)->finalize (object);
}

static void
pt_chart_view_class_init (PtChartViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pt_chart_view_finalize;
  widget_class->map = pt_chart_view_map;
  widget_class->unmap = pt_chart_view_unmap;
  widget_class->get_request_mode = pt_chart_view_get_request_mode;
  widget_class->measure = pt_chart_view_measure;
  widget_class->size_allocate = pt_chart_view_size_allocate;
  widget_class->snapshot = pt_chart_view_snapshot;
  widget_class->query_tooltip = pt_chart_view_query_tooltip;
  gtk_widget_class_set_css_name (widget_class, "chartview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);

  signals[ACTIVATED] = g_signal_new ("activated", PT_TYPE_CHART_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[HIGHLIGHT_CHANGED] =
      g_signal_new ("highlight-changed", PT_TYPE_CHART_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 0);
  signals[DRAGGED] = g_signal_new ("dragged", PT_TYPE_CHART_VIEW, G_SIGNAL_RUN_LAST, 0,
                                   g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 1,
                                   G_TYPE_POINTER);
}

static void
pt_chart_view_init (PtChartView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->pointer = (PtPoint){ NAN, NAN };
  for (PtHighlight each = 0; each < PT_N_HIGHLIGHTS; each++)
    self->highlights[each] = PT_NO_PART;
  gtk_widget_set_has_tooltip (widget, TRUE);

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (on_focus_enter), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_leave), self);
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, drag);
  gtk_widget_add_controller (widget, keys);
  gtk_widget_add_controller (widget, focus);
  g_signal_connect_object (pt_theme_get_default (), "changed", G_CALLBACK (on_theme_changed), self,
                           G_CONNECT_SWAPPED);
}
