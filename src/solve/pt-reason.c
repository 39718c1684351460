#include "solve/pt-reason.h"

#include "base/pt-i18n.h"
#include "model/pt-ticks.h"

static char *
explain_fewest (const PtGraph *graph, const PtAnswer *answer, const PtReasonFacts *facts)
{
  guint fewer = answer->n_groups - 1;

  if (fewer == 0)
    return g_strdup (_ ("One processor is enough."));
  if (facts->argument == PT_ARGUMENT_PINS)
    return g_strdup (_ ("Proven: the pins alone need this many processors."));
  if (facts->tk_of_fewer > 0 && fewer > 1)
    /* Translators: %s is a speedup, such as 1.89. */
    return g_strdup_printf (ngettext ("Proven: %u processor reaches only %s×.",
                                      "Proven: %u processors reach only %s×.", fewer),
                            fewer,
                            pt_number_show_speedup (graph->serial_ticks, facts->tk_of_fewer).text);

  switch (facts->argument)
    {
    case PT_ARGUMENT_WORK:
      return g_strdup (_ ("Proven: fewer processors could not finish the tasks in time, even if "
                          "messages were free."));
    case PT_ARGUMENT_CUTS:
      return g_strdup (_ ("Proven: fewer processors would have no time left for the messages that "
                          "sharing the work would cost."));
    case PT_ARGUMENT_SIZE:
      return g_strdup (_ ("Proven by counting: with fewer processors, one has either too many "
                          "tasks or too many messages."));
    case PT_ARGUMENT_PRICES:
      return g_strdup_printf (
          ngettext ("Proven by prices: the tasks can be priced so that together they are worth "
                    "more than %u processor can hold within the limit.",
                    "Proven by prices: the tasks can be priced so that together they are worth "
                    "more than %u processors can hold within the limit.",
                    fewer),
          fewer);
    case PT_ARGUMENT_COVER:
      return g_strdup (_ ("Proven by listing every set of tasks that fits on a processor: no fewer "
                          "of those sets hold all the tasks."));
    case PT_ARGUMENT_LARGEST_GROUP:
      return g_strdup (_ ("Proven: with fewer processors, the one that computes most would have no "
                          "time left for its messages."));
    case PT_ARGUMENT_FLOWS:
      return g_strdup (_ ("Proven by flows: any split on fewer processors has so many messages "
                          "between them that some load is over the limit."));
    case PT_ARGUMENT_PIECES:
      return g_strdup (_ ("Proven by pieces: however the tree is divided, its pieces do not fit on "
                          "fewer processors within the limit."));
    case PT_ARGUMENT_RELAXED:
      return g_strdup (_ ("Proven: fewer processors would not do, even the fastest ones with every "
                          "link as cheap as the cheapest."));
    default:
      return g_strdup (_ ("Proven by a complete search: with fewer processors, some load is always "
                          "over the limit."));
    }
}

static char *
explain_least_tk (const PtGraph *graph, const PtAnswer *answer, const PtReasonFacts *facts)
{
  PtText name;

  switch (facts->argument)
    {
    case PT_ARGUMENT_WORK:
      return g_strdup (answer->n_groups == 1
                           ? _ ("One processor does all the work.")
                           : _ ("Proven: the tasks cannot be shared more evenly."));
    case PT_ARGUMENT_CUTS:
      return g_strdup (
          _ ("Proven: the tasks and the messages that must be sent cannot be shared more evenly."));
    case PT_ARGUMENT_SIZE:
      return g_strdup (_ ("Proven by counting: with this many processors, one must be busy for at "
                          "least this long."));
    case PT_ARGUMENT_MIN_CUT:
      return g_strdup_printf (_ ("Proven: the processor that runs task %s cannot finish sooner, so "
                                 "no number of processors is faster."),
                              pt_graph_get_name (graph, answer->blamed_vertex, &name));
    case PT_ARGUMENT_PRICES:
      return g_strdup (_ ("Proven by prices: the tasks can be priced so that together they are "
                          "worth more than these processors can hold in less time."));
    case PT_ARGUMENT_COVER:
      return g_strdup (_ ("Proven by listing every set of tasks that would finish sooner: this "
                          "many of those sets never make a split."));
    case PT_ARGUMENT_LARGEST_GROUP:
      return g_strdup (_ ("Proven: the processor that computes most cannot compute less, and must "
                          "also exchange messages with the others."));
    case PT_ARGUMENT_FLOWS:
    case PT_ARGUMENT_CLUSTERS:
      return g_strdup (_ ("Proven by flows: any split on this many processors has so many messages "
                          "between them that none is faster."));
    case PT_ARGUMENT_PIECES:
      return g_strdup (_ ("Proven by pieces: however the tree is divided, its pieces do not fit on "
                          "these processors in less time."));
    case PT_ARGUMENT_RELAXED:
      return g_strdup (_ ("Proven: no split on this many processors is faster, even on the fastest "
                          "ones with every link as cheap as the cheapest."));
    default:
      return g_strdup (
          _ ("Proven by a complete search: no split on this many processors is faster."));
    }
}

