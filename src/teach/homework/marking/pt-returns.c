/* An archive is either a download of the whole class or one student's parcel. A download is read as
 * it streams by. A parcel, with all the archives inside it, has a small allowance of files and
 * bytes, and its files are held back until it is known to keep within that. So a bomb gives one
 * error, and its cost is bounded. */

#include "teach/homework/marking/pt-returns.h"

#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "text/pt-compression.h"
#include "text/pt-file.h"
#include "text/zip/pt-zip.h"

#define HEAD_SIZE ((gsize) 64 << 10)
#define MAX_FILE_SIZE ((gsize) 2 << 20)
#define MAX_PARCEL_SIZE ((gsize) 16 << 20) /* Both packed and unpacked. */
#define MAX_INNER_DOWNLOAD_SIZE ((gsize) 64 << 20)
#define MAX_PARCEL_FILES 64U
#define MAX_FILES 100000U
#define MAX_NESTING 4U

typedef struct
{
  GPtrArray *files; /* Of PtReturn. */
  guint n_entries;
  gsize size;
} Parcel;

typedef struct
{
  const PtOwners *owners;
  PtReturnFunc func;
  gpointer data;
  PtCounters *counters;
  GCancellable *cancellable;
  Parcel *parcel; /* The one being read, if any. */
  guint nesting;  /* The archives that are open. */
} Walker;

/* A file being read, from the disk or from an archive. */
typedef struct
{
  PtReturn *file;
  GFile *location;
  GInputStream *stream;
  PtZip *zip;
  GByteArray *content;
} Reading;

static gboolean read_archive (Walker *self, PtZip *zip, const char *prefix, GError **error);

static PtReturn *
return_new (const char *path, goffset size)
{
  PtReturn *file = g_new0 (PtReturn, 1);

  file->path = g_strdup (path);
  for (char *c = file->path; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c))
      *c = ' ';
  file->size = size;
  return file;
}

static void
return_free (gpointer data)
{
  PtReturn *file = data;

  g_free (file->path);
  g_clear_pointer (&file->bytes, g_bytes_unref);
  g_clear_error (&file->error);
  g_free (file);
}

static const char *
get_name (const char *path)
{
  const char *slash = strrchr (path, '/');

  return slash != NULL ? slash + 1 : path;
}

/* Takes @file. One with neither bytes nor an error was an archive, and is done with. */
static void
give_out (Walker *self, PtReturn *file)
{
  gboolean is_due = file->bytes != NULL || file->error != NULL;

  if (is_due && self->parcel != NULL)
    g_ptr_array_add (self->parcel->files, g_steal_pointer (&file));
  else if (is_due)
    self->func (file, self->data);
  g_clear_pointer (&file, return_free);
}

static gboolean
matches_any (const char *const *patterns, const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  for (; *patterns != NULL; patterns++)
    if (g_pattern_match_simple (*patterns, lower))
      return TRUE;
  return FALSE;
}

static gboolean
is_clutter (const char *path)
{
  static const char *const clutter[] = {
    ".*",       "__macosx", "thumbs.db",  "ehthumbs.db",  "desktop.ini",       "~$*",
    "key.json", "key.csv",  "marks.json", "*.marks.json", "*:zone.identifier", "*.feedback.pdf",
    NULL,
  };
  g_auto (GStrv) parts = g_strsplit (path, "/", -1);

  for (GStrv part = parts; *part != NULL; part++)
    if (strspn (*part, ".") < strlen (*part) && matches_any (clutter, *part))
      return TRUE;
  return FALSE;
}

static gboolean
holds_at (const GByteArray *content, guint offset, const char *mark)
{
  return content->len >= offset + strlen (mark) &&
         memcmp (content->data + offset, mark, strlen (mark)) == 0;
}

static gboolean
is_zip (const GByteArray *head)
{
  return holds_at (head, 0, "PK\3\4") || holds_at (head, 0, "PK\5\6");
}

