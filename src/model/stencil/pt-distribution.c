#include "model/stencil/pt-distribution.h"

#include <math.h>

#include "base/pt-i18n.h"
#include "model/pt-points.h"
#include "model/stencil/pt-stencil.h"

typedef struct
{
  PtDistribution distribution;
  const PtGraph *graph;
  const PtPoint *positions; /* Or NULL. */
  guint n_groups;
  guint32 *groups;
  GString *account;

  PtStencil grid;
  guint32 *cells; /* The cell of each vertex in @grid, or NULL if the graph is no grid. */
} Division;

static const struct
{
  const char *word;
  const char *title;
} distributions[PT_N_DISTRIBUTIONS] = {
  /* Translators: this and the next two are ways to share a grid among processors. */
  [PT_DISTRIBUTION_STRIPS] = { "strips", N_ ("Strips") },
  [PT_DISTRIBUTION_BLOCKS] = { "blocks", N_ ("Blocks") },
  [PT_DISTRIBUTION_CYCLIC] = { "cyclic", N_ ("Cyclic") },
};

static guint32 *
list_in_order (guint n)
{
  guint32 *numbers = g_new (guint32, n);

  for (guint i = 0; i < n; i++)
    numbers[i] = i;
  return numbers;
}

/* The drawing says best which way the rows run, but only the numbering can show layers. */
static void
find_grid (Division *self)
{
  PtStencil numbered;
  gboolean is_numbered = pt_stencil_recognize (self->graph, &numbered);

  if (self->positions != NULL && !(is_numbered && numbered.size[PT_AXIS_LAYER] > 1))
    self->cells = pt_stencil_find_in_drawing (self->graph, self->positions, &self->grid);
  if (self->cells == NULL && is_numbered)
    {
      self->grid = numbered;
      self->cells = list_in_order (self->graph->n_vertices);
    }
}

/* Returns: which of @n_runs nearly equal runs of @count things holds the one at @index. */
static guint
find_run (guint index, guint count, guint n_runs)
{
  return (guint) ((guint64) index * n_runs / count);
}

static void
deal_grid (Division *self)
{
  gboolean is_cyclic = self->distribution == PT_DISTRIBUTION_CYCLIC;
  guint n = self->graph->n_vertices, n_in_unit = 1;
  PtText size = pt_stencil_show_size (self->grid.size);
  PtAxis axis = PT_AXIS_COLUMN;

  while (axis < PT_AXIS_LAYER && n / (n_in_unit * self->grid.size[axis]) >= MAX (self->n_groups, 2))
    n_in_unit *= self->grid.size[axis++];
  for (guint v = 0; v < n; v++)
    {
      guint unit = self->cells[v] / n_in_unit;

      self->groups[v] =
          is_cyclic ? unit % self->n_groups : find_run (unit, n / n_in_unit, self->n_groups);
    }

  g_string_append_printf (
      self->account,
      axis == PT_AXIS_LAYER ? (is_cyclic ? _ ("The layers of the %s grid are dealt out in turn.")
                                         : _ ("The %s grid is divided between its layers."))
      : axis == PT_AXIS_ROW ? (is_cyclic ? _ ("The rows of the %s grid are dealt out in turn.")
                                         : _ ("The %s grid is divided between its rows."))
      : is_cyclic ? _ ("The %s grid has too few rows, so its tasks are dealt out in turn.")
                  : _ ("The %s grid has too few rows, so they are divided too."),
      size.text);
}

/* Returns: how many edges of the 5- or 7-point stencil the @n_blocks cut, or INFINITY if there are
 * more blocks than cells along some axis. */
static double
count_cut (const PtStencil *grid, const guint n_blocks[PT_N_AXES])
{
  double cut = 0;

  for (PtAxis axis = 0; axis < PT_N_AXES; axis++)
    {
      if (n_blocks[axis] > grid->size[axis])
        return INFINITY;
      cut += (n_blocks[axis] - 1) * (pt_stencil_count_cells (grid) / grid->size[axis]);
    }
  return cut;
}

/* Of factors that cut alike, those most like strips come first.
 *
 * Returns: whether any fit the grid. */
