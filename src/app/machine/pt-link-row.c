#include "app/machine/pt-link-row.h"

#include "app/machine/pt-machine-editor.h"
#include "base/pt-i18n.h"

struct _PtLinkRow
{
  GtkBox parent_instance;

  GtkLabel *title, *ends;
  GtkEditable *factor, *startup;

  guint level;
  PtLevelCost cost;
};

G_DEFINE_FINAL_TYPE (PtLinkRow, pt_link_row, GTK_TYPE_BOX)

void
pt_link_row_show (PtLinkRow *self, guint level, PtLevelCost cost)
{
  const char *const ends[] = { _ ("between sites"), _ ("between machines"), _ ("between cores") };
  const char *name = pt_level_get_name (level);

  self->level = level;
  self->cost = cost;
  gtk_label_set_text (self->title, name);
  gtk_label_set_text (self->ends, ends[MIN (level, PT_LEVEL_MACHINE)]);
  pt_machine_entry_show (self->factor, pt_hundredths_show (cost.factor).text);
  pt_machine_entry_show (self->startup, pt_number_show (cost.startup).text);
  /* Translators: %s is a level of links, such as "Wide area". */
  pt_machine_control_set_name (self->factor, _ ("Factor: %s"), name);
  pt_machine_control_set_name (self->startup, _ ("Start-up: %s"), name);
}

static void
commit (GtkWidget *entry, const char *text)
{
  PtLinkRow *self = PT_LINK_ROW (gtk_widget_get_parent (entry));
  PtTopologyEdit edit = { PT_EDIT_SET_LINK, self->level, .link = self->cost };
  GError *cause = NULL;

  if (GTK_EDITABLE (entry) == self->factor)
    pt_topology_parse_factor (text, &edit.link.factor, &cause);
  else
    pt_topology_parse_startup (text, &edit.link.startup, &cause);
  pt_machine_editor_apply (entry, &edit, cause);
}

static void
pt_link_row_class_init (PtLinkRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/partita/Partita/ui/machine/pt-link-row.ui");
  gtk_widget_class_bind_template_child (widget_class, PtLinkRow, title);
  gtk_widget_class_bind_template_child (widget_class, PtLinkRow, ends);
  gtk_widget_class_bind_template_child (widget_class, PtLinkRow, factor);
  gtk_widget_class_bind_template_child (widget_class, PtLinkRow, startup);
}

static void
pt_link_row_init (PtLinkRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pt_machine_entry_watch (self->factor, commit);
  pt_machine_entry_watch (self->startup, commit);
}
