#include "cli/figures/pt-cli-figure.h"

#include "base/pt-i18n.h"
#include "cli/figures/pt-cli-panels.h"
#include "cli/pt-cli-interrupt.h"
#include "layout/pt-layout.h"
#include "model/pt-loads.h"
#include "model/pt-ticks.h"
#include "solve/explain/pt-explain.h"
#include "solve/pt-solve.h"
#include "teach/why/pt-why-slide.h"
#include "text/pt-file.h"

/* Puts the partition to draw in @input. The file's own stands unless the flags ask for another.
 * @answer is set if the solver ran. */
static gboolean
find_partition (PtCli *cli,
                const PtCliFigureFlags *flags,
                PtGoal goal,
                const PtDiagramData *diagram,
                PtCliInput *input,
                PtAnswer **answer,
                GError **error)
{
  const char *title;

  if (flags->partitions == NULL && flags->distributions == NULL && flags->speedup == NULL &&
      flags->parts == NULL && (input->partition != NULL || goal.speedup == 0))
    return TRUE;

  g_clear_pointer (&input->partition, pt_partition_unref);
  if (flags->partitions != NULL)
    {
      input->partition = pt_cli_input_load_partition (input, cli, flags->partitions[0], error);
      return input->partition != NULL;
    }
  if (flags->distributions != NULL)
    {
      if (pt_cli_choose_groups (flags->parts, input, &goal.n_groups, error))
        input->partition =
            pt_cli_distribute (flags->distributions[0], diagram, goal.n_groups, &title);
      return input->partition != NULL;
    }

  *answer = pt_solve (input->graph, &goal, NULL, cli->interrupt, error);
  if (*answer == NULL)
    {
      g_prefix_error (error, "%s: ", cli->words[0]);
      return FALSE;
    }
  if ((*answer)->partition != NULL)
    input->partition = pt_partition_ref ((*answer)->partition);
  else
    g_printerr ("%s: %s\n", cli->words[0], (*answer)->reason);
  return TRUE;
}

/* The curve and the answer are sought apart, and on a large graph either may be the better. */
static PtCurve *
find_curve (PtCli *cli, const PtGraph *graph, PtGoal goal, const PtAnswer *answer, GError **error)
{
  PtCurve *curve = pt_solve_curve (graph, &goal, NULL, NULL, cli->interrupt, error);

  if (curve == NULL)
    g_prefix_error (error, "%s: ", cli->words[0]);
  else if (answer != NULL && answer->partition != NULL)
    pt_curve_merge (curve, &(PtCurvePoint){ answer->n_groups, answer->tk, answer->tk_bound,
                                            answer->partition });
  return curve;
}

static PtPicture *
make_figure (PtFigure figure, PtFigureData *data, GError **error)
{
  PtPicture *picture;

  if (data->diagram.partition != NULL)
    {
      g_autoptr (PtLoads) loads = pt_loads_new (data->diagram.graph, data->diagram.partition);

      data->plot.current = (PtPlotMark){ loads->n_used, loads->tk };
    }

  picture = pt_figure_new (figure, data);
  if (picture == NULL)
    pt_cli_refuse (
        error, figure == PT_FIGURE_CURVE
                   ? _ ("No point of the curve was found.")
                   : _ ("The bars and the processors need a partition: give a --speedup that can "
                        "be reached, --parts, --partition or --distribution."));
  return picture;
}

static PtPicture *
draw_one (PtCli *cli,
          const PtCliFigureFlags *flags,
          const PtCliFigureRequest *request,
          PtCliInput *input,
          PtCliGoal *options,
          PtFigureData *data,
          GError **error)
{
  const PtGraph *graph = input->graph;
  gboolean has_curve = request->figure == PT_FIGURE_SHEET || request->figure == PT_FIGURE_CURVE;
  PtGoal goal = options->goal;
  g_autoptr (PtAnswer) answer = NULL;
  g_autoptr (PtCurve) curve = NULL;

  /* Only the searches can end early and still leave a picture. */
  pt_cli_goal_start_searching (options);
  pt_cli_catch_interrupt (cli);
  goal.time_limit = pt_cli_goal_get_search_time (options) / (has_curve ? 2 : 1);
  goal.speedup = request->speedup > 0 ? request->speedup : input->speedup;
  goal.n_groups = (guint) request->parts;
  if (!find_partition (cli, flags, goal, &data->diagram, input, &answer, error))
    return NULL;

  goal.n_groups = (guint) request->most_groups;
  goal.time_limit = pt_cli_goal_get_time_left (options);
  if (has_curve)
    {
      curve = find_curve (cli, graph, goal, answer, error);
      if (curve == NULL)
        return NULL;
      if (answer != NULL && answer->partition != NULL)
        {
          /* Any partition within the limit is an answer, but the picture is clearest with the best.
           */
          pt_partition_unref (input->partition);
          input->partition = pt_partition_ref (pt_curve_find (curve, answer->n_groups)->partition);
        }
    }
  pt_cli_release_interrupt (cli);

  data->diagram.partition = input->partition;
  data->plot = (PtPlotData){
    .graph = graph,
    .limit =
        goal.speedup > 0 && graph->serial_ticks > 0 ? pt_ticks_limit (graph, goal.speedup) : -1,
    .curve = curve,
    .target = goal.speedup,
    .measure = request->measure,
    .max_groups = MIN (goal.n_groups, graph->n_vertices),
  };
  return make_figure (request->figure, data, error);
}

