#include "app/dialogs/pt-file-export.h"

#include "app/pt-compat.h"
#include "base/pt-i18n.h"
#include "io/machine/pt-topology-file.h"
#include "text/pt-cells.h"
#include "text/pt-file.h"

#define BYTES_KEY "pt-bytes-to-export"

/* The pointers are weak: the user may close the dialog, or its window, before the write ends. */
typedef struct
{
  GtkWidget *widget;
  GtkWindow *dialog;
  void (*failed) (GtkWindow *dialog);
} Export;

static void
on_written (gpointer data, GFile *file, const char *etag, const GError *error)
{
  g_autofree Export *export = data;
  g_autofree char *name = pt_file_dup_name (file);
  GtkWidget *widget = export->widget;
  GtkWindow *dialog = export->dialog;

  g_clear_weak_pointer (&export->widget);
  g_clear_weak_pointer (&export->dialog);
  if (widget == NULL)
    return;

  if (error != NULL && dialog != NULL)
    export->failed (dialog);
  if (error != NULL)
    pt_alert (dialog != NULL ? GTK_WIDGET (dialog) : widget, _ ("Could Not Export"),
              error->message);
  else
    pt_toast (widget, _ ("Exported “%s”"), name);
  if (error == NULL && dialog != NULL)
    gtk_window_close (dialog);
}

static Export *
start_export (GtkWidget *widget, GFile *file, PtSnapshot *taken)
{
  g_autoptr (PtSnapshot) snapshot = taken;
  Export *export = g_new0 (Export, 1);

  g_set_weak_pointer (&export->widget, widget);
  pt_snapshot_start_writing (snapshot, file, NULL, on_written, export);
  return export;
}

void
pt_export_from_dialog (GtkWindow *dialog,
                       GFile *file,
                       PtSnapshot *snapshot,
                       void (*failed) (GtkWindow *dialog))
{
  Export *export =
      start_export (GTK_WIDGET (gtk_window_get_transient_for (dialog)), file, snapshot);

  g_set_weak_pointer (&export->dialog, dialog);
  export->failed = failed;
}

static void
on_file_chosen (GtkWidget *widget, GFile *file)
{
  GBytes *bytes = g_object_get_data (G_OBJECT (widget), BYTES_KEY);

  start_export (widget, file, pt_snapshot_new_for_bytes (g_bytes_ref (bytes)));
}

void
pt_export_csv (GtkWidget *widget, const char *name, GBytes *csv)
{
  g_object_set_data_full (G_OBJECT (widget), BYTES_KEY, pt_cells_add_bom (csv, TRUE),
                          (GDestroyNotify) g_bytes_unref);
  pt_choose_file (widget, PT_CHOOSE_SAVE, _ ("Export CSV"), name, on_file_chosen);
}

void
pt_export_hostfile (GtkWidget *widget, const char *name, const PtTopology *machine)
{
  char *text = pt_topology_to_hostfile (machine);

  g_object_set_data_full (G_OBJECT (widget), BYTES_KEY, g_bytes_new_take (text, strlen (text)),
                          (GDestroyNotify) g_bytes_unref);
  pt_choose_file (widget, PT_CHOOSE_SAVE, _ ("Save the Grid as a Hostfile"), name, on_file_chosen);
}
