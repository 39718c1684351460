/* Copy and paste of vertices. What is copied is a small document, so it keeps its drawing. */

#include "document/pt-document-private.h"

#include <math.h>

#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "document/pt-document-format.h"
#include "document/pt-open.h"
#include "model/pt-graph-builder.h"
#include "model/pt-points.h"

#define SPACING 110.0 /* Between pasted vertices that had no positions, in pixels. */
#define SIDE_STEP 60.0

gboolean
pt_contents_check_copyable (const PtContents *contents, GError **error)
{
  if (contents->variant == NULL)
    return TRUE;
  return pt_refuse (error, _ ("The graph of a homework exercise cannot be copied"));
}

char *
pt_document_copy (PtDocument *self, const guint32 *vertices, guint n_vertices, GError **error)
{
  const PtGraph *graph = pt_document_get_graph (self);
  const PtPoint *points = pt_document_get_points (self);
  g_autoptr (PtGraphBuilder) builder = pt_graph_builder_new ();
  g_autofree guint32 *number = g_new0 (guint32, graph->n_vertices + 1); /* From 1, if copied. */
  g_autofree PtPoint *copied = g_new0 (PtPoint, n_vertices + 1);
  g_autoptr (PtContents) contents = NULL;
  g_autoptr (PtGraph) part = NULL;
  g_autoptr (GBytes) bytes = NULL;
  PtText scratch;

  if (!pt_contents_check_copyable (pt_document_get_contents (self), error))
    return NULL;

  for (guint i = 0; i < n_vertices; i++)
    {
      guint32 v = vertices[i];

      g_return_val_if_fail (v < graph->n_vertices && number[v] == 0, NULL);

      number[v] = i + 1;
      pt_graph_builder_add_vertex (builder, pt_graph_get_name (graph, v, &scratch),
                                   graph->vertex_weight[v]);
      if (points != NULL)
        copied[i] = points[v];
      for (guint32 arc = graph->first_arc[v]; arc < graph->first_arc[v + 1]; arc++)
        if (number[graph->neighbour[arc]] != 0)
          pt_graph_builder_add_edge (builder, number[graph->neighbour[arc]] - 1, i,
                                     graph->arc_weight[arc]);
    }
  part = pt_graph_builder_end (builder);
  contents = pt_contents_new (part, points != NULL ? copied : NULL);
  bytes = pt_contents_write (contents);
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

/* Returns: (transfer full): @count positions on a circle, clockwise from its top. */
static PtPoint *
new_circle (guint count)
{
  double radius = count < 2 ? 0 : SPACING / (2 * sin (G_PI / count));
  PtPoint *points = g_new0 (PtPoint, count + 1);

  for (guint v = 0; v < count; v++)
    points[v] = (PtPoint){ round (radius * sin (2 * G_PI * v / count)),
                           round (-radius * cos (2 * G_PI * v / count)) };
  return points;
}

static void
place (PtPatch *patch, guint32 first_id, const PtPoint *points, guint count, PtPoint offset)
{
  for (guint v = 0; v < count; v++)
    pt_patch_set_position (patch, first_id + v,
                           (PtPoint){ points[v].x + offset.x, points[v].y + offset.y });
}

void
pt_document_place_beside (PtDocument *self, PtPatch *patch, guint32 first_id, guint count)
{
  const PtContents *contents = pt_document_get_contents (self);
  const PtPoint *old = pt_contents_get_points (contents);
  g_autofree PtPoint *circle = new_circle (count);
  PtRect taken = pt_points_find_bounds (old, old != NULL ? contents->graph->n_vertices : 0);
  double left = pt_points_find_bounds (circle, count).x;

  place (patch, first_id, circle, count,
         (PtPoint){ taken.x + taken.width + SPACING - left, round (taken.y + taken.height / 2) });
}

/* Returns: the first step aside from @point that is not on a vertex, so that a second paste does
 * not hide the first. */
static PtPoint
find_side_step (const PtContents *contents, PtPoint point)
{
  const PtPoint *points = pt_contents_get_points (contents);

  for (guint n_steps = 1;; n_steps++)
    {
      double step = n_steps * SIDE_STEP;
      gboolean taken = FALSE;

      for (guint v = 0; points != NULL && v < contents->graph->n_vertices; v++)
        taken |= hypot (points[v].x - point.x - step, points[v].y - point.y - step) < 1;
      if (!taken)
        return (PtPoint){ step, step };
    }
}

static void
place_pasted (PtDocument *self,
              PtPatch *patch,
              guint32 first_id,
              const PtOpened *pasted,
              const PtPoint *centre)
{
  guint count = pasted->contents->graph->n_vertices;
  /* Only a document's positions are known to be in pixels. */
  const PtPoint *points = pasted->import == NULL ? pt_contents_get_points (pasted->contents) : NULL;
  g_autofree PtPoint *circle = new_circle (count);
  PtRect box;

  if (centre != NULL)
    {
      if (points == NULL)
        points = circle;
      box = pt_points_find_bounds (points, count);
      place (patch, first_id, points, count,
             (PtPoint){ centre->x - box.x - box.width / 2, centre->y - box.y - box.height / 2 });
    }
  else if (points != NULL)
    place (patch, first_id, points, count,
           find_side_step (pt_document_get_contents (self), points[0]));
  else
    pt_document_place_beside (self, patch, first_id, count);
}

static void
append_graph (PtDocument *self, PtPatch *patch, guint32 first_id, const PtGraph *graph)
{
  g_auto (PtNamer) namer = { 0 };

  pt_namer_init (&namer, pt_document_get_graph (self));
  for (guint u = 0; u < graph->n_vertices; u++)
    {
      pt_patch_set_vertex (patch, first_id + u,
                           pt_namer_take (&namer, graph->names != NULL ? graph->names[u] : NULL),
                           graph->vertex_weight[u]);
      for (guint32 arc = graph->first_arc[u]; arc < graph->first_arc[u + 1]; arc++)
        if (u < graph->neighbour[arc])
          pt_patch_set_edge (patch, first_id + u, first_id + graph->neighbour[arc],
                             graph->arc_weight[arc]);
    }
}

void
pt_document_drop_advice (GError *error)
{
  error->message[strcspn (error->message, "\n")] = '\0';
}

guint
pt_document_paste_opened (PtDocument *self,
                          PtOpened *pasted,
                          const PtPoint *centre,
                          GStrv *notices,
                          GError **error)
{
  g_autoptr (PtPatch) patch = pt_patch_new ();
  guint count = pasted->contents->graph->n_vertices;
  guint32 first_id;

  if (!pt_contents_check_copyable (pasted->contents, error) ||
      !pt_document_check_editable (self, count, error))
    return 0;
  if (count == 0)
    {
      pt_refuse (error, _ ("There is nothing to paste"));
      return 0;
    }
  first_id = pt_document_reserve_ids (self, count);
  append_graph (self, patch, first_id, pasted->contents->graph);
  place_pasted (self, patch, first_id, pasted, centre);
  pt_document_commit_patch (self, patch);
  if (notices != NULL && pasted->import != NULL)
    *notices = g_steal_pointer (&pasted->import->notices);
  return count;
}

guint
pt_document_paste (PtDocument *self,
                   const char *text,
                   const PtPoint *centre,
                   GStrv *notices,
                   GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  /* Translators: stands for a file's name in errors. */
  g_autoptr (PtOpened) pasted = pt_open_bytes (bytes, _ ("Clipboard"), NULL, NULL, NULL, error);

  if (pasted == NULL && error != NULL)
    pt_document_drop_advice (*error);
  return pasted != NULL ? pt_document_paste_opened (self, pasted, centre, notices, error) : 0;
}
