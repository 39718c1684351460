#include "teach/scenes/pt-scene-challenge.h"

#include "teach/challenge/pt-judge.h"

static PtChallenge *
new_challenge (const PtContents *contents, PtChallengeKind kind)
{
  PtChallenge *challenge = pt_challenge_new (kind, contents->partition);

  if (contents->challenge != NULL)
    {
      challenge->instructions = g_strdup (contents->challenge->instructions);
      challenge->hint = g_strdup (contents->challenge->hint);
      challenge->conclusion = g_strdup (contents->challenge->conclusion);
    }
  return challenge;
}

PtScene *
pt_scene_dup_posed (const PtScene *scene,
                    PtChallengeKind kind,
                    GCancellable *cancellable,
                    GError **error)
{
  g_autoptr (PtChallenge) challenge = new_challenge (scene->contents, kind);
  g_autoptr (PtScene) posed = pt_scene_copy (scene);
  g_autoptr (PtContents) contents = NULL;
  g_autoptr (PtSolution) solution = NULL;
  g_autoptr (PtPartition) blank = NULL;
  guint n_used = pt_partition_count_used (scene->contents->partition);

  pt_scene_set_challenge (posed, challenge);
  contents = pt_contents_copy (posed->contents);
  if (pt_challenge_kind_has_count (kind) && contents->target_groups == 0 && n_used > 1)
    contents->target_groups = n_used;
  solution = pt_solution_find (contents, cancellable, error);
  if (solution == NULL)
    return NULL;

  blank = pt_challenge_dup_blank (contents);
  pt_contents_set_partition (contents, blank);
  pt_scene_set_contents (posed, contents);
  posed->view = pt_scene_view_get_default ();
  posed->view.hidden = scene->view.hidden;
  return g_steal_pointer (&posed);
}
