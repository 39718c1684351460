#include "document/pt-document-format.h"
#include "document/pt-document.h"
#include "io/machine/pt-topology-file.h"
#include "model/pt-loads.h"
#include "model/pt-ticks.h"

#define assert_groups(partition, ...)                                                              \
  g_assert_cmpmem ((partition)->group, 3 * sizeof (guint32), ((guint32[]){ __VA_ARGS__ }),         \
                   3 * sizeof (guint32))

static GBytes *
load_sample (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "unit", "document", "machine.partita", NULL));

  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static PtDocument *
open_sample (void)
{
  g_autoptr (GBytes) bytes = load_sample ();
  g_autoptr (PtContents) contents = pt_contents_read (bytes, "f", NULL);

  return pt_document_new (contents);
}

static void
set_machine (PtDocument *document, const char *hostfile, const guint32 *moved)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (hostfile, strlen (hostfile));
  g_autoptr (PtTopology) machine = pt_topology_parse (bytes, "f", NULL);

  pt_document_set_machine (document, machine, moved);
}

static void
test_a_saved_machine_opens_whole (void)
{
  g_autoptr (GBytes) bytes = load_sample ();
  g_autoptr (PtContents) contents = pt_contents_read (bytes, "f", NULL);
  g_autoptr (GBytes) again = pt_contents_write (contents);
  g_autoptr (PtGraph) problem = pt_contents_dup_problem (contents);
  g_autoptr (PtLoads) loads = pt_loads_new (problem, contents->partition);

  assert_groups (contents->partition, 1, 2, 2002);
  g_assert_cmpfloat (pt_ticks_to_time (problem, loads->tk), ==, 6 / 0.5 + 3 + 0.25 + 5 * 0.5);
  g_assert_true (g_bytes_equal (again, bytes));
}

static void
test_a_bad_value_names_its_line_and_cause (void)
{
  static const char *const faults[][3] = {
    { "2.5}", "2.555}", "f:7: A speed*2.555*" },
    { "\"slots\": 1,", "\"slots\": 0,", "f:8: *from 1*" },
    { "2000, \"speed", "999998, \"speed", "f:9: *too many*" },
    { "\"far\"", "\"f r\"", "f:9: *spaces*" },
    { "\"host\": \"far\",", "", "f:9: *host*" },
    { "\"level\": 0", "\"level\": 0.5", "f:12: A level*" },
    { "\"factor\": 5", "\"factor\": -5", "f:12: A factor*" },
    { "0.25", "-1", "f:12: A startup*" },
    { "\"hosts\": [", "\"hosts\": [], \"other\": [", "f:6: *no host" },
    { "2003", "2004", "f:21: *1 to 2003*2004" },
    { "[1, 2000", "[1, 3000", "f:24: *3000" },
  };
  g_autoptr (GBytes) sample = load_sample ();

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      GString *text =
          g_string_new_len (g_bytes_get_data (sample, NULL), (gssize) g_bytes_get_size (sample));
      g_autoptr (GBytes) bytes = NULL;
      g_autoptr (GError) error = NULL;

      g_string_replace (text, faults[i][0], faults[i][1], 1);
      bytes = g_string_free_to_bytes (text);
      g_assert_null (pt_contents_read (bytes, "f", &error));
      if (!g_pattern_match_simple (faults[i][2], error->message))
        g_error ("“%s” is not like “%s”", error->message, faults[i][2]);
    }
}

static void
test_groups_follow_their_ranks (void)
{
  g_autoptr (PtDocument) document = open_sample ();
  g_autoptr (PtContents) start = pt_contents_ref (pt_document_get_contents (document));

  /* The group of rank 2002 takes the idle rank, and loses its pin. */
  set_machine (document, "a:3", NULL);
  assert_groups (pt_document_get_partition (document), 1, 2, 0);
  assert_groups (pt_document_get_attempt (document, 0)->partition, 0, 1, 1);
  g_assert_true (pt_document_is_pinned (document, 0) && !pt_document_is_pinned (document, 2));

  /* Rank 0 goes, and now none is idle. */
  set_machine (document, "a:2", (guint32[]){ PT_NONE, 0, 1 });
  assert_groups (pt_document_get_partition (document), 0, 1, 0);
  assert_groups (pt_document_get_attempt (document, 0)->partition, 1, 0, 0);
  g_assert_cmpuint (pt_document_get_pins (document)[0], ==, 0);

  pt_document_assign (document, (guint32[]){ 1 }, 1, 2);
  assert_groups (pt_document_get_partition (document), 0, 1, 0);

  pt_document_undo (document);
  pt_document_undo (document);
  g_assert_true (pt_contents_equal (pt_document_get_contents (document), start));
  g_assert_false (pt_document_can_undo (document));

  pt_document_set_machine (document, NULL, NULL);
  assert_groups (pt_document_get_partition (document), 1, 2, 0);
  g_assert_true (pt_document_is_pinned (document, 2));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/document-machine/a-saved-machine-opens-whole",
                   test_a_saved_machine_opens_whole);
  g_test_add_func ("/document-machine/a-bad-value-names-its-line-and-cause",
                   test_a_bad_value_names_its_line_and_cause);
  g_test_add_func ("/document-machine/groups-follow-their-ranks", test_groups_follow_their_ranks);
  return g_test_run ();
}
