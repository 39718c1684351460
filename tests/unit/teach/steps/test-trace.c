#include <math.h>

#include "layout/pt-layout.h"
#include "model/pt-generate.h"
#include "model/pt-graph-builder.h"
#include "render/processors/pt-contraction.h"
#include "solve/pt-solve.h"
#include "support/pt-test-graphs.h"
#include "teach/steps/pt-digits.h"
#include "teach/steps/pt-miss.h"
#include "teach/steps/pt-outcome.h"
#include "teach/steps/pt-trace.h"

static PtTrace *
trace (PtTraceSetup setup)
{
  g_autoptr (GBytes) positions = g_bytes_new_take (pt_layout_circle (setup.graph, NULL),
                                                   setup.graph->n_vertices * sizeof (PtPoint));
  g_autoptr (GError) error = NULL;
  PtTrace *result;

  setup.positions = positions;
  result = pt_trace_new (&setup, NULL, &error);
  g_assert_no_error (error);
  return result;
}

static void
assert_step (PtTrace *run, guint step, const char *facts, const char *sentence)
{
  g_autoptr (PtFrame) frame = pt_trace_dup_frame (run, step, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < frame->n_facts; i++)
    g_string_append_printf (text, i > 0 ? " %s" : "%s", frame->facts[i].value.text);
  g_assert_cmpstr (text->str, ==, facts);
  if (!g_str_has_prefix (frame->sentence, sentence))
    g_assert_cmpstr (frame->sentence, ==, sentence);
}

static void
assert_working (PtTrace *run, guint step, const char *working)
{
  g_autoptr (PtFrame) frame = pt_trace_dup_frame (run, step, NULL);

  g_assert_cmpstr (frame->working, ==, working);
}

static PtFrame *
dup_last_frame (PtTrace *run)
{
  return pt_trace_dup_frame (run, pt_trace_get_last_step (run), NULL);
}

static void
test_sequential_search_on_six (void)
{
  g_autoptr (PtGraph) six = graph_six ();
  g_autoptr (PtTrace) run = trace ((PtTraceSetup){ PT_METHOD_EQ2_1, six, .speedup = 2 });
  g_autoptr (PtFrame) start = pt_trace_dup_frame (run, 0, NULL);
  g_autofree char *sizes = pt_chart_tally.dup_description (start->tally, PT_NO_PART);
  g_autoptr (PtFrame) tenth = pt_trace_dup_frame (run, 10, NULL);
  g_autofree char *digits = pt_chart_digits.dup_description (tenth, PT_NO_PART);

  g_assert_cmpstr (sizes, ==, "Splits in each class: 1 (1), 31 (2), 90 (3), 65 (4), 15 (5), 1 (6)");
  g_assert_cmpstr (digits, ==, "chi 1 1 2 1 1 2, psi 1 1 2 2 2 2");
  assert_working (run, 0, "limit = 36 / 2 = 18");
  assert_working (run, 8, "Tk = max(19, 19) = 19 > 18");
  assert_working (run, 48, "Tk = max(18, 17, 17) = 18 ≤ 18");
  g_assert_cmpuint (pt_trace_get_last_step (run), ==, 48);
  assert_step (run, 48, "48 18", "The search stops after 48 splits: 3 processors (AB, CD, EF)");
  assert_step (run, 2, "2 35", "Class 2 begins");
  assert_step (run, 1, "1 36", "Tk 36 is over the limit 18, and class 1 has no more");

  g_assert_cmpuint (pt_trace_find_next (run, PT_LANDMARK_CHAPTER, 1), ==, 2);
  g_assert_cmpuint (pt_trace_find_next (run, PT_LANDMARK_CHAPTER, 2), ==, 33);
  g_assert_cmpuint (pt_trace_find_next (run, PT_LANDMARK_CHAPTER, 33), ==, 48);
}

static void
assert_probes (PtTrace *run, const guint *expected)
{
  g_autoptr (PtFrame) end = pt_trace_dup_frame (run, pt_trace_get_last_step (run), NULL);

  g_assert_true (end->concluded);
  g_assert_cmpuint (end->n_probes, ==, 3);
  for (guint i = 0; i < 3; i++)
    g_assert_cmpuint (end->probes[i], ==, expected[i]);
}

