/* The Broadcast page. */

#include "app/broadcast/pt-grid-view.h"
#include "app/widgets/pt-theme.h"
#include "model/machine/pt-topology-examples.h"
#include "render/broadcast/pt-grid-layout.h"
#include "render/broadcast/pt-rival-bars.h"
#include "support/ui/pt-ui-pages.h"

static void
open_page (const char *arguments)
{
  ui_start (arguments);
  ui_show_page ("Broadcast");
  ui_label ("P0 reaches 11 others in 1161.5 ms");
}

static GtkWidget *
get_grid (void)
{
  return ui_find ("Grid of processes");
}

#define QUESTION "^How does one process tell all the others"

/* Clicks a process, in a grid that is drawn as boxes or as a tree. */
static void
click_process (guint rank, PtGridShape shape)
{
  g_autoptr (PtTopology) topology = pt_topology_new_paper ();
  GtkWidget *grid = get_grid ();
  g_autoptr (PtGridLayout) layout =
      pt_grid_layout_new (topology, shape, FALSE, pt_theme_get_style (grid),
                          pt_grid_view_get_box (PT_GRID_VIEW (grid)));

  ui_click_at (grid, layout->centres[rank].x, layout->centres[rank].y);
}

static int
get_area (GtkWidget *widget)
{
  return gtk_widget_get_width (widget) * gtk_widget_get_height (widget);
}

static GtkWidget *
get_focus (void)
{
  return gtk_root_get_focus (GTK_ROOT (ui_windows ()[0]));
}

static void
tab_to (const char *name)
{
  for (guint i = 0; i < 30 && get_focus () != ui_find (name); i++)
    ui_keys ("Tab");
  g_assert_cmpstr (ui_name (get_focus ()), ==, name);
}

UI_TEST (it_opens_with_its_question_and_time_to_scale)
{
  GtkWidget *timeline;

  open_page ("");
  ui_label (QUESTION);
  ui_label ("Only the root, P0, .* slow links first");
  ui_label ("Wang and Su");
  ui_gone ("Table of sets");
  timeline = ui_find ("Timeline");
  g_assert_cmpint (get_area (get_grid ()), >, get_area (timeline));

  /* The first send reaches most of the way across. */
  ui_click_at (timeline, 0.7 * gtk_widget_get_width (timeline), 5);
  ui_label ("^Send 1 of 11");
  ui_label ("takes 91% of the whole time");
  ui_menu ("View and Export", "Time to Scale");
  ui_click_at (timeline, 0.7 * gtk_widget_get_width (timeline), 5);
  ui_label ("^Send 8 of 11");

  /* After a menu, Space plays. */
  ui_menu ("View and Export", "Tree");
  ui_keys ("space");
  ui_label ("^Send 11 of 11");
}

UI_TEST (hidden_answers_come_send_by_send)
{
  open_page ("");
  ui_press ("Sets and Colors");
  click_process (0, PT_GRID_BOXES);
  ui_keys ("End h");
  ui_label (QUESTION);
  ui_label ("Which algorithm finishes first");
  UI_ASSERT_LACKS (ui_labels (NULL), "\\d ms");
  UI_ASSERT_LACKS (ui_description (ui_find ("Algorithms compared")), "ms|send");
  UI_ASSERT_LACKS (ui_description (ui_find ("Table of sets")), "{");

  ui_keys ("Right");
  ui_label ("= 1058.6 ms$");
  ui_described (ui_find ("Table of sets"), "\\Q0: {0,4}\n1: ? ?");
  click_process (5, PT_GRID_BOXES);
  ui_label ("Only the root, P5");
  g_assert_cmpuint (ui_count (ui_all (ui_open_export_dialog (), UI_ANY_ROLE, "Algorithms")), ==, 0);
  ui_keys ("Escape");
  ui_wait_for_windows (1);
  ui_keys ("h");
  ui_label ("P5 reaches 11 others in 1161.6 ms");
}

UI_TEST (tab_reaches_every_result)
{
  open_page ("");
  tab_to ("Timeline");
  ui_keys ("Down Return");
  ui_label ("^Send 2 of 11");

  tab_to ("Algorithms compared");
  ui_described (get_focus (), "^Flat: 8591.7 ms\nWide area: 8 sends");
  ui_keys ("Down Return");
  ui_label ("others in 2200.2 ms");
  ui_keys ("Down Down Return Tab space");
  ui_label ("others in 1161.5 ms");

  tab_to ("Table of sets");
  ui_described (get_focus (), "\\Q{0,4}, P0 sends to the rest");
  tab_to ("Color table");
  ui_keys ("Down");
  ui_described (get_focus (), "P0 has color 0 on level 1.*Site A");
}

UI_TEST (an_edited_grid_is_the_documents_and_can_be_had_back)
{
  open_page ("");
  ui_keys ("Down Delete");
  ui_label ("P0 reaches 10 others");
  ui_label ("now the document’s machine");
  ui_menu ("Grid", "Eight Sites");
  ui_label ("P0 reaches 31 others");
  ui_keys ("ctrl+z");
  ui_label ("P0 reaches 10 others");

  ui_menu ("Grid", "Edit Machine…");
  ui_fill ("Cores of a2", "3\n");
  ui_keys ("Escape");
  ui_label ("P0 reaches 11 others");
  ui_show_page ("Partition");
  ui_described (ui_find ("Machine"), "Your Machine, 12 Cores");
}

