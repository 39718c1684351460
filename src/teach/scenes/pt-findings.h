/* What the solver says about a scene, worked out ahead so that the scene can be shown at once.
 * Every bound here comes from a search in this process, and none from a file. Immutable and
 * reference counted. */

#pragma once

#include "document/scenes/pt-scene.h"
#include "teach/why/pt-walkthrough.h"

G_BEGIN_DECLS

/* In seconds: enough for each search of a scene that is to be shown. */
#define PT_SCENE_TIME_LIMIT 2.0

typedef struct
{
  /* The scene with its curve, answer and frozen curves proven as far as they can be. That of a
   * challenge is left alone, since it shows none of them. */
  PtScene *scene;
  PtGraph *problem;
  PtWalkthrough *walkthrough; /* If the scene is on Why and there is an argument; or NULL. */
} PtFindings;

/* Synchronous, on any thread. Each search ends after @seconds. Those that the PtFindings in
 * @earlier have made are not repeated. If it is cancelled, it returns what it has. */
PtFindings *pt_findings_new (const PtScene *scene,
                             const GPtrArray *earlier,
                             double seconds,
                             GCancellable *cancellable);
PtFindings *pt_findings_ref (const PtFindings *self);
void pt_findings_unref (PtFindings *self);

/* Returns: (transfer full): an empty array that owns the findings added to it. */
GPtrArray *pt_findings_array_new (void);

/* Returns: the question of @scene, without its pins. */
PtGoal pt_scene_get_goal (const PtScene *scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtFindings, pt_findings_unref)

G_END_DECLS
