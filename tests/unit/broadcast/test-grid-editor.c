#include "broadcast/pt-grid-editor.h"
#include "io/machine/pt-topology-file.h"
#include "model/machine/pt-topology-examples.h"

/* The clusters of the paper's example. */
enum
{
  SITE_A = 1,
  SITE_B,
  MACHINE_A1,
  MACHINE_A2,
};

#define SITE_B_HOSTS "B/b1/v slots=4\nB/b2/v slots=4\n"
#define PAPER_HOSTS "A/a1/v slots=2\nA/a2 slots=2\n" SITE_B_HOSTS

static PtGridEditor *
paper_from (guint root)
{
  g_autoptr (PtTopology) topology = pt_topology_new_paper ();
  PtGridEditor *editor = pt_grid_editor_new (topology, "paper");

  editor->grid->root = root;
  return editor;
}

static void
assert_grid (const PtGridEditor *editor, const char *hosts, guint root)
{
  g_autofree char *written = pt_topology_to_hostfile (editor->grid->topology);

  g_assert_cmpstr (written, ==, hosts);
  g_assert_cmpuint (editor->grid->root, ==, root);
}

static void
test_each_edit_moves_the_root_along_and_undoes (void)
{
  static const struct
  {
    PtTopologyEdit edit;
    const char *hosts;
    guint root;
  } cases[] = {
    { { PT_EDIT_ADD_RANK, MACHINE_A2 }, "A/a1/v slots=2\nA/a2 slots=3\n" SITE_B_HOSTS, 6 },
    { { PT_EDIT_ADD_MACHINE, SITE_A },
      "A/a1/v slots=2\nA/a2 slots=2\nA/a3 slots=1\n" SITE_B_HOSTS,
      6 },
    { { PT_EDIT_ADD_MACHINE, PT_WHOLE_GRID }, PAPER_HOSTS "C/c1 slots=1\n", 5 },
    { { PT_EDIT_REMOVE_RANK, 1 }, "A/a1/v slots=1\nA/a2 slots=2\n" SITE_B_HOSTS, 4 },
    { { PT_EDIT_REMOVE_CLUSTER, SITE_A }, SITE_B_HOSTS, 1 },
    { { PT_EDIT_REMOVE_CLUSTER, SITE_B }, "A/a1/v slots=2\nA/a2 slots=2\n", 0 },
    { { PT_EDIT_RENAME, SITE_A, "西安" }, "西安/a1/v slots=2\n西安/a2 slots=2\n" SITE_B_HOSTS, 5 },
    { { PT_EDIT_TOGGLE_VENDOR, MACHINE_A1 }, "A/a1 slots=2\nA/a2 slots=2\n" SITE_B_HOSTS, 5 },
    { { PT_EDIT_TOGGLE_VENDOR, MACHINE_A2 }, "A/a1/v slots=2\nA/a2/v slots=2\n" SITE_B_HOSTS, 5 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PtGridEditor) editor = paper_from (5);

      g_assert_true (pt_grid_editor_apply (editor, &cases[i].edit, NULL));
      assert_grid (editor, cases[i].hosts, cases[i].root);
      pt_undo_undo (editor->undo);
      assert_grid (editor, PAPER_HOSTS, 5);
      g_assert_false (pt_grid_editor_is_modified (editor));
      pt_undo_redo (editor->undo);
      assert_grid (editor, cases[i].hosts, cases[i].root);
      g_assert_true (pt_grid_editor_is_modified (editor));
    }
}

static void
test_a_refused_edit_changes_nothing (void)
{
  static const PtTopologyEdit edits[] = {
    { PT_EDIT_REMOVE_CLUSTER, PT_WHOLE_GRID },
    { PT_EDIT_RENAME, SITE_A, "B" },
    { PT_EDIT_RENAME, SITE_A, "" },
    { PT_EDIT_RENAME, SITE_A, "two words" },
    { PT_EDIT_RENAME, SITE_A, "a/b" },
  };
  g_autoptr (PtGridEditor) editor = paper_from (5);

  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (pt_grid_editor_apply (editor, &edits[i], &error));
      g_assert_nonnull (error);
    }
  assert_grid (editor, PAPER_HOSTS, 5);
  g_assert_false (pt_undo_can_undo (editor->undo));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/grid-editor/each-edit-moves-the-root-along-and-undoes",
                   test_each_edit_moves_the_root_along_and_undoes);
  g_test_add_func ("/grid-editor/a-refused-edit-changes-nothing",
                   test_a_refused_edit_changes_nothing);
  return g_test_run ();
}
