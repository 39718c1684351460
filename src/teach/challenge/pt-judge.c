#include "teach/challenge/pt-judge.h"

#include "base/pt-i18n.h"
#include "document/scenes/pt-scene.h"
#include "model/machine/pt-machine.h"
#include "model/pt-loads.h"
#include "model/pt-ticks.h"
#include "teach/challenge/pt-conflicts.h"
#include "teach/challenge/pt-swap.h"

typedef struct
{
  const PtContents *contents;
  const PtGraph *graph; /* The problem. */
  const guint32 *pins;
  const PtSolution *solution;
  const PtPartition *answer;
  PtJudgement *result;
} Judging;

static void G_GNUC_PRINTF (4, 5)
    rate (const Judging *self, PtRating rating, const char *headline, const char *format, ...)
{
  va_list arguments;

  self->result->rating = rating;
  self->result->headline = g_strdup (headline);
  va_start (arguments, format);
  self->result->detail = g_strdup_vprintf (format, arguments);
  va_end (arguments);
}

static void
add_sentence (const Judging *self, const char *sentence)
{
  g_autofree char *before = self->result->detail;

  self->result->detail = g_strjoin (" ", before, sentence, NULL);
}

static gboolean
is_best_on_count (const Judging *self)
{
  return self->result->tk == pt_solution_get_least_tk (self->solution, self->result->n_groups);
}

static void
judge_miss (const Judging *self, const PtLoads *loads)
{
  rate (self, PT_RATING_MISSES, _ ("Misses the target"),
        _ ("Processor %s takes %s, which is over the limit of %s."),
        pt_machine_show_group (self->graph->machine, loads->bottleneck).text,
        pt_ticks_show (self->graph, loads->tk).text,
        pt_ticks_show_limit (self->graph, self->contents->target).text);
  if (is_best_on_count (self))
    add_sentence (self, _ ("This many processors can do no better, so try another number."));
}

static void
judge_target (const Judging *self, const PtLoads *loads, const PtLoads *best)
{
  gboolean is_fewest = loads->n_used <= best->n_used;
  gboolean wants_fewest = self->contents->challenge->kind == PT_CHALLENGE_FEWEST;
  g_autofree char *facts = NULL;

  if (loads->tk > pt_ticks_limit (self->graph, self->contents->target))
    {
      judge_miss (self, loads);
      return;
    }
  facts = g_strdup_printf (ngettext ("%u processor finishes in %s, within the limit of %s.",
                                     "%u processors finish in %s, within the limit of %s.",
                                     loads->n_used),
                           loads->n_used, pt_ticks_show (self->graph, loads->tk).text,
                           pt_ticks_show_limit (self->graph, self->contents->target).text);
  if (is_fewest && self->solution->is_proven)
    rate (self, PT_RATING_FEWEST, _ ("Fewest possible"), "%s", facts);
  else if (is_fewest)
    rate (self, PT_RATING_BEST_FOUND, _ ("As good as the best found"), "%s", facts);
  else if (is_best_on_count (self))
    rate (self, PT_RATING_BEST_ON_COUNT, _ ("Best on this many"), "%s", facts);
  else
    rate (self, PT_RATING_FITS, _ ("Fits"), "%s", facts);

  self->result->is_solved = is_fewest || !wants_fewest;
  if (!self->result->is_solved)
    add_sentence (self, _ ("But fewer processors would do."));
}

