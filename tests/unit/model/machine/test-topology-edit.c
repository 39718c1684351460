#include "io/machine/pt-topology-file.h"
#include "model/machine/pt-topology-edit.h"

/* The clusters of PAPER. */
enum
{
  SITE_A = 1,
  SITE_B,
  MACHINE_A1,
  MACHINE_A2,
};

#define A1 "A/a1/v slots=2\n"
#define A2 "A/a2 slots=2 speed=3\n"
#define B "B/b1/v slots=4\nB/b2/v slots=4\n"
#define LINK "link level=0 factor=8 startup=0.5\n"
#define PAPER LINK A1 A2 B

static PtTopology *
parse (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return pt_topology_parse (bytes, "test", NULL);
}

static void
test_each_edit_keeps_the_rest_and_tells_where_ranks_went (void)
{
  static const struct
  {
    PtTopologyEdit edit;
    const char *hosts;
    guint32 rank_5;
  } cases[] = {
    { { PT_EDIT_ADD_RANK, MACHINE_A2 }, LINK A1 "A/a2 slots=3 speed=3\n" B, 6 },
    { { PT_EDIT_ADD_MACHINE, SITE_A }, LINK A1 A2 "A/a3 slots=1\n" B, 6 },
    { { PT_EDIT_ADD_MACHINE, PT_WHOLE_GRID }, PAPER "C/c1 slots=1\n", 5 },
    { { PT_EDIT_REMOVE_RANK, 1 }, LINK "A/a1/v slots=1\n" A2 B, 4 },
    { { PT_EDIT_REMOVE_CLUSTER, SITE_A }, LINK B, 1 },
    { { PT_EDIT_REMOVE_CLUSTER, SITE_B }, LINK A1 A2, PT_NONE },
    { { PT_EDIT_RENAME, MACHINE_A1, "西安" }, LINK "A/西安/v slots=2\n" A2 B, 5 },
    { { PT_EDIT_TOGGLE_VENDOR, MACHINE_A1 }, LINK "A/a1 slots=2\n" A2 B, 5 },
    { { PT_EDIT_TOGGLE_VENDOR, MACHINE_A2 }, LINK A1 "A/a2/v slots=2 speed=3\n" B, 5 },
    { { PT_EDIT_SET_LINK, 1, .link = { 250, 20 } },
      "link level=1 factor=2.5 startup=20\n" PAPER,
      5 },
    { { PT_EDIT_SET_SUBCLUSTERS, SITE_A, .value = 4 },
      LINK A1 A2 "A/a3 slots=2 speed=3\nA/a4 slots=2 speed=3\n" B,
      9 },
    { { PT_EDIT_SET_SUBCLUSTERS, SITE_A, .value = 1 }, LINK A1 B, 3 },
    { { PT_EDIT_SET_SUBCLUSTERS, PT_WHOLE_GRID, .value = 3 },
      PAPER "C/c1/v slots=4\nC/c2/v slots=4\n",
      5 },
    { { PT_EDIT_SET_CORES, 2, .value = 16 }, LINK A1 "A/a2 slots=16 speed=3\n" B, 19 },
    { { PT_EDIT_SET_CORES, 4, .value = 1 },
      LINK A1 A2 "B/b1/v slots=1\nB/b2/v slots=4\n",
      PT_NONE },
    { { PT_EDIT_SET_CORES, 0, .value = 0 }, LINK A2 B, 3 },
    { { PT_EDIT_SET_SPEED, 0, .value = 25 }, LINK "A/a1/v slots=2 speed=0.25\n" A2 B, 5 },
    { { PT_EDIT_ADD_LINE, 2 }, LINK A1 A2 "A/a2 slots=2 speed=1.5\n" B, 7 },
  };
  g_autoptr (PtTopology) paper = parse (PAPER);
  guint32 moved[12];

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PtTopology) edited = pt_topology_edit (paper, &cases[i].edit, moved, NULL);
      g_autoptr (PtTopology) expected = parse (cases[i].hosts);
      g_autofree char *got = pt_topology_to_hostfile (edited);
      g_autofree char *wanted = pt_topology_to_hostfile (expected);

      g_assert_cmpstr (got, ==, wanted);
      g_assert_cmpuint (moved[5], ==, cases[i].rank_5);
    }
}

static void
test_an_edit_is_refused_with_its_cause (void)
{
  static const PtTopologyEdit edits[] = {
    { PT_EDIT_REMOVE_CLUSTER, PT_WHOLE_GRID },
    { PT_EDIT_RENAME, SITE_A, "B" },
    { PT_EDIT_RENAME, SITE_A, "" },
    { PT_EDIT_RENAME, SITE_A, "two words" },
    { PT_EDIT_RENAME, SITE_A, "a/b" },
    { PT_EDIT_SET_CORES, 0, .value = PT_MAX_RANKS },
    { PT_EDIT_SET_SUBCLUSTERS, SITE_B, .value = G_MAXUINT32 },
  };
  g_autoptr (PtTopology) paper = parse (PAPER);
  guint32 moved[12];

  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (pt_topology_edit (paper, &edits[i], moved, &error));
      g_assert_nonnull (error);
    }
}

static void
test_a_subset_keeps_speeds_and_levels (void)
{
  g_autoptr (PtTopology) paper = parse (PAPER);
  g_autoptr (PtTopology) subset = pt_topology_new_subset (paper, (guint32[]){ 3, 8, 11 }, 3);
  g_autoptr (PtTopology) expected = parse (LINK "A/a2 speed=3\nB/b2/v slots=2\n");

  g_assert_true (pt_topology_equal (subset, expected));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/topology-edit/each", test_each_edit_keeps_the_rest_and_tells_where_ranks_went);
  g_test_add_func ("/topology-edit/refused", test_an_edit_is_refused_with_its_cause);
  g_test_add_func ("/topology-edit/subset", test_a_subset_keeps_speeds_and_levels);
  return g_test_run ();
}
