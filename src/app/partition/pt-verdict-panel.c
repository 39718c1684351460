/* The card that answers the question. Its height does not depend on what it says, so the bars under
 * it stay where the pointer is: the words have a fixed room, and the figures a fixed number of
 * rows. */

#include "app/partition/pt-verdict-panel.h"

#include "app/widgets/pt-fields.h"
#include "app/widgets/pt-theme.h"
#include "base/pt-i18n.h"
#include "workspace/verdict/pt-readings.h"
#include "workspace/verdict/pt-verdict.h"
#include "workspace/why/pt-why.h"

typedef struct
{
  GtkWidget *box;
  GtkLabel *name, *working, *value;
} ReadingLabels;

struct _PtVerdictPanel
{
  AdwBin parent_instance;

  GtkLabel *headline, *status, *advice, *effort;
  GtkWidget *status_row, *why_button;
  GtkImage *mark;
  GtkButton *take_button;
  GtkProgressBar *progress;
  GtkWidget *readings, *order;
  ReadingLabels rows[PT_N_READINGS], critical_path;

  PtWorkspace *workspace;
  double reachable_target;
};

G_DEFINE_FINAL_TYPE (PtVerdictPanel, pt_verdict_panel, ADW_TYPE_BIN)

static const char *const marks[PT_N_VERDICTS] = {
  [PT_VERDICT_NOT_SPLIT] = "pt-verdict-not-split-symbolic",
  [PT_VERDICT_MISSES] = "pt-verdict-misses-symbolic",
  [PT_VERDICT_OTHER_NP] = "pt-verdict-not-split-symbolic",
  [PT_VERDICT_OPEN] = "pt-verdict-open-symbolic",
  [PT_VERDICT_IMPROVABLE] = "pt-verdict-improvable-symbolic",
  [PT_VERDICT_BEST_ON_NP] = "pt-verdict-best-symbolic",
  [PT_VERDICT_FEWEST] = "pt-verdict-fewest-symbolic",
  [PT_VERDICT_BEST_FOUND] = "pt-verdict-found-symbolic",
  [PT_VERDICT_STOPPED] = "pt-verdict-stopped-symbolic",
  [PT_VERDICT_NOT_FOUND] = "pt-verdict-open-symbolic",
  [PT_VERDICT_IMPOSSIBLE] = "pt-verdict-impossible-symbolic",
};

/* Hides @widget if there is no @text for its @label. */
static void
show_mark (PtVerdictPanel *self, const PtVerdict *verdict)
{
  static const char *const classes[] = {
    [PT_TONE_NEUTRAL] = "accent",
    [PT_TONE_GOOD] = "success",
    [PT_TONE_BAD] = "warning",
  };

  gtk_widget_set_visible (GTK_WIDGET (self->mark), marks[verdict->kind] != NULL);
  gtk_image_set_from_icon_name (self->mark, marks[verdict->kind]);
  gtk_widget_set_css_classes (GTK_WIDGET (self->mark),
                              (const char *[]){ classes[verdict->tone], NULL });
}

/* Where there is no room for both, the button stands in for the advice that leads up to it. */
static void
show_advice (PtVerdictPanel *self, const PtVerdict *verdict)
{
  double target = verdict->reachable_target;
  gboolean is_left_out = target >= 1 && pt_theme_is_tight (GTK_WIDGET (self));
  /* Translators: a button that sets the target; %s is a speedup, such as 2.76. */
  g_autofree char *offer = g_strdup_printf (_ ("Aim for %s×"), pt_number_show_target (target).text);

  self->reachable_target = target;
  gtk_button_set_label (self->take_button, offer);
  gtk_widget_set_visible (GTK_WIDGET (self->take_button), target >= 1);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->take_button),
                               is_left_out ? verdict->advice->str : NULL);
  pt_label_show (self->advice, is_left_out ? NULL : verdict->advice->str);
}

static void
show_progress (PtVerdictPanel *self)
{
  PtProgress progress = pt_run_get_progress (pt_workspace_get_run (self->workspace));

  if (progress.total > 0)
    gtk_progress_bar_set_fraction (self->progress, (double) progress.examined / progress.total);
  else
    gtk_progress_bar_pulse (self->progress);
}

static void
show_reading (const ReadingLabels *row, const PtReading *reading)
{
  const char *working = reading->working.text;

  gtk_label_set_text (row->name, reading->name);
  pt_label_show (row->working, *working != '\0' ? working : NULL);
  gtk_label_set_text (row->value, reading->value.text);
  gtk_widget_set_tooltip_text (row->box, reading->explanation);
}

