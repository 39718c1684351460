#include "base/pt-error.h"
#include "broadcast/pt-schedule.h"
#include "broadcast/pt-sets.h"
#include "model/machine/pt-topology-examples.h"
#include "support/pt-test-grids.h"

#define MAX_SEARCHED 6

static PtSchedule *
plan (const PtTopology *topology, PtBroadcast algorithm, guint root, const PtCosts *costs)
{
  g_autoptr (GError) error = NULL;
  PtSchedule *schedule = pt_schedule_new (topology, algorithm, root, costs, NULL, &error);

  g_assert_no_error (error);
  return schedule;
}

static void
test_the_table_of_sets_is_the_papers (void)
{
  static const char *const printed[] = {
    "{0,4}", "{0,2} {4,8}", "{0} {2,3} {4} {8}", "{0,1} {4,6} {8,10}", "{4,5} {6,7} {8,9} {10,11}",
  };
  g_autoptr (PtTopology) topology = pt_topology_new_paper ();
  g_autoptr (PtStageTable) table = pt_stage_table_new (topology, 0);

  g_assert_cmpuint (table->stages->len, ==, G_N_ELEMENTS (printed));
  for (guint stage = 0; stage < table->stages->len; stage++)
    {
      g_autofree char *cells = pt_stage_table_dup_stage (table, stage);

      g_assert_cmpstr (cells, ==, printed[stage]);
    }
}

static void
test_any_rank_can_be_the_root (void)
{
  g_autoptr (PtTopology) topology = pt_topology_new_paper ();
  PtCosts costs = pt_costs_get_default ();
  g_autoptr (PtSchedule) schedule = plan (topology, PT_BROADCAST_MULTILEVEL, 5, &costs);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < schedule->n_messages; i++)
    g_string_append_printf (text, "%u>%u ", schedule->messages[i].from, schedule->messages[i].to);
  g_assert_cmpstr (text->str, ==, "5>0 0>2 5>8 2>3 0>1 5>7 5>6 7>4 8>10 8>9 10>11 ");
}

static void
test_mean_times_on_the_papers_example (void)
{
  static const double milliseconds[] = { 5921.0, 2556.9, 1883.3, 1161.5, 1192.2, 1097.3 };
  g_autoptr (PtTopology) topology = pt_topology_new_paper ();
  PtCosts costs = pt_costs_get_default ();

  for (PtBroadcast algorithm = 0; algorithm < PT_N_BROADCASTS; algorithm++)
    {
      gint64 sum = 0;

      for (guint root = 0; root < 12; root++)
        {
          g_autoptr (PtSchedule) schedule = plan (topology, algorithm, root, &costs);

          sum += schedule->completion;
        }
      g_assert_cmpfloat_with_epsilon ((double) sum / 12e6, milliseconds[algorithm], 0.05);
    }
}

static void
assert_valid (const PtTopology *topology, const PtSchedule *schedule, const PtCosts *costs)
{
  gboolean has_copy = schedule->algorithm == PT_BROADCAST_VIA_P0 && schedule->root != 0;
  g_autofree guint *n_received = g_new0 (guint, topology->n_ranks);
  g_autofree gint64 *ready = g_new0 (gint64, topology->n_ranks);
  gint64 last = 0;

  for (guint i = 0; i < schedule->n_messages; i++)
    {
      const PtMessage *message = &schedule->messages[i];
      guint level = 0;

      while (pt_topology_get_color (topology, message->from, level + 1) != PT_NONE &&
             pt_topology_get_color (topology, message->from, level + 1) ==
                 pt_topology_get_color (topology, message->to, level + 1))
        level++;
      g_assert_cmpuint (message->level, ==, level);
      g_assert_true (message->from == schedule->root || n_received[message->from] == 1);
      g_assert_cmpint (message->start, ==, ready[message->from]);

      ready[message->from] += pt_costs_get_busy (costs, level);
      ready[message->to] = ready[message->from] + pt_costs_get_latency (costs, level);
      g_assert_cmpint (schedule->arrival[message->to], ==,
                       message->to == schedule->root ? 0 : ready[message->to]);
      last = MAX (last, ready[message->to]);
      n_received[message->to]++;
    }
  for (guint rank = 0; rank < topology->n_ranks; rank++)
    g_assert_cmpuint (n_received[rank], ==, rank != schedule->root || has_copy);
  g_assert_cmpint (schedule->completion, ==, last);
}

