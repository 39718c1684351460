#include "model/machine/pt-ranks.h"

#include <math.h>

#include "base/pt-error.h"
#include "base/pt-i18n.h"

#define MOST_RUNS 6

gboolean
pt_rank_parse (const char *text,
               guint base,
               const PtTopology *machine,
               guint32 *rank,
               GError **error)
{
  gboolean is_named = g_ascii_toupper (text[0]) == 'P';
  guint first = is_named ? 0 : base, last = machine->n_ranks - 1;
  double number;

  if (pt_number_parse (text + is_named, -1, TRUE, &number) && number == floor (number) &&
      number >= first && number <= first + last)
    {
      *rank = (guint32) number - first;
      return TRUE;
    }
  if (first == 0)
    pt_refuse (error, _ ("“%s” is no rank of the machine: its ranks are 0 to %u"), text, last);
  else
    pt_refuse (error,
               _ ("“%s” is no processor of the machine: here its ranks P0 to P%u are numbered "
                  "from 1 to %u"),
               text, last, last + 1);
  return FALSE;
}

PtPartition *
pt_partition_close_up (const PtPartition *self, guint32 **ranks)
{
  PtPartition *closed = pt_partition_new (self->n_vertices, NULL);
  g_autofree guint32 *number = g_new0 (guint32, self->n_groups + 1);

  *ranks = g_new (guint32, self->n_groups + 1);
  closed->n_groups = 0;
  for (guint v = 0; v < self->n_vertices; v++)
    number[self->group[v]] = 1;
  for (guint g = 0; g < self->n_groups; g++)
    if (number[g] != 0)
      {
        (*ranks)[closed->n_groups] = g;
        number[g] = closed->n_groups++;
      }
  for (guint v = 0; v < self->n_vertices; v++)
    closed->group[v] = number[self->group[v]];
  return closed;
}

char *
pt_ranks_describe (const guint32 *ranks, guint n_ranks)
{
  GString *text = g_string_new (NULL);
  guint first = 0;

  for (guint n_runs = 0; first < n_ranks && n_runs < MOST_RUNS; n_runs++)
    {
      guint last = first;

      while (last + 1 < n_ranks && ranks[last + 1] == ranks[last] + 1)
        last++;
      g_string_append_printf (text, "%sP%u", first > 0 ? ", " : "", ranks[first]);
      if (last > first)
        g_string_append_printf (text, "–P%u", ranks[last]);
      first = last + 1;
    }
  if (first < n_ranks)
    g_string_append (text, ", …");
  return g_string_free (text, FALSE);
}
