/* What a plot says. */

#include "base/pt-i18n.h"
#include "model/pt-ticks.h"
#include "render/charts/pt-plot-private.h"

/* A screen reader is told of this many points at once. The arrow keys reach the others. */
#define MAX_DESCRIBED 32

static PtText
add_times_sign (PtText number)
{
  g_strlcat (number.text, "×", sizeof number.text);
  return number;
}

PtText
pt_plot_show_value (const PtPlot *self, double value)
{
  if (self->data.measure == PT_MEASURE_EFFICIENCY)
    return pt_number_show_percent (value);
  return self->data.measure == PT_MEASURE_TIME ? pt_number_show (value)
                                               : add_times_sign (pt_number_show (value));
}

PtText
pt_plot_show_mark (const PtPlot *self, guint n_groups, gint64 tk)
{
  const PtGraph *graph = self->data.graph;

  if (self->data.measure == PT_MEASURE_TIME)
    return pt_ticks_show (graph, tk);
  if (self->data.measure == PT_MEASURE_SPEEDUP)
    return add_times_sign (pt_number_show_speedup (graph->serial_ticks, tk));
  return pt_plot_show_value (self, pt_plot_measure_ticks (self, n_groups, tk));
}

static PtText
show_limit (const PtPlot *self)
{
  return self->data.target > 0 ? pt_ticks_show_limit (self->data.graph, self->data.target)
                               : pt_ticks_show (self->data.graph, self->data.limit);
}

char *
pt_plot_dup_limit_text (const PtPlot *self, gboolean is_widest)
{
  /* A target just above 1 gives a limit with all the digits of T1, and with decimals. */
  PtText limit = is_widest ? pt_ticks_show_limit (self->data.graph, 1.0000123) : show_limit (self);
  double target = is_widest ? (guint) self->x.high + 0.88 : pt_plot_get_target (self);

  /* T1 over a target such as this has all the digits that a limit can have. */
  if (self->data.measure == PT_MEASURE_TIME)
    return g_strdup_printf (_ ("limit %s"), limit.text);
  /* Translators: the target speedup, as in "target 2×". */
  return g_strdup_printf (_ ("target %s×"), pt_number_show (target).text);
}

const char *
pt_plot_get_title (const PtPlot *self)
{
  /* Translators: titles of an axis. Keep "Tk" as it is. "log" says that it is logarithmic. */
  const char *const titles[PT_N_MEASURES][2] = {
    { _ ("finish time Tk"), _ ("finish time Tk (log)") },
    { _ ("speedup"), _ ("speedup (log)") },
    { _ ("efficiency") },
  };

  return titles[self->data.measure][self->y.is_logarithmic];
}

