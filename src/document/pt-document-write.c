#include "document/pt-document-format.h"

#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "document/machine/pt-machine-json.h"
#include "document/pt-contents-private.h"
#include "document/scenes/pt-scene-json.h"
#include "text/pt-compression.h"
#include "text/pt-file.h"
#include "text/pt-save.h"

static void
write_names (PtJsonWriter *out, const PtGraph *graph)
{
  pt_json_begin_array (out, "names", PT_JSON_WRAPPED);
  for (guint v = 0; v < graph->n_vertices; v++)
    pt_json_add_string (out, NULL, graph->names[v]);
  pt_json_end (out);
}

static void
write_numbers (PtJsonWriter *out, const char *key, const double *numbers, guint n_numbers)
{
  pt_json_begin_array (out, key, PT_JSON_WRAPPED);
  for (guint i = 0; i < n_numbers; i++)
    pt_json_add_number (out, NULL, numbers[i]);
  pt_json_end (out);
}

static void
write_edges (PtJsonWriter *out, const PtGraph *graph)
{
  pt_json_begin_array (out, "edges", PT_JSON_LINES);
  for (guint u = 0; u < graph->n_vertices; u++)
    for (guint32 arc = graph->first_arc[u]; arc < graph->first_arc[u + 1]; arc++)
      if (u < graph->neighbour[arc])
        write_numbers (out, NULL,
                       (double[]){ u + 1, graph->neighbour[arc] + 1, graph->arc_weight[arc] }, 3);
  pt_json_end (out);
}

static void
write_dependencies (PtJsonWriter *out, const PtContents *self)
{
  g_autoptr (GBytes) dependencies = pt_contents_dup_dependencies (self);
  const PtDependency *all;
  gsize size;

  if (dependencies == NULL)
    return;
  all = g_bytes_get_data (dependencies, &size);
  pt_json_begin_array (out, "dependencies", PT_JSON_LINES);
  for (gsize i = 0; i < size / sizeof *all; i++)
    write_numbers (out, NULL, (double[]){ all[i].before + 1, all[i].after + 1 }, 2);
  pt_json_end (out);
}

static void
write_positions (PtJsonWriter *out, const PtPoint *points, guint n_points)
{
  if (points == NULL || n_points == 0)
    return;
  pt_json_begin_array (out, "positions", PT_JSON_LINES);
  for (guint v = 0; v < n_points; v++)
    write_numbers (out, NULL, (double[]){ points[v].x, points[v].y }, 2);
  pt_json_end (out);
}

void
pt_partition_write_json (const PtPartition *partition, PtJsonWriter *out, const char *key)
{
  pt_json_begin_array (out, key, PT_JSON_WRAPPED);
  for (guint v = 0; v < partition->n_vertices; v++)
    pt_json_add_int (out, NULL, partition->group[v] + 1);
  pt_json_end (out);
}

static void
write_pins (PtJsonWriter *out, const PtContents *self)
{
  pt_json_begin_array (out, "pins", PT_JSON_WRAPPED);
  for (guint v = 0; v < self->graph->n_vertices; v++)
    if (pt_contents_is_pinned (self, v))
      pt_json_add_int (out, NULL, v + 1);
  pt_json_end (out);
}

static void
write_attempts (PtJsonWriter *out, const GPtrArray *attempts)
{
  pt_json_begin_array (out, "attempts", PT_JSON_LINES);
  for (guint i = 0; i < attempts->len; i++)
    {
      const PtAttempt *attempt = attempts->pdata[i];

      pt_json_begin_object (out, NULL, PT_JSON_SPACED);
      pt_json_add_string (out, "name", attempt->name);
      pt_json_add_string (out, "kind", attempt->kind == PT_ATTEMPT_IMPORTED ? "imported" : "kept");
      pt_partition_write_json (attempt->partition, out, "partition");
      pt_json_end (out);
    }
  pt_json_end (out);
}

static void
write_exercise (PtJsonWriter *out, const PtContents *self)
{
  pt_json_begin_object (out, "task", PT_JSON_SPACED);
  pt_json_add_string (out, "student", self->student);
  pt_json_add_string (out, "variant", self->variant);
  pt_json_end (out);
}

