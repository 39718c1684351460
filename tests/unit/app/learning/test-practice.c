/* The card of a challenge, Learn, and practice. */

#include "support/ui/pt-ui-pages.h"
#include "teach/challenge/pt-solution.h"
#include "workspace/learning/pt-practice.h"

#define SIX_WITH(members)                                                                          \
  "{\"format\": \"partita\", \"version\": 2, \"names\": [\"A\", \"B\", \"C\", \"D\", \"E\", "      \
  "\"F\"],"                                                                                        \
  "\"weights\": [8, 6, 4, 5, 7, 6], \"edges\": [[1, 2, 3], [1, 3, 2], [2, 3, 2], [3, 4, 1],"       \
  "[4, 5, 2], [4, 6, 2], [5, 6, 3]], " members "}"

static void
wait_for_puzzle (PtPuzzleId id)
{
  const char *title = ui_format ("Puzzle %s$", pt_puzzle_id_show (id).text);

  UI_WAIT_FOR (ui_matches (ui_name (ui_windows ()[0]), title), "the title /%s/", title);
  ui_wait_for_jobs ();
}

static void
open_puzzle (PtPuzzleId id)
{
  ui_keys ("ctrl+l");
  ui_fill ("Puzzle number", pt_puzzle_id_show (id).text);
  ui_keys ("Return");
  wait_for_puzzle (id);
}

static void
answer_by_keys (PtPuzzleId id)
{
  g_autoptr (PtContents) puzzle = pt_practice_generate (id);
  g_autoptr (PtSolution) solution = pt_solution_find (puzzle, NULL, NULL);
  gboolean takes_picks = puzzle->challenge->kind >= PT_CHALLENGE_SWAP;

  for (guint v = 0; v < puzzle->graph->n_vertices; v++)
    {
      guint group = solution->answer->group[v];

      ui_keys (v == 0 ? "Home" : "Page_Down");
      if (group != puzzle->partition->group[v])
        ui_keys (takes_picks ? "Return"
                             : ui_format ("%u", puzzle->machine != NULL ? group : group + 1));
    }
}

UI_TEST (each_level_by_keyboard)
{
  ui_start_with_example ();
  for (guint level = 0; level < PT_N_PRACTICE_LEVELS; level++)
    {
      ui_keys ("ctrl+l");
      ui_window ("Learn");
      ui_keys (level == 0 ? "Down*6 Return" : "Down Return");
      wait_for_puzzle ((PtPuzzleId){ level, 1 });
      answer_by_keys ((PtPuzzleId){ level, 1 });
      ui_keys ("ctrl+Return");
      ui_label ("^Solved!");
    }
  ui_keys ("ctrl+Return");
  wait_for_puzzle ((PtPuzzleId){ PT_N_PRACTICE_LEVELS - 1, 2 });
  ui_keys ("ctrl+n");
  ui_gone ("Check");
  ui_menu ("Main Menu", "Learn…");
  g_assert_cmpstr (ui_extract (ui_labels (ui_window ("Learn")), "(\\d+) solved"), ==,
                   "1 1 1 1 1 1 1");
}

/* Each task is clicked, and its processor chosen from the list that opens. */
UI_TEST (partitions_by_clicks)
{
  static const guint levels[] = { 0, 1, 2, 3, 6 };

  ui_start_with_example ();
  for (guint i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      g_autoptr (PtContents) puzzle = pt_practice_generate ((PtPuzzleId){ levels[i], 1 });
      g_autoptr (PtSolution) solution = pt_solution_find (puzzle, NULL, NULL);
      g_autoptr (PtPartition) aim =
          puzzle->machine != NULL
              ? pt_partition_ref (solution->answer)
              : pt_partition_new_canonical (puzzle->graph->n_vertices, solution->answer->group);

      open_puzzle ((PtPuzzleId){ levels[i], 1 });
      for (guint v = 0; v < aim->n_vertices; v++)
        if (aim->group[v] > 0)
          {
            GtkWidget *list;

            ui_click_vertex ((char) ('A' + v));
            list = gtk_widget_get_parent (ui_find_matching (": now "));
            ui_click (ui_all (list, GTK_ACCESSIBLE_ROLE_LIST_ITEM, NULL)[aim->group[v]]);
          }
      ui_press ("Check");
      ui_label ("^Solved!");
    }
}

