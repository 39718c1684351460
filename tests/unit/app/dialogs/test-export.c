/* Exporting graphs, partitions and pictures. */

#include "support/ui/pt-ui-pages.h"

static void
save_in_format (const char *format, const char *path)
{
  ui_press (format);
  ui_press ("Save…");
  ui_choose_file (path);
  ui_label (ui_format ("Exported “%s”", path));
}

/* Returns: the text of the exported PDF, without white space. */
static const char *
export_text (const char *picture, const char *path)
{
  ui_export_picture (picture, NULL, path);
  return ui_replace (ui_run (ui_format ("pdftotext %s -", path)), "\\s", "");
}

UI_TEST (a_graph_and_its_partition)
{
  ui_start_with_file (ui_write ("six.csv", UI_SIX), "--speedup 1.8");
  ui_label ("2 processors");
  ui_action ("win.export-graph");
  ui_label ("Task times are left out. The split is left out.");
  save_in_format ("METIS", "out.graph");
  ui_action ("win.export-partition");
  save_in_format ("METIS", "out.part");
  UI_ASSERT_MATCHES (ui_run ("partita-cli evaluate out.graph out.part --json"),
                     "\"tk\": ?19(\\.0)?,");
}

UI_TEST (a_mapping_keeps_its_ranks_and_makes_a_rankfile)
{
  ui_start_with_file (ui_write ("six.csv", UI_SIX), "");
  ui_open_file (ui_write ("boxes.hosts", "fast slots=4 speed=2\nslow slots=4\n"));
  ui_label ("The machine is now");
  ui_open_file (ui_write ("six.part", "1\n1\n1\n7\n7\n7\n"));
  ui_label ("Kept “six.part” as an attempt");
  ui_action ("win.export-partition");
  save_in_format ("Open MPI rankfile", "job.rankfile");
  UI_ASSERT_MATCHES (ui_read ("job.rankfile"), "rank 2=fast slot=1 .*\nrank 3=slow slot=3 ");
}

UI_TEST (pictures_for_slides_and_the_curve_as_numbers)
{
  ui_start_with_six_solved ();
  UI_ASSERT_MATCHES (export_text (NULL, "slide.pdf"), "3processors·finishtimeTk18");

  /* The ending that is typed wins over the button. */
  ui_export_picture ("Graph", NULL, "graph.svg");
  UI_ASSERT_MATCHES (ui_run ("xmllint --xpath 'local-name(/*)' graph.svg"), "^svg$");

  ui_export_picture ("Curve", "CSV", "curve.csv");
  g_assert_cmpstr (ui_extract (ui_read ("curve.csv"), "(?m)^[^,\n]*,([^,\n]*)"), ==,
                   "tk 36 19 18 17 16 13");
}

UI_TEST (pictures_follow_the_switch_for_labels)
{
  ui_start_with_six_solved ();
  UI_ASSERT_MATCHES (export_text ("Graph", "with.pdf"), "A");
  ui_menu ("Main Menu", "Show Labels");
  g_assert_cmpstr (export_text ("Graph", "without.pdf"), ==, "");
}

UI_TEST (steps_and_compare_export_what_they_show)
{
  ui_start_with_six_solved ();
  ui_show_steps ();
  ui_label ("36 / 2 = 18");
  ui_keys ("Right*10");
  ui_label ("finishes at 36");
  UI_ASSERT_MATCHES (export_text ("Load bars", "bars.pdf"), "36");
  UI_ASSERT_MATCHES (export_text ("Chart of this step", "chart.pdf"), "90");

  ui_keys ("End h");
  ui_label ("gives an answer away");
  g_assert_null (ui_all (ui_open_export_dialog (), UI_ANY_ROLE, "Load bars")[0]);
  ui_press ("Cancel");
  ui_gone ("Copy");

  ui_show_comparison ();
  ui_label ("The answers are hidden");
  UI_ASSERT_LACKS (export_text (NULL, "hidden.pdf"), "Finishtime");
  UI_ASSERT_LACKS (export_text ("Sheet", "hidden-sheet.pdf"), "Tk");
  ui_keys ("h");
  ui_label ("^Every method finishes at 19");
  UI_ASSERT_MATCHES (export_text (NULL, "all.pdf"), "Kernighan–Lin.*Automatic.*Finishtime19");
  UI_ASSERT_MATCHES (export_text ("Sheet", "method.pdf"),
                     "Kernighan–Lin2processors·finishtimeTk19");
}

