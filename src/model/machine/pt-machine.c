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
