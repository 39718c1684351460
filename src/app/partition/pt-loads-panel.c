#include "app/partition/pt-loads-panel.h"

#include "app/widgets/pt-chart-view.h"
#include "app/widgets/pt-fields.h"
#include "app/widgets/pt-theme.h"
#include "base/pt-i18n.h"
#include "model/analysis/pt-moves.h"
#include "model/machine/pt-machine.h"
#include "model/pt-ticks.h"
#include "render/charts/pt-bars.h"
#include "workspace/views/pt-views.h"

struct _PtLoadsPanel
{
  AdwBin parent_instance;

  GtkWidget *scroller;
  PtChartView *bars;
  GtkLabel *sum;
  GtkLabel *serial, *speedup, *efficiency, *cut, *volume, *neighbours;

  PtWorkspace *workspace;
  PtViews *views;
  PtCanvas *canvas;
  gulong pointed_handler;
  PtBars *unmoved;        /* While a move is previewed, the bars as they are without it. */
  PtPartition *exchanged; /* While a bar is dragged over another, what a drop would make, */
  guint32 drop_group;     /* and that other. */
  gboolean is_following;  /* The highlight comes from a view, and need not go back there. */
};

G_DEFINE_FINAL_TYPE (PtLoadsPanel, pt_loads_panel, ADW_TYPE_BIN)

static void
explain_selected (PtLoadsPanel *self)
{
  const PtBars *bars = pt_chart_view_get_data (self->bars);
  guint32 group = pt_chart_view_get_highlight (self->bars, PT_HIGHLIGHT_SELECTED).index;
  g_autofree char *sum = group != PT_NONE ? pt_bars_dup_sum (bars, group) : NULL;
  /* Translators: as in "Processor 1: 19 + 9 = 28", its tasks plus its messages. */
  g_autofree char *text =
      sum != NULL ? g_strdup_printf (_ ("Processor %s: %s"),
                                     pt_machine_show_group (bars->graph->machine, group).text, sum)
                  : NULL;

  pt_canvas_light_group (self->canvas, group);
  pt_views_set_selected_group (self->views, group);
  pt_label_show (self->sum, text);
}

static void
on_group_selected (PtLoadsPanel *self)
{
  guint32 group = pt_views_get_selected_group (self->views);

  pt_chart_view_set_highlight (self->bars, PT_HIGHLIGHT_SELECTED,
                               group != PT_NONE ? (PtChartPart){ PT_BARS_BAR, group } : PT_NO_PART);
  explain_selected (self);
}

static void
follow_canvas (PtLoadsPanel *self, PtChartPart part)
{
  self->is_following = TRUE;
  pt_chart_view_set_highlight (self->bars, PT_HIGHLIGHT_HOVER, part);
  self->is_following = FALSE;
}

static PtBars *
new_bars (PtLoadsPanel *self, const PtPartition *partition, const PtLoads *loads)
{
  const PtGraph *graph = pt_workspace_get_graph (self->workspace);
  PtBars *bars =
      pt_bars_new (graph, partition, loads, pt_workspace_get_shown_limit (self->workspace));

  bars->target = pt_workspace_get_target (self->workspace);
  bars->can_paint = TRUE;
  bars->brush = pt_canvas_get_brush (self->canvas);
  bars->has_new_slot = graph->machine == NULL && loads->n_used < graph->n_vertices;
  return bars;
}

static void
update_bars (PtLoadsPanel *self)
{
  const PtLoads *loads = pt_workspace_get_loads (self->workspace);
  PtBars *bars = new_bars (self, pt_workspace_get_partition (self->workspace), loads);
  guint32 group = self->drop_group;
  const PtPartition *preview =
      self->exchanged != NULL ? self->exchanged : pt_canvas_get_preview (self->canvas, &group);

  g_clear_pointer (&self->unmoved, pt_bars_free);
  if (preview != NULL)
    {
      g_autoptr (PtLoads) moved = pt_loads_new (bars->graph, preview);

      self->unmoved = bars;
      bars = new_bars (self, preview, moved);
      pt_bars_keep_rows (bars, loads);
    }
  pt_chart_view_set_data (self->bars, &pt_chart_bars, bars, (GDestroyNotify) pt_bars_free);
  if (preview != NULL)
    follow_canvas (self, (PtChartPart){ PT_BARS_BAR, group });
  explain_selected (self);
}

