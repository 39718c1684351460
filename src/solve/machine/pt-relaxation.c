#include "solve/machine/pt-relaxation.h"

PtRelaxedMachine
pt_relaxation_measure (const PtGraph *graph)
{
  const PtTopology *machine = graph->machine;
  PtRelaxedMachine self = { G_MAXUINT32, 0, G_MAXUINT32, G_MAXINT64, TRUE };
  guint32 top_factor = 0;
  gint64 top_startup = 0;

  for (guint rank = 0; rank < machine->n_ranks; rank++)
    if (rank == 0 || machine->speed[rank] != machine->speed[rank - 1])
      {
        self.least_speed = MIN (self.least_speed, machine->speed[rank]);
        self.top_speed = MAX (self.top_speed, machine->speed[rank]);
        self.is_whole &= graph->tick_parts * PT_HUNDREDTHS % machine->speed[rank] == 0;
      }
  for (guint level = 0; level < machine->n_levels; level++)
    if (pt_topology_has_links (machine, level))
      {
        self.least_factor = MIN (self.least_factor, machine->link[level].factor);
        self.least_startup = MIN (self.least_startup, graph->startup_ticks[level]);
        top_factor = MAX (top_factor, machine->link[level].factor);
        top_startup = MAX (top_startup, graph->startup_ticks[level]);
      }
  if (machine->n_ranks == 1)
    {
      self.least_factor = top_factor = PT_HUNDREDTHS;
      self.least_startup = 0;
    }
  self.is_uniform = self.is_whole && self.least_speed == self.top_speed &&
                    self.least_factor == top_factor && top_startup == 0;
  return self;
}

PtGraph *
pt_relaxation_new_graph (const PtGraph *graph, guint32 speed, guint32 factor)
{
  PtGraph *self = g_atomic_rc_box_dup (sizeof *graph, (PtGraph *) graph);
  gsize n_arcs = 2 * (gsize) graph->n_edges;

  self->machine = NULL;
  self->startup_ticks = NULL;
  self->plain = pt_graph_ref (graph->plain);
  self->vertex_ticks = g_new (gint64, graph->n_vertices);
  self->arc_ticks = g_new (gint64, n_arcs);
  self->serial_ticks = 0;
  for (guint v = 0; v < graph->n_vertices; v++)
    self->serial_ticks += self->vertex_ticks[v] = graph->vertex_ticks[v] * PT_HUNDREDTHS / speed;
  for (gsize arc = 0; arc < n_arcs; arc++)
    self->arc_ticks[arc] = graph->arc_ticks[arc] * factor / PT_HUNDREDTHS;
  return self;
}

guint32 *
pt_problem_list_pins (const PtProblem *problem, const guint32 *pins)
{
  g_autoptr (GHashTable) claimed = g_hash_table_new (NULL, NULL);
  guint32 *rank = g_new (guint32, problem->n_vertices);

  memset (rank, 0xff, problem->n_vertices * sizeof *rank);
  for (guint v = 0; pins != NULL && v < problem->graph->n_vertices; v++)
    {
      guint32 *own = &rank[pt_problem_get_image (problem, v)];

      if (pins[v] != PT_NONE && *own == PT_NONE &&
          g_hash_table_add (claimed, GUINT_TO_POINTER (pins[v])))
        *own = pins[v];
    }
  return rank;
}

guint32 *
pt_machine_sort_ranks (const PtTopology *machine, const guint32 *pins, guint n_pins)
{
  g_autofree guint8 *is_pinned = g_new0 (guint8, machine->n_ranks);
  guint32 *sorted = g_new (guint32, machine->n_ranks), top_speed = 0, n_placed = 0;
  g_autofree guint32 *place = NULL; /* By speed. */

  for (guint i = 0; i < n_pins; i++)
    if (pins[i] != PT_NONE)
      {
        is_pinned[pins[i]] = TRUE;
        sorted[n_placed++] = pins[i];
      }
  for (guint rank = 0; rank < machine->n_ranks; rank++)
    top_speed = MAX (top_speed, machine->speed[rank]);

  place = g_new0 (guint32, top_speed + 1);
  for (guint rank = 0; rank < machine->n_ranks; rank++)
    place[machine->speed[rank]] += !is_pinned[rank];
  for (guint32 speed = top_speed; speed > 0; speed--)
    {
      guint32 count = place[speed];

      place[speed] = n_placed;
      n_placed += count;
    }
  for (guint rank = 0; rank < machine->n_ranks; rank++)
    if (!is_pinned[rank])
      sorted[place[machine->speed[rank]]++] = rank;
  return sorted;
}
