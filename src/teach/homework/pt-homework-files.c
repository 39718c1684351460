/* The folder of a homework. The key is written last, so a run that is stopped or fails leaves the
 * folder's key, or its lack of one, as it was. */

#include "teach/homework/pt-homework-private.h"

#include "base/pt-i18n.h"
#include "base/pt-parallel.h"
#include "document/pt-document-format.h"
#include "teach/homework/pt-homework-key.h"
#include "teach/homework/pt-homework-report.h"
#include "teach/homework/pt-homework-sheet.h"
#include "teach/web/pt-web-page.h"
#include "text/pt-cells.h"
#include "text/pt-file.h"
#include "text/pt-save.h"

typedef struct
{
  const PtHomework *homework;
  GFile *folder;
  PtCounters *counters;
  GCancellable *cancellable;
  gboolean *keep; /* For each exercise: only its missing files are written. */
  guint *written; /* For each exercise, a bit for each form. */
  GBytes *sheets; /* All of them in one PDF. */
} Saving;

static GBytes *
write_document (const PtHomework *homework, const PtContents *handout, GError **error)
{
  return pt_contents_write (handout);
}

static GBytes *
write_sheet (const PtHomework *homework, const PtContents *handout, GError **error)
{
  g_autoptr (PtPdf) pdf = pt_pdf_new (handout->student);

  pt_homework_sheet_print (handout, homework->assignment->instructions, pdf);
  return pt_pdf_finish (pdf, error);
}

/* A classic exercise has no challenge, but notes that speak of saving the document. */
static GBytes *
write_page (const PtHomework *homework, const PtContents *handout, GError **error)
{
  g_autoptr (PtContents) posed = pt_contents_copy (handout);
  g_autoptr (PtChallenge) fewest = pt_challenge_new (PT_CHALLENGE_FEWEST, NULL);

  if (posed->challenge == NULL)
    pt_homework_pose (posed, fewest, homework->assignment->instructions);
  return pt_web_page_write (posed, _ ("Homework"), error);
}

/* What each student gets. The document comes first. */
static const struct
{
  const char *folder, *suffix;
  GBytes *(*write) (const PtHomework *homework, const PtContents *handout, GError **error);
} forms[] = {
  { PT_HOMEWORK_HANDOUTS_NAME, PT_DOCUMENT_SUFFIX, write_document },
  { PT_HOMEWORK_HANDOUTS_NAME, ".pdf", write_sheet },
  { PT_HOMEWORK_PAGES_NAME, ".html", write_page },
};

static char *
dup_path (const PtHomework *homework, guint index, guint form)
{
  return g_strconcat (forms[form].folder, "/", pt_homework_get_exercise (homework, index)->stem,
                      forms[form].suffix, NULL);
}

GStrv
pt_homework_dup_paths (const PtHomework *self)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  g_strv_builder_add_many (paths, PT_HOMEWORK_KEY_NAME, PT_HOMEWORK_TABLE_NAME,
                           PT_HOMEWORK_SHEETS_NAME, NULL);
  for (guint i = 0; i < self->exercises->len; i++)
    for (guint form = 0; form < G_N_ELEMENTS (forms); form++)
      {
        g_autofree char *path = dup_path (self, i, form);

        g_strv_builder_add (paths, path);
      }
  return g_strv_builder_end (paths);
}

static GFile *
get_file (const Saving *self, guint index, guint form)
{
  g_autofree char *path = dup_path (self->homework, index, form);

  return g_file_resolve_relative_path (self->folder, path);
}

static gboolean
is_untouched_exercise (const PtContents *contents)
{
  const PtPartition *start = contents->challenge != NULL ? contents->challenge->start : NULL;

  return contents->variant != NULL && contents->attempts->len == 0 &&
         (start != NULL ? pt_partition_equal (start, contents->partition)
                        : contents->partition->n_groups == 1);
}

/* Decides whether the files under the name of an exercise are to be kept. Only an exercise that
 * nobody has worked on gives way. */
static gboolean
check_old_files (guint index, gpointer data, GError **error)
{
  Saving *self = data;
  const PtHomeworkExercise *exercise = pt_homework_get_exercise (self->homework, index);
  g_autoptr (GFile) file = get_file (self, index, 0);
  g_autofree char *name = pt_file_dup_name (file);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (PtContents) old = NULL;
  gboolean is_same;

  self->keep[index] = !exercise->is_new;
  if (!g_file_query_exists (file, NULL))
    return TRUE;
  bytes = pt_file_load (file, name, NULL, NULL);
  old = bytes != NULL ? pt_contents_read (bytes, name, NULL) : NULL;
  is_same = old != NULL && g_strcmp0 (old->variant, exercise->solution->variant) == 0;
  if (old != NULL && is_untouched_exercise (old))
    self->keep[index] &= is_same;
  else if (is_same)
    self->keep[index] = TRUE;
  else if (exercise->is_new)
    return pt_error_at (error, PT_ERROR_INVALID, name, 0,
                        _ ("this file holds other work, which would be lost; move it, or choose "
                           "another folder"));
  return TRUE;
}

