/* Makes the exercises. Random graphs differ widely in how hard they are, so candidates are drawn
 * until one has the same few answers as every other student's. */

#include "teach/homework/pt-homework-private.h"

#include "base/pt-i18n.h"
#include "base/pt-random.h"
#include "document/pt-document-format.h"
#include "model/pt-generate.h"
#include "model/pt-ticks.h"

#define MAX_GROUPS 4
#define LEAST_ANSWERS 4
#define MOST_ANSWERS 6
#define VARIANT_LENGTH 8

static void
clear_exercise (gpointer data)
{
  PtHomeworkExercise *exercise = data;

  g_free (exercise->stem);
  for (guint i = 0; i < PT_STUDENT_N_DETAILS; i++)
    g_free (exercise->details[i]);
  pt_contents_unref (exercise->solution);
}

PtHomework *
pt_homework_new (guint32 seed)
{
  PtHomework *self = g_new (PtHomework, 1);

  self->seed = seed;
  self->exercises = g_array_new (FALSE, FALSE, sizeof (PtHomeworkExercise));
  g_array_set_clear_func (self->exercises, clear_exercise);
  return self;
}

void
pt_homework_free (PtHomework *self)
{
  g_array_unref (self->exercises);
  g_free (self);
}

guint32
pt_homework_find_variant (const PtHomework *self, const char *variant)
{
  for (guint i = 0; i < self->exercises->len; i++)
    if (g_strcmp0 (pt_homework_get_exercise (self, i)->solution->variant, variant) == 0)
      return i;
  return PT_NONE;
}

typedef struct
{
  gint64 tk;
  guint n_groups;
  guint32 group[PT_HOMEWORK_MAX_SIZE];
} Entry;

/* The solver finds one best partition. Difficulty is a matter of how many come near it. */
typedef struct
{
  const PtGraph *graph;
  guint max_groups;
  guint32 group[PT_HOMEWORK_MAX_SIZE];
  Entry best[MOST_ANSWERS + 1]; /* By ascending Tk. */
} Ranking;

typedef struct
{
  gint64 of[MAX_GROUPS];
} Loads;

static void
rank (Ranking *self, gint64 tk, guint n_groups)
{
  guint place = MOST_ANSWERS;

  for (; place > 0 && self->best[place - 1].tk > tk; place--)
    self->best[place] = self->best[place - 1];
  self->best[place] = (Entry){ tk, n_groups };
  memcpy (self->best[place].group, self->group, sizeof self->group);
}

/* Placing a vertex lowers no load, so a start that is already too slow can be dropped.
 * NOLINTNEXTLINE(misc-no-recursion): no deeper than PT_HOMEWORK_MAX_SIZE */
static void
search (Ranking *self, guint vertex, guint n_groups, const Loads *before)
{
  const PtGraph *graph = self->graph;

  for (guint g = 0; g <= n_groups && g < self->max_groups; g++)
    {
      Loads loads = *before;
      gint64 tk = 0;

      self->group[vertex] = g;
      loads.of[g] += graph->vertex_ticks[vertex];
      for (guint32 arc = graph->first_arc[vertex]; arc < graph->first_arc[vertex + 1]; arc++)
        if (graph->neighbour[arc] < vertex && self->group[graph->neighbour[arc]] != g)
          {
            loads.of[g] += graph->arc_ticks[arc];
            loads.of[self->group[graph->neighbour[arc]]] += graph->arc_ticks[arc];
          }
      for (guint h = 0; h < MAX_GROUPS; h++)
        tk = MAX (tk, loads.of[h]);

      if (tk < self->best[MOST_ANSWERS].tk && vertex + 1 < graph->n_vertices)
        search (self, vertex + 1, MAX (n_groups, g + 1), &loads);
      else if (tk < self->best[MOST_ANSWERS].tk)
        rank (self, tk, MAX (n_groups, g + 1));
    }
}

/* Returns: (transfer full) (nullable): @graph with a target and its best partition, if it makes a
 * fair exercise. */
