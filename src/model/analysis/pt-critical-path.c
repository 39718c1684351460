/* Vertices are taken in topological order (Kahn, 1962), so the earliest start of each is final when
 * its turn comes. A vertex on a cycle never has its turn. */

#include "model/analysis/pt-critical-path.h"

#include "base/pt-i18n.h"
#include "model/machine/pt-machine.h"
#include "model/pt-ticks.h"

#define MOST_NAMED 6

typedef struct
{
  gint64 start;
  guint32 cause;   /* The predecessor that ends last, or PT_NONE. */
  guint32 n_waits; /* Its dependencies on vertices that have not had their turn. */
  guint32 first;   /* The head of the list of those that begin at it, or PT_NONE. */
} Task;

/* Returns: the vertex that ends last, or PT_NONE if there is a cycle. */
static guint32
schedule (const PtGraph *graph, const PtDependency *dependencies, const guint32 *next, Task *tasks)
{
  g_autofree guint32 *ready = g_new (guint32, graph->n_vertices);
  guint32 last = PT_NONE;
  gint64 latest = -1;
  guint n_ready = 0;

  for (guint v = 0; v < graph->n_vertices; v++)
    if (tasks[v].n_waits == 0)
      ready[n_ready++] = v;
  for (guint turn = 0; turn < n_ready; turn++)
    {
      guint32 v = ready[turn];
      gint64 end = tasks[v].start + graph->vertex_ticks[v];

      if (end > latest)
        {
          latest = end;
          last = v;
        }
      for (guint32 i = tasks[v].first; i != PT_NONE; i = next[i])
        {
          Task *after = &tasks[dependencies[i].after];

          if (end > after->start)
            {
              after->start = end;
              after->cause = v;
            }
          if (--after->n_waits == 0)
            ready[n_ready++] = dependencies[i].after;
        }
    }
  return n_ready == graph->n_vertices ? last : PT_NONE;
}

static gint64
time_on_fastest (const PtGraph *graph, gint64 ticks)
{
  gint64 least = graph->machine != NULL ? G_MAXINT64 : ticks;

  for (guint rank = 0; graph->machine != NULL && rank < graph->machine->n_ranks; rank++)
    least = MIN (least, pt_machine_time_work (graph, rank, ticks));
  return least;
}

static PtCriticalPath *
trace_back (const PtGraph *graph, const Task *tasks, guint32 last)
{
  PtCriticalPath *self;
  guint count = 0;

  for (guint32 v = last; v != PT_NONE; v = tasks[v].cause)
    count++;
  self = g_atomic_rc_box_alloc (sizeof *self + count * sizeof *self->vertices);
  self->ticks = time_on_fastest (graph, tasks[last].start + graph->vertex_ticks[last]);
  self->n_vertices = count;
  for (guint32 v = last; v != PT_NONE; v = tasks[v].cause)
    self->vertices[--count] = v;
  return self;
}

PtCriticalPath *
pt_critical_path_new (const PtGraph *graph, GBytes *dependencies)
{
  gsize size = 0;
  const PtDependency *all = dependencies != NULL ? g_bytes_get_data (dependencies, &size) : NULL;
  guint count = (guint) (size / sizeof *all);
  g_autofree Task *tasks = NULL;
  g_autofree guint32 *next = NULL;
  guint32 last;

  if (count == 0)
    return NULL;
  tasks = g_new0 (Task, graph->n_vertices);
  next = g_new (guint32, count);
  for (guint v = 0; v < graph->n_vertices; v++)
    tasks[v].cause = tasks[v].first = PT_NONE;
  for (guint i = count; i-- > 0;)
    {
      g_assert (all[i].before < graph->n_vertices && all[i].after < graph->n_vertices);
      next[i] = tasks[all[i].before].first;
      tasks[all[i].before].first = i;
      tasks[all[i].after].n_waits++;
    }
  last = schedule (graph, all, next, tasks);
  return last != PT_NONE ? trace_back (graph, tasks, last) : NULL;
}

PtCriticalPath *
pt_critical_path_ref (const PtCriticalPath *self)
{
  return g_atomic_rc_box_acquire ((PtCriticalPath *) self);
}

void
pt_critical_path_unref (PtCriticalPath *self)
{
  g_atomic_rc_box_release (self);
}

char *
pt_critical_path_describe (const PtCriticalPath *self, const PtGraph *graph)
{
  g_autoptr (GString) chain = g_string_new (NULL);
  PtText scratch;

  for (guint i = 0; i < MIN (self->n_vertices, MOST_NAMED) - 1; i++)
    g_string_append_printf (chain, "%s → ", pt_graph_get_name (graph, self->vertices[i], &scratch));
  if (self->n_vertices > MOST_NAMED)
    g_string_append (chain, "… → ");
  g_string_append (chain,
                   pt_graph_get_name (graph, self->vertices[self->n_vertices - 1], &scratch));

  /* Translators: a chain of tasks such as “A → B → C”, a time, and a speedup. */
  return g_strdup_printf (_ ("The critical path %s takes %s. If tasks must keep their order, the "
                             "speedup is at most %s×."),
                          chain->str, pt_ticks_show_bound (graph, self->ticks).text,
                          pt_number_show_speedup (graph->serial_ticks, self->ticks).text);
}
