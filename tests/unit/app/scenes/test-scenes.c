#include "support/ui/pt-ui-pages.h"

static void
start_lecture (void)
{
  const char *path =
      g_test_get_filename (G_TEST_DIST, "unit", "document", "scenes", "lecture.partita", NULL);

  ui_start (ui_write ("lecture.partita", ui_read (path)));
  ui_label ("^1 of 11$");
}

UI_TEST (a_lecture_is_played_with_a_clicker)
{
  start_lecture ();
  ui_label ("task & <takes> time");
  ui_gone ("Solve");
  ui_gone ("Tk curve");

  ui_keys ("Next");
  ui_figure ("Finish time", "29");
  ui_no_label ("^Time limit");
  ui_keys ("Next");
  ui_label ("^Fewest possible");
  ui_keys ("Next");
  ui_label ("Why 2 processors are too few");
  ui_keys ("Next*3");
  ui_label ("^7 of 11$");
  ui_label ("[Ss]wap.*gain");
  ui_keys ("Next*2");
  ui_label ("^Send 2");
  ui_click (ui_find ("Root"));
  ui_keys ("ctrl+s");
  UI_WAIT (ui_matches (ui_read_json ("lecture.partita"), "\"pins\""));
  ui_click (ui_find ("Scene bar"));
  ui_keys ("Next");
  ui_label ("Share the work");
  ui_press_on_vertices ("A", "2");
  ui_press ("Check");
  ui_press ("Next");
  ui_label ("^11 of 11$");
  ui_label ("^1 processor");

  ui_window ("A weather model");
  ui_press ("Leave");
  ui_label ("^11 scenes$");
}

UI_TEST (scenes_are_added_edited_and_exported)
{
  GtkWidget *list;

  ui_start_with_six_solved ();
  ui_gone ("Scene bar");
  ui_keys ("ctrl+m");
  ui_label ("^1 scene$");
  ui_keys ("m ctrl+m ctrl+shift+m");
  list = ui_window ("Scenes");
  ui_fill ("Name", "Spy");
  ui_press_in (list, "Bars");
  ui_press_in (list, "2. Spy");
  ui_keys ("alt+Up");
  ui_find ("1. Spy");
  ui_keys ("Delete");
  ui_gone ("1. Spy");
  ui_keys ("ctrl+z");
  ui_find ("1. Spy");
  ui_press_in (list, "Show");
  ui_label ("^1 of 2$");
  ui_matrix ();

  ui_press ("Next Scene");
  ui_press_on_vertices ("A", "4");
  ui_find ("Update");
  UI_ASSERT_MATCHES (
      ui_save_as ("six.partita"),
      "\"version\":2.*\"name\":\"Spy\".*\"view\":\"matrix\".*\"hidden\":\\[\"bars\"");
  UI_ASSERT_LACKS (ui_read_json ("six.partita"), "\"partition\":\\[4");

  ui_action ("win.export-slides");
  ui_choose_file ("six.pdf");
  ui_label ("Exported “six.pdf”");
  UI_ASSERT_MATCHES (ui_run ("pdftotext six.pdf -"), "(?s)Spy.*Scene 2");
}

static gboolean
is_scrolled_to (GtkWidget *row)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (row, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (row, scroller, &bounds) && bounds.size.height > 0 &&
         bounds.origin.y + bounds.size.height / 2 < (float) gtk_widget_get_height (scroller);
}

UI_TEST (the_list_opens_on_the_scene_that_was_added_last)
{
  GtkWidget *row;

  ui_start_with_six_solved ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  ui_keys ("ctrl+m*9 ctrl+shift+m");
  row = ui_find_in (ui_window ("Scenes"), GTK_ACCESSIBLE_ROLE_LIST_ITEM, "Scene 9");
  ui_fill ("Name", "The last one");
  UI_WAIT (is_scrolled_to (row));
}

UI_TEST (the_title_and_notes_are_edited)
{
  ui_start_with_six_solved ();
  ui_action ("win.title-and-notes");
  ui_fill ("Title", "Week 3");
  ui_keys ("Tab");
  ui_type ("Mind the cut");
  ui_press ("Apply");
  ui_window ("• Week 3");
  ui_label ("^Mind the cut$");
  ui_keys ("ctrl+z");
  ui_no_label ("Mind the cut");
}
