#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "teach/steps/pt-trace-private.h"

PtTraceSetup *
pt_trace_setup_copy (const PtTraceSetup *self)
{
  PtTraceSetup *copy = g_memdup2 (self, sizeof *self);

  pt_graph_ref (self->graph);
  g_bytes_ref (self->positions);
  if (self->start != NULL)
    pt_partition_ref (self->start);
  copy->pins = g_memdup2 (self->pins, self->graph->n_vertices * sizeof *self->pins);
  return copy;
}

void
pt_trace_setup_free (PtTraceSetup *self)
{
  g_free ((guint32 *) self->pins);
  if (self->start != NULL)
    pt_partition_unref ((PtPartition *) self->start);
  g_bytes_unref (self->positions);
  pt_graph_unref ((PtGraph *) self->graph);
  g_free (self);
}

gboolean
pt_trace_setup_equal (const PtTraceSetup *a, const PtTraceSetup *b)
{
  if (a->method != b->method || a->graph != b->graph || a->positions != b->positions)
    return FALSE;
  if (pt_method_has (a->method, PT_TRAIT_PUBLISHED))
    return a->speedup == b->speedup &&
           (a->pins == NULL || b->pins == NULL
                ? a->pins == b->pins
                : memcmp (a->pins, b->pins, a->graph->n_vertices * sizeof *a->pins) == 0);
  return a->n_groups == b->n_groups && a->seed == b->seed &&
         (a->start == NULL || b->start == NULL ? a->start == b->start
                                               : pt_partition_equal (a->start, b->start));
}

static const PtTraceKind *
get_kind (PtMethod method)
{
  if (pt_method_has (method, PT_TRAIT_PUBLISHED))
    return &pt_search_trace;
  return pt_method_has (method, PT_TRAIT_TEXTBOOK) ? &pt_textbook_trace : &pt_multilevel_trace;
}

/* Returns: (nullable): why @setup cannot be run. */
static const char *
find_fault (const PtTraceSetup *setup)
{
  if (setup->graph->n_vertices == 0)
    return _ ("The graph has no tasks.");
  if (pt_method_has (setup->method, PT_TRAIT_PUBLISHED))
    return setup->graph->serial_ticks > 0 ? NULL
                                          : _ ("All tasks take 0, so speedup has no meaning.");
  if (setup->n_groups < 1 || setup->n_groups > setup->graph->n_vertices)
    return _ ("Each processor needs a task of its own.");
  return NULL;
}

PtTrace *
pt_trace_new (const PtTraceSetup *setup, GCancellable *cancellable, GError **error)
{
  const char *fault = find_fault (setup);
  g_autoptr (PtTrace) self = NULL;

  g_return_val_if_fail (pt_method_has (setup->method, PT_TRAIT_TRACEABLE), NULL);

  if (fault != NULL)
    {
      pt_refuse (error, "%s", fault);
      return NULL;
    }

  self = g_atomic_rc_box_new0 (PtTrace);
  self->setup = pt_trace_setup_copy (setup);
  for (guint i = 0; i < PT_N_LANDMARKS; i++)
    self->landmarks[i] = g_array_new (FALSE, FALSE, sizeof (guint));
  g_mutex_init (&self->mutex);

  self->kind = get_kind (setup->method);
  self->kind->scan (self, cancellable);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  return g_steal_pointer (&self);
}

PtTrace *
pt_trace_ref (const PtTrace *self)
{
  return g_atomic_rc_box_acquire ((PtTrace *) self);
}

static void
clear_trace (gpointer data)
{
  PtTrace *self = data;

  g_clear_pointer (&self->data, self->kind->free_data);
  g_mutex_clear (&self->mutex);
  for (guint i = 0; i < PT_N_LANDMARKS; i++)
    g_array_unref (self->landmarks[i]);
  pt_trace_setup_free (self->setup);
}

