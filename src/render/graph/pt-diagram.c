#include <math.h>
#include <stdlib.h>

#include "base/pt-compare.h"
#include "model/pt-points.h"
#include "render/graph/pt-diagram-private.h"
#include "render/pt-levels.h"

#define MAX_SPACING_SAMPLES 63

/* A fit enlarges this far at most, and less while a graph is just being started. */
#define MAX_FIT_ZOOM 4.0
#define MAX_STARTING_ZOOM 1.5
#define N_STARTING_VERTICES 3

/* Returns: the median distance to the nearest vertex, over a sample. Each sampled vertex costs
 * O(n), so a larger graph has a smaller sample. */
static double
find_spacing (const PtPoint *positions, guint n_vertices)
{
  double nearest[MAX_SPACING_SAMPLES];
  guint n_samples;

  if (n_vertices <= N_STARTING_VERTICES)
    return PT_EDGE_LENGTH;

  n_samples = MIN (n_vertices, CLAMP (1000000 / n_vertices, 7, MAX_SPACING_SAMPLES));
  for (guint i = 0; i < n_samples; i++)
    {
      PtPoint from = positions[(2 * (guint64) i + 1) * n_vertices / (2 * (guint64) n_samples)];
      double least = G_MAXDOUBLE;

      for (guint v = 0; v < n_vertices; v++)
        {
          double dx = positions[v].x - from.x, dy = positions[v].y - from.y;
          double square = dx * dx + dy * dy;

          if (square < least && square > 0)
            least = square;
        }
      nearest[i] = least;
    }
  qsort (nearest, n_samples, sizeof *nearest, pt_compare_doubles);
  return nearest[n_samples / 2] < G_MAXDOUBLE ? sqrt (nearest[n_samples / 2]) : PT_EDGE_LENGTH;
}

/* Returns: the median length of a sample of the edges. */
static double
find_edge_length (const PtGraph *graph, const PtPoint *positions)
{
  guint n_arcs = 2 * graph->n_edges, n_samples = MIN (n_arcs, MAX_SPACING_SAMPLES);
  double lengths[MAX_SPACING_SAMPLES];

  if (graph->n_vertices <= N_STARTING_VERTICES || n_arcs == 0)
    return PT_EDGE_LENGTH;

  for (guint i = 0, u = 0; i < n_samples; i++)
    {
      guint arc = (guint) ((guint64) i * n_arcs / n_samples);
      PtPoint to = positions[graph->neighbour[arc]];

      while (graph->first_arc[u + 1] <= arc)
        u++;
      lengths[i] = hypot (to.x - positions[u].x, to.y - positions[u].y);
    }
  qsort (lengths, n_samples, sizeof *lengths, pt_compare_doubles);
  return lengths[n_samples / 2];
}

static PtGeometry *
geometry_new (const PtGraph *graph, const PtPoint *positions)
{
  PtGeometry *self = g_atomic_rc_box_new0 (PtGeometry);
  guint n_vertices = graph->n_vertices;

  self->bounds = pt_points_find_bounds (positions, n_vertices);
  self->spacing = find_spacing (positions, n_vertices);
  self->edge_length = MAX (find_edge_length (graph, positions), self->spacing);
  g_mutex_init (&self->building);
  return self;
}

static void
geometry_clear (gpointer data)
{
  PtGeometry *self = data;

  g_clear_pointer (&self->vertex_tree, pt_box_tree_free);
  g_clear_pointer (&self->edge_tree, pt_box_tree_free);
  g_free (self->edges);
  g_mutex_clear (&self->building);
}

static gboolean
is_long_name (const char *name)
{
  guint width = 0;

  for (; *name != '\0' && width <= 5; name = g_utf8_next_char (name))
    width += g_unichar_iswide (g_utf8_get_char (name)) ? 2 : 1;
  return width > 5;
}

