#include "render/pt-panels.h"

#include <math.h>

#include "base/pt-i18n.h"
#include "model/pt-loads.h"
#include "model/pt-ticks.h"
#include "text/pt-report.h"

/* In pixels. */
#define GAP 16.0
#define GRAPH_MARGIN 5.0
#define PAIR_TEXT_SIZE 26.0
#define OVERVIEW_TEXT_SIZE 19.0

/* Text shrinks to this share of its size before it is cut short. */
#define LEAST_TEXT_SCALE 0.75
#define DETAILS_SCALE 0.8
#define LINE_HEIGHT 1.3

/* Another row must make the graphs this much larger, as splits are best compared in one. */
#define WORTH_A_ROW 1.1

typedef struct
{
  char *name;
  PtPartition *partition; /* Or NULL. */
  PtDistribution distribution;
  guint n_groups; /* 0 unless it is a distribution. */
} Panel;

struct _PtPanels
{
  char *title;
  PtDiagram *diagram;
  PtRect view;
  double cost;
  GArray *panels;
};

/* What one picture shows. */
typedef struct
{
  PtPanels *panels;
  gboolean is_pair;
  guint sides[2];
  PtRect view;
} Subject;

/* A panel with all that had to be worked out. */
typedef struct
{
  const char *name;
  PtDiagram *diagram;
  PtLoads *loads; /* NULL if it is hidden, as are the two texts. */
  char *result, *details;
  gboolean is_fastest;
} Cell;

static void
panel_clear (gpointer data)
{
  Panel *self = data;

  g_free (self->name);
  g_clear_pointer (&self->partition, pt_partition_unref);
}

PtPanels *
pt_panels_new (const PtFigureData *data)
{
  PtPanels *self = g_atomic_rc_box_new (PtPanels);

  *self = (PtPanels){ g_strdup (data->title), pt_diagram_new (&data->diagram, NULL), data->view,
                      data->cost != NULL ? *data->cost : 1,
                      g_array_new (FALSE, FALSE, sizeof (Panel)) };
  g_array_set_clear_func (self->panels, panel_clear);
  return self;
}

static void
panels_clear (gpointer data)
{
  PtPanels *self = data;

  g_free (self->title);
  pt_diagram_unref (self->diagram);
  g_array_unref (self->panels);
}

void
pt_panels_unref (PtPanels *self)
{
  g_atomic_rc_box_release_full (self, panels_clear);
}

guint
pt_panels_add (PtPanels *self, const char *name, const PtPartition *partition)
{
  Panel panel = { g_strdup (name), partition != NULL ? pt_partition_ref (partition) : NULL };

  return g_array_append_val (self->panels, panel)->len - 1;
}

guint
pt_panels_add_distribution (PtPanels *self, PtDistribution distribution, guint n_groups)
{
  Panel panel = { g_strdup (pt_distribution_get_title (distribution)), NULL, distribution,
                  n_groups };

  return g_array_append_val (self->panels, panel)->len - 1;
}

guint
pt_panels_count (const PtPanels *self)
{
  return self->panels->len;
}

static void
cell_clear (gpointer data)
{
  Cell *self = data;

  pt_diagram_unref (self->diagram);
  g_clear_pointer (&self->loads, pt_loads_free);
  g_free (self->result);
  g_free (self->details);
}

static Cell
make_cell (const PtPanels *self, const Panel *panel)
{
  PtDiagramData data = *pt_diagram_get_data (self->diagram);
  g_autoptr (PtPartition) distributed =
      panel->n_groups > 0
          ? pt_distribute (panel->distribution, data.graph, g_bytes_get_data (data.positions, NULL),
                           data.pins, panel->n_groups, NULL)
          : NULL;

  data.partition = distributed != NULL ? distributed : panel->partition;
  return (Cell){ panel->name, pt_diagram_new (&data, self->diagram),
                 data.partition != NULL ? pt_loads_new (data.graph, data.partition) : NULL };
}

/* Returns: whether no split on as many processors finishes sooner than @cell, and some later. */
static gboolean
is_fastest (const Cell *cell, const GArray *cells)
{
  gboolean beats_one = FALSE;

  for (guint i = 0; i < cells->len; i++)
    {
      const PtLoads *rival = g_array_index (cells, Cell, i).loads;

      if (rival == NULL || rival->n_used != cell->loads->n_used)
        continue;
      if (rival->tk < cell->loads->tk)
        return FALSE;
      beats_one |= rival->tk > cell->loads->tk;
    }
  return beats_one;
}

static void
describe (Cell *cell, gboolean is_pair)
{
  const PtGraph *graph = pt_diagram_get_data (cell->diagram)->graph;
  const PtLoads *loads = cell->loads;
  PtText tk = pt_ticks_show (graph, loads->tk), cut = pt_ticks_show (graph, loads->cut);

  cell->result = g_strdup_printf (_ ("Finish time %s"), tk.text);
  if (is_pair)
    cell->details = pt_figure_dup_score (graph, loads);
  else
    cell->details = g_strdup_printf (
        ngettext ("%u processor · cut %s", "%u processors · cut %s", loads->n_used), loads->n_used,
        cut.text);
}