static void
judge_count (const Judging *self, const PtLoads *loads, const PtLoads *best)
{
  gboolean is_best = loads->tk <= best->tk;
  guint asked = self->contents->target_groups;
  g_autofree char *facts = NULL;

  if (loads->n_used != asked)
    {
      rate (self, PT_RATING_INVALID,
            loads->n_used < asked ? _ ("Too few processors") : _ ("Too many processors"),
            _ ("Processors in use: %u. Asked for: %u."), loads->n_used, asked);
      return;
    }
  facts = g_strdup_printf (
      ngettext ("%u processor finishes in %s.", "%u processors finish in %s.", asked), asked,
      pt_ticks_show (self->graph, loads->tk).text);
  if (is_best && self->solution->is_proven)
    rate (self, PT_RATING_BEST_ON_COUNT, _ ("Best on this many"), "%s", facts);
  else if (is_best)
    rate (self, PT_RATING_BEST_FOUND, _ ("As good as the best found"), "%s", facts);
  else
    rate (self, PT_RATING_FITS, _ ("Valid split"), "%s", facts);

  self->result->is_solved = is_best || self->contents->challenge->kind == PT_CHALLENGE_USE;
  if (!self->result->is_solved)
    add_sentence (self, _ ("Another split is faster."));
}

/* On a machine a pin names its very group, and in a swap it keeps a vertex on its side. */
static gboolean
keeps_pins (const Judging *self)
{
  const PtPartition *start = self->contents->challenge->start;

  if (self->graph->machine == NULL && start == NULL)
    return pt_partition_keeps_pins (self->answer, self->pins);
  for (guint v = 0; self->pins != NULL && v < self->graph->n_vertices; v++)
    if (self->pins[v] != PT_NONE &&
        self->answer->group[v] != (start != NULL ? start->group[v] : self->pins[v]))
      return FALSE;
  return TRUE;
}

static void
judge_partition (const Judging *self)
{
  g_autoptr (PtLoads) loads = pt_loads_new (self->graph, self->answer);
  g_autoptr (PtLoads) best = pt_loads_new (self->graph, self->solution->answer);

  self->result->n_groups = loads->n_used;
  self->result->tk = loads->tk;
  if (pt_challenge_kind_has_count (self->contents->challenge->kind))
    judge_count (self, loads, best);
  else
    judge_target (self, loads, best);
}

static void
judge_swap (const Judging *self)
{
  const PtPartition *start = self->contents->challenge->start;
  g_autofree char *formula = NULL;
  PtSwap swap, best = { 0 };

  if (!pt_swap_find_between (self->graph, start, self->answer, &swap))
    {
      rate (self, PT_RATING_INVALID, _ ("Not one swap"), "%s",
            _ ("Exactly one task from each processor must change sides."));
      return;
    }
  pt_swap_find_between (self->graph, start, self->solution->answer, &best);
  formula = pt_swap_dup_formula (&swap, self->graph, start);
  self->result->n_groups = 2;
  self->result->gain = swap.gain;
  self->result->is_solved = swap.gain >= best.gain;
  if (self->result->is_solved)
    rate (self, PT_RATING_RIGHT, _ ("The highest gain"), _ ("The gain is %s."), formula);
  else
    rate (self, swap.gain > 0 ? PT_RATING_FITS : PT_RATING_MISSES, _ ("Another swap gains more"),
          _ ("The gain is %s."), formula);
}

/* Returns: whether some two of @picks fit in one group, having said so. */
static gboolean
refute_picks (const Judging *self, guint64 picks)
{
  gint64 limit = pt_ticks_limit (self->graph, self->contents->target);

  for (; picks != 0; picks &= picks - 1)
    for (guint64 others = picks & (picks - 1); others != 0; others &= others - 1)
      {
        guint u = pt_picks_get_first (picks), v = pt_picks_get_first (others);
        guint64 members = 0;
        gint64 load = pt_conflicts_weigh_pair (self->graph, u, v, &members);
        g_autofree char *names = NULL;
        PtText scratch[2];

        if (load > limit)
          continue;
        names = pt_picks_dup_names (members, self->graph);
        rate (self, PT_RATING_MISSES, _ ("Not a proof"),
              _ ("%s and %s can share a processor: one that holds %s takes %s, within the limit."),
              pt_graph_get_name (self->graph, u, &scratch[0]),
              pt_graph_get_name (self->graph, v, &scratch[1]), names,
              pt_ticks_show (self->graph, load).text);
        return TRUE;
      }
  return FALSE;
}

