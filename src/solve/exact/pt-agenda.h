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
  guint worker; /* Tells apart the threads of one run: below PT_MOST_THREADS. */
  gint64 work_left;
  guint64 n_nodes;
  GArray *put_off;
} PtShift;

/* Explores the tree below @node. It may run on several threads at once.
 *
 * Returns: FALSE to make pt_agenda_run() return soon. */
typedef gboolean (*PtExploreFunc) (gpointer search, gconstpointer node, PtShift *shift);

typedef enum
{
  PT_TURN_TAKEN,
  PT_TURN_DECLINED,
  PT_TURN_FINISHED, /* There will be no more. */
} PtTurn;

/* Does a short piece of work, on several threads at once. If @may_decline, a search is under way
 * that the thread could help with instead. */
typedef PtTurn (*PtTurnFunc) (gpointer data, PtCrew *crew, gboolean may_decline);

/* Calls @take_turn on @n_threads threads, the caller's among them, until it is finished. */
void pt_crew_run (guint n_threads, PtTurnFunc take_turn, gpointer data);

PtAgenda *pt_agenda_new (PtBoard *board, gsize node_size, PtExploreFunc explore, gpointer search);
void pt_agenda_free (PtAgenda *self);

/* These three are for use between runs. Nodes are explored last in, first out. */
void pt_agenda_clear (PtAgenda *self);
void pt_agenda_push (PtAgenda *self, gconstpointer node);
gboolean pt_agenda_is_empty (const PtAgenda *self);

/* Explores until the agenda is empty, @question is closed, or @work is done. The other threads of
 * @crew, which may be NULL, join in when they have nothing better to do.
 *
 * Returns: the work done by all of them. */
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

G_END_DECLS
