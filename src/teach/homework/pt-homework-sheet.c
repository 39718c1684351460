/* A sheet is a column of blocks that flows over as many pages as it needs: the words, the graph,
 * lines for the answer, and the times again as a matrix or a list. Most exercises take one page. */

#include "teach/homework/pt-homework-sheet.h"

#include <math.h>

#include "base/pt-i18n.h"
#include "render/graph/pt-diagram.h"
#include "teach/challenge/pt-paper-answer.h"
#include "teach/homework/pt-homework-private.h"
#include "teach/homework/pt-sheet-words.h"

/* A4, at 96 pixels to the inch. */
#define PAGE_WIDTH 794.0
#define PAGE_HEIGHT 1123.0
#define MARGIN 56.0
#define TEXT_WIDTH (PAGE_WIDTH - 2 * MARGIN)
#define BOTTOM (PAGE_HEIGHT - MARGIN)

#define GAP 14.0
#define NAME_SIZE 22.0
#define LIST_SIZE 12.0
#define LINE_PITCH 32.0
#define MATRIX_SIZE 320.0
#define LEAST_TABLE_HEIGHT 240.0
#define LEAST_DIAGRAM_HEIGHT 250.0
#define HEIGHT_PER_VERTEX 20.0

#define MAX_MATRIX_VERTICES 16
#define LOAD_ROWS 6 /* The same for all, so that it gives nothing away. */

typedef enum
{
  BLOCK_TEXT,
  BLOCK_DIAGRAM,
  BLOCK_LINES,
  BLOCK_TIMES, /* The matrix, or else a short list, beside a table for the working. */
} BlockKind;

typedef struct
{
  BlockKind kind;
  double height; /* With the gap under it. */
  char *text;
  PtTextFormat format;
  guint page;
  double y;
} Block;

/* Reference counted. */
typedef struct
{
  PtContents *handout;
  PtGraph *graph; /* With the tasks called as on the sheet. */
  GArray *blocks;
  guint n_pages;
} Sheet;

typedef struct
{
  Sheet *sheet;
  guint index;
} Page;

static void
block_clear (gpointer data)
{
  g_free (((Block *) data)->text);
}

static void
sheet_clear (gpointer data)
{
  Sheet *self = data;

  pt_contents_unref (self->handout);
  pt_graph_unref (self->graph);
  g_array_unref (self->blocks);
}

static void
page_free (gpointer data)
{
  g_atomic_rc_box_release_full (((Page *) data)->sheet, sheet_clear);
  g_free (data);
}

