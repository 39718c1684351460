#include "teach/homework/marking/pt-homework-mark.h"

#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "document/pt-document-format.h"
#include "teach/homework/marking/pt-returns.h"
#include "text/pt-decode.h"
#include "text/xml/pt-html-text.h"

/* In the head of an exercise's page, before its variant. */
#define PAGE_MARK "name=\"partita-variant\" content=\""

/* All that one student has handed in. */
typedef struct
{
  GPtrArray *marks;
  char *picture;  /* The first, by path, of their files to be marked by hand; or NULL. */
  guint32 copier; /* Another student who sent one of the same, or PT_NONE. */
} Pile;

typedef struct
{
  const PtHomework *homework;
  PtOwners *owners;
  Pile *piles;         /* One for each exercise, and a last for files that are nobody's. */
  GHashTable *senders; /* For the digest of each picture, the pile that it first came to. */
  GPtrArray *unclaimed;
  GError *error; /* Of a lone file that holds no answer. */
} Marker;

/* Returns: (transfer none): a new mark on the pile of @owner. */
static PtMark *
add_mark (Marker *self, guint32 owner, const char *path)
{
  PtMark *mark = pt_mark_new (self->homework, owner, path);

  g_ptr_array_add (self->piles[MIN (owner, self->homework->exercises->len)].marks, mark);
  return mark;
}

static void
add_failure (Marker *self, const PtReturn *file, const GError *error)
{
  guint32 owner = pt_owners_find (self->owners, file->path, NULL, NULL);

  if (file->is_alone)
    self->error = g_error_copy (error);
  pt_mark_set_grade (add_mark (self, owner, file->path), PT_GRADE_UNREADABLE, "%s", error->message);
}

static gboolean
has_suffix (const char *path, const char *suffix)
{
  g_autofree char *lower = g_ascii_strdown (path, -1);

  return g_str_has_suffix (lower, suffix);
}

/* Two files are taken for the same if they begin alike and are as long. */
static void
note_sender (Marker *self, const PtReturn *file, Pile *pile)
{
  g_autofree char *start = g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, file->bytes);
  g_autofree char *digest = g_strdup_printf ("%s %" G_GOFFSET_FORMAT, start, file->size);
  Pile *first = g_hash_table_lookup (self->senders, digest);

  if (first == NULL)
    g_hash_table_insert (self->senders, g_steal_pointer (&digest), pile);
  else if (first != pile)
    {
      pile->copier = (guint32) (first - self->piles);
      first->copier = (guint32) (pile - self->piles);
    }
}

static void
add_picture (Marker *self, const PtReturn *file)
{
  guint32 owner = pt_owners_find (self->owners, file->path, NULL, NULL);
  gboolean is_pdf = has_suffix (file->path, ".pdf");
  Pile *pile;

  if (pt_owners_is_shared (self->owners, file->path))
    owner = PT_NONE;
  if (!is_pdf || owner == PT_NONE)
    {
      PtMark *mark = is_pdf ? pt_mark_new (self->homework, owner, file->path)
                            : add_mark (self, owner, file->path);

      pt_mark_set_grade (mark, PT_GRADE_UNREADABLE, _ ("Partita cannot mark this kind of file."));
      mark->flags |= PT_MARK_BY_HAND;
      if (is_pdf)
        g_ptr_array_add (self->unclaimed, mark);
    }
  if (owner == PT_NONE)
    return;
  pile = &self->piles[owner];
  if (pile->picture == NULL || strcmp (file->path, pile->picture) < 0)
    {
      g_free (pile->picture);
      pile->picture = g_strdup (file->path);
    }
  if (file->is_picture)
    note_sender (self, file, pile);
}

/* An exercise has no scenes. Those of another document could take a great deal of memory. */
static PtContents *
read_document (GBytes *bytes, const char *name, GError **error)
{
  static const char *const keys[] = { "task", "scenes", NULL };
  g_auto (PtJsonReader) reader = { 0 };
  const char *values[2] = { 0 };

  pt_json_reader_init (&reader, bytes, name);
  pt_json_reader_find_members (&reader, keys, values);
  if (!pt_json_reader_seek (&reader, values[0]) && pt_json_reader_seek (&reader, values[1]))
    return pt_contents_new (NULL, NULL);
  return pt_contents_read (bytes, name, error);
}

