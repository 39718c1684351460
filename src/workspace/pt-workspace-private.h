/* What the files of the workspace share. Each brings the state up to date first and announces it
 * afterwards, so that a handler never sees half of a change. */

#pragma once

#include "base/pt-job.h"
#include "model/stencil/pt-distribution.h"
#include "workspace/learning/pt-quiz.h"
#include "workspace/pt-live-curve.h"
#include "workspace/pt-workspace.h"
#include "workspace/scenes/pt-workspace-scene.h"
#include "workspace/views/pt-views.h"

G_BEGIN_DECLS

struct _PtWorkspace
{
  GObject parent_instance;

  PtDocument *document;     /* The one on show. */
  PtDocument *own_document; /* The same, unless a scene is on show. */
  PtParts hidden_parts;     /* By that scene; never the answers. */
  gboolean has_shown_scene; /* Since @own_document came. */

  PtSelection selection;
  PtRevision target_step, cost_step;
  PtPlotSettings *plot_settings;
  PtViews *views;
  PtQuiz *quiz;

  PtJob *command_job;
  PtGraph *prepared_graph; /* The next @graph, while a worker's edit is being merged; or NULL. */

  PtGraph *graph;
  PtPartition
      *pin_classes; /* Which vertices are pinned together, whatever their groups' numbers. */
  gboolean laid_out;
  gboolean has_own_work;

  PtPartition *shown;
  PtLoads *loads;
  GHashTable *attempt_loads; /* From an attempt's partition. Scored when first asked for. */

  PtPartition *distributed[PT_N_DISTRIBUTIONS]; /* What each last made, or NULL. */

  gboolean hidden;       /* The user's choice. */
  GHashTable *answers;   /* A digest of each partition that came from a method. */
  gboolean holds_answer; /* The document's partition is one of them. */

  /* Two, so that pinning a vertex does not throw the unpinned curve away. */
  PtLiveCurve *pinned_curve;
  PtLiveCurve *unpinned_curve;
  PtCurve *empty_curve; /* Given out for both while answers are hidden. */

  PtJob *run_job;
  PtRun *run;           /* The job's while it lasts, and then our own. */
  PtRevision run_step;  /* The undo step that its answer joins, or 0. */
  PtPartition *best;    /* The run's best so far, as it published it. */
  PtPartition *preview; /* The same, in the colours on screen. */
  gint64 next_preview_time;

  PtJob *arrange_job;
  double arranging;

  GArray *notified; /* Of GValue: each plain property as it was last notified. */
  gboolean curve_changed, run_changed, selection_changed; /* And have yet to be notified. */
};

/* pt-workspace.c */

/* Puts @document on show, and leaves the own document as it is. */
void pt_workspace_show_document (PtWorkspace *self, PtDocument *document);

/* Works out what follows from @changes to the document, and announces it. */
void pt_workspace_update (PtWorkspace *self, PtChange changes);

/* Announces a change of the run or of hiding, either of which may show another partition. */
void pt_workspace_refresh (PtWorkspace *self);

void pt_workspace_emit_arranged (PtWorkspace *self);

/* pt-workspace-properties.c */

void pt_workspace_install_properties (GObjectClass *object_class);
void pt_workspace_init_properties (PtWorkspace *self);

/* Notifies each property that has changed since the last call. */
void pt_workspace_notify (PtWorkspace *self);

/* pt-workspace-partition.c */

typedef void (*PtPartitionSetter) (PtDocument *document, const PtPartition *partition);

/* Returns: (transfer full): a method's @partition in the colours on screen or, on a machine, as it
 * is. */
PtPartition *pt_workspace_match (PtWorkspace *self, const PtPartition *partition);

/* Gives the document a @partition that a method made, in the colours on screen. */
void
pt_workspace_put_answer (PtWorkspace *self, const PtPartition *partition, PtPartitionSetter set);

/* Says whether a method made @partition. */
void pt_workspace_mark_answer (PtWorkspace *self, const PtPartition *partition, gboolean is_answer);

/* Notes whether the document's partition, which has changed, is an answer. */
void pt_workspace_track_answer (PtWorkspace *self, PtChange changes);

/* Chooses the partition to show.
 *
 * Returns: whether it differs from the last. */
gboolean pt_workspace_choose_shown (PtWorkspace *self);

/* Forgets the scores of attempts that @changes have outdated. */
void pt_workspace_prune_attempt_loads (PtWorkspace *self, PtChange changes);

/* pt-workspace-answers.c */

/* Abandons the run, or forgets its answer. */
void pt_workspace_drop_run (PtWorkspace *self);

/* Starts a short search, whose answer joins the undo @step if nothing has happened since. */
void pt_workspace_solve_within (PtWorkspace *self, PtRevision step);

/* Returns: the curve that counts: the pinned one if there are pins. */
PtLiveCurve *pt_workspace_get_live_curve (PtWorkspace *self);

/* pt-workspace-layout.c */

void pt_workspace_start_arranging (PtWorkspace *self, PtArrangeKind kind);

G_END_DECLS