static void
draw_cell (cairo_t *cr, const PtStyle *style, PtRect cell, const char *text, gboolean bold)
{
  PtTextFormat format = { .size = MIN (cell.height * 0.55, 13), .bold = bold };

  format.max_width = cell.width - 2;
  if (*text != '\0')
    pt_draw_text (cr, style, pt_rect_get_centre (cell), text, &format);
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
draw_load_table (cairo_t *cr, const PtStyle *style, const PtTopology *machine, PtRect box)
{
  static const double shares[] = { 0.08, 0.44, 0.14, 0.14, 0.2 };
  const char *const headings[] = { "i", _ ("Tasks"), "Qi", "Ri", "Qi + Ri" };
  const char *const totals[] = { "np =", "Tk =", "T1 / Tk =" };
  double height = box.height / (LOAD_ROWS + 1 + G_N_ELEMENTS (totals));
  PtRect cell = { box.x, box.y, 0, height };

  for (gsize c = 0; c < G_N_ELEMENTS (shares); c++)
    {
      cell.x += cell.width;
      cell.width = shares[c] * box.width;
      for (guint row = 0; row <= LOAD_ROWS; row++)
        {
          PtText number = c == 0 && machine == NULL ? pt_number_show (row) : (PtText){ "" };

          cell.y = box.y + row * height;
          draw_cell (cr, style, cell, row == 0 ? headings[c] : number.text, row == 0);
        }
    }
  for (guint i = 0; i < G_N_ELEMENTS (totals); i++)
    {
      PtPoint end = { box.x + box.width / 2, box.y + (LOAD_ROWS + 2 + i) * height };

      pt_draw_text (cr, style, (PtPoint){ end.x - GAP / 2, end.y }, totals[i],
                    &(PtTextFormat){ .anchor = PT_ANCHOR_RIGHT | PT_ANCHOR_BOTTOM });
      pt_draw_line (cr, end, (PtPoint){ box.x + box.width, end.y });
    }
}

static void
draw_block (const Sheet *self, const Block *block, cairo_t *cr, const PtStyle *style)
{
  const PtContents *handout = self->handout;
  PtRect box = { MARGIN, block->y, TEXT_WIDTH, block->height - GAP };
  g_autoptr (PtDiagram) diagram = NULL;

  pt_set_color (cr, style->dim);
  cairo_set_line_width (cr, 0.6);
  switch (block->kind)
    {
    case BLOCK_TEXT:
      pt_draw_text (cr, style, (PtPoint){ box.x, box.y }, block->text, &block->format);
      break;
    case BLOCK_DIAGRAM:
      diagram = pt_diagram_new (
          &(PtDiagramData){ self->graph, handout->positions,
                            handout->partition->n_groups > 1 ? handout->partition : NULL },
          NULL);
      pt_diagram_draw_fitted (diagram, cr, style, box);
      break;
    case BLOCK_LINES:
      for (guint i = 1; i * LINE_PITCH <= box.height; i++)
        pt_draw_line (cr, (PtPoint){ box.x, box.y + i * LINE_PITCH },
                      (PtPoint){ box.x + box.width, box.y + i * LINE_PITCH });
      break;
    case BLOCK_TIMES:
      if (block->text == NULL)
        draw_matrix (cr, style, self->graph, (PtPoint){ box.x, box.y });
      else
        pt_draw_text (cr, style, (PtPoint){ box.x, box.y }, block->text, &block->format);
      box.x += MATRIX_SIZE + 2 * GAP;
      box.width -= MATRIX_SIZE + 2 * GAP;
      if (pt_challenge_kind_is_split (pt_challenge_get_kind (handout->challenge)))
        draw_load_table (cr, style, handout->machine, box);
      break;
    default:
      g_assert_not_reached ();
    }
}

static void
draw_page (cairo_t *cr, const PtStyle *style, double width, double height, gpointer data)
{
  const Page *page = data;
  const Sheet *self = page->sheet;
  g_autofree char *footer =
      g_strdup_printf ("%s · %u/%u · %s", self->handout->variant, page->index + 1, self->n_pages,
                       self->handout->student);

  for (guint i = 0; i < self->blocks->len; i++)
    if (g_array_index (self->blocks, Block, i).page == page->index)
      draw_block (self, &g_array_index (self->blocks, Block, i), cr, style);
  if (self->n_pages > 1)
    pt_draw_text (cr, style, (PtPoint){ width / 2, BOTTOM + GAP }, footer,
                  &(PtTextFormat){ LIST_SIZE, .max_width = TEXT_WIDTH, .color = style->dim });
}

static void
add_block (Sheet *self, BlockKind kind, double height)
{
  g_array_append_vals (self->blocks, &(Block){ kind, height + GAP }, 1);
}

/* Each line of the text is a block, so that a long one can run over pages. */
static void
take_text (Sheet *self, const PtStyle *style, char *taken, double size, gboolean bold)
{
  g_autofree char *text = taken;
  g_auto (GStrv) lines = g_strsplit (text != NULL ? text : "", "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      Block block = { BLOCK_TEXT,
                      0,
                      g_strdup (lines[i]),
                      { size, bold, PT_ANCHOR_LEFT | PT_ANCHOR_TOP, TEXT_WIDTH, TRUE } };

      block.height = pt_text_measure (style, (PtPoint){ 0 }, block.text, &block.format).height +
                     (lines[i + 1] != NULL ? 2 : size / 2);
      g_array_append_val (self->blocks, block);
    }
}

static void
add_words (Sheet *self, const PtStyle *style, const char *instructions)
{
  const PtContents *handout = self->handout;

  take_text (self, style, g_strdup (handout->student), NAME_SIZE, TRUE);
  take_text (
      self, style,
      handout->title != NULL
          /* Translators: the lecturer's title, and a code of eight letters. */
          ? g_strdup_printf (_ ("%s, variant %s"), handout->title, handout->variant)
          : g_strdup_printf (_ ("Homework on graph partitioning, variant %s"), handout->variant),
      PT_TEXT_SIZE, FALSE);
  take_text (self, style, g_strdup (instructions), PT_TEXT_SIZE, FALSE);
  take_text (self, style, pt_homework_dup_goal (handout), PT_TEXT_SIZE, TRUE);
  take_text (self, style, pt_sheet_dup_rules (handout), LIST_SIZE, FALSE);
  if (handout->machine != NULL)
    take_text (self, style, pt_sheet_dup_machine (handout->machine), PT_TEXT_SIZE, FALSE);
  if (handout->partition->n_groups > 1)
    {
      g_autofree char *sides = pt_paper_answer_write (self->graph, handout->partition);

      take_text (self, style, g_strdup_printf (_ ("Before the swap: %s"), sides), PT_TEXT_SIZE,
                 FALSE);
    }
}

static gboolean
fits_matrix (const Sheet *self)
{
  const PtGraph *graph = self->graph;
  gsize longest = 0;
  PtText scratch;

  for (guint v = 0; v < graph->n_vertices; v++)
    {
      longest = MAX (longest, strlen (pt_number_show (graph->vertex_weight[v]).text));
      longest = MAX (longest, (gsize) g_utf8_strlen (pt_graph_get_name (graph, v, &scratch), -1));
    }
  for (guint32 arc = 0; arc < 2 * graph->n_edges; arc++)
    longest = MAX (longest, strlen (pt_number_show (graph->arc_weight[arc]).text));
  return graph == self->handout->graph && graph->n_vertices <= MAX_MATRIX_VERTICES &&
         longest <= (graph->n_vertices < 10 ? 3U : 2U);
}

