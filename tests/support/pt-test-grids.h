/* Seeded grids for the tests of broadcasts. */

#pragma once

#include "base/pt-random.h"
#include "broadcast/pt-costs.h"
#include "model/machine/pt-topology.h"

G_BEGIN_DECLS

/* Returns: (transfer full): interleaved ranks with paths of uneven length. */
PtTopology *random_topology (PtRandom *random, guint most_ranks);

/* Returns: small whole numbers, so that ties are common and a low level may be the fast one. */
PtCosts random_costs (PtRandom *random);

G_END_DECLS
