#include "render/pt-levels.h"

#include "base/pt-i18n.h"
#include "broadcast/pt-costs.h"
#include "model/machine/pt-machine.h"
#include "model/machine/pt-topology-text.h"

PtColor
pt_level_get_color (const PtStyle *style, guint level)
{
  static const PtColor on_light[PT_N_COST_LEVELS] = {
    { 0.74, 0.07, 0.22, 1 },
    { 0.55, 0.38, 0.13, 1 },
    { 0.16, 0.36, 0.44, 1 },
    { 0.43, 0.43, 0.47, 1 },
  };
  static const PtColor on_dark[PT_N_COST_LEVELS] = {
    { 1.00, 0.45, 0.53, 1 },
    { 0.84, 0.70, 0.50, 1 },
    { 0.50, 0.72, 0.78, 1 },
    { 0.76, 0.76, 0.79, 1 },
  };

  return (style->background.green < 0.5 ? on_dark : on_light)[MIN (level, PT_N_COST_LEVELS - 1)];
}

void
pt_level_set_stroke (cairo_t *cr, const PtStyle *style, guint level, double weight)
{
  static const double widths[PT_N_COST_LEVELS] = { 2.7, 1.7, 1.4, 1 };
  double width = widths[MIN (level, PT_N_COST_LEVELS - 1)] * style->line_width * weight;

  pt_set_color (cr, pt_level_get_color (style, level));
  cairo_set_line_width (cr, width);
  cairo_set_dash (cr, (double[]){ 2.4 * width, 1.2 * width }, level == PT_LEVEL_MACHINE ? 2 : 0, 0);
}

gboolean
pt_levels_differ (const PtTopology *machine)
{
  guint n_levels = 0;

  for (guint level = 0; machine != NULL && level < machine->n_levels; level++)
    n_levels += pt_topology_has_links (machine, level) ? 1 : 0;
  return n_levels > 1;
}

char *
pt_level_dup_costs (const PtTopology *machine, guint level)
{
  PtLevelCost cost = machine->link[level];
  GString *text = g_string_new (pt_level_get_name (level));

  if (cost.factor != PT_HUNDREDTHS)
    g_string_append_printf (text, " ×%s", pt_hundredths_show (cost.factor).text);
  if (cost.startup > 0)
    /* Translators: follows the name of a link, as in "Inside a site, start-up 20". */
    g_string_append_printf (text, _ (", start-up %s"), pt_number_show (cost.startup).text);
  return g_string_free (text, FALSE);
}

char *
pt_link_dup_sentence (const PtTopology *machine, guint a, guint b, double weight)
{
  guint level = pt_topology_get_link_level (machine, a, b);
  guint32 factor = machine->link[level].factor;

  /* Translators: as in "Inside a site: P1 and P4 each pay 3 × 5 = 15". */
  return g_strdup_printf (_ ("%s: %s and %s each pay %s × %s = %s"), pt_level_get_name (level),
                          pt_machine_show_group (machine, MIN (a, b)).text,
                          pt_machine_show_group (machine, MAX (a, b)).text,
                          pt_number_show (weight).text, pt_hundredths_show (factor).text,
                          pt_number_show (weight * factor / PT_HUNDREDTHS).text);
}

char *
pt_rank_dup_heading (const PtTopology *machine, guint rank)
{
  g_autofree char *host = pt_topology_dup_host (machine, rank);
  g_autofree char *speed =
      g_strdup_printf (_ ("speed %s"), pt_hundredths_show (machine->speed[rank]).text);

  return g_strjoin (" · ", host, machine->speed[rank] != PT_HUNDREDTHS ? speed : NULL, NULL);
}

char *
pt_machine_dup_note (const PtTopology *machine)
{
  GString *text = g_string_new (NULL);
  guint32 slowest = G_MAXUINT32, fastest = 0;

  for (guint rank = 0; rank < machine->n_ranks; rank++)
    {
      slowest = MIN (slowest, machine->speed[rank]);
      fastest = MAX (fastest, machine->speed[rank]);
    }
  g_string_printf (
      text,
      ngettext ("On a machine of %u processor", "On a machine of %u processors", machine->n_ranks),
      machine->n_ranks);
  if (slowest != PT_HUNDREDTHS || fastest != PT_HUNDREDTHS)
    {
      g_string_append (text, " · ");
      g_string_append_printf (text, _ ("speed %s"), pt_hundredths_show (slowest).text);
    }
  if (slowest != fastest)
    g_string_append_printf (text, "–%s", pt_hundredths_show (fastest).text);

  for (guint level = 0; level < machine->n_levels; level++)
    if (pt_topology_has_links (machine, level) && !pt_level_cost_is_default (machine->link[level]))
      {
        g_autofree char *costs = pt_level_dup_costs (machine, level);

        g_string_append_printf (text, " · %s", costs);
      }
  return g_string_free (text, FALSE);
}
