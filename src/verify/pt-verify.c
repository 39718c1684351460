/* The verifier reads the fields of the model's structs and calls no other code of Partita. It has
 * its own arithmetic for loads, pins and the limit, all in whole ticks, so that a bug in code that
 * the searches use cannot hide itself.
 *
 * A partition that passes is a certificate of its np and Tk. A lower bound that comes with a
 * PtCertificate is proven again from it. Any other is only checked against the partitions and
 * prices at hand, since proving it again would take another search. */

#include "verify/pt-verify.h"

#include "verify/pt-verify-private.h"

/* No graph has more ticks than this, so a speedup as high leaves no time. */
#define MAX_SPEEDUP 1e15

/* Returns: whether a load that is over @whole + @rest / @divisor ticks can be rounded down to
 *   @whole. At a speed of s hundredths, loads are multiples of tick_parts / (100 s) ticks. */
static gboolean
rounds_into_limit (const PtGraph *graph, __int128 whole, __int128 rest, gint64 divisor)
{
  for (guint rank = 0; graph->machine != NULL && rank < graph->machine->n_ranks; rank++)
    {
      gint64 speed = graph->machine->speed[rank], scale = PT_HUNDREDTHS * speed;
      __int128 end = (whole + 1) * scale - 1, last = end - end % graph->tick_parts;

      if (graph->tick_parts * PT_HUNDREDTHS % speed != 0 &&
          (last - whole * scale) * divisor > rest * scale)
        return TRUE;
    }
  return FALSE;
}

gint64
pt_verify_find_limit (const PtGraph *graph, double speedup)
{
  static const char *const formats[] = { "%.14e", "%.15e", "%.16e" };
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  __int128 serial = 0;
  gint64 mantissa = 0, n_decimals = -1;
  const char *c;

  if (speedup >= MAX_SPEEDUP)
    return 0;
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strtod (g_ascii_formatd (text, sizeof text, formats[i], speedup), NULL) == speedup)
      break;

  for (c = text; *c != 'e'; c++)
    if (g_ascii_isdigit (*c))
      {
        mantissa = 10 * mantissa + g_ascii_digit_value (*c);
        n_decimals++;
      }
  n_decimals -= g_ascii_strtoll (c + 1, NULL, 10);

  for (guint v = 0; v < graph->n_vertices; v++)
    serial += graph->vertex_ticks[v];
  for (; n_decimals > 0; n_decimals--)
    serial *= 10;
  mantissa = MAX (mantissa, 1);
  return (gint64) (serial / mantissa) -
         (!graph->rounded &&
          rounds_into_limit (graph, serial / mantissa, serial % mantissa, mantissa));
}

static const char *
verify_groups (const PtGraph *graph, const PtPartition *partition)
{
  g_autofree gboolean *is_used = NULL;

  if (partition->n_vertices != graph->n_vertices)
    return "the partition is for another graph";
  if (partition->n_groups > partition->n_vertices)
    return "a group is empty";

  is_used = g_new0 (gboolean, partition->n_groups);
  for (guint v = 0; v < partition->n_vertices; v++)
    {
      if (partition->group[v] >= partition->n_groups)
        return "a group is out of range";
      is_used[partition->group[v]] = TRUE;
    }
  for (guint g = 0; g < partition->n_groups; g++)
    if (!is_used[g])
      return "a group is empty";
  return NULL;
}

/* Reads each edge from its lower end only, and charges both ends. */
static gint64
find_tk (const PtGraph *graph, const PtPartition *partition)
{
  g_autofree gint64 *load = g_new0 (gint64, partition->n_groups);
  gint64 tk = 0;

  for (guint v = 0; v < graph->n_vertices; v++)
    {
      load[partition->group[v]] += graph->vertex_ticks[v];
      for (guint32 arc = graph->first_arc[v]; arc < graph->first_arc[v + 1]; arc++)
        {
          guint32 u = graph->neighbour[arc];

          if (v < u && partition->group[u] != partition->group[v])
            {
              load[partition->group[v]] += graph->arc_ticks[arc];
              load[partition->group[u]] += graph->arc_ticks[arc];
            }
        }
    }
  for (guint g = 0; g < partition->n_groups; g++)
    tk = MAX (tk, load[g]);
  return tk;
}

