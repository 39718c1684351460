/* Practice: in each level an endless row of puzzles, numbered from 1 and the same for everybody.
 * It makes them on a worker, and counts those that the workspace's quiz sees solved.
 *
 * Properties:
 *   "progress"   writable: an a(uu), with each level's present puzzle and how many are solved
 *   "active"     the workspace shows one of its puzzles
 *
 * Signals:
 *   "ready" (const PtContents *puzzle)   the owner is to open it, or not */

#pragma once

#include "workspace/pt-workspace.h"

G_BEGIN_DECLS

#define PT_N_PRACTICE_LEVELS 7

/* Shown as "2-17": the level counts from 1 there, and from 0 here. */
typedef struct
{
  guint level;
  guint32 number;
} PtPuzzleId;

PtText pt_puzzle_id_show (PtPuzzleId id);

/* Takes any marks or words round and between the two numbers. */
gboolean pt_puzzle_id_parse (const char *text, PtPuzzleId *id);

/* Both are translated. */
const char *pt_practice_level_get_title (guint level);
const char *pt_practice_level_get_summary (guint level);

/* Returns: (transfer full): the puzzle with its title. It takes some milliseconds, on any thread.
 */
PtContents *pt_practice_generate (PtPuzzleId id);

#define PT_TYPE_PRACTICE (pt_practice_get_type ())
G_DECLARE_FINAL_TYPE (PtPractice, pt_practice, PT, PRACTICE, GObject)

/* @workspace must outlive it. */
PtPractice *pt_practice_new (PtWorkspace *workspace);

/* Returns: the first puzzle of @level that is neither solved nor skipped. Only that one counts. */
PtPuzzleId pt_practice_get_present (PtPractice *self, guint level);
guint pt_practice_count_solved (PtPractice *self, guint level);

void pt_practice_start (PtPractice *self, PtPuzzleId id);

/* Leaves the puzzle on show, solved or not, for the present one of its level. */
void pt_practice_next (PtPractice *self);

G_END_DECLS
