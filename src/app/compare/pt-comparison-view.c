#include "app/compare/pt-comparison-view.h"

#include "app/compare/pt-entry-view.h"
#include "app/dialogs/pt-file-export.h"
#include "app/widgets/graph/pt-graph-view.h"
#include "app/widgets/pt-empty-state.h"
#include "app/widgets/pt-report-view.h"
#include "base/pt-i18n.h"
#include "base/pt-job.h"
#include "render/pt-figure.h"
#include "teach/compare/pt-comparison-report.h"
#include "workspace/machine/pt-workspace-machine.h"

#define TIME_LIMIT 10 /* For the automatic solver, in seconds. */

struct _PtComparisonView
{
  AdwBin parent_instance;

  GtkWidget *controls;
  GtkSpinButton *groups_spin;
  GtkButton *run_button;
  GtkWidget *export_button;
  GtkStack *stack;
  AdwStatusPage *empty_state;
  PtReportView *table;
  GtkSpinner *spinner;
  GtkLabel *status_label;
  PtEntryView *entry_view;

  PtWorkspace *workspace;
  PtComparison *comparison; /* NULL if it is to be made afresh when the view is next shown. */
  PtJob *job;
  guint n_rows;
  guint awaited_row; /* That of a scene, until it is there; otherwise 0. */
  gboolean was_stopped;
  gboolean groups_chosen; /* Until the user picks an np, it is that of the partition on show. */
  gboolean syncing;
  guint restart_source;
};

G_DEFINE_FINAL_TYPE (PtComparisonView, pt_comparison_view, ADW_TYPE_BIN)

/* It has no partition if @entry is NULL or hidden. */
static PtDiagramData
get_diagram (PtComparisonView *self, const PtEntry *entry)
{
  gboolean shown =
      entry != NULL && (entry->given || !pt_workspace_get_answers_hidden (self->workspace));

  return (PtDiagramData){
    .graph = pt_workspace_get_graph (self->workspace),
    .positions = pt_document_get_positions (pt_workspace_get_document (self->workspace)),
    .partition = shown ? entry->partition : NULL,
  };
}

static GtkWidget *
new_title (const char *text, const char *css_class, int n_lines)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "ellipsize",
                       PANGO_ELLIPSIZE_END, "wrap", n_lines > 1, "lines", n_lines,
                       "max-width-chars", 1, "css-classes", (const char *[]){ css_class, NULL },
                       NULL);
}

