#include "app/broadcast/pt-broadcast-panel.h"

#include <math.h>

#include "app/broadcast/pt-link-costs.h"
#include "app/widgets/pt-chart-view.h"
#include "base/pt-i18n.h"
#include "render/broadcast/pt-color-table.h"
#include "render/broadcast/pt-rival-bars.h"
#include "render/broadcast/pt-set-table.h"

struct _PtBroadcastPanel
{
  AdwBin parent_instance;

  GtkDropDown *algorithm;
  GtkAdjustment *root;
  GtkAdjustment *size; /* A power of two. */
  GtkLabel *size_label;
  PtLinkCosts *link_costs;
  GtkLabel *verdict;
  GtkWidget *spinner;
  PtChartView *rivals;
  PtChartView *colors;
  PtChartView *sets;

  const PtBroadcastDiagram *diagram;
  PtBroadcastLab *lab;
  gboolean is_showing; /* The controls are being set from the lab. */
};

G_DEFINE_FINAL_TYPE (PtBroadcastPanel, pt_broadcast_panel, ADW_TYPE_BIN)

static gboolean
is_live (PtBroadcastPanel *self)
{
  return self->lab != NULL && !self->is_showing;
}

static void
show_request (PtBroadcastPanel *self)
{
  const PtGrid *grid = pt_broadcast_lab_get_grid (self->lab);
  guint64 bytes = pt_broadcast_lab_get_costs (self->lab)->bytes;
  g_autofree char *size = g_format_size_full (bytes, G_FORMAT_SIZE_IEC_UNITS);

  self->is_showing = TRUE;
  gtk_drop_down_set_selected (self->algorithm, pt_broadcast_lab_get_algorithm (self->lab));
  gtk_adjustment_configure (self->root, pt_broadcast_lab_get_root (self->lab), 0,
                            grid->topology->n_ranks - 1, 1, 10, 0);
  gtk_adjustment_set_value (self->size, log2 ((double) bytes));
  gtk_label_set_text (self->size_label, size);
  self->is_showing = FALSE;
  gtk_widget_set_visible (self->spinner, TRUE);
}

static void
on_compared (PtBroadcastPanel *self)
{
  gtk_widget_set_visible (self->spinner, FALSE);
}

static void
on_algorithm_chosen (PtBroadcastPanel *self)
{
  if (is_live (self))
    pt_broadcast_lab_set_algorithm (self->lab, gtk_drop_down_get_selected (self->algorithm));
}

static void
on_root_changed (PtBroadcastPanel *self)
{
  if (is_live (self))
    pt_broadcast_lab_set_root (self->lab, (guint) lround (gtk_adjustment_get_value (self->root)));
}

static void
on_size_changed (PtBroadcastPanel *self)
{
  PtCosts costs;

  if (!is_live (self))
    return;
  costs = *pt_broadcast_lab_get_costs (self->lab);
  costs.bytes = (guint64) 1 << lround (gtk_adjustment_get_value (self->size));
  pt_broadcast_lab_set_costs (self->lab, &costs);
}

static void
on_algorithm_activated (PtBroadcastPanel *self, const PtChartPart *part)
{
  if (self->diagram->replay->topology->n_ranks <= pt_broadcast_get_max_ranks (part->index))
    pt_broadcast_lab_set_algorithm (self->lab, part->index);
}

static void
pt_broadcast_panel_dispose (GObject *object)
{
  PT_BROADCAST_PANEL (object)->lab = NULL;
  gtk_widget_dispose_template (GTK_WIDGET (object), PT_TYPE_BROADCAST_PANEL);
  G_OBJECT_CLASS (pt_broadcast_panel_parent_class)->dispose (object);
}

