#include "app/partition/why/pt-why-view.h"

#include "app/partition/why/pt-why-canvas.h"
#include "app/widgets/pt-chart-view.h"
#include "app/widgets/pt-fields.h"
#include "app/widgets/pt-keys.h"
#include "app/widgets/pt-split.h"
#include "app/widgets/pt-theme.h"
#include "base/pt-i18n.h"

struct _PtWhyView
{
  AdwBin parent_instance;

  GtkLabel *title, *legend;
  PtGraphView *graph;
  PtSplit *split;
  GtkScrolledWindow *scroller;
  GtkWidget *seeking, *card, *navigation, *clear_button, *export_button;
  GtkBox *earlier;
  GtkLabel *definition, *remark, *heading, *text, *formula, *outcome, *ending, *check;
  PtChartView *chart;
  GtkButton *next_button;

  PtWhy *why;
};

G_DEFINE_FINAL_TYPE (PtWhyView, pt_why_view, ADW_TYPE_BIN)

static void
add_label (GtkBox *box, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (box, label);
}

/* The steps so far stay in view, as on a blackboard, where there is room. The box is never
 * hidden, since GTK 4.8 would go on measuring it as if its labels did not wrap. */
static void
show_earlier_steps (PtWhyView *self, const PtExplanation *explanation)
{
  guint n_shown = explanation == NULL || pt_theme_is_tight (GTK_WIDGET (self))
                      ? 0
                      : MIN (pt_why_get_step (self->why), explanation->steps->len);
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->earlier))) != NULL)
    gtk_box_remove (self->earlier, child);
  for (guint i = 0; i < n_shown; i++)
    {
      const PtExplanationStep *step = pt_explanation_get_step (explanation, i);
      g_autofree char *text = g_strdup_printf ("%u. %s", i + 1, step->text);

      add_label (self->earlier, text, "told");
      if (step->formula != NULL)
        add_label (self->earlier, step->formula, "heading");
    }
}

static void
show_words (PtWhyView *self,
            const char *heading,
            const char *text,
            const char *formula,
            const char *outcome)
{
  pt_label_show (self->heading, heading);
  pt_label_show (self->text, text);
  pt_label_show (self->formula, formula);
  pt_label_show (self->outcome, outcome);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->graph), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  outcome != NULL ? outcome : text, -1);
}

static const char *
define_load (const PtGraph *graph)
{
  if (graph->machine != NULL && !pt_topology_is_plain (graph->machine))
    return _ (
        "A processor’s load is the time of its tasks over its speed, plus what their messages "
        "cost on its links. Both ends pay for a message. The largest load is the finish time.");
  return _ ("A processor’s load is the time of its tasks, plus that of their messages to other "
            "processors. Both ends pay for such a message. The largest load is the finish time.");
}

static void
show_step (PtWhyView *self, const PtWalkthrough *walkthrough)
{
  const PtExplanation *explanation = walkthrough->explanation;
  const PtProofTrial *trial = pt_why_get_trial (self->why);
  guint index = pt_why_get_step (self->why);
  g_autofree char *place =
      g_strdup_printf (_ ("Step %u of %u"), index + 1, explanation->steps->len);

  pt_label_show (self->definition, index == 0 && explanation->proof->kind != PT_PROOF_PINS
                                       ? define_load (walkthrough->graph)
                                       : NULL);
  if (trial != NULL)
    show_words (self, _ ("Try to beat it"), trial->goal, NULL, trial->outcome);
  else if (index == explanation->steps->len)
    show_words (self, _ ("The answer"), walkthrough->answer, NULL, NULL);
  else
    show_words (self, place, pt_explanation_get_step (explanation, index)->text,
                pt_walkthrough_get_formula (walkthrough, index), NULL);
}

static void
show_illustration (PtWhyView *self)
{
  const PtIllustration *illustration = pt_why_get_illustration (self->why);
  const PtChart *chart = &pt_chart_gauges;
  gpointer data = illustration != NULL ? pt_illustration_get_chart (illustration, &chart) : NULL;

  pt_chart_view_set_data (self->chart, chart, data, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->chart), data != NULL);
  gtk_label_set_text (self->legend, illustration != NULL ? illustration->legend->str : "");
}

