/* The gallery of examples. */

#include "app/widgets/graph/pt-graph-view.h"
#include "app/window/pt-examples.h"
#include "support/ui/pt-ui-pages.h"

static GtkWidget *
find_card (const char *title)
{
  return ui_find_in (NULL, GTK_ACCESSIBLE_ROLE_BUTTON, title);
}

UI_TEST (each_has_a_question_and_a_picture_of_its_graph)
{
  ui_start_with_example ();
  for (guint i = 0; i < PT_N_EXAMPLES; i++)
    {
      GtkWidget *card;
      PtGraphView *picture;
      const PtDiagramData *shown;
      const char *t1;

      ui_press ("Open");
      card = find_card (pt_examples[i].title);
      picture = PT_GRAPH_VIEW (gtk_widget_get_first_child (gtk_widget_get_first_child (card)));
      UI_WAIT (pt_graph_view_get_diagram (picture) != NULL);
      shown = pt_diagram_get_data (pt_graph_view_get_diagram (picture));
      t1 = ui_format ("%g", shown->graph->vertex_weight_sum);
      g_assert_null (shown->partition);
      ui_label_in (card, "\\?$");

      ui_click (card);
      ui_window (pt_examples[i].title);
      ui_gone ("Open File…");

      /* An example without positions is drawn only once it is laid out. */
      picture = PT_GRAPH_VIEW (ui_canvas ());
      UI_WAIT (pt_graph_view_get_diagram (picture) != NULL);
      shown = pt_diagram_get_data (pt_graph_view_get_diagram (picture));
      g_assert_cmpstr (ui_format ("%g", shown->graph->vertex_weight_sum), ==, t1);
    }
}

UI_TEST (they_follow_the_recent_files_and_take_the_keyboard)
{
  ui_start_with_file (ui_write ("mine.csv", UI_PAIRS), "");
  ui_keys ("alt+o");
  find_card ("Six");
  g_assert_cmpint (
      gtk_widget_get_width (gtk_widget_get_ancestor (find_card ("Six"), GTK_TYPE_POPOVER)), <=,
      640);
  UI_ASSERT_MATCHES (ui_labels (NULL),
                     "(?s)Recent\nmine.csv\n.*Examples\nNew to this.*\nSix\n.*Mesh");
  ui_keys ("Down*6");
  g_assert_true (gtk_widget_is_focus (find_card ("Six")));
  ui_keys ("Right Down Return");
  ui_window ("Hub");
}

UI_TEST (an_empty_window_leads_to_them)
{
  ui_start_with_example ();
  ui_keys ("ctrl+n");
  ui_press ("Browse the Examples");
  ui_click (find_card ("Pairs"));
  ui_window ("Pairs");
}
