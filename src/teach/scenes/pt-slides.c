#include "teach/scenes/pt-slides.h"

#include "base/pt-i18n.h"
#include "layout/pt-layout.h"
#include "model/machine/pt-machine.h"
#include "model/pt-ticks.h"
#include "teach/challenge/pt-judge.h"
#include "teach/compare/pt-comparison-report.h"
#include "teach/compare/pt-experiment-chart.h"
#include "teach/scenes/pt-broadcast-slide.h"
#include "teach/scenes/pt-slide-layout.h"
#include "teach/steps/pt-frame-pictures.h"
#include "teach/steps/pt-trace.h"
#include "teach/why/pt-why-slide.h"

/* In pixels. */
#define CODE_WIDTH 440.0
#define CODE_LINE_HEIGHT 21.0

/* What a slide is made from. */
typedef struct
{
  PtSlide *slide;
  const PtFindings *findings;
  const PtScene *scene;
  const PtSceneView *view;
  PtParts hidden;
  PtGoal goal;
  PtDiagramData diagram;
  const PtLoads *loads;
  GCancellable *cancellable;
} Source;

static gboolean
shows (const Source *source, PtParts parts)
{
  return (source->hidden & parts) == 0;
}

/* Partition */

/* Returns: (transfer full): the part of the figure that is in view. */
static PtPicture *
dup_figure (PtFigure figure, const PtFigureData *data)
{
  g_autoptr (PtPicture) whole = pt_figure_new (figure, data);

  if (whole == NULL || pt_picture_get_zoomed (whole) == NULL)
    return g_steal_pointer (&whole);
  return pt_picture_ref (pt_picture_get_zoomed (whole));
}

static gint64
get_limit (const Source *source)
{
  const PtGraph *graph = source->diagram.graph;

  return source->goal.n_groups == 0 && graph->serial_ticks > 0
             ? pt_ticks_limit (graph, source->goal.speedup)
             : -1;
}

/* Returns: (nullable): what is proven of the partition. */
static const char *
get_verdict (const Source *source)
{
  const PtScene *scene = source->scene;
  const PtLoads *loads = source->loads;
  gint64 limit = get_limit (source);
  guint bound = scene->answer != NULL ? scene->answer->n_groups_bound : 1;
  const PtCurvePoint *point;

  if (scene->curve == NULL || !shows (source, PT_PART_ANSWERS))
    return NULL;
  if (scene->answer != NULL && scene->answer->status == PT_STATUS_UNREACHABLE)
    return _ ("Target out of reach");
  while ((point = pt_curve_find (scene->curve, bound)) != NULL && point->tk_bound > limit)
    bound++;
  if (loads->tk <= limit && loads->n_used <= bound)
    return _ ("Fewest possible");
  point = pt_curve_find (scene->curve, loads->n_used);
  return loads->n_used > 1 && point != NULL && loads->tk == point->tk_bound
             ? _ ("Best on this many")
             : NULL;
}

static void
add_question_and_verdict (const Source *source)
{
  const PtGraph *graph = source->diagram.graph;

  if (source->scene->contents->challenge != NULL)
    {
      pt_slide_take_text (source->slide,
                          g_strdup (source->scene->contents->challenge->instructions));
      pt_slide_take_text (source->slide, pt_challenge_dup_goal (source->scene->contents));
      return;
    }
  if (shows (source, PT_PART_QUESTION) && source->goal.n_groups == 0)
    pt_slide_take_text (source->slide,
                        g_strdup_printf (_ ("Target speedup %s×"),
                                         pt_number_show_target (source->goal.speedup).text));
  if (!shows (source, PT_PART_VERDICT) || graph->serial_ticks == 0)
    return;
  pt_slide_take_text (
      source->slide,
      g_strdup_printf (_ ("Finish time %s"), pt_ticks_show (graph, source->loads->tk).text));
  pt_slide_take_text (source->slide, pt_figure_dup_score (graph, source->loads));
  pt_slide_take_text (source->slide, g_strdup (get_verdict (source)));
}

