/* The exercises of the first release, which a seed must go on giving. Random graphs differ widely
 * in how hard they are, so candidates are drawn until one has as many edges, the same fewest number
 * of groups, and the same few answers as every other student's. */

#include "teach/homework/pt-homework-private.h"

#include "model/pt-generate.h"
#include "model/pt-ticks.h"
#include "teach/challenge/pt-ranking.h"

#define LEAST_ANSWERS 4
#define MOST_ANSWERS 6

/* Returns: (transfer full) (nullable): @graph with a target and its best partition, if it makes a
 * fair exercise. */
static PtContents *
pose (const PtGraph *graph, const PtPoint *points)
{
  guint n_groups = graph->n_vertices < 12 ? 3 : 4;
  PtRanked best[MOST_ANSWERS + 1];
  g_autoptr (PtPartition) partition = NULL;
  PtContents *contents;
  gint64 hundredths, limit;

  pt_ranking_find_best (graph, n_groups, G_MAXINT32, best, G_N_ELEMENTS (best));
  hundredths = 100 * graph->serial_ticks / best[LEAST_ANSWERS - 1].tk;
  if (hundredths <= 100)
    return NULL;
  limit = pt_ticks_limit (graph, (double) hundredths / 100);
  for (guint i = 0; i <= MOST_ANSWERS && best[i].tk <= limit; i++)
    if (i == MOST_ANSWERS || best[i].n_groups < n_groups)
      return NULL;

  partition = pt_partition_new (graph->n_vertices, best[0].group);
  contents = pt_contents_new (graph, points);
  contents->target = (double) hundredths / 100;
  pt_contents_set_partition (contents, partition);
  return contents;
}

/* The median of the family. */
guint
pt_classic_count_edges (guint n_vertices)
{
  guint count[3 * PT_HOMEWORK_MAX_SIZE + 1] = { 0 }, n_edges = 0;

  for (guint64 seed = 0; seed < 64; seed++)
    {
      PtRecipe recipe = pt_recipe_default (PT_FAMILY_GEOMETRIC, n_vertices, seed);
      g_autoptr (PtGraph) graph = pt_generate (&recipe, NULL, NULL);

      count[MIN (graph->n_edges, G_N_ELEMENTS (count) - 1)]++;
    }
  for (guint below = count[0]; below < 32; below += count[n_edges])
    n_edges++;
  return n_edges;
}

PtContents *
pt_classic_draw (PtRandom *random, guint n_vertices, guint n_edges)
{
  PtContents *exercise = NULL;

  while (exercise == NULL)
    {
      PtRecipe recipe =
          pt_recipe_default (PT_FAMILY_GEOMETRIC, n_vertices, pt_random_next (random));
      g_autofree PtPoint *points = NULL;
      g_autoptr (PtGraph) graph = NULL;

      recipe.vertex_weights = (PtRange){ 8, 30 };
      graph = pt_generate (&recipe, &points, NULL);
      /* Spread out, to leave each edge room for its weight. */
      for (guint v = 0; v < n_vertices; v++)
        points[v] = (PtPoint){ 2 * points[v].x, 1.5 * points[v].y };
      if (graph->n_edges == n_edges)
        exercise = pose (graph, points);
    }
  return exercise;
}
