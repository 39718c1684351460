/* Chooses the picture for each step of an explanation. */

#include "teach/why/pt-walkthrough.h"

#include "base/pt-i18n.h"
#include "model/machine/pt-machine.h"
#include "model/pt-ticks.h"
#include "teach/why/pt-explanation-private.h"
#include "teach/why/pt-proof-marks.h"

/* In a larger graph only the neighbours of the fullest group show what adding them does. */
#define MAX_FLAGGED 20

/* Each vertex that is tried as an addition costs O(n). */
#define MAX_ADDITIONS 200

static gboolean
touches (const PtGraph *graph, const guint8 *outside, guint vertex)
{
  for (guint arc = graph->first_arc[vertex]; arc < graph->first_arc[vertex + 1]; arc++)
    if (!outside[graph->neighbour[arc]])
      return TRUE;
  return FALSE;
}

/* Flags each vertex with the load that adding it would give, and gauges the lightest of those.
 *
 * Returns: that load, or -1 if there is nothing to add. */
static gint64
mark_additions (PtIllustration *self, const PtProof *proof)
{
  const PtGraph *graph = self->diagram.graph;
  const guint8 *outside = self->diagram.unassigned;
  guint32 lightest = PT_NONE;
  PtLoad least = { 0 };
  PtText scratch;

  for (guint v = 0, n_tried = 0; v < graph->n_vertices && n_tried < MAX_ADDITIONS; v++)
    if (outside[v] && (graph->n_vertices <= MAX_FLAGGED || touches (graph, outside, v)))
      {
        PtWorth worth = pt_proof_weigh_with (proof, graph, proof->fullest, v);
        PtVertexFlag flag = { v, pt_show_exact (graph, pt_load_total (&worth.load)), TRUE };

        n_tried++;
        if (pt_load_total (&worth.load) <= proof->claim.limit || worth.breaks_pins)
          continue;
        g_array_append_val (self->flags, flag);
        if (lightest == PT_NONE || pt_load_total (&worth.load) < pt_load_total (&least))
          {
            lightest = v;
            least = worth.load;
          }
      }
  if (lightest == PT_NONE)
    return -1;

  pt_illustration_explain (self, _ ("Red: its load with that task too."));
  pt_gauge_load (
      self, proof,
      g_strdup_printf (_ ("With task %s too"), pt_graph_get_name (graph, lightest, &scratch)),
      least);
  return pt_load_total (&least);
}

static void
gauge_group (PtIllustration *self, const PtProof *proof, const GArray *group)
{
  PtWorth worth = pt_proof_weigh_group (proof, self->diagram.graph, group);
  char *label;

  if (proof->kind != PT_PROOF_PRICES)
    label = g_strdup_printf (ngettext ("%u blue task", "%u blue tasks", group->len), group->len);
  else
    label = g_strdup_printf (pt_find_highest_price (proof) == 1 ? _ ("Blue, %s marked")
                                                                : _ ("Blue, worth %s"),
                             pt_proof_show_price (proof, self->diagram.graph, worth.price).text);
  pt_gauge_load (self, proof, label, worth.load);
}

static void
illustrate_fullest (PtIllustration *self, const PtProof *proof)
{
  gint64 lightest = -1;
  PtLoad load;

  if (proof->fullest->len > 0)
    {
      pt_mark_group (self, proof->fullest);
      gauge_group (self, proof, proof->fullest);
    }
  if (proof->fullest->len > 0 && !proof->is_floor)
    lightest = mark_additions (self, proof);
  if (proof->overfull == NULL)
    return;

  /* The text speaks of this load, which no single addition need have. */
  load = pt_proof_weigh_group (proof, self->diagram.graph, proof->overfull).load;
  if (pt_load_total (&load) != lightest)
    pt_gauge_load (self, proof, g_strdup (_ ("Lightest set that holds more")), load);
}

static PtText
show_amount (const PtIllustration *self, const PtProof *proof, gint64 amount)
{
  return proof->kind == PT_PROOF_PINS ? pt_number_show ((double) amount)
                                      : pt_proof_show_price (proof, self->diagram.graph, amount);
}

/* Sets what the processors hold, at @each apiece, against the @total that there is to hold. */
static void
gauge_product (PtIllustration *self, const PtProof *proof, gint64 each, gint64 total)
{
  guint k = proof->claim.n_groups;
  PtGauge gauge = {
    .label = g_strdup_printf (ngettext ("%u processor", "%u processors", k), k),
    .value = g_strdup (show_amount (self, proof, k * each).text),
    .solid = (double) (k * each),
    .mark = (double) total,
    .is_over = proof->is_floor,
    .n_blocks = proof->is_floor ? 0 : k,
    .block_label = show_amount (self, proof, each),
  };

  if (proof->is_floor)
    gauge.mark_label = g_strdup_printf (_ ("%s in all"), show_amount (self, proof, total).text);
  else
    gauge.mark_label = g_strdup_printf (_ ("no room for %s of %s"),
                                        show_amount (self, proof, total - k * each).text,
                                        show_amount (self, proof, total).text);
  g_array_append_val (self->gauges, gauge);
}

