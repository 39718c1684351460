#include "app/steps/pt-step-view.h"

#include "app/steps/pt-code-view.h"
#include "app/widgets/graph/pt-graph-view.h"
#include "app/widgets/pt-chart-view.h"
#include "app/widgets/pt-fields.h"
#include "app/widgets/pt-split.h"
#include "app/widgets/pt-theme.h"
#include "base/pt-i18n.h"
#include "render/charts/pt-bars.h"
#include "teach/steps/pt-frame-pictures.h"
#include "teach/steps/pt-outcome.h"

struct _PtStepView
{
  AdwBin parent_instance;

  PtGraphView *graph_view;
  PtChartView *curve_view;
  PtChartView *bars_view;
  PtChartView *tally_view;
  GtkWidget *charts; /* The curve and the tally. They stand in one of the next two. */
  AdwBin *charts_below;
  AdwBin *charts_aside;
  PtCodeView *code_view;
  GtkWidget *result_box;
  GtkLabel *result_label;
  GtkButton *use_button;
  GtkButton *refine_button;
  GtkLabel *source_label;
  GtkLabel *sentence_label;

  PtTraceSetup *setup;
  PtFrame *frame; /* The one on show: it may be a bare one of our own. */
};

G_DEFINE_FINAL_TYPE (PtStepView, pt_step_view, ADW_TYPE_BIN)

/* Lights the task or message whose block is pointed at, or else what the sentence names. */
static void
light_graph (PtStepView *self)
{
  const PtBars *bars = pt_chart_view_get_data (self->bars_view);
  PtDiagramEdge ends = { PT_NONE, PT_NONE };

  if (self->frame == NULL)
    return;
  if (bars != NULL && pt_graph_view_get_hover (self->graph_view).kind == PT_HIT_NOTHING)
    pt_bars_get_ends (bars, pt_chart_view_get_highlight (self->bars_view, PT_HIGHLIGHT_HOVER),
                      &ends.u, &ends.v);

  if (ends.u == PT_NONE)
    pt_graph_view_set_lit (self->graph_view, self->frame->lit, self->frame->n_lit, NULL, 0);
  else if (ends.v == PT_NONE)
    pt_graph_view_set_lit (self->graph_view, &ends.u, 1, NULL, 0);
  else
    pt_graph_view_set_lit (self->graph_view, NULL, 0, &ends, 1);
}

static void
on_hover_changed (PtStepView *self)
{
  const PtBars *bars = pt_chart_view_get_data (self->bars_view);
  PtHit hit = pt_graph_view_get_hover (self->graph_view);

  if (bars != NULL)
    pt_chart_view_set_highlight (self->bars_view, PT_HIGHLIGHT_HOVER,
                                 pt_bars_find_block (bars, hit.vertex, hit.other));
}

static void
show_graph (PtStepView *self, gboolean is_other_graph)
{
  const PtFrame *frame = self->frame;
  PtDiagramData diagram = pt_frame_get_diagram_data (frame, self->setup->positions);

  diagram.pins = pt_method_has (self->setup->method, PT_TRAIT_PUBLISHED) ? self->setup->pins : NULL;
  pt_graph_view_set_data (self->graph_view, &diagram);
  if (is_other_graph && pt_graph_view_is_fitted (self->graph_view))
    pt_graph_view_fit (self->graph_view);
  gtk_widget_queue_draw (GTK_WIDGET (self->graph_view));
}

/* Takes @frame. */
static void
show (PtStepView *self, PtFrame *frame)
{
  gboolean is_other_graph = self->frame != NULL && self->frame->n_vertices != frame->n_vertices;
  PtBars *bars = pt_bars_new (frame->graph, frame->partition, frame->loads, frame->limit);

  g_clear_pointer (&self->frame, pt_frame_unref);
  self->frame = frame;
  show_graph (self, is_other_graph);

  if (bars != NULL)
    bars->target = self->setup->speedup;
  pt_chart_view_set_data (self->bars_view, &pt_chart_bars, bars, (GDestroyNotify) pt_bars_free);
  pt_chart_view_set_data (self->tally_view, &pt_chart_tally,
                          frame->tally != NULL ? pt_tally_ref (frame->tally) : NULL,
                          (GDestroyNotify) pt_tally_unref);
  light_graph (self);
  pt_code_view_show_frame (self->code_view, frame);
  gtk_label_set_text (self->sentence_label, frame->sentence);
}

