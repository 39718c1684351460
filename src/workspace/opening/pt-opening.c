#include "workspace/opening/pt-opening.h"

#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "document/join/pt-document-join.h"
#include "document/pt-document-format.h"
#include "io/join/pt-file-stem.h"
#include "io/machine/pt-topology-file.h"
#include "layout/pt-layout.h"
#include "text/pt-file.h"
#include "text/pt-save.h"
#include "workspace/opening/pt-siblings.h"

typedef struct
{
  GFile *file;
  char *name;
  char *etag;
  GBytes *bytes; /* NULL if it could not be loaded. */
  GError *error;
  PtJoinKind kind;
  gboolean is_graph;
  gboolean is_machine;
} Source;

GPtrArray *
pt_files_new (void)
{
  return g_ptr_array_new_with_free_func (g_object_unref);
}

void
pt_files_append (GPtrArray *files, GPtrArray *more)
{
  for (guint i = 0; i < more->len; i++)
    g_ptr_array_add (files, g_object_ref (more->pdata[i]));
}

char *
pt_files_dup_names (GPtrArray *files)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < files->len; i++)
    {
      g_autofree char *name = pt_file_dup_name (files->pdata[i]);

      g_string_append (names, i > 0 ? ", " : "");
      g_string_append_printf (names, _ ("“%s”"), name);
    }
  return g_string_free (names, FALSE);
}

PtOpening *
pt_opening_new (GFile *file)
{
  PtOpening *self = g_atomic_rc_box_new0 (PtOpening);

  self->files = pt_files_new ();
  self->interrupted = pt_files_new ();
  self->waiting = pt_files_new ();
  self->joined = pt_files_new ();
  self->unjoined = pt_files_new ();
  self->offered = pt_files_new ();
  self->notices = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  self->others = g_ptr_array_new_with_free_func ((GDestroyNotify) pt_opening_unref);
  self->counters = pt_counters_new ();
  if (file != NULL)
    g_ptr_array_add (self->files, g_object_ref (file));
  return self;
}

