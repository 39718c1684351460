/* Odd graphs on every page, and settings that few people use. */

#include "app/widgets/graph/pt-graph-view.h"
#include "support/ui/pt-ui-pages.h"

static const char *
write_document (const char *members)
{
  return ui_write ("odd.partita",
                   ui_format ("{\"format\": \"partita\", \"version\": 1, %s}", members));
}

static void
assert_every_page_fits_in (int width, int height)
{
  GtkWidget *window = ui_windows ()[0];
  GtkWidget *content = adw_application_window_get_content (ADW_APPLICATION_WINDOW (window));
  int least;

  gtk_window_set_default_size (GTK_WINDOW (window), width, height);
  UI_WAIT_FOR (ABS (gtk_widget_get_width (window) - width) <= 10 &&
                   ABS (gtk_widget_get_height (window) - height) <= 10,
               "a window of %d × %d", width, height);
  for (const char *page = "2341"; *page != '\0'; page++)
    {
      ui_keys (ui_format ("alt+%c", *page));
      gtk_widget_measure (content, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
      g_assert_cmpint (least, <=, width - 10);
      gtk_widget_measure (content, GTK_ORIENTATION_VERTICAL, width - 10, &least, NULL, NULL, NULL);
      g_assert_cmpint (least, <=, height - 10);
    }
}

static void
assert_every_page_fits (void)
{
  assert_every_page_fits_in (UI_WIDTH, UI_HEIGHT);
}

static void
check_odd_graph (const char *weights, const char *edges, const char *names, const char *verdict)
{
  const char *members =
      ui_format ("\"weights\": [%s], \"edges\": [%s], \"names\": [%s]", weights, edges, names);

  ui_start_with_file (write_document (members), "--speedup 2");
  ui_label (verdict);
  ui_keys ("m Home Return Escape");
  assert_every_page_fits ();
}

static const char *
get_odd_names (void)
{
  g_autofree char *long_name = g_strnfill (3000, 'W');

  return ui_format ("\"%s\", \"<b>&\"", long_name);
}

UI_TEST (no_vertex) { check_odd_graph ("", "", "", "No graph yet"); }

UI_TEST (one_vertex) { check_odd_graph ("5", "", "\"A\"", "^Impossible"); }

UI_TEST (no_work)
{
  check_odd_graph ("0, 0, 0", "[1, 2, 4]", "\"A\", \"B\", \"C\"", "Nothing to speed up");
}

UI_TEST (huge_and_tiny_weights)
{
  check_odd_graph ("9, 1e-9", "[1, 2, 1e200]", get_odd_names (), "^Impossible|Nothing to speed up");
}

UI_TEST (a_long_name_and_one_like_markup)
{
  check_odd_graph ("9, 1", "[1, 2, 1]", get_odd_names (), "^Impossible");
}

UI_TEST (two_hundred_groups)
{
  g_autoptr (GString) weights = g_string_new ("\"weights\": [1");

  for (int i = 1; i < 200; i++)
    g_string_append (weights, ", 1");
  g_string_append_c (weights, ']');
  ui_start_with_file (write_document (weights->str), "--speedup 200");
  ui_label ("^200 processors reach 200.00×");
  ui_keys ("Home Return");
  ui_label ("^Move task 1 to");
  ui_keys ("Escape");
  assert_every_page_fits ();
}

static void
check_language (const char *language, const char *verdict)
{
  g_setenv ("LANGUAGE", language, TRUE);
  ui_start_with_example ();
  ui_label (verdict);
  assert_every_page_fits ();
  assert_every_page_fits_in (880, 600);
  assert_every_page_fits_in (640, 480);
  ui_open_file (ui_write ("long.hosts", "east/a-long-host-name:100\nwest/b slots=2 speed=2\n"));
  ui_wait_for_jobs ();
  assert_every_page_fits_in (640, 480);
  ui_keys ("c m");
  assert_every_page_fits_in (640, 480);
  ui_keys ("F11");
  assert_every_page_fits ();
}

UI_TEST (every_page_fits_in_english) { check_language ("en", "^3 processors"); }

UI_TEST (every_page_fits_in_russian) { check_language ("ru", "^3 процессора"); }

UI_TEST (every_page_fits_in_chinese) { check_language ("zh_CN", "^3 个处理器"); }

UI_TEST (high_contrast_large_text_and_scale_2)
{
  g_setenv ("ADW_DEBUG_HIGH_CONTRAST", "1", TRUE);
  g_setenv ("GDK_SCALE", "2", TRUE);
  ui_write (".config/gtk-4.0/settings.ini", ui_format ("[Settings]\ngtk-xft-dpi=%d\n", 120 * 1024));
  ui_start_with_example ();
  ui_curve_is ("36 19 18 17 16 13");
  ui_click_np (6);
  ui_label ("^6 processors");
  assert_every_page_fits ();
}

/* The picture of a large graph is drawn on a worker, and until then the last one would do. */
UI_TEST (hiding_answers_drops_the_picture_of_a_large_split_at_once)
{
  PtGraphView *view;

  ui_run ("partita-cli generate stencil 40x40 --output mesh.partita");
  ui_start_with_file ("mesh.partita", "--speedup 1.5");
  ui_label ("^2 processors");
  view = PT_GRAPH_VIEW (ui_canvas ());
  UI_WAIT (pt_graph_view_get_labels (view) != NULL);

  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (view), "win.hide-answers", NULL));
  g_assert_null (pt_graph_view_get_labels (view));
  UI_WAIT (pt_graph_view_get_labels (view) != NULL);
}