/* As for solve --why, the time limit is for the answer, and the proof has a budget of its own. */
static PtPicture *
draw_why (PtCli *cli,
          const PtCliFigureRequest *request,
          const PtCliInput *input,
          PtCliGoal *options,
          const PtFigureData *data,
          GError **error)
{
  PtGoal goal = options->goal;
  g_autoptr (PtAnswer) answer = NULL;
  g_autoptr (PtProof) proof = NULL;
  g_autoptr (PtWalkthrough) walkthrough = NULL;

  goal.speedup = request->speedup > 0 ? request->speedup : input->speedup;
  goal.n_groups = (guint) request->parts;
  if (request->speedup == 0 && goal.n_groups == 0 && input->document != NULL)
    goal.n_groups = input->document->target_groups;
  if (goal.speedup == 0 && goal.n_groups == 0)
    {
      pt_cli_refuse (error, _ ("Give a target: --speedup S or --parts K."));
      return NULL;
    }

  pt_cli_goal_start_searching (options);
  pt_cli_catch_interrupt (cli);
  goal.time_limit = pt_cli_goal_get_search_time (options);
  answer = pt_solve (input->graph, &goal, NULL, cli->interrupt, error);
  if (answer != NULL)
    proof = pt_explain_answer (input->graph, &goal, answer, &(PtStop){ cli->interrupt }, error);
  pt_cli_release_interrupt (cli);
  if (proof == NULL)
    {
      g_prefix_error (error, "%s: ", cli->words[0]);
      return NULL;
    }

  walkthrough = pt_walkthrough_new (input->graph, proof, answer->partition);
  return pt_why_slide_new (walkthrough, PT_ALL_STEPS, data->diagram.positions,
                           data->cost != NULL ? *data->cost : 1);
}

static GBytes *
dup_positions (PtCliInput *input, gboolean needs_layout, guint64 seed)
{
  guint n_vertices = input->graph->n_vertices;
  PtPoint *points = g_steal_pointer (&input->positions);

  /* Only a document's positions are in our own unit. */
  if (points != NULL && input->document == NULL && !pt_layout_rescale (input->graph, points))
    g_clear_pointer (&points, g_free);

  if (points == NULL && needs_layout)
    points = pt_layout_automatic (input->graph, seed, NULL, NULL);
  else if (points == NULL)
    points = pt_layout_circle (input->graph, NULL);
  return g_bytes_new_take (points, n_vertices * sizeof *points);
}

static char *
dup_title (const char *given, const char *path)
{
  g_autofree char *name = NULL;

  if (given != NULL || g_str_equal (path, "-"))
    return given != NULL && *given != '\0' ? g_strdup (given) : NULL;

  name = g_filename_display_basename (path);
  return pt_file_name_dup_stem (name);
}

PtPicture *
pt_cli_render_figure (PtCli *cli,
                      const PtCliFigureFlags *flags,
                      const PtCliFigureRequest *request,
                      PtCliInput *input,
                      PtCliGoal *options,
                      GError **error)
{
  guint figure = request->figure;
  /* A layout may take seconds. */
  gboolean needs_layout =
      flags->distributions != NULL ||
      (figure != PT_FIGURE_SPY && figure != PT_FIGURE_BARS && figure != PT_FIGURE_CURVE);
  g_autofree char *title = dup_title (flags->title, cli->words[0]);
  g_autoptr (GBytes) positions = dup_positions (input, needs_layout, options->goal.seed);
  PtCliSplits splits = { flags->partitions, flags->distributions, flags->parts != NULL };
  PtFigureData data = { title,
                        { input->graph, positions, NULL, options->goal.pins },
                        .cost = input->document != NULL ? &input->document->cost : NULL };

  if (!flags->whole)
    data.view = pt_figure_find_core (&data.diagram);
  if (figure < PT_N_FIGURES)
    return draw_one (cli, flags, request, input, options, &data, error);
  if (figure == PT_CLI_FIGURE_WHY)
    return draw_why (cli, request, input, options, &data, error);
  if (!pt_cli_choose_groups (flags->parts, input, &options->goal.n_groups, error))
    return NULL;
  return (figure == PT_CLI_FIGURE_PAIR ? pt_cli_draw_pair : pt_cli_draw_methods) (
      cli, &splits, input, options, &data, error);
}
