#include "teach/compare/pt-comparison.h"

#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "model/analysis/pt-traffic.h"
#include "solve/machine/pt-place.h"
#include "solve/multilevel/pt-multilevel.h"
#include "solve/textbook/pt-textbook.h"

struct _PtComparison
{
  PtGraph *graph;
  GBytes *positions;
  PtGoal goal; /* Owns its pins. */

  GArray *entries; /* The given ones, and then room for every method. */
  guint n_given;
  _Atomic guint n_done; /* Raising it publishes what was written before. */

  PtMethodList methods;
  _Atomic guint next; /* An index into those. */
};

static void
clear_entry (gpointer data)
{
  PtEntry *entry = data;

  g_free (entry->title);
  g_clear_pointer (&entry->partition, pt_partition_unref);
  g_clear_pointer (&entry->loads, pt_loads_free);
}

PtComparison *
pt_comparison_new (const PtGraph *graph, GBytes *positions, const PtGoal *goal, GError **error)
{
  PtComparison *self;

  if (goal->n_groups < 1 || goal->n_groups > graph->n_vertices)
    {
      pt_refuse (error,
                 ngettext ("The graph has %u task, and each processor needs one of its own.",
                           "The graph has %u tasks, and each processor needs one of its own.",
                           graph->n_vertices),
                 graph->n_vertices);
      return NULL;
    }

  if (!pt_place_check_room (graph->machine, goal->n_groups, error))
    return NULL;

  self = g_atomic_rc_box_new0 (PtComparison);
  self->graph = pt_graph_ref (graph);
  self->positions = positions != NULL ? g_bytes_ref (positions) : g_bytes_new (NULL, 0);
  self->goal = *goal;
  self->goal.method = PT_METHOD_AUTOMATIC;
  self->goal.pins = g_memdup2 (goal->pins, graph->n_vertices * sizeof *goal->pins);
  self->entries = g_array_new (FALSE, TRUE, sizeof (PtEntry));
  g_array_set_clear_func (self->entries, clear_entry);
  self->methods = pt_method_list (PT_TRAIT_HEURISTIC);
  self->methods.items[self->methods.length++] = PT_METHOD_AUTOMATIC;
  g_array_set_size (self->entries, self->methods.length);
  return self;
}

PtComparison *
pt_comparison_ref (const PtComparison *self)
{
  return g_atomic_rc_box_acquire ((PtComparison *) self);
}

static void
clear_comparison (gpointer data)
{
  PtComparison *self = data;

  g_array_unref (self->entries);
  g_free ((guint32 *) self->goal.pins);
  g_bytes_unref (self->positions);
  pt_graph_unref (self->graph);
}

void
pt_comparison_unref (PtComparison *self)
{
  g_atomic_rc_box_release_full (self, clear_comparison);
}

void
pt_comparison_add_given (PtComparison *self, const char *title, const PtPartition *partition)
{
  PtEntry entry = {
    .method = "given",
    .title = g_strdup (title),
    .idea = _ (
        "A split that you kept or imported. It competes only with splits on as many processors."),
    .given = TRUE,
    .partition = pt_partition_ref (partition),
  };

  g_array_insert_val (self->entries, self->n_given++, entry);
}

/* This is the very V-cycle that a trace steps through. That one knows no pins, so with pins it is
 * the solver's first. */
static PtPartition *
run_multilevel (const PtGraph *graph, const PtGoal *goal, GCancellable *cancellable)
{
  g_autoptr (PtMultilevel) multilevel = NULL;
  g_autoptr (GPtrArray) stages = NULL;
  gint64 tk;

  if (goal->pins != NULL)
    {
      multilevel = pt_multilevel_new (graph, goal, NULL, cancellable);
      return pt_multilevel_find_least_tk (multilevel, goal->n_groups, 0, PT_EFFORT_QUICK, &tk);
    }
  stages = pt_multilevel_list_stages (graph, goal->n_groups, goal->seed, cancellable);
  return stages != NULL ? pt_partition_ref (((PtMultilevelStage *) stages->pdata[0])->after) : NULL;
}

/* Returns: (transfer full) (nullable): the groups of a @method that knows no machine. */
static PtPartition *
run_heuristic (PtComparison *self, PtMethod method, GCancellable *cancellable)
{
  const PtGraph *graph = self->graph->machine != NULL ? self->graph->plain : self->graph;
  const PtGoal *goal = &self->goal;

  if (pt_method_has (method, PT_TRAIT_TEXTBOOK))
    {
      PtTextbookTask task = { method, goal->n_groups, g_bytes_get_data (self->positions, NULL),
                              goal->seed };

      if (task.positions == NULL &&
          (method == PT_METHOD_COORDINATE || method == PT_METHOD_INERTIAL))
        return NULL;
      return pt_textbook_partition (graph, &task, cancellable);
    }

  return run_multilevel (graph, goal, cancellable);
}