static gboolean
is_picture (const char *name, const GByteArray *head)
{
  static const char *const office[] = { "*.docx", "*.xlsx", "*.pptx", "*.od?", "*.pages", NULL };
  static const struct
  {
    guint offset;
    const char *mark;
  } marks[] = {
    { 0, "%PDF-" }, { 0, "\xff\xd8\xff" }, { 0, "\x89PNG" }, { 0, "GIF8" },
    { 0, "II*" },   { 4, "ftyp" },         { 8, "WEBP" },    { 0, "\xd0\xcf\x11\xe0" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    if (holds_at (head, marks[i].offset, marks[i].mark))
      return TRUE;
  return is_zip (head) && matches_any (office, name);
}

/* Reads on until there are @most bytes, or no more. */
static gboolean
read_up_to (Walker *self, Reading *reading, gsize most, GError **error)
{
  GByteArray *content = reading->content;
  gssize n_read = 1;

  while (n_read > 0 && content->len < most)
    {
      guint8 chunk[HEAD_SIZE / 4];
      gsize size = MIN (sizeof chunk, most - content->len);

      n_read = reading->zip != NULL
                   ? pt_zip_read (reading->zip, chunk, size, get_name (reading->file->path), error)
                   : g_input_stream_read (reading->stream, chunk, size, self->cancellable, error);
      g_byte_array_append (content, chunk, (guint) MAX (n_read, 0));
      if (self->parcel != NULL)
        self->parcel->size += MAX (n_read, 0);
    }
  return n_read >= 0;
}

static GBytes *
take_content (Reading *reading)
{
  return g_byte_array_free_to_bytes (g_steal_pointer (&reading->content));
}

static GBytes *
read_whole (Walker *self, Reading *reading, gsize limit, GError **error)
{
  gboolean fits = reading->file->size <= (goffset) limit;

  if (fits && !read_up_to (self, reading, limit + 1, error))
    return NULL;
  if (fits && reading->content->len <= limit)
    return take_content (reading);
  pt_error_at (error, PT_ERROR_TOO_LARGE, get_name (reading->file->path), 0,
               _ ("the content is above the limit of %u MiB"), (guint) (limit >> 20));
  return NULL;
}

static gboolean
refuse_count (const char *name, guint limit, GError **error)
{
  return pt_error_at (error, PT_ERROR_TOO_LARGE, name, 0,
                      _ ("the number of files is above the limit of %u"), limit);
}

/* Counts the files of an archive, and sees whether any is named after a student. */
static gboolean
survey (Walker *self, PtZip *zip, guint *n_files, gboolean *names_student, GError **error)
{
  PtZipEntry entry;

  while (pt_zip_next (zip, &entry, error))
    {
      if (entry.path == NULL || ++*n_files > MAX_FILES)
        return TRUE;
      if (!*names_student && *n_files <= MAX_PARCEL_FILES)
        {
          g_autofree char *path = pt_owners_decode_path (self->owners, entry.path);

          *names_student = pt_owners_find (self->owners, path, NULL, NULL) != PT_NONE;
        }
    }
  return FALSE;
}

/* NOLINTBEGIN(misc-no-recursion): no deeper than MAX_NESTING or PT_RETURNS_MAX_DEPTH */

static gboolean
read_parcel (Walker *self, PtZip *zip, const char *path, GError **error)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (return_free);
  Parcel parcel = { files };
  gboolean was_read;

  self->parcel = &parcel;
  was_read = read_archive (self, zip, path, error);
  self->parcel = NULL;
  if (!was_read)
    return FALSE;
  if (parcel.n_entries > MAX_PARCEL_FILES)
    return refuse_count (get_name (path), MAX_PARCEL_FILES, error);
  if (parcel.size > MAX_PARCEL_SIZE)
    return pt_error_at (error, PT_ERROR_TOO_LARGE, get_name (path), 0,
                        _ ("the unpacked content is above the limit of %u MiB"),
                        (guint) (MAX_PARCEL_SIZE >> 20));
  if (files->len == 0)
    return pt_error_at (error, PT_ERROR_INVALID, get_name (path), 0, _ ("the archive is empty"));
  for (guint i = 0; i < files->len; i++)
    self->func (files->pdata[i], self->data);
  return TRUE;
}

static gboolean
open_archive (Walker *self, Reading *reading, GError **error)
{
  const PtReturn *file = reading->file;
  const char *name = get_name (file->path);
  gboolean is_download = file->is_alone;
  gboolean may_be_download =
      is_download || (self->parcel == NULL && self->nesting <= 1 &&
                      pt_owners_find (self->owners, file->path, NULL, NULL) == PT_NONE);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (PtZip) first = NULL, zip = NULL;
  guint n_files = 0;

  if (self->nesting == MAX_NESTING)
    return pt_error_at (error, PT_ERROR_TOO_LARGE, name, 0, _ ("it is zipped too many times"));
  if (!may_be_download || reading->zip != NULL)
    {
      bytes = read_whole (self, reading,
                          may_be_download ? MAX_INNER_DOWNLOAD_SIZE : MAX_PARCEL_SIZE, error);
      if (bytes == NULL)
        return FALSE;
    }
  if (may_be_download && ((first = pt_zip_open (bytes, reading->location, name, error)) == NULL ||
                          !survey (self, first, &n_files, &is_download, error)))
    return FALSE;
  if (n_files > MAX_FILES)
    return refuse_count (name, MAX_FILES, error);

  zip = pt_zip_open (bytes, reading->location, name, error);
  if (zip == NULL)
    return FALSE;
  if (!is_download && self->parcel == NULL)
    return read_parcel (self, zip, file->path, error);
  self->counters->total = self->counters->total + n_files;
  return read_archive (self, zip, file->is_alone ? "" : file->path, error);
}

static void
read_content (Walker *self, Reading *reading)
{
  PtReturn *file = reading->file;
  g_autoptr (GBytes) bytes = NULL;

  if (!read_up_to (self, reading, HEAD_SIZE, &file->error))
    return;
  file->is_picture = is_picture (get_name (file->path), reading->content);
  if (file->is_picture)
    file->bytes = take_content (reading);
  else if (is_zip (reading->content))
    open_archive (self, reading, &file->error);
  else if ((bytes = read_whole (self, reading, MAX_FILE_SIZE, &file->error)) != NULL)
    file->bytes =
        pt_unpack (bytes, get_name (file->path), MAX_FILE_SIZE, self->cancellable, &file->error);
  if (self->parcel != NULL && file->bytes != NULL && file->bytes != bytes)
    self->parcel->size += g_bytes_get_size (file->bytes);
}

/* Fills in @file from @zip or, if that is NULL, from @location. */
static void
read_file (Walker *self, PtReturn *file, gboolean is_regular, GFile *location, PtZip *zip)
{
  g_autoptr (GFileInputStream) stream = NULL;
  Reading reading = { file, location, NULL, zip, g_byte_array_new () };

  if (!is_regular)
    pt_error_at (&file->error, PT_ERROR_UNSUPPORTED, get_name (file->path), 0,
                 _ ("this is a link, a pipe or a device, not a file"));
  else if (zip == NULL)
    stream = g_file_read (location, self->cancellable, &file->error);
  reading.stream = G_INPUT_STREAM (stream);
  if (file->error == NULL)
    read_content (self, &reading);
  g_clear_pointer (&reading.content, g_byte_array_unref);
}

static gboolean
is_overdrawn (const Parcel *parcel)
{
  return parcel != NULL && (parcel->n_entries > MAX_PARCEL_FILES || parcel->size > MAX_PARCEL_SIZE);
}

static gboolean
read_archive (Walker *self, PtZip *zip, const char *prefix, GError **error)
{
  PtZipEntry entry;

  while (!g_cancellable_set_error_if_cancelled (self->cancellable, error) &&
         pt_zip_next (zip, &entry, error))
    {
      g_autofree char *inner = NULL;
      g_autofree char *path = NULL;
      PtReturn *file;

      if (entry.path == NULL || is_overdrawn (self->parcel))
        return TRUE;
      self->counters->examined += self->parcel == NULL;
      if (is_clutter (entry.path))
        continue;
      if (self->parcel != NULL)
        self->parcel->n_entries++;
      inner = pt_owners_decode_path (self->owners, entry.path);
      path = g_build_path ("/", prefix, inner, NULL);
      file = return_new (path, entry.size);
      self->nesting++;
      read_file (self, file, entry.is_regular, NULL, zip);
      self->nesting--;
      give_out (self, file);
    }
  return FALSE;
}

/* What Partita has put beside a key is not handed in, though the exercises there may be done. */
static gboolean
is_our_own (GFile *folder, const char *name)
{
  static const char *const ours[] = { "pages", PT_HOMEWORK_SHEETS_NAME, NULL };
  g_autoptr (GFile) key = g_file_get_child (folder, PT_HOMEWORK_KEY_NAME);

  return g_strv_contains (ours, name) && g_file_query_exists (key, NULL);
}

static GPtrArray *
list_folder (Walker *self, GFile *folder, GError **error)
{
  g_autoptr (GFileEnumerator) children =
      g_file_enumerate_children (folder, "standard::name,standard::type,standard::size",
                                 G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, self->cancellable, error);
  g_autoptr (GPtrArray) infos = g_ptr_array_new_with_free_func (g_object_unref);
  GFileInfo *info;

  while (children != NULL &&
         g_file_enumerator_iterate (children, &info, NULL, self->cancellable, error))
    {
      if (info == NULL)
        return g_steal_pointer (&infos);
      if (!is_clutter (g_file_info_get_name (info)) &&
          !is_our_own (folder, g_file_info_get_name (info)))
        g_ptr_array_add (infos, g_object_ref (info));
    }
  return NULL;
}

static gboolean
read_folder (Walker *self, GFile *folder, const char *prefix, guint depth, GError **error)
{
  g_autoptr (GPtrArray) infos = list_folder (self, folder, error);

  if (infos == NULL)
    return FALSE;
  self->counters->total = self->counters->total + infos->len;
  for (guint i = 0; i < infos->len && !g_cancellable_is_cancelled (self->cancellable); i++)
    {
      GFileInfo *info = infos->pdata[i];
      GFileType type = g_file_info_get_file_type (info);
      g_autoptr (GFile) child = g_file_get_child (folder, g_file_info_get_name (info));
      g_autofree char *name = pt_owners_decode_path (self->owners, g_file_info_get_name (info));
      g_autofree char *path = g_build_path ("/", prefix, name, NULL);
      PtReturn *file = return_new (path, g_file_info_get_size (info));

      if (type != G_FILE_TYPE_DIRECTORY)
        read_file (self, file, type == G_FILE_TYPE_REGULAR, child, NULL);
      else if (depth < PT_RETURNS_MAX_DEPTH)
        read_folder (self, child, path, depth + 1, &file->error);
      else
        pt_error_at (&file->error, PT_ERROR_TOO_LARGE, name, 0,
                     _ ("the nesting is above the limit of %u levels"), PT_RETURNS_MAX_DEPTH);
      give_out (self, file);
      self->counters->examined++;
    }
  return TRUE;
}

/* NOLINTEND(misc-no-recursion) */

static gboolean
read_lone_file (Walker *self, GFile *source, GError **error)
{
  g_autofree char *name = pt_file_dup_name (source);
  PtReturn *file = return_new (name, 0);
  gboolean was_read;

  file->is_alone = TRUE;
  read_file (self, file, TRUE, source, NULL);
  was_read = file->error == NULL;
  if (!was_read)
    g_propagate_error (error, g_steal_pointer (&file->error));
  give_out (self, file);
  return was_read;
}

gboolean
pt_returns_walk (GFile *source,
                 const PtOwners *owners,
                 PtReturnFunc func,
                 gpointer data,
                 PtCounters *counters,
                 GCancellable *cancellable,
                 GError **error)
{
  g_autoptr (PtCounters) progress = counters ? pt_counters_ref (counters) : pt_counters_new ();
  Walker self = { owners, func, data, progress, cancellable };
  gboolean was_read = g_file_query_file_type (source, 0, cancellable) == G_FILE_TYPE_DIRECTORY
                          ? read_folder (&self, source, "", 0, error)
                          : read_lone_file (&self, source, error);

  return was_read && !g_cancellable_set_error_if_cancelled (cancellable, error);
}
