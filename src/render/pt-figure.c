#include "base/pt-i18n.h"
#include "render/pt-figure-private.h"

static void
parts_clear (gpointer data)
{
  PtFigureParts *self = data;

  g_free (self->title);
  pt_diagram_unref (self->diagram);
  g_clear_pointer (&self->bars, pt_bars_free);
  g_clear_pointer (&self->plot, pt_plot_free);
}

static void
parts_unref (gpointer self)
{
  g_atomic_rc_box_release_full (self, parts_clear);
}

static gboolean
has_points (const PtPlotData *plot)
{
  return plot->curve != NULL && plot->curve->points->len > 0 && !plot->hidden;
}

/* Without @whole, the parts show the whole. With it, they show the views and borrow its work. */
static PtFigureParts *
parts_new (const PtFigureData *data, const PtFigureParts *whole)
{
  const PtGraph *graph = data->diagram.graph;
  PtFigureParts *self = g_atomic_rc_box_new0 (PtFigureParts);
  g_autoptr (PtLoads) loads = NULL;
  PtPlotData plot = data->plot;

  self->title = g_strdup (data->title);
  self->cost = data->cost != NULL ? *data->cost : 1;
  self->diagram = pt_diagram_new (&data->diagram, whole != NULL ? whole->diagram : NULL);
  self->is_spy_unordered = data->is_spy_unordered;
  self->withholds_entries = data->withholds_entries;
  self->omits_note = data->omits_note;
  if (whole != NULL)
    {
      self->view = data->view;
      self->spy_view = data->spy_view;
      self->processors_view = data->processors_view;
    }
  else
    plot.range = (PtPlotRange){ 0 };

  if (has_points (&plot) || plot.n_attempts > 0)
    self->plot = pt_plot_new (&plot);
  if (data->diagram.partition != NULL && graph->n_vertices > 0)
    {
      loads = whole != NULL ? pt_loads_copy (whole->bars->loads)
                            : pt_loads_new (graph, data->diagram.partition);
      self->bars = pt_bars_new (graph, data->diagram.partition, loads, plot.limit);
      self->bars->target = plot.target;
    }
  return self;
}

static gboolean
is_zoomed (const PtFigureParts *self, PtFigure figure)
{
  gboolean graph = self->view.width > 0, spy = self->spy_view.width > 0;
  gboolean curve = self->plot != NULL && pt_plot_get_data (self->plot)->range.last > 0;
  const gboolean zoomed[PT_N_FIGURES] = {
    [PT_FIGURE_SHEET] = graph || curve,
    [PT_FIGURE_SLIDE] = graph || spy,
    [PT_FIGURE_GRAPH] = graph,
    [PT_FIGURE_SPY] = spy,
    [PT_FIGURE_PROCESSORS] = self->processors_view.width > 0,
    [PT_FIGURE_CURVE] = curve,
  };

  return zoomed[figure];
}

static gboolean
offers_csv (const PtFigureParts *self, PtFigure figure)
{
  if (figure == PT_FIGURE_SPY || figure == PT_FIGURE_PROCESSORS)
    return !self->withholds_entries;
  return figure != PT_FIGURE_CURVE || has_points (pt_plot_get_data (self->plot));
}

static PtPicture *
make_picture (PtFigureParts *parts, PtFigure figure)
{
  const PtFigureKind *kind = &pt_figure_kinds[figure];
  PtPoint size = kind->measure != NULL ? kind->measure (parts) : kind->size;
  PtPicture *picture = pt_picture_new (_ (kind->title), size.x, size.y, kind->draw,
                                       g_atomic_rc_box_acquire (parts), parts_unref);

  if (figure == PT_FIGURE_SHEET || figure == PT_FIGURE_SLIDE)
    pt_picture_set_slide (picture, parts->title);
  pt_picture_set_writer (picture, PT_PICTURE_TIKZ, kind->write_tikz);
  if (offers_csv (parts, figure))
    pt_picture_set_writer (picture, PT_PICTURE_CSV, kind->write_csv);
  return picture;
}

/* Returns: (transfer full): those of the figures from @first to @last that are not empty. */
static GPtrArray *
list_figures (const PtFigureData *data, PtFigure first, PtFigure last)
{
  GPtrArray *pictures = g_ptr_array_new_with_free_func ((GDestroyNotify) pt_picture_unref);
  PtFigureParts *whole = parts_new (data, NULL), *zoomed = parts_new (data, whole);

  for (PtFigure figure = first; figure <= last; figure++)
    {
      PtPicture *picture;

      if (((figure == PT_FIGURE_BARS || figure == PT_FIGURE_PROCESSORS) && whole->bars == NULL) ||
          (figure == PT_FIGURE_CURVE && whole->plot == NULL))
        continue;
      picture = make_picture (whole, figure);
      if (is_zoomed (zoomed, figure))
        pt_picture_set_zoomed (picture, make_picture (zoomed, figure));
      if (figure == data->on_screen && figure != PT_FIGURE_SHEET)
        pt_picture_set_on_screen (picture);
      g_ptr_array_add (pictures, picture);
    }
  parts_unref (whole);
  parts_unref (zoomed);
  return pictures;
}

PtPicture *
pt_figure_new (PtFigure figure, const PtFigureData *data)
{
  g_autoptr (GPtrArray) pictures = list_figures (data, figure, figure);

  return pictures->len > 0 ? pt_picture_ref (pictures->pdata[0]) : NULL;
}

GPtrArray *
pt_figure_list (const PtFigureData *data)
{
  return list_figures (data, 0, PT_N_FIGURES - 1);
}

const char *
pt_figure_to_string (PtFigure figure)
{
  return pt_figure_kinds[figure].word;
}
