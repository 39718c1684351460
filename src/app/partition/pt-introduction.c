#include "app/partition/pt-introduction.h"

#include "app/pt-settings.h"
#include "app/widgets/pt-theme.h"
#include "base/pt-i18n.h"
#include "workspace/scenes/pt-workspace-scene.h"

struct _PtIntroduction
{
  AdwBin parent_instance;

  GtkLabel *label;

  PtWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (PtIntroduction, pt_introduction, ADW_TYPE_BIN)

/* For when there are no settings to remember it. */
static gboolean was_dismissed;

static gboolean
is_wanted (PtIntroduction *self)
{
  GSettings *settings = pt_settings_get ();

  return !was_dismissed && !pt_theme_is_presenting (GTK_WIDGET (self)) &&
         (settings == NULL || g_settings_get_boolean (settings, "show-introduction"));
}

/* It never appears later, which would move a graph that is being drawn. A challenge asks its own
 * question. */
static void
on_workspace_changed (PtIntroduction *self, PtChange changes)
{
  if (changes & PT_CHANGE_DOCUMENT)
    gtk_widget_set_visible (
        GTK_WIDGET (self),
        is_wanted (self) &&
            pt_document_get_challenge (pt_workspace_get_document (self->workspace)) == NULL &&
            pt_document_get_n_scenes (pt_workspace_get_own_document (self->workspace)) == 0 &&
            pt_workspace_get_graph (self->workspace)->n_vertices > 0);
}

static void
on_theme_changed (PtIntroduction *self)
{
  if (!is_wanted (self))
    gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
on_dismissed (PtIntroduction *self)
{
  was_dismissed = TRUE;
  if (pt_settings_get () != NULL)
    g_settings_set_boolean (pt_settings_get (), "show-introduction", FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

/* The tour says all that the introduction does, and Learn offers it from then on. */
static gboolean
on_tour (PtIntroduction *self)
{
  on_dismissed (self);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.tour", NULL);
  return TRUE;
}

void
pt_introduction_set_workspace (PtIntroduction *self, PtWorkspace *workspace)
{
  g_return_if_fail (PT_IS_INTRODUCTION (self));

  self->workspace = workspace;
  g_signal_connect_object (workspace, "changed", G_CALLBACK (on_workspace_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (pt_theme_get_default (), "changed", G_CALLBACK (on_theme_changed), self,
                           G_CONNECT_SWAPPED);
  on_workspace_changed (self, PT_CHANGE_ALL);
}

static void
pt_introduction_class_init (PtIntroductionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/partita/Partita/ui/partition/pt-introduction.ui");
  gtk_widget_class_bind_template_child (widget_class, PtIntroduction, label);
  gtk_widget_class_bind_template_callback (widget_class, on_dismissed);
  gtk_widget_class_bind_template_callback (widget_class, on_tour);
}

static void
pt_introduction_init (PtIntroduction *self)
{
  g_autofree char *markup = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  markup = g_strdup_printf ("%s <a href='tour'><b>%s</b></a>", gtk_label_get_label (self->label),
                            _ ("Take the two-minute tour"));
  gtk_label_set_markup (self->label, markup);
}
