/* The slide of a scene on the Broadcast page. */

#pragma once

#include "document/scenes/pt-scene.h"
#include "model/pt-loads.h"
#include "teach/scenes/pt-slide-layout.h"

G_BEGIN_DECLS

/* @loads, those of the scene's partition, tell which ranks of its machine are in use.
 *
 * Returns: FALSE if there is no schedule to show. */
gboolean pt_slide_add_broadcast (PtSlide *slide,
                                 const PtScene *scene,
                                 const PtLoads *loads,
                                 gboolean hides_answers,
                                 GCancellable *cancellable);

G_END_DECLS