/* Returns: (transfer full): a Cell for each panel that @self shows. */
static GArray *
list_cells (const Subject *self)
{
  const GArray *panels = self->panels->panels;
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (Cell));

  g_array_set_clear_func (cells, cell_clear);
  for (guint i = 0; i < (self->is_pair ? 2 : panels->len); i++)
    {
      Cell cell = make_cell (self->panels,
                             &g_array_index (panels, Panel, self->is_pair ? self->sides[i] : i));

      g_array_append_val (cells, cell);
    }
  for (guint i = 0; i < cells->len; i++)
    {
      Cell *cell = &g_array_index (cells, Cell, i);

      if (cell->loads == NULL)
        continue;
      cell->is_fastest = is_fastest (cell, cells);
      describe (cell, self->is_pair);
    }
  return cells;
}

/* In a cell as wide as the slide, the name and the figures share one line. */
static gboolean
is_wide (PtRect cell)
{
  return cell.width > 0.75 * PT_SLIDE_WIDTH;
}

static double
get_text_height (PtRect cell, double size)
{
  return LINE_HEIGHT * size * (is_wide (cell) ? 1 : 2 + DETAILS_SCALE);
}

/* Returns: the size of a cell, where @count of them in @n_rows share @room. */
static PtRect
divide_room (PtRect room, guint count, guint n_rows)
{
  guint n_columns = (count + n_rows - 1) / n_rows;

  return (PtRect){ 0, 0, (room.width + GAP) / n_columns - GAP, (room.height + GAP) / n_rows - GAP };
}

static guint
choose_rows (const Subject *self, PtRect room, guint count, double text_size)
{
  PtRect shape = self->view.width > 0 ? self->view : pt_diagram_get_bounds (self->panels->diagram);
  double best_zoom = 0;
  guint best = 1;

  shape = pt_rect_grow (shape, PT_VERTEX_RADIUS);
  for (guint n_rows = 1; n_rows <= count; n_rows++)
    {
      PtRect cell = divide_room (room, count, n_rows);
      double zoom = MIN (cell.width / shape.width,
                         (cell.height - get_text_height (cell, text_size)) / shape.height);

      /* A tall graph must still leave its name room. */
      zoom *= MIN (1, cell.width / (10 * text_size));
      if (zoom > WORTH_A_ROW * best_zoom)
        {
          best_zoom = zoom;
          best = n_rows;
        }
    }
  return best;
}

static double
measure (const PtStyle *style, const char *text, double size, gboolean bold)
{
  return pt_text_measure (style, (PtPoint){ 0 }, text != NULL ? text : "",
                          &(PtTextFormat){ .size = size, .bold = bold })
      .width;
}

/* Returns: the room for a line, or in a wide @cell for the name or the result. */
static double
get_text_width (PtRect cell)
{
  return is_wide (cell) ? 0.28 * cell.width : cell.width;
}

/* Returns: the one size, of at most @size, at which the texts of all @cells fit @box. */
static double
fit_text (const GArray *cells, const PtStyle *style, PtRect box, double size)
{
  double room = get_text_width (box), details_room = is_wide (box) ? box.width - 2 * room : room;
  double excess = 1;

  size = MIN (size, box.height / 2 / get_text_height (box, 1));
  for (guint i = 0; i < cells->len; i++)
    {
      const Cell *cell = &g_array_index (cells, Cell, i);

      excess = MAX (excess, measure (style, cell->name, size, TRUE) / room);
      excess = MAX (excess, measure (style, cell->result, size, TRUE) / room);
      excess =
          MAX (excess, measure (style, cell->details, DETAILS_SCALE * size, FALSE) / details_room);
    }
  return floor (size * MAX (1 / excess, LEAST_TEXT_SCALE));
}

static void
draw_cell (const Cell *cell,
           cairo_t *cr,
           const PtStyle *style,
           PtRect box,
           PtRect view,
           double size)
{
  double line = LINE_HEIGHT * size, middle = box.x + box.width / 2, room = get_text_width (box);
  PtRect graph = { box.x, box.y + line, box.width, box.height - get_text_height (box, size) };
  PtPoint name = { middle, box.y + line / 2 };
  PtPoint result = { middle, graph.y + graph.height + line / 2 };
  PtPoint details = { middle, result.y + line * (1 + DETAILS_SCALE) / 2 };
  PtTextFormat format = { size, TRUE, PT_ANCHOR_CENTER, room };

  if (is_wide (box))
    {
      format.anchor = PT_ANCHOR_LEFT;
      name.x = box.x;
      result = (PtPoint){ box.x + room, name.y };
      details = (PtPoint){ box.x + 2 * room, name.y };
    }
  pt_figure_draw_graph_on_slide (cell->diagram, cr, style, pt_rect_grow (graph, -GRAPH_MARGIN),
                                 view);
  pt_draw_text (cr, style, name, cell->name, &format);

  format.bold = cell->is_fastest;
  format.color = cell->is_fastest ? style->accent : style->ink;
  pt_draw_text (cr, style, result, cell->loads != NULL ? cell->result : "?", &format);

  format = (PtTextFormat){ DETAILS_SCALE * size, FALSE, format.anchor,
                           is_wide (box) ? box.width - 2 * room : room, .color = style->dim };
  if (cell->loads != NULL)
    pt_draw_text (cr, style, details, cell->details, &format);
}

