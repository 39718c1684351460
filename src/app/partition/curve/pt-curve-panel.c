#include "app/partition/curve/pt-curve-panel.h"

#include <math.h>

#include "app/partition/curve/pt-cost-button.h"
#include "app/partition/curve/pt-kept-list.h"
#include "app/partition/curve/pt-limit-control.h"
#include "app/partition/curve/pt-range-control.h"
#include "app/partition/curve/pt-why-button.h"
#include "app/widgets/pt-actions.h"
#include "app/widgets/pt-theme.h"
#include "model/machine/pt-machine.h"
#include "workspace/pt-workspace-pictures.h"

/* A curve of up to this many points is read well enough whole, and offers no zoom. */
#define MAX_UNZOOMED 12

struct _PtCurvePanel
{
  AdwBin parent_instance;

  GtkToggleButton *expander;
  GtkWidget *measure_buttons;
  GtkDropDown *measure_list;
  GtkSpinner *spinner;
  PtCostButton *cost;
  PtKeptList *kept;
  PtChartView *view;
  GtkWidget *placeholder;
  GtkWidget *zoom_buttons;

  PtWorkspace *workspace;
  GActionMap *actions;
};

G_DEFINE_FINAL_TYPE (PtCurvePanel, pt_curve_panel, ADW_TYPE_BIN)

enum
{
  PROP_EXPANDED = 1,
};

