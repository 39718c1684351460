#include "model/pt-generate.h"

#include <math.h>

#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "base/pt-random.h"
#include "model/pt-graph-builder.h"
#include "model/pt-names.h"

#define SPACING 110.0       /* Between neighbouring vertices, in pixels. */
#define MAX_GENERATED 1e9   /* With six decimals, a weight is still a whole double of steps. */
#define MAX_SCALE 1e6       /* Steps in a weight of 1. */
#define GEOMETRIC_REACH 1.7 /* Squared, in spacings: a vertex has about five neighbours. */
#define MAX_CLUSTER 40
#define CLUSTER_DEGREE 5.0

typedef struct
{
  const PtRecipe *recipe;
  guint n;
  PtRandom random;
  PtGraphBuilder *builder;
  PtPoint *points;
  double edge_scale;
} Generator;

/* Returns: the power of ten that makes both ends of @range whole. */
static double
find_scale (PtRange range)
{
  double scale = 1;

  while (scale < MAX_SCALE && (round (range.least * scale) / scale != range.least ||
                               round (range.most * scale) / scale != range.most))
    scale *= 10;
  return scale;
}

/* Returns: a weight in @range, as a whole number of steps. One division then rounds it but once,
 * which keeps it a short decimal. */
static double
draw_steps (Generator *self, PtRange range, double scale)
{
  double least = round (range.least * scale), most = round (range.most * scale);

  return least + floor (pt_random_unit (&self->random) * (most - least + 1));
}

static void
join (Generator *self, guint u, guint v)
{
  double steps = draw_steps (self, self->recipe->edge_weights, self->edge_scale);

  pt_graph_builder_add_edge (self->builder, u, v, steps / (self->edge_scale * self->recipe->kf));
}

static double
ring_radius (guint n_points, double spacing)
{
  return n_points < 2 ? 0 : spacing / (2 * sin (G_PI / n_points));
}

/* Clockwise from the top. */
static PtPoint
point_on_ring (PtPoint centre, double radius, guint index, guint n_points)
{
  double angle = 2 * G_PI * index / n_points;

  return (PtPoint){ round (centre.x + radius * sin (angle)),
                    round (centre.y - radius * cos (angle)) };
}

static void
place_on_ring (Generator *self, guint first, guint count, PtPoint centre)
{
  for (guint i = 0; i < count; i++)
    self->points[first + i] = point_on_ring (centre, ring_radius (count, SPACING), i, count);
}

static void
make_complete (Generator *self)
{
  place_on_ring (self, 0, self->n, (PtPoint){ 0, 0 });
  for (guint u = 0; u < self->n; u++)
    for (guint v = u + 1; v < self->n; v++)
      if (self->recipe->density == 1 || pt_random_unit (&self->random) < self->recipe->density)
        join (self, u, v);
}

/* A full rectangle is preferred to a ragged square, unless it is over twice as wide as high. */
static guint
choose_columns (guint n)
{
  for (guint rows = (guint) sqrt (n); rows > 0 && 2 * rows * rows >= n; rows--)
    if (n % rows == 0)
      return n / rows;
  return (guint) ceil (sqrt (n));
}

static void
make_grid (Generator *self)
{
  guint columns = choose_columns (self->n);

  for (guint v = 0; v < self->n; v++)
    {
      guint row = v / columns, column = v % columns;

      self->points[v] = (PtPoint){ column * SPACING, row * SPACING };
      if (column + 1 < columns && v + 1 < self->n)
        join (self, v, v + 1);
      if (v + columns < self->n)
        join (self, v, v + columns);
    }
}

static void
make_ring (Generator *self)
{
  place_on_ring (self, 0, self->n, (PtPoint){ 0, 0 });
  for (guint v = 0; v + 1 < self->n; v++)
    join (self, v, v + 1);
  if (self->n > 2)
    join (self, self->n - 1, 0);
}

static void
make_tree (Generator *self)
{
  for (guint v = 1; v < self->n; v++)
    join (self, pt_random_below (&self->random, v), v);
}

