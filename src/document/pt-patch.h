/* The difference between two states of a document, with vertices known by their ids. An edit is a
 * patch written by hand, and an undo step is one found by comparing the states after and before. So
 * no edit needs code of its own to be undone. */

#pragma once

#include "document/pt-contents.h"

G_BEGIN_DECLS

typedef struct
{
  guint32 id;
  const char *name;
  double weight;
} PtPatchVertex;

typedef struct
{
  guint32 u, v;
  double weight; /* 0 removes the edge. */
} PtPatchEdge;

typedef struct
{
  guint32 id;
  PtPoint point;
} PtPatchPosition;

typedef struct
{
  guint32 id;
  guint32 group;
  gboolean pinned;
} PtPatchAssignment;

typedef struct
{
  GArray *removed;     /* Ids, in any order. Their edges go with them. */
  GArray *vertices;    /* Changed or added, by ascending id. */
  GStringChunk *names; /* Holds those of @vertices; NULL if there are none. */
  GArray *edges;       /* Each at most once. */
  GArray *positions;
  GArray *assignments;
  gboolean sets_challenge;
  PtChallenge *challenge;
  GPtrArray *attempts; /* NULL to leave them. */
  double target;       /* 0 to leave it, and the next two. */
  guint target_groups;
  double cost;
  gboolean sets_machine;
  PtTopology *machine;
  gboolean has_scenes; /* It sets the next three. */
  GPtrArray *scenes;
  char *title, *notes;
} PtPatch;

PtPatch *pt_patch_new (void);
void pt_patch_free (PtPatch *self);

void pt_patch_set_vertex (PtPatch *self, guint32 id, const char *name, double weight);
void pt_patch_set_edge (PtPatch *self, guint32 u, guint32 v, double weight);
void pt_patch_set_position (PtPatch *self, guint32 id, PtPoint point);
void pt_patch_set_assignment (PtPatch *self, guint32 id, guint32 group, gboolean pinned);

/* Returns: (transfer full): the least patch that turns @from into @to. Parts that they share are
 * not looked at, and nor are positions if either has none. */
PtPatch *pt_patch_new_between (const PtContents *from, const PtContents *to);

gboolean pt_patch_is_empty (const PtPatch *self);

/* Returns: (transfer full): @contents after @self, sharing the parts that it does not touch. */
PtContents *pt_patch_apply (const PtPatch *self, const PtContents *contents);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtPatch, pt_patch_free)

G_END_DECLS
