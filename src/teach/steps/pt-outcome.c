#include "teach/steps/pt-outcome.h"

#include "base/pt-i18n.h"
#include "model/pt-ticks.h"
#include "teach/steps/pt-miss.h"

static char *
compare_search (const PtTraceSetup *setup, const PtFrame *frame, const PtCurve *curve)
{
  const PtCurvePoint *best = pt_curve_find_within (curve, frame->limit);

  if (best == NULL || (frame->n_found > 0 && best->n_groups > frame->n_found))
    return NULL;
  if (best->n_groups != frame->n_found)
    return setup->method == PT_METHOD_EQ3_1
               ? pt_dup_miss (frame->graph, curve, frame->limit, frame->n_found, NULL)
               : NULL;

  if (frame->loads->tk <= best->tk)
    return g_strdup_printf (_ ("It finishes at %s. No answer is known with fewer processors, or as "
                               "many and an earlier finish."),
                            pt_ticks_show (frame->graph, frame->loads->tk).text);
  return g_strdup_printf (_ ("It takes the first split within the limit, which finishes at %s. "
                             "Another on as many processors finishes at %s."),
                          pt_ticks_show (frame->graph, frame->loads->tk).text,
                          pt_ticks_show (frame->graph, best->tk).text);
}

static char *
compare_heuristic (const PtFrame *frame, const PtCurve *curve)
{
  const PtCurvePoint *best = pt_curve_find (curve, frame->loads->n_used);
  PtText tk = pt_ticks_show (frame->graph, frame->loads->tk);

  if (best == NULL)
    return NULL;
  if (frame->loads->tk <= best->tk_bound)
    return g_strdup_printf (_ ("It finishes at %s. No split on as many processors does better."),
                            tk.text);
  if (frame->loads->tk <= best->tk)
    return g_strdup_printf (
        _ ("It finishes at %s. No better split on as many processors is known."), tk.text);
  return g_strdup_printf (
      pt_curve_point_is_proven (best)
          ? _ ("It finishes at %s. The best split on as many processors finishes at %s.")
          : _ ("It finishes at %s. The best split found on as many processors finishes at %s."),
      tk.text, pt_ticks_show (frame->graph, best->tk).text);
}

char *
pt_outcome_dup_comparison (const PtTraceSetup *setup, const PtFrame *frame, const PtCurve *curve)
{
  g_return_val_if_fail (frame->concluded, NULL);

  return pt_method_has (setup->method, PT_TRAIT_PUBLISHED) ? compare_search (setup, frame, curve)
                                                           : compare_heuristic (frame, curve);
}

char *
pt_outcome_dup_placement (const PtFrame *frame,
                          const PtGraph *graph,
                          gint64 placed_tk,
                          const PtCurve *curve)
{
  const PtCurvePoint *best = pt_curve_find (curve, frame->loads->n_used);
  GString *text = g_string_new (NULL);

  g_string_printf (text,
                   _ ("On identical processors it finishes at %s. Its groups, placed on the "
                      "machine afterwards, finish at %s."),
                   pt_ticks_show (frame->graph, frame->loads->tk).text,
                   pt_ticks_show (graph, placed_tk).text);
  if (best == NULL)
    return g_string_free (text, FALSE);

  g_string_append_c (text, ' ');
  if (placed_tk <= best->tk_bound)
    g_string_append (text, _ ("No split on as many does better there."));
  else if (best->tk < placed_tk)
    g_string_append_printf (text,
                            _ ("A split on as many that is made for the machine finishes at %s."),
                            pt_ticks_show (graph, best->tk).text);
  return g_strchomp (g_string_free (text, FALSE));
}

static void
copy_point (PtCurve *to, const PtCurve *from, guint n_groups)
{
  const PtCurvePoint *point = pt_curve_find (from, n_groups);

  if (point != NULL)
    pt_curve_merge (to, point);
}

PtCurve *
pt_outcome_dup_seen (const PtFrame *frame, const PtCurve *curve)
{
  PtCurve *seen;

  if (frame->concluded)
    return pt_curve_copy (curve);

  /* The classes below the interval that were probed are those that had no hit. */
  seen = pt_curve_new ();
  if (frame->interval_low > 1)
    copy_point (seen, curve, 1);
  for (guint i = 0; i < frame->n_probes; i++)
    if (frame->probes[i] < frame->interval_low)
      copy_point (seen, curve, frame->probes[i]);
  return seen;
}
