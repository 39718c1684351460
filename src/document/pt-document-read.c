/* The members may stand in any order, so a first pass finds them all. The version is then checked
 * before anything that a newer release might have changed. */

#include "document/pt-document-format.h"

#include "base/pt-i18n.h"
#include "document/machine/pt-machine-json.h"
#include "document/pt-contents-private.h"
#include "document/scenes/pt-scene-json.h"
#include "model/pt-graph-builder.h"

#define MAX_COORDINATE 1e12

/* Empty groups keep the others' colours, but each takes memory and a bar. */
#define MAX_EMPTY_GROUPS 1000

enum
{
  FORMAT,
  VERSION,
  TITLE,
  NOTES,
  EXERCISE,
  CHALLENGE,
  TARGET,
  PROCESSORS,
  MESSAGE_COST,
  MACHINE,
  NAMES,
  WEIGHTS,
  EDGES,
  DEPENDENCIES,
  POSITIONS,
  PARTITION,
  PINS,
  ATTEMPTS,
  SCENES,
  N_KEYS,
};

static const char *const keys[N_KEYS + 1] = {
  "format",     "version",      "title",   "notes",    "task",    "challenge", "target",
  "processors", "message_cost", "machine", "names",    "weights", "edges",     "dependencies",
  "positions",  "partition",    "pins",    "attempts", "scenes",
};

gboolean
pt_document_format_detect (GBytes *bytes, const char *name)
{
  g_auto (PtJsonReader) reader = { 0 };
  const char *values[N_KEYS] = { 0 };

  pt_json_reader_init (&reader, bytes, name);
  if (pt_json_reader_peek (&reader) != '{')
    return FALSE;
  if (pt_document_format_has_suffix (name))
    return TRUE;
  pt_json_reader_find_members (&reader, keys, values);
  return pt_json_reader_holds_string (&reader, values[FORMAT], "partita");
}

/* Reads a number from 1 to @count, and makes it count from 0. */
static guint32
read_index (PtJsonReader *reader, const char *key, guint count)
{
  return (guint32) pt_json_reader_read_within (reader, key, 1, count, TRUE) - 1;
}

/* Steps to item @index of a list that must have one for each vertex. */
static gboolean
next_vertex (PtJsonReader *reader, const char *key, guint index, guint n_vertices)
{
  if (pt_json_reader_next_item (reader, index) != (index < n_vertices))
    pt_json_reader_fail (reader, PT_ERROR_INVALID,
                         ngettext ("“%s” must have %u item, one for each vertex",
                                   "“%s” must have %u items, one for each vertex", n_vertices),
                         key, n_vertices);
  return reader->error == NULL && index < n_vertices;
}

static void
read_vertices (PtJsonReader *reader, const char *const *values, PtGraphBuilder *builder)
{
  guint n = 0;

  pt_json_reader_seek_required (reader, values[WEIGHTS], keys[WEIGHTS]);
  for (; pt_json_reader_next_item (reader, n); n++)
    if (n == PT_MAX_VERTICES)
      pt_json_reader_fail (reader, PT_ERROR_TOO_LARGE, _ ("there are more than %u vertices"), n);
    else
      pt_graph_builder_add_vertex (
          builder, NULL,
          pt_json_reader_read_within (reader, keys[WEIGHTS], 0, PT_MAX_WEIGHT, FALSE));

  if (pt_json_reader_seek (reader, values[NAMES]))
    for (guint v = 0; next_vertex (reader, keys[NAMES], v, n); v++)
      {
        g_autofree char *name = pt_json_reader_read_string (reader);

        pt_graph_builder_set_name (builder, v, name);
      }
}