static void
test_each_rank_receives_once_from_a_holder (void)
{
  PtRandom random = { 1 };

  for (guint trial = 0; trial < 300; trial++)
    {
      g_autoptr (PtTopology) topology = random_topology (&random, 70);
      guint root = pt_random_below (&random, topology->n_ranks);
      PtCosts costs = random_costs (&random);

      for (PtBroadcast algorithm = 0; algorithm < PT_BROADCAST_OPTIMAL; algorithm++)
        {
          g_autoptr (PtSchedule) schedule = plan (topology, algorithm, root, &costs);

          assert_valid (topology, schedule, &costs);
        }
    }
}

/* Returns: into how many islands the ranks fall without the links of levels 0 to @level. Joining
 * them takes one message less than that. */
static guint
count_islands (const PtTopology *topology, guint level)
{
  guint n_islands = 0;

  for (guint rank = 0; rank < topology->n_ranks; rank++)
    {
      guint lower = 0;

      while (lower < rank && pt_topology_get_link_level (topology, lower, rank) <= level)
        lower++;
      n_islands += lower == rank;
    }
  return n_islands;
}

static void
test_slow_levels_carry_the_fewest_messages (void)
{
  PtCosts costs = pt_costs_get_default ();
  PtRandom random = { 2 };

  for (guint trial = 0; trial < 300; trial++)
    {
      g_autoptr (PtTopology) topology = random_topology (&random, 70);
      g_autoptr (PtSchedule) schedule = plan (topology, PT_BROADCAST_MULTILEVEL,
                                              pt_random_below (&random, topology->n_ranks), &costs);
      guint n_slow = 0;

      for (guint level = 0; level < topology->n_levels; level++)
        {
          n_slow += schedule->n_on_level[level];
          g_assert_cmpuint (n_slow, ==, count_islands (topology, level) - 1);
        }
    }
}

static void
test_no_schedule_beats_the_optimal (void)
{
  PtRandom random = { 3 };

  for (guint trial = 0; trial < 200; trial++)
    {
      g_autoptr (PtTopology) topology = random_topology (&random, 9);
      guint root = pt_random_below (&random, topology->n_ranks);
      PtCosts costs = trial % 2 == 0 ? random_costs (&random) : pt_costs_get_default ();
      g_autoptr (PtSchedule) optimal = plan (topology, PT_BROADCAST_OPTIMAL, root, &costs);

      assert_valid (topology, optimal, &costs);
      for (PtBroadcast algorithm = 0; algorithm < PT_BROADCAST_OPTIMAL; algorithm++)
        {
          g_autoptr (PtSchedule) rival = plan (topology, algorithm, root, &costs);

          g_assert_cmpint (optimal->completion, <=, rival->completion);
        }
    }
}

/* Tries every order of messages. @ready is -1 for a rank that is waiting. */
/* NOLINTBEGIN(misc-no-recursion) */
static gint64
search_all (const PtTopology *topology, const PtCosts *costs, gint64 *ready)
{
  gint64 best = G_MAXINT64;

  for (guint pair = 0; pair < topology->n_ranks * topology->n_ranks; pair++)
    {
      guint from = pair / topology->n_ranks;
      guint to = pair % topology->n_ranks;
      guint level = pt_topology_get_link_level (topology, from, to);
      gint64 rest;

      if (ready[from] < 0 || ready[to] >= 0)
        continue;
      ready[from] += pt_costs_get_busy (costs, level);
      ready[to] = ready[from] + pt_costs_get_latency (costs, level);
      rest = search_all (topology, costs, ready);
      best = MIN (best, MAX (ready[to], rest));
      ready[from] -= pt_costs_get_busy (costs, level);
      ready[to] = -1;
    }
  return best == G_MAXINT64 ? 0 : best;
}
/* NOLINTEND(misc-no-recursion) */

