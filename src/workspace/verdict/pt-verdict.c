#include "workspace/verdict/pt-verdict.h"

#include "base/pt-i18n.h"
#include "model/machine/pt-machine.h"
#include "model/pt-ticks.h"
#include "teach/steps/pt-miss.h"

/* What a verdict is made from. */
typedef struct
{
  const PtGraph *graph;
  guint np; /* Of the partition on show, as is @tk. */
  gint64 tk;
  guint asked_np; /* 0 if a speedup is asked for. */
  double target;
  gint64 limit;
  gboolean has_pins;
  gboolean can_solve;

  const PtRun *run;       /* May be NULL, as may the next four. */
  const PtAnswer *answer; /* Of a run that has ended. */
  const PtCurve *unpinned;
  const PtCurvePoint *best;   /* The best known on @np. */
  const PtCurvePoint *fewest; /* The first known within the limit. */
  const PtCurve *curve;
  guint np_bound; /* Fewer are proven not to reach the target. */
} Facts;

static Facts
gather_facts (PtWorkspace *workspace)
{
  Facts facts = {
    .graph = pt_workspace_get_graph (workspace),
    .np = pt_workspace_get_loads (workspace)->n_used,
    .tk = pt_workspace_get_loads (workspace)->tk,
    .asked_np = pt_workspace_get_target_groups (workspace),
    .target = pt_workspace_get_target (workspace),
    .limit = pt_workspace_get_limit (workspace),
    .has_pins = pt_document_get_pins (pt_workspace_get_document (workspace)) != NULL,
    .can_solve = pt_workspace_allows (workspace, PT_ALLOW_SOLVE),
    .run = pt_workspace_get_run (workspace),
    .unpinned = pt_workspace_get_unpinned_curve (workspace),
    .curve = pt_workspace_get_curve (workspace),
    .np_bound = pt_workspace_get_fewest_bound (workspace),
  };

  facts.best = pt_curve_find (facts.curve, facts.np);
  facts.fewest = pt_curve_find_within (facts.curve, facts.limit);
  if (facts.run != NULL && !pt_workspace_is_solving (workspace))
    facts.answer = facts.run->answer;
  if (facts.answer != NULL && facts.run->goal.n_groups == 0)
    facts.np_bound = MAX (facts.np_bound, facts.answer->n_groups_bound);
  return facts;
}

static gboolean
is_proven_best_on_np (const Facts *facts)
{
  return (facts->np == 1 && facts->graph->machine == NULL) ||
         (facts->best != NULL && facts->tk == facts->best->tk_bound);
}

/* Solve would then only repeat the search, as its seed is fixed. */
static gboolean
has_searched_fully (const Facts *facts)
{
  return facts->run != NULL && !facts->run->is_first &&
         facts->run->goal.n_groups == facts->asked_np &&
         facts->run->goal.method == PT_METHOD_AUTOMATIC;
}

static void
set_kind (PtVerdict *self, PtVerdictKind kind, PtTone tone, const char *status)
{
  self->kind = kind;
  self->tone = tone;
  self->status = status;
}

