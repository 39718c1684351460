#include "workspace/marking/pt-marking.h"

#include "base/pt-i18n.h"
#include "base/pt-job.h"
#include "teach/homework/marking/pt-feedback.h"
#include "workspace/saving/pt-snapshot.h"

/* Edits on their way to one marks file, in order. It lives on until they are written. */
typedef struct
{
  GFile *file;
  GPtrArray *edits;
  guint n_writing; /* The first so many. */
  char *failure;
  PtMarking *marking; /* Weak. */
} Queue;

struct _PtMarking
{
  GObject parent_instance;

  PtMarkingState *state; /* Reference counted, so that a worker can borrow the homework. */
  Queue *queue;
  GPtrArray *recent; /* The edits that the running job may not find in the file. */
  PtJob *job;
};

G_DEFINE_FINAL_TYPE (PtMarking, pt_marking, G_TYPE_OBJECT)

static guint changed_signal, progress_signal, failed_signal, feedback_saved_signal;

static GPtrArray *
edits_new (const GPtrArray *from)
{
  GPtrArray *edits = g_ptr_array_new_with_free_func ((GDestroyNotify) pt_record_edit_unref);

  for (guint i = 0; from != NULL && i < from->len; i++)
    g_ptr_array_add (edits, pt_record_edit_ref (from->pdata[i]));
  return edits;
}

static Queue *
queue_new (GFile *file, const GPtrArray *edits)
{
  Queue *queue = g_atomic_rc_box_new0 (Queue);

  queue->file = g_object_ref (file);
  queue->edits = edits_new (edits);
  return queue;
}

static void
clear_queue (gpointer data)
{
  Queue *queue = data;

  g_clear_weak_pointer (&queue->marking);
  g_object_unref (queue->file);
  g_ptr_array_unref (queue->edits);
  g_free (queue->failure);
}

static void
queue_unref (gpointer queue)
{
  g_atomic_rc_box_release_full (queue, clear_queue);
}

static GBytes *
encode_edits (gconstpointer data, const char *name, GError **error)
{
  const Queue *copy = data;
  g_autoptr (PtMarksFile) records = pt_marks_file_load (copy->file, copy->edits, error);

  return records != NULL ? pt_marks_file_write (records) : NULL;
}

static void on_written (gpointer data, GFile *file, const char *etag, const GError *error);

static void
queue_flush (Queue *queue)
{
  g_autoptr (PtSnapshot) snapshot = NULL;

  if (queue->n_writing > 0 || queue->edits->len == 0)
    return;
  queue->n_writing = queue->edits->len;
  snapshot = pt_snapshot_new (queue_new (queue->file, queue->edits), encode_edits, queue_unref);
  pt_snapshot_start_writing (snapshot, queue->file, NULL, on_written,
                             g_atomic_rc_box_acquire (queue));
}

static void
on_written (gpointer data, GFile *file, const char *etag, const GError *error)
{
  Queue *queue = data;
  g_autofree char *before = queue->failure;

  queue->failure = error != NULL ? g_strdup (error->message) : NULL;
  g_ptr_array_remove_range (queue->edits, 0, error == NULL ? queue->n_writing : 0);
  queue->n_writing = 0;
  if (error == NULL)
    queue_flush (queue);
  if (queue->marking != NULL && before == NULL && error != NULL)
    g_signal_emit (queue->marking, failed_signal, 0, _ ("Could Not Save the Marks"),
                   error->message);
  if (queue->marking != NULL && g_strcmp0 (before, queue->failure) != 0)
    g_signal_emit (queue->marking, changed_signal, 0);
  queue_unref (queue);
}

static void
clear_state (gpointer data)
{
  PtMarkingState *state = data;

  g_clear_object (&state->key);
  g_clear_object (&state->source);
  g_clear_pointer (&state->homework, pt_homework_free);
  g_clear_pointer (&state->marks, pt_class_marks_free);
  g_clear_pointer (&state->records, pt_marks_file_free);
  g_clear_pointer (&state->results, g_ptr_array_unref);
  g_clear_pointer (&state->strays, g_ptr_array_unref);
}