/* Returns: how many processors the pins name. */
static guint
colour_pins (PtIllustration *self, const PtProof *proof)
{
  guint8 *is_free = g_new (guint8, proof->n_vertices);
  PtPartition *classes = pt_partition_new (proof->n_vertices, NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint v = 0; v < proof->n_vertices; v++)
    {
      is_free[v] = proof->pins[v] == PT_NONE;
      if (is_free[v])
        continue;
      classes->group[v] = proof->pins[v];
      classes->n_groups = MAX (classes->n_groups, proof->pins[v] + 1);
      g_hash_table_add (seen, GUINT_TO_POINTER (proof->pins[v]));
    }
  self->diagram.partition = classes;
  self->diagram.unassigned = is_free;
  return g_hash_table_size (seen);
}

/* The bound holds for every partition. The nearest one serves as an example. */
static void
illustrate_busiest (PtIllustration *self, const PtProof *proof)
{
  g_autoptr (GArray) members = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (PtLoads) loads = NULL;
  guint busiest = 0;

  pt_gauge_load (self, proof, g_strdup (_ ("The busiest, at best")), proof->largest);
  if (proof->nearest == NULL)
    return;

  loads = pt_loads_new (self->diagram.graph, proof->nearest);
  for (guint group = 1; group < loads->n_groups; group++)
    if (loads->group[group].compute > loads->group[busiest].compute)
      busiest = group;
  for (guint32 v = 0; v < proof->n_vertices; v++)
    if (proof->nearest->group[v] == busiest)
      g_array_append_val (members, v);
  pt_mark_group (self, members);
  pt_gauge_load (self, proof, g_strdup (_ ("Blue, for example")), loads->group[busiest]);
}

static void
gauge_speeds (PtIllustration *self, const PtProof *proof)
{
  const PtGraph *graph = self->diagram.graph;
  guint k = proof->claim.n_groups;
  PtText capacity = pt_show_all_digits (pt_find_capacity (graph, proof));
  PtGauge gauge = {
    .label = g_strdup_printf (ngettext ("%u processor", "%u processors", k), k),
    .value = g_strdup (capacity.text),
    .solid = pt_find_capacity (graph, proof),
    .mark = pt_ticks_to_time (graph, graph->serial_ticks),
    .mark_label =
        g_strdup_printf (_ ("%s in all"), pt_show_exact (graph, graph->serial_ticks).text),
    .n_blocks = 1,
    .block_label = capacity,
  };

  g_array_append_val (self->gauges, gauge);
}

static void
gauge_one_processor (PtIllustration *self, const PtProof *proof)
{
  const PtGraph *graph = self->diagram.graph;
  PtLoad load = { graph->machine != NULL ? G_MAXINT64 : graph->serial_ticks };

  for (guint rank = 0; graph->machine != NULL && rank < graph->machine->n_ranks; rank++)
    load.compute = MIN (load.compute, pt_machine_time_work (graph, rank, graph->serial_ticks));
  pt_gauge_load (self, proof,
                 g_strdup (graph->machine != NULL ? _ ("All tasks on the fastest processor")
                                                  : _ ("All tasks on one processor")),
                 load);
}

static void
illustrate_total (PtIllustration *self, const PtProof *proof)
{
  pt_mark_charges (self, proof);
  if (proof->kind == PT_PROOF_PINS)
    gauge_product (self, proof, 1, colour_pins (self, proof));
  else if (proof->kind == PT_PROOF_WORK)
    gauge_product (self, proof, proof->claim.limit, self->diagram.graph->serial_ticks);
  else if (proof->kind == PT_PROOF_FLOW)
    gauge_product (self, proof, proof->claim.limit, pt_sum_all_charges (proof));
  else if (proof->kind == PT_PROOF_LARGEST_GROUP)
    illustrate_busiest (self, proof);
  else if (proof->kind == PT_PROOF_SPEEDS)
    gauge_speeds (self, proof);
  else if (proof->kind == PT_PROOF_NEIGHBOURS)
    pt_gauge_load (self, proof, g_strdup (_ ("The ringed task’s processor, at best")),
                   proof->largest);
  else if (proof->prices != NULL)
    {
      if (proof->fullest->len > 0)
        pt_mark_group (self, proof->fullest);
      gauge_product (self, proof, proof->cap, pt_proof_sum_prices (proof));
    }
}

