/* DOT, by the reference grammar in libcgraph. */

#include <cgraph.h>
#include <stdio.h>

#include "base/platform/pt-platform.h"
#include "io/formats/pt-dot-screen.h"
#include "io/formats/pt-formats.h"
#include "io/pt-item.h"
#include "text/xml/pt-xml-parser.h"

/* libcgraph 2.42 refuses 16,384 bytes in a row within quotes, so longer texts go on a new line. */
#define MAX_RUN 4096

/* libcgraph keeps its parser, its strings and its error handler in globals. */
G_LOCK_DEFINE_STATIC (cgraph);
static GString *messages;

static int
collect_message (char *fragment)
{
  if (messages->len < 1000)
    g_string_append (messages, fragment);
  return 0;
}

/* The message runs "Error: syntax error in line 3 near 'x'". */
static gboolean
report_syntax (PtReader *reader)
{
  const char *start = strstr (messages->str, "Error");
  const char *line = strstr (start != NULL ? start : messages->str, " line ");
  const char *near = line != NULL ? strstr (line, " near '") : NULL;

  reader->scanner.line = line != NULL ? (guint) g_ascii_strtoull (line + 6, NULL, 10) : 0;
  if (near == NULL)
    return pt_reader_fail (reader, _ ("this is not valid DOT"));
  near += strlen (" near '");
  return pt_reader_fail (reader, _ ("“%s” was not expected here"),
                         pt_word_show ((PtWord){ near, strcspn (near, "'\n") }).text);
}

/* In a label, "\\" is a backslash and "\n", "\l" and "\r" end a line. Graphviz reads entities in
 * the text that it shows. */
static void
set_name (PtReader *reader, guint vertex, const char *text, gboolean is_label, gboolean is_shown)
{
  g_autoptr (GString) name = g_string_new (NULL);
  g_autofree char *shown = NULL;

  for (; *text != '\0'; text++)
    if (text[0] == '\\' && text[1] != '\0' && strchr (is_label ? "\\nlr" : "\\", text[1]) != NULL)
      g_string_append_c (name, *++text == '\\' ? '\\' : ' ');
    else
      g_string_append_c (name, *text);
  if (is_shown)
    shown = pt_dup_without_entities (pt_word (name->str));
  pt_reader_set_name (reader, vertex, pt_word (is_shown ? shown : name->str));
}

static const char *
get_attribute (void *object, const char *name)
{
  const char *value = agget (object, (char *) name);

  return value != NULL ? value : "";
}

/* Programs number their nodes and put the names in labels. Labels of named nodes often hold more
 * than a name, such as the cost. */
static void
name_vertex (PtReader *reader, guint vertex, Agnode_t *node)
{
  const char *id = agnameof (node), *label = get_attribute (node, "label");
  guint64 count;
  double number;

  if (*get_attribute (node, "name") != '\0')
    set_name (reader, vertex, get_attribute (node, "name"), FALSE, FALSE);
  else if (pt_word_to_count (pt_word (id), &count) && *label != '\0' &&
           !aghtmlstr ((char *) label) && strstr (label, "\\N") == NULL &&
           !pt_word_to_number (pt_word (label), &number))
    set_name (reader, vertex, label, TRUE, TRUE);
  else
    set_name (reader, vertex, id, FALSE, *label == '\0' || g_str_equal (label, "\\N"));
}

/* "x,y" or "x,y!", with y growing upwards. */
static void
place_vertex (PtReader *reader, guint vertex, const char *pos)
{
  const char *comma = strchr (pos, ',');
  double x, y;

  if (comma != NULL && pt_number_parse (pos, comma - pos, FALSE, &x) &&
      pt_number_parse (comma + 1, (gssize) strcspn (comma + 1, ",!"), FALSE, &y))
    pt_reader_set_position (reader, vertex, x, -y);
}

static gboolean
read_attributes (PtReader *reader, Agraph_t *graph, void *object, PtItem *item)
{
  static const char *const looks[] = { "pos",         "lp",       "xlp",       "width",
                                       "height",      "fontsize", "margin",    "color",
                                       "fillcolor",   "penwidth", "arrowsize", "minlen",
                                       "peripheries", NULL };
  int kind = item->is_edge ? AGEDGE : AGNODE;

  for (Agsym_t *key = agnxtattr (graph, kind, NULL); key != NULL;
       key = agnxtattr (graph, kind, key))
    if (!g_strv_contains (looks, key->name) &&
        !pt_item_set (item, reader, pt_word (key->name), pt_word (agxget (object, key))))
      return FALSE;
  return TRUE;
}