static void
show_curve (PtStepView *self, const PtCurve *curve, gboolean hidden)
{
  const PtFrame *frame = self->frame;
  g_autoptr (PtCurve) seen = pt_outcome_dup_seen (frame, curve);
  PtPlotData data = {
    .graph = self->setup->graph,
    .limit = frame->limit,
    .target = self->setup->speedup,
    .curve = seen,
    .hidden = hidden,
    .max_groups = self->setup->graph->n_vertices,
    .interval_low = frame->interval_low,
    .interval_high = frame->interval_high,
    .probes = frame->probes,
    .n_probes = frame->n_probes,
  };

  if (frame->loads != NULL)
    data.current = (PtPlotMark){ frame->loads->n_used, frame->loads->tk };
  pt_chart_view_set_data (self->curve_view, &pt_chart_plot, pt_plot_new (&data),
                          (GDestroyNotify) pt_plot_free);
}

/* Where room is short, the charts go to the side panel. That of a search is full in large type. */
static void
place_charts (PtStepView *self)
{
  GtkWidget *widget = GTK_WIDGET (self), *bars = GTK_WIDGET (self->bars_view);
  gboolean is_search = pt_method_has (self->setup->method, PT_TRAIT_PUBLISHED);
  gboolean is_aside =
      pt_theme_is_compact (widget) || (pt_theme_is_presenting (widget) && !is_search);
  AdwBin *from = is_aside ? self->charts_below : self->charts_aside;
  AdwBin *to = is_aside ? self->charts_aside : self->charts_below;

  if (adw_bin_get_child (to) == NULL)
    {
      g_autoptr (GtkWidget) charts = g_object_ref (self->charts);

      adw_bin_set_child (from, NULL);
      adw_bin_set_child (to, charts);
    }
  gtk_widget_set_visible (GTK_WIDGET (from), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (to), TRUE);

  /* A search and a result are judged by the bars. The other steps are explained by the chart. */
  gtk_box_reorder_child_after (
      GTK_BOX (gtk_widget_get_parent (bars)), GTK_WIDGET (self->charts_aside),
      is_search || self->frame->concluded ? bars : GTK_WIDGET (self->code_view));
}

/* Where room is short there is one chart only, and the result takes the place of the code. */
static void
arrange (PtStepView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean is_tight = pt_theme_is_tight (widget);
  gboolean has_curve;

  if (self->frame == NULL)
    return;
  has_curve = self->setup->method == PT_METHOD_EQ3_1;
  place_charts (self);
  gtk_widget_set_visible (GTK_WIDGET (self->curve_view), has_curve);
  gtk_widget_set_visible (GTK_WIDGET (self->tally_view), !has_curve || !is_tight);
  gtk_widget_set_visible (GTK_WIDGET (self->code_view),
                          !is_tight || !gtk_widget_get_visible (self->result_box));
}

static void
show_result (PtStepView *self, const PtCurve *curve, const char *result)
{
  const PtFrame *frame = self->frame;
  gboolean has_split = frame->concluded && frame->partition != NULL;
  g_autofree char *text = frame->concluded && result == NULL
                              ? pt_outcome_dup_comparison (self->setup, frame, curve)
                              : g_strdup (result);

  pt_label_show (self->result_label, text);
  gtk_widget_set_visible (GTK_WIDGET (self->use_button), has_split);
  gtk_widget_set_visible (GTK_WIDGET (self->refine_button),
                          has_split && frame->loads->n_used > 1 &&
                              self->setup->method != PT_METHOD_KERNIGHAN_LIN);
  gtk_widget_set_visible (self->result_box, has_split || text != NULL);
  arrange (self);
}

void
pt_step_view_show_message (PtStepView *self, const char *message)
{
  PtFrame *frame = pt_frame_new (self->setup->graph, NULL);

  pt_frame_say (frame, PT_NONE, "%s", message);
  show (self, frame);
  pt_chart_view_set_data (self->curve_view, &pt_chart_plot, NULL, NULL);
  show_result (self, NULL, NULL);
}

void
pt_step_view_show_frame (PtStepView *self,
                         const PtFrame *frame,
                         const PtCurve *curve,
                         gboolean hidden,
                         const char *result)
{
  g_return_if_fail (PT_IS_STEP_VIEW (self));

  if (frame != self->frame)
    show (self, pt_frame_ref (frame));
  if (self->setup->method == PT_METHOD_EQ3_1)
    show_curve (self, curve, hidden);
  show_result (self, curve, result);
}

