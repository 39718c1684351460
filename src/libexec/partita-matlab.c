/* partita-matlab reads a MATLAB file with matio, for the other programs. pt-mat-records.h says how
 * it is called and what it writes.
 *
 * It is a process of its own because matio and HDF5 believe the sizes and the nesting that a file
 * declares, and cannot be interrupted. Here they run under a cap on memory and time, can be ended
 * at any moment, and take nobody's work with them if they crash. It also spares the other programs
 * loading the three dozen libraries that HDF5 brings along. */

#include <errno.h>
#include <math.h>
#include <matio.h>
#include <stdio.h>

#include "base/platform/pt-platform.h"
#include "io/matlab/pt-mat-records.h"
#include "model/pt-graph.h"

/* A longer array of cells or structures is data, and no collection of matrices. */
#define MAX_ELEMENTS 256

#define MAX_ENTRIES (2 * (guint64) PT_MAX_EDGES + PT_MAX_VERTICES)

/* Any status but PT_MAT_DONE ends the walk. */
typedef PtMatStatus (*Visitor) (const char *name, const matvar_t *matrix, gpointer data);

typedef struct
{
  const void *real, *imaginary; /* The second may be NULL. */
  enum matio_types type;
  gboolean writing; /* Otherwise entries are only counted. */
  guint64 count;
} Values;

typedef struct
{
  const char *name;
  gboolean found;
} Request;

