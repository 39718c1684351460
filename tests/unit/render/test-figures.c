/* Pictures as files. */

#include <string.h>

#include "base/pt-error.h"
#include "model/pt-graph-builder.h"
#include "render/pt-figure.h"
#include "support/pt-test-graphs.h"

static PtStyle style;

static GBytes *
scatter (PtRandom *random, guint n_vertices)
{
  PtPoint *points = g_new (PtPoint, n_vertices);

  for (guint v = 0; v < n_vertices; v++)
    points[v] = (PtPoint){ 130.0 * (v % 4), 30.0 * v + pt_random_below (random, 20) };
  return g_bytes_new_take (points, n_vertices * sizeof *points);
}

static char *
write_text (PtFigure figure, PtPictureFormat format, const PtFigureData *data)
{
  g_autoptr (PtPicture) picture = pt_figure_new (figure, data);
  g_autoptr (GBytes) bytes = pt_picture_encode (picture, &style, format, NULL);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
assert_encodes (const PtPicture *picture, PtPictureFormat format)
{
  static const char *const starts[PT_PICTURE_N_FORMATS] = { "<?xml", "%PDF-1.5", "\x89PNG", "% ",
                                                            "" };
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = pt_picture_encode (picture, &style, format, &error);

  if (!pt_picture_supports (picture, format))
    {
      g_assert_error (error, PT_ERROR, PT_ERROR_UNSUPPORTED);
      return;
    }
  g_assert_no_error (error);
  g_assert_cmpint (memcmp (g_bytes_get_data (bytes, NULL), starts[format], strlen (starts[format])),
                   ==, 0);
}

static void
test_any_weights_can_be_exported (void)
{
  PtRandom random = { 5 };

  for (guint round = 0; round < 15; round++)
    {
      guint n_vertices = 1 + round;
      g_autoptr (PtGraph) graph = graph_random (&random, n_vertices);
      g_autoptr (GBytes) positions = scatter (&random, n_vertices);
      g_autofree guint32 *groups = g_new (guint32, n_vertices);
      g_autoptr (PtPartition) partition = NULL;
      g_autoptr (PtCurve) curve = pt_curve_new ();
      g_autoptr (GPtrArray) pictures = NULL;

      for (guint v = 0; v < n_vertices; v++)
        groups[v] = pt_random_below (&random, n_vertices);
      partition = pt_partition_new (n_vertices, groups);
      pt_curve_merge (curve, &(PtCurvePoint){ 1, graph->serial_ticks, 0, partition });
      pictures = pt_figure_list (
          &(PtFigureData){ "Title",
                           { graph, positions, partition },
                           { graph, graph->serial_ticks / 3, curve, .max_groups = 9 * round } });

      g_assert_cmpuint (pictures->len, ==, PT_N_FIGURES);
      for (guint i = 0; i < pictures->len; i++)
        assert_encodes (pictures->pdata[i], round % PT_PICTURE_N_FORMATS);
    }
}

static void
test_tables_hold_the_numbers (void)
{
  PtRandom random = { 6 };
  g_autoptr (PtGraph) graph = graph_from_matrix ("1.5 0.25 0\n0.25 2 0\n0 0 4");
  g_autoptr (GBytes) positions = scatter (&random, 3);
  g_autoptr (PtPartition) partition = partition_from_digits ("131");
  g_autoptr (PtCurve) curve = pt_curve_new ();
  PtFigureData data = { NULL, { graph, positions, partition }, { graph, -1, curve } };
  g_autofree char *loads = NULL;
  g_autofree char *points = NULL;

  pt_curve_merge (curve, &(PtCurvePoint){ 1, 750, 750, partition });
  pt_curve_merge (curve, &(PtCurvePoint){ 2, 400, 375, partition });
  loads = write_text (PT_FIGURE_BARS, PT_PICTURE_CSV, &data);
  points = write_text (PT_FIGURE_CURVE, PT_PICTURE_CSV, &data);

  g_assert_cmpstr (loads, ==,
                   "group,vertices,compute,communication,load\n"
                   "1,2,5.5,0.25,5.75\n3,1,2,0.25,2.25\n");
  g_assert_cmpstr (points, ==,
                   "np,tk,tk_lower_bound,proven,speedup\n1,7.5,7.5,true,1\n2,4,3.75,false,1.875\n");

  data.plot.hidden = TRUE;
  g_assert_null (pt_figure_new (PT_FIGURE_CURVE, &data));
}

static void
test_names_stay_text (void)
{
  static const char *const names[][2] = {
    { "<b>&", "\\textless{}b\\textgreater{}\\&" },
    { "a\"b\\", "a\\texttt{\\char34}b\\textbackslash{}" },
    { "}\\input{x}%", "\\}\\textbackslash{}input\\{x\\}\\%" },
    { "$_^#~\n\n", "\\$\\_\\textasciicircum{}\\#\\textasciitilde{}  " },
    { "数据库", "数据库" },
    { "=1+1", "=1+1" },
    { "\xef\xbf\xbf", "" },
  };
  PtRandom random = { 7 };
  g_autoptr (PtGraphBuilder) builder = pt_graph_builder_new ();
  g_autoptr (GBytes) positions = scatter (&random, G_N_ELEMENTS (names));
  g_autoptr (PtGraph) graph = NULL;
  g_autoptr (PtPicture) sheet = NULL;
  g_autofree char *tikz = NULL;
  PtFigureData data = { "<b>& \xff" };

  for (guint v = 0; v < G_N_ELEMENTS (names); v++)
    pt_graph_builder_add_vertex (builder, names[v][0], 1);
  graph = pt_graph_builder_end (builder);
  data.diagram = (PtDiagramData){ graph, positions };

  tikz = write_text (PT_FIGURE_GRAPH, PT_PICTURE_TIKZ, &data);
  for (guint v = 0; v < G_N_ELEMENTS (names); v++)
    g_assert_nonnull (strstr (tikz, names[v][1]));

  sheet = pt_figure_new (PT_FIGURE_SHEET, &data);
  assert_encodes (sheet, PT_PICTURE_PDF);
  assert_encodes (sheet, PT_PICTURE_SVG);
}

static void
test_the_ending_names_the_format (void)
{
  g_autoptr (GError) error = NULL;
  PtPictureFormat format;

  g_assert_true (pt_picture_format_from_name ("a.b/Slide.PDF", &format, NULL));
  g_assert_cmpint (format, ==, PT_PICTURE_PDF);
  g_assert_true (pt_picture_format_from_name ("tikz", &format, NULL));
  g_assert_cmpint (format, ==, PT_PICTURE_TIKZ);
  g_assert_false (pt_picture_format_from_name ("photo.jpg", &format, &error));
  g_assert_true (g_str_has_prefix (error->message, "photo.jpg: "));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  pt_style_init (&style, PT_STYLE_PRINT, NULL, 0);

  g_test_add_func ("/figures/any-weights-can-be-exported", test_any_weights_can_be_exported);
  g_test_add_func ("/figures/tables-hold-the-numbers", test_tables_hold_the_numbers);
  g_test_add_func ("/figures/names-stay-text", test_names_stay_text);
  g_test_add_func ("/figures/the-ending-names-the-format", test_the_ending_names_the_format);

  return g_test_run ();
}
