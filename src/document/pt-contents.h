/* Everything that a document holds at one instant. Reference counted: whoever makes one fills it
 * in, and once it is shared nobody changes it, so a worker can save it while editing goes on. Its
 * parts are shared too, which makes a copy cost nothing. */

#pragma once

#include "document/challenge/pt-challenge.h"
#include "model/analysis/pt-critical-path.h"
#include "model/machine/pt-machine.h"
#include "model/pt-generate.h"

G_BEGIN_DECLS

#define PT_DEFAULT_TARGET 2.0
#define PT_MAX_TARGET 1e15
#define PT_MAX_COST 1e6

typedef enum
{
  PT_ATTEMPT_KEPT,     /* Made here, by hand or by the solver. */
  PT_ATTEMPT_IMPORTED, /* Read from another program's file. */
} PtAttemptKind;

/* A partition kept for comparison. It follows edits of the graph, as the current one does. */
typedef struct
{
  char *name;
  PtAttemptKind kind;
  PtPartition *partition;

  /*< private >*/
  PtPartition *original;
  GBytes *original_ids;
} PtAttempt;

/* Owns all its fields. */
typedef struct
{
  PtGraph *graph;
  GBytes *positions; /* A PtPoint for each vertex, or NULL until the graph is laid out. */
  PtPartition *partition;
  GBytes *pinned;      /* A guint8 for each vertex: 1 if it is pinned to the group it is in. */
  GPtrArray *attempts; /* Of PtAttempt. */
  double target;       /* The target speedup, at least 1. */
  guint target_groups; /* The np to find the least Tk on, or 0 if @target is the question. */
  double cost;         /* The factor on the weight of every edge. */

  /* NULL for identical processors. It holds @partition and each attempt: see pt-machine.h. */
  PtTopology *machine;

  PtCriticalPath *critical_path; /* Of @graph as it is now. NULL unless it has dependencies. */

  char *title; /* May be NULL, as may the notes: a few lines on what to notice and to try. */
  char *notes;
  char *student; /* These two are NULL unless this is a homework exercise. */
  char *variant;
  PtChallenge *challenge; /* May be NULL. */
  GPtrArray *scenes;      /* Of PtScene, or NULL if there are none. An exercise is saved without. */

  /*< private >*/
  GBytes *ids; /* A guint32 for each vertex, ascending, that stays with it through all edits. */
  GBytes *dependencies; /* See pt-contents-dependencies.c. May be NULL. */
} PtContents;

/* Returns: (transfer full): @graph, or an empty one if NULL, in one group with the default target.
 * @positions has one for each vertex, or is NULL. */
PtContents *pt_contents_new (const PtGraph *graph, const PtPoint *positions);

/* Returns: (transfer full): the graph of @recipe, titled with its family and seed; or NULL. */
PtContents *pt_contents_generate (const PtRecipe *recipe, GError **error);

/* Returns: (transfer full): an unshared copy, in O(1). */
PtContents *pt_contents_copy (const PtContents *self);

PtContents *pt_contents_ref (const PtContents *self);
void pt_contents_unref (PtContents *self);

/* These fill in contents that are not yet shared. @positions may be NULL; @pins are as PtGoal takes
 * them, and the partition must keep them. A partition is fitted to the machine, as by
 * pt_document_set_machine(). */
void pt_contents_set_machine (PtContents *self, const PtTopology *machine, const guint32 *moved);
void pt_contents_set_positions (PtContents *self, const PtPoint *positions);
void pt_contents_set_pins (PtContents *self, const guint32 *pins);
void pt_contents_set_partition (PtContents *self, const PtPartition *partition);
void pt_contents_add_attempt (PtContents *self,
                              const char *name,
                              PtAttemptKind kind,
                              const PtPartition *partition);
void pt_contents_remove_attempt (PtContents *self, guint index);
void pt_contents_rename_attempt (PtContents *self, guint index, const char *name);

/* Of PtDependency, or NULL for none. Each lasts as long as its vertices and its edge do. */
void pt_contents_set_dependencies (PtContents *self, GBytes *dependencies);
GBytes *pt_contents_dup_dependencies (const PtContents *self);

/* Returns: (transfer full): the graph to solve, on the machine, with its edges scaled by the cost.
 */
PtGraph *pt_contents_dup_problem (const PtContents *self);

/* Returns: (transfer full) (nullable): the pins as PtGoal takes them, or NULL if there are none. */
guint32 *pt_contents_dup_pins (const PtContents *self);

/* Returns: whether the two would be saved as the same file. */
gboolean pt_contents_equal (const PtContents *a, const PtContents *b);

/* Returns: (nullable): a position for each vertex. */
static inline const PtPoint *
pt_contents_get_points (const PtContents *self)
{
  return self->positions != NULL ? g_bytes_get_data (self->positions, NULL) : NULL;
}

static inline gboolean
pt_contents_is_pinned (const PtContents *self, guint vertex)
{
  return ((const guint8 *) g_bytes_get_data (self->pinned, NULL))[vertex];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtContents, pt_contents_unref)

G_END_DECLS
