#include "app/widgets/graph/pt-diagram-cache.h"

#include <math.h>
#include <string.h>

#include "base/pt-job.h"

/* Sizes count vertices and edges. Up to the first a diagram is always drawn within the frame, and
 * up to the second if it was quick the last time. */
#define SMALL_SIZE 250
#define MEDIUM_SIZE 3000
#define QUICK_MICROSECONDS 9000

/* A worker draws this far beyond the view, so that a pan does not show a blank strip. */
#define MARGIN 160

/* While a pan stays within the margin, nothing is drawn until it has paused for this long. */
#define PAN_DELAY_MILLISECONDS 120

typedef struct
{
  PtRenderRequest request;
  int margin;

  /* Once drawn. */
  cairo_surface_t *image;
  GdkTexture *texture; /* Shares its pixels with @image. */
  PtLabels *labels;
  gint64 microseconds;

  /* Once shown. */
  GskRenderNode *node;
  graphene_rect_t place, visible;
} Rendering;

struct _PtDiagramCache
{
  GtkWidget *widget;
  Rendering *rendering;
  PtJob *drawing;
  guint drawing_size;
  PtJob *indexing;

  guint delay_source;
  PtPoint delayed_origin;
};

PtMarks
pt_shared_marks_get (PtSharedMarks self)
{
  gsize vertex_bytes = 0, edge_bytes = 0;
  PtMarks marks = { 0 };

  if (self.vertices != NULL)
    marks.vertices = g_bytes_get_data (self.vertices, &vertex_bytes);
  if (self.edges != NULL)
    marks.edges = g_bytes_get_data (self.edges, &edge_bytes);
  marks.n_vertices = (guint) (vertex_bytes / sizeof *marks.vertices);
  marks.n_edges = (guint) (edge_bytes / sizeof *marks.edges);
  return marks;
}

static PtSharedMarks
share_marks (PtSharedMarks marks)
{
  return (PtSharedMarks){ marks.vertices != NULL ? g_bytes_ref (marks.vertices) : NULL,
                          marks.edges != NULL ? g_bytes_ref (marks.edges) : NULL };
}

void
pt_shared_marks_clear (PtSharedMarks *self)
{
  g_clear_pointer (&self->vertices, g_bytes_unref);
  g_clear_pointer (&self->edges, g_bytes_unref);
}

/* Returns: (transfer full): a texture of the ARGB @image, which it keeps a reference to. */
static GdkTexture *
new_texture (cairo_surface_t *image)
{
  int height = cairo_image_surface_get_height (image);
  gsize stride = (gsize) cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) pixels = g_bytes_new_with_free_func (
      cairo_image_surface_get_data (image), stride * (gsize) height,
      (GDestroyNotify) cairo_surface_destroy, cairo_surface_reference (image));

  return gdk_memory_texture_new (cairo_image_surface_get_width (image), height, GDK_MEMORY_DEFAULT,
                                 pixels, stride);
}

GdkTexture *
pt_texture_new_for_picture (const PtPicture *picture, const PtStyle *style, double resolution)
{
  cairo_surface_t *image = pt_picture_render (picture, style, resolution);
  GdkTexture *texture = new_texture (image);

  cairo_surface_destroy (image);
  return texture;
}

static Rendering *
rendering_new (const PtRenderRequest *request, int margin)
{
  Rendering *self = g_new0 (Rendering, 1);

  self->request = *request;
  self->request.diagram = pt_diagram_ref (request->diagram);
  self->request.lit = share_marks (request->lit);
  self->request.selected = share_marks (request->selected);
  self->margin = margin;
  return self;
}

static void
rendering_free (gpointer data)
{
  Rendering *self = data;

  pt_diagram_unref (self->request.diagram);
  pt_shared_marks_clear (&self->request.lit);
  pt_shared_marks_clear (&self->request.selected);
  g_clear_pointer (&self->node, gsk_render_node_unref);
  g_clear_pointer (&self->image, cairo_surface_destroy);
  g_clear_object (&self->texture);
  g_clear_pointer (&self->labels, pt_labels_free);
  g_free (self);
}