GPtrArray *
pt_step_view_list_pictures (PtStepView *self)
{
  const PtPlot *plot = pt_chart_view_get_data (self->curve_view);
  gboolean has_curve = plot != NULL && gtk_widget_get_visible (GTK_WIDGET (self->curve_view));

  return pt_frame_list_pictures (self->frame, pt_graph_view_get_diagram (self->graph_view),
                                 pt_graph_view_get_zoomed_part (self->graph_view),
                                 self->setup->speedup, has_curve ? pt_plot_get_data (plot) : NULL);
}

void
pt_step_view_set_setup (PtStepView *self, const PtTraceSetup *setup)
{
  gboolean moved = self->setup == NULL || self->setup->positions != setup->positions;

  g_clear_pointer (&self->setup, pt_trace_setup_free);
  self->setup = pt_trace_setup_copy (setup);
  pt_code_view_set_method (self->code_view, setup->method);
  gtk_label_set_text (self->source_label, pt_trace_get_source (setup->method));
  pt_step_view_show_message (self, "");
  if (moved)
    pt_graph_view_fit (self->graph_view);
}

static void
on_draw_overlay (PtStepView *self, cairo_t *cr)
{
  PtGraphView *view = self->graph_view;

  if (self->frame != NULL)
    pt_frame_draw_overlay (self->frame, cr, pt_graph_view_get_style (view),
                           pt_graph_view_get_viewport (view));
}

static void
on_bar_activated (PtStepView *self, const PtChartPart *part)
{
  PtChartPart bar = pt_bars_get_bar (pt_chart_view_get_data (self->bars_view), *part);

  pt_graph_view_set_lit_group (self->graph_view,
                               pt_chart_view_toggle_selected (self->bars_view, bar));
}

static gboolean
pt_step_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (PT_STEP_VIEW (widget)->graph_view));
}

static void
pt_step_view_dispose (GObject *object)
{
  PtStepView *self = PT_STEP_VIEW (object);

  g_clear_pointer (&self->frame, pt_frame_unref);
  g_clear_pointer (&self->setup, pt_trace_setup_free);

  G_OBJECT_CLASS (pt_step_view_parent_class)->dispose (object);
}

static void
pt_step_view_class_init (PtStepViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pt_step_view_dispose;
  widget_class->grab_focus = pt_step_view_grab_focus;

  g_type_ensure (PT_TYPE_CHART_VIEW);
  g_type_ensure (PT_TYPE_CODE_VIEW);
  g_type_ensure (PT_TYPE_GRAPH_VIEW);
  g_type_ensure (PT_TYPE_SPLIT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/partita/Partita/ui/steps/pt-step-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PtStepView, graph_view);
  gtk_widget_class_bind_template_child (widget_class, PtStepView, curve_view);
  gtk_widget_class_bind_template_child (widget_class, PtStepView, bars_view);
  gtk_widget_class_bind_template_child (widget_class, PtStepView, tally_view);
  gtk_widget_class_bind_template_child (widget_class, PtStepView, charts);
  gtk_widget_class_bind_template_child (widget_class, PtStepView, charts_below);
  gtk_widget_class_bind_template_child (widget_class, PtStepView, charts_aside);
  gtk_widget_class_bind_template_child (widget_class, PtStepView, code_view);
  gtk_widget_class_bind_template_child (widget_class, PtStepView, result_box);
  gtk_widget_class_bind_template_child (widget_class, PtStepView, result_label);
  gtk_widget_class_bind_template_child (widget_class, PtStepView, use_button);
  gtk_widget_class_bind_template_child (widget_class, PtStepView, refine_button);
  gtk_widget_class_bind_template_child (widget_class, PtStepView, source_label);
  gtk_widget_class_bind_template_child (widget_class, PtStepView, sentence_label);
  gtk_widget_class_bind_template_callback (widget_class, on_draw_overlay);
  gtk_widget_class_bind_template_callback (widget_class, on_bar_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_hover_changed);
  gtk_widget_class_bind_template_callback (widget_class, light_graph);
}

static void
let_wrap (GtkButton *button)
{
  g_object_set (gtk_button_get_child (button), "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);
}

static void
pt_step_view_init (PtStepView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  let_wrap (self->use_button);
  let_wrap (self->refine_button);
  g_signal_connect_object (pt_theme_get_default (), "changed", G_CALLBACK (arrange), self,
                           G_CONNECT_SWAPPED);
}
