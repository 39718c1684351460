#include "app/homework/pt-assignment-form.h"

#include <math.h>

#include "app/pt-compat.h"
#include "app/widgets/pt-fields.h"
#include "base/pt-i18n.h"
#include "base/pt-job.h"
#include "document/pt-open.h"
#include "io/machine/pt-topology-file.h"
#include "layout/pt-layout.h"
#include "model/machine/pt-topology-examples.h"
#include "teach/homework/pt-homework.h"
#include "text/pt-file.h"

/* The items in the lists of graphs and of machines. The last is there once a file has been read. */
enum
{
  FROM_NOWHERE,
  FROM_DOCUMENT,
  FROM_FILE,

  /* The examples of machines come before their file. */
  FIRST_EXAMPLE = FROM_FILE,
  MACHINE_FROM_FILE = FIRST_EXAMPLE + PT_N_MACHINE_EXAMPLES,
};

/* The list of questions has the kinds of challenge, and then this. */
#define CLASSIC PT_N_CHALLENGE_KINDS

#define USUAL_GROUPS 3

struct _PtAssignmentForm
{
  AdwBin parent_instance;

  GtkDropDown *kind, *graph, *machine;
  GtkSpinButton *size, *target, *n_groups, *seed;
  GtkSwitch *varies;
  GtkEditable *title;
  GtkTextBuffer *instructions;
  GtkWidget *graph_row, *machine_row, *size_row, *target_row, *n_groups_row, *varies_row;

  PtContents *document, *file; /* Each may be NULL. */
  PtTopology *file_machine;
  PtJob *job;

  gboolean is_filling; /* A change is not the user's. */
  gboolean is_touched;
  guint32 offered_seed; /* While the seed is this one, the user has not chosen it. */
};

G_DEFINE_FINAL_TYPE (PtAssignmentForm, pt_assignment_form, ADW_TYPE_BIN)

static guint changed_signal, notice_signal;

static gboolean
is_classic (PtAssignmentForm *self)
{
  return gtk_drop_down_get_selected (self->kind) == CLASSIC;
}

static PtChallengeKind
get_kind (PtAssignmentForm *self)
{
  return is_classic (self) ? PT_CHALLENGE_FEWEST : gtk_drop_down_get_selected (self->kind);
}

static gboolean
takes_machine (PtAssignmentForm *self)
{
  return !is_classic (self) && pt_challenge_kind_is_split (get_kind (self));
}

/* Returns: (nullable): the lecturer's own graph. */
static const PtContents *
get_source (PtAssignmentForm *self)
{
  guint origin = is_classic (self) ? FROM_NOWHERE : gtk_drop_down_get_selected (self->graph);

  return origin == FROM_DOCUMENT ? self->document : origin == FROM_FILE ? self->file : NULL;
}

