#include "workspace/saving/pt-recovery.h"

#include <errno.h>
#include <glib/gstdio.h>

#include "base/pt-job.h"

#define DELAY_MS 1000
#define RETRY_MS 4000

/* An empty folder younger than this may be one that its owner is about to lock. */
#define GRACE_SECONDS 60

/* The files of a folder. The first release wrote no etag. */
#define ORIGIN_NAME "origin"
#define ETAG_NAME "etag"

static const char *const copy_names[PT_N_WORK_KINDS] = { "work.partita", "grid.hosts" };

/* What the folder should hold. */
typedef struct
{
  guint64 version;      /* Grows with each change. */
  PtSnapshot *snapshot; /* NULL for no copy. */
  char *origin;
  char *etag;
} Wanted;

/* Reference counted, because a worker may outlive its owner. */
struct _PtRecovery
{
  PtWorkKind kind;
  PtRecoveryFailedFunc failed;
  gpointer data;

  Wanted wanted;
  guint64 started; /* The version that was last given to a worker. */
  guint timeout;
  PtJob *job;
  gboolean failing;

  GMutex mutex; /* Over these two, which the worker uses. */
  PtLostWork *folder;
  guint64 written;
};

typedef struct
{
  PtRecovery *recovery;
  Wanted wanted;
  GError *error;
} Update;

static char *
dup_root (void)
{
  return g_build_filename (g_get_user_state_dir (), "partita", "recovery", NULL);
}

/* Returns: the folder at @path, locked; or NULL, with errno set, if it cannot be. */
static PtLostWork *
lock_folder (const char *path, PtWorkKind kind)
{
  PtFolderLock *lock = pt_platform_lock_folder (path);
  PtLostWork *self;

  if (lock == NULL)
    return NULL;
  self = g_new (PtLostWork, 1);
  *self = (PtLostWork){ kind, g_file_new_build_filename (path, copy_names[kind], NULL),
                        .path = g_strdup (path), .lock = lock };
  return self;
}

void
pt_lost_work_free (PtLostWork *self)
{
  pt_platform_unlock_folder (self->lock);
  g_free (self->path);
  g_object_unref (self->copy);
  g_clear_object (&self->origin);
  g_clear_pointer (&self->time, g_date_time_unref);
  g_free (self->etag);
  g_free (self);
}

void
pt_lost_work_discard (PtLostWork *self)
{
  g_autoptr (GDir) dir = g_dir_open (self->path, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (self->path, name, NULL);

      g_unlink (path);
    }
  g_rmdir (self->path);
}

/* Returns: whether the folder at @path holds a copy. If so, @status is that file's. */
static gboolean
find_copy (const char *path, PtWorkKind *kind, GStatBuf *status)
{
  for (PtWorkKind each = 0; each < PT_N_WORK_KINDS; each++)
    {
      g_autofree char *copy = g_build_filename (path, copy_names[each], NULL);

      if (g_stat (copy, status) == 0)
        {
          *kind = each;
          return TRUE;
        }
    }
  return FALSE;
}

/* Returns: (transfer full): the text of a small file in @folder, or "". */
static char *
read_note (const PtLostWork *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder->path, name, NULL);
  char *text;

  return g_file_get_contents (path, &text, NULL, NULL) ? text : g_strdup ("");
}

static gboolean
write_note (const PtLostWork *folder, const char *name, const char *text, GError **error)
{
  g_autofree char *path = g_build_filename (folder->path, name, NULL);

  return g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, error);
}

/* Returns: the work in the folder at @path, if it has some and no owner. */
static PtLostWork *
find_lost_work (const char *path)
{
  g_autoptr (PtLostWork) self = NULL;
  g_autofree char *uri = NULL;
  PtWorkKind kind = PT_WORK_DOCUMENT;
  GStatBuf status;

  if (!find_copy (path, &kind, &status) &&
      (g_stat (path, &status) != 0 ||
       g_get_real_time () / G_USEC_PER_SEC - status.st_mtime < GRACE_SECONDS))
    return NULL;
  self = lock_folder (path, kind);
  if (self == NULL)
    return NULL;
  /* The owner may have ended in good order since we looked. */
  if (!find_copy (path, &kind, &status))
    {
      pt_lost_work_discard (self);
      return NULL;
    }

  self->time = g_date_time_new_from_unix_local (status.st_mtime);
  self->etag = read_note (self, ETAG_NAME);
  uri = read_note (self, ORIGIN_NAME);
  if (*uri != '\0')
    self->origin = g_file_new_for_uri (uri);
  return g_steal_pointer (&self);
}

static int
compare_ages (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare ((*(PtLostWork *const *) b)->time, (*(PtLostWork *const *) a)->time);
}

GPtrArray *
pt_lost_work_list (void)
{
  GPtrArray *list = g_ptr_array_new_with_free_func ((GDestroyNotify) pt_lost_work_free);
  g_autofree char *root = dup_root ();
  g_autoptr (GDir) dir = g_dir_open (root, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (root, name, NULL);
      PtLostWork *lost = find_lost_work (path);

      if (lost != NULL)
        g_ptr_array_add (list, lost);
    }
  g_ptr_array_sort (list, compare_ages);
  return list;
}