static void
summarize_graph (PtDiagram *self)
{
  const PtGraph *graph = self->data.graph;
  guint n_samples = graph->names != NULL ? MIN (graph->n_vertices, 64) : 0, n_long = 0;

  self->even_vertices = self->even_edges = TRUE;
  for (guint v = 0; v < graph->n_vertices; v++)
    self->even_vertices &= graph->vertex_weight[v] == graph->vertex_weight[0];
  for (guint arc = 0; arc < 2 * graph->n_edges; arc++)
    {
      self->heaviest_edge = MAX (self->heaviest_edge, graph->arc_weight[arc]);
      self->even_edges &= graph->arc_weight[arc] == graph->arc_weight[0];
    }

  for (guint v = 0; v < n_samples; v++)
    {
      PtText scratch;

      n_long += is_long_name (pt_graph_get_name (graph, v, &scratch)) ? 1 : 0;
    }
  self->long_names = 4 * n_long > n_samples;
  self->machine = graph->machine != NULL ? graph->machine : self->data.groups_machine;
  self->has_levels = pt_levels_differ (self->machine);
  pt_diagram_recognize_stencil (self);
}

static gpointer
copy_items (gconstpointer items, guint n_items, gsize size)
{
  return items != NULL ? g_memdup2 (items, n_items * size) : NULL;
}

static PtDiagramData
copy_data (const PtDiagramData *data)
{
  guint n = data->graph->n_vertices;
  char **notes = copy_items (data->notes, n, sizeof *notes);

  for (guint v = 0; notes != NULL && v < n; v++)
    notes[v] = g_strdup (notes[v]);

  return (PtDiagramData){
    .graph = pt_graph_ref (data->graph),
    .positions = g_bytes_ref (data->positions),
    .partition = data->partition != NULL ? pt_partition_ref (data->partition) : NULL,
    .pins = copy_items (data->pins, n, sizeof *data->pins),
    .notes = (const char *const *) notes,
    .locked = copy_items (data->locked, n, sizeof *data->locked),
    .unassigned = copy_items (data->unassigned, n, sizeof *data->unassigned),
    .shades = copy_items (data->shades, n, sizeof *data->shades),
    .thumbnail = data->thumbnail,
    .of_groups = data->of_groups,
    .groups_machine = data->groups_machine != NULL ? pt_topology_ref (data->groups_machine) : NULL,
  };
}

PtDiagram *
pt_diagram_new (const PtDiagramData *data, const PtDiagram *previous)
{
  gboolean same_graph;
  PtDiagram *self;
  guint n;

  g_return_val_if_fail (data->graph != NULL && data->positions != NULL, NULL);

  n = data->graph->n_vertices;
  same_graph = previous != NULL && previous->data.graph == data->graph;
  g_return_val_if_fail (g_bytes_get_size (data->positions) == n * sizeof (PtPoint), NULL);
  g_return_val_if_fail (data->partition == NULL || data->partition->n_vertices == n, NULL);

  self = g_atomic_rc_box_new0 (PtDiagram);
  if (same_graph)
    *self = *previous;
  self->data = copy_data (data);
  self->positions = g_bytes_get_data (data->positions, NULL);

  if (!same_graph)
    summarize_graph (self);
  if (same_graph && previous->data.positions == data->positions)
    self->geometry = g_atomic_rc_box_acquire (previous->geometry);
  else
    self->geometry = geometry_new (data->graph, self->positions);
  pt_diagram_measure_torus (self);
  return self;
}

PtDiagram *
pt_diagram_ref (const PtDiagram *self)
{
  return g_atomic_rc_box_acquire ((PtDiagram *) self);
}

static void
clear (gpointer user_data)
{
  PtDiagram *self = user_data;
  PtDiagramData *data = &self->data;

  for (guint v = 0; data->notes != NULL && v < data->graph->n_vertices; v++)
    g_free ((char *) data->notes[v]);
  if (data->groups_machine != NULL)
    pt_topology_unref ((PtTopology *) data->groups_machine);
  g_free ((gpointer) data->notes);
  g_free ((gpointer) data->pins);
  g_free ((gpointer) data->locked);
  g_free ((gpointer) data->unassigned);
  g_free ((gpointer) data->shades);
  if (data->partition != NULL)
    pt_partition_unref ((PtPartition *) data->partition);
  g_bytes_unref (data->positions);
  pt_graph_unref ((PtGraph *) data->graph);
  g_atomic_rc_box_release_full (self->geometry, geometry_clear);
}