static void
draw (cairo_t *cr, const PtStyle *style, double width, double height, gpointer user_data)
{
  const Subject *self = user_data;
  g_autoptr (GArray) cells = list_cells (self);
  PtRect room = { 0, 0, width, height };
  double size = self->is_pair ? PAIR_TEXT_SIZE : OVERVIEW_TEXT_SIZE;
  guint n_rows = choose_rows (self, room, cells->len, size);
  guint n_columns = (cells->len + n_rows - 1) / n_rows;
  PtRect box = divide_room (room, cells->len, n_rows);

  size = fit_text (cells, style, box, size);
  for (guint i = 0; i < cells->len; i++)
    {
      guint row = i / n_columns;

      box.x = i % n_columns * (box.width + GAP);
      box.y = row * (box.height + GAP);
      draw_cell (&g_array_index (cells, Cell, i), cr, style, box, self->view, size);
    }
  pt_figure_draw_cost (pt_diagram_get_data (self->panels->diagram)->graph->machine,
                       self->panels->cost, cr, style, (PtPoint){ width, height + GAP });
}

static char *
write_table (const PtStyle *style, gpointer user_data)
{
  static const PtReportColumn columns[] = {
    { "name", NULL, PT_COLUMN_TEXT },
    { "np", NULL, PT_COLUMN_NUMBER },
    { "cut", NULL, PT_COLUMN_REAL },
    { "tk", NULL, PT_COLUMN_REAL },
    { 0 },
  };
  g_autoptr (GArray) cells = list_cells (user_data);
  g_autoptr (PtReport) report = pt_report_new (columns);

  for (guint i = 0; i < cells->len; i++)
    {
      const Cell *cell = &g_array_index (cells, Cell, i);
      const PtGraph *graph = pt_diagram_get_data (cell->diagram)->graph;
      const PtLoads *loads = cell->loads;

      pt_report_add_text (report, cell->name);
      pt_report_add_number (report, loads != NULL ? (double) loads->n_used : NAN);
      pt_report_add_number (report, loads != NULL ? pt_ticks_to_time (graph, loads->cut) : NAN);
      pt_report_add_number (report, loads != NULL ? pt_ticks_to_time (graph, loads->tk) : NAN);
    }
  return pt_report_dup_csv (report);
}

static void
subject_free (gpointer data)
{
  pt_panels_unref (((Subject *) data)->panels);
  g_free (data);
}

static PtPicture *
make_slide (Subject subject)
{
  PtPicture *picture;

  g_atomic_rc_box_acquire (subject.panels);
  picture =
      pt_picture_new (subject.is_pair ? _ ("Side by side") : _ ("All methods"), PT_SLIDE_WIDTH,
                      PT_SLIDE_HEIGHT, draw, g_memdup2 (&subject, sizeof subject), subject_free);
  pt_picture_set_slide (picture, subject.panels->title);
  pt_picture_set_writer (picture, PT_PICTURE_CSV, write_table);
  return picture;
}

static PtPicture *
make_picture (Subject subject)
{
  PtPicture *picture = make_slide (subject);

  subject.view = subject.panels->view;
  if (subject.view.width > 0)
    pt_picture_set_zoomed (picture, make_slide (subject));
  return picture;
}

static PtPicture *
make_pair (const guint sides[2], gpointer user_data)
{
  const Subject *other = user_data;

  return make_picture ((Subject){ other->panels, TRUE, { sides[0], sides[1] } });
}

PtPicture *
pt_panels_dup_pair (PtPanels *self, guint left, guint right)
{
  PtPicturePairing pairing = { .sides = { left, right }, .make = make_pair };
  PtPicture *picture;

  g_return_val_if_fail (MAX (left, right) < self->panels->len, NULL);

  pairing.names = g_new0 (char *, self->panels->len + 1);
  for (guint i = 0; i < self->panels->len; i++)
    pairing.names[i] = g_strdup (g_array_index (self->panels, Panel, i).name);
  picture = make_picture ((Subject){ self, TRUE, { left, right } });
  pt_picture_set_pairing (picture, &pairing);
  return picture;
}

PtPicture *
pt_panels_dup_overview (PtPanels *self)
{
  g_return_val_if_fail (self->panels->len > 0, NULL);

  return make_picture ((Subject){ self });
}