static char *
explain_unreachable (const PtGraph *graph,
                     const PtGoal *goal,
                     const PtAnswer *answer,
                     const PtReasonFacts *facts)
{
  PtText scratch, load = pt_ticks_show_bound (graph, facts->least_tk_bound);
  const char *name = pt_graph_get_name (graph, answer->blamed_vertex, &scratch);

  if (answer->least_tk < 0)
    return g_strdup_printf (
        _ ("The processor that runs task %s is busy for at least %s, which is over the limit."),
        name, load.text);
  return g_strdup_printf (
      goal->pins != NULL ? _ ("With these pins the best possible speedup is %s×: the processor "
                              "that runs task %s is busy for at least %s.")
                         : _ ("The best possible speedup is %s×: the processor that runs task %s "
                              "is busy for at least %s."),
      pt_number_show_speedup (graph->serial_ticks, answer->least_tk).text, name, load.text);
}

static char *
dup_cause_on_machine (const PtGraph *graph, const PtAnswer *answer, const PtReasonFacts *facts)
{
  PtText name;

  switch (facts->argument)
    {
    case PT_ARGUMENT_MIN_CUT:
      return g_strdup_printf (
          _ ("The processor that runs task %s is busy for at least %s, which is over the limit."),
          pt_graph_get_name (graph, answer->blamed_vertex, &name),
          pt_ticks_show_bound (graph, facts->least_tk_bound).text);
    case PT_ARGUMENT_WORK:
      return g_strdup (_ ("This machine could not finish the tasks in time, even if messages were "
                          "free."));
    case PT_ARGUMENT_RANKS:
      return g_strdup (_ ("This machine has too few processors for it."));
    case PT_ARGUMENT_RELAXED:
      return g_strdup (_ ("This machine would be too slow, even with every link as cheap as the "
                          "cheapest."));
    default:
      return g_strdup (_ ("A complete search found that on any processors of this machine, some "
                          "load is over the limit."));
    }
}

static char *
explain_unreachable_on_machine (const PtGraph *graph,
                                const PtGoal *goal,
                                const PtAnswer *answer,
                                const PtReasonFacts *facts)
{
  g_autofree char *cause = dup_cause_on_machine (graph, answer, facts);

  if (answer->least_tk < 0)
    return g_steal_pointer (&cause);
  return g_strdup_printf (
      /* Translators: the first %s is a sentence, and the second a speedup. */
      goal->pins != NULL ? _ ("%s With these pins the best possible speedup is %s×.")
                         : _ ("%s The best possible speedup is %s×."),
      cause, pt_number_show_speedup (graph->serial_ticks, answer->least_tk).text);
}

static char *
explain_needed (const PtAnswer *answer)
{
  guint bound = answer->n_groups_bound;

  if (answer->status == PT_STATUS_UNKNOWN)
    return g_strdup_printf (
        ngettext ("No split within the limit was found. It would take at least %u processor.",
                  "No split within the limit was found. It would take at least %u processors.",
                  bound),
        bound);
  return g_strdup_printf (
      ngettext ("The best found, not proven: at least %u processor is needed.",
                "The best found, not proven: at least %u processors are needed.", bound),
      bound);
}

