/* The machine on each page, its chooser and its editor. */

#include "support/ui/pt-ui-pages.h"

#define TWO_BOXES "link level=1 factor=5\nfast slots=4 speed=2\nslow slots=4\n"

static void
start_on_two_boxes (void)
{
  ui_write ("boxes.hosts", TWO_BOXES);
  ui_start_with_file (ui_write ("six.csv", UI_SIX), "boxes.hosts --speedup 3");
  ui_curve_is ("18 10 10.5 10 13 13");
  ui_label ("^2 processors reach 3.60×");
}

static void
open_editor (void)
{
  ui_menu ("Machine", "Edit Machine…");
  ui_window ("Machine");
}

static void
close_editor (void)
{
  ui_keys ("Escape");
  ui_wait_for_windows (1);
}

static void
assert_strips_and_blocks (const char *strips, const char *blocks)
{
  ui_keys ("s");
  ui_figure ("Finish time", strips);
  ui_keys ("b");
  ui_figure ("Finish time", blocks);
}

UI_TEST (strips_beat_blocks_with_a_start_up_from_nothing_to_an_export)
{
  ui_start_with_example ();
  ui_keys ("ctrl+g");
  ui_choose ("Family", "Stencil");
  ui_fill ("Rows", "16\n");
  ui_label ("Stencil 16 × 16");
  ui_keys ("d ctrl+a 4 Return");
  ui_figure ("T1", "1024");
  ui_fill ("Processors np", "16\n");

  open_editor ();
  ui_fill ("Cores of m1", "16\n");
  close_editor ();
  assert_strips_and_blocks ("96", "80");
  open_editor ();
  ui_fill ("Start-up: Inside a machine", "20");
  close_editor ();
  assert_strips_and_blocks ("136", "160");

  UI_ASSERT_MATCHES (ui_save_as ("strips.partita"), "\"version\":2.*\"startup\":20");
  ui_keys ("ctrl+n");
  ui_described (ui_find ("Machine"), "Identical");
  ui_open_file ("strips.partita");
  ui_figure ("Finish time", "160");
  ui_described (ui_find ("Machine"), "Your Machine, 16 Cores");
  g_assert_cmpstr (ui_read (ui_export_picture ("Side by side", "CSV", "pair.csv")), !=, "");
  UI_ASSERT_MATCHES (ui_read ("pair.csv"), "Strips,16,240,136\nBlocks,16,96,160\n");
}

UI_TEST (two_unequal_boxes_take_seven_gestures_and_undo_one_by_one)
{
  ui_start_with_six_solved ();
  open_editor ();
  ui_click (gtk_widget_get_last_child (ui_find ("Machines")));
  ui_fill ("Speed of m1", "2");
  ui_fill ("Factor: Inside a site", "5\n");
  ui_curve_is ("18 10 10.5 10 13 13");
  ui_label ("^1 processor reaches 2.00×");

  ui_fill ("Speed of m2", "0\n");
  ui_label ("A speed must be above 0");
  ui_fill ("Speed of m2", "1\n");
  close_editor ();
  ui_menu ("Machine", "Save as Hostfile…");
  ui_choose_file ("mine.hosts");
  UI_WAIT (ui_matches (ui_read ("mine.hosts"), "factor=5.*\nm1 slots=4 speed=2\nm2 slots=4\n"));

  open_editor ();
  ui_keys ("ctrl+z*4");
  ui_wait_for_windows (1);
  ui_curve_is ("36 19 18 17 16 13");
  g_assert_false (ui_action_is_enabled ("win.undo"));
}

UI_TEST (the_editor_makes_sites_and_little_cores)
{
  ui_start_with_six_solved ();
  ui_menu ("Machine", "Two Unequal Boxes");
  open_editor ();
  ui_menu ("More for slow", "Add Cores of Another Speed");
  ui_fill ("Cores of slow, P8", "2\n");
  ui_menu ("More for fast", "Remove");
  ui_press ("Add a Site");
  ui_fill ("Factor: Wide area", "2,5\n");
  ui_label ("^12 cores");
  close_editor ();

  ui_menu ("Machine", "Identical Processors");
  ui_label ("^3 processors reach 2.00×");
  ui_menu ("Machine", "Your Machine, 12 Cores");
  ui_menu ("Machine", "Save as Hostfile…");
  ui_choose_file ("mine.hosts");
  UI_WAIT (ui_matches (ui_read ("mine.hosts"), "(?s)factor=2.5.*\nA/a1 slots=2 speed=0.5\n"));
}

UI_TEST (tasks_go_to_idle_ranks_and_never_beyond_the_last)
{
  start_on_two_boxes ();
  ui_press_on_vertices ("A", "7");
  ui_keys ("Home");
  ui_described (ui_canvas (), "Task A takes 8, on processor P7");
  ui_keys ("8");
  ui_label ("The machine ends at P7");
  ui_keys ("Return");
  ui_click (ui_find_matching ("^P3 on fast, idle: finish time"));
  ui_described (ui_canvas (), "on processor P3");
  ui_keys ("0");
  ui_described (ui_canvas (), "on processor P0");
}

UI_TEST (a_hostfile_opens_before_its_graph_and_a_bad_one_changes_nothing)
{
  ui_start_with_example ();
  ui_keys ("ctrl+n");
  ui_open_file (ui_write ("cluster.txt", "# ours\nn[1-128] slots=8\n"));
  ui_described (ui_find ("Machine"), "1024 Cores");
  ui_open_file (ui_write ("six.csv", UI_SIX));
  ui_label ("^3 processors");
  ui_keys ("Home Return");
  g_assert_cmpuint (ui_count (ui_all (ui_find_in (NULL, GTK_ACCESSIBLE_ROLE_LIST, "Processors"),
                                      GTK_ACCESSIBLE_ROLE_LIST_ITEM, NULL)),
                    ==, 3 + 6);
  ui_keys ("Escape");

  ui_menu ("Machine", "Open Hostfile…");
  ui_choose_file (ui_write ("bad", "a\nb speed=fast\n"));
  ui_label ("bad:2: ");
  ui_press ("Close");
  open_editor ();
  ui_press ("Show More");
  ui_find ("Cores of n32");
}

UI_TEST (steps_and_compare_say_that_groups_are_placed_afterwards)
{
  start_on_two_boxes ();
  ui_show_steps ();
  ui_choose ("Method to step through", "Kernighan–Lin");
  ui_label ("knows no machine");
  ui_keys ("End");
  ui_label ("On identical processors it finishes at 19.*afterwards, finish at 10. No split");
  ui_press ("Use This Split");
  ui_figure ("Finish time", "10");

  ui_show_comparison ();
  ui_label ("Only Automatic knows the machine");
  ui_label ("^Processor P\\d finishes last");
}

UI_TEST (broadcast_reaches_all_ranks_or_those_in_use)
{
  start_on_two_boxes ();
  ui_press_on_vertices ("A", "6");
  ui_show_page ("Broadcast");
  ui_label ("P0 reaches 7 others");
  ui_menu ("Grid", "Only the Processes in Use");
  ui_label ("P0 reaches 2 others");
  ui_keys ("Right");
  ui_label ("P0 to P6");
  ui_press ("Edit");
  ui_label ("P0 reaches 7 others");
}
