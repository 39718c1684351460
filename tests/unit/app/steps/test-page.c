/* The Steps page, through steps 10 to 16 of the class in docs/teaching.md. */

#include "support/ui/pt-ui-pages.h"

#define CHART "Chart of this step"
#define GRAPH "Graph at this step"

static GtkWidget *page, *sentence;

/* The sentence under the graph has no name, so it is known by its first words. */
static void
show_page (const char *first_words)
{
  page = ui_show_steps ();
  sentence = ui_find_in (page, GTK_ACCESSIBLE_ROLE_LABEL, ui_label_in (page, first_words));
}

static void
assert_sentence (const char *words)
{
  UI_WAIT_FOR (ui_matches (ui_name (sentence), words), "the sentence /%s/", words);
}

static void
step (const char *keys, const char *words)
{
  ui_keys (keys);
  assert_sentence (words);
}

static void
start_method (const char *method, const char *first_words)
{
  ui_choose ("Method to step through", method);
  ui_wait_for_jobs ();
  assert_sentence (first_words);
}

static void
assert_search (const char *psi, const char *chi, const char *examined, const char *tk)
{
  ui_described (ui_find ("Digits of this split"), ui_format ("^chi %s, psi %s$", chi, psi));
  ui_figure ("Examined", examined);
  ui_figure ("Finish time Tk", tk);
}

UI_TEST (pins_leave_fewer_partitions_to_search)
{
  ui_start_with_example ();
  ui_click_background ();
  ui_keys ("ctrl+a p");
  ui_show_steps ();
  ui_described (ui_find (CHART), "\\Q0 (2), 1 (3), 0 (4)");

  ui_show_page ("Partition");
  ui_click_background ();
  ui_keys ("shift+p");
  show_page ("To reach.*36 / 2 = 18");
  ui_described (ui_find (CHART), "\\Q1 (1), 31 (2), 90 (3), 65 (4), 15 (5), 1 (6)");
}

UI_TEST (both_searches_on_six)
{
  ui_start_with_example ();
  show_page ("To reach.*36 / 2 = 18");
  ui_keys ("Right*10");
  assert_search ("1 1 2 2 2 2", "1 1 2 1 1 2", "10", "36");
  ui_press ("Step back");
  ui_keys ("Left");
  assert_search ("1 1 1 2 2 2", "1 1 1 2 2 2", "8", "19");
  ui_described (ui_find ("Pseudocode"), "Tk = the largest load");
  ui_described (ui_find ("Loads at this step"), "19");

  step ("plus*5 space", "stops after 48 splits: 3 processors \\(AB, CD, EF\\)");
  step ("h", "gives an answer away");
  ui_gone ("Digits of this split");
  UI_ASSERT_LACKS (ui_labels (page), "It finishes at|Use This Split");
  step ("h", "stops after 48");

  start_method ("Binary search (Eq3_1)", "36 / 2 = 18");
  step ("c", "class 1 has no more");
  step ("c", "Classes 2 to 6 remain, so probe class 4");
  step ("i", "lowest so far|A hit");
  ui_press ("Next Class");
  assert_sentence ("Classes 2 to 4 remain, so probe class 3");
  step ("c", "Classes 2 to 3 remain, so probe class 2");
  step ("End", "stops after 51 splits: 3 processors");
}

UI_TEST (the_binary_search_misses_on_pairs)
{
  ui_start_with_example ();
  ui_open_example ("Pairs");
  show_page ("To reach");
  ui_set_value ("Speedup S of the search", 2.5);
  assert_sentence ("60 / 2.5 = 24");
  step ("End", "3 processors \\(AB, CD, EF\\), with Tk 22");

  start_method ("Binary search (Eq3_1)", "60 / 2.5 = 24");
  UI_ASSERT_LACKS (ui_description (ui_find ("Interval on the curve")), "22");
  ui_label_in (page, "low = 2, middle = 4, high = 6");
  step ("c c", "probe class 4");
  step ("c", "probe class 5");
  step ("c", "class 6 has no more");
  step ("End", "found nothing");
  ui_described (ui_find ("Interval on the curve"), "(?s)60.*42.*22.*31.*31.*31");
  ui_label_in (page, "3 processors reach the target, with Tk 22. When class 4 failed");
  step ("h", "gives an answer away");
  UI_ASSERT_LACKS (ui_labels (page), "missed");
}

UI_TEST (kernighan_lin_from_the_partition_on_the_canvas)
{
  ui_start_with_file (ui_write ("six.csv", UI_SIX), "");
  ui_open_file (ui_write ("abd.part", "0\n0\n1\n0\n1\n1\n"));
  ui_label ("^1.2[89]×");
  show_page ("To reach");
  start_method ("Kernighan–Lin", "Cut these 6 vertices");
  ui_label_in (page, "It lowers the cut");
  ui_press ("Start from my split");
  assert_sentence ("Start from processors 1 and 2");
  ui_figure ("Cut", "9");
  ui_figure ("Finish time Tk", "28");
  step ("Right", "Pass 1");
  step ("Right", "Swap C and D: gain \\+8");
  ui_label_in (page, "\\Q= 5 + 5 − 2 = +8");
  step ("Right", "Swap A and E: gain −10");
  step ("Right", "Swap B and F: gain \\+2");
  step ("Right", "Keep 1 step of 3");
  ui_figure ("Cut", "1");
  ui_figure ("Finish time Tk", "19");

  ui_press ("Start from my split");
  assert_sentence ("Cut these 6 vertices");

  ui_label_in (ui_show_comparison (), "proven");
  UI_ASSERT_MATCHES (ui_row ("Methods compared", 0), "^[^|]+\\|yours, on 2 processors\\|9\\|28$");
}