static void
read_edges (PtJsonReader *reader, PtGraphBuilder *builder)
{
  guint n = pt_graph_builder_get_n_vertices (builder);

  for (guint e = 0; pt_json_reader_next_item (reader, e); e++)
    {
      guint32 u, v;
      double weight;

      pt_json_reader_expect (reader, '[');
      u = read_index (reader, keys[EDGES], n);
      pt_json_reader_expect (reader, ',');
      v = read_index (reader, keys[EDGES], n);
      pt_json_reader_expect (reader, ',');
      weight = pt_json_reader_read_within (reader, keys[EDGES], 0, PT_MAX_WEIGHT, FALSE);
      pt_json_reader_expect (reader, ']');

      if (u == v)
        pt_json_reader_fail (reader, PT_ERROR_INVALID, _ ("an edge joins vertex %u to itself"),
                             u + 1);
      if (e == PT_MAX_EDGES)
        pt_json_reader_fail (reader, PT_ERROR_TOO_LARGE, _ ("there are more than %u edges"), e);
      if (reader->error == NULL)
        pt_graph_builder_add_edge (builder, u, v, weight);
    }
}

static void
read_dependencies (PtJsonReader *reader, PtContents *contents)
{
  g_autoptr (GByteArray) all = g_byte_array_new ();
  g_autoptr (GBytes) dependencies = NULL;

  for (guint i = 0; pt_json_reader_next_item (reader, i); i++)
    {
      PtDependency dependency;

      pt_json_reader_expect (reader, '[');
      dependency.before = read_index (reader, keys[DEPENDENCIES], contents->graph->n_vertices);
      pt_json_reader_expect (reader, ',');
      dependency.after = read_index (reader, keys[DEPENDENCIES], contents->graph->n_vertices);
      pt_json_reader_expect (reader, ']');
      g_byte_array_append (all, (const guint8 *) &dependency, sizeof dependency);
    }
  if (reader->error != NULL || all->len == 0)
    return;
  dependencies = g_byte_array_free_to_bytes (g_steal_pointer (&all));
  pt_contents_set_dependencies (contents, dependencies);
  if (contents->critical_path == NULL)
    pt_json_reader_fail (reader, PT_ERROR_INVALID, _ ("the dependencies form a cycle"));
}

static void
read_positions (PtJsonReader *reader, PtContents *contents)
{
  guint n = contents->graph->n_vertices;
  g_autofree PtPoint *points = g_new0 (PtPoint, n + 1);

  for (guint v = 0; next_vertex (reader, keys[POSITIONS], v, n); v++)
    {
      pt_json_reader_expect (reader, '[');
      points[v].x = pt_json_reader_read_within (reader, keys[POSITIONS], -MAX_COORDINATE,
                                                MAX_COORDINATE, FALSE);
      pt_json_reader_expect (reader, ',');
      points[v].y = pt_json_reader_read_within (reader, keys[POSITIONS], -MAX_COORDINATE,
                                                MAX_COORDINATE, FALSE);
      pt_json_reader_expect (reader, ']');
    }
  pt_contents_set_positions (contents, points);
}

PtPartition *
pt_contents_read_partition (PtJsonReader *reader, const PtContents *contents)
{
  guint n_vertices = contents->graph->n_vertices;
  guint room = contents->machine != NULL ? contents->machine->n_ranks : PT_MAX_VERTICES;
  g_autofree guint32 *groups = g_new0 (guint32, n_vertices + 1);
  guint32 highest = 0;

  for (guint v = 0; next_vertex (reader, keys[PARTITION], v, n_vertices); v++)
    {
      groups[v] = read_index (reader, keys[PARTITION], room);
      highest = MAX (highest, groups[v]);
    }
  if (contents->machine == NULL && highest >= n_vertices + MAX_EMPTY_GROUPS)
    return pt_partition_new_canonical (n_vertices, groups);
  return pt_partition_new (n_vertices, groups);
}

static void
read_pins (PtJsonReader *reader, PtContents *contents)
{
  guint n = contents->graph->n_vertices;
  guint8 *pinned = g_malloc0 (n + 1);

  for (guint i = 0; pt_json_reader_next_item (reader, i); i++)
    pinned[read_index (reader, keys[PINS], n)] = TRUE;
  pt_bytes_replace (&contents->pinned, g_bytes_new_take (pinned, n));
}

