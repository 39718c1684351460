/* The words round a challenge: its goal, its hints, and the reason for its answer. */

#include "base/pt-i18n.h"
#include "model/machine/pt-machine.h"
#include "model/pt-loads.h"
#include "model/pt-ticks.h"
#include "teach/challenge/pt-conflicts.h"
#include "teach/challenge/pt-judge.h"
#include "teach/challenge/pt-paper-answer.h"
#include "teach/challenge/pt-swap.h"

/* A longer answer is not spelled out. */
#define MAX_NAMED_VERTICES 26

char *
pt_challenge_dup_goal (const PtContents *contents)
{
  g_autoptr (PtGraph) graph = pt_contents_dup_problem (contents);
  PtText limit = pt_ticks_show_limit (graph, contents->target);
  PtText target = pt_number_show_target (contents->target);
  guint count = contents->target_groups;

  switch (contents->challenge->kind)
    {
    case PT_CHALLENGE_FEWEST:
      return g_strdup_printf (
          _ ("Finish within %s, a speedup of %s, on as few processors as you can."), limit.text,
          target.text);
    case PT_CHALLENGE_BEST:
      return g_strdup_printf (ngettext ("Finish as early as you can on exactly %u processor.",
                                        "Finish as early as you can on exactly %u processors.",
                                        count),
                              count);
    case PT_CHALLENGE_SWAP:
      return g_strdup (_ ("Make the next Kernighan–Lin swap: exchange the two tasks, one from each "
                          "processor, that lower the cut most."));
    case PT_CHALLENGE_PROOF:
      return g_strdup_printf (_ ("Prove how many processors it takes to finish within %s: pick as "
                                 "many tasks as you can, no two of which can share a processor."),
                              limit.text);
    case PT_CHALLENGE_USE:
      return g_strdup_printf (
          ngettext ("Put the tasks on %u processor.", "Put the tasks on %u processors.", count),
          count);
    case PT_CHALLENGE_MEET:
      return g_strdup_printf (_ ("Finish within %s, a speedup of %s."), limit.text, target.text);
    default:
      g_return_val_if_reached (NULL);
    }
}

static char *
dup_swap_reason (const PtGraph *graph, const PtPartition *start, const PtPartition *answer)
{
  g_autofree char *formula = NULL;
  PtSwap swap = { 0 };

  pt_swap_find_between (graph, start, answer, &swap);
  formula = pt_swap_dup_formula (&swap, graph, start);
  return g_strdup_printf (_ ("No swap gains more than %s. D is a task’s messages to the other "
                             "processor, less those within its own."),
                          formula);
}

static char *
dup_proof_reason (const PtGraph *graph, guint64 picks, double target)
{
  g_autofree char *names = pt_picks_dup_names (picks, graph);
  g_autofree char *lightest = NULL;
  gint64 least = G_MAXINT64;

  for (; picks != 0; picks &= picks - 1)
    for (guint64 others = picks & (picks - 1); others != 0; others &= others - 1)
      {
        guint64 members = 0;
        gint64 load = pt_conflicts_weigh_pair (graph, pt_picks_get_first (picks),
                                               pt_picks_get_first (others), &members);

        if (load < least)
          {
            least = load;
            g_free (lightest);
            lightest = pt_picks_dup_names (members, graph);
          }
      }
  return g_strdup_printf (_ ("Each of %s needs a processor of its own. The lightest processor with "
                             "two of them holds %s, and with its messages takes %s, which is over "
                             "the limit of %s."),
                          names, lightest, pt_ticks_show (graph, least).text,
                          pt_ticks_show_limit (graph, target).text);
}

static char *
dup_partition_reason (const PtGraph *graph, const PtPartition *answer)
{
  g_autoptr (PtLoads) loads = pt_loads_new (graph, answer);
  g_autofree char *groups = NULL;
  g_autofree char *facts = g_strdup_printf (
      ngettext ("%u processor finishes in %s.", "%u processors finish in %s.", loads->n_used),
      loads->n_used, pt_ticks_show (graph, loads->tk).text);

  if (graph->n_vertices > MAX_NAMED_VERTICES)
    return g_steal_pointer (&facts);
  groups = pt_paper_answer_write (graph, answer);
  return g_strjoin ("\n", groups, facts, NULL);
}

char *
pt_solution_dup_reason (const PtSolution *solution, const PtContents *contents)
{
  g_autoptr (PtGraph) graph = pt_contents_dup_problem (contents);

  if (contents->challenge->kind == PT_CHALLENGE_SWAP)
    return dup_swap_reason (graph, contents->challenge->start, solution->answer);
  if (contents->challenge->kind == PT_CHALLENGE_PROOF)
    return dup_proof_reason (graph, pt_picks_from_partition (solution->answer), contents->target);
  return dup_partition_reason (graph, solution->answer);
}

static const char *
get_nudge (const PtChallenge *challenge, const PtGraph *graph)
{
  if (challenge->hint != NULL)
    return challenge->hint;
  if (challenge->kind == PT_CHALLENGE_SWAP)
    return _ ("For each task work out D: its messages to the other processor, less those within "
              "its own. Swapping a and b gains D(a) + D(b) − 2w(a,b).");
  if (challenge->kind == PT_CHALLENGE_PROOF)
    return _ ("Look at the heavy tasks. A processor that holds two of them also pays for each of "
              "their messages, unless it takes the task at the other end too.");
  if (challenge->kind == PT_CHALLENGE_USE)
    return _ ("Each colour is a processor. Move a task to a new one, and it gets its own bar.");
  if (graph->machine != NULL)
    return _ ("Give more work to the faster processors, and keep heavy messages off slow links.");
  return _ ("A message between two processors costs both of them, and one within a processor is "
            "free. Keep heavy messages inside, and cut light ones.");
}

