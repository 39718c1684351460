#include "model/pt-proof.h"

static void
clear_proof (gpointer data)
{
  PtProof *self = data;

  g_free (self->pins);
  g_array_unref (self->conditions);
  g_free (self->prices);
  g_clear_pointer (&self->fullest, g_array_unref);
  g_clear_pointer (&self->overfull, g_array_unref);
  g_clear_pointer (&self->cheapest, g_array_unref);
  g_clear_pointer (&self->flows, g_ptr_array_unref);
  g_clear_pointer (&self->cases[0], pt_proof_unref);
  g_clear_pointer (&self->cases[1], pt_proof_unref);
  g_clear_pointer (&self->certificate, pt_certificate_unref);
  g_clear_pointer (&self->speeds, g_array_unref);
  g_clear_pointer (&self->nearest, pt_partition_unref);
}

PtProof *
pt_proof_new (const PtClaim *claim, guint n_vertices, const guint32 *pins)
{
  PtProof *self = g_atomic_rc_box_new0 (PtProof);

  self->kind = PT_PROOF_SEARCH;
  self->claim = *claim;
  self->n_vertices = n_vertices;
  self->pins = g_memdup2 (pins, n_vertices * sizeof *pins);
  self->conditions = g_array_new (FALSE, FALSE, sizeof (PtCondition));
  self->vertex = self->split[0] = self->split[1] = PT_NONE;
  return self;
}

PtProof *
pt_proof_new_case (const PtProof *parent, gboolean together)
{
  PtProof *self = pt_proof_new (&parent->claim, parent->n_vertices, parent->pins);
  PtCondition condition = { { parent->split[0], parent->split[1] }, together };

  g_array_append_vals (self->conditions, parent->conditions->data, parent->conditions->len);
  g_array_append_val (self->conditions, condition);
  return self;
}

PtProof *
pt_proof_ref (const PtProof *self)
{
  return g_atomic_rc_box_acquire ((PtProof *) self);
}

void
pt_proof_unref (PtProof *self)
{
  g_atomic_rc_box_release_full (self, clear_proof);
}

const char *
pt_proof_kind_to_string (PtProofKind kind)
{
  static const char *const words[] = {
    [PT_PROOF_PINS] = "pins",
    [PT_PROOF_WORK] = "work",
    [PT_PROOF_TASK] = "task",
    [PT_PROOF_COUNT] = "count",
    [PT_PROOF_COMPUTE] = "compute",
    [PT_PROOF_PRICES] = "prices",
    [PT_PROOF_CASES] = "cases",
    [PT_PROOF_LARGEST_GROUP] = "connected",
    [PT_PROOF_FLOW] = "flow",
    [PT_PROOF_PIECES] = "pieces",
    [PT_PROOF_SEARCH] = "search",
    [PT_PROOF_SPEEDS] = "speeds",
    [PT_PROOF_NEIGHBOURS] = "neighbours",
    [PT_PROOF_RELAXED] = "relaxed",
  };

  return words[kind];
}

gint64
pt_proof_sum_prices (const PtProof *self)
{
  gint64 sum = 0;

  for (guint v = 0; v < self->n_vertices && self->prices != NULL; v++)
    sum += self->prices[v];
  return sum;
}

gint64
pt_proof_sum_speeds (const PtProof *self)
{
  gint64 sum = 0;

  for (guint i = 0; i < self->speeds->len; i++)
    sum += g_array_index (self->speeds, guint32, i);
  return sum;
}

gboolean
pt_proof_leaves_gap (const PtProof *self)
{
  if (self->claim.kind == PT_CLAIM_LEAST_TK)
    return self->found_tk != self->claim.limit + 1;
  return self->claim.kind == PT_CLAIM_TOO_FEW && !self->uses_all &&
         self->found_groups != self->claim.n_groups + 1;
}

static gboolean
breaks_pins (const PtProof *self, const guint8 *is_member)
{
  guint32 held = PT_NONE;

  for (guint v = 0; v < self->n_vertices && held == PT_NONE; v++)
    if (is_member[v])
      held = self->pins[v];
  for (guint v = 0; v < self->n_vertices; v++)
    if (self->pins[v] != PT_NONE && is_member[v] != (self->pins[v] == held))
      return TRUE;
  return FALSE;
}

static PtWorth
weigh (const PtProof *self, const PtGraph *graph, const guint8 *is_member)
{
  PtWorth worth = { .breaks_pins = self->pins != NULL && breaks_pins (self, is_member) };

  for (guint v = 0; v < self->n_vertices; v++)
    if (is_member[v])
      {
        worth.load.size++;
        worth.load.compute += graph->vertex_ticks[v];
        worth.price += self->prices != NULL ? self->prices[v] : 0;
        for (guint32 arc = graph->first_arc[v]; arc < graph->first_arc[v + 1]; arc++)
          worth.load.communication += is_member[graph->neighbour[arc]] ? 0 : graph->arc_ticks[arc];
      }
  for (guint i = 0; i < self->conditions->len; i++)
    {
      const PtCondition *condition = &g_array_index (self->conditions, PtCondition, i);
      int n_held = is_member[condition->ends[0]] + is_member[condition->ends[1]];

      worth.breaks_case |= n_held == (condition->together ? 1 : 2);
    }
  worth.is_too_large = self->max_size > 0 && worth.load.size > self->max_size;
  worth.fits = !worth.breaks_pins && !worth.breaks_case && !worth.is_too_large &&
               pt_load_total (&worth.load) <= self->claim.limit;
  return worth;
}

PtWorth
pt_proof_weigh (const PtProof *self, const PtGraph *graph, const guint32 *members, guint n_members)
{
  g_autofree guint8 *is_member = g_new0 (guint8, self->n_vertices);

  for (guint i = 0; i < n_members; i++)
    is_member[members[i]] = TRUE;
  return weigh (self, graph, is_member);
}

static void
add_tied (const PtProof *self, guint8 *is_member, guint vertex)
{
  guint32 pin = self->pins != NULL ? self->pins[vertex] : PT_NONE;

  if (is_member[vertex])
    return;
  for (guint v = 0; v < self->n_vertices && pin != PT_NONE; v++)
    is_member[v] |= self->pins[v] == pin;
  is_member[vertex] = TRUE;

  for (guint i = 0; i < self->conditions->len; i++)
    {
      const PtCondition *condition = &g_array_index (self->conditions, PtCondition, i);

      for (guint end = 0; end < 2; end++)
        if (condition->together && is_member[condition->ends[end]])
          add_tied (self, is_member, condition->ends[1 - end]);
    }
}

PtWorth
pt_proof_weigh_with (const PtProof *self, const PtGraph *graph, const GArray *group, guint vertex)
{
  g_autofree guint8 *is_member = g_new0 (guint8, self->n_vertices);

  for (guint i = 0; i < group->len; i++)
    is_member[g_array_index (group, guint32, i)] = TRUE;
  add_tied (self, is_member, vertex);
  return weigh (self, graph, is_member);
}