/* A jittered grid: each point lies at random within its own cell. Uniformly random points would
 * overlap on screen, and leave the graph disconnected. */
static void
make_geometric (Generator *self)
{
  guint columns = (guint) ceil (sqrt (self->n));
  PtPoint *points = self->points;

  for (guint v = 0; v < self->n; v++)
    {
      guint row = v / columns, column = v % columns;

      points[v].x = round ((column + 0.5 * pt_random_unit (&self->random)) * SPACING);
      points[v].y = round ((row + 0.5 * pt_random_unit (&self->random)) * SPACING);
    }
  for (guint v = 1; v < self->n; v++)
    {
      guint column = v % columns;
      guint anchor = column > 0 ? v - 1 : v - columns;

      join (self, anchor, v);
      for (guint c = MAX (column, 1) - 1; v >= columns && c <= column + 1 && c < columns; c++)
        {
          guint u = v - columns - column + c;
          double dx = points[u].x - points[v].x, dy = points[u].y - points[v].y;

          if (u != anchor && dx * dx + dy * dy <= GEOMETRIC_REACH * SPACING * SPACING)
            join (self, u, v);
        }
    }
}

static void
fill_cluster (Generator *self, guint first, guint size)
{
  double chance = MIN (0.8, CLUSTER_DEGREE / size);

  for (guint u = first; u < first + size; u++)
    for (guint v = u + 1; v < first + size; v++)
      if (v == u + 1 || pt_random_unit (&self->random) < chance)
        join (self, u, v);
}

/* The clusters stand on a grid, and one edge joins each to the one before and the one above. */
static void
make_clusters (Generator *self)
{
  guint count = MAX ((guint) round (sqrt (self->n) * 0.8), self->n / MAX_CLUSTER);
  guint columns = (guint) ceil (sqrt (count));
  g_autofree guint *first = g_new0 (guint, count + 1);
  double pitch = 2 * ring_radius (self->n / count + 1, SPACING) + 1.5 * SPACING;

  for (guint c = 0; c <= count; c++)
    first[c] = (guint) ((guint64) self->n * c / count);
  for (guint c = 0; c < count; c++)
    {
      guint row = c / columns, column = c % columns, size = first[c + 1] - first[c];
      guint neighbours[] = { column > 0 ? c - 1 : PT_NONE, row > 0 ? c - columns : PT_NONE };

      place_on_ring (self, first[c], size, (PtPoint){ column * pitch, row * pitch });
      fill_cluster (self, first[c], size);
      for (gsize i = 0; i < G_N_ELEMENTS (neighbours); i++)
        if (neighbours[i] != PT_NONE)
          {
            guint other = neighbours[i];
            guint u = pt_random_below (&self->random, first[other + 1] - first[other]);
            guint v = pt_random_below (&self->random, size);

            join (self, first[other] + u, first[c] + v);
          }
    }
}

/* A random end of a random edge is a vertex drawn in proportion to its degree. */
static void
make_scale_free (Generator *self)
{
  g_autofree guint32 *ends = g_new0 (guint32, 4 * (gsize) self->n + 2);
  guint n_ends = 2;

  if (self->n < 2)
    return;
  ends[1] = 1;
  join (self, 0, 1);
  for (guint v = 2; v < self->n; v++)
    {
      guint32 first = ends[pt_random_below (&self->random, n_ends)], second = first;

      while (second == first)
        second = ends[pt_random_below (&self->random, n_ends)];
      join (self, first, v);
      join (self, second, v);
      ends[n_ends++] = first;
      ends[n_ends++] = second;
      ends[n_ends++] = v;
      ends[n_ends++] = v;
    }
}

static PtStencil
get_stencil (const PtRecipe *recipe)
{
  PtStencil stencil = recipe->stencil;

  stencil.wraps = recipe->family == PT_FAMILY_TORUS;
  return stencil;
}

static PtPoint
scale_point (PtPoint point)
{
  return (PtPoint){ round (point.x * SPACING), round (point.y * SPACING) };
}