/* What matio has complained of. Its log function has no argument for this. */
static PtMatStatus complaint;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (mat_t, Mat_Close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (matvar_t, Mat_VarFree)

static void
on_log (int level, const char *message)
{
  if (errno == ENOMEM)
    complaint = PT_MAT_TOO_MUCH_MEMORY;
  else if (complaint == PT_MAT_DONE && level <= (MATIO_LOG_LEVEL_CRITICAL))
    complaint = PT_MAT_DAMAGED;
}

static gsize
count_elements (const matvar_t *variable)
{
  gsize count = 1;

  for (int i = 0; i < variable->rank; i++)
    if (!g_size_checked_mul (&count, count, variable->dims[i]))
      return G_MAXSIZE;
  return count;
}

static PtMatStatus
walk (matvar_t *variable, const char *name, guint depth, Visitor visit, gpointer data);

static PtMatStatus
walk_cells (matvar_t *cells, const char *name, guint depth, Visitor visit, gpointer data)
{
  PtMatStatus status = PT_MAT_DONE;

  for (int i = 0; i < (int) count_elements (cells) && status == PT_MAT_DONE; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s{%d}", name, i + 1);

      status = walk (Mat_VarGetCell (cells, i), path, depth + 1, visit, data);
    }
  return status;
}

static PtMatStatus
walk_fields (matvar_t *structure, const char *name, guint depth, Visitor visit, gpointer data)
{
  char *const *fields = Mat_VarGetStructFieldnames (structure);
  gsize n_fields = Mat_VarGetNumberOfFields (structure), count = count_elements (structure);
  PtMatStatus status = PT_MAT_DONE;

  for (gsize i = 0; i < count; i++)
    for (gsize f = 0; f < n_fields && status == PT_MAT_DONE; f++)
      {
        g_autofree char *path = count == 1 ? g_strdup_printf ("%s.%s", name, fields[f])
                                           : g_strdup_printf ("%s(%zu).%s", name, i + 1, fields[f]);

        status =
            walk (Mat_VarGetStructFieldByIndex (structure, f, i), path, depth + 1, visit, data);
      }
  return status;
}

/* Visits each matrix or vector of numbers in @variable, which may be NULL. */
static PtMatStatus
walk (matvar_t *variable, const char *name, guint depth, Visitor visit, gpointer data)
{
  if (variable == NULL || variable->dims == NULL ||
      strlen (name) >= sizeof ((PtMatVariable){ 0 }).name)
    return PT_MAT_DONE;
  if (depth > PT_MAT_MAX_NESTING)
    return PT_MAT_TOO_DEEP;

  if (variable->class_type >= MAT_C_SPARSE && variable->class_type <= MAT_C_UINT64)
    return variable->rank == 2 && count_elements (variable) > 1 ? visit (name, variable, data)
                                                                : PT_MAT_DONE;
  if (variable->data == NULL || count_elements (variable) > MAX_ELEMENTS)
    return PT_MAT_DONE;
  if (variable->class_type == MAT_C_CELL)
    return walk_cells (variable, name, depth, visit, data);
  return variable->class_type == MAT_C_STRUCT ? walk_fields (variable, name, depth, visit, data)
                                              : PT_MAT_DONE;
}

static PtMatStatus
write_variable (const char *name, const matvar_t *matrix, gpointer data)
{
  guint *count = data;
  PtMatVariable record = {
    .n_rows = (guint32) MIN (matrix->dims[0], G_MAXINT32),
    .n_columns = (guint32) MIN (matrix->dims[1], G_MAXINT32),
    .is_sparse = matrix->class_type == MAT_C_SPARSE,
    .is_complex = matrix->isComplex != 0,
  };

  if (++*count > PT_MAT_MAX_VARIABLES)
    return PT_MAT_TOO_MANY_VARIABLES;
  g_strlcpy (record.name, name, sizeof record.name);
  return fwrite (&record, sizeof record, 1, stdout) == 1 ? PT_MAT_DONE : PT_MAT_DAMAGED;
}

/* In version 4 the size of a sparse matrix is among its data. From version 5 on, the data behind
 * MATLAB's objects is a variable without a name. */
static PtMatStatus
list_variables (mat_t *file)
{
  PtMatStatus status = PT_MAT_DONE;
  guint count = 0;

  while (status == PT_MAT_DONE)
    {
      g_autoptr (matvar_t) variable = Mat_GetVersion (file) == MAT_FT_MAT4
                                          ? Mat_VarReadNext (file)
                                          : Mat_VarReadNextInfo (file);

      if (variable == NULL)
        return count == 0 || complaint == PT_MAT_TOO_MUCH_MEMORY ? complaint : PT_MAT_DONE;
      if (variable->name != NULL && *variable->name != '\0')
        status = walk (variable, variable->name, 0, write_variable, &count);
    }
  return status;
}

static double
get_number (const void *array, enum matio_types type, gsize i)
{
  /* clang-format off */
  switch (type)
    {
    case MAT_T_DOUBLE: return ((const double *) array)[i];
    case MAT_T_SINGLE: return ((const float *) array)[i];
    case MAT_T_INT8:   return ((const gint8 *) array)[i];
    case MAT_T_UINT8:  return ((const guint8 *) array)[i];
    case MAT_T_INT16:  return ((const gint16 *) array)[i];
    case MAT_T_UINT16: return ((const guint16 *) array)[i];
    case MAT_T_INT32:  return ((const gint32 *) array)[i];
    case MAT_T_UINT32: return ((const guint32 *) array)[i];
    case MAT_T_INT64:  return (double) ((const gint64 *) array)[i];
    case MAT_T_UINT64: return (double) ((const guint64 *) array)[i];
    default:           return NAN;
    }
  /* clang-format on */
}

static void
take_value (Values *self, gsize i, gsize row, gsize column)
{
  PtMatEntry entry = { (guint32) row, (guint32) column, get_number (self->real, self->type, i) };

  if (self->imaginary != NULL)
    entry.value = hypot (entry.value, get_number (self->imaginary, self->type, i));
  if (entry.value == 0)
    return;
  self->count++;
  if (self->writing && fwrite (&entry, sizeof entry, 1, stdout) != 1)
    complaint = PT_MAT_DAMAGED;
}

static gboolean
find_values (Values *self, const matvar_t *matrix, const void *data)
{
  const mat_complex_split_t *parts = data;

  self->type = matrix->data_type;
  self->real = matrix->isComplex && data != NULL ? parts->Re : data;
  self->imaginary = matrix->isComplex && data != NULL ? parts->Im : NULL;
  return self->real != NULL;
}

static gboolean
take_dense (Values *self, const matvar_t *matrix)
{
  if (!find_values (self, matrix, matrix->data))
    return FALSE;
  for (gsize column = 0, i = 0; column < matrix->dims[1]; column++)
    for (gsize row = 0; row < matrix->dims[0]; row++)
      take_value (self, i++, row, column);
  return TRUE;
}

/* Compressed columns: those of column c are from jc[c] up to jc[c + 1]. */
static gboolean
take_sparse (Values *self, const matvar_t *matrix)
{
  const mat_sparse_t *sparse = matrix->data;
  gsize n_stored;

  if (sparse == NULL || sparse->jc == NULL || sparse->njc != matrix->dims[1] + 1)
    return FALSE;
  n_stored = find_values (self, matrix, sparse->data) && sparse->ir != NULL
                 ? MIN (sparse->nir, sparse->ndata)
                 : 0;
  for (gsize column = 0; column < matrix->dims[1]; column++)
    {
      if (sparse->jc[column] > sparse->jc[column + 1] || sparse->jc[column + 1] > n_stored)
        return FALSE;
      for (gsize i = sparse->jc[column]; i < sparse->jc[column + 1]; i++)
        take_value (self, i, sparse->ir[i], column);
    }
  return TRUE;
}

static PtMatStatus
write_entries (const char *name, const matvar_t *matrix, gpointer data)
{
  gboolean (*take) (Values *, const matvar_t *) =
      matrix->class_type == MAT_C_SPARSE ? take_sparse : take_dense;
  PtMatEntry end = { PT_NONE };
  Request *request = data;
  Values values = { 0 };

  if (request->found || !g_str_equal (name, request->name))
    return PT_MAT_DONE;
  request->found = TRUE;
  if (!take (&values, matrix))
    return complaint != PT_MAT_DONE ? complaint : PT_MAT_DAMAGED;
  if (values.count > MAX_ENTRIES)
    return PT_MAT_TOO_MANY_ENTRIES;

  complaint = PT_MAT_DONE;
  values.writing = TRUE;
  take (&values, matrix);
  return fwrite (&end, sizeof end, 1, stdout) == 1 ? complaint : PT_MAT_DAMAGED;
}

static PtMatStatus
write_matrices (mat_t *file, char **names)
{
  g_autoptr (matvar_t) variable = NULL;
  PtMatStatus status = PT_MAT_DONE;

  for (; *names != NULL && status == PT_MAT_DONE; names++)
    {
      g_autofree char *top = g_strndup (*names, strcspn (*names, ".({"));
      Request request = { *names };

      if (variable == NULL || g_strcmp0 (variable->name, top) != 0)
        {
          g_clear_pointer (&variable, Mat_VarFree);
          variable = Mat_VarRead (file, top);
        }
      status = walk (variable, top, 0, write_entries, &request);
      if (!request.found)
        status = complaint != PT_MAT_DONE ? complaint : PT_MAT_DAMAGED;
    }
  return status;
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) words = pt_platform_dup_arguments (argv);
  g_autoptr (mat_t) file = NULL;
  g_autofree char *path = NULL;
  PtMatStatus status;

  pt_platform_init ();
  if (argc < 2 || !g_uuid_string_is_valid (words[1]))
    {
      g_printerr ("Partita runs this program to read MATLAB files.\n");
      return PT_MAT_DAMAGED;
    }
  pt_platform_limit_process (PT_MAT_MAX_MEMORY, PT_MAT_MAX_SECONDS, PT_MAT_TOO_MUCH_TIME);
  /* Older versions of matio leave the message without its const. */
  Mat_LogInitFunc ("partita-matlab", (gpointer) on_log);
  path = pt_platform_save_input (words[1]);
  if (path == NULL)
    return PT_MAT_NO_COPY;

  /* Once it is open it needs no name, so a Ctrl+C leaves nothing behind. */
  file = Mat_Open (path, MAT_ACC_RDONLY);
  pt_platform_delete_input (words[1]);
  if (file == NULL)
    return PT_MAT_DAMAGED;
  status = argc == 2 ? list_variables (file) : write_matrices (file, words + 2);
  return fflush (stdout) == 0 ? (int) status : PT_MAT_DAMAGED;
}
