#include "teach/why/pt-explanation.h"

#include <float.h>

#include "base/pt-i18n.h"
#include "model/pt-ticks.h"
#include "solve/machine/pt-relaxation.h"
#include "teach/why/pt-explanation-private.h"

typedef struct
{
  const PtGraph *graph;
  const PtProof *proof;
  GString *text; /* Of the step under way. */
  GArray *steps;
  guint n_cases;
} Writer;

/* Ends the step under way. Takes @formula, which may be NULL. */
static void
end_step (Writer *self, PtTopic topic, const PtProof *proof, char *formula)
{
  PtExplanationStep step = { topic, proof, g_strdup (self->text->str) };

  step.formula = formula;
  g_array_append_val (self->steps, step);
  g_string_truncate (self->text, 0);
}

static PtText
show (const Writer *self, gint64 ticks)
{
  return pt_show_exact (self->graph, ticks);
}

/* The quotient is given as the verdict gives it, unless that has too few digits to show the
 * rounding, or loads are themselves rounded. */
static void
say_quotient (Writer *self)
{
  const PtClaim *claim = &self->proof->claim;
  PtText quotient = pt_ticks_show_limit (self->graph, claim->speedup);
  PtText speedup = pt_show_all_digits (claim->speedup);
  PtText limit = show (self, claim->limit), serial = show (self, self->graph->serial_ticks);
  gboolean is_exact = (double) claim->limit * claim->speedup >=
                      (double) self->graph->serial_ticks * (1 - 2 * DBL_EPSILON);
  gboolean is_whole = self->graph->machine == NULL || pt_relaxation_measure (self->graph).is_whole;
  double shown = 0;

  pt_number_parse (quotient.text, -1, TRUE, &shown);
  if (!is_exact && (!is_whole || shown <= pt_ticks_to_time (self->graph, claim->limit)))
    {
      pt_say (self->text,
              _ ("For a speedup of %s, the limit on each load is %s / %s, rounded down to %s."),
              speedup.text, serial.text, speedup.text, limit.text);
      return;
    }

  pt_say (self->text, _ ("For a speedup of %s, the limit on each load is %s / %s = %s."),
          speedup.text, serial.text, speedup.text, is_exact ? limit.text : quotient.text);
  if (!is_exact && self->graph->tick_exponent == 0 && self->graph->tick_parts == 1)
    pt_say (self->text, _ ("Loads are whole numbers, so in effect it is %s."), limit.text);
  else if (!is_exact)
    pt_say (self->text, _ ("Loads are multiples of %s, so in effect it is %s."),
            show (self, 1).text, limit.text);
}

static void
say_limit (Writer *self)
{
  const PtClaim *claim = &self->proof->claim;

  if (self->graph->rounded)
    {
      g_autofree char *rounding = pt_ticks_describe_rounding (self->graph);

      pt_say (self->text, "%s", rounding);
    }
  if (claim->kind == PT_CLAIM_LEAST_TK)
    pt_say (self->text, _ ("To finish sooner than %s, each load must be within a limit of %s."),
            show (self, claim->limit + 1).text, show (self, claim->limit).text);
  else
    say_quotient (self);
  if (self->proof->uses_all && claim->n_groups == self->graph->machine->n_ranks)
    pt_say (self->text,
            ngettext ("The machine has only %u processor.", "The machine has only %u processors.",
                      claim->n_groups),
            claim->n_groups);
  else if (self->proof->uses_all)
    pt_say (self->text,
            ngettext ("The tasks can keep at most %u processor busy.",
                      "The tasks can keep at most %u processors busy.", claim->n_groups),
            claim->n_groups);
}

static void
write_limit (Writer *self)
{
  say_limit (self);
  end_step (self, PT_TOPIC_GRAPH, self->proof, NULL);
}

static void
write_pins (Writer *self)
{
  g_autoptr (GHashTable) pins = g_hash_table_new (NULL, NULL);
  guint n_pins;

  for (guint v = 0; v < self->proof->n_vertices; v++)
    if (self->proof->pins[v] != PT_NONE)
      g_hash_table_add (pins, GUINT_TO_POINTER (self->proof->pins[v]));
  n_pins = g_hash_table_size (pins);

  pt_say (self->text,
          ngettext ("Tasks are pinned to %u processor.",
                    "Tasks are pinned to %u different processors.", n_pins),
          n_pins);
  end_step (self, PT_TOPIC_PINS, self->proof, NULL);
  pt_say (self->text, "%s", _ ("No split on fewer keeps the pins, whatever its loads."));
  end_step (self, PT_TOPIC_TOTAL, self->proof,
            g_strdup_printf ("%u < %u", self->proof->claim.n_groups, n_pins));
}

