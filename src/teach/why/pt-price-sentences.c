/* The sentences of an argument by prices. Prices that are all 1, all 0 or 1, or the compute times
 * are not called prices: there are plainer words for those. */

#include <float.h>

#include "base/pt-i18n.h"
#include "model/pt-ticks.h"
#include "teach/why/pt-explanation-private.h"

void
pt_say (GString *text, const char *format, ...)
{
  va_list arguments;

  /* Chinese has no space after its full stop. */
  if (text->len > 0 && !g_str_has_suffix (text->str, "。"))
    g_string_append_c (text, ' ');
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

PtText
pt_show_all_digits (double value)
{
  PtText out;

  g_snprintf (out.text, sizeof out.text, "%.15g", value);
  return out;
}

PtText
pt_show_exact (const PtGraph *graph, gint64 ticks)
{
  double time = pt_ticks_to_time (graph, ticks);
  PtText out = pt_show_all_digits (time);
  int n_digits = g_snprintf (NULL, 0, "%" G_GINT64_FORMAT, ticks);

  /* On a machine a time may be a third. It gets the digits that tell it from its neighbours. */
  if (graph->tick_parts > 1 && (strlen (out.text) > DBL_DIG || n_digits >= DBL_DIG))
    g_snprintf (out.text, sizeof out.text, "%.*g", CLAMP (n_digits + 2, 6, DBL_DIG + 1), time);
  return out;
}

PtText
pt_proof_show_price (const PtProof *proof, const PtGraph *graph, gint64 price)
{
  return proof->kind == PT_PROOF_COUNT || proof->kind == PT_PROOF_PRICES
             ? pt_show_all_digits ((double) price)
             : pt_show_exact (graph, price);
}

char *
pt_multiplication_new (const PtProof *proof, const PtGraph *graph, gint64 each, gint64 total)
{
  gint64 product = proof->claim.n_groups * each;

  return g_strdup_printf (
      "%u × %s = %s %s %s", proof->claim.n_groups, pt_proof_show_price (proof, graph, each).text,
      pt_proof_show_price (proof, graph, product).text, product < total ? "<" : ">",
      pt_proof_show_price (proof, graph, total).text);
}

static guint
count_priced (const PtProof *proof)
{
  guint n_priced = 0;

  for (guint v = 0; v < proof->n_vertices; v++)
    n_priced += proof->prices[v] > 0;
  return n_priced;
}

/* Returns: the highest price below @ceiling, or 0. */
static gint64
find_price_below (const PtProof *proof, gint64 ceiling)
{
  gint64 highest = 0;

  for (guint v = 0; v < proof->n_vertices; v++)
    if (proof->prices[v] < ceiling)
      highest = MAX (highest, proof->prices[v]);
  return highest;
}

/* Returns: whether the prices only single out some tasks, which can then be counted. */
static gboolean
singles_out (const PtProof *proof)
{
  return proof->kind == PT_PROOF_PRICES && find_price_below (proof, G_MAXINT64) == 1 &&
         count_priced (proof) <= PT_MAX_NAMED_PRICES;
}

static char *
list_priced (const PtGraph *graph, const PtProof *proof, gint64 price)
{
  GString *names = g_string_new (NULL);
  PtText scratch;

  for (guint v = 0; v < proof->n_vertices; v++)
    if (proof->prices[v] == price)
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "",
                              pt_graph_get_name (graph, v, &scratch));
  return g_string_free (names, FALSE);
}

static char *
list_prices (const PtGraph *graph, const PtProof *proof)
{
  GString *list = g_string_new (NULL);

  for (gint64 price = find_price_below (proof, G_MAXINT64); price > 0;
       price = find_price_below (proof, price))
    {
      g_autofree char *names = list_priced (graph, proof, price);

      g_string_append (list, list->len > 0 ? "; " : "");
      /* Translators: a price, and the names of the tasks that have it: “2 for {a, b}”. */
      g_string_append_printf (list, _ ("%s for {%s}"), pt_show_all_digits ((double) price).text,
                              names);
    }
  return g_string_free (list, FALSE);
}

void
pt_say_prices (GString *text, const PtGraph *graph, const PtProof *proof)
{
  guint n_priced = count_priced (proof);
  g_autofree char *list = NULL;

  if (proof->kind != PT_PROOF_PRICES)
    return;
  if (n_priced > PT_MAX_NAMED_PRICES)
    {
      pt_say (text, _ ("Give each task a price, of at most %s."),
              pt_show_all_digits ((double) find_price_below (proof, G_MAXINT64)).text);
      return;
    }

  list = singles_out (proof) ? list_priced (graph, proof, 1) : list_prices (graph, proof);
  if (singles_out (proof))
    pt_say (text, ngettext ("Mark %u task: %s.", "Mark %u tasks: %s.", n_priced), n_priced, list);
  else if (n_priced < proof->n_vertices)
    pt_say (text, _ ("Give the tasks prices: %s; 0 for the rest."), list);
  else
    pt_say (text, _ ("Give the tasks prices: %s."), list);
}

