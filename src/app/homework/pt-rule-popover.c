#include "app/homework/pt-rule-popover.h"

#include <math.h>

#include "base/pt-i18n.h"

#define CASE_KEY "pt-rule-case"

static void
on_changed (GtkWidget *entry, PtMarking *marking)
{
  guint index = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (entry), CASE_KEY));
  g_autoptr (GError) error = NULL;

  if (pt_marking_edit (marking, PT_RECORD_RULE, index, gtk_editable_get_text (GTK_EDITABLE (entry)),
                       &error))
    gtk_widget_remove_css_class (entry, "error");
  else
    gtk_widget_add_css_class (entry, "error");
  gtk_widget_set_tooltip_text (entry, error != NULL ? error->message : NULL);
}

static void
add_case (GtkPopover *popover, GtkGrid *grid, PtMarking *marking, guint index, int row)
{
  double points = pt_marking_get_state (marking)->records->rule[index];
  const char *title = pt_rule_case_get_title (index);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0F, NULL);
  GtkWidget *entry = g_object_new (
      GTK_TYPE_ENTRY, "text", isnan (points) ? "" : pt_number_show (points).text, "width-chars", 5,
      "max-width-chars", 5, "xalign", 1.0F, "input-purpose", GTK_INPUT_PURPOSE_NUMBER, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  g_object_set_data (G_OBJECT (entry), CASE_KEY, GUINT_TO_POINTER (index));
  g_signal_connect_object (entry, "changed", G_CALLBACK (on_changed), marking, 0);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (gtk_popover_popdown), popover);
  gtk_widget_set_hexpand (label, TRUE);
  gtk_grid_attach (grid, label, 0, row, 1, 1);
  gtk_grid_attach (grid, entry, 1, row, 1, 1);
}

static void
fill (GtkPopover *popover, PtMarking *marking)
{
  const PtHomework *homework = pt_marking_get_state (marking)->homework;
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 12, NULL);
  GtkWidget *hint = g_object_new (GTK_TYPE_LABEL, "label", _ ("An empty field gives no mark."),
                                  "xalign", 0.0F, "margin-top", 4, NULL);
  int row = 0;

  for (guint i = 0; i < PT_RULE_N_CASES; i++)
    if (pt_rule_case_applies (i, homework->assignment))
      add_case (popover, grid, marking, i, row++);
  gtk_widget_add_css_class (hint, "caption");
  gtk_grid_attach (grid, hint, 0, row, 2, 1);
  gtk_popover_set_child (popover, GTK_WIDGET (grid));
}

GtkWidget *
pt_rule_popover_new (PtMarking *marking)
{
  GtkWidget *popover = gtk_popover_new ();

  g_signal_connect_object (popover, "show", G_CALLBACK (fill), marking, 0);
  return popover;
}