static PtLostWork *
create_folder (PtWorkKind kind, GError **error)
{
  g_autofree char *root = dup_root ();
  g_autofree char *path = g_build_filename (root, "XXXXXX", NULL);
  PtLostWork *folder = NULL;

  if (g_mkdir_with_parents (root, 0700) == 0 && g_mkdtemp (path) != NULL)
    folder = lock_folder (path, kind);
  if (folder == NULL)
    {
      int code = errno;
      g_autofree char *shown = g_filename_display_name (root);

      g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code), "%s: %s", shown,
                   g_strerror (code));
    }
  return folder;
}

static void
delete_folder (PtRecovery *self)
{
  if (self->folder != NULL)
    pt_lost_work_discard (self->folder);
  g_clear_pointer (&self->folder, pt_lost_work_free);
}

/* The etag goes last. A crash in between leaves an old one, and so a question too many at worst. */
static gboolean
write_copy (PtRecovery *self, const Wanted *wanted, GError **error)
{
  /* A cleaner of old files may have taken the folder away. */
  if (self->folder != NULL && !g_file_test (self->folder->path, G_FILE_TEST_IS_DIR))
    delete_folder (self);
  if (self->folder == NULL)
    self->folder = create_folder (self->kind, error);

  return self->folder != NULL && write_note (self->folder, ORIGIN_NAME, wanted->origin, error) &&
         pt_snapshot_write (wanted->snapshot, self->folder->copy, error) &&
         write_note (self->folder, ETAG_NAME, wanted->etag, error);
}

/* Callable on any thread. A worker that a flush has overtaken does nothing. */
static void
update_folder (PtRecovery *self, const Wanted *wanted, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  if (wanted->version <= self->written)
    return;
  if (wanted->snapshot == NULL)
    delete_folder (self);
  else if (!write_copy (self, wanted, error))
    return;
  self->written = wanted->version;
}

static Wanted
make_wanted (guint64 version, PtSnapshot *snapshot, const char *origin, const char *etag)
{
  return (Wanted){ version, snapshot != NULL ? pt_snapshot_ref (snapshot) : NULL,
                   g_strdup (origin != NULL ? origin : ""), g_strdup (etag != NULL ? etag : "") };
}

static void
clear_wanted (Wanted *wanted)
{
  g_clear_pointer (&wanted->snapshot, pt_snapshot_unref);
  g_clear_pointer (&wanted->origin, g_free);
  g_clear_pointer (&wanted->etag, g_free);
}

static gboolean
is_same (const Wanted *a, const Wanted *b)
{
  if (a->snapshot == NULL || b->snapshot == NULL)
    return a->snapshot == b->snapshot;
  return a->snapshot->data == b->snapshot->data && g_str_equal (a->origin, b->origin) &&
         g_str_equal (a->etag, b->etag);
}

static void
clear_recovery (gpointer data)
{
  g_mutex_clear (&((PtRecovery *) data)->mutex);
}

static void
run_update (gpointer data, GCancellable *cancellable)
{
  Update *update = data;

  update_folder (update->recovery, &update->wanted, &update->error);
}

static void
free_update (gpointer data)
{
  Update *update = data;

  g_rc_box_release_full (update->recovery, clear_recovery);
  clear_wanted (&update->wanted);
  g_clear_error (&update->error);
  g_free (update);
}

static void schedule (PtRecovery *self);

static void
finish_update (gpointer owner, gpointer data)
{
  PtRecovery *self = owner;
  const GError *error = ((Update *) data)->error;
  gboolean was_failing = self->failing;

  self->failing = error != NULL;
  schedule (self);
  if (error != NULL && !was_failing)
    self->failed (self->data, error->message);
}

static void
on_timeout (gpointer data)
{
  static const PtJobKind kind = { run_update, NULL, finish_update, free_update };
  PtRecovery *self = data;
  const Wanted *wanted = &self->wanted;
  Update *update = g_new0 (Update, 1);

  self->timeout = 0;
  self->started = wanted->version;
  update->recovery = g_rc_box_acquire (self);
  update->wanted = make_wanted (wanted->version, wanted->snapshot, wanted->origin, wanted->etag);
  pt_job_start (&self->job, &kind, update, self);
}

/* Further edits never put the timer back, or steady work would never be copied. */
static void
schedule (PtRecovery *self)
{
  if (self->timeout == 0 && self->job == NULL &&
      (self->failing || self->started != self->wanted.version))
    self->timeout = g_timeout_add_once (self->failing ? RETRY_MS : DELAY_MS, on_timeout, self);
}

PtRecovery *
pt_recovery_new (PtWorkKind kind, PtLostWork *lost, PtRecoveryFailedFunc failed, gpointer data)
{
  PtRecovery *self = g_rc_box_new (PtRecovery);

  *self = (PtRecovery){ kind, failed, data, .folder = lost };
  g_mutex_init (&self->mutex);
  return self;
}

void
pt_recovery_set (PtRecovery *self, PtSnapshot *snapshot, GFile *origin, const char *etag)
{
  g_autofree char *uri = origin != NULL ? g_file_get_uri (origin) : NULL;
  Wanted old = self->wanted;

  self->wanted = make_wanted (old.version, snapshot, uri, etag);
  self->wanted.version += !is_same (&old, &self->wanted);
  clear_wanted (&old);
  schedule (self);
}

void
pt_recovery_flush (PtRecovery *self)
{
  update_folder (self, &self->wanted, NULL);
}

void
pt_recovery_close (PtRecovery *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  pt_job_abandon (&self->job);
  clear_wanted (&self->wanted);
  self->wanted.version++;
  pt_recovery_flush (self);
  g_rc_box_release_full (self, clear_recovery);
}
