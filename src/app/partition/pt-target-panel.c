/* The question, and the buttons that have it answered. */

#include "app/partition/pt-target-panel.h"

#include <math.h>

#include "app/machine/pt-machine-chooser.h"
#include "app/widgets/pt-fields.h"
#include "app/widgets/pt-keys.h"
#include "base/pt-i18n.h"
#include "workspace/machine/pt-workspace-machine.h"

/* Changes closer together than this are one gesture, and so one undo step. */
#define GESTURE_GAP (G_USEC_PER_SEC / 2)

struct _PtTargetPanel
{
  AdwBin parent_instance;

  GtkToggleButton *speedup_button, *np_button;
  GtkSpinButton *spin, *np_spin;
  GtkScale *slider;
  GtkLabel *best;
  PtMachineChooser *chooser;
  GtkDropDown *method;
  GtkStack *run_buttons;
  GtkWidget *solve_button, *stop_button;
  GtkWidget *question_row, *speedup_row, *np_row, *slider_row, *solve_row;

  PtWorkspace *workspace;
  PtMethodList methods; /* Those in the drop-down. */
  gboolean updating, sliding;
  gint64 last_change;
};

G_DEFINE_FINAL_TYPE (PtTargetPanel, pt_target_panel, ADW_TYPE_BIN)

/* Returns: whether a change made now continues the last one. */
static gboolean
continue_gesture (PtTargetPanel *self)
{
  gint64 last_change = self->last_change;

  self->last_change = g_get_monotonic_time ();
  return self->last_change - last_change < GESTURE_GAP;
}

static void
set_target (PtTargetPanel *self, double target)
{
  if (!self->updating && self->workspace != NULL)
    pt_workspace_set_target (self->workspace, target, continue_gesture (self));
}

static void
on_np_changed (PtTargetPanel *self)
{
  if (!self->updating && self->workspace != NULL)
    pt_workspace_set_target_groups (self->workspace,
                                    (guint) gtk_spin_button_get_value_as_int (self->np_spin),
                                    continue_gesture (self));
}

/* The np to ask for starts as that on show. */
static void
on_question_toggled (PtTargetPanel *self)
{
  guint n_groups;

  if (self->updating || self->workspace == NULL)
    return;
  n_groups = MAX (pt_workspace_get_loads (self->workspace)->n_used, 2);
  pt_workspace_set_target_groups (
      self->workspace, gtk_toggle_button_get_active (self->np_button) ? n_groups : 0, FALSE);
}

static void
on_spin_changed (PtTargetPanel *self)
{
  /* Steps of 0.1 add up to values such as 2.3000000000000003, which would lose a tie. */
  set_target (self, round (gtk_spin_button_get_value (self->spin) * 1e9) / 1e9);
}

static int
on_spin_input (PtTargetPanel *self, double *value)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->spin));

  if (!pt_number_parse_weight (text, value, NULL))
    *value = gtk_spin_button_get_value (self->spin);
  return TRUE;
}

static gboolean
on_spin_output (PtTargetPanel *self)
{
  PtText text = pt_number_show_target (round (gtk_spin_button_get_value (self->spin) * 1e9) / 1e9);

  if (!g_str_equal (text.text, gtk_editable_get_text (GTK_EDITABLE (self->spin))))
    gtk_editable_set_text (GTK_EDITABLE (self->spin), text.text);
  return TRUE;
}

/* After Enter, the digits should reach the canvas again. */
static void
on_spin_activate (PtTargetPanel *self)
{
  gtk_widget_grab_focus (gtk_toggle_button_get_active (self->np_button)
                             ? GTK_WIDGET (self->np_button)
                             : GTK_WIDGET (self->slider));
}

/* The slider holds the logarithm of the target: the best speedup of a mesh is in the hundreds. */
static gboolean
on_slide (PtTargetPanel *self, GtkScrollType scroll, double value)
{
  GtkAdjustment *range = gtk_range_get_adjustment (GTK_RANGE (self->slider));

  self->sliding = TRUE;
  set_target (self, round (exp (CLAMP (value, 0, gtk_adjustment_get_upper (range))) * 100) / 100);
  self->sliding = FALSE;
  return GDK_EVENT_STOP;
}

