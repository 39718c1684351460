#include "document/pt-command.h"

#include "document/join/pt-document-join.h"
#include "document/pt-document-private.h"
#include "model/stencil/pt-distribution.h"

/* About how much text it takes to describe a vertex or an edge. */
#define BYTES_AN_ITEM 8

GBytes *
pt_command_take_text (char *text)
{
  return text != NULL ? g_bytes_new_take (text, strlen (text) + 1) : NULL;
}

PtCommand *
pt_command_copy (const PtCommand *self)
{
  PtCommand *copy = g_memdup2 (self, sizeof *self);

  copy->vertices = g_memdup2 (self->vertices, self->n_vertices * sizeof *self->vertices);
  copy->edges = g_memdup2 (self->edges, self->n_edges * sizeof *self->edges);
  copy->text = self->text != NULL ? g_bytes_ref (self->text) : NULL;
  copy->join = self->join != NULL ? pt_join_ref (self->join) : NULL;
  copy->machine = self->machine != NULL ? pt_topology_ref (self->machine) : NULL;
  return copy;
}

void
pt_command_free (PtCommand *self)
{
  g_free ((gpointer) self->vertices);
  g_free ((gpointer) self->edges);
  g_clear_pointer (&self->text, g_bytes_unref);
  if (self->join != NULL)
    pt_join_unref ((PtJoin *) self->join);
  if (self->machine != NULL)
    pt_topology_unref ((PtTopology *) self->machine);
  g_free (self);
}

void
pt_outcome_clear (PtOutcome *self)
{
  g_clear_error (&self->error);
  g_clear_pointer (&self->notices, g_strfreev);
  g_clear_pointer (&self->text, g_bytes_unref);
}

gsize
pt_command_estimate_work (const PtCommand *self, PtDocument *document)
{
  const PtContents *contents = pt_document_get_contents (document);
  gsize size = (gsize) contents->graph->n_vertices + contents->graph->n_edges;
  const PtPatch *step;

  if (self->kind == PT_COMMAND_JOIN && self->join->graph == self->join->original)
    return 0;
  if (self->kind != PT_COMMAND_UNDO && self->kind != PT_COMMAND_REDO)
    return size + (self->text != NULL ? g_bytes_get_size (self->text) / BYTES_AN_ITEM : 0);

  step = pt_document_peek_step (document, self->kind == PT_COMMAND_REDO);
  if (step == NULL)
    return 0;
  if (step->removed->len + step->vertices->len + step->edges->len > 0 || step->sets_machine ||
      (step->target != 0 && step->cost != contents->cost))
    return size + step->vertices->len + step->edges->len;
  return 0;
}

/* An edge that is there already keeps its weight. */
static void
connect_vertices (const PtCommand *self, PtDocument *document, PtOutcome *outcome)
{
  guint32 v = self->v;

  pt_document_begin (document);
  if (v == PT_NONE)
    v = outcome->first_added = pt_document_add_vertex (document, self->position, self->weight);
  if (v != PT_NONE && pt_graph_find_arc (pt_document_get_graph (document), self->u, v) == PT_NONE)
    pt_document_set_edge_weight (document, self->u, v, self->value);
  outcome->step = pt_document_end (document);
}

static void
distribute (const PtCommand *self, PtDocument *document, PtOutcome *outcome)
{
  char *account = NULL;
  g_autoptr (PtPartition) partition =
      pt_distribute (self->u, pt_document_get_graph (document), pt_document_get_points (document),
                     pt_document_get_pins (document), self->v, &account);

  pt_document_set_partition (document, partition);
  outcome->text = pt_command_take_text (account);
}

PtOutcome
pt_command_run (const PtCommand *self, PtDocument *document)
{
  const char *text = self->text != NULL ? g_bytes_get_data (self->text, NULL) : NULL;
  guint n_before = pt_document_get_graph (document)->n_vertices;
  PtOutcome outcome = { .first_added = PT_NONE };

  switch (self->kind)
    {
    case PT_COMMAND_ADD_VERTEX:
      outcome.first_added = pt_document_add_vertex (document, self->position, self->weight);
      outcome.step = outcome.first_added != PT_NONE ? pt_document_get_revision (document) : 0;
      break;
    case PT_COMMAND_CONNECT:
      connect_vertices (self, document, &outcome);
      break;
    case PT_COMMAND_SET_WEIGHTS:
      pt_document_amend (document, self->amends);
      pt_document_set_weights (document, self->vertices, self->n_vertices, self->edges,
                               self->n_edges, self->value);
      outcome.step = pt_document_end (document);
      break;
    case PT_COMMAND_RENAME:
      pt_document_rename (document, self->u, text, &outcome.error);
      break;
    case PT_COMMAND_REMOVE:
      pt_document_remove (document, self->vertices, self->n_vertices, self->edges, self->n_edges);
      break;
    case PT_COMMAND_SET_COST:
      pt_document_amend (document, self->amends);
      pt_document_set_cost (document, self->value);
      outcome.step = pt_document_end (document);
      break;
    case PT_COMMAND_SET_MACHINE:
      pt_document_begin (document);
      pt_document_set_machine (document, self->machine, self->vertices);
      outcome.step = pt_document_end (document);
      break;
    case PT_COMMAND_COPY:
      outcome.text = pt_command_take_text (
          pt_document_copy (document, self->vertices, self->n_vertices, &outcome.error));
      break;
    case PT_COMMAND_PASTE:
      if (pt_document_paste (document, text, NULL, &outcome.notices, &outcome.error) > 0)
        outcome.first_added = n_before;
      break;
    case PT_COMMAND_COPY_CELLS:
      outcome.text = pt_command_take_text (pt_document_copy_cells (document, &outcome.error));
      break;
    case PT_COMMAND_PASTE_CELLS:
      pt_document_paste_cells (document, self->u, self->v, text, &outcome.notices, &outcome.error);
      break;
    case PT_COMMAND_DISTRIBUTE:
      distribute (self, document, &outcome);
      break;
    case PT_COMMAND_JOIN:
      pt_document_begin (document);
      pt_document_join (document, self->join, &outcome.error);
      outcome.step = pt_document_end (document);
      break;
    case PT_COMMAND_UNDO:
      pt_document_undo (document);
      break;
    case PT_COMMAND_REDO:
      pt_document_redo (document);
      break;
    default:
      g_return_val_if_reached (outcome);
    }
  return outcome;
}
