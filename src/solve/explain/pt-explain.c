/* Tries the arguments from the simplest on, falls back to the evidence that the solver left, and
 * has the result verified. */

#include "solve/explain/pt-explain.h"

#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "solve/bounds/pt-flow-bound.h"
#include "solve/bounds/pt-largest-group.h"
#include "solve/bounds/pt-min-cut.h"
#include "solve/explain/pt-explain-private.h"
#include "solve/machine/pt-machine-proof.h"
#include "solve/machine/pt-place.h"
#include "verify/pt-verify.h"

#define SEARCH_WORK (2000 * PT_MEGAWORK)
#define CHECK_WORK (1500 * PT_MEGAWORK)

/* Checking that the overfull group is the lightest can take much longer than the proof needs. */
#define OVERFULL_CHECK_WORK (200 * PT_MEGAWORK)

#define MAX_TREE_ARCS 1000000

static gboolean
prove_by_arithmetic (PtProof *proof, const PtProblem *problem)
{
  const PtClaim *claim = &proof->claim;

  if (claim->kind == PT_CLAIM_UNREACHABLE)
    return FALSE;
  if (claim->n_groups > 0 && claim->n_groups < problem->n_pins)
    proof->kind = PT_PROOF_PINS;
  else if ((__int128) claim->n_groups * claim->limit < problem->graph->serial_ticks)
    proof->kind = PT_PROOF_WORK;
  return proof->kind != PT_PROOF_SEARCH;
}

static gboolean
prove_by_largest_group (PtProof *proof, const PtGraph *graph)
{
  const PtClaim *claim = &proof->claim;
  g_autoptr (PtProblem) problem = pt_problem_new (graph, NULL);
  PtCutBound cuts = pt_cut_bound_measure (problem);
  PtLargestGroup largest = pt_largest_group_measure (problem, &cuts);
  gint64 load = pt_largest_group_get (&largest, claim->n_groups);

  if (load <= claim->limit)
    return FALSE;
  proof->kind = PT_PROOF_LARGEST_GROUP;
  proof->largest = (PtLoad){ load - largest.least_cut, largest.least_cut };
  proof->certificate = pt_certificate_new (PT_CERTIFICATE_LARGEST_GROUP);
  proof->certificate->fewest_groups = claim->kind == PT_CLAIM_LEAST_TK ? claim->n_groups : 1;
  proof->certificate->most_groups = claim->n_groups;
  proof->certificate->limit = claim->limit;
  return TRUE;
}

static gboolean
prove_by_certificate (PtProof *proof, const PtCertificate *certificate)
{
  const PtClaim *claim = &proof->claim;

  if (certificate == NULL || certificate->kind == PT_CERTIFICATE_LARGEST_GROUP ||
      certificate->fewest_groups > (claim->kind == PT_CLAIM_LEAST_TK ? claim->n_groups : 1) ||
      certificate->most_groups < claim->n_groups || certificate->limit < claim->limit)
    return FALSE;
  proof->kind = certificate->kind == PT_CERTIFICATE_FLOWS ? PT_PROOF_FLOW : PT_PROOF_PIECES;
  proof->certificate = pt_certificate_ref (certificate);
  return TRUE;
}

/* The solver seeks no flows for a bound that it has by cheaper means, which leave no evidence. */
static gboolean
prove_by_new_flows (PtProof *proof, const PtGraph *graph, const PtBudget *budget)
{
  const PtClaim *claim = &proof->claim;
  PtFlowTask task = {
    .n_groups = claim->n_groups,
    .limit = claim->limit,
    .known_groups = claim->n_groups - 1,
    .known_limit = claim->limit,
    .work = MIN (pt_flow_bound_get_full_work (graph), budget->work / 2),
    .max_arcs = MAX_TREE_ARCS,
  };
  g_autoptr (PtCertificate) certificate =
      pt_budget_is_spent (budget) ? NULL : pt_flow_bound_find (graph, &task, budget->stop);

  return prove_by_certificate (proof, certificate);
}

static void
prove_small (PtProof *proof, const PtProblem *problem, const PtAnswer *answer, PtBudget *budget)
{
  g_autoptr (PtGroupPool) pool = pt_group_pool_new (problem, &proof->claim, budget);

  if (pt_prove_by_prices (proof, pool))
    pt_proof_add_overfull (proof, pool);
  else if (!pt_prove_by_cases (proof, pool) && !prove_by_largest_group (proof, problem->graph) &&
           !prove_by_certificate (proof, answer->certificate))
    pt_prove_by_solver_prices (proof, pool, answer);
}

/* Returns: whether @graph has a machine on which loads are not as on identical processors. */
static gboolean
has_own_loads (const PtGraph *graph)
{
  return graph->machine != NULL && !pt_topology_is_plain (graph->machine);
}

static PtProblem *
pose_problem (const PtGraph *graph, const guint32 *pins)
{
  return pt_problem_new (graph->machine != NULL && !has_own_loads (graph) ? graph->plain : graph,
                         pins);
}

