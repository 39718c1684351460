#include "io/machine/pt-rankfile.h"

#include "io/pt-portable-names.h"
#include "io/pt-reader.h"

typedef struct
{
  const char *host;
  guint slot;
} Core;

/* A path is a site, a host, and levels inside the host. In a tree of switches it is longer, and
 * ends in the host: there every rank has a path of its own, and none is the vendor's level. */
static gboolean
is_tree_of_switches (const PtTopology *machine)
{
  for (guint rank = 0; rank < machine->n_ranks; rank++)
    {
      const PtCluster *home = &machine->clusters[machine->home[rank]];

      if (home->n_ranks > 1 || g_str_equal (home->name, "v"))
        return FALSE;
    }
  return TRUE;
}

/* Returns: (transfer full): the core of each rank. Those of a host are its slots in order. */
static Core *
list_cores (const PtTopology *machine)
{
  g_autoptr (GHashTable) n_slots = pt_name_table_new (NULL, NULL);
  gboolean ends_in_host = is_tree_of_switches (machine);
  Core *cores = g_new0 (Core, machine->n_ranks);

  for (guint rank = 0; rank < machine->n_ranks; rank++)
    {
      guint32 cluster = pt_topology_find_cluster (machine, rank, PT_LEVEL_MACHINE);
      char *host =
          machine->clusters[ends_in_host || cluster == PT_NONE ? machine->home[rank] : cluster]
              .name;

      cores[rank] = (Core){ host, GPOINTER_TO_UINT (g_hash_table_lookup (n_slots, host)) };
      g_hash_table_insert (n_slots, host, GUINT_TO_POINTER (cores[rank].slot + 1));
    }
  return cores;
}

GBytes *
pt_rankfile_write (const PtGraph *graph, const PtPartition *partition)
{
  g_autofree Core *cores = list_cores (graph->machine);
  g_auto (GStrv) names = pt_portable_names_new (graph);
  GString *out = g_string_new (NULL);
  PtText scratch;

  g_string_append_printf (out, "# mpirun -np %u --rankfile THIS_FILE PROGRAM\n", graph->n_vertices);
  for (guint v = 0; v < graph->n_vertices; v++)
    {
      const Core *core = &cores[partition->group[v]];
      g_autofree char *name =
          g_strdup (names != NULL ? names[v] : pt_graph_get_name (graph, v, &scratch));

      g_string_append_printf (out, "rank %u=%s slot=%u # %s on P%u\n", v, core->host, core->slot,
                              g_strdelimit (name, "\r\n", ' '), partition->group[v]);
    }
  return g_string_free_to_bytes (out);
}

gboolean
pt_rankfile_detect (const char *text)
{
  return g_regex_match_simple ("\\A(?:\\s|#.*)*+rank\\h+\\d+\\h*=\\h*\\S+\\h+slots?\\h*=", text,
                               G_REGEX_CASELESS | G_REGEX_RAW, 0);
}
