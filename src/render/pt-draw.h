/* The text and shapes that all pictures share. Any thread may call these. Text is never read as
 * markup, and measures the same on every kind of surface. */

#pragma once

#include <cairo.h>

#include "base/pt-rect.h"
#include "model/pt-graph.h"
#include "render/pt-style.h"

G_BEGIN_DECLS

/* Which point of a text lies at the given place: one horizontal flag, one vertical, or neither. */
typedef enum
{
  PT_ANCHOR_CENTER = 0,
  PT_ANCHOR_LEFT = 1 << 0,
  PT_ANCHOR_RIGHT = 1 << 1,
  PT_ANCHOR_TOP = 1 << 2,
  PT_ANCHOR_BOTTOM = 1 << 3,
} PtAnchor;

/* All zeros, like NULL in its place, is one centred line of ordinary text. */
typedef struct
{
  double size; /* In pixels, or 0 for the style's. */
  gboolean bold;
  PtAnchor anchor;
  double max_width; /* If above 0, longer text ends in an ellipsis, or wraps. */
  gboolean wrap;
  PtColor color; /* If its alpha is 0, the style's ink. */
} PtTextFormat;

/* Returns: the box that @text takes when anchored at @at. */
PtRect
pt_text_measure (const PtStyle *style, PtPoint at, const char *text, const PtTextFormat *format);

/* Returns: the box that it took. */
PtRect pt_draw_text (cairo_t *cr,
                     const PtStyle *style,
                     PtPoint at,
                     const char *text,
                     const PtTextFormat *format);

/* Returns: the box that pt_draw_pill() would take. */
PtRect
pt_pill_measure (const PtStyle *style, PtPoint at, const char *text, const PtTextFormat *format);

/* Draws @text on a rounded plate of @fill; in black or white, unless @format has a colour. */
PtRect pt_draw_pill (cairo_t *cr,
                     const PtStyle *style,
                     PtPoint at,
                     const char *text,
                     const PtTextFormat *format,
                     PtColor fill);

/* Draws @lines on a dark card beside @at, kept inside @bounds. The first line is bold. */
void
pt_draw_tooltip (cairo_t *cr, const PtStyle *style, PtPoint at, const char *lines, PtRect bounds);

/* Fills @box with the colour of @group, and writes on it what it is called on @machine, which may
 * be NULL. */
void pt_draw_swatch (cairo_t *cr,
                     const PtStyle *style,
                     PtRect box,
                     const PtTopology *machine,
                     guint group);

/* Fills @box with slanting lines in the current source: the sign of communication. */
void pt_draw_hatch (cairo_t *cr, const PtStyle *style, PtRect box);

/* Strokes a line in the current source, width and dash. */
void pt_draw_line (cairo_t *cr, PtPoint from, PtPoint to);

/* The same, with a head whose tip is at @to. */
void pt_draw_arrow (cairo_t *cr, PtPoint from, PtPoint to);

void pt_set_color (cairo_t *cr, PtColor color);

/* Dashes lines of the current width, until cairo_restore() or cairo_set_dash(). */
void pt_set_dashed (cairo_t *cr);

/* These add a closed figure to the path. */
void pt_path_circle (cairo_t *cr, PtPoint centre, double radius);
void pt_path_rounded (cairo_t *cr, PtRect box, double radius);
void pt_path_diamond (cairo_t *cr, PtPoint centre, double radius);

static inline gboolean
pt_rect_contains (PtRect box, PtPoint point)
{
  return point.x >= box.x && point.x <= box.x + box.width && point.y >= box.y &&
         point.y <= box.y + box.height;
}

static inline gboolean
pt_rect_overlaps (PtRect a, PtRect b)
{
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

static inline PtRect
pt_rect_grow (PtRect box, double margin)
{
  return (PtRect){ box.x - margin, box.y - margin, box.width + 2 * margin,
                   box.height + 2 * margin };
}

/* Returns: the square round a circle. */
static inline PtRect
pt_rect_around (PtPoint centre, double radius)
{
  return pt_rect_grow ((PtRect){ centre.x, centre.y, 0, 0 }, radius);
}

static inline PtPoint
pt_rect_get_centre (PtRect box)
{
  return (PtPoint){ box.x + box.width / 2, box.y + box.height / 2 };
}

/* Returns: a box of the same size, with its middle at @centre. */
static inline PtRect
pt_rect_centre_on (PtRect box, PtPoint centre)
{
  return (PtRect){ centre.x - box.width / 2, centre.y - box.height / 2, box.width, box.height };
}

G_END_DECLS
