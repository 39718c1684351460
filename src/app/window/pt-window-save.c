/* Connects the window to the saver of its document, and closes only when no work would be lost. */

#include "app/dialogs/pt-save-prompts.h"
#include "app/pt-compat.h"
#include "app/pt-settings.h"
#include "app/widgets/pt-fields.h"
#include "app/window/pt-window-private.h"
#include "base/pt-i18n.h"
#include "document/pt-document-format.h"
#include "text/pt-file.h"
#include "workspace/saving/pt-document-saver.h"

static void
update_title (PtWindow *self)
{
  PtDocument *document = pt_workspace_get_own_document (self->workspace);
  gboolean is_titled = pt_document_get_title (document) != NULL &&
                       (self->is_retitled || pt_document_get_n_scenes (document) > 0);
  g_autofree char *title =
      g_strconcat (pt_saver_is_unsaved (self->saver) ? "• " : "",
                   is_titled ? pt_document_get_title (document) : self->name, NULL);

  gtk_window_set_title (GTK_WINDOW (self), title);
}

/* A lecture goes by its title, and any other document only once the user has edited that. */
static void
on_workspace_changed (PtWindow *self, PtChange changes)
{
  if (!(changes & PT_CHANGE_SCENES))
    return;
  self->is_retitled = !(changes & PT_CHANGE_DOCUMENT);
  update_title (self);
}

void
pt_window_set_name (PtWindow *self, const char *name)
{
  g_free (self->name);
  self->name = g_strdup (name);
  update_title (self);
}

void
pt_window_name_after (PtWindow *self, GFile *file)
{
  g_autofree char *name = pt_file_dup_name (file);
  g_autofree char *stem = pt_file_name_dup_stem (name);

  pt_window_set_name (self, stem);
  pt_offer_to_save_beside (GTK_WINDOW (self), file);
  pt_settings_add_recent (file);
}

static void
on_saved (PtWindow *self, GFile *file)
{
  g_autofree char *notice = pt_document_saver_dup_notice (self->workspace, file);

  pt_window_name_after (self, file);
  if (notice != NULL)
    pt_toast (GTK_WIDGET (self), "%s", notice);
}

static char *
dup_name (GtkWidget *widget, gboolean for_file)
{
  return g_strconcat (PT_WINDOW (widget)->name, for_file ? PT_DOCUMENT_SUFFIX : "", NULL);
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (pt_fields_commit (self))
    pt_saver_save (PT_WINDOW (self)->saver);
}

static void
on_save_as (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (pt_fields_commit (self))
    pt_saver_save_as (PT_WINDOW (self)->saver);
}

/* The recovery copy goes at once, as the process may end before the last reference to it. */
static void
destroy (gpointer data)
{
  PtWindow *self = data;

  g_object_run_dispose (G_OBJECT (self->saver));
  gtk_window_destroy (GTK_WINDOW (self));
}

static gboolean
on_close_request (PtWindow *self)
{
  pt_saver_confirm_unsaved (self->saver, destroy, self);
  return GDK_EVENT_STOP;
}

void
pt_window_init_saving (PtWindow *self)
{
  static const GActionEntry actions[] = { { "save", on_save }, { "save-as", on_save_as } };
  static const PtSaveWords words = { N_ ("Save Changes?"), N_ ("Could Not Save"),
                                     N_ ("Save the Document"), dup_name };

  self->saver = pt_document_saver_new (self->workspace);
  pt_save_prompts_attach (GTK_WIDGET (self), self->saver, &words);
  pt_window_set_name (self, _ ("Untitled"));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect (self, "close-request", G_CALLBACK (on_close_request), NULL);
  g_signal_connect_swapped (self->saver, "notify::unsaved", G_CALLBACK (update_title), self);
  g_signal_connect_swapped (self->workspace, "changed", G_CALLBACK (on_workspace_changed), self);
  g_signal_connect_swapped (self->saver, "saved", G_CALLBACK (on_saved), self);
}

void
pt_window_dispose_saving (PtWindow *self)
{
  if (self->saver != NULL)
    g_object_run_dispose (G_OBJECT (self->saver));
  g_clear_object (&self->saver);
  g_clear_pointer (&self->name, g_free);
}
