/* How a window deals with other programs' files: import options and exports. */

#include "app/dialogs/pt-format-dialog.h"
#include "app/dialogs/pt-import-dialog.h"
#include "app/pt-compat.h"
#include "app/widgets/pt-actions.h"
#include "app/window/pt-window-private.h"
#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "workspace/pt-workspace-pictures.h"

/* Returns: (transfer full): a request for the graph and the files that came with it, without the
 * outcome, which may be large. */
static PtOpening *
copy_request (const PtOpening *loaded)
{
  PtOpening *opening = pt_opening_new (loaded->file);

  pt_files_append (opening->files, loaded->joined);
  pt_files_append (opening->files, loaded->unjoined);
  opening->options = pt_import_options_copy (loaded->options);
  return opening;
}

static void
on_options_chosen (GObject *dialog, GFile *file, const PtImportOptions *options, PtWindow *self)
{
  g_autoptr (PtOpening) opening = pt_opening_new (NULL);

  pt_files_append (opening->files, g_object_get_data (dialog, "files"));
  opening->options = pt_import_options_copy (options);
  pt_window_load (self, opening);
}

static void
offer_options (PtWindow *self, const PtOpening *opening)
{
  GtkWindow *dialog =
      pt_import_dialog_new (GTK_WINDOW (self), opening->files->pdata[0], opening->options);

  g_object_set_data_full (G_OBJECT (dialog), "files", g_ptr_array_ref (opening->files),
                          (GDestroyNotify) g_ptr_array_unref);
  g_signal_connect_object (dialog, "chosen", G_CALLBACK (on_options_chosen), self, 0);
  gtk_window_present (dialog);
}

void
pt_window_offer_choices (PtWindow *self, const PtOpening *opening)
{
  g_autoptr (PtOpening) request = copy_request (opening);

  offer_options (self, request);
}

void
pt_window_note_import (PtWindow *self, const PtOpening *opening)
{
  const PtImport *import = opening->opened->import;

  g_clear_pointer (&self->imported, pt_opening_unref);
  if (import != NULL && opening->file != NULL)
    self->imported = copy_request (opening);
  pt_actions_enable (self, "import-options", self->imported != NULL);
}

static void
on_refusal_answered (GtkWidget *widget, const char *response)
{
  PtWindow *self = PT_WINDOW (widget);
  g_autoptr (PtOpening) refused = g_steal_pointer (&self->refused);

  if (refused != NULL && g_str_equal (response, "options"))
    offer_options (self, refused);
}

void
pt_window_refuse (PtWindow *self, const PtOpening *opening)
{
  const PtResponse responses[] = {
    { "close", _ ("_Close") },
    { "options", _ ("_Import Options…"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  const char *heading = _ ("Could Not Open the File");
  const GError *error = opening->error;
  g_autofree char *body = NULL;

  if (!opening->is_import || error->domain != PT_ERROR || error->code == PT_ERROR_TOO_LARGE)
    {
      pt_alert (GTK_WIDGET (self), heading, error->message);
      return;
    }
  if (error->code == PT_ERROR_ASYMMETRIC)
    body = g_strdup_printf ("%s\n\n%s", error->message,
                            _ ("In the import options you can take the sum, the mean or the larger "
                               "of such cells."));
  g_clear_pointer (&self->refused, pt_opening_unref);
  self->refused = copy_request (opening);
  pt_ask (GTK_WIDGET (self), heading, body != NULL ? body : error->message, responses,
          on_refusal_answered);
}

static void
on_import_options (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  offer_options (self, PT_WINDOW (self)->imported);
}

/* The partition is the one that is shown, so a hidden answer stays hidden. */
static void
on_export_graph (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PtWindow *self = data;
  g_autoptr (PtContents) contents = pt_workspace_dup_contents (self->workspace);
  const PtPartition *partition = contents->partition;

  pt_format_dialog_export_graph (data, self->name, contents,
                                 pt_workspace_get_graph (self->workspace),
                                 partition->n_groups > 1 ? partition : NULL);
}

static void
on_export_partition (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PtWindow *self = data;

  pt_format_dialog_export_partition (data, self->name, pt_workspace_get_graph (self->workspace),
                                     pt_workspace_get_partition (self->workspace));
}

static void
update_actions (PtWindow *self)
{
  gboolean has_graph = pt_workspace_get_graph (self->workspace)->n_vertices > 0;

  pt_actions_enable (self, "export-partition", has_graph);
}

void
pt_window_init_exchange (PtWindow *self)
{
  static const GActionEntry actions[] = {
    { "import-options", on_import_options },
    { "export-graph", on_export_graph },
    { "export-partition", on_export_partition },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  pt_actions_enable (self, "import-options", FALSE);
  g_object_bind_property (self->workspace, "allows-export",
                          g_action_map_lookup_action (G_ACTION_MAP (self), "export-graph"),
                          "enabled", G_BINDING_SYNC_CREATE);
  update_actions (self);
  g_signal_connect_object (self->workspace, "changed", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
}

void
pt_window_dispose_exchange (PtWindow *self)
{
  g_clear_pointer (&self->imported, pt_opening_unref);
  g_clear_pointer (&self->refused, pt_opening_unref);
}
