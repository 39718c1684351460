/* Steps through a lecture in the real window, on a small graph and on one of 5,000 tasks.
 *
 * For each it prints a row: the median and the longest time from the action until the next frame
 * has been painted, and the most CPU time that the GTK thread took for that, all in ms. */

#include <stdlib.h>
#include <time.h>

#include "document/pt-document-format.h"
#include "support/ui/pt-ui-pages.h"

#define N_SCENES 8
#define N_STEPS (4 * (N_SCENES - 1))

static double
get_thread_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static void
on_painted (gboolean *is_painted)
{
  *is_painted = TRUE;
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* The scenes differ in their partition, their view and their page. */
static void
make_lecture (guint n_vertices)
{
  static const char *const keys[N_SCENES - 1] = { "s", "b", "y", "m", "m b", "alt+2", "alt+4" };
  PtRecipe recipe = pt_recipe_default (PT_FAMILY_GRID, n_vertices, 1);
  g_autoptr (PtContents) contents = pt_contents_generate (&recipe, NULL);
  g_autoptr (GFile) file = g_file_new_for_path ("grid.partita");

  g_clear_pointer (&contents->title, g_free);
  g_assert_true (pt_contents_save (contents, file, NULL, NULL));
  ui_start_with_file ("grid.partita", "");
  ui_label ("^Fewest possible");
  ui_keys ("ctrl+m");
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      ui_keys (keys[i]);
      ui_keys ("ctrl+m");
    }
  ui_action ("win.save-as");
  ui_choose_file ("lecture.partita");
  ui_window ("lecture");
  ui_open_file ("lecture.partita");
  ui_label ("^1 of 8$");
}

static void
measure (guint n_vertices)
{
  double ms[N_STEPS], most_cpu = 0;
  gboolean is_painted;
  GtkWidget *window;

  make_lecture (n_vertices);
  window = ui_windows ()[0];
  g_signal_connect_swapped (gtk_widget_get_frame_clock (window), "after-paint",
                            G_CALLBACK (on_painted), &is_painted);
  for (guint i = 0; i < N_STEPS; i++)
    {
      gint64 start = g_get_monotonic_time ();
      double cpu = get_thread_ms ();

      is_painted = FALSE;
      gtk_widget_activate_action (
          window, i / (N_SCENES - 1) % 2 == 0 ? "win.next-scene" : "win.previous-scene", NULL);
      while (!is_painted)
        g_main_context_iteration (NULL, TRUE);
      ms[i] = (double) (g_get_monotonic_time () - start) / 1e3;
      most_cpu = MAX (most_cpu, get_thread_ms () - cpu);
      UI_WAIT (g_get_monotonic_time () > start + 300 * G_TIME_SPAN_MILLISECOND);
    }
  g_signal_handlers_disconnect_by_data (gtk_widget_get_frame_clock (window), &is_painted);
  qsort (ms, G_N_ELEMENTS (ms), sizeof *ms, compare_times);
  g_printerr ("row\t%u\t%g\t%g\t%g\n", n_vertices, ms[N_STEPS / 2], ms[N_STEPS - 1], most_cpu);
}

static void
run_small (void)
{
  measure (16);
}

static void
run_large (void)
{
  measure (5000);
}

__attribute__ ((constructor)) static void
add_runs (void)
{
  ui_add_test ("/bench", "small", run_small);
  ui_add_test ("/bench", "large", run_large);
}