static void append_line (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
append_line (GString *text, const char *format, ...)
{
  va_list arguments;

  if (text->len > 0)
    g_string_append_c (text, '\n');
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

static void
describe_size (GString *text, guint n_groups)
{
  append_line (text, ngettext ("%u processor", "%u processors", n_groups), n_groups);
}

static void
describe_time (const PtPlot *self, GString *text, guint n_groups, gint64 tk)
{
  const PtGraph *graph = self->data.graph;

  append_line (text, _ ("Finish time %s, speedup %s×"), pt_ticks_show (graph, tk).text,
               pt_number_show_speedup (graph->serial_ticks, tk).text);
  if (self->data.measure == PT_MEASURE_EFFICIENCY)
    append_line (text, _ ("Efficiency %s"), pt_plot_show_mark (self, n_groups, tk).text);
}

static void
describe_frozen (const PtPlot *self, GString *text, const PtFrozenCurve *curve, guint n_groups)
{
  const PtFrozenPoint *point = pt_frozen_curve_find (curve, n_groups);

  if (point != NULL)
    append_line (text, _ ("%s: finish time %s, speedup %s×"), curve->name,
                 pt_number_show (point->tk).text,
                 pt_number_show_speedup (curve->serial_ticks, point->tk_ticks).text);
}

static void
describe_point (const PtPlot *self, GString *text, guint n_groups)
{
  const PtCurvePoint *point = pt_curve_find (self->curve, n_groups);
  const PtCurvePoint *unpinned = pt_curve_find (self->unpinned, n_groups);
  const PtGraph *graph = self->data.graph;

  describe_size (text, n_groups);
  if (point == NULL)
    append_line (text, "%s", _ ("Not tried yet: click to solve"));
  else
    {
      describe_time (self, text, n_groups, point->tk);
      if (pt_curve_point_is_proven (point))
        append_line (text, "%s", _ ("Proven the best"));
      else
        append_line (text, _ ("Best found; none finishes before %s"),
                     pt_ticks_show_bound (graph, point->tk_bound).text);
    }
  if (unpinned != NULL)
    append_line (text, _ ("Without pins: finish time %s"),
                 pt_ticks_show (graph, unpinned->tk).text);
  for (guint i = 0; i < self->data.n_frozen; i++)
    describe_frozen (self, text, self->data.frozen[i], n_groups);
}

static void
describe_attempt (const PtPlot *self, GString *text, guint index)
{
  const PtPlotMark *attempt = &self->data.attempts[index];

  if (attempt->name != NULL && *attempt->name != '\0')
    append_line (text, "%s", attempt->name);
  else
    append_line (text, _ ("Attempt %u"), index + 1);
  describe_size (text, attempt->n_groups);
  describe_time (self, text, attempt->n_groups, attempt->tk);
  if (self->data.limit >= 0)
    append_line (text, "%s",
                 pt_plot_misses (self, attempt->tk) ? _ ("Misses the target")
                                                    : _ ("Reaches the target"));
}

static void
describe_limit (const PtPlot *self, GString *text)
{
  const PtGraph *graph = self->data.graph;

  append_line (
      text,
      graph->machine != NULL
          ? _ ("One processor of speed 1 takes %s. To be %s× as fast, the work must finish within "
               "%s: the limit.")
          : _ ("One processor alone takes %s. To be %s× as fast, the work must finish within "
               "%s: the limit."),
      pt_ticks_show (graph, graph->serial_ticks).text,
      pt_number_show (pt_plot_get_target (self)).text, show_limit (self).text);
  if (pt_plot_can_move_limit (self))
    append_line (text, "%s", _ ("Drag to set the target speedup"));
}

static void
describe_legend (const PtPlot *self, GString *text)
{
  const char *const meanings[PT_N_MEASURES] = {
    _ ("Each point is the earliest that the work can finish on that many processors."),
    _ ("Each point is how many times as fast as one processor that many can be."),
    _ ("Each point is the share of their time that so many processors spend on tasks, and not on "
       "messages or idle."),
  };
  const char *const on_machine[PT_N_MEASURES] = {
    meanings[PT_MEASURE_TIME],
    _ ("Each point is how many times as fast as one processor of speed 1 that many can be."),
    _ ("Each point is the speedup over the sum of that many of the highest speeds."),
  };
  gboolean has_machine = self->data.graph->machine != NULL;

  append_line (text, "%s", (has_machine ? on_machine : meanings)[self->data.measure]);
  append_line (text, "%s",
               has_machine
                   ? _ ("The dotted line is the ideal: the fastest processors, and no messages.")
                   : _ ("The dotted line is the ideal: equal shares, and no messages."));
  if (self->data.limit >= 0)
    append_line (text, "%s", _ ("Points in the green reach the target."));
}

static void
describe_all (const PtPlot *self, GString *text)
{
  const PtGraph *graph = self->data.graph;

  if (self->data.hidden)
    append_line (text, "%s", _ ("The answers are hidden"));
  for (guint i = 0, n_told = 0; i < self->curve->points->len && n_told < MAX_DESCRIBED; i++)
    {
      const PtCurvePoint *point = pt_curve_get_point (self->curve, i);

      if (!pt_plot_shows (self, point->n_groups))
        continue;
      append_line (text,
                   pt_curve_point_is_proven (point) ? _ ("np %u: Tk %s, proven")
                                                    : _ ("np %u: Tk %s, best found"),
                   point->n_groups, pt_ticks_show (graph, point->tk).text);
      n_told++;
    }
  if (self->data.limit >= 0)
    append_line (text, _ ("Limit %s"), show_limit (self).text);
  for (guint i = 0; i < self->data.n_attempts; i++)
    describe_attempt (self, text, i);
  for (guint i = 0; i < self->data.n_frozen; i++)
    append_line (text, _ ("Frozen curve: %s"), self->data.frozen[i]->name);
}

char *
pt_plot_dup_description (gconstpointer data, PtChartPart part)
{
  const PtPlot *self = data;
  GString *text = g_string_new (NULL);

  if (part.kind == PT_PLOT_NP)
    describe_point (self, text, part.index);
  else if (part.kind == PT_PLOT_ATTEMPT && part.index < self->data.n_attempts)
    describe_attempt (self, text, part.index);
  else if (part.kind == PT_PLOT_LIMIT && self->data.limit >= 0)
    describe_limit (self, text);
  else if (part.kind == PT_PLOT_LEGEND)
    describe_legend (self, text);
  else
    describe_all (self, text);
  return g_string_free (text, FALSE);
}
