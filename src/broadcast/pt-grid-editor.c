#include "broadcast/pt-grid-editor.h"

static PtGrid *
grid_new (const PtTopology *topology, const char *title, const guint32 *groups)
{
  PtGrid *grid = g_new0 (PtGrid, 1);

  grid->topology = pt_topology_ref (topology);
  grid->title = g_strdup (title);
  grid->groups = g_memdup2 (groups, topology->n_ranks * sizeof *groups);
  return grid;
}

static void
grid_free (gpointer data)
{
  PtGrid *grid = data;

  pt_topology_unref (grid->topology);
  g_free (grid->title);
  g_free (grid->groups);
  g_free (grid);
}

/* An undo step is simply the grid to go back to. */
static gpointer
take_step (gconstpointer step, gpointer editor)
{
  const PtGrid *other = step;
  PtGridEditor *self = editor;
  PtGrid *left = self->grid;

  self->grid = grid_new (other->topology, other->title, other->groups);
  self->grid->root = other->root;
  self->grid->is_edited = other->is_edited;
  self->grid->origin = other->origin;
  return left;
}

PtGridEditor *
pt_grid_editor_new (const PtTopology *topology, const char *title)
{
  PtGridEditor *self = g_new0 (PtGridEditor, 1);

  self->grid = grid_new (topology, title, NULL);
  self->undo = pt_undo_new (take_step, grid_free, self);
  return self;
}

void
pt_grid_editor_free (PtGridEditor *self)
{
  grid_free (self->grid);
  pt_undo_free (self->undo);
  g_clear_pointer (&self->saved, pt_topology_unref);
  g_free (self);
}

void
pt_grid_editor_replace (PtGridEditor *self,
                        const PtTopology *topology,
                        const char *title,
                        const guint32 *groups)
{
  pt_undo_push (self->undo, self->grid);
  self->grid = grid_new (topology, title, groups);
  self->grid->origin = ++self->n_origins;
}

gboolean
pt_grid_editor_apply (PtGridEditor *self, const PtTopologyEdit *edit, GError **error)
{
  const PtGrid *old = self->grid;
  guint root = old->root, origin = old->origin;
  g_autoptr (PtTopology) topology = pt_topology_edit (old->topology, edit, &root, error);

  if (topology == NULL)
    return FALSE;

  /* Once a process comes or goes, the ranks are no longer the partition's processors. */
  pt_grid_editor_replace (self, topology, old->title,
                          topology->n_ranks == old->topology->n_ranks ? old->groups : NULL);
  self->grid->root = root;
  self->grid->is_edited = TRUE;
  self->grid->origin = origin;
  return TRUE;
}

gboolean
pt_grid_editor_step_leaves_grid (const PtGridEditor *self, gboolean forward)
{
  const PtGrid *other = pt_undo_peek (self->undo, forward);

  return other != NULL && other->origin != self->grid->origin;
}

void
pt_grid_editor_mark_saved (PtGridEditor *self, const PtTopology *topology, const char *title)
{
  g_clear_pointer (&self->saved, pt_topology_unref);
  self->saved = pt_topology_ref (topology);
  if (topology == self->grid->topology)
    {
      g_free (self->grid->title);
      self->grid->title = g_strdup (title);
    }
}

gboolean
pt_grid_editor_is_modified (const PtGridEditor *self)
{
  return self->grid->is_edited && self->grid->topology != self->saved;
}