/* The main button goes on for as long as there is a step, and then closes. */
static void
show_next_button (PtWhyView *self)
{
  const PtWalkthrough *walkthrough = pt_why_get_walkthrough (self->why);
  guint next = pt_why_get_step (self->why) + 1;
  gboolean is_last = next >= pt_why_get_n_steps (self->why);

  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->next_button),
                                  is_last ? "why.close" : "why.next");
  if (is_last)
    gtk_button_set_label (self->next_button, _ ("Done"));
  else
    gtk_button_set_label (self->next_button, next < walkthrough->illustrations->len
                                                 ? _ ("Next")
                                                 : _ ("Try to Beat It"));
}

static void
update_actions (PtWhyView *self)
{
  GtkWidget *widget = GTK_WIDGET (self), *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  const PtProofTrial *trial = pt_why_get_trial (self->why);
  guint step = pt_why_get_step (self->why), n_steps = pt_why_get_n_steps (self->why);

  /* The button that was pressed may be about to go, and the keys must go on working. */
  if (focus != NULL && gtk_widget_is_ancestor (focus, widget) && (step == 0 || step + 1 >= n_steps))
    gtk_widget_grab_focus (GTK_WIDGET (self->graph));

  gtk_widget_action_set_enabled (widget, "why.clear",
                                 trial != NULL && trial->illustration->members->len > 0);
  gtk_widget_action_set_enabled (widget, "why.back", step > 0);
  gtk_widget_action_set_enabled (widget, "why.next", step + 1 < n_steps);
  show_next_button (self);
  gtk_widget_set_visible (self->clear_button, trial != NULL);
  gtk_widget_set_visible (self->navigation, n_steps > 0);
}

static void
update (PtWhyView *self)
{
  const PtWalkthrough *walkthrough = pt_why_get_walkthrough (self->why);
  const PtExplanation *explanation = walkthrough != NULL ? walkthrough->explanation : NULL;
  guint step = pt_why_get_step (self->why);
  gboolean has_ended =
      explanation != NULL && step + 1 >= explanation->steps->len &&
      !(pt_theme_is_tight (GTK_WIDGET (self)) && pt_why_get_trial (self->why) != NULL);

  gtk_label_set_text (self->title, explanation != NULL ? explanation->title : _ ("Why?"));
  gtk_widget_set_visible (self->seeking, pt_why_is_seeking (self->why));
  gtk_widget_set_visible (self->export_button, explanation != NULL);
  gtk_widget_set_visible (self->card, explanation != NULL);
  pt_label_show (self->remark, step == 0 ? pt_why_get_remark (self->why) : NULL);
  pt_label_show (self->check, explanation != NULL ? explanation->check : NULL);
  pt_label_show (self->ending, has_ended ? explanation->open : NULL);
  show_earlier_steps (self, explanation);
  if (explanation != NULL)
    show_step (self, walkthrough);
  show_illustration (self);
  if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    update_actions (self);
}

static void
on_theme_changed (PtWhyView *self)
{
  g_object_set (self->split, "end-size", pt_theme_is_presenting (GTK_WIDGET (self)) ? 520 : 400,
                NULL);
  update (self);
}

/* Keeps the top of the step on show in view, and as much of the rest as there is room for. */
static gboolean
scroll_to_step (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  PtWhyView *self = PT_WHY_VIEW (widget);

  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller),
                            gtk_widget_get_height (GTK_WIDGET (self->earlier)));
  return G_SOURCE_REMOVE;
}

/* The range changes during layout, when a new value would be ignored. */
static void
on_scroll_range_changed (PtWhyView *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_step, NULL, NULL);
}

static void
on_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PtWhy *why = PT_WHY_VIEW (widget)->why;
  int step = (int) pt_why_get_step (why);

  if (g_str_equal (name, "why.next"))
    pt_why_set_step (why, step + 1);
  else if (g_str_equal (name, "why.back"))
    pt_why_set_step (why, step - 1);
  else if (g_str_equal (name, "why.first"))
    pt_why_set_step (why, 0);
  else if (g_str_equal (name, "why.last"))
    pt_why_set_step (why, G_MAXINT);
  else if (g_str_equal (name, "why.clear"))
    pt_why_select (why, PT_SELECT_ONLY, NULL, 0);
  else if (g_str_equal (name, "why.stop"))
    pt_why_stop (why);
  else
    pt_why_close (why);
}

static gboolean
pt_why_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (PT_WHY_VIEW (widget)->graph));
}

