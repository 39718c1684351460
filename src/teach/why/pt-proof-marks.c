#include "teach/why/pt-proof-marks.h"

#include <math.h>

#include "base/pt-i18n.h"
#include "teach/why/pt-explanation.h"

/* Arrows are drawn anew in each frame. */
#define MAX_ARROWS 3000

/* Many longer tags than this would bury the graph. */
#define MAX_TAG 999

static void
ring (PtIllustration *self, guint32 vertex)
{
  if (vertex != PT_NONE)
    g_array_append_val (self->ringed, vertex);
}

PtIllustration *
pt_illustrate_proof (const PtGraph *graph, const PtProof *proof)
{
  PtIllustration *self = pt_illustration_new (graph);

  self->diagram.pins = g_memdup2 (proof->pins, graph->n_vertices * sizeof *proof->pins);
  ring (self, proof->vertex);
  for (guint end = 0; end < 2; end++)
    {
      ring (self, proof->split[end]);
      for (guint i = 0; i < proof->conditions->len; i++)
        ring (self, g_array_index (proof->conditions, PtCondition, i).ends[end]);
    }
  return self;
}

gint64
pt_find_highest_price (const PtProof *proof)
{
  gint64 highest = 0;

  for (guint v = 0; v < proof->n_vertices && proof->prices != NULL; v++)
    highest = MAX (highest, proof->prices[v]);
  return highest;
}

static gboolean
has_room_for_tags (const PtProof *proof)
{
  return proof->n_vertices <= PT_MAX_NAMED_PRICES || pt_find_highest_price (proof) <= MAX_TAG;
}

/* A count needs no tags, and the compute times stand in the circles already. */
void
pt_mark_prices (PtIllustration *self, const PtProof *proof)
{
  const PtGraph *graph = self->diagram.graph;
  char **tags;

  if (proof->kind != PT_PROOF_PRICES || !has_room_for_tags (proof))
    return;

  tags = g_new0 (char *, graph->n_vertices);
  for (guint v = 0; v < graph->n_vertices; v++)
    if (proof->prices[v] > 0)
      tags[v] = g_strdup (pt_proof_show_price (proof, graph, proof->prices[v]).text);
  self->diagram.notes = (const char *const *) tags;
  pt_illustration_explain (self, pt_find_highest_price (proof) == 1
                                     ? _ ("A marked task has a tag, and counts 1.")
                                     : _ ("A task’s tag is its price."));
}

void
pt_shade_prices (PtIllustration *self, const PtProof *proof)
{
  gint64 highest = pt_find_highest_price (proof);
  double *shades;

  if (proof->kind != PT_PROOF_PRICES || has_room_for_tags (proof))
    return;

  shades = g_new (double, proof->n_vertices);
  for (guint v = 0; v < proof->n_vertices; v++)
    shades[v] = (double) proof->prices[v] / (double) highest;
  self->diagram.shades = shades;
  pt_illustration_explain (
      self, _ ("The prices are too long for tags: the more orange a task, the dearer."));
}

static const PtFlowRound *
get_last_round (const PtProof *proof)
{
  return &g_array_index (proof->certificate->rounds, PtFlowRound,
                         proof->certificate->rounds->len - 1);
}

gint64
pt_sum_charges (const PtProof *proof, const GArray *members)
{
  const gint64 *charges = get_last_round (proof)->charges;
  gint64 sum = 0;

  for (guint i = 0; i < members->len; i++)
    sum += charges[g_array_index (members, guint32, i)];
  return sum;
}

/* The shades are scaled by the mean, so that a few extremes do not wash out the rest. */
void
pt_mark_charges (PtIllustration *self, const PtProof *proof)
{
  const PtGraph *graph = self->diagram.graph;
  double *shades, sum = 0;

  if (proof->kind != PT_PROOF_FLOW)
    return;

  shades = g_new (double, graph->n_vertices);
  for (guint v = 0; v < graph->n_vertices; v++)
    {
      shades[v] = ldexp ((double) get_last_round (proof)->charges[v], -PT_CHARGE_BITS) -
                  (double) graph->vertex_ticks[v];
      sum += fabs (shades[v]);
    }
  for (guint v = 0; v < graph->n_vertices && sum > 0; v++)
    shades[v] = CLAMP (0.5 * shades[v] * graph->n_vertices / sum, -1, 1);
  self->diagram.shades = shades;
  pt_illustration_explain (self, _ ("The flows charge each task a share of the messages: the more "
                                    "orange, the larger. Blue is a rebate."));
}

/* The flow treats vertices that are pinned together as one, so the first takes what all absorb. */
static void
pool_by_pin (const PtProof *proof, gint64 *absorbed)
{
  g_autoptr (GHashTable) pools = g_hash_table_new (NULL, NULL);

  for (guint v = 0; v < proof->n_vertices && proof->pins != NULL; v++)
    {
      gint64 *pool = g_hash_table_lookup (pools, GUINT_TO_POINTER (proof->pins[v]));

      if (pool != NULL)
        {
          *pool += absorbed[v];
          absorbed[v] = 0;
        }
      else if (proof->pins[v] != PT_NONE)
        g_hash_table_insert (pools, GUINT_TO_POINTER (proof->pins[v]), &absorbed[v]);
    }
}

