#include "app/homework/pt-mark-panel.h"

#include <math.h>

#include "app/widgets/graph/pt-graph-view.h"
#include "app/widgets/pt-fields.h"
#include "base/pt-i18n.h"
#include "teach/homework/pt-sheet-words.h"

#define N_FIELDS (PT_RECORD_ANSWER + 1)

struct _PtMarkPanel
{
  GtkBox parent_instance;

  GtkLabel *name, *identity, *reason, *fault;
  PtGraphView *attempt;
  GtkWidget *open_button, *fields;
  GtkEntry *points, *comment, *answer;

  PtMarking *marking;
  guint32 row;
  PtMark *mark;
  char *saved[N_FIELDS]; /* What each entry held before the user typed. */
};

G_DEFINE_FINAL_TYPE (PtMarkPanel, pt_mark_panel, GTK_TYPE_BOX)

static GtkEntry *
get_entry (PtMarkPanel *self, PtRecordField field)
{
  if (field == PT_RECORD_POINTS)
    return self->points;
  return field == PT_RECORD_COMMENT ? self->comment : self->answer;
}

static const char *
get_text (PtMarkPanel *self, PtRecordField field)
{
  return gtk_editable_get_text (GTK_EDITABLE (get_entry (self, field)));
}

static gboolean
is_typed_in (PtMarkPanel *self, PtRecordField field)
{
  return self->saved[field] != NULL && !g_str_equal (self->saved[field], get_text (self, field));
}

/* With no @message, nothing is at fault. */
static void
show_fault (PtMarkPanel *self, PtRecordField field, const char *message)
{
  for (PtRecordField other = PT_RECORD_POINTS; other < N_FIELDS; other++)
    gtk_widget_remove_css_class (GTK_WIDGET (get_entry (self, other)), "error");
  if (message != NULL)
    gtk_widget_add_css_class (GTK_WIDGET (get_entry (self, field)), "error");
  pt_label_show (self->fault, message);
}

static void
fill_entry (PtMarkPanel *self, PtRecordField field, const char *text, gboolean is_same_student)
{
  GtkEntry *entry = get_entry (self, field);

  if (is_same_student && is_typed_in (self, field))
    return;
  g_free (self->saved[field]);
  self->saved[field] = g_strdup (text != NULL ? text : "");
  if (is_typed_in (self, field))
    gtk_editable_set_text (GTK_EDITABLE (entry), self->saved[field]);
  if (!is_same_student &&
      gtk_widget_get_state_flags (GTK_WIDGET (entry)) & GTK_STATE_FLAG_FOCUS_WITHIN)
    pt_fields_select_all (GTK_EDITABLE (entry));
}

static void
fill_fields (PtMarkPanel *self, const PtResult *result, gboolean is_same_student)
{
  g_autoptr (PtGraph) printed = pt_sheet_dup_graph (result->mark->solution->graph);
  g_autofree char *example = pt_sheet_dup_example (result->mark->solution, printed);

  fill_entry (self, PT_RECORD_POINTS,
              result->is_overridden ? pt_number_show (result->points).text : NULL, is_same_student);
  fill_entry (self, PT_RECORD_COMMENT, result->comment, is_same_student);
  fill_entry (self, PT_RECORD_ANSWER, result->answer, is_same_student);
  gtk_entry_set_placeholder_text (
      self->points, isnan (result->rule_points) ? "" : pt_number_show (result->rule_points).text);
  gtk_entry_set_placeholder_text (self->answer, example);
}

static void
show_attempt (PtMarkPanel *self, const PtMark *mark)
{
  g_autoptr (PtContents) attempt = mark != NULL ? pt_mark_dup_attempt (mark) : NULL;
  g_autoptr (PtGraph) graph = attempt != NULL ? pt_contents_dup_problem (attempt) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->attempt), attempt != NULL);
  gtk_widget_set_visible (self->open_button, attempt != NULL);
  if (attempt == NULL)
    return;
  pt_graph_view_set_data (self->attempt,
                          &(PtDiagramData){ graph, attempt->positions, attempt->partition });
  pt_graph_view_fit (self->attempt);
}

/* It tells namesakes apart, and the variant is printed on the sheet. */
static char *
dup_identity (const PtHomeworkExercise *exercise)
{
  char *const *details = exercise->details;

  return g_strjoin (" · ", exercise->solution->variant,
                    details[details[PT_STUDENT_ID] != NULL ? PT_STUDENT_ID : PT_STUDENT_EMAIL],
                    NULL);
}