static void
pt_why_view_finalize (GObject *object)
{
  g_clear_object (&PT_WHY_VIEW (object)->why);

  G_OBJECT_CLASS (pt_why_view_parent_class)->finalize (object);
}

static void
pt_why_view_class_init (PtWhyViewClass *klass)
{
  static const char *const actions[] = { "why.next",  "why.back", "why.first", "why.last",
                                         "why.clear", "why.stop", "why.close" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pt_why_view_finalize;
  widget_class->grab_focus = pt_why_view_grab_focus;
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], NULL, on_action);

  g_type_ensure (PT_TYPE_CHART_VIEW);
  g_type_ensure (PT_TYPE_GRAPH_VIEW);
  g_type_ensure (PT_TYPE_SPLIT);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/partita/Partita/ui/partition/why/pt-why-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PtWhyView, title);
  gtk_widget_class_bind_template_child (widget_class, PtWhyView, legend);
  gtk_widget_class_bind_template_child (widget_class, PtWhyView, graph);
  gtk_widget_class_bind_template_child (widget_class, PtWhyView, split);
  gtk_widget_class_bind_template_child (widget_class, PtWhyView, scroller);
  gtk_widget_class_bind_template_child (widget_class, PtWhyView, seeking);
  gtk_widget_class_bind_template_child (widget_class, PtWhyView, card);
  gtk_widget_class_bind_template_child (widget_class, PtWhyView, export_button);
  gtk_widget_class_bind_template_child (widget_class, PtWhyView, definition);
  gtk_widget_class_bind_template_child (widget_class, PtWhyView, navigation);
  gtk_widget_class_bind_template_child (widget_class, PtWhyView, clear_button);
  gtk_widget_class_bind_template_child (widget_class, PtWhyView, earlier);
  gtk_widget_class_bind_template_child (widget_class, PtWhyView, remark);
  gtk_widget_class_bind_template_child (widget_class, PtWhyView, heading);
  gtk_widget_class_bind_template_child (widget_class, PtWhyView, text);
  gtk_widget_class_bind_template_child (widget_class, PtWhyView, formula);
  gtk_widget_class_bind_template_child (widget_class, PtWhyView, outcome);
  gtk_widget_class_bind_template_child (widget_class, PtWhyView, ending);
  gtk_widget_class_bind_template_child (widget_class, PtWhyView, check);
  gtk_widget_class_bind_template_child (widget_class, PtWhyView, chart);
  gtk_widget_class_bind_template_child (widget_class, PtWhyView, next_button);
}

static void
pt_why_view_init (PtWhyView *self)
{
  static const PtKey keys[] = {
    { "Right", "why.next" },
    { "Down", "why.next" },
    { "space", "why.next" },
    { "Return", "why.next" },
    { "Left", "why.back" },
    { "Up", "why.back" },
    { "Home", "why.first" },
    { "End", "why.last" },
    { "Delete", "why.clear" },
    { "BackSpace", "why.clear" },
    { NULL },
  };
  /* These work wherever the focus is in the window, as a presenter's clicker must. */
  static const PtKey window_keys[] = {
    { "Page_Down", "why.next" },
    { "Page_Up", "why.back" },
    { "w", "why.close" },
    { NULL },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_after (self, "map", G_CALLBACK (gtk_widget_grab_focus), NULL);
  pt_keys_install (GTK_WIDGET (self), GTK_SHORTCUT_SCOPE_LOCAL, keys);
  pt_keys_install (GTK_WIDGET (self->graph), GTK_SHORTCUT_SCOPE_MANAGED, window_keys);
  pt_keys_install_zoom (GTK_WIDGET (self->graph), GTK_SHORTCUT_SCOPE_MANAGED, "view");
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller), "changed",
                           G_CALLBACK (on_scroll_range_changed), self, G_CONNECT_SWAPPED);
}

void
pt_why_view_set_workspace (PtWhyView *self, PtWorkspace *workspace)
{
  g_return_if_fail (PT_IS_WHY_VIEW (self) && self->why == NULL);

  self->why = pt_why_new (workspace);
  pt_why_canvas_attach (self->graph, self->why, workspace);
  g_signal_connect_object (self->why, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (pt_theme_get_default (), "changed", G_CALLBACK (on_theme_changed), self,
                           G_CONNECT_SWAPPED);
}

PtWhy *
pt_why_view_get_why (PtWhyView *self)
{
  return self->why;
}
