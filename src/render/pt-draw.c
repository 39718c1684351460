#include "render/pt-draw.h"

#include <math.h>
#include <pango/pangocairo.h>
#include <string.h>

#include "model/machine/pt-machine.h"

/* No line that fits a picture is longer, and shaping a name of a megabyte would take seconds. */
#define MAX_LINE_BYTES 1024

/* A line's height over the size of its text. Fonts disagree, and a fallback font would make one
 * label taller than the next, so single lines are given this height whatever they hold. */
#define LINE_HEIGHT 1.25

/* How far the baseline lies below the middle of a line: half the height of a digit. */
#define BASELINE_DROP 0.35

static const PtTextFormat plain;

/* Pango's objects belong to one thread, and making a layout costs more than using it. */
static PangoLayout *
get_layout (void)
{
  static GPrivate key = G_PRIVATE_INIT (g_object_unref);
  PangoLayout *layout = g_private_get (&key);

  if (layout == NULL)
    {
      PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
      cairo_font_options_t *options = cairo_font_options_create ();

      cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
      cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_SLIGHT);
      cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
      pango_cairo_context_set_font_options (context, options);
      cairo_font_options_destroy (options);
      pango_context_set_round_glyph_positions (context, FALSE);

      layout = pango_layout_new (context);
      g_object_unref (context);
      pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
      pango_layout_set_auto_dir (layout, FALSE);
      g_private_set (&key, layout);
    }
  return layout;
}

/* Each new size loads a font, so a smooth zoom must not ask for every size on the way. */
static double
get_size (const PtStyle *style, const PtTextFormat *format)
{
  return MAX (1, round (2 * (format->size > 0 ? format->size : style->text_size)) / 2);
}

static void
set_text (PangoLayout *layout, const char *text, gboolean wrap)
{
  gsize length = wrap ? strlen (text) : strnlen (text, MAX_LINE_BYTES);
  g_autofree char *valid = g_utf8_make_valid (text, (gssize) length);

  /* Cairo refuses noncharacters, and then draws nothing more. */
  for (char *c = valid; *c != '\0'; c = g_utf8_next_char (c))
    {
      gunichar character = g_utf8_get_char (c);

      if ((character & 0xfffe) == 0xfffe || (character >= 0xfdd0 && character <= 0xfdef))
        memset (c, '?', (gsize) (g_utf8_next_char (c) - c));
      else if (character < ' ' && character != '\n')
        *c = ' ';
    }
  pango_layout_set_text (layout, valid, -1);
}

static PangoLayout *
lay_out (const PtStyle *style, const char *text, const PtTextFormat *format)
{
  PangoLayout *layout = get_layout ();
  PangoFontDescription *font = pango_font_description_new ();
  gboolean limited = format->max_width > 0;
  PangoAlignment alignment = format->anchor & PT_ANCHOR_RIGHT  ? PANGO_ALIGN_RIGHT
                             : format->anchor & PT_ANCHOR_LEFT ? PANGO_ALIGN_LEFT
                                                               : PANGO_ALIGN_CENTER;

  pango_font_description_set_family (font, style->font);
  pango_font_description_set_absolute_size (font, get_size (style, format) * PANGO_SCALE);
  pango_font_description_set_weight (font, format->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);

  pango_layout_set_width (layout, limited ? pango_units_from_double (format->max_width) : -1);
  pango_layout_set_ellipsize (layout, limited && !format->wrap ? PANGO_ELLIPSIZE_END
                                                               : PANGO_ELLIPSIZE_NONE);
  pango_layout_set_single_paragraph_mode (layout, !format->wrap);
  pango_layout_set_alignment (layout, format->wrap ? alignment : PANGO_ALIGN_LEFT);
  set_text (layout, text, format->wrap);
  return layout;
}

static PtRect
anchor_box (PtPoint at, double width, double height, PtAnchor anchor)
{
  PtRect box = { at.x - width / 2, at.y - height / 2, width, height };

  if (anchor & (PT_ANCHOR_LEFT | PT_ANCHOR_RIGHT))
    box.x = anchor & PT_ANCHOR_LEFT ? at.x : at.x - width;
  if (anchor & (PT_ANCHOR_TOP | PT_ANCHOR_BOTTOM))
    box.y = anchor & PT_ANCHOR_TOP ? at.y : at.y - height;
  return box;
}