static void
write_work (Writer *self)
{
  const PtClaim *claim = &self->proof->claim;
  gint64 serial = self->graph->serial_ticks;

  write_limit (self);
  if (claim->n_groups == 0)
    {
      pt_say (self->text, "%s",
              self->proof->found_groups == 1
                  ? _ ("One processor sends no messages and is within the limit. There cannot be "
                       "fewer.")
                  : _ ("This search has shown only that it takes at least one processor."));
      end_step (self, PT_TOPIC_GRAPH, self->proof, NULL);
      return;
    }
  pt_say (self->text,
          ngettext ("Even if messages were free, %u processor could compute only %s within the "
                    "limit, but the tasks take %s.",
                    "Even if messages were free, %u processors could compute only %s within the "
                    "limit, but the tasks take %s.",
                    claim->n_groups),
          claim->n_groups, show (self, claim->n_groups * claim->limit).text,
          show (self, serial).text);
  end_step (self, PT_TOPIC_TOTAL, self->proof,
            pt_multiplication_new (self->proof, self->graph, claim->limit, serial));
}

static char *
write_load_over_limit (const Writer *self, gint64 compute, gint64 communication)
{
  return g_strdup_printf (
      "%s + %s = %s > %s", show (self, compute).text, show (self, communication).text,
      show (self, compute + communication).text, show (self, self->proof->claim.limit).text);
}

static void
say_pins_hold (Writer *self)
{
  if (self->proof->pins != NULL)
    pt_say (self->text, "%s", _ ("The pins must be kept."));
}

/* A free task with a single flow has one that holds whichever pinned tasks join it. */
static void
say_pins_in_flow (Writer *self)
{
  const PtProof *proof = self->proof;

  pt_say (self->text, "%s", _ ("Tasks pinned together count as one."));
  if (proof->pins[proof->vertex] != PT_NONE)
    pt_say (self->text, "%s", _ ("Tasks pinned to other processors absorb any amount."));
  else if (proof->flows->len > 1)
    pt_say (self->text, "%s",
            _ ("It can join the pinned tasks of one processor only; other pinned tasks absorb any "
               "amount. Each choice has such a flow, and this is the smallest."));
}

static void
write_task (Writer *self)
{
  const PtProof *proof = self->proof;
  PtLoad load = pt_proof_weigh_group (proof, self->graph, proof->cheapest).load;
  PtText scratch, total = show (self, pt_load_total (&load));
  const char *name = pt_graph_get_name (self->graph, proof->vertex, &scratch);

  say_pins_hold (self);
  write_limit (self);
  pt_say (self->text,
          _ ("Some processor must run task %s. The lightest set of tasks that holds it has a load "
             "of %s: %s of computing plus %s of messages."),
          name, total.text, show (self, load.compute).text, show (self, load.communication).text);
  end_step (self, PT_TOPIC_CHEAPEST, proof,
            write_load_over_limit (self, load.compute, load.communication));

  pt_say (self->text,
          _ ("To see why, let %s flow from task %s, so that no task absorbs and no message carries "
             "more than its time."),
          total.text, name);
  if (proof->pins != NULL)
    say_pins_in_flow (self);
  pt_say (self->text, "%s",
          _ ("Its processor must absorb all that flow by computing, or pass it on in messages."));
  end_step (self, PT_TOPIC_FLOW, proof, NULL);
}

static char *
write_product (const Writer *self, const PtProof *proof)
{
  return pt_multiplication_new (proof, self->graph, proof->cap, pt_proof_sum_prices (proof));
}

static void
write_prices (Writer *self)
{
  const PtProof *proof = self->proof;
  char *overload = NULL;

  say_pins_hold (self);
  say_limit (self);
  pt_say_prices (self->text, self->graph, proof);
  end_step (self, proof->kind == PT_PROOF_PRICES ? PT_TOPIC_PRICES : PT_TOPIC_GRAPH, proof, NULL);

  if (proof->overfull != NULL)
    {
      PtLoad load = pt_proof_weigh_group (proof, self->graph, proof->overfull).load;

      overload = write_load_over_limit (self, load.compute, load.communication);
    }
  pt_say_cap (self->text, self->graph, proof);
  end_step (self, PT_TOPIC_FULLEST, proof, overload);

  pt_say_total (self->text, self->graph, proof);
  end_step (self, PT_TOPIC_TOTAL, proof, write_product (self, proof));
}

static void
say_conditions (Writer *self, const PtProof *proof)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < proof->conditions->len; i++)
    {
      const PtCondition *condition = &g_array_index (proof->conditions, PtCondition, i);
      PtText first, second;

      g_string_append (list, i > 0 ? "; " : "");
      g_string_append_printf (
          list, condition->together ? _ ("task %s with task %s") : _ ("task %s apart from task %s"),
          pt_graph_get_name (self->graph, condition->ends[0], &first),
          pt_graph_get_name (self->graph, condition->ends[1], &second));
    }
  pt_say (self->text, _ ("Case %u: %s."), ++self->n_cases, list->str);
}

