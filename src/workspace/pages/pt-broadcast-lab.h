/* The live state of the Broadcast page, without its widgets: what is asked, and the results, which
 * a worker keeps up to date. Whatever it returns is borrowed until the next change.
 *
 * Its grid is the document's machine. With identical processors there is none, so the lab shows a
 * grid that the document does not hold, and at first the paper's. Nothing is lost by leaving such a
 * grid, because the first edit makes it the document's machine.
 *
 * Signals:
 *   "asked" ()                            the grid, root, algorithm or costs changed
 *   "planned" ()                          there is a new replay or fault, with the quick rivals
 *   "compared" ()                         the slow rivals have come too
 *   "noticed" (const char *text)          something in passing */

#pragma once

#include "broadcast/pt-replay.h"
#include "broadcast/pt-rivals.h"
#include "document/scenes/pt-scene.h"
#include "workspace/machine/pt-workspace-machine.h"

G_BEGIN_DECLS

typedef struct
{
  PtTopology *topology;
  char *title;
  guint32 *groups; /* NULL, or the group that each rank stands for: PT_NONE if it is idle. */
} PtGrid;

typedef struct
{
  PtReplay *replay; /* NULL before the first result, and if there is a fault. */
  char *fault;
  guint32 *groups; /* Those of the replay's ranks. */
  PtRivals rivals;
} PtBroadcastResult;

#define PT_TYPE_BROADCAST_LAB (pt_broadcast_lab_get_type ())
G_DECLARE_FINAL_TYPE (PtBroadcastLab, pt_broadcast_lab, PT, BROADCAST_LAB, GObject)

/* Returns: (transfer full): a lab with Wang and Su's example. Dispose of it to stop its work. */
PtBroadcastLab *pt_broadcast_lab_new (void);

/* Takes up the machine and the partition of @workspace as they are now. Call it before choosing or
 * editing a grid, and after each change while the lab is on show. @workspace must outlive that. */
void pt_broadcast_lab_follow (PtBroadcastLab *self, PtWorkspace *workspace);

const PtGrid *pt_broadcast_lab_get_grid (PtBroadcastLab *self);
const PtBroadcastResult *pt_broadcast_lab_get_result (PtBroadcastLab *self);

/* Returns: whether the grid is the document's machine. */
gboolean pt_broadcast_lab_shows_machine (PtBroadcastLab *self);

/* Whether the broadcast leaves out the idle ranks of the machine. The others keep their numbers. */
gboolean pt_broadcast_lab_get_skips_idle (PtBroadcastLab *self);
void pt_broadcast_lab_set_skips_idle (PtBroadcastLab *self, gboolean skips_idle);

/* A @root that does not exist is ignored. For one that is left out, the next in that direction is
 * taken. */
guint pt_broadcast_lab_get_root (PtBroadcastLab *self);
void pt_broadcast_lab_set_root (PtBroadcastLab *self, guint root);

/* An algorithm that cannot take the grid gives way to the multilevel one, with a notice. */
PtBroadcast pt_broadcast_lab_get_algorithm (PtBroadcastLab *self);
void pt_broadcast_lab_set_algorithm (PtBroadcastLab *self, PtBroadcast algorithm);

const PtCosts *pt_broadcast_lab_get_costs (PtBroadcastLab *self);
void pt_broadcast_lab_set_costs (PtBroadcastLab *self, const PtCosts *costs);

/* Shows @topology from root 0, and leaves the document alone. */
void
pt_broadcast_lab_show_grid (PtBroadcastLab *self, const PtTopology *topology, const char *title);

/* Its grid, root, algorithm and costs. Showing a scene always leads to "planned". */
void pt_broadcast_lab_capture_scene (PtBroadcastLab *self, PtScene *scene);
void pt_broadcast_lab_show_scene (PtBroadcastLab *self, const PtScene *scene);

/* As pt_broadcast_lab_show_grid(), unless the document has a machine that may be changed: then
 * @topology replaces it. */
void
pt_broadcast_lab_choose_grid (PtBroadcastLab *self, const PtTopology *topology, const char *title);

/* Shows the machine or, if there is none, the partition's groups spread over a few sites. */
void pt_broadcast_lab_show_partition (PtBroadcastLab *self);

/* Makes @edit, which was chosen in a picture of @replay. If the grid has changed since, its target
 * would mean something else, so it is dropped. A refusal is a notice. */
void
pt_broadcast_lab_edit (PtBroadcastLab *self, const PtReplay *replay, const PtTopologyEdit *edit);

G_END_DECLS