static PtContents *
pose (const PtGraph *graph, const PtPoint *points)
{
  Ranking ranking = { graph, graph->n_vertices < 12 ? 3 : MAX_GROUPS };
  g_autoptr (PtPartition) partition = NULL;
  PtContents *contents;
  gint64 hundredths, limit;

  for (guint i = 0; i <= MOST_ANSWERS; i++)
    ranking.best[i].tk = G_MAXINT64;
  search (&ranking, 0, 0, &(Loads){ 0 });

  hundredths = 100 * graph->serial_ticks / ranking.best[LEAST_ANSWERS - 1].tk;
  if (hundredths <= 100)
    return NULL;
  limit = pt_ticks_limit (graph, (double) hundredths / 100);
  for (guint i = 0; i <= MOST_ANSWERS && ranking.best[i].tk <= limit; i++)
    if (i == MOST_ANSWERS || ranking.best[i].n_groups < ranking.max_groups)
      return NULL;

  partition = pt_partition_new (graph->n_vertices, ranking.best[0].group);
  contents = pt_contents_new (graph, points);
  contents->target = (double) hundredths / 100;
  pt_contents_set_partition (contents, partition);
  return contents;
}

/* Returns: how many edges an exercise's graph has: the median of its family. */
static guint
get_usual_edges (guint n_vertices)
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

static PtContents *
draw_exercise (PtRandom *random, guint n_vertices, guint n_edges)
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

static guint64
derive_seed (guint32 seed, const char *student)
{
  g_autofree char *text = g_strdup_printf ("%u %s", seed, student);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

  digest[16] = '\0';
  return g_ascii_strtoull (digest, NULL, 16);
}

/* The variant is a digest of the graph alone, and so tells nothing of the seed or the answer. It
 * is spelt in consonants: a spreadsheet would take hexadecimal such as 650150E7 for a number. */
static char *
dup_variant (const PtGraph *graph)
{
  g_autoptr (PtContents) bare = pt_contents_new (graph, NULL);
  g_autoptr (GBytes) bytes = pt_contents_write (bare);
  g_autofree char *digest = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);

  for (guint i = 0; i < VARIANT_LENGTH; i++)
    digest[i] = "BCDFGHJKLMNPRSTV"[g_ascii_xdigit_value (digest[i])];
  return g_strndup (digest, VARIANT_LENGTH);
}

PtHomework *
pt_homework_create (const char *const *students,
                    guint n_vertices,
                    guint32 seed,
                    PtCounters *counters,
                    GCancellable *cancellable,
                    GError **error)
{
  g_autoptr (GHashTable) stems = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (PtHomework) self = pt_homework_new (seed);
  guint n_edges;

  g_return_val_if_fail (n_vertices >= PT_HOMEWORK_MIN_SIZE && n_vertices <= PT_HOMEWORK_MAX_SIZE,
                        NULL);

  n_edges = get_usual_edges (n_vertices);
  for (guint i = 0; students[i] != NULL; i++)
    {
      PtRandom random = { derive_seed (seed, students[i]) };
      PtHomeworkExercise exercise = { 0 };

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
      if (counters != NULL)
        {
          counters->total = g_strv_length ((GStrv) students);
          counters->examined = i;
        }
      /* Of two students with one name, the second gets the next exercise that the name gives. */
      do
        {
          g_clear_pointer (&exercise.solution, pt_contents_unref);
          exercise.solution = draw_exercise (&random, n_vertices, n_edges);
          exercise.solution->variant = dup_variant (exercise.solution->graph);
        }
      while (pt_homework_find_variant (self, exercise.solution->variant) != PT_NONE);
      exercise.solution->student = g_strdup (students[i]);
      exercise.stem = pt_homework_dup_stem (students[i], stems);
      g_array_append_val (self->exercises, exercise);
    }
  return g_steal_pointer (&self);
}

char *
pt_homework_dup_instructions (const PtContents *exercise)
{
  const PtGraph *graph = exercise->graph;

  return g_strdup_printf (
      _ ("Share the tasks among as few processors as you can, so that the speedup is at least %s. "
         "One processor takes T1 = %s, so the finish time Tk may be at most %s. Then make Tk as "
         "small as you can on that many processors."),
      pt_number_show (exercise->target).text, pt_ticks_show (graph, graph->serial_ticks).text,
      pt_ticks_show_limit (graph, exercise->target).text);
}
