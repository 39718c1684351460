/* The curve and the bars under the pointer and the keyboard. */

#include "app/widgets/pt-chart-view.h"
#include "render/charts/pt-bars.h"
#include "support/ui/pt-ui-pages.h"

#define PATH ",A,B,C\nA,4,1,0\nB,1,5,2\nC,0,2,6\n"

static void
tab_to (GtkWidget *widget)
{
  for (int i = 0; i < 100 && !gtk_widget_has_focus (widget); i++)
    ui_keys ("Tab");
  g_assert_true (gtk_widget_has_focus (widget));
}

UI_TEST (the_curve_and_the_bars_answer_the_keyboard_and_the_pointer)
{
  GtkWidget *curve, *bars;

  ui_start_with_six_solved ();
  curve = ui_curve ();
  bars = ui_bars ();
  ui_described (bars, "Processor 3: tasks");

  ui_click_np (2);
  ui_described (bars, "^Processor 1: .* = 19\\..*\nProcessor 2: .* = 19\\.[^\n]*$");

  tab_to (curve);
  ui_keys ("End");
  ui_described (curve, "^6 processors\nFinish time 13, speedup 2.76×\nProven");
  ui_keys ("Left Left Return");
  ui_described (bars, "Processor 4: [^\n]*$");

  ui_keys ("Up");
  ui_described (curve, "Limit 19");
  ui_keys ("Down Down");
  ui_described (curve, "Limit 17");

  tab_to (bars);
  ui_keys ("Home Down");
  ui_described (bars, "^Processor 2: [^\n]*$");
}

UI_TEST (dragging_the_limit_sets_the_target)
{
  PtPoint line;

  ui_start_with_file (ui_write ("path.csv", PATH), "");
  ui_curve_is ("15 11 8");
  line = (PtPoint){ ui_locate_np (3).x, ui_locate_limit () };
  ui_drag (ui_curve (), line.x - 100, line.y, line.x - 100, ui_locate_np (2).y);
  g_assert_cmpfloat (ui_get_target (), ==, 1.36);
  ui_keys ("ctrl+z");
  g_assert_cmpfloat (ui_get_target (), ==, 2);
}

UI_TEST (the_curve_shows_speedup_and_efficiency)
{
  ui_start_with_six_solved ();
  g_assert_cmpfloat (ui_locate_np (6).y, >, ui_locate_np (1).y);
  ui_press ("Speedup");
  g_assert_cmpfloat (ui_locate_np (6).y, <, ui_locate_np (1).y);
  ui_press ("Efficiency");
  tab_to (ui_curve ());
  ui_keys ("End");
  ui_described (ui_curve (), "Efficiency 46%");
}

UI_TEST (the_curve_opens_round_the_answer_and_zooms)
{
  GtkWidget *curve;

  ui_run ("partita-cli generate ring 20 --vertex-weights 9:9 --edge-weights 1:1 --output ring.csv");
  ui_start_with_file ("ring.csv", "");
  curve = ui_curve ();
  ui_described (curve, "^np 1: (?s).*np 8: [^\n]*\nLimit");

  ui_hover (curve, ui_locate_np (1).x, 60);
  ui_scroll (6);
  ui_described (curve, "^np 1: (?s).*np 20: ");
  tab_to (curve);
  ui_keys ("plus*3 Page_Down*12");
  ui_described (curve, "^np 1[0-9]: (?s).*np 20: ");
  ui_drag (curve, 100, 60, 400, 60);
  UI_ASSERT_LACKS (ui_description (curve), "np 20: ");
  ui_keys ("0");
  ui_described (curve, "^np 1: (?s).*np 8: [^\n]*\nLimit");
}

UI_TEST (a_typed_cost_is_saved_and_stands_beside_a_frozen_curve)
{
  ui_start_with_file (ui_write ("path.csv", PATH), "");
  ui_curve_is ("15 11 8");
  ui_press ("Keep");
  ui_press ("Freeze This Curve");
  ui_press ("Rename");
  ui_type ("<b>Fast</b>");
  ui_keys ("Return Escape");
  ui_described (ui_curve (), "Frozen curve: <b>Fast</b>");

  ui_press ("Message cost");
  ui_fill ("Message cost factor", "7,5");
  ui_keys ("Return Escape");
  ui_curve_is ("15 18.5 27.5");
  UI_ASSERT_MATCHES (ui_save_as ("slow.partita"), "\"version\":2,.*\"message_cost\":7.5,");

  g_assert_cmpstr (ui_csv_column (ui_read (ui_export_picture ("Curve", "CSV", "curves.csv")), "tk"),
                   ==, "15 18.5 27.5 15 11 8");
  g_assert_cmpstr (ui_csv_column (ui_read ("curves.csv"), "message_cost"), ==, "7.5 7.5 7.5 1 1 1");

  ui_action ("win.export-graph");
  ui_window ("Export Graph, Messages ×7.5");
  ui_keys ("Escape");
  ui_wait_for_windows (1);

  ui_keys ("ctrl+z");
  ui_curve_is ("15 11 8");
  UI_ASSERT_MATCHES (ui_save_as ("plain.partita"), "\"version\":1,");
}