static void
judge_proof (const Judging *self)
{
  guint64 picks = pt_picks_from_partition (self->answer);
  guint count = pt_picks_count (picks);

  self->result->n_groups = count;
  if (count < 2)
    {
      rate (self, PT_RATING_INVALID, _ ("Not a proof"), "%s", _ ("Pick at least two tasks."));
      return;
    }
  if (refute_picks (self, picks))
    return;
  self->result->is_solved =
      count >= pt_picks_count (pt_picks_from_partition (self->solution->answer));
  rate (self, self->result->is_solved ? PT_RATING_RIGHT : PT_RATING_FITS,
        self->result->is_solved ? _ ("That proves it") : _ ("True, but not all"),
        ngettext ("No two of these can share a processor, so at least %u processor is needed.",
                  "No two of these can share a processor, so at least %u processors are needed.",
                  count),
        count);
  if (!self->result->is_solved)
    add_sentence (self, _ ("A larger set proves more."));
}

PtJudgement *
pt_judge (const PtContents *contents, const PtSolution *solution, const PtPartition *answer)
{
  g_autoptr (PtGraph) graph = pt_contents_dup_problem (contents);
  g_autofree guint32 *pins = pt_contents_dup_pins (contents);
  Judging self = { contents, graph, pins, solution, answer };

  g_return_val_if_fail (answer->n_vertices == graph->n_vertices, NULL);

  self.result = g_new0 (PtJudgement, 1);
  if (contents->challenge->kind == PT_CHALLENGE_PROOF)
    judge_proof (&self);
  else if (!pt_machine_holds (graph->machine, answer))
    rate (&self, PT_RATING_INVALID, _ ("Too many processors"), "%s",
          _ ("The answer uses a processor that the machine does not have."));
  else if (!keeps_pins (&self))
    rate (&self, PT_RATING_INVALID, _ ("A pinned task has moved"), "%s",
          _ ("Pinned tasks must stay where they were."));
  else if (contents->challenge->kind == PT_CHALLENGE_SWAP)
    judge_swap (&self);
  else
    judge_partition (&self);
  return self.result;
}

void
pt_judgement_free (PtJudgement *self)
{
  g_free (self->headline);
  g_free (self->detail);
  g_free (self);
}

PtPartition *
pt_challenge_dup_blank (const PtContents *contents)
{
  guint n_vertices = contents->graph->n_vertices;
  const PtPartition *start = contents->challenge->start;

  if (start != NULL && start->n_vertices == n_vertices)
    return pt_partition_ref (start);
  return contents->challenge->kind == PT_CHALLENGE_PROOF
             ? pt_partition_new (n_vertices, NULL)
             : pt_contents_dup_blank_partition (contents);
}

static PtPartition *
dup_written_swap (const PtContents *contents, const PtPartition *written, guint64 first)
{
  const PtPartition *start = contents->challenge->start;
  g_autoptr (PtPartition) mirrored = pt_picks_to_partition (first, written->n_vertices);
  PtSwap swap;

  if (written->n_groups != 2 || pt_swap_find_between (contents->graph, start, written, &swap))
    return pt_partition_ref (written);
  if (pt_swap_find_between (contents->graph, start, mirrored, &swap))
    return g_steal_pointer (&mirrored);
  if (pt_picks_count (first) == 2)
    return pt_swap_apply (start, pt_picks_get_first (first),
                          pt_picks_get_first (first & (first - 1)));
  return pt_partition_ref (written);
}

PtPartition *
pt_challenge_dup_written_answer (const PtContents *contents, const PtPartition *written)
{
  PtChallengeKind kind = contents->challenge->kind;
  guint64 first = 0;

  if (pt_challenge_kind_is_split (kind) || written->n_vertices > PT_MAX_HAND_VERTICES)
    return pt_partition_ref (written);
  for (guint v = 0; v < written->n_vertices; v++)
    if (written->group[v] == 0)
      first |= PT_BIT (v);
  return kind == PT_CHALLENGE_PROOF ? pt_picks_to_partition (first, written->n_vertices)
                                    : dup_written_swap (contents, written, first);
}
