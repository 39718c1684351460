/* Dragging a vertex moves the selection. Dropped on another vertex or on a bar, it springs back,
 * and is assigned there or, in Draw mode, joined to that vertex. */

#include "app/partition/canvas/pt-canvas-private.h"
#include "base/pt-i18n.h"

static void
move_begin (PtCanvas *canvas)
{
  guint32 vertex = canvas->drag.pressed.vertex;

  if (!pt_selection_has (pt_canvas_get_selection (canvas), vertex))
    pt_workspace_select (canvas->workspace, PT_SELECT_ONLY, &vertex, 1);
}

/* Returns: the vertex under the pointer that is not being dragged, or PT_NONE. */
static guint32
find_vertex (PtCanvas *canvas, PtPoint screen)
{
  PtPoint rim = pt_graph_view_to_world (
      canvas->view, (PtPoint){ screen.x + pt_graph_view_get_radius (canvas->view), screen.y });

  return pt_selection_find_other (pt_canvas_get_selection (canvas),
                                  pt_document_get_points (pt_canvas_get_document (canvas)),
                                  pt_workspace_get_graph (canvas->workspace)->n_vertices,
                                  canvas->drag.now, rim.x - canvas->drag.now.x);
}

static void
find_drop (PtCanvas *canvas)
{
  PtPoint screen = pt_graph_view_to_screen (canvas->view, canvas->drag.now);
  gboolean is_inside =
      pt_rect_contains (pt_viewport_get_rect (pt_graph_view_get_viewport (canvas->view)), screen);
  guint32 vertex = is_inside ? find_vertex (canvas, screen) : PT_NONE, group = PT_NONE;

  if (pt_quiz_takes_picks (pt_canvas_get_quiz (canvas)))
    return;
  if (!is_inside)
    group = pt_canvas_find_group (canvas, screen);
  else if (vertex != PT_NONE && canvas->assigning)
    group = pt_workspace_get_partition (canvas->workspace)->group[vertex];
  pt_canvas_set_drop (canvas, vertex, group);
  pt_canvas_tell_of_drop (canvas);
}

static void
move_update (PtCanvas *canvas)
{
  const PtSelection *selection = pt_canvas_get_selection (canvas);
  const PtDrag *drag = &canvas->drag;

  pt_document_move (pt_canvas_get_document (canvas), pt_selection_get_vertices (selection),
                    selection->vertices->len,
                    (PtPoint){ drag->now.x - drag->previous.x, drag->now.y - drag->previous.y });
  find_drop (canvas);
}

static void
move_end (PtCanvas *canvas)
{
  const PtSelection *selection = pt_canvas_get_selection (canvas);
  const PtDrag *drag = &canvas->drag;

  g_clear_pointer (&canvas->message, g_free);
  if (drag->onto_group != PT_NONE)
    pt_canvas_assign (canvas, pt_selection_get_vertices (selection), selection->vertices->len,
                      drag->onto_group);
  else if (drag->onto_vertex != PT_NONE)
    pt_canvas_add_edge (canvas, drag->pressed.vertex, drag->onto_vertex, drag->now);
}

const PtTool pt_move_tool = {
  .edits = TRUE,
  .begin = move_begin,
  .update = move_update,
  .end = move_end,
  .hint = N_ ("Drop on another task or on a bar · Esc goes back"),
};