UI_TEST (a_small_window_closes_the_sidebar)
{
  GtkWidget *window;

  open_page ("");
  window = ui_windows ()[0];
  gtk_window_set_default_size (GTK_WINDOW (window), 640, 480);
  ui_gone ("Algorithms compared");
  UI_WAIT (gtk_widget_get_width (window) <= 640 && gtk_widget_get_height (window) <= 480);
  g_assert_cmpint (get_area (get_grid ()), >, get_area (window) / 3);
  ui_keys ("F9");
  ui_find ("Algorithms compared");
  g_assert_cmpint (gtk_widget_get_width (window), <=, 640);
}

UI_TEST (presenting_enlarges_the_grid)
{
  int area;

  open_page ("");
  area = get_area (get_grid ());
  ui_keys ("F11");
  UI_WAIT (get_area (get_grid ()) > 1.3 * area);
  ui_keys ("F11");
  ui_find ("Algorithms compared");
}

UI_TEST (a_click_changes_the_root_and_the_tables_follow)
{
  open_page ("");
  ui_press ("Sets and Colors");
  g_assert_cmpstr (ui_description (ui_find ("Table of sets")), ==,
                   "0: {0,4}\n"
                   "1: {0,2} {4,8}\n"
                   "2: {0} {2,3} {4} {8}\n"
                   "3: {0,1} {4,6} {8,10}\n"
                   "4: {4,5} {6,7} {8,9} {10,11}");
  ui_described (ui_find ("Color table"), "3: 0 0 - - 1 1 1 1 2 2 2 2");

  ui_menu ("View and Export", "Tree");
  click_process (5, PT_GRID_TREE);
  ui_label ("P5 reaches 11 others in 1161.6 ms");
  ui_described (ui_find ("Table of sets"), "\\Q0: {5,0}\n1: {0,2} {5,8}");
}

UI_TEST (the_player_steps_plays_and_seeks)
{
  open_page ("");
  ui_keys ("End");
  ui_label ("Send 11 of 11");
  ui_keys ("Home");
  ui_label (QUESTION);
  ui_keys ("Right Right Left");
  ui_label ("Send 1 of 11: P0 to P4");
  ui_press ("Step forward");
  ui_label ("Send 2 of 11");
  ui_keys ("plus*3 space");
  ui_label ("Send 11 of 11");
  ui_find ("Play");

  ui_set_value ("Position", 4);
  ui_label ("Send 4 of 11");
  ui_click_at (ui_find ("Timeline"), 5, 30);
  ui_label (QUESTION);
}

UI_TEST (the_bars_follow_size_and_costs_and_choose_the_algorithm)
{
  GtkWidget *bars;

  open_page ("");
  bars = ui_find ("Algorithms compared");
  ui_described (bars, "Optimal: 1147.3 ms");
  ui_set_value ("Message size", 10);
  ui_described (bars,
                "Flat: 18.582 ms\nWide area: 8 sends\nInside a site: 2 sends\nVendor MPI: 1 send");
  ui_click_chart (bars, &pt_chart_rivals, (PtChartPart){ 1, PT_BROADCAST_FLAT });
  ui_label ("others in 18.582 ms");
  ui_press ("Sets and Colors");
  ui_described (ui_find ("Table of sets"), "does not use sets");

  ui_press ("Link Costs");
  ui_find ("Latency on level 0");
  ui_keys ("ctrl+a");
  ui_type ("20000,5\n");
  ui_label ("others in 28.583 ms");
}

UI_TEST (edits_undo_and_are_not_lost)
{
  open_page ("");
  ui_press ("Edit");
  ui_keys ("Down Delete");
  ui_label ("P0 reaches 10 others");
  ui_press ("Undo");
  ui_label ("P0 reaches 11 others");
  ui_press ("Redo");
  ui_label ("P0 reaches 10 others");

  ui_keys ("Up F2");
  ui_find_in (NULL, GTK_ACCESSIBLE_ROLE_TEXT_BOX, "Name");
  ui_type ("fast\n");
  ui_gone ("Name");
  ui_right_click_at (get_grid (), 3, 3);
  ui_press ("Add a Site");
  ui_label ("P0 reaches 11 others");

  ui_keys ("ctrl+w");
  ui_label ("Save Changes");
  ui_press ("Cancel");
  ui_no_label ("Save Changes");
  ui_keys ("ctrl+s");
  ui_choose_file ("mine.hosts");
  ui_label ("Exported “mine.hosts”");
  UI_ASSERT_MATCHES (
      ui_read ("mine.hosts"),
      "\nA/a1/v slots=1\nA/fast slots=2\nB/b1/v slots=4\nB/b2/v slots=4\nC/c1 slots=1\n");
}

UI_TEST (export_offers_the_pictures_of_this_page)
{
  open_page ("");
  UI_ASSERT_MATCHES (ui_read (ui_export_picture ("Algorithms", "CSV", "rivals.csv")),
                     "multilevel,1161510448,1,2,1,7");
}

UI_TEST (other_grids)
{
  ui_write ("six.csv", UI_SIX);
  open_page ("six.csv --speedup 2");
  ui_wait_for_jobs ();
  ui_menu ("Grid", "Eight Sites");
  ui_label ("P0 reaches 31 others in 7358.6 ms");
  ui_described (ui_find ("Algorithms compared"), "Greedy: 3184.2 ms");
  ui_menu ("Grid", "The Partition’s Processors");
  ui_label ("P0 reaches 2 others");

  ui_menu ("Grid", "Open Grid…");
  ui_choose_file (ui_write ("big.conf", "SwitchName=s Nodes=n[1-2000]\n"));
  ui_label ("P0 reaches 1999 others");
  ui_described (get_grid (), "too many processes to draw");
  ui_menu ("Grid", "Open Grid…");
  ui_choose_file (ui_write ("bad.hosts", "a\nb slots=two\n"));
  ui_label ("bad.hosts:2: ");
  ui_label ("P0 reaches 1999 others");
}