void
pt_mark_panel_show (PtMarkPanel *self, PtMarking *marking, guint32 row)
{
  const PtMarkingState *state = pt_marking_get_state (marking);
  guint n_students = state->results != NULL ? state->results->len : 0;
  const PtResult *result = row < n_students ? state->results->pdata[row] : NULL;
  const PtMark *mark = result != NULL ? result->mark : NULL;
  g_autoptr (PtMark) before = g_steal_pointer (&self->mark);
  g_autofree char *reason = NULL;
  g_autofree char *identity =
      result != NULL ? dup_identity (pt_homework_get_exercise (state->homework, row)) : NULL;
  gboolean is_same_student = result != NULL && before != NULL && before->solution != NULL &&
                             g_str_equal (before->solution->variant, mark->solution->variant);

  if (result == NULL && state->strays != NULL && row - n_students < state->strays->len)
    mark = state->strays->pdata[row - n_students];
  g_set_object (&self->marking, marking);
  self->row = result != NULL ? row : PT_NONE;
  self->mark = mark != NULL ? pt_mark_ref (mark) : NULL;

  if (result != NULL)
    fill_fields (self, result, is_same_student);
  if (!is_same_student)
    show_fault (self, 0, NULL);
  if (mark != before)
    show_attempt (self, mark);
  if (mark != NULL)
    reason = result != NULL
                 ? pt_result_dup_account (result)
                 : g_strjoin ("\n", _ ("It is not clear whose this file is."), mark->reason, NULL);
  gtk_widget_set_visible (self->fields, result != NULL);
  gtk_label_set_text (self->name, mark == NULL ? ""
                                  : result     ? mark->solution->student
                                               : mark->file);
  pt_label_show (self->identity, identity);
  gtk_label_set_text (self->reason, reason != NULL ? reason : "");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->reason), reason);
}

const PtMark *
pt_mark_panel_get_mark (PtMarkPanel *self)
{
  return self->mark;
}

const char *
pt_mark_panel_commit (PtMarkPanel *self)
{
  show_fault (self, 0, NULL);
  for (PtRecordField field = PT_RECORD_POINTS; self->row != PT_NONE && field < N_FIELDS; field++)
    if (is_typed_in (self, field))
      {
        g_autofree char *text = g_strdup (get_text (self, field));
        g_autofree char *before = g_steal_pointer (&self->saved[field]);
        g_autoptr (GError) error = NULL;

        /* A good edit comes back through pt_mark_panel_show(). */
        if (pt_marking_edit (self->marking, field, self->row, text, &error))
          continue;
        self->saved[field] = g_steal_pointer (&before);
        show_fault (self, field, error->message);
      }
  return *gtk_label_get_text (self->fault) != '\0' ? gtk_label_get_text (self->fault) : NULL;
}

void
pt_mark_panel_focus_answer (PtMarkPanel *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->answer));
}

static void
on_activate (PtMarkPanel *self)
{
  if (pt_mark_panel_commit (self) == NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "dialog.next", NULL);
}

static void
on_leave (PtMarkPanel *self)
{
  pt_mark_panel_commit (self);
}

static void
pt_mark_panel_dispose (GObject *object)
{
  PT_MARK_PANEL (object)->row = PT_NONE;

  G_OBJECT_CLASS (pt_mark_panel_parent_class)->dispose (object);
}

static void
pt_mark_panel_finalize (GObject *object)
{
  PtMarkPanel *self = PT_MARK_PANEL (object);

  g_clear_object (&self->marking);
  g_clear_pointer (&self->mark, pt_mark_unref);
  for (PtRecordField field = 0; field < N_FIELDS; field++)
    g_free (self->saved[field]);

  G_OBJECT_CLASS (pt_mark_panel_parent_class)->finalize (object);
}

static void
pt_mark_panel_class_init (PtMarkPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pt_mark_panel_dispose;
  G_OBJECT_CLASS (klass)->finalize = pt_mark_panel_finalize;

  g_type_ensure (PT_TYPE_GRAPH_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/partita/Partita/ui/homework/pt-mark-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, PtMarkPanel, name);
  gtk_widget_class_bind_template_child (widget_class, PtMarkPanel, identity);
  gtk_widget_class_bind_template_child (widget_class, PtMarkPanel, reason);
  gtk_widget_class_bind_template_child (widget_class, PtMarkPanel, fault);
  gtk_widget_class_bind_template_child (widget_class, PtMarkPanel, attempt);
  gtk_widget_class_bind_template_child (widget_class, PtMarkPanel, open_button);
  gtk_widget_class_bind_template_child (widget_class, PtMarkPanel, fields);
  gtk_widget_class_bind_template_child (widget_class, PtMarkPanel, points);
  gtk_widget_class_bind_template_child (widget_class, PtMarkPanel, comment);
  gtk_widget_class_bind_template_child (widget_class, PtMarkPanel, answer);
}

static void
pt_mark_panel_init (PtMarkPanel *self)
{
  self->row = PT_NONE;
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "unmap", G_CALLBACK (on_leave), NULL);
  for (PtRecordField field = PT_RECORD_POINTS; field < N_FIELDS; field++)
    {
      GtkEventController *focus = gtk_event_controller_focus_new ();

      g_signal_connect_swapped (get_entry (self, field), "activate", G_CALLBACK (on_activate),
                                self);
      g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_leave), self);
      gtk_widget_add_controller (GTK_WIDGET (get_entry (self, field)), focus);
    }
}
