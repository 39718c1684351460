/* The solver on several threads, while another thread reads its counters and cancels it.
 * build-aux/test-threads runs this under ThreadSanitizer. */

#include "model/pt-graph-builder.h"
#include "model/pt-loads.h"
#include "solve/pt-solve.h"
#include "support/pt-test-graphs.h"
#include "support/system/pt-test-system.h"

#define N_THREADS 3

/* The reader wants to see this many counts of work done while the solver has several threads. */
#define N_READINGS 20

typedef struct
{
  PtGraph *graph;
  PtGoal goal;
  PtCounters *counters;
  GCancellable *cancellable;
  gboolean is_curve;
  _Atomic guint n_threads_before;
  _Atomic gboolean has_ended;
} Run;

static void
assert_tk (const PtGraph *graph, const PtPartition *partition, gint64 tk)
{
  g_autoptr (PtLoads) loads = pt_loads_new (graph, partition);

  g_assert_cmpint (loads->tk, ==, tk);
}

/* Publishes a curve's progress as pt_solve() does its own. */
static void
publish_curve (const PtCurve *curve, gpointer data)
{
  Run *run = data;

  for (guint i = 0; i < curve->points->len; i++)
    {
      const PtCurvePoint *point = pt_curve_get_point (curve, i);

      pt_counters_set_best (run->counters, point->partition, point->tk);
      run->counters->examined++;
    }
}

static gpointer
solve (gpointer data)
{
  Run *run = data;
  g_autoptr (GError) error = NULL;

  run->n_threads_before = test_count_threads ();
  if (run->is_curve)
    {
      g_autoptr (PtCurve) curve =
          pt_solve_curve (run->graph, &run->goal, publish_curve, run, run->cancellable, &error);

      g_assert_no_error (error);
      g_assert_cmpuint (curve->points->len, >, 1);
    }
  else
    {
      g_autoptr (PtAnswer) answer =
          pt_solve (run->graph, &run->goal, run->counters, run->cancellable, &error);

      g_assert_no_error (error);
      g_assert_nonnull (answer->partition);
    }
  run->has_ended = TRUE;
  return NULL;
}

/* Cancels the run once it has examined @min_examined and has been read often enough. Fails if it
 * ends first, as it then may never have had a second thread. */
static void
read_and_cancel (PtGraph *graph, PtGoal goal, gboolean is_curve, guint64 min_examined)
{
  g_autoptr (PtCounters) counters = pt_counters_new ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Run run = { graph, goal, counters, cancellable, is_curve };
  guint64 examined = 0;
  GThread *thread;

  run.goal.n_threads = N_THREADS;
  thread = g_thread_new ("solver", solve, &run);
  for (guint n_readings = 0; n_readings < (is_curve ? 2 : N_READINGS) || examined < min_examined;
       g_usleep (500))
    {
      gint64 tk, bound = counters->tk_bound;
      g_autoptr (PtPartition) best = pt_counters_dup_best (counters, &tk);
      guint64 now = counters->examined;

      g_assert_false (run.has_ended);
      g_assert_cmpuint (now, >=, examined);
      if (best == NULL)
        continue;
      assert_tk (graph, best, tk);
      g_assert_cmpint (bound, <=, tk);
      if (test_count_threads () > run.n_threads_before)
        {
          n_readings += now > examined;
          examined = now;
        }
    }
  g_cancellable_cancel (cancellable);
  g_thread_join (thread);
}

/* Too dense for any proof to end. */
static PtGraph *
graph_dense (guint n)
{
  g_autoptr (PtGraphBuilder) builder = pt_graph_builder_new ();
  PtRandom random = { 1 };

  for (guint v = 0; v < n; v++)
    {
      pt_graph_builder_add_vertex (builder, NULL, 500 + pt_random_below (&random, 1000));
      for (guint u = 0; u < v; u++)
        if (pt_random_below (&random, 3) == 0)
          pt_graph_builder_add_edge (builder, u, v, 1 + pt_random_below (&random, 60));
    }
  return pt_graph_builder_end (builder);
}

static void
test_exact_search (void)
{
  g_autoptr (PtGraph) graph = graph_dense (100);

  read_and_cancel (graph, (PtGoal){ .n_groups = 6 }, FALSE, 2000000);
}

static void
test_exact_curve (void)
{
  g_autoptr (PtGraph) graph = graph_dense (100);

  read_and_cancel (graph, (PtGoal){ .n_groups = 12 }, TRUE, 60);
}

/* Runs to the end, so that the threads also meet the moment at which a question closes. */
static void
test_exact_proofs (void)
{
  g_autoptr (PtGraph) graph = graph_dense (22);
  g_autoptr (PtCurve) curve =
      pt_solve_curve (graph, &(PtGoal){ .n_threads = N_THREADS }, NULL, NULL, NULL, NULL);

  for (guint k = 3; k <= 6; k++)
    {
      PtGoal goal = { .n_groups = k, .n_threads = N_THREADS };
      g_autoptr (PtAnswer) answer = pt_solve (graph, &goal, NULL, NULL, NULL);

      g_assert_cmpint (answer->status, ==, PT_STATUS_OPTIMAL);
      g_assert_cmpint (answer->tk, ==, pt_curve_find (curve, k)->tk);
    }
}

static void
test_multilevel_search (void)
{
  g_autoptr (PtGraph) graph = graph_mesh (50, 50);

  read_and_cancel (graph, (PtGoal){ .n_groups = 23 }, FALSE, 2000000);
}

static void
test_multilevel_curve (void)
{
  g_autoptr (PtGraph) graph = graph_mesh (50, 50);

  read_and_cancel (graph, (PtGoal){ .n_groups = 40 }, TRUE, 60);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/threads/exact/search", test_exact_search);
  g_test_add_func ("/threads/exact/curve", test_exact_curve);
  g_test_add_func ("/threads/exact/proofs", test_exact_proofs);
  g_test_add_func ("/threads/multilevel/search", test_multilevel_search);
  g_test_add_func ("/threads/multilevel/curve", test_multilevel_curve);
  return g_test_run ();
}
