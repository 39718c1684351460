#include "teach/steps/pt-digits.h"

#include <math.h>

#include "base/pt-i18n.h"
#include "teach/steps/pt-frame.h"

#define MAX_SPELT_VERTICES 26
#define MIN_NAME_SIZE 9 /* In pixels. */

enum
{
  ROW_NAMES,
  ROW_CHI,
  ROW_PSI,
  N_ROWS,
};

typedef struct
{
  double left;  /* Of the first column of digits. */
  double pitch; /* From one column to the next. */
  double row_height;
  guint first; /* The first vertex on show. */
} Layout;

static double
get_height (gconstpointer data, const PtStyle *style, double width)
{
  return N_ROWS * (style->text_size + 6);
}

static Layout
lay_out (const PtFrame *frame, const PtStyle *style, PtRect box)
{
  guint n = frame->n_vertices;
  double indent = 2.4 * style->text_size, room = box.width - indent;
  double least = MAX (1.1, 0.7 * ceil (log10 (n + 1))) * style->text_size;
  guint n_shown = (guint) CLAMP (room / least, 1, n);

  return (Layout){ box.x + indent, MIN (room / n_shown, 5 * style->text_size), box.height / N_ROWS,
                   n - n_shown };
}

/* Returns: the highest group of the vertices up to @vertex. */
static guint32
get_psi (const PtPartition *chi, guint vertex)
{
  guint32 psi = 0;

  for (guint v = 0; v <= vertex; v++)
    psi = MAX (psi, chi->group[v]);
  return psi;
}

/* Names that are wider than their columns are all set smaller, and only then shortened. */
static PtTextFormat
choose_name_format (const PtFrame *frame, const PtStyle *style, const Layout *layout)
{
  PtTextFormat format = { .size = 0.85 * style->text_size };
  double width = layout->pitch - 2, widest = 0;

  for (guint v = layout->first; v < frame->n_vertices; v++)
    {
      PtText scratch;
      const char *name = pt_graph_get_name (frame->graph, v, &scratch);

      widest = fmax (widest, pt_text_measure (style, (PtPoint){ 0 }, name, &format).width);
    }
  if (widest > width)
    format.size = MAX (floor (format.size * (width - 1) / widest), MIN_NAME_SIZE);
  format.max_width = width;
  return format;
}

static void
draw (gconstpointer data, cairo_t *cr, const PtStyle *style, PtRect box)
{
  const PtFrame *frame = data;
  Layout layout = lay_out (frame, style, box);
  const char *headings[N_ROWS] = { layout.first > 0 ? "…" : "", "chi", "psi" };
  PtTextFormat heading = { .anchor = PT_ANCHOR_LEFT, .color = style->dim };
  PtTextFormat name = choose_name_format (frame, style, &layout);
  PtRect swatch = { 0, 0, MIN (layout.pitch - 2, 1.8 * style->text_size), layout.row_height };
  guint32 psi = get_psi (frame->partition, layout.first);
  double y[N_ROWS];

  for (guint row = 0; row < N_ROWS; row++)
    {
      y[row] = box.y + (row + 0.5) * layout.row_height;
      pt_draw_text (cr, style, (PtPoint){ box.x, y[row] }, headings[row], &heading);
    }
  for (guint v = layout.first; v < frame->n_vertices; v++)
    {
      double x = layout.left + (v - layout.first + 0.5) * layout.pitch;
      guint32 chi = frame->partition->group[v];
      PtText scratch;

      psi = MAX (psi, chi);
      pt_draw_text (cr, style, (PtPoint){ x, y[ROW_NAMES] },
                    pt_graph_get_name (frame->graph, v, &scratch), &name);
      pt_draw_swatch (cr, style, pt_rect_centre_on (swatch, (PtPoint){ x, y[ROW_CHI] }), NULL, chi);
      pt_draw_text (cr, style, (PtPoint){ x, y[ROW_PSI] }, pt_number_show (psi + 1).text, NULL);
    }
}

static PtChartPart
hit (gconstpointer data, const PtStyle *style, PtRect box, PtPoint point)
{
  const PtFrame *frame = data;
  Layout layout = lay_out (frame, style, box);
  double column = (point.x - layout.left) / layout.pitch;

  if (column < 0 || layout.first + column >= frame->n_vertices)
    return (PtChartPart){ 1, PT_NONE };
  return (PtChartPart){ 1, layout.first + (guint32) column };
}

static char *
dup_tooltip (gconstpointer data, PtChartPart part)
{
  const PtFrame *frame = data;
  PtText scratch;

  if (part.index == PT_NONE)
    return g_strdup (_ ("chi gives the processor of each task. psi is the highest digit of chi so "
                        "far, and puts the splits in order."));
  return g_strdup_printf (_ ("Task %s is on processor %u. The highest processor up to here is %u."),
                          pt_graph_get_name (frame->graph, part.index, &scratch),
                          frame->partition->group[part.index] + 1,
                          get_psi (frame->partition, part.index) + 1);
}

static char *
dup_description (gconstpointer data, PtChartPart part)
{
  const PtPartition *partition = ((const PtFrame *) data)->partition;
  guint first = partition->n_vertices - MIN (partition->n_vertices, MAX_SPELT_VERTICES);
  g_autoptr (GString) chi = g_string_new (first > 0 ? " …" : "");
  g_autoptr (GString) psi = g_string_new (chi->str);
  guint32 highest = get_psi (partition, first);

  for (guint v = first; v < partition->n_vertices; v++)
    {
      highest = MAX (highest, partition->group[v]);
      g_string_append_printf (chi, " %u", partition->group[v] + 1);
      g_string_append_printf (psi, " %u", highest + 1);
    }
  return g_strdup_printf ("chi%s, psi%s", chi->str, psi->str);
}

const PtChart pt_chart_digits = {
  .title = N_ ("Digits of this split"),
  .width = 320,
  .get_height = get_height,
  .draw = draw,
  .hit = hit,
  .dup_description = dup_description,
  .dup_tooltip = dup_tooltip,
};