static void
show_best (PtTargetPanel *self, double best)
{
  const PtCurve *curve = pt_workspace_get_curve (self->workspace);
  gboolean is_proven = curve->least_tk == curve->least_tk_bound;
  /* Translators: beside a slider; %s is a speedup. Keep it short. */
  g_autofree char *text = g_strdup_printf (is_proven ? _ ("max %s×") : _ ("max ≥ %s×"),
                                           pt_number_show_target (best).text);
  /* Translators: %s is "max 2.76×". Keep it short. */
  g_autofree char *with_pins = g_strdup_printf (_ ("%s with pins"), text);

  gtk_label_set_text (self->best,
                      pt_workspace_get_unpinned_curve (self->workspace) != NULL ? with_pins : text);
}

/* The slider's right end lies a little past the best speedup, if that is known. */
static void
update_best (PtTargetPanel *self, double target)
{
  const PtGraph *graph = pt_workspace_get_graph (self->workspace);
  const PtCurve *curve = pt_workspace_get_curve (self->workspace);
  gboolean known = curve->least_tk > 0;
  double best = known ? pt_number_floor_speedup (graph->serial_ticks, curve->least_tk) : 0;
  double upper =
      known ? floor (best * 1.1) + 1 : CLAMP (pt_workspace_get_most_groups (self->workspace), 4, 8);

  if (known)
    show_best (self, best);
  else
    gtk_label_set_text (self->best, "");

  /* While the curve is being recomputed or the knob is held, the scale stands still. */
  if (!self->sliding && (known || !pt_workspace_is_curve_busy (self->workspace)))
    gtk_range_set_range (GTK_RANGE (self->slider), 0, log (MAX (upper, ceil (target))));
}

static void
update_slider (PtTargetPanel *self)
{
  double target = pt_workspace_get_target (self->workspace);

  update_best (self, target);
  gtk_range_set_value (GTK_RANGE (self->slider), log (target));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->slider), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                  pt_number_show_target (target).text, -1);
}

static void
update_question (PtTargetPanel *self)
{
  guint n_groups = pt_workspace_get_target_groups (self->workspace);
  gboolean can_edit = pt_workspace_allows (self->workspace, PT_ALLOW_EDIT);

  self->updating = TRUE;
  gtk_toggle_button_set_active (n_groups > 0 ? self->np_button : self->speedup_button, TRUE);
  gtk_spin_button_set_value (self->spin, pt_workspace_get_target (self->workspace));
  gtk_spin_button_set_range (self->np_spin, 1, pt_workspace_get_most_groups (self->workspace));
  gtk_spin_button_set_value (self->np_spin, n_groups);
  self->updating = FALSE;

  gtk_widget_set_visible (self->speedup_row, n_groups == 0);
  gtk_widget_set_visible (self->slider_row, n_groups == 0 && can_edit);
  gtk_widget_set_visible (self->np_row, n_groups > 0);

  /* The published searches take a speedup, so with np there is no method to choose. */
  gtk_widget_set_visible (GTK_WIDGET (self->method), n_groups == 0);
  gtk_widget_set_hexpand (GTK_WIDGET (self->run_buttons), n_groups > 0);
  update_slider (self);
}

static void
on_workspace_changed (PtTargetPanel *self, PtChange changes)
{
  if (changes & (PT_CHANGE_TARGET | PT_CHANGE_STRUCTURE | PT_CHANGE_MACHINE))
    update_question (self);
}

static void
update_actions (PtTargetPanel *self)
{
  gboolean solving = pt_workspace_is_solving (self->workspace);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "target.solve",
                                 pt_workspace_allows (self->workspace, PT_ALLOW_SOLVE));
  gtk_stack_set_visible_child (self->run_buttons, solving ? self->stop_button : self->solve_button);
}

