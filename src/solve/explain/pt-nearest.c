/* The best partition on one group fewer, which shows by how much the target is missed. It is a
 * short run of the solver: of the portfolio on a small problem, and of multilevel on a large one.
 */

#include "solve/exact/pt-merge.h"
#include "solve/exact/pt-portfolio.h"
#include "solve/explain/pt-explain-private.h"
#include "solve/multilevel/pt-multilevel.h"

#define PORTFOLIO_WORK (250 * PT_MEGAWORK)

/* Up to this many edges, multilevel has time for more than its first answer. */
#define MAX_EDGES_FOR_ROUNDS 20000

static void
search_small (PtProof *proof,
              const PtProblem *problem,
              const PtPartition *found,
              const PtStop *stop)
{
  guint k = proof->claim.n_groups;
  g_autoptr (PtCounters) counters = pt_counters_new ();
  g_autoptr (PtBoundTable) table = pt_bound_table_new (problem, stop, counters, k, -1);
  g_autoptr (PtPortfolio) portfolio = NULL;
  guint8 group[PT_MAX_EXACT_VERTICES];

  for (guint v = 0; v < problem->n_vertices; v++)
    group[v] = (guint8) v;
  pt_merge_offer (table, group);
  for (guint v = 0; found != NULL && v < found->n_vertices; v++)
    group[pt_problem_get_image (problem, v)] = (guint8) found->group[v];
  pt_merge_offer (table, group);
  if (table->entry[k].tk > proof->claim.limit)
    pt_bound_table_raise_bound (table, k, (PtBound){ proof->claim.limit + 1, PT_ARGUMENT_SEARCH });

  portfolio = pt_portfolio_new (table, k, 1);
  while (pt_portfolio_get_work (portfolio) < PORTFOLIO_WORK &&
         pt_portfolio_take_turn (portfolio, NULL, FALSE) != PT_TURN_FINISHED)
    continue;
  proof->nearest = pt_bound_table_dup_partition (table, k, &proof->nearest_tk);
  proof->is_nearest_best = table->entry[k].bound == proof->nearest_tk;
}

static void
search_large (PtProof *proof, const PtGraph *graph, const PtStop *stop)
{
  PtGoal goal = { .pins = proof->pins, .n_threads = 1, .seed = 1 };
  g_autoptr (PtMultilevel) multilevel = pt_multilevel_new (graph, &goal, NULL, stop->cancellable);

  pt_multilevel_set_deadline (multilevel, stop->deadline);
  proof->nearest = pt_multilevel_find_least_tk (
      multilevel, proof->claim.n_groups, proof->claim.limit + 1,
      graph->n_edges <= MAX_EDGES_FOR_ROUNDS ? PT_EFFORT_BRIEF : PT_EFFORT_QUICK,
      &proof->nearest_tk);
  proof->is_nearest_best = (proof->claim.n_groups == 1 && graph->machine == NULL) ||
                           proof->nearest_tk == proof->claim.limit + 1;
}

void
pt_proof_add_nearest (PtProof *proof,
                      const PtProblem *problem,
                      const PtPartition *found,
                      const PtStop *stop)
{
  guint k = proof->claim.n_groups;

  if (k < MAX (problem->n_pins, 1) || k > problem->n_vertices || pt_stop_is_due (stop))
    return;
  if (problem->n_vertices <= PT_MAX_EXACT_VERTICES && problem->graph->machine == NULL)
    search_small (proof, problem, found, stop);
  else
    search_large (proof, problem->graph, stop);
}