static void
state_unref (PtMarkingState *state)
{
  g_atomic_rc_box_release_full (state, clear_state);
}

static void
state_apply (PtMarkingState *state, const GPtrArray *edits)
{
  g_autofree gboolean *is_edited = g_new0 (gboolean, state->results->len);
  gboolean is_rule_edited = FALSE;

  for (guint i = 0; i < edits->len; i++)
    {
      const PtRecordEdit *edit = edits->pdata[i];
      guint32 student = edit->solution != NULL
                            ? pt_homework_find_variant (state->homework, edit->solution->variant)
                            : PT_NONE;

      pt_marks_file_apply (state->records, edit);
      is_rule_edited |= edit->field == PT_RECORD_RULE;
      if (student != PT_NONE)
        is_edited[student] = TRUE;
    }
  for (guint i = 0; i < state->results->len; i++)
    if (is_rule_edited || is_edited[i])
      {
        g_autoptr (PtResult) before = state->results->pdata[i];

        state->results->pdata[i] = pt_result_new_revised (before, state->homework, state->records);
      }
}

typedef struct
{
  PtMarkingState *state;
  GFile *file;        /* The marks file, or the folder for feedback. */
  GPtrArray *results; /* For feedback. */
  PtCounters *counters;
  GError *error;
} Work;

static void
work_free (gpointer data)
{
  Work *work = data;

  state_unref (work->state);
  g_clear_object (&work->file);
  g_clear_pointer (&work->results, g_ptr_array_unref);
  pt_counters_unref (work->counters);
  g_clear_error (&work->error);
  g_free (work);
}

static void
poll_work (gpointer self, gpointer data)
{
  const Work *work = data;

  g_signal_emit (self, progress_signal, 0,
                 (double) work->counters->examined / MAX (1, work->counters->total));
}

static void
start_work (PtMarking *self, const PtJobKind *kind, Work work)
{
  work.counters = pt_counters_new ();
  pt_job_start (&self->job, kind, g_memdup2 (&work, sizeof work), self);
  g_signal_emit (self, progress_signal, 0, 0.0);
  g_signal_emit (self, changed_signal, 0);
}