static void
add_curve (const Source *source, PtFigureData data)
{
  const PtScene *scene = source->scene;
  const GPtrArray *attempts = scene->contents->attempts;
  g_autofree PtPlotMark *marks = g_new (PtPlotMark, attempts->len);

  for (guint i = 0; i < attempts->len; i++)
    {
      const PtAttempt *attempt = attempts->pdata[i];
      g_autoptr (PtLoads) loads = pt_loads_new (data.plot.graph, attempt->partition);

      marks[i] = (PtPlotMark){ loads->n_used, loads->tk, attempt->name };
    }
  data.plot.attempts = marks;
  data.plot.n_attempts = attempts->len;
  data.plot.hidden = !shows (source, PT_PART_ANSWERS) || scene->curve == NULL;
  data.plot.curve = data.plot.hidden ? NULL : scene->curve;
  data.plot.answer = data.plot.hidden ? 0 : source->goal.n_groups;
  data.plot.current = (PtPlotMark){ source->loads->n_used, source->loads->tk };
  data.plot.measure = pt_measure_from_string (source->view->measure);
  data.plot.frozen = (const PtFrozenCurve *const *) scene->frozen->pdata;
  data.plot.n_frozen = scene->frozen->len;
  data.plot.range = (PtPlotRange){ source->view->range[0], source->view->range[1] };
  if (data.plot.hidden && attempts->len == 0)
    return;
  if (data.plot.range.last == 0)
    data.plot.range = pt_plot_choose_range (&data.plot, data.plot.range);
  pt_slide_add (source->slide, PT_SLIDE_SIDE, dup_figure (PT_FIGURE_CURVE, &data));
}

static void
add_partition (const Source *source)
{
  const PtSceneView *view = source->view;
  gboolean is_matrix = pt_scene_shows (source->scene, "matrix");
  PtFigureData data = {
    .diagram = source->diagram,
    .plot = { source->diagram.graph, shows (source, PT_PART_LIMIT) ? get_limit (source) : -1,
              .target = source->goal.speedup },
    .cost = &source->scene->contents->cost,
    .view = view->zoom,
    .spy_view = view->matrix_zoom,
    .processors_view = view->zoom,
    .is_spy_unordered = !view->is_by_group,
  };

  if (pt_scene_shows (source->scene, "processors"))
    pt_slide_add (source->slide, PT_SLIDE_MAIN, dup_figure (PT_FIGURE_PROCESSORS, &data));
  else if (is_matrix && !view->is_beside_graph)
    pt_slide_add (source->slide, PT_SLIDE_MAIN, dup_figure (PT_FIGURE_SPY, &data));
  else
    pt_slide_add (source->slide, PT_SLIDE_MAIN, dup_figure (PT_FIGURE_GRAPH, &data));

  data.omits_note = TRUE;
  if (is_matrix && view->is_beside_graph)
    pt_slide_add (source->slide, PT_SLIDE_MIDDLE, dup_figure (PT_FIGURE_SPY, &data));
  if (view->has_sidebar)
    add_question_and_verdict (source);
  if (view->has_sidebar && shows (source, PT_PART_BARS))
    pt_slide_add (source->slide, PT_SLIDE_SIDE, dup_figure (PT_FIGURE_BARS, &data));
  if (view->is_curve_open && shows (source, PT_PART_CURVE))
    add_curve (source, data);
}

static void
add_why (const Source *source)
{
  const PtWalkthrough *walkthrough = source->findings->walkthrough;
  guint step = source->view->step;

  pt_slide_take_text (source->slide, g_strdup (walkthrough->explanation->title));
  pt_slide_add (source->slide, PT_SLIDE_MAIN,
                pt_why_slide_new (walkthrough,
                                  step < walkthrough->explanation->steps->len ? step : PT_ALL_STEPS,
                                  source->diagram.positions, source->scene->contents->cost));
}

/* Steps */

typedef struct
{
  const char *const *lines;
  guint current;
} Listing;

static void
draw_code (cairo_t *cr, const PtStyle *style, double width, double height, gpointer user_data)
{
  const Listing *self = user_data;

  for (guint i = 0; self->lines[i] != NULL; i++)
    {
      PtTextFormat format = { .bold = i == self->current,
                              .anchor = PT_ANCHOR_LEFT | PT_ANCHOR_TOP,
                              .max_width = width,
                              .color = i == self->current ? style->ink : style->dim };

      pt_draw_text (cr, style, (PtPoint){ 0, i * CODE_LINE_HEIGHT }, _ (self->lines[i]), &format);
    }
}

static PtPicture *
dup_code (PtMethod method, guint line)
{
  Listing listing = { pt_trace_get_code (method), line };

  return pt_picture_new (NULL, CODE_WIDTH, CODE_LINE_HEIGHT * g_strv_length ((GStrv) listing.lines),
                         draw_code, g_memdup2 (&listing, sizeof listing), g_free);
}