/* Returns: (transfer full) (nullable): the partition of @method. */
static PtPartition *
run_method (PtComparison *self, PtMethod method, gboolean *proven, GCancellable *cancellable)
{
  g_autoptr (PtPartition) groups = NULL;
  g_autoptr (PtAnswer) answer = NULL;

  if (method != PT_METHOD_AUTOMATIC)
    {
      groups = run_heuristic (self, method, cancellable);
      return groups != NULL ? pt_place_groups (self->graph, groups, self->goal.pins,
                                               &(PtStop){ cancellable }, NULL)
                            : NULL;
    }
  answer = pt_solve (self->graph, &self->goal, NULL, cancellable, NULL);
  if (answer == NULL)
    return NULL;
  *proven = answer->status == PT_STATUS_OPTIMAL;
  return g_steal_pointer (&answer->partition);
}

static void
score_entry (const PtComparison *self, PtEntry *entry)
{
  g_autoptr (PtTraffic) traffic = pt_traffic_new (self->graph, entry->partition);
  const guint32 *pins = self->goal.pins;

  entry->loads = pt_loads_new (self->graph, entry->partition);
  entry->volume = traffic->volume;
  entry->max_neighbours = traffic->max_neighbours;
  entry->breaks_pins = !pt_partition_keeps_pins (entry->partition, pins);
  for (guint v = 0; self->graph->machine != NULL && pins != NULL && v < self->graph->n_vertices;
       v++)
    entry->breaks_pins |= pins[v] != PT_NONE && pins[v] != entry->partition->group[v];
}

gboolean
pt_comparison_advance (PtComparison *self, GCancellable *cancellable)
{
  PtEntry *entry = &g_array_index (self->entries, PtEntry, self->n_done);

  if (self->next == self->methods.length || g_cancellable_is_cancelled (cancellable))
    return FALSE;

  if (!entry->given)
    {
      PtMethod method = self->methods.items[self->next];
      gint64 start = g_get_monotonic_time ();
      g_autoptr (PtPartition) found = run_method (self, method, &entry->proven, cancellable);

      entry->seconds = (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
      self->next++;
      if (found == NULL)
        return !g_cancellable_is_cancelled (cancellable);

      /* So that methods which agree have the same colours. */
      entry->partition = self->graph->machine != NULL
                             ? pt_partition_ref (found)
                             : pt_partition_new_canonical (found->n_vertices, found->group);
      entry->method = pt_method_to_string (method);
      entry->title = g_strdup (pt_method_get_title (method));
      entry->idea = pt_method_get_idea (method);
    }

  score_entry (self, entry);
  self->n_done++;
  return !g_cancellable_is_cancelled (cancellable);
}

gboolean
pt_comparison_is_solver_next (const PtComparison *self)
{
  return self->next + 1 == self->methods.length;
}

void
pt_comparison_set_time_limit (PtComparison *self, double seconds)
{
  self->goal.time_limit = seconds;
}

const char *
pt_comparison_get_next_title (const PtComparison *self)
{
  guint next = self->next;

  return next < self->methods.length ? pt_method_get_title (self->methods.items[next]) : NULL;
}

const PtGraph *
pt_comparison_get_graph (const PtComparison *self)
{
  return self->graph;
}

guint
pt_comparison_count (const PtComparison *self)
{
  return self->n_done;
}

const PtEntry *
pt_comparison_get_entry (const PtComparison *self, guint index)
{
  g_return_val_if_fail (index < self->n_done, NULL);

  return &g_array_index (self->entries, PtEntry, index);
}

PtComparisonBest
pt_comparison_find_best (const PtComparison *self, guint n_entries)
{
  PtComparisonBest best = { self->goal.n_groups, G_MAXINT64, G_MAXINT64 };

  for (guint i = 0; i < n_entries; i++)
    {
      const PtLoads *loads = pt_comparison_get_entry (self, i)->loads;

      if (loads->n_used == best.n_groups)
        {
          best.cut = MIN (best.cut, loads->cut);
          best.tk = MIN (best.tk, loads->tk);
        }
    }
  return best;
}
