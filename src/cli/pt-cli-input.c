#include "cli/pt-cli-input.h"

#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "cli/input/pt-cli-import.h"
#include "cli/input/pt-cli-machine.h"
#include "document/join/pt-document-join.h"
#include "document/pt-document-format.h"
#include "layout/pt-layout.h"

PtCliInput *
pt_cli_input_new (PtCli *cli)
{
  PtCliInput *self = g_new0 (PtCliInput, 1);
  GOptionGroup *group =
      g_option_group_new ("import", _ ("Import Options:"),
                          _ ("Show how to override what is guessed about a file"), NULL, NULL);
  /* File names, because GOption would refuse other text that the locale cannot encode. */
  const GOptionEntry entries[] = {
    { "input-format", 0, 0, G_OPTION_ARG_FILENAME, &self->flags.format,
      N_ ("Read the file in this format, whatever it looks like"), N_ ("FORMAT") },
    { "sheet", 0, 0, G_OPTION_ARG_FILENAME, &self->flags.choice,
      N_ ("The sheet of a workbook, by name or number"), N_ ("NAME") },
    { "matrix", 0, 0, G_OPTION_ARG_FILENAME, &self->flags.choice,
      N_ ("The matrix of a MATLAB file, by name or number"), N_ ("NAME") },
    { "encoding", 0, 0, G_OPTION_ARG_FILENAME, &self->flags.encoding,
      N_ ("The encoding of the text, such as windows-1251"), N_ ("NAME") },
    { "separator", 0, 0, G_OPTION_ARG_FILENAME, &self->flags.separator,
      N_ ("What stands between cells"), "comma|semicolon|tab|bar|space" },
    { "header", 0, 0, G_OPTION_ARG_FILENAME, &self->flags.header,
      N_ ("Whether the table has a row of headings"), "yes|no" },
    { "columns", 0, 0, G_OPTION_ARG_FILENAME, &self->flags.columns,
      N_ ("What each column means, such as ignore,source,target,weight"), N_ ("LIST") },
    { "weight", 0, 0, G_OPTION_ARG_FILENAME, &self->flags.weight,
      N_ ("The attribute or column that holds the weights"), N_ ("NAME") },
    { "vertex-weight", 0, 0, G_OPTION_ARG_FILENAME, &self->flags.vertex_weight,
      N_ ("The same for tasks only"), N_ ("NAME") },
    { "edge-weight", 0, 0, G_OPTION_ARG_FILENAME, &self->flags.edge_weight,
      N_ ("The same for messages only"), N_ ("NAME") },
    { "symmetrize", 0, 0, G_OPTION_ARG_FILENAME, &self->flags.symmetrize,
      N_ ("Combine the mirror cells of an asymmetric matrix"), "sum|mean|max" },
    { "use-values", 0, 0, G_OPTION_ARG_NONE, &self->flags.use_values,
      N_ ("Take the values of a Matrix Market file as weights"), NULL },
    { "row-entries", 0, 0, G_OPTION_ARG_NONE, &self->flags.row_entries,
      N_ ("Let each row of a sparse matrix take as long as it has entries"), NULL },
    { "directed", 0, 0, G_OPTION_ARG_NONE, &self->flags.directed,
      N_ ("In an edge list or JSON, let each source come before its target"), NULL },
    { "row-order", 0, 0, G_OPTION_ARG_FILENAME, &self->flags.row_order,
      N_ ("Whether rows that name no task follow the graph’s file or the tasks’ numbers"),
      "file|number" },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry joins[] = {
    { "positions", 0, 0, G_OPTION_ARG_FILENAME, &self->flags.positions,
      N_ ("Take the positions of the tasks from these coordinates"), N_ ("FILE") },
    { "vertex-table", 0, 0, G_OPTION_ARG_FILENAME, &self->flags.vertex_table,
      N_ ("Take names, times, positions and processors from this table"), N_ ("FILE") },
    { "machine", 0, 0, G_OPTION_ARG_FILENAME, &self->flags.machine,
      N_ ("Use the machine in this hostfile or document (default: the document’s own)"),
      N_ ("FILE") },
    { "no-machine", 0, 0, G_OPTION_ARG_NONE, &self->flags.no_machine,
      N_ ("Use identical processors, even if the document has a machine"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  g_option_group_set_translation_domain (group, GETTEXT_PACKAGE);
  g_option_group_add_entries (group, entries);
  g_option_context_add_group (cli->options, group);
  g_option_context_add_main_entries (cli->options, joins, GETTEXT_PACKAGE);
  return self;
}

void
pt_cli_input_free (PtCliInput *self)
{
  g_clear_pointer (&self->graph, pt_graph_unref);
  g_free (self->positions);
  g_clear_pointer (&self->partition, pt_partition_unref);
  g_free (self->pins);
  g_strfreev (self->notices);
  g_strfreev (self->timed_notices);
  g_clear_pointer (&self->dependencies, g_bytes_unref);
  g_clear_pointer (&self->critical_path, pt_critical_path_unref);
  g_clear_pointer (&self->document, pt_contents_unref);
  g_clear_pointer (&self->join, pt_join_unref);
  g_clear_pointer (&self->machine, pt_topology_unref);
  g_free (self->flags.machine);
  g_free (self->flags.positions);
  g_free (self->flags.vertex_table);
  g_free (self->flags.row_order);
  g_free (self->flags.format);
  g_free (self->flags.choice);
  g_free (self->flags.encoding);
  g_free (self->flags.separator);
  g_free (self->flags.header);
  g_free (self->flags.columns);
  g_free (self->flags.weight);
  g_free (self->flags.vertex_weight);
  g_free (self->flags.edge_weight);
  g_free (self->flags.symmetrize);
  g_free (self);
}

/* Sets what further files can change. */
static void
take_contents (PtCliInput *self, const PtContents *contents)
{
  g_clear_pointer (&self->graph, pt_graph_unref);
  g_clear_pointer (&self->partition, pt_partition_unref);
  g_free (self->positions);
  g_free (self->pins);

  self->graph = pt_contents_dup_problem (contents);
  self->positions =
      g_memdup2 (pt_contents_get_points (contents), contents->graph->n_vertices * sizeof (PtPoint));
  /* Every document has a partition, but one that nobody has touched says nothing. */
  if (contents->partition->n_groups > 1)
    self->partition = pt_partition_ref (contents->partition);
  self->pins = pt_contents_dup_pins (contents);
}

static gboolean
read_document (PtCliInput *self, GBytes *bytes, const char *name, GError **error)
{
  PtContents *document = self->document = pt_contents_read (bytes, name, error);
  g_autoptr (GStrvBuilder) notices = g_strv_builder_new ();
  g_autofree char *scaled = NULL;
  gboolean fits = TRUE;

  if (document == NULL)
    return FALSE;
  if (document->graph->n_vertices == 0 && !self->allow_empty)
    return pt_error_at (error, PT_ERROR_INVALID, name, 0, _ ("the document has no tasks"));
  if (document->variant != NULL && !self->allow_exercise)
    return pt_error_at (error, PT_ERROR_INVALID, name, 0,
                        _ ("this is a homework exercise, to be solved by hand in the window"));

  if (self->machine != NULL || self->flags.no_machine)
    fits = pt_cli_change_machine (document, self->machine, notices);
  take_contents (self, document);
  if (!fits)
    g_clear_pointer (&self->partition, pt_partition_unref);
  self->dependencies = pt_contents_dup_dependencies (document);
  self->speedup = document->target;
  scaled =
      g_strdup_printf (_ ("Message times are scaled ×%s"), pt_number_show (document->cost).text);
  if (document->cost != 1)
    g_strv_builder_add (notices, scaled);
  self->notices = g_strv_builder_end (notices);
  self->format = "partita";
  return TRUE;
}

PtContents *
pt_cli_input_dup_contents (const PtCliInput *self)
{
  g_autofree PtPoint *points = NULL;
  PtContents *contents;

  if (self->document != NULL)
    contents = pt_contents_copy (self->document);
  else
    {
      points = g_memdup2 (self->positions, self->graph->n_vertices * sizeof (PtPoint));
      contents = pt_contents_new (self->machine != NULL ? self->graph->plain : self->graph, NULL);
      pt_contents_set_machine (contents, self->machine, NULL);
      pt_contents_set_dependencies (contents, self->dependencies);
    }
  if (points != NULL && pt_layout_rescale (self->graph, points))
    pt_contents_set_positions (contents, points);
  if (self->partition != NULL)
    pt_contents_set_partition (contents, self->partition);
  return contents;
}

static void
append_notices (PtCliInput *self, GStrv more)
{
  g_autoptr (GStrvBuilder) all = g_strv_builder_new ();

  g_strv_builder_addv (all, (const char **) self->notices);
  g_strv_builder_addv (all, (const char **) more);
  g_strfreev (self->notices);
  self->notices = g_strv_builder_end (all);
}

/* This comes last, when the graph has its final times. */
static void
find_critical_path (PtCliInput *self)
{
  g_autofree char *notice = NULL;

  self->critical_path = pt_critical_path_new (self->graph, self->dependencies);
  if (self->critical_path == NULL || self->graph->serial_ticks == 0)
    return;
  notice = pt_critical_path_describe (self->critical_path, self->graph);
  append_notices (self, (char *[]){ notice, NULL });
}

static void
print_notices (const char *name, GStrv notices)
{
  for (guint i = 0; notices[i] != NULL; i++)
    g_printerr ("%s: %s\n", name, notices[i]);
}

PtPartition *
pt_cli_input_load_partition (const PtCliInput *self, PtCli *cli, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GBytes) bytes = pt_cli_load (cli, path, error);
  g_autoptr (PtJoin) join =
      pt_join_new (self->graph, self->join != NULL ? self->join->by_id : NULL);

  join->row_order = self->row_order;
  join->machine = self->graph->machine;
  if (bytes == NULL || !pt_join_read (join, PT_JOIN_PARTITION, bytes, name, cli->interrupt, error))
    return NULL;
  print_notices (name, join->notices);
  if (join->differs_by_number)
    g_printerr ("%s: %s\n", name, _ ("To take them by number, add --row-order number."));
  return pt_partition_ref (g_array_index (join->partitions, PtNamedPartition, 0).partition);
}

PtPartition *
pt_cli_input_dup_partition (const PtCliInput *self, PtCli *cli, const char *path, GError **error)
{
  if (path != NULL)
    return pt_cli_input_load_partition (self, cli, path, error);
  if (self->partition != NULL)
    return pt_partition_ref (self->partition);

  /* On a machine, all on P0 is one choice among others. */
  if (self->graph->machine != NULL && self->document != NULL &&
      self->document->partition->n_groups == 1)
    return pt_partition_ref (self->document->partition);
  pt_cli_refuse (error, _ ("The graph comes with no partition, so name a file that holds one."));
  return NULL;
}

/* A file that a flag names. All is NULL if the flag was not given. */
typedef struct
{
  char *name;
  GBytes *bytes;
  GStrv notices;
} Extra;

static void
extra_clear (Extra *self)
{
  g_free (self->name);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_strfreev (self->notices);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Extra, extra_clear)

static gboolean
load_extra (Extra *extra, PtCli *cli, const char *path, GError **error)
{
  if (path == NULL)
    return TRUE;
  pt_cli_protect_always (cli, path);
  extra->name = g_filename_display_name (path);
  extra->bytes = pt_cli_load (cli, path, error);
  return extra->bytes != NULL;
}

static gboolean
join_extra (PtJoin *join, PtJoinKind kind, Extra *extra, PtCli *cli, GError **error)
{
  if (extra->bytes == NULL)
    return TRUE;
  if (!pt_join_read (join, kind, extra->bytes, extra->name, cli->interrupt, error))
    return FALSE;
  extra->notices = g_strdupv (join->notices);
  return TRUE;
}

/* Only a document's positions are in pixels. Others stay in their file's unit, unless added
 * vertices need a place among them. */
static gboolean
apply_join (PtCliInput *self, GError **error)
{
  PtJoin *join = self->join;
  g_autoptr (PtContents) before = pt_cli_input_dup_contents (self);
  g_autoptr (PtContents) after = NULL;

  if (self->document == NULL && join->graph->n_vertices == self->graph->n_vertices)
    pt_contents_set_positions (before, self->positions);
  if (self->document != NULL && join->positions != NULL)
    pt_layout_rescale (join->graph, join->positions);
  after = pt_contents_join (before, join, error);
  if (after == NULL)
    return FALSE;

  take_contents (self, after);
  if (self->partition == NULL && join->partitions->len > 0)
    self->partition = pt_partition_ref (after->partition);
  if (self->document != NULL)
    {
      pt_contents_unref (self->document);
      self->document = g_steal_pointer (&after);
    }
  return TRUE;
}

static gboolean
join_extras (PtCliInput *self,
             PtCli *cli,
             Extra *table,
             Extra *positions,
             const char *weight_column,
             GError **error)
{
  g_autoptr (PtGraph) plain = NULL;

  if (table->bytes == NULL && positions->bytes == NULL)
    return TRUE;
  plain =
      pt_graph_new_on_machine (self->document != NULL ? self->document->graph : self->graph, NULL);
  self->join = pt_join_new (plain, NULL);
  self->join->machine = self->graph->machine;
  self->join->row_order = self->row_order;
  self->join->weight_column = weight_column;
  if (!join_extra (self->join, PT_JOIN_VERTEX_TABLE, table, cli, error) ||
      !join_extra (self->join, PT_JOIN_POSITIONS, positions, cli, error) ||
      !apply_join (self, error))
    return FALSE;
  if (self->join->has_weights && self->timed_notices != NULL)
    {
      g_strfreev (self->notices);
      self->notices = g_steal_pointer (&self->timed_notices);
    }
  return TRUE;
}

static void
report_extra (PtCliInput *self, const Extra *extra)
{
  if (extra->notices == NULL)
    return;
  print_notices (extra->name, extra->notices);
  append_notices (self, extra->notices);
}

static gboolean
read_graph (PtCliInput *self, PtCli *cli, const char *path, const char *name, GError **error)
{
  g_autoptr (GBytes) bytes = pt_cli_load (cli, path, error);

  if (bytes == NULL)
    return FALSE;
  return self->flags.format == NULL && pt_document_format_detect (bytes, name)
             ? read_document (self, bytes, name, error)
             : pt_cli_input_import (self, cli, bytes, name, error);
}

gboolean
pt_cli_input_read_machine (PtCliInput *self, PtCli *cli, const char *graph_path, GError **error)
{
  const char *path = self->flags.machine;

  if (path == NULL)
    return TRUE;
  if (self->flags.no_machine)
    return pt_cli_refuse (error, _ ("Give either --machine or --no-machine, not both."));
  if (g_strcmp0 (path, graph_path) != 0)
    pt_cli_protect_always (cli, path);
  self->machine = pt_cli_load_machine (cli, path, error);
  return self->machine != NULL;
}

gboolean
pt_cli_input_read (PtCliInput *self, PtCli *cli, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *weight_column = NULL;
  g_auto (Extra) table = { 0 };
  g_auto (Extra) positions = { 0 };
  int order = -1;

  if (!pt_cli_choose ("--row-order", self->flags.row_order, "file, number", &order, error) ||
      !pt_cli_input_read_machine (self, cli, path, error) ||
      !load_extra (&table, cli, self->flags.vertex_table, error) ||
      !load_extra (&positions, cli, self->flags.positions, error))
    return FALSE;
  self->row_order = PT_ROW_ORDER_FILE + order;
  if (table.bytes != NULL && self->flags.vertex_weight != NULL &&
      pt_join_has_column (table.bytes, table.name, self->flags.vertex_weight))
    weight_column = g_steal_pointer (&self->flags.vertex_weight);

  if (!read_graph (self, cli, path, name, error) ||
      !join_extras (self, cli, &table, &positions, weight_column, error))
    return FALSE;
  find_critical_path (self);
  print_notices (name, self->notices);
  report_extra (self, &table);
  report_extra (self, &positions);
  return TRUE;
}