static void
mark_document (Marker *self, const PtReturn *file, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PtContents) returned = read_document (file->bytes, name, &error);
  guint32 owner;

  if (error != NULL)
    {
      add_failure (self, file, error);
      return;
    }
  owner = pt_owners_find (self->owners, file->path, returned->student, returned->variant);
  pt_mark_grade_document (add_mark (self, owner, file->path), self->homework, returned);
}

static void
mark_line (Marker *self, const PtAnswerLine *line, const char *label, const char *path)
{
  guint32 owner = pt_owners_find (self->owners, label, NULL, line->variant);

  if (owner == PT_NONE && line->digits == NULL)
    owner = pt_owners_find_mistyped (self->owners, line->variant);
  pt_mark_grade_line (add_mark (self, owner, path), self->homework, line);
}

/* Of the lines in one student's file, the last counts that is their own and has no slip. */
static const PtAnswerLine *
choose_line (Marker *self, const GArray *lines, const char *path)
{
  const PtAnswerLine *chosen = NULL;
  int best = -1;

  for (guint i = lines->len; i-- > 0 && best < 3;)
    {
      const PtAnswerLine *line = &g_array_index (lines, PtAnswerLine, i);
      guint32 claimed = pt_homework_find_variant (self->homework, line->variant);
      gboolean is_own =
          claimed != PT_NONE && claimed == pt_owners_find (self->owners, path, NULL, line->variant);
      int worth = 2 * is_own + (line->digits != NULL);

      if (worth > best)
        {
          best = worth;
          chosen = line;
        }
    }
  return chosen;
}

/* A file that is not named after a student is a list, in which a name may stand before a line. */
static void
mark_lines (Marker *self, const PtReturn *file, const GArray *lines)
{
  if (lines->len == 1 && !file->is_alone)
    mark_line (self, &g_array_index (lines, PtAnswerLine, 0), file->path, file->path);
  else if (!file->is_alone && pt_owners_find (self->owners, file->path, NULL, NULL) != PT_NONE)
    mark_line (self, choose_line (self, lines, file->path), file->path, file->path);
  else
    for (guint i = 0; i < lines->len; i++)
      {
        const PtAnswerLine *line = &g_array_index (lines, PtAnswerLine, i);
        g_autofree char *place = g_strdup_printf ("%s:%u", file->path, line->line);

        mark_line (self, line, line->lead, place);
      }
}

/* @variant points into the page. */
static void
mark_bare_page (Marker *self, const PtReturn *file, const char *variant)
{
  g_autofree char *letters = g_strndup (variant, strspn (variant, PT_VARIANT_LETTERS));
  PtMark *mark =
      add_mark (self, pt_owners_find (self->owners, file->path, NULL, letters), file->path);

  pt_mark_set_grade (mark, PT_GRADE_UNREADABLE,
                     _ ("This is the exercise’s web page, which never holds the answer. The "
                        "student must hand in the answer file or the one-line answer."));
}

static void
mark_text (Marker *self, const PtReturn *file, const char *name)
{
  g_autoptr (PtDecoded) decoded = pt_decode (file->bytes, name, NULL, NULL);
  const char *text = decoded != NULL ? decoded->text : "";
  const char *page = strstr (text, PAGE_MARK);
  gboolean is_html = text[strspn (text, " \t\n")] == '<' || has_suffix (name, ".html");
  g_autofree char *shown = is_html ? pt_html_dup_text (text) : NULL;
  g_autoptr (GArray) lines = pt_homework_find_lines (self->homework, is_html ? shown : text);
  g_autoptr (GError) error = NULL;

  if (lines->len > 0)
    mark_lines (self, file, lines);
  else if (page != NULL)
    mark_bare_page (self, file, page + strlen (PAGE_MARK));
  else if (has_suffix (name, ".pdf") && !file->is_alone)
    add_picture (self, file);
  else
    {
      error =
          g_error_new (PT_ERROR, PT_ERROR_UNSUPPORTED, "%s: %s", name,
                       g_bytes_get_size (file->bytes) == 0
                           ? _ ("the file is empty")
                           : _ ("this is not a Partita document, and it holds no one-line answer"));
      add_failure (self, file, error);
    }
}