static char *
explain_automatic (const PtGraph *graph,
                   const PtGoal *goal,
                   const PtAnswer *answer,
                   const PtReasonFacts *facts)
{
  if (answer->status == PT_STATUS_UNREACHABLE && graph->machine != NULL &&
      (answer->blamed_vertex == PT_NONE || answer->least_tk != facts->least_tk_bound))
    return explain_unreachable_on_machine (graph, goal, answer, facts);
  if (answer->status == PT_STATUS_UNREACHABLE)
    return explain_unreachable (graph, goal, answer, facts);
  if (answer->status == PT_STATUS_OPTIMAL)
    return goal->n_groups > 0 ? explain_least_tk (graph, answer, facts)
                              : explain_fewest (graph, answer, facts);
  if (goal->n_groups == 0)
    return explain_needed (answer);
  return g_strdup_printf (
      _ ("The best found, not proven: on this many processors the finish time Tk is at least %s."),
      pt_ticks_show_bound (graph, answer->tk_bound).text);
}

static char *
explain_published (const PtGraph *graph,
                   const PtGoal *goal,
                   const PtAnswer *answer,
                   gboolean stopped)
{
  if (answer->status == PT_STATUS_OPTIMAL)
    return g_strdup (answer->n_groups == 1 ? _ ("One processor is enough.")
                                           : _ ("Proven: Eq2_1 examined every split on fewer "
                                                "processors, and none is within the limit."));
  if (answer->status == PT_STATUS_UNREACHABLE)
    return g_strdup_printf (
        goal->pins != NULL
            ? _ ("Eq2_1 examined every split. With these pins the best possible speedup is %s×.")
            : _ ("Eq2_1 examined every split. The best possible speedup is %s×."),
        pt_number_show_speedup (graph->serial_ticks, answer->least_tk).text);
  if (stopped && goal->method == PT_METHOD_EQ2_1)
    return explain_needed (answer);
  if (stopped)
    return g_strdup (answer->partition != NULL
                         ? _ ("Eq3_1 was stopped early, so fewer processors may do.")
                         : _ ("Eq3_1 was stopped before it found a split within the limit."));
  return g_strdup (answer->partition != NULL
                       ? _ ("Not proven: Eq3_1 assumes that more processors are never slower, "
                            "which is not true of every graph.")
                       : _ ("Eq3_1 found nothing, but that is no proof: it assumes that more "
                            "processors are never slower, which is not true of every graph."));
}

char *
pt_reason_new (const PtGraph *graph,
               const PtGoal *goal,
               const PtAnswer *answer,
               const PtReasonFacts *facts,
               gboolean stopped)
{
  g_autofree char *reason = facts != NULL ? explain_automatic (graph, goal, answer, facts)
                                          : explain_published (graph, goal, answer, stopped);
  g_autofree char *rounding = graph->rounded ? pt_ticks_describe_rounding (graph) : NULL;

  return g_strjoin (" ", reason, rounding, NULL);
}

char *
pt_reason_new_placed (const PtGraph *graph,
                      const PtGoal *goal,
                      const PtAnswer *plain,
                      gint64 placed_tk)
{
  const char *method = pt_method_get_title (goal->method);
  guint needed = plain->partition != NULL ? plain->n_groups : plain->n_groups_bound;

  if (plain->status != PT_STATUS_UNREACHABLE && needed > graph->machine->n_ranks)
    /* Translators: %s is a method, such as Eq2_1. */
    return g_strdup_printf (_ ("%s knows no machine. It needs more processors than this one has."),
                            method);
  if (placed_tk < 0)
    return g_strdup_printf (
        _ ("%s knows no machine. It found no split within the limit on identical processors."),
        method);
  if (placed_tk > pt_ticks_limit (graph, goal->speedup))
    return g_strdup_printf (_ ("%s knows no machine. Its groups, placed on this one afterwards, "
                               "reach only %s×. The automatic method may do better."),
                            method, pt_number_show_speedup (graph->serial_ticks, placed_tk).text);
  if (needed == 1)
    return g_strdup (_ ("One processor is enough."));
  return g_strdup_printf (_ ("Not proven: %s knows no machine. Its groups were placed on this one "
                             "afterwards, so fewer processors may do."),
                          method);
}
