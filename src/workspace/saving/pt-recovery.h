/* Copies of unsaved work, for after a crash.
 *
 * Each copy has a folder of its own under the user's state directory, which its process keeps
 * locked. The kernel drops the lock however the process ends, so a folder that can be locked has no
 * owner, even if the owner's process id has been reused. */

#pragma once

#include "base/platform/pt-platform.h"
#include "workspace/saving/pt-snapshot.h"

G_BEGIN_DECLS

typedef enum
{
  PT_WORK_DOCUMENT,
  PT_WORK_GRID, /* Only earlier releases leave these. */
  PT_N_WORK_KINDS,
} PtWorkKind;

/* The work of a process that died. While one is held, nobody else is offered it. */
typedef struct
{
  PtWorkKind kind;
  GFile *copy;
  GDateTime *time;

  /* The file that the work was to be saved in, or NULL, and its etag when it was last read or
   * written. Where that is not known it is "", which no file has. */
  GFile *origin;
  char *etag;

  /* Private. */
  char *path;
  PtFolderLock *lock;
} PtLostWork;

/* Returns: (transfer full) (element-type PtLostWork): all that nobody holds, the newest first. */
GPtrArray *pt_lost_work_list (void);

/* Lets go of it; it will be offered again. */
void pt_lost_work_free (PtLostWork *self);

/* Deletes it for good. It must still be freed. */
void pt_lost_work_discard (PtLostWork *self);

/* The copy of one piece of work. */
typedef struct _PtRecovery PtRecovery;

typedef void (*PtRecoveryFailedFunc) (gpointer data, const char *message);

/* It takes over @lost, if that is not NULL, so recovered work is never without a copy. @failed is
 * called for the first of a run of copies that could not be written. */
PtRecovery *
pt_recovery_new (PtWorkKind kind, PtLostWork *lost, PtRecoveryFailedFunc failed, gpointer data);

/* Says what the copy should be: @snapshot, or none if that is NULL. A worker starts on it within a
 * second. @origin and @etag may be NULL. */
void pt_recovery_set (PtRecovery *self, PtSnapshot *snapshot, GFile *origin, const char *etag);

/* Brings the copy up to date before it returns. */
void pt_recovery_flush (PtRecovery *self);

/* Deletes the copy before it returns, as the process may end next, and frees @self. */
void pt_recovery_close (PtRecovery *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtLostWork, pt_lost_work_free)

G_END_DECLS
