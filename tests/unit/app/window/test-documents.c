/* Work is never lost. */

#include <glib/gstdio.h>

#include "support/ui/pt-ui-pages.h"

static void
start_with_work (void)
{
  ui_start_with_example ();
  ui_new_graph ();
  ui_add_vertex ('A', 100, 120, "41");
}

UI_TEST (a_failed_save_keeps_the_work)
{
  start_with_work ();
  g_assert_no_errno (g_mkdir ("disk", 0777));
  ui_save_as ("disk/work.partita");
  g_assert_no_errno (g_rename ("disk", "unplugged"));
  ui_add_vertex ('B', 260, 120, "1");
  ui_keys ("ctrl+w");
  ui_press ("Save");
  ui_label ("Could Not Save");
  ui_keys ("Escape");
  ui_no_label ("Could Not Save");

  UI_ASSERT_MATCHES (ui_read_json ("unplugged/work.partita"), "\"weights\":\\[41\\]");
  UI_ASSERT_MATCHES (ui_save_as ("saved.partita"), "\"weights\":\\[41,1\\]");
}

UI_TEST (a_bad_file_leaves_unsaved_work_alone)
{
  start_with_work ();
  ui_open_file (ui_write ("bad.csv", ui_replace (UI_SIX, "C,2,2,4", "C,2,2,-4")));
  ui_label ("bad.csv:4: ");
  ui_figure ("T1", "41");
}

static void
add_vertex_and_save (const char *weight)
{
  ui_keys ("v");
  ui_enter (weight);
  ui_keys ("ctrl+s");
}

static void
assert_saved (const char *weights)
{
  UI_WAIT (strstr (ui_read_json ("two.partita"), ui_format ("\"weights\":[%s]", weights)) != NULL);
  UI_WAIT (g_str_equal (ui_name (ui_windows ()[0]), "two"));
}

UI_TEST (two_windows_on_one_file)
{
  ui_write ("two.partita", "{\"format\": \"partita\", \"version\": 1, \"weights\": [4, 5]}");
  ui_start ("two.partita two.partita");
  ui_wait_for_windows (2);
  for (int i = 0; i < 2; i++)
    UI_WAIT (g_str_equal (ui_name (ui_windows ()[i]), "two"));

  add_vertex_and_save ("6");
  assert_saved ("4,5,6");
  g_assert_cmpstr (ui_name (ui_windows ()[1]), ==, "two");
  ui_keys ("ctrl+w");
  ui_wait_for_windows (1);

  add_vertex_and_save ("7");
  ui_label ("changed since");
  ui_press ("Replace");
  assert_saved ("4,5,7");
}

UI_TEST (closing_asks_after_an_export_over_the_file)
{
  start_with_work ();
  ui_save_as ("work.partita");
  ui_action ("win.export-graph");
  ui_keys ("ctrl+s");
  ui_choose_file ("work.partita");
  ui_label ("Exported “work.partita”");
  ui_wait_for_windows (1);

  ui_keys ("ctrl+w");
  ui_label ("may be the last copy");
  ui_press ("Cancel");
  ui_window ("• work");
}

UI_TEST (a_document_and_the_grid_of_an_earlier_release_are_recovered)
{
  const char *root = ui_format ("%s/partita/recovery", g_get_user_state_dir ());

  ui_write (ui_format ("%s/one/work.partita", root),
            "{\"format\": \"partita\", \"version\": 1, \"weights\": [4, 5]}");
  ui_write (ui_format ("%s/two/grid.hosts", root), "a slots=2\nb slots=3\n");
  ui_start ("");
  ui_press ("Recover");
  ui_window ("• Untitled");
  ui_wait_for_windows (2);
  ui_label ("P0 reaches 4 others");
}
