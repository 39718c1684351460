/* Checks a PtProof: its claim, its evidence, and each fact that is shown with it.
 *
 * The worths of the groups of a partition add up to the sum of the prices. So if k × cap is less
 * than that sum, one of at most k groups is worth more than the cap; and if k × floor is more, one
 * of exactly k is worth less than the floor. That no such group fits mostly takes a search.
 * Everything else is arithmetic. */

#include "verify/proof/pt-check.h"
#include "verify/pt-verify-private.h"
#include "verify/pt-verify.h"

#define MAX_PRICES ((gint64) 1 << 53)
#define FIRST_ROUND_WORK 2000000

typedef struct
{
  const PtGraph *graph;
  PtCheckBudget budget;
  gboolean is_undecided;
} Verifier;

typedef struct
{
  gboolean is_allowed;
  gint64 load, worth;
} Weighing;

static gboolean
keeps_rules (const PtProof *proof, const guint8 *is_member)
{
  guint32 pin = PT_NONE;

  for (guint v = 0; v < proof->n_vertices && proof->pins != NULL; v++)
    if (is_member[v] && proof->pins[v] != PT_NONE)
      pin = proof->pins[v];
  for (guint v = 0; v < proof->n_vertices && pin != PT_NONE; v++)
    if (proof->pins[v] != PT_NONE && is_member[v] != (proof->pins[v] == pin))
      return FALSE;

  for (guint i = 0; i < proof->conditions->len; i++)
    {
      const PtCondition *condition = &g_array_index (proof->conditions, PtCondition, i);
      guint8 first = is_member[condition->ends[0]], second = is_member[condition->ends[1]];

      if (condition->together ? first != second : first && second)
        return FALSE;
    }
  return TRUE;
}

/* A @group that is missing or malformed is not allowed. */
static Weighing
weigh (const PtGraph *graph, const PtProof *proof, const GArray *group)
{
  g_autofree guint8 *is_member = g_new0 (guint8, graph->n_vertices);
  Weighing result = { FALSE };

  if (group == NULL || (proof->max_size > 0 && group->len > proof->max_size))
    return result;
  for (guint i = 0; i < group->len; i++)
    {
      guint32 v = g_array_index (group, guint32, i);

      if (v >= graph->n_vertices || is_member[v]++)
        return result;
    }
  for (guint i = 0; i < group->len; i++)
    {
      guint32 v = g_array_index (group, guint32, i);

      result.load += graph->vertex_ticks[v];
      result.worth += proof->prices != NULL ? proof->prices[v] : 0;
      for (guint32 arc = graph->first_arc[v]; arc < graph->first_arc[v + 1]; arc++)
        result.load += is_member[graph->neighbour[arc]] ? 0 : graph->arc_ticks[arc];
    }
  result.is_allowed = keeps_rules (proof, is_member);
  return result;
}

static guint
get_fewest_groups (const PtClaim *claim)
{
  return claim->kind == PT_CLAIM_LEAST_TK ? claim->n_groups : 1;
}

static const char *
verify_pins (const PtProof *proof)
{
  g_autoptr (GHashTable) pins = g_hash_table_new (NULL, NULL);

  for (guint v = 0; v < proof->n_vertices && proof->pins != NULL; v++)
    if (proof->pins[v] != PT_NONE)
      g_hash_table_add (pins, GUINT_TO_POINTER (proof->pins[v]));
  return g_hash_table_size (pins) > proof->claim.n_groups ? NULL : "the pins are too few";
}

static const char *
verify_work (const PtGraph *graph, const PtClaim *claim)
{
  gint64 serial = 0;

  for (guint v = 0; v < graph->n_vertices; v++)
    serial += graph->vertex_ticks[v];
  return (__int128) claim->n_groups * claim->limit < serial ? NULL : "there is time for the work";
}

