#include "base/pt-error.h"
#include "document/pt-document-format.h"
#include "document/pt-open.h"
#include "support/pt-test-folder.h"
#include "support/pt-test-graphs.h"
#include "support/system/pt-test-system.h"
#include "text/pt-file.h"
#include "text/pt-save.h"

#define HEAD "{\"format\": \"partita\", \"version\": 1,\n"

static GBytes *
load_version_1 (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "unit", "document", "version-1.partita", NULL));

  return pt_file_load (file, NULL, NULL, NULL);
}

static PtOpened *
open_text (const char *text, gsize length, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, length);

  return pt_open_bytes (bytes, "work", NULL, NULL, NULL, error);
}

/* That file is never to be changed: users have others like it. */
static void
test_version_1_opens (void)
{
  g_autoptr (GBytes) bytes = load_version_1 ();
  g_autoptr (PtContents) contents = pt_contents_read (bytes, "six", NULL);
  g_autoptr (GBytes) written = pt_contents_write (contents);
  g_autoptr (PtPartition) partition = partition_from_digits ("112244");
  g_autofree guint32 *pins = pt_contents_dup_pins (contents);
  g_autoptr (PtGraph) six = graph_six ();
  const guint32 expected_pins[] = { 0, PT_NONE, PT_NONE, PT_NONE, 3, PT_NONE };
  const PtAttempt *attempt = contents->attempts->pdata[1];

  g_assert_true (pt_graph_equal (contents->graph, six));
  g_assert_true (pt_partition_equal (contents->partition, partition));
  g_assert_cmpmem (pins, sizeof expected_pins, expected_pins, sizeof expected_pins);
  g_assert_cmpfloat (contents->target, ==, 2.5);
  g_assert_cmpfloat (pt_contents_get_points (contents)[4].y, ==, -0.25);
  g_assert_cmpstr (contents->notes, ==, "Two \"triangles\".\nДва треугольника.");
  g_assert_cmpstr (attempt->name, ==, "six.part.2");
  g_assert_cmpint (attempt->kind, ==, PT_ATTEMPT_IMPORTED);
  g_assert_true (g_bytes_equal (written, bytes));
}

static void
test_weights_survive_exactly (void)
{
  PtRandom random = { 1 };

  for (guint i = 0; i < 200; i++)
    {
      g_autoptr (PtGraph) graph = graph_random (&random, 1 + i % 20);
      g_autoptr (PtContents) contents = pt_contents_new (graph, NULL);
      g_autoptr (PtContents) read = NULL;
      g_autoptr (GBytes) bytes = NULL;

      contents->student = g_strdup ("\\\t\001\"𝄞");
      contents->variant = g_strdup ("");
      bytes = pt_contents_write (contents);
      read = pt_contents_read (bytes, "work", NULL);
      g_assert_true (pt_contents_equal (read, contents));
    }
}

static void
test_another_programs_json_opens (void)
{
  static const char text[] = "\xef\xbb\xbf{\"edges\":[[2,1,1e-3]],\"extra\":{\"a\":[true,\"]\"]},"
                             "\"format\":\"partita\",\"names\":[\"\\u00e9\",\"\\ud834\\udd1e\"],"
                             "\"title\":null,\"version\":1.0,\"weights\":[1,2]}";
  g_autoptr (PtOpened) opened = open_text (text, strlen (text), NULL);

  g_assert_null (opened->import);
  g_assert_cmpstr (opened->contents->graph->names[0], ==, "é");
  g_assert_cmpstr (opened->contents->graph->names[1], ==, "𝄞");
  g_assert_cmpfloat (pt_graph_get_edge_weight (opened->contents->graph, 0, 1), ==, 0.001);
}

