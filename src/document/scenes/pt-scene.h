/* A named state of the window, with a caption. Reference counted: whoever makes one fills it in,
 * and once it is shared nobody changes it. It has contents of its own, which share their parts with
 * the document's, so no later edit of the document can spoil it. */

#pragma once

#include "base/pt-rect.h"
#include "broadcast/pt-schedule.h"
#include "document/pt-contents.h"
#include "model/analysis/pt-frozen-curve.h"
#include "model/pt-answer.h"

G_BEGIN_DECLS

#define PT_MAX_SCENES 200U

/* In characters. */
#define PT_MAX_SCENE_NAME 100
#define PT_MAX_CAPTION 600

/* What a scene can hide. */
typedef enum
{
  PT_PART_ANSWERS = 1 << 0, /* As by Hide Answers, so the user can reveal them. */
  PT_PART_QUESTION = 1 << 1,
  PT_PART_VERDICT = 1 << 2,
  PT_PART_BARS = 1 << 3,
  PT_PART_LIMIT = 1 << 4,
  PT_PART_CURVE = 1 << 5,
} PtParts;

#define PT_N_PARTS 6

/* What is in view. The words are those of the file, and interned. A number may lie beyond what
 * there is to show, and then stands for the last. */
typedef struct
{
  const char *page; /* "partition", "steps", "compare" or "broadcast" */

  /* On Partition "graph", "matrix", "processors" or "why"; on Compare "experiment" and on Broadcast
   * "tree", or else "graph". */
  const char *view;

  PtParts hidden;
  gboolean is_answer; /* A method made the partition, so it is hidden with the answers. */
  gboolean is_solved; /* The solver has been run on the question. */
  gboolean has_sidebar;
  PtRect zoom; /* The part of the graph, or of the processors' graph, in view; zeros for all. */

  /* Of Why, Steps and Compare: the np, or 0 for that of the question or the partition. */
  guint n_groups;

  /* Of Why or Steps, the send on Broadcast, or the chosen row on Compare. */
  guint step;

  /* Partition */
  const char *tool;    /* "assign" or "draw" */
  const char *measure; /* Of the curve: "time", "speedup" or "efficiency". */
  double range[2];     /* The np at either end of the curve; zeros for those that matter. */
  gboolean is_curve_open, are_notes_open;
  gboolean is_by_group, is_beside_graph; /* Of the matrix, as is the next. */
  PtRect matrix_zoom;

  /* Steps */
  PtMethod method;

  /* Broadcast */
  PtBroadcast algorithm;
  guint root;
  PtCosts costs;
  gboolean is_to_scale, skips_idle;
} PtSceneView;

/* Owns all its fields. */
typedef struct
{
  char *name; /* These two may be empty. */
  char *caption;
  PtContents *contents; /* With the challenge, if any; never with a title, notes or scenes. */
  PtSceneView view;
  GPtrArray *frozen;  /* Of PtFrozenCurve. */
  PtPartition *start; /* What the method on Steps starts from, or NULL. */
  PtTopology *grid;   /* That of Broadcast, or NULL for the machine or else the paper's example. */

  /* What the solver had found; either may be NULL. A file keeps only the curve's partitions, which
   * are scored anew. So what is read claims no proof, and nor do its frozen curves. */
  PtCurve *curve;
  PtAnswer *answer;
  PtMethod solver; /* That gave @answer. */
  gboolean is_read;
} PtScene;

/* Returns: the view of a window that has just opened a graph. */
PtSceneView pt_scene_view_get_default (void);

/* Returns: (transfer full): a scene of @contents in the default view, with no name or caption. */
PtScene *pt_scene_new (const PtContents *contents);

/* Returns: (transfer full): an unshared copy, which shares the contents. */
PtScene *pt_scene_copy (const PtScene *self);

PtScene *pt_scene_ref (const PtScene *self);
void pt_scene_unref (PtScene *self);

/* These fill in a scene that is not yet shared. Text that is too long is cut. */
void pt_scene_set_words (PtScene *self, const char *name, const char *caption);
void pt_scene_set_contents (PtScene *self, const PtContents *contents);

/* @challenge may be NULL. Whatever could answer one is dropped, but for the partition. */
void pt_scene_set_challenge (PtScene *self, const PtChallenge *challenge);

/* Returns: (transfer full): its name, or "Scene 3" if it has none and @index is 2. */
char *pt_scene_dup_title (const PtScene *self, guint index);

/* Returns: whether the two have the same curve: the same graph, cost, machine and pins. */
gboolean pt_scene_has_same_problem (const PtScene *self, const PtScene *other);

/* Returns: whether the two are one scene, perhaps with other words. Only those and what is hidden
 * are ever edited without giving a scene new contents. */
static inline gboolean
pt_scene_has_same_state (const PtScene *self, const PtScene *other)
{
  return self->contents == other->contents && self->view.hidden == other->view.hidden;
}

static inline gboolean
pt_scene_is_on (const PtScene *self, const char *page)
{
  return g_str_equal (self->view.page, page);
}

static inline gboolean
pt_scene_shows (const PtScene *self, const char *view)
{
  return g_str_equal (self->view.view, view);
}

/* Returns: (transfer full): what stands in for a hidden answer: one group, but for the pinned
 * vertices, which the user placed. */
PtPartition *pt_contents_dup_blank_partition (const PtContents *contents);

static inline guint
pt_contents_get_n_scenes (const PtContents *contents)
{
  return contents->scenes != NULL ? contents->scenes->len : 0;
}

static inline const PtScene *
pt_contents_get_scene (const PtContents *contents, guint index)
{
  return contents->scenes->pdata[index];
}

/* Replaces @n_removed scenes at @index by @scene, or by none if that is NULL, in contents that are
 * not yet shared. */
void
pt_contents_splice_scenes (PtContents *self, guint index, guint n_removed, const PtScene *scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtScene, pt_scene_unref)

G_END_DECLS