static void
add_frame (const Source *source, const PtFrame *frame)
{
  PtDiagramData data = pt_frame_get_diagram_data (frame, source->diagram.positions);
  g_autoptr (PtDiagram) diagram = pt_diagram_new (&data, NULL);
  g_autoptr (GPtrArray) pictures =
      pt_frame_list_pictures (frame, diagram, (PtRect){ 0 }, source->goal.speedup, NULL);

  pt_slide_take_text (source->slide, g_strdup (frame->sentence));
  if (frame->working != NULL)
    pt_slide_take_text (source->slide, g_strdelimit (g_strdup (frame->working), "\n", ' '));
  pt_slide_add (source->slide, PT_SLIDE_MAIN, pt_picture_ref (pictures->pdata[0]));
  pt_slide_add_scaled (source->slide, PT_SLIDE_SIDE, dup_code (source->view->method, frame->line));
  for (guint i = 1; i < pictures->len; i++)
    pt_slide_add (source->slide, PT_SLIDE_SIDE, pt_picture_ref (pictures->pdata[i]));
}

/* Returns: the np of Steps or Compare. */
static guint
choose_groups (const Source *source)
{
  guint wanted = source->view->n_groups > 0 ? source->view->n_groups : source->loads->n_used;

  return MIN (MAX (wanted, 2), pt_machine_get_most_groups (source->diagram.graph));
}

static gboolean
add_steps (const Source *source)
{
  PtTraceSetup setup = {
    .method = source->view->method,
    .graph = source->diagram.graph,
    .positions = source->diagram.positions,
    .speedup = source->goal.speedup,
    .pins = source->diagram.pins,
    .n_groups = choose_groups (source),
    .start = pt_method_has (source->view->method, PT_TRAIT_REFINES) ? source->scene->start : NULL,
  };
  g_autoptr (PtTrace) trace = pt_trace_new (&setup, source->cancellable, NULL);
  g_autoptr (PtFrame) frame = NULL;

  pt_slide_take_text (source->slide, g_strdup (pt_method_get_title (setup.method)));
  if (trace != NULL)
    frame = pt_trace_dup_frame (trace, MIN (source->view->step, pt_trace_get_last_step (trace)),
                                source->cancellable);
  if (frame == NULL || (frame->shows_answer && !shows (source, PT_PART_ANSWERS)))
    return FALSE;
  add_frame (source, frame);
  return TRUE;
}

/* Compare */

static gboolean
add_comparison (const Source *source)
{
  const GPtrArray *attempts = source->scene->contents->attempts;
  PtFigureData data = { NULL, source->diagram, { .limit = -1 }, &source->scene->contents->cost };
  PtGoal goal = { choose_groups (source), .pins = source->diagram.pins,
                  .time_limit = source->goal.time_limit };
  g_autoptr (PtComparison) comparison =
      pt_comparison_new (data.diagram.graph, data.diagram.positions, &goal, NULL);
  g_autoptr (PtPanels) panels = NULL;

  if (comparison == NULL)
    return FALSE;
  for (guint i = 0; i < attempts->len; i++)
    pt_comparison_add_given (comparison, ((const PtAttempt *) attempts->pdata[i])->name,
                             ((const PtAttempt *) attempts->pdata[i])->partition);
  while (pt_comparison_advance (comparison, source->cancellable))
    ;
  if (pt_comparison_count (comparison) == 0)
    return FALSE;

  panels = pt_comparison_dup_panels (comparison, &data, !shows (source, PT_PART_ANSWERS));
  if (shows (source, PT_PART_ANSWERS))
    pt_slide_take_text (source->slide, pt_comparison_dup_conclusion (comparison));
  pt_slide_add (source->slide, PT_SLIDE_MAIN, pt_panels_dup_overview (panels));
  return TRUE;
}

static gboolean
add_experiment (const Source *source)
{
  g_autoptr (PtExperiment) experiment = pt_experiment_new (&PT_EXPERIMENT_OF_THE_PAPER, NULL);
  guint n_runs;

  while (shows (source, PT_PART_ANSWERS) && pt_experiment_advance (experiment, source->cancellable))
    ;
  n_runs = pt_experiment_summarise (experiment).n_runs;
  if (n_runs > 0)
    pt_slide_add (source->slide, PT_SLIDE_MAIN,
                  pt_chart_dup_picture (&pt_chart_experiment,
                                        pt_experiment_curves_new (experiment, n_runs),
                                        (GDestroyNotify) pt_experiment_curves_free));
  return n_runs > 0;
}

/* The whole slide */