static const char *
verify_task (const PtGraph *graph, const PtProof *proof)
{
  Weighing cheapest = weigh (graph, proof, proof->cheapest);
  gboolean holds_vertex = FALSE;

  for (guint i = 0; cheapest.is_allowed && i < proof->cheapest->len; i++)
    holds_vertex |= g_array_index (proof->cheapest, guint32, i) == proof->vertex;
  if (!holds_vertex || proof->flows == NULL || proof->flows->len == 0)
    return "the task has no cheapest group or no flow";
  if (cheapest.load <= proof->claim.limit)
    return "the cheapest group is within the limit";
  return pt_check_task_flows (graph, proof, cheapest.load);
}

static const char *
verify_multiplication (const PtGraph *graph, const PtProof *proof)
{
  __int128 sum = 0, product = (__int128) proof->claim.n_groups * proof->cap;

  if (proof->prices == NULL || proof->cap < 0 || proof->cap > MAX_PRICES)
    return "the cap is out of range";
  for (guint v = 0; v < graph->n_vertices; v++)
    {
      sum += proof->prices[v];
      if (proof->prices[v] < 0 || sum > MAX_PRICES)
        return "a price is out of range";
      if ((proof->kind == PT_PROOF_COUNT && proof->prices[v] != 1) ||
          (proof->kind == PT_PROOF_COMPUTE && proof->prices[v] != graph->vertex_ticks[v]))
        return "the prices are not of their kind";
    }
  if (proof->is_floor && (proof->claim.kind != PT_CLAIM_LEAST_TK || proof->kind != PT_PROOF_PRICES))
    return "a floor is out of place";
  return (proof->is_floor ? product > sum : product < sum) ? NULL : "the prices prove nothing";
}

static const char *
verify_fullest (const PtGraph *graph, const PtProof *proof)
{
  Weighing fullest = weigh (graph, proof, proof->fullest);

  if (!fullest.is_allowed || (proof->fullest->len > 0 && fullest.load > proof->claim.limit))
    return "the fullest group does not fit";
  if (fullest.worth > proof->cap || (fullest.worth < proof->cap && !proof->is_cap_loose))
    return "the fullest group is not worth the cap";
  return NULL;
}

/* Which search suits the graph is not known, so they take turns with more and more work. */
static PtCheckResult
search_both_ways (const PtCheckGraph *graph, PtCheckBudget *budget)
{
  PtCheckResult result = PT_CHECK_UNDECIDED;
  gint64 round = FIRST_ROUND_WORK;

  for (guint turn = 0; result == PT_CHECK_UNDECIDED && budget->work > 0; turn++)
    {
      gint64 work = MIN (round, turn % 2 == 0 ? budget->work / 2 + 1 : budget->work);
      PtCheckBudget share = { work, budget->stop };

      if (pt_stop_is_due (budget->stop))
        break;
      result = (turn % 2 == 0 ? pt_check_cap_by_cuts : pt_check_cap_by_sizes) (graph, &share);
      budget->work -= work - share.work;
      round *= turn % 2 == 0 ? 1 : 4;
    }
  return result;
}

/* Searches for what would refute @proof within @limit. */
static gboolean
is_refuted (Verifier *self, const PtProof *proof, gint64 limit)
{
  g_autofree PtCheckGraph *graph = pt_check_graph_new (self->graph, proof, limit);
  PtCheckResult result = PT_CHECK_UNDECIDED;

  if (graph != NULL && proof->kind == PT_PROOF_SEARCH)
    result = pt_check_partitions (graph, get_fewest_groups (&proof->claim), proof->claim.n_groups,
                                  &self->budget);
  else if (graph != NULL)
    result = search_both_ways (graph, &self->budget);
  self->is_undecided |= result == PT_CHECK_UNDECIDED;
  return result == PT_CHECK_FOUND;
}

