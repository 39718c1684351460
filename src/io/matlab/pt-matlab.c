#include "io/matlab/pt-matlab.h"

#include <math.h>

#include "io/join/pt-projection.h"
#include "io/matlab/pt-mat-choice.h"
#include "io/pt-arcs.h"
#include "text/workbook/pt-choice.h"

GStrv
pt_matlab_dup_choices (GBytes *bytes, GCancellable *cancellable)
{
  g_autoptr (PtMatFile) file = pt_mat_file_open (bytes, "", cancellable, NULL);

  return file != NULL ? pt_mat_dup_choices (file) : g_new0 (char *, 1);
}

static gboolean
refuse_shapes (PtReader *reader, const PtMatFile *file)
{
  const PtMatVariable *largest = NULL;

  for (guint i = 0; i < file->n_variables; i++)
    if (largest == NULL || (guint64) file->variables[i].n_rows * file->variables[i].n_columns >
                               (guint64) largest->n_rows * largest->n_columns)
      largest = &file->variables[i];
  if (largest == NULL)
    return pt_reader_fail (reader,
                           _ ("the file holds no matrix; of a graph object G, save adjacency(G)"));
  return pt_reader_fail (reader, _ ("the file holds no square matrix; “%s” is %u × %u"),
                         pt_choice_show (largest->name).text, largest->n_rows, largest->n_columns);
}

static gboolean
refuse_choice (PtReader *reader, const PtMatFile *file)
{
  g_auto (GStrv) names = pt_mat_dup_choices (file);
  g_autofree char *list = pt_choice_dup_list (names, NULL);

  if (names[0] == NULL)
    return refuse_shapes (reader, file);
  if (reader->options->choice != NULL)
    return pt_reader_fail (reader, _ ("there is no square matrix “%s”; the file has %s"),
                           pt_choice_show (reader->options->choice).text, list);
  return pt_reader_fail (reader, _ ("the file holds several matrices; choose one of %s"), list);
}

static void
note_choice (PtReader *reader, GStrv names, const PtMatVariable *matrix)
{
  g_autofree char *others = pt_choice_dup_list (names, matrix->name);

  if (*others != '\0')
    pt_reader_notice (reader, _ ("The matrix “%s” was read. The file also has %s."),
                      pt_choice_show (matrix->name).text, others);
}

/* Returns: the entries of the next variable. */
static const PtMatEntry *
skip_entries (const PtMatEntry *entry)
{
  while (entry->row != PT_NONE)
    entry++;
  return entry + 1;
}

static void
place_vertices (PtReader *reader,
                guint n_vertices,
                const PtMatVariable *const *sources,
                const PtMatEntry *entry)
{
  g_autofree double *coordinates = g_new0 (double, 3 * (gsize) n_vertices);
  g_autofree PtPoint *points = NULL;

  for (guint i = 0; sources[i] != NULL; i++, entry++)
    for (; entry->row != PT_NONE; entry++)
      {
        gboolean by_rows = sources[i]->n_rows == n_vertices;
        gsize vertex = by_rows ? entry->row : entry->column;

        if (!(fabs (entry->value) < PT_MAX_COORDINATE))
          {
            pt_reader_notice (
                reader, _ ("“%s” was not used for positions, since not all its values are finite."),
                pt_choice_show (sources[i]->name).text);
            return;
          }
        coordinates[3 * vertex + i + (by_rows ? entry->column : entry->row)] = entry->value;
      }

  points = pt_project (coordinates, n_vertices);
  for (guint v = 0; v < n_vertices; v++)
    pt_reader_set_position (reader, v, points[v].x, points[v].y);
  if (!g_str_equal (sources[0]->name, "Problem.aux.coord"))
    {
      const char *names[4] = { NULL };
      g_autofree char *list = NULL;

      for (guint i = 0; sources[i] != NULL; i++)
        names[i] = sources[i]->name;
      list = pt_choice_dup_list ((GStrv) names, NULL);
      pt_reader_notice (reader, _ ("Positions were taken from %s."), list);
    }
}

/* The error is that of any other format, with the cell in place of a line. */
static gboolean
check_weight (PtReader *reader, const PtMatVariable *matrix, const PtMatEntry *entry)
{
  g_autofree char *cell = NULL;
  double weight;

  if (entry->value > 0 && entry->value <= PT_MAX_WEIGHT)
    return TRUE;
  cell = g_strdup_printf ("%s(%u, %u)", matrix->name, entry->row + 1, entry->column + 1);
  reader->owner = cell;
  pt_reader_parse_weight (reader, pt_word (pt_number_write (entry->value).text), &weight);
  reader->owner = NULL;
  return FALSE;
}

/* A matrix of ones has no values to offer, unless they are asked for. */
static gboolean
has_values (const PtReader *reader, const PtMatEntry *entry)
{
  while (entry->row != PT_NONE && entry->value == 1)
    entry++;
  return entry->row != PT_NONE || reader->options->use_values;
}

static gboolean
add_arcs (PtReader *reader, GArray *arcs, const PtMatVariable *matrix, const PtMatEntry *entry)
{
  for (; entry->row != PT_NONE; entry++)
    {
      gboolean is_weighted = reader->options->use_values && entry->row != entry->column;

      if ((is_weighted && !check_weight (reader, matrix, entry)) ||
          !pt_arcs_add (arcs, reader, entry->row, entry->column,
                        is_weighted ? entry->value : PT_NO_WEIGHT))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_matrix (PtReader *reader, PtMatFile *file, const PtMatVariable *matrix)
{
  const PtMatVariable *wanted[5] = { matrix };
  g_autoptr (GArray) arcs = pt_arcs_new ();
  g_autoptr (GBytes) records = NULL;
  const PtMatEntry *entries;
  PtEntries kind;

  if (!pt_reader_check_size (reader, matrix->n_rows, 0))
    return FALSE;
  if (matrix->is_complex && reader->options->use_values)
    return pt_reader_fail (reader, _ ("complex values cannot be weights"));
  pt_mat_find_coordinates (file, matrix, wanted + 1);
  records = pt_mat_file_read (file, wanted, reader->error);
  if (records == NULL)
    return FALSE;

  entries = g_bytes_get_data (records, NULL);
  if (!pt_reader_add_vertices (reader, matrix->n_rows) || !add_arcs (reader, arcs, matrix, entries))
    return FALSE;
  if (wanted[1] != NULL)
    place_vertices (reader, matrix->n_rows, wanted + 1, skip_entries (entries));
  kind = has_values (reader, entries) && !matrix->is_complex ? PT_ENTRIES_VALUED : 0;
  if (matrix->is_complex)
    pt_reader_notice (reader, _ ("Only the pattern of the complex matrix was read."));
  g_clear_pointer (&records, g_bytes_unref);
  return pt_arcs_pair_entries (arcs, reader, kind);
}

gboolean
pt_matlab_read (PtReader *reader, GBytes *bytes, PtImport *import)
{
  g_autoptr (PtMatFile) file =
      pt_mat_file_open (bytes, reader->name, reader->cancellable, reader->error);
  const PtMatVariable *matrix;

  if (file == NULL)
    return FALSE;
  matrix = pt_mat_choose_matrix (file, reader->options->choice);
  if (matrix == NULL)
    return refuse_choice (reader, file);
  import->choice = g_strdup (matrix->name);
  import->choices = pt_mat_dup_choices (file);
  note_choice (reader, import->choices, matrix);
  return read_matrix (reader, file, matrix);
}