static void
write_question (const PtContents *self, const PtContents *base, PtJsonWriter *out)
{
  if (self->challenge != NULL)
    pt_challenge_write (self->challenge, out, "challenge");
  if (base == NULL || self->target != base->target)
    pt_json_add_number (out, "target", self->target);
  if (self->target_groups != (base != NULL ? base->target_groups : 0))
    pt_json_add_number (out, "processors", self->target_groups);
  if (self->cost != (base != NULL ? base->cost : 1))
    pt_json_add_number (out, "message_cost", self->cost);
  if (pt_topology_equal (self->machine, base != NULL ? base->machine : NULL))
    return;
  if (self->machine != NULL)
    pt_machine_write_json (self->machine, out, "machine");
  else
    pt_json_add_string (out, "machine", PT_NO_MACHINE);
}

static void
write_graph (const PtContents *self, PtJsonWriter *out)
{
  if (self->graph->names != NULL)
    write_names (out, self->graph);
  write_numbers (out, "weights", self->graph->vertex_weight, self->graph->n_vertices);
  write_edges (out, self->graph);
  write_dependencies (out, self);
}

/* Leaves out what @self shares with @base, which is NULL or has the same graph. */
static void
write_work (const PtContents *self, const PtContents *base, PtJsonWriter *out)
{
  /* Reading another machine moves the groups of the base. */
  gboolean is_whole = base == NULL || !pt_topology_equal (self->machine, base->machine);

  write_question (self, base, out);
  if (base == NULL)
    write_graph (self, out);
  if (base == NULL || base->positions == NULL || !g_bytes_equal (self->positions, base->positions))
    write_positions (out, pt_contents_get_points (self), self->graph->n_vertices);
  if (is_whole || !pt_partition_equal (self->partition, base->partition))
    pt_partition_write_json (self->partition, out, "partition");
  if (is_whole || !g_bytes_equal (self->pinned, base->pinned))
    write_pins (out, self);
  if (is_whole || !pt_attempts_equal (self->attempts, base->attempts))
    write_attempts (out, self->attempts);
}

void
pt_contents_write_over (const PtContents *self, const PtContents *base, PtJsonWriter *out)
{
  write_work (self, pt_contents_can_share_graph (self, base) ? base : NULL, out);
}

/* Those of an exercise could give its answer away. */
static gboolean
has_scenes (const PtContents *self)
{
  return self->scenes != NULL && self->variant == NULL;
}

/* The first release would ignore a cost or a machine, and give the answers to another problem. */
static int
choose_version (const PtContents *self)
{
  return self->challenge != NULL || self->cost != 1 || self->machine != NULL || has_scenes (self)
             ? 2
             : 1;
}

void
pt_contents_write_at (const PtContents *self, PtJsonWriter *out, const char *key)
{
  pt_json_begin_object (out, key, PT_JSON_LINES);
  pt_json_add_string (out, "format", "partita");
  pt_json_add_int (out, "version", choose_version (self));
  if (self->title != NULL)
    pt_json_add_string (out, "title", self->title);
  if (self->notes != NULL)
    pt_json_add_string (out, "notes", self->notes);
  if (self->variant != NULL)
    write_exercise (out, self);
  write_work (self, NULL, out);
  if (has_scenes (self))
    pt_scenes_write (self, out);
  pt_json_end (out);
}

GBytes *
pt_contents_write (const PtContents *self)
{
  g_autoptr (PtJsonWriter) out = pt_json_writer_new ();

  pt_contents_write_at (self, out, NULL);
  return pt_json_writer_finish (out);
}

GBytes *
pt_contents_encode (const PtContents *self, const char *name, GError **error)
{
  g_autoptr (GBytes) text = pt_contents_write (self);

  if (g_bytes_get_size (text) <= PT_MAX_FILE_SIZE)
    return pt_pack (text, name, error);
  pt_error_at (error, PT_ERROR_TOO_LARGE, name, 0,
               _ ("the document would be above %u MiB, and could not be opened again"),
               (guint) (PT_MAX_FILE_SIZE >> 20));
  return NULL;
}

gboolean
pt_contents_save (const PtContents *self, GFile *file, GCancellable *cancellable, GError **error)
{
  g_autofree char *name = pt_file_dup_name (file);
  g_autoptr (GBytes) bytes = pt_contents_encode (self, name, error);

  return bytes != NULL && pt_file_save (file, bytes, cancellable, error);
}

gboolean
pt_document_format_has_suffix (const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, pt_find_packed_suffix (name) - name);

  return g_str_has_suffix (lower, PT_DOCUMENT_SUFFIX);
}