/* Puts a thumbnail and the method's name before the cells of a row. */
static void
on_row_created (PtComparisonView *self, GtkBox *box, guint row)
{
  const PtEntry *entry = pt_comparison_get_entry (self->comparison, row);
  GtkWidget *titles = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *thumbnail = g_object_new (PT_TYPE_GRAPH_VIEW, "can-target", FALSE, "focusable", FALSE,
                                       "hexpand", FALSE, "vexpand", FALSE, NULL);
  g_autofree char *details =
      pt_entry_dup_details (entry, pt_workspace_get_answers_hidden (self->workspace));
  g_autofree char *tooltip = g_strjoin ("\n", entry->title, entry->idea, NULL);
  PtDiagramData diagram = get_diagram (self, entry);

  diagram.thumbnail = TRUE;
  gtk_widget_add_css_class (thumbnail, "thumbnail");
  gtk_accessible_update_property (GTK_ACCESSIBLE (thumbnail), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Thumbnail"), -1);
  pt_graph_view_set_data (PT_GRAPH_VIEW (thumbnail), &diagram);
  pt_graph_view_fit (PT_GRAPH_VIEW (thumbnail));

  gtk_widget_set_tooltip_text (GTK_WIDGET (box), tooltip);
  gtk_widget_set_hexpand (titles, TRUE);
  gtk_widget_set_valign (titles, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (titles), new_title (entry->title, "name", 2));
  gtk_box_append (GTK_BOX (titles), new_title (details, "remark", 1));

  gtk_box_append (box, thumbnail);
  gtk_box_append (box, titles);
}

/* Returns: (nullable): the entry of the selected row. */
static const PtEntry *
get_chosen (PtComparisonView *self)
{
  guint32 row = pt_report_view_get_selected (self->table);

  return row != PT_NONE ? pt_comparison_get_entry (self->comparison, row) : NULL;
}

static void
show_chosen (PtComparisonView *self)
{
  PtDiagramData diagram;

  if (self->comparison == NULL)
    return;
  diagram = get_diagram (self, get_chosen (self));
  pt_entry_view_show (self->entry_view, get_chosen (self), &diagram);
}

static char *
dup_status (PtComparisonView *self)
{
  const char *next = pt_comparison_get_next_title (self->comparison);
  g_autofree char *conclusion = NULL;

  if (next != NULL)
    return self->job != NULL ? g_strdup_printf (_ ("Running %s…"), next)
                             : g_strdup (_ ("Stopped."));
  if (pt_workspace_get_answers_hidden (self->workspace))
    return g_strdup (_ ("The answers are hidden. Which method will finish first? Press H to see."));
  conclusion = pt_document_get_pins (pt_workspace_get_document (self->workspace)) != NULL
                   ? g_strdup (_ ("Only Multilevel and Automatic keep the pins."))
                   : pt_comparison_dup_conclusion (self->comparison);
  if (pt_workspace_get_machine (self->workspace) == NULL)
    return g_steal_pointer (&conclusion);
  return g_strjoin (" ",
                    _ ("Only Automatic knows the machine: the groups of the others were placed on "
                       "it afterwards."),
                    conclusion, NULL);
}

static void
show_status (PtComparisonView *self)
{
  g_autofree char *status = dup_status (self);
  gboolean running = self->job != NULL;

  if (g_strcmp0 (status, gtk_label_get_text (self->status_label)) != 0)
    gtk_label_set_text (self->status_label, status != NULL ? status : "");
  gtk_spinner_set_spinning (self->spinner, running);
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), running);
  gtk_button_set_label (self->run_button, running ? _ ("Stop") : _ ("Run Again"));
  gtk_widget_set_visible (GTK_WIDGET (self->run_button), running || self->was_stopped);
  gtk_widget_set_sensitive (self->export_button,
                            self->n_rows > 0 && !pt_workspace_get_answers_hidden (self->workspace));
}

static void
add_rows (gpointer owner, gpointer comparison)
{
  PtComparisonView *self = owner;

  if (self->n_rows < pt_comparison_count (comparison))
    {
      g_autoptr (PtReport) report =
          pt_comparison_report_new (comparison, pt_workspace_get_answers_hidden (self->workspace));

      self->n_rows = pt_report_get_n_rows (report);
      pt_report_view_set_report (self->table, report);
      if (pt_report_view_get_selected (self->table) == PT_NONE)
        pt_report_view_select (self->table, 0);
      if (self->awaited_row > 0 && self->awaited_row < self->n_rows)
        {
          pt_report_view_select (self->table, self->awaited_row);
          self->awaited_row = 0;
        }
    }
  show_status (self);
}

static void
remove_rows (PtComparisonView *self)
{
  g_autoptr (PtReport) empty = pt_comparison_report_new (NULL, FALSE);

  self->n_rows = 0;
  pt_report_view_set_report (self->table, empty);
}

static void
forget (PtComparisonView *self)
{
  self->awaited_row = 0;
  pt_job_abandon (&self->job);
  g_clear_pointer (&self->comparison, pt_comparison_unref);
  remove_rows (self);
}

static void
work (gpointer comparison, GCancellable *cancellable)
{
  while (pt_comparison_advance (comparison, cancellable))
    ;
}