static gboolean
make_folders (const Saving *self, GError **error)
{
  for (guint form = 0; form < G_N_ELEMENTS (forms); form++)
    {
      g_autoptr (GFile) folder = g_file_get_child (self->folder, forms[form].folder);

      if (g_file_query_file_type (folder, 0, NULL) != G_FILE_TYPE_DIRECTORY &&
          !g_file_make_directory_with_parents (folder, NULL, error))
        return FALSE;
    }
  return TRUE;
}

static void
count_step (const Saving *self)
{
  if (self->counters != NULL)
    self->counters->examined++;
}

static gboolean
save_handout (const Saving *self, guint index, GError **error)
{
  g_autoptr (PtContents) handout = pt_homework_dup_handout (self->homework, index);

  for (guint form = 0; form < G_N_ELEMENTS (forms); form++)
    {
      g_autoptr (GFile) file = get_file (self, index, form);
      g_autoptr (GBytes) bytes = NULL;

      if (self->keep[index] && g_file_query_exists (file, NULL))
        continue;
      bytes = forms[form].write (self->homework, handout, error);
      if (bytes == NULL || !pt_file_save (file, bytes, NULL, error))
        return FALSE;
      self->written[index] |= 1U << form;
    }
  count_step (self);
  return TRUE;
}

static gboolean
print_all_sheets (Saving *self, GError **error)
{
  const PtAssignment *assignment = self->homework->assignment;
  g_autoptr (PtPdf) pdf =
      pt_pdf_new (assignment->title != NULL ? assignment->title : _ ("Homework"));

  for (guint i = 0; i < self->homework->exercises->len; i++)
    {
      g_autoptr (PtContents) handout = pt_homework_dup_handout (self->homework, i);

      if (g_cancellable_set_error_if_cancelled (self->cancellable, error))
        return FALSE;
      pt_homework_sheet_print (handout, assignment->instructions, pdf);
      count_step (self);
    }
  self->sheets = pt_pdf_finish (pdf, error);
  return self->sheets != NULL;
}

/* The longest piece of work starts first. */
static gboolean
do_piece (guint piece, gpointer data, GError **error)
{
  return piece == 0 ? print_all_sheets (data, error) : save_handout (data, piece - 1, error);
}

static gboolean
save_in_folder (const Saving *self, const char *name, GBytes *bytes, GError **error)
{
  g_autoptr (GFile) file = g_file_get_child (self->folder, name);

  return pt_file_save (file, bytes, NULL, error);
}

static gboolean
save_key (const Saving *self, gboolean bom, GError **error)
{
  g_autoptr (PtReport) report = pt_exercises_report_new (self->homework);
  g_autoptr (GBytes) table = pt_cells_add_bom (pt_report_write_csv (report), bom);
  g_autoptr (GBytes) key = pt_homework_key_write (self->homework);

  return save_in_folder (self, PT_HOMEWORK_SHEETS_NAME, self->sheets, error) &&
         save_in_folder (self, PT_HOMEWORK_TABLE_NAME, table, error) &&
         save_in_folder (self, PT_HOMEWORK_KEY_NAME, key, error);
}

/* No exercise may stay that cannot be marked. A folder is deleted only if it is empty. */
static void
take_back (const Saving *self)
{
  for (guint form = 0; form < G_N_ELEMENTS (forms); form++)
    {
      g_autoptr (GFile) folder = g_file_get_child (self->folder, forms[form].folder);

      for (guint i = 0; i < self->homework->exercises->len; i++)
        {
          g_autoptr (GFile) file = get_file (self, i, form);

          if (self->written[i] & 1U << form && pt_homework_get_exercise (self->homework, i)->is_new)
            g_file_delete (file, NULL, NULL);
        }
      g_file_delete (folder, NULL, NULL);
    }
}

gboolean
pt_homework_save (const PtHomework *self,
                  GFile *folder,
                  gboolean bom,
                  PtCounters *counters,
                  GCancellable *cancellable,
                  GError **error)
{
  guint count = self->exercises->len;
  g_autofree gboolean *keep = g_new0 (gboolean, count);
  g_autofree guint *written = g_new0 (guint, count);
  Saving saving = { self, folder, counters, cancellable, keep, written };
  gboolean saved;

  if (counters != NULL)
    {
      counters->examined = count;
      counters->total = PT_HOMEWORK_STEPS * count;
    }
  if (!pt_parallel_for (count, check_old_files, &saving, cancellable, error))
    return FALSE;
  saved = make_folders (&saving, error) &&
          pt_parallel_for (count + 1, do_piece, &saving, cancellable, error) &&
          save_key (&saving, bom, error);
  if (!saved)
    take_back (&saving);
  g_clear_pointer (&saving.sheets, g_bytes_unref);
  return saved;
}
