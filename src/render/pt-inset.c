#include "render/pt-inset.h"

#include <math.h>

/* The inset's share of the shorter side of the picture. */
#define INSET 0.27

static void
draw_inset (const PtDiagram *diagram,
            cairo_t *cr,
            const PtStyle *style,
            PtRect place,
            const PtViewport *viewport)
{
  double side = place.width;
  PtDiagramData data = *pt_diagram_get_data (diagram);
  g_autoptr (PtDiagram) small = NULL;
  PtViewport whole;
  PtPoint corner;
  double scale;

  data.thumbnail = TRUE;
  small = pt_diagram_new (&data, diagram);
  whole = pt_diagram_fit (small, style, side, side);
  corner = pt_viewport_to_screen (&whole, pt_viewport_to_world (viewport, (PtPoint){ 0, 0 }));
  scale = whole.zoom / viewport->zoom;

  cairo_save (cr);
  cairo_translate (cr, place.x, place.y);
  cairo_rectangle (cr, 0, 0, side, side);
  cairo_clip (cr);
  pt_set_color (cr, style->background);
  cairo_paint (cr);
  pt_diagram_draw (small, cr, style, &whole);

  cairo_rectangle (cr, 0, 0, side, side);
  cairo_rectangle (cr, corner.x, corner.y, scale * viewport->width, scale * viewport->height);
  pt_set_color (cr, style->ink);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
pt_inset_draw (const PtDiagram *diagram,
               cairo_t *cr,
               const PtStyle *style,
               PtRect box,
               const PtViewport *viewport)
{
  double side = round (INSET * MIN (box.width, box.height));
  double caption = pt_diagram_get_caption_height (diagram, style, viewport->zoom);
  PtRect place = { 0, box.height - caption - side, side, side };

  cairo_save (cr);
  cairo_translate (cr, box.x, box.y);
  cairo_rectangle (cr, 0, 0, box.width, box.height);
  cairo_clip (cr);
  pt_labels_free (pt_diagram_draw_around (diagram, cr, style, viewport, place));
  pt_diagram_draw_caption (diagram, cr, style, viewport);
  draw_inset (diagram, cr, style, place, viewport);
  cairo_restore (cr);
}
