/* Giving a scene a challenge. */

#pragma once

#include "document/scenes/pt-scene.h"

G_BEGIN_DECLS

/* Asks @kind of the scene's graph and question. Its partition gives the two sides of a swap, and
 * the np if the question has none. The student starts from a blank one. The words of an earlier
 * challenge are kept. It solves the challenge to see that it has an answer, which may take seconds.
 *
 * Returns: (transfer full): an unshared scene, or NULL with @error set. */
PtScene *pt_scene_dup_posed (const PtScene *scene,
                             PtChallengeKind kind,
                             GCancellable *cancellable,
                             GError **error);

G_END_DECLS