static char *
dup_list (const Sheet *self)
{
  GString *text = g_string_new (NULL);

  for (guint v = 0; v < self->graph->n_vertices; v++)
    {
      g_autofree char *task = pt_sheet_dup_task (self->handout, self->graph, v);

      g_string_append_printf (text, "%s%s", v > 0 ? "\n" : "", task);
    }
  return g_string_free (text, FALSE);
}

static void
add_times (Sheet *self, const PtStyle *style)
{
  Block list = { BLOCK_TIMES, .format = { LIST_SIZE, FALSE, PT_ANCHOR_LEFT | PT_ANCHOR_TOP,
                                          MATRIX_SIZE, TRUE } };

  if (fits_matrix (self))
    {
      add_block (self, BLOCK_TIMES, MATRIX_SIZE);
      return;
    }
  take_text (
      self, style,
      g_strdup (
          _ ("Each task with its time ↔ the tasks that it has messages with (and their times)")),
      LIST_SIZE, TRUE);
  list.text = dup_list (self);
  list.height = pt_text_measure (style, (PtPoint){ 0 }, list.text, &list.format).height;
  if (list.height > MATRIX_SIZE)
    {
      take_text (self, style, list.text, LIST_SIZE, FALSE);
      return;
    }
  list.height = MAX (list.height, LEAST_TABLE_HEIGHT) + GAP;
  g_array_append_val (self->blocks, list);
}

/* The diagram takes what the rest leaves of its page. If that is too little, only the next two
 * blocks, for the answer, stay with it. */
static double
stretch_diagram (const Sheet *self, guint index, double room)
{
  double rest = 0, answer = 0;

  for (guint i = index + 1; i < self->blocks->len; i++)
    {
      rest += g_array_index (self->blocks, Block, i).height;
      answer = i <= index + 2 ? rest : answer;
    }
  return room - rest >= g_array_index (self->blocks, Block, index).height ? room - rest
                                                                          : room - answer;
}

static void
paginate (Sheet *self)
{
  double y = MARGIN;

  self->n_pages = 1;
  for (guint i = 0; i < self->blocks->len; i++)
    {
      Block *block = &g_array_index (self->blocks, Block, i);

      if (y > MARGIN && y + block->height > BOTTOM + 1)
        {
          self->n_pages++;
          y = MARGIN;
        }
      if (block->kind == BLOCK_DIAGRAM)
        block->height = MAX (block->height, stretch_diagram (self, i, BOTTOM - y));
      block->page = self->n_pages - 1;
      block->y = y;
      y += block->height;
    }
}

GPtrArray *
pt_homework_sheet_new (const PtContents *handout, const char *instructions)
{
  GPtrArray *pages = g_ptr_array_new_with_free_func ((GDestroyNotify) pt_picture_unref);
  Sheet *self = g_atomic_rc_box_new (Sheet);
  double n_vertices = handout->graph->n_vertices;
  PtStyle style;

  *self = (Sheet){ pt_contents_ref (handout), pt_sheet_dup_graph (handout->graph),
                   g_array_new (FALSE, FALSE, sizeof (Block)) };
  g_array_set_clear_func (self->blocks, block_clear);
  pt_style_init (&style, PT_STYLE_PRINT, NULL, 0);
  add_words (self, &style, instructions);
  add_block (
      self, BLOCK_DIAGRAM,
      CLAMP (HEIGHT_PER_VERTEX * (n_vertices - 4), LEAST_DIAGRAM_HEIGHT, 2 * LEAST_DIAGRAM_HEIGHT));
  take_text (self, &style, pt_sheet_dup_notation (handout, self->graph), PT_TEXT_SIZE, FALSE);
  add_block (self, BLOCK_LINES, LINE_PITCH * ceil (n_vertices / MAX_MATRIX_VERTICES));
  add_times (self, &style);
  paginate (self);

  for (guint i = 0; i < self->n_pages; i++)
    {
      Page page = { g_atomic_rc_box_acquire (self), i };

      g_ptr_array_add (pages, pt_picture_new (handout->student, PAGE_WIDTH, PAGE_HEIGHT, draw_page,
                                              g_memdup2 (&page, sizeof page), page_free));
    }
  g_atomic_rc_box_release_full (self, sheet_clear);
  return pages;
}

void
pt_homework_sheet_print (const PtContents *handout, const char *instructions, PtPdf *pdf)
{
  g_autoptr (GPtrArray) pages = pt_homework_sheet_new (handout, instructions);
  PtStyle style;

  pt_style_init (&style, PT_STYLE_PRINT, NULL, 0);
  for (guint i = 0; i < pages->len; i++)
    pt_pdf_add (pdf, pages->pdata[i], &style);
}