static gboolean
choose_blocks (const PtStencil *grid, guint n_groups, guint best[PT_N_AXES])
{
  double least = INFINITY;

  for (guint across = 1; across <= n_groups; across++)
    for (guint down = 1; n_groups % across == 0 && down <= n_groups / across; down++)
      {
        guint tried[PT_N_AXES] = { across, down, n_groups / across / down };

        if (n_groups / across % down == 0 && count_cut (grid, tried) < least)
          {
            least = count_cut (grid, tried);
            memcpy (best, tried, sizeof tried);
          }
      }
  return least < INFINITY;
}

static gboolean
divide_grid_into_blocks (Division *self)
{
  PtText size = pt_stencil_show_size (self->grid.size);
  guint n_blocks[PT_N_AXES] = { 0 };

  if (!choose_blocks (&self->grid, self->n_groups, n_blocks))
    {
      g_string_append_printf (self->account, _ ("No factors of %u fit the %s grid."),
                              self->n_groups, size.text);
      return FALSE;
    }
  for (guint v = 0; v < self->graph->n_vertices; v++)
    for (PtAxis axis = PT_N_AXES; axis-- > 0;)
      self->groups[v] = self->groups[v] * n_blocks[axis] +
                        find_run (pt_stencil_get_coordinate (&self->grid, self->cells[v], axis),
                                  self->grid.size[axis], n_blocks[axis]);
  g_string_append_printf (self->account, _ ("The %s grid is divided into %s blocks."), size.text,
                          pt_stencil_show_size (n_blocks).text);
  return TRUE;
}

/* Gives the @count @vertices, in order, to @n_groups groups from @first on: each to the group whose
 * share of the work holds its middle, as far as that leaves no group empty. */
static void
divide_by_work (Division *self, const guint32 *vertices, guint count, guint first, guint n_groups)
{
  const double *weight = self->graph->vertex_weight;
  double total = 0, before = 0;
  guint group = 0;

  for (guint i = 0; i < count; i++)
    total += weight[vertices[i]];
  for (guint i = 0; i < count; i++)
    {
      double share = total > 0 ? (before + weight[vertices[i]] / 2) / total : (i + 0.5) / count;

      if (i > 0 && group + 1 < n_groups &&
          (share * n_groups >= group + 1 || count - i < n_groups - group))
        group++;
      self->groups[vertices[i]] = first + group;
      before += weight[vertices[i]];
    }
}

static int
compare_pairs (double a, double b, double then_a, double then_b)
{
  return a != b ? (a > b) - (a < b) : (then_a > then_b) - (then_a < then_b);
}

static int
compare_down (gconstpointer a, gconstpointer b, gpointer positions)
{
  PtPoint p = ((const PtPoint *) positions)[*(const guint32 *) a];
  PtPoint q = ((const PtPoint *) positions)[*(const guint32 *) b];

  return compare_pairs (p.y, q.y, p.x, q.x);
}

static int
compare_across (gconstpointer a, gconstpointer b, gpointer positions)
{
  PtPoint p = ((const PtPoint *) positions)[*(const guint32 *) a];
  PtPoint q = ((const PtPoint *) positions)[*(const guint32 *) b];

  return compare_pairs (p.x, q.x, p.y, q.y);
}

/* Returns: the number of bands that makes the blocks of the drawing nearest to square. */
static guint
count_bands (const Division *self)
{
  PtRect box = pt_points_find_bounds (self->positions, self->graph->n_vertices);
  double ideal = box.width > 0 ? sqrt (self->n_groups * box.height / box.width) : INFINITY;

  return (guint) CLAMP (round (ideal), 1, self->n_groups);
}

/* @order runs down the drawing, which is in strips. Neighbouring strips are joined into bands, and
 * each band is divided again from left to right. */