static void
mark_task_flow (PtIllustration *self, const PtProof *proof)
{
  const PtGraph *graph = self->diagram.graph;
  const GArray *flow = proof->flows->pdata[0];
  PtLoad load = pt_proof_weigh_group (proof, graph, proof->cheapest).load;
  g_autofree gint64 *absorbed = g_new0 (gint64, graph->n_vertices);

  absorbed[proof->vertex] = pt_load_total (&load);
  for (guint i = 0; i < flow->len; i++)
    {
      PtArcFlow each = g_array_index (flow, PtArcFlow, i);
      PtFlowArrow arrow = { each.tail, graph->neighbour[each.arc],
                            (double) each.amount / (double) pt_load_total (&load),
                            pt_show_exact (graph, each.amount) };

      absorbed[arrow.tail] -= each.amount;
      absorbed[arrow.head] += each.amount;
      if (i < MAX_ARROWS)
        g_array_append_val (self->arrows, arrow);
    }
  pool_by_pin (proof, absorbed);
  for (guint v = 0; v < graph->n_vertices && self->flags->len < MAX_ARROWS; v++)
    if (absorbed[v] > 0)
      g_array_append_vals (self->flags, &(PtVertexFlag){ v, pt_show_exact (graph, absorbed[v]) },
                           1);
  pt_illustration_explain (
      self, _ ("Arrows carry the flow from the ringed task. At a task stands what it absorbs."));
}

static guint32
find_tail (const PtGraph *graph, guint32 arc)
{
  guint32 low = 0, high = graph->n_vertices - 1;

  while (low < high)
    {
      guint32 middle = low + (high - low + 1) / 2;

      if (graph->first_arc[middle] <= arc)
        low = middle;
      else
        high = middle - 1;
    }
  return low;
}

/* All the flows at once would be a tangle, so this shows the strongest. */
static void
mark_ball_flow (PtIllustration *self, const PtProof *proof)
{
  const GArray *flows = get_last_round (proof)->flows;
  const PtGraph *graph = self->diagram.graph;
  const PtBallFlow *strongest = &g_array_index (flows, PtBallFlow, 0);
  g_autofree guint32 *below = g_new0 (guint32, graph->n_vertices);
  double *shades = g_new0 (double, graph->n_vertices);
  PtLoad reached = { 0 };
  const guint32 *arcs;
  gsize size;

  for (guint i = 1; i < flows->len; i++)
    if (g_array_index (flows, PtBallFlow, i).rate > strongest->rate)
      strongest = &g_array_index (flows, PtBallFlow, i);

  arcs = g_bytes_get_data (strongest->arcs, &size);
  for (gsize n_arcs = size / sizeof *arcs, i = n_arcs; i-- > 0;)
    {
      PtFlowArrow arrow = { find_tail (graph, arcs[i]), graph->neighbour[arcs[i]] };

      shades[arrow.head] = 1;
      reached.compute += graph->vertex_ticks[arrow.head];
      below[arrow.tail] += ++below[arrow.head];
      arrow.strength = sqrt (below[arrow.head] / (double) n_arcs);
      if (i < MAX_ARROWS)
        g_array_append_val (self->arrows, arrow);
    }
  shades[strongest->source] = 1;
  reached.compute += graph->vertex_ticks[strongest->source];

  self->diagram.shades = shades;
  ring (self, strongest->source);
  pt_gauge_load (self, proof, g_strdup (_ ("The orange tasks")), reached);
  pt_illustration_explain (
      self, _ ("In green is one of the flows, from the ringed task to all the orange ones."));
}

void
pt_mark_flow (PtIllustration *self, const PtProof *proof)
{
  if (proof->kind == PT_PROOF_TASK && proof->flows != NULL && proof->flows->len > 0)
    mark_task_flow (self, proof);
  else if (proof->kind == PT_PROOF_FLOW && get_last_round (proof)->flows->len > 0)
    mark_ball_flow (self, proof);
}

void
pt_mark_group (PtIllustration *self, const GArray *members)
{
  pt_illustration_show_group (self, members);
  pt_illustration_explain (self,
                           _ ("Blue: one processor’s tasks. Pink: the messages that it pays for."));
}

void
pt_gauge_load (PtIllustration *self, const PtProof *proof, char *label, PtLoad load)
{
  const PtGraph *graph = self->diagram.graph;
  PtText total = pt_show_exact (graph, pt_load_total (&load));
  PtGauge gauge = {
    .value = load.communication == 0
                 ? g_strdup (total.text)
                 : g_strdup_printf ("%s + %s = %s", pt_show_exact (graph, load.compute).text,
                                    pt_show_exact (graph, load.communication).text, total.text),
    .solid = (double) load.compute,
    .hatched = (double) load.communication,
    .mark = (double) proof->claim.limit,
    .mark_label = g_strdup_printf (_ ("limit %s"), pt_show_exact (graph, proof->claim.limit).text),
    .is_over = pt_load_total (&load) > proof->claim.limit,
  };

  gauge.label = label;
  g_array_append_val (self->gauges, gauge);
}