static void
read_attempt (PtJsonReader *reader, PtContents *contents)
{
  static const char *const attempt_keys[] = { "name", "kind", "partition", NULL };
  const char *values[3] = { 0 };
  g_autoptr (PtPartition) partition = NULL;
  g_autofree char *name = NULL;
  g_autofree char *kind = NULL;
  const char *end;

  pt_json_reader_find_members (reader, attempt_keys, values);
  end = reader->at;
  if (pt_json_reader_seek_required (reader, values[0], attempt_keys[0]))
    name = pt_json_reader_read_string (reader);
  kind = pt_json_reader_read_string_at (reader, values[1]);
  if (!pt_json_reader_seek_required (reader, values[2], attempt_keys[2]))
    return;
  partition = pt_contents_read_partition (reader, contents);
  pt_contents_add_attempt (
      contents, name, g_strcmp0 (kind, "imported") == 0 ? PT_ATTEMPT_IMPORTED : PT_ATTEMPT_KEPT,
      partition);
  reader->at = end;
}

static void
read_exercise (PtJsonReader *reader, PtContents *contents)
{
  static const char *const exercise_keys[] = { "student", "variant", NULL };
  const char *values[2] = { 0 };

  pt_json_reader_find_members (reader, exercise_keys, values);
  if (pt_json_reader_seek_required (reader, values[0], exercise_keys[0]))
    contents->student = pt_json_reader_read_string (reader);
  if (pt_json_reader_seek_required (reader, values[1], exercise_keys[1]))
    contents->variant = pt_json_reader_read_string (reader);
}

static void
check_version (PtJsonReader *reader, const char *const *values)
{
  double version;

  if (reader->error == NULL && !pt_json_reader_holds_string (reader, values[FORMAT], "partita"))
    pt_json_reader_fail (reader, PT_ERROR_INVALID, _ ("this is not a Partita document"));

  pt_json_reader_seek_required (reader, values[VERSION], keys[VERSION]);
  version = pt_json_reader_read_within (reader, keys[VERSION], 1, G_MAXINT32, TRUE);
  if (version > PT_DOCUMENT_VERSION)
    pt_json_reader_fail (reader, PT_ERROR_UNSUPPORTED,
                         _ ("this is a version %u document, from a newer Partita; this one reads "
                            "up to version %u"),
                         (guint) version, PT_DOCUMENT_VERSION);
}

static void
read_machine (PtJsonReader *reader, PtContents *contents)
{
  g_autoptr (PtTopology) machine = NULL;

  if (!pt_json_reader_holds_string (reader, reader->at, PT_NO_MACHINE))
    machine = pt_machine_read_json (reader);
  pt_contents_set_machine (contents, machine, NULL);
}

static void
read_attempts (PtJsonReader *reader, PtContents *contents)
{
  g_autoptr (GPtrArray) all = g_ptr_array_new ();

  while (contents->attempts->len > 0)
    pt_contents_remove_attempt (contents, 0);
  /* Adding one copies the list, so that is kept empty until the end. */
  for (guint i = 0; pt_json_reader_next_item (reader, i); i++)
    {
      read_attempt (reader, contents);
      if (contents->attempts->len > 0)
        g_ptr_array_add (all, g_ptr_array_steal_index (contents->attempts, 0));
    }
  g_ptr_array_extend (contents->attempts, all, NULL, NULL);
}