static gboolean
read_vertex (PtReader *reader, Agraph_t *graph, Agnode_t *node, guint vertex)
{
  PtItem item = pt_item_for_vertex (PT_NONE, "size");
  g_autofree char *owner =
      g_strdup_printf (_ ("vertex “%s”"), pt_word_show (pt_word (agnameof (node))).text);

  item.owner = owner;
  if (!pt_reader_add_vertices (reader, 1) || !read_attributes (reader, graph, node, &item))
    return FALSE;
  item.vertex = vertex;
  pt_item_end_vertex (&item, reader);
  name_vertex (reader, vertex, node);
  place_vertex (reader, vertex, get_attribute (node, "pos"));
  return pt_reader_step (reader);
}

static PtDirection
get_direction (Agraph_t *graph, Agedge_t *edge)
{
  const char *arrow = get_attribute (edge, "dir");

  if (g_str_equal (arrow, "back"))
    return PT_BACKWARD;
  return (*arrow == '\0' ? agisdirected (graph) : g_str_equal (arrow, "forward")) ? PT_FORWARD
                                                                                  : PT_UNDIRECTED;
}

static gboolean
read_edge (PtReader *reader, Agraph_t *graph, Agedge_t *edge, GHashTable *vertices)
{
  PtItem item = pt_item_for_edge ("size");
  PtText tail = pt_word_show (pt_word (agnameof (agtail (edge))));
  g_autofree char *owner = g_strdup_printf (_ ("edge “%s”–“%s”"), tail.text,
                                            pt_word_show (pt_word (agnameof (aghead (edge)))).text);
  guint from = GPOINTER_TO_UINT (g_hash_table_lookup (vertices, agtail (edge)));
  guint to = GPOINTER_TO_UINT (g_hash_table_lookup (vertices, aghead (edge)));
  double weight, label;

  item.owner = owner;
  if (!read_attributes (reader, graph, edge, &item))
    return FALSE;
  weight = pt_item_get_weight (&item, reader);
  if (reader->options->edge_weight == NULL && item.weight != PT_NO_WEIGHT &&
      pt_word_to_number (pt_word (get_attribute (edge, "label")), &label) && label != weight)
    reader->overruled = "label";
  return pt_reader_add_link (reader, from, to, weight, get_direction (graph, edge));
}

static gboolean /* NOLINTNEXTLINE(misc-no-recursion): the nesting is limited */
has_clusters (Agraph_t *graph)
{
  for (Agraph_t *part = agfstsubg (graph); part != NULL; part = agnxtsubg (part))
    if (g_ascii_strncasecmp (agnameof (part), "cluster", strlen ("cluster")) == 0 ||
        has_clusters (part))
      return TRUE;
  return FALSE;
}

static gboolean
read_graph (PtReader *reader, Agraph_t *graph)
{
  g_autoptr (GHashTable) vertices = g_hash_table_new (NULL, NULL);

  for (Agnode_t *node = agfstnode (graph); node != NULL; node = agnxtnode (graph, node))
    {
      guint vertex = g_hash_table_size (vertices);

      g_hash_table_insert (vertices, node, GUINT_TO_POINTER (vertex));
      if (!read_vertex (reader, graph, node, vertex))
        return FALSE;
    }
  for (Agnode_t *node = agfstnode (graph); node != NULL; node = agnxtnode (graph, node))
    for (Agedge_t *edge = agfstout (graph, node); edge != NULL; edge = agnxtout (graph, edge))
      if (!read_edge (reader, graph, edge, vertices))
        return FALSE;
  if (has_clusters (graph))
    pt_reader_notice (reader,
                      _ ("The boxes of clusters were dropped, and the tasks in them were kept."));
  return pt_items_finish (reader);
}

/* Reads on to the end, since libcgraph 2.42 would keep what is left for the next file. */
static gboolean
read_stream (PtReader *reader, FILE *stream)
{
  Agraph_t *graph = agread (stream, NULL);
  gboolean read = graph != NULL && agerrors () < AGERR ? TRUE : report_syntax (reader);
  const char *warning = strstr (messages->str, " line ");

  if (read && warning != NULL)
    pt_reader_notice (reader, _ ("A name on line %u begins with a digit, and was split in two."),
                      (guint) g_ascii_strtoull (warning + 6, NULL, 10));
  for (Agraph_t *other; graph != NULL && (other = agread (stream, NULL)) != NULL;)
    agclose (other);

  read = read && read_graph (reader, graph);
  if (graph != NULL)
    agclose (graph);
  return read;
}