static char *
dup_partition_clue (const PtGraph *graph, const PtSolution *solution, const PtPartition *answer)
{
  g_autoptr (PtLoads) best = pt_loads_new (graph, solution->answer);
  g_autoptr (PtLoads) loads = NULL;
  const PtLoad *slowest;

  if (pt_machine_holds (graph->machine, answer))
    loads = pt_loads_new (graph, answer);
  if (loads == NULL || loads->n_used != best->n_used)
    return g_strdup_printf (ngettext ("%u processor can finish in %s.",
                                      "%u processors can finish in %s.", best->n_used),
                            best->n_used, pt_ticks_show (graph, best->tk).text);
  slowest = &loads->group[loads->bottleneck];
  return g_strdup_printf (_ ("Processor %s finishes last: it computes for %s and spends %s on "
                             "messages. A better split finishes in %s."),
                          pt_machine_show_group (graph->machine, loads->bottleneck).text,
                          pt_ticks_show (graph, slowest->compute).text,
                          pt_ticks_show (graph, slowest->communication).text,
                          pt_ticks_show (graph, best->tk).text);
}

/* Returns: (transfer full): the solution, numbered as much like @answer as may be. */
static PtPartition *
dup_aim (const PtGraph *graph, const PtSolution *solution, const PtPartition *answer)
{
  return graph->machine != NULL ? pt_partition_ref (solution->answer)
                                : pt_partition_match (solution->answer, answer);
}

/* Names the heaviest vertex that is not yet where the solution has it. */
static char *
dup_partition_move (const PtGraph *graph, const PtSolution *solution, const PtPartition *answer)
{
  g_autoptr (PtPartition) aim = dup_aim (graph, solution, answer);
  guint32 chosen = PT_NONE;
  PtText scratch;

  for (guint v = 0; v < graph->n_vertices; v++)
    if (aim->group[v] != answer->group[v] &&
        (chosen == PT_NONE || graph->vertex_ticks[v] > graph->vertex_ticks[chosen]))
      chosen = v;
  if (chosen == PT_NONE)
    return NULL;
  return g_strdup_printf (_ ("Move task %s to processor %s."),
                          pt_graph_get_name (graph, chosen, &scratch),
                          pt_machine_show_group (graph->machine, aim->group[chosen]).text);
}

static char *
dup_swap_hint (const PtGraph *graph,
               const PtPartition *start,
               const PtSolution *solution,
               PtHintLevel level)
{
  PtSwap swap = { 0 };
  PtText scratch;

  pt_swap_find_between (graph, start, solution->answer, &swap);
  if (level == PT_HINT_CLUE)
    return g_strdup_printf (_ ("The highest gain is %s."), pt_ticks_show (graph, swap.gain).text);
  return g_strdup_printf (_ ("One of the two is task %s."),
                          pt_graph_get_name (graph, swap.a, &scratch));
}

static char *
dup_proof_hint (const PtGraph *graph, guint64 right, guint64 picked, PtHintLevel level)
{
  guint count = pt_picks_count (right);
  PtText scratch;

  if (level == PT_HINT_CLUE)
    return g_strdup_printf (ngettext ("Look for %u task.", "Look for %u tasks.", count), count);
  if ((picked & ~right) != 0)
    return g_strdup_printf (
        _ ("Leave out task %s."),
        pt_graph_get_name (graph, pt_picks_get_first (picked & ~right), &scratch));
  return g_strdup_printf (
      _ ("Pick task %s."),
      pt_graph_get_name (graph, pt_picks_get_first (right & ~picked), &scratch));
}

char *
pt_challenge_dup_hint (const PtContents *contents,
                       const PtSolution *solution,
                       const PtPartition *answer,
                       PtHintLevel level)
{
  g_autoptr (PtGraph) graph = pt_contents_dup_problem (contents);
  g_autoptr (PtJudgement) judgement = pt_judge (contents, solution, answer);
  const PtChallenge *challenge = contents->challenge;
  char *hint = NULL;

  if (level == PT_HINT_NUDGE)
    return g_strdup (get_nudge (challenge, graph));
  if (level == PT_HINT_ANSWER)
    return pt_solution_dup_reason (solution, contents);

  if (judgement->is_solved)
    hint = NULL;
  else if (challenge->kind == PT_CHALLENGE_SWAP)
    hint = dup_swap_hint (graph, challenge->start, solution, level);
  else if (challenge->kind == PT_CHALLENGE_PROOF)
    hint = dup_proof_hint (graph, pt_picks_from_partition (solution->answer),
                           pt_picks_from_partition (answer), level);
  else if (level == PT_HINT_CLUE)
    hint = dup_partition_clue (graph, solution, answer);
  else
    hint = dup_partition_move (graph, solution, answer);
  return hint != NULL ? hint : g_strdup (_ ("Nothing is left to change. Press Check."));
}
