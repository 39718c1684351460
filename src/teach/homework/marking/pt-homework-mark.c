#include "teach/homework/marking/pt-homework-mark.h"

#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "document/pt-document-format.h"
#include "model/pt-loads.h"
#include "model/pt-ticks.h"
#include "teach/homework/pt-homework-private.h"
#include "text/pt-file.h"

static const struct
{
  const char *word, *title;
} grades[] = {
  /* Translators: this and the next seven are verdicts on a student's homework. */
  [PT_GRADE_OPTIMAL] = { "optimal", N_ ("Optimal") },
  [PT_GRADE_FEWEST] = { "fewest-processors", N_ ("Fewest processors") },
  [PT_GRADE_TOO_MANY] = { "too-many-processors", N_ ("Too many processors") },
  [PT_GRADE_MISSES_TARGET] = { "misses-target", N_ ("Misses the target") },
  [PT_GRADE_CHANGED_WEIGHTS] = { "changed-weights", N_ ("Changed weights") },
  [PT_GRADE_WRONG_VARIANT] = { "wrong-variant", N_ ("Wrong variant") },
  [PT_GRADE_UNREADABLE] = { "unreadable", N_ ("Unreadable") },
  [PT_GRADE_NOT_RETURNED] = { "not-returned", N_ ("Not returned") },
};

const char *
pt_grade_to_string (PtGrade grade)
{
  return grades[grade].word;
}

const char *
pt_grade_get_title (PtGrade grade)
{
  return _ (grades[grade].title);
}

static void
free_mark (gpointer data)
{
  PtMark *mark = data;

  g_free (mark->student);
  g_free (mark->variant);
  g_free (mark->file);
  g_free (mark->reason);
  g_clear_pointer (&mark->attempt, pt_contents_unref);
  g_free (mark);
}

/* @solution and @file may be NULL. */
static PtMark *
mark_new (const PtContents *solution, const char *file)
{
  PtMark *mark = g_new0 (PtMark, 1);

  mark->file = g_strdup (file);
  if (solution != NULL)
    {
      g_autoptr (PtLoads) loads = pt_loads_new (solution->graph, solution->partition);

      mark->student = g_strdup (solution->student);
      mark->variant = g_strdup (solution->variant);
      mark->best_n_groups = loads->n_used;
      mark->best_tk = pt_ticks_to_time (solution->graph, loads->tk);
    }
  return mark;
}

G_GNUC_PRINTF (3, 4)
static void
judge (PtMark *mark, PtGrade grade, const char *format, ...)
{
  va_list args;

  mark->grade = grade;
  g_free (mark->reason);
  va_start (args, format);
  mark->reason = g_strdup_vprintf (format, args);
  va_end (args);
}

static void
score (PtMark *mark, const PtContents *solution, const PtContents *returned)
{
  const PtGraph *graph = solution->graph;
  const PtPoint *points = pt_contents_get_points (returned->positions ? returned : solution);
  g_autoptr (PtLoads) loads = pt_loads_new (graph, returned->partition);
  gint64 limit = pt_ticks_limit (graph, solution->target);

  mark->attempt = pt_contents_new (graph, points);
  mark->attempt->target = solution->target;
  mark->attempt->title = g_strdup (solution->student);
  pt_contents_set_partition (mark->attempt, returned->partition);
  mark->n_groups = loads->n_used;
  mark->tk = pt_ticks_to_time (graph, loads->tk);

  if (loads->tk > limit)
    judge (mark, PT_GRADE_MISSES_TARGET, _ ("The finish time Tk is over the limit of %s."),
           pt_ticks_show (graph, limit).text);
  else if (mark->n_groups > mark->best_n_groups)
    judge (mark, PT_GRADE_TOO_MANY,
           ngettext ("%u processor reaches the target.", "%u processors reach the target.",
                     mark->best_n_groups),
           mark->best_n_groups);
  else if (mark->tk > mark->best_tk)
    judge (mark, PT_GRADE_FEWEST, _ ("It reaches the target, but the finish time Tk can be %s."),
           pt_number_show (mark->best_tk).text);
  else
    judge (mark, PT_GRADE_OPTIMAL, _ ("No split is better."));
}

