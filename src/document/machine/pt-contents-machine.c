/* Putting a document on another machine. Its partition, pins and attempts always fit the machine,
 * so whatever is left without a rank gets one here. */

#include "document/pt-contents-private.h"

PtPartition *
pt_partition_fit (const PtPartition *self, const PtTopology *machine, const guint32 *moved)
{
  g_autofree guint32 *rank_of = NULL;
  g_autofree guint32 *ranks = NULL;
  g_autofree guint8 *busy = NULL;
  guint idle = 0;

  if (moved == NULL && pt_machine_holds (machine, self))
    return pt_partition_ref (self);

  rank_of = g_new (guint32, self->n_groups + 1);
  ranks = g_new (guint32, self->n_vertices + 1);
  busy = g_malloc0 (machine->n_ranks);
  for (guint g = 0; g < self->n_groups; g++)
    rank_of[g] = moved != NULL ? moved[g] : g;
  for (guint v = 0; v < self->n_vertices; v++)
    if (rank_of[self->group[v]] < machine->n_ranks)
      busy[rank_of[self->group[v]]] = TRUE;

  for (guint v = 0; v < self->n_vertices; v++)
    {
      guint32 group = self->group[v];

      if (rank_of[group] >= machine->n_ranks)
        {
          while (idle < machine->n_ranks && busy[idle])
            idle++;
          rank_of[group] = idle < machine->n_ranks ? idle++ : group % machine->n_ranks;
        }
      ranks[v] = rank_of[group];
    }
  return pt_partition_new (self->n_vertices, ranks);
}

/* Idle ranks mean nothing among identical processors, so the groups close up. */
static PtPartition *
transfer (const PtPartition *partition, const PtTopology *machine, const guint32 *moved)
{
  return machine != NULL ? pt_partition_fit (partition, machine, moved)
                         : pt_partition_match (partition, partition);
}

static void
drop_lost_pins (PtContents *self, const guint32 *moved)
{
  g_autofree guint32 *pins = pt_contents_dup_pins (self);

  if (pins == NULL || self->machine == NULL)
    return;
  for (guint v = 0; v < self->graph->n_vertices; v++)
    if (pins[v] != PT_NONE && (moved != NULL ? moved[pins[v]] : pins[v]) >= self->machine->n_ranks)
      pins[v] = PT_NONE;
  pt_contents_set_pins (self, pins);
}

/* An attempt that changes becomes another one, so that an undo step keeps the old. */
static void
transfer_attempts (PtContents *self, const guint32 *moved)
{
  g_autoptr (GPtrArray) old = g_ptr_array_ref (self->attempts);

  for (guint i = 0; i < old->len; i++)
    {
      const PtAttempt *attempt = old->pdata[i];
      g_autoptr (PtPartition) partition = transfer (attempt->partition, self->machine, moved);

      if (pt_partition_equal (partition, attempt->partition))
        continue;
      pt_contents_add_attempt (self, attempt->name, attempt->kind, partition);
      g_ptr_array_remove_index_fast (self->attempts, i);
    }
}

void
pt_contents_replace_machine (PtContents *self, const PtTopology *machine)
{
  PtTopology *held = machine != NULL ? pt_topology_ref (machine) : NULL;

  g_clear_pointer (&self->machine, pt_topology_unref);
  self->machine = held;
}

void
pt_contents_set_machine (PtContents *self, const PtTopology *machine, const guint32 *moved)
{
  g_autoptr (PtPartition) partition = NULL;

  g_return_if_fail (moved == NULL || (self->machine != NULL && machine != NULL));

  if (pt_topology_equal (self->machine, machine))
    return;
  pt_contents_replace_machine (self, machine);
  drop_lost_pins (self, moved);
  partition = transfer (self->partition, machine, moved);
  pt_contents_set_partition (self, partition);
  transfer_attempts (self, moved);
}
