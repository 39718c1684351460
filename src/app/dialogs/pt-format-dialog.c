#include "app/dialogs/pt-format-dialog.h"

#include "app/dialogs/pt-file-export.h"
#include "app/pt-compat.h"
#include "app/widgets/pt-keys.h"
#include "base/pt-i18n.h"
#include "base/pt-job.h"
#include "io/join/pt-partition-file.h"
#include "io/pt-export.h"
#include "render/pt-style.h"
#include "teach/web/pt-web-page.h"
#include "text/pt-cells.h"
#include "text/pt-file.h"

#define MOST_CHOICES 6

/* It stands among the formats of a graph, but is never read. */
#define WEB_PAGE PT_N_FORMATS

typedef struct
{
  int format; /* A PtFormat for a graph, and a PtPartitionFormat for a partition. */
  const char *title;
  const char *ending;
  const char *purpose;
  gboolean (*suits) (const PtGraph *graph); /* NULL for any. Only the last choice may have one. */
} Choice;

static gboolean
has_machine (const PtGraph *graph)
{
  return graph->machine != NULL;
}

static gboolean
fits_web_page (const PtGraph *graph)
{
  return pt_web_page_check (graph, NULL);
}

static const Choice graph_choices[] = {
  { PT_FORMAT_GRAPHML, "GraphML", ".graphml", N_ ("For Gephi, networkx and igraph.") },
  { PT_FORMAT_DOT, "DOT", ".dot", N_ ("For Graphviz.") },
  { PT_FORMAT_MATRIX, N_ ("Matrix"), ".csv", N_ ("For spreadsheets.") },
  { PT_FORMAT_EDGE_LIST, N_ ("Edge list"), "-edges.csv", N_ ("For spreadsheets and scripts.") },
  { PT_FORMAT_METIS, "METIS", ".graph", N_ ("For METIS and KaHIP.") },
  { WEB_PAGE, N_ ("Web page"), ".html",
    N_ ("For students to split on any phone or laptop. Your own split is left out."),
    fits_web_page },
  { 0 },
};

static const Choice partition_choices[] = {
  { PT_PARTITION_FORMAT_CSV, "CSV", "-groups.csv",
    N_ ("The name of each task and its processor, counted from 1.") },
  { PT_PARTITION_FORMAT_METIS, "METIS", ".part",
    N_ ("One task’s processor a line, counted from 0. Names are left out.") },
  { PT_PARTITION_FORMAT_RANKFILE, N_ ("Open MPI rankfile"), ".rankfile",
    N_ ("For mpirun: one process for each task, on its processor’s host and core."), has_machine },
  { 0 },
};

/* What is to be exported, and the outcome of one job on it. */
typedef struct
{
  PtGraph *graph;
  PtContents *contents; /* NULL for a partition. */
  PtPartition *partition;
  const Choice *choices;

  GStrv losses[MOST_CHOICES];
  int format;
} Request;

struct _PtFormatDialog
{
  AdwWindow parent_instance;

  GtkListBox *list;
  GtkSpinner *spinner;
  AdwActionRow *rows[MOST_CHOICES];
  GtkCheckButton *buttons[MOST_CHOICES];

  char *stem;
  Request *request;
  PtJob *listing;
};

G_DEFINE_FINAL_TYPE (PtFormatDialog, pt_format_dialog, ADW_TYPE_WINDOW)

static Request *
copy_request (const Request *request)
{
  Request *copy = g_new0 (Request, 1);

  copy->graph = pt_graph_ref (request->graph);
  copy->contents = request->contents != NULL ? pt_contents_ref (request->contents) : NULL;
  copy->partition = request->partition != NULL ? pt_partition_ref (request->partition) : NULL;
  copy->choices = request->choices;
  return copy;
}

static void
free_request (gpointer data)
{
  Request *request = data;

  pt_graph_unref (request->graph);
  g_clear_pointer (&request->contents, pt_contents_unref);
  g_clear_pointer (&request->partition, pt_partition_unref);
  for (guint i = 0; i < MOST_CHOICES; i++)
    g_strfreev (request->losses[i]);
  g_free (request);
}

static PtExport
get_content (const Request *request)
{
  return (PtExport){ request->graph, pt_contents_get_points (request->contents), request->partition,
                     pt_group_rgb, request->contents->critical_path != NULL };
}

static void
list_losses (gpointer data, GCancellable *cancellable)
{
  Request *request = data;
  PtExport content = get_content (request);

  for (guint i = 0; request->choices[i].format != WEB_PAGE; i++)
    request->losses[i] = pt_export_list_losses (&content, request->choices[i].format);
}

static void
show_losses (gpointer owner, gpointer data)
{
  PtFormatDialog *self = owner;
  const Request *request = data;

  for (guint i = 0; request->losses[i] != NULL; i++)
    {
      g_autofree char *losses = g_strjoinv (" ", request->losses[i]);
      g_autofree char *text =
          g_markup_printf_escaped ("%s %s", _ (request->choices[i].purpose),
                                   *losses != '\0' ? losses : _ ("It holds the whole graph."));

      adw_action_row_set_subtitle (self->rows[i], text);
    }
}

