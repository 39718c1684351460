/* The words of the arguments that hold on a machine. */

#include "base/pt-i18n.h"
#include "model/machine/pt-machine.h"
#include "model/pt-ticks.h"
#include "teach/why/pt-explanation-private.h"

#define MAX_LISTED_SPEEDS 8

double
pt_find_capacity (const PtGraph *graph, const PtProof *proof)
{
  return pt_ticks_to_time (graph, proof->claim.limit) * (double) pt_proof_sum_speeds (proof) /
         PT_HUNDREDTHS;
}

static char *
say_speeds (GString *text, const PtGraph *graph, const PtProof *proof)
{
  guint k = proof->speeds->len;
  PtText sum = pt_show_all_digits ((double) pt_proof_sum_speeds (proof) / PT_HUNDREDTHS);
  PtText serial = pt_show_exact (graph, graph->serial_ticks);
  PtText capacity = pt_show_all_digits (pt_find_capacity (graph, proof));
  g_autoptr (GString) terms = g_string_new (NULL);

  /* Where ticks are very fine, the usual digits do not tell the two apart. */
  if (g_str_equal (capacity.text, serial.text))
    g_snprintf (capacity.text, sizeof capacity.text, "%.17g", pt_find_capacity (graph, proof));
  for (guint i = 0; k <= MAX_LISTED_SPEEDS && i < k; i++)
    g_string_append_printf (terms, i + 1 < k ? "%s + " : "%s = ",
                            pt_hundredths_show (g_array_index (proof->speeds, guint32, i)).text);
  g_string_append (terms, sum.text);
  if (k == 1)
    pt_say (text, _ ("The fastest processor has a speed of %s."), sum.text);
  else
    pt_say (text,
            ngettext ("The speeds of the %u fastest processor add up to %s.",
                      "The speeds of the %u fastest processors add up to %s.", k),
            k, terms->str);
  pt_say (text,
          _ ("Even if messages were free, that speed would get through only %s of work within the "
             "limit, but the tasks take %s."),
          capacity.text, serial.text);
  return g_strdup_printf ("%s × %s = %s < %s", sum.text,
                          pt_show_exact (graph, proof->claim.limit).text, capacity.text,
                          serial.text);
}

static char *
say_neighbours (GString *text, const PtGraph *graph, const PtProof *proof)
{
  PtText own = pt_show_exact (graph, proof->largest.compute), scratch;
  PtText added = pt_show_exact (graph, proof->largest.communication);

  pt_say (text, _ ("Some processor must run task %s, and even the fastest takes %s for it."),
          pt_graph_get_name (graph, proof->vertex, &scratch), own.text);
  if (proof->largest.communication > 0)
    pt_say (text,
            _ ("Each neighbour of that task either runs there too or costs a message, at best over "
               "the cheapest link. The lesser of the two, for each neighbour, adds up to %s."),
            added.text);
  return g_strdup_printf ("%s + %s = %s > %s", own.text, added.text,
                          pt_show_exact (graph, pt_load_total (&proof->largest)).text,
                          pt_show_exact (graph, proof->claim.limit).text);
}

char *
pt_say_machine_argument (GString *text, const PtGraph *graph, const PtProof *proof)
{
  if (proof->kind == PT_PROOF_SPEEDS)
    return say_speeds (text, graph, proof);
  if (proof->kind == PT_PROOF_NEIGHBOURS)
    return say_neighbours (text, graph, proof);
  if (proof->kind == PT_PROOF_RELAXED)
    pt_say (text, "%s",
            _ ("The solver has proven that some load is over the limit even on a better machine "
               "than this one, with faster processors or cheaper links. The bound is too long to "
               "show."));
  else
    pt_say (text,
            _ ("On this machine a load depends on where the other tasks run, and no short argument "
               "was found. A complete search placed the tasks one by one, and dropped each case in "
               "which some load had to pass the limit. None was left. Cases in all: %s."),
            pt_show_all_digits ((double) proof->n_cases).text);
  return NULL;
}