static void
update_plot (PtCurvePanel *self)
{
  g_autoptr (PtPlot) plot = pt_workspace_dup_plot (self->workspace);
  const PtPlotData *data = pt_plot_get_data (plot);
  PtPlotRange range = data->range;
  gboolean is_empty = data->graph->serial_ticks == 0;
  gboolean is_zoomed =
      pt_plot_settings_get_range (pt_workspace_get_plot_settings (self->workspace)).last > 0;

  gtk_drop_down_set_selected (self->measure_list, data->measure);
  gtk_widget_set_visible (self->placeholder, is_empty);
  gtk_widget_set_visible (self->zoom_buttons,
                          is_zoomed || pt_machine_get_most_groups (data->graph) > MAX_UNZOOMED);
  pt_actions_enable (self->actions, "fit", is_zoomed);
  pt_chart_view_set_data (self->view, &pt_chart_plot, is_empty ? NULL : g_steal_pointer (&plot),
                          (GDestroyNotify) pt_plot_free);

  /* Off the screen, it leaves the focus to the page that is on it. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    pt_workspace_set_curve_focus (self->workspace, (guint) floor (range.first),
                                  (guint) ceil (range.last));
}

static void
on_workspace_changed (PtCurvePanel *self, PtChange changes)
{
  if (changes & (PT_CHANGE_LOADS | PT_CHANGE_TARGET | PT_CHANGE_ATTEMPTS))
    update_plot (self);
}

/* Three buttons need more room than a small window has, so it gets a list. */
static void
update_strip (PtCurvePanel *self)
{
  gboolean is_expanded = gtk_toggle_button_get_active (self->expander);
  gboolean is_tight = pt_theme_is_compact (GTK_WIDGET (self));

  gtk_widget_set_visible (self->measure_buttons, is_expanded && !is_tight);
  gtk_widget_set_visible (GTK_WIDGET (self->measure_list), is_expanded && is_tight);
  gtk_button_set_icon_name (GTK_BUTTON (self->expander),
                            is_expanded ? "pan-down-symbolic" : "pan-up-symbolic");
}

static void
on_expander_toggled (PtCurvePanel *self)
{
  update_strip (self);
  g_object_notify (G_OBJECT (self), "expanded");
}

static void
on_title_clicked (PtCurvePanel *self)
{
  gtk_toggle_button_set_active (self->expander, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
on_measure_selected (PtCurvePanel *self)
{
  const char *word = pt_measure_to_string (gtk_drop_down_get_selected (self->measure_list));

  if (self->workspace != NULL)
    g_object_set (pt_workspace_get_plot_settings (self->workspace), "measure", word, NULL);
}

static void
on_activated (PtCurvePanel *self, const PtChartPart *part)
{
  if (part->kind == PT_PLOT_NP)
    pt_workspace_show_best_on (self->workspace, part->index);
  else if (part->kind == PT_PLOT_ATTEMPT)
    pt_workspace_restore_attempt (self->workspace, part->index);
}

static void
add_controls (PtCurvePanel *self, PtPlotSettings *settings)
{
  g_autoptr (GPropertyAction) measure = g_property_action_new ("measure", settings, "measure");

  g_action_map_add_action (self->actions, G_ACTION (measure));

  /* The limit line has the first claim to a drag. */
  pt_limit_control_attach (self->view, self->workspace);
  pt_range_control_attach (self->view, settings, self->actions);
  pt_why_button_attach (self->view, self->workspace, self->actions);
}

void
pt_curve_panel_set_workspace (PtCurvePanel *self, PtWorkspace *workspace)
{
  PtPlotSettings *settings = pt_workspace_get_plot_settings (workspace);

  self->workspace = workspace;
  add_controls (self, settings);
  pt_cost_button_set_workspace (self->cost, workspace);
  pt_kept_list_set_workspace (self->kept, workspace);
  g_signal_connect_object (workspace, "changed", G_CALLBACK (on_workspace_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::curve", G_CALLBACK (update_plot), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed", G_CALLBACK (update_plot), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (update_plot), NULL);
  g_object_bind_property (workspace, "curve-busy", self->spinner, "spinning",
                          G_BINDING_SYNC_CREATE);
  update_plot (self);
}

static void
pt_curve_panel_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, gtk_toggle_button_get_active (PT_CURVE_PANEL (object)->expander));
}

static void
pt_curve_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  gtk_toggle_button_set_active (PT_CURVE_PANEL (object)->expander, g_value_get_boolean (value));
}

static void
pt_curve_panel_finalize (GObject *object)
{
  g_object_unref (PT_CURVE_PANEL (object)->actions);

  G_OBJECT_CLASS (pt_curve_panel_parent_class)->finalize (object);
}

static void
pt_curve_panel_class_init (PtCurvePanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = pt_curve_panel_get_property;
  object_class->set_property = pt_curve_panel_set_property;
  object_class->finalize = pt_curve_panel_finalize;
  g_object_class_install_property (
      object_class, PROP_EXPANDED,
      g_param_spec_boolean ("expanded", NULL, NULL, TRUE,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));

  g_type_ensure (PT_TYPE_CHART_VIEW);
  g_type_ensure (PT_TYPE_COST_BUTTON);
  g_type_ensure (PT_TYPE_KEPT_LIST);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/partita/Partita/ui/partition/curve/pt-curve-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, PtCurvePanel, expander);
  gtk_widget_class_bind_template_child (widget_class, PtCurvePanel, measure_buttons);
  gtk_widget_class_bind_template_child (widget_class, PtCurvePanel, measure_list);
  gtk_widget_class_bind_template_child (widget_class, PtCurvePanel, spinner);
  gtk_widget_class_bind_template_child (widget_class, PtCurvePanel, cost);
  gtk_widget_class_bind_template_child (widget_class, PtCurvePanel, kept);
  gtk_widget_class_bind_template_child (widget_class, PtCurvePanel, view);
  gtk_widget_class_bind_template_child (widget_class, PtCurvePanel, placeholder);
  gtk_widget_class_bind_template_child (widget_class, PtCurvePanel, zoom_buttons);
  gtk_widget_class_bind_template_callback (widget_class, on_expander_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_title_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_measure_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
}

static void
pt_curve_panel_init (PtCurvePanel *self)
{
  self->actions = G_ACTION_MAP (g_simple_action_group_new ());
  gtk_widget_insert_action_group (GTK_WIDGET (self), "curve", G_ACTION_GROUP (self->actions));
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (pt_theme_get_default (), "changed", G_CALLBACK (update_strip), self,
                           G_CONNECT_SWAPPED);
}
