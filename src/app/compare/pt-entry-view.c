#include "app/compare/pt-entry-view.h"

#include "app/widgets/graph/pt-graph-view.h"
#include "app/widgets/pt-chart-view.h"
#include "render/charts/pt-bars.h"
#include "teach/compare/pt-comparison-report.h"

#define MAX_BARS_IN_ONE_COLUMN 4
#define WIDTH_FOR_TWO_COLUMNS 480

struct _PtEntryView
{
  GtkBox parent_instance;

  GtkLabel *title_label;
  GtkLabel *idea_label;
  GtkWidget *use_button;
  PtGraphView *graph_view;
  GtkWidget *loads_box;
  PtChartView *bars_view;
  GtkLabel *working_label;
};

G_DEFINE_FINAL_TYPE (PtEntryView, pt_entry_view, GTK_TYPE_BOX)

static guint use_signal;

/* Many bars go side by side if there is room, which leaves the height to the graph. */
static void
show_bars (PtEntryView *self, const PtDiagramData *diagram, const PtLoads *loads)
{
  PtBars *bars = pt_bars_new (diagram->graph, diagram->partition, loads, -1);

  if (bars != NULL && bars->loads->n_used > MAX_BARS_IN_ONE_COLUMN &&
      gtk_widget_get_width (GTK_WIDGET (self)) >= WIDTH_FOR_TWO_COLUMNS)
    bars->n_columns = 2;
  pt_chart_view_set_data (self->bars_view, &pt_chart_bars, bars, (GDestroyNotify) pt_bars_free);
}

void
pt_entry_view_show (PtEntryView *self, const PtEntry *entry, const PtDiagramData *diagram)
{
  gboolean shown = entry != NULL && diagram->partition != NULL;
  g_autofree char *working = shown ? pt_entry_dup_working (entry, diagram->graph) : g_strdup ("");

  gtk_label_set_text (self->title_label, entry != NULL ? entry->title : "");
  gtk_label_set_text (self->idea_label, entry != NULL ? entry->idea : "");
  gtk_label_set_text (self->working_label, working);
  /* The answer has been hidden, or has gone. */
  if (!shown && gtk_widget_get_visible (self->loads_box))
    pt_graph_view_drop_picture (self->graph_view);
  gtk_widget_set_visible (self->use_button, shown);
  gtk_widget_set_visible (self->loads_box, shown);

  pt_graph_view_set_data (self->graph_view, diagram);
  show_bars (self, diagram, shown ? entry->loads : NULL);
  pt_graph_view_set_lit_group (
      self->graph_view, pt_chart_view_get_highlight (self->bars_view, PT_HIGHLIGHT_SELECTED).index);
}

void
pt_entry_view_fit (PtEntryView *self)
{
  pt_graph_view_fit (self->graph_view);
}

PtRect
pt_entry_view_get_zoomed_part (PtEntryView *self)
{
  return pt_graph_view_get_zoomed_part (self->graph_view);
}

static void
on_use (PtEntryView *self)
{
  g_signal_emit (self, use_signal, 0);
}

static void
on_bar_activated (PtEntryView *self, const PtChartPart *part)
{
  PtChartPart bar = pt_bars_get_bar (pt_chart_view_get_data (self->bars_view), *part);

  pt_graph_view_set_lit_group (self->graph_view,
                               pt_chart_view_toggle_selected (self->bars_view, bar));
}

static void
pt_entry_view_class_init (PtEntryViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  use_signal = g_signal_new ("use", PT_TYPE_ENTRY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 0);

  g_type_ensure (PT_TYPE_CHART_VIEW);
  g_type_ensure (PT_TYPE_GRAPH_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/partita/Partita/ui/compare/pt-entry-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PtEntryView, title_label);
  gtk_widget_class_bind_template_child (widget_class, PtEntryView, idea_label);
  gtk_widget_class_bind_template_child (widget_class, PtEntryView, use_button);
  gtk_widget_class_bind_template_child (widget_class, PtEntryView, graph_view);
  gtk_widget_class_bind_template_child (widget_class, PtEntryView, loads_box);
  gtk_widget_class_bind_template_child (widget_class, PtEntryView, bars_view);
  gtk_widget_class_bind_template_child (widget_class, PtEntryView, working_label);
  gtk_widget_class_bind_template_callback (widget_class, on_use);
  gtk_widget_class_bind_template_callback (widget_class, on_bar_activated);
}

static void
pt_entry_view_init (PtEntryView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
