/* A tree search that can be paused, resumed and shared among threads.
 *
 * The agenda is a stack of unexplored nodes. A thread takes one and explores it depth first for one
 * short shift. When the shift ends, each call of the recursion puts its node back instead of
 * exploring it, so nothing is lost and nothing is done twice. */

#pragma once

#include "solve/exact/pt-board.h"

G_BEGIN_DECLS

#define PT_MOST_THREADS 64

typedef struct _PtAgenda PtAgenda;
typedef struct _PtCrew PtCrew;

typedef struct
{
  guint worker; /* Tells the threads apart: below PT_MOST_THREADS. */
  gint64 work_left;
  guint64 n_nodes;
  GArray *put_off;
} PtShift;

/* Explores the tree below @node. It may run on several threads at once.
 *
 * Returns: FALSE to make pt_agenda_run() return soon. */
typedef gboolean (*PtExploreFunc) (gpointer search, gconstpointer node, PtShift *shift);

/* A short spell of other work for a helper that has no tree to search.
 *
 * Returns: FALSE if there is none. */
typedef gboolean (*PtIdleFunc) (gpointer data, guint worker);

/* Starts helpers, numbered from 1, that join each search that is run with the crew. */
PtCrew *pt_crew_new (guint n_helpers, PtIdleFunc idle, gpointer data);
void pt_crew_free (PtCrew *self);

PtAgenda *pt_agenda_new (PtBoard *board, gsize node_size, PtExploreFunc explore, gpointer search);
void pt_agenda_free (PtAgenda *self);

/* These three are for use between runs. Nodes are explored last in, first out. */
void pt_agenda_clear (PtAgenda *self);
void pt_agenda_push (PtAgenda *self, gconstpointer node);
gboolean pt_agenda_is_empty (const PtAgenda *self);

/* Explores until the agenda is empty, @question is closed, or this thread has done @work. @crew may
 * be NULL, and serves one run at a time.
 *
 * Returns: the work that this thread did. */
gint64 pt_agenda_run (PtAgenda *self, const PtQuestion *question, PtCrew *crew, gint64 work);

/* Returns: whether there is time for a node that takes @work. If not, it must be put off. */
static inline gboolean
pt_shift_admit (PtShift *self, gint64 work)
{
  if (self->work_left <= 0)
    return FALSE;
  self->work_left -= work;
  self->n_nodes++;
  return TRUE;
}

static inline void
pt_shift_put_off (PtShift *self, gconstpointer node)
{
  g_array_append_vals (self->put_off, node, 1);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtCrew, pt_crew_free)

G_END_DECLS