static void
show_critical_path (PtVerdictPanel *self)
{
  PtReading reading;
  g_autofree char *explanation = pt_readings_dup_critical_path (self->workspace, &reading);

  gtk_widget_set_visible (self->order, explanation != NULL);
  if (pt_theme_is_tight (GTK_WIDGET (self)))
    reading.working = (PtText){ "" };
  if (explanation != NULL)
    show_reading (&self->critical_path, &reading);
}

static void
show_readings (PtVerdictPanel *self)
{
  PtReading readings[PT_N_READINGS];
  gboolean are_counters = pt_readings_get (self->workspace, readings);

  /* Where room is short, the bars need it more than the working does. */
  gtk_widget_set_visible (self->readings, are_counters || !pt_theme_is_tight (GTK_WIDGET (self)));
  pt_widget_set_css_class (self->readings, "counters", are_counters);

  for (guint i = 0; i < PT_N_READINGS; i++)
    show_reading (&self->rows[i], &readings[i]);
}

static void
update (PtVerdictPanel *self)
{
  g_autoptr (PtVerdict) verdict = pt_verdict_new (self->workspace);
  g_autofree char *effort = pt_readings_dup_effort (self->workspace);

  gtk_label_set_text (self->headline, verdict->headline);
  pt_label_show (self->status, verdict->status);
  gtk_widget_set_visible (self->status_row, verdict->status != NULL);
  show_mark (self, verdict);
  gtk_widget_set_visible (self->why_button, pt_why_can_ask (self->workspace));
  show_advice (self, verdict);
  pt_label_show (
      self->effort,
      pt_theme_is_tight (GTK_WIDGET (self)) && verdict->kind != PT_VERDICT_SOLVING ? NULL : effort);
  show_critical_path (self);

  gtk_widget_set_visible (GTK_WIDGET (self->progress), verdict->kind == PT_VERDICT_SOLVING);
  if (verdict->kind == PT_VERDICT_SOLVING)
    show_progress (self);

  if (verdict->kind != PT_VERDICT_NO_QUESTION)
    show_readings (self);
  else
    gtk_widget_set_visible (self->readings, FALSE);
}

static void
on_workspace_changed (PtVerdictPanel *self, PtChange changes)
{
  if (changes & (PT_CHANGE_LOADS | PT_CHANGE_NAMES | PT_CHANGE_TARGET | PT_CHANGE_PINS))
    update (self);
}

static void
on_take_clicked (PtVerdictPanel *self)
{
  pt_workspace_set_target (self->workspace, self->reachable_target, FALSE);
  pt_workspace_solve (self->workspace, PT_METHOD_AUTOMATIC);
}

void
pt_verdict_panel_set_workspace (PtVerdictPanel *self, PtWorkspace *workspace)
{
  g_return_if_fail (PT_IS_VERDICT_PANEL (self));

  self->workspace = workspace;
  g_signal_connect_object (workspace, "changed", G_CALLBACK (on_workspace_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::curve", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (pt_theme_get_default (), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::run", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

static void
pt_verdict_panel_class_init (PtVerdictPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/partita/Partita/ui/partition/pt-verdict-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, PtVerdictPanel, headline);
  gtk_widget_class_bind_template_child (widget_class, PtVerdictPanel, status_row);
  gtk_widget_class_bind_template_child (widget_class, PtVerdictPanel, mark);
  gtk_widget_class_bind_template_child (widget_class, PtVerdictPanel, status);
  gtk_widget_class_bind_template_child (widget_class, PtVerdictPanel, why_button);
  gtk_widget_class_bind_template_child (widget_class, PtVerdictPanel, advice);
  gtk_widget_class_bind_template_child (widget_class, PtVerdictPanel, take_button);
  gtk_widget_class_bind_template_child (widget_class, PtVerdictPanel, progress);
  gtk_widget_class_bind_template_child (widget_class, PtVerdictPanel, effort);
  gtk_widget_class_bind_template_child (widget_class, PtVerdictPanel, readings);
  gtk_widget_class_bind_template_child (widget_class, PtVerdictPanel, order);
  gtk_widget_class_bind_template_callback (widget_class, on_take_clicked);
}

static GtkLabel *
add_label (GtkWidget *box, const char *css_class, PangoEllipsizeMode ellipsize)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", ellipsize, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

static void
add_row (GtkWidget *parent, ReadingLabels *row)
{
  row->box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 5);
  row->name = add_label (row->box, "name", PANGO_ELLIPSIZE_END);
  row->working = add_label (row->box, "working", PANGO_ELLIPSIZE_NONE);
  row->value = add_label (row->box, "value", PANGO_ELLIPSIZE_NONE);
  gtk_widget_set_hexpand (GTK_WIDGET (row->name), TRUE);
  gtk_box_append (GTK_BOX (parent), row->box);
}

static void
pt_verdict_panel_init (PtVerdictPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < PT_N_READINGS; i++)
    add_row (self->readings, &self->rows[i]);
  add_row (self->order, &self->critical_path);
}