/* Names the first weight that differs, if one does. The graphs have as many vertices. */
static void
check_weights (PtMark *mark, const PtGraph *set, const PtGraph *returned)
{
  PtText first, second;

  for (guint u = 0; u < set->n_vertices; u++)
    for (guint v = u; v < set->n_vertices; v++)
      {
        double was = u == v ? set->vertex_weight[u] : pt_graph_get_edge_weight (set, u, v);
        double is = u == v ? returned->vertex_weight[u] : pt_graph_get_edge_weight (returned, u, v);

        if (was == is)
          continue;
        if (u == v)
          judge (mark, PT_GRADE_CHANGED_WEIGHTS, _ ("Task %s takes %s, not %s."),
                 pt_graph_get_name (set, u, &first), pt_number_write (is).text,
                 pt_number_write (was).text);
        else
          judge (mark, PT_GRADE_CHANGED_WEIGHTS, _ ("Message %s–%s takes %s, not %s."),
                 pt_graph_get_name (set, u, &first), pt_graph_get_name (set, v, &second),
                 pt_number_write (is).text, pt_number_write (was).text);
        return;
      }
}

static const char *
get_student (const PtHomework *homework, guint exercise)
{
  return pt_homework_get_exercise (homework, exercise)->solution->student;
}

/* @solution is that of the student whose file it is, or NULL. */
static void
examine (PtMark *mark,
         const PtHomework *homework,
         const PtContents *solution,
         const PtContents *returned)
{
  guint32 exercise = pt_homework_find_variant (homework, returned->variant);

  if (returned->variant == NULL)
    judge (mark, PT_GRADE_WRONG_VARIANT, _ ("This document is not a homework exercise."));
  else if (exercise == PT_NONE || solution == NULL)
    judge (mark, PT_GRADE_WRONG_VARIANT, _ ("Variant %s is not in this key."), returned->variant);
  else if (pt_homework_get_exercise (homework, exercise)->solution != solution)
    judge (mark, PT_GRADE_WRONG_VARIANT, _ ("This is the variant of %s."),
           get_student (homework, exercise));
  else if (returned->graph->n_vertices != solution->graph->n_vertices)
    judge (mark, PT_GRADE_CHANGED_WEIGHTS, _ ("Tasks were added or removed."));
  else
    {
      score (mark, solution, returned);
      check_weights (mark, solution->graph, returned->graph);
    }
}

/* Returns: where @words first stand whole in @text, or NULL. */
static const char *
find_words (const char *text, const char *words)
{
  for (const char *at = strstr (text, words); at != NULL; at = strstr (at + 1, words))
    if ((at == text || !g_unichar_isalnum (g_utf8_get_char (g_utf8_prev_char (at)))) &&
        !g_unichar_isalnum (g_utf8_get_char (at + strlen (words))))
      return at;
  return NULL;
}

/* Returns: the exercise of the student who is named first in @path, or PT_NONE. Of names that begin
 * at one place, such as "Student 1" and "Student 1 2", the longer counts. */
static guint32
find_in_path (const PtHomework *homework, const char *path)
{
  g_autofree char *folded = pt_homework_fold (path);
  const char *first = NULL;
  guint32 found = PT_NONE;
  gsize longest = 0;

  for (guint i = 0; i < homework->exercises->len; i++)
    {
      g_autofree char *stem = pt_homework_fold (pt_homework_get_exercise (homework, i)->stem);
      const char *at = find_words (folded, stem);

      if (at != NULL && (first == NULL || at < first || (at == first && strlen (stem) > longest)))
        {
          first = at;
          longest = strlen (stem);
          found = i;
        }
    }
  return found;
}

/* The path counts first, so that one who hands in another's file is the one marked down; then the
 * name in the file, and then its variant. Of namesakes, the variant tells which is meant.
 *
 * Returns: the exercise of the student who returned the file, or PT_NONE. @returned may be NULL. */
static guint32
find_owner (const PtHomework *homework, const char *path, const PtContents *returned)
{
  guint32 claimed = pt_homework_find_variant (homework, returned ? returned->variant : NULL);
  guint32 named = find_in_path (homework, path);

  for (guint i = 0; named == PT_NONE && returned != NULL && i < homework->exercises->len; i++)
    if (g_strcmp0 (returned->student, get_student (homework, i)) == 0)
      named = i;
  if (named == PT_NONE || claimed == PT_NONE)
    return MIN (named, claimed);
  return g_str_equal (get_student (homework, named), get_student (homework, claimed)) ? claimed
                                                                                      : named;
}

