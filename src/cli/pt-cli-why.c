#include "cli/pt-cli-why.h"

#include "base/pt-i18n.h"
#include "cli/pt-cli-json.h"
#include "model/pt-ticks.h"

/* The terminal has no canvas, so it names what the window would draw; but not without end. */
#define MAX_LISTED 130

static void
append_item (GString *list, guint index, const char *item)
{
  if (index <= MAX_LISTED)
    g_string_append_printf (list, "%s%s", index > 0 ? ", " : "", index < MAX_LISTED ? item : "…");
}

static void
print_group (const PtGraph *graph, const PtProof *proof, const GArray *group)
{
  g_autoptr (GString) names = g_string_new (NULL);
  PtLoad load = pt_proof_weigh_group (proof, graph, group).load;
  PtText scratch;

  for (guint i = 0; i < group->len; i++)
    append_item (names, i, pt_graph_get_name (graph, g_array_index (group, guint32, i), &scratch));
  g_print ("   ");
  g_print (group == proof->cheapest ? _ ("The cheapest set: {%s}, with a load of %s.")
           : proof->is_floor        ? _ ("A set that is worth no more: {%s}, with a load of %s.")
                                    : _ ("A fullest set: {%s}, with a load of %s."),
           names->str, pt_show_exact (graph, pt_load_total (&load)).text);
  g_print ("\n");
}

static void
print_prices (const PtGraph *graph, const PtProof *proof)
{
  g_autoptr (GString) list = g_string_new (NULL);
  guint n_listed = 0;
  PtText scratch;

  for (guint v = 0; v < graph->n_vertices; v++)
    if (proof->prices[v] > 0)
      {
        g_autofree char *item =
            g_strdup_printf ("%s: %s", pt_graph_get_name (graph, v, &scratch),
                             pt_proof_show_price (proof, graph, proof->prices[v]).text);

        append_item (list, n_listed++, item);
      }
  if (n_listed > PT_MAX_NAMED_PRICES)
    g_print ("   %s\n", list->str);
}

static void
print_flow (const PtGraph *graph, const GArray *flow)
{
  g_autoptr (GString) list = g_string_new (NULL);
  PtText from, to;

  for (guint i = 0; i < MIN (flow->len, MAX_LISTED + 1); i++)
    {
      const PtArcFlow *part = &g_array_index (flow, PtArcFlow, i);
      g_autofree char *item =
          g_strdup_printf ("%s → %s: %s", pt_graph_get_name (graph, part->tail, &from),
                           pt_graph_get_name (graph, graph->neighbour[part->arc], &to),
                           pt_show_exact (graph, part->amount).text);

      append_item (list, i, item);
    }
  if (flow->len > 0)
    g_print ("   %s\n", list->str);
}

static void
print_step (const PtGraph *graph, const PtExplanationStep *step, guint number)
{
  const PtProof *proof = step->proof;

  g_print ("%u. %s\n", number, step->text);
  if (step->formula != NULL)
    g_print ("   %s\n", step->formula);
  if (step->topic == PT_TOPIC_PRICES ||
      (step->topic == PT_TOPIC_CASE && proof->kind == PT_PROOF_PRICES))
    print_prices (graph, proof);
  else if (step->topic == PT_TOPIC_FULLEST && proof->fullest->len > 0 && !proof->is_cap_loose)
    print_group (graph, proof, proof->fullest);
  else if (step->topic == PT_TOPIC_CHEAPEST)
    print_group (graph, proof, proof->cheapest);
  else if (step->topic == PT_TOPIC_FLOW && proof->kind == PT_PROOF_TASK)
    print_flow (graph, g_ptr_array_index (proof->flows, 0));
}

void
pt_cli_print_why (const PtGraph *graph, const PtExplanation *explanation)
{
  g_print ("\n%s\n", explanation->title);
  for (guint i = 0; i < explanation->steps->len; i++)
    print_step (graph, pt_explanation_get_step (explanation, i), i + 1);
  if (explanation->open != NULL)
    g_print ("%s\n", explanation->open);
  g_print ("%s\n", explanation->check);
}

static void
add_name (PtJsonWriter *json, const char *key, const PtGraph *graph, guint32 vertex)
{
  PtText scratch;

  pt_json_add_string (json, key, pt_graph_get_name (graph, vertex, &scratch));
}

static void
add_group (PtJsonWriter *json, const char *key, const PtGraph *graph, const GArray *group)
{
  pt_json_begin_array (json, key, PT_JSON_COMPACT);
  for (guint i = 0; i < group->len; i++)
    add_name (json, NULL, graph, g_array_index (group, guint32, i));
  pt_json_end (json);
}

