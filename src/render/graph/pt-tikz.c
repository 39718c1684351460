#include "render/graph/pt-tikz.h"

#include <math.h>
#include <string.h>

#include "base/pt-i18n.h"
#include "render/graph/paint/pt-painter.h"
#include "render/pt-levels.h"

/* The picture is laid out as on a screen of this size, and a pixel becomes 0.6 pt: 12.6 cm. */
#define SIDE 600.0
#define POINTS_PER_PIXEL 0.6

#define MAX_NAME_CHARACTERS 60

/* In words of TeX's main memory. Of the 5 million in TeX Live 2022, LaTeX and TikZ take 1.9. */
#define NODE_MEMORY 700
#define PATH_MEMORY 100
#define FREE_MEMORY 2500000

/* The ranges that pdfLaTeX sets with no package, in its default font encoding. */
static const gunichar plain_characters[][2] = {
  { 0x0, 0x7e },      { 0xa0, 0xaa },     { 0xac, 0xba },     { 0xbc, 0xcf },
  { 0xd1, 0xdd },     { 0xdf, 0xef },     { 0xf1, 0xfd },     { 0xff, 0x103 },
  { 0x106, 0x10f },   { 0x112, 0x117 },   { 0x11a, 0x125 },   { 0x128, 0x12d },
  { 0x130, 0x137 },   { 0x139, 0x13e },   { 0x141, 0x148 },   { 0x14c, 0x165 },
  { 0x168, 0x171 },   { 0x174, 0x17e },   { 0x218, 0x21b },   { 0x2010, 0x2016 },
  { 0x2018, 0x2019 }, { 0x201c, 0x201d }, { 0x2020, 0x2022 }, { 0x2026, 0x2026 },
  { 0x20ac, 0x20ac }, { 0x2116, 0x2116 }, { 0x2190, 0x2193 },
};

static PtText
write_length (double pixels)
{
  return pt_number_write (round (100 * pixels * POINTS_PER_PIXEL) / 100);
}

/* Appends @text so that LaTeX prints it and does nothing else. */
static void
append_text (GString *out, const char *text, guint max_characters)
{
  static const char specials[] = "\\~^<>|\"";
  static const char *const commands[] = { "textbackslash", "textasciitilde", "textasciicircum",
                                          "textless",      "textgreater",    "textbar" };
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  const char *c = valid;

  for (guint i = 0; *c != '\0' && i < max_characters; i++, c = g_utf8_next_char (c))
    {
      const char *special = strchr (specials, *c);

      /* Only the typewriter font has a straight quotation mark in every font encoding. */
      if (*c == '"')
        g_string_append (out, "\\texttt{\\char34}");
      else if (special != NULL)
        g_string_append_printf (out, "\\%s{}", commands[special - specials]);
      else if (strchr ("#$%&_{}", *c) != NULL)
        g_string_append_printf (out, "\\%c", *c);
      else if (strchr ("[]*-`'", *c) != NULL)
        g_string_append_printf (out, "{%c}", *c);
      else
        g_string_append_unichar (
            out, g_unichar_iscntrl (g_utf8_get_char (c)) ? ' ' : g_utf8_get_char (c));
    }
  if (*c != '\0')
    g_string_append (out, "\\dots");
}

void
pt_tikz_append_color (GString *out, guint number, PtColor color)
{
  g_string_append_printf (out, "  \\definecolor{group%u}{RGB}{%ld,%ld,%ld}\n", number,
                          lround (255 * color.red), lround (255 * color.green),
                          lround (255 * color.blue));
}