static void
start (PtComparisonView *self)
{
  static const PtJobKind kind = { work, add_rows, add_rows, (GDestroyNotify) pt_comparison_unref };
  PtDocument *document = pt_workspace_get_document (self->workspace);
  const PtGraph *graph = pt_workspace_get_graph (self->workspace);
  guint most = pt_workspace_get_most_groups (self->workspace);
  PtGoal goal = { .pins = pt_document_get_pins (document), .time_limit = TIME_LIMIT };

  self->was_stopped = FALSE;
  self->syncing = TRUE;
  gtk_spin_button_set_range (self->groups_spin, MIN (most, 2), most);
  if (!self->groups_chosen)
    gtk_spin_button_set_value (self->groups_spin, pt_workspace_get_loads (self->workspace)->n_used);
  self->syncing = FALSE;

  goal.n_groups = (guint) gtk_spin_button_get_value_as_int (self->groups_spin);
  self->comparison = pt_comparison_new (graph, pt_document_get_positions (document), &goal, NULL);
  for (guint i = 0; i < pt_document_get_n_attempts (document); i++)
    {
      const PtAttempt *attempt = pt_document_get_attempt (document, i);

      pt_comparison_add_given (self->comparison, attempt->name, attempt->partition);
    }
  pt_job_start (&self->job, &kind, pt_comparison_ref (self->comparison), self);

  show_status (self);
  show_chosen (self);
  pt_entry_view_fit (self->entry_view);
}

static void
refresh (PtComparisonView *self)
{
  gboolean blocked;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  blocked = pt_empty_state_update (self->empty_state, self->workspace);
  gtk_stack_set_visible_child_name (self->stack, blocked ? "empty" : "methods");
  gtk_widget_set_sensitive (self->controls, !blocked);
  if (blocked)
    return;

  if (self->comparison == NULL)
    start (self);
  else
    add_rows (self, self->comparison);
}

static void
on_workspace_changed (PtComparisonView *self, PtChange changes)
{
  if (changes & PT_CHANGE_DOCUMENT)
    self->groups_chosen = FALSE;

  if (changes & (PT_CHANGE_PROBLEM | PT_CHANGE_POSITIONS | PT_CHANGE_PINS | PT_CHANGE_ATTEMPTS))
    {
      forget (self);
      refresh (self);
    }
}

/* The thumbnails change, so the rows are made again. */
static void
on_hidden_changed (PtComparisonView *self)
{
  guint32 row = pt_report_view_get_selected (self->table);

  remove_rows (self);
  refresh (self);
  if (row < self->n_rows)
    pt_report_view_select (self->table, row);
}

static void
restart (gpointer data)
{
  PtComparisonView *self = data;

  self->restart_source = 0;
  forget (self);
  refresh (self);
}

/* A typed np is taken as the focus leaves it, perhaps for a row, which must outlast that move. */
static void
on_groups_changed (PtComparisonView *self)
{
  if (self->syncing)
    return;
  self->groups_chosen = TRUE;
  if (self->restart_source == 0)
    self->restart_source = g_idle_add_once (restart, self);
}

void
pt_comparison_view_capture_scene (PtComparisonView *self, PtSceneView *view)
{
  view->n_groups = (guint) gtk_spin_button_get_value_as_int (self->groups_spin);
  view->step = get_chosen (self) != NULL ? pt_report_view_get_selected (self->table) : 0;
}

void
pt_comparison_view_show_scene (PtComparisonView *self, const PtSceneView *view)
{
  if (view->n_groups > 0 &&
      view->n_groups != (guint) gtk_spin_button_get_value_as_int (self->groups_spin))
    {
      self->groups_chosen = self->syncing = TRUE;
      gtk_spin_button_set_value (self->groups_spin, view->n_groups);
      self->syncing = FALSE;
      forget (self);
      refresh (self);
    }
  self->awaited_row = view->step;
}

gboolean
pt_comparison_view_stop (PtComparisonView *self)
{
  self->was_stopped |= self->job != NULL;
  pt_job_stop (self->job);
  return self->job != NULL;
}

static void
on_run (PtComparisonView *self)
{
  if (!pt_comparison_view_stop (self))
    on_groups_changed (self);
}

static void
on_export (PtComparisonView *self)
{
  g_autoptr (PtReport) report = pt_comparison_report_new (
      self->comparison, pt_workspace_get_answers_hidden (self->workspace));

  pt_export_csv (GTK_WIDGET (self), "comparison.csv", pt_report_write_csv (report));
}