UI_TEST (swap_and_proof_by_clicks)
{
  ui_start_with_example ();
  for (PtPuzzleId id = { 4, 3 }; id.level <= 5; id.level++)
    {
      g_autoptr (PtContents) puzzle = pt_practice_generate (id);
      g_autoptr (PtSolution) solution = pt_solution_find (puzzle, NULL, NULL);

      open_puzzle (id);
      ui_press ("Check");
      ui_label ("^Not (one swap|a proof)");
      for (guint v = 0; v < puzzle->graph->n_vertices; v++)
        if (solution->answer->group[v] != puzzle->partition->group[v])
          ui_click_vertex ((char) ('A' + v));
      ui_label ("^You have (swapped|picked)");
      ui_press ("Check");
      ui_label ("^Solved!");
    }
}

UI_TEST (hints_then_the_answer_and_why)
{
  ui_start_with_file (
      ui_write ("six.partita",
                SIX_WITH ("\"challenge\": {\"kind\": \"fewest\", \"hint\": \"<b>Pairs</b>\"}")),
      "--speedup 1.5");
  ui_label ("^Finish within 18, ");
  ui_wait_for_jobs ();
  g_assert_cmpuint (ui_count (ui_all (NULL, UI_ANY_ROLE, "Tk curve")), ==, 0);
  g_assert_cmpuint (ui_count (ui_all (NULL, UI_ANY_ROLE, "Solve")), ==, 0);
  ui_show_page ("Steps");
  ui_label ("^Your Turn First");
  ui_show_page ("Partition");

  ui_press ("Hint");
  ui_label ("^<b>Pairs</b>$");
  ui_keys ("i i");
  ui_label ("^Move task");
  ui_press ("Show Answer");
  ui_label ("^Fewest possible");
  ui_curve_is ("36 19 18 17 16 13");
  ui_press ("Why?");
  ui_label ("^Why 2 processors are too few");
  ui_keys ("Escape");

  ui_menu ("More", "Edit This Graph");
  ui_find ("Solve");
  ui_keys ("ctrl+z");
  ui_find ("Check");
}

UI_TEST (next_leads_through_scenes)
{
  ui_start_with_file (
      ui_write ("lesson.partita",
                SIX_WITH ("\"scenes\": [{\"processors\": 2, \"challenge\": {\"kind\": \"use\"}}, "
                          "{\"challenge\": {\"kind\": \"meet\"}}]")),
      "");
  ui_label ("^Put the tasks on 2 processors");
  ui_wait_for_jobs ();
  ui_click_vertex ('F');
  ui_keys ("Down Return");
  ui_press ("Check");
  ui_label ("^Solved!");
  ui_press_in (gtk_widget_get_parent (ui_find_in (NULL, UI_ANY_ROLE, "More")), "Next");
  ui_label ("^Finish within 18, a speedup of 2.00.$");
  ui_no_label ("^Solved!");
}

UI_TEST (homework_has_no_check)
{
  ui_start_with_file (
      ui_write (
          "ann.partita",
          SIX_WITH ("\"processors\": 2, \"task\": {\"student\": \"Ann\", \"variant\": \"B\"}, "
                    "\"challenge\": {\"kind\": \"best\", \"instructions\": \"Due Friday\"}")),
      "");
  ui_label ("^Finish as early as you can on exactly 2");
  ui_label ("^Due Friday$");
  ui_wait_for_jobs ();
  ui_press_on_vertices ("DEF", "2");
  ui_keys ("ctrl+Return i");
  ui_label ("^2 processors finish in 19");
  UI_ASSERT_LACKS (ui_labels (NULL), "Check|Hint|Why|Best on");
  ui_press ("Save to Hand In");
  ui_label ("to hand in is “ann.partita”");
  UI_WAIT (ui_matches (ui_read_json ("ann.partita"), "\"partition\":\\[1,1,1,2,2,2\\]"));
}

UI_TEST (unsaved_work_is_asked_about)
{
  ui_start_with_six_solved ();
  ui_press_on_vertices ("A", "p");
  ui_keys ("ctrl+l");
  ui_fill ("Puzzle number", "9-9");
  ui_keys ("Return");
  ui_label ("^Type a level from 1 to");
  ui_fill ("Puzzle number", "1-1");
  ui_keys ("Return");
  ui_press ("Cancel");
  ui_find ("Solve");
  g_assert_false (ui_action_is_enabled ("win.next-puzzle"));
}
