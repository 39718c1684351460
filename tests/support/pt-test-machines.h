/* Machines that many tests use. */

#pragma once

#include "base/pt-random.h"
#include "model/machine/pt-machine.h"

G_BEGIN_DECLS

/* Two hosts of four ranks. The first is twice as fast, and links between them cost 5 times more. */
PtTopology *machine_two_boxes (void);

/* One host with a rank of each of the @speeds. */
PtTopology *machine_of_speeds (const guint32 *speeds, guint n_ranks);

/* Paths of one to three parts, in no order, with speeds and costs that often tie. A deeper link may
 * be dearer than a higher one, and a factor may be 0. */
PtTopology *machine_random (PtRandom *random, guint n_ranks);

G_END_DECLS