static void
update (PtAssignmentForm *self)
{
  gboolean is_own = get_source (self) != NULL;
  gboolean has_count = pt_challenge_kind_has_count (get_kind (self));

  gtk_widget_set_visible (self->graph_row, !is_classic (self));
  gtk_widget_set_visible (self->machine_row, takes_machine (self));
  gtk_widget_set_visible (self->size_row, !is_own);
  gtk_widget_set_visible (self->target_row,
                          is_own && !has_count && get_kind (self) != PT_CHALLENGE_SWAP);
  gtk_widget_set_visible (self->n_groups_row, is_own && has_count);
  gtk_widget_set_visible (self->varies_row, is_own);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_edited (PtAssignmentForm *self)
{
  if (self->is_filling)
    return;
  self->is_touched = TRUE;
  update (self);
}

static void
on_seed_changed (PtAssignmentForm *self)
{
  if (!self->is_filling)
    update (self);
}

static void
offer_file (GtkDropDown *list, guint place, const char *name)
{
  GListModel *items = gtk_drop_down_get_model (list);

  gtk_string_list_splice (GTK_STRING_LIST (items), place, g_list_model_get_n_items (items) - place,
                          (const char *[]){ name, NULL });
  gtk_drop_down_set_selected (list, place);
}

static void
offer_machine (PtAssignmentForm *self, const PtTopology *machine, const char *name)
{
  g_clear_pointer (&self->file_machine, pt_topology_unref);
  self->file_machine = pt_topology_ref (machine);
  offer_file (self->machine, MACHINE_FROM_FILE, name);
}

static void
show_goal (PtAssignmentForm *self, const PtContents *source)
{
  gtk_spin_button_set_value (self->target, source->target);
  gtk_spin_button_set_value (self->n_groups,
                             source->target_groups > 0 ? source->target_groups : USUAL_GROUPS);
}

/* A graph brings its question and its machine along, if it has any. */
static void
on_graph_changed (PtAssignmentForm *self)
{
  const PtContents *source = get_source (self);

  if (self->is_filling)
    return;
  self->is_filling = TRUE;
  if (source != NULL)
    show_goal (self, source);
  if (source != NULL && (source->challenge != NULL || source->target_groups > 0))
    gtk_drop_down_set_selected (self->kind, pt_assignment_suggest_kind (source));
  if (source != NULL && source->machine != NULL && source == self->document)
    gtk_drop_down_set_selected (self->machine, FROM_DOCUMENT);
  else if (source != NULL && source->machine != NULL)
    offer_machine (self, source->machine,
                   gtk_string_object_get_string (gtk_drop_down_get_selected_item (self->graph)));
  self->is_filling = FALSE;
  on_edited (self);
}

/* Of a graph or of a machine. */
typedef struct
{
  GFile *file;
  char *name;
  PtOpened *opened;
  PtTopology *machine;
  GError *error;
} Reading;

static void
reading_free (gpointer data)
{
  Reading *reading = data;

  g_object_unref (reading->file);
  g_free (reading->name);
  g_clear_pointer (&reading->opened, pt_opened_free);
  g_clear_pointer (&reading->machine, pt_topology_unref);
  g_clear_error (&reading->error);
  g_free (reading);
}

static void
read_graph (gpointer data, GCancellable *cancellable)
{
  Reading *self = data;
  g_autoptr (GBytes) bytes = pt_file_load (self->file, self->name, cancellable, &self->error);
  g_autofree PtPoint *points = NULL;
  PtContents *contents;

  if (bytes != NULL)
    self->opened = pt_open_bytes (bytes, self->name, NULL, NULL, cancellable, &self->error);
  if (self->opened == NULL || self->opened->import == NULL)
    return;
  contents = self->opened->contents;
  points =
      g_memdup2 (pt_contents_get_points (contents), contents->graph->n_vertices * sizeof *points);
  if (points != NULL)
    pt_contents_set_positions (contents,
                               pt_layout_rescale (contents->graph, points) ? points : NULL);
}

static void
read_machine (gpointer data, GCancellable *cancellable)
{
  Reading *self = data;

  self->machine = pt_topology_load (self->file, self->name, cancellable, &self->error);
}

static void
offer_graph (PtAssignmentForm *self, const PtContents *contents, const char *name)
{
  g_clear_pointer (&self->file, pt_contents_unref);
  self->file = pt_contents_ref (contents);
  offer_file (self->graph, FROM_FILE, name);
}

static void
on_file_read (gpointer owner, gpointer data)
{
  PtAssignmentForm *self = owner;
  Reading *reading = data;
  g_autofree char *notices = NULL;

  self->is_filling = TRUE;
  if (reading->opened != NULL)
    offer_graph (self, reading->opened->contents, reading->name);
  if (reading->machine != NULL)
    offer_machine (self, reading->machine, reading->name);
  self->is_filling = FALSE;
  if (reading->error == NULL)
    (reading->opened != NULL ? on_graph_changed : on_edited) (self);

  if (reading->opened != NULL && reading->opened->import != NULL)
    notices = g_strjoinv (" ", reading->opened->import->notices);
  g_signal_emit (self, notice_signal, 0, reading->error != NULL ? reading->error->message : notices,
                 reading->error != NULL);
}

static void
start_reading (GtkWidget *widget, const PtJobKind *kind, GFile *file)
{
  Reading reading = { g_object_ref (file), pt_file_dup_name (file) };

  pt_job_start (&PT_ASSIGNMENT_FORM (widget)->job, kind, g_memdup2 (&reading, sizeof reading),
                widget);
}

static void
on_graph_chosen (GtkWidget *widget, GFile *file)
{
  static const PtJobKind kind = { read_graph, NULL, on_file_read, reading_free };

  start_reading (widget, &kind, file);
}

static void
on_machine_chosen (GtkWidget *widget, GFile *file)
{
  static const PtJobKind kind = { read_machine, NULL, on_file_read, reading_free };

  start_reading (widget, &kind, file);
}

static void
open_graph (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pt_choose_file (widget, PT_CHOOSE_OPEN, _ ("Open a Graph"), NULL, on_graph_chosen);
}

static void
open_machine (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pt_choose_file (widget, PT_CHOOSE_OPEN, _ ("Open a Hostfile or Slurm’s topology.conf"), NULL,
                  on_machine_chosen);
}

static void
reseed (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_spin_button_set_value (PT_ASSIGNMENT_FORM (widget)->seed, g_random_int ());
}

void
pt_assignment_form_set_document (PtAssignmentForm *self, const PtContents *contents)
{
  g_autoptr (PtContents) old = self->document;

  self->document = pt_contents_ref (contents);
  if (old == NULL || pt_contents_equal (old, contents))
    return;
  if (gtk_drop_down_get_selected (self->graph) == FROM_DOCUMENT &&
      (old->target != contents->target || old->target_groups != contents->target_groups ||
       old->machine != contents->machine))
    on_graph_changed (self);
  else
    update (self);
}

static gboolean
fill_machine (PtAssignmentForm *self, PtAssignment *assignment, GError **error)
{
  guint origin = takes_machine (self) ? gtk_drop_down_get_selected (self->machine) : FROM_NOWHERE;

  if (origin == FROM_NOWHERE)
    return TRUE;
  if (origin == FROM_DOCUMENT)
    pt_assignment_set_machine (assignment, self->document != NULL ? self->document->machine : NULL);
  else if (origin == MACHINE_FROM_FILE)
    pt_assignment_set_machine (assignment, self->file_machine);
  else
    assignment->machine = pt_machine_examples[origin - FIRST_EXAMPLE].make ();
  if (assignment->machine == NULL)
    pt_refuse (error, "%s", _ ("The open document has no machine."));
  return assignment->machine != NULL;
}

/* The spin button has hundredths, and its steps leave rounding errors. */
static double
get_target (PtAssignmentForm *self, const PtContents *source)
{
  double value = gtk_spin_button_get_value (self->target);

  return value == source->target ? value : round (100 * value) / 100;
}

PtAssignment *
pt_assignment_form_dup (PtAssignmentForm *self, GError **error)
{
  g_autoptr (PtAssignment) assignment =
      pt_assignment_new ((guint32) gtk_spin_button_get_value (self->seed));
  g_autoptr (PtContents) source = get_source (self) ? pt_contents_copy (get_source (self)) : NULL;
  g_autofree char *instructions = NULL;

  assignment->is_classic = is_classic (self);
  assignment->kind = get_kind (self);
  assignment->size = (guint) gtk_spin_button_get_value_as_int (self->size);
  assignment->varies = gtk_switch_get_active (self->varies);
  g_object_get (self->instructions, "text", &instructions, NULL);
  pt_assignment_set_words (assignment, gtk_editable_get_text (self->title), instructions);
  if (source != NULL)
    {
      source->target = get_target (self, source);
      source->target_groups = (guint) gtk_spin_button_get_value_as_int (self->n_groups);
    }
  if ((source != NULL && !pt_assignment_set_source (assignment, source, error)) ||
      !fill_machine (self, assignment, error))
    return NULL;
  return g_steal_pointer (&assignment);
}

PtChosen
pt_assignment_form_get_chosen (PtAssignmentForm *self)
{
  if ((guint32) gtk_spin_button_get_value (self->seed) != self->offered_seed)
    return PT_CHOSEN_ALL;
  return self->is_touched ? PT_CHOSEN_ALL_BUT_SEED : PT_CHOSEN_NOTHING;
}

static void
show_assignment (PtAssignmentForm *self, const PtAssignment *assignment)
{
  gtk_drop_down_set_selected (self->kind, assignment->is_classic ? CLASSIC : assignment->kind);
  gtk_drop_down_set_selected (self->graph, FROM_NOWHERE);
  gtk_drop_down_set_selected (self->machine, FROM_NOWHERE);
  gtk_spin_button_set_value (self->size, assignment->size);
  gtk_editable_set_text (self->title, assignment->title != NULL ? assignment->title : "");
  gtk_text_buffer_set_text (self->instructions,
                            assignment->instructions ? assignment->instructions : "", -1);
  if (assignment->machine != NULL)
    offer_machine (self, assignment->machine, PT_HOMEWORK_KEY_NAME);
  if (assignment->source == NULL)
    return;
  offer_graph (self, assignment->source, PT_HOMEWORK_KEY_NAME);
  show_goal (self, assignment->source);
  gtk_switch_set_active (self->varies, assignment->varies);
}

void
pt_assignment_form_recall (PtAssignmentForm *self, const PtAssignment *assignment)
{
  PtChosen chosen = pt_assignment_form_get_chosen (self);

  if (chosen == PT_CHOSEN_ALL)
    return;
  self->is_filling = TRUE;
  if (chosen == PT_CHOSEN_NOTHING)
    show_assignment (self, assignment);
  self->offered_seed = assignment->seed;
  gtk_spin_button_set_value (self->seed, assignment->seed);
  self->is_filling = FALSE;
  update (self);
}

static void
pt_assignment_form_dispose (GObject *object)
{
  PtAssignmentForm *self = PT_ASSIGNMENT_FORM (object);

  self->is_filling = TRUE;
  pt_job_abandon (&self->job);
  g_clear_pointer (&self->document, pt_contents_unref);
  g_clear_pointer (&self->file, pt_contents_unref);
  g_clear_pointer (&self->file_machine, pt_topology_unref);

  G_OBJECT_CLASS (pt_assignment_form_parent_class)->dispose (object);
}

static void
pt_assignment_form_class_init (PtAssignmentFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pt_assignment_form_dispose;
  changed_signal = g_signal_new ("changed", PT_TYPE_ASSIGNMENT_FORM, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  notice_signal = g_signal_new ("notice", PT_TYPE_ASSIGNMENT_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_BOOLEAN);

  gtk_widget_class_install_action (widget_class, "form.open-graph", NULL, open_graph);
  gtk_widget_class_install_action (widget_class, "form.open-machine", NULL, open_machine);
  gtk_widget_class_install_action (widget_class, "form.reseed", NULL, reseed);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/partita/Partita/ui/homework/pt-assignment-form.ui");
  gtk_widget_class_bind_template_child (widget_class, PtAssignmentForm, kind);
  gtk_widget_class_bind_template_child (widget_class, PtAssignmentForm, graph);
  gtk_widget_class_bind_template_child (widget_class, PtAssignmentForm, machine);
  gtk_widget_class_bind_template_child (widget_class, PtAssignmentForm, size);
  gtk_widget_class_bind_template_child (widget_class, PtAssignmentForm, target);
  gtk_widget_class_bind_template_child (widget_class, PtAssignmentForm, n_groups);
  gtk_widget_class_bind_template_child (widget_class, PtAssignmentForm, seed);
  gtk_widget_class_bind_template_child (widget_class, PtAssignmentForm, varies);
  gtk_widget_class_bind_template_child (widget_class, PtAssignmentForm, title);
  gtk_widget_class_bind_template_child (widget_class, PtAssignmentForm, instructions);
  gtk_widget_class_bind_template_child (widget_class, PtAssignmentForm, graph_row);
  gtk_widget_class_bind_template_child (widget_class, PtAssignmentForm, machine_row);
  gtk_widget_class_bind_template_child (widget_class, PtAssignmentForm, size_row);
  gtk_widget_class_bind_template_child (widget_class, PtAssignmentForm, target_row);
  gtk_widget_class_bind_template_child (widget_class, PtAssignmentForm, n_groups_row);
  gtk_widget_class_bind_template_child (widget_class, PtAssignmentForm, varies_row);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_graph_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_seed_changed);
}

static void
pt_assignment_form_init (PtAssignmentForm *self)
{
  GtkStringList *kinds;

  self->is_filling = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  kinds = GTK_STRING_LIST (gtk_drop_down_get_model (self->kind));
  for (PtChallengeKind kind = 0; kind < PT_N_CHALLENGE_KINDS; kind++)
    gtk_string_list_append (kinds, pt_challenge_kind_get_name (kind));
  gtk_string_list_append (kinds, _ ("Classic exercise, as in the first release"));
  for (guint i = 0; i < PT_N_MACHINE_EXAMPLES; i++)
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->machine)),
                            _ (pt_machine_examples[i].title));
  pt_fields_let_shrink (self->kind);
  pt_fields_let_shrink (self->graph);
  pt_fields_let_shrink (self->machine);
  self->offered_seed = g_random_int ();
  gtk_spin_button_set_value (self->seed, self->offered_seed);
  self->is_filling = FALSE;
  update (self);
}