static void
add_prices (PtJsonWriter *json, const PtGraph *graph, const PtProof *proof)
{
  pt_json_begin_array (json, "prices", PT_JSON_COMPACT);
  for (guint v = 0; v < graph->n_vertices; v++)
    pt_json_add_int (json, NULL, proof->prices[v]);
  pt_json_end (json);
  pt_json_add_int (json, proof->is_floor ? "floor" : "cap", proof->cap);
  add_group (json, proof->is_floor ? "emptiest" : "fullest", graph, proof->fullest);
  if (proof->kind == PT_PROOF_COMPUTE)
    pt_json_add_double (json, "price_unit", pt_ticks_to_time (graph, 1));
  if (!proof->is_floor)
    pt_json_add_boolean (json, "cap_exact", !proof->is_cap_loose);
  if (!proof->is_floor && proof->kind == PT_PROOF_PRICES)
    pt_json_add_boolean (json, "cap_least", proof->is_least_cap);
  if (proof->max_size > 0)
    pt_json_add_int (json, "max_size", proof->max_size);
}

static void
add_task (PtJsonWriter *json, const PtGraph *graph, const PtProof *proof)
{
  const GArray *flow = g_ptr_array_index (proof->flows, 0);
  PtLoad load = pt_proof_weigh_group (proof, graph, proof->cheapest).load;

  add_name (json, "vertex", graph, proof->vertex);
  add_group (json, "cheapest", graph, proof->cheapest);
  pt_json_add_double (json, "load", pt_ticks_to_time (graph, pt_load_total (&load)));
  pt_json_begin_array (json, "flow", PT_JSON_COMPACT);
  for (guint i = 0; i < flow->len; i++)
    {
      const PtArcFlow *part = &g_array_index (flow, PtArcFlow, i);

      pt_json_begin_object (json, NULL, PT_JSON_COMPACT);
      add_name (json, "from", graph, part->tail);
      add_name (json, "to", graph, graph->neighbour[part->arc]);
      pt_json_add_double (json, "amount", pt_ticks_to_time (graph, part->amount));
      pt_json_end (json);
    }
  pt_json_end (json);
}

static void
add_argument (PtJsonWriter *json, const PtGraph *graph, const PtProof *proof)
{
  pt_json_add_string (json, "kind", pt_proof_kind_to_string (proof->kind));
  if (proof->prices != NULL)
    add_prices (json, graph, proof);
  if (proof->kind == PT_PROOF_TASK)
    add_task (json, graph, proof);
  if (proof->kind == PT_PROOF_SPEEDS)
    pt_json_add_double (json, "speed", (double) pt_proof_sum_speeds (proof) / PT_HUNDREDTHS);
  if (proof->kind == PT_PROOF_NEIGHBOURS)
    {
      add_name (json, "vertex", graph, proof->vertex);
      pt_json_add_double (json, "load", pt_ticks_to_time (graph, pt_load_total (&proof->largest)));
    }
  if (proof->n_cases > 0)
    pt_json_add_int (json, "cases", (gint64) proof->n_cases);
  if (proof->kind != PT_PROOF_CASES)
    return;

  pt_json_begin_array (json, "split", PT_JSON_COMPACT);
  add_name (json, NULL, graph, proof->split[0]);
  add_name (json, NULL, graph, proof->split[1]);
  pt_json_end (json);
  for (guint i = 0; i < 2; i++)
    {
      pt_json_begin_object (json, i == 0 ? "together" : "apart", PT_JSON_COMPACT);
      add_argument (json, graph, proof->cases[i]);
      pt_json_end (json);
    }
}

void
pt_json_add_why (PtJsonWriter *json, const PtGraph *graph, const PtExplanation *explanation)
{
  const PtProof *proof = explanation->proof;
  g_autofree char *text = pt_explanation_to_text (explanation);

  pt_json_begin_object (json, "why", PT_JSON_COMPACT);
  add_argument (json, graph, proof);
  pt_json_add_string (json, "text", text);
  pt_json_add_boolean (json, "checked", proof->is_checked);
  if (proof->claim.kind == PT_CLAIM_UNREACHABLE || proof->uses_all)
    pt_json_add_null (json, "np");
  else
    pt_json_add_int (json, "np", proof->claim.n_groups);
  pt_json_add_double (json, "limit", pt_ticks_to_time (graph, proof->claim.limit));
  if (proof->nearest != NULL)
    {
      pt_json_begin_object (json, "nearest", PT_JSON_COMPACT);
      pt_json_add_double (json, "tk", pt_ticks_to_time (graph, proof->nearest_tk));
      pt_json_add_boolean (json, "proven", proof->is_nearest_best);
      pt_json_add_partition (json, graph, proof->nearest);
      pt_json_end (json);
    }
  pt_json_end (json);
}