gboolean
pt_dot_read (PtReader *reader)
{
  g_autofree char *text = pt_dot_screen (reader);
  FILE *stream = text != NULL ? pt_platform_open_text (text) : NULL;
  gboolean read;

  if (stream == NULL)
    return pt_reader_fail (reader, _ ("this is not valid DOT"));
  reader->scanner.line = 0;

  G_LOCK (cgraph);
  messages = g_string_new (NULL);
  agseterrf (collect_message);
  agreseterrors ();
  read = read_stream (reader, stream);
  g_string_free (g_steal_pointer (&messages), TRUE);
  G_UNLOCK (cgraph);

  fclose (stream);
  return read;
}

/* Graphviz reads entities in a label, so there an ampersand is one too. */
static void
append_quoted (GString *out, const char *text, gboolean is_label)
{
  g_string_append_c (out, '"');
  for (gsize line_start = out->len; *text != '\0'; text++)
    {
      if (out->len - line_start > MAX_RUN && (*text & 0xc0) != 0x80)
        line_start = g_string_append (out, "\\\n")->len;
      if (*text == '"' || *text == '\\')
        g_string_append_c (out, '\\');
      g_string_append_c (out, *text);
      if (*text == '&' && is_label)
        g_string_append (out, "amp;");
    }
  g_string_append_c (out, '"');
}

static void
append_id (GString *out, const PtGraph *graph, guint vertex, gboolean by_name)
{
  if (by_name)
    append_quoted (out, graph->names[vertex], FALSE);
  else
    g_string_append_printf (out, "%u", vertex + 1);
}

static gboolean
is_dark (guint32 color)
{
  return 299 * (color >> 16) + 587 * (color >> 8 & 0xff) + 114 * (color & 0xff) < 140000;
}

static void
append_node (const PtExport *content, guint v, gboolean by_name, GString *out)
{
  const PtGraph *graph = content->graph;

  append_id (g_string_append (out, "  "), graph, v, by_name);
  g_string_append_printf (out, " [weight=\"%s\"", pt_number_write (graph->vertex_weight[v]).text);
  if (graph->names != NULL && !by_name)
    append_quoted (g_string_append (out, ", name="), graph->names[v], FALSE);
  if (graph->names != NULL && (!by_name || strchr (graph->names[v], '&') != NULL))
    append_quoted (g_string_append (out, ", label="), graph->names[v], TRUE);
  if (content->positions != NULL)
    g_string_append_printf (out, ", pos=\"%s,%s\"", pt_number_write (content->positions[v].x).text,
                            pt_number_write (0 - content->positions[v].y).text);
  if (content->partition != NULL)
    g_string_append_printf (out, ", processor=%u", content->partition->group[v] + 1);
  if (content->partition != NULL && content->get_color != NULL)
    {
      guint32 color = content->get_color (content->partition->group[v]);

      g_string_append_printf (out, ", style=filled, fillcolor=\"#%06x\"%s", color,
                              is_dark (color) ? ", fontcolor=white" : "");
    }
  g_string_append (out, "];\n");
}

void
pt_dot_write (const PtExport *content, GString *out)
{
  const PtGraph *graph = content->graph;
  gboolean by_name = graph->names != NULL && pt_export_has_distinct_names (graph);

  /* To libcgraph, an id that begins with % is one of its own making. */
  for (guint v = 0; by_name && v < graph->n_vertices; v++)
    by_name = graph->names[v][0] != '%';

  g_string_append (out, "graph {\n");
  for (guint v = 0; v < graph->n_vertices; v++)
    append_node (content, v, by_name, out);
  for (guint v = 0; v < graph->n_vertices; v++)
    for (guint32 arc = graph->first_arc[v]; arc < graph->first_arc[v + 1]; arc++)
      if (v < graph->neighbour[arc])
        {
          PtText weight = pt_number_write (graph->arc_weight[arc]);
          gboolean is_cut =
              content->partition != NULL &&
              content->partition->group[v] != content->partition->group[graph->neighbour[arc]];

          append_id (g_string_append (out, "  "), graph, v, by_name);
          append_id (g_string_append (out, " -- "), graph, graph->neighbour[arc], by_name);
          g_string_append_printf (out, " [weight=\"%s\", label=\"%s\"%s];\n", weight.text,
                                  weight.text, is_cut ? ", style=dashed" : "");
        }
  g_string_append (out, "}\n");
}