/* Tells the other views of what the canvas and the bars show already. */
static void
pass_on (PtLoadsPanel *self, PtPointed pointed)
{
  g_signal_handler_block (self->views, self->pointed_handler);
  pt_views_point (self->views, pointed);
  g_signal_handler_unblock (self->views, self->pointed_handler);
}

static void
on_canvas_hover_changed (PtLoadsPanel *self)
{
  guint32 u, v;

  pt_canvas_get_hover (self->canvas, &u, &v);
  if (self->unmoved == NULL)
    follow_canvas (self, pt_bars_find_block (pt_chart_view_get_data (self->bars), u, v));
  pass_on (self, (PtPointed){ u, v, PT_NONE });
}

static void
on_highlight_changed (PtLoadsPanel *self)
{
  const PtBars *bars = pt_chart_view_get_data (self->bars);
  PtChartPart part = pt_chart_view_get_highlight (self->bars, PT_HIGHLIGHT_HOVER);
  guint32 u, v;

  if (self->is_following || self->unmoved != NULL)
    return;
  pt_bars_get_ends (bars, part, &u, &v);
  pt_canvas_light (self->canvas, u, v);
  pass_on (self, (PtPointed){ u, v, pt_bars_get_bar (bars, part).index });
}

static void
on_pointed (PtLoadsPanel *self)
{
  PtPointed pointed = pt_views_get_pointed (self->views);
  PtChartPart part = pt_bars_find_block (pt_chart_view_get_data (self->bars), pointed.u, pointed.v);

  if (part.kind == 0 && pointed.group < pt_workspace_get_loads (self->workspace)->n_groups)
    part = (PtChartPart){ PT_BARS_BAR, pointed.group };
  follow_canvas (self, part);
  pt_canvas_light (self->canvas, pointed.u, pointed.v);
}

static guint32
get_new_group (PtLoadsPanel *self)
{
  return pt_moves_get_new_group (pt_workspace_get_partition (self->workspace));
}

/* Returns: the group whose row is at @point of the chart, or PT_NONE. A preview may add a row, so
 * the point is held against the bars without it. */
static guint32
find_group (PtLoadsPanel *self, PtPoint point)
{
  const PtBars *bars = self->unmoved != NULL ? self->unmoved : pt_chart_view_get_data (self->bars);
  PtChartPart part = pt_chart_bars.hit (bars, pt_theme_get_style (GTK_WIDGET (self)),
                                        pt_chart_view_get_box (self->bars), point);

  return part.kind == PT_BARS_NEW_SLOT ? get_new_group (self) : pt_bars_get_bar (bars, part).index;
}

static guint
on_find_group (PtLoadsPanel *self, const graphene_point_t *point)
{
  graphene_point_t in_scroller, in_bars;
  guint32 group;

  if (!gtk_widget_get_mapped (self->scroller) ||
      !gtk_widget_compute_point (GTK_WIDGET (self->canvas), self->scroller, point, &in_scroller) ||
      !gtk_widget_compute_point (GTK_WIDGET (self->canvas), GTK_WIDGET (self->bars), point,
                                 &in_bars) ||
      !gtk_widget_contains (self->scroller, in_scroller.x, in_scroller.y))
    return 0;

  group = find_group (self, pt_chart_view_to_chart (self->bars, in_bars.x, in_bars.y));
  return group != PT_NONE ? group + 1 : 0;
}

