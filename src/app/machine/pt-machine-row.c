#include "app/machine/pt-machine-row.h"

#include "app/machine/pt-machine-editor.h"
#include "base/pt-i18n.h"

struct _PtMachineRow
{
  GtkBox parent_instance;

  GtkWidget *site_box, *machines_box, *remove_button, *menu_button;
  GtkEditable *site_name, *host_name, *speed;
  GtkSpinButton *machines, *cores;

  guint rank;
  guint32 site, host;
  gboolean is_showing; /* The fields are being set from the machine. */
};

G_DEFINE_FINAL_TYPE (PtMachineRow, pt_machine_row, GTK_TYPE_BOX)

static void
show_site (PtMachineRow *self, const PtTopology *machine)
{
  const PtCluster *site = &machine->clusters[self->site];
  guint n_machines = pt_topology_count_subclusters (machine, self->site);
  gboolean is_named = *site->name != '\0';

  pt_machine_entry_show (self->site_name, site->name);
  gtk_spin_button_set_value (self->machines, n_machines);
  gtk_widget_set_visible (self->machines_box, n_machines > 0);
  gtk_widget_set_child_visible (self->remove_button, site->n_ranks < machine->n_ranks);
  pt_machine_control_set_name (self->machines, is_named ? _ ("Machines of %s") : _ ("Machines"),
                               site->name);
}

static void
show_line (PtMachineRow *self, const PtTopology *machine)
{
  const PtCluster *host = &machine->clusters[self->host];
  guint n_cores = pt_topology_count_alike (machine, self->rank);
  gboolean is_first = self->rank == host->lowest_rank;
  g_autofree char *name = is_first
                              ? g_strdup (host->name)
                              : g_strdup_printf ("%s, %s", host->name,
                                                 pt_machine_show_group (machine, self->rank).text);
  g_autofree char *ranks = g_strjoin (
      "–", pt_machine_show_group (machine, self->rank).text,
      n_cores > 1 ? pt_machine_show_group (machine, self->rank + n_cores - 1).text : NULL, NULL);

  pt_machine_entry_show (self->host_name, host->name);
  gtk_spin_button_set_value (self->cores, n_cores);
  pt_machine_entry_show (self->speed, pt_hundredths_show (machine->speed[self->rank]).text);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->cores), ranks);

  pt_machine_control_set_name (self->host_name, _ ("Name of %s"), name);
  pt_machine_control_set_name (self->cores, _ ("Cores of %s"), name);
  pt_machine_control_set_name (self->speed, _ ("Speed of %s"), name);
  pt_machine_control_set_name (self->menu_button, _ ("More for %s"), name);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "row.remove", n_cores < machine->n_ranks);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "row.vendor", host->level == PT_LEVEL_MACHINE);
}

void
pt_machine_row_show (PtMachineRow *self, const PtTopology *machine, guint rank)
{
  gboolean starts_site;

  self->rank = rank;
  self->site = pt_topology_find_cluster (machine, rank, PT_LEVEL_SITE);
  self->host = pt_topology_find_host (machine, rank);
  starts_site = rank == 0 || !pt_topology_holds (machine, self->site, rank - 1);

  self->is_showing = TRUE;
  gtk_widget_set_visible (self->site_box, starts_site);
  gtk_widget_set_margin_top (GTK_WIDGET (self), starts_site && rank > 0 ? 12 : 0);
  if (starts_site)
    show_site (self, machine);
  show_line (self, machine);
  self->is_showing = FALSE;
}

static PtMachineRow *
find_row (GtkWidget *field)
{
  return PT_MACHINE_ROW (gtk_widget_get_ancestor (field, PT_TYPE_MACHINE_ROW));
}

static void
commit_name (GtkWidget *entry, const char *text)
{
  PtMachineRow *self = find_row (entry);
  guint32 cluster = GTK_EDITABLE (entry) == self->site_name ? self->site : self->host;

  pt_machine_editor_apply (entry, &(PtTopologyEdit){ PT_EDIT_RENAME, cluster, text }, NULL);
}

static void
commit_speed (GtkWidget *entry, const char *text)
{
  PtTopologyEdit edit = { PT_EDIT_SET_SPEED, find_row (entry)->rank };
  GError *cause = NULL;

  pt_topology_parse_speed (text, &edit.value, &cause);
  pt_machine_editor_apply (entry, &edit, cause);
}

static void
on_count_changed (PtMachineRow *self, GtkSpinButton *spin)
{
  PtTopologyEdit edit = spin == self->cores
                            ? (PtTopologyEdit){ PT_EDIT_SET_CORES, self->rank }
                            : (PtTopologyEdit){ PT_EDIT_SET_SUBCLUSTERS, self->site };

  edit.value = (guint32) gtk_spin_button_get_value_as_int (spin);
  if (!self->is_showing)
    pt_machine_editor_apply (GTK_WIDGET (spin), &edit, NULL);
}

static void
on_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PtMachineRow *self = PT_MACHINE_ROW (widget);
  PtTopologyEdit edit = { PT_EDIT_TOGGLE_VENDOR, self->host };

  if (g_str_equal (action, "row.add-line"))
    edit = (PtTopologyEdit){ PT_EDIT_ADD_LINE, self->rank };
  else if (g_str_equal (action, "row.remove"))
    edit = (PtTopologyEdit){ PT_EDIT_SET_CORES, self->rank, .value = 0 };
  else if (g_str_equal (action, "row.remove-site"))
    edit = (PtTopologyEdit){ PT_EDIT_REMOVE_CLUSTER, self->site };
  pt_machine_editor_apply (widget, &edit, NULL);
}

static void
pt_machine_row_class_init (PtMachineRowClass *klass)
{
  static const char *const actions[] = { "row.add-line", "row.remove", "row.remove-site",
                                         "row.vendor" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], NULL, on_action);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/partita/Partita/ui/machine/pt-machine-row.ui");
  gtk_widget_class_bind_template_child (widget_class, PtMachineRow, site_box);
  gtk_widget_class_bind_template_child (widget_class, PtMachineRow, machines_box);
  gtk_widget_class_bind_template_child (widget_class, PtMachineRow, remove_button);
  gtk_widget_class_bind_template_child (widget_class, PtMachineRow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, PtMachineRow, site_name);
  gtk_widget_class_bind_template_child (widget_class, PtMachineRow, host_name);
  gtk_widget_class_bind_template_child (widget_class, PtMachineRow, speed);
  gtk_widget_class_bind_template_child (widget_class, PtMachineRow, machines);
  gtk_widget_class_bind_template_child (widget_class, PtMachineRow, cores);
  gtk_widget_class_bind_template_callback (widget_class, on_count_changed);
}

static void
pt_machine_row_init (PtMachineRow *self)
{
  self->is_showing = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->machines, 1, PT_MAX_RANKS);
  gtk_spin_button_set_range (self->cores, 1, PT_MAX_RANKS);
  pt_machine_entry_watch (self->site_name, commit_name);
  pt_machine_entry_watch (self->host_name, commit_name);
  pt_machine_entry_watch (self->speed, commit_speed);
}