static void
test_faults_are_named_with_their_line (void)
{
  static const char *const cases[][2] = {
    { "{\"weights\": {}, \"format\": \"partita\",\n\"version\": 3}",
      "work:2: this is a version 3 document, from a newer Partita; this one reads up to version "
      "2" },
    { HEAD "\"edges\": []}", "work:1: “weights” is missing" },
    { HEAD "\"weights\": [1,\n-2]}",
      "work:3: “weights” takes numbers from 0 to 1e+290 here, not -2" },
    { HEAD "\"weights\": [1, \"2\"]}", "work:2: a number should stand here" },
    { HEAD "\"weights\": [1, 2], \"edges\": [[1, 3, 1]]}",
      "work:2: “edges” takes whole numbers from 1 to 2 here, not 3" },
    { HEAD "\"weights\": [1, 2], \"edges\": [[1, 1, 1]]}",
      "work:2: an edge joins vertex 1 to itself" },
    { HEAD "\"weights\": [1, 2], \"partition\": [1]}",
      "work:2: “partition” must have 2 items, one for each vertex" },
    { HEAD "\"weights\": [1], \"names\": [\"\\ud800\"]}",
      "work:2: this text is not valid Unicode" },
    { HEAD "\"weights\": [1], \"weights\": [2]}", "work:2: “weights” is given twice" },
    { HEAD "\"weights\": [1]}\n}", "work:3: there is text after the document’s end" },
    { HEAD "\"weights\": [1,", "work:2: the file is cut short" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (open_text (cases[i][0], strlen (cases[i][0]), &error));
      g_assert_cmpstr (error->message, ==, cases[i][1]);
    }
}

static void
test_damaged_files_open_or_are_refused (void)
{
  static const char marks[] = "{}[],:\"\\-.e019u \0\xff";
  g_autoptr (GBytes) whole = load_version_1 ();
  gsize size = g_bytes_get_size (whole);
  PtRandom random = { 2 };

  for (guint i = 0; i < 20000; i++)
    {
      gsize length = i < size - 1 ? i : size;
      char *text = g_memdup2 (g_bytes_get_data (whole, NULL), length);
      g_autoptr (GBytes) bytes = g_bytes_new_take (text, length);
      g_autoptr (PtContents) contents = NULL;
      g_autoptr (GError) error = NULL;

      for (guint n = length < size ? 0 : 1 + i % 3; n > 0; n--)
        text[pt_random_below (&random, (guint32) size)] =
            marks[pt_random_below (&random, sizeof marks)];
      contents = pt_contents_read (bytes, "work", &error);
      g_assert_true ((contents == NULL) == (error != NULL));
      g_assert_true (contents == NULL || length == size);
      g_assert_true (error == NULL || g_utf8_validate (error->message, -1, NULL));
    }
}

static void
test_a_failed_save_keeps_the_old_file (void)
{
  g_autoptr (TestFolder) folder = test_folder_new ();
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "work.partita", NULL);
  g_autoptr (GBytes) old = load_version_1 ();
  g_autoptr (PtGraph) graph = graph_mesh (40, 40);
  g_autoptr (PtContents) contents = pt_contents_new (graph, NULL);
  g_autoptr (PtOpened) opened = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) after = NULL;
  g_autoptr (GBytes) saved = NULL;
  g_autoptr (GDir) dir = NULL;

  g_assert_true (pt_file_save (file, old, NULL, NULL));
  test_spoil_saving (g_file_peek_path (file));
  pt_contents_save (contents, file, NULL, &error);
  test_allow_saving ();

  g_assert_true (g_str_has_prefix (error->message, "work.partita: "));
  after = pt_file_load (file, NULL, NULL, NULL);
  g_assert_true (g_bytes_equal (after, old));
  dir = g_dir_open (folder, 0, NULL);
  g_assert_cmpstr (g_dir_read_name (dir), ==, "work.partita");
  g_assert_null (g_dir_read_name (dir));

  g_assert_true (pt_contents_save (contents, file, NULL, NULL));
  saved = pt_file_load (file, NULL, NULL, NULL);
  opened = pt_open_bytes (saved, "work.partita", NULL, NULL, NULL, NULL);
  g_assert_true (pt_contents_equal (opened->contents, contents));
}

static void
test_a_cost_makes_version_2 (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "unit", "document", "version-2.partita", NULL));
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autoptr (PtContents) contents = pt_contents_read (bytes, "work", NULL);
  g_autoptr (PtGraph) problem = pt_contents_dup_problem (contents);
  g_autoptr (GBytes) again = pt_contents_write (contents);
  g_autoptr (GBytes) plain = NULL;

  g_assert_cmpfloat (pt_graph_get_edge_weight (contents->graph, 0, 1), ==, 3);
  g_assert_cmpfloat (pt_graph_get_edge_weight (problem, 0, 1), ==, 7.5);
  g_assert_true (g_bytes_equal (again, bytes));

  contents->cost = 1;
  plain = pt_contents_write (contents);
  g_assert_nonnull (g_strstr_len (g_bytes_get_data (plain, NULL), (gssize) g_bytes_get_size (plain),
                                  "\"version\": 1,"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/document-file/version-1", test_version_1_opens);
  g_test_add_func ("/document-file/a-cost-makes-version-2", test_a_cost_makes_version_2);
  g_test_add_func ("/document-file/exact", test_weights_survive_exactly);
  g_test_add_func ("/document-file/other-json", test_another_programs_json_opens);
  g_test_add_func ("/document-file/faults", test_faults_are_named_with_their_line);
  g_test_add_func ("/document-file/damage", test_damaged_files_open_or_are_refused);
  g_test_add_func ("/document-file/failed-save", test_a_failed_save_keeps_the_old_file);
  return g_test_run ();
}