void
pt_trace_unref (PtTrace *self)
{
  g_atomic_rc_box_release_full (self, clear_trace);
}

const PtTraceSetup *
pt_trace_get_setup (const PtTrace *self)
{
  return self->setup;
}

guint
pt_trace_get_last_step (const PtTrace *self)
{
  return self->last_step;
}

void
pt_trace_add_landmark (PtTrace *self, PtLandmark landmark, guint step)
{
  GArray *steps = self->landmarks[landmark];

  g_assert (steps->len == 0 || g_array_index (steps, guint, steps->len - 1) <= step);
  g_array_append_val (steps, step);
}

guint
pt_trace_find_next (const PtTrace *self, PtLandmark landmark, guint step)
{
  const GArray *steps = self->landmarks[landmark];

  for (guint i = 0; i < steps->len; i++)
    if (g_array_index (steps, guint, i) > step)
      return g_array_index (steps, guint, i);
  return self->last_step;
}

PtFrame *
pt_trace_dup_frame (PtTrace *self, guint step, GCancellable *cancellable)
{
  PtFrame *frame;

  g_return_val_if_fail (step <= self->last_step, NULL);

  g_mutex_lock (&self->mutex);
  frame = self->kind->dup_frame (self, step, cancellable);
  g_mutex_unlock (&self->mutex);
  return frame;
}

const char *const *
pt_trace_get_code (PtMethod method)
{
  return get_kind (method)->get_code (method);
}

const char *
pt_trace_get_source (PtMethod method)
{
  static const char *const sources[PT_N_METHODS] = {
    [PT_METHOD_EQ2_1] = N_ ("Eq2_1 is its name in the Russian paper on partitioning (see Compare)"),
    [PT_METHOD_EQ3_1] = N_ ("Eq3_1 is its name in the Russian paper on partitioning (see Compare)"),
    [PT_METHOD_KERNIGHAN_LIN] = N_ ("After Kernighan and Lin, 1970"),
    [PT_METHOD_FIDUCCIA_MATTHEYSES] = N_ ("After Fiduccia and Mattheyses, 1982"),
    [PT_METHOD_GROWING] = N_ ("After Farhat, 1988"),
    [PT_METHOD_COORDINATE] = N_ ("After Berger and Bokhari, 1987"),
    [PT_METHOD_INERTIAL] = N_ ("After Williams, 1991"),
    [PT_METHOD_SPECTRAL] = N_ ("After Pothen, Simon and Liou, 1990"),
    [PT_METHOD_MULTILEVEL] = N_ ("After Hendrickson and Leland, 1995"),
  };

  g_return_val_if_fail (pt_method_has (method, PT_TRAIT_TRACEABLE), NULL);

  return _ (sources[method]);
}

const char *
pt_trace_get_glossary (PtMethod method)
{
  if (pt_method_has (method, PT_TRAIT_PUBLISHED))
    return _ ("T1 is the time on one processor, S the target speedup and n the number of tasks. "
              "Class np is all the splits on np processors. A hit is a split within the limit. chi "
              "gives the processor of each task, and psi puts the splits in order.");
  if (pt_method_has (method, PT_TRAIT_REFINES))
    return _ ("A vertex is a task, and an edge is a message. D is the weight of a vertex’s edges "
              "to the other side, less those to its own. w(a,b) is the edge between a and b. A "
              "prefix is the first few steps of a pass.");
  if (method == PT_METHOD_SPECTRAL)
    return _ ("A vertex is a task, and an edge is a message. The Laplacian L has the total of each "
              "vertex’s edges on its diagonal, and minus each edge elsewhere. x has length 1, and "
              "its entries add up to 0.");
  if (method == PT_METHOD_MULTILEVEL)
    return _ ("A vertex is a task, or several that were merged. An edge is all the messages "
              "between two vertices.");
  return _ ("A vertex is a task, and an edge is a message. The weighted median is the place that "
            "gives each side its share of the work.");
}