UI_TEST (the_other_methods_on_a_mesh)
{
  static const struct
  {
    const char *method, *first_words, *later_words, *chart;
  } runs[] = {
    { "Breadth-first growing", "Cut these", "layer 3 join", "each layer" },
    { "Coordinate bisection", "Cut these", "weighted median: the sides", "axis" },
    { "Inertial bisection", "Cut these", "spreads most along this axis", "axis" },
    { "Spectral bisection", "Cut these", "After 2 iterations", "Entries of x" },
    { "Multilevel", "Level 0", "on level 2", "each level" },
    { "Fiduccia–Mattheyses", "Cut these", "Move .* gain", "Gain of each" },
  };

  ui_start_with_example ();
  ui_open_example ("Mesh");
  show_page ("To reach");
  for (guint i = 0; i < G_N_ELEMENTS (runs); i++)
    {
      start_method (runs[i].method, runs[i].first_words);
      while (!ui_matches (ui_name (sentence), runs[i].later_words))
        {
          UI_ASSERT_LACKS (ui_name (sentence), "^Done: ");
          ui_keys ("Right");
          ui_wait_for_jobs ();
        }
      ui_described (ui_find (CHART), runs[i].chart);
      step ("End", "^Done: ");
    }
}

static void
finish_growing_on_pairs (void)
{
  ui_start_with_example ();
  ui_open_example ("Pairs");
  show_page ("To reach");
  start_method ("Breadth-first growing", "Cut these");
  ui_gone ("Use This Split");
  step ("End", "^Done: 2 processors");
  ui_label_in (page, "It finishes at 51. The best split on as many processors finishes at 42");
}

UI_TEST (a_result_goes_to_the_canvas)
{
  finish_growing_on_pairs ();
  ui_press ("Use This Split");
  ui_find ("Graph canvas");
  ui_label ("^2 processors");
  ui_label ("^51$");
}

UI_TEST (a_result_goes_on_to_kernighan_lin)
{
  finish_growing_on_pairs ();
  ui_press ("Improve with Kernighan–Lin");
  assert_sentence ("Start from processors 1 and 2");
  ui_figure ("Finish time Tk", "51");
  step ("Right", "Pass 1");

  step ("h", "Cut these");
  ui_gone ("Start from that result");
}

UI_TEST (the_methods_take_the_np_that_is_asked_for)
{
  ui_start_with_example ();
  ui_press ("Use np");
  show_page ("To reach.*36 / 2 = 18");
  start_method ("Multilevel", "Level 0");
  step ("End", "^Done: 3 processors");
  UI_ASSERT_LACKS (ui_description (ui_find ("Loads at this step")), "limit");
}

static int
get_area (GtkWidget *widget)
{
  return gtk_widget_get_width (widget) * gtk_widget_get_height (widget);
}

static void
resize (int width, int height)
{
  GtkWidget *window = ui_windows ()[0];

  gtk_window_set_default_size (GTK_WINDOW (window), width, height);
  UI_WAIT (ABS (gtk_widget_get_width (window) - width) <= 10 &&
           ABS (gtk_widget_get_height (window) - height) <= 10);
}

UI_TEST (the_graph_is_the_largest_thing_in_a_small_window)
{
  GtkWidget *panel;

  ui_start_with_example ();
  show_page ("To reach");
  resize (640, 480);
  ui_label_in (page, "It tries every split");
  step ("Right", "class 1 has no more");
  ui_no_label ("It tries every split");

  panel = gtk_widget_get_ancestor (ui_find ("Pseudocode"), GTK_TYPE_SCROLLED_WINDOW);
  g_assert_true (gtk_widget_is_ancestor (ui_find (CHART), panel));
  g_assert_cmpint (get_area (ui_find (GRAPH)), >, get_area (panel));
  g_assert_cmpint (gtk_widget_get_width (ui_windows ()[0]), <=, 640);
}

UI_TEST (the_note_on_a_machine_is_whole_in_a_small_window)
{
  GtkLabel *note;

  ui_write ("two.hosts", "fast speed=2\nslow\n");
  ui_start_with_file (ui_write ("six.csv", UI_SIX), "two.hosts");
  show_page ("To reach");
  resize (640, 480);
  note = GTK_LABEL (ui_find_matching ("knows no machine"));
  g_assert_false (pango_layout_is_ellipsized (gtk_label_get_layout (note)));
}

UI_TEST (presenting_enlarges_the_graph)
{
  static const char *const methods[] = { "Binary search (Eq3_1)", "Kernighan–Lin" };

  ui_start_with_example ();
  show_page ("To reach");
  resize (1280, 720);
  for (guint i = 0; i < G_N_ELEMENTS (methods); i++)
    {
      int usual;

      start_method (methods[i], "To reach|Cut these");
      step ("Right", "no more|at random");
      usual = get_area (ui_find (GRAPH));
      ui_hover (ui_find (GRAPH), 5, 200);
      ui_keys ("F11");
      UI_WAIT (get_area (ui_find (GRAPH)) > usual);
      ui_keys ("F11");
    }
}

UI_TEST (an_empty_graph_has_no_steps)
{
  ui_start_with_example ();
  ui_action ("win.new");
  ui_label_in (ui_show_steps (), "Nothing to Partition");
  ui_label_in (ui_show_comparison (), "Nothing to Partition");
}
