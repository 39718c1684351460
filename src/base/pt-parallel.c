#include "base/pt-parallel.h"

#include <stdatomic.h>

typedef struct
{
  guint count;
  PtParallelFunc func;
  gpointer data;
  GCancellable *cancellable;
  _Atomic guint next;
  GError *_Atomic error; /* The first. */
} Loop;

static gpointer
run_iterations (gpointer data)
{
  Loop *self = data;

  for (guint index = self->next++; index < self->count && self->error == NULL; index = self->next++)
    {
      GError *error = NULL, *none = NULL;

      if ((g_cancellable_set_error_if_cancelled (self->cancellable, &error) ||
           !self->func (index, self->data, &error)) &&
          !atomic_compare_exchange_strong (&self->error, &none, error))
        g_error_free (error);
    }
  return NULL;
}

gboolean
pt_parallel_for (guint count,
                 PtParallelFunc func,
                 gpointer data,
                 GCancellable *cancellable,
                 GError **error)
{
  Loop loop = { count, func, data, cancellable };
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();

  for (guint i = 1; i < MIN (count, g_get_num_processors ()); i++)
    g_ptr_array_add (threads, g_thread_new ("loop", run_iterations, &loop));
  run_iterations (&loop);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
  if (loop.error != NULL)
    g_propagate_error (error, loop.error);
  return loop.error == NULL;
}