UI_TEST (an_attempt_is_renamed_restored_and_removed)
{
  ui_start_with_six_solved ();
  ui_keys ("ctrl+b");
  ui_click_np (6);
  ui_label ("^6 processors");

  ui_press ("Keep");
  ui_press ("Rename");
  ui_type ("Mine");
  ui_keys ("Return");
  ui_described (ui_curve (), "\nMine\n3 processors");
  ui_press ("Mine");
  ui_label ("^3 processors reach");
  ui_press ("Remove");
  ui_gone ("Mine");
  ui_keys ("Escape ctrl+z");
  ui_described (ui_curve (), "\nMine\n3 processors");
}

UI_TEST (pointing_at_a_task_lights_its_block)
{
  PtChartView *bars;

  ui_start_with_six_solved ();
  ui_wait_for_jobs ();
  bars = PT_CHART_VIEW (ui_bars ());
  ui_hover (ui_canvas (), ui_locate_vertex ('E').x, ui_locate_vertex ('E').y);
  UI_WAIT (pt_chart_view_get_highlight (bars, PT_HIGHLIGHT_HOVER).kind == PT_BARS_VERTEX);
  g_assert_cmpuint (pt_chart_view_get_highlight (bars, PT_HIGHLIGHT_HOVER).index, ==, 4);
  ui_hover (ui_canvas (), 2, 2);
  UI_WAIT (pt_chart_view_get_highlight (bars, PT_HIGHLIGHT_HOVER).kind == 0);
}

/* Returns: the text of the tooltip that shows over @widget's window, or "". */
static const char *
get_tooltip (GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (gtk_widget_get_root (widget)));
       child != NULL; child = gtk_widget_get_next_sibling (child))
    if (g_str_equal (G_OBJECT_TYPE_NAME (child), "GtkTooltipWindow") &&
        gtk_widget_get_mapped (child))
      return ui_labels (child);
  return "";
}

UI_TEST (a_tooltip_follows_the_load_under_it)
{
  PtPoint bar;

  ui_start_with_six_solved ();
  ui_click_np (1);
  bar = ui_locate_bar (1);
  ui_hover (ui_bars (), bar.x, bar.y);
  UI_WAIT (ui_matches (get_tooltip (ui_bars ()), "Processor 1: tasks 36 "));

  /* A key would hide the tooltip. */
  gtk_widget_activate_action (ui_find ("Solve"), "target.solve", NULL);
  UI_WAIT (ui_matches (get_tooltip (ui_bars ()), "Processor 1: .* = 1[78]\\."));
}

UI_TEST (a_task_and_a_message_explain_themselves)
{
  PtPoint c, d;

  ui_start_with_six_solved ();
  ui_wait_for_jobs ();
  c = ui_locate_vertex ('C');
  d = ui_locate_vertex ('D');

  /* A motion that closes another widget's tooltip opens none. */
  ui_hover (ui_canvas (), 2, 2);
  ui_hover (ui_canvas (), c.x, c.y);
  UI_WAIT (ui_matches (get_tooltip (ui_canvas ()), "^Task C takes 4, on processor \\d"));
  ui_hover (ui_canvas (), (c.x + d.x) / 2, (c.y + d.y) / 2);
  UI_WAIT (ui_matches (get_tooltip (ui_canvas ()), "between C and D takes 1\nIt is free"));
}

UI_TEST (a_whole_group_moves_to_another_rank)
{
  PtPoint from, to;

  ui_write ("boxes.hosts", "link level=1 factor=3\nfast speed=2\nslow slots=2\n");
  ui_write ("path.part", "1\n1\n2\n");
  ui_write ("path.csv", PATH);
  ui_run ("partita-cli convert path.csv path.partita --machine boxes.hosts --partition path.part");
  ui_start ("path.partita");
  ui_described (ui_bars (), "^Processor P1: tasks 9 \\+ messages 2 = 11");

  from = ui_locate_bar (2);
  to = ui_locate_bar (1);
  ui_hover (ui_bars (), from.x, from.y);
  ui_button_down (GDK_BUTTON_PRIMARY);
  ui_hover (ui_bars (), to.x, to.y);
  ui_label ("^P1 and P0 change places: finish time 12$");
  ui_button_up (GDK_BUTTON_PRIMARY);
  ui_figure ("Finish time", "12");

  tab_to (ui_bars ());
  ui_keys ("Home shift+Down shift+Down");
  ui_described (ui_bars (), "^Processor P2: tasks 9 \\+ messages 2 = 11");
  ui_keys ("ctrl+z ctrl+z");
  ui_figure ("Finish time", "12");
}
