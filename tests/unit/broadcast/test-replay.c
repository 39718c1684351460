#include "broadcast/pt-captions.h"
#include "model/machine/pt-topology-examples.h"
#include "support/pt-test-grids.h"

static void
assert_in_true_order (const PtReplay *replay)
{
  for (guint i = 0; i < replay->schedule->n_messages; i++)
    {
      const PtFlight *flight = &replay->flights[i];
      const PtMessage *message = flight->message;
      guint before = i > 0 ? flight[-1].step : 0;

      g_assert_cmpuint (flight->step, ==,
                        before + (i == 0 || message->arrival > flight[-1].message->arrival));
      g_assert_cmpfloat (flight->start, <, flight->step);
      g_assert_cmpfloat (pt_replay_get_time (replay, flight->step), ==, (double) message->arrival);
      if (message->start == message->arrival)
        continue;
      g_assert_cmpfloat_with_epsilon (pt_replay_get_time (replay, flight->start),
                                      (double) message->start, 1e-6);
      g_assert_true (message->start == 0 ||
                     pt_replay_holds_data (replay, message->from, flight->start));
    }
}

static void
test_steps_keep_the_order_of_events (void)
{
  PtRandom random = { 1 };

  for (guint trial = 0; trial < 500; trial++)
    {
      g_autoptr (PtTopology) topology = random_topology (&random, 40);
      PtCosts costs = trial % 50 == 0 ? (PtCosts){ 0 } : random_costs (&random);
      g_autoptr (PtReplay) replay =
          pt_replay_new (topology, trial % PT_BROADCAST_OPTIMAL,
                         pt_random_below (&random, topology->n_ranks), &costs, NULL, NULL);

      assert_in_true_order (replay);
      g_assert_cmpfloat (pt_replay_get_time (replay, replay->n_steps), ==,
                         (double) replay->schedule->completion);
    }
}

static void
assert_words (const PtReplay *replay, guint step, const char *caption, const char *working)
{
  g_autofree char *found_caption = pt_replay_dup_caption (replay, step);
  g_autofree char *found_working = pt_replay_dup_working (replay, step, TRUE);

  g_assert_cmpstr (found_caption, ==, caption);
  g_assert_cmpstr (found_working, ==, working);
}

static void
test_captions_tell_each_arrival (void)
{
  g_autoptr (PtTopology) topology = pt_topology_new_paper ();
  PtCosts costs = pt_costs_get_default ();
  g_autoptr (PtReplay) replay =
      pt_replay_new (topology, PT_BROADCAST_MULTILEVEL, 0, &costs, NULL, NULL);
  g_autoptr (PtReplay) detour =
      pt_replay_new (topology, PT_BROADCAST_VIA_P0, 4, &costs, NULL, NULL);
  g_autoptr (PtReplay) instant =
      pt_replay_new (topology, PT_BROADCAST_FLAT, 0, &(PtCosts){ 0 }, NULL, NULL);
  g_autofree char *needless = pt_replay_dup_caption (detour, 2);

  assert_words (replay, 0, "How does one process tell all the others?",
                "Only the root, P0, has the data, and some links are slow. "
                "One send enters each site and machine, slow links first.");
  assert_words (replay, 1, "Send 1 of 11: P0 to P4 · Wide area",
                "Start 0 + overhead 20 µs + transfer 1048.6 ms + latency 10 ms = 1058.6 ms. "
                "This send takes 91% of the whole time.");
  assert_words (
      replay, 2, "Send 2 of 11: P0 to P2 · Inside a site",
      "Start 1048.6 ms + overhead 20 µs + transfer 94.372 ms + latency 120 µs = 1143.1 ms");
  assert_words (instant, 1, "Sends 1 to 11 of 11 arrive together",
                "P0 to P1: Start 0 + overhead 0 + transfer 0 + latency 0 = 0");
  g_assert_cmpstr (needless, ==, "Send 2 of 12: a needless copy from P0 to P4 · Wide area");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/replay/steps-keep-the-order-of-events", test_steps_keep_the_order_of_events);
  g_test_add_func ("/replay/captions-tell-each-arrival", test_captions_tell_each_arrival);
  return g_test_run ();
}