/* If the overfull group is the lightest, the cap holds up to just below its load. */
static const char *
verify_prices (Verifier *self, const PtProof *proof)
{
  const char *fault = verify_multiplication (self->graph, proof);
  gint64 limit = proof->claim.limit;

  if (fault == NULL)
    fault = verify_fullest (self->graph, proof);
  if (fault != NULL)
    return fault;
  if (proof->overfull != NULL)
    {
      Weighing overfull = weigh (self->graph, proof, proof->overfull);

      if (!overfull.is_allowed || overfull.worth <= proof->cap || overfull.load <= limit ||
          proof->is_floor)
        return "the overfull group is not one";
      limit = overfull.load - 1;
    }
  if (proof->kind == PT_PROOF_COUNT && pt_check_count (self->graph, proof, limit, &self->budget))
    return NULL;
  return is_refuted (self, proof, limit) ? "a group breaks the cap" : NULL;
}

static gboolean
is_case_of (const PtProof *part, const PtProof *whole, gboolean together)
{
  const PtCondition *conditions;
  guint depth = whole->conditions->len;

  if (part == NULL || part->claim.kind != whole->claim.kind ||
      part->claim.n_groups != whole->claim.n_groups || part->claim.limit != whole->claim.limit ||
      part->n_vertices != whole->n_vertices || part->conditions->len != depth + 1 ||
      (part->pins == NULL) != (whole->pins == NULL))
    return FALSE;
  if (part->pins != NULL &&
      memcmp (part->pins, whole->pins, part->n_vertices * sizeof (guint32)) != 0)
    return FALSE;

  conditions = &g_array_index (part->conditions, PtCondition, 0);
  return (depth == 0 ||
          !memcmp (conditions, whole->conditions->data, depth * sizeof *conditions)) &&
         conditions[depth].ends[0] == whole->split[0] &&
         conditions[depth].ends[1] == whole->split[1] && conditions[depth].together == together;
}

static const char *verify_argument (Verifier *self, const PtProof *proof);

static const char *
verify_cases (Verifier *self, const PtProof *proof)
{
  const char *fault;

  if (proof->split[0] >= proof->n_vertices || proof->split[1] >= proof->n_vertices)
    return "the split is out of range";
  if (!is_case_of (proof->cases[0], proof, TRUE) || !is_case_of (proof->cases[1], proof, FALSE))
    return "a case is left out";
  fault = verify_argument (self, proof->cases[0]);
  return fault != NULL ? fault : verify_argument (self, proof->cases[1]);
}

static gboolean
covers_claim (const PtCertificate *certificate, const PtClaim *claim)
{
  return certificate != NULL && certificate->fewest_groups <= get_fewest_groups (claim) &&
         certificate->most_groups >= claim->n_groups && certificate->limit >= claim->limit;
}

static const char *
verify_certificate (Verifier *self, const PtProof *proof, PtCertificateKind kind)
{
  const PtCertificate *certificate = proof->certificate;
  const char *fault;

  if (!covers_claim (certificate, &proof->claim) || certificate->kind != kind)
    return "the certificate is for another claim";
  fault = pt_verify_evidence (self->graph, certificate, self->budget.stop->cancellable);
  if (fault == NULL && kind == PT_CERTIFICATE_LARGEST_GROUP)
    fault = pt_verify_largest_group (self->graph, certificate, &proof->largest);
  if (g_strcmp0 (fault, PT_CHECK_CANCELLED) != 0)
    return fault;
  self->is_undecided = TRUE;
  return NULL;
}