static void
end_work (PtMarking *self, const Work *work, const char *heading)
{
  g_signal_emit (self, changed_signal, 0);
  if (work->error != NULL && !g_error_matches (work->error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_signal_emit (self, failed_signal, 0, heading, work->error->message);
}

static void
mark (gpointer data, GCancellable *cancellable)
{
  Work *work = data;
  PtMarkingState *state = work->state;

  work->file = pt_marks_file_locate (state->key);
  state->homework = pt_homework_load (state->key, cancellable, &work->error);
  if (state->homework != NULL)
    state->records = pt_marks_file_load (work->file, NULL, &work->error);
  if (state->records != NULL)
    state->marks = pt_homework_mark (state->homework, state->source, work->counters, cancellable,
                                     &work->error);
  if (state->marks == NULL)
    return;
  state->results = pt_results_new (state->homework, state->marks, state->records);
  state->strays = pt_class_marks_list_strays (state->marks);
}

static void
on_marked (gpointer owner, gpointer data)
{
  PtMarking *self = owner;
  Work *work = data;

  if (work->error == NULL)
    {
      if (self->queue != NULL && g_file_equal (self->queue->file, work->file))
        state_apply (work->state, self->recent);
      else
        {
          g_clear_pointer (&self->queue, queue_unref);
          self->queue = queue_new (work->file, NULL);
          g_set_weak_pointer (&self->queue->marking, self);
        }
      state_unref (self->state);
      self->state = g_atomic_rc_box_acquire (work->state);
    }
  end_work (self, work, _ ("Could Not Mark"));
}

void
pt_marking_open (PtMarking *self, GFile *key, GFile *source)
{
  static const PtJobKind kind = { mark, poll_work, on_marked, work_free };
  PtMarkingState *state = g_atomic_rc_box_new0 (PtMarkingState);

  state->key = g_object_ref (key);
  g_set_object (&state->source, source);
  g_ptr_array_unref (self->recent);
  self->recent = edits_new (self->queue != NULL ? self->queue->edits : NULL);
  if (self->queue != NULL)
    queue_flush (self->queue);
  start_work (self, &kind, (Work){ state });
}

static void
save_feedback (gpointer data, GCancellable *cancellable)
{
  Work *work = data;

  pt_feedback_save (work->state->homework, work->results, work->file, work->counters, cancellable,
                    &work->error);
}

static void
on_feedback_saved (gpointer self, gpointer data)
{
  const Work *work = data;

  end_work (self, work, _ ("Could Not Export"));
  if (work->error == NULL)
    g_signal_emit (self, feedback_saved_signal, 0, work->file);
}

static gpointer
copy_result (gconstpointer result, gpointer data)
{
  return pt_result_ref (result);
}

void
pt_marking_save_feedback (PtMarking *self, GFile *folder)
{
  static const PtJobKind kind = { save_feedback, poll_work, on_feedback_saved, work_free };

  g_return_if_fail (self->state->results != NULL);

  start_work (self, &kind,
              (Work){ g_atomic_rc_box_acquire (self->state), g_object_ref (folder),
                      g_ptr_array_copy (self->state->results, copy_result, NULL) });
}

static void
add_edits (PtMarking *self, const GPtrArray *edits)
{
  state_apply (self->state, edits);
  g_ptr_array_extend_and_steal (self->recent, edits_new (edits));
  g_ptr_array_extend_and_steal (self->queue->edits, edits_new (edits));
  queue_flush (self->queue);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
pt_marking_edit (PtMarking *self,
                 PtRecordField field,
                 guint index,
                 const char *text,
                 GError **error)
{
  g_autoptr (GPtrArray) edits = edits_new (NULL);
  PtRecordEdit *edit;

  g_return_val_if_fail (self->state->results != NULL, FALSE);

  edit = pt_record_edit_new (self->state->homework, field, index, text, error);
  if (edit == NULL)
    return FALSE;
  g_ptr_array_add (edits, edit);
  add_edits (self, edits);
  return TRUE;
}

guint
pt_marking_add_lines (PtMarking *self, const char *text, GPtrArray *notices)
{
  g_autoptr (GPtrArray) edits = NULL;

  g_return_val_if_fail (self->state->results != NULL, 0);

  edits = pt_marks_file_gather_lines (self->state->records, self->state->homework, text, notices);
  add_edits (self, edits);
  return edits->len;
}

const PtMarkingState *
pt_marking_get_state (PtMarking *self)
{
  return self->state;
}

gboolean
pt_marking_is_busy (PtMarking *self)
{
  return self->job != NULL;
}

void
pt_marking_stop (PtMarking *self)
{
  pt_job_stop (self->job);
}

const char *
pt_marking_get_save_failure (PtMarking *self)
{
  return self->queue != NULL ? self->queue->failure : NULL;
}

PtMarking *
pt_marking_new (void)
{
  return g_object_new (PT_TYPE_MARKING, NULL);
}

static void
pt_marking_finalize (GObject *object)
{
  PtMarking *self = PT_MARKING (object);

  pt_job_abandon (&self->job);
  if (self->queue != NULL)
    queue_flush (self->queue);
  g_clear_pointer (&self->queue, queue_unref);
  g_ptr_array_unref (self->recent);
  state_unref (self->state);

  G_OBJECT_CLASS (pt_marking_parent_class)->finalize (object);
}

static void
pt_marking_class_init (PtMarkingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pt_marking_finalize;

  changed_signal = g_signal_new ("changed", PT_TYPE_MARKING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  progress_signal = g_signal_new ("progress", PT_TYPE_MARKING, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_DOUBLE);
  failed_signal = g_signal_new ("failed", PT_TYPE_MARKING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
  feedback_saved_signal = g_signal_new ("feedback-saved", PT_TYPE_MARKING, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_FILE);
}

static void
pt_marking_init (PtMarking *self)
{
  self->state = g_atomic_rc_box_new0 (PtMarkingState);
  self->recent = edits_new (NULL);
}
