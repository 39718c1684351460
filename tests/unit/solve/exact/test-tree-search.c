/* The node stack, shared by two workers. */

#include "solve/exact/pt-tree-search.h"

/* A binary tree too deep to finish, whose nodes are their depths. */
#define ENDLESS_DEPTH 60

typedef struct
{
  PtNodeStack *stack;
  gint n_waiting, is_started, is_done;
} Endless;

static void
descend_endlessly (guint depth, PtSlice *slice)
{
  if (!pt_slice_admit (slice, 10 * PT_KILOWORK))
    pt_slice_defer (slice, &depth);
  else
    for (guint child = 0; child < 2 && depth < ENDLESS_DEPTH; child++)
      descend_endlessly (depth + 1, slice);
}

static gboolean
explore_endlessly (gpointer search, gconstpointer node, PtSlice *slice)
{
  Endless *self = search;

  descend_endlessly (*(const guint *) node, slice);
  g_assert_cmpint (g_atomic_int_add (&self->n_waiting, (gint) slice->deferred->len - 1), <, 4000);

  /* Lets the other thread in, even on one core. */
  g_usleep (1);
  return TRUE;
}

static PtTurn
share_endless_search (gpointer data, PtWorkerPool *pool, gboolean may_decline)
{
  PtQuestion always_open = { 1, G_MAXINT64 - 1, TRUE };
  Endless *self = data;

  if (g_atomic_int_compare_and_exchange (&self->is_started, FALSE, TRUE))
    {
      pt_node_stack_run (self->stack, &always_open, pool, 500 * PT_MEGAWORK);
      g_atomic_int_set (&self->is_done, TRUE);
    }
  return g_atomic_int_get (&self->is_done) ? PT_TURN_FINISHED : PT_TURN_DECLINED;
}

static void
test_workers_keep_the_stack_short (void)
{
  g_autoptr (PtCounters) counters = pt_counters_new ();
  PtStop stop = { 0 };
  PtProblem empty = { 0 };
  g_autoptr (PtBoundTable) table = pt_bound_table_new (&empty, &stop, counters, 0, -1);
  Endless search = { .n_waiting = 1 };
  guint root = 0;

  search.stack = pt_node_stack_new (table, sizeof root, explore_endlessly, &search);
  pt_node_stack_push (search.stack, &root);
  pt_worker_pool_run (2, share_endless_search, &search);
  g_assert_false (pt_node_stack_is_empty (search.stack));
  pt_node_stack_free (search.stack);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tree-search/short-stack", test_workers_keep_the_stack_short);
  return g_test_run ();
}