static void
illustrate_partition (PtIllustration *self, const PtProof *proof, const PtPartition *partition)
{
  g_autoptr (PtLoads) loads = pt_loads_new (self->diagram.graph, partition);

  g_array_set_size (self->ringed, 0);
  self->diagram.partition = pt_partition_ref (partition);
  self->bars = pt_bars_new (self->diagram.graph, partition, loads, proof->claim.limit);
  pt_illustration_explain (
      self,
      _ ("Each colour is a processor, and its bar is its load. A line between two colours is a "
         "message that both pay for."));
}

static PtIllustration *
illustrate (const PtGraph *graph, const PtExplanationStep *step, gboolean is_first)
{
  const PtProof *proof = step->proof;
  PtIllustration *self = pt_illustrate_proof (graph, proof);

  if (step->topic == PT_TOPIC_GRAPH)
    g_array_set_size (self->ringed, 0);
  if (step->topic != PT_TOPIC_NEAREST)
    pt_mark_prices (self, proof);

  switch (step->topic)
    {
    case PT_TOPIC_PINS:
      colour_pins (self, proof);
      break;
    case PT_TOPIC_FULLEST:
      illustrate_fullest (self, proof);
      break;
    case PT_TOPIC_TOTAL:
    case PT_TOPIC_CASE:
      illustrate_total (self, proof);
      break;
    case PT_TOPIC_CHEAPEST:
      pt_mark_group (self, proof->cheapest);
      gauge_group (self, proof, proof->cheapest);
      break;
    case PT_TOPIC_FLOW:
      pt_mark_flow (self, proof);
      break;
    case PT_TOPIC_NEAREST:
      illustrate_partition (self, proof, proof->nearest);
      break;
    case PT_TOPIC_GRAPH:
    case PT_TOPIC_PRICES:
    case PT_TOPIC_SPLIT:
    default:
      pt_shade_prices (self, proof);
      if (is_first)
        gauge_one_processor (self, proof);
    }

  if (self->legend->len == 0)
    pt_illustration_explain (self,
                             _ ("Circles are tasks and lines are messages, each with its time."));
  return self;
}

static void
add_answer (PtWalkthrough *self, const PtProof *proof, const PtPartition *found)
{
  PtIllustration *illustration = pt_illustrate_proof (self->graph, proof);
  GString *text = g_string_new (NULL);

  pt_say (text,
          ngettext ("%u processor does reach the target: it finishes at %s.",
                    "%u processors do reach the target: they finish at %s.", proof->found_groups),
          proof->found_groups, pt_show_exact (self->graph, proof->found_tk).text);
  if (!pt_proof_leaves_gap (proof))
    pt_say (text, "%s", _ ("So that is the fewest."));
  self->answer = g_string_free (text, FALSE);
  illustrate_partition (illustration, proof, found);
  g_ptr_array_add (self->illustrations, illustration);
}

PtWalkthrough *
pt_walkthrough_new (const PtGraph *graph, const PtProof *proof, const PtPartition *found)
{
  PtWalkthrough *self = g_atomic_rc_box_new0 (PtWalkthrough);

  self->graph = pt_graph_ref (graph);
  self->explanation = pt_explanation_new (graph, proof);
  self->illustrations = g_ptr_array_new_with_free_func ((GDestroyNotify) pt_illustration_free);
  for (guint i = 0; i < self->explanation->steps->len; i++)
    g_ptr_array_add (self->illustrations,
                     illustrate (graph, pt_explanation_get_step (self->explanation, i), i == 0));
  if (found != NULL && proof->claim.kind == PT_CLAIM_TOO_FEW && proof->claim.n_groups > 0)
    add_answer (self, proof, found);
  return self;
}

const char *
pt_walkthrough_get_formula (const PtWalkthrough *self, guint step)
{
  const PtExplanationStep *words = pt_explanation_get_step (self->explanation, step);

  return words->topic == PT_TOPIC_FULLEST ? NULL : words->formula;
}

PtWalkthrough *
pt_walkthrough_ref (const PtWalkthrough *self)
{
  return g_atomic_rc_box_acquire ((PtWalkthrough *) self);
}

static void
walkthrough_clear (gpointer data)
{
  PtWalkthrough *self = data;

  g_ptr_array_unref (self->illustrations);
  g_free (self->answer);
  pt_explanation_free (self->explanation);
  pt_graph_unref (self->graph);
}

void
pt_walkthrough_unref (PtWalkthrough *self)
{
  g_atomic_rc_box_release_full (self, walkthrough_clear);
}
