/* The Mark page. */

#include <glib/gstdio.h>

#include "support/ui/pt-ui-pages.h"
#include "teach/homework/marking/pt-answer-line.h"

static const char *
look_up_in_key (int student, const char *pattern)
{
  return ui_extract (ui_read_json ("set/key.json"), ui_format ("^(?:.*?%s){%d}", pattern, student));
}

static const char *
get_best (int student)
{
  return look_up_in_key (student, "\"partition\":\\[([^]]*)");
}

static void
hand_in (int student, const char *partition)
{
  ui_write (ui_format ("back/Student %d.partita", student),
            ui_replace (ui_read (ui_format ("set/tasks/Student %d.partita", student)),
                        "\"partition\": \\[[^]]*", ui_format ("\"partition\": [%s", partition)));
}

static const char *
get_line (int student)
{
  const char *best = get_best (student);
  g_autofree char *line = NULL;
  guint8 digits[6];

  for (gsize v = 0; v < sizeof digits; v++)
    digits[v] = (guint8) g_ascii_digit_value (best[2 * v]);
  line = pt_answer_line_write (look_up_in_key (student, "\"variant\":\"(\\w+)"), digits, 6);
  return ui_format ("%s", line);
}

static const char *
get_results (const char *column)
{
  ui_wait_for_jobs ();
  return ui_csv_column (ui_run ("partita-cli homework results set --output -"), column);
}

static void
open_key (void)
{
  ui_write ("class.txt", "Student 1\nStudent 2\nStudent 3\nStudent 4\n");
  ui_run ("partita-cli homework create class.txt set --seed 5 --size 6");
  ui_start_with_example ();
  ui_action ("win.homework");
  ui_show_page ("Mark");
  ui_press ("Choose Key…");
  ui_choose_file ("set/key.json");
  ui_label ("^Returned: 0 of 4");
}

static void
export_csv (const char *item, const char *path)
{
  ui_menu ("Export", item);
  ui_choose_file (path);
  UI_WAIT (*ui_read (path) != '\0');
}

UI_TEST (from_returned_files_to_tables_and_feedback)
{
  GtkWidget *window;

  open_key ();
  window = ui_windows ()[1];
  hand_in (1, get_best (1));
  hand_in (2, "1,1,1,1,1,2");
  ui_write ("back/Student 3.pdf", "%PDF-1.4");
  ui_write ("back/notes.txt", "Hello");
  ui_menu ("Returned Work", "Choose Folder…");
  ui_choose_file ("back");
  ui_label ("Returned: 3 of 4\\. Optimal: 1\\. Left for you to mark: 1\\. .* no student: 1");
  ui_label ("^Mark by hand$");

  /* The very edge of a row counts. */
  ui_click_at (
      gtk_widget_get_parent (gtk_widget_get_ancestor (ui_find ("Student 2"), GTK_TYPE_BOX)), 2, 1);
  ui_label ("^[A-Z]{8}$");
  ui_label ("^np = 2, .* over the limit");
  ui_find ("The student’s split");
  ui_label_in (window, "^Student 2$");
  ui_press ("Previous student");
  ui_press ("Open in the main window");
  ui_label_in (window, "^Student 1$");

  export_csv ("Verdict on Each File…", "marks.csv");
  g_assert_true (g_str_has_prefix (ui_read ("marks.csv"), "\ufeffstudent,"));
  g_assert_cmpstr (ui_csv_column (ui_read ("marks.csv"), "verdict"), ==,
                   "optimal misses-target not-returned not-returned unreadable");
  export_csv ("Points for Canvas…", "canvas.csv");
  UI_ASSERT_MATCHES (ui_read ("canvas.csv"), "Student 2,,,,,2\n");
  ui_menu ("Export", "Feedback PDFs…");
  ui_choose_file ("back");
  ui_label ("^The feedback is in “back”");
  g_assert_true (g_str_has_prefix (ui_read ("back/Student 4.feedback.pdf"), "%PDF-"));
  g_assert_cmpstr (ui_read ("back/Student 3.pdf"), ==, "%PDF-1.4");
}

UI_TEST (the_class_is_walked_by_keyboard_and_all_is_saved)
{
  open_key ();
  ui_fill ("Answer", "A B | C");
  ui_keys ("Return");
  ui_label ("^Not on any processor: D, E, F");
  ui_keys ("End");
  ui_type ("def");
  ui_keys ("Return");
  ui_label ("^Returned: 1 of 4");
  ui_type (get_line (2));
  ui_keys ("Page_Down Tab");
  ui_type ("7.5");

  /* What a command records meanwhile is kept too. */
  ui_wait_for_jobs ();
  ui_run ("partita-cli homework record set 'Student 1' --points 3");
  ui_keys ("ctrl+f");
  ui_type ("stu 4");
  ui_keys ("Return Tab");
  ui_type ("1");
  ui_keys ("Tab");
  ui_type ("Late");
  ui_keys ("F5");
  ui_label ("^3$");
  ui_press ("Rule");
  ui_fill ("Optimal", "20");
  ui_keys ("Return");
  g_assert_cmpstr (get_results ("points"), ==, "3 20 7.5 1");

  ui_fill ("Comment", "Very late");
  ui_keys ("Escape");
  UI_WAIT (strstr (ui_read ("set/marks.json"), "Very late") != NULL);
}

UI_TEST (pasted_lines_become_answers)
{
  open_key ();
  ui_set_clipboard (ui_format ("%s\n%sX\n", get_line (3), get_line (4)));
  ui_menu ("Returned Work", "Paste One-Line Answers");
  ui_label ("^Line 2: .*slip");
  g_assert_cmpstr (get_results ("verdict"), ==, "not-returned not-returned optimal not-returned");
}

UI_TEST (an_edit_that_cannot_be_saved_waits)
{
  open_key ();
  ui_write ("set/marks.json", "{");
  ui_fill ("Points", "4");
  ui_keys ("Return");
  ui_label ("^Could Not Save the Marks");
  ui_keys ("Escape");
  ui_no_label ("^Could Not Save the Marks");
  g_assert_cmpstr (ui_read ("set/marks.json"), ==, "{");

  g_assert_no_errno (g_remove ("set/marks.json"));
  ui_keys ("F5");
  ui_label ("^Returned: 0 of 4");
  UI_ASSERT_MATCHES (get_results ("points"), "^4");
}
