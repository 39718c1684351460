#include "io/machine/pt-topology-file.h"

#include "base/pt-i18n.h"
#include "io/machine/pt-topology-reader.h"
#include "text/pt-decode.h"
#include "text/pt-file.h"

#define MAX_FILE_SIZE (64 << 20)

static gboolean
read_statements (PtTopologyReader *reader, GError **error)
{
  if (!pt_topology_reader_next (reader, error))
    return FALSE;

  /* A line of a hostfile starts with a host, and one of Slurm's with a key. */
  if (reader->words != NULL &&
      !(strchr (reader->words[0], '=') != NULL ? pt_slurm_read : pt_hostfile_read) (reader, error))
    return FALSE;
  return pt_topology_builder_get_n_ranks (reader->builder) > 0 ||
         pt_error_at (error, PT_ERROR_INVALID, reader->file_name, MAX (reader->n_lines, 1),
                      _ ("The file names no host"));
}

static gboolean
check_size (GBytes *bytes, const char *file_name, GError **error)
{
  return g_bytes_get_size (bytes) <= MAX_FILE_SIZE ||
         pt_error_at (error, PT_ERROR_TOO_LARGE, file_name, 0,
                      _ ("The file is too large for a topology: the limit is %d MB"),
                      MAX_FILE_SIZE >> 20);
}

PtTopology *
pt_topology_parse (GBytes *bytes, const char *file_name, GError **error)
{
  g_autoptr (GBytes) text =
      check_size (bytes, file_name, error) ? pt_decode_by_mark (bytes, file_name, error) : NULL;
  g_autoptr (PtTopologyBuilder) builder = pt_topology_builder_new ();
  PtTopologyReader reader = { .file_name = file_name, .builder = builder };
  gboolean is_read;

  if (text == NULL)
    return NULL;
  reader.text = g_bytes_get_size (text) > 0 ? g_bytes_get_data (text, NULL) : "";
  reader.end = reader.text + g_bytes_get_size (text);
  is_read = read_statements (&reader, error);
  g_strfreev (reader.words);
  return is_read ? pt_topology_builder_end (builder) : NULL;
}

PtTopology *
pt_topology_load (GFile *file, const char *file_name, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = pt_file_load (file, file_name, cancellable, error);

  return bytes != NULL ? pt_topology_parse (bytes, file_name, error) : NULL;
}

static void
write_links (GString *text, const PtTopology *self)
{
  for (guint level = 0; level <= PT_MAX_PATH; level++)
    if (!pt_level_cost_is_default (self->link[level]))
      g_string_append_printf (
          text, "link level=%u factor=%s startup=%s\n", level,
          pt_number_write ((double) self->link[level].factor / PT_HUNDREDTHS).text,
          pt_number_write (self->link[level].startup).text);
}

char *
pt_topology_to_hostfile (const PtTopology *self)
{
  GString *text = g_string_new (NULL);

  write_links (text, self);
  for (guint rank = 0, slots; rank < self->n_ranks; rank += slots)
    {
      g_autofree char *host = pt_topology_dup_host (self, rank);

      slots = pt_topology_count_alike (self, rank);
      g_string_append_printf (text, "%s slots=%u", host, slots);
      if (self->speed[rank] != PT_HUNDREDTHS)
        g_string_append_printf (text, " speed=%s",
                                pt_number_write ((double) self->speed[rank] / PT_HUNDREDTHS).text);
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}
