/* The Processors view, and the switcher. */

#include "app/widgets/graph/pt-graph-view.h"
#include "app/widgets/pt-chart-view.h"
#include "support/ui/pt-ui-pages.h"

static PtGraphView *
get_view (void)
{
  return PT_GRAPH_VIEW (ui_find ("Graph of processors"));
}

static guint
count_circles (void)
{
  const PtDiagram *diagram = pt_graph_view_get_diagram (get_view ());

  return diagram != NULL ? pt_diagram_get_data (diagram)->graph->n_vertices : 0;
}

static guint32
get_bar (PtHighlight highlight)
{
  return pt_chart_view_get_highlight (PT_CHART_VIEW (ui_bars ()), highlight).index;
}

UI_TEST (it_is_linked_with_the_bars_and_the_selection)
{
  PtPoint circle, line;

  ui_start_with_six_solved ();
  ui_press ("Processors");
  ui_gone ("Graph canvas");
  ui_gone ("Draw");
  ui_label ("^A circle is a processor");
  UI_WAIT (count_circles () == 3);

  line = pt_graph_view_locate_edge (get_view (), 0, 1);
  ui_hover (GTK_WIDGET (get_view ()), line.x, line.y);
  ui_label ("^Processors 1 and 2 both pay 4 for 2 messages$");

  circle = pt_graph_view_locate_vertex (get_view (), 1);
  ui_click_at (GTK_WIDGET (get_view ()), circle.x, circle.y);
  ui_label ("^Processor 2: 2 tasks, 2 neighbours, load 9 \\+ 8 = 17$");
  g_assert_cmpuint (get_bar (PT_HIGHLIGHT_HOVER), ==, 1);
  g_assert_cmpuint (get_bar (PT_HIGHLIGHT_SELECTED), ==, 1);

  /* Its two tasks are selected. */
  ui_keys ("g Delete");
  ui_figure ("T1", "27");
}

UI_TEST (it_works_by_keyboard_and_hides_an_answer)
{
  PtPoint circle;

  ui_start_with_six_solved ();
  ui_keys ("o");
  circle = pt_graph_view_locate_vertex (get_view (), 0);
  ui_hover (GTK_WIDGET (get_view ()), circle.x, circle.y);
  ui_label ("^Processor 1: 2 tasks");
  ui_keys ("End Return");
  ui_described (GTK_WIDGET (get_view ()), "^Processor 3: 2 tasks, 1 neighbour,");
  g_assert_cmpuint (get_bar (PT_HIGHLIGHT_SELECTED), ==, 2);
  ui_press ("More Numbers");
  ui_figure ("Communication volume", "6");
  ui_figure ("Most neighbours of a processor", "2");

  ui_keys ("h");
  ui_label ("^All tasks are on one processor");
  g_assert_cmpuint (count_circles (), ==, 1);
  ui_figure ("Communication volume", "0");
  ui_keys ("h");
  UI_WAIT (count_circles () == 3);

  ui_keys ("ctrl+n");
  ui_canvas ();
}