void
pt_diagram_unref (PtDiagram *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

const PtDiagramData *
pt_diagram_get_data (const PtDiagram *self)
{
  return &self->data;
}

PtPoint
pt_diagram_get_position (const PtDiagram *self, guint vertex)
{
  g_return_val_if_fail (vertex < self->data.graph->n_vertices, (PtPoint){ 0 });

  return self->positions[vertex];
}

PtRect
pt_diagram_get_bounds (const PtDiagram *self)
{
  return self->geometry->bounds;
}

double
pt_diagram_get_radius (const PtDiagram *self, const PtStyle *style, double zoom)
{
  double wanted = PT_VERTEX_RADIUS * style->scale * pow (CLAMP (zoom / style->scale, 1, 4), 0.8);
  double room = MIN ((pt_diagram_is_small (self) ? 0.47 : 0.39) * self->geometry->spacing,
                     0.3 * self->geometry->edge_length);

  /* In a small graph the spacing changes with every drag, and the vertices should not. */
  if (pt_diagram_is_small (self))
    room = MIN (room, MIN (28 * style->scale, 30));
  return MIN (wanted, room * zoom);
}

/* Returns: the room that the outermost vertices need for their regions and labels. */
static PtPoint
get_margin (const PtDiagram *self, const PtStyle *style, double zoom)
{
  double radius = pt_diagram_get_radius (self, style, zoom);
  double margin =
      MAX (PT_REGION_PADDING * radius, self->stub_length * zoom) + (self->data.thumbnail ? 2 : 6);

  if (self->long_names && !self->data.thumbnail && !(style->flags & PT_STYLE_NO_LABELS))
    return (PtPoint){ margin + 1.6 * radius, margin + 0.7 * radius };
  if (self->data.notes != NULL)
    return (PtPoint){ margin + 0.7 * radius, margin + 0.2 * radius };
  return (PtPoint){ margin, margin };
}

static gboolean
fits (const PtDiagram *self, const PtStyle *style, const PtViewport *viewport, double zoom)
{
  PtRect bounds = self->geometry->bounds;
  PtPoint margin = get_margin (self, style, zoom);
  double caption = pt_diagram_get_caption_height (self, style, zoom);

  return zoom * bounds.width + 2 * margin.x <= viewport->width &&
         zoom * bounds.height + 2 * margin.y + caption <= viewport->height;
}

PtViewport
pt_diagram_fit (const PtDiagram *self, const PtStyle *style, double width, double height)
{
  PtRect bounds = self->geometry->bounds;
  PtPoint centre = pt_rect_get_centre (bounds);
  PtViewport viewport = { .width = width, .height = height };
  double most = self->data.graph->n_vertices > N_STARTING_VERTICES ? MAX_FIT_ZOOM
                : bounds.width > 0 || bounds.height > 0            ? MAX_STARTING_ZOOM
                                                                   : 1;
  double high = most * style->scale * MAX (1, 50 / self->geometry->spacing), low;

  high = MIN (high, MIN (width / MAX (bounds.width, 1e-9), height / MAX (bounds.height, 1e-9)));
  high = MAX (high, G_MINDOUBLE);

  /* The margins grow with the zoom, so the greatest zoom that fits is found by bisection. */
  low = fits (self, style, &viewport, high) ? high : high / 4;
  for (guint round = 0; round < 12; round++)
    {
      double middle = (low + high) / 2;

      if (fits (self, style, &viewport, middle))
        low = middle;
      else
        high = middle;
    }

  viewport.zoom = low;
  viewport.origin =
      (PtPoint){ width / 2 - centre.x * low,
                 (height - pt_diagram_get_caption_height (self, style, low)) / 2 - centre.y * low };
  return viewport;
}
