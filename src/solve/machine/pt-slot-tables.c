#include "solve/machine/pt-slot-tables.h"

#include "model/machine/pt-machine.h"

PtSlotTables *
pt_slot_tables_new (const PtProblem *problem, const guint32 *pins, const PtRankSet *set)
{
  const PtGraph *graph = problem->graph;
  PtSlotTables *self = g_new (PtSlotTables, 1);

  self->problem = problem;
  self->set = set;
  self->n_vertices = problem->n_vertices;
  self->n_slots = set->n_members;
  self->slots = G_MAXUINT64 >> (PT_MAX_SET_RANKS - set->n_members);
  for (guint v = 0; v < self->n_vertices; v++)
    self->allowed[v] = self->slots;

  for (guint s = 0; s < self->n_slots; s++)
    {
      guint32 rank = set->member[s].rank;

      for (guint v = 0; v < self->n_vertices; v++)
        {
          self->time[v][s] =
              PT_HUNDREDTHS * pt_machine_time_work (graph, rank, problem->vertex_ticks[v]);
          if (pins[v] == rank)
            self->allowed[v] = PT_BIT (s);
        }
      for (guint t = 0; t < self->n_slots; t++)
        {
          guint level = pt_topology_get_link_level (graph->machine, rank, set->member[t].rank);

          self->factor[s][t] = s != t ? graph->machine->link[level].factor : 0;
          self->startup[s][t] = s != t ? PT_HUNDREDTHS * graph->startup_ticks[level] : 0;
        }
    }
  return self;
}

gint64
pt_slot_tables_measure (const PtSlotTables *self, const guint8 *slot)
{
  const PtProblem *problem = self->problem;
  gint64 work[PT_MAX_SET_RANKS] = { 0 }, messages[PT_MAX_SET_RANKS] = { 0 }, tk = 0;
  PtMask linked[PT_MAX_SET_RANKS] = { 0 };

  for (guint v = 0; v < self->n_vertices; v++)
    {
      guint s = slot[v];

      work[s] += problem->vertex_ticks[v];
      for (guint32 arc = problem->first_arc[v]; arc < problem->first_arc[v + 1]; arc++)
        {
          guint t = slot[problem->neighbour[arc]];

          messages[s] += problem->arc_ticks[arc] * self->factor[s][t];
          messages[s] += linked[s] & PT_BIT (t) ? 0 : self->startup[s][t];
          linked[s] |= PT_BIT (t);
        }
    }
  for (guint s = 0; s < self->n_slots; s++)
    tk = MAX (tk, pt_machine_time_work (problem->graph, self->set->member[s].rank, work[s]) +
                      messages[s] / PT_HUNDREDTHS);
  return tk;
}