/* Returns: the box of @layout, and in @corner the place from which to show it. */
static PtRect
place (PangoLayout *layout, double size, PtPoint at, PtAnchor anchor, PtPoint *corner)
{
  PangoRectangle extents;
  gboolean one_line = pango_layout_get_line_count (layout) == 1;
  PtRect box;

  pango_layout_get_extents (layout, NULL, &extents);
  box = anchor_box (at, pango_units_to_double (extents.width),
                    one_line ? size * LINE_HEIGHT : pango_units_to_double (extents.height), anchor);
  *corner = (PtPoint){ box.x - pango_units_to_double (extents.x), box.y };
  if (one_line)
    corner->y += box.height / 2 + size * BASELINE_DROP -
                 pango_units_to_double (pango_layout_get_baseline (layout));
  return box;
}

PtRect
pt_text_measure (const PtStyle *style, PtPoint at, const char *text, const PtTextFormat *format)
{
  PtPoint corner;

  format = format != NULL ? format : &plain;
  return place (lay_out (style, text, format), get_size (style, format), at, format->anchor,
                &corner);
}

PtRect
pt_draw_text (cairo_t *cr,
              const PtStyle *style,
              PtPoint at,
              const char *text,
              const PtTextFormat *format)
{
  PangoLayout *layout;
  PtPoint corner;
  PtRect box;

  format = format != NULL ? format : &plain;
  layout = lay_out (style, text, format);
  box = place (layout, get_size (style, format), at, format->anchor, &corner);

  cairo_save (cr);
  pt_set_color (cr, format->color.alpha > 0 ? format->color : style->ink);
  cairo_move_to (cr, corner.x, corner.y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  cairo_restore (cr);
  return box;
}

PtRect
pt_pill_measure (const PtStyle *style, PtPoint at, const char *text, const PtTextFormat *format)
{
  PtRect box = pt_text_measure (style, at, text, format);
  double size, height;

  format = format != NULL ? format : &plain;
  size = get_size (style, format);
  height = box.height + 0.2 * size;
  return anchor_box (at, MAX (box.width + 0.8 * size, height), height, format->anchor);
}

PtRect
pt_draw_pill (cairo_t *cr,
              const PtStyle *style,
              PtPoint at,
              const char *text,
              const PtTextFormat *format,
              PtColor fill)
{
  PtRect box = pt_pill_measure (style, at, text, format);
  PtTextFormat centred = format != NULL ? *format : plain;

  centred.anchor = PT_ANCHOR_CENTER;
  if (centred.color.alpha == 0)
    centred.color = pt_color_get_ink (fill);

  cairo_save (cr);
  pt_set_color (cr, fill);
  pt_path_rounded (cr, box, get_size (style, &centred) * 0.75);
  cairo_fill (cr);
  cairo_restore (cr);
  pt_draw_text (cr, style, pt_rect_get_centre (box), text, &centred);
  return box;
}

/* Above @at if there is room, and otherwise to one side, so that @at is never covered. */
static PtRect
place_card (PtPoint at, double width, double height, double gap, PtRect bounds)
{
  PtRect card = { at.x - width / 2, at.y - gap - height, width, height };

  if (card.y < bounds.y)
    {
      gboolean right = at.x + 1.5 * gap + width <= bounds.x + bounds.width;

      card.x = right ? at.x + 1.5 * gap : at.x - 1.5 * gap - width;
      card.y = at.y - height / 2;
    }
  card.x = MAX (bounds.x, MIN (card.x, bounds.x + bounds.width - width));
  card.y = MAX (bounds.y, MIN (card.y, bounds.y + bounds.height - height));
  return card;
}

void
pt_draw_tooltip (cairo_t *cr, const PtStyle *style, PtPoint at, const char *lines, PtRect bounds)
{
  g_auto (GStrv) line = g_strsplit (lines, "\n", -1);
  double size = 0.93 * style->text_size, pitch = 1.35 * size, padding = 0.65 * size, width = 0;
  PtTextFormat format = { .size = size,
                          .anchor = PT_ANCHOR_LEFT,
                          .max_width = CLAMP (bounds.width - 4 * padding, size, 36 * size),
                          .color = { 1, 1, 1, 1 } };
  guint n_lines = g_strv_length (line);
  PtRect card;

  for (guint i = 0; i < n_lines; i++)
    {
      format.bold = i == 0;
      width = MAX (width, pt_text_measure (style, at, line[i], &format).width);
    }
  card = place_card (at, width + 2.4 * padding, n_lines * pitch + 1.4 * padding, size,
                     pt_rect_grow (bounds, -2));

  cairo_save (cr);
  pt_path_rounded (cr, card, 8 * style->scale);
  cairo_set_source_rgba (cr, 0.07, 0.07, 0.09, 0.92);
  cairo_fill_preserve (cr);
  cairo_set_source_rgba (cr, 1, 1, 1, style->flags & PT_STYLE_HIGH_CONTRAST ? 0.9 : 0.18);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
  cairo_restore (cr);

  for (guint i = 0; i < n_lines; i++)
    {
      PtPoint start = { card.x + 1.2 * padding, card.y + 0.7 * padding + (i + 0.5) * pitch };

      format.bold = i == 0;
      pt_draw_text (cr, style, start, line[i], &format);
    }
}

void
pt_draw_swatch (cairo_t *cr,
                const PtStyle *style,
                PtRect box,
                const PtTopology *machine,
                guint group)
{
  PtText name = pt_machine_show_group (machine, group);
  PtColor fill = pt_style_get_group_color (style, group);
  PtTextFormat format = { .size = MIN (0.93 * style->text_size, 0.7 * box.height),
                          .bold = TRUE,
                          .color = pt_color_get_ink (fill) };

  cairo_save (cr);
  pt_path_rounded (cr, box, 0.28 * box.height);
  pt_set_color (cr, fill);
  cairo_fill_preserve (cr);
  pt_set_color (cr,
                pt_color_with_alpha (style->ink, style->flags & PT_STYLE_HIGH_CONTRAST ? 1 : 0.12));
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
  cairo_restore (cr);

  format.size *=
      MIN (1, 0.9 * box.width / pt_text_measure (style, (PtPoint){ 0 }, name.text, &format).width);
  pt_draw_text (cr, style, pt_rect_get_centre (box), name.text, &format);
}

/* Real lines and not a pattern, which PDF and SVG would hold as a blurred image. */
void
pt_draw_hatch (cairo_t *cr, const PtStyle *style, PtRect box)
{
  double pitch = 5.5 * style->scale;
  int n_lines = (int) ((box.width + box.height) / pitch) + 1;

  cairo_save (cr);
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  cairo_clip (cr);
  for (int i = 0; i <= n_lines; i++)
    {
      cairo_move_to (cr, box.x + i * pitch + 2, box.y - 2);
      cairo_rel_line_to (cr, -box.height - 4, box.height + 4);
    }
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_set_line_width (cr, 1.5 * style->scale);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
pt_draw_line (cairo_t *cr, PtPoint from, PtPoint to)
{
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
  cairo_stroke (cr);
}

void
pt_draw_arrow (cairo_t *cr, PtPoint from, PtPoint to)
{
  double length = hypot (to.x - from.x, to.y - from.y);
  double head = MIN (length, 4 + 2.6 * cairo_get_line_width (cr));
  PtPoint back;

  if (length == 0)
    return;

  back = (PtPoint){ (from.x - to.x) / length * head, (from.y - to.y) / length * head };
  pt_draw_line (cr, from, (PtPoint){ to.x + 0.8 * back.x, to.y + 0.8 * back.y });
  cairo_move_to (cr, to.x, to.y);
  cairo_line_to (cr, to.x + back.x - 0.45 * back.y, to.y + back.y + 0.45 * back.x);
  cairo_line_to (cr, to.x + back.x + 0.45 * back.y, to.y + back.y - 0.45 * back.x);
  cairo_close_path (cr);
  cairo_fill (cr);
}

void
pt_set_color (cairo_t *cr, PtColor color)
{
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, color.alpha);
}

void
pt_set_dashed (cairo_t *cr)
{
  double width = cairo_get_line_width (cr);
  double dashes[] = { 3.5 + 1.5 * width, 2.5 + width };

  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
}

void
pt_path_circle (cairo_t *cr, PtPoint centre, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  cairo_close_path (cr);
}

void
pt_path_rounded (cairo_t *cr, PtRect box, double radius)
{
  double right = box.x + box.width, bottom = box.y + box.height;

  radius = MIN (radius, MIN (box.width, box.height) / 2);
  cairo_new_sub_path (cr);
  cairo_arc (cr, right - radius, box.y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, right - radius, bottom - radius, radius, 0, G_PI_2);
  cairo_arc (cr, box.x + radius, bottom - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, box.x + radius, box.y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
pt_path_diamond (cairo_t *cr, PtPoint centre, double radius)
{
  cairo_move_to (cr, centre.x, centre.y - radius);
  cairo_line_to (cr, centre.x + radius, centre.y);
  cairo_line_to (cr, centre.x, centre.y + radius);
  cairo_line_to (cr, centre.x - radius, centre.y);
  cairo_close_path (cr);
}