static void
test_binary_search_on_six (void)
{
  g_autoptr (PtGraph) six = graph_six ();
  g_autoptr (PtTrace) run = trace ((PtTraceSetup){ PT_METHOD_EQ3_1, six, .speedup = 2 });

  assert_probes (run, (guint[]){ 4, 3, 2 });
  assert_working (run, 0, "low = 2, middle = 4, high = 6\nlimit = 36 / 2 = 18");
  assert_working (run, 52, "low = 3, high = 3\nTk = max(18, 17, 17) = 18 ≤ 18");
  assert_step (run, 52, "51 18", "The search stops after 51 splits: 3 processors");
}

static void
test_binary_search_misses_on_pairs (void)
{
  g_autoptr (PtGraph) pairs = graph_pairs ();
  g_autoptr (PtTrace) run = trace ((PtTraceSetup){ PT_METHOD_EQ3_1, pairs, .speedup = 2.5 });
  g_autoptr (PtCurve) curve = pt_solve_curve (pairs, &(PtGoal){ 0 }, NULL, NULL, NULL, NULL);
  guint n_missed;
  g_autofree char *miss = pt_dup_miss (pairs, curve, 24, 0, &n_missed);

  assert_probes (run, (guint[]){ 4, 5, 6 });
  assert_step (run, 83, "82 –", "The search ends after 82 splits and has found nothing");
  g_assert_cmpuint (pt_find_rise (curve), ==, 4);
  g_assert_cmpuint (n_missed, ==, 3);
  g_assert_nonnull (
      strstr (miss, "3 processors reach the target, with Tk 22. When class 4 failed"));

  g_assert_null (pt_dup_miss (pairs, curve, 24, 3, &n_missed));
  g_assert_null (pt_dup_miss (pairs, curve, 21, 0, NULL));
  g_assert_cmpuint (n_missed, ==, 0);
}

static void
test_pins_can_mislead_without_a_rise (void)
{
  const guint32 pins[] = { 0, 0, 1, 1, 2, 2 };
  g_autoptr (PtGraph) six = graph_six ();
  g_autoptr (PtTrace) run =
      trace ((PtTraceSetup){ PT_METHOD_EQ3_1, six, .speedup = 2, .pins = pins });
  g_autoptr (PtCurve) curve =
      pt_solve_curve (six, &(PtGoal){ .pins = pins }, NULL, NULL, NULL, NULL);
  g_autofree char *miss = pt_dup_miss (six, curve, 18, 0, NULL);

  assert_probes (run, (guint[]){ 4, 5, 6 });
  g_assert_true (
      g_str_has_suffix (miss, "class 4 failed it wrongly ruled out all smaller classes."));
}

/* Improvements are found by a shortcut, so check them against every step. */
static void
assert_improvements (PtTrace *run, guint examined)
{
  gint64 best = G_MAXINT64;

  for (guint step = 1; step <= examined && step < pt_trace_get_last_step (run); step++)
    {
      g_autoptr (PtFrame) frame = pt_trace_dup_frame (run, step, NULL);
      gboolean better = frame->loads->tk < best || frame->loads->tk <= frame->limit;

      g_assert_cmpint (pt_trace_find_next (run, PT_LANDMARK_IMPROVEMENT, step - 1) == step, ==,
                       better);
      best = MIN (best, frame->loads->tk);
    }
}

static void
test_searches_end_as_the_solver_does (void)
{
  PtRandom random = { 5 };

  for (guint round = 0; round < 120; round++)
    {
      guint n = 1 + pt_random_below (&random, 7);
      g_autoptr (PtGraph) graph = graph_random (&random, n);
      const guint32 pins[] = { 0, PT_NONE, 1, 0, PT_NONE, PT_NONE, PT_NONE };
      PtGoal goal = { .speedup = 1 + pt_random_below (&random, 12) / 10.0,
                      .method = round % 2 ? PT_METHOD_EQ3_1 : PT_METHOD_EQ2_1,
                      .pins = round % 3 ? NULL : pins };
      g_autoptr (PtAnswer) answer = pt_solve (graph, &goal, NULL, NULL, NULL);
      g_autoptr (PtTrace) run =
          trace ((PtTraceSetup){ goal.method, graph, .speedup = goal.speedup, .pins = goal.pins });
      g_autoptr (PtFrame) end = pt_trace_dup_frame (run, pt_trace_get_last_step (run), NULL);

      g_assert_true (end->concluded);
      g_assert_cmpuint (end->n_found, ==, answer->n_groups);
      g_assert_cmpuint (g_ascii_strtoull (end->facts[0].value.text, NULL, 10), ==,
                        answer->examined);
      g_assert_true (answer->partition == NULL
                         ? end->partition == NULL
                         : pt_partition_equal (end->partition, answer->partition));
      assert_improvements (run, (guint) answer->examined);
    }
}