static PtContents *
load_returned (GFile *file, GError **error)
{
  g_autofree char *name = pt_file_dup_name (file);
  g_autoptr (GBytes) bytes = pt_file_load (file, name, NULL, error);

  if (bytes == NULL)
    return NULL;
  if (pt_document_format_detect (bytes, name))
    return pt_contents_read (bytes, name, error);
  pt_error_at (error, PT_ERROR_UNSUPPORTED, name, 0, _ ("this is not a Partita document"));
  return NULL;
}

typedef struct
{
  const PtHomework *homework;
  GFile *root;
  GPtrArray *piles; /* Of marks: one for each exercise, and a last for files that are no one's. */
  GCancellable *cancellable;
} Marker;

/* Marks @file, unless @failure says already why it cannot be read. */
static void
mark_file (Marker *self, GFile *file, const GError *failure)
{
  g_autofree char *relative = g_file_get_relative_path (self->root, file);
  g_autofree char *path = g_filename_display_name (relative);
  g_autoptr (GError) error = failure != NULL ? g_error_copy (failure) : NULL;
  g_autoptr (PtContents) returned = error == NULL ? load_returned (file, &error) : NULL;
  guint32 owner = find_owner (self->homework, path, returned);
  const PtContents *solution =
      owner != PT_NONE ? pt_homework_get_exercise (self->homework, owner)->solution : NULL;
  PtMark *mark = mark_new (solution, path);

  if (returned != NULL)
    examine (mark, self->homework, solution, returned);
  else
    judge (mark, PT_GRADE_UNREADABLE, "%s", error->message);
  g_ptr_array_add (self->piles->pdata[MIN (owner, self->piles->len - 1)], mark);
}

static gboolean
is_passed_over (const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  return name[0] == '.' || g_str_has_suffix (lower, ".pdf") ||
         g_str_equal (name, PT_HOMEWORK_KEY_NAME) || g_str_equal (name, PT_HOMEWORK_TABLE_NAME);
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than PT_HOMEWORK_MAX_DEPTH */
static gboolean
mark_folder (Marker *self, GFile *folder, guint depth, GError **error)
{
  g_autoptr (GFileEnumerator) children =
      g_file_enumerate_children (folder, "standard::name,standard::type", 0, NULL, error);
  GFileInfo *info;
  GFile *child;

  while (children != NULL &&
         g_file_enumerator_iterate (children, &info, &child, self->cancellable, error))
    {
      g_autoptr (GError) failure = NULL;

      if (info == NULL)
        return TRUE;
      if (is_passed_over (g_file_info_get_name (info)))
        continue;
      if (g_file_info_get_file_type (info) == G_FILE_TYPE_REGULAR)
        mark_file (self, child, NULL);
      else if (g_file_info_get_file_type (info) == G_FILE_TYPE_DIRECTORY &&
               depth < PT_HOMEWORK_MAX_DEPTH && !mark_folder (self, child, depth + 1, &failure))
        mark_file (self, child, failure);
    }
  return FALSE;
}

static int
compare_files (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(PtMark *const *) a)->file, (*(PtMark *const *) b)->file);
}

GPtrArray *
pt_homework_mark (const PtHomework *self, GFile *folder, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) piles = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  Marker marker = { self, folder, piles, cancellable };
  GPtrArray *marks;

  for (guint i = 0; i <= self->exercises->len; i++)
    g_ptr_array_add (piles, g_ptr_array_new_with_free_func (free_mark));
  if (!mark_folder (&marker, folder, 0, error))
    return NULL;

  marks = g_ptr_array_new_with_free_func (free_mark);
  for (guint i = 0; i < piles->len; i++)
    {
      GPtrArray *pile = piles->pdata[i];

      if (pile->len == 0 && i < self->exercises->len)
        {
          g_ptr_array_add (pile, mark_new (pt_homework_get_exercise (self, i)->solution, NULL));
          judge (pile->pdata[0], PT_GRADE_NOT_RETURNED, _ ("There is no file from this student."));
        }
      g_ptr_array_sort (pile, compare_files);
      while (pile->len > 0)
        g_ptr_array_add (marks, g_ptr_array_steal_index (pile, 0));
    }
  return marks;
}