static void
turn_strips_into_blocks (Division *self, guint32 *order)
{
  guint n = self->graph->n_vertices, n_bands = count_bands (self), end = 0;

  for (guint start = 0; start < n; start = end)
    {
      guint first = self->groups[order[start]], n_groups;

      while (end < n && find_run (self->groups[order[end]], self->n_groups, n_bands) ==
                            find_run (first, self->n_groups, n_bands))
        end++;
      n_groups = self->groups[order[end - 1]] - first + 1;
      g_qsort_with_data (order + start, (int) (end - start), sizeof *order, compare_across,
                         (gpointer) self->positions);
      divide_by_work (self, order + start, end - start, first, n_groups);
    }
}

/* Returns: what it did. */
static const char *
divide_any_graph (Division *self)
{
  guint n = self->graph->n_vertices;
  g_autofree guint32 *order = list_in_order (n);

  if (self->distribution == PT_DISTRIBUTION_CYCLIC)
    {
      for (guint v = 0; v < n; v++)
        self->groups[v] = v % self->n_groups;
      return _ ("The tasks are dealt out in turn.");
    }

  if (self->positions != NULL)
    g_qsort_with_data (order, (int) n, sizeof *order, compare_down, (gpointer) self->positions);
  divide_by_work (self, order, n, 0, self->n_groups);
  if (self->positions == NULL)
    return _ ("The tasks are taken in order, in runs of about equal work.");
  if (self->distribution == PT_DISTRIBUTION_STRIPS)
    return _ ("The drawing is divided into strips of about equal work.");
  turn_strips_into_blocks (self, order);
  return _ ("The drawing is divided into blocks of about equal work.");
}

static void
add_sentence (Division *self, const char *sentence)
{
  g_string_append_printf (self->account, "%s%s", self->account->len > 0 ? " " : "", sentence);
}

static void
divide (Division *self)
{
  /* Runs of a hypercube's vertices are its subcubes. Up to 4 vertices it is also a plain grid. */
  if (self->graph->n_vertices > 4 && pt_hypercube_recognize (self->graph))
    self->positions = NULL;
  else
    find_grid (self);

  if (self->cells != NULL && self->distribution != PT_DISTRIBUTION_BLOCKS)
    deal_grid (self);
  else if (self->cells == NULL || !divide_grid_into_blocks (self))
    add_sentence (self, divide_any_graph (self));
  g_clear_pointer (&self->cells, g_free);
}

static void
keep_pins (Division *self, const guint32 *pins)
{
  g_autofree char *sentence = NULL;
  guint n_held = 0;

  for (guint v = 0; v < self->graph->n_vertices; v++)
    if (pins[v] != PT_NONE && pins[v] != self->groups[v])
      {
        self->groups[v] = pins[v];
        n_held++;
      }
  if (n_held == 0)
    return;
  sentence = g_strdup_printf (ngettext ("%u pinned task stays on its own processor.",
                                        "%u pinned tasks stay on their own processors.", n_held),
                              n_held);
  add_sentence (self, sentence);
}

PtPartition *
pt_distribute (PtDistribution self,
               const PtGraph *graph,
               const PtPoint *positions,
               const guint32 *pins,
               guint n_groups,
               char **account)
{
  g_autofree guint32 *groups = g_new0 (guint32, graph->n_vertices);
  g_autoptr (GString) text = g_string_new (NULL);
  Division division = { self, graph, positions, n_groups, groups, text };

  g_return_val_if_fail (self < PT_N_DISTRIBUTIONS, NULL);
  g_return_val_if_fail (n_groups >= 1 && n_groups <= graph->n_vertices, NULL);

  divide (&division);
  if (pins != NULL)
    keep_pins (&division, pins);
  if (account != NULL)
    *account = g_strdup (text->str);
  return pt_partition_new (graph->n_vertices, groups);
}

gboolean
pt_distribution_from_string (const char *word, PtDistribution *distribution)
{
  for (*distribution = 0; *distribution < PT_N_DISTRIBUTIONS; (*distribution)++)
    if (g_ascii_strcasecmp (word, distributions[*distribution].word) == 0)
      return TRUE;
  return FALSE;
}

const char *
pt_distribution_get_title (PtDistribution self)
{
  g_return_val_if_fail (self < PT_N_DISTRIBUTIONS, NULL);

  return _ (distributions[self].title);
}