void
pt_target_panel_set_workspace (PtTargetPanel *self, PtWorkspace *workspace)
{
  g_return_if_fail (PT_IS_TARGET_PANEL (self));

  self->workspace = workspace;
  pt_machine_chooser_set_workspace (self->chooser, workspace);
  g_object_bind_property (workspace, "allows-edit", self->spin, "sensitive", G_BINDING_SYNC_CREATE);
  g_object_bind_property (workspace, "allows-edit", self->question_row, "visible",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (workspace, "allows-methods", self->solve_row, "visible",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_object (workspace, "changed", G_CALLBACK (on_workspace_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::curve", G_CALLBACK (update_slider), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::solving", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::allows-solve", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  update_question (self);
  update_actions (self);
}

static void
solve (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PtTargetPanel *self = PT_TARGET_PANEL (widget);

  if (pt_fields_commit (widget))
    pt_workspace_solve (self->workspace,
                        self->methods.items[gtk_drop_down_get_selected (self->method)]);
}

static void
stop (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pt_workspace_stop (PT_TARGET_PANEL (widget)->workspace);
}

static void
pt_target_panel_class_init (PtTargetPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "target.solve", NULL, solve);
  gtk_widget_class_install_action (widget_class, "target.stop", NULL, stop);

  g_type_ensure (PT_TYPE_MACHINE_CHOOSER);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/partita/Partita/ui/partition/pt-target-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, PtTargetPanel, spin);
  gtk_widget_class_bind_template_child (widget_class, PtTargetPanel, slider);
  gtk_widget_class_bind_template_child (widget_class, PtTargetPanel, best);
  gtk_widget_class_bind_template_child (widget_class, PtTargetPanel, chooser);
  gtk_widget_class_bind_template_child (widget_class, PtTargetPanel, method);
  gtk_widget_class_bind_template_child (widget_class, PtTargetPanel, slider_row);
  gtk_widget_class_bind_template_child (widget_class, PtTargetPanel, solve_row);
  gtk_widget_class_bind_template_child (widget_class, PtTargetPanel, question_row);
  gtk_widget_class_bind_template_child (widget_class, PtTargetPanel, speedup_button);
  gtk_widget_class_bind_template_child (widget_class, PtTargetPanel, np_button);
  gtk_widget_class_bind_template_child (widget_class, PtTargetPanel, speedup_row);
  gtk_widget_class_bind_template_child (widget_class, PtTargetPanel, np_row);
  gtk_widget_class_bind_template_child (widget_class, PtTargetPanel, np_spin);
  gtk_widget_class_bind_template_child (widget_class, PtTargetPanel, run_buttons);
  gtk_widget_class_bind_template_child (widget_class, PtTargetPanel, solve_button);
  gtk_widget_class_bind_template_child (widget_class, PtTargetPanel, stop_button);
  gtk_widget_class_bind_template_callback (widget_class, on_question_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_np_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_spin_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_spin_input);
  gtk_widget_class_bind_template_callback (widget_class, on_spin_output);
  gtk_widget_class_bind_template_callback (widget_class, on_slide);
}

static void
pt_target_panel_init (PtTargetPanel *self)
{
  static const PtKey keys[] = {
    { "<Control>KP_Enter", "target.solve" },
    { "<Control>Return", "target.solve" },
    { NULL },
  };
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));

  self->methods = pt_method_list (PT_TRAIT_SOLVER);
  for (guint i = 0; i < self->methods.length; i++)
    gtk_string_list_append (titles, pt_method_get_title (self->methods.items[i]));
  gtk_drop_down_set_model (self->method, G_LIST_MODEL (titles));
  pt_fields_let_shrink (self->method);

  g_signal_connect_object (gtk_editable_get_delegate (GTK_EDITABLE (self->spin)), "activate",
                           G_CALLBACK (on_spin_activate), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_editable_get_delegate (GTK_EDITABLE (self->np_spin)), "activate",
                           G_CALLBACK (on_spin_activate), self, G_CONNECT_SWAPPED);

  /* Ahead of the focused widget, which would take it for a plain Enter. */
  gtk_event_controller_set_propagation_phase (
      pt_keys_install (GTK_WIDGET (self), GTK_SHORTCUT_SCOPE_MANAGED, keys), GTK_PHASE_CAPTURE);
}