GPtrArray *
pt_comparison_view_list_pictures (PtComparisonView *self, const char *title)
{
  const PtEntry *entry = get_chosen (self);
  double cost = pt_workspace_get_cost (self->workspace);
  PtFigureData data = { title,
                        get_diagram (self, entry),
                        { .limit = -1 },
                        &cost,
                        pt_entry_view_get_zoomed_part (self->entry_view) };
  g_autoptr (PtPanels) panels = NULL;
  guint chosen = pt_report_view_get_selected (self->table), last = self->n_rows - 1;
  GPtrArray *pictures;

  if (entry == NULL)
    return NULL;
  if (data.view.width == 0)
    data.view = pt_figure_find_core (&data.diagram);
  panels = pt_comparison_dup_panels (self->comparison, &data,
                                     pt_workspace_get_answers_hidden (self->workspace));
  data.title = entry->title;
  pictures = pt_figure_list (&data);
  g_ptr_array_insert (pictures, 0, pt_panels_dup_pair (panels, chosen != last ? chosen : 0, last));
  g_ptr_array_insert (pictures, 0, pt_panels_dup_overview (panels));
  return pictures;
}

static void
on_use (PtComparisonView *self)
{
  g_autoptr (PtPartition) partition = pt_partition_ref (get_chosen (self)->partition);

  if (get_chosen (self)->given)
    pt_workspace_set_partition (self->workspace, partition);
  else
    pt_workspace_show_answer (self->workspace, partition);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.page", "s", "partition");
}

void
pt_comparison_view_set_workspace (PtComparisonView *self, PtWorkspace *workspace)
{
  self->workspace = workspace;
  g_signal_connect_object (workspace, "changed", G_CALLBACK (on_workspace_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::answers-hidden", G_CALLBACK (on_hidden_changed),
                           self, G_CONNECT_SWAPPED);
}

GtkWidget *
pt_comparison_view_get_controls (PtComparisonView *self)
{
  return self->controls;
}

static void
pt_comparison_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (pt_comparison_view_parent_class)->map (widget);
  refresh (PT_COMPARISON_VIEW (widget));
}

static void
pt_comparison_view_unmap (GtkWidget *widget)
{
  PtComparisonView *self = PT_COMPARISON_VIEW (widget);

  GTK_WIDGET_CLASS (pt_comparison_view_parent_class)->unmap (widget);
  if (self->job != NULL)
    forget (self);
}

static void
pt_comparison_view_dispose (GObject *object)
{
  PtComparisonView *self = PT_COMPARISON_VIEW (object);

  g_clear_handle_id (&self->restart_source, g_source_remove);
  pt_job_abandon (&self->job);
  g_clear_pointer (&self->comparison, pt_comparison_unref);

  G_OBJECT_CLASS (pt_comparison_view_parent_class)->dispose (object);
}

static void
pt_comparison_view_class_init (PtComparisonViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pt_comparison_view_dispose;
  widget_class->map = pt_comparison_view_map;
  widget_class->unmap = pt_comparison_view_unmap;

  g_type_ensure (PT_TYPE_ENTRY_VIEW);
  g_type_ensure (PT_TYPE_REPORT_VIEW);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/partita/Partita/ui/compare/pt-comparison-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PtComparisonView, controls);
  gtk_widget_class_bind_template_child (widget_class, PtComparisonView, groups_spin);
  gtk_widget_class_bind_template_child (widget_class, PtComparisonView, run_button);
  gtk_widget_class_bind_template_child (widget_class, PtComparisonView, export_button);
  gtk_widget_class_bind_template_child (widget_class, PtComparisonView, stack);
  gtk_widget_class_bind_template_child (widget_class, PtComparisonView, empty_state);
  gtk_widget_class_bind_template_child (widget_class, PtComparisonView, table);
  gtk_widget_class_bind_template_child (widget_class, PtComparisonView, spinner);
  gtk_widget_class_bind_template_child (widget_class, PtComparisonView, status_label);
  gtk_widget_class_bind_template_child (widget_class, PtComparisonView, entry_view);
  gtk_widget_class_bind_template_callback (widget_class, on_groups_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_run);
  gtk_widget_class_bind_template_callback (widget_class, on_export);
  gtk_widget_class_bind_template_callback (widget_class, on_use);
  gtk_widget_class_bind_template_callback (widget_class, show_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_row_created);
}

static void
pt_comparison_view_init (PtComparisonView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  remove_rows (self);
}
