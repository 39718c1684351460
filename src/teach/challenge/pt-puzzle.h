/* Seeded challenges for practice and homework. */

#pragma once

#include "teach/challenge/pt-solution.h"

G_BEGIN_DECLS

#define PT_MIN_PUZZLE_SIZE 5
#define PT_MAX_PUZZLE_SIZE 16

typedef struct
{
  PtChallengeKind kind;
  guint size; /* The number of vertices. */
  guint64 seed;
  gboolean has_costly_edges; /* Edges weigh about as much as vertices. */

  /* Borrowed; may be NULL, and must be for a proof. The puzzle is posed on it. */
  const PtTopology *machine;
} PtPuzzleRecipe;

/* Makes a puzzle with names, positions, a target or np, a challenge and the blank partition. A
 * recipe gives the same puzzle on every computer. It takes some milliseconds, on any thread.
 *
 * Returns: (transfer full): contents that are not yet shared, and have no title. */
PtContents *pt_puzzle_generate (const PtPuzzleRecipe *recipe);

G_END_DECLS