/* Reads what a document and a scene both have. */
static void
read_work (PtJsonReader *reader, const char *const *values, gboolean is_scene, PtContents *contents)
{
  g_clear_pointer (&contents->challenge, pt_challenge_unref);
  if (pt_json_reader_seek (reader, values[CHALLENGE]))
    contents->challenge = pt_challenge_read (reader, contents->graph->n_vertices);
  if (pt_json_reader_seek (reader, values[TARGET]))
    contents->target = pt_json_reader_read_within (reader, keys[TARGET], 1, PT_MAX_TARGET, FALSE);
  if (pt_json_reader_seek (reader, values[PROCESSORS]))
    contents->target_groups = (guint) pt_json_reader_read_within (
        reader, keys[PROCESSORS], is_scene ? 0 : 1, PT_MAX_VERTICES, TRUE);
  if (pt_json_reader_seek (reader, values[MESSAGE_COST]))
    contents->cost = pt_json_reader_read_within (reader, keys[MESSAGE_COST], 0, PT_MAX_COST, FALSE);
  if (pt_json_reader_seek (reader, values[MACHINE]))
    read_machine (reader, contents);
  if (pt_json_reader_seek (reader, values[DEPENDENCIES]))
    read_dependencies (reader, contents);
  if (pt_json_reader_seek (reader, values[POSITIONS]))
    read_positions (reader, contents);
  if (pt_json_reader_seek (reader, values[PARTITION]))
    {
      g_autoptr (PtPartition) partition = pt_contents_read_partition (reader, contents);

      pt_contents_set_partition (contents, partition);
    }
  if (pt_json_reader_seek (reader, values[PINS]))
    read_pins (reader, contents);
  if (pt_json_reader_seek (reader, values[ATTEMPTS]))
    read_attempts (reader, contents);
}

static PtContents *
read_graph (PtJsonReader *reader, const char *const *values)
{
  g_autoptr (PtGraphBuilder) builder = pt_graph_builder_new ();
  g_autoptr (PtGraph) graph = NULL;

  read_vertices (reader, values, builder);
  if (pt_json_reader_seek (reader, values[EDGES]))
    read_edges (reader, builder);
  graph = pt_graph_builder_end (builder);
  return pt_contents_new (graph, NULL);
}

PtContents *
pt_contents_read_over (PtJsonReader *reader, const PtContents *base)
{
  const char *values[N_KEYS] = { 0 };
  const char *start = reader->at;
  PtContents *contents;

  pt_json_reader_find_members (reader, keys, values);
  reader->at = start;
  if (values[WEIGHTS] != NULL || values[NAMES] != NULL || values[EDGES] != NULL)
    contents = read_graph (reader, values);
  else
    contents = pt_contents_copy (base);
  read_work (reader, values, TRUE, contents);
  return contents;
}

PtContents *
pt_contents_read_at (PtJsonReader *reader)
{
  const char *values[N_KEYS] = { 0 };
  const char *start = reader->at, *end;
  PtContents *contents;

  pt_json_reader_find_members (reader, keys, values);
  end = reader->at;
  reader->at = start;
  check_version (reader, values);
  contents = read_graph (reader, values);
  contents->title = pt_json_reader_read_string_at (reader, values[TITLE]);
  contents->notes = pt_json_reader_read_string_at (reader, values[NOTES]);
  if (pt_json_reader_seek (reader, values[EXERCISE]))
    read_exercise (reader, contents);
  read_work (reader, values, FALSE, contents);

  /* A scene of an exercise would be a copy of it that could be solved. */
  if (contents->variant == NULL && pt_json_reader_seek (reader, values[SCENES]))
    pt_scenes_read (reader, contents);
  reader->at = end;
  return contents;
}

PtContents *
pt_contents_read (GBytes *bytes, const char *name, GError **error)
{
  g_auto (PtJsonReader) reader = { 0 };
  g_autoptr (PtContents) contents = NULL;

  pt_json_reader_init (&reader, bytes, name);
  contents = pt_contents_read_at (&reader);
  if (pt_json_reader_peek (&reader) != '\0' || reader.at < reader.end)
    pt_json_reader_fail (&reader, PT_ERROR_INVALID, _ ("there is text after the document’s end"));

  if (reader.error == NULL)
    return g_steal_pointer (&contents);
  g_propagate_error (error, g_steal_pointer (&reader.error));
  return NULL;
}
