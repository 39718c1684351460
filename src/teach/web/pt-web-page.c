/* Fills in resources/web/page.html. Users' text enters it in two ways only: escaped as markup, or
 * in the JSON, whose every "<" is escaped so that nothing can end its element. */

#include "teach/web/pt-web-page.h"

#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "layout/pt-layout.h"
#include "model/machine/pt-machine.h"
#include "teach/pt-web-resources.h"
#include "teach/web/pt-web-data.h"

/* In the order that they run. */
static const char *const scripts[] = {
  "exercise.js",   "loads.js",     "answer-line.js", "work.js", "placement.js",
  "graph-view.js", "bars-view.js", "hand-in.js",     "main.js",
};

static void
append_source (GString *out, const char *name)
{
  g_autofree char *path = g_strconcat ("/org/partita/Partita/web/", name, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (pt_web_get_resource (), path, 0, NULL);

  g_string_append (out, g_bytes_get_data (bytes, NULL));
}

static void
append_text (GString *out, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text != NULL ? text : "", -1);

  g_string_append (out, escaped);
}

static void
append_exercise (GString *out, const PtContents *contents)
{
  g_autoptr (GBytes) json = pt_web_data_write (contents);
  g_autoptr (GString) text =
      g_string_new_len (g_bytes_get_data (json, NULL), (gssize) g_bytes_get_size (json));

  g_string_replace (text, "<", "\\u003c", 0);
  g_string_append (out, text->str);
}

static gboolean
fill_in (const GMatchInfo *match, GString *out, gpointer data)
{
  const PtContents *contents = data;
  g_autofree char *name = g_match_info_fetch (match, 1);

  if (g_str_equal (name, "TITLE"))
    append_text (out, contents->title);
  else if (g_str_equal (name, "VARIANT"))
    append_text (out, contents->variant);
  else if (g_str_equal (name, "NO_SCRIPT"))
    append_text (out,
                 _ ("This page needs JavaScript. Open it in a browser, and not in a preview."));
  else if (g_str_equal (name, "STYLE"))
    append_source (out, "page.css");
  else if (g_str_equal (name, "EXERCISE"))
    append_exercise (out, contents);
  else
    for (gsize i = 0; i < G_N_ELEMENTS (scripts); i++)
      append_source (out, scripts[i]);
  return FALSE;
}

/* Returns: (transfer full): @contents with a title, a challenge and positions. */
static PtContents *
complete (const PtContents *contents, const char *title)
{
  PtContents *copy = pt_contents_copy (contents);
  gboolean has_count = copy->target_groups > 0 && copy->variant == NULL;

  if (copy->title == NULL)
    copy->title = g_strdup (title);
  if (copy->challenge == NULL)
    {
      copy->challenge =
          pt_challenge_new (has_count ? PT_CHALLENGE_BEST : PT_CHALLENGE_FEWEST, NULL);
      copy->challenge->instructions = g_strdup (copy->notes);
    }
  if (copy->positions == NULL)
    {
      g_autofree PtPoint *points = pt_layout_automatic (copy->graph, 0, NULL, NULL);

      pt_contents_set_positions (copy, points);
    }
  return copy;
}

gboolean
pt_web_page_check (const PtGraph *graph, GError **error)
{
  if (graph->n_vertices > 0 && graph->n_vertices <= PT_WEB_MAX_VERTICES &&
      graph->n_edges <= PT_WEB_MAX_EDGES &&
      (graph->machine == NULL || graph->machine->n_ranks <= PT_WEB_MAX_RANKS))
    return TRUE;

  g_set_error (error, PT_ERROR, PT_ERROR_TOO_LARGE,
               _ ("A web page holds from 1 to %u tasks, up to %u messages, and a machine of up to "
                  "%u processors."),
               PT_WEB_MAX_VERTICES, PT_WEB_MAX_EDGES, PT_WEB_MAX_RANKS);
  return FALSE;
}

GBytes *
pt_web_page_write (const PtContents *contents, const char *title, GError **error)
{
  g_autoptr (PtGraph) graph = pt_graph_new_on_machine (contents->graph, contents->machine);
  g_autoptr (GRegex) blank = g_regex_new ("@([A-Z_]+)@", 0, 0, NULL);
  g_autoptr (GString) template = g_string_new (NULL);
  g_autoptr (PtContents) posed = NULL;
  char *page;

  if (!pt_web_page_check (graph, error))
    return NULL;

  posed = complete (contents, title);
  append_source (template, "page.html");
  page = g_regex_replace_eval (blank, template->str, -1, 0, 0, fill_in, posed, NULL);
  return g_bytes_new_take (page, strlen (page));
}
