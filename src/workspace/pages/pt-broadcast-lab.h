/* The live state of the Broadcast page, without its widgets: what is asked, and the results, which
 * a worker keeps up to date. Whatever it returns is borrowed until the next change.
 *
 * Signals:
 *   "asked" ()                            the grid, root, algorithm or costs changed
 *   "planned" ()                          there is a new replay or fault, with the quick rivals
 *   "compared" ()                         the slow rivals have come too
 *   "noticed" (const char *text)          something in passing
 *   "failed" (const char *heading, const char *cause) */

#pragma once

#include "broadcast/pt-grid-editor.h"
#include "broadcast/pt-replay.h"
#include "broadcast/pt-rivals.h"
#include "model/pt-loads.h"
#include "workspace/saving/pt-saver.h"

G_BEGIN_DECLS

typedef struct
{
  PtReplay *replay; /* NULL before the first result, and if there is a fault. */
  char *fault;
  guint32 *groups; /* Those of the replay's grid. */
  PtRivals rivals;
} PtBroadcastResult;

#define PT_TYPE_BROADCAST_LAB (pt_broadcast_lab_get_type ())
G_DECLARE_FINAL_TYPE (PtBroadcastLab, pt_broadcast_lab, PT, BROADCAST_LAB, GObject)

/* Returns: (transfer full): a lab with Wang and Su's example. Dispose of it to stop its work. */
PtBroadcastLab *pt_broadcast_lab_new (void);

const PtGridEditor *pt_broadcast_lab_get_editor (PtBroadcastLab *self);
const PtBroadcastResult *pt_broadcast_lab_get_result (PtBroadcastLab *self);

/* A @root that does not exist is ignored. */
void pt_broadcast_lab_set_root (PtBroadcastLab *self, guint root);

/* An algorithm that cannot take the grid gives way to the multilevel one, with a notice. */
PtBroadcast pt_broadcast_lab_get_algorithm (PtBroadcastLab *self);
void pt_broadcast_lab_set_algorithm (PtBroadcastLab *self, PtBroadcast algorithm);

const PtCosts *pt_broadcast_lab_get_costs (PtBroadcastLab *self);
void pt_broadcast_lab_set_costs (PtBroadcastLab *self, const PtCosts *costs);

/* Each of these is one undo step. The saver first asks about edits that are in no file. */
void pt_broadcast_lab_show_paper (PtBroadcastLab *self);
void pt_broadcast_lab_show_eight_sites (PtBroadcastLab *self);
void pt_broadcast_lab_spread (PtBroadcastLab *self, const PtLoads *loads);
void pt_broadcast_lab_open (PtBroadcastLab *self, GFile *file);
void pt_broadcast_lab_recover (PtBroadcastLab *self, PtLostWork *lost); /* It takes @lost. */

/* Makes @edit, which was chosen in a picture of @topology. If the grid has changed since, its
 * target would mean something else, so it is dropped. A refusal is a notice. */
void pt_broadcast_lab_edit (PtBroadcastLab *self,
                            const PtTopology *topology,
                            const PtTopologyEdit *edit);

/* Undoes or redoes. A step that leads to another grid asks first, as above. */
void pt_broadcast_lab_step (PtBroadcastLab *self, gboolean forward);

/* It writes the grid as a hostfile, and never over a file that was only opened. */
PtSaver *pt_broadcast_lab_get_saver (PtBroadcastLab *self);

G_END_DECLS
