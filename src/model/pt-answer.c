#include "model/pt-answer.h"

PtAnswer *
pt_answer_new (void)
{
  PtAnswer *self = g_new0 (PtAnswer, 1);

  self->n_groups_bound = 1;
  self->limit = -1;
  self->blamed_vertex = PT_NONE;
  self->least_tk = -1;
  return self;
}

PtAnswer *
pt_answer_copy (const PtAnswer *self, guint n_vertices)
{
  PtAnswer *copy = g_memdup2 (self, sizeof *self);

  copy->reason = g_strdup (self->reason);
  copy->partition = self->partition != NULL ? pt_partition_ref (self->partition) : NULL;
  copy->prices = g_memdup2 (self->prices, n_vertices * sizeof *self->prices);
  copy->certificate = self->certificate != NULL ? pt_certificate_ref (self->certificate) : NULL;
  return copy;
}

void
pt_answer_free (PtAnswer *self)
{
  g_free (self->reason);
  g_clear_pointer (&self->partition, pt_partition_unref);
  g_free (self->prices);
  g_clear_pointer (&self->certificate, pt_certificate_unref);
  g_free (self);
}

const char *
pt_status_to_string (PtStatus status)
{
  static const char *const words[] = {
    [PT_STATUS_UNKNOWN] = "unknown",
    [PT_STATUS_FEASIBLE] = "feasible",
    [PT_STATUS_OPTIMAL] = "optimal",
    [PT_STATUS_UNREACHABLE] = "unreachable",
  };

  return words[status];
}