static void
assert_same_frame (const PtFrame *a, const PtFrame *b)
{
  g_assert_cmpstr (a->sentence, ==, b->sentence);
  g_assert_true (a->partition == b->partition || pt_partition_equal (a->partition, b->partition));
}

static void
test_a_long_search_can_be_entered_anywhere (void)
{
  const guint steps[] = { 7, 249999, 250000, 250001, 500000, 678570 };
  PtRecipe recipe = pt_recipe_default (PT_FAMILY_COMPLETE, 11, 1);
  g_autoptr (PtGraph) graph = pt_generate (&recipe, NULL, NULL);
  g_autoptr (PtTrace) run = trace ((PtTraceSetup){ PT_METHOD_EQ2_1, graph, .speedup = 11 });
  g_autoptr (GPtrArray) frames = g_ptr_array_new_with_free_func ((GDestroyNotify) pt_frame_unref);

  /* Bell's number for 11, and the step that sums up. */
  g_assert_cmpuint (pt_trace_get_last_step (run), ==, 678570 + 1);
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    g_ptr_array_add (frames, pt_trace_dup_frame (run, steps[i], NULL));
  for (gsize i = G_N_ELEMENTS (steps); i-- > 0;)
    {
      g_autoptr (PtFrame) again = pt_trace_dup_frame (run, steps[i], NULL);

      assert_same_frame (again, frames->pdata[i]);
      g_assert_cmpuint (g_ascii_strtoull (again->facts[0].value.text, NULL, 10), ==, steps[i]);
    }
  g_assert_cmpuint (((PtFrame *) frames->pdata[5])->partition->n_groups, ==, 11);
}

static void
test_an_endless_search_is_cut_short (void)
{
  g_autoptr (PtGraph) mesh = graph_mesh (50, 50);
  g_autoptr (PtTrace) run = trace ((PtTraceSetup){ PT_METHOD_EQ2_1, mesh, .speedup = 8 });
  g_autoptr (PtFrame) end = pt_trace_dup_frame (run, pt_trace_get_last_step (run), NULL);

  g_assert_false (end->concluded);
  g_assert_true (g_str_has_prefix (end->sentence, "The steps end here"));
}

static void
test_kernighan_lin_on_six (void)
{
  g_autoptr (PtGraph) six = graph_six ();
  g_autoptr (PtPartition) start = partition_from_digits ("112122");
  g_autoptr (PtTrace) run =
      trace ((PtTraceSetup){ PT_METHOD_KERNIGHAN_LIN, six, .n_groups = 2, .start = start });
  g_autoptr (PtFrame) gains = pt_trace_dup_frame (run, 1, NULL);
  g_autoptr (PtFrame) swapped = pt_trace_dup_frame (run, 2, NULL);
  const char *const expected[] = { "−1", "−1", "+5", "+5", "−1", "−1" };

  for (guint v = 0; v < 6; v++)
    {
      g_assert_cmpstr (gains->notes[v], ==, expected[v]);
      g_assert_cmpint (swapped->locked[v], ==, v == 2 || v == 3);
    }
  assert_step (run, 0, "9 28", "Start from processors 1 and 2");
  assert_step (run, 2, "1 19", "Swap C and D: gain +8");
  assert_step (run, 3, "11 30", "Swap A and E: gain −10");
  assert_step (run, 4, "9 28", "Swap B and F: gain +2");
  assert_step (run, 5, "1 19", "Keep 1 step of 3");
  assert_working (run, 1, "D(C) = 5 − 0 = +5");
  assert_working (run, 2, "D(C) + D(D) − 2w(C,D)\n= 5 + 5 − 2 = +8");
  assert_working (run, 3, "D(A) + D(E) − 2w(A,E)\n= −5 − 5 − 0 = −10");
  assert_working (run, 5, "cut = 9 − 8 = 1");
  g_assert_cmpuint (pt_trace_find_next (run, PT_LANDMARK_IMPROVEMENT, 0), ==, 2);
}

