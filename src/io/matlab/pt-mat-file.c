#include "io/matlab/pt-mat-file.h"

#include "base/platform/pt-platform.h"
#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "base/pt-installation.h"
#include "io/matlab/pt-mat-screen.h"
#include "model/pt-graph.h"

static gboolean
refuse (const PtMatFile *self, PtMatStatus status, GError **error)
{
  switch (status)
    {
    case PT_MAT_TOO_MUCH_MEMORY:
      return pt_error_at (error, PT_ERROR_TOO_LARGE, self->name, 0,
                          _ ("the unpacked content is above the limit of %u MiB"),
                          (guint) (PT_MAT_MAX_MEMORY >> 20));
    case PT_MAT_TOO_MUCH_TIME:
      return pt_error_at (error, PT_ERROR_TOO_LARGE, self->name, 0,
                          _ ("reading the file is above the limit of %u seconds"),
                          PT_MAT_MAX_SECONDS);
    case PT_MAT_TOO_MANY_VARIABLES:
      return pt_error_at (error, PT_ERROR_TOO_LARGE, self->name, 0,
                          _ ("the file is above the limit of %u matrices"), PT_MAT_MAX_VARIABLES);
    case PT_MAT_TOO_MANY_ENTRIES:
      return pt_error_at (error, PT_ERROR_TOO_LARGE, self->name, 0,
                          _ ("the graph is above the limit of %u messages"), PT_MAX_EDGES);
    case PT_MAT_TOO_DEEP:
      return pt_error_at (error, PT_ERROR_TOO_LARGE, self->name, 0,
                          _ ("the nesting is above the limit of %u levels"), PT_MAT_MAX_NESTING);
    case PT_MAT_NO_COPY:
      return pt_error_at (error, PT_ERROR_UNSUPPORTED, self->name, 0,
                          _ ("there is no room for a temporary copy of the file"));
    default:
      return pt_error_at (error, PT_ERROR_INVALID, self->name, 0,
                          _ ("the MATLAB file is damaged or cut off"));
    }
}

static GSubprocess *
start (const PtMatFile *self, const char *id, const PtMatVariable *const *wanted, GError **error)
{
  g_autofree char *program = pt_installation_find_program ("partita-matlab");
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) words = NULL;
  GSubprocess *process;

  if (program == NULL)
    {
      pt_error_at (error, PT_ERROR_UNSUPPORTED, self->name, 0,
                   _ ("this is a MATLAB file, and this copy of Partita was built without matio, "
                      "which reads them; save the matrix as Matrix Market or CSV"));
      return NULL;
    }
  g_strv_builder_add_many (builder, program, id, NULL);
  for (; *wanted != NULL; wanted++)
    g_strv_builder_add (builder, (*wanted)->name);
  words = g_strv_builder_end (builder);
  process = g_subprocess_newv ((const char *const *) words,
                               G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                   G_SUBPROCESS_FLAGS_STDERR_SILENCE,
                               error);
  g_prefix_error (error, "%s: ", self->name);
  return process;
}

/* partita-matlab reads all its input before it writes, so the two pipes can take turns. Unlike
 * g_subprocess_communicate(), that needs no thread pool, which would be busy during the next fork.
 *
 * Returns: (transfer full): its output, once it has ended; or NULL. */
static GBytes *
exchange (const PtMatFile *self, GSubprocess *process, GError **error)
{
  GOutputStream *input = g_subprocess_get_stdin_pipe (process);
  g_autoptr (GOutputStream) output = g_memory_output_stream_new_resizable ();
  gsize size;
  const void *data = g_bytes_get_data (self->bytes, &size);

  if (!g_output_stream_write_all (input, data, size, NULL, self->cancellable, error) ||
      !g_output_stream_close (input, self->cancellable, error) ||
      g_output_stream_splice (output, g_subprocess_get_stdout_pipe (process),
                              G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET, self->cancellable, error) < 0 ||
      !g_subprocess_wait (process, self->cancellable, error))
    return NULL;
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (output));
}