static void
rendering_draw (gpointer data, GCancellable *cancellable)
{
  Rendering *self = data;
  const PtRenderRequest *request = &self->request;
  gint64 start = g_get_monotonic_time ();
  PtOverlay overlay = PT_NO_OVERLAY;
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32,
      ((int) request->viewport.width + 2 * self->margin) * request->scale_factor,
      ((int) request->viewport.height + 2 * self->margin) * request->scale_factor);
  cairo_t *cr = cairo_create (image);

  pt_set_color (cr, request->style.background);
  cairo_paint (cr);
  cairo_scale (cr, request->scale_factor, request->scale_factor);
  cairo_translate (cr, self->margin, self->margin);
  self->labels = pt_diagram_draw_full (request->diagram, cr, &request->style, &request->viewport,
                                       self->margin, cancellable);

  overlay.lit = pt_shared_marks_get (request->lit);
  overlay.selected = pt_shared_marks_get (request->selected);
  if (!g_cancellable_is_cancelled (cancellable))
    pt_overlay_draw (&overlay, request->diagram, self->labels, cr, &request->style,
                     &request->viewport);

  cairo_destroy (cr);
  cairo_surface_flush (image);
  self->texture = new_texture (image);
  self->image = image;
  self->microseconds = g_get_monotonic_time () - start;
}

static void
build_index (gpointer data, GCancellable *cancellable)
{
  pt_diagram_build_index (data);
}

static void
on_indexed (gpointer owner, gpointer data)
{
  /* The index is kept in the diagram. */
}

static void
on_drawn (gpointer owner, gpointer data)
{
  static const PtJobKind indexing = { build_index, NULL, on_indexed,
                                      (GDestroyNotify) pt_diagram_unref };
  PtDiagramCache *self = owner;
  Rendering *drawn = data;

  g_clear_pointer (&self->rendering, rendering_free);
  self->rendering = rendering_new (&drawn->request, drawn->margin);
  self->rendering->image = g_steal_pointer (&drawn->image);
  self->rendering->texture = g_steal_pointer (&drawn->texture);
  self->rendering->labels = g_steal_pointer (&drawn->labels);
  self->rendering->microseconds = drawn->microseconds;
  gtk_widget_queue_draw (self->widget);

  if (self->indexing == NULL)
    pt_job_start (&self->indexing, &indexing, pt_diagram_ref (drawn->request.diagram), self);
}

PtDiagramCache *
pt_diagram_cache_new (GtkWidget *widget)
{
  PtDiagramCache *self = g_new0 (PtDiagramCache, 1);

  self->widget = widget;
  return self;
}

void
pt_diagram_cache_clear (PtDiagramCache *self)
{
  pt_job_abandon (&self->drawing);
  pt_job_abandon (&self->indexing);
  g_clear_handle_id (&self->delay_source, g_source_remove);
  g_clear_pointer (&self->rendering, rendering_free);
}

void
pt_diagram_cache_free (PtDiagramCache *self)
{
  pt_diagram_cache_clear (self);
  g_free (self);
}

static guint
get_size (const PtRenderRequest *request)
{
  const PtGraph *graph = pt_diagram_get_data (request->diagram)->graph;

  return graph->n_vertices + graph->n_edges;
}

/* An edit changes the size little, and the old picture can be shown meanwhile. A very different
 * size means another graph, whose picture must not be shown. */
static gboolean
is_similar_size (guint size, guint other)
{
  return MAX (size, other) - MIN (size, other) <= 20 + size / 50;
}

static gboolean
is_same_view (const PtRenderRequest *a, const PtRenderRequest *b)
{
  const PtViewport *first = &a->viewport, *second = &b->viewport;

  return first->zoom == second->zoom && first->origin.x == second->origin.x &&
         first->origin.y == second->origin.y && first->width == second->width &&
         first->height == second->height && pt_style_equal (&a->style, &b->style);
}

static gboolean
is_same_request (const PtRenderRequest *a, const PtRenderRequest *b)
{
  return a->diagram == b->diagram && is_same_view (a, b) && a->scale_factor == b->scale_factor &&
         memcmp (&a->lit, &b->lit, sizeof a->lit) == 0 &&
         memcmp (&a->selected, &b->selected, sizeof a->selected) == 0;
}

static void
on_delay_over (gpointer data)
{
  PtDiagramCache *self = data;

  self->delay_source = 0;
  gtk_widget_queue_draw (self->widget);
}

/* Returns: whether @request is the picture, panned within its margin and perhaps still moving.
 * Drawing it anew would change only a few labels, and take a core from the frames of the pan. */
static gboolean
can_wait (PtDiagramCache *self, const PtRenderRequest *request)
{
  PtPoint origin = request->viewport.origin;
  PtRenderRequest unmoved = *request;

  if (self->rendering == NULL)
    return FALSE;
  unmoved.viewport.origin = self->rendering->request.viewport.origin;
  if (!is_same_request (&unmoved, &self->rendering->request) ||
      !pt_rect_contains (pt_rect_around (unmoved.viewport.origin, 0.7 * self->rendering->margin),
                         origin))
    return FALSE;

  if (origin.x != self->delayed_origin.x || origin.y != self->delayed_origin.y)
    {
      self->delayed_origin = origin;
      g_clear_handle_id (&self->delay_source, g_source_remove);
      self->delay_source = g_timeout_add_once (PAN_DELAY_MILLISECONDS, on_delay_over, self);
    }
  return self->delay_source != 0;
}

