#include "app/steps/pt-code-view.h"

#include "app/widgets/pt-chart-view.h"
#include "app/widgets/pt-fields.h"
#include "app/widgets/pt-theme.h"
#include "base/pt-i18n.h"
#include "teach/steps/pt-digits.h"

struct _PtCodeView
{
  AdwBin parent_instance;

  GtkWidget *code_box;
  GtkLabel *working_label;
  PtChartView *digits_view;
  GtkBox *facts_box;

  GtkLabel *fact_names[PT_FRAME_MAX_FACTS];
  GtkLabel *fact_values[PT_FRAME_MAX_FACTS];

  PtMethod method;
  PtFact facts[PT_FRAME_MAX_FACTS];
};

G_DEFINE_FINAL_TYPE (PtCodeView, pt_code_view, ADW_TYPE_BIN)

static void
fill_code (PtCodeView *self)
{
  const char *const *code = pt_trace_get_code (self->method);
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (self->code_box)) != NULL)
    gtk_box_remove (GTK_BOX (self->code_box), child);

  for (guint i = 0; code[i] != NULL; i++)
    {
      const char *text = _ (code[i]);
      gsize indent = strspn (text, " ");
      GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
      GtkWidget *number = gtk_label_new (pt_number_show (i + 1).text);

      /* Asking for no width lets the panel keep its own, whatever the text. */
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text + indent, "xalign", 0.0F,
                                       "wrap", TRUE, "max-width-chars", 1, "hexpand", TRUE, NULL);

      gtk_widget_add_css_class (line, "code-line");
      gtk_widget_set_css_classes (number, (const char *[]){ "number", "numeric", NULL });
      gtk_widget_set_margin_start (label, (int) indent * 8);
      gtk_box_append (GTK_BOX (line), number);
      gtk_box_append (GTK_BOX (line), label);
      gtk_box_append (GTK_BOX (self->code_box), line);
    }
}

void
pt_code_view_set_method (PtCodeView *self, PtMethod method)
{
  g_return_if_fail (PT_IS_CODE_VIEW (self));

  self->method = method;
  fill_code (self);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), pt_trace_get_glossary (method));
}

static void
light_line (PtCodeView *self, guint lit)
{
  const char *description = "";
  guint index = 0;

  for (GtkWidget *line = gtk_widget_get_first_child (self->code_box); line != NULL;
       line = gtk_widget_get_next_sibling (line), index++)
    if (index == lit)
      {
        gtk_widget_add_css_class (line, "current");
        description = gtk_label_get_text (GTK_LABEL (gtk_widget_get_last_child (line)));
      }
    else
      gtk_widget_remove_css_class (line, "current");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->code_box),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

/* Where room is short, the facts take one line and not two. */
static void
show_facts (PtCodeView *self)
{
  gboolean is_tight = pt_theme_is_tight (GTK_WIDGET (self));

  for (guint i = 0; i < PT_FRAME_MAX_FACTS; i++)
    {
      const PtFact *fact = &self->facts[i];
      GtkWidget *box = gtk_widget_get_parent (GTK_WIDGET (self->fact_names[i]));

      gtk_widget_set_visible (box, fact->name != NULL);
      if (fact->name == NULL)
        continue;
      gtk_label_set_text (self->fact_names[i], is_tight ? fact->short_name : fact->name);
      gtk_label_set_text (self->fact_values[i], fact->value.text);
      gtk_widget_set_tooltip_text (box, fact->about);
      gtk_box_set_spacing (GTK_BOX (box), is_tight ? 8 : 0);
      gtk_orientable_set_orientation (GTK_ORIENTABLE (box), is_tight ? GTK_ORIENTATION_HORIZONTAL
                                                                     : GTK_ORIENTATION_VERTICAL);
    }
}

void
pt_code_view_show_frame (PtCodeView *self, const PtFrame *frame)
{
  gboolean has_digits;

  g_return_if_fail (PT_IS_CODE_VIEW (self));

  light_line (self, frame->line);
  pt_label_show (self->working_label, frame->working);
  memcpy (self->facts, frame->facts, sizeof self->facts);
  show_facts (self);

  has_digits = pt_method_has (self->method, PT_TRAIT_PUBLISHED) && frame->partition != NULL;
  gtk_widget_set_visible (GTK_WIDGET (self->digits_view), has_digits);
  pt_chart_view_set_data (self->digits_view, &pt_chart_digits,
                          has_digits ? pt_frame_ref (frame) : NULL,
                          (GDestroyNotify) pt_frame_unref);
}

static void
pt_code_view_class_init (PtCodeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PT_TYPE_CHART_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/partita/Partita/ui/steps/pt-code-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PtCodeView, code_box);
  gtk_widget_class_bind_template_child (widget_class, PtCodeView, working_label);
  gtk_widget_class_bind_template_child (widget_class, PtCodeView, digits_view);
  gtk_widget_class_bind_template_child (widget_class, PtCodeView, facts_box);
}

static GtkLabel *
add_label (GtkWidget *box, const char *css_class)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

static void
pt_code_view_init (PtCodeView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < PT_FRAME_MAX_FACTS; i++)
    {
      GtkWidget *fact = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

      self->fact_names[i] = add_label (fact, "fact-name");
      self->fact_values[i] = add_label (fact, "fact-value");
      gtk_box_append (self->facts_box, fact);
    }
  g_signal_connect_object (pt_theme_get_default (), "changed", G_CALLBACK (show_facts), self,
                           G_CONNECT_SWAPPED);
}