/* The pins hold if no group has two of them and none is in two groups. */
static gboolean
keeps_pins (const PtPartition *partition, const guint32 *pins)
{
  g_autoptr (GHashTable) placed = g_hash_table_new (NULL, NULL);
  g_autofree const guint32 **pin_of = g_new0 (const guint32 *, partition->n_groups);

  for (guint v = 0; v < partition->n_vertices; v++)
    {
      const guint32 **held = &pin_of[partition->group[v]];

      if (pins[v] == PT_NONE)
        continue;
      if (*held != NULL ? **held != pins[v]
                        : !g_hash_table_add (placed, GUINT_TO_POINTER (pins[v])))
        return FALSE;
      *held = &pins[v];
    }
  return TRUE;
}

const char *
pt_verify_partition (const PtGraph *graph,
                     const guint32 *pins,
                     const PtPartition *partition,
                     guint n_groups,
                     gint64 tk)
{
  const char *fault;

  if (partition == NULL)
    return "there is no partition";
  if (graph->machine != NULL)
    return pt_verify_mapping (graph, pins, partition, n_groups, tk);
  fault = verify_groups (graph, partition);
  if (fault != NULL)
    return fault;
  if (partition->n_groups != n_groups)
    return "np is misreported";
  if (find_tk (graph, partition) != tk)
    return "Tk is misreported";
  if (pins != NULL && !keeps_pins (partition, pins))
    return "a pin is broken";
  return NULL;
}

static const char *
verify_found (const PtGraph *graph, const PtGoal *goal, const PtAnswer *answer)
{
  const char *fault =
      pt_verify_partition (graph, goal->pins, answer->partition, answer->n_groups, answer->tk);
  gboolean has_gap = goal->n_groups > 0 ? answer->tk_bound != answer->tk
                                        : answer->n_groups_bound != answer->n_groups;

  if (fault != NULL)
    return fault;
  if (goal->n_groups > 0 && answer->n_groups != goal->n_groups)
    return "np is not the one asked for";
  if (goal->n_groups == 0 && answer->tk > answer->limit)
    return "the target is missed";
  if (answer->tk_bound > answer->tk || answer->n_groups_bound > answer->n_groups)
    return "a lower bound is above the answer";
  if (answer->least_tk > answer->tk)
    return "the least Tk is above a partition's";
  if (answer->status == PT_STATUS_OPTIMAL && has_gap)
    return "optimal, but with a gap";
  return NULL;
}

static const char *
verify_unreachable (const PtGraph *graph, const PtGoal *goal, const PtAnswer *answer)
{
  g_autofree gint64 *ticks G_GNUC_UNUSED = NULL;
  PtGraph relaxed;
  guint32 v = answer->blamed_vertex;
  gint64 alone;

  if (goal->n_groups > 0)
    return "unreachable, but there is no target";
  if (answer->least_tk >= 0 && answer->least_tk <= answer->limit)
    return "unreachable, but the least Tk is within the limit";
  if (v == PT_NONE)
    return answer->least_tk < 0 && graph->machine == NULL ? "unreachable, but with no cause" : NULL;
  if (goal->pins != NULL && goal->pins[v] != PT_NONE)
    return NULL;

  ticks = pt_verify_relax (graph, &relaxed);
  alone = relaxed.vertex_ticks[v];
  for (guint32 arc = graph->first_arc[v]; arc < graph->first_arc[v + 1]; arc++)
    alone += relaxed.arc_ticks[arc];
  return alone <= answer->limit ? "the blamed vertex fits in a group of its own" : NULL;
}

/* The cap must hold for every group within the limit. Those of the answer are the ones at hand. */
static const char *
verify_prices (const PtGraph *graph, const PtAnswer *answer)
{
  guint n_groups = answer->partition != NULL ? answer->partition->n_groups : 0;
  g_autofree gint64 *profit = g_new0 (gint64, n_groups);
  gint64 sum = 0;

  for (guint v = 0; v < graph->n_vertices; v++)
    {
      if (answer->prices[v] < 0)
        return "a price is negative";
      sum += answer->prices[v];
      if (answer->partition != NULL)
        profit[answer->partition->group[v]] += answer->prices[v];
    }
  for (guint g = 0; g < n_groups; g++)
    if (profit[g] > answer->price_cap)
      return "a group's prices are above the cap";
  if (sum <= ((gint64) answer->n_groups_bound - 1) * answer->price_cap)
    return "the prices do not give the bound";
  return NULL;
}