static void
write_case (Writer *self, const PtProof *proof)
{
  if (proof->kind == PT_PROOF_CASES)
    {
      write_case (self, proof->cases[0]);
      write_case (self, proof->cases[1]);
      return;
    }
  say_conditions (self, proof);
  pt_say_prices (self->text, self->graph, proof);
  pt_say_cap (self->text, self->graph, proof);
  pt_say_total (self->text, self->graph, proof);
  end_step (self, PT_TOPIC_CASE, proof, write_product (self, proof));
}

static void
write_cases (Writer *self)
{
  PtText first, second;

  say_pins_hold (self);
  say_limit (self);
  pt_say (self->text, _ ("Task %s either shares a processor with task %s or does not."),
          pt_graph_get_name (self->graph, self->proof->split[0], &first),
          pt_graph_get_name (self->graph, self->proof->split[1], &second));
  end_step (self, PT_TOPIC_SPLIT, self->proof, NULL);
  write_case (self, self->proof);
}

static void
write_largest_group (Writer *self)
{
  guint k = self->proof->claim.n_groups;
  gint64 compute = self->proof->largest.compute, least_cut = self->proof->largest.communication;

  write_limit (self);
  pt_say (self->text,
          ngettext ("Of %u processor, one computes at least %s.",
                    "Of %u processors, one computes at least %s.", k),
          k, show (self, compute).text);
  pt_say (self->text, _ ("The graph is connected, so it also spends at least %s on messages."),
          show (self, least_cut).text);
  end_step (self, PT_TOPIC_TOTAL, self->proof, write_load_over_limit (self, compute, least_cut));
}

gint64
pt_sum_all_charges (const PtProof *proof)
{
  const GArray *rounds = proof->certificate->rounds;
  const gint64 *charges = g_array_index (rounds, PtFlowRound, rounds->len - 1).charges;
  gint64 sum = 0;

  for (guint v = 0; v < proof->n_vertices; v++)
    sum += charges[v];
  return (sum + (1 << PT_CHARGE_BITS) - 1) >> PT_CHARGE_BITS;
}

static void
write_flow (Writer *self)
{
  const PtClaim *claim = &self->proof->claim;
  gint64 total = pt_sum_all_charges (self->proof);

  write_limit (self);
  pt_say (self->text, "%s",
          _ ("Let tasks send flows along the messages, each to more tasks than one processor can "
             "hold. Part of every flow must then pass between processors, and the messages that "
             "carry it must be paid for."));
  end_step (self, PT_TOPIC_FLOW, self->proof, NULL);
  pt_say (
      self->text,
      ngettext ("So loads that fit add up to at least %s: %s of computing and %s of messages. But "
                "%u processor has only %s within the limit.",
                "So loads that fit add up to at least %s: %s of computing and %s of messages. But "
                "%u processors have only %s within the limit.",
                claim->n_groups),
      show (self, total).text, show (self, self->graph->serial_ticks).text,
      show (self, total - self->graph->serial_ticks).text, claim->n_groups,
      show (self, claim->n_groups * claim->limit).text);
  end_step (self, PT_TOPIC_TOTAL, self->proof,
            pt_multiplication_new (self->proof, self->graph, claim->limit, total));
}

static void
write_summary (Writer *self, const char *summary)
{
  write_limit (self);
  pt_say (self->text, "%s", summary);
  end_step (self, PT_TOPIC_GRAPH, self->proof, NULL);
}

static void
write_on_machine (Writer *self)
{
  char *formula;

  if (self->proof->kind == PT_PROOF_SEARCH || self->proof->kind == PT_PROOF_RELAXED)
    say_pins_hold (self);
  write_limit (self);
  formula = pt_say_machine_argument (self->text, self->graph, self->proof);
  end_step (self, formula != NULL ? PT_TOPIC_TOTAL : PT_TOPIC_GRAPH, self->proof, formula);
}

static void
write_argument (Writer *self)
{
  switch (self->proof->kind)
    {
    case PT_PROOF_PINS:
      write_pins (self);
      break;
    case PT_PROOF_WORK:
      write_work (self);
      break;
    case PT_PROOF_TASK:
      write_task (self);
      break;
    case PT_PROOF_COUNT:
    case PT_PROOF_COMPUTE:
    case PT_PROOF_PRICES:
      write_prices (self);
      break;
    case PT_PROOF_CASES:
      write_cases (self);
      break;
    case PT_PROOF_LARGEST_GROUP:
      write_largest_group (self);
      break;
    case PT_PROOF_FLOW:
      write_flow (self);
      break;
    case PT_PROOF_PIECES:
      write_summary (self, _ ("The graph has no cycles, so a split cuts it into pieces and packs "
                              "those on the processors. With a price on each piece by its load, "
                              "every way of cutting costs more than the processors can hold."));
      break;
    case PT_PROOF_SPEEDS:
    case PT_PROOF_NEIGHBOURS:
    case PT_PROOF_RELAXED:
      write_on_machine (self);
      break;
    case PT_PROOF_SEARCH:
    default:
      if (self->proof->n_cases > 0)
        write_on_machine (self);
      else
        write_summary (self, _ ("The solver has proven that some load is always over the "
                                "limit. No argument that is short enough to show was found."));
    }
}

