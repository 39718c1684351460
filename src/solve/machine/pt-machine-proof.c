/* Prices, cases and flows take a group's load to be the same on any processor, so none is shown on
 * a machine. Two arguments are short enough to check by hand. Failing those, the search is run
 * again on the claim alone, so that the cases that it counts are those of this proof. */

#include "solve/machine/pt-machine-proof.h"

#include "solve/machine/pt-machine-bound.h"
#include "solve/machine/pt-rank-search.h"
#include "solve/pt-work.h"

#define SEARCH_WORK (1000 * PT_MEGAWORK)
#define NEAREST_WORK (250 * PT_MEGAWORK)

static gboolean
prove_by_speeds (PtProof *proof, const PtMachineBound *bound)
{
  const PtTopology *machine = bound->graph->machine;
  g_autofree guint32 *sorted = pt_machine_sort_ranks (machine, NULL, 0);
  guint k = proof->claim.n_groups;

  proof->speeds = g_array_sized_new (FALSE, FALSE, sizeof (guint32), k);
  for (guint i = 0; i < k; i++)
    g_array_append_val (proof->speeds, machine->speed[sorted[i]]);
  if (pt_machine_bound_share (bound, bound->graph->serial_ticks, pt_proof_sum_speeds (proof)) <=
      proof->claim.limit)
    return FALSE;
  proof->kind = PT_PROOF_SPEEDS;
  return TRUE;
}

static gboolean
prove_by_neighbours (PtProof *proof, const PtMachineBound *bound)
{
  g_autoptr (PtGraph) relaxed = pt_relaxation_new_graph (bound->graph, bound->relaxation.top_speed,
                                                         bound->relaxation.least_factor);
  gint64 highest = proof->claim.limit;

  for (guint v = 0; v < relaxed->n_vertices; v++)
    {
      PtLoad load = { relaxed->vertex_ticks[v] };

      for (guint32 arc = relaxed->first_arc[v]; arc < relaxed->first_arc[v + 1]; arc++)
        load.communication +=
            MIN (relaxed->arc_ticks[arc], relaxed->vertex_ticks[relaxed->neighbour[arc]]);
      if (pt_load_total (&load) > highest)
        {
          highest = pt_load_total (&load);
          proof->kind = PT_PROOF_NEIGHBOURS;
          proof->vertex = v;
          proof->largest = load;
        }
    }
  return proof->kind == PT_PROOF_NEIGHBOURS;
}

/* Returns: how many nodes it takes to refute the claim, or 0 if that takes too long. */
static guint64
count_cases (const PtClaim *claim,
             const PtProblem *problem,
             const guint32 *pins,
             const PtStop *stop)
{
  guint fewest = claim->kind == PT_CLAIM_LEAST_TK ? claim->n_groups : MAX (problem->n_pins, 1);
  gint64 work = SEARCH_WORK;
  guint64 n_nodes = 0;

  for (guint k = fewest; k <= MIN (claim->n_groups, problem->n_vertices); k++)
    {
      g_autoptr (PtRankSearch) search = pt_rank_search_new (problem, pins, k, k, stop);

      while (pt_rank_search_is_open (search, claim->limit) && search->work < work &&
             !pt_stop_is_due (stop))
        pt_rank_search_take_turn (search, claim->limit);
      if (search->bound.tk <= claim->limit)
        return 0;
      work -= search->work;
      n_nodes += search->n_nodes;
    }
  return n_nodes;
}

static void
add_nearest (PtProof *proof, const PtProblem *problem, const guint32 *pins, const PtStop *stop)
{
  g_autoptr (PtRankSearch) search =
      pt_rank_search_new (problem, pins, proof->claim.n_groups, 1, stop);

  while (pt_rank_search_is_open (search, G_MAXINT64) && search->work < NEAREST_WORK &&
         !pt_stop_is_due (stop))
    pt_rank_search_take_turn (search, G_MAXINT64);
  proof->nearest = pt_rank_search_dup_partition (search);
  proof->nearest_tk = search->tk;
  proof->is_nearest_best = search->bound.tk == search->tk;
}

void
pt_prove_on_machine (PtProof *proof,
                     const PtGraph *graph,
                     const PtAnswer *answer,
                     const PtStop *stop)
{
  g_autoptr (PtProblem) problem = pt_problem_new (graph, proof->pins);
  g_autoptr (PtMachineBound) bound = pt_machine_bound_new (graph, problem, proof->pins);
  gboolean is_small = problem->n_vertices <= PT_MAX_ASSIGNED_VERTICES;

  if (is_small && proof->claim.kind == PT_CLAIM_TOO_FEW && !proof->uses_all &&
      proof->claim.n_groups <= problem->n_vertices)
    add_nearest (proof, problem, bound->pins, stop);
  if (prove_by_speeds (proof, bound) || prove_by_neighbours (proof, bound))
    return;
  if (is_small)
    proof->n_cases = count_cases (&proof->claim, problem, bound->pins, stop);
  else if (!bound->relaxation.is_uniform)
    proof->kind = PT_PROOF_RELAXED;
  if (answer->certificate != NULL)
    proof->certificate = pt_certificate_ref (answer->certificate);
}