static void
append_styles (GString *out, const PtPainter *painter)
{
  const PtPartition *partition = painter->diagram->data.partition;
  PtText size = write_length (MAX (PT_TEXT_SIZE * painter->unit, 9));

  g_string_append_printf (
      out,
      "%% Needs \\usepackage{tikz}. Some letters need fontenc, or LuaLaTeX and a font.\n"
      "\\begin{tikzpicture}[x=1pt, y=-1pt, font=\\sffamily\\fontsize{%s}{%s}\\selectfont,\n"
      "  vertex/.style={circle, inner sep=0pt, minimum size=%spt, draw=#1!75!black, fill=#1},\n"
      "  plate/.style={fill=white, inner sep=1.5pt, rounded corners=3pt},\n"
      "  badge/.style={rounded corners=1.5pt, draw=#1, fill=white, inner sep=2pt, scale=0.75,\n"
      "    shift={(2pt, 2pt)}},\n"
      "  own/.style={draw=#1!82!black}, cut/.style={draw=black!%d%s}]\n",
      size.text, size.text, write_length (2 * painter->radius).text,
      pt_diagram_is_dense (painter->diagram) ? 20 : 100,
      pt_diagram_is_small (painter->diagram) ? ", dashed" : "");

  /* Group 0 is that of vertices in no group. */
  pt_tikz_append_color (out, 0, painter->style->neutral);
  for (guint group = 0; partition != NULL && group < partition->n_groups; group++)
    pt_tikz_append_color (out, group + 1, pt_style_get_group_color (painter->style, group));
  for (guint level = 0; painter->diagram->has_levels && level <= PT_LEVEL_VENDOR; level++)
    g_string_append_printf (out, "  \\definecolor{level%u}{HTML}{%s}\n", level,
                            pt_color_write (pt_level_get_color (painter->style, level)).text + 1);
}

static void
append_vertex_text (GString *out, const PtPainter *painter, guint vertex)
{
  const PtDiagramData *data = &painter->diagram->data;
  guint32 group = pt_diagram_get_group (painter->diagram, vertex);
  PtColor fill =
      group != PT_NONE ? pt_style_get_group_color (painter->style, group) : painter->style->neutral;
  gboolean inside = pt_painter_holds_name (painter, vertex);
  gboolean weighed = painter->detail == PT_DETAIL_FULL || pt_painter_holds_weights (painter);
  g_autofree char *plain_name = pt_painter_dup_name (painter, vertex);
  g_autoptr (GString) name = g_string_new ("\\textbf{");

  append_text (name, plain_name, MAX_NAME_CHARACTERS);
  g_string_append (name, "}");

  g_string_append_printf (out, "  \\node[%s, align=center] at (v%u) {",
                          pt_color_get_ink (fill).red > 0.5 ? "white" : "black", vertex + 1);
  if (inside)
    g_string_append_printf (out, "%s%s", name->str, weighed ? "\\\\" : "");
  if (weighed)
    g_string_append (out, pt_number_write (painter->graph->vertex_weight[vertex]).text);
  g_string_append (out, "};\n");

  if (!inside && (painter->detail == PT_DETAIL_FULL || pt_diagram_is_small (painter->diagram)))
    g_string_append_printf (out, "  \\node[plate, below=1pt] at (v%u.south) {%s};\n", vertex + 1,
                            name->str);
  if (group != PT_NONE)
    g_string_append_printf (out, "  \\node[badge=group%u%s] at (v%u.north east) {%s};\n", group + 1,
                            data->pins != NULL && data->pins[vertex] != PT_NONE ? ", double" : "",
                            vertex + 1,
                            pt_machine_show_group (painter->diagram->machine, group).text);
}

static void
append_edge (GString *out, const PtPainter *painter, PtDiagramEdge edge)
{
  guint32 group = pt_diagram_get_group (painter->diagram, edge.u);
  guint32 other = pt_diagram_get_group (painter->diagram, edge.v);
  guint32 level = pt_diagram_get_level (painter->diagram, group, other);
  double width = pt_painter_get_full_width (painter, edge);
  PtPoint line[2];

  if (level != PT_NONE)
    g_string_append_printf (out, "  \\draw[cut, draw=level%u", MIN (level, PT_LEVEL_VENDOR));
  else if (pt_painter_is_cut (painter, edge))
    g_string_append (out, "  \\draw[cut");
  else if (group == PT_NONE)
    g_string_append (out, "  \\draw[own=gray");
  else
    g_string_append_printf (out, "  \\draw[own=group%u", group + 1);

  g_string_append_printf (
      out, ", line width=%spt] (v%u) -- ",
      write_length (width * pt_painter_get_cut_boldness (painter, group, other)).text, edge.u + 1);
  if (pt_painter_locate_edge (painter, edge, line))
    {
      g_string_append_printf (out, "(%s, %s);\n", write_length (line[1].x).text,
                              write_length (line[1].y).text);
      return;
    }
  if (painter->labelled && !pt_diagram_is_dense (painter->diagram) &&
      (painter->detail == PT_DETAIL_FULL || pt_diagram_is_small (painter->diagram)))
    g_string_append_printf (
        out, "node[plate] {%s} ",
        pt_number_write (pt_graph_get_edge_weight (painter->graph, edge.u, edge.v)).text);
  g_string_append_printf (out, "(v%u);\n", edge.v + 1);
}