static void advise (PtVerdict *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
advise (PtVerdict *self, const char *format, ...)
{
  va_list args;

  if (self->advice->len > 0)
    g_string_append_c (self->advice, ' ');
  va_start (args, format);
  g_string_append_vprintf (self->advice, format, args);
  va_end (args);
}

/* A lone processor can be bettered only on a machine. */
static void
advise_shortening (PtVerdict *self, const Facts *facts)
{
  advise (self, "%s",
          facts->np == 1 ? _ ("Drag its bar to a faster processor.")
                         : _ ("Move a task off the longest bar."));
}

/* Either question */

static void
describe_not_split (PtVerdict *self, const Facts *facts)
{
  set_kind (self, PT_VERDICT_NOT_SPLIT, PT_TONE_NEUTRAL, _ ("Not split yet"));
  if (facts->graph->n_vertices == 1)
    advise (self, "%s", _ ("Add more tasks, so that there is work to share."));
  else if (facts->can_solve)
    advise (self, "%s", _ ("Press Solve, or choose Assign and share out the tasks yourself."));
  else
    advise (self, "%s", _ ("Choose Assign, and share the tasks among processors."));
}

/* Each figure has a line of its own, so that none is broken as its length changes. */
static void
advise_of_time_left (PtVerdict *self, const PtProgress *progress)
{
  if (self->advice->len > 0)
    g_string_append_c (self->advice, '\n');
  /* Translators: %s is a large number. */
  g_string_append_printf (self->advice, _ ("Splits in all: %s."),
                          pt_number_show_count (progress->total).text);
  if (progress->examined == 0)
    return;
  g_string_append_c (self->advice, '\n');
  /* Translators: %s is a length of time. */
  g_string_append_printf (self->advice, _ ("At most %s left."),
                          pt_number_show_duration (progress->seconds_left).text);
}

static void
describe_running (PtVerdict *self, const Facts *facts)
{
  PtProgress progress = pt_run_get_progress (facts->run);
  gint64 tk = 0;
  g_autoptr (PtPartition) best = pt_counters_dup_best (facts->run->counters, &tk);

  self->headline = g_strdup (_ ("Solving…"));
  set_kind (self, PT_VERDICT_SOLVING, PT_TONE_NEUTRAL,
            pt_method_get_title (facts->run->goal.method));
  if (best != NULL)
    advise (self, _ ("Best finish time so far: %s."), pt_ticks_show (facts->graph, tk).text);

  if (progress.total > 0)
    advise_of_time_left (self, &progress);
  else if (facts->run->goal.n_groups > 0)
    advise (self, _ ("The finish time is at least %s."),
            pt_ticks_show_bound (facts->graph, progress.tk_bound).text);
  else
    advise (self, _ ("np is at least %u."), MAX (progress.n_groups_bound, 1));
}

/* Says how far from the answer the partition on show may be. */
static void
advise_of_gap (PtVerdict *self, const Facts *facts)
{
  if (facts->run != NULL ? facts->run->goal.n_groups == 0 : facts->asked_np == 0)
    advise (self,
            ngettext ("Not proven: as few as %u processor might do.",
                      "Not proven: as few as %u processors might do.", facts->np_bound),
            facts->np_bound);
  else if (facts->best != NULL)
    advise (self, _ ("Not proven: the best finish time lies between %s and %s."),
            pt_ticks_show_bound (facts->graph, facts->best->tk_bound).text,
            pt_ticks_show (facts->graph, MIN (facts->tk, facts->best->tk)).text);
}

static void
describe_best_found (PtVerdict *self, const Facts *facts)
{
  set_kind (self, PT_VERDICT_BEST_FOUND, PT_TONE_NEUTRAL, _ ("Best found"));
  advise_of_gap (self, facts);
  if (has_searched_fully (facts))
    advise_shortening (self, facts);
  else
    advise (self, "%s", _ ("Solve may get closer."));
}

/* The best on np */

/* Returns: (nullable): the first point that is as fast as the partition on show, with fewer. */
static const PtCurvePoint *
find_as_fast_with_fewer (const Facts *facts)
{
  const PtCurvePoint *point = pt_curve_find_within (facts->curve, facts->tk);

  return point != NULL && point->n_groups < facts->np ? point : NULL;
}

static void
describe_best_on_np (PtVerdict *self, const Facts *facts)
{
  const PtCurvePoint *fewer = find_as_fast_with_fewer (facts);

  set_kind (self, PT_VERDICT_BEST_ON_NP, PT_TONE_GOOD, _ ("Best on this many"));
  /* Translators: %u is a number of processors. */
  advise (self,
          facts->has_pins ? _ ("Proven: with these pins, no split on %u finishes sooner.")
                          : _ ("Proven: no split on %u finishes sooner."),
          facts->np);
  if (fewer != NULL)
    advise (self,
            ngettext ("Yet %u processor is at least as fast.",
                      "Yet %u processors are at least as fast.", fewer->n_groups),
            fewer->n_groups);
  else
    advise (self, "%s", _ ("Change np to see what a processor is worth."));
}

static void
describe_for_np (PtVerdict *self, const Facts *facts)
{
  if (facts->np == 1 && facts->asked_np > 1)
    describe_not_split (self, facts);
  else if (facts->np != facts->asked_np)
    {
      set_kind (self, PT_VERDICT_OTHER_NP, PT_TONE_NEUTRAL, _ ("Not the np asked for"));
      advise (self,
              ngettext ("Share the tasks among exactly %u processor, or change np.",
                        "Share the tasks among exactly %u processors, or change np.",
                        facts->asked_np),
              facts->asked_np);
    }
  else if (is_proven_best_on_np (facts))
    describe_best_on_np (self, facts);
  else if (facts->best == NULL)
    {
      set_kind (self, PT_VERDICT_OPEN, PT_TONE_NEUTRAL, _ ("Could it finish sooner?"));
      advise_shortening (self, facts);
    }
  else if (facts->tk > facts->best->tk)
    {
      set_kind (self, PT_VERDICT_IMPROVABLE, PT_TONE_NEUTRAL, _ ("It can finish sooner"));
      /* Translators: %s is a time. */
      advise (self, _ ("This many processors can finish at %s."),
              pt_ticks_show (facts->graph, facts->best->tk).text);
      advise_shortening (self, facts);
    }
  else
    describe_best_found (self, facts);
}

/* The fewest for a speedup */

/* @least_tk is the least that is known to be reached, or -1. */
static void
describe_impossible (PtVerdict *self, const Facts *facts, gint64 least_tk, gboolean is_proven)
{
  PtText best = pt_number_show_speedup (facts->graph->serial_ticks, least_tk);

  set_kind (self, PT_VERDICT_IMPOSSIBLE, PT_TONE_BAD, _ ("Target out of reach"));
  if (least_tk > 0)
    self->reachable_target = pt_number_floor_speedup (facts->graph->serial_ticks, least_tk);

  if (least_tk > 0 && is_proven)
    /* Translators: %s is a speedup, such as 2.76. */
    advise (self,
            facts->has_pins
                ? _ ("With these pins, no split beats %s×.")
                : (facts->graph->machine != NULL ? _ ("No split on this machine beats %s×.")
                                                 : _ ("No number of processors beats %s×.")),
            best.text);
  else
    advise (self, "%s",
            facts->has_pins ? _ ("Lower the target, or remove a pin.") : _ ("Lower the target."));
}

/* For an np that is proven not to reach the target. The curve may rise, so more need not help. */
static void
advise_of_other_np (PtVerdict *self, const Facts *facts)
{
  const PtTopology *machine = facts->graph->machine;

  if (facts->fewest != NULL && facts->fewest->n_groups < facts->np)
    advise (self,
            ngettext ("It misses the target, which just %u processor can reach.",
                      "It misses the target, which just %u processors can reach.",
                      facts->fewest->n_groups),
            facts->fewest->n_groups);
  else if (machine != NULL && facts->np == machine->n_ranks)
    advise (self, "%s", _ ("It is not enough, and the machine has no more."));
  else if (machine != NULL && facts->fewest == NULL)
    advise (self, "%s", _ ("It is not enough, and on this machine more need not help."));
  else
    advise (self, "%s", _ ("It is not enough, so add a processor."));
}

static void
describe_miss (PtVerdict *self, const Facts *facts)
{
  const PtCurvePoint *best = facts->best;

  if (is_proven_best_on_np (facts))
    {
      set_kind (self, PT_VERDICT_BEST_ON_NP, PT_TONE_BAD, _ ("Best on this many"));
      /* Translators: %u is a number of processors. */
      advise (self, _ ("That is the best on %u."), facts->np);
      advise_of_other_np (self, facts);
      return;
    }

  set_kind (self, PT_VERDICT_MISSES, PT_TONE_BAD, _ ("Misses the target"));
  advise (self, _ ("Finish time %s is over the limit of %s."),
          pt_ticks_show (facts->graph, facts->tk).text,
          pt_ticks_show_limit (facts->graph, facts->target).text);
  if (best != NULL && best->tk < facts->tk)
    advise (self,
            best->tk > facts->limit
                ? _ ("This many processors can finish at %s, which is still too late.")
                : _ ("This many processors can finish at %s."),
            pt_ticks_show (facts->graph, best->tk).text);
  if (best != NULL && (best->tk >= facts->tk || best->tk > facts->limit))
    advise (self, "%s", _ ("Try another number of processors."));
  else
    advise_shortening (self, facts);
}

static void
describe_fewest (PtVerdict *self, const Facts *facts)
{
  const PtCurvePoint *below = pt_curve_find (facts->curve, facts->np - 1);
  const PtCurvePoint *unpinned =
      facts->unpinned != NULL ? pt_curve_find_within (facts->unpinned, facts->limit) : NULL;

  set_kind (self, PT_VERDICT_FEWEST, PT_TONE_GOOD,
            facts->has_pins ? _ ("Fewest with these pins") : _ ("Fewest possible"));
  if (facts->np == 1)
    advise (self, "%s", _ ("One processor is enough."));
  else if ((facts->np > 2 || facts->graph->machine != NULL) && below != NULL &&
           pt_curve_point_is_proven (below))
    advise (self,
            ngettext ("Proven: %u processor reaches only %s×.",
                      "Proven: %u processors reach only %s×.", below->n_groups),
            below->n_groups, pt_number_show_speedup (facts->graph->serial_ticks, below->tk).text);
  else
    advise (self, "%s", _ ("Proven: fewer cannot reach the target."));

  if (unpinned != NULL && unpinned->n_groups < facts->np)
    advise (self,
            ngettext ("Without the pins, %u processor would do.",
                      "Without the pins, %u processors would do.", unpinned->n_groups),
            unpinned->n_groups);
  else if (facts->best != NULL && facts->best->tk < facts->tk)
    advise (self, _ ("This many processors can finish at %s."),
            pt_ticks_show (facts->graph, facts->best->tk).text);
  else if (facts->can_solve)
    advise (self, "%s", _ ("Try another target, or move a task."));
}

static void
describe_success (PtVerdict *self, const Facts *facts)
{
  if (facts->np <= facts->np_bound)
    describe_fewest (self, facts);
  else if (facts->fewest == NULL || facts->fewest->n_groups > facts->np)
    {
      set_kind (self, PT_VERDICT_OPEN, PT_TONE_NEUTRAL, _ ("Meets the target"));
      advise (self, "%s", _ ("Would fewer processors do? Try to empty one."));
    }
  else if (facts->fewest->n_groups < facts->np)
    {
      set_kind (self, PT_VERDICT_IMPROVABLE, PT_TONE_NEUTRAL, _ ("Fewer would do"));
      advise (self,
              ngettext ("It meets the target, but so can %u processor. Try to empty one.",
                        "It meets the target, but so can %u processors. Try to empty one.",
                        facts->fewest->n_groups),
              facts->fewest->n_groups);
    }
  else
    describe_best_found (self, facts);
}

static void
describe_for_speedup (PtVerdict *self, const Facts *facts)
{
  const PtCurve *curve = facts->curve;
  const PtTopology *machine = facts->graph->machine;

  if (facts->tk <= facts->limit)
    describe_success (self, facts);
  else if (facts->np == 1 && (machine == NULL || machine->n_ranks > 1))
    describe_not_split (self, facts);
  else if (curve->least_tk_bound > facts->limit)
    describe_impossible (self, facts, curve->least_tk, curve->least_tk == curve->least_tk_bound);
  else
    describe_miss (self, facts);
}

/* The end of a run */

static void
describe_stopped (PtVerdict *self, const Facts *facts)
{
  set_kind (self, PT_VERDICT_STOPPED, PT_TONE_NEUTRAL, _ ("Stopped"));
  if (facts->answer->partition != NULL)
    advise_of_gap (self, facts);
  else if (facts->np > 1)
    advise (self, "%s", _ ("The search had found nothing yet, so the earlier split stays."));
  else
    advise (self, "%s", _ ("The search had found nothing yet."));
  advise (self, "%s", _ ("Solve starts again."));
}

static void
describe_not_found (PtVerdict *self, const Facts *facts)
{
  set_kind (self, PT_VERDICT_NOT_FOUND, PT_TONE_NEUTRAL, _ ("The search found nothing"));
  if (facts->fewest != NULL)
    advise (self,
            ngettext ("Yet %u processor can reach the target.",
                      "Yet %u processors can reach the target.", facts->fewest->n_groups),
            facts->fewest->n_groups);
  else
    advise (self, "%s", _ ("That is no proof that there is nothing."));

  if (has_searched_fully (facts))
    advise (self, "%s", _ ("Lower the target."));
  else if (facts->run->is_first)
    advise (self, "%s", _ ("Solve may get closer."));
  else
    advise (self, "%s", _ ("Try the method Automatic."));
}

/* Returns: whether the run has more to say than the partition on show does. */
static gboolean
describe_outcome (PtVerdict *self, const Facts *facts)
{
  const PtAnswer *answer = facts->answer;

  if (answer == NULL)
    {
      set_kind (self, PT_VERDICT_NOT_FOUND, PT_TONE_BAD, _ ("Cannot be solved"));
      advise (self, "%s", facts->run->error->message);
    }
  else if (answer->status == PT_STATUS_UNREACHABLE)
    {
      /* Translators: %s is the target speedup, such as 3.00. */
      self->headline = g_strdup_printf (_ ("Impossible to reach %s×"),
                                        pt_number_show_target (facts->target).text);
      describe_impossible (self, facts, answer->least_tk, TRUE);
    }
  else if (facts->run->stopped && answer->status != PT_STATUS_OPTIMAL)
    describe_stopped (self, facts);
  else if (answer->partition == NULL)
    describe_not_found (self, facts);
  else
    return FALSE;
  return TRUE;
}

/* Returns: (transfer full) (nullable): what a published search made of the question. */
static char *
dup_reason (const PtVerdict *self, const Facts *facts)
{
  const PtAnswer *answer = facts->answer;
  char *miss = NULL;

  if (answer == NULL || facts->run->goal.method == PT_METHOD_AUTOMATIC)
    return NULL;
  /* It says that the search knew no machine, and what placing its groups came to. */
  if (facts->graph->machine != NULL)
    return g_strdup (answer->reason);
  if (facts->run->goal.method == PT_METHOD_EQ3_1 && !facts->run->stopped)
    miss = pt_dup_miss (facts->graph, facts->curve, facts->limit, answer->n_groups, NULL);
  if (miss != NULL)
    return miss;

  /* The curve may have proven what the run could not. */
  if (self->tone == PT_TONE_GOOD && answer->status != PT_STATUS_OPTIMAL)
    return NULL;
  return strstr (self->advice->str, answer->reason) == NULL ? g_strdup (answer->reason) : NULL;
}

static char *
dup_headline (const Facts *facts)
{
  /* Translators: %s is a speedup, such as 2.00. */
  return g_strdup_printf (
      ngettext ("%u processor reaches %s×", "%u processors reach %s×", facts->np), facts->np,
      pt_number_show_speedup (facts->graph->serial_ticks, facts->tk).text);
}

static void
describe_partition (PtVerdict *self, const Facts *facts)
{
  if (facts->run == NULL || !describe_outcome (self, facts))
    (facts->asked_np > 0 ? describe_for_np : describe_for_speedup) (self, facts);

  if (self->headline == NULL)
    self->headline = dup_headline (facts);
  self->reason = dup_reason (self, facts);
  if (facts->graph->weights_rounded && facts->can_solve)
    advise (self, "%s", _ ("The weights were rounded to 15 digits of their total."));
}

PtVerdict *
pt_verdict_new (PtWorkspace *workspace)
{
  Facts facts = gather_facts (workspace);
  PtVerdict *self = g_new0 (PtVerdict, 1);

  self->advice = g_string_new (NULL);
  if (facts.graph->n_vertices == 0)
    {
      self->headline = g_strdup (_ ("No graph yet"));
      advise (self, "%s", _ ("Draw one, or open a file or an example."));
    }
  else if (facts.graph->serial_ticks == 0)
    {
      self->headline = g_strdup (_ ("Nothing to speed up"));
      advise (self, "%s", _ ("T1 is 0, so speedup has no meaning. Give a task a time."));
    }
  else if (pt_workspace_is_solving (workspace))
    describe_running (self, &facts);
  else
    describe_partition (self, &facts);
  return self;
}

void
pt_verdict_free (PtVerdict *self)
{
  g_free (self->headline);
  g_string_free (self->advice, TRUE);
  g_free (self->reason);
  g_free (self);
}