static void
draw (const PtTraceSetup *setup, const PtFrame *frame)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 300, 100);
  cairo_t *cr = cairo_create (surface);
  PtDiagramData data = pt_frame_get_diagram_data (frame, setup->positions);
  g_autoptr (PtDiagram) diagram = pt_diagram_new (&data, NULL);
  PtStyle style;

  pt_style_init (&style, PT_STYLE_LIGHT, NULL, 0);
  pt_diagram_draw_fitted (diagram, cr, &style, (PtRect){ 0, 0, 300, 100 });
  pt_frame_draw_overlay (frame, cr, &style, &(PtViewport){ 1 });
  if (frame->tally != NULL)
    pt_chart_tally.draw (frame->tally, cr, &style, (PtRect){ 0, 0, 300, 100 });
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
assert_backwards_equals_forwards (PtTrace *run)
{
  const PtTraceSetup *setup = pt_trace_get_setup (run);
  guint n_lines = g_strv_length ((char **) pt_trace_get_code (setup->method));
  g_autoptr (GPtrArray) frames = g_ptr_array_new_with_free_func ((GDestroyNotify) pt_frame_unref);
  const PtFrame *end;

  for (guint step = 0; step <= pt_trace_get_last_step (run); step++)
    g_ptr_array_add (frames, pt_trace_dup_frame (run, step, NULL));
  for (guint step = frames->len; step-- > 0;)
    {
      g_autoptr (PtFrame) frame = pt_trace_dup_frame (run, step, NULL);

      assert_same_frame (frame, frames->pdata[step]);
      g_assert_cmpuint (frame->line, <, n_lines);
      g_assert_nonnull (frame->sentence);
      g_assert_cmpint (frame->concluded, ==, step + 1 == frames->len);
      g_assert_true (frame->concluded || frame->working != NULL);
      g_assert_cmpfloat_with_epsilon (frame->graph->vertex_weight_sum,
                                      setup->graph->vertex_weight_sum, 1e-9);
      if (step < 8)
        draw (setup, frame);
    }
  end = frames->pdata[frames->len - 1];
  g_assert_cmpuint (end->loads->n_used, ==, setup->n_groups);
  g_assert_cmpuint (end->line, ==, n_lines - 1);
}

static void
test_every_step_of_every_method (void)
{
  PtMethodList methods = pt_method_list (PT_TRAIT_HEURISTIC);
  PtRandom random = { 6 };

  for (guint round = 0; round < 16; round++)
    {
      g_autoptr (PtGraph) graph = round == 0 ? graph_mesh (9, 8) : graph_random (&random, round);
      guint n_groups = round == 0 ? 5 : 1 + pt_random_below (&random, round);

      for (guint i = 0; i < methods.length; i++)
        {
          g_autoptr (PtTrace) run =
              trace ((PtTraceSetup){ methods.items[i], graph, .n_groups = n_groups });

          assert_backwards_equals_forwards (run);
        }
    }
}

static void
test_the_binary_search_shows_no_point_before_its_time (void)
{
  g_autoptr (PtGraph) six = graph_six ();
  g_autoptr (PtTrace) run = trace ((PtTraceSetup){ PT_METHOD_EQ3_1, six, .speedup = 2 });
  g_autoptr (PtCurve) curve = pt_solve_curve (six, &(PtGoal){ 0 }, NULL, NULL, NULL, NULL);

  for (guint step = 0; step <= 52; step++)
    {
      g_autoptr (PtFrame) frame = pt_trace_dup_frame (run, step, NULL);
      g_autoptr (PtCurve) seen = pt_outcome_dup_seen (frame, curve);

      g_assert_cmpuint (seen->points->len, ==, step < 2 ? 0 : step < 52 ? 1 : 6);
    }
}