static void
refresh (PtDiagramCache *self, const PtRenderRequest *request)
{
  static const PtJobKind drawing = { rendering_draw, NULL, on_drawn, rendering_free };
  guint size = get_size (request);

  if (self->rendering != NULL && !is_similar_size (size, get_size (&self->rendering->request)))
    g_clear_pointer (&self->rendering, rendering_free);
  if (!is_similar_size (size, self->drawing_size))
    pt_job_abandon (&self->drawing);

  if (size <= SMALL_SIZE || (size <= MEDIUM_SIZE && self->rendering != NULL &&
                             self->rendering->microseconds < QUICK_MICROSECONDS))
    {
      pt_job_abandon (&self->drawing);
      g_clear_pointer (&self->rendering, rendering_free);
      self->rendering = rendering_new (request, 0);
      rendering_draw (self->rendering, NULL);
    }
  /* A drawing under way is left to finish: in a long drag, restarting it would show nothing new
   * until the end. */
  else if (self->drawing == NULL && !can_wait (self, request))
    {
      self->drawing_size = size;
      pt_job_start (&self->drawing, &drawing, rendering_new (request, MARGIN), self);
    }
}

/* Without a graphics card GTK converts a whole texture in each frame, and scales it with a costly
 * filter: several times the work of painting the image. */
static GskRenderNode *
make_node (PtDiagramCache *self, const graphene_rect_t *place, const graphene_rect_t *visible)
{
  cairo_surface_t *image = self->rendering->image;
  GskRenderNode *node;
  cairo_t *cr;

  if (!GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (self->widget))))
    return gsk_texture_node_new (self->rendering->texture, place);

  node = gsk_cairo_node_new (visible);
  cr = gsk_cairo_node_get_draw_context (node);
  cairo_translate (cr, place->origin.x, place->origin.y);
  cairo_scale (cr, (double) place->size.width / cairo_image_surface_get_width (image),
               (double) place->size.height / cairo_image_surface_get_height (image));
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_FAST);
  cairo_paint (cr);
  cairo_destroy (cr);
  return node;
}

/* GTK repaints only where the nodes differ from the last frame's, so the node is kept. */
static void
append_rendering (PtDiagramCache *self, GtkSnapshot *snapshot, graphene_rect_t place)
{
  Rendering *rendering = self->rendering;
  graphene_rect_t visible;

  if (!gtk_widget_compute_bounds (self->widget, self->widget, &visible) ||
      !graphene_rect_intersection (&visible, &place, &visible))
    return;

  if (rendering->node == NULL || !graphene_rect_equal (&place, &rendering->place) ||
      !graphene_rect_equal (&visible, &rendering->visible))
    {
      g_clear_pointer (&rendering->node, gsk_render_node_unref);
      rendering->node = make_node (self, &place, &visible);
      rendering->place = place;
      rendering->visible = visible;
    }
  gtk_snapshot_append_node (snapshot, rendering->node);
}

void
pt_diagram_cache_snapshot (PtDiagramCache *self,
                           const PtRenderRequest *request,
                           GtkSnapshot *snapshot)
{
  const PtViewport *drawn;
  PtPoint corner;
  double ratio, margin;

  if (self->rendering == NULL || !is_same_request (&self->rendering->request, request))
    refresh (self, request);
  if (self->rendering == NULL)
    return;

  drawn = &self->rendering->request.viewport;
  margin = self->rendering->margin;
  ratio = request->viewport.zoom / drawn->zoom;
  corner = pt_viewport_to_screen (&request->viewport,
                                  pt_viewport_to_world (drawn, (PtPoint){ -margin, -margin }));
  if (ratio > 32 || ratio < 1.0 / 32)
    return;

  /* On whole pixels an unscaled picture is copied, and not filtered. */
  append_rendering (self, snapshot,
                    GRAPHENE_RECT_INIT ((float) round (corner.x), (float) round (corner.y),
                                        (float) (ratio * (drawn->width + 2 * margin)),
                                        (float) (ratio * (drawn->height + 2 * margin))));
}

const PtLabels *
pt_diagram_cache_get_labels (const PtDiagramCache *self, const PtRenderRequest *request)
{
  const PtDiagramData *wanted = pt_diagram_get_data (request->diagram), *drawn;

  if (self->rendering == NULL || !is_same_view (&self->rendering->request, request))
    return NULL;

  drawn = pt_diagram_get_data (self->rendering->request.diagram);
  return drawn->graph == wanted->graph && drawn->positions == wanted->positions
             ? self->rendering->labels
             : NULL;
}