static void
mark_file (const PtReturn *file, gpointer data)
{
  g_autofree char *name = g_path_get_basename (file->path);

  if (file->error != NULL)
    add_failure (data, file, file->error);
  else if (file->is_picture)
    add_picture (data, file);
  else if (pt_document_format_detect (file->bytes, name))
    mark_document (data, file, name);
  else
    mark_text (data, file, name);
}

/* Says on @mark what else is on its @pile. */
static void
flag_pictures (const Marker *self, const Pile *pile, PtMark *mark)
{
  mark->flags |= PT_MARK_BY_HAND;
  if (pile->copier == PT_NONE)
    {
      mark->by_hand = g_strdup_printf (_ ("Look at “%s” yourself."), pile->picture);
      return;
    }
  mark->flags |= PT_MARK_COPIED;
  mark->by_hand =
      g_strdup_printf (_ ("Look at “%s” yourself. %s sent the same file."), pile->picture,
                       pt_homework_get_exercise (self->homework, pile->copier)->solution->student);
}

static int
compare_files (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(PtMark *const *) a)->file, (*(PtMark *const *) b)->file);
}

/* Empties the piles. */
static GPtrArray *
gather_rows (Marker *self)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) pt_mark_unref);

  for (guint i = 0; i <= self->homework->exercises->len; i++)
    {
      Pile *pile = &self->piles[i];

      if (pile->marks->len == 0 && i < self->homework->exercises->len)
        {
          PtMark *mark = add_mark (self, i, NULL);

          if (pile->picture != NULL)
            pt_mark_set_grade (mark, mark->grade, _ ("There is only a PDF from this student."));
        }
      g_ptr_array_sort (pile->marks, compare_files);
      for (guint j = 0; pile->picture != NULL && j < pile->marks->len; j++)
        flag_pictures (self, pile, pile->marks->pdata[j]);
      g_ptr_array_extend_and_steal (rows, pile->marks);
      g_free (pile->picture);
    }
  return rows;
}

PtClassMarks *
pt_homework_mark (const PtHomework *self,
                  GFile *source,
                  PtCounters *counters,
                  GCancellable *cancellable,
                  GError **error)
{
  g_autoptr (PtOwners) owners = pt_owners_new (self);
  g_autoptr (GHashTable) senders = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree Pile *piles = g_new (Pile, self->exercises->len + 1);
  g_autoptr (PtClassMarks) marks = g_new0 (PtClassMarks, 1);
  Marker marker = { self, owners, piles, senders,
                    g_ptr_array_new_with_free_func ((GDestroyNotify) pt_mark_unref) };
  gboolean was_read;

  for (guint i = 0; i <= self->exercises->len; i++)
    piles[i] = (Pile){ g_ptr_array_new (), NULL, PT_NONE };
  was_read = source == NULL ||
             pt_returns_walk (source, owners, mark_file, &marker, counters, cancellable, error);
  g_ptr_array_sort (marker.unclaimed, compare_files);
  *marks = (PtClassMarks){ gather_rows (&marker), marker.unclaimed };
  if (marker.error == NULL)
    return was_read ? g_steal_pointer (&marks) : NULL;
  g_propagate_error (was_read ? error : NULL, marker.error);
  return NULL;
}

void
pt_class_marks_free (PtClassMarks *self)
{
  g_ptr_array_unref (self->rows);
  g_ptr_array_unref (self->unclaimed);
  g_free (self);
}

GPtrArray *
pt_class_marks_list_strays (const PtClassMarks *self)
{
  GPtrArray *strays = g_ptr_array_new ();

  for (guint i = 0; i < self->rows->len; i++)
    if (((const PtMark *) self->rows->pdata[i])->exercise == PT_NONE)
      g_ptr_array_add (strays, self->rows->pdata[i]);
  g_ptr_array_extend (strays, self->unclaimed, NULL, NULL);
  return strays;
}