static void
assert_comparison (const PtTraceSetup *setup, const PtCurve *curve, const char *expected)
{
  g_autoptr (PtTrace) run = trace (*setup);
  g_autoptr (PtFrame) end = dup_last_frame (run);
  g_autofree char *text = pt_outcome_dup_comparison (setup, end, curve);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_the_result_stands_beside_the_best (void)
{
  g_autoptr (PtGraph) pairs = graph_pairs ();
  g_autoptr (PtCurve) curve = pt_solve_curve (pairs, &(PtGoal){ 0 }, NULL, NULL, NULL, NULL);
  g_autoptr (PtGraph) six = graph_six ();
  g_autoptr (PtCurve) curve_of_six = pt_solve_curve (six, &(PtGoal){ 0 }, NULL, NULL, NULL, NULL);
  g_autoptr (PtCurve) unproven = pt_curve_new ();
  PtTraceSetup growing = { PT_METHOD_GROWING, pairs, .n_groups = 2 };
  PtTraceSetup multilevel = { PT_METHOD_MULTILEVEL, pairs, .n_groups = 2 };
  PtCurvePoint point = *pt_curve_find (curve, 2);

  assert_comparison (&growing, curve,
                     "It finishes at 51. The best split on as many processors finishes at 42.");
  assert_comparison (&multilevel, curve,
                     "It finishes at 42. No split on as many processors does better.");
  assert_comparison (&(PtTraceSetup){ PT_METHOD_EQ2_1, pairs, .speedup = 2.5 }, curve,
                     "It finishes at 22. No answer is known with fewer processors, or as many and "
                     "an earlier finish.");
  assert_comparison (&(PtTraceSetup){ PT_METHOD_EQ2_1, six, .speedup = 1.1 }, curve_of_six,
                     "It takes the first split within the limit, which finishes at 27. Another on "
                     "as many processors finishes at 19.");
  assert_comparison (&growing, unproven, NULL);

  point.tk_bound = 30;
  pt_curve_merge (unproven, &point);
  assert_comparison (
      &growing, unproven,
      "It finishes at 51. The best split found on as many processors finishes at 42.");
  assert_comparison (&multilevel, unproven,
                     "It finishes at 42. No better split on as many processors is known.");
}

static void
test_multilevel_draws_the_contracted_graph (void)
{
  g_autoptr (PtGraph) pairs = graph_pairs ();
  g_autoptr (PtGraph) tenths = graph_from_matrix ("0.1 9 0.1 0\n9 0.2 0 0.2\n0.1 0 1 9\n0 0.2 9 1");
  g_autoptr (PtTrace) run = trace ((PtTraceSetup){ PT_METHOD_MULTILEVEL, pairs, .n_groups = 2 });
  g_autoptr (PtFrame) merged = pt_trace_dup_frame (run, 1, NULL);
  g_autoptr (PtPartition) halves = partition_from_digits ("1122");
  g_autoptr (PtGraph) sums = pt_contract_graph (tenths, halves);

  g_assert_cmpuint (merged->n_vertices, ==, 4);
  g_assert_cmpuint (g_bytes_get_size (merged->positions), ==, 4 * sizeof (PtPoint));
  for (guint v = 0; v < 4; v++)
    g_assert_cmpfloat (merged->graph->vertex_weight[v], ==,
                       10.0 * (double) strlen (merged->graph->names[v]));
  g_assert_cmpfloat (merged->graph->edge_weight_sum, ==, 23);

  g_assert_cmpfloat (sums->vertex_weight[0], ==, 0.3);
  g_assert_cmpfloat (pt_graph_get_edge_weight (sums, 0, 1), ==, 0.3);
}

static void
test_merged_vertices_never_coincide (void)
{
  static const PtPoint square[] = { { 0, 0 }, { 120, 0 }, { 120, 120 }, { 0, 120 } };
  g_autoptr (GBytes) positions = g_bytes_new_static (square, sizeof square);
  g_autoptr (PtPartition) diagonals = partition_from_digits ("1212");
  g_autoptr (GBytes) merged = pt_contract_positions (positions, diagonals);
  const PtPoint *at = g_bytes_get_data (merged, NULL);

  g_assert_cmpfloat (hypot (at[0].x - at[1].x, at[0].y - at[1].y), >, 2 * PT_VERTEX_RADIUS);
}

/* Returns: whether spectral bisection calls the second eigenvalue of an even grid repeated. */
static gboolean
says_repeated (guint width, guint height)
{
  g_autoptr (PtGraphBuilder) builder = pt_graph_builder_new ();
  g_autoptr (PtGraph) grid = NULL;
  g_autoptr (PtTrace) run = NULL;
  g_autoptr (PtFrame) converged = NULL;

  for (guint v = 0; v < width * height; v++)
    {
      pt_graph_builder_add_vertex (builder, NULL, 1);
      if (v % width > 0)
        pt_graph_builder_add_edge (builder, v, v - 1, 1);
      if (v >= width)
        pt_graph_builder_add_edge (builder, v, v - width, 1);
    }
  grid = pt_graph_builder_end (builder);
  run = trace ((PtTraceSetup){ PT_METHOD_SPECTRAL, grid, .n_groups = 2 });
  converged = pt_trace_dup_frame (run, pt_trace_get_last_step (run) - 2, NULL);
  g_assert_nonnull (strstr (converged->sentence, "Laplacian’s second eigenvalue"));
  g_assert_cmpstr (converged->tally->scale_ends[1].text, !=, "");
  return strstr (converged->sentence, "is repeated") != NULL;
}

static void
test_a_square_has_a_repeated_eigenvalue (void)
{
  for (guint width = 2; width <= 12; width++)
    for (guint height = 1; height <= width; height++)
      g_assert_cmpint (says_repeated (width, height), ==, width == height);
}

static void
test_refinement_makes_progress_on_the_examples (void)
{
  PtMethodList methods = pt_method_list (PT_TRAIT_REFINES);

  for (guint i = 0; i < 2 * methods.length; i++)
    {
      g_autoptr (PtGraph) graph = i % 2 == 0 ? graph_six () : graph_pairs ();
      g_autoptr (PtTrace) run =
          trace ((PtTraceSetup){ methods.items[i / 2], graph, .n_groups = 2 });
      g_autoptr (PtFrame) dealt = pt_trace_dup_frame (run, 1, NULL);
      g_autoptr (PtFrame) end = dup_last_frame (run);

      g_assert_cmpint (end->loads->cut, <, dealt->loads->cut);
    }
}

static void
test_refusals (void)
{
  g_autoptr (PtGraph) idle = graph_from_matrix ("0 1\n1 0");
  g_autoptr (GBytes) positions = g_bytes_new_take (g_new0 (PtPoint, 2), 2 * sizeof (PtPoint));
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_assert_null (
      pt_trace_new (&(PtTraceSetup){ PT_METHOD_EQ2_1, idle, positions, 2 }, NULL, &error));
  g_assert_nonnull (strstr (error->message, "speedup has no meaning"));
  g_clear_error (&error);

  g_cancellable_cancel (cancellable);
  g_assert_null (pt_trace_new (
      &(PtTraceSetup){ PT_METHOD_SPECTRAL, idle, positions, .n_groups = 2 }, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trace/eq2_1", test_sequential_search_on_six);
  g_test_add_func ("/trace/eq3_1", test_binary_search_on_six);
  g_test_add_func ("/trace/miss", test_binary_search_misses_on_pairs);
  g_test_add_func ("/trace/miss-by-pins", test_pins_can_mislead_without_a_rise);
  g_test_add_func ("/trace/as-the-solver", test_searches_end_as_the_solver_does);
  g_test_add_func ("/trace/checkpoints", test_a_long_search_can_be_entered_anywhere);
  g_test_add_func ("/trace/endless", test_an_endless_search_is_cut_short);
  g_test_add_func ("/trace/kernighan-lin", test_kernighan_lin_on_six);
  g_test_add_func ("/trace/every-step", test_every_step_of_every_method);
  g_test_add_func ("/trace/no-early-answer", test_the_binary_search_shows_no_point_before_its_time);
  g_test_add_func ("/trace/result", test_the_result_stands_beside_the_best);
  g_test_add_func ("/trace/contraction", test_multilevel_draws_the_contracted_graph);
  g_test_add_func ("/trace/contraction-overlap", test_merged_vertices_never_coincide);
  g_test_add_func ("/trace/repeated-eigenvalue", test_a_square_has_a_repeated_eigenvalue);
  g_test_add_func ("/trace/progress", test_refinement_makes_progress_on_the_examples);
  g_test_add_func ("/trace/refusals", test_refusals);
  return g_test_run ();
}