static void
make_stencil (Generator *self)
{
  PtStencil stencil = get_stencil (self->recipe);
  guint neighbours[PT_MAX_STENCIL_NEIGHBOURS];

  for (guint v = 0; v < self->n; v++)
    {
      guint count = pt_stencil_list_neighbours (&stencil, v, neighbours);

      self->points[v] = scale_point (pt_stencil_place (&stencil, v));
      for (guint i = 0; i < count; i++)
        if (neighbours[i] > v)
          join (self, v, neighbours[i]);
    }
}

static void
make_hypercube (Generator *self)
{
  for (guint dimension = 0; dimension < self->recipe->n_dimensions; dimension++)
    {
      PtPoint shift = scale_point (pt_hypercube_get_shift (dimension));
      guint bit = 1U << dimension;

      for (guint v = 0; v < self->n; v++)
        if (v & bit)
          {
            self->points[v] = (PtPoint){ self->points[v].x + shift.x, self->points[v].y + shift.y };
            join (self, v - bit, v);
          }
    }
}

static const struct
{
  const char *word;
  const char *title;
  void (*make) (Generator *self);
  gboolean has_positions;
} families[PT_N_FAMILIES] = {
  /* Translators: this and the next nine are families of graphs. */
  [PT_FAMILY_COMPLETE] = { "complete", N_ ("Random complete"), make_complete, TRUE },
  [PT_FAMILY_GRID] = { "grid", N_ ("Grid"), make_grid, TRUE },
  [PT_FAMILY_RING] = { "ring", N_ ("Ring"), make_ring, TRUE },
  [PT_FAMILY_TREE] = { "tree", N_ ("Tree"), make_tree, FALSE },
  [PT_FAMILY_GEOMETRIC] = { "geometric", N_ ("Geometric"), make_geometric, TRUE },
  [PT_FAMILY_CLUSTERS] = { "clusters", N_ ("Clusters"), make_clusters, TRUE },
  [PT_FAMILY_SCALE_FREE] = { "scale-free", N_ ("Scale-free"), make_scale_free, FALSE },
  [PT_FAMILY_STENCIL] = { "stencil", N_ ("Stencil"), make_stencil, TRUE },
  [PT_FAMILY_TORUS] = { "torus", N_ ("Torus"), make_stencil, TRUE },
  [PT_FAMILY_HYPERCUBE] = { "hypercube", N_ ("Hypercube"), make_hypercube, TRUE },
};

PtRecipe
pt_recipe_default (PtFamily family, guint n_vertices, guint64 seed)
{
  PtRecipe self = { family, n_vertices, { 5, 20 }, { 1, 4 }, 1, 1, seed, { { 16, 16, 1 } }, 4 };

  if (family == PT_FAMILY_COMPLETE)
    {
      self.vertex_weights = self.edge_weights = (PtRange){ 100, 150 };
      self.kf = 10;
    }
  else if (family >= PT_N_COUNTED_FAMILIES)
    self.vertex_weights = self.edge_weights = (PtRange){ 1, 1 };
  return self;
}

static double
count_vertices (const PtRecipe *self)
{
  if (self->family == PT_FAMILY_HYPERCUBE)
    return exp2 (self->n_dimensions);
  return pt_family_has_stencil (self->family) ? pt_stencil_count_cells (&self->stencil)
                                              : self->n_vertices;
}

static gboolean
is_range (PtRange range)
{
  return range.least >= 0 && range.least <= range.most && range.most <= MAX_GENERATED;
}

