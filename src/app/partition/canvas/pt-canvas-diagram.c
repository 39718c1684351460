/* Hands the graph to the view, keeps it in sight, and lets its vertices glide. */

#include "app/partition/canvas/pt-canvas-private.h"

#define ANIMATION_MS 400

/* A larger diagram is drawn on a worker, which could not keep up with the frames. */
#define MAX_ANIMATED_SIZE 3000

/* The vertices picked in a proof are to need a group each, and are drawn so. */
static void
show_picks (PtCanvas *self, PtDiagramData data)
{
  guint32 groups[PT_MAX_HAND_VERTICES], n_picked = 0;
  guint8 unpicked[PT_MAX_HAND_VERTICES];
  g_autoptr (PtPartition) apart = NULL;

  for (guint v = 0; v < data.graph->n_vertices; v++)
    {
      unpicked[v] = data.partition->group[v] == 0;
      groups[v] = unpicked[v] ? 0 : n_picked++;
    }
  apart = pt_partition_new (data.graph->n_vertices, groups);
  data.partition = apart;
  data.unassigned = unpicked;
  pt_graph_view_set_data (self->view, &data);
}

static void
show_at (PtCanvas *self, GBytes *positions)
{
  PtQuiz *quiz = pt_canvas_get_quiz (self);

  /* Weights are edited on the document's graph, but shown with the communication cost. */
  const PtDiagramData data = {
    .graph = pt_workspace_get_graph (self->workspace),
    .positions = positions,
    .partition = pt_workspace_get_partition (self->workspace),
    .pins = pt_document_get_pins (pt_canvas_get_document (self)),
  };

  if (positions != NULL && pt_quiz_takes_picks (quiz) &&
      pt_quiz_is_of_kind (quiz, PT_CHALLENGE_PROOF))
    show_picks (self, data);
  else
    pt_graph_view_set_data (self->view, positions != NULL ? &data : NULL);
}

void
pt_canvas_show_diagram (PtCanvas *self)
{
  show_at (self, pt_document_get_positions (pt_canvas_get_document (self)));
}

static void
on_animation_frame (double share, gpointer data)
{
  PtCanvas *self = data;
  GBytes *target = pt_document_get_positions (pt_canvas_get_document (self));
  g_autoptr (GBytes) between = NULL;
  const PtPoint *from, *to;
  PtPoint *points;
  gsize size;

  if (self->animated_from == NULL)
    return;

  from = g_bytes_get_data (self->animated_from, NULL);
  to = g_bytes_get_data (target, &size);
  points = g_malloc (size);
  for (gsize v = 0; v < size / sizeof *points; v++)
    points[v] = (PtPoint){ from[v].x + (to[v].x - from[v].x) * share,
                           from[v].y + (to[v].y - from[v].y) * share };
  between = g_bytes_new_take (points, size);
  show_at (self, share < 1 ? between : target);
  if (self->animation_fits)
    pt_graph_view_fit_core (self->view);
}

void
pt_canvas_animate (PtCanvas *self, GBytes *positions, gboolean fits)
{
  const PtGraph *graph = pt_workspace_get_graph (self->workspace);

  if (positions == NULL || graph->n_vertices + graph->n_edges > MAX_ANIMATED_SIZE)
    return;

  g_clear_pointer (&self->animated_from, g_bytes_unref);
  self->animated_from = g_bytes_ref (positions);
  self->animation_fits = fits;
  adw_animation_reset (self->animation);
  adw_animation_play (self->animation);
}

static gboolean
shows_all (PtCanvas *self)
{
  const PtDiagram *diagram = pt_graph_view_get_diagram (self->view);
  PtRect visible = pt_viewport_get_rect (pt_graph_view_get_viewport (self->view)), bounds;

  if (diagram == NULL || pt_diagram_get_data (diagram)->graph->n_vertices == 0)
    return TRUE;
  bounds = pt_diagram_get_bounds (diagram);
  return pt_rect_contains (visible,
                           pt_graph_view_to_screen (self->view, (PtPoint){ bounds.x, bounds.y })) &&
         pt_rect_contains (
             visible, pt_graph_view_to_screen (self->view, (PtPoint){ bounds.x + bounds.width,
                                                                      bounds.y + bounds.height }));
}

void
pt_canvas_reveal (PtCanvas *self, guint32 vertex)
{
  gboolean showed_all = shows_all (self);

  pt_graph_view_reveal (self->view, vertex);
  if (showed_all && !shows_all (self))
    pt_graph_view_fit (self->view);
}

/* Returns: the longer side of the drawing, or 0 if it has too few vertices to have a shape. */
static double
get_extent (PtCanvas *self)
{
  const PtDiagram *diagram = pt_graph_view_get_diagram (self->view);

  if (diagram == NULL || pt_diagram_get_data (diagram)->graph->n_vertices < 4)
    return 0;
  return MAX (pt_diagram_get_bounds (diagram).width, pt_diagram_get_bounds (diagram).height);
}

/* Undo can bring back positions of quite another scale. */
static gboolean
is_rescaled (PtCanvas *self, double old_extent)
{
  double extent = get_extent (self);

  return self->drag.tool == NULL && MIN (extent, old_extent) > 0 &&
         MAX (extent, old_extent) > 2 * MIN (extent, old_extent);
}

/* Returns: whether a scene is on show that seems to have the vertices of @diagram. */
static gboolean
is_like_shown (PtCanvas *self, const PtDiagram *diagram)
{
  return pt_workspace_shows_scene (self->workspace) &&
         pt_diagram_get_data (diagram)->graph->n_vertices ==
             pt_workspace_get_graph (self->workspace)->n_vertices;
}

void
pt_canvas_update_diagram (PtCanvas *self, PtChange changes)
{
  const PtDiagram *diagram = pt_graph_view_get_diagram (self->view);
  gboolean showed_all = (changes & PT_CHANGE_STRUCTURE) && shows_all (self);
  double old_extent = get_extent (self);

  if (changes & PT_CHANGE_POSITIONS)
    {
      g_clear_pointer (&self->animated_from, g_bytes_unref);
      g_clear_pointer (&self->previous_positions, g_bytes_unref);
      if (diagram != NULL && (!(changes & PT_CHANGE_STRUCTURE) ||
                              ((changes & PT_CHANGE_DOCUMENT) && is_like_shown (self, diagram))))
        self->previous_positions = g_bytes_ref (pt_diagram_get_data (diagram)->positions);
    }
  pt_canvas_show_diagram (self);
  /* However new vertices came, they must not land out of sight. */
  if (showed_all && !shows_all (self))
    pt_graph_view_fit (self->view);
  else if ((changes & PT_CHANGE_POSITIONS) && !(changes & PT_CHANGE_STRUCTURE) &&
           is_rescaled (self, old_extent))
    pt_graph_view_fit_core (self->view);
  pt_graph_view_set_lit (self->view, NULL, 0, NULL, 0);
  self->blamed = PT_NONE;
  pt_job_abandon (&self->hint_job);
}

void
pt_canvas_init_diagram (PtCanvas *self)
{
  self->animation =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, ANIMATION_MS,
                               adw_callback_animation_target_new (on_animation_frame, self, NULL));
}