static void
pt_broadcast_panel_class_init (PtBroadcastPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pt_broadcast_panel_dispose;
  g_type_ensure (PT_TYPE_CHART_VIEW);
  g_type_ensure (PT_TYPE_LINK_COSTS);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/partita/Partita/ui/broadcast/pt-broadcast-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, PtBroadcastPanel, algorithm);
  gtk_widget_class_bind_template_child (widget_class, PtBroadcastPanel, root);
  gtk_widget_class_bind_template_child (widget_class, PtBroadcastPanel, size);
  gtk_widget_class_bind_template_child (widget_class, PtBroadcastPanel, size_label);
  gtk_widget_class_bind_template_child (widget_class, PtBroadcastPanel, link_costs);
  gtk_widget_class_bind_template_child (widget_class, PtBroadcastPanel, verdict);
  gtk_widget_class_bind_template_child (widget_class, PtBroadcastPanel, spinner);
  gtk_widget_class_bind_template_child (widget_class, PtBroadcastPanel, rivals);
  gtk_widget_class_bind_template_child (widget_class, PtBroadcastPanel, colors);
  gtk_widget_class_bind_template_child (widget_class, PtBroadcastPanel, sets);
  gtk_widget_class_bind_template_callback (widget_class, on_algorithm_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_root_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_size_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_algorithm_activated);
}

static void
pt_broadcast_panel_init (PtBroadcastPanel *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (PtBroadcast each = 0; each < PT_N_BROADCASTS; each++)
    gtk_string_list_append (titles, pt_broadcast_get_title (each));
  gtk_drop_down_set_model (self->algorithm, G_LIST_MODEL (titles));
}

void
pt_broadcast_panel_set_diagram (PtBroadcastPanel *self,
                                const PtBroadcastDiagram *diagram,
                                PtBroadcastLab *lab)
{
  self->diagram = diagram;
  self->lab = lab;
  pt_link_costs_set_lab (self->link_costs, lab);

  g_signal_connect_object (lab, "asked", G_CALLBACK (show_request), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (lab, "compared", G_CALLBACK (on_compared), self, G_CONNECT_SWAPPED);
  show_request (self);
}

static void
show_chart (PtBroadcastPanel *self, PtChartView *view, const PtChart *chart)
{
  pt_chart_view_set_data (view, chart,
                          self->diagram->replay != NULL ? (gpointer) self->diagram : NULL, NULL);
}

void
pt_broadcast_panel_follow (PtBroadcastPanel *self)
{
  show_chart (self, self->colors, &pt_chart_colors);
  show_chart (self, self->sets, &pt_chart_sets);
}

static char *
dup_verdict (const PtBroadcastDiagram *diagram)
{
  const PtSchedule *schedule;
  guint n_ranks;

  if (diagram->replay == NULL)
    return g_strdup ("");
  if (diagram->is_hidden)
    return g_strdup (_ ("Which algorithm finishes first? Press H to see."));
  schedule = diagram->replay->schedule;
  n_ranks = diagram->replay->topology->n_ranks;
  if (n_ranks == 1)
    return g_strdup_printf (_ ("P%u is alone and has nothing to send"),
                            pt_replay_name (diagram->replay, 0));
  return g_strdup_printf (
      ngettext ("P%u reaches %u other in %s", "P%u reaches %u others in %s", n_ranks - 1),
      pt_replay_name (diagram->replay, schedule->root), n_ranks - 1,
      pt_nanoseconds_show ((double) schedule->completion).text);
}

/* Returns: (transfer full): attributes that keep the finish time on one line with its unit. */
static PangoAttrList *
join_time (const PtReplay *replay, const char *verdict)
{
  PangoAttrList *list = pango_attr_list_new ();
  PtText time = pt_nanoseconds_show (replay != NULL ? (double) replay->schedule->completion : 0);
  const char *found = strstr (verdict, time.text);

  if (found != NULL)
    {
      PangoAttribute *attribute = pango_attr_allow_breaks_new (FALSE);

      attribute->start_index = (guint) (found - verdict);
      attribute->end_index = attribute->start_index + (guint) strlen (time.text);
      pango_attr_list_insert (list, attribute);
    }
  return list;
}

void
pt_broadcast_panel_refresh (PtBroadcastPanel *self)
{
  g_autofree char *verdict = dup_verdict (self->diagram);
  g_autoptr (PangoAttrList) attributes = join_time (self->diagram->replay, verdict);

  gtk_label_set_text (self->verdict, verdict);
  gtk_label_set_attributes (self->verdict, attributes);
  gtk_widget_set_tooltip_text (
      GTK_WIDGET (self->algorithm),
      pt_broadcast_get_summary (pt_broadcast_lab_get_algorithm (self->lab)));
  show_chart (self, self->rivals, &pt_chart_rivals);
  pt_broadcast_panel_follow (self);
}