gboolean
pt_recipe_check (const PtRecipe *self, GError **error)
{
  guint most =
      self->family == PT_FAMILY_COMPLETE ? (guint) sqrt (2.0 * PT_MAX_EDGES) : PT_MAX_VERTICES;
  PtStencil stencil = get_stencil (self);

  g_return_val_if_fail (self->family < PT_N_FAMILIES, FALSE);

  if (count_vertices (self) < 1 || count_vertices (self) > most)
    pt_refuse (error, _ ("A graph of this family has from 1 to %u tasks"), most);
  else if (pt_family_has_stencil (self->family) && pt_stencil_count_edges (&stencil) > PT_MAX_EDGES)
    pt_refuse (error, _ ("That makes %.0f messages, and a graph has at most %u"),
               pt_stencil_count_edges (&stencil), PT_MAX_EDGES);
  else if (!is_range (self->vertex_weights) || !is_range (self->edge_weights))
    pt_refuse (error, _ ("A range of times runs from the least to the most, between 0 and %.0f"),
               MAX_GENERATED);
  else if (!(self->kf >= 1 / MAX_SCALE && self->kf <= MAX_GENERATED))
    pt_refuse (error, _ ("kf must be from %g to %g"), 1 / MAX_SCALE, MAX_GENERATED);
  else if (!(self->density >= 0 && self->density <= 1))
    pt_refuse (error, _ ("The density must be from 0 to 1"));
  else
    return TRUE;
  return FALSE;
}

/* Returns: (transfer full): the family with its size. */
static char *
dup_shape_title (const PtRecipe *self)
{
  const char *family = pt_family_get_title (self->family);

  if (self->family == PT_FAMILY_HYPERCUBE)
    return g_strdup_printf (
        ngettext ("Hypercube of %u dimension", "Hypercube of %u dimensions", self->n_dimensions),
        self->n_dimensions);
  if (!pt_family_has_stencil (self->family))
    return g_strdup (family);
  /* Translators: such as "Torus 16 × 16, 5-point". */
  return g_strdup_printf (_ ("%s %s, %u-point"), family,
                          pt_stencil_show_size (self->stencil.size).text,
                          pt_stencil_count_points (&self->stencil));
}

char *
pt_recipe_dup_title (const PtRecipe *self)
{
  g_autofree char *shape = dup_shape_title (self);

  if (self->family >= PT_N_COUNTED_FAMILIES &&
      self->vertex_weights.least == self->vertex_weights.most &&
      self->edge_weights.least == self->edge_weights.most)
    return g_steal_pointer (&shape);
  /* Translators: the title of a generated graph: its family, and its seed. */
  return g_strdup_printf (_ ("%s, seed %s"), shape, pt_number_write ((double) self->seed).text);
}

PtGraph *
pt_generate (const PtRecipe *recipe, PtPoint **positions, GError **error)
{
  g_autoptr (PtGraphBuilder) builder = pt_graph_builder_new ();
  g_autofree PtPoint *points = NULL;
  double vertex_scale = find_scale (recipe->vertex_weights);
  guint n = (guint) MIN (count_vertices (recipe), PT_MAX_VERTICES);
  Generator generator = {
    recipe, n, { recipe->seed }, builder, NULL, find_scale (recipe->edge_weights),
  };

  if (!pt_recipe_check (recipe, error))
    return NULL;

  for (guint v = 0; v < n; v++)
    pt_graph_builder_add_vertex (builder, n <= 26 ? pt_name_from_index (v).text : NULL,
                                 draw_steps (&generator, recipe->vertex_weights, vertex_scale) /
                                     vertex_scale);
  if (families[recipe->family].has_positions)
    generator.points = points = g_new0 (PtPoint, n);
  families[recipe->family].make (&generator);

  if (positions != NULL)
    *positions = g_steal_pointer (&points);
  return pt_graph_builder_end (builder);
}

const char *
pt_family_to_string (PtFamily family)
{
  g_return_val_if_fail (family < PT_N_FAMILIES, "");

  return families[family].word;
}

gboolean
pt_family_from_string (const char *word, PtFamily *family)
{
  g_return_val_if_fail (word != NULL, FALSE);

  for (PtFamily candidate = 0; candidate < PT_N_FAMILIES; candidate++)
    if (g_str_equal (word, families[candidate].word))
      {
        *family = candidate;
        return TRUE;
      }
  return FALSE;
}

const char *
pt_family_get_title (PtFamily family)
{
  g_return_val_if_fail (family < PT_N_FAMILIES, "");

  return _ (families[family].title);
}