static GBytes *
encode (gconstpointer data, const char *name, GError **error)
{
  const Request *request = data;
  g_autofree char *title = pt_file_name_dup_stem (name);
  PtExport content;

  if (request->choices == partition_choices)
    return pt_cells_add_bom (
        pt_partition_file_write (request->graph, request->partition, request->format),
        request->format == PT_PARTITION_FORMAT_CSV);
  if (request->format == WEB_PAGE)
    return pt_web_page_write (request->contents, title, error);

  content = get_content (request);
  return pt_cells_add_bom (pt_export_write (&content, request->format, error),
                           pt_format_has_separator (request->format));
}

static void
on_export_failed (GtkWindow *dialog)
{
  gtk_spinner_stop (PT_FORMAT_DIALOG (dialog)->spinner);
  gtk_widget_action_set_enabled (GTK_WIDGET (dialog), "format.save", TRUE);
}

static const Choice *
get_choice (PtFormatDialog *self)
{
  guint i = 0;

  while (i + 1 < MOST_CHOICES && self->buttons[i + 1] != NULL &&
         !gtk_check_button_get_active (self->buttons[i]))
    i++;
  return &self->request->choices[i];
}

static void
on_chosen (GtkWidget *widget, GFile *file)
{
  PtFormatDialog *self = PT_FORMAT_DIALOG (widget);
  Request *request = copy_request (self->request);

  request->format = get_choice (self)->format;
  gtk_spinner_start (self->spinner);
  gtk_widget_action_set_enabled (widget, "format.save", FALSE);
  pt_export_from_dialog (GTK_WINDOW (self), file, pt_snapshot_new (request, encode, free_request),
                         on_export_failed);
}

static void
on_save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PtFormatDialog *self = PT_FORMAT_DIALOG (widget);
  g_autofree char *name = g_strconcat (self->stem, get_choice (self)->ending, NULL);

  pt_choose_file (widget, PT_CHOOSE_SAVE, gtk_window_get_title (GTK_WINDOW (self)), name,
                  on_chosen);
}

static void
pt_format_dialog_dispose (GObject *object)
{
  PtFormatDialog *self = PT_FORMAT_DIALOG (object);

  pt_job_abandon (&self->listing);
  g_clear_pointer (&self->request, free_request);
  g_clear_pointer (&self->stem, g_free);

  G_OBJECT_CLASS (pt_format_dialog_parent_class)->dispose (object);
}

static void
pt_format_dialog_class_init (PtFormatDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pt_format_dialog_dispose;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/partita/Partita/ui/dialogs/pt-format-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PtFormatDialog, list);
  gtk_widget_class_bind_template_child (widget_class, PtFormatDialog, spinner);
  gtk_widget_class_install_action (widget_class, "format.save", NULL, on_save);
}

static void
pt_format_dialog_init (PtFormatDialog *self)
{
  static const PtKey keys[] = { { "Escape", "window.close" },
                                { "<Control>s", "format.save" },
                                { 0 } };

  gtk_widget_init_template (GTK_WIDGET (self));
  pt_keys_install (GTK_WIDGET (self), GTK_SHORTCUT_SCOPE_LOCAL, keys);
}

static PtFormatDialog *
present (GtkWindow *parent, const char *title, const char *stem, const Request *request)
{
  PtFormatDialog *self =
      g_object_new (PT_TYPE_FORMAT_DIALOG, "transient-for", parent, "title", title, NULL);

  self->stem = g_strdup (stem);
  self->request = copy_request (request);
  for (guint i = 0; request->choices[i].title != NULL; i++)
    {
      const Choice *choice = &request->choices[i];

      if (choice->suits != NULL && !choice->suits (request->graph))
        break;
      self->buttons[i] =
          g_object_new (GTK_TYPE_CHECK_BUTTON, "group", self->buttons[0], "active", i == 0,
                        "valign", GTK_ALIGN_CENTER, "can-focus", FALSE, NULL);
      self->rows[i] =
          g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (choice->title), "subtitle",
                        _ (choice->purpose), "activatable-widget", self->buttons[i], NULL);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->buttons[i]),
                                      GTK_ACCESSIBLE_PROPERTY_LABEL, _ (choice->title), -1);
      adw_action_row_add_prefix (self->rows[i], GTK_WIDGET (self->buttons[i]));
      gtk_list_box_append (self->list, GTK_WIDGET (self->rows[i]));
    }
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (gtk_window_get_default_widget (GTK_WINDOW (self)));
  return self;
}

void
pt_format_dialog_export_graph (GtkWindow *parent,
                               const char *stem,
                               const PtContents *contents,
                               const PtGraph *graph,
                               const PtPartition *partition)
{
  static const PtJobKind kind = { list_losses, NULL, show_losses, free_request };
  Request request = { (PtGraph *) graph, (PtContents *) contents, (PtPartition *) partition,
                      graph_choices };
  double cost = contents->cost;
  /* Translators: %s is the factor on the time of every message. */
  g_autofree char *scaled =
      g_strdup_printf (_ ("Export Graph, Messages ×%s"), pt_number_show (cost).text);
  PtFormatDialog *self = present (parent, cost != 1 ? scaled : _ ("Export Graph"), stem, &request);

  pt_job_start (&self->listing, &kind, copy_request (&request), self);
}

void
pt_format_dialog_export_partition (GtkWindow *parent,
                                   const char *stem,
                                   const PtGraph *graph,
                                   const PtPartition *partition)
{
  Request request = { (PtGraph *) graph, NULL, (PtPartition *) partition, partition_choices };

  present (parent, _ ("Export Split"), stem, &request);
}
