/* The printed exercise: the words, the graph, its matrix, and a table to answer in. */

#include "teach/homework/pt-homework-private.h"

#include "base/pt-i18n.h"
#include "render/graph/pt-diagram.h"

/* A4, at 96 pixels to the inch. */
#define PAGE_WIDTH 794.0
#define PAGE_HEIGHT 1123.0
#define MARGIN 60.0
#define TEXT_WIDTH (PAGE_WIDTH - 2 * MARGIN)

#define GAP 14.0
#define MATRIX_SIZE 340.0
#define ANSWER_ROWS                                                                                \
  6 /* The same for all, and more than any exercise needs: it gives nothing away. */

/* Returns: where the next line may start. */
static double
draw_paragraph (cairo_t *cr, const PtStyle *style, double y, const char *text, double size)
{
  PtTextFormat format = {
    .size = size,
    .bold = size > PT_TEXT_SIZE,
    .anchor = PT_ANCHOR_LEFT | PT_ANCHOR_TOP,
    .max_width = TEXT_WIDTH,
    .wrap = size <= PT_TEXT_SIZE,
  };

  return y + pt_draw_text (cr, style, (PtPoint){ MARGIN, y }, text, &format).height + GAP / 2;
}

static void
draw_cell (cairo_t *cr, const PtStyle *style, PtRect cell, const char *text, gboolean bold)
{
  PtTextFormat format = { .size = MIN (cell.height * 0.55, 13), .bold = bold };

  format.max_width = cell.width - 2;
  pt_draw_text (cr, style, pt_rect_get_centre (cell), text, &format);
  pt_set_color (cr, style->dim);
  cairo_set_line_width (cr, 0.6);
  cairo_rectangle (cr, cell.x, cell.y, cell.width, cell.height);
  cairo_stroke (cr);
}

static void
draw_matrix (cairo_t *cr, const PtStyle *style, const PtGraph *graph, PtPoint corner)
{
  double side = MATRIX_SIZE / (graph->n_vertices + 1);
  PtText scratch;

  for (guint u = 0; u < graph->n_vertices; u++)
    {
      const char *name = pt_graph_get_name (graph, u, &scratch);
      double offset = (u + 1) * side;

      draw_cell (cr, style, (PtRect){ corner.x + offset, corner.y, side, side }, name, TRUE);
      draw_cell (cr, style, (PtRect){ corner.x, corner.y + offset, side, side }, name, TRUE);
      for (guint v = 0; v < graph->n_vertices; v++)
        {
          double weight = u == v ? graph->vertex_weight[u] : pt_graph_get_edge_weight (graph, u, v);

          draw_cell (cr, style,
                     (PtRect){ corner.x + (v + 1) * side, corner.y + offset, side, side },
                     weight > 0 ? pt_number_show (weight).text : "", u == v);
        }
    }
}

static void
draw_answer_table (cairo_t *cr, const PtStyle *style, PtRect box)
{
  static const double shares[] = { 0.08, 0.44, 0.14, 0.14, 0.2 };
  const char *const headings[] = { "i", _ ("Tasks"), "Qi", "Ri", "Qi + Ri" };
  const char *const totals[] = { "np =", "Tk =", "T1 / Tk =" };
  double height = box.height / (ANSWER_ROWS + 1 + G_N_ELEMENTS (totals));
  PtRect cell = { box.x, box.y, 0, height };

  for (gsize c = 0; c < G_N_ELEMENTS (shares); c++)
    {
      cell.x += cell.width;
      cell.width = shares[c] * box.width;
      for (guint row = 0; row <= ANSWER_ROWS; row++)
        {
          PtText number = c == 0 ? pt_number_show (row) : (PtText){ "" };

          cell.y = box.y + row * height;
          draw_cell (cr, style, cell, row == 0 ? headings[c] : number.text, row == 0);
        }
    }
  for (guint i = 0; i < G_N_ELEMENTS (totals); i++)
    {
      PtPoint end = { box.x + box.width / 2, box.y + (ANSWER_ROWS + 2 + i) * height };

      pt_draw_text (cr, style, (PtPoint){ end.x - GAP / 2, end.y }, totals[i],
                    &(PtTextFormat){ .anchor = PT_ANCHOR_RIGHT | PT_ANCHOR_BOTTOM });
      pt_set_color (cr, style->dim);
      pt_draw_line (cr, end, (PtPoint){ box.x + box.width, end.y });
    }
}

static void
draw_sheet (cairo_t *cr, const PtStyle *style, double width, double height, gpointer data)
{
  const PtContents *exercise = data;
  g_autoptr (PtDiagram) diagram =
      pt_diagram_new (&(PtDiagramData){ exercise->graph, exercise->positions }, NULL);
  g_autofree char *variant =
      g_strdup_printf (_ ("Homework on graph partitioning, variant %s"), exercise->variant);
  g_autofree char *instructions = pt_homework_dup_instructions (exercise);
  double bottom = PAGE_HEIGHT - MARGIN - MATRIX_SIZE, y = MARGIN;

  y = draw_paragraph (cr, style, y, exercise->student, 22);
  y = draw_paragraph (cr, style, y, variant, PT_TEXT_SIZE) + GAP / 2;
  y = draw_paragraph (
      cr, style, y,
      _ ("Circles are tasks, lines are messages, and each number is a time. The load of processor "
         "i is Qi, the time of its tasks, plus Ri, the time of their messages with tasks on other "
         "processors. The largest load is the finish time Tk."),
      PT_TEXT_SIZE);
  y = draw_paragraph (cr, style, y, instructions, PT_TEXT_SIZE);

  pt_diagram_draw_fitted (diagram, cr, style, (PtRect){ MARGIN, y, TEXT_WIDTH, bottom - GAP - y });
  draw_matrix (cr, style, exercise->graph, (PtPoint){ MARGIN, bottom });
  draw_answer_table (cr, style,
                     (PtRect){ MARGIN + MATRIX_SIZE + 2 * GAP, bottom,
                               TEXT_WIDTH - MATRIX_SIZE - 2 * GAP, MATRIX_SIZE });
}

PtPicture *
pt_homework_sheet_new (const PtContents *exercise)
{
  return pt_picture_new (exercise->student, PAGE_WIDTH, PAGE_HEIGHT, draw_sheet,
                         pt_contents_ref (exercise), (GDestroyNotify) pt_contents_unref);
}