/* Returns: (transfer full): what partita-matlab wrote, or NULL. */
static GBytes *
run (const PtMatFile *self, const PtMatVariable *const *wanted, GError **error)
{
  g_autofree char *id = g_uuid_string_random ();
  g_autoptr (GSubprocess) process = start (self, id, wanted, error);
  g_autoptr (GBytes) output = NULL;

  if (process == NULL)
    return NULL;
  output = exchange (self, process, error);
  if (output == NULL)
    {
      g_subprocess_force_exit (process);
      g_subprocess_wait (process, NULL, NULL);
    }
  pt_platform_delete_input (id);
  if (output == NULL)
    return NULL;
  if (g_subprocess_get_successful (process))
    return g_steal_pointer (&output);
  refuse (self,
          g_subprocess_get_if_exited (process) ? g_subprocess_get_exit_status (process)
                                               : PT_MAT_DAMAGED,
          error);
  return NULL;
}

static gboolean
list_variables (PtMatFile *self, GError **error)
{
  GBytes *records = run (self, (const PtMatVariable *[]){ NULL }, error);
  gsize size;

  if (records == NULL)
    return FALSE;
  self->variables = g_bytes_unref_to_data (records, &size);
  self->n_variables = (guint) (size / sizeof (PtMatVariable));
  for (guint i = 0; i < self->n_variables; i++)
    {
      char *name = self->variables[i].name;

      name[sizeof self->variables[i].name - 1] = '\0';
      if (!g_utf8_validate (name, -1, NULL))
        return refuse (self, PT_MAT_DAMAGED, error);
    }
  return TRUE;
}

PtMatFile *
pt_mat_file_open (GBytes *bytes, const char *name, GCancellable *cancellable, GError **error)
{
  g_autoptr (PtMatFile) self = g_new0 (PtMatFile, 1);
  PtMatStatus status;

  self->name = name;
  self->cancellable = cancellable;
  if (!pt_mat_detect (bytes))
    {
      pt_error_at (error, PT_ERROR_INVALID, name, 0, _ ("this is not a binary MATLAB file"));
      return NULL;
    }
  status = pt_mat_screen (bytes, &self->bytes, &self->most_values, cancellable);
  if (status != PT_MAT_DONE)
    {
      refuse (self, status, error);
      return NULL;
    }

  return list_variables (self, error) ? g_steal_pointer (&self) : NULL;
}

void
pt_mat_file_free (PtMatFile *self)
{
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_free (self->variables);
  g_free (self);
}

static gboolean
are_within_bounds (GBytes *records, const PtMatVariable *const *wanted)
{
  gsize size;
  const PtMatEntry *entries = g_bytes_get_data (records, &size);

  for (gsize i = 0; i < size / sizeof *entries && *wanted != NULL; i++)
    if (entries[i].row == PT_NONE)
      wanted++;
    else if (entries[i].row >= (*wanted)->n_rows || entries[i].column >= (*wanted)->n_columns)
      return FALSE;
  return *wanted == NULL;
}

GBytes *
pt_mat_file_read (PtMatFile *self, const PtMatVariable *const *wanted, GError **error)
{
  g_autoptr (GBytes) records = NULL;

  g_return_val_if_fail (wanted[0] != NULL, NULL);

  for (guint i = 0; wanted[i] != NULL; i++)
    {
      guint64 n_values =
          wanted[i]->is_sparse ? 0 : (guint64) wanted[i]->n_rows * wanted[i]->n_columns;

      if (n_values > MIN (self->most_values, PT_MAT_MAX_MEMORY))
        {
          refuse (self, n_values > PT_MAT_MAX_MEMORY ? PT_MAT_TOO_MUCH_MEMORY : PT_MAT_DAMAGED,
                  error);
          return NULL;
        }
    }
  records = run (self, wanted, error);
  if (records == NULL || are_within_bounds (records, wanted))
    return g_steal_pointer (&records);
  refuse (self, PT_MAT_DAMAGED, error);
  return NULL;
}
