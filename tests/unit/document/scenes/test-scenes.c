#include "base/pt-error.h"
#include "document/pt-document-format.h"
#include "document/scenes/pt-document-scenes.h"

#define HEAD "{\"format\": \"partita\", \"version\": 2, \"weights\": [3, 2, 1],\n"

static PtContents *
read_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return pt_contents_read (bytes, "f", error);
}

static char *
dup_text (const PtContents *contents)
{
  g_autoptr (GBytes) bytes = pt_contents_write (contents);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static guint
count (const char *text, const char *word)
{
  g_auto (GStrv) parts = g_strsplit (text, word, -1);

  return g_strv_length (parts) - 1;
}

static PtContents *
read_lecture (void)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "unit", "document", "scenes", "lecture.partita", NULL),
      &text, NULL, NULL));
  return read_text (text, NULL);
}

static void
assert_survives_saving (const PtContents *contents)
{
  g_autofree char *text = dup_text (contents);
  g_autoptr (PtContents) again = read_text (text, NULL);

  g_assert_true (pt_contents_equal (contents, again));
  for (guint i = 0; i < pt_contents_get_n_scenes (contents); i++)
    g_assert_true (pt_contents_equal (pt_contents_get_scene (contents, i)->contents,
                                      pt_contents_get_scene (again, i)->contents));
}

static void
test_the_kept_lecture_opens (void)
{
  g_autoptr (PtContents) lecture = read_lecture ();
  const PtScene *answer = pt_contents_get_scene (lecture, 2);
  const PtScene *steps = pt_contents_get_scene (lecture, 6);
  g_autofree char *text = dup_text (lecture);

  g_assert_cmpuint (pt_contents_get_n_scenes (lecture), ==, 11);
  g_assert_cmphex (pt_contents_get_scene (lecture, 1)->view.hidden, ==,
                   PT_PART_LIMIT | PT_PART_CURVE);
  g_assert_true (answer->contents->graph == lecture->graph);
  g_assert_true (pt_contents_get_scene (lecture, 3)->contents->positions ==
                 answer->contents->positions);
  g_assert_cmpint (steps->view.method, ==, PT_METHOD_KERNIGHAN_LIN);
  g_assert_cmpuint (steps->start->group[1], ==, 1);
  g_assert_cmpuint (pt_contents_get_scene (lecture, 8)->contents->machine->n_ranks, ==, 4);
  g_assert_cmpuint (pt_contents_get_scene (lecture, 9)->contents->graph->n_vertices, ==, 3);
  g_assert_null (pt_contents_get_scene (lecture, 10)->contents->challenge);

  g_assert_cmpuint (count (text, "\"version\": 2"), ==, 1);
  g_assert_cmpuint (count (text, "\"weights\""), ==, 2);
  g_assert_cmpuint (count (text, "\"positions\""), ==, 3);
  g_assert_cmpuint (count (text, "\"curve\": ["), ==, 1);
  assert_survives_saving (lecture);
}

static void
test_a_file_proves_nothing (void)
{
  g_autoptr (PtContents) lecture = read_lecture ();
  const PtCurve *curve = pt_contents_get_scene (lecture, 3)->curve;
  const PtFrozenCurve *frozen = pt_contents_get_scene (lecture, 5)->frozen->pdata[0];

  g_assert_cmpuint (curve->points->len, ==, 3);
  g_assert_false (pt_curve_point_is_proven (pt_curve_find (curve, 2)));
  g_assert_false (pt_curve_point_is_proven (pt_curve_find (curve, 3)));
  g_assert_false (pt_frozen_curve_find (frozen, 2)->is_proven);
  g_assert_null (pt_contents_get_scene (lecture, 5)->curve);
}

static void
test_scenes_outlast_edits_of_the_document (void)
{
  g_autoptr (PtContents) lecture = read_lecture ();
  g_autoptr (PtDocument) document = pt_document_new (lecture);
  g_autofree char *text = NULL;

  pt_document_remove (document, (const guint32[]){ 0, 5 }, 2, NULL, 0);
  pt_document_set_target_groups (document, 3);
  g_assert_cmpuint (pt_document_get_scene (document, 0)->contents->graph->n_vertices, ==, 8);
  text = dup_text (pt_document_get_contents (document));
  g_assert_cmpuint (count (text, "\"weights\""), ==, 3);
  assert_survives_saving (pt_document_get_contents (document));

  pt_document_undo (document);
  pt_document_undo (document);
  pt_document_set_target_groups (document, 3);
  pt_document_set_cost (document, 2);
  pt_document_keep_attempt (document, "Mine", PT_ATTEMPT_KEPT, NULL);
  pt_document_set_pinned (document, (const guint32[]){ 1 }, 1, TRUE);
  pt_document_set_machine (document, pt_document_get_scene (document, 8)->contents->machine, NULL);
  assert_survives_saving (pt_document_get_contents (document));
}

