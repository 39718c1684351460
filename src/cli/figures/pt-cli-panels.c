#include "cli/figures/pt-cli-panels.h"

#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "cli/pt-cli-comparison.h"
#include "cli/pt-cli-interrupt.h"
#include "solve/pt-solve.h"
#include "teach/compare/pt-comparison-report.h"

PtPartition *
pt_cli_distribute (const char *word,
                   const PtDiagramData *diagram,
                   guint n_groups,
                   const char **title)
{
  g_autofree char *account = NULL;
  PtDistribution distribution;
  PtPartition *partition;

  pt_distribution_from_string (word, &distribution);
  partition =
      pt_distribute (distribution, diagram->graph, g_bytes_get_data (diagram->positions, NULL),
                     diagram->pins, n_groups, &account);
  g_printerr ("%s\n", account);
  *title = pt_distribution_get_title (distribution);
  return partition;
}

static gboolean
add_best (PtCli *cli, PtPanels *panels, const PtGraph *graph, PtCliGoal *options, GError **error)
{
  PtGoal goal = options->goal;
  g_autoptr (PtAnswer) answer = NULL;

  pt_cli_goal_start_searching (options);
  goal.time_limit = pt_cli_goal_get_search_time (options);
  pt_cli_catch_interrupt (cli);
  answer = pt_solve (graph, &goal, NULL, cli->interrupt, error);
  pt_cli_release_interrupt (cli);
  if (answer != NULL && answer->partition == NULL)
    pt_refuse (error, "%s", answer->reason);
  if (answer == NULL || answer->partition == NULL)
    return FALSE;
  pt_panels_add (
      panels, answer->status == PT_STATUS_OPTIMAL ? _ ("Best possible") : _ ("The solver’s best"),
      answer->partition);
  return TRUE;
}

static void
add_distributions (PtPanels *panels, GStrv words, const PtDiagramData *diagram, guint n_groups)
{
  for (guint i = 0; words != NULL && words[i] != NULL; i++)
    {
      const char *title;
      g_autoptr (PtPartition) partition = pt_cli_distribute (words[i], diagram, n_groups, &title);

      pt_panels_add (panels, title, partition);
    }
}

PtPicture *
pt_cli_draw_pair (PtCli *cli,
                  const PtCliSplits *splits,
                  PtCliInput *input,
                  PtCliGoal *options,
                  const PtFigureData *data,
                  GError **error)
{
  g_autoptr (PtPanels) panels = pt_panels_new (data);

  for (guint i = 0; splits->partitions != NULL && splits->partitions[i] != NULL; i++)
    {
      g_autofree char *name = g_filename_display_basename (splits->partitions[i]);
      g_autoptr (PtPartition) partition =
          pt_cli_input_load_partition (input, cli, splits->partitions[i], error);
      g_autoptr (PtLoads) loads = partition != NULL ? pt_loads_new (input->graph, partition) : NULL;

      if (partition == NULL)
        return NULL;
      pt_panels_add (panels, name, partition);
      if (!splits->has_parts)
        options->goal.n_groups = loads->n_used;
    }
  add_distributions (panels, splits->distributions, &data->diagram, options->goal.n_groups);

  if (pt_panels_count (panels) == 0)
    pt_cli_refuse (error, _ ("A pair needs --partition or --distribution, once or twice."));
  else if (pt_panels_count (panels) == 2 || add_best (cli, panels, input->graph, options, error))
    return pt_panels_dup_pair (panels, 0, 1);
  return NULL;
}

PtPicture *
pt_cli_draw_methods (PtCli *cli,
                     const PtCliSplits *splits,
                     PtCliInput *input,
                     PtCliGoal *options,
                     const PtFigureData *data,
                     GError **error)
{
  g_autoptr (PtComparison) comparison = pt_cli_compare (
      cli, options, input, data->diagram.positions, splits->partitions, cli->words[1], error);
  g_autoptr (PtPanels) panels = NULL;

  if (comparison == NULL)
    return NULL;
  panels = pt_comparison_dup_panels (comparison, data, FALSE);
  add_distributions (panels, splits->distributions, &data->diagram, options->goal.n_groups);
  if (pt_panels_count (panels) > 0)
    return pt_panels_dup_overview (panels);
  pt_cli_refuse (error, _ ("No method found a split."));
  return NULL;
}
