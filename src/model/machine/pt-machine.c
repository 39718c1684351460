#include "model/machine/pt-machine.h"

#include "model/pt-ticks.h"

PtGraph *
pt_graph_new_on_machine (const PtGraph *graph, const PtTopology *machine)
{
  const PtGraph *plain = graph->machine != NULL ? graph->plain : graph;
  PtGraph *self;

  if (machine == NULL)
    return pt_graph_ref (plain);

  self = g_atomic_rc_box_dup (sizeof *plain, (PtGraph *) plain);
  self->plain = pt_graph_ref (plain);
  self->machine = pt_topology_ref (machine);
  pt_ticks_assign (self);
  return self;
}

double
pt_machine_get_ideal_speedup (const PtTopology *machine, double n_groups)
{
  double sum = 0;

  if (machine == NULL)
    return n_groups;

  for (guint32 above = G_MAXUINT32; n_groups > 0 && above > 0;)
    {
      guint32 speed = 0;
      guint count = 0;

      for (guint rank = 0; rank < machine->n_ranks; rank++)
        if (machine->speed[rank] < above && machine->speed[rank] >= speed)
          {
            count = machine->speed[rank] == speed ? count + 1 : 1;
            speed = machine->speed[rank];
          }
      sum += MIN (n_groups, count) * speed;
      n_groups -= count;
      above = speed;
    }
  return sum / PT_HUNDREDTHS;
}

PtPartition *
pt_partition_exchange (const PtPartition *partition, const guint32 *pins, guint a, guint b)
{
  g_autofree guint32 *groups = g_memdup2 (partition->group, partition->n_vertices * sizeof *groups);

  for (guint v = 0; v < partition->n_vertices; v++)
    if ((pins == NULL || pins[v] == PT_NONE) && (groups[v] == a || groups[v] == b))
      groups[v] = a + b - groups[v];
  return pt_partition_new (partition->n_vertices, groups);
}

PtText
pt_machine_show_group (const PtTopology *machine, guint group)
{
  PtText name;

  g_snprintf (name.text, sizeof name.text, machine != NULL ? "P%u" : "%u",
              machine != NULL ? group : group + 1);
  return name;
}

PtText
pt_hundredths_show (guint32 hundredths)
{
  return pt_number_show ((double) hundredths / PT_HUNDREDTHS);
}