static void
test_every_edit_is_one_undo_step (void)
{
  g_autoptr (PtContents) lecture = read_lecture ();
  g_autoptr (PtDocument) document = pt_document_new (lecture);
  g_autoptr (PtScene) scene = pt_scene_new (lecture);
  g_autoptr (PtContents) edited = NULL;

  g_assert_null (scene->contents->scenes);
  pt_document_move_scene (document, 0, 2);
  g_assert_cmpstr (pt_document_get_scene (document, 2)->name, ==, "Tasks");
  pt_document_remove_scene (document, 1);
  pt_document_insert_scene (document, 10, scene);
  pt_document_replace_scene (document, 0, scene);
  pt_document_describe (document, " Storms ", " ");
  g_assert_cmpstr (pt_document_get_title (document), ==, "Storms");
  g_assert_null (pt_document_get_notes (document));
  edited = pt_contents_ref (pt_document_get_contents (document));
  assert_survives_saving (edited);

  for (guint i = 0; i < 5; i++)
    {
      g_assert_true (pt_document_can_step_scenes (document, FALSE));
      pt_document_undo (document);
    }
  g_assert_false (pt_document_is_modified (document));
  g_assert_true (pt_contents_equal (pt_document_get_contents (document), lecture));
  while (pt_document_can_redo (document))
    pt_document_redo (document);
  g_assert_true (pt_contents_equal (pt_document_get_contents (document), edited));
}

static void
test_an_exercise_has_no_scenes (void)
{
  g_autoptr (PtContents) exercise = read_text (
      HEAD "\"task\": {\"student\": \"A\", \"variant\": \"B\"}, \"scenes\": [{}]}", NULL);
  g_autoptr (PtDocument) document = pt_document_new (exercise);
  g_autoptr (PtScene) scene = pt_scene_new (exercise);
  g_autoptr (PtContents) lecture = read_lecture ();
  g_autofree char *text = NULL;

  pt_document_insert_scene (document, 0, scene);
  pt_document_describe (document, "Mine", "");
  g_assert_cmpuint (pt_document_get_n_scenes (document), ==, 0);
  g_assert_false (pt_document_is_modified (document));

  lecture->student = g_strdup ("A");
  lecture->variant = g_strdup ("B");
  text = dup_text (lecture);
  g_assert_cmpuint (count (text, "scenes"), ==, 0);
}

static void
assert_refused (const char *scenes, const char *cause)
{
  g_autofree char *text = g_strconcat (HEAD "\"scenes\": [{},\n", scenes, "]}", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (read_text (text, &error));
  g_test_message ("%s", error->message);
  g_assert_true (g_str_has_prefix (error->message, "f:3: "));
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_faults_are_named_with_their_line (void)
{
  g_autofree char *letters = g_strnfill (PT_MAX_CAPTION + 1, 'x');
  g_autofree char *caption = g_strdup_printf ("{\"caption\": \"%s\"}", letters);
  g_autoptr (GString) many = g_string_new ("{}");

  assert_refused ("{\"page\": \"home\"}", "one of: partition, steps");
  assert_refused ("{\"hidden\": [\"graph\"]}", "one of: answers, question");
  assert_refused ("{\"method\": \"automatic\"}", "“method” must be one of");
  assert_refused ("{\"sidebar\": 1}", "true, false");
  assert_refused ("{\"step\": -1}", "“step” takes whole numbers");
  assert_refused ("{\"zoom\": [0, 0, -5, 5]}", "“zoom” has nothing in view");
  assert_refused ("{\"like\": 2}", "an earlier scene");
  assert_refused ("{\"partition\": [1, 2]}", "3 items");
  assert_refused ("{\"curve\": [[1, 2, 0]]}", "whole numbers");
  assert_refused ("{\"frozen\": [{\"name\": \"A\"}]}", "message_cost");
  assert_refused (caption, "the limit is 600");
  for (guint i = 1; i < PT_MAX_SCENES; i++)
    g_string_append (many, ", {}");
  assert_refused (many->str, "the limit is 200");
}

static void
test_damaged_lectures_open_or_are_refused (void)
{
  g_autoptr (PtContents) lecture = read_lecture ();
  g_autofree char *text = dup_text (lecture);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < 1000; i++)
    {
      static const char marks[] = "0129-[]{},:\"e ";
      g_autofree char *damaged = g_strdup (text);
      g_autoptr (PtContents) contents = NULL;
      g_autoptr (GError) error = NULL;

      damaged[g_rand_int_range (random, 0, (gint32) strlen (text))] =
          marks[g_rand_int_range (random, 0, sizeof marks - 1)];
      contents = read_text (damaged, &error);
      g_assert_true ((contents == NULL) == (error != NULL));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scenes/kept-lecture", test_the_kept_lecture_opens);
  g_test_add_func ("/scenes/a-file-proves-nothing", test_a_file_proves_nothing);
  g_test_add_func ("/scenes/outlast-edits", test_scenes_outlast_edits_of_the_document);
  g_test_add_func ("/scenes/undo", test_every_edit_is_one_undo_step);
  g_test_add_func ("/scenes/exercise", test_an_exercise_has_no_scenes);
  g_test_add_func ("/scenes/faults", test_faults_are_named_with_their_line);
  g_test_add_func ("/scenes/damage", test_damaged_lectures_open_or_are_refused);
  return g_test_run ();
}