/* Returns: FALSE if the scene is on Partition, or its own page has nothing that it may show. */
static gboolean
add_other_page (const Source *source)
{
  const PtScene *scene = source->scene;

  if (pt_scene_is_on (scene, "broadcast"))
    return pt_slide_add_broadcast (source->slide, scene, source->loads,
                                   !shows (source, PT_PART_ANSWERS), source->cancellable);
  if (pt_scene_is_on (scene, "compare") && pt_scene_shows (scene, "experiment"))
    return add_experiment (source);
  if (scene->contents->challenge != NULL || source->diagram.graph->n_vertices < 2 ||
      source->diagram.graph->serial_ticks == 0)
    return FALSE;
  if (pt_scene_is_on (scene, "steps"))
    return add_steps (source);
  return pt_scene_is_on (scene, "compare") && add_comparison (source);
}

static PtParts
get_parts_hidden_by (const PtChallenge *challenge)
{
  if (challenge == NULL)
    return 0;
  if (!pt_challenge_kind_is_split (challenge->kind))
    return PT_PART_ANSWERS | PT_PART_CURVE | PT_PART_BARS;
  return PT_PART_ANSWERS | PT_PART_CURVE;
}

static GBytes *
dup_positions (const PtContents *contents, GCancellable *cancellable)
{
  PtPoint *points;

  if (contents->positions != NULL)
    return g_bytes_ref (contents->positions);
  points = pt_layout_automatic (contents->graph, 1, NULL, cancellable);
  if (points == NULL)
    points = pt_layout_circle (contents->graph, NULL);
  return g_bytes_new_take (points, contents->graph->n_vertices * sizeof *points);
}

PtPicture *
pt_findings_dup_slide (const PtFindings *findings,
                       const char *heading,
                       PtParts hidden,
                       double seconds,
                       GCancellable *cancellable)
{
  const PtScene *scene = findings->scene;
  g_autoptr (GBytes) positions = dup_positions (scene->contents, cancellable);
  g_autofree guint32 *pins = pt_contents_dup_pins (scene->contents);
  g_autoptr (PtPartition) partition = NULL;
  g_autoptr (PtLoads) loads = NULL;
  Source source = { pt_slide_new (),
                    findings,
                    scene,
                    &scene->view,
                    hidden | scene->view.hidden,
                    pt_scene_get_goal (scene),
                    .cancellable = cancellable };

  source.hidden |= get_parts_hidden_by (scene->contents->challenge);
  partition = scene->view.is_answer && !shows (&source, PT_PART_ANSWERS)
                  ? pt_contents_dup_blank_partition (scene->contents)
                  : pt_partition_ref (scene->contents->partition);
  loads = pt_loads_new (findings->problem, partition);
  source.loads = loads;
  source.diagram = (PtDiagramData){ findings->problem, positions, partition, pins };
  source.goal.time_limit = seconds;

  if (findings->walkthrough != NULL && shows (&source, PT_PART_ANSWERS))
    add_why (&source);
  else if (!add_other_page (&source) && findings->problem->n_vertices > 0)
    add_partition (&source);
  return pt_slide_end (source.slide, heading, scene->caption);
}

/* Adds the findings of the scene to @earlier. */
static PtPicture *
make_slide (const PtContents *document, guint index, GPtrArray *earlier, GCancellable *cancellable)
{
  const PtScene *scene = pt_contents_get_scene (document, index);
  PtFindings *findings = pt_findings_new (scene, earlier, PT_SCENE_TIME_LIMIT, cancellable);
  g_autofree char *heading = pt_scene_dup_title (scene, index);

  g_ptr_array_add (earlier, findings);
  return pt_findings_dup_slide (findings, heading, 0, PT_SCENE_TIME_LIMIT, cancellable);
}

PtPicture *
pt_slides_dup_one (const PtContents *document, guint index, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) earlier = pt_findings_array_new ();

  g_return_val_if_fail (index < pt_contents_get_n_scenes (document), NULL);

  return make_slide (document, index, earlier, cancellable);
}

GBytes *
pt_slides_encode (const PtContents *document,
                  const PtStyle *style,
                  _Atomic guint *n_done,
                  GCancellable *cancellable,
                  GError **error)
{
  g_autoptr (GPtrArray) earlier = pt_findings_array_new ();
  g_autoptr (PtPdf) pdf = pt_pdf_new (document->title);

  for (guint i = 0; i < pt_contents_get_n_scenes (document); i++)
    {
      g_autoptr (PtPicture) slide = make_slide (document, i, earlier, cancellable);

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
      pt_pdf_add (pdf, slide, style);
      if (n_done != NULL)
        *n_done = i + 1;
    }
  return pt_pdf_finish (pdf, error);
}