static void
update_figures (PtLoadsPanel *self)
{
  const PtGraph *graph = pt_workspace_get_graph (self->workspace);
  const PtLoads *loads = pt_workspace_get_loads (self->workspace);
  gboolean has_work = graph->serial_ticks > 0;
  double efficiency = has_work ? (double) graph->serial_ticks / (double) loads->tk /
                                     pt_machine_get_ideal_speedup (graph->machine, loads->n_used)
                               : 0;
  g_autofree char *speedup =
      g_strconcat (pt_number_show_speedup (graph->serial_ticks, loads->tk).text, "×", NULL);

  gtk_label_set_text (self->serial, pt_number_show (graph->vertex_weight_sum).text);
  gtk_label_set_text (self->speedup, has_work ? speedup : "–");
  gtk_label_set_text (self->efficiency, has_work ? pt_number_show_percent (efficiency).text : "–");
  gtk_label_set_text (self->cut, pt_ticks_show (graph, loads->cut).text);
}

static void
on_traffic_changed (PtLoadsPanel *self)
{
  const PtTraffic *traffic = pt_views_get_traffic (self->views);

  gtk_label_set_text (self->volume,
                      traffic != NULL ? pt_number_show_count (traffic->volume).text : "…");
  gtk_label_set_text (self->neighbours,
                      traffic != NULL ? pt_number_show_count (traffic->max_neighbours).text : "…");
}

static void
on_workspace_changed (PtLoadsPanel *self, PtChange changes)
{
  const PtGraph *graph = pt_workspace_get_graph (self->workspace);

  if (!(changes & (PT_CHANGE_LOADS | PT_CHANGE_TARGET | PT_CHANGE_NAMES)))
    return;

  update_figures (self);
  g_clear_pointer (&self->exchanged, pt_partition_unref);
  if (changes & PT_CHANGE_DOCUMENT)
    pt_chart_view_set_highlight (self->bars, PT_HIGHLIGHT_SELECTED, PT_NO_PART);
  update_bars (self);
  gtk_widget_set_visible (GTK_WIDGET (self), graph->n_vertices > 0);
}

static void
toggle_brush (PtLoadsPanel *self, guint group)
{
  pt_canvas_set_brush (self->canvas, pt_canvas_get_brush (self->canvas) == group ? PT_NONE : group);
}

static void
on_activated (PtLoadsPanel *self, const PtChartPart *part)
{
  if (part->kind == PT_BARS_SWATCH || part->kind == PT_BARS_NEW_SLOT)
    toggle_brush (self, part->kind == PT_BARS_SWATCH ? part->index : get_new_group (self));
  else
    {
      pt_chart_view_toggle_selected (self->bars,
                                     pt_bars_get_bar (pt_chart_view_get_data (self->bars), *part));
      explain_selected (self);
    }
}

/* Moving a whole group to another rank, whose own tasks take its place. */

static PtPartition *
exchange (PtLoadsPanel *self, guint from, guint to)
{
  return pt_partition_exchange (pt_workspace_get_partition (self->workspace),
                                pt_document_get_pins (pt_workspace_get_document (self->workspace)),
                                from, to);
}

static gboolean
can_move_group (PtLoadsPanel *self, guint32 group)
{
  const PtLoads *loads = pt_workspace_get_loads (self->workspace);

  return pt_workspace_get_graph (self->workspace)->machine != NULL && group < loads->n_groups &&
         loads->group[group].size > 0;
}

static void
preview_exchange (PtLoadsPanel *self, guint from, guint32 to)
{
  const PtBars *bars;

  g_clear_pointer (&self->exchanged, pt_partition_unref);
  self->exchanged = to != PT_NONE ? exchange (self, from, to) : NULL;
  self->drop_group = to;
  update_bars (self);

  bars = pt_chart_view_get_data (self->bars);
  if (to != PT_NONE)
    pt_canvas_say (self->canvas, FALSE, _ ("%s and %s change places: finish time %s"),
                   pt_machine_show_group (bars->graph->machine, from).text,
                   pt_machine_show_group (bars->graph->machine, to).text,
                   pt_ticks_show (bars->graph, bars->loads->tk).text);
  else
    pt_canvas_say (self->canvas, FALSE, "%s", "");
}