PtOpening *
pt_opening_ref (PtOpening *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_opening (gpointer data)
{
  PtOpening *self = data;

  g_ptr_array_unref (self->files);
  g_ptr_array_unref (self->interrupted);
  g_ptr_array_unref (self->waiting);
  g_clear_pointer (&self->options, pt_import_options_free);
  g_clear_pointer (&self->lost, pt_lost_work_free);
  g_clear_pointer (&self->graph, pt_graph_unref);
  g_clear_pointer (&self->by_id, pt_graph_unref);
  g_clear_pointer (&self->open_machine, pt_topology_unref);
  pt_counters_unref (self->counters);
  g_clear_object (&self->file);
  g_free (self->etag);
  g_clear_pointer (&self->opened, pt_opened_free);
  g_clear_pointer (&self->join, pt_join_unref);
  g_clear_error (&self->error);
  g_clear_pointer (&self->machine, pt_topology_unref);
  g_free (self->machine_name);
  g_clear_error (&self->machine_error);
  g_ptr_array_unref (self->joined);
  g_ptr_array_unref (self->unjoined);
  g_ptr_array_unref (self->notices);
  g_ptr_array_unref (self->others);
  g_ptr_array_unref (self->offered);
  g_free (self->offered_contents);
}

void
pt_opening_unref (PtOpening *self)
{
  g_atomic_rc_box_release_full (self, clear_opening);
}

static void
source_free (gpointer data)
{
  Source *source = data;

  g_free (source->name);
  g_free (source->etag);
  g_clear_pointer (&source->bytes, g_bytes_unref);
  g_clear_error (&source->error);
  g_free (source);
}

static Source *
load_source (PtOpening *self, GFile *file, GCancellable *cancellable)
{
  Source *source = g_new0 (Source, 1);
  gboolean is_first = file == self->files->pdata[0];

  source->file = file;
  source->name = pt_file_dup_name (file);
  source->etag = pt_file_dup_etag (file);
  source->bytes = pt_file_load (file, source->name, cancellable, &source->error);
  source->is_machine =
      self->only_machine || (source->bytes != NULL && !(is_first && self->options != NULL) &&
                             pt_topology_detect (source->bytes, source->name));
  if (source->is_machine)
    return source;
  if (source->bytes != NULL && !(is_first && self->options != NULL) &&
      !pt_document_format_detect (source->bytes, source->name))
    source->kind = pt_join_detect (source->bytes, source->name, self->graph);
  else if (source->bytes == NULL && self->files->len > 1)
    source->kind = pt_file_name_get_kind (source->name);
  source->is_graph =
      self->options != NULL ? is_first : source->kind == PT_JOIN_NONE && !self->only_joins;
  return source;
}

/* Returns: (nullable): the first graph among @sources. */
static Source *
find_graph (GPtrArray *sources)
{
  for (guint i = 0; i < sources->len; i++)
    if (((Source *) sources->pdata[i])->is_graph)
      return sources->pdata[i];
  return NULL;
}

/* Returns: the place of the graph that source @index goes with: the one of the same stem, else the
 * last before it, else the first. */
static guint
find_owner (GPtrArray *sources, guint index)
{
  const Source *source = sources->pdata[index];
  guint owner = PT_NONE;

  for (guint i = 0; i < sources->len && !source->is_graph; i++)
    {
      const Source *other = sources->pdata[i];

      if (other->is_graph && pt_file_stems_match (other->name, source->name))
        return i;
      if (other->is_graph && (i < index || owner == PT_NONE))
        owner = i;
    }
  return source->is_graph ? index : owner;
}

/* Leaves in @sources only @first and what goes with it, and makes requests of the rest. */
static void
split_off_others (PtOpening *self, GPtrArray *sources, const Source *first)
{
  g_autofree PtOpening **requests = g_new0 (PtOpening *, sources->len);
  g_autofree guint *owners = g_new (guint, sources->len);

  for (guint i = 0; i < sources->len; i++)
    {
      guint owner = owners[i] = find_owner (sources, i);

      if (sources->pdata[owner] == first)
        continue;
      if (requests[owner] == NULL)
        {
          requests[owner] = pt_opening_new (NULL);
          requests[owner]->speedup = self->speedup;
          g_ptr_array_add (self->others, requests[owner]);
        }
      g_ptr_array_add (requests[owner]->files, g_object_ref (((Source *) sources->pdata[i])->file));
    }
  for (guint i = sources->len; i-- > 0;)
    if (requests[owners[i]] != NULL)
      g_ptr_array_remove_index (sources, i);
}

static void
adopt_positions (PtContents *contents)
{
  gsize size = contents->graph->n_vertices * sizeof (PtPoint);
  g_autofree PtPoint *points = g_memdup2 (pt_contents_get_points (contents), size);

  if (points != NULL)
    pt_contents_set_positions (contents,
                               pt_layout_rescale (contents->graph, points) ? points : NULL);
}

static gboolean
has_choices (GBytes *bytes, GCancellable *cancellable)
{
  g_auto (GStrv) choices = pt_import_dup_choices (bytes, cancellable);

  return g_strv_length (choices) > 1;
}

static void
open_graph (PtOpening *self, Source *source, GCancellable *cancellable)
{
  PtImportOptions options = self->options != NULL ? *self->options : (PtImportOptions){ 0 };
  g_autoptr (GBytes) bytes = g_steal_pointer (&source->bytes);

  self->file = g_object_ref (source->file);
  self->etag = g_steal_pointer (&source->etag);
  self->error = g_steal_pointer (&source->error);
  if (bytes == NULL)
    return;
  self->is_import = !pt_document_format_detect (bytes, source->name);
  self->has_choices = self->options == NULL && has_choices (bytes, cancellable);
  if (self->has_choices)
    return;
  options.n_ranks = self->machine != NULL ? self->machine->n_ranks : 0;
  self->opened =
      pt_open_bytes (bytes, source->name, &options, self->counters, cancellable, &self->error);
  if (self->opened != NULL && self->opened->import != NULL)
    adopt_positions (self->opened->contents);
  if (self->opened != NULL && self->machine != NULL && self->opened->contents->variant == NULL &&
      self->opened->contents->challenge == NULL)
    pt_contents_set_machine (self->opened->contents, self->machine, NULL);
}

/* Some files show what they are only beside their graph. */
static void
detect_again (GPtrArray *sources, const PtGraph *graph)
{
  for (guint i = 0; i < sources->len; i++)
    {
      Source *source = sources->pdata[i];
      PtJoinKind kind;

      if (source->bytes == NULL || pt_document_format_detect (source->bytes, source->name))
        continue;
      kind = pt_join_detect (source->bytes, source->name, graph);
      source->kind = kind != PT_JOIN_NONE ? kind : source->kind;
      source->is_graph &= source->kind == PT_JOIN_NONE;
    }
}

static void
refuse_alone (Source *source)
{
  const char *const causes[] = {
    [PT_JOIN_NONE] = _ ("there is no graph to add this to; open one first"),
    [PT_JOIN_VERTEX_TABLE] = _ ("this is a table of tasks, with no messages; open its graph first"),
    [PT_JOIN_POSITIONS] = _ ("these are coordinates; open their graph first"),
    [PT_JOIN_PARTITION] = _ ("this is a split; open its graph first"),
  };

  pt_error_at (&source->error, PT_ERROR_INVALID, source->name, 0, "%s", causes[source->kind]);
}

static void
join_source (PtOpening *self, PtJoin *join, Source *source, GCancellable *cancellable)
{
  if (source->error == NULL && join == NULL)
    refuse_alone (source);
  if (join == NULL || source->error != NULL ||
      !pt_join_read (join, source->kind, source->bytes, source->name, cancellable, &source->error))
    {
      if (source->kind != PT_JOIN_NONE)
        g_ptr_array_add (self->unjoined, g_object_ref (source->file));
      if (self->error == NULL)
        self->error = g_steal_pointer (&source->error);
      return;
    }

  g_ptr_array_add (self->joined, g_object_ref (source->file));
  for (guint i = 0; join->notices[i] != NULL; i++)
    g_ptr_array_add (self->notices, g_strdup (join->notices[i]));
  if (join->differs_by_number)
    g_ptr_array_add (self->offered, g_object_ref (source->file));
  self->offers_by_number |= join->differs_by_number;
}

static void
join_sources (PtOpening *self,
              GPtrArray *sources,
              const PtGraph *graph,
              const PtGraph *by_id,
              GCancellable *cancellable)
{
  g_autoptr (PtJoin) join = NULL;

  if (graph != NULL && graph->n_vertices > 0)
    {
      join = pt_join_new (graph, by_id);
      join->row_order = self->row_order;
      join->machine = self->opened != NULL    ? self->opened->contents->machine
                      : self->machine != NULL ? self->machine
                                              : self->open_machine;
    }
  for (PtJoinKind kind = PT_JOIN_NONE; kind <= PT_JOIN_PARTITION; kind++)
    for (guint i = 0; i < sources->len; i++)
      {
        Source *source = sources->pdata[i];

        if (!source->is_graph && source->kind == kind)
          join_source (self, join, source, cancellable);
      }
  if (join == NULL || self->joined->len == 0)
    return;

  if (join->positions != NULL && !pt_layout_rescale (join->graph, join->positions))
    {
      g_clear_pointer (&join->positions, g_free);
      g_ptr_array_add (self->notices,
                       g_strdup (_ ("The positions were left out: most are on the same spot.")));
    }
  self->join = g_steal_pointer (&join);
}

static void
apply_join (PtOpening *self)
{
  PtOpened *opened = self->opened;
  PtContents *contents =
      pt_contents_join (opened->contents, self->join, self->error == NULL ? &self->error : NULL);

  if (contents == NULL)
    {
      g_clear_pointer (&self->join, pt_join_unref);
      return;
    }
  pt_contents_unref (opened->contents);
  opened->contents = contents;
}

/* Of several hostfiles, the first counts. */
static void
read_machine (PtOpening *self, Source *source)
{
  if (self->machine_name != NULL)
    return;
  self->machine_name = g_strdup (source->name);
  self->machine_error = g_steal_pointer (&source->error);
  if (source->bytes != NULL)
    self->machine = pt_topology_parse (source->bytes, source->name, &self->machine_error);
}

static void
load_sources (PtOpening *self, GPtrArray *files, GPtrArray *sources, GCancellable *cancellable)
{
  for (guint i = 0; i < files->len; i++)
    {
      Source *source = load_source (self, files->pdata[i], cancellable);

      if (!source->is_machine)
        {
          g_ptr_array_add (sources, source);
          continue;
        }
      read_machine (self, source);
      source_free (source);
    }
}

void
pt_opening_read (PtOpening *self, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) sources = g_ptr_array_new_with_free_func (source_free);
  Source *first;

  g_return_if_fail (self->files->len > 0);

  load_sources (self, self->files, sources, cancellable);
  if (find_graph (sources) == NULL)
    load_sources (self, self->interrupted, sources, cancellable);
  first = find_graph (sources);
  if (first == NULL)
    {
      join_sources (self, sources, self->graph, self->by_id, cancellable);
      return;
    }

  open_graph (self, first, cancellable);
  if (self->opened != NULL)
    detect_again (sources, self->opened->contents->graph);
  split_off_others (self, sources, first);
  if (self->opened == NULL)
    {
      /* Import options may yet make a graph of it, and then these go with it. */
      for (guint i = 0; i < sources->len; i++)
        if (sources->pdata[i] != first)
          g_ptr_array_add (self->unjoined, g_object_ref (((Source *) sources->pdata[i])->file));
      return;
    }

  join_sources (self, sources, self->opened->contents->graph, NULL, cancellable);
  if (self->join != NULL)
    apply_join (self);
  else if (self->example == NULL && self->lost == NULL && sources->len == 1)
    self->offered_contents =
        pt_siblings_find (self->is_import ? self->file : NULL, self->opened->contents,
                          self->waiting, self->offered, cancellable);
}