static void
write_nearest (Writer *self)
{
  const PtProof *proof = self->proof;
  guint k = proof->claim.n_groups;
  PtText tk = show (self, proof->nearest_tk);

  if (proof->claim.kind == PT_CLAIM_TOO_FEW)
    pt_say (self->text, "%s", _ ("That ends the proof, and this only illustrates it."));
  pt_say (self->text,
          proof->is_nearest_best && proof->claim.kind == PT_CLAIM_LEAST_TK
              ? ngettext ("The best split on %u processor finishes at %s.",
                          "The best split on %u processors finishes at %s.", k)
              : ngettext ("The best split found on %u processor finishes at %s.",
                          "The best split found on %u processors finishes at %s.", k),
          k, tk.text);
  end_step (self, PT_TOPIC_NEAREST, proof,
            g_strdup_printf ("%s > %s", tk.text, show (self, proof->claim.limit).text));
}

static char *
write_title (const Writer *self)
{
  const PtClaim *claim = &self->proof->claim;
  guint k = claim->n_groups;

  if (claim->kind == PT_CLAIM_UNREACHABLE || self->proof->uses_all)
    return g_strdup_printf (_ ("Why %s× cannot be reached"),
                            pt_show_all_digits (claim->speedup).text);
  if (claim->kind == PT_CLAIM_LEAST_TK)
    return g_strdup_printf (ngettext ("Why %u processor cannot finish sooner than %s",
                                      "Why %u processors cannot finish sooner than %s", k),
                            k, show (self, claim->limit + 1).text);
  if (k == 0)
    return g_strdup (_ ("Why it takes at least one processor"));
  return g_strdup_printf (
      ngettext ("Why %u processor is too few", "Why %u processors are too few", k), k);
}

static char *
write_open (const Writer *self)
{
  const PtProof *proof = self->proof;
  guint fewest = proof->claim.n_groups + 1;

  if (!pt_proof_leaves_gap (proof))
    return NULL;
  if (proof->claim.kind == PT_CLAIM_LEAST_TK)
    return g_strdup_printf (_ ("Still open: the least finish time is between %s and %s."),
                            show (self, proof->claim.limit + 1).text,
                            show (self, proof->found_tk).text);
  if (proof->found_groups > 0)
    return g_strdup_printf (_ ("Still open: the fewest processors are between %u and %u."), fewest,
                            proof->found_groups);
  return g_strdup_printf (
      ngettext ("Still open: whether %u processor or more can reach the target.",
                "Still open: whether %u processors or more can reach the target.", fewest),
      fewest);
}

static void
clear_step (gpointer data)
{
  PtExplanationStep *step = data;

  g_free (step->text);
  g_free (step->formula);
}

PtExplanation *
pt_explanation_new (const PtGraph *graph, const PtProof *proof)
{
  PtExplanation *self = g_new0 (PtExplanation, 1);
  g_autoptr (GString) text = g_string_new (NULL);
  Writer writer = { graph, proof, text, g_array_new (FALSE, FALSE, sizeof (PtExplanationStep)) };

  write_argument (&writer);
  if (proof->nearest != NULL)
    write_nearest (&writer);

  self->proof = pt_proof_ref (proof);
  self->title = write_title (&writer);
  self->steps = writer.steps;
  g_array_set_clear_func (self->steps, clear_step);
  self->open = write_open (&writer);
  self->check = g_strdup (
      proof->is_checked ? _ ("Checked again: a separate part of Partita has confirmed this proof.")
                        : _ ("Not checked again: only the part of Partita that found this proof "
                             "vouches for it."));
  return self;
}

void
pt_explanation_free (PtExplanation *self)
{
  pt_proof_unref (self->proof);
  g_free (self->title);
  g_array_unref (self->steps);
  g_free (self->open);
  g_free (self->check);
  g_free (self);
}

char *
pt_explanation_to_text (const PtExplanation *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->steps->len; i++)
    pt_say (text, "%s", pt_explanation_get_step (self, i)->text);
  if (self->open != NULL)
    pt_say (text, "%s", self->open);
  return g_string_free (text, FALSE);
}
