#include "document/pt-document-format.h"
#include "document/pt-document.h"
#include "document/pt-patch.h"
#include "model/pt-generate.h"
#include "support/pt-test-graphs.h"
#include "support/pt-test-machines.h"

static void
edit_graph (PtDocument *document, PtRandom *random, const guint32 *pair)
{
  double weight = pt_random_below (random, 4) * 0.5;
  g_autofree char *name = g_strdup_printf ("%u", pt_random_below (random, 12));
  g_autofree char *copied = pt_document_copy (document, pair, 2, NULL);

  switch (pt_random_below (random, 7))
    {
    case 0:
      pt_document_remove (document, pair, 1 + pt_random_below (random, 2), NULL, 0);
      break;
    case 1:
      pt_document_remove (document, pair, pt_random_below (random, 2),
                          &(PtEdgeEnds){ pair[1], pair[0] }, 1);
      break;
    case 2:
      pt_document_set_vertex_weight (document, pair[0], weight);
      break;
    case 3:
      pt_document_set_edge_weight (document, pair[0], pair[1], weight);
      break;
    case 4:
      pt_document_rename (document, pair[0], name, NULL);
      break;
    case 5:
      pt_document_paste (document, copied, NULL, NULL, NULL);
      break;
    default:
      pt_document_paste_cells (document, pair[0], pair[1], "1\t2\n2\t0", NULL, NULL);
    }
}

static void
edit_the_rest (PtDocument *document, PtRandom *random, const guint32 *pair)
{
  guint n_attempts = pt_document_get_n_attempts (document);

  switch (pt_random_below (random, n_attempts > 0 ? 8 : 6))
    {
    case 0:
      pt_document_move (document, pair, 2, (PtPoint){ pt_random_unit (random), -3 });
      break;
    case 1:
      pt_document_assign (document, pair, 2, pt_random_below (random, 4));
      break;
    case 2:
      pt_document_set_pinned (document, pair, 2, pt_random_below (random, 3) > 0);
      break;
    case 3:
      pt_document_clear_pins (document);
      break;
    case 4:
      if (pt_random_below (random, 2) == 0)
        pt_document_set_target (document, 1 + pt_random_below (random, 3));
      else
        pt_document_set_target_groups (document, pt_random_below (random, 3));
      break;
    case 5:
      pt_document_keep_attempt (document, NULL, PT_ATTEMPT_KEPT, NULL);
      break;
    case 6:
      pt_document_remove_attempt (document, pt_random_below (random, n_attempts));
      break;
    default:
      pt_document_restore_attempt (document, pt_random_below (random, n_attempts));
    }
}

static void
change_machine (PtDocument *document, PtRandom *random)
{
  const PtTopology *old = pt_document_get_machine (document);
  g_autoptr (PtTopology) machine = pt_random_below (random, 4) > 0
                                       ? machine_random (random, 1 + pt_random_below (random, 5))
                                       : NULL;
  g_autofree guint32 *moved = old != NULL && machine != NULL ? g_new (guint32, old->n_ranks) : NULL;

  for (guint rank = 0; moved != NULL && rank < old->n_ranks; rank++)
    moved[rank] = rank > 0 && rank <= machine->n_ranks ? rank - 1 : PT_NONE;
  pt_document_set_machine (document, machine, moved);
}

static void
edit (PtDocument *document, PtRandom *random)
{
  guint n = pt_document_get_graph (document)->n_vertices;
  guint32 pair[2] = { pt_random_below (random, n) };

  if (n < 2 || pt_random_below (random, 8) == 0)
    {
      pt_document_add_vertex (document, (PtPoint){ n, pt_random_unit (random) }, n);
      return;
    }
  pair[1] = (pair[0] + 1 + pt_random_below (random, n - 1)) % n;
  if (pt_random_below (random, 10) == 0)
    change_machine (document, random);
  else if (pt_random_below (random, 2) == 0)
    edit_graph (document, random, pair);
  else
    edit_the_rest (document, random, pair);
}

