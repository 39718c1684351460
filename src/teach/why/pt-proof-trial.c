/* Try to beat it: the user picks tasks for one processor, and they are held against the proof. */

#include <math.h>

#include "base/pt-i18n.h"
#include "model/pt-ticks.h"
#include "teach/why/pt-proof-marks.h"
#include "teach/why/pt-walkthrough.h"

gboolean
pt_proof_trial_suits (const PtProof *proof)
{
  return proof->kind == PT_PROOF_TASK || proof->kind == PT_PROOF_FLOW ||
         proof->kind == PT_PROOF_COUNT || proof->kind == PT_PROOF_COMPUTE ||
         proof->kind == PT_PROOF_PRICES;
}

static char *
dup_goal (const PtGraph *graph, const PtProof *proof)
{
  PtText cap = pt_proof_show_price (proof, graph, proof->cap), scratch;

  if (proof->kind == PT_PROOF_TASK)
    return g_strdup_printf (_ ("Pick task %s and any others, so that they are within the limit."),
                            pt_graph_get_name (graph, proof->vertex, &scratch));
  if (proof->kind == PT_PROOF_FLOW)
    return g_strdup (_ ("Pick tasks that are within the limit, and whose load is less than the "
                        "flows charge them."));
  if (proof->is_floor)
    return g_strdup_printf (
        pt_find_highest_price (proof) == 1
            ? _ ("Pick tasks that are within the limit, with fewer than %s of the marked ones.")
            : _ ("Pick tasks that are within the limit and worth less than %s."),
        cap.text);
  if (proof->kind == PT_PROOF_COUNT)
    return g_strdup_printf (
        ngettext ("Pick more than %u task, and keep the load within the limit.",
                  "Pick more than %u tasks, and keep the load within the limit.",
                  (guint) proof->cap),
        (guint) proof->cap);
  if (proof->kind == PT_PROOF_COMPUTE)
    return g_strdup_printf (
        _ ("Pick tasks that take more than %s together, and keep the load within the limit."),
        cap.text);
  return g_strdup_printf (
      pt_find_highest_price (proof) == 1
          ? _ ("Pick more than %s of the marked tasks, and any others, and keep the load within "
               "the limit.")
          : _ ("Pick tasks worth more than %s together, and keep the load within the limit."),
      cap.text);
}

static const char *
name_price (const PtProof *proof)
{
  if (proof->kind == PT_PROOF_COUNT)
    return _ ("Tasks");
  if (proof->kind == PT_PROOF_COMPUTE)
    return _ ("Computing");
  return pt_find_highest_price (proof) == 1 ? _ ("Marked tasks") : _ ("Price");
}

static void
gauge_price (PtIllustration *self, const PtProof *proof, gint64 price)
{
  const PtGraph *graph = self->diagram.graph;
  PtGauge gauge = {
    .label = g_strdup (name_price (proof)),
    .value = g_strdup (pt_proof_show_price (proof, graph, price).text),
    .solid = (double) price,
    .mark = (double) proof->cap,
    .mark_label =
        g_strdup_printf (_ ("%s to beat"), pt_proof_show_price (proof, graph, proof->cap).text),
  };

  g_array_append_val (self->gauges, gauge);
}

static void
gauge_charge (PtIllustration *self, gint64 charge)
{
  PtGauge gauge = g_array_index (self->gauges, PtGauge, 0);

  gauge.label = g_strdup (_ ("Charged by the flows"));
  gauge.solid = ldexp ((double) charge, -PT_CHARGE_BITS);
  gauge.hatched = 0;
  gauge.value =
      g_strdup (pt_number_show (gauge.solid * pt_ticks_to_time (self->diagram.graph, 1)).text);
  gauge.mark_label = g_strdup (gauge.mark_label);
  gauge.is_over = FALSE;
  g_array_append_val (self->gauges, gauge);
}

/* Returns: whether @members would refute the proof, if they fitted. */
static gboolean
is_enough (const PtProof *proof, const PtIllustration *illustration, const PtWorth *worth)
{
  if (proof->kind == PT_PROOF_TASK)
    return worth->load.size > 0 && !illustration->diagram.unassigned[proof->vertex];
  if (proof->kind == PT_PROOF_FLOW)
    return (pt_sum_charges (proof, illustration->members) - 1) >> PT_CHARGE_BITS >=
           pt_load_total (&worth->load);
  return proof->is_floor ? worth->price < proof->cap : worth->price > proof->cap;
}

static const char *
judge (const PtWorth *worth, gboolean enough)
{
  if (worth->load.size == 0)
    return _ ("Click tasks or drag a box. Or press Down, and use the arrows and Enter.");
  if (worth->breaks_pins)
    return _ ("The pins do not allow these on one processor.");
  if (worth->breaks_case)
    return _ ("These break what this case assumes of the ringed tasks.");
  if (worth->is_too_large)
    return _ ("These leave too few tasks for the other processors.");
  if (!worth->fits)
    return _ ("The load is over the limit, so these do not count.");
  return enough ? _ ("You have beaten it, so the proof is wrong. Please report this.")
                : _ ("These are within the limit, but do not beat it.");
}

PtProofTrial *
pt_proof_trial_new (const PtGraph *graph, const PtProof *proof, const GArray *members)
{
  PtProofTrial *self = g_new (PtProofTrial, 1);
  PtIllustration *illustration = pt_illustrate_proof (graph, proof);
  PtWorth worth = pt_proof_weigh_group (proof, graph, members);
  gboolean enough;

  pt_mark_prices (illustration, proof);
  pt_mark_group (illustration, members);

  pt_gauge_load (illustration, proof, g_strdup (_ ("Load")), worth.load);
  if (proof->kind == PT_PROOF_FLOW)
    gauge_charge (illustration, pt_sum_charges (proof, members));
  else if (proof->kind != PT_PROOF_TASK)
    gauge_price (illustration, proof, worth.price);

  enough = members->len > 0 && is_enough (proof, illustration, &worth);
  *self = (PtProofTrial){ dup_goal (graph, proof), judge (&worth, enough), enough && worth.fits,
                          illustration };
  return self;
}

void
pt_proof_trial_free (PtProofTrial *self)
{
  g_free (self->goal);
  pt_illustration_free (self->illustration);
  g_free (self);
}