static void
prove (PtProof *proof, const PtProblem *problem, const PtAnswer *answer, const PtStop *stop)
{
  PtBudget budget = { SEARCH_WORK, stop };

  if (has_own_loads (problem->graph) && proof->claim.n_groups >= MAX (problem->n_pins, 1))
    {
      pt_prove_on_machine (proof, problem->graph, answer, stop);
      return;
    }
  if (prove_by_arithmetic (proof, problem) ||
      (proof->claim.kind != PT_CLAIM_TOO_FEW &&
       pt_prove_by_task (proof, problem, answer->blamed_vertex, &budget)) ||
      proof->claim.kind == PT_CLAIM_UNREACHABLE)
    return;
  if (problem->n_vertices <= PT_MAX_EXACT_VERTICES)
    prove_small (proof, problem, answer, &budget);
  else if (!pt_prove_by_sizes (proof, problem) && !prove_by_largest_group (proof, problem->graph) &&
           !prove_by_certificate (proof, answer->certificate))
    prove_by_new_flows (proof, problem->graph, &budget);
}

static PtProof *
verify (const PtGraph *graph, PtProof *proof, const PtStop *stop, GError **error)
{
  const char *fault = NULL;

  if (proof->overfull != NULL)
    fault = pt_verify_proof (graph, proof, OVERFULL_CHECK_WORK, stop);
  if (fault == NULL && !proof->is_checked)
    {
      g_clear_pointer (&proof->overfull, g_array_unref);
      fault = pt_verify_proof (graph, proof, CHECK_WORK, stop);
    }
  if (fault == NULL)
    return pt_proof_ref (proof);
  g_set_error (error, PT_ERROR, PT_ERROR_INVALID,
               _ ("The proof failed its check (%s). This is a bug in Partita."), fault);
  return NULL;
}

static PtProof *
explain_least_tk (const PtGraph *graph,
                  const PtGoal *goal,
                  const PtAnswer *answer,
                  const PtStop *stop,
                  GError **error)
{
  PtClaim claim = { PT_CLAIM_LEAST_TK, answer->n_groups, answer->tk_bound - 1 };
  g_autoptr (PtProof) proof = pt_proof_new (&claim, graph->n_vertices, goal->pins);
  g_autoptr (PtProblem) problem = pose_problem (graph, goal->pins);

  proof->found_groups = answer->n_groups;
  proof->found_tk = proof->nearest_tk = answer->tk;
  proof->nearest = pt_partition_ref (answer->partition);
  proof->is_nearest_best = answer->tk == answer->tk_bound;
  prove (proof, problem, answer, stop);
  return verify (graph, proof, stop, error);
}

/* Returns: whether an unreachable target is put down to the ranks that the machine has. On a plain
 *   one that is so unless some task rules out any number. */
static gboolean
blames_machine (const PtProblem *problem,
                const PtGraph *graph,
                const PtAnswer *answer,
                const PtStop *stop)
{
  g_autoptr (PtMinCut) min_cut = NULL;

  if (graph->machine == NULL || has_own_loads (graph))
    return graph->machine != NULL;
  if (graph->machine->n_ranks >= problem->n_vertices || answer->blamed_vertex != PT_NONE)
    return FALSE;
  min_cut = pt_min_cut_new (problem, stop);
  pt_min_cut_run (min_cut, SEARCH_WORK / 4);
  return min_cut->bound <= answer->limit;
}

static void
add_nearest (PtProof *proof,
             const PtGraph *graph,
             const PtProblem *problem,
             const PtAnswer *answer,
             const PtStop *stop)
{
  g_autoptr (PtPartition) found = NULL, groups = NULL;

  if (answer->partition != NULL)
    found = pt_partition_new_canonical (graph->n_vertices, answer->partition->group);
  pt_proof_add_nearest (proof, problem, found, stop);
  if (graph->machine == NULL || has_own_loads (graph) || proof->nearest == NULL)
    return;
  groups = proof->nearest;
  proof->nearest = pt_place_in_order (groups, proof->pins);
}

static PtProof *
explain_target (const PtGraph *graph,
                const PtGoal *goal,
                const PtAnswer *answer,
                const PtStop *stop,
                GError **error)
{
  gboolean is_unreachable = answer->status == PT_STATUS_UNREACHABLE;
  PtClaim claim = { PT_CLAIM_TOO_FEW, answer->n_groups_bound - 1, answer->limit, goal->speedup };
  g_autoptr (PtProof) proof = pt_proof_new (&claim, graph->n_vertices, goal->pins);
  g_autoptr (PtProblem) problem = pose_problem (graph, goal->pins);

  proof->found_groups = answer->n_groups;
  proof->found_tk = answer->tk;
  proof->uses_all = is_unreachable && blames_machine (problem, graph, answer, stop);
  if (proof->uses_all ||
      (graph->machine != NULL && !is_unreachable && claim.n_groups > graph->machine->n_ranks))
    proof->claim.n_groups = MIN (graph->machine->n_ranks, graph->n_vertices);
  else if (is_unreachable)
    proof->claim = (PtClaim){ PT_CLAIM_UNREACHABLE, graph->n_vertices, claim.limit, claim.speedup };
  prove (proof, problem, answer, stop);
  if (!is_unreachable && proof->nearest == NULL)
    add_nearest (proof, graph, problem, answer, stop);
  return verify (graph, proof, stop, error);
}

PtProof *
pt_explain_answer (const PtGraph *graph,
                   const PtGoal *goal,
                   const PtAnswer *answer,
                   const PtStop *stop,
                   GError **error)
{
  return goal->n_groups > 0 ? explain_least_tk (graph, goal, answer, stop, error)
                            : explain_target (graph, goal, answer, stop, error);
}
