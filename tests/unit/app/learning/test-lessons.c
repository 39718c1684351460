/* The tour and the lessons. Their numbers are checked in tests/cli/test_lessons.py. */

#include "document/pt-document-format.h"
#include "document/scenes/pt-scene.h"
#include "support/ui/pt-ui-pages.h"
#include "teach/challenge/pt-judge.h"
#include "workspace/learning/pt-lessons.h"

static void
wait_for_scene (const char *name)
{
  ui_label (ui_format ("^%s  ", name));
  ui_wait_for_jobs ();
}

static void
give_task (char name, const char *processor)
{
  ui_click_vertex (name);
  ui_click (ui_find_matching (processor));
}

static void
click_last_word (GtkLabel *label)
{
  PangoRectangle letter;
  int x, y;

  gtk_label_get_layout_offsets (label, &x, &y);
  pango_layout_index_to_pos (gtk_label_get_layout (label),
                             (int) strlen (gtk_label_get_text (label)) - 2, &letter);
  ui_click_at (GTK_WIDGET (label), x + PANGO_PIXELS (letter.x),
               y + PANGO_PIXELS (letter.y + letter.height / 2));
}

static void
check_and_go_on (void)
{
  ui_press ("Check");
  ui_label ("^Solved!");
  ui_press ("Next");
}

UI_TEST (the_tour_by_clicks)
{
  ui_start_with_example ();
  click_last_word (GTK_LABEL (ui_find_matching ("Take the two-minute tour$")));
  wait_for_scene ("Tasks");
  ui_press ("Check");
  ui_label ("^Too few processors");
  give_task ('A', "^New processor");
  check_and_go_on ();

  wait_for_scene ("Bars");
  ui_press ("Check");
  ui_label ("^Valid split, but not solved yet$");
  give_task ('B', "^Processor 2");
  check_and_go_on ();

  wait_for_scene ("Messages");
  give_task ('B', "^Processor 1");
  ui_menu ("More", "Start Over");
  ui_label ("^2 processors finish in 18");
  give_task ('B', "^Processor 1");
  give_task ('C', "^Processor 2");
  check_and_go_on ();

  wait_for_scene ("The limit");
  ui_gone ("Tk curve");
  give_task ('E', "^New processor");
  give_task ('F', "^Processor 3");
  check_and_go_on ();

  wait_for_scene ("The curve");
  ui_click_np (3);
  ui_described (ui_bars (), "= 12. It finishes last");
  ui_press ("Continue");
  ui_press ("Try a Puzzle");
  UI_WAIT (ui_matches (ui_name (ui_windows ()[0]), "Puzzle 1-1$"));
  ui_keys ("ctrl+l");
  ui_label ("^Finished$");
}

UI_TEST (a_lesson_keeps_its_place_and_asks_nothing)
{
  ui_start_with_example ();
  ui_keys ("Home Delete ctrl+l");
  ui_press ("When More Is Slower");
  ui_press ("Cancel");
  ui_figure ("T1", "28");

  ui_keys ("ctrl+l");
  ui_press ("When More Is Slower");
  ui_press ("Discard");
  wait_for_scene ("Help that hinders");
  ui_keys ("Page_Down ctrl+m");
  give_task ('A', "^New processor");
  ui_press ("Leave");
  ui_figure ("T1", "36");

  ui_keys ("ctrl+l");
  ui_label ("^2 of 6$");
  ui_press ("When More Is Slower");
  wait_for_scene ("Close pairs");
  ui_keys ("Page_Down*4");
  ui_press ("Next Lesson");
  wait_for_scene ("First find it");

  g_assert_false (ui_action_is_enabled ("win.scenes"));
  ui_action ("win.save-as");
  ui_choose_file ("mine.partita");
  UI_WAIT (ui_action_is_enabled ("win.scenes"));

  /* In the copy, a lecturer gives the challenge a split to start from. */
  give_task ('A', "^New processor");
  ui_press ("Scenes");
  ui_press_in (ui_window ("Scenes"), "Update");
  ui_keys ("Escape");
  ui_wait_for_windows (1);
  ui_press ("Next Scene");
  ui_press ("Previous Scene");
  wait_for_scene ("First find it");
  ui_label ("^2 processors finish in 20");
  ui_find ("Check");
}

