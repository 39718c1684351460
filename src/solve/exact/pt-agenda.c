#include "solve/exact/pt-agenda.h"

/* Long enough that picking up a node costs little, and short enough that no thread waits long. */
#define SHIFT_LENGTH (250 * PT_MICROSECOND)

struct _PtAgenda
{
  PtBoard *board;
  gsize node_size;
  PtExploreFunc explore;
  gpointer search;

  /* During a run, under the crew's mutex. */
  GArray *nodes;
  guint n_busy;
  gboolean halted;
};

struct _PtCrew
{
  PtIdleFunc idle;
  gpointer data;
  GPtrArray *threads;

  GMutex mutex;
  GCond changed;
  PtAgenda *agenda;
  guint n_started;
  gboolean dismissed;
};

PtAgenda *
pt_agenda_new (PtBoard *board, gsize node_size, PtExploreFunc explore, gpointer search)
{
  PtAgenda *self = g_new (PtAgenda, 1);

  *self = (PtAgenda){ board, node_size, explore, search };
  self->nodes = g_array_new (FALSE, FALSE, (guint) node_size);
  return self;
}

void
pt_agenda_free (PtAgenda *self)
{
  g_array_unref (self->nodes);
  g_free (self);
}

void
pt_agenda_clear (PtAgenda *self)
{
  g_array_set_size (self->nodes, 0);
}

void
pt_agenda_push (PtAgenda *self, gconstpointer node)
{
  g_array_append_vals (self->nodes, node, 1);
}

gboolean
pt_agenda_is_empty (const PtAgenda *self)
{
  return self->nodes->len == 0;
}

/* Works one shift. Called with the mutex of @crew, if any, which it lets go of meanwhile. Helpers
 * take from the bottom, where the subtrees are largest. */
static gint64
work_shift (PtAgenda *self, PtCrew *crew, guint worker, gint64 length)
{
  guint place = worker == 0 ? self->nodes->len - 1 : 0;
  g_autofree gpointer node =
      g_memdup2 (self->nodes->data + place * self->node_size, self->node_size);
  g_autoptr (GArray) put_off = g_array_new (FALSE, FALSE, (guint) self->node_size);
  PtShift shift = { .worker = worker, .work_left = length, .put_off = put_off };
  gboolean goes_on;

  g_array_remove_index (self->nodes, place);
  self->n_busy++;
  if (crew != NULL)
    g_mutex_unlock (&crew->mutex);

  goes_on = self->explore (self->search, node, &shift);
  self->board->watch->counters->examined += shift.n_nodes;

  if (crew != NULL)
    g_mutex_lock (&crew->mutex);
  self->n_busy--;
  self->halted |= !goes_on;
  /* The deepest was put off first, and must be taken first for the stack to stay small. */
  for (guint i = put_off->len; i-- > 0;)
    pt_agenda_push (self, put_off->data + i * self->node_size);
  if (crew != NULL)
    g_cond_broadcast (&crew->changed);
  return length - shift.work_left;
}

gint64
pt_agenda_run (PtAgenda *self, const PtQuestion *question, PtCrew *crew, gint64 work)
{
  g_autoptr (GMutexLocker) locker = crew != NULL ? g_mutex_locker_new (&crew->mutex) : NULL;
  gint64 done = 0;

  self->halted = FALSE;
  if (crew != NULL)
    crew->agenda = self;

  while (done < work && !self->halted && pt_board_is_open (self->board, question))
    if (!pt_agenda_is_empty (self))
      done += work_shift (self, crew, 0, MIN (work - done, SHIFT_LENGTH));
    else if (crew != NULL && self->n_busy > 0)
      g_cond_wait (&crew->changed, &crew->mutex);
    else
      break;

  if (crew != NULL)
    {
      crew->agenda = NULL;
      while (self->n_busy > 0)
        g_cond_wait (&crew->changed, &crew->mutex);
    }
  return done;
}

static gpointer
help (gpointer data)
{
  PtCrew *self = data;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  guint worker = ++self->n_started;
  gboolean has_idle_work = TRUE;

  while (!self->dismissed)
    if (self->agenda != NULL && !self->agenda->halted && !pt_agenda_is_empty (self->agenda))
      work_shift (self->agenda, self, worker, SHIFT_LENGTH);
    else if (has_idle_work)
      {
        g_mutex_unlock (&self->mutex);
        has_idle_work = self->idle (self->data, worker);
        g_mutex_lock (&self->mutex);
      }
    else
      g_cond_wait (&self->changed, &self->mutex);
  return NULL;
}

PtCrew *
pt_crew_new (guint n_helpers, PtIdleFunc idle, gpointer data)
{
  PtCrew *self = g_new0 (PtCrew, 1);

  self->idle = idle;
  self->data = data;
  self->threads = g_ptr_array_new ();
  g_mutex_init (&self->mutex);
  g_cond_init (&self->changed);
  for (guint i = 0; i < MIN (n_helpers, PT_MOST_THREADS - 1); i++)
    g_ptr_array_add (self->threads, g_thread_new ("solve", help, self));
  return self;
}

void
pt_crew_free (PtCrew *self)
{
  g_mutex_lock (&self->mutex);
  self->dismissed = TRUE;
  g_cond_broadcast (&self->changed);
  g_mutex_unlock (&self->mutex);

  for (guint i = 0; i < self->threads->len; i++)
    g_thread_join (self->threads->pdata[i]);
  g_ptr_array_unref (self->threads);
  g_mutex_clear (&self->mutex);
  g_cond_clear (&self->changed);
  g_free (self);
}