static void
test_the_optimal_equals_exhaustive_search (void)
{
  PtRandom random = { 4 };

  for (guint trial = 0; trial < 150; trial++)
    {
      g_autoptr (PtTopology) topology = random_topology (&random, MAX_SEARCHED);
      guint root = pt_random_below (&random, topology->n_ranks);
      PtCosts costs = random_costs (&random);
      g_autoptr (PtSchedule) optimal = plan (topology, PT_BROADCAST_OPTIMAL, root, &costs);
      gint64 ready[MAX_SEARCHED];

      for (guint rank = 0; rank < MAX_SEARCHED; rank++)
        ready[rank] = rank == root ? 0 : -1;
      g_assert_cmpint (optimal->completion, ==, search_all (topology, &costs, ready));
    }
}

/* Checks that @message is the first of the soonest sends. */
static void
assert_soonest (const PtTopology *topology,
                const PtCosts *costs,
                const gint64 *ready,
                const PtMessage *message)
{
  for (guint pair = 0; pair < topology->n_ranks * topology->n_ranks; pair++)
    {
      guint from = pair / topology->n_ranks;
      guint to = pair % topology->n_ranks;
      guint level = pt_topology_get_link_level (topology, from, to);
      gboolean is_earlier = pair < message->from * topology->n_ranks + message->to;

      if (ready[from] >= 0 && ready[to] < 0)
        g_assert_cmpint (ready[from] + pt_costs_get_busy (costs, level) +
                             pt_costs_get_latency (costs, level),
                         >=, message->arrival + is_earlier);
    }
}

static void
test_greedy_takes_the_soonest_send (void)
{
  PtRandom random = { 5 };

  for (guint trial = 0; trial < 200; trial++)
    {
      g_autoptr (PtTopology) topology = random_topology (&random, 20);
      guint root = pt_random_below (&random, topology->n_ranks);
      PtCosts costs = random_costs (&random);
      g_autoptr (PtSchedule) greedy = plan (topology, PT_BROADCAST_GREEDY, root, &costs);
      gint64 ready[20];

      for (guint rank = 0; rank < G_N_ELEMENTS (ready); rank++)
        ready[rank] = rank == root ? 0 : -1;
      for (const PtMessage *m = greedy->messages; m < greedy->messages + greedy->n_messages; m++)
        {
          assert_soonest (topology, &costs, ready, m);
          ready[m->from] = m->sent;
          ready[m->to] = m->arrival;
        }
    }
}

static void
test_limits_and_cancelling_give_errors (void)
{
  g_autoptr (PtTopology) large = pt_topology_new_spread (PT_MAX_GREEDY_RANKS + 1);
  g_autoptr (PtTopology) paper = pt_topology_new_paper ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  PtCosts costs = pt_costs_get_default ();

  g_cancellable_cancel (cancellable);
  for (PtBroadcast algorithm = PT_BROADCAST_GREEDY; algorithm < PT_N_BROADCASTS; algorithm++)
    {
      g_autoptr (GError) too_large = NULL;
      g_autoptr (GError) cancelled = NULL;

      g_assert_null (pt_schedule_new (large, algorithm, 0, &costs, NULL, &too_large));
      g_assert_error (too_large, PT_ERROR, PT_ERROR_TOO_LARGE);
      g_assert_null (pt_schedule_new (paper, algorithm, 0, &costs, cancellable, &cancelled));
      g_assert_error (cancelled, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/schedule/the-table-of-sets-is-the-papers",
                   test_the_table_of_sets_is_the_papers);
  g_test_add_func ("/schedule/any-rank-can-be-the-root", test_any_rank_can_be_the_root);
  g_test_add_func ("/schedule/mean-times-on-the-papers-example",
                   test_mean_times_on_the_papers_example);
  g_test_add_func ("/schedule/each-rank-receives-once-from-a-holder",
                   test_each_rank_receives_once_from_a_holder);
  g_test_add_func ("/schedule/slow-levels-carry-the-fewest-messages",
                   test_slow_levels_carry_the_fewest_messages);
  g_test_add_func ("/schedule/no-schedule-beats-the-optimal", test_no_schedule_beats_the_optimal);
  g_test_add_func ("/schedule/the-optimal-equals-exhaustive-search",
                   test_the_optimal_equals_exhaustive_search);
  g_test_add_func ("/schedule/greedy-takes-the-soonest-send", test_greedy_takes_the_soonest_send);
  g_test_add_func ("/schedule/limits-and-cancelling-give-errors",
                   test_limits_and_cancelling_give_errors);
  return g_test_run ();
}