UI_TEST (challenges_are_proven_and_unsolved)
{
  for (guint i = 0; i < PT_N_LESSONS; i++)
    {
      g_autoptr (PtContents) lesson = pt_lesson_load (i);
      guint n_challenges = 0;

      for (guint k = 0; k < pt_contents_get_n_scenes (lesson); k++)
        {
          const PtContents *posed = pt_contents_get_scene (lesson, k)->contents;
          g_autoptr (PtSolution) solution = NULL;
          g_autoptr (PtJudgement) start = NULL;

          if (posed->challenge == NULL)
            continue;
          solution = pt_solution_prove (posed, 600, NULL, NULL);
          g_assert_nonnull (solution);
          start = pt_judge (posed, solution, posed->partition);
          g_assert_false (start->is_solved);
          g_assert_cmpuint (k + 1, <, pt_contents_get_n_scenes (lesson));
          n_challenges++;
        }
      g_assert_cmpuint (n_challenges, >=, 2);
    }
}

UI_TEST (saving_loses_nothing)
{
  for (guint i = 0; i < PT_N_LESSONS; i++)
    {
      g_autoptr (PtContents) lesson = pt_lesson_load (i);
      g_autoptr (GBytes) saved = pt_contents_write (lesson);
      g_autoptr (GBytes) shipped = g_resources_lookup_data (
          ui_format ("/org/partita/Partita/lessons/%s.partita", pt_lesson_get_id (i)), 0, NULL);

      g_assert_true (g_bytes_equal (saved, shipped));
    }
}

UI_TEST (kernighan_lin_ends_where_its_lesson_says)
{
  ui_start_with_example ();
  ui_keys ("ctrl+l");
  ui_press ("Kernighan–Lin");
  wait_for_scene ("The cut");
  ui_keys ("Page_Down*5");
  ui_figure ("Cut", "12");
  ui_press ("To end");
  ui_figure ("Cut", "2");
}

UI_TEST (a_small_window_keeps_next_in_sight)
{
  GtkWidget *window;

  ui_start_with_example ();
  window = ui_windows ()[0];
  gtk_window_set_default_size (GTK_WINDOW (window), 640, 480);
  UI_WAIT (gtk_widget_get_height (window) <= 480);
  ui_keys ("ctrl+l");
  ui_press ("How to Prove It");
  wait_for_scene ("First find it");
  ui_keys ("Page_Down");
  ui_label ("^Prove how many");
  ui_menu ("More", "Show the Answer");
  ui_label ("That settles it");
  ui_no_label ("^Prove how many");
}

static void
assert_scene_fits (GtkWidget *window, const PtScene *scene)
{
  g_autofree char *pattern = g_regex_escape_string (scene->caption, -1);
  GtkLabel *caption = GTK_LABEL (ui_find_matching (pattern));

  g_assert_cmpint (gtk_widget_get_width (window), <=, 640);
  g_assert_cmpint (gtk_widget_get_height (window), <=, 480);
  if (pango_layout_is_ellipsized (gtk_label_get_layout (caption)))
    g_error ("The caption of “%s” is cut short", scene->name);
}

static void
assert_every_scene_fits (const char *language)
{
  GtkWidget *window;

  g_setenv ("LANGUAGE", language, TRUE);
  ui_start ("");
  window = ui_windows ()[0];
  ui_wait_for_jobs ();
  gtk_window_set_default_size (GTK_WINDOW (window), 640, 480);
  UI_WAIT (gtk_widget_get_width (window) <= 640 && gtk_widget_get_height (window) <= 480);
  for (guint i = 0; i < PT_N_LESSONS; i++)
    {
      g_autoptr (PtContents) lesson = pt_lesson_load (i);

      g_assert_cmpint (g_unichar_get_script (g_utf8_get_char (lesson->notes)) ==
                           G_UNICODE_SCRIPT_LATIN,
                       ==, g_str_equal (language, "en"));
      ui_keys ("ctrl+l");
      ui_press (lesson->title);
      ui_wait_for_windows (1);
      for (guint k = 0; k < pt_contents_get_n_scenes (lesson); k++)
        {
          assert_scene_fits (window, pt_contents_get_scene (lesson, k));
          ui_keys ("Page_Down");
        }
    }
}

UI_TEST (every_scene_fits_in_english) { assert_every_scene_fits ("en"); }

UI_TEST (every_scene_fits_in_russian) { assert_every_scene_fits ("ru"); }

UI_TEST (every_scene_fits_in_chinese) { assert_every_scene_fits ("zh_CN"); }