static void
say_floor (GString *text, const PtProof *proof, const char *floor)
{
  if (singles_out (proof))
    pt_say (text, _ ("To be within the limit, a processor needs at least %s of the marked tasks."),
            floor);
  else
    pt_say (text, _ ("To be within the limit, a processor needs tasks worth at least %s."), floor);
}

static void
say_most (GString *text, const PtProof *proof, const char *cap)
{
  guint count = (guint) proof->cap;

  if (proof->kind == PT_PROOF_COUNT)
    pt_say (text,
            ngettext ("Within the limit, a processor holds at most %u task.",
                      "Within the limit, a processor holds at most %u tasks.", count),
            count);
  else if (proof->kind == PT_PROOF_COMPUTE)
    pt_say (text, _ ("Within the limit, messages leave a processor at most %s for computing."),
            cap);
  else if (!singles_out (proof))
    pt_say (text, _ ("Within the limit, a processor holds tasks worth at most %s."), cap);
  else if (count == 0)
    pt_say (text, "%s", _ ("Within the limit, no processor can hold a marked task."));
  else if (count == 1)
    pt_say (text, "%s", _ ("Within the limit, no two marked tasks can share a processor."));
  else
    pt_say (text, _ ("Within the limit, a processor holds at most %s of the marked tasks."), cap);
}

/* The cap is the one claim that a reader cannot check at a glance. */
static void
say_ruled_out (GString *text, const PtProof *proof)
{
  guint count = (guint) proof->cap + 1;

  if (proof->kind == PT_PROOF_COUNT && !proof->is_floor)
    pt_say (text,
            ngettext ("The computer has ruled out every set of %u task or more.",
                      "The computer has ruled out every set of %u tasks or more.", count),
            count);
  else
    pt_say (text, "%s",
            proof->is_floor ? _ ("The computer has ruled out every set that holds less.")
                            : _ ("The computer has ruled out every set that holds more."));
}

static void
say_overfull (GString *text, const PtGraph *graph, const PtProof *proof)
{
  PtLoad load = pt_proof_weigh_group (proof, graph, proof->overfull).load;

  pt_say (text, _ ("The lightest such set has a load of %s: %s of computing plus %s of messages."),
          pt_show_exact (graph, pt_load_total (&load)).text,
          pt_show_exact (graph, load.compute).text, pt_show_exact (graph, load.communication).text);
}

void
pt_say_cap (GString *text, const PtGraph *graph, const PtProof *proof)
{
  PtText cap = pt_proof_show_price (proof, graph, proof->cap);

  if (proof->max_size > 0)
    pt_say (text,
            ngettext ("Every processor needs a task, so none has more than %u task.",
                      "Every processor needs a task, so none has more than %u tasks.",
                      proof->max_size),
            proof->max_size);
  if (proof->is_floor)
    say_floor (text, proof, cap.text);
  else
    say_most (text, proof, cap.text);
  if (proof->conditions->len == 0 || proof->overfull != NULL)
    say_ruled_out (text, proof);
  if (proof->overfull != NULL)
    say_overfull (text, graph, proof);
}

void
pt_say_total (GString *text, const PtGraph *graph, const PtProof *proof)
{
  guint k = proof->claim.n_groups;
  PtText product = pt_proof_show_price (proof, graph, k * proof->cap);
  PtText sum = pt_proof_show_price (proof, graph, pt_proof_sum_prices (proof));
  const char *format;

  if (!proof->is_floor && singles_out (proof) && count_priced (proof) == 1)
    {
      pt_say (text, "%s", _ ("But some processor must run it."));
      return;
    }
  if (proof->is_floor && singles_out (proof))
    format = ngettext ("So %u processor needs %s of them, but there are only %s.",
                       "So %u processors need %s of them, but there are only %s.", k);
  else if (proof->is_floor)
    format =
        ngettext ("So %u processor needs tasks worth %s, but all together are worth only %s.",
                  "So %u processors need tasks worth %s, but all together are worth only %s.", k);
  else if (proof->kind == PT_PROOF_COUNT)
    format = ngettext ("So %u processor holds at most %s of the %s tasks.",
                       "So %u processors hold at most %s of the %s tasks.", k);
  else if (singles_out (proof))
    format = ngettext ("So %u processor holds at most %s of the %s marked tasks.",
                       "So %u processors hold at most %s of the %s marked tasks.", k);
  else if (proof->kind == PT_PROOF_COMPUTE)
    format = ngettext ("So %u processor computes at most %s, but the tasks take %s.",
                       "So %u processors compute at most %s, but the tasks take %s.", k);
  else
    format = ngettext ("So %u processor holds at most %s, but all the tasks are worth %s.",
                       "So %u processors hold at most %s, but all the tasks are worth %s.", k);
  pt_say (text, format, k, product.text, sum.text);
}