static gboolean
on_dragged (PtLoadsPanel *self, const PtChartDrag *drag)
{
  guint32 from = find_group (self, drag->start), to = find_group (self, drag->at);
  g_autoptr (PtPartition) dropped = NULL;

  if (!can_move_group (self, from))
    return FALSE;

  to = to != from ? to : PT_NONE;
  if (to != (self->exchanged != NULL ? self->drop_group : PT_NONE))
    preview_exchange (self, from, to);
  if (drag->has_ended && to != PT_NONE)
    {
      dropped = g_steal_pointer (&self->exchanged);
      pt_workspace_set_partition (self->workspace, dropped);
      update_bars (self);
    }
  return to != PT_NONE;
}

static void
move_by_key (PtLoadsPanel *self, PtChartPart focus, int steps)
{
  PtChartPart to =
      pt_chart_step (&pt_chart_bars, pt_chart_view_get_data (self->bars), focus, steps);
  g_autoptr (PtPartition) moved = exchange (self, focus.index, to.index);

  pt_workspace_set_partition (self->workspace, moved);
  pt_chart_view_set_highlight (self->bars, PT_HIGHLIGHT_FOCUS, to);
}

/* Space presses the swatch of the bar that has the focus, and Shift with an arrow drags it. */
static gboolean
on_key_pressed (PtLoadsPanel *self, guint key, guint code, GdkModifierType state)
{
  PtChartPart focus = pt_chart_view_get_highlight (self->bars, PT_HIGHLIGHT_FOCUS);

  if (focus.kind != PT_BARS_BAR)
    return GDK_EVENT_PROPAGATE;

  if (key == GDK_KEY_space)
    toggle_brush (self, focus.index);
  else if ((key == GDK_KEY_Up || key == GDK_KEY_Down) && (state & GDK_SHIFT_MASK) &&
           can_move_group (self, focus.index))
    move_by_key (self, focus, key == GDK_KEY_Up ? -1 : 1);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

void
pt_loads_panel_connect (PtLoadsPanel *self, PtWorkspace *workspace, PtCanvas *canvas)
{
  g_return_if_fail (PT_IS_LOADS_PANEL (self));

  self->workspace = workspace;
  self->views = pt_workspace_get_views (workspace);
  self->canvas = canvas;
  self->pointed_handler = g_signal_connect_object (self->views, "pointed", G_CALLBACK (on_pointed),
                                                   self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->views, "notify::selected-group", G_CALLBACK (on_group_selected),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->views, "traffic-changed", G_CALLBACK (on_traffic_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (canvas, "brush-changed", G_CALLBACK (update_bars), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (canvas, "preview-changed", G_CALLBACK (update_bars), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (canvas, "hover-changed", G_CALLBACK (on_canvas_hover_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (canvas, "find-group", G_CALLBACK (on_find_group), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "changed", G_CALLBACK (on_workspace_changed), self,
                           G_CONNECT_SWAPPED);
  on_workspace_changed (self, PT_CHANGE_ALL);
  on_traffic_changed (self);
}

static void
pt_loads_panel_finalize (GObject *object)
{
  g_clear_pointer (&PT_LOADS_PANEL (object)->unmoved, pt_bars_free);
  g_clear_pointer (&PT_LOADS_PANEL (object)->exchanged, pt_partition_unref);

  G_OBJECT_CLASS (pt_loads_panel_parent_class)->finalize (object);
}

static void
pt_loads_panel_class_init (PtLoadsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pt_loads_panel_finalize;

  g_type_ensure (PT_TYPE_CHART_VIEW);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/partita/Partita/ui/partition/pt-loads-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, PtLoadsPanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, PtLoadsPanel, bars);
  gtk_widget_class_bind_template_child (widget_class, PtLoadsPanel, sum);
  gtk_widget_class_bind_template_child (widget_class, PtLoadsPanel, serial);
  gtk_widget_class_bind_template_child (widget_class, PtLoadsPanel, speedup);
  gtk_widget_class_bind_template_child (widget_class, PtLoadsPanel, efficiency);
  gtk_widget_class_bind_template_child (widget_class, PtLoadsPanel, cut);
  gtk_widget_class_bind_template_child (widget_class, PtLoadsPanel, volume);
  gtk_widget_class_bind_template_child (widget_class, PtLoadsPanel, neighbours);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_dragged);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_highlight_changed);
}

static void
pt_loads_panel_init (PtLoadsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
