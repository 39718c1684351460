#include "app/broadcast/pt-link-costs.h"

#include <math.h>

#include "app/widgets/pt-fields.h"
#include "base/pt-i18n.h"

#define FIRST_ROW 1
#define NANOSECONDS_A_MICROSECOND 1000.0

enum
{
  LATENCY,
  OVERHEAD,
  GAP,
  N_COLUMNS,
};

struct _PtLinkCosts
{
  GtkPopover parent_instance;

  GtkGrid *table;
  GtkSpinButton *fields[PT_N_COST_LEVELS][N_COLUMNS];

  PtBroadcastLab *lab;
};

G_DEFINE_FINAL_TYPE (PtLinkCosts, pt_link_costs, GTK_TYPE_POPOVER)

static void
on_value_changed (PtLinkCosts *self)
{
  PtCosts costs;

  if (self->lab == NULL)
    return;
  costs = *pt_broadcast_lab_get_costs (self->lab);
  for (guint level = 0; level < PT_N_COST_LEVELS; level++)
    {
      GtkSpinButton *const *row = self->fields[level];

      costs.link[level] = (PtLinkCost){
        llround (gtk_spin_button_get_value (row[LATENCY]) * NANOSECONDS_A_MICROSECOND),
        llround (gtk_spin_button_get_value (row[OVERHEAD]) * NANOSECONDS_A_MICROSECOND),
        gtk_spin_button_get_value (row[GAP]),
      };
    }
  pt_broadcast_lab_set_costs (self->lab, &costs);
}

static void
show_defaults (PtLinkCosts *self)
{
  PtCosts costs = pt_costs_get_default ();

  for (guint level = 0; level < PT_N_COST_LEVELS; level++)
    {
      GtkSpinButton *const *row = self->fields[level];

      gtk_spin_button_set_value (row[LATENCY],
                                 (double) costs.link[level].latency / NANOSECONDS_A_MICROSECOND);
      gtk_spin_button_set_value (row[OVERHEAD],
                                 (double) costs.link[level].overhead / NANOSECONDS_A_MICROSECOND);
      gtk_spin_button_set_value (row[GAP], costs.link[level].gap);
    }
}

static gboolean
on_output (GtkSpinButton *field)
{
  gtk_editable_set_text (GTK_EDITABLE (field),
                         pt_number_show (gtk_spin_button_get_value (field)).text);
  return TRUE;
}

static void
add_row (PtLinkCosts *self, guint level)
{
  static const char *const names[N_COLUMNS] = { N_ ("Latency on level %u"),
                                                N_ ("Overhead on level %u"),
                                                N_ ("Time for a byte on level %u") };
  g_autofree char *title = g_strdup_printf ("%u %s", level, pt_level_get_name (level));

  gtk_grid_attach (self->table, g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL),
                   0, FIRST_ROW + (int) level, 1, 1);
  for (int column = 0; column < N_COLUMNS; column++)
    {
      g_autofree char *name = g_strdup_printf (_ (names[column]), level);
      GtkWidget *field = gtk_spin_button_new_with_range (
          0, column == GAP ? PT_MAX_GAP : PT_MAX_DELAY / NANOSECONDS_A_MICROSECOND, 1);

      g_object_set (field, "numeric", FALSE, "width-chars", 6, "max-width-chars", 6, NULL);
      gtk_accessible_update_property (GTK_ACCESSIBLE (field), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                      -1);
      pt_fields_read_any_locale (GTK_SPIN_BUTTON (field));
      g_signal_connect (field, "output", G_CALLBACK (on_output), NULL);
      g_signal_connect_swapped (field, "value-changed", G_CALLBACK (on_value_changed), self);
      gtk_grid_attach (self->table, field, 1 + column, FIRST_ROW + (int) level, 1, 1);
      self->fields[level][column] = GTK_SPIN_BUTTON (field);
    }
}

static void
pt_link_costs_dispose (GObject *object)
{
  PT_LINK_COSTS (object)->lab = NULL;
  gtk_widget_dispose_template (GTK_WIDGET (object), PT_TYPE_LINK_COSTS);
  G_OBJECT_CLASS (pt_link_costs_parent_class)->dispose (object);
}

static void
pt_link_costs_class_init (PtLinkCostsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pt_link_costs_dispose;
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/partita/Partita/ui/broadcast/pt-link-costs.ui");
  gtk_widget_class_bind_template_child (widget_class, PtLinkCosts, table);
  gtk_widget_class_bind_template_callback (widget_class, show_defaults);
}

static void
pt_link_costs_init (PtLinkCosts *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint level = 0; level < PT_N_COST_LEVELS; level++)
    add_row (self, level);
  show_defaults (self);
}

void
pt_link_costs_set_lab (PtLinkCosts *self, PtBroadcastLab *lab)
{
  self->lab = lab;
}
