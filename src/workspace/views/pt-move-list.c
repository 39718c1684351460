#include "workspace/views/pt-move-list.h"

#include "base/pt-i18n.h"
#include "base/pt-string.h"
#include "workspace/machine/pt-workspace-machine.h"

#define LONGEST_HOST 20
#define MAX_IDLE_OF_MANY 6U

static gboolean
is_idle (const PtLoads *loads, guint group)
{
  return group >= loads->n_groups || loads->group[group].size == 0;
}

static gboolean
repeats_idle_rank (const PtTopology *machine, const PtLoads *loads, guint rank)
{
  return rank > 0 && is_idle (loads, rank - 1) && machine->home[rank] == machine->home[rank - 1] &&
         machine->speed[rank] == machine->speed[rank - 1];
}

/* The group @home comes first. */
static int
compare_outcomes (gconstpointer a, gconstpointer b, gpointer home)
{
  const PtMove *first = a, *second = b;
  guint32 group = *(const guint32 *) home;

  if (first->group == group || second->group == group)
    return (second->group == group) - (first->group == group);
  return (first->tk > second->tk) - (first->tk < second->tk);
}

static int
compare_groups (gconstpointer a, gconstpointer b)
{
  const PtMove *first = a, *second = b;

  return (first->group > second->group) - (first->group < second->group);
}

static void
append_move (GArray *moves, guint group, gint64 tk)
{
  PtMove move = { PT_NONE, group, PT_NONE, tk };

  g_array_append_val (moves, move);
}

static void
keep_best (GArray *moves, guint count, guint32 home)
{
  g_array_sort_with_data (moves, compare_outcomes, &home);
  g_array_set_size (moves, MIN (moves->len, count));
}

static void
append_idle_ranks (GArray *moves, const PtTopology *machine, const PtLoads *loads, const gint64 *tk)
{
  g_autoptr (GArray) idle = g_array_new (FALSE, FALSE, sizeof (PtMove));
  gboolean is_large = machine->n_ranks > PT_MAX_LISTED_MOVES;

  for (guint rank = 0; rank < machine->n_ranks; rank++)
    if (is_idle (loads, rank) && !(is_large && repeats_idle_rank (machine, loads, rank)))
      append_move (idle, rank, tk[rank]);
  if (is_large)
    keep_best (idle, MAX_IDLE_OF_MANY, PT_NONE);
  g_array_append_vals (moves, idle->data, idle->len);
}

GArray *
pt_move_list_new (PtWorkspace *workspace, const GArray *vertices, guint32 home)
{
  const PtGraph *graph = pt_workspace_get_graph (workspace);
  const PtPartition *partition = pt_workspace_get_partition (workspace);
  const PtLoads *loads = pt_workspace_get_loads (workspace);
  g_autofree gint64 *tk =
      pt_moves_preview (graph, partition, (const guint32 *) vertices->data, vertices->len);
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (PtMove));

  for (guint group = 0; group < loads->n_groups; group++)
    if (!is_idle (loads, group))
      append_move (moves, group, tk[group]);
  keep_best (moves, PT_MAX_LISTED_MOVES, home);
  if (graph->machine != NULL)
    append_idle_ranks (moves, graph->machine, loads, tk);
  g_array_sort (moves, compare_groups);

  if (graph->machine == NULL && (home == PT_NONE || loads->group[home].size > vertices->len))
    append_move (moves, pt_moves_get_new_group (partition), tk[partition->n_groups]);
  return moves;
}

char *
pt_move_dup_target_name (PtWorkspace *workspace, guint group)
{
  const PtTopology *machine = pt_workspace_get_machine (workspace);
  gboolean is_empty = is_idle (pt_workspace_get_loads (workspace), group);
  PtText name = pt_machine_show_group (machine, group);
  g_autofree char *host = NULL;
  const char *whole;

  if (machine == NULL)
    return is_empty ? g_strdup (_ ("New processor"))
                    : g_strdup_printf (_ ("Processor %s"), name.text);
  whole = machine->clusters[pt_topology_find_host (machine, group)].name;
  host = pt_string_dup_start (whole, LONGEST_HOST);
  /* Translators: a processor and its host, as in "P4 on node1". */
  return g_strdup_printf (is_empty ? _ ("%s on %s, idle") : _ ("%s on %s"), name.text, host);
}