/* The model is the plainest undo there is: the file of each state, by its revision. */
static void
check_state (PtDocument *document, GHashTable *files)
{
  const PtContents *contents = pt_document_get_contents (document);
  gpointer revision = GSIZE_TO_POINTER (pt_document_get_revision (document));
  g_autofree guint32 *pins = pt_contents_dup_pins (contents);
  gsize pins_size = contents->graph->n_vertices * sizeof *pins;
  g_autoptr (PtContents) expected = NULL;

  if (!g_hash_table_contains (files, revision))
    g_hash_table_insert (files, revision, pt_contents_write (contents));
  expected = pt_contents_read (g_hash_table_lookup (files, revision), "state", NULL);
  g_assert_true (pt_contents_equal (contents, expected));
  g_assert_true ((pt_document_get_pins (document) == NULL) == (pins == NULL));
  g_assert_true (pins == NULL || memcmp (pt_document_get_pins (document), pins, pins_size) == 0);
}

static void
act (PtDocument *document, PtRandom *random)
{
  PtRevision start = pt_document_get_revision (document);
  guint choice = pt_random_below (random, 10);

  if (choice < 4)
    edit (document, random);
  else if (choice < 6)
    pt_document_undo (document);
  else if (choice == 6)
    pt_document_redo (document);
  else
    {
      pt_document_amend (document, choice == 7 ? start : 0);
      for (guint i = pt_random_below (random, 5); i > 0; i--)
        edit (document, random);
      if (choice < 9)
        pt_document_end (document);
      else
        pt_document_cancel (document);
      g_assert_true (choice < 9 || pt_document_get_revision (document) == start);
    }
}

static void
test_any_edits_are_undone_and_redone (void)
{
  for (guint64 seed = 0; seed < 150; seed++)
    {
      PtRandom random = { seed };
      PtRecipe recipe = pt_recipe_default (PT_FAMILY_GEOMETRIC, seed % 2 ? 5 : 27, seed);
      g_autofree PtPoint *points = NULL;
      g_autoptr (PtGraph) graph = pt_generate (&recipe, &points, NULL);
      g_autoptr (PtContents) first = pt_contents_new (graph, points);
      g_autoptr (PtDocument) document = pt_document_new (first);
      g_autoptr (GHashTable) files =
          g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_bytes_unref);
      guint n_states;

      for (guint i = 0; i < 80; i++)
        {
          check_state (document, files);
          act (document, &random);
        }
      check_state (document, files);
      n_states = g_hash_table_size (files);

      for (; pt_document_can_undo (document); check_state (document, files))
        pt_document_undo (document);
      g_assert_true (pt_contents_equal (pt_document_get_contents (document), first));
      g_assert_false (pt_document_is_modified (document));
      for (; pt_document_can_redo (document); check_state (document, files))
        pt_document_redo (document);
      g_assert_cmpuint (g_hash_table_size (files), ==, n_states);
    }
}

static void
note_release (gpointer released)
{
  *(gboolean *) released = TRUE;
}

static void
test_a_step_holds_no_copy_of_a_large_graph (void)
{
  static const PtPoint points[50176];
  PtRecipe recipe = pt_recipe_default (PT_FAMILY_GRID, G_N_ELEMENTS (points), 1);
  g_autoptr (PtGraph) graph = pt_generate (&recipe, NULL, NULL);
  g_autoptr (PtContents) before = pt_contents_new (graph, NULL);
  g_autoptr (PtDocument) document = pt_document_new (before);
  g_autoptr (PtPatch) step = NULL;
  gboolean released = FALSE;
  GBytes *positions = g_bytes_new_with_free_func (points, sizeof points, note_release, &released);

  pt_document_lay_out (document, positions);
  g_bytes_unref (positions);
  pt_document_remove (document, (guint32[]){ 1000 }, 1, NULL, 0);
  g_assert_true (released); /* So the state before is gone. */

  step = pt_patch_new_between (pt_document_get_contents (document), before);
  g_assert_cmpuint (step->vertices->len, ==, 1);
  g_assert_cmpuint (step->edges->len, ==, 4);
  g_assert_cmpuint (step->assignments->len, ==, 1);
  pt_document_undo (document);
  g_assert_true (pt_graph_equal (pt_document_get_graph (document), graph));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/undo/any-edits", test_any_edits_are_undone_and_redone);
  g_test_add_func ("/undo/no-copy", test_a_step_holds_no_copy_of_a_large_graph);
  return g_test_run ();
}
