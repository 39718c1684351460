#include "workspace/pt-arrange.h"

#include "layout/pt-layout.h"

#define SEED 1

PtArrange *
pt_arrange_new (PtArrangeKind kind,
                const PtGraph *graph,
                const PtPartition *partition,
                gboolean required)
{
  PtArrange *self = g_new0 (PtArrange, 1);

  self->kind = kind;
  self->graph = pt_graph_ref (graph);
  self->partition = pt_partition_ref (partition);
  self->required = required;
  return self;
}

void
pt_arrange_free (gpointer arrange)
{
  PtArrange *self = arrange;

  pt_graph_unref (self->graph);
  pt_partition_unref (self->partition);
  g_bytes_unref (self->positions);
  g_free (self);
}

void
pt_arrange_work (gpointer arrange, GCancellable *cancellable)
{
  PtArrange *self = arrange;
  PtPoint *points = NULL;

  if (self->kind == PT_ARRANGE_AUTOMATIC)
    points = pt_layout_automatic (self->graph, SEED, &self->progress, cancellable);
  else if (self->kind == PT_ARRANGE_BY_GROUP)
    points = pt_layout_by_group (self->graph, self->partition, SEED, &self->progress, cancellable);

  if (self->kind == PT_ARRANGE_CIRCLE || (points == NULL && self->required))
    points = pt_layout_circle (self->graph, self->partition);
  if (points != NULL)
    self->positions = g_bytes_new_take (points, self->graph->n_vertices * sizeof *points);
}
