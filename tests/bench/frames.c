/* Times the frames of the real graph view, or of the matrix, while it is panned, zoomed and pointed
 * at.
 *
 * Usage: frames graph|matrix FAMILY N_VERTICES. Prints the number of edges, and then for each kind
 * of frame the median, the 95th centile and the worst, in ms from the input to the end of painting.
 */

#include <adwaita.h>
#include <math.h>
#include <stdlib.h>

#include "app/partition/matrix/pt-matrix-grid.h"
#include "app/widgets/graph/pt-graph-view.h"
#include "base/pt-job.h"
#include "layout/pt-layout.h"
#include "model/pt-generate.h"
#include "workspace/views/pt-views.h"

#define N_FRAMES 100
#define N_GROUPS 64
#define WIDTH 1280
#define HEIGHT 800

typedef struct
{
  GtkWidget *view;
  void (*act) (GtkWidget *view, guint frame);
  gint64 start; /* Of the frame under way, or 0. */
  guint n_frames;
  double ms[N_FRAMES];
} Trial;

/* Input is given to the view's own controllers, as GTK would give it. */
static void
send (GtkWidget *view, GType type, const char *signal, double x, double y)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (view);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);
      gboolean handled;

      if (G_OBJECT_TYPE (controller) == type)
        g_signal_emit_by_name (controller, signal, x, y, &handled);
    }
}

static void
hover (GtkWidget *view, guint frame)
{
  send (view, GTK_TYPE_EVENT_CONTROLLER_MOTION, "motion", WIDTH / 2.0 + 200 * cos (0.1 * frame),
        HEIGHT / 2.0 + 2 * frame * sin (0.1 * frame));
  gtk_widget_queue_draw (view);
}

static void
pan (GtkWidget *view, guint frame)
{
  send (view, GTK_TYPE_EVENT_CONTROLLER_SCROLL, "scroll", 0.3 * cos (0.06 * frame),
        0.3 * sin (0.06 * frame));
}

static void
zoom (GtkWidget *view, guint frame)
{
  /* The matrix goes in towards its cells, and out again. */
  if (PT_IS_MATRIX_GRID (view))
    pt_matrix_grid_zoom_by (PT_MATRIX_GRID (view), frame < N_FRAMES / 2 ? 1.2 : 1 / 1.2);
  else if (frame / 10 % 2 == 0)
    pt_graph_view_zoom_in (PT_GRAPH_VIEW (view));
  else
    pt_graph_view_zoom_out (PT_GRAPH_VIEW (view));
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  Trial *trial = data;

  trial->start = g_get_monotonic_time ();
  trial->act (trial->view, trial->n_frames);
  return G_SOURCE_CONTINUE;
}

static void
on_painted (Trial *trial)
{
  if (trial->start != 0 && trial->n_frames < N_FRAMES)
    trial->ms[trial->n_frames++] = (double) (g_get_monotonic_time () - trial->start) / 1000;
  trial->start = 0;
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
run_trial (GtkWidget *view, void (*act) (GtkWidget *view, guint frame))
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (view);
  Trial trial = { view, act };
  gulong handler = g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (on_painted), &trial);
  guint tick = gtk_widget_add_tick_callback (view, on_tick, &trial, NULL);

  while (trial.n_frames < N_FRAMES)
    g_main_context_iteration (NULL, TRUE);
  gtk_widget_remove_tick_callback (view, tick);
  g_signal_handler_disconnect (clock, handler);

  qsort (trial.ms, N_FRAMES, sizeof *trial.ms, compare_times);
  g_print (" %.2f %.2f %.2f", trial.ms[N_FRAMES / 2], trial.ms[N_FRAMES * 95 / 100],
           trial.ms[N_FRAMES - 1]);
}

/* The workspace is stopped, so that its search for the curve takes no time from the frames. */
static void
show_matrix (PtMatrixGrid *grid, const PtDiagramData *data)
{
  g_autoptr (PtContents) contents =
      pt_contents_new (data->graph, g_bytes_get_data (data->positions, NULL));
  g_autoptr (PtDocument) document = pt_document_new (contents);
  PtWorkspace *workspace = pt_workspace_new ();

  pt_workspace_set_document (workspace, document);
  pt_workspace_set_partition (workspace, data->partition);
  while (pt_views_get_traffic (pt_workspace_get_views (workspace)) == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_object_run_dispose (G_OBJECT (workspace));
  pt_job_wait_for_all ();
  pt_matrix_grid_set_workspace (grid, workspace);
  g_object_set_data_full (G_OBJECT (grid), "workspace", workspace, g_object_unref);
}

static void
show_graph (GtkWidget *view, PtFamily family, guint n_vertices)
{
  PtRecipe recipe = pt_recipe_default (family, n_vertices, 1);
  PtPoint *points = NULL;
  g_autoptr (PtGraph) graph = pt_generate (&recipe, &points, NULL);
  g_autofree guint32 *groups = g_new (guint32, n_vertices);
  g_autoptr (PtPartition) partition = NULL;
  g_autoptr (GBytes) positions = NULL;

  if (points == NULL)
    points = pt_layout_automatic (graph, 1, NULL, NULL);
  positions = g_bytes_new_take (points, n_vertices * sizeof *points);
  for (guint v = 0; v < n_vertices; v++)
    groups[v] = (guint32) ((guint64) v * N_GROUPS / n_vertices);
  partition = pt_partition_new (n_vertices, groups);

  if (PT_IS_MATRIX_GRID (view))
    show_matrix (PT_MATRIX_GRID (view), &(PtDiagramData){ graph, positions, partition });
  else
    pt_graph_view_set_data (PT_GRAPH_VIEW (view), &(PtDiagramData){ graph, positions, partition });
  g_print ("%u", graph->n_edges);
}

int
main (int argc, char **argv)
{
  GtkWidget *window, *view;
  PtFamily family;

  if (argc != 4 || !pt_family_from_string (argv[2], &family))
    return EXIT_FAILURE;

  adw_init ();
  view = g_str_equal (argv[1], "matrix") ? g_object_new (PT_TYPE_MATRIX_GRID, NULL)
                                         : pt_graph_view_new ();
  window = g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", WIDTH,
                         "default-height", HEIGHT, "child", view, NULL);
  show_graph (view, family, (guint) g_ascii_strtoull (argv[3], NULL, 10));
  gtk_window_present (GTK_WINDOW (window));

  /* Hover starts while the first picture and the index are still being made. */
  run_trial (view, hover);
  pt_job_wait_for_all ();
  /* A matrix that is all in view cannot be panned. */
  if (PT_IS_MATRIX_GRID (view))
    pt_matrix_grid_zoom_by (PT_MATRIX_GRID (view), 2);
  run_trial (view, pan);
  run_trial (view, zoom);
  g_print ("\n");

  gtk_window_destroy (GTK_WINDOW (window));
  pt_job_wait_for_all ();
  return EXIT_SUCCESS;
}