static const char *
verify_argument (Verifier *self, const PtProof *proof)
{
  if (proof->max_size > 0 && (proof->claim.kind != PT_CLAIM_LEAST_TK ||
                              proof->max_size + proof->claim.n_groups <= proof->n_vertices))
    return "a group may be larger than is assumed";

  switch (proof->kind)
    {
    case PT_PROOF_PINS:
      return verify_pins (proof);
    case PT_PROOF_WORK:
      return verify_work (self->graph, &proof->claim);
    case PT_PROOF_TASK:
      return verify_task (self->graph, proof);
    case PT_PROOF_COUNT:
    case PT_PROOF_COMPUTE:
    case PT_PROOF_PRICES:
      return verify_prices (self, proof);
    case PT_PROOF_CASES:
      return verify_cases (self, proof);
    case PT_PROOF_LARGEST_GROUP:
      return verify_certificate (self, proof, PT_CERTIFICATE_LARGEST_GROUP);
    case PT_PROOF_FLOW:
      return verify_certificate (self, proof, PT_CERTIFICATE_FLOWS);
    case PT_PROOF_PIECES:
      return verify_certificate (self, proof, PT_CERTIFICATE_PIECES);
    case PT_PROOF_SEARCH:
      return is_refuted (self, proof, proof->claim.limit) ? "a partition is within the limit"
                                                          : NULL;
    default:
      return "a proof is of no known kind";
    }
}

/* A certificate speaks of the relaxed machine, so it settles any claim that it covers. */
static const char *
verify_on_machine (Verifier *self, const PtProof *proof)
{
  PtCheckResult result;

  switch (proof->kind)
    {
    case PT_PROOF_PINS:
      return verify_pins (proof);
    case PT_PROOF_WORK:
      return proof->claim.n_groups == 0 ? NULL : "an argument does not hold on this machine";
    case PT_PROOF_SPEEDS:
      return pt_check_speeds (self->graph, proof);
    case PT_PROOF_NEIGHBOURS:
      return pt_check_neighbours (self->graph, proof);
    case PT_PROOF_SEARCH:
    case PT_PROOF_RELAXED:
      if (covers_claim (proof->certificate, &proof->claim) &&
          pt_verify_evidence (self->graph, proof->certificate, self->budget.stop->cancellable) ==
              NULL)
        return NULL;
      result = pt_check_mappings (self->graph, proof, &self->budget);
      self->is_undecided = result == PT_CHECK_UNDECIDED;
      return result == PT_CHECK_FOUND ? "a partition is within the limit" : NULL;
    default:
      return "an argument does not hold on this machine";
    }
}

static const char *
verify_claim (const PtGraph *graph, const PtProof *proof)
{
  const PtClaim *claim = &proof->claim;

  if (proof->n_vertices != graph->n_vertices || proof->conditions->len > 0 ||
      claim->n_groups > graph->n_vertices ||
      (claim->kind == PT_CLAIM_UNREACHABLE && claim->n_groups < graph->n_vertices))
    return "the claim is out of range";
  if (proof->uses_all && (graph->machine == NULL || claim->kind != PT_CLAIM_TOO_FEW ||
                          claim->n_groups < MIN (graph->machine->n_ranks, graph->n_vertices)))
    return "the machine has more ranks";
  if (claim->kind != PT_CLAIM_LEAST_TK &&
      (!(claim->speedup >= 1) || claim->limit != pt_verify_find_limit (graph, claim->speedup)))
    return "the limit is misreported";
  if (proof->nearest == NULL)
    return NULL;
  if (proof->nearest_tk <= claim->limit)
    return "the nearest partition is within the limit";
  if (claim->kind == PT_CLAIM_LEAST_TK &&
      (proof->found_tk != proof->nearest_tk ||
       proof->is_nearest_best != (proof->nearest_tk == claim->limit + 1)))
    return "the least Tk is misreported";
  return pt_verify_partition (graph, proof->pins, proof->nearest, claim->n_groups,
                              proof->nearest_tk);
}

const char *
pt_verify_proof (const PtGraph *graph, PtProof *proof, gint64 work, const PtStop *stop)
{
  Verifier self = { graph, { work, stop } };
  const char *fault = verify_claim (graph, proof);

  if (fault == NULL)
    fault = pt_verify_is_plain (graph) ? verify_argument (&self, proof)
                                       : verify_on_machine (&self, proof);
  proof->is_checked = fault == NULL && !self.is_undecided;
  return fault;
}