UI_TEST (a_title_and_the_view_as_zoomed)
{
  GtkWidget *dialog;

  ui_start_with_six_solved ();
  ui_click_background ();
  ui_keys ("ctrl+plus*8");
  UI_ASSERT_LACKS (export_text ("Graph", "part.pdf"), "A");

  dialog = ui_open_export_dialog ();
  ui_fill ("Title", "<b>Mine");
  ui_press_in (dialog, "Graph");
  ui_press_in (dialog, "As zoomed");
  ui_press_in (dialog, "Save…");
  ui_choose_file ("whole.pdf");
  ui_label ("Exported “whole.pdf”");
  UI_ASSERT_MATCHES (ui_run ("pdftotext whole.pdf -"), "(?s)<b>Mine.*A");
}

static gboolean
is_offered (GFile *expected)
{
  g_autoptr (GFile) file = NULL;

  if (GTK_IS_FILE_CHOOSER (ui_windows ()[0]))
    file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (ui_windows ()[0]));
  return file != NULL && g_file_equal (file, expected);
}

UI_TEST (a_picture_is_offered_beside_its_graph_and_under_its_title)
{
  g_autoptr (GFile) expected = g_file_new_for_path ("course/Week 3.pdf");

  ui_run ("mkdir course");
  ui_write ("course/six.csv", UI_SIX);
  ui_run ("gzip course/six.csv");
  ui_start_with_example ();
  ui_keys ("ctrl+o");
  ui_choose_file ("course/six.csv.gz");
  ui_window ("six");
  ui_open_export_dialog ();
  ui_fill ("Title", "Week 3");
  ui_press ("Save…");
  UI_WAIT (is_offered (expected));
}

UI_TEST (enter_saves_and_does_not_cancel)
{
  ui_start_with_six_solved ();
  ui_open_export_dialog ();
  ui_keys ("Return");
  ui_choose_file ("slide.pdf");
  UI_WAIT (g_str_has_prefix (ui_read ("slide.pdf"), "%PDF"));
}

static void
copy_picture (const char *picture, const char *format)
{
  GtkWidget *dialog = ui_open_export_dialog ();

  ui_press_in (dialog, picture);
  if (format != NULL)
    ui_press_in (dialog, format);
  ui_press_in (dialog, "Copy");
  ui_wait_for_windows (1);
  ui_wait_for_jobs ();
}

UI_TEST (pictures_and_text_are_copied)
{
  ui_start_with_six_solved ();
  copy_picture ("Load bars", NULL);
  g_assert_true (g_str_has_prefix (ui_paste ("image/png"), "\x89PNG"));
  copy_picture ("Graph", "TikZ");
  UI_ASSERT_MATCHES (ui_paste ("UTF8_STRING"), "\\Q\\begin{tikzpicture}");
}

UI_TEST (tikz_warns_of_a_letter_that_pdflatex_lacks)
{
  GtkWidget *dialog;

  ui_start_with_file (ui_write ("names.csv", ",Þór,b\nÞór,5,1\nb,1,5\n"), "--speedup 1.5");
  ui_label ("2 processors");
  dialog = ui_open_export_dialog ();
  ui_press_in (dialog, "Graph");
  ui_press_in (dialog, "TikZ");
  ui_label ("may stop at “Þ”");

  /* When the typed ending chooses TikZ, the warning comes with the export. */
  ui_press_in (dialog, "PDF");
  ui_no_label ("may stop at");
  ui_press_in (dialog, "Save…");
  ui_choose_file ("graph.tex");
  ui_label ("Exported “graph.tex”");
  ui_label ("may stop at “Þ”");
}