const char *
pt_verify_evidence (const PtGraph *graph,
                    const PtCertificate *certificate,
                    GCancellable *cancellable)
{
  g_autofree gint64 *ticks G_GNUC_UNUSED = NULL;
  PtGraph relaxed;

  if (certificate->fewest_groups < 1 || certificate->fewest_groups > certificate->most_groups ||
      certificate->limit < 0)
    return "a certificate's claim is out of range";

  ticks = pt_verify_relax (graph, &relaxed);
  graph = &relaxed;
  switch (certificate->kind)
    {
    case PT_CERTIFICATE_LARGEST_GROUP:
      return pt_verify_largest_group (graph, certificate, NULL);
    case PT_CERTIFICATE_FLOWS:
      return pt_verify_flows (graph, certificate, cancellable);
    case PT_CERTIFICATE_PIECES:
      return pt_verify_pieces (graph, certificate, cancellable);
    default:
      return "a certificate is of no known kind";
    }
}

const char *
pt_verify_certificate (const PtGraph *graph, PtCertificate *certificate, GCancellable *cancellable)
{
  const char *fault = pt_verify_evidence (graph, certificate, cancellable);

  certificate->is_checked = fault == NULL;
  return fault;
}

/* Checks that @certificate, if there is one, rules out @limit on @fewest to @most groups. */
static const char *
verify_claim (const PtGraph *graph,
              const PtCertificate *certificate,
              guint fewest,
              guint most,
              gint64 limit)
{
  if (certificate == NULL)
    return NULL;
  if (certificate->fewest_groups > fewest || certificate->most_groups < most ||
      certificate->limit < limit)
    return "a lower bound is above its certificate's";
  return certificate->is_checked ? NULL : pt_verify_evidence (graph, certificate, NULL);
}

const char *
pt_verify_answer (const PtGraph *graph, const PtGoal *goal, const PtAnswer *answer)
{
  gboolean found = answer->status == PT_STATUS_FEASIBLE || answer->status == PT_STATUS_OPTIMAL;
  const char *fault = NULL;

  if (found != (answer->partition != NULL))
    return "the status does not fit the partition";
  if (goal->n_groups == 0 &&
      (!(goal->speedup >= 1) || answer->limit != pt_verify_find_limit (graph, goal->speedup)))
    return "the limit is misreported";
  if (answer->blamed_vertex != PT_NONE && answer->blamed_vertex >= graph->n_vertices)
    return "the blamed vertex is out of range";

  if (found)
    fault = verify_found (graph, goal, answer);
  else if (answer->status == PT_STATUS_UNREACHABLE)
    fault = verify_unreachable (graph, goal, answer);
  if (fault == NULL && answer->prices != NULL)
    fault = verify_prices (graph, answer);
  if (fault != NULL)
    return fault;
  return goal->n_groups > 0 ? verify_claim (graph, answer->certificate, goal->n_groups,
                                            goal->n_groups, answer->tk_bound - 1)
                            : verify_claim (graph, answer->certificate, 1,
                                            answer->n_groups_bound - 1, answer->limit);
}

/* Returns: whether @verified has @point's partition with the same np and Tk. The search goes on
 *   from @place, as the points of both curves ascend. */
static gboolean
is_verified (const PtCurve *verified, const PtCurvePoint *point, guint *place)
{
  for (; verified != NULL && *place < verified->points->len; ++*place)
    {
      const PtCurvePoint *known = &g_array_index (verified->points, PtCurvePoint, *place);

      if (known->n_groups >= point->n_groups)
        return known->n_groups == point->n_groups && known->partition == point->partition &&
               known->tk == point->tk;
    }
  return FALSE;
}

const char *
pt_verify_curve (const PtGraph *graph,
                 const guint32 *pins,
                 const PtCurve *curve,
                 const PtCurve *verified)
{
  guint place = 0;

  for (guint i = 0; i < curve->points->len; i++)
    {
      const PtCurvePoint *point = &g_array_index (curve->points, PtCurvePoint, i);
      const char *fault = NULL;

      if (i > 0 && point[-1].n_groups >= point->n_groups)
        return "the points are out of order";
      if (!is_verified (verified, point, &place))
        fault = pt_verify_partition (graph, pins, point->partition, point->n_groups, point->tk);
      if (fault == NULL)
        fault = verify_claim (graph, point->certificate, point->n_groups, point->n_groups,
                              point->tk_bound - 1);
      if (fault != NULL)
        return fault;
      if (point->tk_bound > point->tk || curve->least_tk_bound > point->tk)
        return "a lower bound is above the answer";
      if (curve->least_tk > point->tk)
        return "the least Tk is above a partition's";
    }
  if (curve->least_tk >= 0 && curve->least_tk < curve->least_tk_bound)
    return "a lower bound is above the answer";
  return NULL;
}
