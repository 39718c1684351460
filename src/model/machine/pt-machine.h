/* A graph on a machine.
 *
 * The machine goes with the graph, so whatever scores a partition or shows a time takes the graph
 * alone, with or without one. There, group r is rank r: groups are never renumbered, any of them
 * may be empty, and a pin names a rank. The graph's ticks are still times at speed 1 over a link of
 * factor 1, and the functions here turn them into times on the machine. */

#pragma once

#include "model/pt-partition.h"

G_BEGIN_DECLS

/* O(n + m + ranks). Only the ticks are copied.
 *
 * Returns: (transfer full): @graph on @machine, or on identical processors if that is NULL. */
PtGraph *pt_graph_new_on_machine (const PtGraph *graph, const PtTopology *machine);

/* Returns: whether @machine, which may be NULL, has a rank for every group of @partition. */
static inline gboolean
pt_machine_holds (const PtTopology *machine, const PtPartition *partition)
{
  return machine == NULL || partition->n_groups <= machine->n_ranks;
}

/* Returns: how long @rank takes for vertices that weigh @ticks together. Pass the rank's whole sum:
 * with many unlike speeds the result is rounded down (see pt-ticks.c). */
static inline gint64
pt_machine_time_work (const PtGraph *graph, guint rank, gint64 ticks)
{
  return ticks * PT_HUNDREDTHS / graph->machine->speed[rank];
}

/* Returns: what edges of @ticks cost either end over a link of @level, without the start-up. This
 * is exact, so it may be added up edge by edge. */
static inline gint64
pt_machine_time_edges (const PtGraph *graph, guint level, gint64 ticks)
{
  return ticks * graph->machine->link[level].factor / PT_HUNDREDTHS;
}

/* Returns: what two ranks each pay if they share any edge, and all of those weigh @ticks. */
static inline gint64
pt_machine_time_link (const PtGraph *graph, guint rank, guint other, gint64 ticks)
{
  guint level = pt_topology_get_link_level (graph->machine, rank, other);

  return graph->startup_ticks[level] + pt_machine_time_edges (graph, level, ticks);
}

/* Returns: the most groups that a partition of @graph can use. */
static inline guint
pt_machine_get_most_groups (const PtGraph *graph)
{
  return graph->machine != NULL ? MIN (graph->n_vertices, graph->machine->n_ranks)
                                : graph->n_vertices;
}

/* Returns: the speedup of @n_groups with no messages and no waiting: that number or, on a @machine,
 * the sum of so many of its highest speeds. Efficiency is a speedup over this. @n_groups need not
 * be whole. O(ranks) for each distinct speed that counts. */
double pt_machine_get_ideal_speedup (const PtTopology *machine, double n_groups);

/* Returns: (transfer full): @partition with the vertices of groups @a and @b exchanged, except
 * those that have @pins, which may be NULL. */
PtPartition *
pt_partition_exchange (const PtPartition *partition, const guint32 *pins, guint a, guint b);

/* Returns: what people call @group: "P0" for the first on a @machine, and "1" if that is NULL. */
PtText pt_machine_show_group (const PtTopology *machine, guint group);

/* For people: a speed or a factor. */
PtText pt_hundredths_show (guint32 hundredths);

G_END_DECLS
