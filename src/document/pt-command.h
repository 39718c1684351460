/* The calls on a document that take O(n + m) time, as values, so that one can be run on a worker.
 * Each does what the function of the same name in pt-document.h does, or pt_distribute(). */

#pragma once

#include "document/pt-document.h"
#include "io/join/pt-join.h"

G_BEGIN_DECLS

/* The comments name the fields that each kind reads. */
typedef enum
{
  PT_COMMAND_ADD_VERTEX,  /* position, weight */
  PT_COMMAND_CONNECT,     /* u, v, value; and position and weight, to add v if it is PT_NONE */
  PT_COMMAND_SET_WEIGHTS, /* vertices, edges, value, amends */
  PT_COMMAND_RENAME,      /* u, text */
  PT_COMMAND_REMOVE,      /* vertices, edges */
  PT_COMMAND_SET_COST,    /* value, amends */
  PT_COMMAND_SET_MACHINE, /* machine; and vertices as where each rank moved, or NULL */
  PT_COMMAND_COPY,        /* vertices */
  PT_COMMAND_PASTE,       /* text */
  PT_COMMAND_COPY_CELLS,
  PT_COMMAND_PASTE_CELLS, /* u as the row, v as the column, text */
  PT_COMMAND_DISTRIBUTE,  /* u as the PtDistribution, v as np */
  PT_COMMAND_JOIN,        /* join */
  PT_COMMAND_UNDO,
  PT_COMMAND_REDO,
} PtCommandKind;

typedef struct
{
  PtCommandKind kind;
  const guint32 *vertices;
  guint n_vertices;
  const PtEdgeEnds *edges;
  guint n_edges;
  guint32 u, v;
  PtPoint position; /* Of a new vertex, as is the weight. */
  double weight;
  double value;
  GBytes *text; /* With its terminating zero. */
  const PtJoin *join;
  const PtTopology *machine;
  PtRevision amends; /* As for pt_document_amend(). */
} PtCommand;

typedef struct
{
  GError *error;
  guint32 first_added; /* The first new vertex, or PT_NONE. */
  PtRevision step;     /* To amend by. Set by the kinds that take a number, if they left a step. */
  GBytes *text;        /* What was copied or distributed, with its terminating zero. */
  GStrv notices;       /* On how pasted text was read, or NULL. */
} PtOutcome;

/* Returns: (transfer full): @text, which it takes over, as a command holds it; NULL for NULL. */
GBytes *pt_command_take_text (char *text);

/* Returns: (transfer full): a copy that owns what it points to. */
PtCommand *pt_command_copy (const PtCommand *self);
void pt_command_free (PtCommand *self);

/* Returns: about how many vertices and edges @self would have to go through on @document. */
gsize pt_command_estimate_work (const PtCommand *self, PtDocument *document);

/* Returns: the outcome, to be cleared. */
PtOutcome pt_command_run (const PtCommand *self, PtDocument *document);

void pt_outcome_clear (PtOutcome *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PtOutcome, pt_outcome_clear)

G_END_DECLS
