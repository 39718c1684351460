/* Homework is set, and a student opens it. */

#include <glib/gstdio.h>

#include "support/ui/pt-ui-pages.h"

static void
create_homework (int n_students, const char *arguments)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (int i = 1; i <= n_students; i++)
    g_string_append_printf (names, "Student %d\n", i);
  ui_write ("class.txt", names->str);
  ui_run (ui_format ("partita-cli homework create class.txt set --seed 5 %s", arguments));
}

static const char *
get_exercise_path (int student)
{
  return ui_format ("set/tasks/Student %d.partita", student);
}

/* Returns: the numbers in an array of a student's exercise, as the key has it. */
static const char *
look_up_in_key (int student, const char *member)
{
  return ui_extract (ui_read_json ("set/key.json"),
                     ui_format ("^(?:.*?\"%s\":\\[){%d}([^]]*)", member, student));
}

static void
open_dialog (void)
{
  ui_start_with_example ();
  ui_action ("win.homework");
  ui_find ("Class list");
}

UI_TEST (creating)
{
  g_assert_no_errno (g_mkdir ("week 5", 0777));
  open_dialog ();
  ui_press ("Open Class List…");
  ui_choose_file (ui_write ("class.csv", "Week 5\nID,Name\n1,Student 1\n2,Student 2\n"));
  ui_label ("^2 students$");
  ui_label ("above the table was skipped");
  ui_click (ui_find ("Class list"));
  ui_type ("Student 3");
  ui_label ("^3 students$");
  ui_press ("Details");
  ui_fill ("Seed", "5");
  ui_press ("Create in Folder…");
  ui_choose_file ("week 5");
  ui_label ("Made 3 exercises in “week 5”");

  g_assert_cmpstr (ui_run ("ls -A 'week 5/tasks'"), ==,
                   "Student 1.partita\nStudent 1.pdf\n"
                   "Student 2.partita\nStudent 2.pdf\n"
                   "Student 3.partita\nStudent 3.pdf\n");
  ui_run ("partita-cli homework create class.csv set --seed 5 --kind fewest");
  g_assert_cmpstr (ui_read ("week 5/tasks/Student 2.partita"), ==,
                   ui_read ("set/tasks/Student 2.partita"));
  g_assert_cmpstr (ui_csv_column (ui_read ("week 5/key.csv"), "id"), ==, "1 2");
}

UI_TEST (the_open_document_is_set)
{
  g_assert_no_errno (g_mkdir ("set", 0777));
  ui_start (ui_write ("six.csv", UI_SIX));
  ui_window ("six");
  ui_action ("win.homework");
  ui_click (ui_find ("Class list"));
  ui_type ("Ada");
  ui_choose ("Graph", "The open document");
  ui_fill ("Target speedup", "1");
  ui_keys ("Return");
  ui_label ("One processor is enough");
  ui_fill ("Target speedup", "1.5");
  ui_keys ("Return");
  ui_click (ui_find ("Vary the times for each student"));
  ui_press ("Show the Sheet");
  ui_window ("Exercise Sheet");
  ui_keys ("Escape");
  ui_wait_for_windows (2);
  ui_press ("Create in Folder…");
  ui_choose_file ("set");
  ui_label ("Made 1 exercise");
  UI_ASSERT_MATCHES (ui_read ("set/key.csv"), ",1.5,2,19,\"A B C \\| D E F\"");
}

UI_TEST (a_late_student_needs_no_seed)
{
  create_homework (1, "--size 7");
  open_dialog ();
  ui_click (ui_find ("Class list"));
  ui_type ("Student 1");
  ui_keys ("Return");
  ui_type ("Student 2");
  ui_press ("Create in Folder…");
  ui_choose_file ("set");
  ui_label ("New exercises: 1. In all: 2");
  ui_press ("Details");
  g_assert_cmpfloat (ui_get_value ("Seed"), ==, 5);
  g_assert_cmpfloat (ui_get_value ("Tasks"), ==, 7);
}

UI_TEST (a_student_works_on_an_exercise_and_hands_it_in)
{
  create_homework (1, "--size 6");
  ui_start_with_file (get_exercise_path (1), "");
  ui_label ("Share the tasks among as few processors");

  /* Neither the solver nor the keys that edit do anything. */
  ui_click_background ();
  ui_keys ("h ctrl+Return d ctrl+a Delete a");
  ui_wait_for_jobs ();
  ui_figure ("T1", ui_format ("%g", ui_sum (look_up_in_key (1, "weights"))));
  UI_ASSERT_LACKS (ui_description (ui_curve ()), "(?i)proven");
  UI_ASSERT_LACKS (ui_labels (NULL), "(?m)^best ");

  ui_keys ("Home");
  ui_keys (ui_replace (look_up_in_key (1, "partition"), ",", " Page_Down "));
  ui_label ("^3 processors reach");
  ui_keys ("ctrl+s");
  ui_window ("Student 1");
  UI_ASSERT_MATCHES (ui_run ("partita-cli homework mark set set --json"),
                     "\"verdict\": ?\"optimal\"");
}

UI_TEST (homework_is_not_solved_for_the_student)
{
  GtkWidget *comparison;

  create_homework (1, "");
  ui_start_with_file (get_exercise_path (1), "");
  ui_label_in (ui_show_steps (), "This Is Homework");
  comparison = ui_show_comparison ();
  ui_label_in (comparison, "This Is Homework");
  ui_wait_for_jobs ();
  UI_ASSERT_LACKS (ui_labels (comparison), "Automatic");
  g_assert_true (ui_action_is_enabled ("win.export-partition"));
  g_assert_false (ui_action_is_enabled ("win.export-graph"));

  /* The experiment has graphs of its own, and nothing to hide. */
  ui_show_experiment ();
  ui_press ("Run");
  ui_label ("curves? rises");
}