char *
pt_tikz_write (const PtDiagram *diagram, const PtStyle *style)
{
  const PtGraph *graph = diagram->data.graph;
  PtViewport viewport = pt_diagram_fit (diagram, style, SIDE, SIDE);
  PtPainter painter = pt_painter_make (diagram, NULL, style, &viewport, 0);
  GString *out = g_string_new (NULL);

  append_styles (out, &painter);
  for (guint v = 0; v < graph->n_vertices; v++)
    {
      PtPoint at = pt_painter_locate (&painter, v);
      guint32 group = pt_diagram_get_group (diagram, v);

      g_string_append_printf (out, "  \\node[vertex=group%u] (v%u) at (%s, %s) {};\n",
                              group != PT_NONE ? group + 1 : 0, v + 1, write_length (at.x).text,
                              write_length (at.y).text);
    }
  for (guint32 u = 0; u < graph->n_vertices; u++)
    for (guint arc = graph->first_arc[u]; arc < graph->first_arc[u + 1]; arc++)
      if (pt_painter_draws_from (&painter, (PtDiagramEdge){ u, graph->neighbour[arc] }))
        append_edge (out, &painter, (PtDiagramEdge){ u, graph->neighbour[arc] });
  for (guint v = 0; painter.labelled && painter.detail >= PT_DETAIL_NAMES && v < graph->n_vertices;
       v++)
    append_vertex_text (out, &painter, v);

  g_string_append (out, PT_TIKZ_END);
  return g_string_free (out, FALSE);
}

char *
pt_tikz_add_heading (const char *tikz, const char *heading)
{
  GString *out;

  g_return_val_if_fail (g_str_has_suffix (tikz, PT_TIKZ_END), NULL);

  out = g_string_new_len (tikz, (gssize) (strlen (tikz) - strlen (PT_TIKZ_END)));
  g_string_append_printf (
      out,
      "  \\node[above=6pt, font=\\sffamily\\bfseries\\large, align=flush center,\n"
      "    text width=%spt] at (current bounding box.north) {",
      write_length (0.9 * SIDE).text);
  append_text (out, heading, G_MAXUINT);
  g_string_append (out, "};\n" PT_TIKZ_END);
  return g_string_free (out, FALSE);
}

static gboolean
is_plain (gunichar c)
{
  for (gsize i = 0; i < G_N_ELEMENTS (plain_characters); i++)
    if (c <= plain_characters[i][1])
      return c >= plain_characters[i][0];
  return FALSE;
}

/* Returns: (transfer full) (nullable): the first character that pdfLaTeX may not know. */
static char *
dup_unusual_character (const char *text, gsize size)
{
  for (const char *c = text; c < text + size; c = g_utf8_next_char (c))
    if (!is_plain (g_utf8_get_char (c)))
      return g_utf8_substring (c, 0, 1);
  return NULL;
}

/* Brackets in names are escaped, so these words occur only as commands. */
static gboolean
may_exhaust_memory (const char *text, gsize size)
{
  gsize memory = 0;

  for (gsize i = 4; i < size && memory <= FREE_MEMORY; i++)
    if (text[i] == '[' && memcmp (text + i - 4, "node", 4) == 0)
      memory += NODE_MEMORY;
    else if (text[i] == '[' && memcmp (text + i - 4, "draw", 4) == 0)
      memory += PATH_MEMORY;
  return memory > FREE_MEMORY;
}

GStrv
pt_tikz_list_warnings (GBytes *tikz)
{
  gsize size;
  const char *text = g_bytes_get_data (tikz, &size);
  g_autoptr (GStrvBuilder) warnings = g_strv_builder_new ();
  g_autofree char *unusual = dup_unusual_character (text, size);

  if (unusual != NULL)
    {
      g_autofree char *warning = g_strdup_printf (
          _ ("Plain pdfLaTeX may stop at “%s”. Load a font encoding that has it, or export PDF."),
          unusual);

      g_strv_builder_add (warnings, warning);
    }
  if (may_exhaust_memory (text, size))
    g_strv_builder_add (warnings, _ ("pdfLaTeX may run out of memory on a graph this large. Use "
                                     "LuaLaTeX, or export PDF."));
  return g_strv_builder_end (warnings);
}
