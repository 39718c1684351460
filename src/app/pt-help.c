#include "app/pt-help.h"

struct _PtHelp
{
  AdwWindow parent_instance;
};

G_DEFINE_FINAL_TYPE (PtHelp, pt_help, ADW_TYPE_WINDOW)

static void
pt_help_class_init (PtHelpClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               "/org/partita/Partita/ui/pt-help.ui");
}

static void
pt_help_init (PtHelp *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pt_help_show (GtkWindow *parent)
{
  gtk_window_present (g_object_new (PT_TYPE_HELP, "transient-for", parent, "modal", TRUE, NULL));
}
