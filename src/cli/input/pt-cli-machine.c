#include "cli/input/pt-cli-machine.h"

#include "base/pt-i18n.h"
#include "document/machine/pt-machine-json.h"
#include "document/pt-document-format.h"
#include "io/machine/pt-topology-file.h"
#include "model/machine/pt-topology-text.h"

#define SHOWN_LINES 12

/* Whoever writes "level=0" over plain hosts means the links between them, which have level 1. */
static PtTopology *
parse_hostfile (GBytes *bytes, const char *name, GError **error)
{
  PtTopology *machine = pt_topology_parse (bytes, name, error);

  for (guint level = 0; machine != NULL && level <= PT_MAX_PATH; level++)
    if (!pt_level_cost_is_default (machine->link[level]) && !pt_topology_has_links (machine, level))
      g_printerr (_ ("%s: No two ranks have a link of level %u, so its costs have no effect.\n"),
                  name, level);
  return machine;
}

PtTopology *
pt_cli_load_machine (PtCli *cli, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GBytes) bytes = pt_cli_load (cli, path, error);
  g_autoptr (PtContents) document = NULL;

  if (bytes == NULL)
    return NULL;
  if (!pt_document_format_detect (bytes, name))
    return parse_hostfile (bytes, name, error);

  document = pt_contents_read (bytes, name, error);
  if (document == NULL)
    return NULL;
  if (document->machine != NULL)
    return pt_topology_ref (document->machine);
  pt_error_at (error, PT_ERROR_INVALID, name, 0, _ ("the document has no machine"));
  return NULL;
}

static guint
count_pins (const PtContents *contents)
{
  guint count = 0;

  for (guint v = 0; v < contents->graph->n_vertices; v++)
    count += pt_contents_is_pinned (contents, v) ? 1 : 0;
  return count;
}

gboolean
pt_cli_change_machine (PtContents *contents, const PtTopology *machine, GStrvBuilder *notices)
{
  gboolean fits = pt_machine_holds (machine, contents->partition);
  guint n_pins = count_pins (contents);

  pt_contents_set_machine (contents, machine, NULL);
  if (!fits)
    g_strv_builder_add (notices, _ ("The split uses ranks that this machine does not have."));
  if (count_pins (contents) < n_pins)
    g_strv_builder_add (notices, _ ("The pins to those ranks are dropped."));
  return fits;
}

void
pt_json_add_machine (PtJsonWriter *json, const PtTopology *machine)
{
  if (machine != NULL)
    pt_machine_write_json (machine, json, "machine");
}

void
pt_cli_print_machine (const PtTopology *machine)
{
  g_autofree char *hostfile = pt_topology_to_hostfile (machine);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (hostfile), "\n", SHOWN_LINES + 1);

  g_print (ngettext ("Machine:        %u rank\n", "Machine:        %u ranks\n", machine->n_ranks),
           machine->n_ranks);
  for (guint i = 0; lines[i] != NULL; i++)
    g_print ("  %s\n", i < SHOWN_LINES ? lines[i] : "…");
}
